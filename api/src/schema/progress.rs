use async_graphql::{Context, ID, Object, Subscription};
use baton_domain::{self as domain, PageRequest, Timestamp, Visible, WorkReport};
use baton_storage::ProgressDelivery;
use futures_util::{Stream, TryStreamExt};

use super::{
    connection::connection,
    credential,
    delegation::{Delegation, DelegationStatus},
    session::Session,
    store,
};
use crate::failure::Result;

pub(super) struct WorkProgress(pub(super) Visible<domain::WorkProgress>);

/// What a private worker's requester may know of it. If proof goes in the middle of a read, the
/// field fails with AUDIENCE_UNVERIFIED.
#[Object]
impl WorkProgress {
    /// The steps that its worker has reported, oldest first.
    async fn steps(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<WorkStepConnection> {
        let snapshot = store(ctx).work_steps(&self.0, &PageRequest { first, after }).await?;
        Ok(WorkStepConnection::new(snapshot.page, snapshot.stream_cursor))
    }

    /// The first 2,000 characters of its result; null until it has ended with one.
    async fn report(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(store(ctx).work_report(&self.0).await?.as_ref().map(text))
    }

    /// Whether the result is longer than `report`.
    async fn report_truncated(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(store(ctx).work_report(&self.0).await?.is_some_and(|report| report.is_truncated))
    }

    /// Whether `report` is Markdown.
    async fn report_markdown(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(store(ctx).work_report(&self.0).await?.is_some_and(|report| report.is_markdown))
    }

    /// The conversation that the worker is bound to.
    async fn origin(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        let Some(id) = self.0.origin() else { return Ok(None) };
        Ok(store(ctx).session(self.0.caller(), id).await?.map(Session))
    }

    /// The work that it corrected.
    async fn supersedes(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        Delegation::linked(ctx, self.0.caller(), self.0.supersedes).await
    }

    /// The work that corrected it.
    async fn superseded_by(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        Delegation::linked(ctx, self.0.caller(), self.0.superseded_by).await
    }
}

fn text(report: &Visible<WorkReport>) -> String {
    report.read(|it| &it.text).clone()
}

pub(super) struct WorkStep(Visible<domain::WorkStep>);

connection!(
    WorkStepConnection,
    WorkStepEdge,
    WorkStep,
    stream_cursor: "Pass it to `workProgress` to get every step that comes after this page."
);

/// A step that a private worker has reached.
#[Object]
impl WorkStep {
    /// Starts with `evt_`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Sanitized, and cut to 160 characters.
    async fn title(&self) -> &str {
        self.0.read(|step| &step.title).as_str()
    }

    /// Whether the delegation's own turn reported it. A worker that was steered or resumed has others.
    async fn in_own_turn(&self) -> bool {
        self.0.is_in_own_turn
    }

    /// When it was stored.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }
}

struct WorkProgressBatch(ProgressDelivery);

/// The next steps of a private worker, its ending, or both.
#[Object]
impl WorkProgressBatch {
    /// In the order that they were reported.
    async fn steps(&self) -> Vec<WorkStep> {
        self.0.steps.iter().cloned().map(WorkStep).collect()
    }

    /// How the work ended, in the batch that reaches its end; null in the others.
    async fn ending(&self) -> Option<DelegationStatus> {
        self.0.ending.map(Into::into)
    }

    /// The first 2,000 characters of its result, along with `ending`.
    async fn report(&self) -> Option<String> {
        self.0.report.as_ref().map(text)
    }

    /// Whether the result is longer than `report`.
    async fn report_truncated(&self) -> bool {
        self.0.report.as_ref().is_some_and(|report| report.is_truncated)
    }

    /// Whether `report` is Markdown.
    async fn report_markdown(&self) -> bool {
        self.0.report.as_ref().is_some_and(|report| report.is_markdown)
    }

    /// Subscribe after this to get exactly the rest.
    async fn cursor(&self) -> &str {
        &self.0.cursor
    }
}

#[derive(Default)]
pub(super) struct ProgressSubscription;

#[Subscription]
impl ProgressSubscription {
    /// Every step of a private worker after the cursor, once and in order, and then its report;
    /// from the beginning without one. It fails with AUDIENCE_UNVERIFIED instead of a delivery that
    /// has no proof.
    async fn work_progress(
        &self,
        ctx: &Context<'_>,
        delegation_id: ID,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<WorkProgressBatch>> + use<>> {
        let (credential, id) = (credential(ctx).clone(), delegation_id.parse()?);
        let batches = store(ctx).follow_progress(credential, id, after.as_deref()).await?;
        Ok(batches.map_ok(WorkProgressBatch).err_into())
    }
}
