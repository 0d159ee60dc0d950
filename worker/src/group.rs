//! A process group that cannot outlive the worker.

use std::{io, process::Stdio};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::process::{Child, Command};

/// Leads the group, and kills it when standard input closes. That happens however the worker
/// ends, even by SIGKILL.
const WATCHER: &str = "trap '' TERM INT HUP; read _; kill -KILL 0";

/// Dropping it kills every process in it.
pub(crate) struct Group {
    id: Pid,
    _watcher: Child,
}

impl Group {
    pub(crate) fn new() -> io::Result<Self> {
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", WATCHER]).env_clear().process_group(0);
        let watcher =
            watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let id = watcher.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::NotFound)?;
        Ok(Self { id: Pid::from_raw(id), _watcher: watcher })
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.process_group(self.id.as_raw()).spawn()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        // It fails only if the group is gone already.
        let _ = killpg(self.id, signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::SIGKILL);
    }
}
