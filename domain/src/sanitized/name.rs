//! What a name says about its value.

patterns! {
    SECRET = concat!(
        "pass(?:word|wd|phrase)|secret(?:s?$|_|key|access)|token(?:s?$|_)|credentials?$|_key$",
        "|(?:api|access|private|signing|encryption|account|master|license|auth)_?key",
        "|(?:^|_)(?:pass|sshpass|pwd|auth)$|_pat$",
    );
    /// Speaks of a secret, or of another kind of key, or is a file's name.
    HARMLESS = concat!(
        "_(?:reset|policy|length|count|limit|usage|field|name|type|path|file|expiry|ttl",
        "|rs|[jt]sx?|py|go|rb|java|c|h|cpp|cs|php|md|html)$",
        "|(?:^|_)(?:primary|foreign|unique|sort|partition|cache|public|idempotency|dup)_key$",
    );
    IN_QUERY = "^(?:key|code|jwt|session_?(?:id)?|sig|.*signature)$";
    COMMON = concat!(
        "^(?:tokens?|secrets?|credentials?|auth|authorization|cookies?)$",
        "|^(?:e|er|err|error|invalid|expired|missing|bad|wrong|no|unexpected)_",
    );
}

/// A name in snake case, so that `dbPass2`, `DB_PASS` and `db.pass` are one.
pub(super) struct Name(String);

impl Name {
    pub(super) fn new(written: &str) -> Self {
        let (mut name, mut after_lowercase) = (String::new(), false);
        for letter in written.trim_end_matches(|it: char| !it.is_ascii_alphabetic()).chars() {
            if after_lowercase && letter.is_ascii_uppercase() {
                name.push('_');
            }
            after_lowercase = letter.is_ascii_lowercase();
            name.push(if letter.is_ascii_alphanumeric() {
                letter.to_ascii_lowercase()
            } else {
                '_'
            });
        }
        Self(name)
    }

    pub(super) fn is_secret(&self) -> bool {
        let joined = self.0.replace("pass_word", "password").replace("pass_phrase", "passphrase");
        SECRET.is_match(&joined) && !HARMLESS.is_match(&joined)
    }

    pub(super) fn is_secret_in_query(&self) -> bool {
        IN_QUERY.is_match(&self.0)
    }

    pub(super) fn is_header(&self) -> bool {
        ["authorization", "cookie", "cookies"].iter().any(|header| self.0.ends_with(header))
    }

    /// Whether it also stands before a colon in prose and in error codes.
    pub(super) fn is_common(&self) -> bool {
        COMMON.is_match(&self.0)
    }

    /// As in "tests pass: 42" and "PASS: TestLogin".
    pub(super) fn is_test_outcome(&self) -> bool {
        self.0 == "pass"
    }

    /// As in `max_tokens=4096`, if the value is a number.
    pub(super) fn may_be_count(&self) -> bool {
        self.0.contains("tokens")
    }
}
