//! Finds lengths of time in a message.

use super::tokens::{Token, number};
use crate::i18n::Vocabulary;

const HOUR: f64 = 60.0;

/// The length of time that starts at this token, in minutes, and the index after it. There is none
/// if it is only a part of what the player meant, as in "2 minutes 30 seconds" or "1/2 hour".
pub fn minutes(tokens: &[Token], start: usize, words: &Vocabulary) -> Option<(u32, usize)> {
    let (mut total, mut end) = span(tokens, start, words)?;
    let joined = |end: usize| end + usize::from(is_in("between-spans", tokens.get(end), words));
    while let Some((more, after)) = span(tokens, joined(end), words) {
        (total, end) = (total + more, after);
    }
    let is_word = is_in("not-numbers", tokens.get(joined(end)), words);
    let rest = number(tokens, joined(end), words).filter(|_| !is_word);
    if let Some((count, after)) = rest {
        // "1h30" and "1 hour 30 to eat"
        let ends = after == tokens.len() || is_in("before-a-reminder", tokens.get(after), words);
        let touches = tokens[end - 1].range.end == tokens[end].range.start;
        let is_minutes = total % HOUR == 0.0 && total < 24.0 * HOUR && count < HOUR;
        if !is_minutes
            || !(ends || touches)
            || after_any(tokens, after, "other-time-units", words).is_some()
        {
            return None;
        }
        (total, end) = (total + count, after);
    }
    let is_digits = |it: &Token| it.text.starts_with(|c: char| c.is_ascii_digit());
    let follows_a_number =
        tokens[..start].last().is_some_and(is_digits) && is_digits(&tokens[start]);
    (total.fract() == 0.0 && !follows_a_number).then_some((total as u32, end))
}

/// One number with its unit, or a phrase such as "half an hour".
fn span(tokens: &[Token], start: usize, words: &Vocabulary) -> Option<(f64, usize)> {
    let with_half = |count: f64, at| {
        after_any(tokens, at, "and-a-half", words).map_or((count, at), |after| (count + 0.5, after))
    };
    let counted = || {
        let (count, at) = number(tokens, start, words)?;
        let (count, at) = with_half(count, at);
        // "20 more minutes"
        let at = at + usize::from(is_in("before-a-unit", tokens.get(at), words));
        let (unit, at) = phrase(tokens, at, "time-units", words)?;
        let (count, end) = if unit < HOUR { (count, at) } else { with_half(count, at) };
        Some((count * unit, end))
    };
    phrase(tokens, start, "time-spans", words).into_iter().chain(counted()).max_by_key(|it| it.1)
}

/// The index after the longest phrase of a list that starts at this token.
fn after_any(tokens: &[Token], start: usize, list: &str, words: &Vocabulary) -> Option<usize> {
    words.words(list).filter_map(|phrase| after(tokens, start, phrase)).max()
}

fn is_in(list: &str, token: Option<&Token>, words: &Vocabulary) -> bool {
    token.is_some_and(|token| words.contains(list, &token.text))
}

/// The value of the longest phrase of a table that starts at this token, and the index after it.
fn phrase(tokens: &[Token], start: usize, table: &str, words: &Vocabulary) -> Option<(f64, usize)> {
    let found = words
        .values(table)
        .filter_map(|(phrase, value)| Some((value, after(tokens, start, phrase)?)));
    found.max_by_key(|(_, end)| *end)
}

/// The index after `phrase`, if that starts at this token.
fn after(tokens: &[Token], start: usize, mut phrase: &str) -> Option<usize> {
    for (index, token) in tokens.iter().enumerate().skip(start) {
        phrase = phrase.strip_prefix(&token.text)?;
        if phrase.is_empty() {
            return Some(index + 1);
        }
        phrase = if token.is_unspaced() { phrase } else { phrase.strip_prefix(' ')? };
    }
    None
}
