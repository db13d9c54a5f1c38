//! Builds in every plan of the folder `plans`, each named for its trick.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=plans");
    let mut arms = Vec::new();
    for file in fs::read_dir("plans")? {
        if let Some(trick) = file?.file_name().to_string_lossy().strip_suffix(".plan") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/plans/{trick}.plan")"#);
            arms.push(format!("({}) => Some(include_bytes!({path})),\n", trick.replace('-', ", ")));
        }
    }
    arms.sort();
    let code =
        format!("match (size.deck, size.hand, size.show) {{\n{}_ => None,\n}}", arms.concat());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("plans.rs"), code)?)
}
