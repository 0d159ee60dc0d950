mod facts;
mod finish;
mod verdict;

use async_graphql::{Context, Enum, ID, Object, Subscription};
use baton_domain::{
    self as domain, Caller, EventFilter, LogPageRequest, PageRequest, Private, Report, RunId,
    RunStats, Timestamp, Visible, WorkerName, parse_at,
};
use baton_storage::ChangesOf;
use futures_util::{Stream, TryStreamExt};

use self::facts::{Archival, ArtifactCompleteness, Epoch, EvidenceCompleteness, RunCounts};
pub(super) use self::{
    facts::GateOutcome,
    finish::RunMutation,
    verdict::{RunVerdict, VerdictMutation},
};
use super::{
    access::guarded,
    action::{Action, actions},
    archive::Archive,
    artifact::{ArtifactConnection, ArtifactRole},
    caller,
    code::Changes,
    connection::connection,
    credential,
    delegation::Delegation,
    each,
    event::{
        EventConnection, EventKind, selected_events,
        written::{FinalSummary, GateVerdict, RunMetadata, Usage},
    },
    session::Session,
    store,
    turn::Turn,
};
use crate::failure::{Failure, Result};

/// Where a run stands. All but RUNNING are final.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::RunLifecycle")]
pub(super) enum RunLifecycle {
    /// Its lease holds.
    Running,
    /// Its worker reported success.
    Completed,
    /// Its worker reported failure.
    Failed,
    /// Its worker stopped it.
    Stopped,
    /// Its lease lapsed, or its worker gave the turn back.
    Lost,
}

pub(super) struct Run(pub(super) Visible<domain::Run>);

connection!(RunConnection, RunEdge, Run);

/// One of the texts that a run finished with.
pub(super) async fn reported(
    ctx: &Context<'_>,
    caller: &Caller,
    run: Option<RunId>,
    text: fn(&Report) -> &Private<Option<String>>,
) -> Result<Option<String>> {
    let Some(run) = run else { return Ok(None) };
    Ok(store(ctx).report(caller, run).await?.and_then(|report| report.read(text).clone()))
}

impl Run {
    /// A run that something visible to the caller names. Erasure may have taken it since.
    pub(super) async fn named(ctx: &Context<'_>, caller: &Caller, id: RunId) -> Result<Self> {
        store(ctx).run(caller, id).await?.map(Self).ok_or_else(gone)
    }

    async fn stats(&self, ctx: &Context<'_>) -> Result<Visible<RunStats>> {
        store(ctx).stats(&self.0).await?.ok_or_else(gone)
    }

    /// Its last event of a kind, as `shown` gives it.
    async fn last<T>(
        &self,
        ctx: &Context<'_>,
        kind: domain::EventKind,
        shown: fn(&domain::EventContent) -> Option<T>,
    ) -> Result<Option<T>> {
        Ok(self.stats(ctx).await?.part(None).last(kind).and_then(shown))
    }
}

fn gone() -> Failure {
    domain::Refusal::not_found("run").into()
}

/// One worker's attempt at a turn.
#[Object]
impl Run {
    /// Starts with `run_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Which attempt at its turn it is, from 1.
    async fn attempt(&self) -> i32 {
        self.0.attempt
    }

    /// Where it stands.
    async fn lifecycle(&self) -> RunLifecycle {
        self.0.lifecycle.into()
    }

    /// The name of the worker that ran it; null if the worker gave none.
    async fn worker(&self) -> Option<&str> {
        self.0.worker.as_ref().map(|worker| worker.name.as_str())
    }

    /// The worker that had the conversation's files, if this run had to do without them.
    async fn took_over_from(&self) -> Option<&str> {
        self.0.took_over_from.as_ref().map(WorkerName::as_str)
    }

    /// When it was claimed.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// When it ended; null while it is RUNNING.
    async fn ended_at(&self) -> Option<Timestamp> {
        self.0.ended_at
    }

