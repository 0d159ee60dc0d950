//! Credentials that are known by their place in a command, a statement or a connection string.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::{pattern, secrets::is_opaque};

/// In each, `…` stands for more arguments of the same command, `SECRET` for one argument, and
/// `USER` for a flag that names a user.
const PLACES: [&str; 15] = [
    r"\b(?:redis|valkey)-cli\b…\s(?:-a|--pass|AUTH)\s+SECRET",
    r"\b(?:mysql|mariadb|7z)[a-z-]*\b…\s-pSECRET",
    r"\bsshpass\s+-p\s*SECRET",
    r"\b(?:login|mongo(?:sh|dump|restore|import|export)?)\b…\s-p[\s=]+SECRET",
    r"\b(?:(?:sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub)\b…\s-P|ldap[a-z]+\b…\s-w)\s*SECRET",
    r"\s-(?:(?:src|dest)?(?:store|key)pass\s+|pass(?:in|out|word)?\s+pass:)SECRET",
    r"\bconfig(?:ure)?\s+set\s+\S*(?i:secret_access_key|token|password|api[_-]?key)\s+SECRET",
    r"\becho\s+(?:-n\s+)?SECRET\s*\|…(?:--password-stdin|--with-token|sudo\s+-S)",
    r"\bhtpasswd\s+-[a-zA-Z]*b[a-zA-Z]*\s+\S+\s+\S+\s+SECRET",
    // A `.netrc` file
    r"\bmachine\s+\S+\s+login\s+\S+\s+password\s+SECRET",
    // A user and a password in one argument, as curl and Samba take them
    r#"USER(?:"[^\s":]+:([^"]+)|'[^\s':]+:([^']+))"#,
    r#"USER[^\s\d"':%][^\s"':%]*[:%]([^\s"'/][^\s"']*)"#,
    // SQL
    r"(?i:\bidentified\s+(?:with\s+\w+\s+)?by|\b(?:role|user)\s…\bpassword)\s+'((?:[^']|'')+)",
    // The connection strings of Go's MySQL driver and of Oracle's
    r"\w:([^\s:]+)@(?:tcp|unix)\(|:thin:\w+/([^\s@]+)@",
    // XML
    r"<(?i:password|secret|token|apikey)>([^<]+)</",
];

static PATTERNS: LazyLock<[Regex; PLACES.len()]> = LazyLock::new(|| {
    let argument = r#"(?:"([^"]*)|'([^']*)|([^\s"'-]\S*))"#;
    let more = r#"(?:"[^"\n]*"|[^\n;|&])*?"#;
    let user = r"\s(?:-[fiksvLS]*[uU]\s*|--(?:proxy-)?user[\s=]+)";
    PLACES.map(|place| {
        // A Unicode word boundary would make the search slow on any text that is not ASCII.
        let place = place.replace(r"\b", r"(?-u:\b)").replace(r"\w", "[0-9A-Za-z_]");
        pattern(&place.replace('…', more).replace("SECRET", argument).replace("USER", user))
    })
});

patterns! {
    /// What follows `-p` in other commands of the same sentence: ports, and the words of `find`.
    HARMLESS = r"^(?:[0-9]+:[0-9]+|rint0?|rune|ath)$";
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let found = PATTERNS.iter().flat_map(|place| place.captures_iter(text));
    let values = found.filter_map(|groups| groups.iter().skip(1).flatten().next());
    values
        .filter(|value| is_opaque(value.as_str()) && !HARMLESS.is_match(value.as_str()))
        .map(|value| value.range())
}
