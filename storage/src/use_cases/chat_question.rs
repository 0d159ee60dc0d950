//! The questions that a chat waits for, and the answers that its channel passes on.

use baton_domain::{
    AnswerRequest, Caller, Chat, ChatQuestion, Credential, QuestionId, SessionId, Visible,
};
use futures_util::{
    StreamExt, TryStreamExt,
    future::{ready, try_join_all},
    stream::BoxStream,
};

use super::store::Store;
use crate::{
    database::Result,
    streams::Channel,
    tables::{column::each, question::OpenIn},
};

impl Store {
    pub async fn chat_questions(&self, chat: &Visible<Chat>) -> Result<Vec<Visible<ChatQuestion>>> {
        let open = self.reader.load_all(chat.caller().workspace(), OpenIn(chat.id())).await?;
        let questions = try_join_all(each(&open, |id| self.chat_question(chat, **id))).await?;
        Ok(questions.into_iter().flatten().collect())
    }

    /// The open questions as they are now, and again whenever they are others.
    pub fn follow_chat_questions(
        &self,
        credential: Credential,
        id: SessionId,
    ) -> BoxStream<'static, Result<Vec<Visible<ChatQuestion>>>> {
        let read = move |store: Self, caller| async move {
            store.chat_questions(&store.chat(&caller, id).await?.ok_or_else(Chat::unknown)?).await
        };
        let mut last = None;
        let is_new = move |open: &Vec<Visible<ChatQuestion>>| {
            let times = each(open, |question| question.created_at);
            ready(last.replace(times.clone()) != Some(times))
        };
        // Each change of a delegation pulses there, also that of the chat's private workers.
        self.follow_pulses(credential, Channel::Agents, read).try_filter(is_new).boxed()
    }

    /// Answers as the person whom the channel's `user` is linked to.
    pub async fn answer_in_chat(
        &self,
        channel: &Caller,
        session: SessionId,
        user: &str,
        answer: AnswerRequest,
    ) -> Result<()> {
        let person = self.linked_person(channel, user).await?;
        let chat = self.chat(channel, session).await?.ok_or_else(Chat::unknown)?;
        let question = self.chat_question(&chat, answer.question).await?;
        let requester = question.ok_or_else(ChatQuestion::closed)?.answerer(channel, person)?;
        self.answer(&requester, answer).await.map(drop)
    }

    async fn chat_question(
        &self,
        chat: &Visible<Chat>,
        id: QuestionId,
    ) -> Result<Option<Visible<ChatQuestion>>> {
        let (caller, workspace) = (chat.caller(), chat.caller().workspace());
        let Some(question) = self.reader.load(workspace, id).await? else { return Ok(None) };
        let run = self.reader.load(workspace, question.run).await?;
        Ok(run.and_then(|run| caller.see(ChatQuestion::of(chat, &question, &run)?)))
    }
}
