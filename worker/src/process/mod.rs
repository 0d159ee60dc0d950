//! Runs an agent's program once.

mod group;
mod output;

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
    sync::mpsc::{Sender, UnboundedReceiver},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use self::{group::Group, output::forward};
use crate::{
    journal::{Channel, Entry},
    place::Place,
};

/// The command that does an agent's work.
pub struct Program {
    /// Absolute, because each run has its own working directory.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Variables that it gets unless the worker's own environment has them.
    pub defaults: &'static [(&'static str, &'static str)],
    pub time_limit: Option<Duration>,
    /// How long it gets between SIGTERM and SIGKILL, and what it leaves running gets to finish.
    pub grace: Duration,
}

/// What one start of the program is given.
pub(crate) struct Task {
    /// After the program's own.
    pub(crate) arguments: Vec<String>,
    pub(crate) environment: Vec<(&'static str, String)>,
    /// Its standard input closes when this does.
    pub(crate) input: UnboundedReceiver<String>,
    pub(crate) output: Sender<Entry>,
    pub(crate) terminate: CancellationToken,
}

pub(crate) enum Exit {
    Success,
    /// With words that follow its name, such as "exited with code 1".
    Failure(String),
    Terminated,
}

impl Program {
    pub(crate) async fn run(&self, task: Task, place: &Place) -> Exit {
        let ran = self.try_run(task, place).await;
        ran.unwrap_or_else(|cause| Exit::Failure(format!("could not run: {cause}")))
    }

    async fn try_run(&self, task: Task, place: &Place) -> io::Result<Exit> {
        let events = pipe::OpenOptions::new().open_receiver(&place.events)?;
        // A pipe ends with its last writer. This one lets the command open it again and again.
        let held_open = pipe::OpenOptions::new().open_sender(&place.events)?;
        let (group, mut child) = Group::spawn(&mut self.command(&task, place)).await?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let (Task { mut input, output, terminate, .. }, ended) = (task, CancellationToken::new());
        let feed = async move {
            // It need not read its input.
            while let Some(text) = input.recv().await
                && stdin.write_all(text.as_bytes()).await.is_ok()
            {}
        };
        let (exit, ..) = tokio::join!(
            async {
                let _until_the_end = (ended.drop_guard_ref(), { held_open });
                self.wait(&mut child, &group, &terminate).await
            },
            ended.run_until_cancelled(feed),
            forward(stdout, Channel::Stdout, &output, &ended, self.grace),
            forward(stderr, Channel::Stderr, &output, &ended, self.grace),
            forward(events, Channel::Events, &output, &ended, self.grace),
        );
        exit
    }

    fn command(&self, task: &Task, place: &Place) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).args(&task.arguments).current_dir(&place.work);
        command.env_clear().envs(self.defaults.iter().copied());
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
        terminate: &CancellationToken,
    ) -> io::Result<Exit> {
        tokio::select! {
            biased;
            status = child.wait() => return status.map(judge),
            () = terminate.cancelled() => {}
        }
        group.signal(Signal::SIGTERM);
        if timeout(self.grace, join(child.wait(), group.emptied())).await.is_err() {
            group.signal(Signal::SIGKILL);
            // It may have left the group.
            let _ = child.start_kill();
        }
        Ok(Exit::Terminated)
    }
}

/// Baton's own settings, which hold its tokens, and whatever leads to its database.
fn is_withheld(variable: &str) -> bool {
    variable.starts_with("BATON_") || variable.starts_with("PG") || variable == "DATABASE_URL"
}

fn judge(status: ExitStatus) -> Exit {
    Exit::Failure(match status.code() {
        Some(0) => return Exit::Success,
        Some(code) => format!("exited with code {code}"),
        None => format!("was killed by signal {}", status.signal().unwrap_or(0)),
    })
}
