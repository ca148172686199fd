//! Weighs what a sentence leaves unexplained in a message.

use super::fitting::Fit;
use super::grammar::{Intent, Sentence, Slot, Strength, Text};
use super::mentions::Named;
use super::message::{Message, stretches};
use super::things::Kind;
use super::tokens::{MAX_TOKENS, Mask, Span};

/// The doubt from an everyday word.
const EVERYDAY: u32 = 1;
/// From another word that some sentence has.
const OTHER: u32 = 2;
/// From a word that no sentence has, since the message may be about that: "the time in Germany".
const STRANGE: u32 = 4;
/// From a name that the sentence has no slot for.
const NAME: u32 = 4;
/// The most from all clauses that ask nothing and have no part of the sentence, such as "I'm new".
const ASIDE: u32 = 2;
/// From each thing that the intent allows beside its subject, as "iron" in "how much iron for an anvil".
const BYSTANDER: u32 = 1;
/// From a subject that stands apart, while the rest of the sentence has a thing of its own.
const APART: u32 = 4;
/// More from any word in a plain sentence's own clause, which is enough to make it a guess.
const UNEXPLAINED: u32 = 3;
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

/// Also fills the slots that take what is left over. `None` if the intent is ruled out, or the doubt
/// is over the limit.
pub fn weigh(
    fit: &mut Fit,
    sentence: &Sentence,
    intent: &Intent,
    message: &Message<'_>,
    limit: u32,
) -> Option<u32> {
    if matches!(&fit.slots.subject, Some(Named::Thing(thing)) if thing.kind == Kind::Potion) {
        take_potion_forms(fit, message);
    }
    let neighbours = neighbours(fit.subject, message);
    // A bare name must really be bare.
    let is_bare = sentence.strength == Strength::Exact && fit.subject != 0;
    let ingredients = message.ingredients.of(fit.slots.subject.as_ref());
    if stretches(fit.ingredients).any(|span| span.mask() & ingredients == 0) {
        return None;
    }
    let objects = objects(fit, message);
    let is_allowed = |span: &Span| {
        // A redstone clock is no clock.
        let qualifies = span.mask() & neighbours != 0 && span.mask() < fit.subject;
        intent.with_slots.contains(&Slot::Ingredient)
            && objects >> span.start & 1 == 0
            && !qualifies
    };
    let ingredients = stretches(ingredients).filter(is_allowed).fold(0, |all, it| all | it.mask());
    let slots = intent.with_slots.iter().filter(|slot| **slot != Slot::Ingredient);
    let things = slots.flat_map(|slot| message.fitting(*slot));
    let things = things.map(|(it, _)| it.span.mask()).filter(|mask| mask & neighbours == 0);
    let things = things.fold(0, |all, it| all | it) & !ingredients;
    let explained = fit.tokens | message.mask(intent.with) | things | ingredients;
    let explained = if is_bare { fit.tokens } else { explained };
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
    let taken = fit.tokens | text.map_or(0, Span::mask);
    let explained = explained | taken;
    let left = message.all() & !explained & !message.fillers;
    let may_join = !message.known | message.corrected | message.names & !message.everyday;
    let mut doubt = u32::from(fit.is_loose);
    let beyond = if is_bare { message.beyond } else { message.beyond & !explained };
    let joined = neighbours & may_join | complement(fit.subject, message) & !message.known;
    let joined = joined | objects & !message.known & !message.names;
    doubt += if left & joined == 0 { 0 } else { COMPOUND };
    doubt += BYSTANDER * stretches(things & !taken).count() as u32;
    let holds_subject = message.clauses().find(|clause| clause & fit.subject != 0).unwrap_or(0);
    let is_apart = holds_subject != 0 && holds_subject & fit.tokens & !fit.subject == 0;
    if is_bare {
        let padding = message.all() & !explained & !message.courtesies;
        doubt += count_words(padding, message).saturating_sub(1);
    }
    let (mut of_asides, mut of_own) = (0, 0);
    for clause in message.clauses() {
        let names = left & clause & message.names & !message.everyday;
        let words = left & clause & !names;
        let of_words = EVERYDAY * count_words(words & message.everyday, message)
            + OTHER * count_words(words & message.known & !message.everyday, message)
            + STRANGE * count_words(words & !message.known, message);
        let of_clause = of_words + NAME * stretches(names).count() as u32;
        let is_aside = clause & (taken | message.questions) == 0;
        *(if is_aside { &mut of_asides } else { &mut of_own }) += of_clause;
        if beyond & clause != 0 {
            doubt += if is_aside { NAME } else { BEYOND };
        }
        let others = clause & message.names & !message.everyday & !taken & !ingredients;
        if is_apart && !is_aside && others != 0 {
            doubt += APART;
        }
        if doubt + of_own > limit {
            return None;
        }
    }
    if sentence.strength == Strength::Plain && of_own > 0 {
        doubt += UNEXPLAINED;
    }
    doubt += of_own + of_asides.min(ASIDE);
    if doubt > limit
        || is_ruled_out(fit, text, sentence, intent, message)
        || is_negated(fit, intent, message)
    {
        return None;
    }
    fit.slots.text = text.map(|span| message.text[span.bytes(message.tokens)].into());
    Some(doubt)
}

