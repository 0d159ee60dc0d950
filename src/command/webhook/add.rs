use anyhow::{Context, Result};
use baton_worker::Error;
use clap::builder::BoolishValueParser;
use serde::Serialize;

use crate::{
    api::{
        self,
        add_webhook::{Variables, WebhookCreateInput},
        list::DelegationStatus,
        recast,
    },
    command::list::status,
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct Add {
    /// A public https address, or one that the server's --webhook-allow names
    #[arg(id = "address", value_name = "URL")]
    url: String,

    /// Only this kind of event; repeat it for more [default: all]
    #[arg(long, env = "BATON_WEBHOOK_EVENT", value_delimiter = ',', ignore_case = true)]
    event: Option<Vec<Event>>,

    /// Of the changes of status, only those to this one, such as failed; repeat it for more
    #[arg(long, env = "BATON_WEBHOOK_STATUS", value_delimiter = ',', value_parser = status)]
    status: Option<Vec<DelegationStatus>>,

    /// Only this agent's work
    #[arg(long, env = "BATON_WEBHOOK_AGENT", value_name = "NAME")]
    agent: Option<String>,

    /// Only work that you requested or own
    #[arg(long, env = "BATON_WEBHOOK_MINE", value_parser = BoolishValueParser::new())]
    mine: bool,

    /// Add titles, results and prompts to the bodies, also those of your private work
    #[arg(long, env = "BATON_WEBHOOK_CONTENT", value_parser = BoolishValueParser::new())]
    content: bool,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Clone, Copy, Serialize, clap::ValueEnum)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Event {
    Status,
    Question,
    TimelineEntry,
    BatchEnded,
    Archive,
    Budget,
}

impl Add {
    pub(super) async fn run(self) -> Result<()> {
        let input = WebhookCreateInput {
            url: self.url,
            events: recast(self.event)?,
            statuses: recast(self.status)?,
            agent: self.agent,
            only_own: self.mine,
            with_content: self.content,
        };
        let client = self.connection.client()?;
        let made = client.send::<api::AddWebhook>(Variables { input }).await?.payload;
        Error::check(&made.user_errors)?;
        let (webhook, secret) =
            made.webhook.zip(made.secret).context("the server made no webhook")?;
        eprintln!("[its id is {}; the secret is not shown again]", webhook.id);
        terminal::print(secret)
    }
}
