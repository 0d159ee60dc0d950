//! Keeps a run's MCP token out of its log. Whoever reads the log could otherwise act as the run.

use std::collections::HashMap;

use serde_json::Value;

const MARK: &str = "[redacted]";
/// Text that matches this much of the token's start is taken for the token. A shorter match at the
/// end of a piece is let through, so that no text is held back. That gives away a few of its bits.
const TELLING_BYTES: usize = 8;

pub(crate) struct Redactor<'a> {
    token: &'a str,
    /// For each kind of streamed text, how much of the token its last piece ended with.
    matched: HashMap<String, usize>,
}

impl<'a> Redactor<'a> {
    pub(crate) fn new(token: &'a str) -> Self {
        Self { token, matched: HashMap::new() }
    }

    pub(crate) fn whole(&self, text: &str) -> String {
        redact(self.token, text, &mut 0)
    }

    /// A reader joins the `text` of one event to that of the next of its kind, and so does this.
    pub(super) fn event(&mut self, event: &mut Value) {
        for (kind, content) in event["content"].as_object_mut().into_iter().flatten() {
            if let Some(Value::String(text)) = content.get_mut("text") {
                *text = redact(self.token, text, self.matched.entry(kind.clone()).or_default());
            }
        }
        self.value(event);
    }

    pub(super) fn value(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.whole(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item)),
            Value::Object(fields) => {
                fields.values_mut().for_each(|field| self.value(field));
                *fields = std::mem::take(fields)
                    .into_iter()
                    .map(|(name, it)| (self.whole(&name), it))
                    .collect();
            }
            _ => {}
        }
    }
}

/// `matched` is how much of the token the text before ended with, and is brought up to date.
fn redact(token: &str, mut text: &str, matched: &mut usize) -> String {
    let mut shown = String::with_capacity(text.len());
    while !text.is_empty() {
        if *matched == 0 {
            let start = text.find(&token[..1]).unwrap_or(text.len());
            shown.push_str(&text[..start]);
            text = &text[start..];
        }
        let common =
            token[*matched..].bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let (part, rest) = text.split_at(common);
        match (*matched < TELLING_BYTES, *matched + common < TELLING_BYTES) {
            (true, true) => shown.push_str(part),
            (true, false) => shown.push_str(MARK),
            (false, _) => {}
        }
        (*matched, text) = (if rest.is_empty() { *matched + common } else { 0 }, rest);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKEN: &str = "mcp_0123456789abcdefghij";

    fn in_pieces(text: &str, size: usize) -> String {
        let (characters, mut matched) = (Vec::from_iter(text.chars()), 0);
        let pieces = characters.chunks(size).map(String::from_iter);
        pieces.map(|piece| redact(TOKEN, &piece, &mut matched)).collect()
    }

    #[test]
    fn the_token_is_hidden_however_it_is_cut() {
        let text = format!("é mmcp_{TOKEN}{TOKEN} é");
        assert_eq!(in_pieces(&text, 100), "é mmcp_[redacted][redacted] é");
        for size in 1..30 {
            let shown = in_pieces(&text, size);
            assert!(!shown.contains("0123") && !shown.contains('j'), "{shown}");
            assert!(shown.matches(MARK).count() == 2 && shown.ends_with("] é"), "{shown}");
        }
    }

    #[test]
    fn other_text_stays_as_it_is() {
        let text = "mcp__baton__wait, mcp_012é and the program";
        (1..20).for_each(|size| assert_eq!(in_pieces(text, size), text));
    }
}
