//! Tells a worker's own fault from that of the work. A turn goes back for the first, and fails for
//! the second.

use std::sync::Arc;

use tokio::task::spawn_blocking;

use super::{Ending, Run};
use crate::{api::Claimed, work_dir::RunDirs};

/// A run can fill a disk in ways that are not traced to it, so only its first attempts are excused.
const FULL_DISK_ATTEMPTS: i64 = 2;

impl Run<'_> {
    /// A run that failed while its worker was unwell goes to another worker. One that filled the
    /// disk itself does not, since it would do the same there.
    pub(super) async fn judge_failure(
        &self,
        cause: String,
        dirs: &Arc<RunDirs>,
        free_before: u64,
    ) -> Ending {
        let status = self.health.check(false).await;
        // A pause is for what another run met.
        let Some(fault) = status.fault.filter(|_| status.paused_until.is_none()) else {
            return Ending::Failed(cause);
        };
        let (taken, dirs) = (free_before.saturating_sub(self.health.free_bytes()), dirs.clone());
        let written = spawn_blocking(move || dirs.written_bytes()).await.unwrap_or(0);
        match self.health.is_disk_full() {
            true if written > taken / 2 => {
                Ending::Failed(format!("{cause}, after its own files left no room: {fault}"))
            }
            true if self.claim.run.attempt > FULL_DISK_ATTEMPTS => {
                Ending::Failed(format!("{cause}, and {fault}"))
            }
            _ => Ending::HandedBack,
        }
    }

    /// What earlier runs left in a conversation can break its next start on any worker. Otherwise
    /// a failed start is the worker's fault.
    pub(super) async fn judge_failed_start(&self, cause: String, has_history: bool) -> Ending {
        if self.health.check(true).await.fault.is_some() {
            return Ending::HandedBack;
        }
        if has_history {
            return Ending::Failed(format!("the run could not start: {cause}"));
        }
        let Claimed { run, session, .. } = &self.claim;
        let cause = cause.replace(&session.id, "…").replace(&run.id, "…");
        self.health.back_off(format!("a run could not start: {cause}")).await;
        Ending::HandedBack
    }
}
