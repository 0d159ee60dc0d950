//! How a command reaches a server.

use std::{future::ready, net::TcpStream, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use baton_api::Keys;
use baton_domain::{Principal, Proof, Role};
use baton_worker::{Client, Token};
use futures_util::FutureExt;
use nix::unistd::{User, geteuid};
use url::{Position, Url};

use crate::{data_dir::DataDir, server::DEFAULT_ADDRESS, sign_in::SignInFile};

pub(crate) const DEFAULT_WORKSPACE: &str = "default";
/// Short, because whoever takes over the port of a server that has gone would receive one.
const LOCAL_TTL: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
#[command(next_help_heading = "Connection")]
pub(crate) struct Connection {
    /// The server's address [default: that of `baton login`, or else the server on this machine]
    #[arg(long, env = "BATON_URL")]
    url: Option<String>,

    /// A key or another bearer token [default: your sign-in, or else the local server's secret]
    #[arg(long, env = "BATON_TOKEN", hide_env_values = true)]
    token: Option<String>,

    #[command(flatten)]
    pub(crate) data_dir: DataDir,
}

impl Connection {
    pub(crate) fn client(&self) -> Result<Client> {
        match self.sign_in()? {
            Some(sign_in) if self.token.is_none() => Ok(sign_in.client()?),
            Some(sign_in) => self.client_of(Some(sign_in.server)),
            None => self.client_of(self.named_server()?),
        }
    }

    /// For a worker, an invitation or a new key. On a server's own machine its secret comes first,
    /// because it allows more than a person's sign-in.
    pub(crate) fn operator_client(&self) -> Result<Client> {
        let (named, local) = (self.named_server()?, self.local_server());
        let is_local = self.token.is_none() && named.as_ref().is_none_or(|it| *it == local);
        let has_secret = is_local && self.data_dir.existing_keys().is_ok_and(|it| it.is_some());
        // A laptop keeps the secret of a demo that it ran long ago.
        let is_serving = || {
            Url::parse(&local).is_ok_and(|url| {
                url.socket_addrs(|| None).and_then(|it| TcpStream::connect(&*it)).is_ok()
            })
        };
        match self.sign_in()?.is_some() && has_secret && is_serving() {
            true => self.client_of(named),
            false => self.client(),
        }
    }

    /// The stored sign-in to the server that is meant, if there is one.
    pub(crate) fn sign_in(&self) -> Result<Option<SignInFile>> {
        let server = self.named_server()?.or_else(|| SignInFile::current_server(&self.data_dir));
        let file = server.and_then(|server| SignInFile::of(&self.data_dir, &server).ok());
        Ok(file.filter(SignInFile::exists))
    }

    fn named_server(&self) -> Result<Option<String>> {
        self.url.as_deref().map(server_address).transpose()
    }

    fn local_server(&self) -> String {
        let announced = self.data_dir.announced_url().and_then(|url| server_address(&url).ok());
        announced.unwrap_or_else(|| format!("http://{DEFAULT_ADDRESS}"))
    }

    fn client_of(&self, server: Option<String>) -> Result<Client> {
        if server.is_none() {
            self.data_dir.check_is_no_copy()?;
        }
        let url = server.unwrap_or_else(|| self.local_server());
        if let Some(token) = &self.token {
            return Ok(Client::new(&url, Token::Fixed(token.trim().to_owned()))?);
        }
        // A token made here must not be handed to any other server.
        let is_local = url == self.local_server();
        anyhow::ensure!(
            is_local,
            "--url needs --token or BATON_TOKEN, or else `baton login` there"
        );
        let folder = self.data_dir.path()?;
        let keys = self.data_dir.existing_keys()?.with_context(|| {
            let folder = folder.display();
            format!(
                "no server has run from {folder}; start `baton serve`, sign in with `baton login`, \
                 or pass --url and --token"
            )
        })?;
        local_client(&url, keys)
    }
}

/// One spelling for each server, however its address was typed.
pub(crate) fn server_address(text: &str) -> Result<String> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let url = url.context("the server's URL must start with http:// or https://")?;
    Ok(url[..Position::AfterPath].trim_end_matches('/').trim_end_matches("/graphql").to_owned())
}

pub(crate) fn local_client(url: &str, keys: Keys) -> Result<Client> {
    let operator = Principal { proof: Proof::Operator, ..local_user()? };
    let sign = move || ready(Ok(keys.sign(&operator, LOCAL_TTL))).boxed();
    Ok(Client::new(url, Token::Renewing(Arc::new(sign)))?)
}

/// Whoever can read the signing secret can make any token, so this one holds nothing back.
pub(crate) fn local_user() -> Result<Principal> {
    let name = User::from_uid(geteuid())?.map_or_else(|| geteuid().to_string(), |user| user.name);
    let roles = vec![Role::Admin, Role::Agent];
    let user = Principal::new(DEFAULT_WORKSPACE.parse()?, name.parse()?, roles);
    Ok(Principal { agents: vec!["*".to_owned()], ..user })
}
