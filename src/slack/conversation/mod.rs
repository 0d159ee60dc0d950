//! One direct message, and the chat in Baton that mirrors it.
//!
//! Each step looks at the audience, attests it, and then posts one thing at most. After a failure
//! the task recalls its progress from Slack, so a post whose answer was lost is not made twice.

mod inbound;
mod outbound;

use std::{collections::VecDeque, future::ready, sync::Arc, time::Duration};

use anyhow::Result;
use baton_worker::Error;
use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep, sleep_until},
};

use super::{
    Bridge,
    audience::{self, User},
    blocks::Press,
    bookmark::Progress,
    web::{Message, SlackError, wait_after},
};
use crate::api::{
    self,
    attest::{self, Audience, ChatAttestInput},
    chat_owner,
    chat_user::{self, ChatUserChatUser as Linked},
    new_questions, new_replies,
};

const ATTESTED_SECONDS: i64 = 600;
const RENEWAL: Duration = Duration::from_secs(240);
const REFOLLOW: Duration = Duration::from_secs(15);

pub(super) enum Wake {
    /// Slack may have new messages. An event brings its own, which may be in an old thread.
    Unread(Option<Message>),
    Press(Press),
    UserChanged(String),
    Changed,
}

pub(super) struct Conversation {
    bridge: Arc<Bridge>,
    /// In Slack.
    id: String,
    progress: Progress,
    /// Whether `progress` is known to hold every post.
    is_recalled: bool,
    has_unread: bool,
    /// Whether Slack has told of a change since the last look.
    has_changed: bool,
    heard: Vec<Message>,
    presses: VecDeque<Press>,
    /// Whom it was with at the last look.
    user: Option<String>,
    /// The chat, while it belongs to whom the conversation is with.
    chat: Option<String>,
}

/// Whom the conversation is with at this moment.
struct Look {
    user: User,
    audience: Audience,
    linked: Linked,
}

impl Conversation {
    pub(super) fn new(bridge: Arc<Bridge>, id: String) -> Self {
        Self {
            bridge,
            id,
            progress: Progress::default(),
            is_recalled: false,
            has_unread: false,
            has_changed: false,
            heard: Vec::new(),
            presses: VecDeque::new(),
            user: None,
            chat: None,
        }
    }

    /// It fails only if a token is refused, and ends if Slack no longer has the conversation.
    pub(super) async fn run(mut self, mut wakes: UnboundedReceiver<Wake>) -> Result<()> {
        let (mut followed, mut news) = (None, self.follow());
        let mut renew_at = Instant::now();
        loop {
            tokio::select! {
                Some(wake) = wakes.recv() => if !self.note(wake) { continue },
                next = news.next() => match next {
                    Some(Ok(())) => {}
                    // Each step costs calls to Slack, so a stream that is refused is not tried at once.
                    Some(Err(error)) if !error.is("NOT_FOUND") && !error.is("UNAUTHENTICATED") => {
                        tracing::warn!(conversation = self.id, "cannot follow its chat: {error}");
                        news = stream::once(sleep(REFOLLOW)).filter_map(|()| ready(None)).boxed();
                        continue;
                    }
                    _ => followed = None,
                },
                () = sleep_until(renew_at), if self.chat.is_some() => self.has_unread = true,
            }
            for failures in 0.. {
                let Err(error) = self.catch_up(&mut wakes).await else { break };
                match error.downcast_ref() {
                    Some(SlackError::Refused(_, code)) if code == "channel_not_found" => {
                        return Ok(());
                    }
                    Some(slack) if slack.is_final() => return Err(error),
                    _ if error
                        .downcast_ref()
                        .is_some_and(|it: &Error| it.is("UNAUTHENTICATED")) =>
                    {
                        return Err(error);
                    }
                    _ => tracing::warn!(conversation = self.id, "trying again, because: {error:#}"),
                }
                sleep(wait_after(&error, failures)).await;
            }
            renew_at = Instant::now() + RENEWAL;
            if followed.as_ref() != Some(&self.chat) {
                (followed, news) = (Some(self.chat.clone()), self.follow());
            }
        }
    }

    /// Answers whether it calls for a step.
    fn note(&mut self, wake: Wake) -> bool {
        match wake {
            Wake::Unread(message) => {
                self.has_unread = true;
                self.heard.extend(message);
            }
            Wake::Press(press) => self.presses.push_back(press),
            Wake::UserChanged(user) => return self.user == Some(user) && self.chat.is_some(),
            Wake::Changed => self.has_changed = true,
        }
        true
    }

    async fn catch_up(&mut self, wakes: &mut UnboundedReceiver<Wake>) -> Result<()> {
        loop {
            while let Ok(wake) = wakes.try_recv() {
                self.note(wake);
            }
            if !self.step().await? {
                return Ok(());
            }
        }
    }

