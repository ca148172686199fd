//! Saving a place where the player stands or at coordinates, and giving one another name.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{checked_name, find_own, new_place, place_at, save};
use crate::assistant::prelude::*;
use crate::assistant::spots::{self, is_same_world};
use crate::config::{BadCoordinates, TypedCoordinates};
use crate::game::BlockPos;
use crate::i18n::vocabulary;
use crate::profile::Place;

#[derive(Deserialize, JsonSchema)]
pub struct NewPlace {
    name: String,
    /// They may also be at the end of `name`.
    #[serde(default)]
    coordinates: String,
    /// The place to rename, which saves a model a tool of its own.
    #[serde(default)]
    old_name: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Renaming {
    name: String,
    new_name: String,
}

type Typed = Result<TypedCoordinates, BadCoordinates>;

pub fn remember(new: NewPlace, view: &View) -> Result<PendingWrite, Line> {
    if !new.old_name.trim().is_empty() {
        return rename(Renaming { name: new.old_name, new_name: new.name }, view);
    }
    let (name, typed) = match new.coordinates.trim() {
        "" => split_coordinates(&new.name),
        coordinates => (&*new.name, Some(coordinates.parse())),
    };
    let Some(typed) = typed else { return Ok(save(new_place(name, view)?, view)) };
    let (_, TypedCoordinates { x, y, z, .. }) = spots::typed(typed, view)?;
    let at = BlockPos { x, y: y.ok_or_else(|| Line::new("place-needs-height"))?, z };
    Ok(save(place_at(name, Some(at), view)?, view))
}

pub fn rename(Renaming { name, new_name }: Renaming, view: &View) -> Result<PendingWrite, Line> {
    let old = find_own(&name, view)?;
    if new_name.trim().is_empty() {
        return Err(Line::new("place-usage"));
    }
    // The next bed must not replace a home that the player has named.
    let new = Place { name: checked_name(&new_name)?, is_spawn_point: false, ..old.clone() };
    let is_in_the_way = |other: &Place| {
        other != old && other.key() == new.key() && is_same_world(&other.world, &new.world, view)
    };
    if view.profile()?.places.iter().any(is_in_the_way) {
        return Err(Line::new("place-taken").with("name", &*new.name));
    }
    let [saved, question] = ["place-renamed", "ask-rename-place"]
        .map(|key| Line::new(key).with("old", &*old.name).with("name", &*new.name));
    let write = Write::Places { remove: vec![old.clone()], add: Some(new) };
    Ok(PendingWrite::new(write, saved).asking(question))
}

/// Reads `OLD NEW` or `OLD to NEW`. Both may be several words, so the old name is the longest that
/// the player has, and one that a "to" follows comes first.
pub fn read_renaming(text: &str, view: &View) -> Option<Value> {
    let cuts = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
    let splits = cuts.map(|at| (&text[..at], text[at..].trim_start())).map(|(old, rest)| {
        let new = rest.split_once(' ').filter(|(word, _)| is_listed("renaming-words", word));
        (new.is_some(), old, new.map_or(rest, |(_, new)| new))
    });
    let rank = |(has_word, old, _): &(bool, &str, &str)| (super::exists(old, view), *has_word);
    let (_, old, new) = splits.max_by_key(rank)?;
    Some(json!({ "name": old, "new_name": new }))
}

/// A name, and the three or more numbers at its end. Fewer are part of it, as in "farm 2".
fn split_coordinates(text: &str) -> (&str, Option<Typed>) {
    let starts = text.match_indices(char::is_whitespace).map(|(at, _)| at);
    let splits = [0].into_iter().chain(starts).map(|at| (&text[..at], text[at..].parse()));
    let splits = splits.filter(|(_, typed): &(_, Typed)| match typed {
        Ok(TypedCoordinates { count, .. })
        | Err(BadCoordinates::Unclear(count) | BadCoordinates::Outside(count)) => *count >= 3,
        Err(BadCoordinates::OtherText) => false,
    });
    let Some((name, typed)) = splits.min_by_key(|(_, typed)| typed.is_err()) else {
        return (text, None);
    };
    let before_word = name.rsplit_once(' ').filter(|(_, word)| is_listed("position-words", word));
    (before_word.map_or(name, |(name, _)| name), Some(typed))
}

fn is_listed(list: &str, word: &str) -> bool {
    vocabulary::contains(list, &word.to_lowercase())
}
