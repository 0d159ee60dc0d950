//! What a workspace, an agent or a person may spend in a month. Months are those of UTC.

use chrono::{Datelike, Months, NaiveTime};

use crate::{
    Agent, Amount, AuditAction, BudgetId, Caller, Keyed, NewAuditRecord, Refusal, Secret, Subject,
    Timestamp, Workspace, limits::BUDGETS, name::tag, parse_at, terms::check_dollars,
};

/// The percentages at which people are told, highest first.
const WARNINGS: [i32; 2] = [100, 80];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BudgetHolder {
    Workspace,
    Agent(Agent),
    Person(Subject),
}

#[derive(Clone, Debug)]
pub struct Budget {
    pub workspace: Workspace,
    pub holder: BudgetHolder,
    /// A budget with neither `max_cost` nor `max_tokens` has been removed.
    pub max_cost: Option<i64>,
    pub max_tokens: Option<i64>,
    pub set_at: Timestamp,
    /// The percentage that people were last told of, and when.
    pub told: Option<(i32, Timestamp)>,
    /// In the month of `read_at`.
    pub spent: Amount,
    pub read_at: Timestamp,
}

pub struct BudgetRequest {
    pub agent: Option<String>,
    pub person: Option<String>,
    pub cost_usd: Option<f64>,
    pub tokens: Option<i64>,
}

/// The workspace's budgets that are used up, and the agent of the session that is being decided.
pub struct SpentBudgets {
    pub agent: Agent,
    pub ids: Vec<BudgetId>,
}

impl BudgetHolder {
    /// All whose budgets a run's spending counts toward.
    pub fn all_of(agent: &Agent, requester: &Subject) -> [Self; 3] {
        [Self::Workspace, Self::Agent(agent.clone()), Self::Person(requester.clone())]
    }

    /// A digest, so that totals name no agent of private or erased work.
    pub fn id(&self, workspace: &Workspace) -> BudgetId {
        let (kind, name) = self.columns();
        BudgetId(tag(&format!("{workspace}\n{kind}\n{}", name.unwrap_or_default())))
    }

    pub fn columns(&self) -> (&'static str, Option<&str>) {
        match self {
            Self::Workspace => ("WORKSPACE", None),
            Self::Agent(agent) => ("AGENT", Some(agent.as_str())),
            Self::Person(person) => ("PERSON", Some(person.as_str())),
        }
    }

    pub fn stored(kind: &str, name: Option<String>) -> Self {
        match name {
            None => Self::Workspace,
            Some(name) if kind == "AGENT" => Self::Agent(Agent::stored(name)),
            Some(name) => Self::Person(Subject::stored(name)),
        }
    }
}

impl Budget {
    pub fn id(&self) -> BudgetId {
        self.holder.id(&self.workspace)
    }

    pub fn month_of(time: Timestamp) -> Timestamp {
        let first = time.date_naive().with_day(1).expect("each month has a first day");
        first.and_time(NaiveTime::MIN).and_utc()
    }

    pub fn resets_at(&self) -> Timestamp {
        Self::month_of(self.read_at) + Months::new(1)
    }

    pub fn is_set(&self) -> bool {
        self.max_cost.or(self.max_tokens).is_some()
    }

    /// Of whichever limit is nearer, rounded down.
    pub fn percent(&self) -> i32 {
        let of = |spent: i64, most: i64| {
            let percent = (i128::from(spent) * 100).checked_div(most.into()).unwrap_or(100);
            percent.try_into().unwrap_or(i32::MAX)
        };
        let cost = self.max_cost.map(|most| of(self.spent.cost, most));
        cost.max(self.max_tokens.map(|most| of(self.spent.tokens, most))).unwrap_or(0)
    }

    pub fn is_spent(&self) -> bool {
        self.percent() >= 100
    }

    /// The highest percentage that it has reached, of those at which people are told.
    pub fn warning(&self) -> Option<i32> {
        WARNINGS.into_iter().find(|percent| self.percent() >= *percent)
    }

