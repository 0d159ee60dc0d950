use std::{ffi::OsStr, fs, process::Stdio};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::NamedTempFile;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
};

use super::{CAN_CONFINE, Value, soon};

/// The binary, with none of the settings of whoever runs the tests.
pub fn baton(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baton"));
    let settings = std::env::vars_os().map(|(name, _)| name);
    for name in settings.filter(|name| name.to_string_lossy().starts_with("BATON_")) {
        command.env_remove(name);
    }
    if !*CAN_CONFINE {
        command.env("BATON_WORKER_NO_SANDBOX", "1");
    }
    // Servers and workers list their private folders there.
    command.env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("DATABASE_URL").args(arguments).kill_on_drop(true);
    command
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub async fn run(command: &mut Command, input: &[u8]) -> Ran {
    // A command warns of a pipe that it finds open and quiet.
    let stdin = if input.is_empty() { Stdio::null() } else { Stdio::piped() };
    let mut child =
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    if let Some(mut stdin) = child.stdin.take() {
        // A command that refuses its input may not read all of it.
        let _ = stdin.write_all(input).await;
    }
    let output = soon(child.wait_with_output()).await.unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { code: output.status.code().unwrap(), stdout, stderr }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(self.code == 2 && self.stderr.contains(cause), "expected {cause:?} in {self:?}");
    }
}

/// A command that keeps running.
pub struct Process {
    child: Child,
    stdout: Lines<BufReader<ChildStdout>>,
    log: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        Self { stdout: BufReader::new(child.stdout.take().unwrap()).lines(), child, log }
    }

    pub async fn line(&mut self) -> String {
        let line = soon(self.stdout.next_line()).await.unwrap();
        line.unwrap_or_else(|| panic!("the process ended:\n{}", self.log()))
    }

    pub async fn listening(&mut self) -> String {
        self.line().await.strip_prefix("listening on ").unwrap().to_owned()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap() as i32)
    }

    pub fn signal(&self, signal: Signal) {
        kill(self.pid(), signal).unwrap();
    }

    pub async fn exit_code(&mut self) -> Option<i32> {
        soon(self.child.wait()).await.unwrap().code()
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn stop(&mut self) {
        self.signal(Signal::SIGTERM);
        assert_eq!(self.exit_code().await, Some(0), "{}", self.log());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.log();
            eprintln!("{}", &log[log.ceil_char_boundary(log.len().saturating_sub(3000))..]);
        }
    }
}
