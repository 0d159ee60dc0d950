//! Credentials that are known by their shape, or by the word before them.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::{CUT, REDACTED, pattern};

/// Each is searched for alone: as one alternation, they could take quadratic time.
const SHAPES: [&str; 15] = [
    // A block that is never closed runs to the end.
    r"(?su)-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z0-9 ]*-----|$)",
    // GitHub
    r"gh[pousr]_[[:alnum:]]{20,}|github_pat_\w{20,}",
    // OpenAI and Anthropic
    r"sk-(?:ant|proj|svcacct|admin|None|or-v1)-[\w-]{16,}|\bsk-[[:alnum:]]{20}[\w-]*",
    // AWS
    r"A(?:KIA|SIA|BIA|CCA)[A-Z0-9]{16,}",
    // Google
    r"AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w.-]{20,}|\b1//0[\w-]{30,}",
    // Slack
    r"x(?:ox[a-z]|app)[.-][\w.-]{10,}|hooks\.slack\.com/[a-z]+/[\w/]{20,}",
    // Stripe
    r"[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{10,}",
    // GitLab, npm and Hugging Face
    r"gl(?:pat|ptt|rt|dt|cbt|oas|agent)-[\w-]{20,}|\b(?:npm|hf)_[[:alnum:]]{30,}",
    // Package registries: PyPI, RubyGems, Docker Hub and Artifactory
    r"(?:pypi-AgE|rubygems_|dckr_[po]at_|\bAKCp)[\w-]{24,}",
    // Clouds: DigitalOcean, Vault, Doppler, Pulumi, Tailscale, Heroku, Fly, PlanetScale and Supabase
    r"\b(?:do[opr]_v1_|hv[sbr]\.|dp\.(?:pt|st|sa|ct)\.|pul-|tskey-|HRKU-|fo1_|pscale_[a-z]+_|sbp_|sb_secret_)[\w.-]{30,}",
    // Services: SendGrid, Shopify, Square, Linear, Atlassian, Postman, Grafana, Sentry and Notion
    r"\b(?:SG\.|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|lin_api_|ATATT|PMAK-|gl(?:c|sa)_|sntry[su]_|ntn_)[\w.=+/-]{22,}",
    // Groq, xAI, Perplexity, Replicate, Databricks, 1Password and age
    r"\b(?:gsk_|xai-|pplx-|r8_|dapi|ops_eyJ|AGE-SECRET-KEY-1)[[:alnum:]]{32,}",
    // The URLs of Discord's and Teams' webhooks, and a Telegram bot's token
    r"discord(?:app)?\.com/api/webhooks/[\w/-]{30,}|webhook\.office\.com/[\w@/-]{30,}|\d{8,10}:AA[\w-]{33,}",
    // A JWT, signed or encrypted
    r"eyJ[\w-]{5,}\.[\w-]*\.[\w-]*(?:\.[\w-]+)*",
    // Baton's own
    r"(?:lease|mcp)_[\w-]{64,}",
];

static SHAPED: LazyLock<[Regex; SHAPES.len()]> =
    LazyLock::new(|| SHAPES.map(|shape| pattern(&format!("(?-u){shape}"))));

patterns! {
    /// A password may hold an @, so this runs to the last one before the host. It may hold a slash
    /// too, unless what comes before that reads as a port.
    IN_URL = r#"://([^\s/?#"<>]+|[^\s/?#"<>:@\[]*:\d*[^\s\d/?#"<>@][^\s"<>@]*)@"#;
    INTRODUCED = concat!(
        r"((?i-u)\bbearer|--(?:[a-z]+-)*(?:password|passwd|passphrase|token|secret|(?:api|access|secret)-key))",
        r#"\s+["']?([^\s"'-][^\s"']*)"#,
    );
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let shaped = SHAPED.iter().flat_map(|shape| shape.find_iter(text));
    let logins = IN_URL.captures_iter(text);
    let introduced = INTRODUCED.captures_iter(text).filter_map(|found| {
        let is_password = found[1].ends_with("password");
        found.get(2).filter(|it| is_opaque(it.as_str()) && (is_password || !is_word(it.as_str())))
    });
    shaped
        .filter(|found| !continues_name(&text[..found.start()], found.as_str()))
        .chain(logins.filter_map(|found| found.get(1)).filter(|user| user.as_str() != "git"))
        .chain(introduced)
        .map(|it| it.range())
}

/// As `sk_test_results` does in `disk_test_results`. The letter of an escaped newline is no name.
fn continues_name(before: &str, found: &str) -> bool {
    let stem = before.strip_suffix(|it: char| it.is_ascii_lowercase());
    stem.is_some_and(|stem| !stem.ends_with('\\'))
        && !found.contains(|it: char| it.is_ascii_uppercase())
}

/// Whether a value could be a secret at all: more than a little punctuation, or a redaction.
pub(super) fn is_opaque(value: &str) -> bool {
    let rest = value.replace(REDACTED, "");
    rest.contains(char::is_alphanumeric) || rest.chars().count() >= 6
}

/// Whether it reads as a word of a sentence, as in "bearer tokens" or "invalid token: expired".
pub(super) fn is_word(text: &str) -> bool {
    let word = text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', CUT]);
    let is_ascii_word = word.len() <= 14
        && word.chars().all(|it| it.is_ascii_alphabetic() || it == '-')
        && !word.chars().skip(1).any(|it| it.is_ascii_uppercase());
    is_ascii_word || word.starts_with(|it: char| it.is_alphabetic() && !it.is_ascii())
}
