use cheney::unstable::routines::{Field, dump, routine_info};
use serde_json::{Value, json};

use crate::cli::{
    options::RoutineOptions,
    output::print,
    report::{Failure, Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney dump --deck 14 --show 3
  {\"format\":1,\"deck\":\"14\",\"hand\":5,\"show\":3,\"kept\":5,\"kind\":\"ladder\",\"tokens\":[\"1\",\"2\",\"6\"]}")]
pub struct Dump {
    /// The output is always JSON
    #[arg(long, hide = true)]
    json: bool,

    #[command(flatten)]
    routine: RoutineOptions,
}

fn value(field: Field) -> Value {
    match field {
        Field::Small(numbers) => numbers.into(),
        Field::Large(numbers) => numbers.into(),
        Field::Lists(lists) => lists.into_iter().map(value).collect(),
    }
}

impl Dump {
    pub fn run(self) -> Result {
        let routine = self.routine.routine()?;
        let (trick, found) = (routine.trick(), dump(&routine));
        let found = found.ok_or_else(|| {
            let message =
                format!("the method `{}` has no ladder or plan", routine_info(&routine).method);
            Failure::usage(
                message,
                "only the methods ladder, fine-ladder, plan and matching have one",
            )
        })?;
        let mut object = json!({
            "format": 1, "deck": trick.deck().size().to_string(), "hand": trick.hand(), "show": trick.show(),
            "kept": found.kept, "kind": found.kind,
        });
        found.fields.into_iter().for_each(|(name, field)| object[name] = value(field));
        print(object).map(|()| Status::Yes)
    }
}
