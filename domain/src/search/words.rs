//! What counts as a word, in a text and in a search alike.

use std::ops::{Range, RangeInclusive};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A word with more parts than this is data, such as base64, and not a name.
const NAME_PARTS: usize = 8;
/// The lengths to which people shorten a hash.
const SHORT_HASH: RangeInclusive<usize> = 7..=12;

pub struct Word {
    pub span: Range<usize>,
    /// What a search for it asks for.
    pub form: String,
    /// What else finds it.
    pub other_forms: Vec<String>,
}

impl Word {
    pub fn forms(&self) -> impl Iterator<Item = &String> {
        [&self.form].into_iter().chain(&self.other_forms)
    }
}

/// Runs of letters and digits. In a script without spaces, each character is a word. It is searched
/// for together with the next one, since a pair is far rarer than either of them.
pub fn words(text: &str) -> Vec<Word> {
    let (mut words, mut chars) = (Vec::new(), text.char_indices().peekable());
    while let Some((start, first)) = chars.next() {
        if is_unspaced(first) {
            let next = chars.peek().map(|(_, next)| *next).filter(|next| is_unspaced(*next));
            words.push(Word {
                span: start..start + first.len_utf8(),
                form: [first].into_iter().chain(next).collect(),
                other_forms: Vec::from_iter(next.map(|_| first.to_string())),
            });
        } else if joins(first) {
            while chars.next_if(|(_, next)| joins(*next)).is_some() {}
            let span = start..chars.peek().map_or(text.len(), |(end, _)| *end);
            let word = &text[span.clone()];
            let mut other_forms = short_hashes(word).unwrap_or_else(|| parts(word));
            let sign = sign_at(&text[span.end..]);
            other_forms.extend((!sign.is_empty()).then(|| folded(word)));
            let span = start..span.end + sign.len();
            words.push(Word { form: folded(&text[span.clone()]), span, other_forms });
        }
    }
    words
}

/// Whether it makes one word with its like on either side.
pub(super) fn joins(it: char) -> bool {
    (it.is_alphanumeric() || (!it.is_ascii() && is_combining_mark(it))) && !is_unspaced(it)
}

/// The `++` or `#` that ends a word, as in `C++17` and `C#12`. The `#` in `page#top` ends none.
fn sign_at(rest: &str) -> &str {
    let sharp = rest.strip_prefix(['#', '＃']);
    let sharp = sharp.filter(|it| !it.starts_with(|it: char| joins(it) && !it.is_ascii_digit()));
    let after = sharp.or(rest.strip_prefix("++")).or(rest.strip_prefix("＋＋")).unwrap_or(rest);
    &rest[..rest.len() - after.len()]
}

/// Thai, Lao, Burmese, Khmer, Japanese and Chinese. Korean has spaces, but none before its particles.
fn is_unspaced(it: char) -> bool {
    matches!(it, '\u{E00}'..='\u{EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}'
        | '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}'
        | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

/// One spelling for every letter case, width and way to compose an accent.
fn folded(word: &str) -> String {
    match word.is_ascii() {
        true => word.to_ascii_lowercase(),
        false => word.nfkc().collect::<String>().to_lowercase(),
    }
}

fn short_hashes(word: &str) -> Option<Vec<String>> {
    let is_hash = word.len() > *SHORT_HASH.end() && word.bytes().all(|it| it.is_ascii_hexdigit());
    is_hash.then(|| SHORT_HASH.map(|length| folded(&word[..length])).collect())
}

/// Each stretch of a name in camel case: `getUserById` gives `user`, `getuser` and the rest.
fn parts(word: &str) -> Vec<String> {
    let starts_part = |(at, it): &(usize, char)| {
        let (mut before, mut after) = (word[..*at].chars().rev(), word[*at..].chars().skip(1));
        it.is_uppercase()
            && before.next().is_some_and(|before| {
                !before.is_uppercase() || after.next().is_some_and(char::is_lowercase)
            })
    };
    let inner = Vec::from_iter(word.char_indices().filter(starts_part).map(|(at, _)| at));
    if !(1..NAME_PARTS).contains(&inner.len()) {
        return Vec::new();
    }
    let edges = [&[0][..], &inner, &[word.len()]].concat();
    let spans = edges.iter().flat_map(|start| edges.iter().map(move |end| *start..*end));
    spans.filter(|it| (1..word.len()).contains(&it.len())).map(|it| folded(&word[it])).collect()
}
