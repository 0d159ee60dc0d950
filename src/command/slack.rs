use anyhow::{Context, Result};
use baton_domain::Agent;
use clap::builder::BoolishValueParser;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{connection::Connection, slack, terminal};

#[derive(clap::Args)]
pub(crate) struct Slack {
    /// Print the manifest to make the Slack app from, and exit
    #[arg(long, env = "BATON_SLACK_MANIFEST", value_parser = BoolishValueParser::new())]
    manifest: bool,

    /// The agent that answers
    #[arg(long, env = "BATON_SLACK_AGENT", value_name = "NAME")]
    #[arg(required_unless_present = "manifest")]
    agent: Option<Agent>,

    /// The app-level token, which starts with xapp-
    #[arg(long, env = "SLACK_APP_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    #[arg(required_unless_present = "manifest")]
    app_token: Option<String>,

    /// The bot's token, which starts with xoxb-
    #[arg(long, env = "SLACK_BOT_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    #[arg(required_unless_present = "manifest")]
    bot_token: Option<String>,

    /// Where Slack's Web API is
    #[arg(
        long,
        env = "SLACK_API_URL",
        default_value = "https://slack.com/api/",
        value_name = "URL"
    )]
    slack_url: Url,

    #[command(flatten)]
    connection: Connection,
}

impl Slack {
    pub(crate) async fn run(self, interrupted: &CancellationToken) -> Result<()> {
        if self.manifest {
            return terminal::print(slack::MANIFEST.trim_end());
        }
        let given = self.agent.zip(self.app_token.zip(self.bot_token));
        let (agent, (app_token, bot_token)) = given.context("the agent or a token is missing")?;
        let web = slack::Web::new(self.slack_url, app_token.trim(), bot_token.trim())?;
        let client = self.connection.client()?;
        super::agents::warn_if_unserved(&client, agent.as_str()).await;
        let bridge = slack::run(client, web, agent);
        interrupted.run_until_cancelled(bridge).await.unwrap_or(Ok(()))
    }
}
