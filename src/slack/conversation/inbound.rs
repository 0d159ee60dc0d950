//! From Slack to Baton: messages, and presses of buttons.

use anyhow::Result;
use baton_worker::Error;

use super::{Conversation, Look};
use crate::{
    api::{
        self,
        answer_in_chat::{self, ChatAnswerInput},
        attest::Audience,
        open_chat::{self, ChatOpenInput},
        send_to_chat::{self, ChatSendInput, Placement, SenderInput},
    },
    slack::{
        audience::User,
        blocks::{Press, as_typed},
        bookmark::Bookmark,
        web::{Message, Post},
    },
};

/// The history omits replies, so the threads of this many recent messages are read separately.
const WATCHED_THREADS: usize = 200;

impl Conversation {
    /// Answers whether it stopped early, to post a notice or to look again.
    pub(super) async fn pass_messages_on(&mut self, look: &Look) -> Result<bool> {
        let unread = self.unread(&look.user).await?;
        for message in &unread {
            let Some(subject) = &look.linked.subject else {
                // The user may have confirmed a link since that look, and then have sent these.
                let look = self.look().await?;
                if look.linked.subject.is_some() {
                    return Ok(true);
                }
                let last = unread.last().map(|last| last.ts.clone());
                return self.post_about(last, instructions(&look)).await;
            };
            if let Some(notice) = self.pass_on(message, subject, look).await? {
                return self.post_about(Some(message.ts.clone()), notice).await;
            }
            self.progress.bookmark.read_through = Some(message.ts.clone());
        }
        self.has_unread = false;
        self.heard.clear();
        Ok(false)
    }

    /// Passes the oldest press on, and tells its user what came of it.
    pub(super) async fn answer(&mut self) -> Result<()> {
        let outcome = self.send_answer(&self.presses[0]).await?;
        let Press { user, message, .. } = self.presses.pop_front().expect("it was just read");
        let (slack, channel) = (&self.bridge.slack, ("channel", self.id.as_str()));
        // The answer stands, whether or not Slack shows it.
        let shown = match outcome {
            Ok(outcome) => {
                let post = Post::closing(&message, &outcome);
                slack.show("chat.update", &[channel, ("ts", &message.ts)], post).await
            }
            Err(cause) => {
                let post = Post::refusal("Your answer did not count", &cause);
                slack.show("chat.postEphemeral", &[channel, ("user", &user)], post).await
            }
        };
        if let Err(error) = shown {
            tracing::warn!(conversation = self.id, "cannot show what came of an answer: {error}");
        }
        Ok(())
    }

    /// What to say under the question once it is closed, or else why the press did not count.
    async fn send_answer(&self, press: &Press) -> Result<Result<String, String>> {
        let Some(chat) = &self.chat else {
            return Ok(Err("this conversation is no longer linked to that work".into()));
        };
        let open = self.unposted(chat).await?.map(|it| it.questions).unwrap_or_default();
        let Some(question) =
            open.iter().find(|it| it.question_id.as_ref() == Some(&press.question))
        else {
            return Ok(match open.iter().any(|it| it.question_id.is_none()) {
                true => Err("what waits now must be answered in Baton's console".into()),
                false => Ok("This question is no longer open.".into()),
            });
        };
        let chosen = press.chosen.iter().filter_map(|index| question.options.get(*index));
        let choices = Vec::from_iter(chosen.map(|option| option.label.clone()));
        let outcome = Vec::from_iter(choices.iter().chain(&press.words).cloned()).join(", ");
        let input = ChatAnswerInput {
            session_id: chat.clone(),
            id: press.question.clone(),
            user: User::key(&self.bridge.bot, &press.user),
            answer: press.words.clone(),
            choices: Some(choices),
        };
        let variables = answer_in_chat::Variables { input };
        let answered = self.bridge.baton.send::<api::AnswerInChat>(variables).await?.payload;
        let refusal = answered.user_errors.into_iter().next();
        Ok(refusal.map_or(Ok(format!("Answered: {outcome}")), |it| Err(it.message)))
    }

