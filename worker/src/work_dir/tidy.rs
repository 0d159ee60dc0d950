//! Frees the space that idle conversations take.

use std::{
    convert::Infallible,
    fs::{self, File},
    io,
    path::Path,
    time::Duration,
};

use tokio::{task::spawn_blocking, time::sleep};

use super::{WorkDir, remove_tree};

const PERIOD: Duration = Duration::from_hours(1);
const CACHE_LIFE: Duration = Duration::from_hours(24);
/// Stands in for the files that `--keep` removed, so that the next turn can be told.
pub(super) const REMOVED: &str = "removed";

impl WorkDir {
    pub(crate) async fn keep_tidy(&self) -> Infallible {
        loop {
            let work_dir = self.clone();
            let tidy = move || {
                for session in work_dir.sessions() {
                    match tidy(&work_dir.conversation(session), work_dir.keep) {
                        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                            tracing::warn!(%cause, "cannot tidy a conversation's directory")
                        }
                        _ => {}
                    }
                }
            };
            let _ = spawn_blocking(tidy).await;
            sleep(self.keep.map_or(PERIOD, |keep| keep.clamp(Duration::from_secs(1), PERIOD)))
                .await;
        }
    }
}

fn tidy(conversation: &Path, keep: Option<Duration>) -> io::Result<()> {
    let folder = File::open(conversation)?;
    if folder.try_lock().is_err() || conversation.join(REMOVED).exists() {
        return Ok(());
    }
    let last_used = folder.metadata()?.modified()?;
    let idle = last_used.elapsed().unwrap_or_default();
    if keep.is_some_and(|keep| idle > keep) {
        fs::read_dir(conversation)?.try_for_each(|entry| remove_tree(&entry?.path()))?;
        return File::create(conversation.join(REMOVED)).map(drop);
    }
    // A worker that was killed leaves these.
    let runs = fs::read_dir(conversation.join("runs")).into_iter().flatten().flatten();
    let mut spare: Vec<_> = runs.map(|run| run.path().join("events")).collect();
    spare.push(conversation.join("scratch"));
    if idle > CACHE_LIFE {
        spare.extend(baton_sandbox::caches(&conversation.join("home")));
    }
    spare.iter().try_for_each(|path| remove_tree(path))?;
    folder.set_modified(last_used)
}
