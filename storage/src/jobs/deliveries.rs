//! Takes the due deliveries of all webhooks, and attempts them side by side.

use std::{collections::HashMap, sync::Arc, time::Duration};

use baton_domain::{DeliveryOutcome, WebhookDelivery, WebhookId};
use tokio::{task::JoinSet, time::sleep};

use super::endpoint::{self, Endpoints};
use crate::{database::Result, tables::webhook_delivery, use_cases::Store};

/// How often it looks for retries, and for what another replica has left.
const POLL: Duration = Duration::from_secs(1);
/// The attempts that one replica has under way for one webhook.
const AT_ONCE: i64 = 8;
const TAKEN_FOR: Duration = endpoint::TIMEOUT.saturating_mul(2);

pub(super) async fn run(store: Store) {
    let endpoints = Arc::new(Endpoints::new(store.options.webhook_addresses.clone()));
    let (mut running, mut tasks) = (HashMap::new(), JoinSet::new());
    loop {
        // A failure is logged, and the next look makes up for it.
        for delivery in
            take(&store, &Vec::from_iter(running.values().copied())).await.unwrap_or_default()
        {
            let webhook = delivery.webhook;
            let task = tasks.spawn(attempt(store.clone(), endpoints.clone(), delivery));
            running.insert(task.id(), webhook);
        }
        let mut ended = tokio::select! {
            () = store.deliveries_added.notified() => None,
            () = sleep(POLL) => None,
            Some(ended) = tasks.join_next_with_id() => Some(ended),
        };
        while let Some(task) = ended.take().or_else(|| tasks.try_join_next_with_id()) {
            running.remove(&task.map_or_else(|panic| panic.id(), |(id, _)| id));
        }
    }
}

async fn take(store: &Store, running: &[WebhookId]) -> Result<Vec<WebhookDelivery>> {
    let db = &mut store.database.own_connection().await?;
    webhook_delivery::take(db, running, AT_ONCE, TAKEN_FOR).await
}

/// If the database fails it, the delivery comes round again as if its replica had died.
async fn attempt(store: Store, endpoints: Arc<Endpoints>, delivery: WebhookDelivery) -> Result<()> {
    let outcome = match store.prepare_delivery(&delivery).await? {
        Ok(request) => endpoints.post(request).await,
        Err(reason) => DeliveryOutcome::Abandoned(reason),
    };
    store.record_attempt(&delivery, &outcome).await
}
