mod comparison;
mod mutation;

use async_graphql::{Context, ID, Object, SimpleObject, Subscription};
use baton_domain::{self as domain, DelegationStatus, PageRequest, Timestamp, Visible};
use futures_util::{Stream, TryStreamExt};

use self::comparison::BatchComparison;
pub(super) use self::mutation::BatchMutation;
use super::{
    action::{Action, actions},
    caller,
    connection::connection,
    credential,
    delegation::Delegation,
    live::{changes, shared},
    run::Run,
    session::Visibility,
    store,
};
use crate::failure::Result;

/// How many of a batch's items have each status.
#[derive(SimpleObject)]
struct BatchCounts {
    /// All of them.
    total: i32,
    /// Waiting for a slot, or for a worker.
    accepted: i32,
    /// RUNNING.
    running: i32,
    /// WAITING for an answer.
    waiting: i32,
    /// RECOVERING.
    recovering: i32,
    /// COMPLETED.
    completed: i32,
    /// FAILED.
    failed: i32,
    /// ABORTED.
    aborted: i32,
}

pub(super) struct Batch(pub(super) Visible<domain::Batch>);

connection!(
    BatchConnection,
    BatchEdge,
    Batch,
    stream_cursor: "Pass it to `batchChanges` to get every change that this page does not show."
);
changes!(BatchChanges { batches: Batch });

/// Many cases, of which only some run at once.
#[Object]
impl Batch {
    /// Starts with `bat_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Rises with each change of an item. A lower one is an older read.
    async fn revision(&self) -> i32 {
        self.0.revision()
    }

    /// A short name for it, if one was given. It goes with the last of its items to be erased.
    async fn title(&self) -> Option<&str> {
        self.0.read(|it| &it.title).as_deref()
    }

    /// The agent that runs its items; null once they have all been erased.
    async fn agent(&self) -> Option<String> {
        self.0.agent().map(|agent| agent.to_string())
    }

    /// The subject who created it.
    async fn owner(&self) -> &str {
        self.0.owner().as_str()
    }

    /// Who reads it and its sessions.
    async fn visibility(&self) -> Visibility {
        self.0.visibility().into()
    }

    /// How many items may be under way at once, over all workers.
    async fn concurrency(&self) -> i32 {
        self.0.concurrency
    }

    /// When it was created.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// Whether every item has ended.
    async fn ended(&self) -> bool {
        self.0.unfinished().next().is_none()
    }

    /// What this caller may do with it now: STOP.
    async fn actions(&self, ctx: &Context<'_>) -> Vec<Action> {
        actions(ctx, self.0.actions())
    }

    /// Its delegations, in the order that they were given.
    async fn items(&self) -> Vec<Delegation> {
        self.0.seen_items().map(Delegation).collect()
    }

    /// The items by status.
    async fn counts(&self) -> BatchCounts {
        BatchCounts {
            total: self.0.items.len() as i32,
            accepted: self.0.count(DelegationStatus::Accepted),
            running: self.0.count(DelegationStatus::Running),
            waiting: self.0.count(DelegationStatus::Waiting),
            recovering: self.0.count(DelegationStatus::Recovering),
            completed: self.0.count(DelegationStatus::Completed),
            failed: self.0.count(DelegationStatus::Failed),
            aborted: self.0.count(DelegationStatus::Aborted),
        }
    }

    /// The run of the first item that is running; null if none is.
    async fn lead_run(&self, ctx: &Context<'_>) -> Result<Option<Run>> {
        let Some(id) = self.0.lead_run() else { return Ok(None) };
        Ok(store(ctx).run(self.0.caller(), id).await?.map(Run))
    }
}

#[derive(Default)]
pub(super) struct BatchQuery;

#[Object]
impl BatchQuery {
    /// One batch.
    async fn batch(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Batch>> {
        Ok(store(ctx).batch(&caller(ctx).await?, id.parse()?).await?.map(Batch))
    }

    /// Two batches side by side, case by case; null unless the caller reads both.
    async fn batch_comparison(
        &self,
        ctx: &Context<'_>,
        a: ID,
        b: ID,
        #[graphql(
            desc = "If true, a run's newest verdict decides in place of its status and its gate."
        )]
        by_verdict: Option<bool>,
    ) -> Result<Option<BatchComparison>> {
        let (ids, by_verdict) = ([a.parse()?, b.parse()?], by_verdict.unwrap_or_default());
        Ok(store(ctx).compare(&caller(ctx).await?, ids, by_verdict).await?.map(Into::into))
    }

    /// The batches that the caller reads, newest first.
    async fn batches(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<BatchConnection> {
        let page = PageRequest { first, after };
        let snapshot = store(ctx).batches(&caller(ctx).await?, &page).await?;
        Ok(BatchConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

#[derive(Default)]
pub(super) struct BatchSubscription;

#[Subscription]
impl BatchSubscription {
    /// The current state at once, then the whole state after each change. May skip to the newest.
    async fn batch(
        &self,
        ctx: &Context<'_>,
        id: ID,
    ) -> Result<impl Stream<Item = Result<Batch>> + use<>> {
        let states = store(ctx).follow_batch(credential(ctx).clone(), id.parse()?);
        let states = shared(ctx, states, |(batch, shared)| (shared.clone(), batch.items.len()));
        Ok(states.map_ok(|(batch, _)| Batch(batch)))
    }

    /// Every batch that is made or changes after the cursor; from now on without one.
    async fn batch_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<BatchChanges>> + use<>> {
        let feed = store(ctx).follow_batches(credential(ctx).clone(), after.as_deref()).await?;
        let feed = shared(ctx, feed, |delivery| {
            (delivery.shared.clone(), delivery.items.iter().map(|it| it.items.len()).sum())
        });
        Ok(feed.map_ok(BatchChanges::new))
    }
}
