//! Where an artifact goes in an export. Its name comes from an agent, so it may be any text.

use std::{
    ffi::OsString,
    fs,
    os::unix::ffi::OsStringExt,
    path::{Path, PathBuf},
};

use baton_domain::{ArtifactName, text::file_safe};

/// The file's own path under `files/`, with its folders made. A name that cannot be a new file
/// there goes under `renamed/`, with its number.
pub(super) fn place(folder: &Path, name: &str, number: u32) -> std::io::Result<PathBuf> {
    let own = Path::new("files").join(OsString::from_vec(ArtifactName::path_of(name)));
    let is_free = || {
        let path = folder.join(&own);
        let has_parent = path.parent().is_some_and(|parent| fs::create_dir_all(parent).is_ok());
        // Only the file system knows which names it refuses, or takes for the same.
        has_parent && fs::File::create_new(&path).is_ok() && fs::remove_file(path).is_ok()
    };
    if is_plain(name) && is_free() {
        return Ok(own);
    }
    fs::create_dir_all(folder.join("renamed"))?;
    Ok(format!("renamed/{number:05}-{}", file_safe(name)).into())
}

/// Git would obey a `.git` folder, and run the programs that it names.
fn is_plain(name: &str) -> bool {
    name.split('/').all(|part| !["", ".", "..", ".git"].contains(&&*part.to_lowercase()))
}
