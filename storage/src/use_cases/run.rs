//! Reading runs, and the two ways in which a worker ends one.

use std::sync::Arc;

use baton_domain::{
    Caller, Credential, FinishRequest, HandBackRequest, KeysetPosition, Lease, List, Message,
    PageRequest, Refusal, Report, Run, RunId, RunStats, TurnId, Visible, Workspace,
};
use futures_util::stream::BoxStream;

use super::store::Store;
use crate::{
    database::Result,
    streams::Channel,
    tables::{
        load::Need,
        page::{Keyset, Page},
        report::{ReportOf, SaidBy},
        run::{self, AttemptsAt},
        run_stats::StatsOf,
    },
    write::Request,
};

impl Store {
    pub async fn run(&self, caller: &Caller, id: RunId) -> Result<Option<Visible<Run>>> {
        self.reader.see(caller, id).await
    }

    /// The run as it is now, and again after each change in its session.
    pub async fn follow_run(
        &self,
        credential: Credential,
        id: RunId,
    ) -> Result<BoxStream<'static, Result<Visible<Run>>>> {
        let read = move |store: Self, caller: Caller| async move {
            Ok(store.run(&caller, id).await?.ok_or_else(|| Refusal::not_found("run").at("id"))?)
        };
        let session = read(self.clone(), self.caller(&credential).await?).await?.scope.session();
        Ok(self.follow_pulses(credential, Channel::Session(session), read))
    }

    /// The message that its turn was started for; the oldest, after a fold.
    pub async fn brief_of(&self, run: &Visible<Run>) -> Result<Option<Visible<Message>>> {
        let messages = self.messages_of(run.caller(), run.turn).await?;
        Ok(messages.into_iter().find(|message| message.delegation == run.delegation))
    }

    /// The attempts at a turn, oldest first.
    pub async fn runs_of(&self, caller: &Caller, turn: TurnId) -> Result<Vec<Visible<Run>>> {
        self.reader.see_all(caller, AttemptsAt(turn)).await
    }

    pub async fn runs(&self, caller: &Caller, page: &PageRequest) -> Result<Page<Run>> {
        caller.may_list()?;
        let keyset = Keyset::new(List::Runs(caller.workspace()), page)?;
        let rows = run::list(&mut self.db(caller).await?, caller, &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
    }

    pub async fn stats(&self, run: &Visible<Run>) -> Result<Option<Visible<RunStats>>> {
        self.reader.see(run.caller(), StatsOf(run.id)).await
    }

    /// What a run finished with, if its worker finished it.
    pub async fn report(&self, caller: &Caller, run: RunId) -> Result<Option<Visible<Report>>> {
        self.reader.see(caller, ReportOf(run)).await
    }

    /// A run's result, or else what it said.
    pub async fn reply(&self, caller: &Caller, run: RunId) -> Result<Option<String>> {
        let said =
            self.said(caller.workspace(), run).await?.and_then(|it| caller.see::<Report>(it));
        Ok(said.and_then(|report| report.read(|it| &it.result).clone()))
    }

    pub(super) async fn said(
        &self,
        workspace: &Workspace,
        run: RunId,
    ) -> Result<Option<Arc<Report>>> {
        let report = self.reader.load(workspace, ReportOf(run)).await?;
        if report.as_ref().is_some_and(|it| it.has_result()) {
            return Ok(report);
        }
        let said = self.reader.load(workspace, SaidBy(run)).await?;
        Ok(if said.as_ref().is_some_and(|it| it.has_result()) { said } else { report.or(said) })
    }

    pub async fn finish(
        &self,
        credential: &Credential,
        lease: &str,
        asked: FinishRequest,
    ) -> Result<Option<Visible<Run>>> {
        let (lease, ending) = (self.lease(credential, lease)?, asked.fit(&self.secret));
        let caller = Caller::FinishedRun(lease.clone());
        if let Some(report) = asked.round_report()? {
            return Ok(caller.see(Box::pin(self.finish_reporting(lease, ending, report)).await?));
        }
        let bytes = ending.result.iter().chain(&ending.error).map(String::len).sum();
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork])
            .sized(1, bytes);
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            unit.decide(lease.session, |state| state.finish(run, ending.clone()))
        });
        Ok(caller.see(written.await?))
    }

    pub async fn hand_back(
        &self,
        credential: &Credential,
        lease: &str,
        asked: HandBackRequest,
    ) -> Result<Option<Visible<Run>>> {
        let lease = self.lease(credential, lease)?;
        Ok(Caller::FinishedRun(lease.clone()).see(self.hand_back_lease(lease, asked).await?))
    }

    pub(super) async fn hand_back_lease(
        &self,
        lease: Lease,
        asked: HandBackRequest,
    ) -> Result<Run> {
        let outage_limit = self.options.outage_limit;
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork]);
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            unit.decide(lease.session, |state| state.hand_back(run, asked, outage_limit))
        });
        written.await
    }
}
