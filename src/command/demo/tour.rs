//! The demo's delegations. Each runs a real command, and is shown from a subscription.

use std::{path::Path, process::Stdio};

use anyhow::{Context, Result};
use baton_worker::Client;
use tokio::process::{Child, Command};

use super::AGENT;
use crate::{
    api::{
        Detail,
        create::{DelegationCreateInput, Placement, Summary, TargetInput},
    },
    command::delegate,
    follow::follow,
    terminal::{Shown, print},
};

/// Served only by worker processes that the tour starts and kills.
const MORTAL_AGENT: &str = "demo-mortal";

pub(super) struct Tour<'a> {
    pub(super) client: &'a Client,
    /// Someone else, with every role.
    pub(super) admin: &'a Client,
    pub(super) url: &'a str,
    pub(super) worker_token: &'a str,
    pub(super) data_dir: &'a Path,
    pub(super) is_confined: bool,
    pub(super) has_git: bool,
}

impl Tour<'_> {
    pub(super) async fn run(&self) -> Result<()> {
        let count = "for n in 1 2 3; do echo \"step $n of 3\"; sleep 0.3; done";
        let missing = job(AGENT, "Read a missing file", "echo 'looking for notes'; cat notes.txt");
        for input in [job(AGENT, "Count to three", count), missing] {
            let delegation = self.delegate(input).await?;
            self.watch(&delegation.id, || ()).await?;
        }
        self.fold().await?;
        self.recovery().await?;
        self.private_worker().await?;
        self.review().await?;
        self.batches().await
    }

    /// A plain command cannot be steered, so its steering always folds.
    async fn fold(&self) -> Result<()> {
        let busy =
            self.delegate(job(AGENT, "Keep a turn busy", "sleep 1; echo 'busy turn done'")).await?;
        let session = busy.session.context("the demo cannot read its own session")?.id;
        let steer = DelegationCreateInput {
            target: TargetInput::SessionId(session),
            placement: Some(Placement::STEER),
            ..job(AGENT, "Steer that turn", "echo 'the next turn took the steer'; exit 1")
        };
        let steer = self.delegate(steer).await?;
        print("\nThe busy turn completes without reading the steer:")?;
        self.watch(&busy.id, || ()).await?;
        print("So the steer folds into a new turn, and its status is that turn's:")?;
        self.watch(&steer.id, || ()).await.map(drop)
    }

    async fn recovery(&self) -> Result<()> {
        let script = "echo \"attempt $BATON_ATTEMPT\"; [ $BATON_ATTEMPT -gt 1 ] || sleep 60";
        let delegation =
            self.delegate(job(MORTAL_AGENT, "Outlive a killed worker", script)).await?;
        let (mut first, mut second) = (Some(self.start_worker(&["--lease-seconds", "2"])?), None);
        let replace_worker = || {
            // Dropping it sends SIGKILL.
            if first.take().is_some() {
                let _ = print("  (killing its worker with SIGKILL, and starting another)");
                second = Some(self.start_worker(&[]));
            }
        };
        self.watch(&delegation.id, replace_worker).await?;
        second.transpose().map(drop)
    }

    fn start_worker(&self, flags: &[&str]) -> Result<Child> {
        let mut worker = Command::new(std::env::current_exe()?);
        worker.args(["worker", "--agent", MORTAL_AGENT]).args(flags);
        worker
            .arg("--data-dir")
            .arg(self.data_dir)
            .args((!self.is_confined).then_some("--no-sandbox"));
        worker.args(["--log", "off", "--url", self.url, "--", "sh"]);
        Ok(worker
            .env("BATON_TOKEN", self.worker_token)
            .stdin(Stdio::null())
            .kill_on_drop(true)
            .spawn()?)
    }

    pub(super) async fn delegate(&self, input: DelegationCreateInput) -> Result<Summary> {
        print(format_args!(
            "\n{}\n  $ {}",
            input.title.as_deref().unwrap_or_default(),
            input.brief
        ))?;
        let delegation = delegate::create(self.client, input).await?;
        print(format_args!("  [{:?}] {}", delegation.status, delegation.id))?;
        Ok(delegation)
    }

    pub(super) async fn watch(&self, id: &str, mut on_answer: impl FnMut()) -> Result<Detail> {
        let mut show = |shown: Shown| {
            let (Shown::Answer(text)
            | Shown::Talk(text)
            | Shown::Diagnostic(text)
            | Shown::Remark(text)) = &shown;
            let mut lines = text.lines().filter(|line| *line != "[ACCEPTED]");
            lines.try_for_each(|line| print(format_args!("  {line}")))?;
            matches!(shown, Shown::Answer(_)).then(&mut on_answer);
            Ok(())
        };
        follow(self.client, id, |update| Shown::of(update).map_or(Ok(()), &mut show)).await
    }
}

pub(super) fn job(agent: &str, title: &str, script: &str) -> DelegationCreateInput {
    let input = delegate::input(TargetInput::Agent(agent.to_owned()), script.to_owned());
    DelegationCreateInput { title: Some(title.to_owned()), ..input }
}
