//! Text as search terms: stemmed words, and for scripts with no spaces, characters and pairs.

use unicode_normalization::UnicodeNormalization;

use crate::i18n::vocabulary;
use crate::text::is_unspaced;

pub fn terms(text: &str) -> Vec<String> {
    let mut terms = Vec::new();
    let mut word = String::new();
    let mut previous = None;
    // Chinese input methods type Latin letters at full width, and some editors save accents apart.
    for c in text.nfkc().flat_map(char::to_lowercase).chain([' ']) {
        let is_unspaced = is_unspaced(c);
        if c.is_alphanumeric() && !is_unspaced {
            word.push(c);
        } else if !word.is_empty() {
            if !is_stop_word(&word) {
                terms.extend(vocabulary::stems(&word));
            }
            word.clear();
        }
        if is_unspaced {
            terms.extend(previous.map(|previous| String::from_iter([previous, c])));
            terms.extend(Some(c.to_string()).filter(|it| !is_stop_word(it)));
        }
        previous = is_unspaced.then_some(c);
    }
    terms
}

fn is_stop_word(word: &str) -> bool {
    vocabulary::contains("stop-words", word)
}

/// A lone character is part of many words, so it says less than a pair.
pub fn weight(term: &str) -> f64 {
    if term.chars().count() == 1 { 0.3 } else { 1.0 }
}
