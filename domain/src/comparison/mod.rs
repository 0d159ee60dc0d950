//! Two batches side by side. Only the cases that both have decided count toward their rates.

mod chance;

use std::collections::BTreeMap;

use self::chance::conclude;
pub use self::chance::{Conclusion, Tally};
use crate::{
    Batch, Delegation, DelegationStatus, GateOutcome, Reason, RunStats, RunVerdict, Totals, Visible,
};

/// One item of a batch: one try at its case.
pub struct Trial {
    pub work: Visible<Delegation>,
    pub gate: GateOutcome,
    pub score: Option<f64>,
    pub totals: Totals,
    /// The newest on its last run.
    pub verdict: Option<Visible<RunVerdict>>,
    /// `None` while it says nothing of its agent.
    pub passed: Option<bool>,
}

impl Trial {
    /// With `by_verdict`, a person's verdict decides in place of the status and the gate.
    pub fn new(
        work: Visible<Delegation>,
        stats: Option<&RunStats>,
        totals: Totals,
        verdict: Option<Visible<RunVerdict>>,
        by_verdict: bool,
    ) -> Self {
        let (gate, standing) = (stats.map_or(GateOutcome::None, RunStats::gate), work.standing());
        let own = match standing.status {
            DelegationStatus::Completed => Some(gate != GateOutcome::Rejected),
            // An outage is not the agent's failure, and neither is a person's stop.
            DelegationStatus::Failed if !standing.reason.is_some_and(Reason::is_outage) => {
                Some(false)
            }
            DelegationStatus::Aborted if standing.reason.is_some_and(Reason::is_limit) => {
                Some(false)
            }
            _ => None,
        };
        let passed = verdict.as_ref().filter(|_| by_verdict).map(|it| it.passed).or(own);
        Self { work, gate, score: stats.and_then(RunStats::score), totals, verdict, passed }
    }
}

pub struct ComparedCase {
    pub name: String,
    /// Those of each batch, in their order.
    pub trials: [Vec<Trial>; 2],
}

impl ComparedCase {
    /// `None` unless both batches have decided it.
    fn tallies(&self) -> Option<[Tally; 2]> {
        let tally = |trials: &Vec<Trial>| trials.iter().filter_map(|it| it.passed).collect();
        Some(self.trials.each_ref().map(tally))
            .filter(|all: &[Tally; 2]| all.iter().all(|it| it.of > 0))
    }

    pub fn counts(&self) -> bool {
        self.tallies().is_some()
    }

    /// Whether it passed at another rate in each batch.
    pub fn differs(&self) -> bool {
        self.tallies().is_some_and(|[a, b]| a.lead_over(b) != 0.0)
    }
}

pub struct Comparison {
    pub batches: [Visible<Batch>; 2],
    /// In the order of their names.
    pub cases: Vec<ComparedCase>,
}

impl Comparison {
    /// An erased item has no case, and is left out.
    pub fn new(batches: [Visible<Batch>; 2], trials: [Vec<Trial>; 2]) -> Self {
        let mut cases = BTreeMap::<_, [Vec<_>; 2]>::new();
        for (side, trials) in trials.into_iter().enumerate() {
            for trial in trials {
                if let Some(name) =
                    trial.work.open(|it| &it.case_spec).and_then(|it| it.case.clone())
                {
                    cases.entry(name.to_string()).or_default()[side].push(trial);
                }
            }
        }
        let cases = cases.into_iter().map(|(name, trials)| ComparedCase { name, trials });
        Self { batches, cases: cases.collect() }
    }

    pub fn tally(&self, side: usize) -> Tally {
        self.counted(side).filter_map(|trial| trial.passed).collect()
    }

    /// What the trials of the tally took.
    pub fn totals(&self, side: usize) -> Totals {
        self.counted(side).map(|trial| trial.totals).sum()
    }

    /// With the p-value that it rests on.
    pub fn conclusion(&self) -> (Conclusion, f64) {
        conclude(&Vec::from_iter(self.cases.iter().filter_map(ComparedCase::tallies)))
    }

    fn counted(&self, side: usize) -> impl Iterator<Item = &Trial> {
        let cases = self.cases.iter().filter(|case| case.counts());
        cases.flat_map(move |case| &case.trials[side]).filter(|trial| trial.passed.is_some())
    }
}
