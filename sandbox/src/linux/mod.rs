//! Confinement on Linux. A first helper makes the namespaces, and starts the supervisor as process
//! 1 in them. When process 1 ends, the kernel kills every other process of the run.

mod mount_table;
mod overlay;
mod privileges;
mod root;

use std::{fs, os::unix::process::CommandExt, path::Path, process::Command};

use anyhow::{Context, Result};
use nix::{
    mount::MsFlags,
    sched::{CloneFlags, unshare},
    unistd::{close, getegid, geteuid},
};

use self::{mount_table::MountTable, root::Root};
use crate::{
    home::{Home, LINKS, OVERLAYS},
    protocol::{Confinement, ORDERS_FD, REPORTS_FD},
    supervisor::{SUPERVISE, detach},
    view::{Access, View, resolved},
};

const NAMESPACES: CloneFlags =
    CloneFlags::CLONE_NEWNS.union(CloneFlags::CLONE_NEWPID).union(CloneFlags::CLONE_NEWIPC);

/// Returns once the supervisor has ended, and with it the whole run.
pub(crate) fn start_supervisor() -> Result<()> {
    // Ctrl-C in the worker's terminal must not reach this helper.
    nix::unistd::setsid().context("cannot leave the worker's terminal")?;
    // Root needs no user namespace, and in one it would lose other users' files.
    if unshare(NAMESPACES).is_err() {
        enter_user_namespace().context("cannot make a user namespace")?;
    }
    let mut supervisor = Command::new("/proc/self/exe").arg0("baton").arg(SUPERVISE).spawn()?;
    close(ORDERS_FD)?;
    close(REPORTS_FD)?;
    detach()?;
    supervisor.wait()?;
    Ok(())
}

/// The user keeps their own id in it.
fn enter_user_namespace() -> Result<()> {
    let (user, group) = (geteuid(), getegid());
    unshare(NAMESPACES | CloneFlags::CLONE_NEWUSER)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    privileges::keep_across_exec()
}

/// Moves the supervisor into the run's view of the files, and gives up the power to change that.
pub(crate) fn confine(paths: &Confinement, program: &Path) -> Result<Command> {
    // Mounts must neither leak out to the host, nor come in from it later as writable.
    root::mount(None, Path::new("/"), None, MsFlags::MS_REC | MsFlags::MS_PRIVATE, None)?;
    let (mounts, home) = (MountTable::read()?, Home::find());
    let mut view = View::new(paths, &home, program);
    let aliases: Vec<_> = view.hidden().flat_map(|path| mounts.aliases(path)).collect();
    for alias in aliases {
        view.0.entry(alias).or_insert(Access::Hidden);
    }

    let mut command = Command::new(program);
    let overlays = match overlay::mount_all(paths, &home, &view, &mounts) {
        Ok(overlays) => overlays,
        // The home has mounts inside it, or one of the two file systems takes no overlay.
        Err(_) => {
            let variables = home.link(&paths.own_home, &view).context("cannot make a home")?;
            view.0.extend(variables.iter().map(|(_, own)| (resolved(own), Access::Writable)));
            command.envs(variables);
            Vec::new()
        }
    };
    let unused = paths.own_home.join(if overlays.is_empty() { OVERLAYS } else { LINKS });
    if fs::read_dir(unused.join("HOME")).is_ok_and(|mut entries| entries.next().is_some()) {
        // Standard error is the run's, so this goes to its log.
        eprintln!(
            "baton: the worker's mounts have changed, so earlier turns' changes to the home are out of sight"
        );
    }
    Root::new(&paths.scratch, &mounts)?.enter(&view, &overlays)?;
    privileges::drop_privileges().context("cannot give up privileges")?;
    command
        .env("TMPDIR", "/tmp")
        .env_remove("TMP")
        .env_remove("TEMP")
        .env_remove("XDG_RUNTIME_DIR");
    Ok(command)
}
