//! How a command reaches a server.

use std::time::Duration;

use anyhow::{Context, Result};
use baton_api::Keys;
use baton_domain::{Principal, Role};
use baton_worker::Client;
use nix::unistd::{User, geteuid};

use crate::{data_dir::DataDir, server::DEFAULT_ADDRESS};

pub(crate) const DEFAULT_WORKSPACE: &str = "default";
/// Short, because whoever takes over the port of a server that has gone would receive one.
const LOCAL_TTL: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
#[command(next_help_heading = "Connection")]
pub(crate) struct Connection {
    /// The server's address [default: the server on this machine]
    #[arg(long, env = "BATON_URL")]
    url: Option<String>,

    /// A bearer token [default: one made with the local server's secret]
    #[arg(long, env = "BATON_TOKEN", hide_env_values = true)]
    token: Option<String>,

    #[command(flatten)]
    pub(crate) data_dir: DataDir,
}

impl Connection {
    pub(crate) fn client(&self) -> Result<Client> {
        if self.url.is_none() {
            self.data_dir.check_is_no_copy()?;
        }
        let local_url = self.data_dir.announced_url();
        let local_url = local_url.unwrap_or_else(|| format!("http://{DEFAULT_ADDRESS}"));
        let url = self.url.as_ref().unwrap_or(&local_url);
        if let Some(token) = &self.token {
            let token = token.trim().to_owned();
            return Ok(Client::new(url, move || token.clone())?);
        }
        // A token made here must not be handed to any other server.
        let is_local = url.trim_end_matches('/').trim_end_matches("/graphql") == local_url;
        anyhow::ensure!(is_local, "--url needs --token, or BATON_TOKEN");
        let folder = self.data_dir.path()?;
        let keys = self.data_dir.existing_keys()?.with_context(|| {
            let folder = folder.display();
            format!(
                "no server has run from {folder}; start `baton serve`, or pass --url and --token"
            )
        })?;
        local_client(url, keys)
    }
}

pub(crate) fn local_client(url: &str, keys: Keys) -> Result<Client> {
    let user = local_user()?;
    Ok(Client::new(url, move || keys.sign(&user, LOCAL_TTL))?)
}

/// Whoever can read the signing secret can make any token, so this one holds nothing back.
pub(crate) fn local_user() -> Result<Principal> {
    let name = User::from_uid(geteuid())?.map_or_else(|| geteuid().to_string(), |user| user.name);
    Ok(Principal {
        workspace: DEFAULT_WORKSPACE.parse()?,
        subject: name.parse()?,
        roles: vec![Role::Admin, Role::Agent],
        agents: vec!["*".to_owned()],
    })
}
