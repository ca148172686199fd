//! Named places. Home is the place called "home".

mod published;
mod saving;

use tracing::warn;

use crate::assistant::arguments::{Id, Name};
use crate::assistant::prelude::*;
use crate::assistant::reply::{forget_button, with_buttons};
use crate::assistant::sighting::stable_id;
use crate::assistant::spots::{Spot, current_world, dimension, is_here, is_same_world};
use crate::config::MAX_PLACE_NAME_CHARS;
use crate::game::{BlockPos, Heading, World};
use crate::i18n::vocabulary;
use crate::profile::{Place, WorldKey};
use crate::sort::sort_by_cached_key;
use crate::text::{Click, Tone, plain_line};

pub const HOME: &str = "home";
const MAX_PLACES: usize = 100;
/// Few enough that a page of the longest names is within the limit on a reply.
const PLACES_PER_MESSAGE: usize = 4;
/// Keeps a result within a small model's context.
const MAX_LISTED_FOR_MODEL: usize = 12;

#[derive(Default)]
pub struct Places {
    /// The world that the player was last seen in.
    world: Option<World>,
    /// A respawn has changed the hashed seed and not the dimension, as some plugins make it do.
    has_seed_changed: bool,
}

impl Feature for Places {
    fn declare(feature: &mut Declaration<'_, Self>) {
        let home = json!({ "name": HOME });
        feature.summary("help-places");
        feature.usage("place-usage");
        feature.on(&[EventKind::Joined, EventKind::Respawned], Self::watch_seed);
        feature.status(Self::seed_notice);
        feature
            .read(Self::locate)
            .tool("locate_place", "Distance and bearing of a place or home.")
            .requires(View::perception)
            .command_with("home", home.clone())
            .command("place show {name}")
            .completed_by(names)
            .intent_from("locate", |slots, _| Some(json!({ "name": slots.name()? })))
            .guessed_as("guess-locate");
        feature
            .change(|_, cx, new| saving::remember(new, cx))
            .tool(
                "remember_place",
                "Save where the player stands, or X Y Z that they gave. home sets home. old_name renames.",
            )
            .requires(View::perception)
            .command_with("home set", home)
            .command("place save {name} {coordinates?}")
            .intent_from("save-place", |slots, _| Some(json!({ "name": slots.text.as_ref()? })))
            .intent_from("save-home", |_, _| Some(json!({ "name": HOME })));
        feature
            .change(|_, cx, renaming| saving::rename(renaming, cx))
            .requires(View::perception)
            .command("place rename {name} {new_name}")
            .parsed_by(saving::read_renaming)
            .completed_by(own_names)
            .intent_from("rename-place", |slots, _| {
                Some(json!({ "name": slots.name()?, "new_name": slots.text.as_ref()? }))
            });
        feature
            .read(Self::list)
            .tool("list_places", "Saved places, nearest first.")
            .requires(View::perception)
            .command("place list")
            .intent("places")
            .guessed_as("guess-places");
        feature
            .change(|_, cx, Name { name }| Ok(forget(find_own(&name, cx)?, cx)))
            .tool("forget_place", "Delete a saved place.")
            .requires(View::perception)
            .command("place forget {name}")
            .completed_by(own_names)
            .intent_from("forget-place", |slots, _| Some(json!({ "name": slots.name()? })));
        feature
            .change(|_, cx, Id { id }| {
                let place = cx.profile()?.places.iter().find(|place| id_of(place) == id);
                Ok(forget(place.ok_or_else(|| Line::new("wrong-token"))?, cx))
            })
            .requires(View::perception)
            .command("place drop {id}")
            .parsed_by(Id::read)
            .unlisted()
            .asks_first();
    }

    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::ServerChanged {
            self.world = None;
        }
    }
}

impl Places {
    fn locate(&self, view: &View, Name { name }: Name) -> Result<Reply, Line> {
        let place = find(&name, view)?;
        let (line, data) = entry(mention(&place, view), &place, view);
        Ok(Reply::from(line).and(guide_button(&place, view)).with_data(data))
    }

    fn list(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let places = nearest_first(view);
        let unread = view.profile().err();
        if let Some(refusal) = unread.as_ref().filter(|_| places.is_empty()) {
            return Err(refusal.clone());
        }
        let entries = places.iter().map(|(place, is_own)| {
            let name = styled(Line::text(&*place.name), place, view);
            let name = if *is_own { name } else { Line::new("place-published").with("name", name) };
            let (line, data) = entry(name, place, view);
            let forget =
                is_own.then(|| forget_button(&format!("place drop {}", Id::write(id_of(place)))));
            let guide = is_meant(place, view).then(|| guide_button(place, view));
            (with_buttons(line, guide.into_iter().chain(forget)), data)
        });
        let (lines, mut nearest): (Vec<_>, Vec<_>) = entries.unzip();
        nearest.truncate(MAX_LISTED_FOR_MODEL);
        let reply = Reply::data(json!({ "count": places.len(), "nearest": nearest }));
        if lines.is_empty() {
            return Ok(reply.then(Line::new("places-none")));
        }
        let reply = reply.rows(lines, PLACES_PER_MESSAGE);
        Ok(unread
            .into_iter()
            .fold(reply, |reply, it| reply.then(it).with_field("own_places", "unreadable")))
    }

