use anyhow::{Context, Result};
use baton_domain::Role;
use baton_worker::Error;

use super::{
    pass::{self, Revoke},
    token::role_parser,
};
use crate::{
    api::{
        self,
        create_key::{KeyCreateInput, Variables},
        passes::PassKind,
    },
    command::Listing,
    connection::Connection,
    terminal,
};

#[derive(clap::Subcommand)]
pub(crate) enum Key {
    /// Print a new key, once. Run it on the server's own machine
    Create(Create),
    /// List the keys, with their last use
    List(Listing),
    /// Refuse one key, and end its streams and leases
    Revoke(Revoke),
}

#[derive(clap::Args)]
pub(crate) struct Create {
    /// The subject that it speaks as
    name: String,

    /// An agent that it may claim turns for, or * for all; repeat it for more
    #[arg(long, env = "BATON_KEY_AGENT", value_delimiter = ',', value_name = "NAME")]
    #[arg(required_unless_present = "role")]
    agent: Vec<String>,

    /// What it allows, such as channel for a bridge; repeat it for more [default: agent]
    #[arg(long, env = "BATON_KEY_ROLE", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = role_parser())]
    role: Vec<Role>,

    #[command(flatten)]
    connection: Connection,
}

impl Key {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::Create(create) => create.run().await,
            Self::List(listing) => pass::list(listing, PassKind::KEY).await,
            Self::Revoke(revoke) => revoke.run(PassKind::KEY).await,
        }
    }
}

impl Create {
    async fn run(mut self) -> Result<()> {
        self.role.extend(self.agent.first().map(|_| Role::Agent));
        let (roles, agents) = (super::roles(&self.role)?, Some(self.agent));
        let input = KeyCreateInput { subject: self.name, roles, agents };
        let client = self.connection.operator_client()?;
        let made = client.send::<api::CreateKey>(Variables { input }).await?.key_create;
        Error::check(&made.user_errors)?;
        let (pass, token) = made.pass.zip(made.token).context("the server made no key")?;
        eprintln!("[its id is {}; the key itself is not shown again]", pass.id);
        terminal::print(token)
    }
}
