use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use baton_domain::limits::BRIEF_BYTES;
use baton_worker::{Client, Error};
use clap::builder::BoolishValueParser;

use super::{Format, watch};
use crate::{
    api::{
        Create,
        create::{self, DelegationCreateInput, TargetInput, Visibility},
    },
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub(crate) struct Delegate {
    /// What the agent is to do [default: standard input]
    brief: Option<String>,

    /// Read the brief from this file
    #[arg(long, env = "BATON_DELEGATE_FILE", conflicts_with = "brief")]
    file: Option<PathBuf>,

    /// Start a new session with this agent
    #[arg(long, env = "BATON_DELEGATE_AGENT", group = "target", value_name = "NAME")]
    agent: Option<String>,

    /// Follow up in this session
    #[arg(long, env = "BATON_DELEGATE_SESSION", group = "target", value_name = "ID")]
    session: Option<String>,

    /// A short name for the work
    #[arg(long, env = "BATON_DELEGATE_TITLE")]
    title: Option<String>,

    /// Keep the new session's content from everyone else, admins too
    #[arg(long, env = "BATON_DELEGATE_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,

    /// How many workers may be lost on it before it fails [default: 3]
    #[arg(long, env = "BATON_DELEGATE_MAX_ATTEMPTS", value_name = "N")]
    max_attempts: Option<u16>,

    /// Repeating the command with the same key gives the first delegation
    #[arg(long, env = "BATON_DELEGATE_KEY")]
    key: Option<String>,

    /// Stream the output, and exit 0 if it completes, 1 if it fails and 3 if it is aborted
    #[arg(long, env = "BATON_DELEGATE_WAIT", value_parser = BoolishValueParser::new())]
    wait: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Delegate {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        let client = self.connection.client()?;
        let brief = match (self.brief, &self.file) {
            (Some(brief), _) if brief != "-" => brief,
            (_, Some(file)) if file != "-" => {
                let brief = File::open(file).map_err(Into::into).and_then(read_brief);
                brief.with_context(|| format!("cannot read {}", file.display()))?
            }
            _ => {
                if io::stdin().is_terminal() {
                    eprintln!("Type the brief, then Ctrl-D.");
                }
                read_brief(io::stdin()).context("cannot read standard input")?
            }
        };
        let target =
            self.agent.map(TargetInput::Agent).or(self.session.map(TargetInput::SessionId));
        let input = DelegationCreateInput {
            key: self.key,
            target: target.context("pass --agent or --session")?,
            brief,
            title: self.title,
            visibility: self.private.then_some(Visibility::PRIVATE),
            max_attempts: self.max_attempts.map(Into::into),
        };
        let delegation = create(&client, input).await?;
        match (self.wait, self.format.json) {
            (true, json) => {
                if !json {
                    eprintln!("[{}]", delegation.id);
                }
                return watch::to_the_end(&client, &delegation.id, self.format).await;
            }
            (false, true) => terminal::print_json(&delegation)?,
            (false, false) => terminal::print(&delegation.id)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub(super) async fn create(
    client: &Client,
    input: DelegationCreateInput,
) -> Result<create::Summary> {
    let answer = client.send::<Create>(create::Variables { input }).await?.delegation_create;
    Error::check(&answer.user_errors)?;
    answer.delegation.context("the server answered with no delegation")
}

fn read_brief(source: impl Read) -> Result<String> {
    // Room for a brief at the limit in UTF-16 with CRLF. The server checks the limit itself.
    const MOST_BYTES: usize = 4 * BRIEF_BYTES + 2;
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "the brief is over the limit of {BRIEF_BYTES} bytes");
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "the brief is not valid {}; save it as UTF-8", encoding.name());
    Ok(text.replace("\r\n", "\n"))
}
