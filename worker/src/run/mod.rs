//! One claimed run, from its agent's start to its finish.

mod blame;
mod changes;
mod checkout;
mod conclude;
mod dependencies;
mod files;
mod prepare;
mod review;
mod script;

use std::{
    convert::Infallible,
    future::pending,
    ops::Deref,
    sync::{Arc, OnceLock},
    time::Duration,
};

use baton_domain::{Outage, Timestamp};
use tokio_util::sync::CancellationToken;

use self::{changes::Recorder, prepare::Unprepared};
use crate::{
    Client, Driver, Error, Program, Repository, WorkDir,
    active_run::{ActiveRun, Ending},
    api::{
        Claimed, Finish, HandBack, Report,
        finish::{self, RunFinishInput, RunOutcome},
        hand_back::{self, RunHandBackInput},
        report,
    },
    capacity::Capacity,
    driver::{Briefing, Outcome, Stage},
    health::{Health, HealthStatus},
    journal::{self, Journal, Redactor},
    result_buffer::ResultBuffer,
    work_dir::RunDirs,
};

/// What a run needs of its worker.
#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub(crate) client: &'a Client,
    pub(crate) name: &'a str,
    pub(crate) program: &'a Program,
    pub(crate) driver: &'a Driver,
    pub(crate) work_dir: &'a WorkDir,
    pub(crate) repository: Option<&'a Repository>,
    pub(crate) capacity: &'a Capacity,
    pub(crate) lease_seconds: u16,
}

pub(crate) struct Run<'a> {
    worker: Setup<'a>,
    active: ActiveRun<'a>,
    /// How the run ends once it has been told to halt.
    halted_as: OnceLock<Ending>,
    health: &'a Health<'a>,
    dirs: OnceLock<Arc<RunDirs>>,
    leaving: &'a CancellationToken,
}

impl<'a> Deref for Run<'a> {
    type Target = ActiveRun<'a>;

