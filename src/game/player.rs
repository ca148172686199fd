use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use super::crafting::RecipeBook;
use super::effects::Effects;
use super::entities::Entities;
use super::hud::Hud;
use super::inventory::{Bag, Inventory, Rules};
use super::portal::{PortalBlock, PortalTracker};
use super::terrain::{Hazard, Target, Terrain, TerrainEvent};
use super::trust::Trust;
use super::{
    Arrival, BlockPos, Clock, CommandTree, Event, GameFacts, GameMode, Ids, Position,
    RegistryNames, Subject, Time, Vitals, World,
};
use crate::gamedata::{Features, GameData, Items, Registries, Registry};

pub const DAY_TICKS: i64 = 24_000;

const TICKS_PER_SECOND: f32 = 20.0;
/// After this long with no report, the clock is extrapolated. Vanilla reports the time every second,
/// but Minestom only once.
const CLOCK_SILENCE: Duration = Duration::from_secs(10);

/// Each line adds 20 to the server's spam count and each tick takes 1 off: a second a line.
const SPAM_PER_LINE: Duration = Duration::from_secs(1);
/// The most spam that is counted. The server kicks at ten lines' worth, so a player who is still
/// connected with more is exempt, and need not wait longer.
const SPAM_CAP: Duration = Duration::from_secs(12);
/// How far a target is looked for, in blocks. It is the debug screen's range.
const TARGET_RANGE: f64 = 20.0;
/// How far a player can see with Blindness or Darkness.
const BLIND_RANGE: f64 = 4.0;
const MAX_HIDING_WORLDS: usize = 64;
/// How many worlds are remembered for `has_seen_namesake`.
const MAX_VISITED: usize = 16;

/// One player as their client knows them. `None` is unknown.
pub struct Player {
    pub items: &'static Items,
    pub registries: &'static Registries,
    pub facts: GameFacts,
    pub inventory: Inventory,
    /// The inventory's contents, kept up to date.
    pub bag: Bag,
    pub recipes: RecipeBook,
    /// When the bag or the recipes last changed.
    pub bag_changed: Time,
    /// In a cell, because reading a block may unpack its chunk.
    pub terrain: RefCell<Terrain>,
    pub entities: Entities,
    pub hud: Hud,
    /// The last block that the player used, and when.
    pub used_block: Option<(BlockPos, Time)>,
    pub features: Features,
    /// What this server has sent unreadable packets about.
    pub unreadable: Vec<Subject>,
    pub in_play: bool,
    /// Whether play has begun more than once on this connection, or the like has happened.
    pub has_changed_server: bool,
    pub world: Option<World>,
    /// This server's world spawn, from the last world that was known to have it.
    pub world_spawn: Option<(World, BlockPos)>,
    /// The portal that the player was in when the latest Respawn came, and its world.
    pub left_by: Option<(World, PortalBlock)>,
    pub game_mode: Option<GameMode>,
    pub vitals: Option<Vitals>,
    pub effects: Effects,
    pub experience_level: Option<u32>,
    pub position: Option<Position>,
    /// The server has turned on reduced debug info. Coordinates are then for Panda's sums alone.
    pub hides_coordinates: bool,
    /// The worlds in which the player has stood while it was on, oldest first.
    pub hiding_worlds: Vec<World>,
    pub operator_level: u8,
    pub life: Life,
    pub commands: Option<Arc<CommandTree>>,
    pub signs_chat: bool,
    pub hides_chat: bool,
    /// When the player last fought, placed, broke or used something.
    pub last_busy: Option<Time>,
    /// When the server's spam count for this player is back at zero.
    pub spam_clears: Time,
    /// The last report of the clock, and when it came.
    clock: Option<(Clock, Time)>,
    /// Where the player was before a teleport that the client has not yet accepted.
    left_behind: Option<Position>,
    portal: PortalTracker,
    item_trust: Trust,
    biomes: RegistryNames,
    has_joined: bool,
    /// The worlds that the player has stood in on this connection, oldest first.
    visited: Vec<World>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Life {
    #[default]
    Unknown,
    Alive,
    Dead,
}

impl Player {
    pub fn new(data: GameData) -> Self {
        Self {
            items: data.items(),
            facts: GameFacts::new(data),
            registries: data.registries(),
            inventory: Inventory::new(),
            bag: Bag::default(),
            recipes: RecipeBook::new(data),
            bag_changed: Time::default(),
            terrain: RefCell::new(Terrain::new(data)),
            entities: Entities::new(data),
            hud: Hud::default(),
            used_block: None,
            features: data.features(),
            unreadable: Vec::new(),
            in_play: false,
            has_changed_server: false,
            world: None,
            world_spawn: None,
            left_by: None,
            game_mode: None,
            vitals: None,
            effects: Effects::default(),
            experience_level: None,
            position: None,
            clock: None,
            hides_coordinates: false,
            hiding_worlds: Vec::new(),
            operator_level: 0,
            life: Life::Unknown,
            commands: None,
            signs_chat: data.features().may_sign_unannounced,
            hides_chat: false,
            last_busy: None,
            spam_clears: Time::default(),
            left_behind: None,
            portal: PortalTracker::default(),
            item_trust: Trust::default(),
            biomes: RegistryNames::default(),
            has_joined: false,
            visited: Vec::new(),
        }
    }

