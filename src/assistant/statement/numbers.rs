//! Finds the numbers in folded text: in digits, in words and in numerals.

use std::ops::Range;

use crate::assistant::wording;
use crate::i18n::vocabulary::{Vocabulary, is_letter};
use crate::text::is_unspaced;

type Found = Vec<(Range<usize>, f64)>;

pub fn numbers_in(text: &str) -> impl Iterator<Item = f64> + use<> {
    find(&wording::fold(text), Vocabulary::shared()).into_iter().map(|(_, value)| value)
}

/// In no order.
pub fn find(text: &str, vocabulary: &Vocabulary) -> Found {
    let numeral = |c: char| vocabulary.value("numerals", c.encode_utf8(&mut [0; 4]));
    let numerals = runs(text, |c| numeral(c).is_some());
    let numerals = numerals.filter(|at| !vocabulary.contains("not-numbers", &text[at.clone()]));
    let numerals =
        numerals.map(|at| (at.clone(), total(text[at].chars().filter_map(numeral), 10.0)));
    let unspaced = vocabulary.values("number-words").filter(|it| it.0.starts_with(is_unspaced));
    let unspaced = unspaced
        .flat_map(|(word, value)| wording::occurrences(word, text).map(move |at| (at, value)));
    let words = in_words(text, vocabulary).into_iter().chain(unspaced);
    in_digits(text).into_iter().chain(words).chain(numerals).collect()
}

/// In text that is folded or not.
pub fn digit_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, |c| c.is_ascii_digit() || ('０'..='９').contains(&c))
}

/// "1,200" is one number, and "10,64,-3" and "150,100,200" are three.
fn in_digits(text: &str) -> Found {
    let mut found = Found::new();
    for run in runs(text, |c| c.is_ascii_digit() || c == '.' || c == ',') {
        let body = text[run.clone()].trim_end_matches(['.', ',']);
        let mut start = run.start + body.len() - body.trim_start_matches(['.', ',']).len();
        let body = &text[start..run.start + body.len()];
        let is_grouped = body.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
        for digits in body.split(|c| c == ',' && !is_grouped) {
            let (before, end) = (&text[..start], start + digits.len());
            // In "3-4" the dash is no sign.
            let unsigned = before.strip_suffix(['-', '−']);
            let unsigned = unsigned.filter(|it| !it.ends_with(|c: char| c.is_ascii_alphanumeric()));
            let value = digits.replace(',', "").parse().unwrap_or(f64::NAN);
            match unsigned {
                _ if digits.is_empty() => {}
                Some(before) => found.push((before.len()..end, -value)),
                None => found.push((start..end, value)),
            }
            start = end + 1;
        }
    }
    found
}

/// "Two hundred thirty" is one number.
fn in_words(text: &str, vocabulary: &Vocabulary) -> Found {
    let mut groups = Vec::<(Range<usize>, Vec<f64>)>::new();
    for word in runs(text, is_letter) {
        let Some(value) = vocabulary.value("number-words", &text[word.clone()]) else { continue };
        match groups.last_mut() {
            Some((at, values)) if matches!(&text[at.end..word.start], " " | "-") => {
                at.end = word.end;
                values.push(value);
            }
            _ => groups.push((word, vec![value])),
        }
    }
    groups.into_iter().map(|(at, values)| (at, total(values.into_iter(), 100.0))).collect()
}

/// The sum of a number's parts, in which each of `multiplier` or more multiplies what is before it.
fn total(parts: impl Iterator<Item = f64>, multiplier: f64) -> f64 {
    let (mut total, mut pending) = (0.0, 0.0_f64);
    for part in parts {
        if part >= multiplier {
            total += std::mem::take(&mut pending).max(1.0) * part;
        } else {
            pending += part;
        }
    }
    total + pending
}

fn runs(text: &str, is_part: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(is_part)?;
        from = text[start..].find(|c| !is_part(c)).map_or(text.len(), |length| start + length);
        Some(start..from)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_any_spelling() {
        for (text, expected) in [
            ("1,200 or ２.５.", &[1200.0, 2.5][..]),
            ("at -30,64,-3 or 150,100,200", &[-30.0, 64.0, -3.0, 150.0, 100.0, 200.0]),
            ("3-4, ...5,,6", &[3.0, 4.0, 5.0, 6.0]),
            ("Two hundred thirty-five, not four", &[235.0, 4.0]),
            ("一千二百格，十五个，一点", &[1200.0, 15.0]),
        ] {
            assert_eq!(Vec::from_iter(numbers_in(text)), expected, "{text}");
        }
    }
}
