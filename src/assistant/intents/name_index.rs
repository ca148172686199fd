//! Finds names in a message, with or without their accents and in any of their inflected forms.

use std::collections::HashMap;

use super::things::{MAX_NAME_TOKENS, for_each_run_up_to};
use super::tokens::{Span, Token, tokenise};
use crate::i18n::Morphology;

/// The most tokens in a name. A Japanese name has one for each character.
const MAX_TOKENS: usize = 24;

/// Names in one language, each with what it stands for.
pub struct NameIndex<T> {
    morphology: &'static Morphology,
    /// How many tokens a span may need. A name of one word may be typed as several.
    longest: usize,
    /// By a name's tokens run together, in plain letters.
    by_name: HashMap<Box<str>, Vec<T>>,
    /// By a name's stems run together: its key in `by_name`, or `None` if names of different things
    /// have those stems.
    by_stems: HashMap<Box<str>, Option<Box<str>>>,
}

/// What a span of a message stands for.
pub struct Found<'a, T> {
    pub span: Span,
    pub meanings: &'a [T],
    /// The name has another ending in the message.
    pub is_inflected: bool,
}

impl<T: PartialEq> NameIndex<T> {
    pub fn new<S: AsRef<str>>(
        names: impl IntoIterator<Item = (S, T)>,
        morphology: &'static Morphology,
    ) -> Self {
        let mut index = Self {
            morphology,
            longest: MAX_NAME_TOKENS,
            by_name: HashMap::new(),
            by_stems: HashMap::new(),
        };
        let mut keys = Vec::new();
        for (name, meaning) in names {
            let tokens = tokenise(&morphology.separate(name.as_ref()));
            index.longest = index.longest.max(tokens.len().min(MAX_TOKENS));
            let name = Box::<str>::from(index.plain(&tokens));
            let meanings = index.by_name.entry(name.clone()).or_default();
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
            keys.push((index.stems(&tokens), name));
        }
        for (stems, name) in keys {
            let first = index.by_stems.entry(stems.into()).or_insert_with(|| Some(name.clone()));
            first.take_if(|first| index.by_name.get(first) != index.by_name.get(&name));
        }
        index
    }

    /// Every span that is a name, including those inside longer names.
    pub fn find(&self, tokens: &[Token]) -> Vec<Found<'_, T>> {
        let mut found = Vec::new();
        for_each_run_up_to(self.longest, tokens, |span, _| {
            let run = &tokens[span.start..span.end];
            let typed = self.plain(run);
            let exact = self.by_name.get(&*typed);
            let inflected = || {
                let name = self.by_stems.get(&*self.stems(run))?.as_ref()?;
                // A much shorter word is another word: the German "Eis" is no form of "Eisen".
                let is_form = typed.chars().count() + run.len() >= name.chars().count();
                if is_form { self.by_name.get(name) } else { None }
            };
            if let Some(meanings) = exact.or_else(inflected) {
                found.push(Found { span, meanings, is_inflected: exact.is_none() });
            }
            true
        });
        found
    }

    fn plain(&self, tokens: &[Token]) -> String {
        tokens.iter().map(|token| self.morphology.plain(&token.text)).collect()
    }

    fn stems(&self, tokens: &[Token]) -> String {
        tokens.iter().map(|token| self.morphology.stem(&token.text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_form_that_could_be_of_two_names_is_of_neither() {
        let italian = serde_yaml::from_str("{endings: a e i o, elisions: d}").unwrap();
        let italian: &Morphology = Box::leak(Box::new(italian));
        let index = NameIndex::new([("Pala", 1), ("Palo", 2), ("Spada d'oro", 3)], italian);
        let meanings = |text| {
            let found = index.find(&tokenise(&italian.separate(text)));
            Vec::from_iter(found.iter().flat_map(|it| it.meanings).copied())
        };
        assert_eq!(meanings("una pala, due spade d’oro"), [1, 3]);
        assert_eq!(meanings("pali"), [0; 0]);
    }
}
