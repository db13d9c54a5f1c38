//! Builds in every plan of the folder `plans`, each named for its trick. A build with its data
//! apart takes only the names.

use std::{error::Error, fs};

/// A `match` expression that gives the bytes of the plan for the trick `size`, if there is one.
pub fn code(is_apart: bool) -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=plans");
    let mut arms = Vec::new();
    for file in fs::read_dir("plans")? {
        if let Some(trick) = file?.file_name().to_string_lossy().strip_suffix(".plan") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/plans/{trick}.plan")"#);
            let bytes = if is_apart { "&[]".into() } else { format!("include_bytes!({path})") };
            arms.push(format!("({}) => Some({bytes}),\n", trick.replace('-', ", ")));
        }
    }
    arms.sort();
    Ok(format!("match (size.deck, size.hand, size.show) {{\n{}_ => None,\n}}", arms.concat()))
}
