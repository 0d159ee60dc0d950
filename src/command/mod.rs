mod agents;
mod answer;
mod attach;
mod backup;
mod batch;
mod brief;
mod budget;
mod case;
mod changes;
mod collab;
mod correct;
mod delegate;
mod demo;
mod erase;
mod export;
mod list;
mod mcp;
mod migrate;
mod resume;
mod search;
mod send;
mod show;
mod slack;
mod steer;
mod stop;
mod team;
mod terms;
mod usage;
mod verdict;
mod watch;
mod webhook;
mod worker;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::{Cli, connection::Connection, server::Server, terminal};

/// The exit code for work that was aborted.
const ABORTED: u8 = 3;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Start a server and a worker, and watch some delegations run
    Demo(demo::Demo),
    /// Serve the API
    Serve(Server),
    /// Bring the database up to date, and exit
    Migrate(migrate::Migrate),
    /// Copy the private database, its artifacts and the signing secret to a new folder
    Backup(backup::Backup),
    /// Restore a backup into a data directory that has no database
    Restore(backup::Backup),
    /// Move the private database to the newest Postgres that is installed
    UpgradeDatabase(backup::UpgradeDatabase),
    /// Print a link that signs a colleague in
    Invite(team::invite::Invite),
    /// Sign in to a server, by a link or through its identity provider
    Login(team::login::Login),
    /// End this machine's sign-in
    Logout(team::login::Logout),
    /// Show whom commands speak as, and to which server
    Whoami(team::login::WhoAmI),
    /// Open the console in a browser, signed in
    Console(team::invite::Console),
    /// Add, list and sign out your own devices
    #[command(subcommand)]
    Device(team::pass::Device),
    /// Confirm, list and remove the links between you and your users in Slack or other chats
    #[command(subcommand)]
    Link(team::link::Link),
    /// List and withdraw invitations
    #[command(subcommand)]
    Invitation(team::pass::Invitation),
    /// Make, list and revoke the keys of workers and bridges
    #[command(subcommand)]
    Key(team::key::Key),
    /// List everyone who has used the workspace
    People(Listing),
    /// Print a token that expires. Run it on the server's own machine
    Token(team::token::Token),
    /// End all of a subject's sign-ins, keys and tokens, with their streams and leases
    Revoke(team::revoke::Revoke),
    /// List who stopped or erased what, and who was let in or put out
    Audit(team::audit::Audit),
    /// Print the GraphQL schema
    Schema,
    /// Print a script that completes these commands in a shell
    Completions { shell: Shell },
    /// Execute an agent's work with a coding agent or a plain command
    Worker(worker::Worker),
    /// Show which agents have a live worker, and how much work each has
    Agents(agents::Agents),
    /// Serve Baton's MCP tools on standard input and output
    Mcp(mcp::Mcp),
    /// Let people talk to an agent in Slack's direct messages
    Slack(slack::Slack),
    /// Have an address told when work ends or waits
    #[command(subcommand)]
    Webhook(webhook::Webhook),
    /// Hand work to an agent
    Delegate(delegate::Delegate),
    /// Send a message to the turn that is running, or else ahead of the queue
    Steer(steer::Steer),
    /// Change the priority of work that waits
    Prioritize(terms::Prioritize),
    /// Set and list what may be spent in a month
    #[command(subcommand)]
    Budget(budget::Budget),
    /// Answer an agent's question
    Answer(answer::Answer),
    /// Withdraw what was allowed for a conversation
    Disallow(answer::Disallow),
    /// Stop a delegation, a whole turn or a batch
    Stop(stop::Stop),
    /// Replace a delegation that has the wrong agent or the wrong brief
    Correct(correct::Correct),
    /// Take up an aborted or failed delegation again
    Resume(resume::Resume),
    /// Print what an agent changed in its checkout
    Diff(changes::Diff),
    /// Make a branch with those changes in the current repository
    Fetch(changes::Fetch),
    /// Take work through rounds of implementation and review
    #[command(subcommand)]
    Collab(collab::Collab),
    /// Run many cases, and exit 0 if all complete, 1 if any fails and 3 if any is aborted
    Batch(batch::Batch),
    /// List, rerun and delete the archived versions of cases
    #[command(subcommand)]
    Case(case::Case),
    /// Write a run's facts, events and files to a folder
    Export(export::Export),
    /// Erase a session's content for good, and keep its facts
    Erase(erase::Erase),
    /// Follow a delegation's output, a batch, or every change of status
    Watch(watch::Watch),
    /// List delegations, newest first
    List(list::List),
    /// Show one delegation
    Show(show::Show),
    /// Find work by the words in its brief, output, tool calls or changed paths
    Search(search::Search),
    /// Report runs, outcomes, tokens, cost and time
    Usage(usage::Usage),
    /// Say whether a run passes, apart from its own gate
    Verdict(verdict::Verdict),
}

