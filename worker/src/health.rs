//! Whether a worker has what any run needs. While it has not, it claims nothing, so that its own
//! fault does not fail other people's work.

use std::{
    convert::Infallible,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use baton_domain::{Outage, Timestamp};
use nix::sys::statvfs::{FsFlags, statvfs};
use tokio::{
    sync::watch,
    task::spawn_blocking,
    time::{sleep, timeout},
};

use crate::{Client, Program, WorkDir, pause::Pauses, work_dir::remove_tree};

const PERIOD: Duration = Duration::from_secs(2);
const DISK_TIMEOUT: Duration = Duration::from_secs(20);
/// With less room than this, hardly any run could do its work.
const LEAST_FREE_MIB: u64 = 32;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct HealthStatus {
    pub(crate) work_dir_id: Option<String>,
    /// Why the worker takes no work. The whole workspace reads it, so it names no conversation.
    pub(crate) fault: Option<String>,
    /// When that fault ends, if it is only a pause.
    pub(crate) paused_until: Option<Timestamp>,
}

pub(crate) struct Health<'a> {
    program: &'a Program,
    work_dir: &'a WorkDir,
    client: &'a Client,
    pub(crate) status: watch::Sender<HealthStatus>,
    pauses: Mutex<Pauses>,
}

impl<'a> Health<'a> {
    pub(crate) fn new(program: &'a Program, work_dir: &'a WorkDir, client: &'a Client) -> Self {
        Self {
            program,
            work_dir,
            client,
            status: watch::Sender::default(),
            pauses: Mutex::default(),
        }
    }

    pub(crate) async fn keep_checking(&self) -> Infallible {
        loop {
            let was_unwell = self.status.borrow().fault.is_some();
            self.check(was_unwell).await;
            sleep(PERIOD).await;
        }
    }

    /// A thorough check also tries the sandbox. Only such a check can find a worker well again.
    pub(crate) async fn check(&self, is_thorough: bool) -> HealthStatus {
        let (work_dir, needs) = (self.work_dir.clone(), Needs::of(self.program, self.work_dir));
        let look = spawn_blocking(move || needs.check().and_then(|()| check_work_dir(&work_dir)));
        let found = timeout(DISK_TIMEOUT, look).await.ok().and_then(Result::ok);
        let found = found.unwrap_or_else(|| Err("its disk does not answer".to_owned()));
        let mut fault = found.clone().err();
        let pause = || self.pauses().current(SystemTime::now());
        if is_thorough && fault.is_none() && pause().is_none() {
            let tried = self.try_sandbox().await;
            fault = tried.err().map(|cause| format!("it cannot start a run: {cause}"));
        }
        let pause = pause().filter(|_| fault.is_none());
        let paused_until = pause.as_ref().map(|pause| pause.until.into());
        let fault = fault.or(pause.map(|pause| pause.cause));
        self.status.send_if_modified(|status| {
            let before = status.clone();
            status.work_dir_id = found.ok().or(status.work_dir_id.take());
            if is_thorough || fault.is_some() {
                (status.fault, status.paused_until) = (fault, paused_until);
            }
            match &status.fault {
                same if *same == before.fault => {}
                Some(fault) => tracing::warn!("taking no work, because {fault}"),
                None => tracing::info!("well again, and waiting for work"),
            }
            *status != before
        });
        self.status.borrow().clone()
    }

    /// Takes no work for a while. `cause` must name no conversation.
    pub(crate) async fn back_off(&self, cause: String) {
        self.pauses().after_failed_start(cause, SystemTime::now());
        self.check(false).await;
    }

    /// Takes no work until the reset, or else for longer each time. Answers with the end of that.
    pub(crate) async fn pause(&self, outage: Outage, resets_at: Option<SystemTime>) -> Timestamp {
        let until = self.pauses().after_outage(outage, resets_at, SystemTime::now());
        self.check(false).await;
        until.into()
    }

