//! The directories of one run.

use std::{
    fs::{self, File},
    io,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use baton_domain::{RunId, SessionId, TurnId};
use walkdir::WalkDir;

use super::{
    WorkDir, create_private,
    remove::{remove_if_fileless, remove_tree, restore_owner_access},
    tidy::REMOVED,
};

const ATTACHMENTS: &str = "attachments";

pub(crate) struct RunDirs {
    pub(crate) work: PathBuf,
    /// Holds the next two, and the `work` of a case.
    pub(crate) own: PathBuf,
    pub(crate) output: PathBuf,
    /// Where the named pipe goes.
    pub(crate) events: PathBuf,
    pub(crate) home: PathBuf,
    /// Of this turn.
    pub(crate) attachments: PathBuf,
    /// What else the run is shown, and cannot change.
    pub(crate) readable: Vec<PathBuf>,
    /// Out of the run's sight, and removed when it ends.
    pub(crate) scratch: PathBuf,
    /// Whether `--keep` has removed what earlier runs left.
    pub(crate) was_emptied: bool,
    conversation: PathBuf,
    pub(crate) is_case: bool,
    /// Locked while the run lasts, so that no worker on this machine tidies the folder.
    in_use: File,
    /// In seconds of Unix time.
    opened_at: i64,
}

impl WorkDir {
    /// Whether earlier runs have left files that the session's next run starts with.
    pub(crate) fn has_files(&self, session: SessionId) -> bool {
        ["work", "home"].iter().any(|folder| self.conversation(session).join(folder).exists())
    }

    /// Each run of a case starts with an empty directory and an empty home.
    pub(crate) fn open(
        &self,
        session: SessionId,
        turn: TurnId,
        run: RunId,
        is_case: bool,
    ) -> io::Result<RunDirs> {
        let conversation = self.conversation(session);
        let in_use = loop {
            create_private(&conversation)?;
            // Shared, because a worker that was cut off may still have an earlier attempt frozen.
            // Whoever held the lock before may have removed the folder.
            match File::open(&conversation).and_then(|it| it.lock_shared().map(|()| it)) {
                Ok(folder) if folder.metadata()?.nlink() > 0 => break folder,
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
                _ => {}
            }
        };
        let [own, scratch] =
            ["runs", "scratch"].map(|it| conversation.join(it).join(run.to_string()));
        let (work, home) = match is_case {
            true => (own.join("work"), scratch.join("home")),
            false => (conversation.join("work"), conversation.join("home")),
        };
        let dirs = RunDirs {
            work: self.shared.clone().filter(|_| !is_case).unwrap_or(work),
            output: own.join("output"),
            events: own.join("events"),
            attachments: conversation.join(ATTACHMENTS).join(turn.to_string()),
            readable: vec![conversation.join(ATTACHMENTS)],
            was_emptied: !is_case && conversation.join(REMOVED).exists(),
            opened_at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64,
            own,
            home,
            scratch,
            conversation,
            is_case,
            in_use,
        };
        let folders = [&dirs.work, &dirs.output, &dirs.home, &dirs.scratch, &dirs.attachments];
        let folders = folders.into_iter().filter(|it| it.starts_with(&dirs.conversation));
        // An earlier attempt may have fetched some of the attachments.
        let made = remove_tree(&dirs.attachments)
            .and_then(|()| { folders }.try_for_each(|it| create_direct(it)));
        match made {
            Ok(()) => Ok(dirs),
            Err(cause) => dirs.close().and(Err(cause)),
        }
    }
}

impl RunDirs {
    /// The file that names the agent's own session. A case's runs all start afresh.
    pub(crate) fn bookmark(&self) -> Option<PathBuf> {
        (!self.is_case).then(|| self.conversation.join("agent-session.json"))
    }

    /// The file that says what its checkout holds. A case's lasts only as long as its run.
    pub(crate) fn marker(&self) -> PathBuf {
        if self.is_case { &self.scratch } else { &self.conversation }.join("checkout.json")
    }

    /// The folder of every turn's attachments.
    pub(crate) fn all_attachments(&self) -> PathBuf {
        self.conversation.join(ATTACHMENTS)
    }

    /// Has the results and the diffs of the work's dependencies, if it has any.
    pub(crate) fn dependencies(&self) -> PathBuf {
        self.attachments.join("dependencies")
    }

    pub(crate) fn has_work(&self) -> bool {
        fs::read_dir(&self.work).is_ok_and(|mut entries| entries.next().is_some())
    }

    /// Makes room for a new checkout. What was there may hold work that was never recorded.
    pub(crate) fn set_work_aside(&self) -> io::Result<()> {
        remove_tree(&self.marker())?;
        if self.has_work() {
            let replaced = self.conversation.join("replaced");
            fs::create_dir_all(&replaced)?;
            fs::rename(&self.work, replaced.join(self.own.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }

    /// For a process that looks at the run's work while the run goes on, and is shown `readable` too.
    /// All its other directories are in its `scratch`, where the run cannot reach them.
    pub(crate) fn aside(&self, readable: &Path) -> io::Result<Self> {
        let scratch = tempfile::tempdir_in(&self.scratch)?.keep();
        let [own, output, events, home] =
            ["own", "own/output", "own/events", "home"].map(|it| scratch.join(it));
        [&output, &home].into_iter().try_for_each(fs::create_dir_all)?;
        Ok(Self {
            work: self.work.clone(),
            own,
            output,
            events,
            home,
            attachments: self.attachments.clone(),
            readable: self.readable.iter().cloned().chain([readable.to_owned()]).collect(),
            scratch,
            conversation: self.conversation.clone(),
            in_use: self.in_use.try_clone()?,
            ..*self
        })
    }

    /// Call this once the run has been told that `--keep` removed its files.
    pub(crate) fn forget_removal(&self) {
        let _ = fs::remove_file(self.conversation.join(REMOVED));
    }

    /// A run may have closed its output to its own user.
    pub(crate) fn restore_output_access(&self) {
        restore_owner_access(&self.output);
    }

    /// How many bytes of disk the files take that were written since the run began.
    pub(crate) fn written_bytes(&self) -> u64 {
        let apart = Some(self.work.as_path()).filter(|it| !it.starts_with(&self.conversation));
        let files = apart.into_iter().chain([self.conversation.as_path()]).flat_map(WalkDir::new);
        let files = files.filter_map(|entry| entry.ok()?.metadata().ok());
        // Not the time of modification, which `tar` and `cp -a` set back.
        let is_new = |file: &fs::Metadata| file.ctime() >= self.opened_at;
        files.filter(is_new).map(|file| file.blocks() * 512).sum()
    }

    /// Removes all that holds nothing to keep. It can be repeated.
    pub(crate) fn close(&self) -> io::Result<()> {
        let _ = self.in_use.set_modified(SystemTime::now());
        let removed = [
            remove_tree(&self.scratch),
            // Whatever reads a kept directory would wait on the pipe for ever.
            remove_tree(&self.events),
            remove_if_fileless(&self.output),
        ];
        remove_empty([self.own.join("work"), self.own.clone()]);
        if self.in_use.try_lock().is_ok() {
            let home = remove_if_fileless(&self.conversation.join("home"));
            remove_empty([&self.attachments]);
            remove_empty(
                ["work", "runs", "scratch", ATTACHMENTS, ""].map(|it| self.conversation.join(it)),
            );
            self.in_use.unlock().and(home)?;
        }
        removed.into_iter().collect()
    }
}

/// On macOS a run can put a link in its directory's place, which would open the link's target to
/// the next run.
fn create_direct(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let is_direct = folder.canonicalize()? == folder;
    is_direct.then_some(()).ok_or_else(|| io::Error::other("it has been replaced by a link"))
}

fn remove_empty(folders: impl IntoIterator<Item: AsRef<Path>>) {
    folders.into_iter().for_each(|folder| _ = fs::remove_dir(folder));
}
