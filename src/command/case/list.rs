use anyhow::{Context, Result};
use baton_worker::Client;
use clap::builder::BoolishValueParser;

use crate::{
    api::{
        Cases, Versions,
        cases::{self, CasesCasesNodes as Case},
        recast,
        versions::{self, Version, Visibility},
    },
    command::Format,
    connection::Connection,
    pages::{self, ALL, page},
    terminal::{self, one_line, time},
};

#[derive(clap::Args)]
pub(crate) struct List {
    /// The case whose versions to list [default: every case, with its newest version]
    name: Option<String>,

    /// Look among your private cases, and not the workspace's
    #[arg(long, env = "BATON_CASE_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl List {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let Some(name) = &self.name else { return self.print_cases(&client).await };
        let versions = versions(&client, name, self.private.then_some(Visibility::PRIVATE)).await?;
        if self.format.json {
            terminal::print_json(&versions)
        } else {
            terminal::print(table(&versions)?)
        }
    }

    async fn print_cases(&self, client: &Client) -> Result<()> {
        let mut cases = cases(client).await?;
        cases.retain(|case| !self.private || case.visibility == cases::Visibility::PRIVATE);
        if self.format.json {
            return terminal::print_json(&cases);
        }
        let rows = cases.iter().map(|Case { name, visibility, latest }| {
            let (visibility, version) = (format!("{visibility:?}"), latest.version.to_string());
            [one_line(name), visibility, version, time(latest.created_at)]
        });
        terminal::print(terminal::columns(["CASE", "VISIBILITY", "NEWEST", "ARCHIVED"], rows))
    }
}

async fn cases(client: &Client) -> Result<Vec<Case>> {
    let cases = pages::collect(ALL, async |_, after| {
        Ok(page!(client.send::<Cases>(cases::Variables { after }).await?.cases))
    });
    cases.await
}

pub(in crate::command) async fn versions(
    client: &Client,
    name: &str,
    visibility: Option<Visibility>,
) -> Result<Vec<Version>> {
    let versions = pages::collect(ALL, async |_, after| {
        let variables =
            versions::Variables { name: name.to_owned(), visibility: visibility.clone(), after };
        let case = client.send::<Versions>(variables).await?.case;
        Ok(page!(case.context("no such case (NOT_FOUND)")?.versions))
    });
    versions.await
}

pub(in crate::command) fn table(versions: &[Version]) -> Result<String> {
    let rows = versions.iter().map(|Version { run, created_at, .. }| {
        let [lifecycle, artifacts, gate, evidence, label] = terminal::facts(&recast(run)?);
        Ok([label, lifecycle, artifacts, gate, evidence, time(*created_at), run.id.clone()])
    });
    let header = ["VERSION", "LIFECYCLE", "ARTIFACTS", "GATE", "EVIDENCE", "ARCHIVED", "RUN"];
    Ok(terminal::columns(header, rows.collect::<Result<Vec<_>>>()?.into_iter()))
}
