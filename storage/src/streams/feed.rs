//! The one way in which a list is followed: through the workspace's feed.

use std::{collections::HashMap, marker::PhantomData, sync::Arc};

use baton_domain::{
    ArchiveId, BatchId, CaseId, CollaborationId, Delegation, DelegationId, Guarded, NodeId,
    Position, Removal, Workspace,
};
use futures_util::future::try_join_all;
use uuid::Uuid;

use super::source::{Channel, Source};
use crate::{
    database::Result,
    tables::{
        archive::Deleted,
        feed::{After, Entry, LiveList},
        lookup::{Lookup, Reader},
        page::LogRange,
    },
};

/// The id of a row in a list that can be followed.
pub(crate) trait Listed: Lookup<Row: Guarded> + Copy {
    const LIST: LiveList;

    /// The row to look up, and its id as clients know it.
    fn of(id: Uuid) -> (Self, NodeId);

    /// Whether the row has changed since this entry, so that a later one will deliver it.
    fn is_newer(_row: &Self::Row, _entry: &Entry) -> bool {
        false
    }
}

impl Listed for DelegationId {
    const LIST: LiveList = LiveList::Delegations;

    fn of(id: Uuid) -> (Self, NodeId) {
        (Self(id), NodeId::Delegation(Self(id)))
    }

    fn is_newer(row: &Delegation, entry: &Entry) -> bool {
        Some(row.revision) != entry.revision
    }
}

macro_rules! listed {
    ($($id:ident: $kind:ident in $list:ident),*) => {$(
        impl Listed for $id {
            const LIST: LiveList = LiveList::$list;

            fn of(id: Uuid) -> (Self, NodeId) {
                (Self(id), NodeId::$kind(Self(id)))
            }
        }
    )*};
}

listed!(
    CollaborationId: Collaboration in Collaborations,
    BatchId: Batch in Batches,
    ArchiveId: Archive in Archives,
    CaseId: Case in Cases
);

pub(crate) enum Change<T> {
    /// The row as it is now.
    Row(NodeId, Arc<T>),
    Removal(Arc<Removal>),
}

/// Every change to one of a workspace's lists. All lists count by the same positions.
#[derive(Clone, Copy)]
pub(crate) struct Feed<L>(PhantomData<L>);

impl<L: Listed> Feed<L> {
    pub(crate) const fn new() -> Self {
        Self(PhantomData)
    }

    async fn change(
        reader: &Reader,
        workspace: &Workspace,
        id: Uuid,
        entry: &Entry,
    ) -> Result<Option<(Position, Arc<Change<L::Row>>)>> {
        let (key, node) = L::of(id);
        let change = match reader.load(workspace, key).await? {
            Some(row) if L::is_newer(&row, entry) => None,
            Some(row) => Some(Change::Row(node, row)),
            None => reader.load(workspace, Deleted(id)).await?.map(Change::Removal),
        };
        Ok(change.map(|change| (entry.position, Arc::new(change))))
    }
}

impl<L: Listed> Source for Feed<L> {
    type Item = Change<L::Row>;
    const NOUN: &str = "list";
    /// Its offers are small, and a batch of the largest size makes several at once.
    const BACKLOG: usize = 32;

    fn channel(self) -> Channel {
        Channel::Feed(L::LIST)
    }

    async fn head(self, reader: &Reader, workspace: &Workspace) -> Result<Position> {
        Ok(reader.load(workspace, After(i64::MAX, L::LIST)).await?.unwrap_or_default().head)
    }

    async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
        after: Position,
    ) -> Result<LogRange<Self::Item>> {
        let found = reader.load(workspace, After(after.number, L::LIST)).await?.unwrap_or_default();
        found.bounds.check(after.number)?;
        after.check_mark(found.after_mark)?;
        // Of several entries for one row, the last stays.
        let last_entries: HashMap<Uuid, &Entry> =
            found.entries.iter().flat_map(|it| it.rows.iter().map(move |id| (*id, it))).collect();
        let changes = last_entries.iter().map(|(id, at)| Self::change(reader, workspace, *id, at));
        let changes = try_join_all(Vec::from_iter(changes)).await?;
        let mut items = Vec::from_iter(changes.into_iter().flatten());
        items.sort_by_key(|(position, _)| position.number);
        let through = found.entries.last().map_or(found.head, |entry| entry.position);
        Ok(LogRange {
            after: after.number,
            through,
            more: through.number < found.head.number,
            items,
        })
    }
}
