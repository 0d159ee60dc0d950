//! The ways to have a program do a run's work: as a plain command, or as an agent that speaks a
//! protocol. A protocol has one job: to map between its `Wire` and a `Dialog`.

mod acp;
mod agent;
mod claude;
mod dialog;
mod memory;
mod preset;
mod questions;
mod transcript;
mod wire;

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use baton_domain::Outage;
use tokio::sync::mpsc::{self, Sender, UnboundedReceiver};
use tokio_util::sync::CancellationToken;

pub use self::preset::Preset;
use crate::{
    Error,
    active_run::ActiveRun,
    journal::{Entry, Voice},
    process::{Exit, Task},
    work_dir::RunDirs,
};

pub enum Driver {
    /// The brief goes to standard input, and standard output is the result.
    Command,
    Agent(Protocol, AgentTerms),
}

#[derive(Clone, Copy)]
pub enum Protocol {
    Acp,
    /// Claude Code's.
    StreamJson,
}

pub struct AgentTerms {
    /// Whether to grant each request for permission, instead of asking a person.
    pub approves_all: bool,
    /// How long it gets to open its session.
    pub startup_limit: Duration,
}

/// What a driver works with.
pub(crate) struct Stage<'a> {
    pub(crate) run: &'a ActiveRun<'a>,
    pub(crate) dirs: &'a RunDirs,
    pub(crate) journal: Sender<Entry>,
    pub(crate) briefing: &'a Briefing,
}

/// What an agent is told of its files.
#[derive(Default)]
pub(crate) struct Briefing {
    /// The paths of each message's attachments.
    pub(crate) attached: Vec<Vec<PathBuf>>,
    /// The commit that its checkout's changes are told against.
    pub(crate) base: Option<String>,
    /// Says which of the conversation's files are not here, if some may not be.
    pub(crate) missing: Option<String>,
    /// More for its prompt. A plain command gets only its briefs.
    pub(crate) notes: Vec<String>,
}

pub(crate) enum Outcome {
    /// Without an answer, all that it said is the result.
    Completed {
        answer: Option<String>,
    },
    Failed(String),
    Outage(OutageReport),
    /// The program never ran, for this reason.
    NotStarted(String),
    /// It ended early, at the run's word or its own.
    Halted,
}

/// An outage, as the agent told of it.
pub(crate) struct OutageReport {
    pub(crate) kind: Outage,
    pub(crate) resets_at: Option<SystemTime>,
    pub(crate) words: String,
}

impl OutageReport {
    /// By the HTTP status that the model's service answered with.
    fn kind_of_status(status: i64) -> Option<Outage> {
        match status {
            401 => Some(Outage::SignedOut),
            402 | 429 => Some(Outage::UsageLimit),
            500..=599 => Some(Outage::ModelUnavailable),
            _ => None,
        }
    }
}

impl Driver {
    pub(crate) async fn drive(&self, stage: &Stage<'_>) -> Result<Outcome, Error> {
        match self {
            Self::Command => Ok(stage.run_command().await),
            Self::Agent(protocol, terms) => agent::drive(*protocol, terms, stage).await,
        }
    }

    pub(crate) fn voice(&self) -> Voice {
        if matches!(self, Self::Command) { Voice::Command } else { Voice::Model }
    }
}

impl Stage<'_> {
    async fn run_command(&self) -> Outcome {
        let briefs: Vec<&str> = self.run.claim.messages.iter().map(|it| it.text.as_str()).collect();
        let (stdin, input) = mpsc::unbounded_channel();
        let _ = { stdin }.send(briefs.join("\n\n"));
        let task = self.task(input, self.journal.clone(), self.run.halt.clone());
        match self.run.program.run(task).await {
            Exit::Success => Outcome::Completed { answer: None },
            Exit::Failure(how) => Outcome::Failed(format!("the command {how}")),
            Exit::Terminated => Outcome::Halted,
            Exit::NotStarted(cause) => Outcome::NotStarted(cause),
        }
    }

    fn task(
        &self,
        input: UnboundedReceiver<String>,
        output: Sender<Entry>,
        terminate: CancellationToken,
    ) -> Task<'_> {
        let claim = &self.run.claim;
        let mut environment = vec![
            ("BATON_RUN_ID", claim.run.id.clone()),
            ("BATON_ATTEMPT", claim.run.attempt.to_string()),
            ("BATON_SESSION_ID", claim.session.id.clone()),
            ("BATON_MCP_URL", self.mcp_url()),
            ("BATON_MCP_TOKEN", claim.mcp_token.clone()),
        ];
        environment
            .extend(claim.assignment.iter().map(|it| ("BATON_ROUND", it.round.number.to_string())));
        environment.extend(self.briefing.missing.clone().map(|it| ("BATON_MISSING_FILES", it)));
        environment.extend(self.briefing.base.clone().map(|it| ("BATON_BASE", it)));
        environment.extend(claim.model().map(|it| ("BATON_MODEL", it.to_owned())));
        // It is set even where there is no such folder, or a script's `$BATON_DEPENDENCIES/*` would be `/*`.
        environment.push(("BATON_DEPENDENCIES", self.dirs.dependencies().to_string_lossy().into()));
        Task {
            arguments: Vec::new(),
            environment,
            input,
            output,
            terminate,
            dirs: self.dirs,
            signals: &self.run.signals,
            client: self.run.worker_client,
            alive: &self.run.alive,
        }
    }

    fn mcp_url(&self) -> String {
        format!("{}/mcp", self.run.client.address())
    }
}
