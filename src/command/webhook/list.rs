use anyhow::{Context, Result};
use baton_domain::limits::PAGE_ROWS;

use super::One;
use crate::{
    api::{self, deliveries, webhooks},
    command::Format,
    connection::Connection,
    terminal::{self, names, one_line},
};

#[derive(clap::Args)]
pub(crate) struct List {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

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

impl List {
    pub(super) async fn run(self) -> Result<()> {
        let all = self.connection.client()?.send::<api::Webhooks>(webhooks::Variables).await?;
        if self.format.json {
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
}

impl Deliveries {
    pub(super) async fn run(self) -> Result<()> {
        let (client, mut all, mut after) = (self.webhook.connection.client()?, Vec::new(), None);
        loop {
            let first = (self.limit - all.len()).min((*PAGE_ROWS.range.end()).into()) as i64;
            let variables = deliveries::Variables { id: self.webhook.id.clone(), first, after };
            let webhook = client.send::<api::Deliveries>(variables).await?.webhook;
            let page = webhook.context("no such webhook")?.deliveries;
            all.extend(page.nodes);
            if !page.page_info.has_next_page || all.len() >= self.limit {
                break;
            }
            after = page.page_info.end_cursor;
        }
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
