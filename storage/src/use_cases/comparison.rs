//! Comparing two batches, and people's verdicts on runs.

use baton_domain::{
    Batch, BatchId, Caller, Comparison, Delegation, Refusal, Run, RunId, RunVerdict, Trial,
    VerdictRequest, Visible,
};
use futures_util::future::try_join_all;
use tokio::try_join;

use super::store::Store;
use crate::{
    database::Result,
    tables::{load::Need, run_stats::StatsOf, verdict::VerdictsOn},
    write::Request,
};

impl Store {
    /// `None` unless the caller reads both.
    pub async fn compare(
        &self,
        caller: &Caller,
        [a, b]: [BatchId; 2],
        by_verdict: bool,
    ) -> Result<Option<Comparison>> {
        let (Some(a), Some(b)) = try_join!(self.batch(caller, a), self.batch(caller, b))? else {
            return Ok(None);
        };
        let trials = |batch: &Visible<Batch>| {
            try_join_all(Vec::from_iter(
                batch.seen_items().map(|item| self.trial(item, by_verdict)),
            ))
        };
        let trials = try_join!(trials(&a), trials(&b))?;
        Ok(Some(Comparison::new([a, b], trials.into())))
    }

    /// Newest first.
    pub async fn verdicts(&self, caller: &Caller, run: RunId) -> Result<Vec<Visible<RunVerdict>>> {
        self.reader.see_all(caller, VerdictsOn(run)).await
    }

    pub async fn set_verdict(
        &self,
        caller: &Caller,
        id: RunId,
        asked: VerdictRequest,
    ) -> Result<Option<Visible<Run>>> {
        caller.may_act_in_person()?;
        let run = self.run(caller, id).await?.ok_or_else(|| Refusal::not_found("run").at("id"))?;
        let (lease, author) = (run.lease(), caller.clone());
        let request = Request::new(caller.workspace(), [Need::Run(lease.clone())]);
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            unit.set_verdict(&run, asked.check(&author, &run)?);
            Ok(run)
        });
        Ok(caller.see(written.await?))
    }

    async fn trial(&self, work: Visible<Delegation>, by_verdict: bool) -> Result<Trial> {
        let of_run = async {
            let Some(run) = work.final_run() else { return Ok((None, Vec::new())) };
            try_join!(
                self.reader.see(work.caller(), StatsOf(run)),
                self.verdicts(work.caller(), run)
            )
        };
        let ((stats, verdicts), totals) = try_join!(of_run, self.totals(&work))?;
        let (totals, verdict) = (totals.unwrap_or_default(), verdicts.into_iter().next());
        Ok(Trial::new(work, stats.as_deref(), totals, verdict, by_verdict))
    }
}
