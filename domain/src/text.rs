//! Makes whatever an agent prints fit to store.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::limits::JSON_DEPTH;

/// Replaces NUL, which Postgres cannot store as text, with U+FFFD.
pub fn clean(text: &str) -> String {
    text.replace('\0', "\u{FFFD}")
}

/// Removes whatever a terminal would obey rather than show, but for tabs and line breaks.
pub fn plain(text: &str) -> String {
    // In pieces, so that an escape which is never closed hides no more than its own line.
    let strip = |piece: &str| {
        let (body, end) = piece.split_at(piece.trim_end_matches(['\t', '\n']).len());
        strip_ansi_escapes::strip_str(body).replace(|c: char| c.is_control() || is_bidi(c), "")
            + end
    };
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .split_inclusive(['\t', '\n'])
        .map(strip)
        .collect()
}

/// Writes out whatever [`plain`] would remove or change, for text that a person must see all of.
pub fn spelled_out(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match (c.is_control() && !matches!(c, '\t' | '\n')) || is_bidi(c) {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// Whether it changes the direction of the text around it.
fn is_bidi(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The end of a name, as part of a file's name on any system. It cannot lead out of a folder once
/// something else stands beside it.
pub fn file_safe(name: &str) -> String {
    let safe = |it: char| if it.is_alphanumeric() || "._-".contains(it) { it } else { '_' };
    name[name.ceil_char_boundary(name.len().saturating_sub(200))..].chars().map(safe).collect()
}

/// Cleans log text and cuts it to `limit` bytes.
pub fn fit(text: &str, limit: usize) -> String {
    let mut cutter = Cutter::new(limit);
    cutter.push(text);
    cutter.finish()
}

/// The same, without a copy of text that fits already.
pub(crate) fn fit_in_place(text: &mut String, limit: usize) {
    if text.len() > limit || text.contains('\0') {
        *text = fit(text, limit);
    }
}

/// Cleans JSON. A value that is too long or too deep becomes a string of its text, cut to fit.
/// Answers with its size too.
pub fn fit_json(value: Value, limit: usize) -> (Value, usize) {
    let value = clean_json(value);
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if text.len() <= limit && depth(&value) <= JSON_DEPTH {
        (value, text.len())
    } else {
        (fit(&text, limit).into(), text.len().min(limit))
    }
}

fn clean_json(value: Value) -> Value {
    match value {
        Value::String(text) => clean(&text).into(),
        Value::Array(items) => items.into_iter().map(clean_json).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, value)| (clean(&name), clean_json(value))).collect()
        }
        other => other,
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Does what [`fit`] does to text that arrives in pieces, holding no more than the limit.
pub struct Cutter {
    limit: usize,
    kept: String,
    length: usize,
    /// Started only once the limit is passed: most text never is.
    hash: Option<Sha256>,
}

impl Cutter {
    pub fn new(limit: usize) -> Self {
        Self { limit, kept: String::new(), length: 0, hash: None }
    }

    pub fn push(&mut self, text: &str) {
        let text = clean(text);
        let room = self.limit.saturating_sub(self.length);
        self.length += text.len();
        if self.length > self.limit {
            self.hash.get_or_insert_with(|| Sha256::new_with_prefix(&self.kept)).update(&text);
        }
        self.kept.push_str(&text[..text.floor_char_boundary(room)]);
    }

    pub fn finish(mut self) -> String {
        if let Some(hash) = self.hash {
            let digest = hex::encode(hash.finalize());
            let marker = format!("\n[cut: {} bytes in all, sha256 {digest}]", self.length);
            let end = self.kept.floor_char_boundary(self.limit.saturating_sub(marker.len()));
            self.kept.replace_range(end.., &marker);
        }
        self.kept
    }
}

/// The start of its first line that is not blank.
pub(crate) fn excerpt(text: &str) -> String {
    let line = text.trim_start().lines().next().unwrap_or_default();
    line.chars().take(crate::limits::EXCERPT_CHARS).collect::<String>().trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    #[test]
    fn nul_is_replaced_but_its_spelling_is_kept() {
        assert_eq!(fit("a\0b \\u0000", 200), "a\u{FFFD}b \\u0000");
        assert_eq!(fit_json(json!({"k\0": ["v\0"]}), 200).0, json!({"k\u{FFFD}": ["v\u{FFFD}"]}));
    }

    #[test]
    fn text_cannot_command_the_terminal() {
        let text = "\x1b[31mred\x1b[0m\t\x1b]0;title\x07é\r\n\x1b]unclosed\rnext\u{9b}\u{202e}\x08";
        assert_eq!(plain(text), "red\té\n\nnext");
    }

    #[test]
    fn text_is_cut_only_past_the_limit() {
        assert_eq!(fit(&"a".repeat(100), 100), "a".repeat(100));
        assert_eq!(
            fit(&"a".repeat(101), 100),
            "aaa\n[cut: 101 bytes in all, sha256 9d0793397991b57a99a07c6e6b4a92bab68dbf605345cd0b87f385a448a726bc]"
        );
    }

    #[test]
    fn json_that_is_too_long_or_too_deep_becomes_text() {
        let long = fit_json(json!({"text": "a".repeat(500)}), 200).0;
        assert!(long.as_str().unwrap().starts_with(r#"{"text":"aaa"#));
        assert!(long.as_str().unwrap().contains("[cut: 511 bytes in all"));

        let nested = |levels| (0..levels).fold(json!(1), |inner, _| json!([inner]));
        assert_eq!(fit_json(nested(64), 200).0, nested(64));
        assert_eq!(fit_json(nested(65), 200).0, nested(65).to_string());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), ..Default::default() })]

        #[test]
        fn pieces_give_the_same_cut_as_the_whole(
            pieces in prop::collection::vec("[a\0é€😀]{0,40}", 0..8),
            limit in 120..400usize,
        ) {
            let mut cutter = Cutter::new(limit);
            pieces.iter().for_each(|piece| cutter.push(piece));
            let cut = cutter.finish();

            prop_assert_eq!(&cut, &fit(&pieces.concat(), limit));
            prop_assert!(cut.len() <= limit);
            prop_assert!(clean(&pieces.concat()).starts_with(cut.split('\n').next().unwrap()));
            prop_assert_eq!(&fit(&cut, limit), &cut);
        }
    }
}
