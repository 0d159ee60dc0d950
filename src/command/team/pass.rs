//! Listing and revoking, which are the same for invitations, sign-ins and keys.

use anyhow::{Result, bail};
use baton_domain::PassId;
use baton_worker::{Client, Error};

use crate::{
    api::{
        self,
        passes::{PassKind, PassesPassesNodes as Pass, Variables},
        revoke_pass::{self, PassRevokeInput},
        who_am_i,
    },
    command::Listing,
    connection::Connection,
    pages::{self, ALL, page},
    terminal::{self, one_line},
};

#[derive(clap::Subcommand)]
pub(crate) enum Device {
    /// Print a link that signs you in on one more device
    Add(Connection),
    /// List the devices on which you are signed in
    List(Listing),
    /// Sign one of them out
    Revoke(Revoke),
}

#[derive(clap::Subcommand)]
pub(crate) enum Invitation {
    /// List the links that have not been used
    List(Listing),
    /// Withdraw one
    Revoke(Revoke),
}

#[derive(clap::Args)]
pub(crate) struct Revoke {
    /// Its id, or its name if only one has that
    which: String,

    #[command(flatten)]
    connection: Connection,
}

impl Device {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::Add(connection) => super::invite::add_device(&connection.client()?).await,
            Self::List(listing) => list(listing, PassKind::SIGN_IN).await,
            Self::Revoke(revoke) => {
                revoke.run(PassKind::SIGN_IN).await?;
                eprintln!("[any webhook that it added is now disabled; see `baton webhook list`]");
                Ok(())
            }
        }
    }
}

impl Invitation {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::List(listing) => list(listing, PassKind::INVITATION).await,
            Self::Revoke(revoke) => revoke.run(PassKind::INVITATION).await,
        }
    }
}

pub(super) async fn list(Listing { format, connection }: Listing, kind: PassKind) -> Result<()> {
    let client = connection.client()?;
    let passes = all(&client, kind.clone()).await?;
    if format.json {
        return terminal::print_json(&passes);
    }
    let viewer = client.send::<api::WhoAmI>(who_am_i::Variables).await?.viewer;
    let rows = passes.iter().map(|pass| {
        let roles = terminal::names(&pass.roles).to_lowercase();
        let allows = one_line(format!("{roles} {}", pass.agents.join(",")).trim_end());
        // The use of a chat link is not recorded.
        let unused = if kind == PassKind::CHAT_LINK { "-" } else { "never" };
        let last = pass.expires_at.or(pass.last_used_at).map_or(unused.into(), terminal::time);
        let here = if viewer.pass_id.as_ref() == Some(&pass.id) { " (this one)" } else { "" };
        [
            pass.id.clone(),
            one_line(name(pass)) + here,
            allows,
            terminal::time(pass.created_at),
            last,
        ]
    });
    let last = if matches!(kind, PassKind::INVITATION) { "EXPIRES" } else { "LAST USED" };
    terminal::print(terminal::columns(["ID", "NAME", "ALLOWS", "CREATED", last], rows))
}

impl Revoke {
    pub(super) async fn run(self, kind: PassKind) -> Result<()> {
        let (client, mut id) = (self.connection.client()?, self.which);
        if id.parse::<PassId>().is_err() {
            let mut named = all(&client, kind).await?;
            named.retain(|pass| name(pass) == id);
            id = match &named[..] {
                [only] => only.id.clone(),
                [] => bail!("none is called {id}"),
                several => bail!("{} are called {id}; give the id of one", several.len()),
            };
        }
        let variables = revoke_pass::Variables { input: PassRevokeInput { id } };
        Ok(Error::check(&client.send::<api::RevokePass>(variables).await?.pass_revoke.user_errors)?)
    }
}

fn name(pass: &Pass) -> &str {
    pass.device.as_ref().unwrap_or(&pass.subject)
}

pub(super) async fn all(client: &Client, kind: PassKind) -> Result<Vec<Pass>> {
    let passes = pages::collect(ALL, async |_, after| {
        Ok(page!(client.send::<api::Passes>(Variables { kind: kind.clone(), after }).await?.passes))
    });
    passes.await
}