    /// The user's own messages after the bookmark, oldest first.
    async fn unread(&self, user: &User) -> Result<Vec<Message>> {
        let through = self.progress.bookmark.read_through.as_deref().unwrap_or("0");
        let (slack, channel) = (&self.bridge.slack, ("channel", self.id.as_str()));
        let enough = |all: &[Message]| {
            all.len() >= WATCHED_THREADS && all.last().is_some_and(|it| *it.ts <= *through)
        };
        let history = slack.list("conversations.history", &[channel], "/messages", enough).await?;
        let mut all = Vec::new();
        for message in history {
            if let Some(latest) = message.latest_reply.as_ref().filter(|it| ***it > *through) {
                let thread = [channel, ("ts", &message.ts), ("oldest", through)];
                let replies = slack.list("conversations.replies", &thread, "/messages", |_| false);
                let replies: Vec<Message> = replies.await?;
                // A later reply could move the bookmark past a message that this history lacks.
                all.extend(replies.into_iter().filter(|reply| reply.ts <= *latest));
            }
            all.push(message);
        }
        all.extend(self.heard.iter().cloned());
        all.retain(|it| {
            let is_said =
                matches!(it.subtype.as_deref(), None | Some("file_share" | "thread_broadcast"));
            is_said
                && it.bot_id.is_none()
                && it.user.as_ref() == Some(&user.id)
                && *it.ts > *through
        });
        all.sort_by(|a, b| a.ts.cmp(&b.ts));
        all.dedup_by(|a, b| a.ts == b.ts);
        Ok(all)
    }

    /// Answers with what the user must be told. The keys make it safe to do again: a key that was
    /// used for other input means that the message went elsewhere, or has been edited since.
    async fn pass_on(
        &mut self,
        message: &Message,
        subject: &str,
        look: &Look,
    ) -> Result<Option<Post>> {
        let (baton, key) = (self.bridge.baton.clone(), format!("{} {}", self.id, message.ts));
        let opens = self.chat.is_none();
        if opens {
            let (agent, requester) = (self.bridge.agent.to_string(), subject.to_owned());
            let input = ChatOpenInput { key: Some(format!("open {key}")), agent, requester };
            let opened = baton.send::<api::OpenChat>(open_chat::Variables { input }).await?.payload;
            let Some(chat) = opened.chat.map(|chat| chat.session_id) else { return Ok(None) };
            self.attest(&chat, Some(look)).await?;
            let read_through = self.progress.bookmark.read_through.take();
            self.progress.bookmark =
                Bookmark { chat: Some(chat.clone()), read_through, ..Bookmark::default() };
            self.chat = Some(chat);
        }
        let input = ChatSendInput {
            key: Some(key),
            session_id: self.chat.clone().expect("it is open"),
            sender: SenderInput::Person(subject.to_owned()),
            text: as_typed(&message.text),
            placement: Some(Placement::STEER),
        };
        let sent = baton.send::<api::SendToChat>(send_to_chat::Variables { input }).await?.payload;
        Ok(match Error::check(&sent.user_errors) {
            // It went to a chat that has been erased since. A later message may have opened the next.
            Err(reused) if reused.is("KEY_REUSED") && opens && message.edited.is_none() => {
                (self.chat, self.progress.bookmark.chat) = (None, None);
                None
            }
            Err(Error::Refused { code, message }) if code != "KEY_REUSED" => {
                Some(Post::refusal("Your message was not passed on", &message))
            }
            _ => message.subtype.as_ref().filter(|it| *it == "file_share").map(|_| {
                Post::notice("The agent got your words, but files are not passed on.", None)
            }),
        })
    }

    async fn post_about(&mut self, read_through: Option<String>, notice: Post) -> Result<bool> {
        let bookmark = Bookmark { read_through, ..self.progress.bookmark.clone() };
        self.post(notice, bookmark).await.map(|()| true)
    }
}

/// Whoever confirms a link first gets the user's messages, so only the user may see it.
fn instructions(look: &Look) -> Post {
    match look.audience {
        Audience::DIRECT => Post::notice(
            "I do not know who you are in Baton, so nothing has been started. Sign in there and confirm this link within 15 minutes, and then send your message again. If you cannot sign in, ask an admin for an invitation.",
            look.linked.link.as_deref(),
        ),
        _ => Post::notice(
            "I do not know who you are in Baton, so nothing has been started. Members of this Slack workspace can link their accounts in a direct message that is not shared.",
            None,
        ),
    }
}
