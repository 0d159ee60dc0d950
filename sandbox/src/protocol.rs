//! What a worker and a supervisor tell each other: lines of JSON, on two pipes.
//!
//! The worker sends a [`Launch`], and then [`Order`]s. When its pipe closes, as it does however the
//! worker ends, the supervisor kills the run. The supervisor sends [`Report`]s, and exits once no
//! process of the run is left.

use std::{ffi::OsString, os::fd::RawFd, path::PathBuf, time::Duration};

use nix::time::ClockId;
use serde::{Deserialize, Serialize};

/// Where the supervisor finds the two pipes. Its standard streams are the program's.
pub const ORDERS_FD: RawFd = 3;
pub const REPORTS_FD: RawFd = 4;

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub directory: PathBuf,
    pub confinement: Option<Confinement>,
}

/// The paths of one confined run. All are absolute.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Confinement {
    /// An empty folder for this start alone. The run's temporary folder goes in it.
    pub scratch: PathBuf,
    /// Keeps what the run changes in its home.
    pub own_home: PathBuf,
    pub writable: Vec<PathBuf>,
    /// Shown even where the run would not see them otherwise.
    pub readable: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// What the program needs in order to start. These are shown even inside a hidden folder, but
    /// unlike a readable path, they never uncover the hidden folder itself.
    pub tools: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Sets the deadline, by [`now`]. The first starts the program, which is frozen once the latest
    /// has passed.
    RunUntil(Duration),
    /// Sends SIGTERM to every process of the run.
    Terminate,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The program never ran.
    NotStarted {
        cause: String,
    },
    Exited {
        code: i32,
    },
    Killed {
        signal: i32,
    },
}

/// A clock that all processes of a machine share, and that goes on while the machine sleeps.
pub fn now() -> Duration {
    #[cfg(target_os = "linux")]
    let clock = ClockId::CLOCK_BOOTTIME;
    #[cfg(not(target_os = "linux"))]
    let clock = ClockId::CLOCK_MONOTONIC;
    clock.now().expect("the system has this clock").into()
}
