mod add;
mod list;

use anyhow::{Context, Result};
use baton_worker::Error;

use crate::{
    api::{self, delete_webhook, enable_webhook, redeliver, rotate_secret},
    connection::Connection,
    terminal,
};

#[derive(clap::Subcommand)]
pub(crate) enum Webhook {
    /// Add a webhook, and print its secret, once
    Add(add::Add),
    /// List your webhooks
    List(super::Listing),
    /// List a webhook's deliveries, newest first
    Deliveries(list::Deliveries),
    /// Send one delivery again now, or all whose last attempt failed
    Redeliver(Redeliver),
    /// Print a new secret. The old one signs too for 24 hours
    Rotate(One),
    /// Have a disabled webhook take events again
    Enable(One),
    /// Delete a webhook
    Delete(One),
}

#[derive(clap::Args)]
pub(crate) struct One {
    /// The webhook's id
    id: String,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
pub(crate) struct Redeliver {
    #[command(flatten)]
    webhook: One,

    /// The delivery's id [default: all whose last attempt failed]
    delivery: Option<String>,
}

impl Webhook {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::Add(add) => add.run().await,
            Self::List(listing) => list::list(listing).await,
            Self::Deliveries(deliveries) => deliveries.run().await,
            Self::Redeliver(Redeliver { webhook: One { id, connection }, delivery }) => {
                let input = redeliver::WebhookRedeliverInput { id, delivery_id: delivery };
                let variables = redeliver::Variables { input };
                let done = connection.client()?.send::<api::Redeliver>(variables).await?.payload;
                Error::check(&done.user_errors)?;
                terminal::print(format_args!("{} to be sent again", done.count))
            }
            Self::Rotate(One { id, connection }) => {
                let variables =
                    rotate_secret::Variables { input: rotate_secret::WebhookInput { id } };
                let done = connection.client()?.send::<api::RotateSecret>(variables).await?.payload;
                Error::check(&done.user_errors)?;
                terminal::print(done.secret.context("the server made no secret")?)
            }
            Self::Enable(One { id, connection }) => {
                let variables =
                    enable_webhook::Variables { input: enable_webhook::WebhookInput { id } };
                let done =
                    connection.client()?.send::<api::EnableWebhook>(variables).await?.payload;
                Ok(Error::check(&done.user_errors)?)
            }
            Self::Delete(One { id, connection }) => {
                let variables =
                    delete_webhook::Variables { input: delete_webhook::WebhookInput { id } };
                let done =
                    connection.client()?.send::<api::DeleteWebhook>(variables).await?.payload;
                Ok(Error::check(&done.user_errors)?)
            }
        }
    }
}
