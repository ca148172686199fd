//! Finds the word that a misspelt one stands for.

use std::collections::HashMap;

/// A shorter word is one slip away from too many others.
const MIN_LETTERS: usize = 3;
/// From this length, a word may have two slips.
const LONG_WORD: usize = 8;

/// Words by their first letter, which people rarely get wrong.
#[derive(Default)]
pub struct Dictionary {
    /// Each word with the set of its letters.
    by_initial: HashMap<char, Vec<(u32, Box<str>)>>,
}

impl<'a> FromIterator<&'a str> for Dictionary {
    fn from_iter<T: IntoIterator<Item = &'a str>>(words: T) -> Self {
        let mut words = Vec::from_iter(words);
        words.retain(|word| word.chars().count() > MIN_LETTERS);
        words.sort_unstable();
        words.dedup();
        let mut by_initial = HashMap::<_, Vec<_>>::new();
        for (initial, word) in words.into_iter().filter_map(|it| Some((it.chars().next()?, it))) {
            by_initial.entry(initial).or_default().push((letters(word), word.into()));
        }
        Self { by_initial }
    }
}

impl Dictionary {
    /// The nearest word, with how unlikely the slip is. Lower is likelier.
    pub fn nearest(&self, typed: &str) -> Option<(usize, &str)> {
        let (length, own) = (typed.chars().count(), letters(typed));
        let limit = if length >= LONG_WORD { 2 } else { 1 };
        let words =
            self.by_initial.get(&typed.chars().next()?).filter(|_| length >= MIN_LETTERS)?;
        let near = words.iter().filter_map(|(theirs, word)| {
            // These two tests rule out nearly every word, far more cheaply than the distance.
            let changed = (own ^ theirs).count_ones() as usize;
            if changed > 2 * limit || word.chars().count().abs_diff(length) > limit {
                return None;
            }
            let distance = strsim::osa_distance(typed, word);
            // Replacing a consonant in a short word usually gives another real word.
            let is_other_word =
                length < 6 && word.len() == typed.len() && (own ^ theirs) & !VOWELS != 0;
            (distance <= limit && !is_other_word).then_some((8 * distance + changed, &**word))
        });
        near.min()
    }
}

const VOWELS: u32 = bit('a') | bit('e') | bit('i') | bit('o') | bit('u');

const fn bit(c: char) -> u32 {
    1 << (c as u32 % u32::BITS)
}

fn letters(word: &str) -> u32 {
    word.chars().fold(0, |set, c| set | bit(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_mended_and_other_words_are_left() {
        let dictionary = Dictionary::from_iter(["piston", "stone", "bread", "scaffolding", "make"]);
        for (typed, expected) in [
            ("pistn", Some("piston")),
            ("pitson", Some("piston")),
            ("scafoldng", Some("scaffolding")),
            ("mke", Some("make")),
            ("stove", None),
            ("break", None),
            ("tread", None),
        ] {
            assert_eq!(dictionary.nearest(typed).map(|(_, word)| word), expected, "{typed}");
        }
    }
}
