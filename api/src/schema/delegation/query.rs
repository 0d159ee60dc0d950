use async_graphql::{Context, ID, InputObject, Object, Subscription};
use baton_domain::{self as domain, PageRequest, Refusal, Timestamp};
use futures_util::{Stream, TryStreamExt};

use super::{Delegation, DelegationConnection, DelegationStatus};
use crate::{
    failure::Result,
    schema::{
        caller, credential, each,
        live::{by_items, changes, shared},
        store,
        terms::Label,
    },
};

/// Conditions that a delegation must all meet. One on a guarded field covers only the
/// delegations whose content the caller reads.
#[derive(Default, InputObject)]
pub(crate) struct DelegationFilter {
    /// Any of these statuses.
    statuses: Option<Vec<DelegationStatus>>,
    /// Handed to this agent.
    agent: Option<String>,
    /// Sent to this session.
    session_id: Option<ID>,
    /// Delegated by this subject. Your own name also finds your private workers, given proof.
    requester: Option<String>,
    /// Delegated by the runs of this delegation. It finds your private workers too.
    parent_id: Option<ID>,
    /// With each of these labels. The one whose key sorts first narrows the search.
    labels: Option<Vec<Label>>,
    /// Your private workers that are bound to this session, given proof.
    private_workers_of: Option<ID>,
    /// If true, only the caller's own that wait for an answer.
    waiting_for_me: Option<bool>,
    /// Created at or after this time.
    created_from: Option<Timestamp>,
    /// Created before this time.
    created_before: Option<Timestamp>,
}

impl TryFrom<DelegationFilter> for domain::DelegationFilter {
    type Error = Refusal;

    fn try_from(filter: DelegationFilter) -> Result<Self, Refusal> {
        // Nothing is older than this, and Postgres cannot hold every earlier time.
        let since_epoch = |time: Timestamp| time.max(Timestamp::UNIX_EPOCH);
        Ok(Self {
            statuses: filter.statuses.map(|all| all.into_iter().map(Into::into).collect()),
            agent: filter.agent.map(|name| name.parse()).transpose()?,
            session: filter.session_id.map(|id| id.parse()).transpose()?,
            requester: filter.requester.map(|name| name.parse()).transpose()?,
            parent: filter.parent_id.map(|id| id.parse()).transpose()?,
            private_workers_of: filter.private_workers_of.map(|id| id.parse()).transpose()?,
            labels: domain::Label::check_all(each(filter.labels.unwrap_or_default()))?,
            waiting_for_me: filter.waiting_for_me.unwrap_or_default(),
            created_from: filter.created_from.map(since_epoch),
            created_before: filter.created_before.map(since_epoch),
        })
    }
}

#[derive(Default)]
pub(crate) struct DelegationQuery;

#[Object]
impl DelegationQuery {
    /// One delegation.
    async fn delegation(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Delegation>> {
        Ok(store(ctx).delegation(&caller(ctx).await?, id.parse()?).await?.map(Delegation))
    }

    /// The workspace's delegations, newest first: by `createdAt`, and then by `id`. Other people's private ones show their FACTS.
    async fn delegations(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
        filter: Option<DelegationFilter>,
    ) -> Result<DelegationConnection> {
        let (filter, page) = (filter.unwrap_or_default().try_into()?, PageRequest { first, after });
        let snapshot = store(ctx).delegations(&caller(ctx).await?, &filter, &page).await?;
        Ok(DelegationConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

changes!(DelegationChanges { delegations: Delegation });

#[derive(Default)]
pub(crate) struct DelegationSubscription;

#[Subscription]
impl DelegationSubscription {
    /// The current state at once, then the whole state after each change. May skip to the newest.
    async fn delegation(
        &self,
        ctx: &Context<'_>,
        id: ID,
    ) -> Result<impl Stream<Item = Result<Delegation>> + use<>> {
        let states = store(ctx).follow_delegation(credential(ctx).clone(), id.parse()?);
        let states = shared(ctx, states, |(_, shared)| (shared.clone(), 1));
        Ok(states.map_ok(|(state, _)| Delegation(state)))
    }

    /// Every delegation of the list that changed after the cursor, in the order of their latest
    /// changes; from now on without one.
    async fn delegation_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
        #[graphql(desc = "That of the list. What no longer meets it comes in `removedIds`.")]
        filter: Option<DelegationFilter>,
    ) -> Result<impl Stream<Item = Result<DelegationChanges>> + use<>> {
        let (credential, filter) =
            (credential(ctx).clone(), filter.unwrap_or_default().try_into()?);
        let feed = store(ctx).follow_delegations(credential, filter, after.as_deref()).await?;
        Ok(shared(ctx, feed, by_items).map_ok(DelegationChanges::new))
    }
}
