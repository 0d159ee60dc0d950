//! The flags that say what a run may reach.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use baton_worker::{Sandbox, WorkDir};
use clap::builder::BoolishValueParser;

use crate::{data_dir::DataDir, private_list};

/// What to do about a machine that cannot confine runs.
pub(crate) const REMEDY: &str = if cfg!(target_os = "linux") {
    "A worker needs user namespaces. On Ubuntu 24.04 and later, allow them with `sudo sysctl -w \
     kernel.apparmor_restrict_unprivileged_userns=0`. Start a Docker container with `--security-opt \
     seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`. \
     Elsewhere, check the sysctl user.max_user_namespaces."
} else {
    "A worker needs /usr/bin/sandbox-exec, and must not be in a sandbox itself."
};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Confinement")]
pub(crate) struct SandboxFlags {
    /// Let every run write here too. They all share it, private ones included
    #[arg(long, env = "BATON_WORKER_WRITABLE", value_name = "PATH", value_delimiter = ':')]
    writable: Vec<PathBuf>,

    /// Let every run read what it would not see otherwise, such as ~/.ssh or a folder in /tmp
    #[arg(long, env = "BATON_WORKER_READABLE", value_name = "PATH", value_delimiter = ':')]
    readable: Vec<PathBuf>,

    /// Hide this folder from every run too, such as one that holds tokens
    #[arg(long, env = "BATON_WORKER_HIDE", value_name = "DIR", value_delimiter = ':')]
    hide: Vec<PathBuf>,

    /// Do not confine runs. Whoever can delegate can then read and write all that you can
    #[arg(long, env = "BATON_WORKER_NO_SANDBOX", value_parser = BoolishValueParser::new())]
    no_sandbox: bool,
}

impl SandboxFlags {
    pub(crate) fn sandbox(
        &self,
        data_dir: &DataDir,
        work_dir: &WorkDir,
    ) -> Result<Option<Sandbox>> {
        work_dir.create()?;
        private_list::add(&work_dir.conversations());
        if self.no_sandbox {
            ensure!(self.hide.is_empty(), "--hide needs the sandbox, so drop it or --no-sandbox");
            return Ok(None);
        }
        let all = |flag: &str, paths: &[PathBuf]| -> Result<Vec<PathBuf>> {
            paths.iter().map(|path| existing(flag, path)).collect()
        };
        let data_dirs = [data_dir.path().ok(), DataDir::usual_path()].into_iter().flatten();
        let data_dirs =
            data_dirs.flat_map(|path| path.canonicalize().or_else(|_| std::path::absolute(path)));
        let own: Vec<_> = data_dirs.chain(work_dir.private_paths()).collect();
        let (writable, readable) =
            (all("--writable", &self.writable)?, all("--readable", &self.readable)?);
        let (hide, listed) = (all("--hide", &self.hide)?, private_list::all());
        if let Some(file) = hide.iter().find(|path| !path.is_dir()) {
            bail!(
                "--hide takes a folder, since a file like {} shows again when it is replaced",
                file.display()
            );
        }
        for shared in writable.iter().chain(&readable).chain(&work_dir.shared) {
            let (name, mut private) = (shared.display(), own.iter().chain(&listed));
            ensure!(!hide.contains(shared), "{name} cannot be both shared and hidden");
            ensure!(
                !private.any(|private| shared.starts_with(private)),
                "runs cannot share {name}, because Baton keeps secrets or private work there"
            );
        }
        Ok(Some(Sandbox {
            writable,
            readable,
            hidden: [own, hide].concat(),
            private_list: private_list::folder(),
            renews_sign_in: false,
        }))
    }
}

fn existing(flag: &str, path: &Path) -> Result<PathBuf> {
    path.canonicalize().with_context(|| format!("cannot find {flag} {}", path.display()))
}
