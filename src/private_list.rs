//! The folders that this user's servers and workers keep private, wherever their flags put them.
//! Every worker hides all of them from its runs, also those that it was not told of itself.

use std::{
    fs::{self, DirBuilder},
    io,
    os::unix::fs::{DirBuilderExt, symlink},
    path::{Path, PathBuf},
};

/// It holds a link to each.
pub(crate) fn folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("baton-private"))
}

pub(crate) fn all() -> Vec<PathBuf> {
    folder().map(|list| baton_worker::Sandbox::listed_in(&list)).unwrap_or_default()
}

/// A user with no home to write in has no list. A worker still hides what its own flags name.
pub(crate) fn add(private: &Path) {
    if let Some(Err(cause)) = folder().map(|list| link(&list, private)) {
        tracing::debug!(%cause, "cannot list a folder as private");
    }
}

fn link(list: &Path, private: &Path) -> io::Result<()> {
    let private = private.canonicalize()?;
    DirBuilder::new().recursive(true).mode(0o700).create(list)?;
    for link in fs::read_dir(list)?.flatten().map(|entry| entry.path()) {
        match fs::read_link(&link) {
            Ok(listed) if listed == private => return Ok(()),
            Ok(listed) if listed.try_exists().is_ok_and(|it| !it) => _ = fs::remove_file(link),
            _ => {}
        }
    }
    symlink(private, list.join(format!("{:016x}", getrandom::u64().map_err(io::Error::other)?)))
}
