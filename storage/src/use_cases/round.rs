//! A collaboration's rounds, and the reports on them: by a person, by a run, or with a run's finish.

use baton_domain::{
    Caller, Code, Collaboration, CollaborationId, CollaborationStatus, Credential, DelegationId,
    Ending, Findings, Lease, PageRequest, Party, Refusal, Reporter, Round, RoundId, RoundReport,
    RoundReportRequest, Run, Stream, Summary, TurnId, Visible,
};

use super::store::Store;
use crate::{
    database::{Error, Result},
    tables::{
        findings::FindingsOf,
        load::Need,
        page::{Page, Window},
        round::{self, ServedBy},
    },
    write::{Request, Unit},
};

impl Store {
    pub async fn round(&self, caller: &Caller, id: RoundId) -> Result<Option<Visible<Round>>> {
        self.reader.see(caller, id).await
    }

    pub async fn findings(&self, of: &Visible<Round>) -> Result<Option<Visible<Findings>>> {
        self.reader.see(of.caller(), FindingsOf(of.id)).await
    }

    pub async fn round_of(
        &self,
        caller: &Caller,
        work: DelegationId,
    ) -> Result<Option<Visible<Round>>> {
        self.reader.see(caller, ServedBy(work)).await
    }

    /// The round that a turn works on or reviews, and its part in it.
    pub async fn assignment(
        &self,
        caller: &Caller,
        turn: TurnId,
    ) -> Result<Option<(Visible<Round>, Party)>> {
        // A round's message is a follow-up, so it is the first of its turn.
        let messages = self.messages_of(caller, turn).await?;
        let Some(work) = messages.first().map(|message| message.delegation) else {
            return Ok(None);
        };
        let round = self.round_of(caller, work).await?;
        let party = round.as_ref().and_then(|round| round.party_of(work));
        Ok(round.zip(party))
    }

    /// A collaboration's rounds, oldest first.
    pub async fn rounds(
        &self,
        caller: &Caller,
        of: CollaborationId,
        page: &PageRequest,
    ) -> Result<Page<Round>> {
        let stream = Stream::Rounds(of);
        let window = Window::new(stream, page)?;
        let rows = round::list(&mut self.db(caller).await?, caller.workspace(), of, window).await?;
        Ok(window.page_for(caller, stream, rows, |round| round.number))
    }

    /// A run names its lease, or bears it as its token.
    pub async fn report_round(
        &self,
        credential: &Credential,
        lease: Option<&str>,
        id: RoundId,
        asked: RoundReportRequest,
    ) -> Result<Option<Visible<Collaboration>>> {
        let report = asked.check()?;
        let (caller, said) = match (lease, credential) {
            (None, Credential::Token(_)) => (self.caller(credential).await?, None),
            (Some(text), _) => self.reporting_run(self.lease(credential, text)?, &report).await?,
            (None, Credential::Lease(lease)) => self.reporting_run(lease.clone(), &report).await?,
        };
        let lease =
            if let Caller::FinishedRun(lease) = &caller { Some(lease.clone()) } else { None };
        if lease.is_none() {
            caller.may_act_in_person()?;
        }
        let needs =
            lease.clone().map(Need::Run).into_iter().chain([Need::Round(id), Need::ActiveWork]);
        let written = self.writer.write(Request::new(credential.workspace(), needs), move |unit| {
            let round = unit.round(id)?.ok_or_else(|| Refusal::not_found("round").at("roundId"))?;
            let (reader, reporter) = match &lease {
                Some(lease) => {
                    let run = unit.run(lease)?;
                    (run.caller(), unit.state(lease.session)?.reporter(&run)?)
                }
                None => (caller.clone(), Reporter::person(&caller)?),
            };
            add_report(unit, &reporter, &round, &report, said.as_deref())?;
            Ok(unit.collaboration(round.collaboration)?.and_then(|it| reader.see(it)))
        });
        written.await
    }

    /// Commits a run's ending and its last report, or neither.
    pub(super) async fn finish_reporting(
        &self,
        lease: Lease,
        ending: Ending,
        report: RoundReport,
    ) -> Result<Run> {
        let result = match &ending.result {
            None => self.reporting_run(lease.clone(), &report).await?.1,
            given => given.clone(),
        };
        let request = Request::new(
            &lease.workspace,
            [Need::Run(lease.clone()), Need::RoundsOfRuns, Need::ActiveWork],
        );
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            let no_round = || {
                Refusal::new(Code::Forbidden, "the run is no round's work or review").at("report")
            };
            let round = unit.round_of(run.delegation)?.ok_or_else(no_round)?;
            if run.ended_with(&ending) {
                return Ok(run);
            }
            let (reporter, run) = unit.decide(lease.session, |state| {
                Ok((state.reporter(&run)?, state.finish(run, ending.clone())?))
            })?;
            match add_report(unit, &reporter, &round, &report, result.as_deref()) {
                Err(Error::Refused(refusal)) => Err(refusal.at("report").into()),
                added => added.map(|()| run),
            }
        });
        written.await
    }

    /// The run as a caller, with what it has said if that is to be reviewed, or is a review.
    async fn reporting_run(
        &self,
        lease: Lease,
        report: &RoundReport,
    ) -> Result<(Caller, Option<String>)> {
        let (run, caller) = (lease.run, Caller::FinishedRun(lease));
        let is_needed = report.status == CollaborationStatus::Done || report.status.is_verdict();
        let said = if is_needed { self.reply(&caller, run).await? } else { None };
        Ok((caller, said))
    }
}

/// `result` is what a reporting run has said: the work to review, or else the review.
fn add_report(
    unit: &mut Unit<'_>,
    reporter: &Reporter,
    round: &Round,
    report: &RoundReport,
    result: Option<&str>,
) -> Result<()> {
    let collaboration = unit.collaboration(round.collaboration)?.expect("it loads with its round");
    let recorded = unit.findings(round.id);
    let report = report.clone().or_findings(result, recorded.as_ref());
    let Some(change) = collaboration.report(reporter, round, report, recorded.as_ref())? else {
        return Ok(());
    };
    if collaboration.needs_review(&change) {
        let result = result.or(change.summary.as_ref().map(Summary::as_str)).unwrap_or_default();
        if let Some(review) = collaboration.review(unit.instruction(round.id)?, result) {
            unit.start_review(round, review)?;
        }
    }
    unit.revise_collaboration(collaboration.id, change)
}
