//! Text as search terms: stemmed words, and for scripts with no spaces, characters and pairs.

use icu_normalizer::ComposingNormalizerBorrowed;

const STOP_WORDS: &str = "a an and are at be by can do does for how i if in is it me my of on or \
    s t that the there this to what when where which with you your";
const STOP_CHARACTERS: &str = "的了吗呢吧啊是在我你有和么什怎";

pub fn terms(text: &str) -> Vec<String> {
    let mut terms = Vec::new();
    let mut word = String::new();
    let mut previous = None;
    // Chinese input methods type Latin letters at full width, and some editors save accents apart.
    let text = ComposingNormalizerBorrowed::new_nfkc().normalize(text);
    for c in text.chars().flat_map(char::to_lowercase).chain([' ']) {
        let is_unspaced = is_unspaced(c);
        if c.is_alphanumeric() && !is_unspaced {
            word.push(c);
        } else if !word.is_empty() {
            if !STOP_WORDS.split(' ').any(|stop| stop == word) {
                terms.push(stem(&word).to_owned());
            }
            word.clear();
        }
        if is_unspaced {
            terms.extend(previous.map(|previous| String::from_iter([previous, c])));
            terms.extend((!STOP_CHARACTERS.contains(c)).then(|| c.to_string()));
        }
        previous = is_unspaced.then_some(c);
    }
    terms
}

/// A lone character is part of many words, so it says less than a pair.
pub fn weight(term: &str) -> f64 {
    if term.chars().count() == 1 { 0.3 } else { 1.0 }
}

/// Kana, Han and Hangul.
fn is_unspaced(c: char) -> bool {
    matches!(u32::from(c), 0x3040..=0x30ff | 0x3400..=0x9fff | 0xac00..=0xd7af | 0x20000..=0x323af)
}

/// Enough that `ban`, `bans` and `banned` meet, and so do `trade` and `trading`.
fn stem(word: &str) -> &str {
    let mut stem = word;
    for endings in [&["s"][..], &["ing", "ed"], &["e"], &["y", "i"]] {
        let shorter = endings.iter().find_map(|ending| stem.strip_suffix(ending));
        stem = shorter.filter(|rest| rest.len() >= 3).unwrap_or(stem);
    }
    match stem.as_bytes() {
        [_, _, .., a, b] if a == b && b.is_ascii_alphabetic() => &stem[..stem.len() - 1],
        _ => stem,
    }
}
