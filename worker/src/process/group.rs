//! A process group that cannot outlive the worker.

use std::{io, process::Stdio, time::Duration};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, Command},
    time::sleep,
};

/// Is told the group, and kills it when standard input closes. That happens however the worker
/// ends, even by SIGKILL.
const WATCHER: &str = "trap '' TERM INT HUP; read group || exit; read _; kill -KILL -$group";
/// No event says that a group has emptied.
const POLL: Duration = Duration::from_millis(20);

/// Dropping it kills every process in it.
pub(super) struct Group {
    id: Pid,
    _watcher: Child,
    lifeline: ChildStdin,
}

impl Group {
    /// Starts a command as the leader of a new group.
    pub(super) async fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", WATCHER]).env_clear().process_group(0).kill_on_drop(true);
        let mut watcher =
            watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let lifeline = watcher.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;

        let child = command.process_group(0).spawn()?;
        let id = child.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::NotFound)?;
        let mut group = Self { id: Pid::from_raw(id), _watcher: watcher, lifeline };
        group.lifeline.write_all(format!("{id}\n").as_bytes()).await?;
        Ok((group, child))
    }

    pub(super) fn signal(&self, signal: Signal) {
        // It fails only if the group is gone already.
        let _ = killpg(self.id, signal);
    }

    pub(super) async fn emptied(&self) {
        while killpg(self.id, None).is_ok() {
            sleep(POLL).await;
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::SIGKILL);
    }
}
