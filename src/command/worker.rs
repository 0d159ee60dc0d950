use std::{ffi::OsString, num::NonZeroU16, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use baton_domain::{Agent, limits::LEASE_SECONDS};
use baton_worker::{AgentTerms, Driver, Places, Preset, Program, Protocol};
use clap::builder::{BoolishValueParser, PossibleValuesParser};
use tokio_util::sync::CancellationToken;

use crate::connection::Connection;

/// How long a conversation's directory is kept, unless a flag says otherwise.
pub(super) const IDLE_LIMIT: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("driver"))]
pub(crate) struct Worker {
    /// The agent to work as [default: the preset's name]
    #[arg(
        long,
        env = "BATON_WORKER_AGENT",
        value_name = "NAME",
        required_unless_present = "preset"
    )]
    agent: Option<Agent>,

    /// Run Claude Code, Codex or Gemini CLI. Whatever follows `--` is added to its arguments
    #[arg(
        long,
        env = "BATON_WORKER_PRESET",
        group = "driver",
        value_name = "NAME",
        ignore_case = true
    )]
    #[arg(value_parser = PossibleValuesParser::new(Preset::ALL.iter().map(|it| it.name)))]
    preset: Option<String>,

    /// The command speaks the Agent Client Protocol
    #[arg(long, env = "BATON_WORKER_ACP", group = "driver", value_parser = BoolishValueParser::new())]
    acp: bool,

    /// The command is Claude Code, or takes its flags and speaks its stream-json
    #[arg(long, env = "BATON_WORKER_STREAM_JSON", group = "driver", value_parser = BoolishValueParser::new())]
    stream_json: bool,

    /// Grant whatever the agent asks permission for, instead of asking the requester
    #[arg(long, env = "BATON_WORKER_APPROVE_ALL", requires = "driver", value_parser = BoolishValueParser::new())]
    approve_all: bool,

    /// Fail a run whose agent takes longer to start its session
    #[arg(long, env = "BATON_WORKER_STARTUP_TIMEOUT", default_value = "60s", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    startup_timeout: Duration,

    /// How many runs to execute at once
    #[arg(long, env = "BATON_WORKER_CONCURRENCY", default_value = "1", value_name = "N")]
    concurrency: NonZeroU16,

    /// Run the command here, unless the work is a case [default: a directory for each conversation]
    #[arg(long, env = "BATON_WORKER_CWD", value_name = "DIR")]
    cwd: Option<PathBuf>,

    /// Keep the directories of conversations and cases here [default: work in the data directory]
    #[arg(long, env = "BATON_WORKER_WORK_DIR", value_name = "DIR")]
    work_dir: Option<PathBuf>,

    /// Remove a conversation's directory this long after its last turn here [default: 7d]
    #[arg(long, env = "BATON_WORKER_KEEP", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    keep: Option<Duration>,

    /// Fail a run that takes longer, such as 90s or 2h
    #[arg(long, env = "BATON_WORKER_TIMEOUT", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,

    /// How long a command that is stopped gets after a cancel, and then after SIGTERM
    #[arg(long, env = "BATON_WORKER_GRACE", default_value = "5s", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    grace: Duration,

    /// How long after this worker's last heartbeat its turns go to another
    #[arg(long, env = "BATON_WORKER_LEASE_SECONDS", value_name = "N")]
    #[arg(default_value_t = LEASE_SECONDS.default)]
    lease_seconds: u16,

    /// The command. A plain one reads the brief on standard input, and its output is the result
    #[arg(last = true, required_unless_present = "preset")]
    command: Vec<OsString>,

    #[command(flatten)]
    connection: Connection,
}

impl Worker {
    pub(crate) async fn run(self, leaving: &CancellationToken) -> Result<()> {
        let named = |it: &&Preset| {
            self.preset.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.name))
        };
        let preset = Preset::ALL.iter().find(named);
        let agent = self.agent.as_ref().map(Agent::as_str).or(preset.map(|it| it.name));
        let worker = baton_worker::Worker {
            agent: agent.context("pass --agent")?.to_owned(),
            places: self.places()?,
            program: self.program(preset)?,
            driver: self.driver(preset),
            client: self.connection.client()?,
            concurrency: self.concurrency,
            lease_seconds: self.lease_seconds,
        };
        tracing::info!(agent = worker.agent, "waiting for work");
        Ok(worker.work(leaving).await?)
    }

    fn places(&self) -> Result<Places> {
        let shared = self.cwd.as_ref().map(|cwd| {
            let found = cwd.canonicalize().ok().filter(|cwd| cwd.is_dir());
            found.with_context(|| format!("--cwd {} is not a directory", cwd.display()))
        });
        let kept = self.work_dir.clone().map_or_else(|| self.connection.data_dir.work(), Ok)?;
        let kept = std::path::absolute(kept).context("--work-dir is not a path")?;
        Ok(Places {
            shared: shared.transpose()?,
            kept,
            idle_limit: self.keep.unwrap_or(IDLE_LIMIT),
        })
    }

    fn program(&self, preset: Option<&Preset>) -> Result<Program> {
        let own = preset.into_iter().flat_map(|it| [&it.program].into_iter().chain(it.arguments));
        let mut words = own.map(OsString::from).chain(self.command.clone());
        let name = words.next().context("no command was given")?;
        let missing = || {
            let remedy = Preset::ALL.iter().find(|it| name == it.program);
            let remedy =
                remedy.map(|it| format!("; install it with: npm install -g {}", it.package));
            format!("cannot find the command {}{}", name.display(), remedy.unwrap_or_default())
        };
        Ok(Program {
            path: which::which(&name).ok().with_context(missing)?,
            arguments: words.collect(),
            defaults: preset.map_or(&[], |it| it.defaults),
            time_limit: self.timeout,
            grace: self.grace,
        })
    }

    fn driver(&self, preset: Option<&Preset>) -> Driver {
        let named =
            self.acp.then_some(Protocol::Acp).or(self.stream_json.then_some(Protocol::StreamJson));
        let terms =
            AgentTerms { approves_all: self.approve_all, startup_limit: self.startup_timeout };
        preset
            .map(|it| it.protocol)
            .or(named)
            .map_or(Driver::Command, |it| Driver::Agent(it, terms))
    }
}
