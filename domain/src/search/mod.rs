//! Finding work by its words. Texts are split into passages, and a passage matches if it has every
//! word and phrase of the search. Hits come newest first, so their order tells nothing of other texts.

mod passage;
mod snippet;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::{
    passage::{Passage, Splitter, WrittenBy},
    snippet::SnippetPart,
    words::words,
};
use crate::{
    Class, Delegation, Guarded, Private, Refusal, RunId, Scope, limits::SEARCH_BYTES,
    policy::guarded,
};

/// Which text a passage is from. Its number is stored, and a lower one is the better match.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr, strum::VariantArray,
)]
#[repr(i16)]
pub enum SearchField {
    Title = 1,
    Brief = 2,
    Path = 3,
    Error = 4,
    Result = 5,
    Text = 6,
    Diagnostic = 7,
    ToolCall = 8,
    ToolOutput = 9,
}

/// A search that passed every check.
#[derive(Clone, Debug)]
pub struct Search {
    /// Each has the words that must stand together, in their order.
    pub phrases: Vec<Vec<String>>,
    pub fields: Vec<SearchField>,
}

impl Search {
    /// Quotes make a phrase, and so does any sign between words, as in `tax.py`.
    pub fn new(text: &str, fields: Option<Vec<SearchField>>) -> Result<Self, Refusal> {
        if text.len() > SEARCH_BYTES {
            let message = format!("a search is longer than {SEARCH_BYTES} bytes");
            return Err(Refusal::over_limit(message).at("text"));
        }
        let pieces = text.split(['"', '“', '”']).enumerate().flat_map(|(index, piece)| {
            let is_quoted = index % 2 == 1;
            piece.split(move |it: char| it.is_whitespace() && !is_quoted)
        });
        let phrases = pieces.map(|it| Vec::from_iter(words(it).into_iter().map(|it| it.form)));
        let phrases = Vec::from_iter(phrases.filter(|it| !it.is_empty()));
        if phrases.is_empty() {
            let message = "the search has no word: it needs a letter or a digit";
            return Err(Refusal::invalid(message).at("text"));
        }
        if fields.as_ref().is_some_and(Vec::is_empty) {
            return Err(Refusal::invalid("the list is empty; leave it out to get all").at("fields"));
        }
        let all = || <SearchField as strum::VariantArray>::VARIANTS.to_vec();
        Ok(Self { phrases, fields: fields.unwrap_or_else(all) })
    }
}

/// A delegation that a search has found.
#[derive(Clone, Debug)]
pub struct SearchHit {
    pub scope: Scope,
    pub delegation: Arc<Delegation>,
    /// The best first.
    pub matches: Vec<Arc<SearchMatch>>,
}

guarded!(Content: SearchHit);

#[derive(Clone, Debug)]
pub struct SearchMatch {
    pub scope: Scope,
    pub run: Option<RunId>,
    pub field: SearchField,
    /// That of the event in which its passage starts.
    pub position: i64,
    pub snippet: Private<Vec<SnippetPart>>,
}

impl SearchMatch {
    /// A result often repeats the agent's last text, and passages overlap.
    pub fn repeats(&self, other: &Self) -> bool {
        self.snippet.peek() == other.snippet.peek()
    }
}

impl Guarded for SearchMatch {
    const CLASS: Class = Class::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }

    fn run(&self) -> Option<RunId> {
        self.run
    }
}
