//! A person's sign-in to one server: how it begins, is kept, renews and ends.

mod file;
mod oauth;
mod provider;

use std::{sync::Arc, time::SystemTime};

use anyhow::{Context, Result, bail};
use baton_api::ProviderClient;
use baton_domain::Timestamp;
use baton_worker::{Client, Error, Token};
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

pub(crate) use self::file::SignInFile;
use self::oauth::{Issuer, Tokens, random_key};
use crate::api::{self, who_am_i};

#[derive(Serialize, Deserialize)]
pub(crate) struct SignIn {
    issuer: Issuer,
    tokens: Tokens,
    /// Stored before a renewal is sent. With it, Baton repeats a reply that was lost.
    retry_key: Option<String>,
    /// The subject's last revocation when it signed in.
    revoked_at: Option<Timestamp>,
}

impl SignIn {
    pub(crate) async fn by_link(server: &str, code: &str, device: &str) -> Result<Self> {
        let issuer = Issuer::baton(server)?;
        let tokens = issuer.redeem(code, device).await?;
        Ok(Self { issuer, tokens, retry_key: None, revoked_at: None })
    }

    pub(crate) async fn by_provider(server: &str, prefers_browser: bool) -> Result<Self> {
        #[derive(Deserialize)]
        struct Ways {
            has_provider: bool,
            client: Option<ProviderClient>,
        }
        let ways = oauth::get(&format!("{server}/oauth/client")).await;
        let client = match ways.with_context(|| format!("cannot reach Baton at {server}"))? {
            Ways { client: Some(client), .. } => client,
            Ways { has_provider: true, .. } => {
                bail!(
                    "the server has no --oidc-client-id, so pass your provider's token as --token"
                )
            }
            _ => bail!("this server signs people in by invitation; run `baton login LINK`"),
        };
        let (issuer, tokens) = provider::sign_in(client, prefers_browser).await?;
        let revoked_at = last_revocation(server, &tokens).await;
        let revoked_at =
            revoked_at.context("you signed in, but Baton refuses the provider's token")?;
        Ok(Self { issuer, tokens, retry_key: None, revoked_at })
    }

    pub(crate) fn is_by_link(&self) -> bool {
        self.issuer.is_baton
    }

    pub(crate) async fn end(&self) -> Result<()> {
        let Some(token) = &self.tokens.renewal else { return Ok(()) };
        self.issuer.revoke(token).await
    }
}

impl SignInFile {
    /// The file is read for each request, so a command that runs long sees another's renewal.
    pub(crate) fn client(self) -> Result<Client, Error> {
        let (server, file) = (self.server.clone(), Arc::new(self));
        let token = move || {
            // On a task of its own, so that a request which gives up cannot lose a renewal.
            let task = tokio::spawn(file.clone().access_token());
            task.map(|ended| ended.map_err(|cause| Error::Unexpected(cause.to_string()))?).boxed()
        };
        Client::new(&server, Token::Renewing(Arc::new(token)))
    }

    async fn access_token(self: Arc<Self>) -> Result<String, Error> {
        let read = || self.read()?.ok_or_else(|| oauth::ended("you have signed out"));
        let Tokens { access, renew_at, .. } = read()?.tokens;
        if SystemTime::now() < renew_at {
            return Ok(access);
        }
        // A renewal token works once, so two commands must not both send it.
        let _lock = self.lock().await?;
        let mut sign_in = read()?;
        if SystemTime::now() >= sign_in.tokens.renew_at {
            match self.renew(&mut sign_in).await {
                Err(error) if !error.is_transient() || sign_in.tokens.has_expired() => {
                    return Err(error);
                }
                _ => {}
            }
        }
        Ok(sign_in.tokens.access)
    }

    async fn renew(&self, sign_in: &mut SignIn) -> Result<(), Error> {
        let Some(renewal) = sign_in.tokens.renewal.clone() else {
            let is_over = sign_in.tokens.has_expired();
            return if is_over { Err(oauth::ended("the sign-in has ended")) } else { Ok(()) };
        };
        let retry_key = sign_in.retry_key.get_or_insert_with(random_key).clone();
        self.write(sign_in)?;
        let mut new = sign_in.issuer.renew(&renewal, &retry_key).await?;
        new.renewal.get_or_insert(renewal);
        (sign_in.tokens.renewal, sign_in.retry_key) = (new.renewal.clone(), None);
        self.write(sign_in)?;

        // A provider knows nothing of a revocation in Baton, and would renew for ever.
        if !sign_in.is_by_link() && last_revocation(&self.server, &new).await? > sign_in.revoked_at
        {
            let _ = sign_in.end().await;
            (sign_in.tokens.renewal, sign_in.tokens.expires_at) = (None, SystemTime::UNIX_EPOCH);
            self.write(sign_in)?;
            return Err(oauth::ended("the sign-in has been revoked"));
        }
        sign_in.tokens = new;
        Ok(self.write(sign_in)?)
    }
}

async fn last_revocation(server: &str, tokens: &Tokens) -> Result<Option<Timestamp>, Error> {
    let client = Client::new(server, Token::Fixed(tokens.access.clone()))?;
    Ok(client.send::<api::WhoAmI>(who_am_i::Variables).await?.viewer.revoked_at)
}
