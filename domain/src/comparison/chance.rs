//! How far a pass rate, and a difference between two, can be trusted.

/// The standard deviations on either side that hold 95%.
const Z: f64 = 1.959_964;
/// A difference that chance gives at least this often is not called real.
const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    NothingToCompare,
    NoDifference,
    CouldBeChance,
    AIsBetter,
    BIsBetter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub of: usize,
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(outcomes: I) -> Self {
        let add =
            |it: Self, passed| Self { passed: it.passed + usize::from(passed), of: it.of + 1 };
        outcomes.into_iter().fold(Self::default(), add)
    }
}

impl Tally {
    pub fn rate(self) -> Option<f64> {
        (self.of > 0).then(|| self.passed as f64 / self.of as f64)
    }

    /// Wilson's, which holds for few trials and for a rate of 0 or 1.
    pub fn interval(self) -> Option<[f64; 2]> {
        let (rate, weight) = (self.rate()?, Z * Z / self.of as f64);
        let reach = (weight * (rate * (1.0 - rate) + weight / 4.0)).sqrt();
        Some(
            [-reach, reach].map(|it| ((rate + weight / 2.0 + it) / (1.0 + weight)).clamp(0.0, 1.0)),
        )
    }

    /// Its passes, less those that it would have at the rate of both together.
    pub(super) fn lead_over(self, other: Self) -> f64 {
        let lead = (self.passed * other.of) as f64 - (other.passed * self.of) as f64;
        lead / (self.of + other.of) as f64
    }
}

/// The better batch is the one that leads within the cases. Its overall rate can be the lower one,
/// if it has tried the hard cases more often.
pub(super) fn conclude(cases: &[[Tally; 2]]) -> (Conclusion, f64) {
    let (leads, p_value) = (cases.iter().map(|[a, b]| a.lead_over(*b)), p_value(cases));
    let conclusion = if cases.is_empty() {
        Conclusion::NothingToCompare
    } else if leads.clone().all(|lead| lead == 0.0) {
        Conclusion::NoDifference
    } else if p_value >= SIGNIFICANCE {
        Conclusion::CouldBeChance
    } else if leads.sum::<f64>() > 0.0 {
        Conclusion::AIsBetter
    } else {
        Conclusion::BIsBetter
    };
    (conclusion, p_value)
}

/// How often two equally good agents would differ this much, in either direction. If they were
/// equal, each case's passes could have fallen on any of its trials, so this counts all those ways.
/// With one trial of each case, that is McNemar's exact test.
fn p_value(cases: &[[Tally; 2]]) -> f64 {
    // The probability of each number of passes for the first batch.
    let mut odds = vec![1.0];
    for [a, b] in cases {
        let (passes, mut next) = (a.passed + b.passed, vec![0.0; odds.len() + a.of]);
        for own in 0..=a.of.min(passes) {
            let share =
                choose(a.of, own) * choose(b.of, passes - own) / choose(a.of + b.of, passes);
            next[own..].iter_mut().zip(&odds).for_each(|(sum, before)| *sum += before * share);
        }
        odds = next;
    }
    let seen: usize = cases.iter().map(|[a, _]| a.passed).sum();
    let [at_most, at_least] = [&odds[..=seen], &odds[seen..]].map(|it| it.iter().sum::<f64>());
    (2.0 * at_most.min(at_least)).min(1.0)
}

/// A double holds it for two full batches of one case.
fn choose(all: usize, some: usize) -> f64 {
    let Some(rest) = all.checked_sub(some) else { return 0.0 };
    (1..=some.min(rest)).map(|step| (all + 1 - step) as f64 / step as f64).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases(count: usize, a: usize, b: usize, of: usize) -> Vec<[Tally; 2]> {
        vec![[a, b].map(|passed| Tally { passed, of }); count]
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded =
            |passed| Tally { passed, of: 10 }.interval().unwrap().map(|it| (it * 1e3).round());
        assert_eq!([9, 6, 0].map(rounded), [[596.0, 982.0], [313.0, 832.0], [0.0, 278.0]]);
    }

    #[test]
    fn the_better_batch_is_the_one_that_leads_within_the_cases() {
        use Conclusion::*;
        let tallies = |both: [(usize, usize); 2]| both.map(|(passed, of)| Tally { passed, of });
        // A passes 50 of 100 and B 60 of 100, but B has mostly tried the easy case.
        let uneven = [[(20, 20), (60, 80)], [(30, 80), (0, 20)]].map(tallies).to_vec();
        let all = [vec![], cases(9, 1, 1, 2), cases(3, 1, 0, 1), uneven, cases(8, 0, 1, 1)];
        assert_eq!(
            all.map(|it| conclude(&it).0),
            [NothingToCompare, NoDifference, CouldBeChance, AIsBetter, BIsBetter]
        );
    }

    #[test]
    fn the_test_is_exact() {
        let rounded = |cases: &[_]| (p_value(cases) * 1e4).round() / 1e4;
        let nine_and_six = [cases(6, 1, 1, 1), cases(3, 1, 0, 1), cases(1, 0, 0, 1)].concat();
        assert_eq!(rounded(&nine_and_six), 0.25);
        assert_eq!(rounded(&cases(8, 0, 1, 1)), 0.0078);
        // One case is Fisher's exact test.
        assert_eq!(rounded(&cases(1, 9, 3, 10)), 0.0198);
        assert_eq!([rounded(&[]), rounded(&cases(1, 250, 250, 500))], [1.0; 2]);
    }
}
