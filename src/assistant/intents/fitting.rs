//! Finds the ways in which a sentence's terms are in a message.

use super::grammar::{Part, Sentence, Slot};
use super::mentions::Named;
use super::message::Message;
use super::slots::Slots;
use super::tokens::{Mask, Span};

/// The most places in a message at which one term is tried, and the most ways for one sentence.
const MAX_OCCURRENCES: usize = 6;
const MAX_COMBINATIONS: usize = 16;

/// The tokens that some terms take up, and what their slots hold.
#[derive(Clone, Default)]
pub struct Fit {
    pub tokens: Mask,
    /// The tokens of the subject.
    pub subject: Mask,
    /// The tokens of the `{ingredient}` slots.
    pub ingredients: Mask,
    /// The index after the last term.
    pub end: usize,
    /// The subject was misspelt, or named only in part.
    pub is_loose: bool,
    pub slots: Slots,
}

/// No two terms share a token.
pub fn fits(sentence: &Sentence, message: &Message<'_>) -> Vec<Fit> {
    let is_absent = |part: &Part| match *part {
        Part::Words(class) => message.spans(class).is_empty(),
        Part::Slot(slot) => message.fitting(slot).len() == 0,
        Part::OptionalWords(_) => false,
    };
    if sentence.terms.iter().flatten().any(is_absent) {
        return Vec::new();
    }
    let mut fits = vec![Fit::default()];
    for term in &sentence.terms {
        let mut search = Search { message, found: Vec::new(), limit: 0 };
        for fit in &fits {
            search.limit = MAX_COMBINATIONS.min(search.found.len() + MAX_OCCURRENCES);
            search.extend(fit, term, None);
        }
        fits = search.found;
    }
    fits
}

struct Search<'a> {
    message: &'a Message<'a>,
    found: Vec<Fit>,
    limit: usize,
}

impl Search<'_> {
    /// Adds each way to continue `fit` with `parts`, from the token `at` or else from anywhere.
    fn extend(&mut self, fit: &Fit, parts: &[Part], at: Option<usize>) {
        if self.found.len() >= self.limit {
            return;
        }
        let Some((part, rest)) = parts.split_first() else { return self.found.push(fit.clone()) };
        let message = self.message;
        let follows = |span: Span| {
            let between = |start| Span { start, end: span.start }.mask();
            let is_next = |at| at <= span.start && between(at) & !message.articles == 0;
            span.mask() & fit.tokens == 0 && at.is_none_or(is_next)
        };
        let with =
            |span: Span| Fit { tokens: fit.tokens | span.mask(), end: span.end, ..fit.clone() };
        match *part {
            Part::Words(class) | Part::OptionalWords(class) => {
                // Of phrases that start together, the longest comes first.
                for span in message.spans(class).iter().rev().filter(|span| follows(**span)) {
                    self.extend(&with(*span), rest, Some(span.end));
                }
                if matches!(part, Part::OptionalWords(_)) {
                    self.extend(fit, rest, at);
                }
            }
            Part::Slot(slot) => {
                for (mention, named) in message.fitting(slot).filter(|(it, _)| follows(it.span)) {
                    let mut longer = with(mention.span);
                    match named {
                        Named::Minutes(minutes) => longer.slots.minutes = Some(*minutes),
                        Named::Number(number) => longer.slots.number = Some(*number),
                        _ if slot == Slot::Ingredient => longer.ingredients |= mention.span.mask(),
                        _ if slot == Slot::Gear => {}
                        _ if fit.slots.subject.is_some() => {}
                        _ => {
                            longer.slots.subject = Some(named.clone());
                            longer.slots.count = mention.count;
                            (longer.subject, longer.is_loose) =
                                (mention.span.mask(), mention.is_loose);
                        }
                    }
                    self.extend(&longer, rest, Some(mention.span.end));
                }
            }
        }
    }
}
