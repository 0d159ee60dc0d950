use proptest::{prelude::*, test_runner::RngSeed};
use unicode_segmentation::UnicodeSegmentation;

use super::Summary;

fn sanitize(text: &str) -> String {
    Summary::new(text).as_str().to_owned()
}

/// Built here from parts, so that no scanner finds a credential in the repository.
fn credentials() -> Vec<String> {
    let body = "Zq7".repeat(12);
    let prefixes = "gh|p_ gh|s_ github|_pat_ s|k- s|k-proj- s|k-ant-api03- s|k-None- s|k-or-v1- AI|za ya|29. GOC|SPX- \
                    xo|xb- xa|pp-1- s|k_live_ r|k_test_ wh|sec_ gl|pat- gl|rt- pypi|-AgE ruby|gems_ dckr|_pat_ \
                    dop|_v1_ hv|s. dp|.pt. ts|key- sb|p_ S|G. shp|at_ lin|_api_ ATA|TT gl|sa_ sntry|s_ gs|k_ xa|i- \
                    pp|lx- da|pi AGE-SECRET|-KEY-1";
    let mut all: Vec<_> = prefixes.split(' ').map(|it| it.replace('|', "") + &body).collect();
    all.push(["AK", "IA", &"Q7".repeat(8)].concat());
    all.push(["ey", "J", &body, ".ey", "J", &body, ".", &body].concat());
    all.extend(["lease", "mcp"].map(|kind| format!("{kind}_{body}{body}")));
    all
}

fn pem(edge: &str) -> String {
    format!("-----{edge} RSA {} KEY-----", "PRIVATE")
}

#[test]
fn each_kind_of_credential_is_redacted() {
    for credential in credentials() {
        assert_eq!(sanitize(&format!("用{credential}, then go")), "用[redacted], then go");
    }
    let (begin, end) = (pem("BEGIN"), pem("END"));
    assert_eq!(sanitize(&format!("a\n{begin}\nMIIE\nvQ==\n{end}\nb")), "a [redacted] b");
    assert_eq!(sanitize(&format!("a {begin}\nMIIE\nnever closed")), "a [redacted]");
}

