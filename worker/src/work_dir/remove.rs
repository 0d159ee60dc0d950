//! Removing what a run has written. None of this follows a link.

use std::{
    fs::{self, Permissions},
    io::{self, ErrorKind},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use walkdir::WalkDir;

/// Succeeds for what is gone already.
pub(crate) fn remove_tree(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        Ok(found) if !found.is_dir() => fs::remove_file(path),
        _ => fs::remove_dir_all(path).or_else(|_| {
            open_up(path);
            fs::remove_dir_all(path)
        }),
    }
}

/// Removes a folder unless there is a file somewhere in it.
pub(super) fn remove_if_fileless(folder: &Path) -> io::Result<()> {
    let mut entries = WalkDir::new(folder).follow_root_links(false).into_iter();
    let is_fileless = entries.all(|entry| entry.is_ok_and(|it| !it.file_type().is_file()));
    if is_fileless { remove_tree(folder) } else { Ok(()) }
}

/// Tools such as Go leave folders that even their owner may not read or empty.
pub(super) fn open_up(folder: &Path) {
    let mut unvisited = vec![folder.to_owned()];
    while let Some(folder) = unvisited.pop() {
        if folder.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            let _ = fs::set_permissions(&folder, Permissions::from_mode(0o700));
            let inside = fs::read_dir(&folder).into_iter().flatten().flatten();
            let inside = inside.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
            unvisited.extend(inside.map(|entry| entry.path()));
        }
    }
}
