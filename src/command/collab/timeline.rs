use anyhow::{Context, Result};
use baton_worker::Client;
use clap::builder::BoolishValueParser;

use super::once;
use crate::{
    api::{
        self,
        timeline::{TimelineCollaborationTimelineNodes as Entry, Variables},
    },
    command::Format,
    connection::Connection,
    pages::{self, ALL, page},
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Timeline {
    /// The collaboration's id
    id: String,
    /// Only the round with this number
    #[arg(long, env = "BATON_COLLAB_ROUND", value_name = "N")]
    round: Option<i64>,
    /// Only the current round
    #[arg(long, env = "BATON_COLLAB_CURRENT", conflicts_with = "round")]
    #[arg(value_parser = BoolishValueParser::new())]
    current: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    connection: Connection,
}

impl Timeline {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let mut entries = entries(&client, &self.id, self.current).await?;
        if let Some(number) = self.round {
            entries.retain(|entry| entry.round.number == number);
            anyhow::ensure!(!entries.is_empty(), "the collaboration has no round {number}");
        }
        let now = once(&client, &self.id, |_| true).await?;
        if self.format.json {
            return terminal::print_json(
                &serde_json::json!({ "collaboration": now, "timeline": entries }),
            );
        }
        terminal::print(table(&entries))?;
        let Some(round) = now.round else { return Ok(()) };
        let (number, work) = (round.number, round.delegation);
        terminal::print(format_args!("\nWork of round {number}: {} ({:?})", work.id, work.status))?;
        let Some(review) = round.review else { return Ok(()) };
        terminal::print(format_args!("Its review: {} ({:?})", review.id, review.status))
    }
}

pub(crate) async fn entries(client: &Client, id: &str, current: bool) -> Result<Vec<Entry>> {
    let entries = pages::collect(ALL, async |_, after| {
        let variables = Variables { id: id.to_owned(), current_round: Some(current), after };
        let found = client.send::<api::Timeline>(variables).await?.collaboration;
        Ok(page!(found.context("no such collaboration (NOT_FOUND)")?.timeline))
    });
    entries.await
}

pub(crate) fn table(entries: &[Entry]) -> String {
    let row = |entry: &Entry| {
        [
            entry.round.number.to_string(),
            terminal::time(entry.created_at),
            format!("{:?}", entry.status),
            one_line(entry.source.as_deref().unwrap_or("(private)")),
            one_line(entry.summary.as_deref().unwrap_or_default()),
        ]
    };
    terminal::columns(["ROUND", "TIME", "STATUS", "SOURCE", "SUMMARY"], entries.iter().map(row))
}
