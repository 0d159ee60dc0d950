use anyhow::Result;
use baton_worker::{Client, Error};

use super::{Listing, terms::dollars};
use crate::{
    api::{
        self, Summary,
        budgets::{self, Spendable},
        recast,
        set_budget::{BudgetSetInput, Variables},
    },
    connection::Connection,
    names,
    terminal::{self, one_line},
};

#[derive(clap::Subcommand)]
pub(crate) enum Budget {
    /// Set what the workspace, an agent or a person may spend in a month
    Set(Set),
    /// List the budgets, with what has been spent this month
    List(Listing),
    /// Remove a budget
    Remove(Holder),
}

#[derive(clap::Args)]
pub(crate) struct Holder {
    /// This agent's budget, and not the workspace's
    #[arg(long, env = "BATON_BUDGET_AGENT", value_name = "NAME")]
    agent: Option<String>,

    /// This person's budget, and not the workspace's
    #[arg(long, env = "BATON_BUDGET_PERSON", value_name = "SUBJECT", conflicts_with = "agent")]
    person: Option<String>,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("most").required(true).multiple(true))]
pub(crate) struct Set {
    /// The most dollars in a month [default: as before]
    #[arg(long, env = "BATON_BUDGET_USD", group = "most", value_name = "DOLLARS")]
    #[arg(value_parser = dollars, allow_negative_numbers = true)]
    usd: Option<f64>,

    /// The most tokens in a month [default: as before]
    #[arg(long, env = "BATON_BUDGET_TOKENS", group = "most", value_name = "N")]
    #[arg(allow_negative_numbers = true)]
    tokens: Option<i64>,

    #[command(flatten)]
    holder: Holder,
}

impl Budget {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::Set(Set { usd, tokens, holder }) => {
                let client = holder.connection.client()?;
                let all = client.send::<api::Budgets>(budgets::Variables).await?.budgets;
                let old =
                    all.iter().find(|it| it.agent == holder.agent && it.person == holder.person);
                let (old_usd, old_tokens) = old.map_or((None, None), |it| (it.cost_usd, it.tokens));
                if let Some(person) = &holder.person {
                    names::warn_if_unknown(&client, person).await;
                }
                set(&client, holder, usd.or(old_usd), tokens.or(old_tokens)).await
            }
            Self::Remove(holder) => set(&holder.connection.client()?, holder, None, None).await,
            Self::List(Listing { format, connection }) => {
                let all = connection.client()?.send::<api::Budgets>(budgets::Variables).await?;
                if format.json { terminal::print_json(&all.budgets) } else { print(&all.budgets) }
            }
        }
    }
}

async fn set(
    client: &Client,
    holder: Holder,
    cost_usd: Option<f64>,
    tokens: Option<i64>,
) -> Result<()> {
    let input = BudgetSetInput { agent: holder.agent, person: holder.person, cost_usd, tokens };
    let answer = client.send::<api::SetBudget>(Variables { input }).await?.budget_set;
    Error::check(&answer.user_errors)?;
    answer.budget.map_or(Ok(()), |budget| print(&[recast(budget)?]))
}

fn print(budgets: &[Spendable]) -> Result<()> {
    let rows = budgets.iter().map(|it| {
        let of = |most: Option<String>| most.map(|it| format!(" of {it}")).unwrap_or_default();
        [
            name(it),
            terminal::dollars(it.spent.cost_usd) + &of(it.cost_usd.map(terminal::dollars)),
            it.spent.tokens.to_string() + &of(it.tokens.map(|it| it.to_string())),
            format!("{}%", it.percent),
            it.resets_at.date_naive().to_string(),
        ]
    });
    terminal::print(terminal::columns(
        ["BUDGET OF", "DOLLARS", "TOKENS", "SPENT", "RESETS"],
        rows,
    ))?;
    for budget in budgets.iter().filter(|it| !it.uncounted_agents.is_empty()) {
        let (name, agents) = (name(budget), one_line(&budget.uncounted_agents.join(", ")));
        eprintln!(
            "warning: the dollars of {name} miss these agents, which report no cost: {agents}"
        );
    }
    Ok(())
}

/// The work has been handed over by now, so a failure to ask is passed over.
pub(super) async fn warn_if_low(client: &Client, work: &Summary) {
    let Ok(all) = client.send::<api::Budgets>(budgets::Variables).await else { return };
    let is_its_own = |it: &&Spendable| {
        (it.agent.is_none() || it.agent == work.agent)
            && (it.person.is_none() || it.person == work.requester)
    };
    for budget in all.budgets.iter().filter(is_its_own).filter(|it| it.warning.is_some()) {
        eprintln!("[the budget of {} is {}% spent]", name(budget), budget.percent);
    }
}

fn name(budget: &Spendable) -> String {
    one_line(&match (&budget.agent, &budget.person) {
        (Some(agent), _) => format!("the agent {agent}"),
        (_, Some(person)) => person.clone(),
        _ => "the workspace".to_owned(),
    })
}
