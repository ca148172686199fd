//! What a model's text says that code can check: its numbers with their nouns, its bearings, and the
//! things that it names. It reads by word lists, so it can misread, and is for checks that fail safe.

mod numbers;
mod terms;

use super::intents::{Kind, Lexicon, Thing};
use super::wording;
use crate::gamedata::GameData;
use crate::i18n::vocabulary::is_letter;
pub use numbers::{digit_runs, numbers_in};
use terms::{Term, Terms};

/// How far off a number after "about" may be, as a share of the truth.
const ROUGHLY: f64 = 0.1;

#[derive(Debug, Default)]
pub struct Statement {
    pub quantities: Vec<Quantity>,
    /// Each with the number of its clause, and named as `Heading` names it.
    pub bearings: Vec<(usize, &'static str)>,
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    pub value: f64,
    pub noun: Noun,
    pub precision: Precision,
    pub clause: usize,
    /// How many runs of digits come before it. `None` if it is in words.
    pub digit_run: Option<usize>,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Food,
    Health,
    Hearts,
    Distance,
    Minutes,
    Uses,
    /// 0 for x, 1 for y and 2 for z.
    Axis(usize),
    Item(Mention),
    /// Loaves or pieces of something that goes unnamed.
    SomeItem,
    /// The 20 of "4 of 20".
    Scale,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    Exact,
    About,
    Over,
    Under,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention {
    pub thing: Thing,
    pub mood: Option<Mood>,
}

/// What the words around a thing say of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Carried,
    /// "Eat two bread", which may be fewer than are carried.
    Used,
    Absent,
    Wanted,
}

impl Statement {
    /// Reads a text in the shared languages.
    pub fn read(text: &str, names: &[String], data: GameData) -> Self {
        Self::read_in(text, names, &Lexicon::shared(data))
    }

    /// `names` are those of the player's places, which say nothing whatever words they have. The first
    /// call for a release takes milliseconds, so it is not for a relay's thread.
    pub fn read_in(text: &str, names: &[String], lexicon: &Lexicon) -> Self {
        let text = wording::fold_in(text, lexicon.vocabulary);
        let terms = Terms::find(&text, names, lexicon);
        let mut statement = Self::default();
        // The terms that a number before them has taken as its noun.
        let mut taken = Vec::new();
        for (index, (at, term)) in terms.iter().enumerate() {
            let clause = terms.clause_of(index);
            match *term {
                Term::Bearing(bearing) => statement.bearings.push((clause, bearing)),
                Term::Thing(_) => statement.mentions.extend(terms.mention(index)),
                Term::Number(value) => {
                    let noun = terms.noun_of(index, &mut taken);
                    let is_digits = text[at.clone()].ends_with(|c: char| c.is_ascii_digit());
                    let digit_run = is_digits.then(|| digit_runs(&text[..at.start]).count());
                    let precision = terms.precision_of(index);
                    statement.quantities.push(Quantity {
                        value,
                        noun,
                        precision,
                        clause,
                        digit_run,
                    });
                }
                // "One" is a number only right before its noun.
                Term::WeakNumber(value) if terms.gap_after(index).trim().is_empty() => {
                    let noun = terms.noun_at(index + 1).filter(|noun| *noun != Noun::Food);
                    let precision = terms.precision_of(index);
                    let quantity =
                        |noun| Quantity { value, noun, precision, clause, digit_run: None };
                    statement.quantities.extend(noun.map(quantity));
                }
                _ => {}
            }
        }
        statement
    }
}

impl Quantity {
    pub fn fits(&self, truth: f64) -> bool {
        match self.precision {
            _ if self.value == truth => true,
            Precision::Exact => false,
            Precision::About => (self.value - truth).abs() <= ROUGHLY * truth.abs(),
            Precision::Over => self.value < truth && truth <= 2.0 * self.value,
            Precision::Under => truth < self.value,
        }
    }
}

impl Mention {
    pub fn is_item(&self) -> bool {
        matches!(self.thing.kind, Kind::Item | Kind::Family)
    }

    /// Whether it can mean the thing with this id. An "apple" may be a golden one.
    pub fn covers(&self, id: &str) -> bool {
        id.strip_suffix(self.thing.id).is_some_and(|start| start.is_empty() || start.ends_with('_'))
    }
}

/// How the terms of a text bear on each other.
impl Terms<'_> {
    fn clause_of(&self, index: usize) -> usize {
        self[..index].iter().filter(|(_, term)| *term == Term::Break).count()
    }

    /// The terms before this one in its clause, nearest first, each with its index.
    fn earlier(&self, index: usize) -> impl Iterator<Item = (usize, Term)> {
        let all = (0..index).rev().map(|index| (index, self[index].1));
        all.take_while(|(_, term)| *term != Term::Break)
    }

