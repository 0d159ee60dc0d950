use async_graphql::{Enum, ID, SimpleObject};
use baton_domain::{self as domain, Comparison};

use super::Batch;
use crate::schema::{
    delegation::Delegation,
    run::{GateOutcome, RunVerdict},
    usage::Totals,
};

/// Two batches side by side. Only the cases that both have decided count toward their rates.
#[derive(SimpleObject)]
pub(super) struct BatchComparison {
    /// The first batch.
    a: ComparedBatch,
    /// The second.
    b: ComparedBatch,
    /// Every case of either, by name.
    cases: Vec<ComparedCase>,
    /// How often two equally good agents would differ at least this much on these cases, by an exact test.
    p_value: f64,
    /// What the difference amounts to.
    conclusion: ComparisonConclusion,
}

/// What the difference between two batches amounts to.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Conclusion")]
enum ComparisonConclusion {
    /// No case has been decided in both.
    NothingToCompare,
    /// Each case passed at the same rate in both.
    NoDifference,
    /// Some cases differ, and `pValue` is 0.05 or more.
    CouldBeChance,
    /// Case by case, the first did better by more than chance would explain.
    #[graphql(name = "A_IS_BETTER")]
    AIsBetter,
    /// Case by case, the second did better by more than chance would explain.
    #[graphql(name = "B_IS_BETTER")]
    BIsBetter,
}

/// How one batch did on the cases that count.
#[derive(SimpleObject)]
struct ComparedBatch {
    /// The batch.
    batch: Batch,
    /// Its trials that count.
    trials: i32,
    /// Those of them that passed.
    passed: i32,
    /// Its other items: undecided, erased, or of a case that the other batch has not decided.
    left_out: i32,
    /// From 0 to 1; null if no trial counts.
    pass_rate: Option<f64>,
    /// The lower end of the rate's 95% interval, by Wilson's method.
    pass_rate_low: Option<f64>,
    /// Its upper end.
    pass_rate_high: Option<f64>,
    /// What the trials that count have taken.
    totals: Totals,
}

/// One case in both batches.
#[derive(SimpleObject)]
struct ComparedCase {
    /// The case's name.
    name: String,
    /// Its trials in the first batch.
    a: Vec<Trial>,
    /// Those in the second.
    b: Vec<Trial>,
    /// Whether both batches have decided it.
    counts: bool,
    /// Whether it passed at another rate in each.
    differs: bool,
}

/// One item of a batch: one try at its case.
#[derive(SimpleObject)]
struct Trial {
    /// The item.
    delegation: Delegation,
    /// Whether it completed, and no gate rejected it. Null until it has ended, and if a person, a
    /// dependency or an outage ended it.
    passed: Option<bool>,
    /// Its last run, once it has ended.
    run_id: Option<ID>,
    /// What that run's last gate said.
    gate_outcome: GateOutcome,
    /// That gate's score.
    score: Option<f64>,
    /// The newest verdict on that run.
    verdict: Option<RunVerdict>,
    /// What all its attempts took.
    totals: Totals,
}

impl From<Comparison> for BatchComparison {
    fn from(comparison: Comparison) -> Self {
        let [a, b] = [0, 1].map(|side| {
            let (batch, tally) = (comparison.batches[side].clone(), comparison.tally(side));
            ComparedBatch {
                trials: tally.of as i32,
                passed: tally.passed as i32,
                left_out: (batch.items.len() - tally.of) as i32,
                pass_rate: tally.rate(),
                pass_rate_low: tally.interval().map(|[low, _]| low),
                pass_rate_high: tally.interval().map(|[_, high]| high),
                totals: comparison.totals(side).into(),
                batch: Batch(batch),
            }
        });
        let (conclusion, p_value) = comparison.conclusion();
        let cases = comparison.cases.into_iter().map(|case| {
            let (counts, differs) = (case.counts(), case.differs());
            let [a, b] = case.trials.map(|all| all.into_iter().map(Trial::from).collect());
            ComparedCase { name: case.name, a, b, counts, differs }
        });
        Self { a, b, cases: cases.collect(), p_value, conclusion: conclusion.into() }
    }
}

impl From<domain::Trial> for Trial {
    fn from(trial: domain::Trial) -> Self {
        Self {
            passed: trial.passed,
            run_id: trial.work.final_run().map(Into::into),
            gate_outcome: trial.gate.into(),
            score: trial.score,
            verdict: trial.verdict.map(RunVerdict),
            totals: trial.totals.into(),
            delegation: Delegation(trial.work),
        }
    }
}
