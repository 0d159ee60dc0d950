use std::{
    io::{IsTerminal, stdout},
    pin::pin,
    process::ExitCode,
};

use anyhow::Result;
use baton_domain::BatchId;
use baton_worker::Client;

use super::{ABORTED, Format, batch};
use crate::{
    api::{
        Changes, Content, Event, List, Status, Summary, changes, events::TurnState, list, recast,
    },
    connection::Connection,
    follow::{Update, follow, next},
    terminal::{self, Shown},
};

#[derive(clap::Args)]
pub(crate) struct Watch {
    /// The delegation or batch to follow to its end, exiting as `delegate --wait` does [default:
    /// the status of all, until interrupted]
    id: Option<String>,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Watch {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        let client = self.connection.client()?;
        match &self.id {
            Some(id) if id.parse::<BatchId>().is_ok() => {
                batch::to_the_end(&client, id, self.format).await
            }
            Some(id) => to_the_end(&client, id, self.format).await,
            None => every_change(&client, self.format).await,
        }
    }
}

pub(super) async fn to_the_end(client: &Client, id: &str, format: Format) -> Result<ExitCode> {
    let (mut has_answered, mut is_mid_line) = (false, false);
    let ending = follow(client, id, |update| {
        if format.json {
            return terminal::print_json(&update);
        }
        if let Update::Event(Event { content: Content::TurnChanged(change), .. }) = update {
            has_answered &= change.state != TurnState::RECOVERING;
        }
        let Some(shown) = Shown::of(update) else { return Ok(()) };
        // A person watches an agent talk. A program that reads this gets its result alone.
        let shown = match shown {
            Shown::Talk(text) if stdout().is_terminal() => Shown::Answer(text),
            other => other,
        };
        let (Shown::Answer(text)
        | Shown::Talk(text)
        | Shown::Diagnostic(text)
        | Shown::Remark(text)) = &shown;
        if is_mid_line && matches!(shown, Shown::Remark(_)) {
            eprintln!();
        }
        is_mid_line = !text.ends_with('\n');
        has_answered |= matches!(shown, Shown::Answer(_));
        shown.print()
    });
    let ending = ending.await?;
    // A worker need not stream: it may give its whole answer as the result.
    if let Some(result) =
        ending.report().or(ending.result).filter(|_| !has_answered && !format.json)
    {
        Shown::Answer(terminal::plain(&result)).print()?;
    }
    let last_run = ending.turn.and_then(|turn| turn.runs?.pop());
    if let Some(run) = last_run.filter(|_| ending.case_name.is_some() && !format.json) {
        match (run.archive, run.archival.reason) {
            (Some(archive), _) => eprintln!("[version {}]", terminal::one_line(&archive.label)),
            (None, Some(reason)) => eprintln!("[no version: {reason:?}]"),
            (None, None) => {}
        }
    }
    Ok(match ending.summary.status {
        Status::COMPLETED => ExitCode::SUCCESS,
        Status::ABORTED => ExitCode::from(ABORTED),
        _ => ExitCode::FAILURE,
    })
}

async fn every_change(client: &Client, format: Format) -> Result<ExitCode> {
    // With a cursor from the start, a connection that drops before any change loses nothing.
    let now = client.send::<List>(list::Variables { first: 0, after: None, filter: None }).await?;
    let variables = changes::Variables { after: Some(now.delegations.stream_cursor) };
    let mut changes = pin!(client.subscribe::<Changes>(variables, |variables, changes| {
        variables.after = Some(changes.delegation_changes.cursor.clone());
    }));
    loop {
        let changes = next(&mut changes).await?;
        for delegation in recast::<Vec<Summary>>(changes.delegation_changes.delegations)? {
            if format.json {
                terminal::print_json(&serde_json::json!({ "delegation": delegation }))?;
            } else {
                terminal::print(terminal::row(&delegation).join("  "))?;
            }
        }
    }
}
