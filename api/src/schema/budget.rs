use std::sync::Arc;

use async_graphql::{Context, ID, InputObject, Object, SimpleObject, Subscription};
use baton_domain::{self as domain, Amount, BudgetHolder, BudgetRequest, Timestamp};
use futures_util::{Stream, TryStreamExt};

use super::{
    any, caller, credential,
    long::Long,
    store,
    terms::Spent,
    user_error::{UserError, split_refusal},
};
use crate::failure::Result;

struct Budget(Arc<domain::Budget>);

/// What may be spent in a month of UTC, private work included. With neither an agent nor a person,
/// it is the workspace's. Once it is spent, new work waits.
#[Object]
impl Budget {
    /// Starts with `bud_`.
    async fn id(&self) -> ID {
        self.0.id().into()
    }

    /// The agent whose runs it counts.
    async fn agent(&self) -> Option<&str> {
        if let BudgetHolder::Agent(it) = &self.0.holder { Some(it.as_str()) } else { None }
    }

    /// The subject whose delegations it counts.
    async fn person(&self) -> Option<&str> {
        if let BudgetHolder::Person(it) = &self.0.holder { Some(it.as_str()) } else { None }
    }

    /// The most dollars; null for no such limit.
    async fn cost_usd(&self) -> Option<f64> {
        self.0.max_cost.map(Amount::dollars)
    }

    /// The most tokens; null for no such limit.
    async fn tokens(&self) -> Option<Long> {
        any(self.0.max_tokens)
    }

    /// In this month, also before the budget was set.
    async fn spent(&self) -> Spent {
        self.0.spent.into()
    }

    /// How much of the nearer limit is spent. Running work can take it past 100.
    async fn percent(&self) -> i32 {
        self.0.percent()
    }

    /// 80 or 100, once it has reached that percentage.
    async fn warning(&self) -> Option<i32> {
        self.0.warning()
    }

    /// When the next month begins.
    async fn resets_at(&self) -> Timestamp {
        self.0.resets_at()
    }

    /// The agents that its dollars miss, because a live worker says that they report no cost.
    async fn uncounted_agents(&self, ctx: &Context<'_>) -> Result<Vec<String>> {
        Ok(store(ctx).uncounted_agents(&self.0).await?.iter().map(ToString::to_string).collect())
    }
}

/// A budget for an agent, a person, or else the workspace. With neither limit, it is removed.
#[derive(InputObject)]
struct BudgetSetInput {
    /// The agent.
    agent: Option<String>,
    /// The person's subject.
    person: Option<String>,
    /// The most dollars in a month.
    cost_usd: Option<f64>,
    /// The most tokens in a month.
    tokens: Option<Long>,
}

/// What the mutation did, or why it was refused.
#[derive(SimpleObject)]
struct BudgetSetPayload {
    /// The budget; null if it was removed, or refused.
    budget: Option<Budget>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct BudgetQuery;

#[Object]
impl BudgetQuery {
    /// The workspace's, the agents' and your own. An admin gets everyone's.
    async fn budgets(&self, ctx: &Context<'_>) -> Result<Vec<Budget>> {
        Ok(store(ctx).budgets(&caller(ctx).await?).await?.into_iter().map(Budget).collect())
    }
}

#[derive(Default)]
pub(super) struct BudgetMutation;

#[Object]
impl BudgetMutation {
    /// Sets, replaces or removes a budget. For admins.
    async fn budget_set(
        &self,
        ctx: &Context<'_>,
        input: BudgetSetInput,
    ) -> Result<BudgetSetPayload> {
        let BudgetSetInput { agent, person, cost_usd, tokens } = input;
        let request = BudgetRequest { agent, person, cost_usd, tokens: any(tokens) };
        let set = async { Ok(store(ctx).set_budget(&caller(ctx).await?, request).await?) };
        let (budget, user_errors) = split_refusal(set).await?;
        Ok(BudgetSetPayload { budget: budget.map(Budget), user_errors })
    }
}

#[derive(Default)]
pub(super) struct BudgetSubscription;

#[Subscription]
impl BudgetSubscription {
    /// What the query `budgets` gives: at once, and after one is set or gets a `warning`.
    async fn budgets(&self, ctx: &Context<'_>) -> impl Stream<Item = Result<Vec<Budget>>> + use<> {
        let budgets = store(ctx).follow_budgets(credential(ctx).clone());
        budgets.map_ok(|all| all.into_iter().map(Budget).collect()).err_into()
    }
}
