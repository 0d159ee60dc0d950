//! Values that are secret because of the name that they are given: in a shell, JSON, YAML, a header
//! or a URL's query.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::{
    pattern,
    secrets::{is_opaque, is_word},
};

macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $source:expr;)*) => {$(
        $(#[$doc])*
        static $name: LazyLock<Regex> = LazyLock::new(|| pattern($source));
    )*};
}

patterns! {
    ASSIGNED = r#"([A-Za-z0-9_.-]+)(\\?["']\]?)?\s*(:=|=>|={1,3}|::?)\s*"#;
    SECRET_NAME = concat!(
        "(?i-u:pass(?:word|wd|phrase)|secret(?:$|s$|[_.-]|key|access)|token$|credentials?$",
        "|(?:api|access|private|signing|encryption|account|master|license|auth)[_.-]?key",
        "|[_.-](?:pass|pwd)$|(?:^|[_.-])auth$)|^pwd$|[A-Z]_KEY$|_TOKEN_",
    );
    HEADER = "(?i-u)(?:authorization|cookies?)$";
    IN_QUERY = "(?i-u)^(?:key|code|pwd|pass|jwt|session(?:id)?|sig|[a-z_.-]*signature)$";
    /// A name that also stands before a colon in prose and in error codes.
    COMMON_NAME = concat!(
        "(?i-u)^(?:token|secrets?|credentials?|auth|authorization|cookies?)$",
        "|^(?:e|err|error|invalid|expired|missing|bad|wrong|no|unexpected)_",
    );
    SCHEME = "(?i-u)^(?:basic|bearer|digest|token|negotiate|ntlm|oauth|apikey|bot)$";
    /// Quoted (maybe inside another string, or never closed), bracketed, or a YAML block.
    ENCLOSED = concat!(
        r#"(?s)^(?:"((?:[^"\\]|\\.)*)|'((?:[^']|'')*)|`([^`]*)|\\"((?:[^\\]|\\[^"])*)"#,
        r"|(\[[^\]]*\]?|\{[^}]*\}?)|([|>][+-]?(?:\n[ \t]+[^\n]*)+))",
    );
    WORD = r"^\S*";
    FIRST_WORD = r"^\S{0,16}";
    QUERY_VALUE = r#"^[^\s&#"'<>]*"#;
    LINE = r"^[^\n]*";
    /// Ends at a quote that closes a command's argument, but not at one that opens a value.
    HEADER_VALUE = r#"^(?:="[^"\n]*"|[^\n"'])*"#;
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(assigned) = ASSIGNED.captures_at(text, from) {
        let whole = assigned.get_match();
        from = whole.end();
        let assignment = Assignment {
            before: &text[..whole.start()],
            name: &assigned[1],
            is_quoted: assigned.get(2).is_some(),
            operator: &assigned[3],
            rest: &text[from..],
        };
        if let Some(value) = assignment.secret() {
            let value = from + value.start..from + value.end;
            from = value.end;
            found.extend(is_opaque(&text[value.clone()]).then_some(value));
        }
    }
    found.into_iter()
}

struct Assignment<'a> {
    before: &'a str,
    name: &'a str,
    is_quoted: bool,
    operator: &'a str,
    rest: &'a str,
}

impl Assignment<'_> {
    /// Where the value lies in `rest`, if its name makes it a secret.
    fn secret(&self) -> Option<Range<usize>> {
        let is_header = HEADER.is_match(self.name);
        let in_query = self.operator == "=" && self.before.ends_with(['?', '&']);
        let is_secret =
            SECRET_NAME.is_match(self.name) || (in_query && IN_QUERY.is_match(self.name));
        if !(is_secret || is_header) || ["::", "==", "==="].contains(&self.operator) {
            return None;
        }
        if let Some(enclosed) = ENCLOSED.captures(self.rest) {
            return enclosed.iter().skip(1).flatten().next().map(|value| value.range());
        }
        let extent: &Regex = match self.operator {
            _ if in_query => &QUERY_VALUE,
            ":" if self.is_prose() => return None,
            _ if is_header => &HEADER_VALUE,
            ":" if self.starts_line() && !self.is_quoted => &LINE,
            _ => &WORD,
        };
        extent.find(self.rest).map(|value| value.range())
    }

    fn starts_line(&self) -> bool {
        self.before
            .trim_end_matches([' ', '\t', '-'])
            .chars()
            .next_back()
            .is_none_or(|it| it == '\n')
    }

    /// "Invalid token: expired" is prose, and "token: swordfish" on a line of its own is YAML.
    fn is_prose(&self) -> bool {
        let word = FIRST_WORD.find(self.rest).map_or("", |word| word.as_str());
        let ends_line = self.rest[word.len()..].chars().next().is_none_or(|it| it == '\n');
        let is_yaml = self.starts_line() && ends_line && !self.name.contains('_');
        COMMON_NAME.is_match(self.name)
            && !(self.is_quoted || is_yaml)
            && is_word(word)
            && !SCHEME.is_match(word)
    }
}
