//! What the player can see: the mobs now, and the blocks at the last look around.

use tiny_sort::stable::sort_by_key;

use super::deaths::ago;
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::prelude::*;
use crate::assistant::spots::{Coordinates, heading};
use crate::assistant::{LoadLevel, names};
use crate::game::terrain::{self, Sighting};
use crate::game::{Heading, Ids, Position};
use crate::gamedata::Registry;

const MOB_RANGE: f64 = 24.0;
/// The most mobs that are checked for a line of sight, which costs two rays each.
const MAX_MOBS_CHECKED: usize = 1024;
const MAX_LISTED: usize = 12;
/// Of mobs in chat, where each kind takes a line.
const MAX_KINDS: usize = 8;

#[derive(Default)]
pub struct Surroundings {
    last_look: Option<(Time, terrain::View)>,
    next_look_at: Time,
}

impl Feature for Surroundings {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-here");
        // Looking around when the player moves needs no timer.
        feature.on(&[EventKind::Moved], |this, _, cx| this.look_around(cx));
        feature.on(&[EventKind::Respawned], |this, _, _| this.last_look = None);
        feature
            .read(Self::mobs)
            .tool("nearby_entities", "Mobs in sight.")
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("mobs")
            .intent("mobs")
            .guessed_as("guess-mobs");
        feature
            .read(Self::recall)
            .tool("recall_surroundings", "Blocks last in the player's view.")
            .requires(View::perception)
            .offered_if(has_vision)
            .command("blocks")
            .intent("blocks");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        self.last_look = None;
    }
}

impl Surroundings {
    fn look_around(&mut self, view: &View) {
        let is_due = self.next_look_at <= view.now && view.load == LoadLevel::Normal;
        if is_due
            && view.wants_attention()
            && has_vision(view)
            && let Some(from) = view.player.position
            && let Some(seen) = view.player.terrain.borrow_mut().look_around(from)
        {
            self.last_look = Some((view.now, seen));
            self.next_look_at = view.now + view.config.panda.perception.observe_gap;
        }
    }

    fn recall(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        view.trusting(Ids::Blocks)?;
        let (true, Some((at, seen))) = (has_vision(view), &self.last_look) else {
            return Err(Line::new("nothing-seen"));
        };
        let rays =
            seen.blocks.iter().map(|it| it.rays).sum::<u32>() + seen.open_rays + seen.unknown_rays;
        let percent = |part: u32| 100 * part / rays.max(1);
        let sighting = |block: &Sighting| {
            let nearest = Coordinates::of(block.nearest, view).map(|at| json!(at.array()));
            let nearest = nearest.or_else(|| {
                let way = Heading::between(view.player.position?.block(), block.nearest);
                Some(json!({ "distance_blocks": way.distance, "bearing": way.bearing }))
            });
            json!({ "block": block.name, "percent_of_view": percent(block.rays), "nearest": nearest })
        };
        let name = |it: &Sighting| names::block(view.player.registries, view.player.items, it.name);
        let names = Line::join(seen.blocks.iter().take(MAX_LISTED).map(name), "comma");
        let line = Line::new(if seen.blocks.is_empty() { "blocks-none" } else { "blocks-seen" });
        Ok(Reply::from(line.with("when", ago(*at, view)).with("blocks", names)).with_data(json!({
            "seconds_ago": view.now.since(*at).as_secs(),
            "blocks": seen.blocks.iter().take(MAX_LISTED).map(sighting).collect::<Value>(),
            "rarer_kinds_not_listed": seen.blocks.len().saturating_sub(MAX_LISTED),
            "percent_open": percent(seen.open_rays),
            "percent_unknown": percent(seen.unknown_rays),
        })))
    }

    fn mobs(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        view.trusting(Ids::Entities)?;
        view.trusting(Ids::Blocks)?;
        let from = view.player.position.ok_or_else(|| Line::new("position-unknown"))?;
        let mut mobs = view.player.entities.mobs_near(from, MOB_RANGE);
        // Hostile ones go first, so that a pen of animals cannot hide a creeper.
        sort_by_key(&mut mobs, |mob| !mob.is_hostile);
        let is_crowded = mobs.len() > MAX_MOBS_CHECKED || view.player.entities.is_over_limit();
        mobs.truncate(MAX_MOBS_CHECKED);
        mobs.retain(|mob| {
            let points = [0.9, 0.3]
                .map(|share| Position { y: mob.position.y + share * mob.height, ..mob.position });
            points.into_iter().any(|point| view.player.terrain.borrow_mut().can_see(from, point))
        });
        let listed = mobs.iter().take(MAX_LISTED).map(|mob| {
            let way = Heading::between(from.block(), mob.position.block());
            json!({
                "mob": mob.name, "hostile": mob.is_hostile,
                "distance_blocks": way.distance, "bearing": way.bearing,
            })
        });
        // Each kind once, by its nearest.
        let mut kinds = Vec::<(&str, Heading, i64)>::new();
        for mob in &mobs {
            match kinds.iter_mut().find(|(name, ..)| *name == mob.name) {
                Some((.., count)) => *count += 1,
                None => {
                    kinds.push((mob.name, Heading::between(from.block(), mob.position.block()), 1))
                }
            }
        }
        let kind = |(name, way, count)| {
            let name = names::entry(view.player.registries, Registry::Entity, name);
            Line::new("mobs-kind")
                .with("mob", name)
                .with("count", count)
                .with("heading", heading(way))
        };
        let opening = Line::new(if mobs.is_empty() { "mobs-none" } else { "mobs-in-sight" });
        let reply = Reply::from(opening.with("range", MOB_RANGE as i64));
        Ok(reply.rows(kinds.into_iter().take(MAX_KINDS).map(kind), MAX_KINDS).with_data(json!({
            "in_sight": listed.collect::<Value>(),
            "more_not_listed": mobs.len().saturating_sub(MAX_LISTED),
            "too_many_to_check_all": is_crowded,
            "range_blocks": MOB_RANGE,
            // Unknown terrain hides a mob, and a mob that could not be read is not tracked.
            "note": "only mobs known to be in plain sight; there may be others",
        })))
    }
}

fn has_vision(view: &View) -> bool {
    view.perceives() && view.may_use() && view.holds(&view.config.permissions.vision)
}
