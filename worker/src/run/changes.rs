//! Records what a run changes in its checkout.

use std::{io, path::Path};

use baton_domain::{CommitId, Delta, text::plain};
use serde_json::{Value, json};
use tokio::{
    task::spawn_blocking,
    time::{Duration, sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{Run, files::STORE_TIMEOUT, script::Script};
use crate::{
    Error, Repository,
    api::RecordChangesJson,
    code::{Position, Record, SNAPSHOT_SCRIPT},
    work_dir::{RunDirs, remove_tree},
};

/// For reading a checkout, and for a push.
pub(super) const GIT_TIMEOUT: Duration = Duration::from_mins(5);
/// The length that git's users keep a subject to.
const SUBJECT_CHARACTERS: usize = 72;

pub(super) struct Recorder<'a> {
    pub(super) repository: &'a Repository,
    pub(super) record: Record,
    pub(super) branch: String,
    /// The tip when the turn began.
    pub(super) turn_start: CommitId,
    /// What the server has.
    pub(super) saved: Position,
}

/// How a run's last save went.
pub(super) enum Saved {
    Whole,
    /// Something was left out, which this names.
    Mostly(String),
    /// An earlier save stands, for this reason.
    Stale(String),
}

/// What a checkout holds.
struct Snapshot {
    position: Position,
    /// What is left out.
    problem: Option<String>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(
        repository: &'a Repository,
        record: Record,
        branch: String,
        turn_start: CommitId,
        saved: Position,
    ) -> Self {
        Self { repository, record, branch, turn_start, saved }
    }
}

impl Run<'_> {
    /// Returns after `ended`, but never in the middle of a save, which could then land after the last.
    pub(super) async fn keep_saving(
        &self,
        recorder: &mut Recorder<'_>,
        dirs: &RunDirs,
        ended: &CancellationToken,
    ) {
        let mut pause = recorder.repository.save_every;
        while ended.run_until_cancelled(sleep(pause)).await.is_some() {
            let saved = match ended.run_until_cancelled(self.snapshot(recorder, dirs)).await {
                None => return,
                Some(Ok(snapshot)) if snapshot.position == recorder.saved => Ok(()),
                Some(Ok(snapshot)) => self.store(recorder, snapshot, false, dirs).await,
                Some(Err(cause)) => Err(cause.into()),
            };
            // Reading changes that are too large takes long, and is likely to fail again.
            pause = if saved.is_ok() {
                recorder.repository.save_every
            } else {
                pause.saturating_mul(2)
            };
        }
    }

    /// Changes that cannot be read, or are too large, give way to the last that were saved.
    pub(super) async fn save_last(
        &self,
        recorder: &mut Recorder<'_>,
        dirs: &RunDirs,
    ) -> Result<Saved, Error> {
        let newest = async {
            let snapshot = self.snapshot(recorder, dirs).await?;
            let saved = snapshot.problem.clone().map_or(Saved::Whole, Saved::Mostly);
            self.store(recorder, snapshot, true, dirs).await.map(|()| saved)
        };
        let problem = match newest.await {
            Err(cause) if !cause.is_transient() => self.unstored(&cause, dirs),
            saved => return saved,
        };
        let snapshot =
            Snapshot { position: recorder.saved.clone(), problem: Some(problem.clone()) };
        self.store(recorder, snapshot, true, dirs).await.map(|()| Saved::Stale(problem))
    }

    pub(super) fn unstored(&self, cause: &Error, dirs: &RunDirs) -> String {
        let (worker, folder) = (self.worker.name, dirs.work.display());
        format!(
            "the newest changes are only on {worker}, in {folder}. They were not stored: {cause}"
        )
    }

    async fn snapshot(&self, recorder: &Recorder<'_>, dirs: &RunDirs) -> io::Result<Snapshot> {
        let aside = dirs.aside(recorder.record.path())?;
        let script = Script {
            text: SNAPSHOT_SCRIPT,
            arguments: recorder.record.snapshot_arguments(&recorder.saved),
            // As an argument, it would be in the list of processes for anyone to read.
            environment: vec![("BATON_SUBJECT", self.subject())],
            dirs: &aside,
            terminate: CancellationToken::new(),
        };
        let read = async {
            let ran = timeout(GIT_TIMEOUT, self.run_script(script, None)).await?;
            if let Some(how) = ran.failure() {
                return Err(io::Error::other(format!("reading the checkout {how}")));
            }
            let position = recorder.record.add_snapshot(&aside.output).await?;
            let said = Some(ran.last_words).filter(|it| !it.is_empty());
            Ok(Snapshot {
                position,
                problem: said
                    .map(|it| format!("not all that the checkout holds is recorded. {it}")),
            })
        };
        let snapshot = read.await;
        let _ = spawn_blocking(move || remove_tree(&aside.scratch)).await;
        snapshot
    }

    /// Of the commit that holds what the agent left uncommitted.
    fn subject(&self) -> String {
        let brief = self.claim.messages.first().map(|it| &it.text);
        let text = plain(self.claim.run.delegation.title.as_ref().or(brief).map_or("", |it| it));
        text.trim().lines().next().unwrap_or("Changes").chars().take(SUBJECT_CHARACTERS).collect()
    }

    async fn store(
        &self,
        recorder: &mut Recorder<'_>,
        snapshot: Snapshot,
        is_final: bool,
        dirs: &RunDirs,
    ) -> Result<(), Error> {
        let (Snapshot { position, problem }, record) = (snapshot, &recorder.record);
        let file = dirs.scratch.join("upload");
        let bundle = match record.write_bundle(&recorder.branch, &position.tip, &file).await? {
            true => Some(self.stage("changes.bundle", "application/x-git-bundle", &file).await?),
            false => None,
        };
        let conversation = self.delta(record, &record.base, &position, &file).await?;
        let turn = match recorder.turn_start == record.base {
            true => conversation.clone(),
            false => self.delta(record, &recorder.turn_start, &position, &file).await?,
        };
        let input = json!({ "input": {
            "key": Uuid::now_v7().to_string(),
            "lease": self.claim.lease,
            "branch": recorder.branch,
            "head": position.head,
            "tip": position.tip,
            "bundle": bundle,
            "final": is_final,
            "problem": problem,
            "turn": turn,
            "conversation": conversation,
        }});
        let send = || self.client.send::<RecordChangesJson>(input.clone());
        Error::check(
            &self.signals.retry(STORE_TIMEOUT, send).await?.run_changes_record.user_errors,
        )?;
        recorder.saved = position;
        Ok(())
    }

    /// A `DeltaInput`, with its diff uploaded by way of `file`.
    async fn delta(
        &self,
        record: &Record,
        from: &CommitId,
        to: &Position,
        file: &Path,
    ) -> Result<Value, Error> {
        let Delta { commits, commit_count, files, file_count, additions, deletions, .. } =
            record.delta(from, to).await?;
        let diff = match file_count > 0 && record.write_diff(from, &to.tip, file).await? {
            true => match self.stage("changes.diff", "text/x-diff", file).await {
                // The server's limit may be lower, and the bundle is enough to restore from.
                Err(refusal) if refusal.is("LIMIT_EXCEEDED") => None,
                staged => Some(staged?),
            },
            false => None,
        };
        let files = files.into_iter().map(|it| {
            json!({ "path": it.path, "oldPath": it.old_path, "change": it.change, "additions": it.additions, "deletions": it.deletions })
        });
        Ok(json!({
            "from": from,
            "commits": commits,
            "commitCount": commit_count,
            "files": files.collect::<Vec<_>>(),
            "fileCount": file_count,
            "additions": additions,
            "deletions": deletions,
            "diff": diff,
        }))
    }

    async fn stage(&self, name: &str, media_type: &str, file: &Path) -> Result<String, Error> {
        self.signals.retry(STORE_TIMEOUT, || self.client.stage(name, media_type, file)).await
    }
}