    fn deref(&self) -> &ActiveRun<'a> {
        &self.active
    }
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        worker: Setup<'a>,
        health: &'a Health<'a>,
        claim: Claimed,
        leaving: &'a CancellationToken,
    ) -> Self {
        let active = ActiveRun::new(worker.program, worker.client, worker.capacity, claim);
        Self { worker, active, halted_as: OnceLock::new(), health, dirs: OnceLock::new(), leaving }
    }

    /// `status_at_claim` is the worker's status when it asked for this run.
    pub(crate) async fn execute(&self, status_at_claim: &HealthStatus) -> Result<Ending, Error> {
        let lease = &self.claim.lease;
        let work = async {
            let worked = self.work(status_at_claim).await;
            self.clean_up().await;
            worked
        };
        let worked = tokio::select! {
            worked = work => worked,
            Err(lost) = self.signals.keep_lease(&self.client, lease, self.worker.lease_seconds) => {
                Err(lost)
            }
        };
        // A lost lease cuts the work short of its own cleaning.
        if worked.as_ref().is_err_and(|error| !error.is_transient()) {
            self.clean_up().await;
        }
        let (ending, said) = match worked {
            Err(refusal) if refusal.is("AUDIENCE_UNVERIFIED") => {
                (Ending::Failed(refusal.to_string()), ResultBuffer::default())
            }
            Err(error) if error.is_transient() => (
                Ending::Failed(format!("its output could not be stored: {error}")),
                ResultBuffer::default(),
            ),
            worked => worked?,
        };
        let (outcome, error) = match &ending {
            Ending::Completed => (RunOutcome::COMPLETED, None),
            Ending::Failed(cause) => (RunOutcome::FAILED, Some(cause.clone())),
            Ending::Stopped => (RunOutcome::STOPPED, None),
            Ending::HandedBack => {
                return hand_back(&self.client, lease, None).await.map(|()| ending);
            }
            &Ending::Outage(outage, until) => {
                return hand_back(&self.client, lease, Some((outage, until)))
                    .await
                    .map(|()| ending);
            }
        };
        let ((result, last_line), redactor) = (said.finish(), Redactor::new(&self.claim.mcp_token));
        let (result, error) = (redactor.whole(&result), error.map(|it| redactor.whole(&it)));
        let report = self.claim.assignment.as_ref().map(|it| it.last_report(&ending, &last_line));
        let input = RunFinishInput {
            lease: lease.clone(),
            outcome,
            result: Some(result),
            markdown: None,
            error,
            report,
        };
        match self.finish(input.clone()).await {
            // The round has moved on, which must not keep the run from ending.
            Err(refusal @ Error::Refused { .. }) if input.report.is_some() => {
                tracing::info!(run = self.claim.run.id, "its report was refused: {refusal}");
                self.finish(RunFinishInput { report: None, ..input }).await?;
            }
            finished => finished?,
        }
        Ok(ending)
    }

    async fn finish(&self, input: RunFinishInput) -> Result<(), Error> {
        let answer = self.client.insist::<Finish>(finish::Variables { input }).await?;
        Error::check(&answer.run_finish.user_errors)
    }

    /// A refusal means that the round has moved on. Its work is still to be done.
    async fn report_start(&self) -> Result<(), Error> {
        let Some(assignment) = &self.claim.assignment else { return Ok(()) };
        let (lease, round_id) = (self.claim.lease.clone(), assignment.round.id.clone());
        let variables = report::Variables { lease, round_id, status: assignment.first_status() };
        self.client.insist::<Report>(variables).await.map(drop)
    }

    async fn work(&self, status_at_claim: &HealthStatus) -> Result<(Ending, ResultBuffer), Error> {
        if self.health.check(false).await != *status_at_claim {
            return Ok((Ending::HandedBack, ResultBuffer::default()));
        }
        self.report_start().await?;
        let (has_history, opened) = self.open_dirs().await?;
        let dirs = match opened {
            Ok(dirs) => self.dirs.get_or_init(|| Arc::new(dirs)),
            Err(cause) => {
                let cause = format!("its directory could not be made: {cause}");
                return Ok((
                    self.judge_failed_start(cause, has_history).await,
                    ResultBuffer::default(),
                ));
            }
        };
        let (mut journal, free_before) =
            (Journal::new(&self.client, &self.claim, &self.signals), self.health.free_bytes());
        let prepared =
            self.halting(self.halt.run_until_cancelled(self.prepare(dirs, &mut journal))).await;
        let (briefing, mut recorder) = match prepared.filter(|_| !self.halt.is_cancelled()) {
            Some(Ok(prepared)) => prepared,
            unprepared => {
                let ending = match unprepared.and_then(Result::err) {
                    Some(Unprepared::Server(error)) => return Err(error),
                    Some(Unprepared::Work(cause)) => {
                        self.judge_failure(cause, dirs, free_before).await
                    }
                    Some(Unprepared::Repository(cause)) => {
                        self.judge_failed_start(cause, false).await
                    }
                    None => self.halted_as(),
                };
                return Ok((ending, ResultBuffer::default()));
            }
        };
        let driven = self.drive(dirs, &briefing, recorder.as_mut(), &mut journal).await;
        self.await_death().await;
        // The server may take the changes even though it has failed to take the log.
        if let (Err(_), Some(recorder)) = (&driven, &mut recorder) {
            let _ = self.save_last(recorder, dirs).await;
        }
        let (outcome, said) = driven?;
        let (ending, said) = match outcome {
            Outcome::Completed { answer } => {
                self.health.pauses().after_success();
                (Ending::Completed, answer.map_or(said, |it| ResultBuffer::of(&it)))
            }
            // The signal that ends a worker often reaches its agents too.
            Outcome::Failed(_) if self.leaving.is_cancelled() => (Ending::HandedBack, said),
            Outcome::Failed(cause) => (self.judge_failure(cause, dirs, free_before).await, said),
            Outcome::Outage(report) => {
                let until = self.health.pause(report.kind, report.resets_at).await;
                journal.note(&report.words).await?;
                (Ending::Outage(report.kind, until), said)
            }
            Outcome::NotStarted(cause) => (self.judge_failed_start(cause, has_history).await, said),
            Outcome::Halted => (self.halted_as(), said),
        };
        let ending = match recorder {
            Some(recorder) => self.conclude(recorder, dirs, &mut journal, ending).await?,
            None => ending,
        };
        Ok((self.upload(dirs, &mut journal, ending).await?, said))
    }

    /// Returns once the agent has ended, and its output is stored.
    async fn drive(
        &self,
        dirs: &RunDirs,
        briefing: &Briefing,
        recorder: Option<&mut Recorder<'_>>,
        journal: &mut Journal<'_>,
    ) -> Result<(Outcome, ResultBuffer), Error> {
        let (driver, (sender, entries)) = (self.worker.driver, journal::channel());
        if let Some(missing) = &briefing.missing {
            journal.note(missing).await?;
            dirs.forget_removal();
        }
        let ended = CancellationToken::new();
        let drive = async {
            let _at_the_end = ended.drop_guard_ref();
            self.halting(driver.drive(&Stage { run: self, dirs, journal: sender, briefing })).await
        };
        let save = async {
            if let Some(recorder) = recorder {
                self.keep_saving(recorder, dirs, &ended).await;
            }
            Ok(())
        };
        let stored = journal.store(entries, driver.voice(), &dirs.output);
        tokio::try_join!(drive, stored, save).map(|(outcome, said, ())| (outcome, said))
    }

    /// Tells a step of the run to halt when that is due. Each step has the whole time limit.
    async fn halting<T>(&self, step: impl Future<Output = T>) -> T {
        tokio::select! {
            done = step => done,
            never = self.halt_when_due() => match never {},
        }
    }

    fn halted_as(&self) -> Ending {
        self.halted_as.get().cloned().unwrap_or(Ending::Stopped)
    }

    async fn halt_when_due(&self) -> Infallible {
        let limit = self.worker.program.time_limit.unwrap_or(Duration::MAX);
        let ending = tokio::select! {
            biased;
            () = self.signals.stop_requested.cancelled() => Ending::Stopped,
            () = self.leaving.cancelled() => Ending::HandedBack,
            () = self.signals.sleep_working(limit) => {
                let limit = humantime::format_duration(limit);
                Ending::Failed(format!("the command passed its time limit of {limit}"))
            }
        };
        self.halted_as.get_or_init(|| ending);
        self.halt.cancel();
        pending().await
    }
}

pub(crate) async fn hand_back(
    client: &Client,
    lease: &str,
    outage: Option<(Outage, Timestamp)>,
) -> Result<(), Error> {
    let (outage, retry_at) = outage.unzip();
    let outage = outage.map(|it| match it {
        Outage::UsageLimit => hand_back::Outage::USAGE_LIMIT,
        Outage::ModelUnavailable => hand_back::Outage::MODEL_UNAVAILABLE,
        Outage::SignedOut => hand_back::Outage::SIGNED_OUT,
    });
    let input = RunHandBackInput { lease: lease.to_owned(), outage, retry_at };
    let answer = client.insist::<HandBack>(hand_back::Variables { input }).await?;
    Error::check(&answer.run_hand_back.user_errors)
}
