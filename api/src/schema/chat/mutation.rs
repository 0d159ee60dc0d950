use async_graphql::{Context, ID, InputObject, Object, OneofObject, SimpleObject};
use baton_domain::{AnswerRequest, AttestRequest, ChatMessageRequest, ChatRequest, parse_at};

use super::{Audience, Chat};
use crate::{
    failure::Result,
    schema::{
        caller,
        delegation::Delegation,
        message::Placement,
        node::input_id,
        store,
        user_error::{UserError, payload, split_refusal},
    },
};

/// An outside chat to mirror.
#[derive(InputObject)]
struct ChatOpenInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The agent that answers in it.
    agent: String,
    /// The subject who will own it.
    requester: String,
}

/// Who can read a chat now.
#[derive(InputObject)]
struct ChatAttestInput {
    /// Idempotency key, scoped to the caller. With one, a late retry cannot undo a newer attestation.
    key: Option<String>,
    /// The chat.
    session_id: ID,
    /// Its audience.
    audience: Audience,
    /// The subject of the one person in it. Needed for DIRECT, and refused for any other audience.
    direct_with: Option<String>,
    /// How long this holds: 1 to 3600, and 300 unless given.
    valid_seconds: Option<i32>,
}

/// Who said something in a chat.
#[derive(OneofObject)]
enum SenderInput {
    /// A person. For the chat's requester, give their subject.
    Person(String),
    /// An app.
    App(String),
}

/// Something that was said in a chat.
#[derive(InputObject)]
struct ChatSendInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The chat.
    session_id: ID,
    /// Who said it.
    sender: SenderInput,
    /// What was said. Refused if it is empty or over 64 KiB.
    text: String,
    /// FOLLOW_UP unless given.
    placement: Option<Placement>,
}

/// An answer that was given in a chat.
#[derive(InputObject)]
struct ChatAnswerInput {
    /// The chat.
    session_id: ID,
    /// One of its questions that has a prompt.
    id: ID,
    /// Who gave it, as in `chatUser`.
    user: String,
    /// Their own words.
    answer: Option<String>,
    /// The labels of the choices.
    choices: Option<Vec<String>>,
}

/// Whether the mutation was refused.
#[derive(SimpleObject)]
struct ChatAnswerPayload {
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

payload! {
    ChatOpenPayload { chat: Chat, "The chat, whose audience is PENDING; null if it was refused." }
    ChatAttestPayload { chat: Chat, "The chat; null if it was refused." }
    ChatSendPayload { delegation: Delegation, "The message's delegation; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct ChatMutation;

#[Object]
impl ChatMutation {
    /// Starts a PRIVATE session that mirrors an outside chat. For a channel.
    async fn chat_open(&self, ctx: &Context<'_>, input: ChatOpenInput) -> Result<ChatOpenPayload> {
        let ChatOpenInput { key, agent, requester } = input;
        let request = ChatRequest { key, agent, requester };
        ChatOpenPayload::of(async { Ok(store(ctx).open_chat(&caller(ctx).await?, request).await?) })
            .await
    }

    /// Says who can read a chat, in place of what was said before. For the channel that opened it.
    async fn chat_attest(
        &self,
        ctx: &Context<'_>,
        input: ChatAttestInput,
    ) -> Result<ChatAttestPayload> {
        let ChatAttestInput { key, session_id, audience, direct_with, valid_seconds } = input;
        let attest = async {
            let (session, audience) = (parse_at("sessionId", &session_id)?, audience.into());
            let request = AttestRequest { key, session, audience, direct_with, valid_seconds };
            Ok(store(ctx).attest(&caller(ctx).await?, request).await?)
        };
        ChatAttestPayload::of(attest).await
    }

    /// Answers a chat's question as its requester, if the user is linked to that subject. For the
    /// channel that opened it.
    async fn chat_answer(
        &self,
        ctx: &Context<'_>,
        input: ChatAnswerInput,
    ) -> Result<ChatAnswerPayload> {
        let ChatAnswerInput { session_id, id, user, answer, choices } = input;
        let answer = async {
            let (session, question) = (parse_at("sessionId", &session_id)?, input_id(&id)?);
            let choices = choices.unwrap_or_default();
            let request = AnswerRequest { key: None, question, answer, choices };
            Ok(store(ctx).answer_in_chat(&caller(ctx).await?, session, &user, request).await?)
        };
        Ok(ChatAnswerPayload { user_errors: split_refusal(answer).await?.1 })
    }

    /// Hands a chat's message to its agent, as work of the chat's requester. For the channel that
    /// opened it.
    async fn chat_send(&self, ctx: &Context<'_>, input: ChatSendInput) -> Result<ChatSendPayload> {
        let ChatSendInput { key, session_id, sender, text, placement } = input;
        let is_app = matches!(sender, SenderInput::App(_));
        let (SenderInput::Person(sender) | SenderInput::App(sender)) = sender;
        let send = async {
            let (session, placement) =
                (parse_at("sessionId", &session_id)?, placement.map(Into::into));
            let request = ChatMessageRequest { key, session, sender, is_app, text, placement };
            Ok(store(ctx).send_to_chat(&caller(ctx).await?, request).await?)
        };
        ChatSendPayload::of(send).await
    }
}
