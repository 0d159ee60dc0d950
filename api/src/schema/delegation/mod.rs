mod mutation;
mod query;
mod timeline;

use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{
    self as domain, Caller, DelegationId, Lineage, PageRequest, Timestamp, Visible,
};

use self::timeline::StatusChangeConnection;
pub(super) use self::{
    mutation::DelegationMutation,
    query::{DelegationFilter, DelegationQuery, DelegationSubscription},
};
use super::{
    access::{Access, guarded},
    action::Action,
    artifact::ArtifactRole,
    batch::Batch,
    code::Changes,
    collaboration::Round,
    connection::connection,
    each,
    file::File,
    progress::WorkProgress,
    run::reported,
    session::{Session, Visibility},
    store,
    terms::{Dependency, Label, Limits, Spent, Wait},
    turn::{Reason, Turn},
    usage::Totals,
};
use crate::failure::{Failure, Result};

/// Where a delegation stands: the state of the turn that owns its message.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::DelegationStatus")]
pub(super) enum DelegationStatus {
    /// It is stored, and no worker has started on it.
    Accepted,
    /// A worker is executing it.
    Running,
    /// Its agent waits for the answer to a question.
    Waiting,
    /// Its worker was lost or gave it back, and it waits for another attempt.
    Recovering,
    /// It ended well.
    Completed,
    /// Its worker reported failure, its attempts ran out, or audience proof was missing.
    Failed,
    /// It was stopped.
    Aborted,
}

pub(super) struct Delegation(pub(super) Visible<domain::Delegation>);

connection!(
    DelegationConnection,
    DelegationEdge,
    Delegation,
    stream_cursor: "Pass it to `delegationChanges` to get every change that this page does not show."
);

impl Delegation {
    /// A delegation that something visible to the caller names.
    pub(super) async fn named(
        ctx: &Context<'_>,
        caller: &Caller,
        id: DelegationId,
    ) -> Result<Self> {
        store(ctx).delegation(caller, id).await?.map(Self).ok_or_else(Failure::dangling)
    }

    fn lineage(&self) -> Option<Lineage> {
        self.0.open(|it| &it.lineage).copied()
    }

    pub(super) async fn linked(
        ctx: &Context<'_>,
        caller: &Caller,
        id: Option<DelegationId>,
    ) -> Result<Option<Self>> {
        let Some(id) = id else { return Ok(None) };
        Ok(store(ctx).delegation(caller, id).await?.map(Self))
    }
}

/// A piece of work that someone handed to an agent.
#[Object]
impl Delegation {
    /// Starts with `dlg_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Derived from the turn that owns the delegated message; after a resume, the newest one.
    async fn status(&self) -> DelegationStatus {
        self.0.standing().status.into()
    }

    /// Why it has that status, when its worker did not put it there.
    async fn reason(&self) -> Option<Reason> {
        self.0.standing().reason.map(Into::into)
    }

    /// What it needs before it goes on; null while it runs, and once it has ended.
    async fn waits_for(&self) -> Option<Wait> {
        self.0.standing().waits_for().map(Into::into)
    }

    /// Rises with each change of status, reason, turn, priority or awaited dependencies, not with
    /// output, spending or access. A lower one is an older read.
    async fn revision(&self) -> i32 {
        self.0.revision
    }

    /// How much of it this caller reads.
    async fn access(&self) -> Access {
        self.0.access().into()
    }

    /// What this caller may do with it now: STEER, STOP, CORRECT, RESUME, PRIORITIZE and ERASE.
    async fn actions(&self, ctx: &Context<'_>) -> Result<Vec<Action>> {
        Ok(each(store(ctx).delegation_actions(&self.0).await?))
    }

    /// When it was accepted.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// When its revision last rose.
    async fn updated_at(&self) -> Timestamp {
        self.0.updated_at
    }

    /// Set once its content has been erased.
    async fn erased_at(&self) -> Option<Timestamp> {
        self.0.erased_at
    }

    /// The turn that was current when the message was admitted. It may never have read it.
    async fn admission_turn(&self, ctx: &Context<'_>) -> Result<Option<Turn>> {
        Ok(store(ctx).turn(self.0.caller(), self.0.admission_turn).await?.map(Turn))
    }

    /// The turn that executes the message; null while it is still queued, or if it was withdrawn.
    async fn turn(&self) -> Option<Turn> {
        self.0.caller().see(self.0.turn.clone()?).map(Turn)
    }

