//! What the tests need of the machine that they run on.

use std::{
    ffi::OsStr,
    io::{Write, stderr},
    path::Path,
    sync::LazyLock,
};

use nix::unistd::Pid;
use tempfile::TempDir;
use tokio::process::Command;

use super::eventually;

/// A worker tries its sandbox before it asks for work, and the address is never reached.
pub static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let mut worker = std::process::Command::new(env!("CARGO_BIN_EXE_baton"));
    worker.args([
        "worker",
        "--agent",
        "a",
        "--token",
        "t",
        "--url",
        "http://127.0.0.1:0",
        "--",
        "sh",
    ]);
    worker.env_clear().env("PATH", "/bin").env("HOME", folder.path());
    let mut worker = worker.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut first = String::new();
    std::io::BufRead::read_line(
        &mut std::io::BufReader::new(worker.stderr.take().unwrap()),
        &mut first,
    )
    .unwrap();
    worker.kill().and_then(|()| worker.wait()).unwrap();
    let can = first.contains("waiting for work");
    assert!(can || first.contains("cannot confine"), "{first}");
    can
});

/// Whether a test that needs Linux's namespaces must be left out here. If so, this says so past the
/// runner's capture of output. In CI nothing is left out.
pub fn lacks_namespaces() -> bool {
    let lacks = !(cfg!(target_os = "linux") && *CAN_CONFINE);
    if lacks {
        assert!(std::env::var_os("CI").is_none(), "CI must be able to confine runs");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(stderr(), "LEFT OUT, since this machine gives no namespaces: {test}");
    }
    lacks
}

/// The same command behind another, with the same environment.
pub fn wrapped(wrapper: &[&str], command: &Command) -> Command {
    let (inner, mut outer) = (command.as_std(), Command::new(wrapper[0]));
    outer.args(&wrapper[1..]).arg(inner.get_program()).args(inner.get_args()).kill_on_drop(true);
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => outer.env(name, value),
            None => outer.env_remove(name),
        };
    }
    outer
}

/// The command as root of namespaces of its own, after a script has prepared them.
pub fn in_namespaces(script: &str, command: &Command) -> Command {
    wrapped(&["unshare", "-Urm", "sh", "-ec", &format!("{script}; exec \"$@\""), "sh"], command)
}

/// The command, with a disk of this size at `folder`.
pub fn with_disk(folder: &Path, size: &str, command: &Command) -> Command {
    in_namespaces(&format!("mount -t tmpfs -o size={size} disk '{}'", folder.display()), command)
}

/// A command that sleeps, and that can be told from every other process. A run has process ids of
/// its own, so the tests find its processes by their command lines.
pub fn sleeper() -> String {
    format!("sleep 6{:08}", fastrand::u32(..100_000_000))
}

/// The id and the state of each living process whose command line starts so.
pub fn processes(start: &str) -> Vec<(Pid, char)> {
    let listing =
        std::process::Command::new("ps").args(["-axww", "-o", "pid=,stat=,args="]).output();
    let listing = String::from_utf8_lossy(&listing.unwrap().stdout).into_owned();
    let found = listing.lines().filter_map(|line| {
        let (pid, rest) = line.trim_start().split_once(' ')?;
        let (state, command) = rest.trim_start().split_once(' ')?;
        let state = state.chars().next().filter(|_| command.trim_start().starts_with(start))?;
        Some((Pid::from_raw(pid.parse().ok()?), state))
    });
    found.collect()
}

pub async fn await_life(start: &str, count: usize) {
    eventually(async || processes(start).len() == count).await;
}

pub async fn await_death(start: &str) {
    await_life(start, 0).await;
}

pub fn path(folder: &impl AsRef<Path>) -> &str {
    OsStr::to_str(folder.as_ref().as_os_str()).unwrap()
}
