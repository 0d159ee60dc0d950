//! How far the bridge has got in a conversation. Each post carries it as the id of its first block,
//! so a post and the record of it cannot come apart.

use std::collections::HashSet;

use baton_domain::Timestamp;
use serde::{Deserialize, Serialize};

use super::web::{Bot, Message, SlackError, Web};

const PREFIX: &str = "baton";

/// The names are short, because a block's id has 255 characters at most.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Bookmark {
    /// The id of the session in Baton.
    #[serde(rename = "c")]
    pub(super) chat: Option<String>,
    /// The time of the last message that has been dealt with.
    #[serde(rename = "t")]
    pub(super) read_through: Option<String>,
    /// The cursor of the last reply that has been posted whole.
    #[serde(rename = "r")]
    pub(super) posted_through: Option<String>,
    /// How many parts of the next reply have been posted.
    #[serde(rename = "p")]
    pub(super) parts: usize,
    /// The time of the question that this post asks.
    #[serde(rename = "q")]
    pub(super) question: Option<Timestamp>,
}

/// What a conversation's history says of the bridge's progress.
#[derive(Default)]
pub(super) struct Progress {
    pub(super) bookmark: Bookmark,
    /// The questions that recent posts have asked.
    pub(super) asked: HashSet<Timestamp>,
}

impl Bookmark {
    pub(super) fn block_id(&self) -> String {
        format!("{PREFIX}{}", serde_json::json!(self))
    }

    fn of(message: &Message, bot: &Bot) -> Option<Self> {
        let block =
            message.blocks.first().filter(|_| message.user.as_ref() == Some(&bot.user_id))?;
        serde_json::from_str(block["block_id"].as_str()?.strip_prefix(PREFIX)?).ok()
    }
}

impl Progress {
    pub(super) async fn recall(slack: &Web, bot: &Bot, id: &str) -> Result<Self, SlackError> {
        let has_bookmark = |all: &[Message]| all.iter().any(|it| Bookmark::of(it, bot).is_some());
        let arguments = [("channel", id)];
        let newest_first =
            slack.list("conversations.history", &arguments, "/messages", has_bookmark);
        let newest_first = newest_first.await?;
        let bookmarks = || newest_first.iter().filter_map(|message| Bookmark::of(message, bot));
        Ok(Self {
            bookmark: Bookmark { question: None, ..bookmarks().next().unwrap_or_default() },
            asked: bookmarks().filter_map(|bookmark| bookmark.question).collect(),
        })
    }
}