    /// Returns the hazard that the player's movement leads into, if the event was such a move.
    pub fn apply(&mut self, event: &Event, now: Time) -> Option<Hazard> {
        match event {
            Event::Terrain(event) => {
                if let (TerrainEvent::Unloaded(chunk), Some(feet)) = (event, self.position) {
                    self.portal.before_unload(*chunk, feet, self.terrain.get_mut());
                }
                return self.terrain.get_mut().apply(event);
            }
            Event::Entity(event) => {
                if let Some(position) = self.entities.apply(event) {
                    self.set_position(Some(position));
                }
            }
            Event::Untrusted(ids) => self.distrust(*ids, now),
            Event::Renumbered(data) => {
                self.facts.client = *data;
                self.follow_facts(now);
            }
            Event::ServerKnown(server) => {
                self.facts.server = server.clone();
                self.follow_facts(now);
            }
            Event::Facts(sent) => self.facts.add(sent),
            Event::Inventory(_) | Event::Recipes(_) if !self.item_trust.holds() => {}
            Event::Inventory(event) => {
                let is_creative = self.game_mode == Some(GameMode::Creative);
                self.inventory.apply(event, Rules { items: self.items, is_creative });
                self.count_bag(now);
            }
            Event::Hud(event) => self.hud.apply(event, now),
            Event::Recipes(event) => {
                self.recipes.apply(event);
                self.bag_changed = now;
            }
            Event::UsedBlock(at) => {
                (self.used_block, self.last_busy) = (Some((*at, now)), Some(now))
            }
            Event::Joined(arrival) => {
                self.leave(now);
                self.has_changed_server = std::mem::replace(&mut self.has_joined, true);
                self.in_play = true;
                self.arrive(arrival.as_ref());
            }
            Event::Respawned(arrival) => {
                let portal = self.portal.take(self.position, self.terrain.get_mut());
                self.left_by = self.world.clone().zip(portal);
                let old = self.world.as_ref().map(|world| &world.dimension);
                let has_moved =
                    old.is_none() || old != arrival.as_ref().map(|a| &a.world.dimension);
                // Before 1.15 no seed is sent. A move between two overworlds, or two servers, then
                // shows only as two respawns in a row.
                let has_no_seed = self.world.as_ref().is_some_and(|world| world.hashed_seed == 0);
                self.has_changed_server |= has_no_seed && has_moved && self.position.is_none();
                self.terrain.get_mut().respawn(has_moved);
                self.entities.respawn(has_moved);
                self.inventory.reset();
                self.count_bag(now);
                // A proxy's server switch sends one too, perhaps to a player who is dead there.
                if self.life == Life::Dead {
                    self.life = Life::Alive;
                    self.terrain.get_mut().clear_attribute_modifiers();
                }
                self.arrive(arrival.as_ref());
            }
            Event::WorldMarked(mark) => self.world.iter_mut().for_each(|w| w.hashed_seed = *mark),
            Event::WorldSpawn { dimension, at } => {
                // Where no dimension is named, the Nether and the End are sent the Overworld's.
                let has_it = |world: &&World| {
                    dimension.as_ref().map_or(world.is_overworld, |name| *name == world.dimension)
                };
                if let Some(world) = self.world.as_ref().filter(has_it) {
                    self.world_spawn = Some((world.clone(), *at));
                }
            }
            Event::Unreadable(subject) if self.unreadable.contains(subject) => {}
            Event::Unreadable(subject) => self.unreadable.push(*subject),
            Event::Left => self.leave(now),
            Event::Vitals(vitals) => self.update_vitals(*vitals, now),
            Event::Moved(position) => {
                self.update_position(*position);
                self.note_hiding_world();
            }
            Event::ReducedDebugInfo(is_on) => self.hides_coordinates = *is_on,
            Event::Effect(event) => self.effects.apply(*event, now),
            Event::ExperienceLevel(level) => self.experience_level = *level,
            Event::Biomes(names) => self.biomes = names.clone(),
            Event::Teleported { to, relative } => self.teleport(*to, *relative),
            Event::TeleportAccepted => self.left_behind = None,
            Event::GameMode(mode) => self.game_mode = *mode,
            Event::Clock(clock) => self.clock = clock.map(|clock| (clock, now)),
            Event::OperatorLevel(level) => self.operator_level = *level,
            Event::OperatorLevelUnknown => {
                (self.operator_level, self.features.tells_operator_level) = (0, false);
            }
            Event::Settings { sees_chat, .. } => self.hides_chat = !sees_chat,
            Event::Killed(_) => self.life = Life::Dead,
            Event::Attacked | Event::Interacted => self.last_busy = Some(now),
            Event::CommandTree(tree) => self.commands = tree.clone(),
            Event::ChatSent => {
                self.spam_clears = (self.spam_clears.max(now) + SPAM_PER_LINE).min(now + SPAM_CAP);
            }
            Event::ChatKeySent => self.signs_chat = true,
            Event::ActionBarUsed
            | Event::Hazard(_)
            | Event::Slept
            | Event::CommandTyped { .. }
            | Event::HomeNamed(_)
            | Event::ServerLine(_)
            | Event::Addressed(_)
            | Event::DialogAnswered(_)
            | Event::AdminAddressed(_)
            | Event::ErasedByAdmin
            | Event::CompletionAsked { .. } => {}
        }
        None
    }

