//! Which paths a run reads and writes. Whatever no rule names, it can read and cannot write.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use crate::{home::Home, protocol::Confinement};

/// Programs leave their sockets and their drafts here, so each run gets its own.
const TEMPORARY: [&str; 2] = ["/tmp", "/var/tmp"];
/// The sockets of the machine's services. Even a read-only socket can be connected to.
const SERVICES: [&str; 3] = ["/run", "/var/run", "/var/snap/lxd"];
/// What is needed of those: looking up names, and the programs of NixOS.
const SYSTEM_TOOLS: [&str; 6] = [
    "/etc/resolv.conf",
    "/run/systemd/resolve",
    "/run/systemd/userdb",
    "/run/nscd",
    "/run/current-system",
    "/var/run/mDNSResponder",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    Hidden,
    /// Hidden, with the run's own temporary folder in its place.
    Temporary,
    Readable,
    Writable,
}

/// The rule of the longest path that encloses a file decides. Parents sort before their children.
pub(crate) struct View(pub(crate) BTreeMap<PathBuf, Access>);

impl View {
    pub(crate) fn new(paths: &Confinement, home: &Home, program: &Path) -> Self {
        let mut view = Self(BTreeMap::new());
        view.add(Access::Hidden, SERVICES);
        view.add(Access::Hidden, env::var_os("XDG_RUNTIME_DIR"));
        view.add(Access::Hidden, home.secrets());
        view.add(Access::Temporary, TEMPORARY);
        view.add(Access::Readable, &paths.readable);
        view.add(Access::Writable, &paths.writable);
        view.add(Access::Hidden, &paths.hidden);

        let search_path = env::var_os("PATH").unwrap_or_default();
        let installed = installation(&resolved(program));
        let tools = SYSTEM_TOOLS.map(PathBuf::from).into_iter().chain(paths.tools.clone());
        let tools = tools.chain(env::split_paths(&search_path)).chain([program.into(), installed]);
        let tools = tools.filter(|tool| tool.is_absolute() && tool.exists());
        // A link and what it leads to can each lie in a hidden folder.
        let mut tools: Vec<_> = tools.flat_map(|tool| [resolved(&tool), tool]).collect();
        tools.retain(|tool| tool.iter().all(|name| name != ".."));
        tools.extend(home.roots.iter().map(|root| root.path.clone()));
        tools.sort();
        for tool in tools {
            if !view.0.contains_key(&tool) && view.hides(&tool) {
                view.0.insert(tool, Access::Readable);
            }
        }
        view
    }

    fn add(&mut self, access: Access, paths: impl IntoIterator<Item: AsRef<Path>>) {
        let paths = paths.into_iter().filter(|path| path.as_ref().is_absolute());
        self.0.extend(paths.map(|path| (resolved(path.as_ref()), access)));
    }

    pub(crate) fn hides(&self, path: &Path) -> bool {
        let access = path.ancestors().find_map(|enclosing| self.0.get(enclosing));
        matches!(access, Some(Access::Hidden | Access::Temporary))
    }

    pub(crate) fn hidden(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path).filter(|path| self.hides(path))
    }
}

pub(crate) fn is_temporary(path: &Path) -> bool {
    TEMPORARY.iter().any(|folder| resolved(Path::new(folder)) == path)
}

/// A program that was unpacked in a temporary folder needs the files beside it.
fn installation(program: &Path) -> PathBuf {
    let top = program.ancestors().find(|folder| folder.parent().is_some_and(is_temporary));
    top.unwrap_or(program).to_owned()
}

/// The path without links. It need not exist yet.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Ok(found), ..) => found,
        (Err(_), Some(parent), Some(name)) => resolved(parent).join(name),
        _ => path.to_owned(),
    }
}
