use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;

use crate::{
    api::{
        self,
        compare::{
            CompareBatchComparison as Comparison, ComparisonConclusion as Conclusion, GateOutcome,
            Side, Try, Variables,
        },
    },
    command::Format,
    connection::Connection,
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Compare {
    /// The first batch's id
    a: String,

    /// The second's
    b: String,

    /// Let a person's verdict on a run decide, in place of its status and its gate
    #[arg(long, env = "BATON_BATCH_BY_VERDICT", value_parser = BoolishValueParser::new())]
    by_verdict: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Compare {
    pub(super) async fn run(self) -> Result<()> {
        let variables = Variables { a: self.a, b: self.b, by_verdict: Some(self.by_verdict) };
        let answer = self.connection.client()?.send::<api::Compare>(variables).await?;
        let comparison = answer.batch_comparison.context("no such batch (NOT_FOUND)")?;
        if self.format.json {
            return terminal::print_json(&comparison);
        }
        let rows = comparison.cases.iter().flat_map(|case| {
            let note = match (case.counts, case.differs) {
                (false, _) => "left out",
                (_, true) => "differs",
                _ => "",
            };
            let sides = [("A", &case.a), ("B", &case.b)].into_iter();
            let trials = sides.flat_map(|(side, all)| all.iter().map(move |trial| (side, trial)));
            trials.enumerate().map(move |(index, (side, trial))| match index {
                0 => row(&one_line(&case.name), note, side, trial),
                _ => row("", "", side, trial),
            })
        });
        let header = [
            "CASE", "", "BATCH", "PASSED", "STATUS", "GATE", "SCORE", "VERDICT", "COST", "TIME",
            "ID",
        ];
        terminal::print(terminal::columns(header, rows))?;
        let (a, b) = (summary("A", &comparison.a), summary("B", &comparison.b));
        terminal::print(format_args!("\n{a}\n{b}\n\n{}", conclusion(&comparison)))?;
        let mut trials = comparison.cases.iter().flat_map(|case| case.a.iter().chain(&case.b));
        if !self.by_verdict && trials.any(|trial| trial.verdict.is_some()) {
            eprintln!("[verdicts count only with --by-verdict]");
        }
        Ok(())
    }
}

fn row(case: &str, note: &str, side: &str, trial: &Try) -> [String; 11] {
    let or_none = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
    let gate = Some(&trial.gate_outcome).filter(|it| **it != GateOutcome::NONE);
    let verdict = trial.verdict.as_ref().map(|it| terminal::verdict(it.passed, &it.author));
    [
        case.to_owned(),
        note.to_owned(),
        side.to_owned(),
        or_none(trial.passed.map(|passed| if passed { "yes" } else { "no" }.to_owned())),
        format!("{:?}", trial.delegation.status),
        or_none(gate.map(|it| format!("{it:?}"))),
        or_none(trial.score.map(|it| it.to_string())),
        or_none(verdict),
        terminal::cost(trial.totals.cost_usd, trial.totals.runs_without_cost),
        terminal::seconds(trial.totals.running_seconds),
        trial.delegation.id.clone(),
    ]
}

fn summary(letter: &str, side: &Side) -> String {
    let Side { batch, passed, trials, totals, .. } = side;
    let name = one_line(batch.title.as_deref().unwrap_or(&batch.id));
    let agent = one_line(batch.agent.as_deref().unwrap_or("erased"));
    let mut line = format!("{letter}: {name} ({agent}) passed {passed} of {trials}");
    if let (Some(rate), Some(low), Some(high)) =
        (side.pass_rate, side.pass_rate_low, side.pass_rate_high)
    {
        let [rate, low, high] = [rate, low, high].map(|it| it * 100.0);
        let cost = terminal::cost(totals.cost_usd, totals.runs_without_cost);
        let time = terminal::seconds(totals.running_seconds);
        line += &format!(
            ": {rate:.0}% (95% interval {low:.0}% to {high:.0}%), cost {cost}, time {time}"
        );
    }
    if side.left_out > 0 {
        line += &format!("; {} left out", side.left_out);
    }
    line
}

fn conclusion(Comparison { cases, p_value, conclusion, .. }: &Comparison) -> String {
    let differing = cases.iter().filter(|case| case.differs).count();
    let counted = cases.iter().filter(|case| case.counts).count();
    let differing = format!("They differ in {differing} of {counted} cases.");
    let p = if *p_value < 0.001 { "p < 0.001".to_owned() } else { format!("p = {p_value:.3}") };
    let better = |letter| {
        format!(
            "{differing} {letter} did better case by case, by more than chance would explain ({p})."
        )
    };
    match conclusion {
        Conclusion::NOTHING_TO_COMPARE => {
            "No case has been decided in both batches, so there is nothing to compare.".into()
        }
        Conclusion::NO_DIFFERENCE => "They differ in no case.".into(),
        Conclusion::COULD_BE_CHANCE => format!(
            "{differing} That could be chance ({p}). More cases or --repeats would say more."
        ),
        Conclusion::A_IS_BETTER => better("A"),
        Conclusion::B_IS_BETTER => better("B"),
        Conclusion::Other(_) => differing,
    }
}
