//! A home made of links to the user's files, for where no overlay can be mounted. The run can add
//! files and fill caches of its own, but it cannot change what a link leads to.

use std::{
    fs, io,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use super::{AGENTS, Home, LINKS, folder, users_caches};
use crate::view::View;

struct Linker {
    /// The run starts without these, and can make its own.
    left_out: Vec<PathBuf>,
    /// Files that an agent must be able to write.
    copied: Vec<PathBuf>,
}

impl Home {
    /// Answers with the variables that send the run to its own folders.
    pub(crate) fn link(
        &self,
        own_home: &Path,
        view: &View,
    ) -> io::Result<Vec<(&'static str, PathBuf)>> {
        let left_out = view.hidden().map(Path::to_owned).chain(users_caches()).collect();
        let settings = ["HOME", "CLAUDE_CONFIG_DIR"].map(|it| folder(it).join(".claude.json"));
        let copied = AGENTS.iter().map(|agent| agent.sign_in()).chain(settings).collect();
        let (linker, own) = (Linker { left_out, copied }, own_home.join(LINKS));

        let mut variables = vec![("HOME", own.join("HOME"))];
        fs::create_dir_all(own.join("HOME"))?;
        for root in &self.roots {
            linker.fill(&root.path, &own.join(root.variable))?;
            variables.push((root.variable, own.join(root.variable)));
        }
        Ok(variables)
    }
}

impl Linker {
    fn fill(&self, host: &Path, own: &Path) -> io::Result<()> {
        // An earlier run may have put a link here, to make this write somewhere else.
        if !own.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            let _ = fs::remove_file(own);
            fs::create_dir(own)?;
        }
        if self.left_out.iter().any(|it| it == host) {
            return Ok(());
        }
        for entry in fs::read_dir(host).into_iter().flatten().flatten() {
            let (host, own) = (entry.path(), own.join(entry.file_name()));
            let mut special = self.left_out.iter().chain(&self.copied);
            if self.copied.contains(&host) {
                let _ = fs::remove_file(&own);
                fs::copy(&host, &own)?;
            } else if special.any(|it| it.starts_with(&host)) {
                host.is_dir().then(|| self.fill(&host, &own)).transpose()?;
            } else if own.symlink_metadata().is_err() {
                symlink(&host, &own)?;
            }
        }
        Ok(())
    }
}
