//! Words as the index holds them: digests that also cover the workspace and the partition. So a
//! search does not walk the entries of other people's private work, and no word needs quoting.

use std::fmt::Write;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use baton_domain::{Search, Workspace, words};
use sha2::{Digest, Sha256};

/// Among a billion words, a search then meets a wrong one once in 280,000 times.
const DIGEST_BYTES: usize = 6;

pub(super) struct Lexemes(Sha256);

impl Lexemes {
    pub(super) fn new(workspace: &Workspace, partition: &str) -> Self {
        // A name holds no line break.
        Self(Sha256::new_with_prefix(format!("{workspace}\n{partition}\n")))
    }

    /// As a `tsvector`. All the forms of a word have its position.
    pub(super) fn vector(&self, text: &str) -> String {
        let mut vector = String::new();
        for (word, position) in words(text).iter().zip(1..) {
            for form in word.forms() {
                let _ = write!(vector, "{}:{position} ", self.of(form));
            }
        }
        vector
    }

    /// As a `tsquery`.
    pub(super) fn query(&self, search: &Search) -> String {
        let phrase =
            |words: &Vec<String>| Vec::from_iter(words.iter().map(|it| self.of(it))).join(" <-> ");
        Vec::from_iter(search.phrases.iter().map(phrase)).join(" & ")
    }

    fn of(&self, form: &str) -> String {
        BASE64.encode(&self.0.clone().chain_update(form).finalize()[..DIGEST_BYTES])
    }
}
