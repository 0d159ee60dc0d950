use async_graphql::{Context, Enum};

use super::{each, mark_personal};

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
    /// `delegationStop` or `turnStop` where that would change something, or `batchStop` until the
    /// batch has ended.
    Stop,
    /// `delegationCorrect`.
    Correct,
    /// `delegationResume`.
    Resume,
    /// `delegationPrioritize`.
    Prioritize,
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
    /// `runVerdictSet`.
    SetVerdict,
    /// `batchCreate`.
    CreateBatch,
    /// `archiveRerun`.
    Rerun,
    /// `archiveDelete`.
    Delete,
    /// `tokensRevoke`, `budgetSet`, and the lists of people, invitations, keys and audit records.
    Administer,
    /// `invitationCreate` for someone else.
    Invite,
    /// `invitationCreate` for a further device.
    AddDevice,
}

/// They depend on who asks, so a result that holds them is never shared with another subscriber.
pub(super) fn actions(ctx: &Context<'_>, allowed: Vec<baton_domain::Action>) -> Vec<Action> {
    mark_personal(ctx);
    each(allowed)
}
