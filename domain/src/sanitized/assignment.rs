//! Values that are secret because of the name that they are given: in a shell, JSON, YAML,
//! Markdown, a header or a URL's query.

use std::ops::Range;

use regex::Regex;

use super::{
    REDACTED,
    name::Name,
    secrets::{is_opaque, is_word},
};

patterns! {
    ASSIGNED = concat!(
        r"((?i-u:(?:api|access|secret|private|license) key)|[A-Za-z0-9_.-]+)",
        r#"(?:(\\?["']\]?)|[*`]{1,3})?\s*"#,
        r"(:\s*(?:&?str|[Ss]tring|bytes)\s+=|:=|=>|={1,3}|::?)(?:\*\*\s)?\s*",
    );
    SCHEME = "(?i-u)^(?:basic|bearer|digest|token|negotiate|ntlm|oauth|apikey|key|bot)$";
    ERROR_CODE = r"^(?:[A-Z]{2,4}|[A-Z]+(?:_[A-Z]+)+|[1-5][0-9]{2})[.,;:!?)…]*$";
    NUMBER = r"^[0-9][0-9.,]*[kKM]?(?:$|[^0-9A-Za-z_-])";
    /// Quoted (maybe inside another string, or never closed), or a block or list in YAML.
    ENCLOSED = concat!(
        r#"(?s)^(?:"((?:[^"\\]|\\.)*)|'((?:[^']|'')*)|`([^`]*)|\\"((?:[^\\]|\\[^"])*)"#,
        r"|([|>][0-9+-]{0,2}[ \t]*(?:#[^\n]*)?(?:\n+[ \t]+[^\n]*)+)",
        r"|(- [^\n]*(?:\n[ \t]*- [^\n]*)*))",
    );
    BRACKET = r#""(?:[^"\\]|\\.)*"?|[\[\]{}]"#;
    /// A shell joins a quoted piece with what touches it.
    JOINED = r#"^(?:"[^"\n]*"|'[^'\n]*')[0-9A-Za-z$]"#;
    SHELL_WORD = r#"^(?:"[^"\n]*"|'[^'\n]*'|\\.|\S)*"#;
    WORD = r"^\S*";
    FIRST_WORDS = r"^(\S{0,40}) ?(\S{0,40})";
    QUERY_VALUE = r#"^[^\s&#"'<>]*"#;
    LINE = r"^[^\n]*";
    /// Ends at a quote that closes a command's argument, but not at one that opens a value.
    HEADER_VALUE = r#"^(?:="[^"\n]*"|='[^'\s][^'\n]*'|[^\n"'])*"#;
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(assigned) = ASSIGNED.captures_at(text, from) {
        let whole = assigned.get_match();
        from = whole.end();
        let assignment = Assignment {
            before: &text[..whole.start()],
            name: Name::new(&assigned[1]),
            is_one_word: !assigned[1].contains('_'),
            is_quoted: assigned.get(2).is_some(),
            operator: &assigned[3],
            rest: &text[from..],
        };
        if assignment.is_secret()
            && let Some(value) = assignment.value()
        {
            let value = from + value.start..from + value.end;
            from = value.end;
            found.extend(is_opaque(&text[value.clone()]).then_some(value));
        }
    }
    found.into_iter()
}

struct Assignment<'a> {
    before: &'a str,
    name: Name,
    is_one_word: bool,
    is_quoted: bool,
    operator: &'a str,
    rest: &'a str,
}

impl Assignment<'_> {
    fn is_secret(&self) -> bool {
        let name = &self.name;
        let is_named =
            name.is_secret() || name.is_header() || (self.in_query() && name.is_secret_in_query());
        is_named
            && !["::", "==", "==="].contains(&self.operator)
            && !(name.is_test_outcome() && self.operator == ":" && !self.is_quoted)
            && !(name.may_be_count() && NUMBER.is_match(self.rest))
    }

    /// Where the value lies in `rest`.
    fn value(&self) -> Option<Range<usize>> {
        let more_cookies = self.name.is_header()
            && self.rest.strip_prefix(REDACTED).is_some_and(|rest| rest.starts_with(';'));
        let is_joined = self.operator == "=" && JOINED.is_match(self.rest);
        if !(more_cookies || is_joined)
            && let Some(value) = enclosed(self.rest)
        {
            return Some(value);
        }
        let extent: &Regex = match self.operator {
            _ if self.in_query() && !is_joined => &QUERY_VALUE,
            ":" if self.is_prose() => return None,
            _ if self.name.is_header() => &HEADER_VALUE,
            ":" if self.starts_line() && !self.is_quoted => &LINE,
            "=" => &SHELL_WORD,
            _ => &WORD,
        };
        extent.find(self.rest).map(|value| value.range())
    }

    fn in_query(&self) -> bool {
        self.operator == "=" && ["?", "&", "&amp;"].iter().any(|mark| self.before.ends_with(mark))
    }

    fn starts_line(&self) -> bool {
        let before = self.before.trim_end_matches([' ', '\t', '-', '*']);
        before.is_empty() || before.ends_with('\n')
    }

    /// "Invalid token: expired" is prose, and "token: swordfish" on a line of its own is YAML.
    fn is_prose(&self) -> bool {
        let Some(words) = FIRST_WORDS.captures(self.rest) else { return false };
        let (first, second) = (&words[1], &words[2]);
        let ends_line = self.rest[first.len()..].chars().next().is_none_or(|it| it == '\n');
        let is_yaml = self.starts_line() && ends_line && self.is_one_word;
        // Any word can be a header's scheme, so there the next one decides.
        let is_scheme = SCHEME.is_match(first) || (self.name.is_header() && !is_word(second));
        self.name.is_common()
            && !(self.is_quoted || is_yaml || is_scheme)
            && (is_word(first) || ERROR_CODE.is_match(first))
    }
}

fn enclosed(text: &str) -> Option<Range<usize>> {
    if !text.starts_with(['[', '{']) {
        return ENCLOSED.captures(text)?.iter().skip(1).flatten().next().map(|it| it.range());
    }
    let mut depth = 0;
    let closing = BRACKET.find_iter(text).find(|bracket| {
        depth += match bracket.as_str() {
            "[" | "{" => 1,
            "]" | "}" => -1,
            _ => 0,
        };
        depth == 0
    });
    Some(0..closing.map_or(text.len(), |bracket| bracket.end()))
}
