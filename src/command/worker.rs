use std::{ffi::OsString, num::NonZeroU16, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use baton_domain::{Agent, limits::LEASE_SECONDS};
use baton_worker::{Places, Program};
use tokio_util::sync::CancellationToken;

use crate::connection::Connection;

#[derive(clap::Args)]
pub(crate) struct Worker {
    /// The agent to work as
    #[arg(long, env = "BATON_WORKER_AGENT", value_name = "NAME")]
    agent: Agent,

    /// How many runs to execute at once
    #[arg(long, env = "BATON_WORKER_CONCURRENCY", default_value = "1", value_name = "N")]
    concurrency: NonZeroU16,

    /// Run the command here, unless the work is a case [default: a fresh directory for each run]
    #[arg(long, env = "BATON_WORKER_CWD", value_name = "DIR")]
    cwd: Option<PathBuf>,

    /// Keep the newest run directories of each case here [default: work in the data directory]
    #[arg(long, env = "BATON_WORKER_WORK_DIR", value_name = "DIR")]
    work_dir: Option<PathBuf>,

    /// Fail a run that takes longer, such as 90s or 2h
    #[arg(long, env = "BATON_WORKER_TIMEOUT", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,

    /// How long a command that is stopped gets between SIGTERM and SIGKILL
    #[arg(long, env = "BATON_WORKER_GRACE", default_value = "5s", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    grace: Duration,

    /// How long after this worker's last heartbeat its turns go to another
    #[arg(long, env = "BATON_WORKER_LEASE_SECONDS", value_name = "N")]
    #[arg(default_value_t = LEASE_SECONDS.default)]
    lease_seconds: u16,

    /// The command. It reads the brief on standard input, and its output is the result
    #[arg(last = true, required = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    connection: Connection,
}

impl Worker {
    pub(crate) async fn run(self, stopping: &CancellationToken) -> Result<()> {
        let directory = self.cwd.map(|cwd| {
            let found = cwd.canonicalize().ok().filter(|cwd| cwd.is_dir());
            found.with_context(|| format!("--cwd {} is not a directory", cwd.display()))
        });
        let kept = self.work_dir.map_or_else(|| self.connection.data_dir.work(), Ok)?;
        let kept = std::path::absolute(kept).context("--work-dir is not a path")?;
        let (name, arguments) = self.command.split_first().context("no command was given")?;
        let path = which::which(name).ok();
        let program = Program {
            path: path.with_context(|| format!("cannot find the command {}", name.display()))?,
            arguments: arguments.to_vec(),
            time_limit: self.timeout,
            grace: self.grace,
        };
        let worker = baton_worker::Worker {
            client: self.connection.client()?,
            agent: self.agent.to_string(),
            program,
            places: Places { shared: directory.transpose()?, kept },
            concurrency: self.concurrency,
            lease_seconds: self.lease_seconds,
        };
        tracing::info!(agent = worker.agent, "waiting for work");
        Ok(worker.work(stopping).await?)
    }
}