    /// If the budget has reached a percentage that nobody has been told of, answers with the budget
    /// marked as told, and an idempotency key so that only one replica sends the warning.
    pub fn new_warning(&self, secret: &Secret) -> Option<(Self, Keyed)> {
        let month = Self::month_of(self.read_at);
        let told = self.told.filter(|(_, at)| *at >= month).map(|(percent, _)| percent);
        let percent = self.warning().filter(|percent| Some(*percent) > told)?;
        let key = secret.digest("budget warning", &(self.id(), month, self.set_at, percent));
        Some((
            Self { told: Some((percent, self.read_at)), ..self.clone() },
            Keyed { key, input: key },
        ))
    }

    /// The agents whose dollars this budget cannot count. `unpriced` are all that report no cost.
    pub fn uncounted_agents<'a>(&self, unpriced: &'a [Agent]) -> impl Iterator<Item = &'a Agent> {
        unpriced.iter().filter(|agent| match &self.holder {
            _ if self.max_cost.is_none() => false,
            BudgetHolder::Agent(own) => own == *agent,
            BudgetHolder::Workspace | BudgetHolder::Person(_) => true,
        })
    }
}

impl BudgetRequest {
    /// `existing` are the workspace's budgets.
    pub fn check(
        &self,
        caller: &Caller,
        existing: &[BudgetId],
        now: Timestamp,
    ) -> Result<(Budget, NewAuditRecord), Refusal> {
        let admin = caller.may_administer()?;
        let holder = match (&self.agent, &self.person) {
            (None, None) => BudgetHolder::Workspace,
            (Some(agent), None) => BudgetHolder::Agent(parse_at("agent", agent)?),
            (None, Some(person)) => BudgetHolder::Person(parse_at("person", person)?),
            _ => return Err(Refusal::invalid("a budget is an agent's or a person's, not both")),
        };
        if self.tokens.is_some_and(i64::is_negative) {
            return Err(Refusal::invalid("tokens must not be negative").at("tokens"));
        }
        let budget = Budget {
            workspace: admin.workspace.clone(),
            holder,
            max_cost: self.cost_usd.map(check_dollars).transpose()?,
            max_tokens: self.tokens,
            set_at: now,
            told: None,
            spent: Amount::default(),
            read_at: now,
        };
        match existing.contains(&budget.id()) {
            false if !budget.is_set() => return Err(Refusal::not_found("budget to remove")),
            false if existing.len() >= BUDGETS => {
                return Err(Refusal::over_limit(format!(
                    "a workspace has at most {BUDGETS} budgets"
                )));
            }
            _ => {}
        }
        let target = budget.holder.columns().1.unwrap_or(admin.workspace.as_str()).to_owned();
        let (action, actor) = (AuditAction::BudgetChange, Some(admin.subject.clone()));
        Ok((budget, NewAuditRecord { action, actor, target, private_to: None }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_are_told_once_a_month_at_each_of_two_marks() {
        let (secret, january) = (Secret::new(b"s"), "2030-01-31T23:59:59Z".parse().unwrap());
        let mut budget = Budget {
            workspace: "acme".parse().unwrap(),
            holder: BudgetHolder::Workspace,
            max_cost: Some(1_000_000),
            max_tokens: Some(1000),
            set_at: january,
            told: None,
            spent: Amount::default(),
            read_at: january,
        };
        let february = budget.resets_at();
        assert_eq!(february.to_rfc3339(), "2030-02-01T00:00:00+00:00");
        let steps = [(january, 799), (january, 800), (january, 999), (january, 1000)];
        let told = steps.into_iter().chain([(january, 5000), (february, 0), (february, 900)]);
        let told = told.map(|(read_at, tokens)| {
            (budget.read_at, budget.spent.tokens) = (read_at, tokens);
            budget = budget.new_warning(&secret)?.0;
            budget.warning()
        });
        assert_eq!(Vec::from_iter(told), [None, Some(80), None, Some(100), None, None, Some(80)]);
    }
}
