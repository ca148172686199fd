//! Finds sentences and a vocabulary's phrases in running text, in scripts with spaces and without.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use crate::i18n::vocabulary::{Vocabulary, is_letter};

/// Text as phrases are listed: in lower case, with ASCII digits, and without apostrophes.
pub fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    text.to_lowercase().chars().filter(|c| !matches!(c, '\'' | '’')).map(narrow).collect()
}

/// The same in a player's language, where an elision such as the French "l'" is a word of its own.
pub fn fold_in(text: &str, vocabulary: &Vocabulary) -> String {
    fold(&vocabulary.morphology().separate(&text.replace('’', "'")))
}

/// Where a list's phrases are in folded text, in order. Of two that overlap, the earlier is taken,
/// and then the longer.
pub fn find(list: &str, text: &str, vocabulary: &Vocabulary) -> Vec<Range<usize>> {
    let found = vocabulary.words(list).flat_map(|phrase| occurrences(phrase, text));
    let mut found = Vec::from_iter(found);
    sort_by_key(&mut found, |range| (range.start, std::cmp::Reverse(range.end)));
    found.dedup_by(|later, earlier| later.start < earlier.end);
    found
}

/// Where a phrase is in folded text, other than as part of a word of letters.
pub fn occurrences<'a>(phrase: &'a str, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let all = text.match_indices(phrase).map(|(start, _)| start..start + phrase.len());
    all.filter(move |range| {
        let joins_before =
            phrase.starts_with(is_letter) && text[..range.start].ends_with(is_letter);
        let joins_after = phrase.ends_with(is_letter) && text[range.end..].starts_with(is_letter);
        !joins_before && !joins_after
    })
}

/// Where each sentence of a text is. A line's end ends one too.
pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.char_indices().filter_map(move |(index, c)| {
        let end = index + c.len_utf8();
        let is_end = match c {
            _ if end == text.len() => true,
            // The number of a list's item is no sentence.
            '.' if text[start..index].trim().bytes().all(|byte| byte.is_ascii_digit()) => false,
            '.' | '!' | '?' => text[end..].starts_with(char::is_whitespace),
            _ => "\n。！？".contains(c),
        };
        is_end.then(|| std::mem::replace(&mut start, end)..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_found_once_and_only_whole() {
        let text = fold("Sand AND THEN candles, 然后再说");
        let found = find("step-joiners", &text, Vocabulary::shared());
        let found = Vec::from_iter(found.into_iter().map(|at| &text[at]));
        assert_eq!(found, ["and then", "然后再"]);
    }
}
