//! `cheney dump`: prints the ladder or plan that plays a trick, as JSON.
//!
//! `docs/plans.md` explains the keys.

use cheney::unstable::{
    routines::{Field, dump, routine_info},
    variant::{Variant, variant_of},
};
use serde_json::{Value, json};

use crate::cli::{
    help::main_flags,
    options::{RoutineOptions, hide_variants_but},
    output::print,
    report::{CommandError, Result, Status},
};

/// The version of the JSON's layout.
const FORMAT_VERSION: u32 = 1;

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney dump --deck 14 --show 3
  {\"format\":1,\"deck\":\"14\",\"hand\":5,\"show\":3,\"kept\":5,\"kind\":\"ladder\",\"tokens\":[\"1\",\"2\",\"6\"]}")]
#[command(mut_args(hide_variants_but(&[])))]
#[command(mut_args(main_flags(&["deck", "hand", "show", "plan"])))]
pub struct DumpCommand {
    /// The output is always JSON
    #[arg(long, hide = true)]
    json: bool,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl DumpCommand {
    /// Prints the trick's sizes and its method's tables as one object. It fails for a method
    /// without such tables, like the suit method.
    pub fn run(self) -> Result {
        let routine = self.routine.load()?;
        if variant_of(routine.trick()) != Variant::PLAIN {
            let help = "`cheney assist --explain` shows a variant's steps";
            return Err(CommandError::usage("a dump is only for the plain trick", help));
        }
        let Some(dump) = dump(&routine) else {
            let method = routine_info(&routine).method;
            return Err(CommandError::usage(
                format_args!("the method `{method}` has no ladder or plan"),
                "only the methods ladder, fine-ladder, plan and matching have one",
            ));
        };
        let trick = routine.trick();
        let mut object = json!({
            "format": FORMAT_VERSION,
            // A deck may be too large for the floating-point numbers of many JSON readers.
            "deck": trick.deck().size().to_string(),
            "hand": trick.hand(),
            "show": trick.show(),
            "kept": dump.kept,
            "kind": dump.kind,
        });
        for (name, field) in dump.fields {
            object[name] = json_field(field);
        }
        print(object)?;
        Ok(Status::Yes)
    }
}

/// One of the method's tables as a JSON array. Numbers that may be large come as strings.
fn json_field(field: Field) -> Value {
    match field {
        Field::Small(numbers) => numbers.into(),
        Field::Large(numbers) => numbers.into(),
        Field::Lists(lists) => lists.into_iter().map(json_field).collect(),
    }
}
