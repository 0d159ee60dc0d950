use std::time::Duration;

use anyhow::{Context, Result, ensure};
use baton_api::{ClaimNames, Provider, ProviderClient, WorkspaceSource};
use baton_domain::{Role, Workspace};
use strum::VariantNames;
use url::Url;

use super::positive_period;

#[derive(clap::Args)]
#[command(next_help_heading = "Identity provider")]
#[group(requires_all = ["oidc_issuer", "oidc_audience"])]
pub(super) struct Identity {
    /// Accept tokens from this issuer, spelt exactly as their `iss` is. Baton's own tokens then
    /// work only with --jwt-secret
    #[arg(long, env = "BATON_OIDC_ISSUER", value_name = "URL")]
    oidc_issuer: Option<String>,

    /// What their `aud` must hold; repeat it to accept any of several
    #[arg(long, env = "BATON_OIDC_AUDIENCE", value_delimiter = ',', value_name = "AUDIENCE")]
    oidc_audience: Vec<String>,

    /// The public client that the console and `baton login` sign in as
    #[arg(long, env = "BATON_OIDC_CLIENT_ID", value_name = "ID")]
    oidc_client_id: Option<String>,

    /// The scopes that they ask for
    #[arg(long, env = "BATON_OIDC_SCOPE", value_name = "SCOPES")]
    #[arg(default_value = "openid profile offline_access")]
    oidc_scope: String,

    /// A parameter that they add to their requests, such as audience=…; repeat it for more
    #[arg(long, env = "BATON_OIDC_PARAMETER", value_delimiter = ',', value_name = "NAME=VALUE")]
    #[arg(value_parser = parameter)]
    oidc_parameter: Vec<(String, String)>,

    /// The claim with the stable id that decides access
    #[arg(long, env = "BATON_OIDC_SUBJECT_CLAIM", default_value = "sub", value_name = "CLAIM")]
    oidc_subject_claim: String,

    /// The claims with a readable name, of which the first that is there counts
    #[arg(long, env = "BATON_OIDC_NAME_CLAIM", value_delimiter = ',', value_name = "CLAIM")]
    #[arg(default_value = "name,preferred_username,email")]
    oidc_name_claim: Vec<String>,

    /// Where the issuer's keys are [default: found by OpenID Connect discovery]
    #[arg(long, env = "BATON_OIDC_JWKS_URL", value_name = "URL", value_parser = web_url)]
    oidc_jwks_url: Option<Url>,

    /// How often the keys are fetched, and so how long a withdrawn one may last
    #[arg(long, env = "BATON_OIDC_KEY_REFRESH", default_value = "5m", value_name = "TIME")]
    #[arg(value_parser = positive_period)]
    oidc_key_refresh: Duration,

    /// The claim with the roles: its name, or a JSON pointer such as /realm_access/roles
    #[arg(long, env = "BATON_OIDC_ROLES_CLAIM", default_value = "roles", value_name = "CLAIM")]
    oidc_roles_claim: String,

    /// The issuer's name for a role; repeat it for more. With any, other names count for nothing
    #[arg(long, env = "BATON_OIDC_ROLE", value_delimiter = ',', value_name = "THEIRS=OURS")]
    #[arg(value_parser = role_name)]
    oidc_role: Vec<(String, Role)>,

    /// The claim with the agents that a token may claim turns for
    #[arg(long, env = "BATON_OIDC_AGENTS_CLAIM", default_value = "agents", value_name = "CLAIM")]
    oidc_agents_claim: String,

    /// The claim with the workspace
    #[arg(long, env = "BATON_OIDC_WORKSPACE_CLAIM", default_value = "workspace")]
    #[arg(value_name = "CLAIM")]
    oidc_workspace_claim: String,

    /// Put all the issuer's tokens in this workspace instead
    #[arg(long, env = "BATON_OIDC_WORKSPACE", value_name = "NAME")]
    #[arg(conflicts_with = "oidc_workspace_claim")]
    oidc_workspace: Option<Workspace>,
}

impl Identity {
    pub(super) fn provider(&self) -> Result<Option<Provider>> {
        let Some(issuer) = &self.oidc_issuer else { return Ok(None) };
        let (issuer, audiences) = (issuer.trim().to_owned(), trimmed(&self.oidc_audience));
        let is_named = !issuer.is_empty() && audiences.iter().all(|it| !it.is_empty());
        ensure!(is_named, "the issuer or the audience is empty");
        if self.oidc_jwks_url.is_none() {
            web_url(&issuer)
                .context("--oidc-issuer must be a URL, or come with --oidc-jwks-url")?;
        }
        let claim = || WorkspaceSource::Claim(self.oidc_workspace_claim.trim().to_owned());
        let claims = ClaimNames {
            subject: self.oidc_subject_claim.trim().to_owned(),
            names: trimmed(&self.oidc_name_claim),
            workspace: self.oidc_workspace.clone().map_or_else(claim, WorkspaceSource::Fixed),
            roles: self.oidc_roles_claim.trim().to_owned(),
            agents: self.oidc_agents_claim.trim().to_owned(),
            role_names: self.oidc_role.clone(),
        };
        let (jwks_url, key_refresh) = (self.oidc_jwks_url.clone(), self.oidc_key_refresh);
        // OpenID Connect gives no refresh token for this scope unless the person is asked.
        let is_offline = self.oidc_scope.split_whitespace().any(|scope| scope == "offline_access");
        let consent = is_offline.then(|| ("prompt".to_owned(), "consent".to_owned()));
        let client = self.oidc_client_id.as_ref().map(|id| ProviderClient {
            issuer: issuer.clone(),
            client_id: id.trim().to_owned(),
            scope: self.oidc_scope.trim().to_owned(),
            parameters: consent.into_iter().chain(self.oidc_parameter.clone()).collect(),
        });
        Ok(Some(Provider { issuer, audiences, jwks_url, key_refresh, claims, client }))
    }
}

fn trimmed(texts: &[String]) -> Vec<String> {
    texts.iter().map(|text| text.trim().to_owned()).collect()
}

fn parameter(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub(super) fn web_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.context("expected a URL that starts with https:// or http://")
}

fn role_name(text: &str) -> Result<(String, Role)> {
    let read =
        |(theirs, ours): (&str, &str)| Some((theirs.trim().to_owned(), ours.trim().parse().ok()?));
    let expected =
        || format!("expected THEIRS=OURS, where OURS is one of {}", Role::VARIANTS.join(", "));
    text.rsplit_once('=').and_then(read).with_context(expected)
}
