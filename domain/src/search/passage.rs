//! From a session's log to its passages. They are the same however the reading of it is divided.

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{SearchField, words::joins};
use crate::{
    ChangeSummary, DelegationId, EventContent, EventKind, RunId,
    limits::{PASSAGE_BYTES, SEARCH_BYTES, SEARCHED_RUN_BYTES, SEARCHED_TEXT_BYTES},
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrittenBy {
    Requester(DelegationId),
    Run(RunId),
}

/// A later one with the same field, position and part takes its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub by: WrittenBy,
    pub field: SearchField,
    pub position: i64,
    pub part: i32,
    pub text: String,
}

/// Stored as this JSON between two readings, so a name here is part of the stored format.
#[derive(Default, Serialize, Deserialize)]
pub struct Splitter {
    /// How much of the current run's events it has taken.
    run_bytes: usize,
    /// The last passage of each streamed text, which the next piece may lengthen.
    open: Vec<Passage>,
    #[serde(skip)]
    closed: Vec<Passage>,
}

impl Splitter {
    /// The kinds of event that it takes next. Once a run is past its limit, those are the first two.
    pub fn wanted(&self) -> &'static [EventKind] {
        use EventKind::*;
        const KINDS: &[EventKind] = &[
            MessageAdmitted,
            RunEnded,
            AssistantText,
            TextAbandoned,
            Diagnostic,
            ToolCall,
            ToolResult,
            RunError,
            FinalSummary,
        ];
        if self.is_full() { &KINDS[..2] } else { KINDS }
    }

    pub fn is_full(&self) -> bool {
        self.run_bytes >= SEARCHED_RUN_BYTES
    }

    pub fn add_message(&mut self, of: DelegationId, position: i64, title: &str, brief: &str) {
        for (field, text) in [(SearchField::Title, title), (SearchField::Brief, brief)] {
            self.add_whole(WrittenBy::Requester(of), field, position, text.to_owned());
        }
    }

    pub fn add_event(&mut self, run: RunId, position: i64, content: &EventContent) {
        use EventContent::*;
        if self.is_full() {
            return;
        }
        let (field, text) = match content {
            AssistantText { text, .. } => {
                return self.stream(run, SearchField::Text, position, text);
            }
            Diagnostic { text } => {
                return self.stream(run, SearchField::Diagnostic, position, text);
            }
            TextAbandoned { .. } => return self.closed.append(&mut self.open),
            ToolCall { tool, input, .. } => {
                (SearchField::ToolCall, format!("{tool}\n{}", spelled(input.as_ref())))
            }
            ToolResult { output, .. } => (SearchField::ToolOutput, spelled(output.as_ref())),
            RunError { text, .. } => (SearchField::Error, text.clone()),
            FinalSummary { text, .. } => (SearchField::Result, text.clone()),
            _ => return,
        };
        // What the agent says after this is another text.
        self.closed.append(&mut self.open);
        let text = both_ends(&text);
        self.run_bytes += text.len();
        self.add_whole(WrittenBy::Run(run), field, position, text);
    }

    pub fn add_ending(&mut self, run: RunId, position: i64, result: &str, error: &str) {
        self.closed.append(&mut self.open);
        self.run_bytes = 0;
        for (field, text) in [(SearchField::Result, result), (SearchField::Error, error)] {
            self.add_whole(WrittenBy::Run(run), field, position, both_ends(text));
        }
    }

    /// Only the files of the run's own turn, so that a follow-up is not found for earlier changes.
    pub fn add_changes(&mut self, run: RunId, position: i64, changes: &ChangeSummary) {
        let paths = changes.turn.files.iter().flat_map(|it| it.old_path.iter().chain([&it.path]));
        let text = Vec::from_iter(paths.map(String::as_str)).join(", ");
        self.add_whole(WrittenBy::Run(run), SearchField::Path, position, text);
    }

    /// The passages that are new since the last call, and those that are still open.
    pub fn passages(&mut self) -> Vec<Passage> {
        let mut all = take(&mut self.closed);
        all.extend_from_slice(&self.open);
        all.retain(|passage| !passage.text.trim().is_empty());
        // The end of a colour's escape would join the word after it.
        for coloured in all.iter_mut().filter(|it| it.text.contains('\x1b')) {
            coloured.text = text::plain(&coloured.text);
        }
        all
    }

    fn add_whole(&mut self, by: WrittenBy, field: SearchField, position: i64, text: String) {
        let last = self.close_full(Passage { by, field, position, part: 0, text }, position);
        self.closed.push(last);
    }

    fn stream(&mut self, run: RunId, field: SearchField, position: i64, piece: &str) {
        let by = WrittenBy::Run(run);
        let open = self.open.extract_if(.., |it| it.field == field).next();
        let mut open =
            open.unwrap_or(Passage { by, field, position, part: 0, text: String::new() });
        open.text += piece;
        self.run_bytes += piece.len();
        let last = self.close_full(open, position);
        self.open.push(last);
    }

    /// Closes passages until the rest fits in one, and answers with that. They overlap by the
    /// length of a search, so a cut hides no phrase.
    fn close_full(&mut self, mut passage: Passage, position: i64) -> Passage {
        let (text, mut start) = (take(&mut passage.text), 0);
        while text.len() - start > PASSAGE_BYTES {
            let end = cut_before(&text, start + PASSAGE_BYTES);
            self.closed.push(Passage { text: text[start..end].to_owned(), ..passage });
            (passage.position, passage.part) = (position, passage.part + 1);
            start = cut_before(&text, end - SEARCH_BYTES);
        }
        Passage { text: text[start..].to_owned(), ..passage }
    }
}

/// A place at or shortly before `most`, and between two words if there is one.
fn cut_before(text: &str, most: usize) -> usize {
    let most = text.floor_char_boundary(most);
    let near = text[..most].char_indices().rev().take_while(|(at, _)| most - at < SEARCH_BYTES);
    near.filter(|(_, it)| !joins(*it)).map(|(at, it)| at + it.len_utf8()).next().unwrap_or(most)
}

/// A long output says at its start what it is, and at its end what went wrong.
fn both_ends(text: &str) -> String {
    if text.len() <= SEARCHED_TEXT_BYTES {
        return text.to_owned();
    }
    let half = SEARCHED_TEXT_BYTES / 2;
    let (head, tail) = (cut_before(text, half), cut_before(text, text.len() - half));
    format!("{}\n…\n{}", &text[..head], &text[tail..])
}

/// JSON without its escapes, in which `\nError` would be the word `nError`.
fn spelled(json: Option<&Value>) -> String {
    let lines = match json {
        None | Some(Value::Null) => return String::new(),
        Some(Value::String(text)) => return text.clone(),
        Some(Value::Array(items)) => Vec::from_iter(items.iter().map(|it| spelled(Some(it)))),
        Some(Value::Object(fields)) => {
            fields.iter().map(|(name, it)| format!("{name}: {}", spelled(Some(it)))).collect()
        }
        Some(other) => return other.to_string(),
    };
    lines.join("\n")
}
