use async_graphql::{Context, Enum, ID, InputObject, Object};
use baton_domain::{
    self as domain, Caller, FinishRequest, PageRequest, Private, Report, RunId, Timestamp, Visible,
};

use super::{
    access::guarded, caller, collaboration::RoundReportInput, connection::connection, credential,
    event::EventConnection, session::Session, store, turn::Turn, user_error::payload,
};
use crate::failure::Result;

/// Where a run stands. All but RUNNING are final.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::RunLifecycle")]
enum RunLifecycle {
    /// Its lease holds.
    Running,
    /// Its worker reported success.
    Completed,
    /// Its worker reported failure.
    Failed,
    /// Its worker stopped it.
    Stopped,
    /// Its lease lapsed.
    Lost,
}

/// How a worker ends its run, and the turn with it.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::RunOutcome")]
enum RunOutcome {
    /// The turn is COMPLETED.
    Completed,
    /// The turn is FAILED, and is not tried again.
    Failed,
    /// The turn is ABORTED.
    Stopped,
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

    /// Guarded. Its session; withheld only from the run itself, once it has finished.
    #[graphql(directive = guarded::apply())]
    async fn session(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        Session::of(ctx, &self.0).await
    }

    /// The result that its worker finished with, if any.
    async fn result(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.ended_at.and(Some(self.0.id)), |it| &it.result).await
    }

    /// What went wrong, if its worker said.
    async fn error(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        reported(ctx, self.0.caller(), self.0.ended_at.and(Some(self.0.id)), |it| &it.error).await
    }

    /// Its result or, if it has none, its `AssistantText` joined. Cut at about 512 KiB.
    async fn reply(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(store(ctx).reply(self.0.caller(), self.0.id).await?)
    }

    /// The conversation before it, oldest first: a `MessageTaken` or `QuestionAnswered` for each
    /// input of an earlier turn, and a `RunEnded` for each reply, earlier attempts included. What
    /// its claim gave it is left out.
    async fn history(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<EventConnection> {
        let snapshot = store(ctx).history(&self.0, &PageRequest { first, after }).await?;
        Ok(EventConnection::new(snapshot.page, snapshot.stream_cursor))
    }

    /// The events that it wrote, oldest first. Their cursors are those of the session's log.
    async fn events(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<EventConnection> {
        let snapshot = store(ctx).events(&self.0, &PageRequest { first, after }).await?;
        Ok(EventConnection::new(snapshot.page, snapshot.stream_cursor))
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

/// A worker's last word on its run.
#[derive(InputObject)]
struct RunFinishInput {
    /// The secret from the claim.
    lease: String,
    /// How it ended.
    outcome: RunOutcome,
    /// What it produced. Cut at 512 KiB.
    result: Option<String>,
    /// What went wrong. Cut at 16 KiB.
    error: Option<String>,
    /// A last report on the round that the run works on or reviews. If it is refused, so is the
    /// finish: send that again without it.
    report: Option<RoundReportInput>,
}

payload! {
    RunFinishPayload { run: Run, "The run as it ended; null if it was refused." }
}

#[derive(Default)]
pub(super) struct RunMutation;

#[Object]
impl RunMutation {
    /// Ends a run and its turn. Repeating it with the same content succeeds.
    async fn run_finish(
        &self,
        ctx: &Context<'_>,
        input: RunFinishInput,
    ) -> Result<RunFinishPayload> {
        let RunFinishInput { lease, outcome, result, error, report } = input;
        let report = report.map(Into::into);
        let request = FinishRequest { outcome: outcome.into(), result, error, report };
        let finish = async { Ok(store(ctx).finish(credential(ctx), &lease, request).await?) };
        RunFinishPayload::of(finish).await
    }
}