    fn mention(&self, index: usize) -> Option<Mention> {
        let Term::Thing(thing) = self.term(index)? else { return None };
        let mood_of = |term| if let Term::Mood(mood) = term { Some(mood) } else { None };
        if self.vocabulary.morphology().verb_last {
            let later = self[index..].iter().map(|(_, term)| *term);
            let mood = later.take_while(|term| *term != Term::Break).find_map(mood_of);
            return Some(Mention { thing, mood });
        }
        // Where the order of words is free, "bread there is none" denies the item before it.
        let may_deny = self.vocabulary.own().is_some()
            && !matches!(self.term(index + 2), Some(Term::Thing(_)));
        // "One torch short".
        let after = self.term(index + 1).filter(|_| self.gap_after(index).trim().is_empty());
        let after = after
            .and_then(mood_of)
            .filter(|mood| *mood == Mood::Wanted || *mood == Mood::Absent && may_deny);
        let before = self.earlier(index).find_map(|(_, term)| mood_of(term));
        // "No torches, pickaxe or food".
        let latest = self[..index].iter().rev().find_map(|(_, term)| mood_of(*term));
        let mood = after.or(before).or(latest.filter(|mood| *mood == Mood::Absent));
        Some(Mention { thing, mood })
    }

    fn noun_at(&self, index: usize) -> Option<Noun> {
        match self.term(index)? {
            Term::Subject(noun) | Term::Unit(noun) => Some(noun),
            _ => self.mention(index).filter(Mention::is_item).map(Noun::Item),
        }
    }

    fn noun_of(&self, index: usize, taken: &mut Vec<usize>) -> Noun {
        if let Some(axis) = self.axis_of(index) {
            return Noun::Axis(axis);
        }
        let mut earlier = self.earlier(index);
        let previous = earlier.find(|(_, term)| matches!(term, Term::Number(_)));
        let between = previous.map(|(previous, _)| self.between(previous, index).trim());
        if between.is_some_and(|words| self.vocabulary.contains("out-of-words", words)) {
            return Noun::Scale;
        }
        let first = previous.map_or(0, |(previous, _)| previous);
        let subjects = self.earlier(index).filter(|(at, term)| {
            *at >= first && !taken.contains(at) && !matches!(term, Term::Unit(_))
        });
        let subject = subjects.filter_map(|(at, _)| self.noun_at(at)).next();

        // In "4 of 20 health", the noun follows the scale.
        let mut last = index;
        let scale = (index + 1..self.len()).find(|at| matches!(self[*at].1, Term::Number(_)));
        if let Some(scale) = scale
            && self.vocabulary.contains("out-of-words", self.between(index, scale).trim())
        {
            last = scale;
        }
        let mut has_counter = false;
        for at in last + 1..self.len() {
            let (gap, noun) = (self.gap_after(at - 1).trim(), self.noun_at(at));
            let is_adjective = matches!(noun, Some(Noun::Item(_)))
                && gap.chars().all(is_letter)
                && !self.vocabulary.contains("stop-words", gap);
            if !gap.is_empty() && gap != "-" && !is_adjective {
                break;
            }
            // A word for blocks may also count the points of a bar.
            let is_vital = |noun| matches!(noun, Some(Noun::Food | Noun::Health));
            let counts_points = self.vocabulary.contains("counters", self.words(at))
                && (is_vital(subject) || is_vital(self.noun_at(at + 1)));
            match (self[at].1, noun) {
                (Term::Counter, _) => has_counter = true,
                (Term::PrecisionAfter(_) | Term::Mood(Mood::Wanted), _) => {}
                (Term::Unit(_), _) if counts_points => {}
                (_, Some(noun)) => {
                    taken.push(at);
                    return noun;
                }
                _ => break,
            }
        }
        let is_portion = has_counter && self.vocabulary.contains("portions", self.words(last + 1));
        match subject {
            Some(noun @ Noun::Item(_)) => noun,
            _ if is_portion => Noun::SomeItem,
            _ => subject.unwrap_or(Noun::Unknown),
        }
    }

    /// Its place among three numbers in a row, which are coordinates.
    fn axis_of(&self, index: usize) -> Option<usize> {
        let is_number = |at: &usize| matches!(self[*at].1, Term::Number(_));
        let numbers = Vec::from_iter((0..self.len()).filter(is_number));
        let are_joined =
            |pair: &[usize]| self.between(pair[0], pair[1]).chars().all(|c| " ,，、/".contains(c));
        let mut triples = numbers.windows(3).filter(|triple| triple.windows(2).all(are_joined));
        triples.find_map(|triple| triple.iter().position(|at| *at == index))
    }

    fn precision_of(&self, index: usize) -> Precision {
        let before =
            index.checked_sub(1).filter(|before| self.gap_after(*before).trim().is_empty());
        if let Some(Term::Precision(precision)) = before.and_then(|before| self.term(before)) {
            return precision;
        }
        // It follows the number, or the number's unit.
        let mut after =
            (index + 1..=index + 2).take_while(|at| self.gap_after(at - 1).trim().is_empty());
        let precision = after.find_map(|at| match self.term(at)? {
            Term::PrecisionAfter(precision) => Some(precision),
            _ => None,
        });
        precision.unwrap_or(Precision::Exact)
    }
}
