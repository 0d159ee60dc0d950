use std::time::Duration;

use anyhow::{Context, Result, ensure};
use baton_domain::{Role, address::is_loopback};
use baton_worker::{Client, Error};
use url::Url;

use super::token::role_parser;
use crate::{
    api::{
        self,
        invite::{InvitationCreateInput, Variables},
        name,
        who_am_i::{self, Action},
    },
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct Invite {
    /// What they are to be called. A name that is in use takes the server's own machine
    name: String,

    /// What they may do: viewer, member or admin [default for a new name: member]
    #[arg(long, env = "BATON_INVITE_ROLE", ignore_case = true)]
    #[arg(value_parser = role_parser(), hide_possible_values = true)]
    role: Option<Role>,

    /// How long the link lasts, such as 2h or 7d [default: 3d]
    #[arg(long, env = "BATON_INVITE_TTL", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    ttl: Option<Duration>,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
pub(crate) struct Console {
    #[command(flatten)]
    connection: Connection,
}

const OWN_DEVICE: InvitationCreateInput =
    InvitationCreateInput { subject: None, roles: None, valid_seconds: None };

impl Invite {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.operator_client()?;
        let known = client.send::<api::Name>(name::Variables { subject: self.name.clone() }).await;
        let roles = known.ok().and_then(|it| it.person).map(|it| terminal::names(it.roles));
        let roles = roles.as_deref().map(str::to_lowercase);
        ensure!(
            self.role.is_some() || roles.as_ref().is_none_or(|it| it == "member"),
            "that name is in use, as {}; say with --role what it is to be now",
            roles.unwrap_or_default()
        );
        let input = InvitationCreateInput {
            subject: Some(self.name),
            roles: Some(super::roles(&[self.role.unwrap_or(Role::Member)])?),
            valid_seconds: self.ttl.map(|ttl| ttl.as_secs().min(i32::MAX as u64) as i64),
        };
        hand_out(&client, input).await?;
        if roles.is_some() {
            eprintln!("[the name is in use; the link ends its sign-ins, webhooks and chat links]");
        }
        Ok(())
    }
}

impl Console {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let viewer = client.send::<api::WhoAmI>(who_am_i::Variables).await?.viewer;
        let link = match viewer.actions.contains(&Action::ADD_DEVICE) {
            true => create(&client, OWN_DEVICE).await?,
            false => format!("{}/", client.address()),
        };
        terminal::open_in_browser(&link);
        terminal::print(terminal::one_line(&link))
    }
}

pub(super) async fn add_device(client: &Client) -> Result<()> {
    hand_out(client, OWN_DEVICE).await
}

/// Prints a link that is meant for another machine.
async fn hand_out(client: &Client, input: InvitationCreateInput) -> Result<()> {
    let link = create(client, input).await?;
    if Url::parse(&link)?.host_str().is_some_and(is_loopback) {
        eprintln!("[it works only on this machine; for others, give `baton serve` a --public-url]");
    }
    terminal::print(terminal::one_line(&link))
}

async fn create(client: &Client, input: InvitationCreateInput) -> Result<String> {
    let made = client.send::<api::Invite>(Variables { input }).await?.invitation_create;
    Error::check(&made.user_errors)?;
    if let Some(expiry) = made.pass.and_then(|pass| pass.expires_at) {
        eprintln!("[the link works once, until {}]", terminal::time(expiry));
    }
    made.link.context("the server made no link")
}