#[test]
fn a_value_is_redacted_by_its_name_or_place() {
    // Each secret stands between « and ».
    for case in [
        "export DB_PASSWORD=«hunter2» && run",
        "STRIPE_KEY='«a b»' AWS_SECRET_ACCESS_KEY=«a/b+c=» make",
        "SECRET_KEY_BASE = «abc» GITHUB_TOKEN_RO=«abc»",
        r#"{"apiKey": "«a \" b»", "user": "ada", "client_secret":"«x»"}"#,
        r#"body was "{\"password\":\"«abc»\"}""#,
        r#"env["AUTH_TOKEN"] = "«abc»"; :secret => '«abc»'"#,
        r#""passwords": «["a", "b"]» ok"#,
        r#"password="«never closed»"#,
        "db:\n  password: «correct horse battery»\n  host: local",
        "token: «swordfish»\nnext: 1",
        "private_key: «|\n  line one\n  line two»\nnext: 1",
        "set password: «swordfish» in the file",
        "the token: «a1b2c3» leaked",
        "Authorization: «Basic dXNlcg==»\nAll tests pass",
        "curl -H 'authorization: «token abc»' -H 'X-Api-Key: «abc'» host",
        r#"Authorization: «Digest username="ada", response="abc"»"#,
        "Set-Cookie: «id=abc; theme=dark»\nsent",
        "sent Bearer «abc123.def» twice",
        "login --password «swordfish» --token «a1b2» --verbose",
        "postgres://«ada:p@ss»@db.example/app and https://«t0ken»@example.com",
        "https://example.com/a?page=2&access_token=«abc»&X-Amz-Signature=«def»#top",
        "https://example.com/a?key=«abc»&sig=«def» next",
        "https://example.com/a?page=2&amp;key=«abc»",
        "postgres://«ada:p/a#s?s»@db.example/app",
        "Authorization: «Splunk 1a2b3c»",
        "Authorization: «Key swordfish»",
        "**Password:** «hunter2»",
        "use **token**: «a1b2» and `password`: «hunter2» or API key: «a1b2» here",
        "PASS=«a» dbPass=«b» Pwd=«c» stripe_key=«d» openaiKey=«e» secretValue=«f»",
        "apiTokens=«a1» API_TOKEN2=«b» GITHUB_PAT=«c» passWord=«d» PASSWORD=«!@#$%^&»",
        "key:\n  secret: «|2 # note\n    one\n\n    two»\nnext: 1",
        "passwords:\n  «- one\n  - two»\nnext: 1",
        r#"secrets: «{"a": {"b": "}"}, "c": "x"}» ok"#,
        r#"const password: string = "«abc»";"#,
        r#"PASSWORD=«"ab"cd» SECRET=«$'a b'» TOKEN=«a\ b» make"#,
        "Cookie: «a='x'; sid=abc»",
        "Cookie: «[redacted]; sid=abc»",
        "curl -u ada:«hunter2» --aws-secret-access-key «a1b2» host",
        "redis-cli -h cache -a «swordfish» ping; mysql -u root -p«swordfish» shop",
        "sshpass -p '«a b»' ssh host && docker login -u ada -p «swordfish» registry.example",
        "curl --user=app:«swordfish» host; curl -uapp:«swordfish» --proxy-user p:«q1» host",
        "sqlcmd -S db -P «swordfish» && ldapsearch -x -w «swordfish» -b dc=example",
        "smbclient -U ada%«swordfish» //host/share; mongosh -u ada -p «swordfish» shop",
        "keytool -storepass «swordfish» -list; openssl rsa -passin pass:«swordfish» -in key",
        "aws configure set aws_secret_access_key «a/b+c» --profile x",
        "echo «swordfish» | docker login --password-stdin",
        "machine example.com login ada password «swordfish»",
        "create role app password '«it''s»'; CREATE USER a IDENTIFIED BY '«swordfish»'",
        "app:«swordfish»@tcp(db:3306)/shop jdbc:oracle:thin:app/«swordfish»@db",
        r#"curl -su ada:«swordfish» host && curl -u "ada:«a b»" host && SSHPASS=«a1» sshpass -e ssh"#,
        r#"mysql -e "select 1; select 2" -p«swordfish» && redis-cli AUTH «swordfish»"#,
        "htpasswd -bc users ada «swordfish» && redis-cli -u redis://«:pw»@cache:6379",
        "<password>«swordfish»</password>",
    ] {
        let parts = case.split(['«', '»']).enumerate();
        let redacted: String =
            parts.map(|(at, it)| if at % 2 == 1 { "[redacted]" } else { it }).collect();
        assert_eq!(sanitize(&case.replace(['«', '»'], "")), super::collapse(&redacted));
    }
}

#[test]
fn what_is_no_secret_stays() {
    for text in [
        "Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8: ECONNRESET, TS2345, error[E0308]",
        "dlg_01a2aefff51f7598b84e51ba6c43882d 123e4567-e89b-12d3-a456-426614174000",
        "INVALID_TOKEN: expired",
        "ERR_INVALID_TOKEN: 401, Invalid token: ERR_JWT_EXPIRED, Unexpected token: EOF",
        "ExpiredToken: The request is old. ER_DUP_KEY: Duplicate entry",
        "disk_test_results_final task-admin-dashboard-redesign-two password.rs:17:5",
        "password-reset: sends two mails. Authorization: RBAC check added",
        "--- PASS: TestLogin, tokens: 1,200, token_count=7, docker run -u 1000:1000",
        "http://localhost:3000/@ada http://localhost:3000?to=ada@example.com",
        "Refresh the token: it had expired. Unexpected token: } in Token::new",
        "Authorization: admins can now sign in with bearer tokens, or the --token flag",
        "max_tokens=4096 primary_key=id tests pass: 42 bypass=true if password == other",
        "mysql -u root -p shop; mkdir -p out; ssh -p 2222 host; redis-cli -p 6380; git push -u origin",
        "Started mysql and ran find . -print then docker login worked, then docker run -p 8080:80 web",
        "The password 'reset' link is broken",
        "risk-assessment-for-the-quarter, sk-learn-based-classifier-model",
        "ssh://git@example.com/a.git https://example.com/@ada?page=2&keyword=x ada@example.com",
        "修复了 token: 已过期 — исправлено, می\u{200C}خواهم, क्\u{200D}ष 👩\u{200D}👩\u{200D}👧 ❤\u{FE0F} 🇳🇴",
    ] {
        assert_eq!(sanitize(text), text);
    }
}

