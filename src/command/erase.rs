use anyhow::Result;
use baton_worker::Error;

use crate::{
    api::{
        self,
        erase::{SessionEraseInput, Variables},
    },
    connection::Connection,
};

#[derive(clap::Args)]
pub(crate) struct Erase {
    /// The session, or any delegation in it. This cannot be undone
    id: String,

    #[command(flatten)]
    connection: Connection,
}

impl Erase {
    pub(crate) async fn run(self) -> Result<()> {
        let variables = Variables { input: SessionEraseInput { key: None, id: self.id } };
        let answer = self.connection.client()?.send::<api::Erase>(variables).await?;
        Ok(Error::check(&answer.session_erase.user_errors)?)
    }
}
