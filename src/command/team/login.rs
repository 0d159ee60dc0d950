use anyhow::{Context, Result};
use baton_worker::Client;
use nix::unistd::gethostname;
use url::{Url, form_urlencoded};

use super::pass;
use crate::{
    api::{self, passes::PassKind, who_am_i},
    command::Format,
    connection::{Connection, server_address},
    data_dir::DataDir,
    sign_in::{SignIn, SignInFile},
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Login {
    /// An invitation's link, or the address of a server that has an identity provider
    link: String,

    /// Sign in through a browser on this machine, and not by a code
    #[arg(long, env = "BATON_LOGIN_BROWSER", value_parser = clap::builder::BoolishValueParser::new())]
    browser: bool,

    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(clap::Args)]
pub(crate) struct Logout {
    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
pub(crate) struct WhoAmI {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Login {
    pub(crate) async fn run(self) -> Result<()> {
        // Mail and chat put such marks around a link.
        let link = self.link.trim().trim_matches(['<', '>', '"', '\'', '`', '.', ',']);
        let file = SignInFile::of(&self.data_dir, &server_address(link)?)?;
        file.prepare(&self.data_dir).context("cannot keep a sign-in here")?;
        let sign_in = match invitation_in(&link.parse()?) {
            Some(code) => {
                let device = format!("baton on {}", gethostname()?.display());
                SignIn::by_link(&file.server, &code, &device).await?
            }
            None => SignIn::by_provider(&file.server, self.browser).await?,
        };
        // At a provider, ending the old one can end the new one too.
        if let Some(old) = file.replace(&sign_in).await?.filter(SignIn::is_by_link) {
            let _ = old.end().await;
        }
        let client = file.client()?;
        terminal::print(format_args!("Signed in as {}", describe(&client).await?))?;
        if sign_in.is_by_link() && pass::all(&client, PassKind::SIGN_IN).await?.len() > 1 {
            eprintln!("[other devices are signed in under this name too; see `baton device list`]");
        }
        Ok(())
    }
}

fn invitation_in(link: &Url) -> Option<String> {
    let mut parameters = form_urlencoded::parse(link.fragment()?.as_bytes());
    Some(parameters.find(|(name, _)| name == "invitation")?.1.into_owned())
}

impl Logout {
    pub(crate) async fn run(self) -> Result<()> {
        let Some(file) = self.connection.sign_in()? else {
            return terminal::print("You are not signed in.");
        };
        if let Some(sign_in) = file.remove().await?
            && let Err(cause) = sign_in.end().await
        {
            let cause = one_line(&cause.root_cause().to_string());
            eprintln!("[it is gone from this machine, but its issuer could not be told: {cause}]");
        }
        terminal::print(format_args!("Signed out of {}", file.server))
    }
}

impl WhoAmI {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        if !self.format.json {
            return terminal::print(describe(&client).await?);
        }
        let viewer = client.send::<api::WhoAmI>(who_am_i::Variables).await?.viewer;
        terminal::print_json(&serde_json::json!({ "url": client.address(), "viewer": viewer }))
    }
}

async fn describe(client: &Client) -> Result<String> {
    let viewer = client.send::<api::WhoAmI>(who_am_i::Variables).await?.viewer;
    let subject = viewer.subject.as_deref().unwrap_or("a run");
    let who = viewer.name.map_or_else(|| subject.to_owned(), |name| format!("{name} ({subject})"));
    let roles =
        if viewer.roles.is_empty() { "no role".into() } else { terminal::names(&viewer.roles) };
    let place = format!("in the workspace {} at {}", viewer.workspace, client.address());
    Ok(one_line(&format!("{who}, {}, {place}", roles.to_lowercase())))
}