    fn watch_seed(&mut self, _: &Event, cx: &mut Context) {
        let old = std::mem::replace(&mut self.world, cx.player.world.clone());
        let (Some(old), Some(new)) = (old, &self.world) else { return };
        // A release that sends no seed has 0 until its stand-in comes.
        let is_changed = old.dimension == new.dimension
            && old.hashed_seed != new.hashed_seed
            && ![old.hashed_seed, new.hashed_seed].contains(&0);
        if is_changed
            && !std::mem::replace(&mut self.has_seed_changed, true)
            && cx.config.panda.worlds_by_seed
        {
            warn!(
                "a respawn changed the hashed seed and not the dimension, so saved places now count \
                 as another world's; if a plugin hides the seed, set panda.worlds_by_seed to false"
            );
        }
    }

    /// A plugin may also change the seed at each login, which only the saved places can show.
    fn seed_notice(&self, view: &View) -> Option<Line> {
        let (here, places) = (current_world(view)?, &view.profile().ok()?.places);
        let mut alike = places
            .iter()
            .map(|place| &place.world)
            .filter(|world| world.server_id == here.server_id && world.dimension == here.dimension);
        let is_suspect =
            self.has_seed_changed || alike.any(|it| it.hashed_seed != here.hashed_seed);
        (is_suspect && view.config.panda.worlds_by_seed).then(|| Line::new("status-seed"))
    }
}

/// One of the player's own, or else one that the owner has published.
pub fn find(name: &str, view: &View) -> Result<Place, Line> {
    view.perception()?;
    find_own(name, view).cloned().or_else(|refusal| {
        published::find(&clean(name).to_lowercase(), view).unwrap_or(Err(refusal))
    })
}

/// Whether the player or the owner has a place of this name.
pub fn exists(name: &str, view: &View) -> bool {
    let key = clean(name).to_lowercase();
    names(view).any(|other| other.to_lowercase() == key)
}

/// The player's own in this world, or else their oldest elsewhere.
fn find_own<'a>(name: &str, view: &'a View) -> Result<&'a Place, Line> {
    let name = clean(name);
    let key = name.to_lowercase();
    let anywhere = view.profile()?.places.iter().find(|place| place.key() == key);
    named_here(&key, view).or(anywhere).ok_or_else(|| match &*key {
        HOME => Line::new("home-unknown"),
        _ if exists(&name, view) => Line::new("place-not-own").with("name", &*name),
        _ => Line::new("place-unknown").with("name", &*name),
    })
}

/// Home in this world.
pub fn home(view: &View) -> Option<&Place> {
    named_here(HOME, view)
}

pub fn way_home(view: &View) -> Option<Heading> {
    Spot::from(home(view)?).heading(view)
}

pub fn label(place: &Place) -> Line {
    if place.key() == HOME { Line::new("home") } else { Line::text(&*place.name) }
}

/// Its label, which shows where it is and starts the arrow.
pub fn mention(place: &Place, view: &View) -> Line {
    styled(label(place), place, view)
}

fn styled(name: Line, place: &Place, view: &View) -> Line {
    let at = Spot::from(place).coordinates(view).map(|at| at.line());
    let whereabouts =
        Line::join(at.into_iter().chain([dimension(&place.world.dimension)]), "comma");
    if !is_meant(place, view) {
        return name.toned(Tone::Place).hovered(whereabouts);
    }
    let hover = Line::new("hover-place").with("at", whereabouts);
    name.toned(Tone::Place).hovered(hover).clicked(Click::panda(&guide_command(place, view)))
}

/// Whether its name means this place now, and not its namesake in another world.
pub fn is_meant(place: &Place, view: &View) -> bool {
    find(&place.name, view).is_ok_and(|found| found == *place)
}

/// With "to", a place beats a keyword. It is left out where it would make another place's name.
pub fn guide_command(place: &Place, view: &View) -> String {
    let with_to = format!("to {}", place.name);
    format!("guide {}", if exists(&with_to, view) { &place.name } else { &with_to })
}

fn guide_button(place: &Place, view: &View) -> Line {
    Line::new("button-guide").button(Tone::Accept, &guide_command(place, view))
}

/// For a Forget button, which may be clicked in a world where the name means another place.
fn id_of(place: &Place) -> i64 {
    let WorldKey { server_id, dimension, hashed_seed } = &place.world;
    stable_id(&format!("{server_id}\n{dimension}\n{hashed_seed}\n{}", place.key()))
}

fn forget(place: &Place, view: &View) -> PendingWrite {
    // The coordinates let the player undo a mistake.
    let spot = Spot::from(place);
    let saved = match spot.location(view) {
        Some(at) => Line::new("place-forgotten").with("at", at),
        None => Line::new("place-forgotten-hidden").with("way", spot.way(view).0),
    };
    let write = Write::Places { remove: vec![place.clone()], add: None };
    let question = Line::new("ask-forget-place").with("name", &*place.name);
    PendingWrite::new(write, saved.with("name", &*place.name)).asking(question)
}

