//! The things that can be subscribed to.

use baton_domain::{
    Batch, BatchId, CollaborationId, Delegation, DelegationId, Event, Position, Refusal, SessionId,
    TimelineEntry, Workspace,
    limits::{DELIVERY_BYTES, PAGE_ROWS},
};

use crate::{
    database::Result,
    tables::{
        event_range::{EventQuery, unknown_session},
        feed::LiveList,
        lookup::Reader,
        page::{LogRange, Window},
        timeline::TimelineQuery,
    },
};

/// Names a source within its workspace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Channel {
    Session(SessionId),
    Delegation(DelegationId),
    Timeline(CollaborationId),
    Batch(BatchId),
    Feed(LiveList),
    Agents,
    Budgets,
}

/// Something whose entries are numbered in commit order.
pub(crate) trait Source: Copy + Send + Sync + 'static {
    type Item: Send + Sync + 'static;

    /// A caller who may not see it is told that there is no such thing.
    const NOUN: &str;
    /// How many offers wait for a slow subscriber, who then reads from the tables.
    const BACKLOG: usize = 8;

    fn channel(self) -> Channel;

    /// Its last position. Only a source that grows needs a cheaper way there than reading it.
    fn head(
        self,
        reader: &Reader,
        workspace: &Workspace,
    ) -> impl Future<Output = Result<Position>> + Send {
        async move { Ok(self.read(reader, workspace, Position::default()).await?.through) }
    }

    fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        after: Position,
    ) -> impl Future<Output = Result<LogRange<Self::Item>>> + Send;
}

/// The backlog of a source whose offers are whole states.
const NEWEST_ONLY: usize = 1;

fn unknown<S: Source>() -> Refusal {
    Refusal::not_found(S::NOUN).at("id")
}

impl Source for SessionId {
    type Item = Event;
    const NOUN: &str = "session";

    fn channel(self) -> Channel {
        Channel::Session(self)
    }

    async fn head(self, reader: &Reader, workspace: &Workspace) -> Result<Position> {
        let nothing = EventQuery::of(self, i64::MAX.into(), 0, 0);
        Ok(reader.load(workspace, nothing).await?.ok_or_else(unknown_session)?.head)
    }

    async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        after: Position,
    ) -> Result<LogRange<Event>> {
        EventQuery::of(self, after, *PAGE_ROWS.range.end(), DELIVERY_BYTES)
            .read(reader, workspace)
            .await
    }
}

impl Source for DelegationId {
    type Item = Delegation;
    const NOUN: &str = "delegation";
    const BACKLOG: usize = NEWEST_ONLY;

    fn channel(self) -> Channel {
        Channel::Delegation(self)
    }

    async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        _: Position,
    ) -> Result<LogRange<Delegation>> {
        let current = reader.load(workspace, self).await?.ok_or_else(unknown::<Self>)?;
        Ok(LogRange::of_state(current.revision, current))
    }
}

impl Source for BatchId {
    type Item = Batch;
    const NOUN: &str = "batch";
    const BACKLOG: usize = NEWEST_ONLY;

    fn channel(self) -> Channel {
        Channel::Batch(self)
    }

    async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        _: Position,
    ) -> Result<LogRange<Batch>> {
        let current = reader.load(workspace, self).await?.ok_or_else(unknown::<Self>)?;
        Ok(LogRange::of_state(current.revision(), current))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Timeline(pub(crate) CollaborationId);

impl Timeline {
    async fn query(
        self,
        reader: &Reader,
        workspace: &Workspace,
        window: Window,
    ) -> Result<TimelineQuery> {
        let head = reader.load(workspace, self.0).await?.ok_or_else(unknown::<Self>)?.revision;
        Ok(TimelineQuery { collaboration: self.0, round: None, window, head })
    }
}

impl Source for Timeline {
    type Item = TimelineEntry;
    const NOUN: &str = "collaboration";

    fn channel(self) -> Channel {
        Channel::Timeline(self.0)
    }

    async fn head(self, reader: &Reader, workspace: &Workspace) -> Result<Position> {
        let nothing = Window { after: Position::default(), rows: 0 };
        self.query(reader, workspace, nothing).await?.head(reader, workspace).await
    }

    async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        after: Position,
    ) -> Result<LogRange<TimelineEntry>> {
        let window = Window { after, rows: *PAGE_ROWS.range.end() };
        self.query(reader, workspace, window).await?.read(reader, workspace).await
    }
}
