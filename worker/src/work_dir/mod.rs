//! Where a worker keeps its conversations' files. All that one conversation leaves is in one
//! folder, so erasing it is removing that folder.
//!
//! ```text
//! id                        stands for this directory at the server
//! repos/                    mirrors of the repositories that its workers read
//! conversations/SESSION/
//!   work/                   where its runs work
//!   checkout.json           what is known of that, if it is a checkout
//!   replaced/RUN/           what was there before a run needed a newer checkout
//!   attachments/TURN/       the files that came with a turn's messages
//!   home/                   what they changed in their home, such as an agent's saved sessions
//!   agent-session.json      which of those sessions to continue
//!   runs/RUN/               a run's output until it is uploaded, and the directory of a case's run
//!   scratch/RUN/            a run's temporary files
//! ```

mod remove;
mod run_dirs;
mod tidy;

use std::{
    fs::{self, DirBuilder},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    time::Duration,
};

use baton_domain::SessionId;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use uuid::Uuid;

pub(crate) use self::{remove::remove_tree, run_dirs::RunDirs};

/// Both paths are absolute, and have no links in them.
#[derive(Clone)]
pub struct WorkDir {
    pub path: PathBuf,
    /// Where all work that is no case runs. Without it, each conversation has its own directory.
    pub shared: Option<PathBuf>,
    /// How long a conversation's files outlast its last turn here; for ever without it.
    pub keep: Option<Duration>,
}

impl WorkDir {
    /// What the server knows this directory by. One that was removed gets a new id, so that its
    /// conversations are told of the loss.
    pub(crate) fn id(&self) -> io::Result<String> {
        let file = self.path.join("id");
        if !file.exists() {
            self.create()?;
            let mut draft = NamedTempFile::new_in(&self.path)?;
            draft.write_all(Uuid::now_v7().as_bytes())?;
            draft.as_file().sync_all()?;
            // If another worker got there first, its id is the one.
            let _ = draft.persist_noclobber(&file);
        }
        let shared = self.shared.as_deref().unwrap_or(Path::new("")).as_os_str();
        let digest =
            Sha256::new_with_prefix(fs::read(file)?).chain_update(shared.as_encoded_bytes());
        Ok(hex::encode(&digest.finalize()[..16]))
    }

    /// The sessions that have a folder here.
    pub(crate) fn sessions(&self) -> Vec<SessionId> {
        let folders = fs::read_dir(self.conversations()).into_iter().flatten().flatten();
        folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok()).collect()
    }

    /// It takes no notice of locks: a run that still holds one has lost its lease.
    pub(crate) fn erase(&self, session: SessionId) -> io::Result<()> {
        remove_tree(&self.conversation(session))
    }

    pub fn create(&self) -> io::Result<()> {
        create_private(&self.conversations())
    }

    /// What no run may see. Release 0.1.0 kept the runs of cases in `cases` and `private`.
    pub fn private_paths(&self) -> [PathBuf; 5] {
        ["conversations", "repos", "id", "cases", "private"].map(|name| self.path.join(name))
    }

    pub fn conversations(&self) -> PathBuf {
        self.path.join("conversations")
    }

    pub(crate) fn mirrors(&self) -> PathBuf {
        self.path.join("repos")
    }

    fn conversation(&self, session: SessionId) -> PathBuf {
        self.conversations().join(session.to_string())
    }
}

fn create_private(directory: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(directory)
}
