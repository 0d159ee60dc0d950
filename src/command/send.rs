//! What the commands that send a brief have in common.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use baton_domain::limits::BRIEF_BYTES;
use baton_worker::Client;
use clap::builder::BoolishValueParser;
use serde::Serialize;

use super::{Format, watch};
use crate::{
    api::{Summary, recast},
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(super) struct Sending {
    /// What the agent is to do, or - for standard input. Put -- before one that starts with -
    brief: Option<String>,

    /// Read the brief from this file
    #[arg(long, env = "BATON_FILE", conflicts_with = "brief")]
    file: Option<PathBuf>,

    /// Repeating the command with the same key gives the first result
    #[arg(long, env = "BATON_KEY")]
    pub(super) key: Option<String>,

    /// Stream the output, and exit 0 if it completes, 1 if it fails and 3 if it is aborted
    #[arg(long, env = "BATON_WAIT", value_parser = BoolishValueParser::new())]
    wait: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    pub(super) connection: Connection,
}

impl Sending {
    /// The brief, if the command line gives one.
    pub(super) fn given_brief(&self) -> Result<Option<String>> {
        match (self.brief.as_deref(), &self.file) {
            (None, None) => Ok(None),
            (Some(brief), _) if brief != "-" => Ok(Some(brief.to_owned())),
            (_, Some(file)) if file != "-" => {
                let brief = File::open(file).map_err(Into::into).and_then(decode);
                brief.map(Some).with_context(|| format!("cannot read {}", file.display()))
            }
            _ => standard_input().map(Some),
        }
    }

    pub(super) fn brief(&self) -> Result<String> {
        self.given_brief()?.map_or_else(standard_input, Ok)
    }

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
        if self.wait {
            watch::to_the_end(client, &sent.id, self.format).await
        } else {
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn standard_input() -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!("Type the brief, then Ctrl-D.");
    }
    decode(io::stdin()).context("cannot read standard input")
}

fn decode(source: impl Read) -> Result<String> {
    // Room for a brief at the limit in UTF-16 with CRLF. The server checks the limit itself.
    const MOST_BYTES: usize = 4 * BRIEF_BYTES + 2;
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "the brief is over the limit of {BRIEF_BYTES} bytes");
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "the brief is not valid {}; save it as UTF-8", encoding.name());
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
