//! From Baton to Slack: replies and questions.

use anyhow::Result;

use super::Conversation;
use crate::{
    api::{
        self,
        unposted::{self, UnpostedChat as Unposted},
    },
    slack::{bookmark::Bookmark, web::Post},
};

impl Conversation {
    /// Posts one thing, which Baton has ruled on under the attestation that was just made. Answers
    /// whether there was any.
    pub(super) async fn post_next(&mut self) -> Result<bool> {
        let Some(chat) = self.chat.clone() else { return Ok(false) };
        let Some(Unposted { replies, questions }) = self.unposted(&chat).await? else {
            return Ok(false);
        };
        let (bookmark, console) = (self.progress.bookmark.clone(), &self.bridge.console_url);
        let mut edges = replies.edges.into_iter();
        if let Some(edge) = edges.next() {
            let work = &edge.node.delegation.id;
            let is_last = edges.next().is_none_or(|next| next.node.delegation.id != *work);
            let mut parts = Post::of_reply(&edge.node, is_last, &format!("{console}/work/{work}"));
            // A reply that has become withheld midway has only its notice left.
            let posted = bookmark.parts.min(parts.len().saturating_sub(1));
            let bookmark = match posted + 1 < parts.len() {
                true => Bookmark { parts: posted + 1, ..bookmark },
                false => Bookmark { parts: 0, posted_through: Some(edge.cursor), ..bookmark },
            };
            match parts.is_empty() {
                true => self.progress.bookmark = bookmark,
                false => self.post(parts.swap_remove(posted), bookmark).await?,
            }
            return Ok(true);
        }
        let Some(new) = questions.iter().find(|it| !self.progress.asked.contains(&it.created_at))
        else {
            return Ok(false);
        };
        let post = Post::of_question(new, &format!("{console}/?view=waiting"));
        self.post(post, Bookmark { question: Some(new.created_at), ..bookmark }).await?;
        Ok(true)
    }

    /// The next two replies, and the open questions. `None` once the chat has been erased.
    pub(super) async fn unposted(&self, chat: &str) -> Result<Option<Unposted>> {
        let after = self.progress.bookmark.posted_through.clone();
        let variables = unposted::Variables { session_id: chat.to_owned(), after };
        Ok(self.bridge.baton.send::<api::Unposted>(variables).await?.chat)
    }

    pub(super) async fn post(&mut self, mut post: Post, mut bookmark: Bookmark) -> Result<()> {
        post.blocks[0]["block_id"] = bookmark.block_id().into();
        // If this fails, only the history can say whether Slack has the post.
        self.is_recalled = false;
        self.bridge.slack.show("chat.postMessage", &[("channel", &self.id)], post).await?;
        self.is_recalled = true;
        self.progress.asked.extend(bookmark.question.take());
        self.progress.bookmark = bookmark;
        Ok(())
    }
}
