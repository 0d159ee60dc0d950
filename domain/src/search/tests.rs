use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use uuid::Uuid;

use super::*;
use crate::{
    Code, EventContent,
    limits::{PASSAGE_BYTES, SEARCHED_RUN_BYTES},
};

const RUN: RunId = RunId(Uuid::nil());

/// The snippet, with brackets around what matched.
fn marked(search: &str, text: &str) -> String {
    let parts = Search::new(search, None).unwrap().snippet(text).into_iter();
    parts.map(|it| if it.is_match { format!("[{}]", it.text) } else { it.text }).collect()
}

fn say(splitter: &mut Splitter, position: usize, text: &str) {
    let content = EventContent::AssistantText { text: text.into(), markdown: None };
    splitter.add_event(RUN, position as i64, &content);
}

#[test]
fn a_search_finds_whole_words_and_the_parts_of_names() {
    for (search, text, expected) in [
        ("tax.py", "syntax.py, src/income_tax.py", "syntax.py, src/income_[tax.py]"),
        ("zerodivisionerror", "a ZeroDivisionError:", "a [ZeroDivisionError]:"),
        ("getUser", "getUserById getUsers", "[getUserById] getUsers"),
        ("error", "HTTPError terror", "[HTTPError] terror"),
        ("9f8e7d6", "9f8e7d6c5b4a3f2e 09f8e7d6c5b4a3f2", "[9f8e7d6c5b4a3f2e] 09f8e7d6c5b4a3f2"),
        ("c++", "C, C# and C++17", "C, C# and [C++]17"),
        ("C#", "c#d, C++, C#12 and C#.", "c#d, C++, [C#]12 and [C#]."),
        ("C＋＋ c#", "C C++ Ｃ＃", "C [C++] [Ｃ＃]"),
        ("count", "count++; count#top", "[count++]; [count]#top"),
        ("“by zero” a", "zero by a\n by  zero", "zero by [a] [by zero]"),
        ("税率", "修复税率计算，税的率", "修复[税率]计算，税的率"),
        ("税", "税率", "[税]率"),
        ("调用API", "先调用API再说", "先[调用API]再说"),
        ("CAFÉ ａｐｉ", "cafe\u{301} API", "[cafe\u{301}] [API]"),
    ] {
        assert_eq!(marked(search, text), expected);
    }
}

#[test]
fn a_search_needs_a_word_and_has_a_limit() {
    let code = |text: &str| Search::new(text, None).unwrap_err().code;
    assert_eq!(["", " \n", "\"\" ?!"].map(code), [Code::InvalidInput; 3]);
    assert_eq!(code(&"a".repeat(SEARCH_BYTES + 1)), Code::LimitExceeded);
}

#[test]
fn a_run_past_its_limit_still_gives_its_result_and_spares_the_next_run() {
    let mut splitter = Splitter::default();
    say(&mut splitter, 1, &" ".repeat(SEARCHED_RUN_BYTES));
    say(&mut splitter, 2, "late");
    splitter.add_ending(RUN, 3, "result", "\x1b[31mError");
    say(&mut splitter, 4, "next");
    let texts = Vec::from_iter(splitter.passages().into_iter().map(|it| it.text));
    assert_eq!(texts, ["result", "Error", "next"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(23), ..Default::default() })]

    #[test]
    fn no_cut_or_pause_hides_a_phrase(
        filler in "([a-f]{1,9} |[税率]{1,9}){900}",
        shift in 0..PASSAGE_BYTES,
        piece in 1..400_usize,
    ) {
        let (head, tail) = filler.split_at(filler.floor_char_boundary(shift + PASSAGE_BYTES / 2));
        let text = Vec::from_iter(format!("{head} the ZeroDivisionError in tax.py {tail}").chars());
        let read = |pauses: bool| {
            let (mut splitter, mut stored) = (Splitter::default(), BTreeMap::new());
            let pieces = Vec::from_iter(text.chunks(piece).map(String::from_iter));
            for (position, piece) in pieces.iter().enumerate() {
                say(&mut splitter, position, piece);
                if pauses || position + 1 == pieces.len() {
                    stored.extend(splitter.passages().into_iter().map(|it| ((it.position, it.part), it.text)));
                    splitter = serde_json::from_value(serde_json::json!(splitter)).unwrap();
                }
            }
            stored
        };
        let stored = read(true);
        prop_assert_eq!(&stored, &read(false));
        prop_assert!(stored.values().all(|it| it.len() <= PASSAGE_BYTES));
        prop_assert!(stored.values().any(|it| it.contains("the ZeroDivisionError in tax.py")));
    }
}
