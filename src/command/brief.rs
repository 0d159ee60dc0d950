//! A brief, from an argument, a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use baton_domain::limits::BRIEF_BYTES;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{FileType, fstat},
    io::ioctl_fionread,
};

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
        if self.brief.is_none() && self.file.is_none() {
            warn_of_unread_input("To make it the brief, add -");
            return Ok(None);
        }
        self.read().map(Some)
    }

    pub(super) fn read(&self) -> Result<String> {
        if !self.is_piped() {
            warn_of_unread_input("To make it the brief, give - in the brief's place");
        }
        self.text()
    }

    /// The same, for a command that has another use for standard input.
    pub(super) fn text(&self) -> Result<String> {
        match (&self.brief, &self.file) {
            (Some(brief), _) if !self.is_piped() => Ok(brief.clone()),
            (_, Some(file)) if !self.is_piped() => from_file(file),
            _ => standard_input(),
        }
    }

    pub(super) fn is_piped(&self) -> bool {
        self.brief.iter().all(|it| it == "-")
            && self.file.iter().all(|it| it == "-" || it == "/dev/stdin")
    }
}

/// It is not read, because in a shell's `while read` loop it belongs to the loop.
pub(super) fn warn_of_unread_input(remedy: &str) {
    let input = io::stdin();
    let is_pipe = fstat(&input).is_ok_and(|it| FileType::from_raw_mode(it.st_mode).is_fifo());
    // What writes to a pipe may not have begun yet. Only one that has closed is known to be empty.
    let is_quiet =
        || poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&Timespec::default())) == Ok(0);
    let has_text = || !input.is_terminal() && ioctl_fionread(&input).is_ok_and(|bytes| bytes > 0);
    if (is_pipe && is_quiet()) || has_text() {
        eprintln!("warning: standard input was not sent. {remedy}");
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
