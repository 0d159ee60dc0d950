//! Short texts that are shown more widely than the transcript that they come from.

/// Declares patterns that are compiled at their first use.
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $source:expr;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::sanitized::pattern($source));
    )*};
}

mod assignment;
mod name;
mod place;
mod secrets;
#[cfg(test)]
mod tests;

use std::ops::Range;

use regex::Regex;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    limits::{STEP_TITLE_CHARS, SUMMARY_CHARS},
    text,
};

const REDACTED: &str = "[redacted]";
const CUT: char = '…';
/// Two or three settle any text that we know of.
const MOST_PASSES: usize = 16;

patterns! {
    VISIBLE = r"\P{Default_Ignorable_Code_Point}+";
}

/// One line of at most `CHARS` characters, with no escapes and no known kind of credential.
/// [`Sanitized::new`] is the only way to make one, from storage too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sanitized<const CHARS: usize>(String);

pub type Summary = Sanitized<SUMMARY_CHARS>;
pub type StepTitle = Sanitized<STEP_TITLE_CHARS>;

impl<const CHARS: usize> Sanitized<CHARS> {
    pub fn new(raw: &str) -> Self {
        // Joining lines or cutting can leave what looks like a new secret, so go on until settled.
        let mut text = text::plain(raw);
        for _ in 0..MOST_PASSES {
            let next = cut(&collapse(&redact(&text)), CHARS);
            if next == text {
                return Self(text);
            }
            text = next;
        }
        Self(REDACTED.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are fixed, and tested")
}

/// Searches the text as it looks, without zero-width characters, and redacts it as it is.
fn redact(text: &str) -> String {
    // Where each visible stretch starts in `seen`, and in `text`.
    let (mut seen, mut starts) = (String::new(), Vec::new());
    for stretch in VISIBLE.find_iter(text) {
        starts.push((seen.len(), stretch.start()));
        seen.push_str(stretch.as_str());
    }
    let locate = |at: usize| {
        let (in_seen, in_text) = starts[starts.partition_point(|start| start.0 <= at) - 1];
        in_text + (at - in_seen)
    };

    let mut found: Vec<Range<usize>> =
        secrets::find(&seen).chain(place::find(&seen)).chain(assignment::find(&seen)).collect();
    found.sort_by_key(|secret| secret.start);
    let (mut redacted, mut done) = (String::new(), 0);
    for secret in found.into_iter().filter(|secret| !secret.is_empty()) {
        let (start, end) = (locate(secret.start), locate(secret.end - 1) + 1);
        if start >= done {
            redacted.extend([&text[done..start], REDACTED]);
        }
        done = done.max(end);
    }
    redacted + &text[done..]
}

fn collapse(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Ends between graphemes, and never inside the mark of a redaction.
fn cut(text: &str, limit: usize) -> String {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(limit - 1);
    let (Some(room), Some(_)) = (ends.next(), ends.next()) else { return text.to_owned() };
    let marks = text.match_indices(REDACTED).map(|(at, _)| at).take_while(|at| *at < room);
    let room = marks.last().filter(|at| at + REDACTED.len() > room).unwrap_or(room);
    let graphemes = text.grapheme_indices(true).map(|(at, _)| at);
    let end = graphemes.take_while(|at| *at <= room).last().unwrap_or(0);
    format!("{}{CUT}", &text[..end])
}
