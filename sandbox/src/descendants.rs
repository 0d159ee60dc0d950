//! Reaches every process of a run, however it has forked.

use std::{
    collections::{HashMap, HashSet},
    process, thread,
    time::Duration,
};

use anyhow::Result;
use nix::{
    sys::signal::{Signal, kill, killpg},
    unistd::Pid,
};

/// No event says that a process group has emptied.
const POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(crate) struct Descendants {
    /// It leads a process group of its own.
    pub(crate) program: Pid,
}

impl Descendants {
    pub(crate) fn of(program: Pid) -> Self {
        Self { program }
    }

    /// A process whose parent has ended then becomes the supervisor's child. macOS has no such call.
    pub(crate) fn adopt_orphans() -> Result<()> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(())
    }

    pub(crate) fn signal(self, signal: Signal) {
        // In a PID namespace of its own, one call reaches the whole run and nothing else.
        if process::id() == 1 {
            let _ = kill(Pid::from_raw(-1), signal);
            return;
        }
        let mut reached = HashSet::new();
        loop {
            let fresh: Vec<Pid> = find().into_iter().filter(|&pid| reached.insert(pid)).collect();
            fresh.iter().for_each(|&pid| _ = kill(pid, signal));
            // After these two, a process forks no more, so looking again finds the last of them.
            if fresh.is_empty() || !matches!(signal, Signal::SIGSTOP | Signal::SIGKILL) {
                break;
            }
        }
        if cfg!(not(target_os = "linux")) {
            let _ = killpg(self.program, signal);
        }
    }

    pub(crate) fn kill(self) {
        self.signal(Signal::SIGSTOP);
        self.signal(Signal::SIGKILL);
    }

    /// Where orphans are not adopted, the program's group can outlast the supervisor's children.
    pub(crate) fn await_group(self) {
        while cfg!(not(target_os = "linux")) && killpg(self.program, None).is_ok() {
            thread::sleep(POLL);
        }
    }
}

fn find() -> Vec<Pid> {
    let mut children: HashMap<i32, Vec<i32>> = HashMap::new();
    for (pid, parent) in parents() {
        children.entry(parent).or_default().push(pid);
    }
    let (mut found, mut unvisited) = (Vec::new(), vec![Pid::this().as_raw()]);
    while let Some(parent) = unvisited.pop() {
        let children = children.remove(&parent).unwrap_or_default();
        found.extend(children.iter().copied().map(Pid::from_raw));
        unvisited.extend(children);
    }
    found
}

/// Each process of the machine, with its parent.
#[cfg(target_os = "linux")]
fn parents() -> Vec<(i32, i32)> {
    let parent = |process: std::fs::DirEntry| {
        let pid = process.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(process.path().join("stat")).ok()?;
        // The name, in brackets, can hold anything. The state and the parent follow it.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        Some((pid, after_name.split_whitespace().nth(1)?.parse().ok()?))
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(parent).collect()
}

#[cfg(not(target_os = "linux"))]
fn parents() -> Vec<(i32, i32)> {
    let table = process::Command::new("/bin/ps").args(["-axo", "pid=,ppid=,comm="]).output();
    let table = table.map(|it| String::from_utf8_lossy(&it.stdout).into_owned());
    let parent = |line: &str| {
        let mut numbers = line.split_whitespace().map(|it| it.parse().ok());
        Some((numbers.next()??, numbers.next()??))
    };
    // Each listing has a new `ps` in it, which would make the search go on for ever.
    let table = table.unwrap_or_default();
    table.lines().filter(|line| !line.ends_with(" /bin/ps")).filter_map(parent).collect()
}
