use std::io;

use anyhow::Result;
use clap::{ValueEnum, builder::BoolishValueParser};
use jiff::tz::TimeZone;

use super::Format;
use crate::{
    api::{
        self, recast,
        usage::{Sums, UsageFilter, UsageUsage as Report, UsageUsageRows as Row, Variables},
    },
    connection::Connection,
    names,
    terminal::{self, one_line},
};

const WITHHELD: &str = "(private or erased)";

#[derive(clap::Args)]
pub(crate) struct Usage {
    /// What to divide the report by; give several with commas
    #[arg(
        long,
        env = "BATON_USAGE_BY",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "agent"
    )]
    by: Vec<Key>,

    /// The first day, as 2030-01-31 [default: the first of the last day's month]
    #[arg(long, env = "BATON_USAGE_FROM", value_name = "DAY")]
    from: Option<String>,

    /// The last day [default: today]
    #[arg(long, env = "BATON_USAGE_TO", value_name = "DAY")]
    to: Option<String>,

    /// The zone that the days are in, such as Europe/Berlin [default: this machine's]
    #[arg(long, env = "BATON_TIME_ZONE", value_name = "ZONE")]
    time_zone: Option<String>,

    /// Only this agent's runs
    #[arg(long, env = "BATON_USAGE_AGENT", value_name = "NAME")]
    agent: Option<String>,

    /// Only work that this subject delegated
    #[arg(long, env = "BATON_USAGE_PERSON", value_name = "SUBJECT")]
    person: Option<String>,

    /// Only work with a label of this key, or with this key and value
    #[arg(long, env = "BATON_USAGE_LABEL", value_name = "KEY[=VALUE]")]
    label: Option<String>,

    /// Print CSV, in which an unknown figure is an empty cell
    #[arg(long, env = "BATON_USAGE_CSV", value_parser = BoolishValueParser::new(), conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Clone, Copy, Debug, ValueEnum, serde::Serialize)]
#[serde(rename_all = "UPPERCASE")]
enum Key {
    Day,
    Agent,
    Person,
    Model,
    Label,
}

impl Key {
    fn of(self, row: &Row) -> Option<&str> {
        let Row { day, agent, person, model, label, .. } = row;
        [day, agent, person, model, label][self as usize].as_deref()
    }
}

impl Usage {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let variables = Variables {
            from: self.from,
            to: self.to,
            time_zone: self.time_zone.or_else(|| TimeZone::system().iana_name().map(Into::into)),
            by: recast(&self.by)?,
            filter: Some(UsageFilter { agent: self.agent, person: self.person, label: self.label }),
        };
        let mut report = client.send::<api::Usage>(variables).await?.usage;
        if self.format.json {
            return terminal::print_json(&report);
        }
        if report.withheld.is_none() {
            eprintln!(
                "[a filter leaves out erased work, private workers and others' private work]"
            );
        }
        report.withheld.take_if(|it| it.runs == 0);
        if self.csv {
            return write_csv(&self.by, &report);
        }
        names::show(&client, report.rows.iter_mut().flat_map(|it| &mut it.person)).await;
        print_table(&self.by, &report)
    }
}

/// Each line's names, and its figures. What is withheld comes last.
fn lines<'a>(by: &[Key], report: &'a Report, unknown: &str) -> Vec<(Vec<String>, &'a Sums)> {
    let names = |row| by.iter().map(|key| one_line(key.of(row).unwrap_or(unknown))).collect();
    let rows = report.rows.iter().map(|row| (names(row), &row.totals));
    rows.chain(report.withheld.iter().map(|sums| (headed(by, WITHHELD), sums))).collect()
}

fn headed(by: &[Key], heading: &str) -> Vec<String> {
    (0..by.len()).map(|column| if column == 0 { heading } else { "" }.to_owned()).collect()
}

fn print_table(by: &[Key], report: &Report) -> Result<()> {
    let figures = [
        "RUNS",
        "COMPLETED",
        "FAILED",
        "STOPPED",
        "LOST",
        "TOKENS",
        "COST",
        "TIME QUEUED",
        "TIME RUNNING",
    ];
    let keys = by.iter().map(|key| format!("{key:?}").to_uppercase());
    let header = Vec::from_iter(keys.chain(figures.map(String::from)));
    let lines =
        lines(by, report, "unknown").into_iter().chain([(headed(by, "Total"), &report.total)]);
    let rows = lines.map(|(mut cells, it)| {
        cells.extend(
            [it.runs, it.completed, it.failed, it.stopped, it.lost].map(|it| it.to_string()),
        );
        cells.push(terminal::partial(it.tokens.map(|it| it.to_string()), it.runs_without_tokens));
        cells.push(terminal::cost(it.cost_usd, it.runs_without_cost));
        cells.extend([it.queued_seconds, it.running_seconds].map(terminal::seconds));
        cells
    });
    if let (Some(first), Some(last)) = (report.days.first(), report.days.last()) {
        eprintln!("[{first} to {last}, in {}]", one_line(&report.time_zone));
    }
    terminal::print(terminal::grid(header, rows))?;
    let Sums { runs, runs_without_cost, runs_without_tokens, .. } = report.total;
    if runs_without_cost + runs_without_tokens > 0 {
        eprintln!(
            "[{runs_without_cost} of {runs} reported no cost, and {runs_without_tokens} no tokens; \
             a sum that lacks some has a +]"
        );
    }
    if report.withheld.is_some() && report.time_zone != "UTC" {
        eprintln!("[private or erased work counts by the same dates in UTC]");
    }
    if by.iter().any(|key| matches!(key, Key::Label)) {
        eprintln!(
            "[a run is in the row of each of its labels, and in the total once, also with none]"
        );
    }
    Ok(())
}

/// It has no line for the total, which would double the sum of a column.
fn write_csv(by: &[Key], report: &Report) -> Result<()> {
    let figures = "runs completed failed stopped lost tokens runs_without_tokens cost_usd \
                   runs_without_cost queued_seconds running_seconds";
    let mut csv = csv::Writer::from_writer(io::stdout());
    let keys = by.iter().map(|key| format!("{key:?}").to_lowercase());
    csv.write_record(keys.chain(figures.split(' ').map(String::from)))?;
    for (names, it) in lines(by, report, "") {
        let outcomes = (it.runs, it.completed, it.failed, it.stopped, it.lost);
        let spent = (it.tokens, it.runs_without_tokens, it.cost_usd, it.runs_without_cost);
        let names = Vec::from_iter(names.into_iter().map(as_text));
        csv.serialize((names, outcomes, spent, it.queued_seconds, it.running_seconds))?;
    }
    Ok(csv.flush()?)
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
