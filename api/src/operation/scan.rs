//! One pass over JSON or a GraphQL document before it is parsed, for what neither parser does:
//! they fail on a lone surrogate, misread some escapes, round a number in silence, or recurse
//! without a limit. It also counts the values, which tells what parsing will take.

use std::borrow::Cow;

use async_graphql::parser::{
    parse_query,
    types::{DocumentOperations, Selection},
};
use async_graphql_value::Value;
use baton_domain::{Mended, Refusal};

const NESTING: usize = 100;
const DOCUMENT_BYTES: usize = 1024 * 1024;
/// Outside strings and white space, where parsing costs most.
const DOCUMENT_SYNTAX_BYTES: usize = 128 * 1024;

const BLOCK: &str = r#"""""#;
const ESCAPED_BLOCK: &str = r#"\""""#;

/// A text that is fit to parse.
#[derive(Debug)]
pub(super) struct Scanned<'a> {
    pub(super) text: Cow<'a, str>,
    /// Its names, strings, numbers, lists and objects.
    pub(super) values: usize,
}

pub(super) fn json(text: &str) -> Result<Scanned<'_>, Refusal> {
    scan(text, Mended::new(text), usize::MAX)
}

pub(super) fn document(text: &str) -> Result<Scanned<'_>, Refusal> {
    if text.len() > DOCUMENT_BYTES {
        return Err(too_long());
    }
    scan(text, Mended::graphql(text), DOCUMENT_SYNTAX_BYTES)
}

fn too_long() -> Refusal {
    Refusal::over_limit("the document is too long; send large values as variables")
}

/// Valid JSON has no comments or block strings, so GraphQL's tokens serve for both.
fn scan<'a>(
    text: &'a str,
    mut mended: Mended<'a>,
    syntax_limit: usize,
) -> Result<Scanned<'a>, Refusal> {
    let (mut at, mut depth, mut syntax, mut values) = (0, 0_usize, 0, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let rest = &text.as_bytes()[at..];
        let span = |part: fn(&u8) -> bool| rest.iter().take_while(|byte| part(byte)).count();
        let length = match byte {
            b'"' if rest.starts_with(BLOCK.as_bytes()) => {
                let part = at..at + block_string(rest);
                // In JSON it is malformed, and stays so.
                let block = text.get(part.clone()).filter(|_| syntax_limit != usize::MAX);
                block.and_then(unescape_block).inspect(|it| mended.replace(part.clone(), it));
                part.len()
            }
            b'"' => mended.string(at),
            b'#' => span(|byte| !b"\r\n".contains(byte)),
            b'_' | b'a'..=b'z' | b'A'..=b'Z' => {
                span(|it| it.is_ascii_alphanumeric() || *it == b'_')
            }
            b'-' | b'0'..=b'9' => {
                let length = span(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
                check_exact(&text[at..at + length])?;
                length
            }
            b'[' | b'{' | b'(' => {
                depth += 1;
                1
            }
            b']' | b'}' | b')' => {
                depth = depth.saturating_sub(1);
                1
            }
            _ => 1,
        };
        syntax += if b"\"#".contains(&byte) { 1 } else { length * usize::from(byte > b' ') };
        values += usize::from(byte.is_ascii_alphanumeric() || b"\"[{_-".contains(&byte));
        if depth > NESTING {
            return Err(Refusal::over_limit(format!("the request nests deeper than {NESTING}")));
        }
        if syntax > syntax_limit {
            return Err(too_long());
        }
        at += length;
    }
    Ok(Scanned { text: mended.finish(), values })
}

/// The parser keeps the backslash of `\"""`, so such a block becomes an ordinary string, followed
/// by as many lines.
fn unescape_block(block: &str) -> Option<String> {
    let document =
        block.contains(ESCAPED_BLOCK).then(|| parse_query(format!("{{ a(b: {block}) }}")));
    let DocumentOperations::Single(operation) = document?.ok()?.operations else { return None };
    let Selection::Field(field) = &operation.node.selection_set.node.items.first()?.node else {
        return None;
    };
    let Value::String(text) = &field.node.get_argument("b")?.node else { return None };
    let text = serde_json::Value::from(text.replace(ESCAPED_BLOCK, BLOCK));
    Some(format!("{text}{} ", "\n".repeat(block.matches('\n').count())))
}

fn block_string(rest: &[u8]) -> usize {
    let mut at = 3;
    while at < rest.len() && !rest[at..].starts_with(b"\"\"\"") {
        at += if rest[at..].starts_with(b"\\\"\"\"") { 4 } else { 1 };
    }
    at + 3
}

/// A number is exact if it is a 64-bit integer, or if it reads back from a double as the same
/// decimal. What is no number at all is left to the parser.
fn check_exact(number: &str) -> Result<(), Refusal> {
    if number.parse::<i64>().is_ok() || number.parse::<u64>().is_ok() {
        return Ok(());
    }
    let Ok(double) = number.parse::<f64>() else { return Ok(()) };
    if double.is_finite() && digits(number) == digits(&format!("{double:e}")) {
        return Ok(());
    }
    Err(Refusal::invalid("a number cannot be kept exactly; send it as a string"))
}

/// The significant digits. The nearest double cannot have the same ones at another magnitude.
fn digits(number: &str) -> String {
    let mantissa = number.split(['e', 'E']).next().unwrap_or_default();
    mantissa.replace(['-', '.'], "").trim_matches('0').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn surrogates_are_paired_or_replaced_but_their_spelling_is_kept() {
        let mended = json(r#"["\ud83d\ude00", "a\ud83db", "\ude00\ud83d", "\\ud83d", "\u00e9"]"#);
        assert_eq!(mended.unwrap().text, r#"["😀", "a�b", "��", "\\ud83d", "\u00e9"]"#);
    }

    #[test]
    fn a_number_is_exact_or_refused() {
        for exact in ["0.1", "-0.0", "1e21", "1.50", "18446744073709551615", "5e-324", "100.0e-2"] {
            assert!(json(exact).is_ok(), "{exact}");
        }
        for inexact in ["18446744073709551617", "0.12345678901234567890", "1e999", "1e-999"] {
            assert!(json(inexact).is_err(), "{inexact}");
            assert!(json(&format!("\"{inexact}\"")).is_ok());
        }
    }

    #[test]
    fn only_real_brackets_count_as_nesting() {
        let deep = "[".repeat(NESTING + 1);
        assert!(document(&deep).is_err());
        for hidden in [r#""\"@""#, "# @\n", r#""""a"\"""@""""#] {
            assert!(document(&hidden.replace('@', &deep)).is_ok(), "{hidden}");
            assert!(document(&(hidden.replace('@', "") + &deep)).is_err(), "{hidden}");
        }
    }

    #[test]
    fn any_prefix_of_a_text_scans_without_a_panic() {
        let text = r#"{ a(b: "é\é\ud83d\ude00\u12é", c: """é\"""é""", d: -1e) # é"#;
        assert!(text.char_indices().all(|(end, _)| document(&text[..end]).is_ok()));
    }
}
