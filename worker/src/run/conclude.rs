//! What follows an agent's work in a checkout: the last save, the check and the push.

use std::io;

use baton_domain::CommitId;
use serde_json::{Value, json};
use tokio::{task::spawn_blocking, time::timeout};

use super::{
    Ending, Run,
    changes::{GIT_TIMEOUT, Recorder, Saved},
};
use crate::{
    Error,
    api::claim::Visibility,
    journal::Journal,
    work_dir::{RunDirs, remove_tree},
};

impl Run<'_> {
    /// The run fails if the server is unable to take its changes. That they are too large is only
    /// reported, since they are still on this worker for the next turn.
    pub(super) async fn conclude(
        &self,
        mut recorder: Recorder<'_>,
        dirs: &RunDirs,
        journal: &mut Journal<'_>,
        ending: Ending,
    ) -> Result<Ending, Error> {
        let is_completed = matches!(ending, Ending::Completed);
        let saved = match self.save_last(&mut recorder, dirs).await {
            Ok(saved) => saved,
            Err(cause) => {
                let fault = self.unstored(&cause, dirs);
                journal.note(&fault).await?;
                return Ok(if is_completed { Ending::Failed(fault) } else { ending });
            }
        };
        if let Saved::Mostly(problem) | Saved::Stale(problem) = &saved {
            journal.note(problem).await?;
        }
        let is_stale = matches!(saved, Saved::Stale(_));
        if let Some(command) = recorder.repository.check.as_ref().filter(|_| is_completed) {
            let verdict = match is_stale {
                true => {
                    verdict(command, false, "It did not run, because the changes are not on record")
                }
                false => self.check(command, &recorder.record.base, dirs, journal).await?,
            };
            journal.record(verdict).await?;
        }
        let is_whole = matches!(saved, Saved::Whole);
        if !matches!(ending, Ending::HandedBack | Ending::Outage(..)) {
            self.push(&recorder, is_whole, journal).await?;
        }
        if dirs.is_case && is_whole {
            let work = dirs.work.clone();
            let _ = spawn_blocking(move || remove_tree(&work)).await;
        }
        Ok(ending)
    }

    /// A check that is cut short rejects, or an earlier verdict would pass for the last word.
    async fn check(
        &self,
        command: &str,
        base: &CommitId,
        dirs: &RunDirs,
        journal: &mut Journal<'_>,
    ) -> Result<Value, Error> {
        let ran =
            self.run_user_command("Checking the changes", command, base.as_str(), dirs, journal);
        let ran = self.halting(ran).await?;
        Ok(match ran.failure() {
            Some(how) => verdict(command, false, &format!("It {how}")),
            None => verdict(command, true, &ran.last_words),
        })
    }

    async fn push(
        &self,
        recorder: &Recorder<'_>,
        is_whole: bool,
        journal: &mut Journal<'_>,
    ) -> Result<(), Error> {
        let Recorder { repository, record, branch, saved, turn_start } = recorder;
        let is_public = self.claim.session.visibility == Visibility::WORKSPACE;
        let Some(url) = repository.push.as_ref().filter(|_| is_public) else { return Ok(()) };
        let pushed = match is_whole {
            true => timeout(GIT_TIMEOUT, record.push(url, branch, &saved.tip, turn_start)).await,
            false => Ok(Err(io::Error::other("its changes are incomplete"))),
        };
        match pushed.unwrap_or_else(|late| Err(late.into())) {
            Ok(false) => Ok(()),
            Ok(true) => {
                journal.record(json!({ "progress": { "title": format!("Pushed {branch}") } })).await
            }
            Err(cause) => {
                journal.note(&format!("the branch {branch} was not pushed: {cause}")).await
            }
        }
    }
}

fn verdict(command: &str, passed: bool, detail: &str) -> Value {
    let checks = json!([{ "name": command, "passed": passed, "detail": detail }]);
    json!({ "gateVerdict": { "accepted": passed, "checks": checks } })
}
