//! What a server keeps on its machine, and how commands on that machine find it.

use std::{
    fs::{self, DirBuilder},
    io::{ErrorKind, Write},
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use baton_api::Keys;
use tempfile::NamedTempFile;

use crate::private_list;

pub(crate) const SECRET_FILE: &str = "signing-secret";
const URL_FILE: &str = "url";
/// Holds the inode number that the folder had when a server last used it. A copy has another.
const SERVED_FILE: &str = "served-as";

#[derive(clap::Args)]
pub(crate) struct DataDir {
    /// Where the private database and the signing secret are kept [default: baton in the user's
    /// data directory]
    #[arg(long, env = "BATON_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Sign and verify tokens with this secret instead of a generated one. Replicas must share it
    #[arg(long, env = "BATON_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    jwt_secret: Option<String>,
}

impl DataDir {
    pub(crate) fn path(&self) -> Result<PathBuf> {
        let path = self.data_dir.clone().or_else(Self::usual_path);
        path.context("there is no home directory; pass --data-dir")
    }

    pub(crate) fn usual_path() -> Option<PathBuf> {
        Some(dirs::data_local_dir()?.join("baton"))
    }

    /// Where workers keep their conversations' files.
    pub(crate) fn work(&self) -> Result<PathBuf> {
        Ok(self.path()?.join("work"))
    }

    pub(crate) fn create(&self) -> Result<PathBuf> {
        let path = self.path()?;
        let created = DirBuilder::new().recursive(true).mode(0o700).create(&path);
        created.with_context(|| format!("cannot create the data directory {}", path.display()))?;
        private_list::add(&path);
        Ok(path)
    }

    pub(crate) fn given_keys(&self) -> Result<Option<Keys>> {
        Ok(self.jwt_secret.as_ref().map(|it| Keys::new(it.trim().as_bytes())).transpose()?)
    }

    /// The keys of the server on this machine, if there has been one.
    pub(crate) fn existing_keys(&self) -> Result<Option<Keys>> {
        if let Some(keys) = self.given_keys()? {
            return Ok(Some(keys));
        }
        let file = self.path()?.join(SECRET_FILE);
        let secret = match fs::read_to_string(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let keys = Keys::new(secret.trim().as_bytes());
        Ok(Some(keys.with_context(|| format!("cannot use {}", file.display()))?))
    }

    /// The same, with a secret generated on first use.
    pub(crate) fn keys(&self) -> Result<Keys> {
        if let Some(keys) = self.existing_keys()? {
            return Ok(keys);
        }
        let mut secret = [0; 32];
        getrandom::fill(&mut secret)?;
        let (draft, file) = (self.draft(&hex::encode(secret))?, self.path()?.join(SECRET_FILE));
        // If another process got there first, its secret is the one.
        let _ = draft.persist_noclobber(&file);
        self.existing_keys()?.with_context(|| format!("cannot write {}", file.display()))
    }

    /// Copies the generated secret from one folder to another. Answers whether there is one.
    pub(crate) fn copy_secret(from: &Path, to: &Path) -> Result<bool> {
        match fs::copy(from.join(SECRET_FILE), to.join(SECRET_FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            copied => copied.map(|_| true).context("cannot copy the signing secret"),
        }
    }

    pub(crate) fn announce(&self, url: &str) -> Result<()> {
        self.draft(url)?.persist(self.path()?.join(URL_FILE))?;
        self.draft(&self.inode()?)?.persist(self.path()?.join(SERVED_FILE))?;
        Ok(())
    }

    pub(crate) fn mark_as_copy(&self) -> Result<()> {
        self.draft("")?.persist(self.path()?.join(SERVED_FILE))?;
        Ok(())
    }

    /// A copy has the original's secret, so a command meant for the copy would work on the original.
    pub(crate) fn check_is_no_copy(&self) -> Result<()> {
        let Ok(Ok(served)) = self.path().map(|it| fs::read_to_string(it.join(SERVED_FILE))) else {
            return Ok(());
        };
        ensure!(
            served == self.inode()?,
            "{} is a copy that no server has used yet; start one on it, or pass --url",
            self.path()?.display()
        );
        Ok(())
    }

    fn inode(&self) -> Result<String> {
        Ok(self.path()?.metadata()?.ino().to_string())
    }

    /// Where the server on this machine last listened.
    pub(crate) fn announced_url(&self) -> Option<String> {
        fs::read_to_string(self.path().ok()?.join(URL_FILE)).ok()
    }

    /// A file that only its owner reads, to be moved into place whole.
    fn draft(&self, content: &str) -> Result<NamedTempFile> {
        let folder = self.create()?;
        let draft = NamedTempFile::new_in(&folder);
        let mut draft = draft.with_context(|| format!("cannot write in {}", folder.display()))?;
        draft.write_all(content.as_bytes())?;
        draft.as_file().sync_all()?;
        Ok(draft)
    }
}
