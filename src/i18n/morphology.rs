//! How a language changes and joins its words, as its `language.yml` describes it.

use std::borrow::Cow;

use serde::Deserialize;

/// An ending is cut only if it leaves this many letters.
const MIN_STEM: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Morphology {
    /// Pairs of a letter and what players type for it, with spaces between the pairs: `ée ßss`.
    plain_letters: String,
    /// Endings of case and number, in plain letters, with spaces between them.
    endings: String,
    /// Words that an apostrophe joins to the next, with spaces between them.
    elisions: String,
    /// The verb follows its object, so the words after an item say whether it is carried.
    pub verb_last: bool,
}

impl Morphology {
    /// A lower-case word as it is typed without accents.
    pub fn plain<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if word.is_ascii() || self.plain_letters.is_empty() {
            return word.into();
        }
        let mut plain = String::new();
        for c in word.chars() {
            match self.plain_letters.split(' ').find_map(|pair| pair.strip_prefix(c)) {
                Some(letters) => plain.push_str(letters),
                None => plain.push(c),
            }
        }
        plain.into()
    }

    /// The same, and without the longest ending that it has.
    pub fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let plain = self.plain(word);
        let stems = self.endings.split_whitespace().filter_map(|it| plain.strip_suffix(it));
        match stems.filter(|stem| stem.chars().count() >= MIN_STEM).min_by_key(|it| it.len()) {
            Some(stem) => stem.to_owned().into(),
            None => plain,
        }
    }

    /// The text with spaces for the apostrophe of each elision. Every other byte keeps its place.
    pub fn separate(&self, text: &str) -> String {
        let mut separated = String::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            let is_elision = matches!(c, '\'' | '’') && {
                let word = text[..at].rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
                self.elisions.split_whitespace().any(|it| it.eq_ignore_ascii_case(word))
            };
            if is_elision {
                separated.extend(std::iter::repeat_n(' ', c.len_utf8()));
            } else {
                separated.push(c);
            }
        }
        separated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn french() -> Morphology {
        serde_yaml::from_str("{plain_letters: ée œoe, endings: s e es, elisions: l qu}").unwrap()
    }

    #[test]
    fn a_stem_has_no_accent_and_no_ending() {
        let stems = ["épées", "epee", "œufs", "les"].map(|word| french().stem(word).into_owned());
        assert_eq!(stems, ["epe", "epe", "oeuf", "les"]);
    }

    #[test]
    fn only_a_listed_elision_is_separated() {
        assert_eq!(french().separate("L'arc qu’il don't"), "L arc qu   il don't");
    }
}
