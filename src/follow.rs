//! Follows one delegation to its end.

use std::pin::pin;

use anyhow::{Context, Result};
use baton_worker::Client;
use futures_util::TryStreamExt;
use serde::Serialize;

use crate::api::{
    Content, Detail, Event, Events, States, Status,
    events::{self, TurnState},
    recast, states,
};

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Update<'a> {
    Delegation(&'a Detail),
    Event(&'a Event),
}

/// Shows everything that the delegation's turn has written and will write, and answers with its
/// final state. Where the content is withheld, it shows each change of status instead.
pub(crate) async fn follow(
    client: &Client,
    id: &str,
    mut show: impl FnMut(Update<'_>) -> Result<()>,
) -> Result<Detail> {
    let variables = states::Variables { id: id.to_owned() };
    let mut states = pin!(client.subscribe::<States>(variables, |_, _| {}));
    let (mut shown_turn, mut shown_status) = (None, None);
    loop {
        let state = states.try_next().await?.context("the server ended the subscription")?;
        let state: Detail = recast(state.delegation)?;
        let summary = &state.summary;
        // Until its turn has started, the message may yet leave it.
        let log = state.turn.as_ref().zip(summary.session.as_ref());
        let log = log.filter(|_| summary.status != Status::ACCEPTED);
        if let Some((turn, session)) = log.filter(|(turn, _)| shown_turn.as_ref() != Some(&turn.id))
        {
            let after = turn.start_cursor.clone();
            let variables = events::Variables { session_id: session.id.clone(), after };
            follow_turn(client, variables, &turn.id, &mut show).await?;
            shown_turn = Some(turn.id.clone());
        }
        // The turn's own events have already told of the states in between.
        let status = Some((summary.status.clone(), summary.reason.clone()));
        if summary.status.is_ending() || (log.is_none() && status != shown_status) {
            shown_status = status;
            show(Update::Delegation(&state))?;
        }
        if summary.status.is_ending() {
            return Ok(state);
        }
    }
}

async fn follow_turn(
    client: &Client,
    variables: events::Variables,
    turn: &str,
    show: &mut impl FnMut(Update<'_>) -> Result<()>,
) -> Result<()> {
    let mut batches = pin!(client.subscribe::<Events>(variables, |variables, batch| {
        variables.after = Some(batch.session_events.cursor.clone());
    }));
    while let Some(batch) = batches.try_next().await? {
        for event in &batch.session_events.events {
            match &event.content {
                Content::TurnChanged(change) if change.turn.id == turn => {
                    show(Update::Event(event))?;
                    if let TurnState::COMPLETED | TurnState::FAILED | TurnState::ABORTED =
                        change.state
                    {
                        return Ok(());
                    }
                }
                Content::AssistantText(_)
                | Content::Diagnostic(_)
                | Content::Progress(_)
                | Content::ToolCall(_)
                | Content::ToolResult(_)
                | Content::EpochStarted(_)
                | Content::GateVerdict(_)
                | Content::RunError(_)
                | Content::QuestionAsked(_) => show(Update::Event(event))?,
                _ => {}
            }
        }
    }
    anyhow::bail!("the server ended the subscription")
}
