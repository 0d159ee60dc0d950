use crate::{List, Place, Refusal, Stream, limits::PAGE_ROWS};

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

    pub fn place(&self, list: List<'_>) -> Result<Option<Place>, Refusal> {
        self.after.as_deref().map(|cursor| list.place(cursor)).transpose()
    }

    pub fn position(&self, stream: Stream<'_>) -> Result<i64, Refusal> {
        self.after.as_deref().map_or(Ok(0), |cursor| stream.position(cursor))
    }
}
