//! Removing what a run has written. None of this follows a link.

use std::{
    fs::{self, Permissions},
    io::{self, ErrorKind},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use uuid::Uuid;
use walkdir::WalkDir;

/// Succeeds for what is gone already.
///
/// A run can nest folders deeper than a path, a stack or the open files of a process can reach. So
/// each folder is moved up to the top before it is emptied.
pub(crate) fn remove_tree(top: &Path) -> io::Result<()> {
    match top.symlink_metadata() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(()),
        Ok(found) if !found.is_dir() => return fs::remove_file(top),
        _ => allow_owner(top),
    }
    let mut unemptied = vec![top.to_owned()];
    while let Some(folder) = unemptied.pop() {
        for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
            if entry.file_type()?.is_dir() {
                let moved = top.join(Uuid::now_v7().to_string());
                allow_owner(&entry.path());
                fs::rename(entry.path(), &moved)?;
                unemptied.push(moved);
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        if folder != top {
            fs::remove_dir(folder)?;
        }
    }
    fs::remove_dir(top)
}

/// Tools such as Go leave folders that even their owner may not read or empty.
fn allow_owner(folder: &Path) {
    let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
}

/// Removes a folder unless there is a file somewhere in it.
pub(super) fn remove_if_fileless(folder: &Path) -> io::Result<()> {
    let mut entries = WalkDir::new(folder).follow_root_links(false).into_iter();
    let is_fileless = entries.all(|entry| entry.is_ok_and(|it| !it.file_type().is_file()));
    if is_fileless { remove_tree(folder) } else { Ok(()) }
}

/// Lets the owner read a folder and all those in it.
pub(super) fn restore_owner_access(folder: &Path) {
    let mut unvisited = vec![folder.to_owned()];
    while let Some(folder) = unvisited.pop() {
        if folder.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            allow_owner(&folder);
            let inside = fs::read_dir(&folder).into_iter().flatten().flatten();
            let inside = inside.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
            unvisited.extend(inside.map(|entry| entry.path()));
        }
    }
}
