//! What a worker's runs may reach, beyond their own directories.

use std::{
    fs,
    path::{Path, PathBuf},
};

use baton_sandbox::protocol::Confinement;

/// All its paths are absolute, and have no links in them.
#[derive(Clone, Default)]
pub struct Sandbox {
    pub writable: Vec<PathBuf>,
    pub readable: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// A folder of links to what this user's other servers and workers keep private.
    pub private_list: Option<PathBuf>,
    /// Whether the program is a coding agent, which may renew the user's sign-in to its model.
    pub renews_sign_in: bool,
}

impl Sandbox {
    /// What the links in a private list lead to.
    pub fn listed_in(list: &Path) -> Vec<PathBuf> {
        let links = fs::read_dir(list).into_iter().flatten().flatten();
        links.filter_map(|link| link.path().canonicalize().ok()).collect()
    }

    /// The list is read each time, since another server or worker may have started meanwhile.
    pub(super) fn confinement(&self) -> Confinement {
        let listed = self.private_list.iter().flat_map(|list| Self::listed_in(list));
        let hidden = self.hidden.iter().chain(&self.private_list).cloned().chain(listed);
        Confinement {
            writable: self.writable.clone(),
            readable: self.readable.clone(),
            hidden: hidden.collect(),
            ..Confinement::default()
        }
    }
}