    /// Answers whether there may be more to do.
    async fn step(&mut self) -> Result<bool> {
        if !self.is_recalled {
            let recalled = Progress::recall(&self.bridge.slack, &self.bridge.bot, &self.id).await;
            let recalled = self.attest_pending_on_error(recalled).await?;
            // A chat that no post names yet is known only here.
            if self.chat.is_none() || self.chat == recalled.bookmark.chat {
                self.progress = recalled;
            }
            (self.is_recalled, self.has_unread) = (true, true);
        }
        let look = self.look().await?;
        if !self.presses.is_empty() {
            return self.answer().await.map(|()| true);
        }
        if self.has_unread && self.pass_messages_on(&look).await? {
            return Ok(true);
        }
        self.post_next().await
    }

    async fn look(&mut self) -> Result<Look> {
        let Bridge { baton, slack, bot, agent, .. } = &*self.bridge.clone();
        // Any change of audience withholds the answers under way, so one lost reply must not be one.
        let answers = match audience::ask(slack, bot, &self.id).await {
            Err(SlackError::Unreachable(_)) => audience::ask(slack, bot, &self.id).await,
            answers => answers,
        };
        let (user, audience) = self.attest_pending_on_error(answers).await?;
        let variables =
            chat_user::Variables { user: User::key(bot, &user.id), name: Some(user.label()) };
        let linked = baton.send::<api::ChatUser>(variables).await?.chat_user;
        (self.user, self.chat, self.has_changed) = (Some(user.id.clone()), None, false);
        let look = Look { user, audience, linked };

        let Some(id) = self.progress.bookmark.chat.clone() else { return Ok(look) };
        let after = self.progress.bookmark.posted_through.clone();
        let variables = chat_owner::Variables { session_id: id.clone(), after };
        let chat = match baton.send::<api::ChatOwner>(variables).await {
            // After a restore of the database, nobody can say which of its replies were posted.
            Err(Error::Refused { code, .. }) if code.starts_with("CURSOR_") => None,
            answer => answer?.chat,
        };
        let Some(chat) = chat else { return Ok(look) };
        if look.linked.subject == Some(chat.requester) && chat.agent == agent.as_str() {
            self.attest(&id, Some(&look)).await?;
            self.chat = Some(id);
        } else {
            self.attest(&id, None).await?;
        }
        Ok(look)
    }

    /// Whenever Slack cannot say, the audience is not direct. A rate limit alone does not count,
    /// since it would withhold the answers under way, and nothing is posted until it has passed.
    async fn attest_pending_on_error<T>(&self, answer: Result<T, SlackError>) -> Result<T> {
        if let (Err(error), Some(chat)) = (&answer, &self.progress.bookmark.chat)
            && (self.has_changed || !matches!(error, SlackError::RateLimited(_)))
        {
            self.attest(chat, None).await?;
        }
        Ok(answer?)
    }

    /// Without a look, the audience is PENDING.
    async fn attest(&self, chat: &str, look: Option<&Look>) -> Result<()> {
        let direct = look.filter(|look| matches!(look.audience, Audience::DIRECT));
        let input = ChatAttestInput {
            key: None,
            session_id: chat.to_owned(),
            audience: look.map_or(Audience::PENDING, |look| look.audience.clone()),
            direct_with: direct.and_then(|look| look.linked.subject.clone()),
            valid_seconds: Some(ATTESTED_SECONDS),
        };
        let attested = self.bridge.baton.send::<api::Attest>(attest::Variables { input }).await?;
        match Error::check(&attested.payload.user_errors) {
            Err(erased) if erased.is("NOT_FOUND") => Ok(()),
            outcome => Ok(outcome?),
        }
    }

    /// Yields whenever the chat may have something to post.
    fn follow(&self) -> BoxStream<'static, Result<(), Error>> {
        let Some(session_id) = self.chat.clone() else { return stream::pending().boxed() };
        let (baton, after) = (&self.bridge.baton, self.progress.bookmark.posted_through.clone());
        let variables = new_replies::Variables { session_id: session_id.clone(), after };
        let replies = baton.subscribe::<api::NewReplies>(variables, |variables, batch| {
            variables.after = Some(batch.chat_replies.cursor.clone());
        });
        let variables = new_questions::Variables { session_id };
        let questions = baton.subscribe::<api::NewQuestions>(variables, |_, _| {});
        // A question that has closed leaves nothing to post.
        let questions = questions.try_filter(|it| ready(!it.chat_questions.is_empty()));
        stream::select(replies.map_ok(drop), questions.map_ok(drop)).boxed()
    }
}
