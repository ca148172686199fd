//! All of one connection's watchers, and which of them want each packet.

use super::Release;
use super::entities::EntityWatcher;
use super::hud::HudWatcher;
use super::inventory::InventoryWatcher;
use super::player::PlayerWatcher;
use super::recipes::RecipeWatcher;
use super::skim::Skim;
use super::terrain::TerrainWatcher;
use super::watcher::{Context, Incoming, PacketId, Routes};
use crate::game::{Event, Subject};

/// The watchers' subjects, in the order of their bits.
const SUBJECTS: [Subject; 6] = [
    Subject::Inventory,
    Subject::Terrain,
    Subject::Entities,
    Subject::Recipes,
    Subject::Effects,
    Subject::Scoreboard,
];
pub(super) const TERRAIN: u8 = 1 << 1;
pub(super) const ENTITIES: u8 = 1 << 2;

/// What each watcher makes of a release's packet ids. All of its players share it, which keeps it in
/// the CPU's cache.
pub(super) struct Interests {
    inventory: Routes<InventoryWatcher>,
    terrain: Routes<TerrainWatcher>,
    entities: Routes<EntityWatcher>,
    recipes: Routes<RecipeWatcher>,
    player: Routes<PlayerWatcher>,
    hud: Routes<HudWatcher>,
    /// By clientbound id in play.
    pub skims: [Skim; 256],
}

impl Interests {
    pub fn new(release: &Release) -> Self {
        let mut interests = Self {
            inventory: Routes::new(release),
            terrain: Routes::new(release),
            entities: Routes::new(release),
            recipes: Routes::new(release),
            player: Routes::new(release),
            hud: Routes::new(release),
            skims: [Skim::Stop; 256],
        };
        interests.skims = std::array::from_fn(|id| Skim::of(release, &interests, id as i32));
        interests
    }

    /// A bit for each watcher that wants the packet.
    pub fn watchers(&self, packet: PacketId) -> u8 {
        let wants = [
            self.inventory.wants(packet),
            self.terrain.wants(packet),
            self.entities.wants(packet),
            self.recipes.wants(packet),
            self.player.wants(packet),
            self.hud.wants(packet),
        ];
        bits(wants)
    }
}

pub(super) struct Watchers {
    inventory: InventoryWatcher,
    terrain: TerrainWatcher,
    entities: EntityWatcher,
    recipes: RecipeWatcher,
    player: PlayerWatcher,
    /// Followed even with no model, since a reload may set one and a sidebar is sent only once.
    hud: HudWatcher,
}

impl Watchers {
    pub fn new(release: &'static Release) -> Self {
        Self {
            inventory: InventoryWatcher::new(release),
            terrain: TerrainWatcher::new(release),
            entities: EntityWatcher::new(release),
            recipes: RecipeWatcher::new(release),
            player: PlayerWatcher(release.protocol),
            hud: HudWatcher(release.protocol),
        }
    }

    /// Returns a bit for each watcher that wanted the packet and could not read it.
    #[inline]
    pub fn show(
        &mut self,
        interests: &Interests,
        packet: PacketId,
        incoming: &Incoming<'_>,
        context: &Context,
        events: &mut Vec<Event>,
    ) -> u8 {
        bits([
            interests.inventory.show(&mut self.inventory, packet, incoming, context, events),
            interests.terrain.show(&mut self.terrain, packet, incoming, context, events),
            interests.entities.show(&mut self.entities, packet, incoming, context, events),
            interests.recipes.show(&mut self.recipes, packet, incoming, context, events),
            interests.player.show(&mut self.player, packet, incoming, context, events),
            interests.hud.show(&mut self.hud, packet, incoming, context, events),
        ])
    }
}

/// The subjects of the watchers whose bits are set.
pub(super) fn subjects(bits: u8) -> impl Iterator<Item = Subject> {
    SUBJECTS.into_iter().enumerate().filter(move |(at, _)| bits >> at & 1 != 0).map(|(_, it)| it)
}

fn bits(flags: [bool; SUBJECTS.len()]) -> u8 {
    flags.into_iter().rfold(0, |bits, flag| bits << 1 | u8::from(flag))
}