    pub fn trusts(&self, ids: Ids) -> bool {
        match ids {
            Ids::Blocks => self.terrain.borrow().is_trusted(),
            Ids::Items => self.item_trust.holds(),
            Ids::Entities => self.entities.is_trusted(),
        }
    }

    /// Whether the player has stood in another world with the current one's name.
    pub fn has_seen_namesake(&self) -> bool {
        let Some(world) = &self.world else { return false };
        let mut namesakes = self.visited.iter().filter(|old| old.dimension == world.dimension);
        namesakes.any(|old| old.hashed_seed != world.hashed_seed)
    }

    pub fn is_operator(&self) -> bool {
        self.operator_level >= 2
    }

    /// Whether hunger and harm are known to matter to this player.
    pub fn is_surviving(&self) -> bool {
        matches!(self.game_mode, Some(GameMode::Survival | GameMode::Adventure))
    }

    pub fn clock(&self, now: Time) -> Option<i64> {
        let (Clock { ticks, rate }, reported) = self.clock?;
        let silence = Some(now.since(reported)).filter(|silence| *silence > CLOCK_SILENCE);
        let run_on = silence.unwrap_or_default().as_secs_f32() * TICKS_PER_SECOND * rate;
        Some(ticks.saturating_add(run_on as i64))
    }

    pub fn time_of_day(&self, now: Time) -> Option<i64> {
        Some(self.clock(now)?.rem_euclid(DAY_TICKS))
    }

