mod repository;
pub(super) mod sandbox;

use std::{
    ffi::OsString,
    fs::DirBuilder,
    num::NonZeroU16,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use baton_domain::{Agent, WorkerName, limits::LEASE_SECONDS};
use baton_worker::{AgentTerms, Driver, Preset, Program, Protocol, Sandbox, WorkDir};
use clap::builder::{BoolishValueParser, PossibleValuesParser};
use tokio_util::sync::CancellationToken;

use self::{
    repository::RepositoryFlags,
    sandbox::{REMEDY, SandboxFlags},
};
use crate::connection::Connection;

/// Each is a live agent, which can take some hundreds of megabytes.
const MAX_WAITING: u16 = 8;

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

    /// What to call this worker in `baton agents` and in its runs [default: HOST:PID]
    #[arg(long, env = "BATON_WORKER_NAME", value_name = "NAME")]
    name: Option<WorkerName>,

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

    /// The command's usage has its cost in dollars, as Claude Code's does, so its work can have --max-usd
    #[arg(long, env = "BATON_WORKER_REPORTS_COST", value_parser = BoolishValueParser::new())]
    reports_cost: bool,

    /// Fail a run whose agent takes longer to start its session
    #[arg(long, env = "BATON_WORKER_STARTUP_TIMEOUT", default_value = "60s", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    startup_timeout: Duration,

    /// How many runs to execute at once
    #[arg(long, env = "BATON_WORKER_CONCURRENCY", default_value = "1", value_name = "N")]
    concurrency: NonZeroU16,

    /// How many runs may wait for a person without counting toward that [default: 8, and 0 with --cwd]
    #[arg(long, env = "BATON_WORKER_MAX_WAITING", value_name = "N")]
    max_waiting: Option<u16>,

    /// Run the command here, unless the work is a case [default: a directory for each conversation]
    #[arg(long, env = "BATON_WORKER_CWD", value_name = "DIR")]
    cwd: Option<PathBuf>,

    /// Keep the directories of conversations and cases here [default: work in the data directory]
    #[arg(long, env = "BATON_WORKER_WORK_DIR", value_name = "DIR")]
    work_dir: Option<PathBuf>,

    /// Remove a conversation's files this long after its last turn here [default: never]
    #[arg(long, env = "BATON_WORKER_KEEP", value_name = "TIME")]
    #[arg(value_parser = crate::server::kept_period)]
    keep: Option<Duration>,

    /// Fail a run that takes longer, such as 90s or 2h. Waiting for a person does not count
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
    repository: RepositoryFlags,

    #[command(flatten)]
    confinement: SandboxFlags,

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
        let (client, driver, work_dir) =
            (self.connection.operator_client()?, self.driver(preset), self.work_dir()?);
        let mut program = self.program(preset)?;
        let is_agent = !matches!(driver, Driver::Command)
            || ["claude", "codex"].iter().any(|name| program.path.ends_with(name));
        ensure!(
            !is_agent || self.cwd.is_none() || self.concurrency.get() == 1,
            "with --cwd, agents that work at once would mix their changes. Use --repo instead, which gives each its own checkout"
        );
        let sandbox = self.confinement.sandbox(&self.connection.data_dir, &work_dir)?;
        program.sandbox = sandbox.map(|sandbox| Sandbox { renews_sign_in: is_agent, ..sandbox });
        // In a shared folder, another run would meet the half-done work of one that waits.
        let max_waiting =
            self.max_waiting.unwrap_or(if self.cwd.is_some() { 0 } else { MAX_WAITING });
        let worker = baton_worker::Worker {
            max_waiting,
            agent: agent.context("pass --agent")?.to_owned(),
            name: self.name.as_ref().map_or_else(default_name, WorkerName::to_string),
            repository: self.repository.open(&work_dir).await?,
            work_dir,
            program,
            driver,
            client,
            concurrency: self.concurrency,
            lease_seconds: self.lease_seconds,
        };
        worker.check_sandbox().await.map_err(|cause| {
            anyhow!("{cause}\nCheck that --hide leaves the system's own files in sight. {REMEDY}\nOr pass --no-sandbox, if you trust everyone who can delegate to this agent.")
        })?;
        let confined = worker.program.sandbox.is_some();
        tracing::info!(agent = worker.agent, name = worker.name, confined, "waiting for work");
        Ok(worker.work(leaving).await?)
    }

    fn work_dir(&self) -> Result<WorkDir> {
        let shared = self.cwd.as_ref().map(|cwd| {
            let found = cwd.canonicalize().ok().filter(|cwd| cwd.is_dir());
            found.with_context(|| format!("--cwd {} is not a directory", cwd.display()))
        });
        let path = self.work_dir.clone().map_or_else(|| self.connection.data_dir.work(), Ok)?;
        Ok(WorkDir { shared: shared.transpose()?, path: create_work_dir(&path)?, keep: self.keep })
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
        let arguments: Vec<OsString> = words.collect();
        let files =
            arguments.iter().map(PathBuf::from).filter(|it| it.is_absolute() && it.is_file());
        Ok(Program {
            path: which::which(&name).ok().with_context(missing)?,
            files: files.collect(),
            arguments,
            baton: std::env::current_exe()?,
            sandbox: None,
            defaults: preset.map_or(&[], |it| it.defaults),
            time_limit: self.timeout,
            reports_cost: self.reports_cost
                || matches!(self.driver(preset), Driver::Agent(Protocol::StreamJson, _)),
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

pub(super) fn create_work_dir(path: &Path) -> Result<PathBuf> {
    let created = DirBuilder::new().recursive(true).mode(0o700).create(path);
    let created = created.and_then(|()| path.canonicalize());
    created.with_context(|| format!("cannot create the work directory {}", path.display()))
}

pub(super) fn default_name() -> String {
    let host = nix::unistd::gethostname().unwrap_or_default();
    format!("{}:{}", host.display(), std::process::id())
}
