use async_graphql::{Context, ID, InputObject, Object, SimpleObject, Subscription};
use baton_domain::{self as domain, PageRequest, Refusal, Timestamp};
use futures_util::{Stream, TryStreamExt};

use super::{Delegation, DelegationConnection, DelegationStatus};
use crate::{
    failure::Result,
    schema::{caller, credential, store},
};

/// Conditions that a delegation must all meet. One on a guarded field covers only the
/// delegations whose content the caller reads.
#[derive(Default, InputObject)]
struct DelegationFilter {
    /// Any of these statuses.
    statuses: Option<Vec<DelegationStatus>>,
    /// Handed to this agent.
    agent: Option<String>,
    /// Sent to this session.
    session_id: Option<ID>,
    /// Delegated by this subject.
    requester: Option<String>,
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

    /// The workspace's delegations, newest first. Other people's private ones show their FACTS.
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

/// Delegations that have changed.
#[derive(SimpleObject)]
struct DelegationChanges {
    /// Each as it is now, in the order of their latest changes.
    delegations: Vec<Delegation>,
    /// Subscribe after this to get exactly the rest.
    cursor: String,
}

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
        Ok(states.map_ok(Delegation).err_into())
    }

    /// Every delegation of the workspace that changed after the cursor; from now on without one.
    async fn delegation_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<DelegationChanges>> + use<>> {
        let feed = store(ctx).follow_feed(credential(ctx).clone(), after.as_deref()).await?;
        let changes = feed.map_ok(|delivery| DelegationChanges {
            delegations: delivery.items.into_iter().map(Delegation).collect(),
            cursor: delivery.cursor,
        });
        Ok(changes.err_into())
    }
}
