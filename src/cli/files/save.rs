//! Saving a file whole or not at all: a temporary file is written beside it, and then renamed.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use crate::cli::report::{CommandError, Result};

/// Saves the file. One that exists keeps its permissions, and a symbolic link stays a link.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes)
        .map_err(|error| CommandError::system(format_args!("write {}", path.display()), &error))
}

/// Does the work of [`save`]. For a symbolic link, it replaces the file that the link points to.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old_permissions = match fs::metadata(path) {
        Ok(old) if old.is_file() => Some(old.permissions()),
        // A pipe or a device can't be replaced, only written to.
        Ok(_) => return fs::write(path, bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    if let Ok(target) = path.read_link() {
        return replace(&folder.join(target), bytes);
    }
    // `tempfile` would let only the owner read the file. `create_new` gives the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = old_permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.into_temp_path().persist(path)?;
    Ok(())
}