impl Command {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        match self {
            Self::Delegate(delegate) => return delegate.run().await,
            Self::Steer(steer) => return steer.run().await,
            Self::Correct(correct) => return correct.run().await,
            Self::Resume(resume) => return resume.run().await,
            Self::Collab(collab) => return collab.run().await,
            Self::Batch(batch) => return batch.run().await,
            Self::Case(case) => return case.run().await,
            Self::Export(export) => export.run().await?,
            Self::Diff(diff) => diff.run().await?,
            Self::Fetch(fetch) => fetch.run().await?,
            Self::Erase(erase) => erase.run().await?,
            Self::Stop(stop) => return stop.run().await,
            Self::Prioritize(prioritize) => prioritize.run().await?,
            Self::Budget(budget) => budget.run().await?,
            Self::Answer(answer) => answer.run().await?,
            Self::Disallow(disallow) => disallow.run().await?,
            Self::Watch(watch) => return watch.run().await,
            Self::Demo(demo) => demo.run(&interruption()?).await?,
            Self::Serve(server) => {
                let announce =
                    async |url: &str| terminal::print(format_args!("listening on {url}"));
                server.run(&interruption()?, announce).await?;
            }
            Self::Migrate(migrate) => migrate.run().await?,
            Self::Backup(backup) => backup.write().await?,
            Self::Restore(backup) => backup.restore().await?,
            Self::UpgradeDatabase(upgrade) => upgrade.run().await?,
            Self::Invite(invite) => invite.run().await?,
            Self::Login(login) => login.run().await?,
            Self::Logout(logout) => logout.run().await?,
            Self::Whoami(whoami) => whoami.run().await?,
            Self::Console(console) => console.run().await?,
            Self::Device(device) => device.run().await?,
            Self::Link(link) => link.run().await?,
            Self::Invitation(invitation) => invitation.run().await?,
            Self::Key(key) => key.run().await?,
            Self::People(listing) => team::people::list(listing).await?,
            Self::Token(token) => token.run()?,
            Self::Revoke(revoke) => revoke.run().await?,
            Self::Audit(audit) => audit.run().await?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "baton", &mut script);
                terminal::print(String::from_utf8(script)?.trim_end())?;
            }
            Self::Schema => terminal::print(baton_api::sdl().trim_end())?,
            Self::Worker(worker) => worker.run(&interruption()?).await?,
            Self::Agents(agents) => agents.run().await?,
            Self::Mcp(mcp) => mcp.run().await?,
            Self::Slack(slack) => slack.run(&interruption()?).await?,
            Self::Webhook(webhook) => webhook.run().await?,
            Self::List(list) => list.run().await?,
            Self::Show(show) => show.run().await?,
            Self::Search(search) => search.run().await?,
            Self::Usage(usage) => usage.run().await?,
            Self::Verdict(verdict) => verdict.run().await?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The `--json` flag.
#[derive(Clone, Copy, clap::Args)]
struct Format {
    /// Print JSON, with every text exactly as it is stored
    #[arg(long, env = "BATON_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    json: bool,
}

/// The flags of a command that lists, and has no others.
#[derive(clap::Args)]
pub(crate) struct Listing {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

/// The `--key` flag.
#[derive(clap::Args)]
struct Retry {
    /// Repeating the command with the same key gives the first result
    #[arg(long, env = "BATON_KEY")]
    key: Option<String>,
}

/// The `--ref` flag.
#[derive(clap::Args)]
struct Start {
    /// The branch, tag or commit that a new checkout starts from [default: the repository's HEAD]
    #[arg(long = "ref", env = "BATON_REF", value_name = "REF")]
    git_ref: Option<String>,
}

/// Cancelled by Ctrl-C or SIGTERM.
fn interruption() -> Result<CancellationToken> {
    let token = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, token) = (signal(kind)?, token.clone());
        tokio::spawn(async move {
            signals.recv().await;
            token.cancel();
        });
    }
    Ok(token)
}
