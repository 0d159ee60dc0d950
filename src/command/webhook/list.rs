use anyhow::{Context, Result};

use super::One;
use crate::{
    api::{self, deliveries, webhooks},
    command::{Format, Listing},
    pages::{self, page},
    terminal::{self, names, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Deliveries {
    /// The most rows to print
    #[arg(long, env = "BATON_LIST_LIMIT", default_value_t = 50, value_name = "N")]
    limit: usize,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    webhook: One,
}

pub(super) async fn list(Listing { format, connection }: Listing) -> Result<()> {
    let all = connection.client()?.send::<api::Webhooks>(webhooks::Variables).await?;
    if format.json {
        return terminal::print_json(&all.webhooks);
    }
    let rows = all.webhooks.iter().map(|it| {
        let state =
            it.disabled.as_ref().map_or("active".into(), |why| format!("disabled ({why:?})"));
        let terms = [
            Some(names(&it.events)),
            it.statuses.as_ref().map(names),
            it.agent.as_ref().map(|agent| format!("agent {}", one_line(agent))),
            it.only_own.then(|| "mine".into()),
            it.with_content.then(|| "with content".into()),
        ];
        let terms = Vec::from_iter(terms.into_iter().flatten()).join("; ");
        [it.id.clone(), state, it.backlog.to_string(), one_line(&it.url), terms]
    });
    terminal::print(terminal::columns(["ID", "STATE", "PENDING", "URL", "EVENTS"], rows))
}

impl Deliveries {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.webhook.connection.client()?;
        let all = pages::collect(self.limit, async |first, after| {
            let variables = deliveries::Variables { id: self.webhook.id.clone(), first, after };
            let webhook = client.send::<api::Deliveries>(variables).await?.webhook;
            Ok(page!(webhook.context("no such webhook")?.deliveries))
        });
        let all = all.await?;
        if self.format.json {
            return terminal::print_json(&all);
        }
        let rows = all.iter().map(|it| {
            [
                it.id.clone(),
                terminal::time(it.created_at),
                format!("{:?} {}", it.event, it.object_id),
                format!("{:?}", it.state),
                it.attempts.to_string(),
                it.next_attempt_at.map_or("-".into(), terminal::time),
                one_line(it.error.as_deref().unwrap_or("-")),
            ]
        });
        let header = ["ID", "TIME", "EVENT", "STATE", "ATTEMPTS", "NEXT", "ERROR"];
        terminal::print(terminal::columns(header, rows))
    }
}
