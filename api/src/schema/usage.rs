use async_graphql::{Context, Enum, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, UsageRequest};

use super::{any, caller, each, long::Long, store};
use crate::failure::Result;

/// What some runs add up to. A figure that none of them reported is null, and not 0.
#[derive(SimpleObject)]
pub(super) struct Totals {
    /// All of them, with those that still run. Each attempt at a turn is one.
    runs: Long,
    /// Those that are COMPLETED.
    completed: Long,
    /// Those that are FAILED.
    failed: Long,
    /// Those that are STOPPED.
    stopped: Long,
    /// Those that are LOST.
    lost: Long,
    /// The dollars that they reported.
    cost_usd: Option<f64>,
    /// The runs that reported no cost, and that `costUsd` therefore lacks.
    runs_without_cost: Long,
    /// The total tokens that they reported.
    tokens: Option<Long>,
    /// The runs that reported no tokens.
    runs_without_tokens: Long,
    /// From when each one's turn began, or its earlier attempt ended, until it was claimed.
    queued_seconds: f64,
    /// From each one's claim to its end, with any wait for an answer. A live run adds none yet.
    running_seconds: f64,
}

impl From<domain::Totals> for Totals {
    fn from(it: domain::Totals) -> Self {
        let to_milliseconds = |seconds: f64| (seconds * 1e3).round() / 1e3;
        Self {
            runs: it.runs.into(),
            completed: it.completed.into(),
            failed: it.failed.into(),
            stopped: it.stopped.into(),
            lost: it.lost.into(),
            cost_usd: it.known_cost(),
            runs_without_cost: (it.runs - it.with_cost).into(),
            tokens: any(it.known_tokens()),
            runs_without_tokens: (it.runs - it.with_tokens).into(),
            queued_seconds: to_milliseconds(it.queued_seconds),
            running_seconds: to_milliseconds(it.running_seconds),
        }
    }
}

/// What a report can be divided by.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::UsageKey")]
enum UsageKey {
    /// The day on which a run began.
    Day,
    /// Its agent.
    Agent,
    /// The requester of its delegation.
    Person,
    /// The model in its metadata, else in its last usage event, else the one that was asked for.
    Model,
    /// Each label of its delegation. A run with two is in two rows, and one with none in no row.
    Label,
}

/// Conditions that a run must all meet. They cover only the work whose content the caller reads.
#[derive(Default, InputObject)]
struct UsageFilter {
    /// Of this agent.
    agent: Option<String>,
    /// Delegated by this subject.
    person: Option<String>,
    /// With a label of this key, or with this `key=value`.
    label: Option<String>,
}

/// One row of a report. A name is null unless the report is divided by it.
#[derive(SimpleObject)]
struct UsageRow {
    /// Such as `2030-01-31`.
    day: Option<String>,
    /// The agent.
    agent: Option<String>,
    /// The requester's subject.
    person: Option<String>,
    /// Also null where it is unknown.
    model: Option<String>,
    /// As `key=value`.
    label: Option<String>,
    /// What the row's runs add up to.
    totals: Totals,
}

/// What the runs that began on some days have taken.
#[derive(SimpleObject)]
struct UsageReport {
    /// Every day that it covers, in order.
    days: Vec<String>,
    /// The zone that those days are in.
    time_zone: String,
    /// The work that the caller reads, in the order of day, agent, person, model and label.
    rows: Vec<UsageRow>,
    /// All else as one: other people's private work, private workers and erased work. It covers
    /// the same dates in UTC, and the present day there if the report reaches the present. Null with a filter.
    withheld: Option<Totals>,
    /// Every run once, with those that are withheld.
    total: Totals,
}

#[derive(Default)]
pub(super) struct UsageQuery;

#[Object]
impl UsageQuery {
    /// Runs, outcomes, tokens, cost and time, over at most 731 days. It is a few seconds behind.
    async fn usage(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "The first day, as `2030-01-31`. Unless given, the first of the last day's month."
        )]
        from: Option<String>,
        #[graphql(desc = "The last day; today unless given.")] to: Option<String>,
        #[graphql(desc = "Such as `Europe/Berlin`; UTC unless given.")] time_zone: Option<String>,
        #[graphql(desc = "What to divide it by, into at most 5,000 rows.")] by: Option<
            Vec<UsageKey>,
        >,
        filter: Option<UsageFilter>,
    ) -> Result<UsageReport> {
        let UsageFilter { agent, person, label } = filter.unwrap_or_default();
        let by = each(by.unwrap_or_default());
        let asked = UsageRequest { from, to, time_zone, by, agent, person, label };
        let report = store(ctx).usage(&caller(ctx).await?, asked).await?;
        let row = |(names, totals): (domain::UsageNames, domain::Totals)| {
            let domain::UsageNames { day, agent, person, model, label } = names;
            UsageRow { day, agent, person, model, label, totals: totals.into() }
        };
        Ok(UsageReport {
            days: report.query.days,
            time_zone: report.query.time_zone,
            rows: report.rows.into_iter().map(row).collect(),
            withheld: any(report.withheld),
            total: report.total.into(),
        })
    }
}
