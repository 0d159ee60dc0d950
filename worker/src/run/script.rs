//! The shell scripts that a worker runs around an agent's work, confined as the agent is.

use baton_domain::limits::LABEL_BYTES;
use tokio::sync::mpsc::{self, Sender};
use tokio_util::sync::CancellationToken;

use super::Run;
use crate::{
    Error,
    journal::{self, Channel, Entry, Journal, Voice},
    lines::tail,
    process::{Exit, Task},
    work_dir::RunDirs,
};

/// How much of a script's output is quoted. A check's detail must have room for its exit code too.
const LAST_BYTES: usize = LABEL_BYTES * 3 / 4;

pub(super) struct Script<'a> {
    pub(super) text: &'a str,
    pub(super) arguments: Vec<String>,
    pub(super) environment: Vec<(&'static str, String)>,
    pub(super) dirs: &'a RunDirs,
    pub(super) terminate: CancellationToken,
}

pub(super) struct Ran {
    pub(super) exit: Exit,
    /// The end of its standard error.
    pub(super) last_words: String,
}

impl Ran {
    /// How it failed, in words that follow its name.
    pub(super) fn failure(&self) -> Option<String> {
        let how = match &self.exit {
            Exit::Success => return None,
            Exit::Failure(how) => how.clone(),
            Exit::Terminated => "was cut short".to_owned(),
            Exit::NotStarted(cause) => format!("could not start: {cause}"),
        };
        Some(if self.last_words.is_empty() { how } else { format!("{how}:\n{}", self.last_words) })
    }
}

impl Run<'_> {
    /// Runs `--setup` or `--check`. All that it prints goes to the log, and none to the result.
    pub(super) async fn run_user_command(
        &self,
        title: &str,
        command: &str,
        base: &str,
        dirs: &RunDirs,
        journal: &mut Journal<'_>,
    ) -> Result<Ran, Error> {
        journal.record(serde_json::json!({ "progress": { "title": title } })).await?;
        let script = Script {
            text: r#"exec /bin/sh -c "$1" >&2"#,
            arguments: vec![command.to_owned()],
            environment: vec![("BATON_BASE", base.to_owned())],
            dirs,
            terminate: self.halt.clone(),
        };
        let (sender, entries) = journal::channel();
        let ran = async { Ok(self.run_script(script, Some(sender)).await) };
        let (ran, _) = tokio::try_join!(ran, journal.store(entries, Voice::Command, &dirs.output))?;
        self.await_death().await;
        Ok(ran)
    }

    pub(super) async fn run_script(&self, script: Script<'_>, log: Option<Sender<Entry>>) -> Ran {
        let (output, mut entries) = journal::channel();
        let task = Task {
            arguments: script.arguments,
            environment: script.environment,
            input: mpsc::unbounded_channel().1,
            output,
            terminate: script.terminate,
            dirs: script.dirs,
            signals: &self.signals,
            client: self.worker_client,
            alive: &self.alive,
        };
        let listen = async move {
            let mut last = String::new();
            while let Some(entry) = entries.recv().await {
                if let Entry::Text(Channel::Stderr, text) = &entry {
                    last = tail(&(last + text), LAST_BYTES).to_owned();
                }
                if let Some(log) = &log {
                    let _ = log.send(entry).await;
                }
            }
            last.trim().to_owned()
        };
        let shell = self.program.shell(script.text);
        let (exit, last_words) = tokio::join!(shell.run(task), listen);
        Ran { exit, last_words }
    }
}
