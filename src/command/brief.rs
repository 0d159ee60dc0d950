//! A brief, from an argument, a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use baton_domain::limits::BRIEF_BYTES;

#[derive(clap::Args)]
pub(super) struct Brief {
    /// What the agent is to do, or - for standard input. Put -- before one that starts with -
    brief: Option<String>,
    /// Read the brief from this file
    #[arg(long, env = "BATON_FILE", conflicts_with = "brief")]
    file: Option<PathBuf>,
}

impl Brief {
    /// The brief, if the command line gives one.
    pub(super) fn given(&self) -> Result<Option<String>> {
        match (self.brief.as_deref(), &self.file) {
            (None, None) => Ok(None),
            (Some(brief), _) if brief != "-" => Ok(Some(brief.to_owned())),
            (_, Some(file)) if file != "-" => from_file(file).map(Some),
            _ => standard_input().map(Some),
        }
    }

    pub(super) fn read(&self) -> Result<String> {
        self.given()?.map_or_else(standard_input, Ok)
    }
}

pub(super) fn from_file(file: &Path) -> Result<String> {
    let brief = File::open(file).map_err(Into::into).and_then(decode);
    brief.with_context(|| format!("cannot read {}", file.display()))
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
