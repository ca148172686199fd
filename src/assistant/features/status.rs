//! What Panda knows about the player and their world.

use super::greeting::model_notice;
use super::{gear, here};
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::assistant::registry::REGISTRY;
use crate::assistant::spots::{self, dimension};
use crate::game::{Ids, Subject};

#[derive(Default)]
pub struct Status;

impl Feature for Status {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-status");
        feature
            .read(Self::status)
            .tool("get_player_status", "The whole bag, with boxes and enchantments.")
            .offered_where(View::perceives)
            .command("status")
            .intent("status");
        feature
            .read(Self::vitals)
            .requires(View::perception)
            .command("health")
            .intent("vitals")
            .guessed_as("guess-vitals");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Status {
    fn vitals(&self, view: &View, _: NoArguments) -> Result<Line, Line> {
        let vitals = view.player.vitals.ok_or_else(|| Line::new("vitals-unknown"))?;
        let health = vitals.health.max(0.0).ceil() as i64;
        let hearts = (health as f64 / 2.0).to_string();
        let line = Line::new("vitals").with("health", health).with("hearts", &*hearts);
        Ok(line.with("food", i64::from(vitals.food)))
    }

    fn status(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let player = &view.player;
        // Rounded up, as the client draws it.
        let health = player.vitals.map(|vitals| vitals.health.max(0.0).ceil() as i64);
        let food = player.vitals.map(|vitals| i64::from(vitals.food));
        let level = player.features.tells_operator_level.then_some(player.operator_level.into());
        let mode = player.game_mode.map(|mode| mode.name());
        let (at, position) = spots::position(view);
        let world = player.world.as_ref().map(|world| &*world.dimension);

        let known = |line: Option<Line>| line.unwrap_or_else(|| Line::new("unknown"));
        let number = |value: Option<i64>| known(value.map(Line::text));
        let body = Line::new("status-player")
            .with("health", number(health))
            .with("food", number(food))
            .with("mode", known(mode.map(Line::new)))
            .with("level", number(level))
            .with("at", at)
            .with("dimension", known(world.map(dimension)))
            .with(
                "time",
                known(player.time_of_day(view.now).map(|it| Line::text(&*here::clock(it)))),
            );
        let lines = [view.perception().err().unwrap_or(body)].into_iter();
        let lines =
            lines.chain(perception_lines(view)).chain([tips_line(view), model_notice(view)]);
        let lines = lines.chain(REGISTRY.status_lines.iter().filter_map(|line| line(view)));

        let held = player.inventory.held().map(|held| held.map(|stack| (stack.item, stack.count)));
        Ok(Reply::from(Line::join(lines, "newline")).with_data(json!({
            "health": health,
            "food": food,
            "position": position,
            "dimension": world,
            "game_mode": mode,
            "operator_level": level,
            "quiet": view.memory.is_quiet(),
            "riding": player.entities.vehicle(),
            "main_hand": held.map(|held| items::amounts(player.items, held).1),
            "inventory": items::amounts(player.items, player.bag.counts.clone()).1,
            "whole_inventory_known": player.bag.is_complete,
            "gear": gear::describe(view).1,
            "release": player.facts.release(),
        })))
    }
}

/// What Panda can and cannot see on this server.
fn perception_lines(view: &View) -> Vec<Line> {
    let (player, mut lines) = (&view.player, Vec::new());
    let gaps = player.terrain.borrow_mut().gaps(player.position);
    let mut unreadable = player.unreadable.clone();
    if gaps.is_unreadable && !unreadable.contains(&Subject::Terrain) {
        unreadable.push(Subject::Terrain);
    }
    if !unreadable.is_empty() {
        let subjects = Line::join(unreadable.into_iter().map(subject_line), "comma");
        lines.push(Line::new("status-unreadable").with("subjects", subjects));
    }
    if gaps.is_over_limit {
        lines.push(Line::new("status-terrain-limit"));
    }
    if player.entities.is_over_limit() {
        lines.push(Line::new("status-mob-limit"));
    }
    if view.perceives() {
        let key = if player.bag.is_complete { "status-bag" } else { "status-bag-partial" };
        lines.push(Line::new(key));
    }
    lines.extend(
        [Ids::Blocks, Ids::Items, Ids::Entities]
            .map(|ids| view.trusting(ids).err())
            .into_iter()
            .flatten(),
    );
    lines
}

fn tips_line(view: &View) -> Line {
    Line::new(match view.memory.is_quiet() {
        _ if !view.perceives() || !view.config.panda.perception.proactive => "status-tips-off",
        Some(true) => "status-quiet",
        Some(false) => "status-tips-on",
        None => "store-unread",
    })
}

fn subject_line(subject: Subject) -> Line {
    Line::new(match subject {
        Subject::World => "subject-world",
        Subject::Vitals => "subject-vitals",
        Subject::Position => "subject-position",
        Subject::Time => "subject-time",
        Subject::Commands => "subject-commands",
        Subject::Scoreboard => "subject-scoreboard",
        Subject::Inventory => "subject-inventory",
        Subject::Terrain => "subject-terrain",
        Subject::Entities => "subject-entities",
        Subject::Recipes => "subject-recipes",
        Subject::Effects => "subject-effects",
    })
}
