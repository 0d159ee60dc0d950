//! Ordinary programs print JSON that no parser here reads, such as half of a character.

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

    /// Mends JSON that a program printed. `NaN` and `Infinity` become null, and a number that the
    /// parser would round or refuse becomes a string of its digits.
    pub fn json(text: &'a str) -> Cow<'a, str> {
        let is_in_word = |it: char| it.is_ascii_alphanumeric() || "+-.".contains(it);
        let (mut mended, mut at) = (Self::new(text), 0);
        while let Some(gap) = text.get(at..).and_then(|it| it.find(|c| c == '"' || is_in_word(c))) {
            let (start, rest) = (at + gap, &text[at + gap..]);
            let word = &rest[..rest.find(|it| !is_in_word(it)).unwrap_or(rest.len())];
            at = start + if word.is_empty() { mended.string(start) } else { word.len() };
            match word {
                "NaN" | "Infinity" | "-Infinity" => mended.replace(start..at, "null"),
                _ if is_out_of_range(word) => mended.replace(start..at, &format!("\"{word}\"")),
                _ => {}
            }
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

fn is_out_of_range(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    match digits.bytes().position(|it| !it.is_ascii_digit()) {
        None => !digits.is_empty() && word.parse::<i64>().is_err() && word.parse::<u64>().is_err(),
        Some(0) => false,
        Some(_) => word.parse().is_ok_and(f64::is_infinite),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn numbers_that_json_lacks_are_null_and_no_digit_is_lost() {
        let printed =
            r#"[NaN, -Infinity, "NaN", 12345678901234567890123, 1e999, -7, 1200.0, true]"#;
        let mended = r#"[null, null, "NaN", "12345678901234567890123", "1e999", -7, 1200.0, true]"#;
        assert_eq!(Mended::json(printed), mended);
    }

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
