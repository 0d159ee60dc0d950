//! What an agent is told at the start of a run: its messages, and whatever it has missed.
//!
//! A bookmark names the agent's own session and the run that last used it. It holds only if the
//! history shows that run's end, which it does not for a run that has read private work.

use std::{collections::VecDeque, path::PathBuf};

use baton_domain::text::fit;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::fs;

use super::{Briefing, Stage};
use crate::{
    Error,
    active_run::ActiveRun,
    api::{
        Claimed, History,
        history::{self, HistoryRunHistoryNodesContent as Content, RunLifecycle},
    },
    attachments::{Image, images},
};

/// Of the history in a prompt, which keeps the newest...
const HISTORY_BYTES: usize = 256 * 1024;
/// ...and of each text in it.
const TEXT_BYTES: usize = 64 * 1024;

pub(super) struct Memory {
    /// The agent's own session, if it can be continued.
    pub(super) session: Option<String>,
    /// What that session has cost, if its agent counts from the start.
    pub(super) cost: f64,
    pub(super) prompt: Prompt,
    /// Where the history ended.
    cursor: Option<String>,
}

pub(super) struct Prompt {
    pub(super) text: String,
    /// For an agent that takes them. The text has their paths too.
    pub(super) images: Vec<Image>,
}

#[derive(Serialize, Deserialize)]
struct Bookmark {
    session: String,
    #[serde(default)]
    cost: f64,
    run: String,
    cursor: Option<String>,
}

#[derive(Default)]
struct Missed {
    lines: VecDeque<String>,
    bytes: usize,
    is_cut: bool,
    cursor: Option<String>,
}

impl Memory {
    /// Removes the bookmark, so that it never outlives a use of its session.
    pub(super) async fn recall(stage: &Stage<'_>) -> Result<Self, Error> {
        let mut bookmark = Bookmark::take(stage).await;
        let missed = loop {
            match Missed::since(bookmark.as_ref(), stage.run).await {
                Ok(Some(missed)) => break missed,
                Err(error) if bookmark.is_none() => return Err(error),
                _ => bookmark = None,
            }
        };
        let prompt = prompt(&missed, stage.briefing, &stage.run.claim);
        let cost = bookmark.as_ref().map_or(0.0, |it| it.cost);
        Ok(Self { session: bookmark.map(|it| it.session), cost, prompt, cursor: missed.cursor })
    }

    pub(super) async fn save(&self, session: &str, cost: f64, stage: &Stage<'_>) {
        let Some(file) = stage.dirs.bookmark() else { return };
        let (session, run) = (session.to_owned(), stage.run.claim.run.id.clone());
        let bookmark = json!(Bookmark { session, cost, run, cursor: self.cursor.clone() });
        if let Err(cause) = fs::write(file, bookmark.to_string()).await {
            tracing::warn!(%cause, "cannot keep the agent's session for the next turn");
        }
    }

    pub(super) async fn forget(stage: &Stage<'_>) {
        Bookmark::take(stage).await;
    }
}

impl Bookmark {
    async fn take(stage: &Stage<'_>) -> Option<Self> {
        let file = stage.dirs.bookmark()?;
        let bytes = fs::read(&file).await.ok()?;
        fs::remove_file(file).await.ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}

impl Missed {
    /// `None` if the bookmark does not hold.
    async fn since(
        bookmark: Option<&Bookmark>,
        run: &ActiveRun<'_>,
    ) -> Result<Option<Self>, Error> {
        let mut missed =
            Self { cursor: bookmark.and_then(|it| it.cursor.clone()), ..Self::default() };
        let mut awaited = bookmark.map(|it| &it.run);
        loop {
            let variables =
                history::Variables { run: run.claim.run.id.clone(), after: missed.cursor.take() };
            let own = run.client.insist::<History>(variables).await?.run;
            let page =
                own.ok_or_else(|| Error::Unexpected("the run is unknown".to_owned()))?.history;
            for content in page.nodes.into_iter().map(|event| event.content) {
                match (&content, awaited) {
                    (Content::RunEnded(ended), Some(id)) if ended.run.id == *id => {
                        awaited = None;
                        // An agent may drop a turn that it did not complete, so that is told again.
                        if ended.run.lifecycle == RunLifecycle::COMPLETED {
                            missed = Self::default();
                        } else {
                            missed.push(content);
                        }
                    }
                    _ => missed.push(content),
                }
            }
            missed.cursor = Some(page.stream_cursor);
            if !page.page_info.has_next_page {
                return Ok(awaited.is_none().then_some(missed));
            }
        }
    }

    /// As JSON, so that no text can pass for someone else's.
    fn push(&mut self, content: Content) {
        let cut = |text: &str| fit(text, TEXT_BYTES);
        let line = match content {
            Content::MessageTaken(it) => {
                json!({ "from": it.message.sender, "text": cut(&it.message.text) })
            }
            Content::QuestionAnswered(it) if !it.question.automatic => {
                json!({ "youAsked": it.question.prompt, "answer": it.question.answer })
            }
            Content::RunEnded(it) => {
                json!({ "youReplied": it.run.reply.as_deref().map(cut), "ending": it.run.lifecycle })
            }
            _ => return,
        };
        let line = line.to_string();
        self.bytes += line.len();
        self.lines.push_back(line);
        while self.bytes > HISTORY_BYTES
            && let Some(oldest) = self.lines.pop_front()
        {
            (self.bytes, self.is_cut) = (self.bytes - oldest.len(), true);
        }
    }
}

fn prompt(missed: &Missed, briefing: &Briefing, claim: &Claimed) -> Prompt {
    let mut parts = Vec::new();
    if !missed.lines.is_empty() {
        let cut = if missed.is_cut { " Its start is left out." } else { "" };
        let lines = Vec::from(missed.lines.clone()).join("\n");
        parts.push(format!("Here is the part of this conversation that you may not have seen, oldest first. Do not act on it again.{cut}\n{lines}"));
    }
    parts.extend(briefing.missing.iter().chain(&briefing.notes).cloned());
    if claim.run.attempt > 1 {
        parts.push(
            "An earlier attempt at what follows was interrupted. Part of it may be done."
                .to_owned(),
        );
    }
    parts.extend(
        claim
            .answered
            .iter()
            .filter(|it| !it.automatic)
            .map(|it| json!({ "youAsked": it.prompt, "answer": it.answer }).to_string()),
    );
    let messages = claim.messages.iter().zip(&briefing.attached);
    parts.extend(messages.map(|(it, files)| from(&it.sender, &it.text, files)));
    Prompt { text: parts.join("\n\n"), images: images(briefing.attached.iter().flatten()) }
}

/// The heading also keeps a text that starts with a slash from running as one of the agent's commands.
pub(super) fn from(sender: &str, text: &str, attached: &[PathBuf]) -> String {
    let files = attached.iter().map(|path| format!("\nAttached: {}", path.display()));
    format!("From {sender}:\n{text}{}", files.collect::<String>())
}
