use std::process::ExitCode;

use anyhow::Result;
use baton_domain::NodeId;
use baton_worker::Error;

use super::{attach::Message, delegate, send::Sending};
use crate::api::{
    self,
    create::{DelegationCreateInput, Placement, TargetInput},
    steer,
};

#[derive(clap::Args)]
pub(crate) struct Steer {
    /// The session to steer, or any delegation in it
    id: String,

    #[command(flatten)]
    message: Message,

    #[command(flatten)]
    sending: Sending,
}

impl Steer {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        let client = self.sending.connection.client()?;
        let (key, (brief, attachments)) =
            (self.sending.retry.key.clone(), self.message.upload(&client).await?);
        if let NodeId::Delegation(_) = self.id.parse()? {
            let input = steer::DelegationSteerInput { key, id: self.id, brief, attachments };
            let answer =
                client.send::<api::Steer>(steer::Variables { input }).await?.delegation_steer;
            Error::check(&answer.user_errors)?;
            return self.sending.report(&client, answer.delegation).await;
        }
        let input = DelegationCreateInput {
            key,
            attachments,
            placement: Some(Placement::STEER),
            ..delegate::input(TargetInput::SessionId(self.id), brief)
        };
        self.sending.report(&client, Some(delegate::create(&client, input).await?)).await
    }
}
