//! The flags for work on code.

use std::time::Duration;

use anyhow::{Context, Result};
use baton_worker::{Mirror, Repository, WorkDir};

#[derive(clap::Args)]
#[command(next_help_heading = "Work on code")]
pub(super) struct RepositoryFlags {
    /// Give each conversation its own checkout of this git repository, and record its changes
    #[arg(
        long,
        env = "BATON_WORKER_REPO",
        hide_env_values = true,
        value_name = "PATH_OR_URL",
        conflicts_with = "cwd"
    )]
    repo: Option<String>,

    /// Run this shell command in each new checkout, before the agent
    #[arg(long, env = "BATON_WORKER_SETUP", value_name = "COMMAND", requires = "repo")]
    setup: Option<String>,

    /// Run this shell command after an agent completes, and record it as the run's gate
    #[arg(long, env = "BATON_WORKER_CHECK", value_name = "COMMAND", requires = "repo")]
    check: Option<String>,

    /// Push the branches of WORKSPACE work to this remote of the repository, or to this URL
    #[arg(
        long,
        env = "BATON_WORKER_PUSH",
        hide_env_values = true,
        value_name = "REMOTE",
        requires = "repo"
    )]
    push: Option<String>,

    /// How often to save a run's changes while it works
    #[arg(long, env = "BATON_WORKER_SAVE_EVERY", default_value = "1min", value_name = "TIME")]
    #[arg(value_parser = crate::server::positive_period)]
    save_every: Duration,

    /// Larger changes are reported, and stay on this worker
    #[arg(long, env = "BATON_WORKER_MAX_CHANGES_BYTES", value_name = "N")]
    #[arg(default_value_t = Repository::MAX_CHANGES_BYTES, value_parser = clap::value_parser!(u64).range(1..=baton_domain::limits::ARTIFACT_BYTES))]
    max_changes_bytes: u64,
}

impl RepositoryFlags {
    pub(super) async fn open(&self, work_dir: &WorkDir) -> Result<Option<Repository>> {
        let Some(source) = &self.repo else { return Ok(None) };
        let mirror = Mirror::open(source, work_dir).await.context("--repo")?;
        let push = match &self.push {
            Some(remote) => Some(mirror.destination(remote).await.context("--push")?),
            None => None,
        };
        let Self { setup, check, save_every, max_changes_bytes, .. } = self;
        Ok(Some(Repository {
            mirror,
            setup: setup.clone(),
            check: check.clone(),
            push,
            save_every: *save_every,
            max_changes_bytes: *max_changes_bytes,
        }))
    }
}
