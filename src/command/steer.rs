use std::process::ExitCode;

use anyhow::{Context, Result};
use baton_domain::NodeId;

use super::{brief::Brief, delegate, send::Sending, show};
use crate::api::create::{DelegationCreateInput, Placement, TargetInput};

#[derive(clap::Args)]
pub(crate) struct Steer {
    /// The session to steer, or any delegation in it
    id: String,

    #[command(flatten)]
    brief: Brief,

    #[command(flatten)]
    sending: Sending,
}

impl Steer {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        let client = self.sending.connection.client()?;
        let session = match self.id.parse()? {
            NodeId::Delegation(_) => {
                let session = show::fetch(&client, self.id).await?.summary.session;
                session.context("the delegation is private (FORBIDDEN)")?.id
            }
            _ => self.id,
        };
        let input = DelegationCreateInput {
            key: self.sending.key.clone(),
            placement: Some(Placement::STEER),
            ..delegate::input(TargetInput::SessionId(session), self.brief.read()?)
        };
        self.sending.report(&client, Some(delegate::create(&client, input).await?)).await
    }
}
