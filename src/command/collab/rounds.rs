//! Rounds until approval. The server never starts one by itself, so this client does.

use std::{num::NonZeroU16, process::ExitCode};

use anyhow::{Result, ensure};
use baton_worker::Client;

use super::{once, write};
use crate::{
    api::{
        dispatch::CollaborationDispatchInput,
        standings::{CollaborationStatus as Status, Standing},
    },
    command::{Format, Start, brief::Brief, watch},
    connection::Connection,
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Rounds {
    /// The collaboration's id
    id: String,
    #[command(flatten)]
    instruction: Brief,
    /// Give no instruction: the task goes on, with the review's findings
    #[arg(long, env = "BATON_COLLAB_AGAIN", value_parser = clap::builder::BoolishValueParser::new())]
    again: bool,
    #[command(flatten)]
    start: Start,
    /// Give up after this many rounds
    #[arg(long, env = "BATON_COLLAB_MAX_ROUNDS", default_value = "3", value_name = "N")]
    max_rounds: NonZeroU16,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    connection: Connection,
}

impl Rounds {
    pub(super) async fn run(self) -> Result<ExitCode> {
        let client = self.connection.client()?;
        let instruction =
            if self.again { self.instruction.given()? } else { Some(self.instruction.read()?) };
        let watch = async |part: &str, id: &str| {
            (!self.format.json).then(|| eprintln!("[{part}: {id}]"));
            watch::to_the_end(&client, id, self.format).await.map(drop)
        };
        let last = until_approved(
            &client,
            &self.id,
            instruction,
            self.start.git_ref,
            self.max_rounds,
            watch,
        )
        .await?;
        if self.format.json {
            terminal::print_json(&serde_json::json!({ "collaboration": last }))?;
        } else {
            let summary = last.summary.as_ref().map(|it| format!(": {}", one_line(it)));
            eprintln!("[the collaboration is {:?}{}]", last.status, summary.unwrap_or_default());
        }
        Ok(if last.status == Status::APPROVED { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Answers with how the last round ended. `watch` follows one part of a round to its end.
pub(crate) async fn until_approved(
    client: &Client,
    id: &str,
    instruction: Option<String>,
    git_ref: Option<String>,
    max_rounds: NonZeroU16,
    watch: impl AsyncFn(&str, &str) -> Result<()>,
) -> Result<Standing> {
    let next = |instruction, ref_, expected_revision| CollaborationDispatchInput {
        key: None,
        id: id.to_owned(),
        instruction,
        expected_revision,
        ref_,
    };
    let mut state = round(client, next(instruction, git_ref, None), &watch).await?;
    for _ in 1..max_rounds.get() {
        if state.status != Status::CHANGES_REQUESTED {
            break;
        }
        // The server gives the next round the task and the findings.
        state = round(client, next(None, None, Some(state.revision)), &watch).await?;
    }
    Ok(state)
}

/// Ends at a verdict, or once nothing is left running that could report one.
async fn round(
    client: &Client,
    input: CollaborationDispatchInput,
    watch: impl AsyncFn(&str, &str) -> Result<()>,
) -> Result<Standing> {
    let id = &input.id.clone();
    let round = write::dispatch(client, input).await?;
    let is_current = |state: &Standing| state.round.as_ref().is_some_and(|it| it.id == round.id);
    let followed = async {
        watch(&format!("round {}", round.number), &round.delegation.id).await?;
        verdict(client, id, is_current, &watch).await
    };
    let state = tokio::select! {
        state = followed => state?,
        closed = once(client, id, |state| !is_current(state)) => closed?,
    };
    ensure!(is_current(&state), "round {} was closed by a dispatch or a reset", round.number);
    Ok(state)
}

/// Waits for the review of work that has ended, if one is due.
async fn verdict(
    client: &Client,
    id: &str,
    is_current: impl Fn(&Standing) -> bool,
    watch: impl AsyncFn(&str, &str) -> Result<()>,
) -> Result<Standing> {
    let is_open =
        |it: &Standing| is_current(it) && matches!(it.status, Status::DONE | Status::REVIEWING);
    let state = once(client, id, |_| true).await?;
    match state.round.as_ref().and_then(|round| round.review.as_ref()) {
        Some(review) if is_current(&state) => {
            watch("review", &review.id).await?;
            once(client, id, |_| true).await
        }
        None if is_open(&state) => {
            eprintln!("[waiting for: baton collab report {id} reviewing, and then your verdict]");
            once(client, id, |it| !is_open(it)).await
        }
        _ => Ok(state),
    }
}
