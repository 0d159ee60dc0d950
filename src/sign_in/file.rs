//! Sign-ins are kept in the data directory, which every worker hides from its runs.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, ErrorKind, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use tempfile::NamedTempFile;
use url::form_urlencoded::byte_serialize;

use super::SignIn;
use crate::data_dir::DataDir;

const FOLDER: &str = "sign-ins";
/// Holds the address of the server that commands use without `--url`.
const CURRENT: &str = "current";

/// Where the sign-in to one server is kept, if there is one.
pub(crate) struct SignInFile {
    pub(crate) server: String,
    folder: PathBuf,
}

impl SignInFile {
    pub(crate) fn of(data_dir: &DataDir, server: &str) -> Result<Self> {
        Ok(Self { server: server.to_owned(), folder: data_dir.path()?.join(FOLDER) })
    }

    /// The server of the last `baton login`, until `baton logout`.
    pub(crate) fn current_server(data_dir: &DataDir) -> Option<String> {
        fs::read_to_string(data_dir.path().ok()?.join(FOLDER).join(CURRENT)).ok()
    }

    /// Comes before signing in, so that a link is not spent on a sign-in that cannot be kept.
    pub(crate) fn prepare(&self, data_dir: &DataDir) -> Result<()> {
        data_dir.create()?;
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
        Ok(NamedTempFile::new_in(&self.folder).map(drop)?)
    }

    pub(crate) fn exists(&self) -> bool {
        self.path("json").exists()
    }

    pub(super) fn read(&self) -> io::Result<Option<SignIn>> {
        let path = self.path("json");
        let damaged = |_| io::Error::other(format!("{} is damaged; sign in again", path.display()));
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => serde_json::from_slice(&read?).map_err(damaged),
        }
    }

    pub(super) fn write(&self, sign_in: &SignIn) -> io::Result<()> {
        self.save(&self.path("json"), &serde_json::to_vec(sign_in)?)
    }

    /// Makes this the current server. Answers with the sign-in that was there.
    pub(crate) async fn replace(&self, sign_in: &SignIn) -> io::Result<Option<SignIn>> {
        let (_lock, old) = (self.lock().await?, self.read().ok().flatten());
        self.write(sign_in)?;
        self.save(&self.folder.join(CURRENT), self.server.as_bytes())?;
        Ok(old)
    }

    /// Answers with the sign-in that was there, if it could be read.
    pub(crate) async fn remove(&self) -> io::Result<Option<SignIn>> {
        let (_lock, old) = (self.lock().await?, self.read().ok().flatten());
        fs::remove_file(self.path("json"))?;
        let current = self.folder.join(CURRENT);
        if fs::read_to_string(&current).is_ok_and(|it| it == self.server) {
            fs::remove_file(current)?;
        }
        Ok(old)
    }

    /// Held until the file is dropped.
    pub(super) async fn lock(&self) -> io::Result<File> {
        let file = File::create(self.path("lock"))?;
        tokio::task::spawn_blocking(|| file.lock().map(|()| file)).await?
    }

    fn path(&self, extension: &str) -> PathBuf {
        let name = String::from_iter(byte_serialize(self.server.as_bytes()));
        self.folder.join(format!("{name}.{extension}"))
    }

    /// Only its owner reads the file, and it is whole or not there.
    fn save(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let mut draft = NamedTempFile::new_in(&self.folder)?;
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    }
}
