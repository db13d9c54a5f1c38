//! The build script. It writes two Rust files for the library to include.

mod catalogue;
mod plans;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    // The page carries the plans and the translations apart from its WebAssembly, so that it can
    // start without those that it doesn't need.
    println!("cargo::rerun-if-env-changed=CHENEY_DATA_APART");
    let is_data_apart = env::var_os("CHENEY_DATA_APART").is_some();
    fs::write(folder.join("plans.rs"), plans::code(is_data_apart)?)?;
    fs::write(folder.join("catalogue.rs"), catalogue::code(is_data_apart)?)?;
    Ok(())
}
