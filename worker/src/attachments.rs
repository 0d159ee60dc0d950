//! The files that come with a message: fetched into a folder that the run can only read.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::future::try_join_all;

use crate::{Error, active_run::ActiveRun, lines::tail};

/// File systems allow 255, and a number may have to be added.
const NAME_BYTES: usize = 240;
/// The types that models take.
const IMAGE_TYPES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];
/// Anthropic takes 5 MB for an image, in base64. A larger one would fail the whole turn.
const IMAGE_BYTES: u64 = 3_750_000;
/// It takes 32 MB for a whole request.
const IMAGES_BYTES: u64 = 4 * IMAGE_BYTES;

pub(crate) struct Image {
    pub(crate) media_type: &'static str,
    pub(crate) base64: String,
}

/// Takes each file's name and URL, and answers with their paths. All start at once, since a URL
/// could expire while earlier files download.
pub(crate) async fn fetch<'a>(
    run: &ActiveRun<'_>,
    folder: &Path,
    files: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<Vec<PathBuf>, Error> {
    let downloads = files.map(async |(name, url)| {
        let path = reserve(folder, name)?;
        run.download(url, &path).await.map(|()| path)
    });
    try_join_all(downloads).await
}

/// Makes an empty file. A name that is taken gets a number in front.
fn reserve(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let name = name.rsplit('/').next().unwrap_or_default().replace(char::is_control, "_");
    // The end is kept, because it tells the type.
    let name = tail(&name, NAME_BYTES);
    let (mut path, mut number) = (folder.join(name), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{number}-{name}"));
    }
    File::create_new(&path).map(|_| path)
}

/// Those of the files that a model can be shown. The agent finds the others by their paths.
pub(crate) fn images<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Image> {
    let mut room = IMAGES_BYTES;
    let read = |path: &PathBuf| {
        let media_type = infer::get_from_path(path).ok()??.mime_type();
        let size = path.metadata().ok()?.len();
        if !IMAGE_TYPES.contains(&media_type) || size > IMAGE_BYTES {
            return None;
        }
        room = room.checked_sub(size)?;
        Some(Image { media_type, base64: BASE64_STANDARD.encode(fs::read(path).ok()?) })
    };
    files.into_iter().filter_map(read).collect()
}
