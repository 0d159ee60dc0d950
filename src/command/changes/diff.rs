use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use baton_domain::text::spelled_out;
use baton_worker::Client;
use clap::builder::BoolishValueParser;

use crate::{
    api::changes_of::{Differences, DifferencesFiles},
    command::Format,
    connection::Connection,
    terminal::{self, one_line, print},
};

#[derive(clap::Args)]
pub(crate) struct Diff {
    /// A delegation, a run, a session or a collaboration
    id: String,

    /// Only what its turn changed [default: all since the conversation's base]
    #[arg(long, env = "BATON_DIFF_TURN", value_parser = BoolishValueParser::new())]
    turn: bool,

    /// List the commits and the files, instead of the patch
    #[arg(long, env = "BATON_DIFF_STAT", value_parser = BoolishValueParser::new())]
    stat: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Diff {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let changes = super::require(&client, &self.id).await?;
        let delta = if self.turn { &changes.turn } else { &changes.conversation };
        match (self.format.json, self.stat) {
            (true, _) => terminal::print_json(&changes),
            (false, true) => print_stat(delta),
            (false, false) => print_patch(&client, delta).await,
        }
    }
}

/// A pipe gets the exact bytes, for `git apply`. A terminal must not obey any of them.
async fn print_patch(client: &Client, delta: &Differences) -> Result<()> {
    let Some(diff) = &delta.diff else {
        ensure!(
            delta.file_count == 0,
            "the diff was too large to store; use baton fetch, or --stat"
        );
        return Ok(());
    };
    if !io::stdout().is_terminal() {
        return Ok(client.download(&diff.url, tokio::io::stdout()).await?);
    }
    let mut patch = Vec::new();
    client.download(&diff.url, &mut patch).await?;
    String::from_utf8_lossy(&patch).lines().try_for_each(|line| print(spelled_out(line)))
}

fn print_stat(delta: &Differences) -> Result<()> {
    for commit in &delta.commits {
        print(format_args!("{:.12} {}", commit.hash, one_line(&commit.subject)))?;
    }
    delta.files.iter().try_for_each(|file| print(describe_file(file)))?;
    print(terminal::changed(delta.file_count, delta.additions, delta.deletions))
}

fn describe_file(file: &DifferencesFiles) -> String {
    let counts = match file.additions.zip(file.deletions) {
        Some((additions, deletions)) => format!("+{additions} -{deletions}"),
        None => "binary".to_owned(),
    };
    let from = file.old_path.as_ref().map_or_else(String::new, |it| format!("{it} -> "));
    one_line(&format!("{:<9} {from}{} ({counts})", format!("{:?}", file.change), file.path))
}
