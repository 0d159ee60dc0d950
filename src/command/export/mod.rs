//! Writes one run as a folder.

mod file_names;

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    pin::pin,
};

use anyhow::{Context, Result, bail, ensure};
use baton_domain::{ArtifactName, DelegationId, RunId};
use baton_worker::Client;
use futures_util::TryStreamExt;
use serde::Serialize;

use super::case::Version;
use crate::{
    api::{
        ArtifactUrl, ExportArtifacts, ExportEvents, ExportRun,
        artifact_url::{self, ArtifactUrlNode},
        export_artifacts::{self, ExportArtifactsRunArtifactsNodes as Artifact},
        export_events, export_run,
    },
    connection::Connection,
    pages::{self, ALL, page},
};

/// Few enough that a page of the largest events fits in a response.
const EVENTS_PER_PAGE: i64 = 200;
const NO_RUN: &str = "no such run (NOT_FOUND)";

#[derive(clap::Args)]
#[command(mut_arg("label", |arg| {
    arg.index(1).value_name("RUN").help("The id of a run or an archive, or a version such as clock.1")
}))]
pub(crate) struct Export {
    #[command(flatten)]
    version: Version,

    /// A new or empty folder
    #[arg(index = 2)]
    folder: PathBuf,

    #[command(flatten)]
    connection: Connection,
}

impl Export {
    pub(crate) async fn run(self) -> Result<()> {
        let (client, folder) = (self.connection.client()?, &self.folder);
        let is_delegation = self.version.label.parse::<DelegationId>().is_ok();
        ensure!(!is_delegation, "give the id of one of its runs, which `baton show` lists");
        let id = match self.version.label.parse::<RunId>() {
            Ok(id) => id.to_string(),
            Err(_) => self.version.find(&client).await?.run.id,
        };
        let answer = client.send::<ExportRun>(export_run::Variables { id }).await?;
        let run = answer.run.context(NO_RUN)?;
        ensure!(run.ended_at.is_some(), "the run has not ended, so it may yet write more");
        let written = async {
            fs::create_dir_all(folder)?;
            ensure!(folder.read_dir()?.next().is_none(), "the folder is not empty");
            events(&client, &run.id, folder).await?;
            artifacts(&client, &run.id, folder).await?;
            code(&client, &run.id, folder).await?;
            // Last, so that a folder which has it is whole.
            Ok(fs::write(folder.join("run.json"), serde_json::to_string_pretty(&run)? + "\n")?)
        };
        written.await.with_context(|| format!("cannot export to {}", folder.display()))
    }
}

async fn events(client: &Client, run: &str, folder: &Path) -> Result<()> {
    let mut lines = BufWriter::new(File::create_new(folder.join("events.jsonl"))?);
    let mut events = pin!(pages::rows(ALL, async |_, after| {
        let variables =
            export_events::Variables { id: run.to_owned(), first: EVENTS_PER_PAGE, after };
        Ok(page!(client.send::<ExportEvents>(variables).await?.run.context(NO_RUN)?.events))
    }));
    while let Some(event) = events.try_next().await? {
        write_line(&mut lines, &event)?;
    }
    Ok(lines.flush()?)
}

async fn artifacts(client: &Client, run: &str, folder: &Path) -> Result<()> {
    fs::create_dir(folder.join("files"))?;
    let mut lines = BufWriter::new(File::create_new(folder.join("artifacts.jsonl"))?);
    let mut artifacts = pin!(pages::rows(ALL, async |_, after| {
        let variables = export_artifacts::Variables { id: run.to_owned(), after };
        Ok(page!(client.send::<ExportArtifacts>(variables).await?.run.context(NO_RUN)?.artifacts))
    }));
    let mut number = 0;
    while let Some(artifact) = artifacts.try_next().await? {
        number += 1;
        let file = file_names::place(folder, &artifact.name, number)?;
        let to = tokio::fs::File::create_new(folder.join(&file)).await?;
        client.download(&fresh_url(client, &artifact).await?, to).await?;
        let file = ArtifactName::spell(file.as_os_str().as_encoded_bytes());
        let mut line = serde_json::to_value(&artifact)?;
        // GraphQL has only a Float for it, and a parser of integers would refuse 29.0.
        (line["size"], line["file"]) = ((artifact.size as u64).into(), file.into());
        write_line(&mut lines, &line)?;
    }
    Ok(lines.flush()?)
}

/// A run that had a checkout gets a bundle and a diff, both from its conversation's base.
async fn code(client: &Client, run: &str, folder: &Path) -> Result<()> {
    let Some(changes) = super::changes::find(client, run).await? else { return Ok(()) };
    let (bundle, diff) =
        (changes.bundle.map(|it| it.url), changes.conversation.diff.map(|it| it.url));
    for (name, url) in [("changes.bundle", bundle), ("changes.diff", diff)] {
        if let Some(url) = url {
            client.download(&url, tokio::fs::File::create_new(folder.join(name)).await?).await?;
        }
    }
    Ok(())
}

/// A URL from the listing could expire while earlier files download.
async fn fresh_url(client: &Client, artifact: &Artifact) -> Result<String> {
    let variables = artifact_url::Variables { id: artifact.id.clone() };
    match client.send::<ArtifactUrl>(variables).await?.node {
        Some(ArtifactUrlNode::Artifact(found)) => Ok(found.url),
        _ => bail!("the artifact {} is gone", artifact.id),
    }
}

fn write_line(lines: &mut impl Write, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *lines, value)?;
    Ok(lines.write_all(b"\n")?)
}
