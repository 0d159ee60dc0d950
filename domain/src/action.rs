//! What a caller may do now. No rule lives here: each action is tried with the checks that its
//! mutation makes, and the outcome is thrown away.

use crate::{
    Archive, Batch, Caller, Collaboration, CollaborationStatus, Reporter, Round, RoundReport, Run,
    Visible,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Delegate,
    StartPrivateWorker,
    Steer,
    Stop,
    Correct,
    Resume,
    Prioritize,
    Erase,
    Answer,
    WithdrawAllowance,
    CreateCollaboration,
    Dispatch,
    Reset,
    StartReview,
    GiveVerdict,
    SetVerdict,
    CreateBatch,
    Rerun,
    Delete,
    Administer,
    Invite,
    AddDevice,
}

impl Action {
    /// Those whose trial went through.
    pub fn allowed(trials: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        trials.into_iter().filter_map(|(action, is_allowed)| is_allowed.then_some(action)).collect()
    }
}

impl Caller {
    pub fn actions(&self, has_provider: bool) -> Vec<Action> {
        let in_person = self.may_act_in_person().is_ok();
        Action::allowed([
            (Action::Delegate, self.may_delegate().is_ok()),
            (Action::CreateCollaboration, in_person),
            (Action::CreateBatch, in_person),
            (Action::Administer, self.may_administer().is_ok()),
            (Action::Invite, self.may_invite(has_provider).is_ok()),
            (Action::AddDevice, self.may_add_device().is_ok()),
        ])
    }
}

impl Visible<Collaboration> {
    /// `round` is its current one.
    pub fn actions(&self, round: Option<&Round>) -> Vec<Action> {
        let caller = self.caller();
        let reports = |status| {
            let report = RoundReport { status, summary: None, findings: None };
            let change = self.report(&Reporter::person(caller).ok()?, round?, report, None);
            change.ok().flatten()
        };
        Action::allowed([
            (Action::Dispatch, caller.may_direct(&self.scope).is_ok()),
            (Action::Reset, matches!(self.reset(caller), Ok(Some(_)))),
            (Action::StartReview, reports(CollaborationStatus::Reviewing).is_some()),
            (Action::GiveVerdict, reports(CollaborationStatus::Approved).is_some()),
        ])
    }
}

impl Visible<Run> {
    pub fn actions(&self) -> Vec<Action> {
        Action::allowed([(Action::SetVerdict, self.caller().may_judge(self).is_ok())])
    }
}

impl Visible<Batch> {
    pub fn actions(&self) -> Vec<Action> {
        let may_stop = self.caller().may_manage(&**self).is_ok();
        Action::allowed([(Action::Stop, may_stop && self.unfinished().next().is_some())])
    }
}

impl Visible<Archive> {
    pub fn actions(&self) -> Vec<Action> {
        Action::allowed([
            (Action::Rerun, self.caller().may_delegate().is_ok()),
            (Action::Delete, self.caller().may_manage(&**self).is_ok()),
        ])
    }
}
