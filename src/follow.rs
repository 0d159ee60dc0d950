//! Follows one delegation to its end.

use std::{mem::take, pin::pin};

use anyhow::{Context, Result};
use baton_worker::Client;
use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::Serialize;

use crate::api::{
    Access, Content, Detail, Event, Events, States, Status, Step, Steps,
    events::{self, TurnState},
    recast, states, steps,
};

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Update<'a> {
    Delegation(&'a Detail),
    Event(&'a Event),
    Step(&'a Step),
}

/// Shows everything that the delegation's turn has written and will write, and answers with its
/// final state. Where the content is withheld, it shows each change of status instead, and the
/// steps of a private worker.
pub(crate) async fn follow(
    client: &Client,
    id: &str,
    mut show: impl FnMut(Update<'_>) -> Result<()>,
) -> Result<Detail> {
    let variables = states::Variables { id: id.to_owned() };
    let states = client.subscribe::<States>(variables, |_, _| {});
    let mut states = pin!(states.map(|state| Ok(recast::<Detail>(state?.delegation)?)));
    let (mut shown_turn, mut shown_status) = (None, None);
    loop {
        let state = next(&mut states).await?;
        if state.summary.access == Access::PROGRESS {
            return follow_worker(client, state, states, show).await;
        }
        let summary = &state.summary;
        // Until its turn has started, the message may yet leave it.
        let log = state.turn.as_ref().zip(summary.session.as_ref());
        let log = log.filter(|_| summary.status != Status::ACCEPTED);
        if let Some((turn, session)) = log.filter(|(turn, _)| shown_turn.as_ref() != Some(&turn.id))
        {
            let after = turn.starts_after.clone();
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

/// The next result of a subscription that only the client should end.
pub(crate) async fn next<T, E>(stream: &mut (impl Stream<Item = Result<T, E>> + Unpin)) -> Result<T>
where
    anyhow::Error: From<E>,
{
    stream.try_next().await?.context("the server ended the subscription")
}

/// Its steps and its states come on two streams. The ending waits for the last step.
async fn follow_worker(
    client: &Client,
    mut state: Detail,
    mut states: impl Stream<Item = Result<Detail>> + Unpin,
    mut show: impl FnMut(Update<'_>) -> Result<()>,
) -> Result<Detail> {
    let variables = steps::Variables { delegation_id: state.summary.id.clone(), after: None };
    let batches = client.subscribe::<Steps>(variables, |variables, batch| {
        variables.after = Some(batch.work_progress.cursor.clone());
    });
    let (mut batches, mut has_all_steps, mut is_new) = (pin!(batches), false, true);
    while !(has_all_steps && state.summary.status.is_ending()) {
        if take(&mut is_new) && !state.summary.status.is_ending() {
            show(Update::Delegation(&state))?;
        }
        tokio::select! {
            newer = next(&mut states) => (state, is_new) = (newer?, true),
            batch = next(&mut batches) => {
                let batch = batch?.work_progress;
                batch.steps.iter().try_for_each(|step| show(Update::Step(step)))?;
                has_all_steps = batch.ending.is_some();
            }
        }
    }
    show(Update::Delegation(&state)).map(|()| state)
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
    loop {
        let batch = next(&mut batches).await?;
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
                | Content::TextAbandoned(_)
                | Content::QuestionWithdrawn(_)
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
}