    pub(crate) fn pauses(&self) -> MutexGuard<'_, Pauses> {
        self.pauses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) async fn try_sandbox(&self) -> Result<(), String> {
        let folder = tempfile::Builder::new().prefix("trial-").tempdir_in(&self.work_dir.path);
        let folder = Trial(folder.map_err(|cause| cause.kind().to_string())?.keep());
        let tried = self.program.try_sandbox(&folder.0, self.client).await;
        // The folder's random name would make each check's fault a new one.
        tried.map_err(|cause| cause.replace(&*folder.0.to_string_lossy(), "…"))
    }

    pub(crate) fn is_disk_full(&self) -> bool {
        self.free_bytes() < LEAST_FREE_MIB << 20
    }

    /// The room that is left where runs write.
    pub(crate) fn free_bytes(&self) -> u64 {
        let folders = [&self.work_dir.path].into_iter().chain(&self.work_dir.shared);
        folders.filter_map(|folder| free_bytes(folder)).min().unwrap_or(u64::MAX)
    }
}

/// A folder that goes when this is dropped, whatever modes a sandbox has left in it.
struct Trial(PathBuf);

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = remove_tree(&self.0);
    }
}

/// What the worker found when it started, and goes on relying on.
struct Needs {
    program: PathBuf,
    files: Vec<PathBuf>,
    /// Paths that runs share with the host.
    shared: Vec<PathBuf>,
}

impl Needs {
    fn of(program: &Program, work_dir: &WorkDir) -> Self {
        let given = program.sandbox.iter().flat_map(|it| it.writable.iter().chain(&it.readable));
        let shared = given.chain(&work_dir.shared).cloned().collect();
        Self { program: program.path.clone(), files: program.files.clone(), shared }
    }

    fn check(&self) -> Result<(), String> {
        let interpreter = interpreter(&self.program);
        for program in [&self.program].into_iter().chain(&interpreter) {
            let gone = || format!("its program {} is gone, or cannot be run", program.display());
            which::which(program).map_err(|_| gone())?;
        }
        if let Some(file) = self.files.iter().find(|file| !file.is_file()) {
            return Err(format!("its file {} is gone", file.display()));
        }
        // A link in a shared folder's place would share whatever it leads to.
        let is_gone = |path: &&PathBuf| !path.canonicalize().is_ok_and(|found| found == **path);
        match self.shared.iter().find(is_gone) {
            Some(path) => Err(format!("{} is gone, or has become a link", path.display())),
            None => Ok(()),
        }
    }
}

/// Answers with the directory's id.
fn check_work_dir(work_dir: &WorkDir) -> Result<String, String> {
    if let Some(shared) = work_dir.shared.as_ref().filter(|it| !it.join(".").is_dir()) {
        return Err(format!("{} is no longer a folder that it can enter", shared.display()));
    }
    for folder in [&work_dir.path].into_iter().chain(&work_dir.shared) {
        if free_bytes(folder).is_some_and(|free| free < LEAST_FREE_MIB << 20) {
            let folder = folder.display();
            return Err(format!(
                "the disk of {folder} is full: under {LEAST_FREE_MIB} MiB are free"
            ));
        }
    }
    let write = || {
        let id = work_dir.id()?;
        tempfile::tempfile_in(&work_dir.path)?.write_all(b"?")?;
        io::Result::Ok(id)
    };
    write().map_err(|cause| {
        format!("it cannot write in {}: {}", work_dir.path.display(), cause.kind())
    })
}

/// `None` if the file system is read-only, or reports no size.
fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = statvfs(folder).ok()?;
    let has_inodes = disk.files() == 0 || disk.files_available() > 0;
    // The types of these differ between systems.
    let free = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
    let is_telling = disk.blocks() > 0 && !disk.flags().contains(FsFlags::ST_RDONLY);
    is_telling.then(|| if has_inodes { free.try_into().unwrap_or(u64::MAX) } else { 0 })
}

/// What a script's first line names. Without `node`, an agent from npm would fail every task.
fn interpreter(program: &Path) -> Option<PathBuf> {
    let mut start = Vec::new();
    File::open(program).ok()?.take(256).read_to_end(&mut start).ok()?;
    let line = start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
    let mut words = str::from_utf8(line).ok()?.split_whitespace();
    let first = words.next()?;
    let is_program = |word: &&str| !word.starts_with('-') && !word.contains('=');
    Some(if first.ends_with("/env") { words.find(is_program)? } else { first }.into())
}
