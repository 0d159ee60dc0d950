//! The directories that runs work in.

use std::{
    convert::Infallible,
    fs::{self, DirBuilder, File, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use baton_domain::text::file_safe;
use nix::{sys::stat::Mode, unistd::mkfifo};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::{task::spawn_blocking, time::sleep};
use walkdir::WalkDir;

use crate::api::{Claimed, claim::Visibility};

const KEPT_RUNS_OF_CASE: usize = 3;
const TIDY_PERIOD: Duration = Duration::from_secs(3600);

/// Where a worker's runs work. Both paths are absolute.
#[derive(Clone)]
pub struct Places {
    /// For work that is no case. Without one, each conversation has a directory of its own.
    pub shared: Option<PathBuf>,
    /// Holds those, and the newest run directories of each case.
    pub kept: PathBuf,
    /// How long a conversation's directory outlasts its last turn here.
    pub idle_limit: Duration,
}

/// One run's directories.
pub(crate) struct Place {
    pub(crate) work: PathBuf,
    pub(crate) output: PathBuf,
    /// A named pipe.
    pub(crate) events: PathBuf,
    root: Root,
    /// Locked while the run lasts, so that no worker on this machine removes its directory.
    in_use: File,
}

enum Root {
    Conversation { kept: PathBuf, of_run: TempDir },
    Case(PathBuf),
}

impl Places {
    pub(crate) async fn open(&self, Claimed { run, session, .. }: &Claimed) -> io::Result<Place> {
        let (conversation, shared) =
            (self.conversations().join(file_safe(&session.id)), self.shared.clone());
        // A private case is kept apart from others of its name.
        let cases = match session.visibility {
            Visibility::WORKSPACE => self.kept.join("cases"),
            _ => self.kept.join("private").join(folder_name(&session.owner)),
        };
        let case = run.delegation.case_name.as_ref().map(|name| cases.join(folder_name(name)));
        let run = file_safe(&run.id);
        let open = move || match case {
            Some(case) => Place::of_case(case, &run),
            None => Place::of_conversation(conversation, shared),
        };
        spawn_blocking(open).await?
    }

    /// Removes the directories of conversations that have been idle for too long.
    pub(crate) async fn keep_tidy(&self) -> Infallible {
        loop {
            let (conversations, limit) = (self.conversations(), self.idle_limit);
            let is_idle = move |it: &fs::DirEntry| {
                let modified = it.metadata().and_then(|it| it.modified());
                modified.is_ok_and(|at| at.elapsed().is_ok_and(|idle| idle > limit))
            };
            let tidy = move || {
                for idle in
                    fs::read_dir(conversations).into_iter().flatten().flatten().filter(is_idle)
                {
                    if let Err(cause) = remove(&idle.path()) {
                        tracing::warn!(%cause, "cannot remove a conversation's directory");
                    }
                }
            };
            let _ = spawn_blocking(tidy).await;
            sleep(TIDY_PERIOD).await;
        }
    }

    fn conversations(&self) -> PathBuf {
        self.kept.join("conversations")
    }
}

impl Place {
    fn of_conversation(kept: PathBuf, shared: Option<PathBuf>) -> io::Result<Self> {
        create_private(&kept)?;
        // A worker that was cut off may still be at an earlier attempt.
        let in_use = File::open(&kept)?;
        in_use.lock_shared()?;
        let private = Permissions::from_mode(0o700);
        let of_run =
            tempfile::Builder::new().prefix("baton-run-").permissions(private).tempdir()?;
        let (path, work) = (of_run.path().to_owned(), shared.unwrap_or(kept.join("work")));
        Self::furnish(&path, work, Root::Conversation { kept, of_run }, in_use)
    }

    fn of_case(case: PathBuf, run: &str) -> io::Result<Self> {
        create_private(&case)?;
        let (_no_pruning, path) = (lock(&case)?, case.join(run));
        fs::create_dir(&path)?;
        Self::furnish(&path, path.join("work"), Root::Case(case), lock(&path)?)
    }

    fn furnish(path: &Path, work: PathBuf, root: Root, in_use: File) -> io::Result<Self> {
        let (output, events) = (path.join("output"), path.join("events"));
        [&work, &output].into_iter().try_for_each(fs::create_dir_all)?;
        mkfifo(&events, Mode::S_IRUSR | Mode::S_IWUSR)?;
        Ok(Self { work, output, events, root, in_use })
    }

    /// The file that names the agent's own session. A case's runs all start afresh.
    pub(crate) fn bookmark(&self) -> Option<PathBuf> {
        let Root::Conversation { kept, .. } = &self.root else { return None };
        Some(kept.join("agent-session.json"))
    }

    pub(crate) async fn close(self) -> io::Result<()> {
        let close = move || match self.root {
            Root::Conversation { kept, of_run } => {
                self.in_use.set_modified(SystemTime::now())?;
                if self.in_use.try_lock().is_ok() {
                    // These fail unless there is nothing to keep.
                    let _ = (fs::remove_dir(kept.join("work")), fs::remove_dir(&kept));
                }
                of_run.close()
            }
            Root::Case(case) => {
                // Whatever reads a kept directory would wait on the pipe for ever.
                let _ = fs::remove_file(self.events);
                self.in_use.unlock()?;
                prune(&case)
            }
        };
        spawn_blocking(close).await?
    }
}

fn create_private(directory: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(directory)
}

/// The digest keeps apart names that look alike once they are safe, or to the file system.
fn folder_name(name: &str) -> String {
    format!("{}-{}", file_safe(name), hex::encode(&Sha256::digest(name)[..4]))
}

fn lock(directory: &Path) -> io::Result<File> {
    let directory = File::open(directory)?;
    directory.lock().map(|()| directory)
}

fn prune(case: &Path) -> io::Result<()> {
    let _no_creating = lock(case)?;
    let mut runs: Vec<_> = fs::read_dir(case)?.flatten().map(|entry| entry.path()).collect();
    runs.retain(|run| run.is_dir());
    // Run ids sort by age.
    runs.sort();
    // One that cannot be removed must not keep the others.
    let removals: Vec<_> =
        runs.iter().rev().skip(KEPT_RUNS_OF_CASE).map(|run| remove(run)).collect();
    removals.into_iter().collect()
}

/// Leaves a directory that is in use.
fn remove(directory: &Path) -> io::Result<()> {
    let unused = File::open(directory)?;
    if unused.try_lock().is_err() {
        return Ok(());
    }
    // Tools such as Go leave folders that even their owner may not empty.
    for folder in WalkDir::new(directory).into_iter().flatten().filter(|it| it.file_type().is_dir())
    {
        fs::set_permissions(folder.path(), Permissions::from_mode(0o700))?;
    }
    fs::remove_dir_all(directory)
}
