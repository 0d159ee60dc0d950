use std::process::ExitCode;

use anyhow::{Context, Result};
use baton_worker::{Client, Error};
use clap::builder::BoolishValueParser;

use super::{
    Start, agents,
    attach::Message,
    case::Expected,
    send::Sending,
    terms::{Terms, with_terms},
};
use crate::api::{
    Create,
    create::{self, DelegationCreateInput, TargetInput, Visibility},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub(crate) struct Delegate {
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

    /// Hand it to a private worker, of which you see only the steps and the report
    #[arg(long, env = "BATON_DELEGATE_INTERNAL", value_parser = BoolishValueParser::new())]
    #[arg(requires = "origin", conflicts_with = "private")]
    internal: bool,

    /// Wake this session's agent when the work ends
    #[arg(long, env = "BATON_DELEGATE_ORIGIN", value_name = "ID")]
    origin: Option<String>,

    /// How many workers may be lost on it before it fails [default: 3]
    #[arg(long, env = "BATON_DELEGATE_MAX_ATTEMPTS", value_name = "N")]
    max_attempts: Option<u16>,

    /// Archive the run as the next version of this case
    #[arg(long, env = "BATON_DELEGATE_CASE", value_name = "NAME")]
    case: Option<String>,

    #[command(flatten)]
    expected: Expected,

    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    message: Message,

    #[command(flatten)]
    sending: Sending,

    #[command(flatten)]
    terms: Terms,
}

impl Delegate {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        let client = self.sending.connection.client()?;
        let target =
            self.agent.clone().map(TargetInput::Agent).or(self.session.map(TargetInput::SessionId));
        let private = self.private.then_some(Visibility::PRIVATE);
        let (brief, attachments) = self.message.upload(&client).await?;
        let input = DelegationCreateInput {
            attachments,
            ref_: self.start.git_ref,
            key: self.sending.retry.key.clone(),
            title: self.title,
            visibility: self.internal.then_some(Visibility::INTERNAL).or(private),
            origin_session_id: self.origin,
            max_attempts: self.max_attempts.map(Into::into),
            case_name: self.case,
            expected_roles: self.expected.roles()?,
            ..input(target.context("pass --agent or --session")?, brief)
        };
        let made = create(&client, with_terms!(input, self.terms, create)).await?;
        // A private worker's agent is withheld from the answer.
        if let Some(agent) = self.agent.filter(|_| self.internal) {
            agents::warn_if_unserved(&client, &agent).await;
        }
        self.sending.report(&client, Some(made)).await
    }
}

/// An input that leaves everything else to its default.
pub(super) fn input(target: TargetInput, brief: String) -> DelegationCreateInput {
    DelegationCreateInput {
        target,
        brief,
        key: None,
        title: None,
        placement: None,
        visibility: None,
        origin_session_id: None,
        max_attempts: None,
        detached: None,
        case_name: None,
        expected_roles: None,
        ref_: None,
        attachments: None,
        priority: None,
        depends_on: None,
        not_before: None,
        limits: None,
        model: None,
        labels: None,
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