/// Whether the message has one of the intent's `unless`, other than in a term or the player's text.
fn is_ruled_out(
    fit: &Fit,
    text: Option<Span>,
    sentence: &Sentence,
    intent: &Intent,
    message: &Message<'_>,
) -> bool {
    let things = intent.unless_slots.iter().flat_map(|slot| message.fitting(*slot));
    let spans = things.map(|(it, _)| it.span).chain(message.spans(intent.unless).iter().copied());
    let masks = Vec::from_iter(spans.map(Span::mask));
    // The "cancel" of "cancel the 5 minute timer" is no text for a timer.
    let is_own = |text: &Span| {
        let says_more = text.mask() & !message.fillers & !masks.iter().fold(0, |a, b| a | b) != 0;
        sentence.text == Text::Required
            || says_more && text.start > fit.tokens.trailing_zeros() as usize
    };
    let own = text.filter(is_own).map_or(0, Span::mask);
    masks.iter().any(|mask| mask & !fit.tokens != 0 && mask & !own != 0)
}

/// Whether one of the intent's `not-after` leads up to the first term, with nothing of note between.
fn is_negated(fit: &Fit, intent: &Intent, message: &Message<'_>) -> bool {
    let first = fit.tokens.trailing_zeros() as usize;
    let slight = message.fillers | message.everyday | message.mask(intent.with);
    message.spans(intent.not_after).iter().filter(|span| span.end <= first).any(|span| {
        let is_apart = (span.end..=first).any(|at| message.is_punctuated(at));
        !is_apart && Span { start: span.end, end: first }.mask() & !slight == 0
    })
}

/// A word in a script with no spaces is about two characters.
fn count_words(set: Mask, message: &Message<'_>) -> u32 {
    if set & message.unspaced == 0 {
        return set.count_ones();
    }
    let count = |span: Span| {
        if message.unspaced >> span.start & 1 == 1 { span.len().div_ceil(2) } else { span.len() }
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

/// Each token that follows a term but comes before the subject. It may be what is really asked
/// about, as in "make a sofa out of stairs".
fn objects(fit: &Fit, message: &Message<'_>) -> Mask {
    let after = |term: Span| (term.end..MAX_TOKENS).find(|at| message.articles >> at & 1 == 0);
    let starts = stretches(fit.tokens & !fit.subject).filter_map(after).map(|at| 1 << at);
    starts.filter(|start| *start < fit.subject).fold(0, |all, start: Mask| all | start)
}

/// The token after a name and an article, such as the last of "potion of luck".
fn complement(name: Mask, message: &Message<'_>) -> Mask {
    let article = name << 1 & !name & message.articles;
    let next = stretches(article << 1 & message.all()).next();
    next.filter(|span| !message.starts_clause(span.start)).map_or(0, Span::mask)
}

/// A gap between terms, without the sentence's own words at its ends. `None` if it says nothing.
fn own_words(gap: Span, explained: Mask, message: &Message<'_>) -> Option<Span> {
    let after_last = |set: Mask| MAX_TOKENS - set.leading_zeros() as usize;
    let polite = Span { start: after_last(gap.mask() & !message.courtesies).max(gap.start), ..gap };
    let words = gap.mask() & !polite.mask();
    let own = words & !explained;
    if own & !message.fillers == 0 {
        return None;
    }
    // The "in" of "remind me in 5 min to log in" is the player's own.
    let end = after_last(if gap.end == message.tokens.len() { words } else { own });
    Some(Span { start: own.trailing_zeros() as usize, end })
}
