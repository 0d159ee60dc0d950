//! What the resolvers of subscriptions have in common.

use std::sync::Arc;

use async_graphql::Context;
use baton_storage::{Delivery, Shared};
use futures_util::{Stream, TryStreamExt};

use crate::{failure::Result, operation::Sharing};

/// Lets subscribers share the work of answering each delivery. `weigh` gives what they have in
/// common of it, and its number of rows.
pub(super) fn shared<T, S: Stream<Item = baton_storage::Result<T>>>(
    ctx: &Context<'_>,
    deliveries: S,
    weigh: fn(&T) -> (Option<Shared>, usize),
) -> impl Stream<Item = Result<T>> + use<T, S> {
    let sharing = ctx.data_unchecked::<Arc<Sharing>>().clone();
    deliveries.err_into().and_then(move |delivery| {
        let (sharing, (shared, rows)) = (sharing.clone(), weigh(&delivery));
        async move {
            sharing.begin(shared, rows).await;
            Ok(delivery)
        }
    })
}

/// For a delivery whose items are one row each.
pub(super) fn by_items<T>(delivery: &Delivery<T>) -> (Option<Shared>, usize) {
    (delivery.shared.clone(), delivery.items.len())
}

/// Declares what the subscription to a list delivers.
macro_rules! changes {
    ($changes:ident { $rows:ident: $node:ident }) => {
        /// What has changed in a list.
        #[derive(async_graphql::SimpleObject)]
        pub(crate) struct $changes {
            /// The rows that are new or have changed, each as it is now.
            $rows: Vec<$node>,
            /// The rows that are no longer in the list. It may name some that you never had.
            removed_ids: Vec<async_graphql::ID>,
            /// Subscribe after this to get exactly the rest.
            cursor: String,
        }

        impl $changes {
            fn new(delivery: baton_storage::Delivery<baton_domain::$node>) -> Self {
                Self {
                    $rows: delivery.items.into_iter().map($node).collect(),
                    removed_ids: crate::schema::each(delivery.removed),
                    cursor: delivery.cursor,
                }
            }
        }
    };
}
pub(super) use changes;
