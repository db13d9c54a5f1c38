//! Builds in every plan of the folder `plans`, each named for its trick. With
//! `CHENEY_PLANS_APART` set it takes only the names, so that the page can start without the bytes.

use std::{env, error::Error, fs};

/// A `match` expression that gives the bytes of the plan for the trick `size`, if there is one.
pub fn code() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=plans");
    println!("cargo::rerun-if-env-changed=CHENEY_PLANS_APART");
    let is_apart = env::var_os("CHENEY_PLANS_APART").is_some();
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
