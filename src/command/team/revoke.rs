use anyhow::Result;
use baton_worker::Error;

use crate::{
    api::{
        self,
        revoke::{TokensRevokeInput, Variables},
    },
    connection::Connection,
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
        let variables = Variables { input: TokensRevokeInput { key: None, subject: self.subject } };
        let answer = self.connection.client()?.send::<api::Revoke>(variables).await?;
        Ok(Error::check(&answer.tokens_revoke.user_errors)?)
    }
}