#[test]
fn escapes_and_controls_go_and_white_space_collapses() {
    assert_eq!(sanitize(" \x1b[1ma\x1b[0m\0\u{202e}b\r\n\t c\u{2028}d\u{200f} "), "ab c d");
}

#[test]
fn a_credential_across_the_cut_leaves_nothing() {
    for length in 215..245 {
        let summary = sanitize(&format!("{} {} end", "a".repeat(length), credentials()[0]));
        let rest = summary.trim_start_matches(['a', ' ']);
        assert!(
            [
                "[redacted] end",
                "[redacted]…",
                "[redacted] …",
                "[redacted] e…",
                "[redacted] en…",
                "…"
            ]
            .contains(&rest),
            "{summary}"
        );
    }
}

#[test]
fn a_megabyte_of_token_or_of_near_misses_is_handled() {
    assert_eq!(
        sanitize(&format!("{}{} ok", credentials()[0], "a".repeat(1 << 20))),
        "[redacted] ok"
    );
    for piece in [
        "eyJ",
        "token: a ",
        "token=\"",
        "://a:",
        "a\u{200B}",
        "secret={",
        "-",
        "Bearer ",
        "mysql é ",
        "echo a | ",
        "a:a",
        "token=a\\\" ",
    ] {
        assert!(sanitize(&piece.repeat(20_000)).chars().count() <= 240);
    }
}

fn text() -> impl Strategy<Value = String> {
    let pieces = "token|password|Cookie|Bearer|=|:|: |\"|'|\\|\n| |  |?|&|[|]|{|://|@|\x1b[31m|\x1b]|\
                  \u{200D}|\u{301}|…|[redacted]|word|a1|true|--token";
    let piece = prop_oneof![
        12 => prop::sample::select(pieces.split('|').map(String::from).collect::<Vec<_>>()),
        1 => prop::sample::select(credentials()),
        2 => "[a-z]{0,60}",
        1 => any::<String>(),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), cases: 1000, ..Default::default() })]

    #[test]
    fn the_result_is_one_short_line_that_does_not_change_again(text in text()) {
        let summary = sanitize(&text);
        prop_assert!(summary.chars().count() <= 240 && !summary.contains(char::is_control));
        prop_assert_eq!(sanitize(&summary), summary);
    }

    #[test]
    fn no_credential_survives_what_is_around_it_or_hidden_in_it(
        before in text(),
        after in text(),
        credential in prop::sample::select(credentials()),
        at in 0..20usize,
        hidden in prop::sample::select(vec!["", "\u{200B}", "\u{200D}", "\u{FEFF}", "\u{AD}", "\x1b[0m", "\u{202E}", "\0"]),
    ) {
        let split = [&credential[..at], hidden, &credential[at..]].concat();
        let before = before.replace("Zq7", "").replace("Q7", "");
        let summary = sanitize(&format!("{before}\n{split}\n{}", after.replace("7", "")));
        prop_assert!(!summary.contains("q7Z") && !summary.contains("Q7Q"), "{summary}");
    }

    #[test]
    fn a_cut_falls_between_graphemes(
        graphemes in prop::collection::vec(prop::sample::select(vec!["a", "e\u{301}", "🇳🇴", "👩\u{200D}👧", "한"]), 241..300),
    ) {
        let summary = sanitize(&graphemes.concat());
        let kept: Vec<_> = summary.strip_suffix('…').unwrap().graphemes(true).collect();
        prop_assert_eq!(&kept[..], &graphemes[..kept.len()]);
        prop_assert!((238..=240).contains(&summary.chars().count()));
    }
}
