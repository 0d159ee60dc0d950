use anyhow::{Context, Result};

use super::Format;
use crate::{
    api::{self, Detail, show::Variables},
    connection::Connection,
    terminal::{self, guarded, plain},
};

#[derive(clap::Args)]
pub(crate) struct Show {
    /// The delegation's id
    id: String,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Show {
    pub(crate) async fn run(self) -> Result<()> {
        let answer = self.connection.client()?.send::<api::Show>(Variables { id: self.id }).await?;
        let delegation = answer.delegation.context("no such delegation (NOT_FOUND)")?;
        if self.format.json { terminal::print_json(&delegation) } else { describe(&delegation) }
    }
}

fn describe(delegation: &Detail) -> Result<()> {
    let summary = &delegation.summary;
    let session = summary.session.as_ref().map(|it| format!("{} ({:?})", it.id, it.visibility));
    let labels = ["Delegation", "Status", "Agent", "Requester", "Created", "Title"];
    let mut facts: Vec<_> = labels.into_iter().zip(terminal::row(summary)).collect();
    facts.push(("Session", guarded(summary, session.as_deref())));
    for run in delegation.turn.iter().flat_map(|turn| turn.runs.iter().flatten()) {
        facts.push(("Run", format!("{} (attempt {}, {:?})", run.id, run.attempt, run.lifecycle)));
    }
    for (label, value) in facts {
        terminal::print(format_args!("{label:<11} {value}"))?;
    }
    let Detail { brief, result, error, .. } = delegation;
    for (label, text) in [("Brief", brief), ("Result", result), ("Error", error)] {
        if let Some(text) = text.as_deref().filter(|text| !text.is_empty()) {
            let indented = plain(text).trim_end().replace('\n', "\n  ");
            terminal::print(format_args!("\n{label}\n  {indented}"))?;
        }
    }
    Ok(())
}
