//! The build script. It writes two Rust files for the library to include.

mod catalogue;
mod plans;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("plans.rs"), plans::code()?)?;
    fs::write(folder.join("catalogue.rs"), catalogue::code()?)?;
    Ok(())
}
