//! Weighs what a sentence leaves unexplained in a message.

use super::fitting::Fit;
use super::grammar::{Intent, Sentence, Strength, Text};
use super::mentions::Named;
use super::message::{Message, stretches};
use super::things::Kind;
use super::tokens::{MAX_TOKENS, Mask, Span};

/// The doubt from an everyday word.
const EVERYDAY: u32 = 1;
/// From any other word.
const OTHER: u32 = 2;
/// From a name that the sentence has no slot for.
const NAME: u32 = 4;
/// The most from a clause that has no part of the sentence and names nothing, such as "I'm new".
const ASIDE: u32 = 2;
/// From a word that touches the name and may make it another name, as in "gold farm".
const COMPOUND: u32 = 16;
/// From a word for something that Panda cannot know or do.
const BEYOND: u32 = 10;

/// The most doubt at which Panda is still sure.
pub fn tolerance(strength: Strength) -> u32 {
    match strength {
        Strength::Exact => 0,
        Strength::Plain => 3,
        Strength::Strong => 8,
    }
}

/// Also fills the slots that take what is left over. `None` if the intent is ruled out.
pub fn weigh(
    fit: &mut Fit,
    sentence: &Sentence,
    intent: &Intent,
    message: &Message<'_>,
) -> Option<u32> {
    if matches!(&fit.slots.subject, Some(Named::Thing(thing)) if thing.kind == Kind::Potion) {
        take_potion_forms(fit, message);
    }
    let neighbours = neighbours(fit.subject, message);
    let things = intent.with_slots.iter().flat_map(|slot| message.fitting(*slot));
    let things = things.map(|(it, _)| it.span.mask()).filter(|mask| mask & neighbours == 0);
    let explained = things.fold(fit.tokens | message.mask(intent.with), |all, it| all | it);
    let text = match sentence.text {
        Text::Never => None,
        Text::Optional => stretches(message.all() & !fit.tokens)
            .filter_map(|gap| own_words(gap, explained, message))
            .max_by_key(|span| span.len()),
        Text::Required => {
            let gap = stretches(message.all() & !fit.tokens).find(|gap| gap.start >= fit.end)?;
            Some(own_words(gap, explained, message)?)
        }
    };
    fit.slots.text = text.map(|span| message.text[span.bytes(message.tokens)].into());
    let taken = fit.tokens | text.map_or(0, Span::mask);
    if message.mask(intent.unless) & !taken != 0 {
        return None;
    }
    let explained = explained | taken;
    let left = message.all() & !explained & !message.fillers;
    let may_join = !message.known | message.names & !message.everyday;
    let mut doubt = u32::from(fit.is_loose);
    doubt += if message.beyond & !explained == 0 { 0 } else { BEYOND };
    doubt += if left & neighbours & may_join == 0 { 0 } else { COMPOUND };
    for clause in message.clauses() {
        let names = left & clause & message.names & !message.everyday;
        let words = left & clause & !names;
        let of_words = EVERYDAY * count_words(words & message.everyday, message)
            + OTHER * count_words(words & !message.everyday, message);
        doubt += if clause & taken == 0 { of_words.min(ASIDE) } else { of_words };
        doubt += NAME * stretches(names).count() as u32;
    }
    Some(doubt)
}

/// A word in a script with no spaces is about two characters.
fn count_words(set: Mask, message: &Message<'_>) -> u32 {
    let count = |span: Span| {
        if message.tokens[span.start].is_unspaced() { span.len().div_ceil(2) } else { span.len() }
    };
    stretches(set).map(count).sum::<usize>() as u32
}

fn take_potion_forms(fit: &mut Fit, message: &Message<'_>) {
    for mention in &message.mentions {
        if let Named::Thing(form) = mention.named
            && form.kind == Kind::PotionForm
            && mention.span.mask() & fit.tokens == 0
        {
            fit.slots.potion_forms.push(form.id);
            fit.tokens |= mention.span.mask();
        }
    }
}

/// The tokens on either side of a name, in the same clause.
fn neighbours(name: Mask, message: &Message<'_>) -> Mask {
    let Some(Span { start, end }) = stretches(name).next() else { return 0 };
    let bit = |index: usize| Span { start: index, end: index + 1 }.mask();
    let before = if message.starts_clause(start) { 0 } else { bit(start - 1) };
    before | if message.starts_clause(end) { 0 } else { bit(end) }
}

/// A gap between terms, without the sentence's own words at its ends. `None` if it says nothing.
fn own_words(gap: Span, explained: Mask, message: &Message<'_>) -> Option<Span> {
    let own = gap.mask() & !explained;
    if own & !message.fillers == 0 {
        return None;
    }
    let (start, end) = (own.trailing_zeros() as usize, MAX_TOKENS - own.leading_zeros() as usize);
    // The "in" of "remind me in 5 min to log in" is the player's own.
    let kept = gap.mask() & !message.courtesies;
    let is_last = gap.end == message.tokens.len() && kept != 0;
    Some(Span {
        start,
        end: if is_last { end.max(MAX_TOKENS - kept.leading_zeros() as usize) } else { end },
    })
}