    /// The turn that it attempts.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Turn> {
        Turn::named(ctx, self.0.caller(), self.0.turn).await
    }

    /// The delegation whose message started its turn; the oldest, after a fold.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        Delegation::named(ctx, self.0.caller(), self.0.delegation).await
    }

    /// Guarded. Its session; withheld only from the run itself, once it has finished.
    #[graphql(directive = guarded::apply())]
    async fn session(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        Session::of(ctx, &self.0).await
    }

    /// Guarded, as `session` is. What it was asked to do, which after a resume is not its
    /// delegation's first brief. For all the messages of a fold, see `turn.messages`.
    #[graphql(directive = guarded::apply())]
    async fn brief(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(store(ctx).brief_of(&self.0).await?.map(|message| message.read(|it| &it.text).clone()))
    }

    /// Whether its `result`, `reply` and `summary` are Markdown. If not, show them as they are.
    async fn markdown(&self) -> bool {
        self.0.is_markdown
    }

    /// The result that its worker finished with, if any.
    async fn result(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.ended_at.and(Some(self.0.id)), |it| &it.result).await
    }

    /// What went wrong, if its worker said.
    async fn error(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.ended_at.and(Some(self.0.id)), |it| &it.error).await
    }

    /// Its result or, if it has none, its `AssistantText` joined, less what it abandoned. Cut at about 512 KiB.
    async fn reply(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(store(ctx).reply(self.0.caller(), self.0.id).await?)
    }

    /// The conversation before it, oldest first: a `MessageTaken` or `QuestionAnswered` for each
    /// input of an earlier turn, and a `RunEnded` for each reply, earlier attempts included. What
    /// its claim gave it is left out, and so is the reply of a run that read private work.
    async fn history(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<EventConnection> {
        let snapshot =
            store(ctx).history(&self.0, selected_events(ctx), PageRequest { first, after }).await?;
        Ok(EventConnection::new(snapshot.page, snapshot.stream_cursor))
    }

    /// The events that it wrote, oldest first. Their cursors are those of the session's log.
    #[expect(clippy::too_many_arguments, reason = "they are the field's")]
    async fn events(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only these kinds.")] kinds: Option<Vec<EventKind>>,
        #[graphql(desc = "Only the epoch with this number.")] epoch: Option<i32>,
        #[graphql(desc = "Only those whose `frame` has this name.")] frame: Option<String>,
        first: Option<i32>,
        after: Option<String>,
        #[graphql(desc = "Counts from the end instead, or back from `before`.")] last: Option<i32>,
        #[graphql(desc = "The `startCursor` of the page that follows.")] before: Option<String>,
    ) -> Result<EventConnection> {
        let page = LogPageRequest { forward: PageRequest { first, after }, last, before };
        let frame = frame.map(|name| parse_at("frame", &name)).transpose()?;
        let filter = EventFilter { kinds: kinds.map(each), epoch, frame, ..selected_events(ctx) };
        let snapshot = store(ctx).events(&self.0, filter, &page).await?;
        Ok(EventConnection::new(snapshot.page, snapshot.stream_cursor))
    }

    /// Its files, in the order that they were stored.
    async fn artifacts(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only this role.")] role: Option<ArtifactRole>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<ArtifactConnection> {
        let page = PageRequest { first, after };
        Ok(ArtifactConnection::new(
            store(ctx).artifacts(&self.0, role.map(Into::into), &page).await?,
        ))
    }

    /// What its checkout held when its worker last looked; null if it has recorded none.
    async fn changes(&self, ctx: &Context<'_>) -> Result<Option<Changes>> {
        Changes::of(ctx, self.0.caller(), self.0.scope.session(), ChangesOf::Run(self.0.id)).await
    }

    /// The newest changes of its session's other turns. While it runs, those are where its turn began.
    async fn changes_of_other_turns(&self, ctx: &Context<'_>) -> Result<Option<Changes>> {
        let of = ChangesOf::OtherTurns(self.0.turn);
        Changes::of(ctx, self.0.caller(), self.0.scope.session(), of).await
    }

    /// The version that it is; null if it is none.
    async fn archive(&self, ctx: &Context<'_>) -> Result<Option<Archive>> {
        if self.0.case_spec.case.is_none() {
            return Ok(None);
        }
        Ok(store(ctx).archive_of(self.0.caller(), self.0.id).await?.map(Archive))
    }

    /// Whether it is archived, and if not, why.
    async fn archival(&self, ctx: &Context<'_>) -> Result<Archival> {
        // A run that was read as live is answered as it was then.
        if self.0.ended_at.is_some() && self.archive(ctx).await?.is_some() {
            return Ok(Archival::of(None));
        }
        // A result can be large, and bears only on a case.
        let result = if self.0.case_spec.case.is_some() { self.result(ctx).await? } else { None };
        Ok(Archival::of(Some(self.0.why_not_archived(result.as_deref()))))
    }

    /// Whether it left the artifacts that its delegation expects.
    async fn artifact_completeness(&self, ctx: &Context<'_>) -> Result<ArtifactCompleteness> {
        Ok(ArtifactCompleteness::of(&self.0.case_spec, &*self.stats(ctx).await?))
    }

    /// Whether its events account for its work.
    async fn evidence_completeness(&self, ctx: &Context<'_>) -> Result<EvidenceCompleteness> {
        Ok(EvidenceCompleteness::of(&*self.stats(ctx).await?, self.0.ended_at.is_some()))
    }

    /// What its last gate said. A COMPLETED run can be REJECTED.
    async fn gate_outcome(&self, ctx: &Context<'_>) -> Result<GateOutcome> {
        Ok(self.stats(ctx).await?.gate().into())
    }

    /// Its last gate verdict, with the checks.
    async fn gate(&self, ctx: &Context<'_>) -> Result<Option<GateVerdict>> {
        self.last(ctx, domain::EventKind::GateVerdict, GateVerdict::of).await
    }

    /// What people think of it: the newest 50, newest first.
    async fn verdicts(&self, ctx: &Context<'_>) -> Result<Vec<RunVerdict>> {
        Ok(store(ctx)
            .verdicts(self.0.caller(), self.0.id)
            .await?
            .into_iter()
            .map(RunVerdict)
            .collect())
    }

    /// What this caller may do with it now: SET_VERDICT.
    async fn actions(&self, ctx: &Context<'_>) -> Vec<Action> {
        actions(ctx, self.0.actions())
    }

    /// Its last metadata.
    async fn metadata(&self, ctx: &Context<'_>) -> Result<Option<RunMetadata>> {
        self.last(ctx, domain::EventKind::RunMetadata, RunMetadata::of).await
    }

    /// Its last final summary.
    async fn summary(&self, ctx: &Context<'_>) -> Result<Option<FinalSummary>> {
        self.last(ctx, domain::EventKind::FinalSummary, FinalSummary::of).await
    }

    /// The sum of its usage events; null if it has none.
    async fn usage(&self, ctx: &Context<'_>) -> Result<Option<Usage>> {
        Ok(self.stats(ctx).await?.usage().as_ref().and_then(Usage::of))
    }

    /// What its stored events add up to.
    async fn counts(&self, ctx: &Context<'_>) -> Result<RunCounts> {
        Ok(RunCounts::of(&*self.stats(ctx).await?))
    }

    /// Its epochs, by number.
    async fn epochs(&self, ctx: &Context<'_>) -> Result<Vec<Epoch>> {
        Ok(Epoch::all(&*self.stats(ctx).await?))
    }
}

#[derive(Default)]
pub(super) struct RunQuery;

#[Object]
impl RunQuery {
    /// One run.
    async fn run(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Run>> {
        Ok(store(ctx).run(&caller(ctx).await?, id.parse()?).await?.map(Run))
    }

    /// The runs that the caller reads, newest first.
    async fn runs(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<RunConnection> {
        let page = PageRequest { first, after };
        Ok(RunConnection::new(store(ctx).runs(&caller(ctx).await?, &page).await?))
    }
}

#[derive(Default)]
pub(super) struct RunSubscription;

#[Subscription]
impl RunSubscription {
    /// The run at once, and again as its lifecycle, facts, usage, files or changes move on. It
    /// delivers twice a second at most, and may repeat a state.
    async fn run(
        &self,
        ctx: &Context<'_>,
        id: ID,
    ) -> Result<impl Stream<Item = Result<Run>> + use<>> {
        let states = store(ctx).follow_run(credential(ctx).clone(), id.parse()?).await?;
        Ok(states.map_ok(Run).err_into())
    }
}
