//! Gives a collaboration's reviewer the changes that it reviews.

use std::{io, time::Duration};

use tokio::{task::spawn_blocking, time::sleep};

use super::{
    Run,
    checkout::commit,
    prepare::{Unprepared, unfetched},
};
use crate::{
    Error,
    api::{
        Changes, Reviewed, recast,
        reviewed::{self, DelegationStatus, ReviewedNode},
    },
    attachments,
    code::{Checkout, Position},
    driver::Briefing,
    journal::Journal,
    work_dir::{RunDirs, remove_tree},
};

/// How often a reviewer looks whether the implementer has ended.
const REVIEW_POLL: Duration = Duration::from_millis(500);

impl Run<'_> {
    /// Each review gets a new checkout, so that nothing which an earlier one left passes for the work.
    pub(super) async fn prepare_review(
        &self,
        dirs: &RunDirs,
        briefing: &mut Briefing,
        journal: &mut Journal<'_>,
    ) -> Result<(), Unprepared> {
        let changes = self.changes_to_review().await?;
        if let Some(diff) = changes.as_ref().and_then(|it| it.conversation.diff.as_ref()) {
            let file = std::iter::once(("changes.diff", diff.url.as_str()));
            let fetched = attachments::fetch(self, &dirs.attachments, file).await;
            let fetched = fetched.map_err(unfetched("the diff to review"))?;
            briefing.attached.iter_mut().take(1).for_each(|files| files.extend(fetched.clone()));
        }
        let problem = changes.as_ref().and_then(|it| it.problem.as_ref());
        briefing
            .notes
            .extend(problem.map(|it| format!("You do not see all of the changes to review: {it}")));
        let Some(repository) = self.worker.repository else {
            let is_too_large =
                |it: &Changes| it.conversation.file_count > 0 && it.conversation.diff.is_none();
            let unseen = "the diff to review was too large to store, so the reviewer needs --repo";
            return changes
                .filter(is_too_large)
                .map_or(Ok(()), |_| Err(Unprepared::Work(unseen.to_owned())));
        };
        let base = match &changes {
            Some(changes) => self.fetch_base(repository, commit(&changes.base)?).await?,
            None => self.resolve(repository, "HEAD").await?,
        };
        let tip = changes.as_ref().map_or(Ok(base.clone()), |it| commit(&it.tip))?;
        let bundles = Vec::from_iter(self.fetch_bundle(changes.as_ref(), dirs).await?);
        let work = dirs.work.clone();
        spawn_blocking(move || remove_tree(&work)).await.map_err(io::Error::from)??;
        self.check_out(
            repository,
            Checkout { branch: "review", position: &Position::at(&tip), bundles },
            dirs,
        )
        .await?;
        self.set_up(repository, &base, dirs, journal).await?;
        let note = format!(
            "Your working directory has the changes to review. To see them all, run: git diff {base} HEAD"
        );
        briefing.notes.extend(changes.map(|_| note));
        briefing.base = Some(base.to_string());
        Ok(())
    }

    /// An agent can report DONE and still be at work, and its changes are whole only at its end.
    async fn changes_to_review(&self) -> Result<Option<Changes>, Error> {
        let Some(assignment) = &self.claim.assignment else { return Ok(None) };
        loop {
            let variables = reviewed::Variables { round: assignment.round.id.clone() };
            let Some(ReviewedNode::Round(round)) =
                self.client.insist::<Reviewed>(variables).await?.node
            else {
                return Ok(None);
            };
            let has_ended = matches!(
                round.delegation.status,
                DelegationStatus::COMPLETED | DelegationStatus::FAILED | DelegationStatus::ABORTED
            );
            if has_ended || (round.changes.is_none() && self.worker.repository.is_none()) {
                return recast(round.changes).map_err(|cause| Error::Unexpected(cause.to_string()));
            }
            sleep(REVIEW_POLL).await;
        }
    }
}
