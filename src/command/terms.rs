//! The flags that say when work may run and how much it may spend, and `baton prioritize`.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use baton_domain::Timestamp;
use baton_worker::Error;

use super::list::date_or_time;
use crate::{
    api::{
        self,
        prioritize::{DelegationPrioritizeInput, Variables},
    },
    connection::Connection,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Order and limits")]
pub(super) struct Terms {
    /// From -100 to 100. Higher goes first [default: 0]
    #[arg(long, env = "BATON_DELEGATE_PRIORITY", value_name = "N", allow_negative_numbers = true)]
    pub(super) priority: Option<i64>,

    /// Start once this delegation has completed, with its result and its changes; repeat it for more
    #[arg(long, env = "BATON_DELEGATE_DEPENDS_ON", value_name = "ID", value_delimiter = ',')]
    pub(super) depends_on: Option<Vec<String>>,

    /// Wait until then: 2030-01-31, 2030-01-31T09:00:00Z, or a delay such as 2h
    #[arg(long, env = "BATON_DELEGATE_NOT_BEFORE", value_name = "TIME", value_parser = later)]
    pub(super) not_before: Option<Timestamp>,

    /// Stop it once it and its children have cost so many dollars
    #[arg(long, env = "BATON_DELEGATE_MAX_USD", value_name = "DOLLARS", value_parser = dollars)]
    #[arg(allow_negative_numbers = true)]
    pub(super) max_usd: Option<f64>,

    /// Stop it once it and its children have used so many tokens
    #[arg(
        long,
        env = "BATON_DELEGATE_MAX_TOKENS",
        value_name = "N",
        allow_negative_numbers = true
    )]
    pub(super) max_tokens: Option<i64>,

    /// Stop it once it has run for so long, such as 90s or 2h
    #[arg(long, env = "BATON_DELEGATE_MAX_TIME", value_name = "TIME", value_parser = seconds)]
    pub(super) max_time: Option<i64>,

    /// The model that the agent is to use
    #[arg(long, env = "BATON_DELEGATE_MODEL", value_name = "NAME")]
    pub(super) model: Option<String>,

    /// A label to find it by; repeat it for more
    #[arg(long, env = "BATON_DELEGATE_LABEL", value_name = "KEY=VALUE", value_parser = label)]
    pub(super) label: Vec<(String, String)>,
}

/// Puts the flags into an input. It is no function, because each operation has its own input types.
macro_rules! with_terms {
    ($input:expr, $terms:expr, $operation:ident) => {{
        use $crate::api::$operation::{LabelInput, LimitsInput};
        let (mut input, terms) = ($input, $terms);
        let (cost_usd, tokens, seconds) = (terms.max_usd, terms.max_tokens, terms.max_time);
        let labels = terms.label.into_iter().map(|(key, value)| LabelInput { key, value });
        input.priority = terms.priority;
        input.depends_on = terms.depends_on;
        input.not_before = terms.not_before;
        input.limits = Some(LimitsInput { cost_usd, tokens, seconds });
        input.model = terms.model;
        input.labels = Some(labels.collect());
        input
    }};
}
pub(super) use with_terms;

#[derive(clap::Args)]
pub(crate) struct Prioritize {
    /// A delegation that waits for its turn
    id: String,

    /// From -100 to 100. Higher goes first
    #[arg(allow_negative_numbers = true)]
    priority: i64,

    #[command(flatten)]
    connection: Connection,
}

impl Prioritize {
    pub(crate) async fn run(self) -> Result<()> {
        let input = DelegationPrioritizeInput { id: self.id, priority: self.priority };
        let answer = self.connection.client()?.send::<api::Prioritize>(Variables { input }).await?;
        Ok(Error::check(&answer.delegation_prioritize.user_errors)?)
    }
}

pub(super) fn label(text: &str) -> Result<(String, String)> {
    let (key, value) = text.split_once('=').context("expected KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}

/// JSON would turn a number that is not finite into null, which means no limit.
pub(super) fn dollars(text: &str) -> Result<f64> {
    let dollars = text.trim_start_matches('$').parse().ok().filter(|it: &f64| it.is_finite());
    dollars.context("expected a number of dollars, such as 2.50")
}

fn seconds(text: &str) -> Result<i64> {
    let seconds = humantime::parse_duration(text)?.as_secs_f64().ceil();
    ensure!(seconds <= i32::MAX.into(), "that is too long");
    Ok(seconds as i64)
}

fn later(text: &str) -> Result<Timestamp> {
    const CENTURY: Duration = Duration::from_hours(100 * 365 * 24);
    let Ok(delay) = humantime::parse_duration(text) else {
        return date_or_time(text).context("expected a date, an RFC 3339 time or a delay");
    };
    ensure!(delay < CENTURY, "that is too far ahead");
    Ok((SystemTime::now() + delay).into())
}
