//! Finds the words of a text that a statement is built from.

use std::cmp::Reverse;
use std::ops::{Deref, Range};

use tiny_sort::stable::sort_by_key;

use super::{Mood, Noun, Precision, numbers};
use crate::assistant::intents::{Kind, Lexicon, Thing};
use crate::assistant::wording::{self, occurrences};
use crate::i18n::Vocabulary;

/// Each list of `checks.yml` with what its words are. Of two as long that overlap, the earlier wins.
const LISTS: [(&str, Term); 33] = [
    ("food-nouns", Term::Subject(Noun::Food)),
    ("health-nouns", Term::Subject(Noun::Health)),
    ("height-nouns", Term::Subject(Noun::Axis(1))),
    ("durability-nouns", Term::Subject(Noun::Uses)),
    ("scale-nouns", Term::Subject(Noun::Scale)),
    ("heart-units", Term::Unit(Noun::Hearts)),
    ("distance-units", Term::Unit(Noun::Distance)),
    ("minute-units", Term::Unit(Noun::Minutes)),
    ("use-units", Term::Unit(Noun::Uses)),
    ("idioms", Term::Other),
    ("counters", Term::Counter),
    ("portions", Term::Counter),
    ("about-words", Term::Precision(Precision::About)),
    ("over-words", Term::Precision(Precision::Over)),
    ("under-words", Term::Precision(Precision::Under)),
    ("about-endings", Term::PrecisionAfter(Precision::About)),
    ("over-endings", Term::PrecisionAfter(Precision::Over)),
    ("carrying-words", Term::Mood(Mood::Carried)),
    ("using-words", Term::Mood(Mood::Used)),
    ("lacking-words", Term::Mood(Mood::Absent)),
    ("wanting-words", Term::Mood(Mood::Wanted)),
    ("bearing-north", Term::Bearing("north")),
    ("bearing-north-east", Term::Bearing("north-east")),
    ("bearing-east", Term::Bearing("east")),
    ("bearing-south-east", Term::Bearing("south-east")),
    ("bearing-south", Term::Bearing("south")),
    ("bearing-south-west", Term::Bearing("south-west")),
    ("bearing-west", Term::Bearing("west")),
    ("bearing-north-west", Term::Bearing("north-west")),
    ("bearing-above", Term::Bearing("above")),
    ("bearing-below", Term::Bearing("below")),
    ("clause-joiners", Term::Break),
    ("clause-marks", Term::Break),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Number(f64),
    /// A word such as "one", which is as often no number.
    WeakNumber(f64),
    /// A noun that may stand before its number or after it.
    Subject(Noun),
    /// A noun that follows its number.
    Unit(Noun),
    /// It stands between a number and its noun, as "pieces of" does.
    Counter,
    Precision(Precision),
    PrecisionAfter(Precision),
    Mood(Mood),
    Bearing(&'static str),
    Thing(Thing),
    /// The end of a clause.
    Break,
    /// An idiom or a place's name, whose parts mean nothing by themselves.
    Other,
}

/// A folded text's terms, in order and without overlaps.
pub struct Terms<'a> {
    pub vocabulary: &'static Vocabulary,
    text: &'a str,
    found: Vec<(Range<usize>, Term)>,
}

impl<'a> Terms<'a> {
    pub fn find(text: &'a str, names: &[String], lexicon: &Lexicon) -> Self {
        let (mut all, vocabulary) = (Vec::new(), lexicon.vocabulary);
        for name in names
            .iter()
            .map(|name| wording::fold_in(name, vocabulary))
            .filter(|name| !name.is_empty())
        {
            all.extend(occurrences(&name, text).map(|at| (at, Term::Other)));
        }
        for (list, term) in LISTS {
            let found = vocabulary.words(list).flat_map(|phrase| occurrences(phrase, text));
            all.extend(found.map(|at| (at, term)));
        }
        for (word, value) in vocabulary.values("weak-numbers") {
            all.extend(occurrences(word, text).map(|at| (at, Term::WeakNumber(value))));
        }
        all.extend(
            numbers::find(text, vocabulary)
                .into_iter()
                .map(|(at, value)| (at, Term::Number(value))),
        );
        let tokens = lexicon.tokenise(text);
        let mut things = lexicon.things_in(&tokens);
        // "Chicken" is a food more often than a mob, and a "bed" any bed.
        sort_by_key(&mut things, |(_, thing)| {
            (thing.kind != Kind::Family, thing.kind != Kind::Item)
        });
        all.extend(things.into_iter().map(|(span, it)| (span.bytes(&tokens), Term::Thing(it))));

        sort_by_key(&mut all, |(at, _)| Reverse(at.len()));
        let mut found = Vec::<(Range<usize>, Term)>::new();
        for (at, term) in all {
            if found.iter().all(|(other, _)| other.end <= at.start || at.end <= other.start) {
                found.push((at, term));
            }
        }
        sort_by_key(&mut found, |(at, _)| at.start);
        Self { vocabulary, text, found }
    }

    pub fn term(&self, index: usize) -> Option<Term> {
        self.get(index).map(|(_, term)| *term)
    }

    pub fn words(&self, index: usize) -> &str {
        self.get(index).map_or("", |(at, _)| &self.text[at.clone()])
    }

    /// The text between two terms, of which the first is the earlier.
    pub fn between(&self, first: usize, second: usize) -> &str {
        let end = self.get(second).map_or(self.text.len(), |(at, _)| at.start);
        self.get(first).map_or("", |(at, _)| &self.text[at.end..end])
    }

    pub fn gap_after(&self, index: usize) -> &str {
        self.between(index, index + 1)
    }
}

impl Deref for Terms<'_> {
    type Target = [(Range<usize>, Term)];

    fn deref(&self) -> &Self::Target {
        &self.found
    }
}
