use async_graphql::{Context, Enum};

use super::{each, grant};

/// Something that this caller may do now. The mutation can still be refused for its input, or
/// because the state has moved on.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "baton_domain::Action")]
pub(super) enum Action {
    /// `delegationCreate`. Of a session: with that as the target.
    Delegate,
    /// `delegationCreate` of INTERNAL work, with the session as its origin.
    StartPrivateWorker,
    /// `delegationSteer`.
    Steer,
    /// `delegationStop`, `turnStop` or `batchStop`, where that would change something.
    Stop,
    /// `delegationCorrect`.
    Correct,
    /// `delegationResume`.
    Resume,
    /// `sessionErase`.
    Erase,
    /// `questionAnswer`.
    Answer,
    /// `allowanceWithdraw`.
    WithdrawAllowance,
    /// `collaborationCreate`.
    CreateCollaboration,
    /// `collaborationDispatch`.
    Dispatch,
    /// `collaborationReset`.
    Reset,
    /// `collaborationReport` with REVIEWING, by a person.
    StartReview,
    /// `collaborationReport` with APPROVED or CHANGES_REQUESTED, by a person.
    GiveVerdict,
    /// `batchCreate`.
    CreateBatch,
    /// `archiveRerun`.
    Rerun,
    /// `archiveDelete`.
    Delete,
}

/// They depend on who asks, so a result that holds them is never shared with another subscriber.
pub(super) fn actions(ctx: &Context<'_>, allowed: Vec<baton_domain::Action>) -> Vec<Action> {
    grant(ctx);
    each(allowed)
}