/// This world's first. Each has whether it is the player's own, and not the owner's.
pub fn nearest_first(view: &View) -> Vec<(Place, bool)> {
    let own = view.profile().into_iter().flat_map(|profile| &profile.places);
    let published = published::all(view).filter(|_| view.perceives()).map(|place| (place, false));
    let mut places = Vec::from_iter(own.map(|place| (place.clone(), true)).chain(published));
    sort_by_cached_key(&mut places, |(place, _)| {
        (!is_here(&place.world, view), Spot::from(place).heading(view).map(|way| way.distance))
    });
    places
}

/// The player's own and the owner's, for Tab completion and plain words.
pub fn names(view: &View) -> Box<dyn Iterator<Item = &str> + '_> {
    Box::new(own_names(view).chain(published::names(view).filter(|_| view.perceives())))
}

fn own_names(view: &View) -> Box<dyn Iterator<Item = &str> + '_> {
    let places = view.profile().into_iter().flat_map(|profile| &profile.places);
    Box::new(places.map(|place| place.name.as_str()))
}

/// A place where the player stands, if there is room for it.
pub fn new_place(name: &str, view: &View) -> Result<Place, Line> {
    place_at(name, view.player.position.map(|position| position.block()), view)
}

/// The same at any block of the player's world.
fn place_at(name: &str, at: Option<BlockPos>, view: &View) -> Result<Place, Line> {
    let is_addition = |write: &&Write| matches!(write, Write::Places { remove, add: Some(_) } if remove.is_empty());
    let unsaved = view.memory.requested_writes().filter(is_addition).count();
    let is_full = view.profile()?.places.len() + unsaved >= MAX_PLACES;
    let name = checked_name(name)?;
    if is_full && named_here(&name.to_lowercase(), view).is_none() {
        return Err(Line::new("places-full").with("limit", MAX_PLACES));
    }
    let (Some(world), Some(at)) = (current_world(view), at) else {
        return Err(Line::new("position-unknown"));
    };
    Ok(Place { name, world, at, is_spawn_point: false })
}

fn checked_name(name: &str) -> Result<String, Line> {
    let name = clean(name);
    let fits = (1..=MAX_PLACE_NAME_CHARS).contains(&name.chars().count());
    fits.then_some(name)
        .ok_or_else(|| Line::new("place-bad-name").with("limit", MAX_PLACE_NAME_CHARS))
}

/// It replaces at most one place, whose coordinates the player is told.
pub fn save(place: Place, view: &View) -> PendingWrite {
    let key = place.key();
    let namesakes =
        || view.profile().into_iter().flat_map(|it| &it.places).filter(|it| it.key() == key);
    let old = namesakes().find(|old| old.world == place.world).or_else(|| {
        foremost(namesakes().filter(|old| is_same_world(&old.world, &place.world, view)))
    });
    let coordinates = |place| Spot::coordinates(Spot::from(place), view).map(|at| at.line());
    let moved_from = old.filter(|old| old.at != place.at);
    let saved = match (coordinates(&place), moved_from.map(coordinates)) {
        (Some(at), None) => Line::new("place-saved").with("at", at),
        (Some(at), Some(Some(old))) => Line::new("place-moved").with("at", at).with("old", old),
        (None, None) => Line::new("place-saved-hidden"),
        (_, Some(_)) => Line::new("place-moved-hidden"),
    };
    let name =
        Line::text(&*place.name).toned(Tone::Place).hovered(dimension(&place.world.dimension));
    let saved = saved.with("name", name);
    let question = Line::new("ask-move-place").with("name", &*place.name);
    let write = Write::Places { remove: Vec::from_iter(old.cloned()), add: Some(place) };
    PendingWrite::new(write, saved).asking(question)
}

/// The player's own place in this world whose `Place::key` this is.
pub fn named_here<'a>(key: &str, view: &'a View) -> Option<&'a Place> {
    // Home is looked up at each move, and this form allocates nothing for it.
    let is_named = |place: &&Place| {
        if key == HOME { place.name.eq_ignore_ascii_case(HOME) } else { place.key() == key }
    };
    let named = view.profile().ok()?.places.iter().filter(is_named);
    foremost(named.filter(|place| is_here(&place.world, view)))
}

/// Turning `worlds_by_seed` off can leave one world with several places of one name. All are kept,
/// and the name means the newest that was set by hand.
fn foremost<'a>(places: impl Iterator<Item = &'a Place>) -> Option<&'a Place> {
    places.max_by_key(|place| !place.is_spawn_point)
}

fn entry(label: Line, place: &Place, view: &View) -> (Line, Value) {
    let (way, mut data) = Spot::from(place).way(view);
    data["name"] = place.name.as_str().into();
    (Line::new("place-entry").with("name", label).with("way", way), data)
}

/// One character over the limit survives, so that a long name is refused and not cut.
fn clean(name: &str) -> String {
    match plain_line(name.trim(), MAX_PLACE_NAME_CHARS + 1).trim() {
        name if vocabulary::contains("home-names", name) => HOME.into(),
        name => name.into(),
    }
}
