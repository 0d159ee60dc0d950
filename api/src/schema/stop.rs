use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::ActionRequest;

use super::{
    caller,
    delegation::Delegation,
    node::input_id,
    store,
    turn::Turn,
    user_error::{UserError, split_refusal},
};
use crate::failure::Result;

/// What a stop did.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "baton_domain::StopOutcome")]
enum StopOutcome {
    /// No worker had started on it, and it is ABORTED now.
    CancelledPending,
    /// It is steering that was offered. Unless the agent takes it, it is cancelled, not folded.
    WithdrawalRequested,
    /// Its worker was told. It stays live, with the reason STOP_REQUESTED, until the worker ends
    /// it or the lease lapses.
    StopDelivered,
    /// Its turn had started but has no worker, and is ABORTED now.
    Stopped,
    /// It had already ended. Nothing changed.
    AlreadyTerminal,
    /// Its turn was started for another message, or holds another requester's. The work goes on.
    NotOwned,
}

/// The delegation to stop.
#[derive(InputObject)]
struct DelegationStopInput {
    /// Idempotency key, scoped to the caller. A retry gets the first outcome.
    key: Option<String>,
    /// The delegation.
    id: ID,
}

/// The answer to `delegationStop`.
#[derive(SimpleObject)]
struct DelegationStopPayload {
    /// What it did; null if it was refused.
    outcome: Option<StopOutcome>,
    /// The delegation afterwards; null if it was refused.
    delegation: Option<Delegation>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

/// The turn to stop.
#[derive(InputObject)]
struct TurnStopInput {
    /// Idempotency key, scoped to the caller. A retry gets the first outcome.
    key: Option<String>,
    /// The turn.
    id: ID,
}

/// The answer to `turnStop`.
#[derive(SimpleObject)]
struct TurnStopPayload {
    /// What it did; null if it was refused.
    outcome: Option<StopOutcome>,
    /// The turn afterwards; null if it was refused.
    turn: Option<Turn>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct StopMutation;

#[Object]
impl StopMutation {
    /// Stops a delegation, and then its descendants unless they are detached. For its requester,
    /// an admin, or a run for that requester in the session that delegated it.
    async fn delegation_stop(
        &self,
        ctx: &Context<'_>,
        input: DelegationStopInput,
    ) -> Result<DelegationStopPayload> {
        let stop = async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            let (outcome, delegation) = store(ctx).stop(&caller(ctx).await?, request).await?;
            Ok((Some(outcome.into()), delegation.map(Delegation)))
        };
        let ((outcome, delegation), user_errors) = split_refusal(stop).await?;
        Ok(DelegationStopPayload { outcome, delegation, user_errors })
    }

    /// Stops a turn with all the work that it owns, whoever asked for that. Queued messages go on.
    /// For the session's owner or an admin.
    async fn turn_stop(&self, ctx: &Context<'_>, input: TurnStopInput) -> Result<TurnStopPayload> {
        let stop = async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            let (outcome, turn) = store(ctx).stop_turn(&caller(ctx).await?, request).await?;
            Ok((Some(outcome.into()), turn.map(Turn)))
        };
        let ((outcome, turn), user_errors) = split_refusal(stop).await?;
        Ok(TurnStopPayload { outcome, turn, user_errors })
    }
}
