use async_graphql::SimpleObject;
use baton_storage::Page;

/// Where a page lies in its list.
#[derive(SimpleObject)]
pub(super) struct PageInfo {
    /// Whether more rows follow. Pass `endCursor` as `after` to get them.
    has_next_page: bool,
    /// Whether the page was asked for after a cursor. With `last` or `before`: whether rows precede
    /// it, which you get by passing `startCursor` as `before`.
    has_previous_page: bool,
    /// The cursor of the first row; null on an empty page.
    start_cursor: Option<String>,
    /// The cursor of the last row; null on an empty page.
    end_cursor: Option<String>,
}

impl<T> From<&Page<T>> for PageInfo {
    fn from(page: &Page<T>) -> Self {
        Self {
            has_next_page: page.has_next,
            has_previous_page: page.has_previous,
            start_cursor: page.rows.first().map(|(cursor, _)| cursor.clone()),
            end_cursor: page.rows.last().map(|(cursor, _)| cursor.clone()),
        }
    }
}

/// Declares a list's connection and edge types. A list that can be subscribed to also gives the
/// description of its `streamCursor`.
macro_rules! connection {
    ($connection:ident, $edge:ident, $node:ident $(, $stream_cursor:ident: $description:tt)?) => {
        /// One page of a list.
        #[derive(async_graphql::SimpleObject)]
        pub(super) struct $connection {
            /// The rows, each with its cursor.
            edges: Vec<$edge>,
            /// The rows alone.
            nodes: Vec<$node>,
            /// Where this page lies in the list.
            page_info: crate::schema::connection::PageInfo,
            $(#[doc = $description] $stream_cursor: String,)?
        }

        /// A row and its place in the list.
        #[derive(async_graphql::SimpleObject)]
        pub(super) struct $edge {
            /// Pass it as `after` to get the rows that follow this one.
            cursor: String,
            /// The row.
            node: $node,
        }

        impl $connection {
            pub(super) fn new(
                page: baton_storage::Page<baton_domain::$node>
                $(, $stream_cursor: String)?
            ) -> Self {
                let edge = |(cursor, row)| $edge { cursor, node: $node(row) };
                Self {
                    page_info: (&page).into(),
                    nodes: page.rows.iter().map(|(_, row)| $node(row.clone())).collect(),
                    edges: page.rows.into_iter().map(edge).collect(),
                    $($stream_cursor,)?
                }
            }
        }
    };
}

pub(super) use connection;
