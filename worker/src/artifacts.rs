//! Uploads what a command left in its output folder.

use std::{
    fs::{self, File, Permissions},
    io::{self, Read},
    os::unix::fs::PermissionsExt,
    path::Path,
    time::Duration,
};

use baton_domain::{ArtifactName, ArtifactRole, limits::ARTIFACTS_OF_RUN};
use mime_guess::mime;
use tokio::task::spawn_blocking;
use walkdir::{DirEntry, WalkDir};

use crate::{Client, Error, journal::Journal, signals::Signals};

/// How much of a file is read to tell text from other data.
const SAMPLE_BYTES: u64 = 8 * 1024;

pub(crate) struct Uploader<'a> {
    /// It bears the lease.
    pub(crate) client: &'a Client,
    pub(crate) signals: &'a Signals,
    /// How long a file is tried again while heartbeats get through.
    pub(crate) patience: Duration,
}

impl Uploader<'_> {
    /// A file is removed once it is stored. One that the server refuses is noted in the journal,
    /// and costs no other. Answers with the cause if the server could take no more of them.
    pub(crate) async fn upload(
        &self,
        folder: &Path,
        journal: &mut Journal<'_>,
    ) -> Result<Option<String>, Error> {
        let owned = folder.to_owned();
        for found in spawn_blocking(move || files(&owned)).await.unwrap_or_default() {
            let fault = match found {
                Err(cause) => format!("a part of BATON_OUTPUT cannot be read: {cause}"),
                Ok(root) if root.depth() == 0 => "BATON_OUTPUT is no longer a folder".to_owned(),
                Ok(file) => {
                    let path = file.path().strip_prefix(folder).unwrap_or(file.path());
                    let name = ArtifactName::spell(path.as_os_str().as_encoded_bytes());
                    match self.upload_file(&name, &file).await {
                        Ok(()) => continue,
                        Err(cause) if cause.is_transient() => return Ok(Some(cause.to_string())),
                        Err(cause) => format!("the file {name} was not stored: {cause}"),
                    }
                }
            };
            journal.note(&fault).await?;
        }
        Ok(None)
    }

    async fn upload_file(&self, name: &str, file: &DirEntry) -> Result<(), Error> {
        // A link could lead to any file of the worker's.
        if !file.file_type().is_file() {
            return Err(io::Error::other("it is not a regular file").into());
        }
        let (path, mode) =
            (file.path(), file.metadata().map_err(io::Error::from)?.permissions().mode());
        if mode & 0o400 == 0 {
            fs::set_permissions(path, Permissions::from_mode(mode | 0o400))?;
        }
        let media_type = media_type(path)?;
        let attempt = || self.client.upload(name, role(name), &media_type, path);
        let stored = self.signals.retry(self.patience, attempt).await;
        stored.map(|()| _ = fs::remove_file(path))
    }
}

/// In the order that people count, so that frame 2 comes before frame 10. One more than a run
/// may have is enough to be told of the limit.
fn files(folder: &Path) -> Vec<walkdir::Result<DirEntry>> {
    WalkDir::new(folder)
        .follow_root_links(false)
        .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()))
        .into_iter()
        .filter(|found| !found.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
        .take(ARTIFACTS_OF_RUN as usize + 1)
        .collect()
}

/// The ending of a name can mislead: `.ts` is registered for video, and `.mod` for music.
pub fn media_type(path: &Path) -> io::Result<String> {
    let mut sample = Vec::new();
    File::open(path)?.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    // The sample may end in the middle of a character.
    let is_utf8 = str::from_utf8(&sample).err().is_none_or(|cause| cause.error_len().is_none());
    let is_text = is_utf8 && !sample.contains(&0);
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    let is_wrong = match guess.type_() {
        mime::VIDEO | mime::AUDIO => is_text,
        _ => is_text && !sample.is_empty() && guess == mime::APPLICATION_OCTET_STREAM,
    };
    Ok(if is_wrong { mime::TEXT_PLAIN } else { guess }.to_string())
}

/// Named by the top folder, in the singular or the plural.
fn role(name: &str) -> ArtifactRole {
    let Some((folder, _)) = name.split_once('/') else { return ArtifactRole::Output };
    folder.strip_suffix(['s', 'S']).unwrap_or(folder).parse().unwrap_or_default()
}
