use std::io::stdin;

use anyhow::{Context, Result, ensure};
use baton_worker::Error;

use super::pass::{self, Revoke};
use crate::{
    api::{
        self,
        confirm_link::{self, ChatLinkConfirmInput},
        link_offer,
        passes::PassKind,
    },
    command::Listing,
    connection::Connection,
    terminal::one_line,
};

#[derive(clap::Subcommand)]
pub(crate) enum Link {
    /// Confirm that the chat user who was given this link is you
    Confirm(Confirm),
    /// List the chat users that are linked to you
    List(Listing),
    /// Remove one link
    Revoke(Revoke),
}

#[derive(clap::Args)]
pub(crate) struct Confirm {
    /// The link that the app sent you
    link: String,

    #[command(flatten)]
    connection: Connection,
}

impl Link {
    pub(crate) async fn run(self) -> Result<()> {
        match self {
            Self::Confirm(confirm) => confirm.run().await,
            Self::List(listing) => pass::list(listing, PassKind::CHAT_LINK).await,
            Self::Revoke(revoke) => revoke.run(PassKind::CHAT_LINK).await,
        }
    }
}

impl Confirm {
    async fn run(self) -> Result<()> {
        let (_, code) = self.link.split_once("#code=").context("the link has no #code=")?;
        let code = code.trim().trim_end_matches(['>', '"', '\'', '`', '.', ',']).to_owned();
        let client = self.connection.client()?;
        let variables = link_offer::Variables { code: code.clone() };
        let offer = client.send::<api::LinkOffer>(variables).await?.chat_link_offer;
        eprint!(
            "{} on {} would delegate and answer as you, and get replies from your private work.\n\
             Is that you, and did you ask for this link yourself? [y/N] ",
            one_line(&offer.name),
            one_line(&offer.channel)
        );
        let answer = stdin().lines().next().transpose()?.unwrap_or_default();
        ensure!(
            ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
            "nothing was linked"
        );
        let variables = confirm_link::Variables { input: ChatLinkConfirmInput { code } };
        Error::check(&client.send::<api::ConfirmLink>(variables).await?.payload.user_errors)?;
        eprintln!("[linked; send your message again]");
        Ok(())
    }
}
