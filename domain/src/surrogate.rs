//! JavaScript writes half of a character into JSON, which no parser here reads.

use std::{borrow::Cow, ops::Range};

/// The text with its escaped surrogates spelled out, copied only if it has any.
pub struct Mended<'a> {
    text: &'a str,
    done: String,
    copied: usize,
    has_braced_escapes: bool,
}

impl<'a> Mended<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, done: String::new(), copied: 0, has_braced_escapes: false }
    }

    /// For GraphQL, whose strings can also hold escapes such as `\u{1F600}`.
    pub fn graphql(text: &'a str) -> Self {
        Self { has_braced_escapes: true, ..Self::new(text) }
    }

    /// Mends every string of some JSON.
    pub fn json(text: &'a str) -> Cow<'a, str> {
        let (mut mended, mut at) = (Self::new(text), 0);
        while let Some(gap) = text.get(at..).and_then(|rest| rest.find('"')) {
            at += gap + mended.string(at + gap);
        }
        mended.finish()
    }

    /// Answers with the length of the string that opens at `start`.
    pub fn string(&mut self, start: usize) -> usize {
        let mut at = start + 1;
        loop {
            match self.text.as_bytes().get(at) {
                None | Some(b'"') => return at + 1 - start,
                Some(b'\\') => at += self.escape(at),
                Some(_) => at += 1,
            }
        }
    }

    fn escape(&mut self, at: usize) -> usize {
        if let Some((character, length)) = self.braced_escape(at) {
            // A quote or a control character must stay escaped.
            let escaped = serde_json::Value::from(character.to_string()).to_string();
            self.replace(at..at + length, &escaped[1..escaped.len() - 1]);
            return length;
        }
        let unit = |at: usize| {
            let hex = self.text.get(at..at + 6)?.strip_prefix("\\u")?;
            u16::from_str_radix(hex, 16).ok().filter(|unit| (0xD800..=0xDFFF).contains(unit))
        };
        let Some(first) = unit(at) else { return 2 };
        let (character, length) =
            match char::decode_utf16([first, unit(at + 6).unwrap_or(0)]).next() {
                Some(Ok(character)) => (character, 12),
                _ => (char::REPLACEMENT_CHARACTER, 6),
            };
        self.replace(at..at + length, character.encode_utf8(&mut [0; 4]));
        length
    }

    fn braced_escape(&self, at: usize) -> Option<(char, usize)> {
        let rest = self.text[at..].strip_prefix("\\u{").filter(|_| self.has_braced_escapes)?;
        let digits = rest.bytes().take(9).position(|byte| !byte.is_ascii_hexdigit())?;
        let code = u32::from_str_radix(&rest[..digits], 16).ok()?;
        rest[digits..].starts_with('}').then_some((char::from_u32(code)?, digits + 4))
    }

    /// The part must lie after all that has been mended so far.
    pub fn replace(&mut self, part: Range<usize>, with: &str) {
        self.done.extend([&self.text[self.copied..part.start], with]);
        self.copied = part.end;
    }

    pub fn finish(self) -> Cow<'a, str> {
        if self.copied == 0 {
            self.text.into()
        } else {
            (self.done + &self.text[self.copied..]).into()
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), ..Default::default() })]

        #[test]
        fn escaped_utf_16_reads_as_its_lossy_decoding(
            units in prop::collection::vec(prop_oneof![0xD7FF..=0xE000_u16, 0..128_u16], 0..20),
        ) {
            let escaped: String = units.iter().map(|unit| format!("\\u{unit:04x}")).collect();
            let read: String = serde_json::from_str(&Mended::json(&format!("\"{escaped}\"")))?;
            prop_assert_eq!(read, String::from_utf16_lossy(&units));
        }

        #[test]
        fn mending_twice_is_mending_once(text in r#"("|\\|\\u|\\ud83d|\\ude00|d8|é|\+){0,20}"#) {
            let once = Mended::json(&text);
            prop_assert_eq!(Mended::json(&once), &*once);
        }
    }
}
