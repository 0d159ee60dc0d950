//! The subcommands that are one mutation each.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use baton_domain::NodeId;
use baton_worker::{Client, Error};
use clap::builder::BoolishValueParser;
use serde::Serialize;

use super::once;
use crate::{
    api::{
        self,
        collaborate::{self, CollaborationCreateInput, Visibility},
        dispatch::{self, CollaborationDispatchInput, DispatchCollaborationDispatchRound as Round},
        recast,
        report::{self, CollaborationReportInput, CollaborationStatus},
        reset::{self, CollaborationResetInput},
    },
    command::{
        Format, Retry,
        brief::{self, Brief},
    },
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct Create {
    /// A name for it
    title: String,
    /// The agent that does the work
    #[arg(long, env = "BATON_COLLAB_IMPLEMENTER", value_name = "NAME")]
    implementer: String,
    /// The agent that reviews it [default: you do]
    #[arg(long, env = "BATON_COLLAB_REVIEWER", value_name = "NAME")]
    reviewer: Option<String>,
    /// Keep its content from everyone else, admins too
    #[arg(long, env = "BATON_COLLAB_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,
    #[command(flatten)]
    common: Keyed,
}

#[derive(clap::Args)]
pub(crate) struct Dispatch {
    /// The collaboration's id
    id: String,
    #[command(flatten)]
    instruction: Brief,
    /// Give no instruction: the task goes on, with the review's findings
    #[arg(long, env = "BATON_COLLAB_AGAIN", value_parser = BoolishValueParser::new())]
    again: bool,
    /// Refuse if the collaboration has any other revision
    #[arg(long, env = "BATON_COLLAB_EXPECT_REVISION", value_name = "N")]
    expect_revision: Option<i64>,
    #[command(flatten)]
    start: crate::command::Start,
    #[command(flatten)]
    common: Keyed,
}

#[derive(clap::Args)]
pub(crate) struct Report {
    /// A round, or a collaboration for its current one
    id: String,
    /// Reviewing, and then approved, changes-requested or failed
    #[arg(value_parser = status)]
    status: CollaborationStatus,
    /// A line for the record
    summary: Option<String>,
    /// With a verdict: all that the next round is to know
    #[arg(long, env = "BATON_COLLAB_FINDINGS", value_name = "TEXT")]
    findings: Option<String>,
    /// Read the findings from this file
    #[arg(
        long,
        env = "BATON_COLLAB_FINDINGS_FILE",
        value_name = "FILE",
        conflicts_with = "findings"
    )]
    findings_file: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
pub(crate) struct Reset {
    /// The collaboration's id
    id: String,
    #[command(flatten)]
    common: Keyed,
}

#[derive(clap::Args)]
struct Keyed {
    #[command(flatten)]
    retry: Retry,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    connection: Connection,
}

impl Create {
    pub(super) async fn run(self) -> Result<()> {
        let Self { title, implementer, reviewer, private, common } = self;
        let visibility = private.then_some(Visibility::PRIVATE);
        let input = CollaborationCreateInput {
            key: common.retry.key,
            title,
            implementer,
            reviewer,
            visibility,
        };
        print(create(&common.connection.client()?, input).await?, "id", common.format)
    }
}

impl Dispatch {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.common.connection.client()?;
        let instruction =
            if self.again { self.instruction.given()? } else { Some(self.instruction.read()?) };
        let input = CollaborationDispatchInput {
            key: self.common.retry.key,
            id: self.id,
            instruction,
            expected_revision: self.expect_revision,
            ref_: self.start.git_ref,
        };
        print(dispatch(&client, input).await?, "id", self.common.format)
    }
}

impl Report {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let round_id = match self.id.parse()? {
            NodeId::Collaboration(_) => {
                let round = once(&client, &self.id, |_| true).await?.round;
                round.context("the collaboration is IDLE, so it has no round to report on")?.id
            }
            _ => self.id,
        };
        let (status, summary) = (self.status, self.summary);
        let findings = self.findings_file.as_deref().map(brief::from_file).transpose()?;
        let findings = findings.or(self.findings);
        let input = CollaborationReportInput { round_id, lease: None, status, summary, findings };
        let answer = client.send::<api::Report>(report::Variables { input }).await?;
        Error::check(&answer.collaboration_report.user_errors)?;
        print(answer.collaboration_report.collaboration, "status", self.format)
    }
}

impl Reset {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.common.connection.client()?;
        let input = CollaborationResetInput { key: self.common.retry.key, id: self.id };
        let answer = client.send::<api::Reset>(reset::Variables { input }).await?;
        Error::check(&answer.collaboration_reset.user_errors)?;
        print(answer.collaboration_reset.collaboration, "status", self.common.format)
    }
}

pub(crate) async fn create(
    client: &Client,
    input: CollaborationCreateInput,
) -> Result<collaborate::Standing> {
    let answer = client.send::<api::Collaborate>(collaborate::Variables { input }).await?;
    Error::check(&answer.collaboration_create.user_errors)?;
    answer.collaboration_create.collaboration.context("the server answered with no collaboration")
}

pub(super) async fn dispatch(client: &Client, input: CollaborationDispatchInput) -> Result<Round> {
    let answer = client.send::<api::Dispatch>(dispatch::Variables { input }).await?;
    Error::check(&answer.collaboration_dispatch.user_errors)?;
    answer.collaboration_dispatch.round.context("the server answered with no round")
}

/// All of an answer as JSON, or else one field of it.
fn print(answer: impl Serialize, field: &str, format: Format) -> Result<()> {
    let answer = serde_json::to_value(answer)?;
    if format.json {
        terminal::print_json(&answer)
    } else {
        terminal::print(answer[field].as_str().unwrap_or_default())
    }
}

fn status(text: &str) -> Result<CollaborationStatus> {
    match recast(text.trim().to_uppercase().replace(['-', ' '], "_"))? {
        CollaborationStatus::Other(_) => {
            bail!("expected working, done, reviewing, approved, changes-requested or failed")
        }
        status => Ok(status),
    }
}
