//! Monthly totals, and the budgets that are set on some of them.

use baton_domain::{Amount, Budget, BudgetHolder, Timestamp, Workspace};
use uuid::Uuid;

use super::lookup::Lookup;
use crate::database::{Db, Result};

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "budgets")]
pub(crate) struct BudgetRow {
    workspace: String,
    id: Uuid,
    month: Timestamp,
    cost: i64,
    tokens: i64,
    kind: Option<String>,
    name: Option<String>,
    max_cost: Option<i64>,
    max_tokens: Option<i64>,
    set_at: Option<Timestamp>,
    told: Option<i32>,
    told_at: Option<Timestamp>,
}

impl BudgetRow {
    /// Storing it never changes a total.
    pub(super) fn of(budget: &Budget) -> Self {
        let (kind, name) = budget.is_set().then(|| budget.holder.columns()).unzip();
        let (told, told_at) = budget.told.unzip();
        Self {
            workspace: budget.workspace.to_string(),
            id: budget.id().0,
            month: Budget::month_of(budget.read_at),
            cost: 0,
            tokens: 0,
            kind: kind.map(Into::into),
            name: name.flatten().map(Into::into),
            max_cost: budget.max_cost,
            max_tokens: budget.max_tokens,
            set_at: Some(budget.set_at),
            told,
            told_at,
        }
    }

    /// `None` for a total that has no budget.
    pub(super) fn read(self, now: Timestamp) -> Option<Budget> {
        let is_current = self.month >= Budget::month_of(now);
        Some(Budget {
            workspace: Workspace::stored(self.workspace),
            holder: BudgetHolder::stored(&self.kind?, self.name),
            max_cost: self.max_cost,
            max_tokens: self.max_tokens,
            set_at: self.set_at?,
            told: self.told.zip(self.told_at),
            spent: if is_current {
                Amount { cost: self.cost, tokens: self.tokens }
            } else {
                Amount::default()
            },
            read_at: now,
        })
    }
}

/// The budgets of one workspace, or else of all. The workspace's own comes first.
pub(crate) async fn list(db: &mut Db, only: Option<&Workspace>) -> Result<Vec<Budget>> {
    let rows = sqlx::query!(
        r#"select b as "row!: BudgetRow", now() as "now!" from budgets b
           where kind is not null and workspace = coalesce($1, workspace)
           order by name is not null, kind, name collate "C""#,
        only.map(Workspace::as_str),
    );
    Ok(rows.fetch_all(db).await?.into_iter().filter_map(|it| it.row.read(it.now)).collect())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AllBudgets;

impl Lookup for AllBudgets {
    type Row = Budget;

    async fn fetch(db: &mut Db, workspace: &Workspace, _: &[Self]) -> Result<Vec<(Self, Budget)>> {
        Ok(list(db, Some(workspace)).await?.into_iter().map(|budget| (Self, budget)).collect())
    }
}
