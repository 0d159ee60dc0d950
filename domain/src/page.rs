use crate::{
    KeysetPosition, List, Position, Refusal, Stream,
    limits::{LAST_ROWS, PAGE_ROWS},
};

/// A page as the caller asked for it.
#[derive(Clone, Debug, Default)]
pub struct PageRequest {
    pub first: Option<i32>,
    pub after: Option<String>,
}

impl PageRequest {
    pub fn rows(&self) -> Result<u16, Refusal> {
        PAGE_ROWS.choose(self.first)
    }

    pub fn place(&self, list: List<'_>) -> Result<Option<KeysetPosition>, Refusal> {
        self.after.as_deref().map(|cursor| list.place(cursor)).transpose()
    }

    pub fn position(&self, stream: Stream<'_>) -> Result<Position, Refusal> {
        stream.start(self.after.as_deref())
    }
}

/// A page of a log, which can also be read from its end.
#[derive(Default)]
pub struct LogPageRequest {
    pub forward: PageRequest,
    pub last: Option<i32>,
    pub before: Option<String>,
}

/// Where a page of a log is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    After(Position),
    /// Before a position, or else at the end.
    Before(Option<Position>),
}

impl LogPageRequest {
    /// Its bound, and its number of rows.
    pub fn check(&self, stream: Stream<'_>) -> Result<(Bound, u16), Refusal> {
        let Self { forward, last, before } = self;
        if last.is_none() && before.is_none() {
            return Ok((Bound::After(forward.position(stream)?), forward.rows()?));
        }
        if forward.first.is_some() || forward.after.is_some() {
            return Err(Refusal::invalid("page with first and after, or with last and before"));
        }
        let before = before.as_deref().map(|cursor| stream.position(cursor)).transpose()?;
        Ok((Bound::Before(before), LAST_ROWS.choose(*last)?))
    }
}
