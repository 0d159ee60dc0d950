use std::time::SystemTime;

use anyhow::{Context, Result};
use baton_domain::Timestamp;
use baton_worker::Client;

use super::{Listing, terms};
use crate::{
    api::{
        self,
        list::{
            DelegationFilter, DelegationStatus, LabelInput, ListDelegationsNodes as Row, Variables,
        },
        recast,
    },
    names,
    pages::{self, page},
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct List {
    #[command(flatten)]
    filter: Filter,

    /// The most rows to print
    #[arg(long, env = "BATON_LIST_LIMIT", default_value_t = 50, value_name = "N")]
    limit: usize,

    #[command(flatten)]
    listing: Listing,
}

/// The flags that narrow a list or a search.
#[derive(clap::Args)]
pub(super) struct Filter {
    /// Only this status, such as running or failed; repeat it for more
    #[arg(long, env = "BATON_LIST_STATUS", value_delimiter = ',', value_parser = status)]
    status: Option<Vec<DelegationStatus>>,

    /// Only work handed to this agent
    #[arg(long, env = "BATON_LIST_AGENT", value_name = "NAME")]
    agent: Option<String>,

    /// Only work in this session
    #[arg(long, env = "BATON_LIST_SESSION", value_name = "ID")]
    session: Option<String>,

    /// Only work that this subject delegated
    #[arg(long, env = "BATON_LIST_REQUESTER", value_name = "SUBJECT")]
    requester: Option<String>,

    /// Only work with this label; repeat it for work that has them all
    #[arg(long, env = "BATON_LIST_LABEL", value_name = "KEY=VALUE", value_parser = terms::label)]
    label: Vec<(String, String)>,

    /// Only your private workers that are bound to this session
    #[arg(long, env = "BATON_LIST_WORKERS_OF", value_name = "ID")]
    workers_of: Option<String>,

    /// Only your own work that waits for an answer
    #[arg(long, env = "BATON_LIST_WAITING", value_parser = clap::builder::BoolishValueParser::new())]
    waiting: bool,

    /// Only work created since then: 2030-01-31, 2030-01-31T09:00:00Z, or an age such as 2h
    #[arg(long, env = "BATON_LIST_SINCE", value_name = "TIME", value_parser = moment)]
    since: Option<Timestamp>,

    /// Only work created before then
    #[arg(long, env = "BATON_LIST_BEFORE", value_name = "TIME", value_parser = moment)]
    before: Option<Timestamp>,
}

impl Filter {
    pub(super) fn input(self) -> DelegationFilter {
        let labels = self.label.into_iter().map(|(key, value)| LabelInput { key, value });
        DelegationFilter {
            labels: Some(labels.collect()),
            statuses: self.status,
            agent: self.agent,
            session_id: self.session,
            requester: self.requester,
            parent_id: None,
            private_workers_of: self.workers_of,
            waiting_for_me: Some(self.waiting),
            created_from: self.since,
            created_before: self.before,
        }
    }
}

impl List {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.listing.connection.client()?;
        let mut rows = newest(&client, Some(self.filter.input()), self.limit).await?;
        if self.listing.format.json {
            terminal::print_json(&rows)
        } else {
            names::show(&client, rows.iter_mut().flat_map(|it| &mut it.summary.requester)).await;
            terminal::print(table(&rows)?)
        }
    }
}

pub(super) async fn newest(
    client: &Client,
    filter: Option<DelegationFilter>,
    limit: usize,
) -> Result<Vec<Row>> {
    let rows = pages::collect(limit, async |first, after| {
        let variables = Variables { first, after, filter: filter.clone() };
        Ok(page!(client.send::<api::List>(variables).await?.delegations))
    });
    rows.await
}

pub(super) fn table(rows: &[Row]) -> Result<String> {
    let rows = rows.iter().map(|Row { summary, totals }| {
        let (summary, totals) = (recast(summary)?, totals.as_ref().filter(|it| it.runs > 0));
        let cost = totals.map(|it| terminal::cost(it.cost_usd, it.runs_without_cost));
        let [id, status, agent, requester, created, title] = terminal::row(&summary);
        Ok([
            id,
            status,
            agent,
            requester,
            created,
            terminal::guarded(&summary, cost.as_deref()),
            title,
        ])
    });
    let header = ["ID", "STATUS", "AGENT", "REQUESTER", "CREATED", "COST", "TITLE"];
    Ok(terminal::columns(header, rows.collect::<Result<Vec<_>>>()?.into_iter()))
}

pub(super) fn status(text: &str) -> Result<DelegationStatus> {
    match recast(text.trim().to_uppercase())? {
        DelegationStatus::Other(_) => {
            anyhow::bail!(
                "expected accepted, running, waiting, recovering, completed, failed or aborted"
            )
        }
        status => Ok(status),
    }
}

fn moment(text: &str) -> Result<Timestamp> {
    let Ok(age) = humantime::parse_duration(text) else {
        return date_or_time(text).context("expected a date, an RFC 3339 time or an age");
    };
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed()?.saturating_sub(age);
    Ok(Timestamp::UNIX_EPOCH + since_epoch)
}

pub(super) fn date_or_time(text: &str) -> Option<Timestamp> {
    text.parse().or_else(|_| format!("{text}T00:00:00Z").parse()).ok()
}
