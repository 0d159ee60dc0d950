//! Pages of lists, and ranges of logs.

use std::sync::Arc;

use baton_domain::{
    Caller, Guarded, KeysetPosition, List, PageRequest, Position, Stream, Timestamp, Visible,
};
use uuid::Uuid;

use crate::database::Result;

/// Some rows of a list, each with its cursor.
pub struct Page<T> {
    pub rows: Vec<(String, Visible<T>)>,
    pub has_previous: bool,
    pub has_next: bool,
}

/// A page of a list that can be subscribed to.
pub struct Snapshot<T> {
    pub page: Page<T>,
    /// Subscribing from here misses nothing that the page does not show.
    pub stream_cursor: String,
}

/// The part of a newest-first list that a request asks for.
pub(crate) struct Keyset<'a> {
    list: List<'a>,
    rows: u16,
    after: Option<KeysetPosition>,
}

impl<'a> Keyset<'a> {
    pub(crate) fn new(list: List<'a>, request: &PageRequest) -> Result<Self> {
        Ok(Self { list, rows: request.rows()?, after: request.place(list)? })
    }

    pub(crate) fn created_at(&self) -> Option<Timestamp> {
        self.after.map(|place| place.created_at)
    }

    pub(crate) fn id(&self) -> Uuid {
        self.after.map_or(Uuid::max(), |place| place.id)
    }

    /// One row more than was asked for, to learn whether a next page exists.
    pub(crate) fn limit(&self) -> i64 {
        i64::from(self.rows) + 1
    }

    pub(crate) fn page<T: Guarded>(
        self,
        caller: &Caller,
        rows: Vec<T>,
        place: fn(&T) -> KeysetPosition,
    ) -> Page<T> {
        let has_next = rows.len() > self.rows.into();
        let rows = rows.into_iter().take(self.rows.into());
        let rows = rows.filter_map(|row| Some((self.list.cursor(place(&row)), caller.see(row)?)));
        Page { rows: rows.collect(), has_previous: self.after.is_some(), has_next }
    }
}

/// The part of a numbered list, oldest first, that a request asks for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub(crate) after: Position,
    pub(crate) rows: u16,
}

impl Window {
    pub(crate) fn new(stream: Stream<'_>, request: &PageRequest) -> Result<Self> {
        Ok(Self { after: request.position(stream)?, rows: request.rows()? })
    }

    /// One row more than was asked for, to learn whether a next page exists.
    pub(crate) fn limit(self) -> i64 {
        i64::from(self.rows) + 1
    }

    /// A page of those rows that the caller may know of.
    pub(crate) fn page_for<T: Guarded>(
        self,
        caller: &Caller,
        stream: Stream<'_>,
        rows: Vec<T>,
        position: fn(&T) -> i32,
    ) -> Page<T> {
        self.page(stream, rows.into_iter().filter_map(|row| caller.see(row)).collect(), position)
    }

    pub(crate) fn page<T>(
        self,
        stream: Stream<'_>,
        rows: Vec<Visible<T>>,
        position: fn(&T) -> i32,
    ) -> Page<T> {
        let has_next = rows.len() > self.rows.into();
        let rows = rows.into_iter().take(self.rows.into());
        let rows = rows.map(|row| (stream.cursor(i64::from(position(&row))), row)).collect();
        Page { rows, has_previous: self.after.number > 0, has_next }
    }
}

/// All that a log holds between two positions.
pub(crate) struct LogRange<T> {
    pub(crate) after: i64,
    pub(crate) through: Position,
    /// Whether the log already goes on beyond it.
    pub(crate) more: bool,
    pub(crate) items: Vec<(Position, Arc<T>)>,
}

impl<T> Clone for LogRange<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), ..*self }
    }
}

impl<T> LogRange<T> {
    /// The page that holds these rows of it.
    pub(crate) fn snapshot<R>(
        &self,
        stream: Stream<'_>,
        rows: Vec<(String, Visible<R>)>,
    ) -> Snapshot<R> {
        let page = Page { rows, has_previous: self.after > 0, has_next: self.more };
        Snapshot { page, stream_cursor: stream.cursor(self.through) }
    }

    /// One object as a log, whose positions are its revisions. The range starts at 0, because a
    /// state replaces all earlier ones, and so suits a reader at any revision.
    pub(crate) fn of_state(revision: i32, state: Arc<T>) -> Self {
        let through = i64::from(revision).into();
        Self { after: 0, through, more: false, items: vec![(through, state)] }
    }
}