    /// 1 at the usual pace, and 0 when stopped.
    pub fn clock_rate(&self) -> Option<f32> {
        self.clock.map(|(clock, _)| clock.rate)
    }

    /// The biome at the player's feet, without `minecraft:`.
    pub fn biome(&self) -> Option<&str> {
        let id = self.terrain.borrow().biome(self.position?.block())?;
        self.biomes
            .get(id)
            .map(|name| &**name)
            .or_else(|| self.registries.name(Registry::Biome, id))
    }

    /// The block or mob under the crosshair, if that is known. It is never a player.
    pub fn target(&self) -> Option<Target> {
        let blinds = |id| {
            matches!(self.registries.name(Registry::Effect, id), Some("blindness" | "darkness"))
        };
        let is_blind = self.effects.active().is_none_or(|mut all| all.any(|it| blinds(it.id)));
        let (from, range) = (self.position?, if is_blind { BLIND_RANGE } else { TARGET_RANGE });
        // A large mob's body reaches beyond its position.
        let mobs = self.entities.mobs_near(from, range + 4.0);
        self.terrain.borrow_mut().target(from, range, &mobs)
    }

    fn distrust(&mut self, ids: Ids, now: Time) {
        const CAUSE: &str = "a mod loader numbers them";
        match ids {
            Ids::Blocks => self.terrain.get_mut().distrust(CAUSE),
            Ids::Entities => self.entities.distrust(CAUSE),
            Ids::Items => {
                self.item_trust.lose(ids, CAUSE);
                self.inventory.reset();
                self.recipes.leave();
                self.count_bag(now);
            }
        }
    }

    fn follow_facts(&mut self, now: Time) {
        let data = self.facts.data();
        (self.items, self.bag_changed) = (data.items(), now);
        self.recipes.rebase(data, &self.facts.server);
    }

    fn leave(&mut self, now: Time) {
        self.inventory.reset();
        self.recipes.leave();
        self.terrain.get_mut().leave();
        self.entities.leave();
        self.hud = Hud::default();
        self.unreadable.clear();
        self.count_bag(now);
        self.bag_changed = now;
        (self.position, self.world_spawn, self.left_by, self.portal) = Default::default();
        self.arrive(None);
        (self.in_play, self.life, self.operator_level, self.commands) =
            (false, Life::Unknown, 0, None);
    }

    fn count_bag(&mut self, now: Time) {
        self.terrain.get_mut().set_fall_protection(self.inventory.fall_protection());
        let bag = self.inventory.bag(self.items);
        if bag != self.bag {
            (self.bag, self.bag_changed) = (bag, now);
        }
    }

    fn arrive(&mut self, arrival: Option<&Arrival>) {
        let world = arrival.map(|arrival| arrival.world.clone());
        if world != self.world {
            self.clock = None;
        }
        self.world = world;
        self.game_mode = arrival.and_then(|arrival| arrival.game_mode);
        (self.vitals, self.used_block) = (None, None);
        (self.effects, self.experience_level) = (Effects::default(), None);
        self.left_behind = self.position.take();
    }

    fn update_vitals(&mut self, vitals: Option<Vitals>, now: Time) {
        if let Some(new) = vitals {
            // Starving needs an empty food bar, so any other loss of health counts as combat.
            if self.vitals.is_some_and(|old| new.health < old.health) && new.food > 0 {
                self.last_busy = Some(now);
            }
            self.life = if new.health > 0.0 { Life::Alive } else { Life::Dead };
        }
        self.vitals = vitals;
    }

    fn update_position(&mut self, position: Option<Position>) {
        // Moves that were already on their way when the server teleported the player.
        if let (Some(new), Some(old)) = (position, self.left_behind)
            && new.distance(old) < self.position.map_or(f64::MAX, |at| new.distance(at)).min(16.0)
        {
            return;
        }
        self.set_position(position);
        // Not on arrival: before 1.15, a world's mark comes after that.
        if let Some(world) = &self.world
            && !self.visited.iter().rev().any(|old| old == world)
        {
            if self.visited.len() == MAX_VISITED {
                self.visited.remove(0);
            }
            self.visited.push(world.clone());
        }
    }

