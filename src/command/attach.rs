//! The `--attach` flag.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use baton_domain::{
    ArtifactName,
    limits::{ARTIFACT_BYTES, ATTACHMENTS},
};
use baton_worker::{Client, media_type};
use tempfile::NamedTempFile;

use super::brief::{Brief, warn_of_unread_input};

/// What a file from standard input is called.
const PIPED: &str = "stdin";

/// A brief, and the files that go with it.
#[derive(clap::Args)]
pub(super) struct Message {
    #[command(flatten)]
    brief: Brief,

    /// Send this file along, or standard input for -. Give it once for each file
    #[arg(long, env = "BATON_ATTACH", value_name = "FILE")]
    attach: Vec<PathBuf>,
}

impl Message {
    /// Answers with the brief, and the ids of the files once they are uploaded.
    pub(super) async fn upload(&self, client: &Client) -> Result<(String, Option<Vec<String>>)> {
        ensure!(
            self.attach.len() <= ATTACHMENTS,
            "a message has at most {ATTACHMENTS} attachments"
        );
        let piped = self.attach.iter().filter(|it| *it == "-").count();
        let readers = piped + usize::from(self.brief.is_piped());
        ensure!(readers <= 1, "standard input can be the brief or one attachment, but not both");
        if readers == 0 {
            warn_of_unread_input("To send it along, add --attach -");
        }
        let (brief, mut ids) = (self.brief.text()?, Vec::new());
        for path in &self.attach {
            let uploaded = upload(client, path).await;
            ids.push(uploaded.with_context(|| format!("cannot attach {}", path.display()))?);
        }
        Ok((brief, Some(ids).filter(|ids| !ids.is_empty())))
    }
}

async fn upload(client: &Client, path: &Path) -> Result<String> {
    let own_name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let name = if path == "-" { PIPED.to_owned() } else { ArtifactName::spell(own_name) };
    if path != "-" && path.is_file() {
        return Ok(client.stage(&name, &media_type(path)?, path).await?);
    }
    // An upload states its size first, which a pipe cannot tell.
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut copy = NamedTempFile::new()?;
    io::copy(&mut source.take(ARTIFACT_BYTES + 1), &mut copy)?;
    Ok(client.stage(&name, &media_type(copy.path())?, copy.path()).await?)
}
