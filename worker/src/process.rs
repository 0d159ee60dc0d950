//! Runs the command once, in a process group of its own.

use std::{
    env,
    ffi::OsString,
    io,
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
    time::Duration,
};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
    sync::mpsc::Sender,
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::output::{Channel, Piece, forward};

/// Between SIGTERM and SIGKILL.
const GRACE: Duration = Duration::from_secs(5);

/// The command that does an agent's work.
pub struct Program {
    /// Absolute, because each run has its own working directory.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Without one, each run gets a fresh directory, which is removed afterwards.
    pub directory: Option<PathBuf>,
    pub time_limit: Option<Duration>,
}

/// What one run of the command is given.
pub(crate) struct Task {
    pub(crate) input: String,
    pub(crate) environment: [(&'static str, String); 3],
}

impl Program {
    /// Fails with the reason, in words for the requester.
    pub(crate) async fn run(&self, task: Task, output: Sender<Piece>) -> Result<(), String> {
        let not_started = |cause: io::Error| format!("the command could not start: {cause}");
        let fresh = self.directory.is_none().then(fresh_directory).transpose();
        let fresh = fresh.map_err(not_started)?;
        let directory = fresh.as_ref().map(|it| it.path()).or(self.directory.as_deref());
        let mut group = self.start(&task, directory).map_err(not_started)?;

        let leader = &mut group.leader;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (leader.stdin.take(), leader.stdout.take(), leader.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let ended = CancellationToken::new();
        let (ending, ..) = tokio::join!(
            async {
                let _signal = ended.drop_guard_ref();
                group.wait(self.time_limit).await
            },
            // A command need not read its input.
            ended.run_until_cancelled(async move { stdin.write_all(task.input.as_bytes()).await }),
            forward(stdout, Channel::Stdout, &output, &ended),
            forward(stderr, Channel::Stderr, &output, &ended),
        );
        ending
    }

    fn start(&self, task: &Task, directory: Option<&Path>) -> io::Result<Group> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).process_group(0).env_clear();
        command.envs(env::vars_os().filter(|(name, _)| !is_withheld(&name.to_string_lossy())));
        command.envs(task.environment.clone());
        if let Some(directory) = directory {
            command.current_dir(directory).env("PWD", directory);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let leader = command.spawn()?;
        let id = leader.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::NotFound)?;
        Ok(Group { leader, id: Pid::from_raw(id) })
    }
}

/// Baton's own settings, which hold its tokens, and whatever leads to its database.
fn is_withheld(variable: &str) -> bool {
    variable.starts_with("BATON_") || variable.starts_with("PG") || variable == "DATABASE_URL"
}

fn fresh_directory() -> io::Result<tempfile::TempDir> {
    let private = std::fs::Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix("baton-run-").permissions(private).tempdir()
}

/// The command and all that it started. Dropping it kills them.
struct Group {
    leader: Child,
    id: Pid,
}

impl Group {
    async fn wait(mut self, limit: Option<Duration>) -> Result<(), String> {
        let limit = limit.unwrap_or(Duration::MAX);
        let Ok(status) = timeout(limit, self.leader.wait()).await else {
            self.terminate().await;
            let limit = humantime::format_duration(limit);
            return Err(format!("the command passed its time limit of {limit}"));
        };
        judge(status.map_err(|cause| format!("the command was lost: {cause}"))?)
    }

    async fn terminate(mut self) {
        let _ = killpg(self.id, Signal::SIGTERM);
        let _ = timeout(GRACE, self.leader.wait()).await;
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = killpg(self.id, Signal::SIGKILL);
    }
}

fn judge(status: ExitStatus) -> Result<(), String> {
    match status.code() {
        Some(0) => Ok(()),
        Some(code) => Err(format!("the command exited with code {code}")),
        None => Err(format!("the command was killed by signal {}", status.signal().unwrap_or(0))),
    }
}
