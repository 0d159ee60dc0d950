use std::{num::NonZeroU16, time::Duration};

use anyhow::Result;
use baton_domain::{Principal, Role, limits::LEASE_SECONDS};
use baton_worker::{Client, Program, Worker};
use clap::builder::BoolishValueParser;
use tokio_util::sync::CancellationToken;

use super::{delegate, list};
use crate::{
    api::create::{DelegationCreateInput, TargetInput, Visibility},
    connection::{LOCAL_TTL, local_user},
    follow::follow,
    server::Server,
    terminal::{self, Shown, print},
};

/// Its worker is `sh`, so a brief is a script.
const AGENT: &str = "demo-shell";
const TOKEN_TTL: Duration = Duration::from_hours(24);

const JOBS: [(&str, Visibility, &str); 3] = [
    (
        "Count to three",
        Visibility::WORKSPACE,
        "for n in 1 2 3; do echo \"step $n of 3\"; sleep 0.3; done",
    ),
    ("Read a missing file", Visibility::WORKSPACE, "echo 'looking for notes.txt'; cat notes.txt"),
    ("Pick a private number", Visibility::PRIVATE, "echo \"your number is $$\""),
];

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
        print("Starting Postgres, the server and a worker.")?;
        let beside = async |url: &str| {
            let client = Client::new(url, &self.token(&local_user()?, LOCAL_TTL)?)?;
            let worker = shell_worker(client.clone());
            let work = async { Ok(worker.work(closing).await?) };
            let tour =
                async { closing.run_until_cancelled(self.tour(&client, url)).await.transpose() };
            let tour = async {
                tour.await?;
                self.exit.then(|| closing.cancel());
                anyhow::Ok(())
            };
            tokio::try_join!(work, tour).map(drop)
        };
        self.server.run(closing, beside).await
    }

    async fn tour(&self, client: &Client, url: &str) -> Result<()> {
        for (title, visibility, script) in JOBS {
            print(format_args!("\n{title} ({visibility:?})\n  $ {script}"))?;
            let input = DelegationCreateInput {
                key: None,
                target: TargetInput::Agent(AGENT.to_owned()),
                brief: script.to_owned(),
                title: Some(title.to_owned()),
                visibility: Some(visibility),
                max_attempts: None,
            };
            let delegation = delegate::create(client, input).await?;
            print(format_args!("  [{:?}] {}", delegation.status, delegation.id))?;
            follow(client, &delegation.id, |update| match Shown::of(update) {
                Some(Shown::Answer(text) | Shown::Diagnostic(text) | Shown::Remark(text)) => {
                    text.lines().try_for_each(|line| print(format_args!("  {line}")))
                }
                None => Ok(()),
            })
            .await?;
        }

        let admin = Principal { subject: "another-admin".parse()?, ..local_user()? };
        let seen = list::newest(&client.bearing(&self.token(&admin, TOKEN_TTL)?), None, 12).await?;
        print(format_args!("\nWhat anyone else sees, even an admin:\n{}", terminal::table(&seen)))?;

        let member = Principal { roles: vec![Role::Member], agents: Vec::new(), ..local_user()? };
        let token = self.token(&member, TOKEN_TTL)?;
        print(format_args!("\nAddress:  {url}/graphql\nToken:    {token}"))?;
        print(format_args!("GraphiQL: {url}/graphiql#token={token}"))?;
        if !self.exit {
            print(format_args!(
                "\nServing until Ctrl-C. The agent {AGENT} runs each brief with sh, as you. Try:\n  \
                 baton delegate --agent {AGENT} --wait 'uname -a'"
            ))?;
        }
        Ok(())
    }

    fn token(&self, principal: &Principal, ttl: Duration) -> Result<String> {
        Ok(self.server.data_dir.keys()?.sign(principal, ttl))
    }
}

fn shell_worker(client: Client) -> Worker {
    let path = "/bin/sh".into();
    Worker {
        client,
        agent: AGENT.to_owned(),
        program: Program { path, arguments: Vec::new(), directory: None, time_limit: None },
        concurrency: NonZeroU16::MIN.saturating_add(3),
        lease_seconds: LEASE_SECONDS.default,
    }
}
