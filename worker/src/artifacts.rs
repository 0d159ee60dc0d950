//! Uploads what a command left in its output folder.

use std::path::Path;

use baton_domain::{ArtifactRole, limits::ARTIFACTS_OF_RUN};
use tokio::task::spawn_blocking;
use walkdir::{DirEntry, WalkDir};

use crate::{Client, Error, journal::Journal};

/// A file that cannot be stored is noted in the journal, and costs no other.
pub(crate) async fn upload(
    folder: &Path,
    client: &Client,
    journal: &mut Journal<'_>,
) -> Result<(), Error> {
    let owned = folder.to_owned();
    for found in spawn_blocking(move || files(&owned)).await.unwrap_or_default() {
        let stored = match found {
            Ok(root) if root.depth() == 0 => Err("BATON_OUTPUT is no longer a folder".to_owned()),
            Ok(file) => upload_file(folder, &file, client).await,
            Err(cause) => Err(format!("a part of BATON_OUTPUT cannot be read: {cause}")),
        };
        if let Err(fault) = stored {
            journal.note(&fault).await?;
        }
    }
    Ok(())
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

async fn upload_file(folder: &Path, file: &DirEntry, client: &Client) -> Result<(), String> {
    let name = file.path().strip_prefix(folder).unwrap_or(file.path()).to_string_lossy();
    let fault = |cause: &str| format!("the file {name} was not stored: {cause}");
    // A link could lead to any file of the worker's.
    if !file.file_type().is_file() {
        return Err(fault("it is not a regular file"));
    }
    let stored = client.upload(&name, role(&name), file.path()).await;
    stored.map_err(|cause| fault(&cause.to_string()))
}

/// Named by the top folder, in the singular or the plural.
fn role(name: &str) -> ArtifactRole {
    let Some((folder, _)) = name.split_once('/') else { return ArtifactRole::Output };
    folder.strip_suffix(['s', 'S']).unwrap_or(folder).parse().unwrap_or_default()
}