    fn set_position(&mut self, position: Option<Position>) {
        self.position = position;
        if let Some(position) = position {
            self.terrain.get_mut().centre_on(position);
            self.entities.centre_on(position);
        }
    }

    /// Called on a move, since a change of world and of the rule come in either order.
    fn note_hiding_world(&mut self) {
        if self.hides_coordinates
            && let Some(world) = &self.world
            && !self.hiding_worlds.contains(world)
        {
            if self.hiding_worlds.len() == MAX_HIDING_WORLDS {
                self.hiding_worlds.remove(0);
            }
            self.hiding_worlds.push(world.clone());
        }
    }

    fn teleport(&mut self, to: [f64; 3], relative: [bool; 3]) {
        let from = self.position.map(|at| [at.x, at.y, at.z]);
        let axis = |i: usize| if relative[i] { Some(from?[i] + to[i]) } else { Some(to[i]) };
        self.left_behind = self.left_behind.or(self.position);
        self.portal = PortalTracker::default();
        let destination = || Position::new(axis(0)?, axis(1)?, axis(2)?);
        self.set_position(destination());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(events: &[Event]) -> Player {
        let mut player = Player::new(GameData::of(763));
        for event in events {
            player.apply(event, Time(7));
        }
        player
    }

    fn moved(x: f64) -> Event {
        Event::Moved(Position::new(x, 64.0, 0.0))
    }

    fn vitals(health: f32, food: i32) -> Event {
        Event::Vitals(Some(Vitals { health, food }))
    }

    #[test]
    fn a_move_from_before_a_teleport_is_ignored() {
        let teleport = Event::Teleported { to: [500.0, 64.0, 0.0], relative: [false; 3] };
        let mut events = vec![moved(1.0), teleport, moved(1.2)];
        assert_eq!(after(&events).position.unwrap().x, 500.0);
        events.extend([Event::TeleportAccepted, moved(1.4)]);
        assert_eq!(after(&events).position.unwrap().x, 1.4);
    }

    #[test]
    fn a_relative_teleport_needs_a_known_start() {
        let hop = Event::Teleported { to: [3.0, 70.0, 0.0], relative: [true, false, false] };
        assert_eq!(after(&[moved(1.0), hop.clone()]).position, Position::new(4.0, 70.0, 0.0));
        assert_eq!(after(&[hop]).position, None);
    }

    #[test]
    fn the_clock_runs_on_when_the_server_stops_reporting_it() {
        for (rate, seconds, expected) in [(1.0, 1, 12_400), (1.0, 20, 12_800), (0.0, 20, 12_400)] {
            let player = after(&[Event::Clock(Some(Clock { ticks: 12_400, rate }))]);
            assert_eq!(player.time_of_day(Time(7) + Duration::from_secs(seconds)), Some(expected));
        }
    }

    #[test]
    fn a_second_world_of_one_name_and_a_second_server_are_noticed() {
        let arrival = |hashed_seed| {
            let world = World { dimension: "a".into(), hashed_seed, is_overworld: true };
            Some(Arrival { world, game_mode: None, last_death: None })
        };
        let facts = |last| {
            let player = after(&[Event::Joined(arrival(1)), moved(1.0), last]);
            (player.has_changed_server, player.has_seen_namesake())
        };
        assert_eq!(facts(Event::Respawned(arrival(1))), (false, false));
        assert_eq!(facts(Event::Respawned(arrival(2))), (false, true));
        assert_eq!(facts(Event::Joined(arrival(1))), (true, false));
    }

    #[test]
    fn starving_is_not_combat() {
        assert_eq!(after(&[vitals(9.0, 0), vitals(8.0, 0)]).last_busy, None);
        assert_eq!(after(&[vitals(9.0, 3), vitals(8.0, 3)]).last_busy, Some(Time(7)));
    }

    #[test]
    fn another_server_does_not_inherit_operator_rights() {
        assert!(after(&[Event::OperatorLevel(2)]).is_operator());
        assert!(!after(&[Event::OperatorLevel(4), Event::Joined(None)]).is_operator());
    }
}
