//! Reading a list page by page.

use anyhow::Result;
use async_stream::try_stream;
use baton_domain::limits::PAGE_ROWS;
use futures_util::{Stream, TryStreamExt};

pub(crate) const ALL: usize = usize::MAX;

/// Some rows, and the cursor of the next page if there is one.
pub(crate) struct Page<T>(pub(crate) Vec<T>, pub(crate) Option<String>);

/// Makes a [`Page`] of a connection. Each operation has a type of its own for that.
macro_rules! page {
    ($connection:expr) => {{
        let connection = $connection;
        let info = connection.page_info;
        crate::pages::Page(connection.nodes, info.end_cursor.filter(|_| info.has_next_page))
    }};
}
pub(crate) use page;

/// Up to `limit` rows. `read` gets the arguments `first` and `after`.
pub(crate) fn rows<T>(
    limit: usize,
    read: impl AsyncFn(i64, Option<String>) -> Result<Page<T>>,
) -> impl Stream<Item = Result<T>> {
    try_stream! {
        let (mut left, mut after) = (limit, None);
        loop {
            let first = left.min((*PAGE_ROWS.range.end()).into());
            let Page(rows, next) = read(first as i64, after).await?;
            (left, after) = (left.saturating_sub(rows.len()), next);
            for row in rows {
                yield row;
            }
            if left == 0 || after.is_none() {
                break;
            }
        }
    }
}

pub(crate) async fn collect<T>(
    limit: usize,
    read: impl AsyncFn(i64, Option<String>) -> Result<Page<T>>,
) -> Result<Vec<T>> {
    rows(limit, read).try_collect().await
}
