//! What a replica counts, for Prometheus. No label holds a name that a caller chose.

use std::{fmt, sync::atomic::AtomicU64, time::Duration};

use baton_storage::{Backlog, Store};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type Labels<const N: usize> = [(&'static str, String); N];

pub(crate) struct Metrics {
    operations: Family<Labels<2>, Histogram, fn() -> Histogram>,
    errors: Family<Labels<1>, Counter<u64, AtomicU64>>,
    subscriptions: Gauge,
}

/// Counts as a subscription until it is dropped.
pub(crate) struct Subscribed(Gauge);

impl Metrics {
    pub(crate) fn new() -> Self {
        // From half a millisecond to half a minute.
        let histogram = || Histogram::new(exponential_buckets(0.0005, 2.0, 17));
        Self {
            operations: Family::new_with_constructor(histogram),
            errors: Family::default(),
            subscriptions: Gauge::default(),
        }
    }

    /// `field` must have passed validation.
    pub(crate) fn time(&self, kind: impl ToString, field: &str, took: Duration) {
        let labels = [("kind", kind.to_string()), ("field", field.to_owned())];
        self.operations.get_or_create(&labels).observe(took.as_secs_f64());
    }

    pub(crate) fn count_error(&self, code: &str) {
        self.errors.get_or_create(&[("code", code.to_owned())]).inc();
    }

    pub(crate) fn subscribe(&self) -> Subscribed {
        self.subscriptions.inc();
        Subscribed(self.subscriptions.clone())
    }

    /// All of them, in the OpenMetrics text format.
    pub(crate) fn render(
        &self,
        store: &Store,
        backlog: Option<Backlog>,
        streams: usize,
    ) -> Result<String, fmt::Error> {
        let mut all = Registry::with_prefix("baton");
        let (operations, errors) = (self.operations.clone(), self.errors.clone());
        all.register("operation_seconds", "Queries and mutations, by first field", operations);
        all.register("errors", "Top-level errors, by code", errors);
        all.register("subscriptions", "Open subscriptions", self.subscriptions.clone());
        let lapsed = ConstCounter::new(store.leases_lapsed());
        all.register("leases_lapsed", "Lapses that this replica found", lapsed);

        let mut gauge = |name, help, value: f64| all.register(name, help, ConstGauge::new(value));
        gauge("streams", "Open sockets and streams of server-sent events", streams as f64);
        gauge("database_connections", "Connections in the pool", store.connections() as f64);
        gauge("database_up", "Whether the database answered", backlog.is_some().into());
        if let Some(it) = backlog {
            gauge("outbox_rows", "Changes that wait for the relay", it.outbox_rows as f64);
            gauge("outbox_lag_seconds", "The age of the oldest of them", it.outbox_age);
            gauge(
                "effects_pending",
                "Stops, wakes, slots, dependency checks and charges to be passed on",
                it.urgent_jobs as f64,
            );
            gauge("jobs_pending", "Those, erasures, and news for webhooks", it.jobs as f64);
            gauge("jobs_failing", "Jobs whose last attempt failed", it.failing_jobs as f64);
            gauge("queued_turns", "Turns that wait for a worker", it.queued_turns as f64);
            gauge("queue_age_seconds", "The longest of those waits", it.queue_age);
            gauge("running_runs", "Runs that hold a lease", it.running_runs as f64);
        }
        let mut text = String::new();
        encode(&mut text, &all)?;
        Ok(text)
    }
}

impl Drop for Subscribed {
    fn drop(&mut self) {
        self.0.dec();
    }
}
