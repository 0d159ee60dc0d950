//! Amounts of spending, and the limits on them.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::{Agent, DelegationId, Reason, Refusal, Spending};

/// Costs are whole billionths of a dollar, so that sums are exact.
const UNITS_IN_DOLLAR: f64 = 1e9;
const MOST_DOLLARS: f64 = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount {
    pub cost: i64,
    pub tokens: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub cost: Option<i64>,
    pub tokens: Option<i64>,
    /// Seconds spent RUNNING.
    pub seconds: Option<i64>,
}

/// A descendant's spending on its way up the tree. Stored as this JSON meanwhile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Charge {
    pub payer: DelegationId,
    pub(crate) spender: DelegationId,
    pub(crate) amount: Amount,
}

impl Amount {
    pub fn dollars(cost: i64) -> f64 {
        cost as f64 / UNITS_IN_DOLLAR
    }
}

impl From<Spending> for Amount {
    fn from(spending: Spending) -> Self {
        let cost = (spending.cost_usd.unwrap_or(0.0) * UNITS_IN_DOLLAR).round() as i64;
        Self { cost, tokens: spending.total_tokens.unwrap_or(0) }
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, more: Self) {
        self.cost = self.cost.saturating_add(more.cost);
        self.tokens = self.tokens.saturating_add(more.tokens);
    }
}

impl Limits {
    pub(crate) fn reached_by(self, spent: Amount) -> Option<Reason> {
        let cost = self.cost.filter(|most| spent.cost >= *most).map(|_| Reason::CostLimit);
        cost.or(self.tokens.filter(|most| spent.tokens >= *most).map(|_| Reason::TokenLimit))
    }

    /// Each limit stays above 0, as one that is asked for must be.
    pub(super) fn remaining_after(self, spent: Amount) -> Self {
        let left = |most: Option<i64>, spent: i64| most.map(|most| (most - spent).max(1));
        Self { cost: left(self.cost, spent.cost), tokens: left(self.tokens, spent.tokens), ..self }
    }

    /// A child's limits. Where it asks for none, it gets its parent's.
    pub(super) fn within(self, parent: Self) -> Result<Self, Refusal> {
        let one = |field, own: Option<i64>, most: Option<i64>| match own.zip(most) {
            Some((own, most)) if own > most => {
                Err(Refusal::invalid("a child's limit is at most what is left of its parent's")
                    .at(field)
                    .at("limits"))
            }
            _ => Ok(own.or(most)),
        };
        Ok(Self {
            cost: one("costUsd", self.cost, parent.cost)?,
            tokens: one("tokens", self.tokens, parent.tokens)?,
            seconds: one("seconds", self.seconds, parent.seconds)?,
        })
    }

    /// `unpriced` are the agents with a worker which says that it reports no cost.
    pub fn check_enforceable(self, agent: &Agent, unpriced: &[Agent]) -> Result<(), Refusal> {
        if self.cost.is_none() || !unpriced.contains(agent) {
            return Ok(());
        }
        let message = format!(
            "{agent} reports no cost, so a limit in dollars would never stop it; limit its tokens or its time"
        );
        Err(Refusal::invalid(message).at("costUsd").at("limits"))
    }
}

/// Converts dollars to units. A positive amount is never rounded down to 0.
pub(crate) fn check_dollars(dollars: f64) -> Result<i64, Refusal> {
    if !(0.0..=MOST_DOLLARS).contains(&dollars) {
        let message = format!("costUsd must be from 0 to {MOST_DOLLARS}, not {dollars}");
        return Err(Refusal::invalid(message).at("costUsd"));
    }
    Ok(((dollars * UNITS_IN_DOLLAR).round() as i64).max((dollars > 0.0).into()))
}
