use anyhow::Result;
use baton_worker::Error;

use crate::{
    api::{
        self,
        revoke::{TokensRevokeInput, Variables},
    },
    connection::Connection,
    names,
};

#[derive(clap::Args)]
pub(crate) struct Revoke {
    /// Whose tokens, in your own workspace. Those issued later work
    subject: String,

    #[command(flatten)]
    connection: Connection,
}

impl Revoke {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        names::warn_if_unknown(&client, &self.subject).await;
        let variables = Variables { input: TokensRevokeInput { key: None, subject: self.subject } };
        Ok(Error::check(&client.send::<api::Revoke>(variables).await?.tokens_revoke.user_errors)?)
    }
}
