mod batch;
mod private;
mod review;
mod tour;

use std::{num::NonZeroU16, time::Duration};

use anyhow::Result;
use baton_domain::{Principal, Role, limits::LEASE_SECONDS};
use baton_worker::{Client, Driver, Program, Sandbox, WorkDir, Worker};
use clap::builder::BoolishValueParser;
use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;

use self::tour::Tour;
use super::{
    list,
    worker::{
        create_work_dir, default_name,
        sandbox::{REMEDY, SandboxFlags},
    },
};
use crate::{
    connection::{local_client, local_user},
    server::Server,
    terminal::print,
};

/// Its worker is `sh`, so a brief is a script.
const AGENT: &str = "demo-shell";
const TOKEN_TTL: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
pub(crate) struct Demo {
    /// Leave when the delegations have ended, instead of serving on
    #[arg(long, env = "BATON_DEMO_EXIT", value_parser = BoolishValueParser::new())]
    exit: bool,

    #[command(flatten)]
    server: Server,
}

impl Demo {
    pub(crate) async fn run(self, closing: &CancellationToken) -> Result<()> {
        print("Starting Postgres, the server and some workers.")?;
        let beside = async |url: &str| {
            let client = local_client(url, self.server.data_dir.keys()?)?;
            let path = create_work_dir(&self.server.data_dir.work()?)?;
            let work_dir = WorkDir { path, shared: None, keep: None };
            let sandbox = self.sandbox(&client, &work_dir).await?;
            let worker = |script| shell_worker(&client, &work_dir, sandbox.clone(), script);
            let scripts = [(AGENT, "exec sh"), batch::PAINTER, private::ASSISTANT];
            let mut workers = scripts.into_iter().map(worker).collect::<Result<Vec<_>>>()?;
            let has_git = which::which("git").is_ok();
            if has_git {
                let repository = Some(review::repository(&work_dir).await?);
                for script in [review::IMPLEMENTER, review::REVIEWER] {
                    workers.push(Worker { repository: repository.clone(), ..worker(script)? });
                }
            }
            let work = async { Ok(try_join_all(workers.iter().map(|it| it.work(closing))).await?) };
            let show = async {
                closing
                    .run_until_cancelled(self.show(&client, url, sandbox.is_some(), has_git))
                    .await
                    .transpose()?;
                self.exit.then(|| closing.cancel());
                anyhow::Ok(())
            };
            tokio::try_join!(work, show).map(drop)
        };
        self.server.run(closing, beside).await
    }

    /// On a machine that cannot confine runs, the demo goes on without, and says so.
    async fn sandbox(&self, client: &Client, work_dir: &WorkDir) -> Result<Option<Sandbox>> {
        let sandbox = SandboxFlags::default().sandbox(&self.server.data_dir, work_dir)?;
        match shell_worker(client, work_dir, sandbox.clone(), (AGENT, ":"))?.check_sandbox().await {
            Ok(()) => Ok(sandbox),
            Err(cause) => {
                print(format_args!("The demo's runs are not confined, because {cause}\n{REMEDY}"))?;
                Ok(None)
            }
        }
    }

    async fn show(
        &self,
        client: &Client,
        url: &str,
        is_confined: bool,
        has_git: bool,
    ) -> Result<()> {
        let keys = self.server.data_dir.keys()?;
        let admin = Principal { subject: "another-admin".parse()?, ..local_user()? };
        let admin = &client.bearing(&keys.sign(&admin, TOKEN_TTL));
        let (worker_token, data_dir) =
            (&keys.sign(&local_user()?, TOKEN_TTL), &self.server.data_dir.path()?);
        Tour { client, admin, url, worker_token, data_dir, is_confined, has_git }.run().await?;

        let seen = list::newest(admin, None, 38).await?;
        print(format_args!("\nWhat anyone else sees, even an admin:\n{}", list::table(&seen)?))?;

        let member = Principal { roles: vec![Role::Member], agents: Vec::new(), ..local_user()? };
        let token = keys.sign(&member, TOKEN_TTL);
        print(format_args!("\nAddress:  {url}/graphql\nToken:    {token}"))?;
        print(format_args!("GraphiQL: {url}/graphiql#token={token}"))?;
        print(format_args!("Console:  {url}/#token={token}"))?;
        if !self.exit {
            let how = if is_confined { "confined" } else { "as you, and not confined" };
            print(format_args!(
                "\nServing until Ctrl-C. The agent {AGENT} runs each brief with sh, {how}. Try:\n  \
                 baton delegate --agent {AGENT} --wait 'uname -a'"
            ))?;
        }
        Ok(())
    }
}

fn shell_worker(
    client: &Client,
    work_dir: &WorkDir,
    sandbox: Option<Sandbox>,
    (agent, script): (&str, &str),
) -> Result<Worker> {
    let program = Program {
        path: "/bin/sh".into(),
        arguments: vec!["-c".into(), script.into()],
        files: Vec::new(),
        baton: std::env::current_exe()?,
        defaults: &[],
        sandbox,
        time_limit: None,
        reports_cost: false,
        grace: Duration::from_secs(2),
    };
    Ok(Worker {
        max_waiting: 0,
        client: client.clone(),
        agent: agent.to_owned(),
        program,
        driver: Driver::Command,
        name: default_name(),
        work_dir: work_dir.clone(),
        repository: None,
        concurrency: NonZeroU16::MIN.saturating_add(3),
        lease_seconds: LEASE_SECONDS.default,
    })
}
