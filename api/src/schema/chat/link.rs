use async_graphql::{Context, InputObject, Object, SimpleObject};

use crate::{
    failure::Result,
    schema::{caller, grant, pass::Pass, store, user_error::payload},
};

/// One user of a channel's chat system.
#[derive(SimpleObject)]
struct ChatUser {
    /// Who they have confirmed that they are; null for a stranger.
    subject: Option<String>,
    /// For a stranger: the page of the console on which they confirm, within 15 minutes. Whoever
    /// confirms first is linked, so show it to that user alone.
    link: Option<String>,
}

/// What confirming a code would link to you.
#[derive(SimpleObject)]
struct ChatLinkOffer {
    /// The subject of the channel.
    channel: String,
    /// What the channel calls its user.
    name: String,
}

/// The link to confirm.
#[derive(InputObject)]
struct ChatLinkConfirmInput {
    /// What follows `#code=` in it.
    code: String,
}

payload! {
    ChatLinkConfirmPayload { pass: Pass, "The chat link; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct ChatLinkQuery;

#[Object]
impl ChatLinkQuery {
    /// Who one of its users is. For a channel.
    async fn chat_user(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "An id that stays with the user.")] user: String,
        #[graphql(desc = "What they will know themselves by when they confirm.")] name: Option<
            String,
        >,
    ) -> Result<ChatUser> {
        let (store, channel) = (store(ctx), &caller(ctx).await?);
        if let Some(person) = store.linked_person(channel, &user).await? {
            return Ok(ChatUser {
                subject: person.acts_for().map(ToString::to_string),
                link: None,
            });
        }
        let code = store.offer_chat_link(channel, &user, name.as_deref())?;
        let link = format!("{}/account/link#code={code}", grant(ctx).public_url);
        Ok(ChatUser { subject: None, link: Some(link) })
    }

    /// What a link's code offers, to show before it is confirmed.
    async fn chat_link_offer(&self, ctx: &Context<'_>, code: String) -> Result<ChatLinkOffer> {
        let offer = store(ctx).chat_link_offer(&caller(ctx).await?, &code)?;
        Ok(ChatLinkOffer { channel: offer.channel.to_string(), name: offer.name })
    }
}

#[derive(Default)]
pub(crate) struct ChatLinkMutation;

#[Object]
impl ChatLinkMutation {
    /// Confirms that a channel's user is you. That user then delegates and answers as you, and gets
    /// replies that draw on your private work. `passRevoke` ends it.
    async fn chat_link_confirm(
        &self,
        ctx: &Context<'_>,
        input: ChatLinkConfirmInput,
    ) -> Result<ChatLinkConfirmPayload> {
        ChatLinkConfirmPayload::of(async {
            Ok(store(ctx).confirm_chat_link(&caller(ctx).await?, &input.code).await?)
        })
        .await
    }
}
