use anyhow::Result;
use baton_worker::Error;

use crate::{
    api::{
        self, name,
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
        let (client, subject) = (self.connection.client()?, self.subject);
        let known = client.send::<api::Name>(name::Variables { subject: subject.clone() }).await;
        let variables = Variables { input: TokensRevokeInput { key: None, subject } };
        Error::check(&client.send::<api::Revoke>(variables).await?.tokens_revoke.user_errors)?;
        if known.is_ok_and(|it| it.person.is_none()) {
            eprintln!("warning: `baton people` lists nobody of that name; check its spelling");
        }
        Ok(())
    }
}
