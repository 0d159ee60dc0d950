//! Runs the command once.

use std::{
    env,
    ffi::OsString,
    io,
    os::unix::process::ExitStatusExt,
    path::PathBuf,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use futures_util::future::join;
use nix::sys::signal::Signal;
use tokio::{
    io::AsyncWriteExt,
    net::unix::pipe,
    process::{Child, Command},
    sync::mpsc::Sender,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    group::Group,
    output::{Channel, Piece, forward},
    place::Place,
};

/// The command that does an agent's work.
pub struct Program {
    /// Absolute, because each run has its own working directory.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub time_limit: Option<Duration>,
    /// How long it gets between SIGTERM and SIGKILL, and what it leaves running gets to finish.
    pub grace: Duration,
}

/// What one run of the command is given.
pub(crate) struct Task {
    pub(crate) input: String,
    pub(crate) environment: Vec<(&'static str, String)>,
    pub(crate) stop_requested: CancellationToken,
}

pub(crate) enum Ending {
    Completed,
    /// With the cause, in words for the requester.
    Failed(String),
    Stopped,
}

impl Program {
    pub(crate) async fn run(&self, task: Task, place: &Place, output: Sender<Piece>) -> Ending {
        let ran = self.try_run(task, place, output).await;
        ran.unwrap_or_else(|cause| Ending::Failed(format!("the command could not run: {cause}")))
    }

    async fn try_run(
        &self,
        task: Task,
        place: &Place,
        output: Sender<Piece>,
    ) -> io::Result<Ending> {
        let events = pipe::OpenOptions::new().open_receiver(&place.events)?;
        // A pipe ends with its last writer. This one lets the command open it again and again.
        let held_open = pipe::OpenOptions::new().open_sender(&place.events)?;
        let (group, mut child) = Group::spawn(&mut self.command(&task, place)).await?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let (Task { input, stop_requested, .. }, ended) = (task, CancellationToken::new());
        let (ending, ..) = tokio::join!(
            async {
                let _until_the_end = (ended.drop_guard_ref(), { held_open });
                self.wait(&mut child, &group, &stop_requested).await
            },
            // A command need not read its input.
            ended.run_until_cancelled(async move { stdin.write_all(input.as_bytes()).await }),
            forward(stdout, Channel::Stdout, &output, &ended, self.grace),
            forward(stderr, Channel::Stderr, &output, &ended, self.grace),
            forward(events, Channel::Events, &output, &ended, self.grace),
        );
        ending
    }

    fn command(&self, task: &Task, place: &Place) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).current_dir(&place.work).env_clear();
        command.envs(env::vars_os().filter(|(name, _)| !is_withheld(&name.to_string_lossy())));
        command.envs(task.environment.clone()).env("PWD", &place.work);
        command.env("BATON_OUTPUT", &place.output).env("BATON_EVENTS", &place.events);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    async fn wait(
        &self,
        child: &mut Child,
        group: &Group,
        stop: &CancellationToken,
    ) -> io::Result<Ending> {
        let limit = self.time_limit.unwrap_or(Duration::MAX);
        let ending = tokio::select! {
            biased;
            status = child.wait() => return status.map(judge),
            () = stop.cancelled() => Ending::Stopped,
            () = sleep(limit) => {
                let limit = humantime::format_duration(limit);
                Ending::Failed(format!("the command passed its time limit of {limit}"))
            }
        };
        group.signal(Signal::SIGTERM);
        if timeout(self.grace, join(child.wait(), group.emptied())).await.is_err() {
            group.signal(Signal::SIGKILL);
            // It may have left the group.
            let _ = child.start_kill();
        }
        Ok(ending)
    }
}

/// Baton's own settings, which hold its tokens, and whatever leads to its database.
fn is_withheld(variable: &str) -> bool {
    variable.starts_with("BATON_") || variable.starts_with("PG") || variable == "DATABASE_URL"
}

fn judge(status: ExitStatus) -> Ending {
    Ending::Failed(match status.code() {
        Some(0) => return Ending::Completed,
        Some(code) => format!("the command exited with code {code}"),
        None => format!("the command was killed by signal {}", status.signal().unwrap_or(0)),
    })
}
