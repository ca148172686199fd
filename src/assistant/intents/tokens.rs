//! A message as tokens: words, numbers, and the single characters of scripts that have no spaces.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::i18n::Vocabulary;
use crate::text::is_unspaced;

/// A set of a message's tokens, as one bit for each.
pub type Mask = u128;
/// A longer message is not understood. It is about twice what a full chat line holds in English.
pub const MAX_TOKENS: usize = Mask::BITS as usize;

#[derive(Clone, Debug)]
pub struct Token {
    /// In lower case, and without apostrophes.
    pub text: String,
    /// Its bytes in the message.
    pub range: Range<usize>,
    /// Punctuation stands between it and the token before.
    pub starts_clause: bool,
    pub follows_slash: bool,
    /// `text` is a guess at a misspelt word.
    pub is_corrected: bool,
}

/// Neighbouring tokens, by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// A set of spans that says in one step whether a span lies inside one of them. For each token, it
/// has the furthest end of the spans that start at or before it.
pub struct Cover([usize; MAX_TOKENS]);

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Letters,
    Digits,
    Unspaced,
}

impl Token {
    pub fn is_unspaced(&self) -> bool {
        self.text.starts_with(is_unspaced)
    }

    /// Whether a space beside it marks a pause. Hangul is read by the syllable, but has spaces
    /// between its words.
    pub fn needs_no_spaces(&self) -> bool {
        self.is_unspaced() && !self.text.starts_with(|c| ('\u{ac00}'..='\u{d7af}').contains(&c))
    }
}

impl Span {
    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn mask(self) -> Mask {
        let ones = Mask::MAX.checked_shr((MAX_TOKENS - self.len()) as u32).unwrap_or(0);
        ones.checked_shl(self.start as u32).unwrap_or(0)
    }

    pub fn bytes(self, tokens: &[Token]) -> Range<usize> {
        tokens[self.start].range.start..tokens[self.end - 1].range.end
    }
}

impl FromIterator<Span> for Cover {
    fn from_iter<T: IntoIterator<Item = Span>>(spans: T) -> Self {
        let mut ends = [0; MAX_TOKENS];
        spans.into_iter().for_each(|span| ends[span.start] = ends[span.start].max(span.end));
        (1..MAX_TOKENS).for_each(|start| ends[start] = ends[start].max(ends[start - 1]));
        Self(ends)
    }
}

impl Cover {
    /// Whether the span is a part of one of the set's, and not the whole.
    pub fn holds(&self, span: Span) -> bool {
        self.0[span.start] > span.end || span.start > 0 && self.0[span.start - 1] >= span.end
    }
}

pub fn tokenise(text: &str) -> Vec<Token> {
    let (mut tokens, mut open) = (Vec::<Token>::new(), None);
    let (mut starts_clause, mut follows_slash) = (true, false);
    for (at, typed) in text.char_indices() {
        let (c, end) = (narrow(typed), at + typed.len_utf8());
        let before_digits = text[end..].bytes().take_while(u8::is_ascii_digit).count();
        let script = match c {
            '\'' | '’' => continue,
            ',' if open == Some(Script::Digits) && before_digits == 3 => continue,
            '.' if open == Some(Script::Digits) && before_digits > 0 => Script::Digits,
            '0'..='9' => Script::Digits,
            _ if is_unspaced(c) => Script::Unspaced,
            _ if c.is_alphanumeric() => Script::Letters,
            _ => {
                starts_clause |= ",.!?;:()。、".contains(c);
                (open, follows_slash) = (None, c == '/');
                continue;
            }
        };
        if open != Some(script) || script == Script::Unspaced {
            let (text, range) = (String::new(), at..at);
            tokens.push(Token { text, range, starts_clause, follows_slash, is_corrected: false });
            (open, starts_clause, follows_slash) = (Some(script), false, false);
        }
        if let Some(token) = tokens.last_mut() {
            token.text.extend(c.to_lowercase());
            token.range.end = end;
        }
    }
    tokens
}

/// The number that starts at this token, in digits, words or numerals, and the index after it.
pub fn number(tokens: &[Token], start: usize, vocabulary: &Vocabulary) -> Option<(f64, usize)> {
    let first = tokens.get(start)?;
    if first.text.starts_with(|c: char| c.is_ascii_digit()) {
        return Some((first.text.parse().ok()?, start + 1));
    }
    let table = if first.is_unspaced() { "numerals" } else { "number-words" };
    let value = |word| vocabulary.value(table, word).or_else(|| vocabulary.value("counts", word));
    let parts = tokens[start..].iter().map_while(|token| value(&token.text));
    let (mut total, mut pending, mut end) = (0.0, 0.0_f64, start);
    for part in parts {
        // In numerals, ten multiplies the digit before it. In words, only a hundred or more does.
        if part >= 100.0 || part == 10.0 && first.is_unspaced() {
            total += std::mem::take(&mut pending).max(1.0) * part;
        } else if pending == 0.0 || pending >= 20.0 && pending % 10.0 == 0.0 && part < 10.0 {
            pending += part;
        } else {
            break;
        }
        end += 1;
    }
    (end > start).then_some((total + pending, end))
}

/// Chinese input methods type Latin letters, digits and punctuation at full width.
fn narrow(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    c.nfkc().next().unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_numbers_and_characters_come_apart() {
        let tokens = tokenise("Where's y11, 1,200.5 ＴＮＴ怎么做 /tpa");
        let texts = Vec::from_iter(tokens.iter().map(|token| token.text.as_str()));
        assert_eq!(texts, ["wheres", "y", "11", "1200.5", "tnt", "怎", "么", "做", "tpa"]);
        assert!(tokens[3].starts_clause && !tokens[4].starts_clause && tokens[8].follows_slash);
    }

    #[test]
    fn a_cover_holds_only_the_parts_of_its_spans() {
        let span = |start, end| Span { start, end };
        let cover = Cover::from_iter([span(1, 4), span(3, 6)]);
        assert!([span(1, 3), span(2, 4), span(3, 4), span(5, 6)].iter().all(|it| cover.holds(*it)));
        assert!(
            ![span(1, 4), span(3, 6), span(2, 5), span(0, 1)].iter().any(|it| cover.holds(*it))
        );
    }

    #[test]
    fn numbers_are_read_in_words_and_numerals() {
        for (text, expected) in [
            ("twenty five minutes", (25.0, 2)),
            ("two three", (2.0, 1)),
            ("two hundred thirty", (230.0, 3)),
            ("二十五分钟", (25.0, 3)),
            ("一千二百格", (1200.0, 4)),
            ("十", (10.0, 1)),
        ] {
            assert_eq!(number(&tokenise(text), 0, Vocabulary::shared()), Some(expected), "{text}");
        }
    }
}
