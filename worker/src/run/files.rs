//! A run's directories, from their making to the upload of its files and their removal.

use std::{io, sync::Arc, time::Duration};

use baton_domain::Refusal;
use tokio::{
    task::spawn_blocking,
    time::{sleep, timeout},
};

use super::{Ending, Run};
use crate::{Error, api::Claimed, artifacts::Uploader, journal::Journal, work_dir::RunDirs};

/// How long a server that answers heartbeats may fail to take a file.
pub(super) const STORE_TIMEOUT: Duration = Duration::from_secs(30);
/// A process that waits for a dead disk outlasts even SIGKILL.
const DEATH_TIMEOUT: Duration = Duration::from_secs(10);

impl Run<'_> {
    /// Also answers whether the run starts with files that earlier ones left.
    pub(super) async fn open_dirs(&self) -> io::Result<(bool, io::Result<RunDirs>)> {
        let Claimed { run, turn, session, .. } = &self.claim;
        let ids = || Ok::<_, Refusal>((session.id.parse()?, turn.id.parse()?, run.id.parse()?));
        let (session, turn, id) = ids().map_err(io::Error::other)?;
        let (work_dir, is_case) =
            (self.worker.work_dir.clone(), run.delegation.case_name.is_some());
        let open = move || {
            (!is_case && work_dir.has_files(session), work_dir.open(session, turn, id, is_case))
        };
        let (has_files, mut opened) = spawn_blocking(open).await?;
        if let (Ok(dirs), Some(repository)) = (&mut opened, self.worker.repository) {
            dirs.readable.push(repository.mirror.path().to_owned());
        }
        Ok((has_files, opened))
    }

    /// Tells the log and the agent, if the run lacks files that earlier ones left.
    pub(super) fn missing_files(&self, dirs: &RunDirs, has_checkout: bool) -> Option<String> {
        let lost = match &self.claim.run.took_over_from {
            Some(worker) => format!("This conversation last ran on the worker {worker}. The files that it left there"),
            None if dirs.was_emptied => "This conversation was idle for longer than its worker keeps files. The files that it left".to_owned(),
            None => return None,
        };
        Some(match has_checkout {
            true => format!(
                "{lost} are in its checkout as they were last recorded. Those that git ignores, those in its home, and earlier attachments are missing."
            ),
            false => format!("{lost} are missing from its working directory and its home."),
        })
    }

    /// Work whose files could not be stored has not completed.
    pub(super) async fn upload(
        &self,
        dirs: &Arc<RunDirs>,
        journal: &mut Journal<'_>,
        ending: Ending,
    ) -> Result<Ending, Error> {
        let (program, opened) = (&self.worker.program, dirs.clone());
        let _ = spawn_blocking(move || opened.restore_output_access()).await;
        let patience = program.time_limit.map_or(STORE_TIMEOUT, |it| it.min(STORE_TIMEOUT));
        let uploader = Uploader { client: &self.client, signals: &self.signals, patience };
        let (cause, is_stopped) = tokio::select! {
            biased;
            failure = uploader.upload(&dirs.output, journal) => match failure? {
                Some(cause) => (cause, false),
                None => return Ok(ending),
            },
            () = async { self.signals.stop_requested.cancelled().await; sleep(program.grace).await } => {
                ("the stop cut their upload short".to_owned(), true)
            }
        };
        let (worker, folder) = (&self.worker.name, dirs.output.display());
        let fault =
            format!("not all files were stored: {cause}. The rest are on {worker}, in {folder}");
        journal.note(&fault).await?;
        Ok(match ending {
            _ if is_stopped => Ending::Stopped,
            Ending::Completed => Ending::Failed(fault),
            other => other,
        })
    }

    pub(super) async fn await_death(&self) {
        self.alive.close();
        if timeout(DEATH_TIMEOUT, self.alive.wait()).await.is_err() {
            tracing::warn!(run = self.claim.run.id, "a process that was killed has not ended yet");
        }
    }

    pub(super) async fn clean_up(&self) {
        self.await_death().await;
        let Some(dirs) = self.dirs.get().cloned() else { return };
        if let Ok(Err(cause)) = spawn_blocking(move || dirs.close()).await {
            tracing::warn!(%cause, "cannot remove a run's temporary files");
        }
    }
}
