//! What the commands that start a delegation have in common.

use std::process::ExitCode;

use anyhow::{Context, Result};
use baton_worker::Client;
use clap::builder::BoolishValueParser;
use serde::Serialize;

use super::{Format, Retry, agents, budget, watch};
use crate::{
    api::{Summary, recast},
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(super) struct Sending {
    #[command(flatten)]
    pub(super) retry: Retry,

    /// Stream the output, and exit 0 if it completes, 1 if it fails and 3 if it is aborted
    #[arg(long, env = "BATON_WAIT", value_parser = BoolishValueParser::new())]
    wait: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    pub(super) connection: Connection,
}

impl Sending {
    /// Prints the delegation that a mutation answered with, or follows it to its end.
    pub(super) async fn report(
        &self,
        client: &Client,
        sent: Option<impl Serialize>,
    ) -> Result<ExitCode> {
        let sent: Summary = recast(sent).context("the server answered with no delegation")?;
        match (self.wait, self.format.json) {
            (false, false) => terminal::print(&sent.id)?,
            (false, true) => terminal::print_json(&sent)?,
            (true, false) => eprintln!("[{}]", sent.id),
            (true, true) => terminal::print_json(&serde_json::json!({ "delegation": sent }))?,
        }
        if let Some(agent) = &sent.agent {
            agents::warn_if_unserved(client, agent).await;
        }
        budget::warn_if_low(client, &sent).await;
        // Whoever waits for the output is told of each status anyway.
        if sent.reason.is_some() && !self.wait {
            eprintln!("[{}]", terminal::status(&sent));
        }
        if self.wait {
            watch::to_the_end(client, &sent.id, self.format).await
        } else {
            Ok(ExitCode::SUCCESS)
        }
    }
}
