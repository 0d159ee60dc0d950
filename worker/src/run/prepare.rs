//! What a run needs before its agent starts: its attachments, its dependencies' results, and its
//! checkout.

use std::io;

use futures_util::future::try_join_all;

use super::{Run, changes::Recorder};
use crate::{
    Error, api::claim::Party, attachments, driver::Briefing, journal::Journal, work_dir::RunDirs,
};

/// Why an agent cannot start.
pub(super) enum Unprepared {
    /// The run fails, with this cause.
    Work(String),
    /// The worker cannot read its repository, so another gets the turn. The cause names no conversation.
    Repository(String),
    Server(Error),
}

impl From<Error> for Unprepared {
    fn from(error: Error) -> Self {
        match error {
            Error::File(cause) => cause.into(),
            other => Self::Server(other),
        }
    }
}

impl From<io::Error> for Unprepared {
    fn from(cause: io::Error) -> Self {
        Self::Work(format!("its files could not be prepared: {cause}"))
    }
}

impl<'a> Run<'a> {
    /// Answers with a recorder if the run's changes are to be recorded.
    pub(super) async fn prepare(
        &self,
        dirs: &RunDirs,
        journal: &mut Journal<'_>,
    ) -> Result<(Briefing, Option<Recorder<'a>>), Unprepared> {
        self.check_cost_is_counted()?;
        let attached = self.claim.messages.iter().map(|message| {
            let files = message.attachments.iter().map(|it| (it.name.as_str(), it.url.as_str()));
            attachments::fetch(self, &dirs.attachments, files)
        });
        let attached = try_join_all(attached).await.map_err(unfetched("an attachment"))?;
        let mut briefing = Briefing { attached, ..Briefing::default() };
        self.save_dependencies(dirs, &mut briefing).await?;
        let is_reviewer =
            self.claim.assignment.as_ref().is_some_and(|it| it.party == Party::REVIEWER);
        let recorder = match self.worker.repository {
            _ if is_reviewer => {
                self.prepare_review(dirs, &mut briefing, journal).await.map(|()| None)?
            }
            Some(repository) => {
                Some(self.prepare_work(repository, dirs, &mut briefing, journal).await?)
            }
            None => self.check_needs_no_repository().map(|()| None)?,
        };
        briefing.base = briefing.base.or(recorder.as_ref().map(|it| it.record.base.to_string()));
        briefing.missing = self.missing_files(dirs, recorder.is_some());
        Ok((briefing, recorder))
    }

    /// The server refuses such a limit, unless no worker was there to tell it, or it is a parent's.
    fn check_cost_is_counted(&self) -> Result<(), Unprepared> {
        if self.claim.dollars_left().is_none() || self.program.reports_cost {
            return Ok(());
        }
        let worker = self.worker.name;
        Err(Unprepared::Work(format!(
            "the work has a limit in dollars, but the agent of the worker {worker} reports no cost"
        )))
    }

    /// Without its code, an agent would work on nothing and still complete.
    fn check_needs_no_repository(&self) -> Result<(), Unprepared> {
        let session = &self.claim.session;
        let Some(start) = session.ref_.as_ref().or(session.base.as_ref()) else { return Ok(()) };
        let worker = self.worker.name;
        Err(Unprepared::Work(format!(
            "the work starts from {start}, but the worker {worker} has no --repo"
        )))
    }
}

pub(super) fn unfetched(what: &str) -> impl Fn(Error) -> Unprepared {
    move |cause| Unprepared::Work(format!("{what} could not be fetched: {cause}"))
}
