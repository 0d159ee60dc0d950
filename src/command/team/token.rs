use std::time::Duration;

use anyhow::{Context, Result};
use baton_domain::{Principal, Role, Subject, Workspace};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::{connection::DEFAULT_WORKSPACE, data_dir::DataDir, terminal};

#[derive(clap::Args)]
pub(crate) struct Token {
    /// Whom the token speaks for
    #[arg(long, env = "BATON_TOKEN_SUBJECT")]
    subject: Subject,

    /// What it allows; repeat it for more
    #[arg(long, env = "BATON_TOKEN_ROLE", required = true, num_args = 1.., value_delimiter = ',')]
    #[arg(ignore_case = true)]
    #[arg(value_parser = role_parser())]
    role: Vec<Role>,

    /// An agent that it may claim turns for, or * for all; repeat it for more
    #[arg(long, env = "BATON_TOKEN_AGENT", num_args = 1.., value_delimiter = ',')]
    #[arg(value_name = "NAME")]
    agent: Vec<String>,

    /// The only workspace that it sees
    #[arg(long, env = "BATON_TOKEN_WORKSPACE", default_value = DEFAULT_WORKSPACE)]
    workspace: Workspace,

    /// How long it lasts, such as 5s, 12h or 30d
    #[arg(long, env = "BATON_TOKEN_TTL", default_value = "24h", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    ttl: Duration,

    #[command(flatten)]
    data_dir: DataDir,
}

impl Token {
    pub(crate) fn run(self) -> Result<()> {
        if self.role.contains(&Role::Agent) && self.agent.is_empty() {
            tracing::warn!("without --agent, this token can claim no turns");
        }
        let principal = Principal::new(self.workspace, self.subject, self.role);
        let principal = Principal { agents: self.agent, ..principal };
        let (keys, folder) = (self.data_dir.existing_keys()?, self.data_dir.path()?);
        let keys = keys.with_context(|| {
            format!(
                "{} holds no server's secret. Run this on the server's machine, as its user and \
                 with its --data-dir or --jwt-secret. Anywhere else, use `baton login`",
                folder.display()
            )
        })?;
        terminal::print(keys.sign(&principal, self.ttl))
    }
}

pub(super) fn role_parser() -> impl TypedValueParser<Value = Role> {
    PossibleValuesParser::new(Role::VARIANTS).try_map(|it| it.parse::<Role>())
}