    /// Each change of its status or reason, oldest first.
    async fn timeline(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<StatusChangeConnection> {
        let page = PageRequest { first, after };
        Ok(StatusChangeConnection::new(
            store(ctx).status_changes(self.0.caller(), self.0.id, &page).await?,
        ))
    }

    /// Guarded. The agent that it was handed to.
    #[graphql(directive = guarded::apply())]
    async fn agent(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.agent)?.as_str())
    }

    /// Guarded. The subject who delegated it.
    #[graphql(directive = guarded::apply())]
    async fn requester(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.requester)?.as_str())
    }

    /// Guarded. A short name for it, if one was given.
    #[graphql(directive = guarded::apply())]
    async fn title(&self) -> Option<&str> {
        self.0.open(|it| &it.title)?.as_deref()
    }

    /// Guarded. What to call it in a list: its title, or else its case, or else the first 120
    /// characters of its brief's first line.
    #[graphql(directive = guarded::apply())]
    async fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// Guarded. Higher goes first among its agent's sessions.
    #[graphql(directive = guarded::apply())]
    async fn priority(&self) -> Option<i32> {
        Some(self.0.open(|it| &it.terms)?.priority)
    }

    /// Guarded. The work that must complete before it starts, less any that is private to others.
    #[graphql(directive = guarded::apply())]
    async fn dependencies(&self, ctx: &Context<'_>) -> Result<Option<Vec<Dependency>>> {
        let found = store(ctx).dependencies(&self.0).await?;
        Ok(found.map(|all| all.into_iter().map(Dependency).collect()))
    }

    /// Guarded. It does not start before this.
    #[graphql(directive = guarded::apply())]
    async fn not_before(&self) -> Option<Timestamp> {
        self.0.open(|it| &it.terms)?.not_before
    }

    /// Guarded. Those that it asked for, or has from its parent.
    #[graphql(directive = guarded::apply())]
    async fn limits(&self) -> Option<Limits> {
        Some(self.0.open(|it| &it.terms)?.limits.into())
    }

    /// Guarded. What it and its descendants have spent since it began or was resumed; null unless a
    /// limit in dollars or tokens counts that.
    #[graphql(directive = guarded::apply())]
    async fn spent(&self) -> Option<Spent> {
        self.0.open(|it| &it.terms).filter(|it| it.counts_spending()).map(|it| it.spent.into())
    }

    /// Guarded. What the runs that it started have taken, over all attempts and resumes, without its
    /// children's. A fold counts for its oldest message. It changes without a new revision.
    #[graphql(directive = guarded::apply())]
    async fn totals(&self, ctx: &Context<'_>) -> Result<Option<Totals>> {
        Ok(store(ctx).totals(&self.0).await?.map(Into::into))
    }

    /// Guarded. The model that was asked for. A run's `metadata` has the one that its agent used.
    #[graphql(directive = guarded::apply())]
    async fn model(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.model)?.as_ref()?.as_str())
    }

    /// Guarded. In the order of their keys.
    #[graphql(directive = guarded::apply())]
    async fn labels(&self) -> Option<Vec<Label>> {
        self.0.open(|it| &it.labels).cloned().map(each)
    }

    /// Guarded. What the agent was first asked to do. After a resume, see `Run.brief`.
    #[graphql(directive = guarded::apply())]
    async fn brief(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        let Some(&id) = self.0.open(|it| &it.first_message) else { return Ok(None) };
        let message = store(ctx).message(self.0.caller(), id).await?;
        Ok(message.map(|message| message.read(|it| &it.text).clone()))
    }

    /// Guarded. The files that came with the brief: up to 20, in their order.
    #[graphql(directive = guarded::apply())]
    async fn attachments(&self, ctx: &Context<'_>) -> Result<Option<Vec<File>>> {
        let Some(&id) = self.0.open(|it| &it.first_message) else { return Ok(None) };
        let Some(message) = store(ctx).message(self.0.caller(), id).await? else { return Ok(None) };
        Ok(Some(store(ctx).attachments(&message).await?.into_iter().map(File).collect()))
    }

    /// Guarded. What its worker finished with; null until it has ended.
    #[graphql(directive = guarded::apply())]
    async fn result(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.final_run(), |it| &it.result).await
    }

    /// Guarded. Whether `result` is Markdown; null until its worker has finished.
    #[graphql(directive = guarded::apply())]
    async fn markdown(&self, ctx: &Context<'_>) -> Result<Option<bool>> {
        let Some(run) = self.0.session().and(self.0.final_run()) else { return Ok(None) };
        Ok(store(ctx).report(self.0.caller(), run).await?.map(|report| report.is_markdown))
    }

    /// Guarded. What went wrong, if its worker said.
    #[graphql(directive = guarded::apply())]
    async fn error(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.final_run(), |it| &it.error).await
    }

    /// Guarded. The newest changes that its turn has recorded.
    #[graphql(directive = guarded::apply())]
    async fn changes(&self, ctx: &Context<'_>) -> Result<Option<Changes>> {
        let Some(_) = self.0.session() else { return Ok(None) };
        Ok(store(ctx).changes_of(&self.0).await?.map(Changes))
    }

    /// Guarded. The session that its message was sent to.
    #[graphql(directive = guarded::apply())]
    async fn session(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        Session::of(ctx, &self.0).await
    }

    /// Guarded. The id of `session`. A subscription that needs no more of it is far cheaper with this.
    #[graphql(directive = guarded::apply())]
    async fn session_id(&self) -> Option<ID> {
        self.0.session().map(Into::into)
    }

    /// Guarded. That of its session.
    #[graphql(directive = guarded::apply())]
    async fn visibility(&self) -> Option<Visibility> {
        self.0.session().map(|_| self.0.scope.visibility().into())
    }

    /// Guarded. The session that is told when it ends, if the caller reads that one too.
    #[graphql(directive = guarded::apply())]
    async fn origin(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        let Some(id) = self.lineage().and_then(|it| it.origin) else { return Ok(None) };
        Ok(store(ctx).session(self.0.caller(), id).await?.map(Session))
    }

    /// Guarded. What the requester of an INTERNAL delegation may know of it; null unless `access`
    /// is PROGRESS.
    #[graphql(directive = guarded::apply())]
    async fn work_progress(&self, ctx: &Context<'_>) -> Result<Option<WorkProgress>> {
        if self.0.access() != domain::Access::Progress {
            return Ok(None);
        }
        Ok(store(ctx).work_progress(self.0.caller(), self.0.id).await?.map(WorkProgress))
    }

    /// Guarded. The case that its runs are archived under.
    #[graphql(directive = guarded::apply())]
    async fn case_name(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.case_spec)?.case.as_ref()?.as_str())
    }

    /// Guarded. The artifacts that its runs should leave, by role.
    #[graphql(directive = guarded::apply())]
    async fn expected_roles(&self) -> Option<Vec<ArtifactRole>> {
        Some(each(self.0.open(|it| &it.case_spec)?.expected_roles.clone()))
    }

    /// Guarded. The batch that it is an item of.
    #[graphql(directive = guarded::apply())]
    async fn batch(&self, ctx: &Context<'_>) -> Result<Option<Batch>> {
        let Some(&Some(id)) = self.0.open(|it| &it.batch) else { return Ok(None) };
        Ok(store(ctx).batch(self.0.caller(), id).await?.map(Batch))
    }

    /// Guarded. The round of a collaboration that it is the work or the review of.
    #[graphql(directive = guarded::apply())]
    async fn round(&self, ctx: &Context<'_>) -> Result<Option<Round>> {
        let Some(_) = self.0.session() else { return Ok(None) };
        Ok(store(ctx).round_of(self.0.caller(), self.0.id).await?.map(Round))
    }

    /// Guarded. The delegation whose run made it; null if a person did.
    #[graphql(directive = guarded::apply())]
    async fn parent(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        Self::linked(
            ctx,
            self.0.caller(),
            self.lineage().and_then(|it| Some(it.parent?.delegation)),
        )
        .await
    }

    /// Guarded. Whether it goes on when its parent is stopped; null if it has no parent.
    #[graphql(directive = guarded::apply())]
    async fn detached(&self) -> Option<bool> {
        Some(self.lineage()?.parent?.detached)
    }

    /// Guarded. What its runs delegated, oldest first. Children of which the caller gets only
    /// FACTS are left out, except for the runs that delegate for it.
    #[graphql(directive = guarded::apply())]
    async fn children(&self, ctx: &Context<'_>) -> Result<Option<Vec<Delegation>>> {
        let Some(_) = self.0.session() else { return Ok(None) };
        let children = store(ctx).children(self.0.caller(), self.0.id).await?;
        Ok(Some(children.into_iter().map(Self).collect()))
    }

    /// Guarded. The delegation that it corrected.
    #[graphql(directive = guarded::apply())]
    async fn supersedes(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        Self::linked(ctx, self.0.caller(), self.0.open(|it| &it.supersedes).and_then(|id| *id))
            .await
    }

    /// Guarded. The delegation that corrected it. Its own status still says how it ended. A
    /// replacement that the caller does not read in full is left out.
    #[graphql(directive = guarded::apply())]
    async fn superseded_by(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        let replacement = Self::linked(
            ctx,
            self.0.caller(),
            self.0.open(|it| &it.superseded_by).and_then(|id| *id),
        );
        Ok(replacement.await?.filter(|it| it.0.open(|it| &it.supersedes).is_some()))
    }
}
