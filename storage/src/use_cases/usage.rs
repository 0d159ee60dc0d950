//! What runs took: reports, and one delegation's totals.

use baton_domain::{Caller, Delegation, Totals, UsageQuery, UsageReport, UsageRequest, Visible};
use chrono::Utc;

use super::store::Store;
use crate::{
    database::Result,
    tables::usage::{self, RunsOf},
};

impl Store {
    pub async fn usage(&self, caller: &Caller, asked: UsageRequest) -> Result<UsageReport> {
        let query = asked.check(caller, Utc::now())?;
        let whole = query.for_total();
        let report = self.usage_report(caller, query).await?;
        let Some(whole) = whole else { return Ok(report) };
        let UsageReport { withheld, total, .. } = self.usage_report(caller, whole).await?;
        Ok(UsageReport { withheld, total, ..report })
    }

    /// `None` unless the caller reads its content.
    pub async fn totals(&self, work: &Visible<Delegation>) -> Result<Option<Totals>> {
        let Some(_) = work.session() else { return Ok(None) };
        let runs = self.reader.see_all(work.caller(), RunsOf(work.id)).await?;
        Ok(Some(runs.iter().map(|run| *run.read(|it| &it.totals)).sum()))
    }

    async fn usage_report(&self, caller: &Caller, query: UsageQuery) -> Result<UsageReport> {
        let groups = usage::groups(&mut self.db(caller).await?, caller, &query).await?;
        Ok(UsageReport::new(caller, query, groups)?)
    }
}
