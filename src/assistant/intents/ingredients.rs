//! Finds the words of a message that name what a thing is made of.
//!
//! Someone who names a hopper and a chest is asking about the hopper, whichever they name first.

use foldhash::HashSet;

use super::mentions::{Mention, Named, Scope};
use super::things::{Thing, forms};
use super::tokens::{Mask, Token};

/// The most things in one message, recipes of one thing and choices of one ingredient that are read.
const MAX_THINGS: usize = 8;
const MAX_RECIPES: usize = 4;
const MAX_CHOICES: usize = 4;

/// For each thing that a message names, the tokens that name its ingredients.
#[derive(Default)]
pub struct Ingredients(Vec<(Thing, Mask)>);

impl Ingredients {
    pub fn find(tokens: &[Token], mentions: &[Mention], scope: &Scope) -> Self {
        let things = || {
            mentions.iter().filter_map(|it| match it.named {
                Named::Thing(thing) => Some((it.span.mask(), thing)),
                _ => None,
            })
        };
        let in_names = things().fold(0, |all, (mask, _)| all | mask);
        let mut seen = HashSet::default();
        let made = things().filter(|(_, thing)| seen.insert(*thing));
        let made = made.map(|(_, thing)| (thing, id_words(thing, scope)));
        let made = made.filter(|(_, words)| !words.is_empty()).take(MAX_THINGS);
        let others = tokens.iter().enumerate().filter(|(index, _)| in_names >> index & 1 == 0);
        let others = others.flat_map(|(index, it)| forms(&it.text).map(move |form| (index, form)));
        let others = Vec::from_iter(others);
        let masks = made.map(|(made, words)| {
            let is_ingredient =
                |it: Thing| it != made && it.id.split('_').all(|it| words.contains(it));
            let names = things().filter(|(_, it)| is_ingredient(*it)).map(|(mask, _)| mask);
            // "nuggets" names no item, but is a word of one.
            let parts = others.iter().filter(|(_, form)| words.contains(&**form));
            let parts = parts.map(|(index, _)| 1 << index);
            (made, names.chain(parts).fold(0, |all, mask| all | mask))
        });
        Self(masks.collect())
    }

    pub fn of(&self, subject: Option<&Named>) -> Mask {
        let found = self.0.iter().find(|(thing, _)| subject == Some(&Named::Thing(*thing)));
        found.map_or(0, |(_, mask)| *mask)
    }
}

/// The words of its ingredients' ids, such as `iron` and `ingot`.
fn id_words(thing: Thing, scope: &Scope) -> HashSet<&'static str> {
    let takes = scope.recipes(thing).iter().take(MAX_RECIPES).flat_map(|recipe| recipe.takes());
    let ids = takes.flat_map(|(ingredient, _)| ingredient.members().iter().take(MAX_CHOICES));
    ids.filter_map(|id| scope.items.get(*id)).flat_map(|item| item.name.split('_')).collect()
}
