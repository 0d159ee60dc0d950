use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::{HeartbeatRequest, Refusal, Timestamp};

use super::{
    credential,
    message::Message,
    question::Question,
    run::Run,
    store,
    user_error::{UserError, payload, split_refusal},
};
use crate::failure::Result;

/// Renews the lease, and gives the signals after the cursor (all without one). May wait for a new
/// one.
#[derive(InputObject)]
struct RunHeartbeatInput {
    /// The secret from the claim.
    lease: String,
    /// The cursor of the last reply that the worker has acted on.
    after: Option<String>,
    /// How long to wait for a signal: 0 to 300, and 0 unless given. A wait ends after a third of
    /// the lease at most, so heartbeats can follow each other without a pause.
    wait_seconds: Option<i32>,
}

/// The answer to `runHeartbeat`.
#[derive(Default, SimpleObject)]
struct RunHeartbeatPayload {
    /// Pass it as `after` to get only newer signals; null if it was refused.
    cursor: Option<String>,
    /// When the lease lapses unless it is renewed again; null if it was refused.
    lease_expires_at: Option<Timestamp>,
    /// Messages for the agent, oldest first. Selecting this field is what offers them, so leave it
    /// out if the agent cannot be steered. None are offered once a stop is requested.
    steering: Vec<Message>,
    /// The turn's questions that have been answered, oldest first.
    answered: Vec<Question>,
    /// Whether to stop the agent and finish as STOPPED. Once true, it stays true.
    stop_requested: bool,
    /// Whether the run may still read `workProgress`, given audience proof. Once false, it stays false.
    may_read_progress: bool,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

/// A worker's word that its agent took some steering.
#[derive(InputObject)]
struct RunMessagesConsumeInput {
    /// The secret from the claim.
    lease: String,
    /// Messages that a heartbeat offered.
    message_ids: Vec<ID>,
}

payload! {
    RunMessagesConsumePayload { run: Run, "The run; null if it was refused." }
}

#[derive(Default)]
pub(super) struct HeartbeatMutation;

#[Object]
impl HeartbeatMutation {
    /// Renews a lease, which nothing else does, and hears of steering, answers and stops.
    async fn run_heartbeat(
        &self,
        ctx: &Context<'_>,
        input: RunHeartbeatInput,
    ) -> Result<RunHeartbeatPayload> {
        let RunHeartbeatInput { lease, after, wait_seconds } = input;
        let hears_steering = ctx.look_ahead().field("steering").exists();
        let request = HeartbeatRequest { after, wait_seconds, hears_steering };
        let renew = async {
            let heard = store(ctx).heartbeat(credential(ctx), &lease, request).await?;
            Ok(RunHeartbeatPayload {
                cursor: Some(heard.cursor),
                lease_expires_at: Some(heard.lease_expires_at),
                steering: heard.steering.into_iter().map(Message).collect(),
                answered: heard.answered.into_iter().map(Question).collect(),
                stop_requested: heard.stop_requested,
                may_read_progress: heard.may_read_progress,
                user_errors: Vec::new(),
            })
        };
        let (payload, user_errors) = split_refusal(renew).await?;
        Ok(RunHeartbeatPayload { user_errors, ..payload })
    }

    /// Makes the run's turn the owner of some steering, all or none. Repeating it succeeds.
    async fn run_messages_consume(
        &self,
        ctx: &Context<'_>,
        input: RunMessagesConsumeInput,
    ) -> Result<RunMessagesConsumePayload> {
        let consume = async {
            let ids: Result<Vec<_>, Refusal> =
                input.message_ids.iter().map(|id| id.parse()).collect();
            let ids = ids.map_err(|refusal| refusal.at("messageIds"))?;
            Ok(store(ctx).consume(credential(ctx), &input.lease, &ids).await?)
        };
        RunMessagesConsumePayload::of(consume).await
    }
}
