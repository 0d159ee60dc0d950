//! The directories that runs work in.

use std::{
    fs::{self, DirBuilder, File, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::{Path, PathBuf},
};

use baton_domain::text::file_safe;
use nix::{sys::stat::Mode, unistd::mkfifo};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::task::spawn_blocking;
use walkdir::WalkDir;

const KEPT_RUNS_OF_CASE: usize = 3;

/// Where a worker's runs work. Both paths are absolute.
#[derive(Clone)]
pub struct Places {
    /// For work that is no case. Without one, each run gets a directory that is removed afterwards.
    pub shared: Option<PathBuf>,
    /// Holds the newest run directories of each case.
    pub kept: PathBuf,
}

/// One run's directories.
pub(crate) struct Place {
    pub(crate) work: PathBuf,
    pub(crate) output: PathBuf,
    /// A named pipe.
    pub(crate) events: PathBuf,
    root: Root,
}

enum Root {
    Temporary(TempDir),
    /// Locked while its run lasts, so that no worker on this machine prunes it.
    OfCase {
        case: PathBuf,
        in_use: File,
    },
}

impl Places {
    /// A private case has an `owner`, and is kept apart from others of its name.
    pub(crate) async fn open(
        &self,
        run: &str,
        case: Option<&str>,
        owner: Option<&str>,
    ) -> io::Result<Place> {
        let (Self { shared, kept }, run) = (self.clone(), file_safe(run));
        let cases =
            owner.map_or(kept.join("cases"), |it| kept.join("private").join(folder_name(it)));
        let case = case.map(|name| cases.join(folder_name(name)));
        let open = move || match case {
            Some(case) => Place::of_case(case, &run),
            None => Place::temporary(shared),
        };
        spawn_blocking(open).await?
    }
}

impl Place {
    fn temporary(work: Option<PathBuf>) -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        let root = tempfile::Builder::new().prefix("baton-run-").permissions(private).tempdir()?;
        let path = root.path().to_owned();
        Self::furnish(&path, work, Root::Temporary(root))
    }

    fn of_case(case: PathBuf, run: &str) -> io::Result<Self> {
        DirBuilder::new().recursive(true).mode(0o700).create(&case)?;
        let (_no_pruning, path) = (lock(&case)?, case.join(run));
        fs::create_dir(&path)?;
        Self::furnish(&path, None, Root::OfCase { case, in_use: lock(&path)? })
    }

    fn furnish(path: &Path, work: Option<PathBuf>, root: Root) -> io::Result<Self> {
        let (own, output, events) = (path.join("work"), path.join("output"), path.join("events"));
        [&own, &output].into_iter().try_for_each(fs::create_dir)?;
        mkfifo(&events, Mode::S_IRUSR | Mode::S_IWUSR)?;
        Ok(Self { work: work.unwrap_or(own), output, events, root })
    }

    pub(crate) async fn close(self) -> io::Result<()> {
        let close = move || match self.root {
            Root::Temporary(root) => root.close(),
            Root::OfCase { case, in_use } => {
                // Whatever reads a kept directory would wait on the pipe for ever.
                let _ = fs::remove_file(self.events);
                in_use.unlock()?;
                prune(&case)
            }
        };
        spawn_blocking(close).await?
    }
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

fn remove(run: &Path) -> io::Result<()> {
    if File::open(run)?.try_lock().is_err() {
        return Ok(());
    }
    // Tools such as Go leave folders that even their owner may not empty.
    for folder in WalkDir::new(run).into_iter().flatten().filter(|it| it.file_type().is_dir()) {
        fs::set_permissions(folder.path(), Permissions::from_mode(0o700))?;
    }
    fs::remove_dir_all(run)
}
