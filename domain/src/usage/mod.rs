//! Reports of what runs took. A run counts whole on the day that it began.

mod request;

use std::{collections::BTreeMap, iter::Sum, ops::AddAssign};

pub use self::request::{UsageKey, UsageQuery, UsageRequest};
use crate::{Caller, Private, Refusal, RunId, Scope, limits::USAGE_ROWS, policy::guarded};

/// What some runs add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub runs: i64,
    pub completed: i64,
    pub failed: i64,
    pub stopped: i64,
    pub lost: i64,
    /// How many of the runs reported a cost.
    pub with_cost: i64,
    pub with_tokens: i64,
    pub cost_usd: f64,
    pub tokens: i64,
    pub queued_seconds: f64,
    pub running_seconds: f64,
}

impl Totals {
    /// Unknown if there are runs, and none reported one.
    pub fn known_cost(self) -> Option<f64> {
        // Rounding hides the error of adding doubles.
        (self.with_cost > 0 || self.runs == 0).then(|| (self.cost_usd * 1e9).round() / 1e9)
    }

    pub fn known_tokens(self) -> Option<i64> {
        (self.with_tokens > 0 || self.runs == 0).then_some(self.tokens)
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.runs += more.runs;
        self.completed += more.completed;
        self.failed += more.failed;
        self.stopped += more.stopped;
        self.lost += more.lost;
        self.with_cost += more.with_cost;
        self.with_tokens += more.with_tokens;
        self.cost_usd += more.cost_usd;
        self.tokens = self.tokens.saturating_add(more.tokens);
        self.queued_seconds += more.queued_seconds;
        self.running_seconds += more.running_seconds;
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut sum = Self::default();
        all.for_each(|totals| sum += totals);
        sum
    }
}

pub struct RunTotals {
    pub run: RunId,
    pub scope: Scope,
    pub totals: Private<Totals>,
}

guarded!(Content, of its run: RunTotals);

/// What a report's row is for. Each is `None` unless the report is divided by it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct UsageNames {
    pub day: Option<String>,
    pub agent: Option<String>,
    pub person: Option<String>,
    pub model: Option<String>,
    pub label: Option<String>,
}

/// Runs with the same names and the same readers.
pub struct UsageGroup {
    pub scope: Scope,
    pub names: Private<UsageNames>,
    pub totals: Totals,
}

guarded!(Content: UsageGroup);

pub struct UsageReport {
    pub query: UsageQuery,
    /// In the order of their names.
    pub rows: Vec<(UsageNames, Totals)>,
    /// All that the caller may not read. A filter would tell of it, so it then has none.
    pub withheld: Option<Totals>,
    pub total: Totals,
}

impl UsageReport {
    pub fn new(
        caller: &Caller,
        query: UsageQuery,
        groups: Vec<UsageGroup>,
    ) -> Result<Self, Refusal> {
        let (mut rows, mut withheld) = (BTreeMap::<_, Totals>::new(), Totals::default());
        for group in groups {
            let totals = group.totals;
            match caller.see(group) {
                Some(seen) => *rows.entry(seen.read(|it| &it.names).clone()).or_default() += totals,
                None => withheld += totals,
            }
        }
        if rows.len() > USAGE_ROWS {
            return Err(Refusal::over_limit(format!(
                "the report has over {USAGE_ROWS} rows; ask for fewer days, or divide it by less"
            )));
        }
        let withheld = (!query.is_filtered()).then_some(withheld);
        let total = rows.values().copied().chain(withheld).sum();
        Ok(Self { query, rows: rows.into_iter().collect(), withheld, total })
    }
}
