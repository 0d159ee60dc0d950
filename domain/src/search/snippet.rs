//! The line that shows why a passage matched.

use std::ops::Range;

use super::{
    Search,
    words::{Word, words},
};
use crate::{limits::SNIPPET_MARKS, text};

const BYTES_BEFORE: usize = 60;
const BYTES_AFTER: usize = 140;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnippetPart {
    pub text: String,
    pub is_match: bool,
}

impl Search {
    /// The text around the first match of the longest phrase, on one line.
    pub fn snippet(&self, passage: &str) -> Vec<SnippetPart> {
        let line = Vec::from_iter(text::plain(passage).split_whitespace()).join(" ");
        let words = words(&line);
        let mut marks = Vec::from_iter(self.phrases.iter().flat_map(|it| places(it, &words)));
        marks.sort_by_key(|it| it.start);
        let lead = marks.iter().rev().max_by_key(|it| it.len()).cloned().unwrap_or_default();
        let mut at = line.floor_char_boundary(lead.start.saturating_sub(BYTES_BEFORE));
        let end = line.ceil_char_boundary(lead.end + BYTES_AFTER);

        let part = |text: String, is_match| SnippetPart { text, is_match };
        let (mut parts, mut gap) = (Vec::new(), if at > 0 { "…" } else { "" });
        for mark in marks {
            if mark.start >= at && mark.end <= end && parts.len() < 2 * SNIPPET_MARKS {
                parts.push(part(format!("{gap}{}", &line[at..mark.start]), false));
                (at, gap) = (mark.end, "");
                parts.push(part(line[mark].to_owned(), true));
            }
        }
        let rest = if end < line.len() { "…" } else { "" };
        parts.push(part(format!("{gap}{}{rest}", &line[at..end]), false));
        parts.retain(|it| !it.text.is_empty());
        parts
    }
}

fn places(phrase: &[String], words: &[Word]) -> Vec<Range<usize>> {
    let is_it = |some: &&[Word]| {
        some.iter().zip(phrase).all(|(word, asked)| word.forms().any(|form| form == asked))
    };
    let found = words.windows(phrase.len()).filter(is_it);
    found.map(|some| some[0].span.start..some[some.len() - 1].span.end).collect()
}
