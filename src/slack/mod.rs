//! The bridge to Slack: an ordinary client of the API, with the `channel` role.
//!
//! It stores nothing. Slack repeats events and drops them, so an event only wakes the task of its
//! `conversation`. That reads what is new from Slack's history and from Baton, and each of its posts
//! carries a `bookmark` of how far it has got.

mod audience;
mod blocks;
mod bookmark;
mod conversation;
mod socket;
mod web;

use std::{collections::HashMap, pin::pin, sync::Arc};

use anyhow::{Context, Result, ensure};
use baton_domain::Agent;
use baton_worker::Client;
use futures_util::TryStreamExt;
use tokio::{sync::mpsc, task::JoinSet};

pub(crate) use self::web::Web;
use self::{
    conversation::{Conversation, Wake},
    socket::Event,
    web::Bot,
};
use crate::api::{self, channel};

pub(crate) const MANIFEST: &str = include_str!("manifest.json");

/// What all conversations share.
struct Bridge {
    baton: Client,
    slack: Web,
    bot: Bot,
    agent: Agent,
    console_url: String,
}

/// It ends only if Baton or Slack refuses its tokens.
pub(crate) async fn run(baton: Client, slack: Web, agent: Agent) -> Result<()> {
    let viewer = baton.send::<api::Channel>(channel::Variables).await?.viewer;
    ensure!(
        viewer.roles.contains(&channel::Role::CHANNEL),
        "the bridge needs a key with the channel role as its --token: baton key create slack --role channel"
    );
    let bot = slack.bot().await.context("cannot sign in to Slack with the bot's token")?;
    let bridge = Arc::new(Bridge { baton, slack, bot, agent, console_url: viewer.console_url });
    let mut conversations =
        Conversations { bridge: bridge.clone(), wakers: HashMap::new(), tasks: JoinSet::new() };
    let mut events = pin!(socket::events(&bridge.slack));
    loop {
        tokio::select! {
            event = events.try_next() => conversations.hear(event?.context("the events ended")?),
            Some(ended) = conversations.tasks.join_next() => ended??,
        }
    }
}

/// The task of each direct message, by its id in Slack.
struct Conversations {
    bridge: Arc<Bridge>,
    wakers: HashMap<String, mpsc::UnboundedSender<Wake>>,
    tasks: JoinSet<Result<()>>,
}

impl Conversations {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Connected(all) => {
                all.into_iter().for_each(|id| self.wake(id, Wake::Unread(None)))
            }
            Event::Message(id, message)
                if message.user.as_ref() != Some(&self.bridge.bot.user_id) =>
            {
                self.wake(id, Wake::Unread(Some(message)))
            }
            Event::Press(id, press) => self.wake(id, Wake::Press(press)),
            Event::ConversationChanged(id) if self.wakers.contains_key(&id) => {
                self.wake(id, Wake::Changed)
            }
            Event::UserChanged(user) => {
                self.wakers.values().for_each(|it| _ = it.send(Wake::UserChanged(user.clone())))
            }
            Event::Message(..) | Event::ConversationChanged(_) => {}
        }
    }

    fn wake(&mut self, id: String, wake: Wake) {
        if self.wakers.get(&id).is_none_or(mpsc::UnboundedSender::is_closed) {
            let (waker, wakes) = mpsc::unbounded_channel();
            self.tasks.spawn(Conversation::new(self.bridge.clone(), id.clone()).run(wakes));
            self.wakers.insert(id.clone(), waker);
        }
        _ = self.wakers[&id].send(wake);
    }
}
