mod compare;
mod list;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    pin::pin,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use baton_domain::CaseName;
use baton_worker::{Client, Error};
use clap::builder::BoolishValueParser;
use serde_json::json;

use super::{
    ABORTED, Format, Retry, brief,
    case::Expected,
    terms::{Terms, with_terms},
};
use crate::{
    api::{
        Items, StartBatch, Tallies,
        items::{self, ItemsBatchItems as Item},
        start_batch::{self, BatchCreateInput, BatchItemInput, Visibility},
        tallies::{self, Tally},
    },
    connection::Connection,
    follow::next,
    terminal::{self, one_line},
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
pub(crate) struct Batch {
    #[command(subcommand)]
    other: Option<Other>,

    /// The briefs. Each file's name, without its extension, names its case
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The agent that runs every case
    #[arg(long, env = "BATON_BATCH_AGENT", value_name = "NAME", required = true)]
    agent: Option<String>,

    /// A short name for the batch
    #[arg(long, env = "BATON_BATCH_TITLE")]
    title: Option<String>,

    /// How often to run each case, since an agent may pass it only now and then
    #[arg(long, env = "BATON_BATCH_REPEATS", value_name = "N")]
    repeats: Option<i64>,

    /// How many cases may run at once, up to the server's ceiling
    #[arg(long, env = "BATON_BATCH_CONCURRENCY", value_name = "N")]
    concurrency: Option<u16>,

    #[command(flatten)]
    expected: Expected,

    #[command(flatten)]
    start: super::Start,

    /// Keep the batch and its cases from everyone else, admins too
    #[arg(long, env = "BATON_BATCH_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,

    #[command(flatten)]
    retry: Retry,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,

    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Subcommand)]
enum Other {
    /// List batches, newest first
    List(list::List),
    /// Set two batches side by side, and say whether their difference could be chance
    Compare(compare::Compare),
}

impl Batch {
    pub(crate) async fn run(mut self) -> Result<ExitCode> {
        match self.other.take() {
            Some(Other::List(list)) => list.run().await?,
            Some(Other::Compare(compare)) => compare.run().await?,
            None => return self.start().await,
        }
        Ok(ExitCode::SUCCESS)
    }

    async fn start(self) -> Result<ExitCode> {
        self.check_names()?;
        let items = self.files.iter().map(|file| self.item(file)).collect::<Result<_>>()?;
        let input = BatchCreateInput {
            key: self.retry.key,
            ref_: self.start.git_ref,
            concurrency: self.concurrency.map(Into::into),
            visibility: self.private.then_some(Visibility::PRIVATE),
            title: self.title,
            repeats: self.repeats,
            ..input(self.agent.unwrap_or_default(), items)
        };
        let client = self.connection.client()?;
        let id = start(&client, with_terms!(input, self.terms, start_batch)).await?;
        if !self.format.json {
            eprintln!("[{id}]");
        }
        to_the_end(&client, &id, self.format).await
    }

    /// Two briefs would else become versions of one case. One file may be given twice.
    fn check_names(&self) -> Result<()> {
        let mut named = HashMap::new();
        for file in &self.files {
            let first = *named.entry(file.file_stem()).or_insert(file);
            ensure!(first == file, "{} and {} name the same case", first.display(), file.display());
        }
        Ok(())
    }

    fn item(&self, file: &Path) -> Result<BatchItemInput> {
        let brief = brief::from_file(file)?;
        ensure!(!brief.trim().is_empty(), "{} is empty, and so is no brief", file.display());
        let name = file.file_stem().unwrap_or_default().to_string_lossy().parse::<CaseName>();
        let name = name.with_context(|| format!("{} cannot name a case", file.display()))?;
        let expected_roles = self.expected.roles()?;
        let case_name = name.to_string();
        Ok(BatchItemInput { case_name, brief, title: None, expected_roles, max_attempts: None })
    }
}

/// An input that leaves everything else to its default.
pub(super) fn input(agent: String, items: Vec<BatchItemInput>) -> BatchCreateInput {
    BatchCreateInput {
        agent,
        items,
        key: None,
        title: None,
        repeats: None,
        concurrency: None,
        visibility: None,
        ref_: None,
        priority: None,
        depends_on: None,
        not_before: None,
        limits: None,
        model: None,
        labels: None,
    }
}

pub(super) async fn start(client: &Client, input: BatchCreateInput) -> Result<String> {
    let answer = client.send::<StartBatch>(start_batch::Variables { input }).await?.batch_create;
    Error::check(&answer.user_errors)?;
    Ok(answer.batch.context("the server answered with no batch")?.id)
}

pub(super) async fn to_the_end(client: &Client, id: &str, format: Format) -> Result<ExitCode> {
    let show = |tally: &Tally| {
        if format.json {
            return terminal::print_json(&json!({ "batch": tally }));
        }
        eprintln!("[{}]", progress(tally));
        Ok(())
    };
    let counts = follow(client, id, show).await?.counts;
    let items = items(client, id).await?;
    if format.json {
        terminal::print_json(&json!({ "items": items }))?;
    } else {
        terminal::print(table(&items))?;
    }
    Ok(match (counts.failed, counts.aborted) {
        (0, 0) => ExitCode::SUCCESS,
        (0, _) => ExitCode::from(ABORTED),
        _ => ExitCode::FAILURE,
    })
}

/// Shows each change, and answers with the last.
pub(super) async fn follow(
    client: &Client,
    id: &str,
    show: impl Fn(&Tally) -> Result<()>,
) -> Result<Tally> {
    let variables = tallies::Variables { id: id.to_owned() };
    let mut tallies = pin!(client.subscribe::<Tallies>(variables, |_, _| {}));
    loop {
        let tally = next(&mut tallies).await?.batch;
        show(&tally)?;
        if tally.ended {
            return Ok(tally);
        }
    }
}

pub(super) async fn items(client: &Client, id: &str) -> Result<Vec<Item>> {
    let answer = client.send::<Items>(items::Variables { id: id.to_owned() }).await?;
    Ok(answer.batch.context("no such batch (NOT_FOUND)")?.items)
}

pub(super) fn progress(Tally { counts, lead_run, .. }: &Tally) -> String {
    let others = [
        (counts.failed, "failed"),
        (counts.aborted, "aborted"),
        (counts.running, "running"),
        (counts.waiting, "waiting"),
        (counts.recovering, "recovering"),
        (counts.accepted, "queued"),
    ];
    let mut parts = vec![format!("{} of {} completed", counts.completed, counts.total)];
    let present = others.into_iter().filter(|(count, _)| *count > 0);
    parts.extend(present.map(|(count, state)| format!("{count} {state}")));
    let lead = lead_run.as_ref().and_then(|run| run.delegation.case_name.as_deref());
    parts.extend(lead.map(|case| format!("led by {}", one_line(case))));
    parts.join(", ")
}

pub(super) fn table(items: &[Item]) -> String {
    let rows = items.iter().map(|item| {
        let runs = item.turn.iter().flat_map(|turn| turn.runs.iter().flatten());
        let [_, artifacts, gate, evidence, archive] =
            runs.last().map_or_else(|| ["-"; 5].map(String::from), terminal::facts);
        let case = one_line(item.case_name.as_deref().unwrap_or("-"));
        let status = terminal::with_reason(&item.status, item.reason.as_ref());
        [case, status, artifacts, gate, evidence, archive, item.id.clone()]
    });
    terminal::columns(["CASE", "STATUS", "ARTIFACTS", "GATE", "EVIDENCE", "VERSION", "ID"], rows)
}
