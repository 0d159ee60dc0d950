//! Setting and reading budgets, and telling people when one runs low.

use std::{sync::Arc, time::Duration};

use baton_domain::{Agent, Budget, BudgetRequest, Caller, Credential};
use futures_util::stream::BoxStream;

use super::store::Store;
use crate::{
    database::Result,
    streams::Channel,
    tables::{budget::AllBudgets, column::each, worker::Unpriced},
    write::Request,
};

/// A warning's key names its month.
const KEY_LIFE: Duration = Duration::from_hours(32 * 24);

impl Store {
    pub async fn budgets(&self, caller: &Caller) -> Result<Vec<Arc<Budget>>> {
        caller.may_list()?;
        let mut budgets = self.reader.load_all(caller.workspace(), AllBudgets).await?;
        budgets.retain(|budget| caller.reads_budget(budget));
        Ok(budgets)
    }

    pub fn follow_budgets(
        &self,
        credential: Credential,
    ) -> BoxStream<'static, Result<Vec<Arc<Budget>>>> {
        let read = async |store: Self, caller| store.budgets(&caller).await;
        self.follow_pulses(credential, Channel::Budgets, read)
    }

    /// The agents whose spending a budget in dollars misses.
    pub async fn uncounted_agents(&self, budget: &Budget) -> Result<Vec<Agent>> {
        let unpriced = self.reader.load(&budget.workspace, Unpriced).await?.unwrap_or_default();
        Ok(budget.uncounted_agents(&unpriced).cloned().collect())
    }

    /// Answers with nothing if it has removed the budget.
    pub async fn set_budget(
        &self,
        caller: &Caller,
        asked: BudgetRequest,
    ) -> Result<Option<Arc<Budget>>> {
        caller.may_administer()?;
        let (existing, admin) = (each(&self.budgets(caller).await?, |it| it.id()), caller.clone());
        let written = self.writer.write(Request::new(caller.workspace(), []), move |unit| {
            let (budget, record) = asked.check(&admin, &existing, unit.now())?;
            let id = budget.id();
            unit.keep_budget(budget);
            unit.audit(record);
            Ok(id)
        });
        let id = written.await?;
        Ok(self.budgets(caller).await?.into_iter().find(|budget| budget.id() == id))
    }

    /// Every replica tries, and the key lets one through.
    pub(super) async fn warn_of(&self, budget: &Budget) -> Result<()> {
        let Some((told, keyed)) = budget.new_warning(&self.secret) else { return Ok(()) };
        let request = Request::new(&budget.workspace, []).keeping_key_for(KEY_LIFE);
        let written = self.writer.write_once(request, Some(keyed), budget.id(), move |unit| {
            unit.keep_budget(told.clone());
            Ok(())
        });
        written.await.map(drop)
    }
}
