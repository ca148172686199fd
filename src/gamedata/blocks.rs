//! Block states: their names, their collision shapes, and what they do to a body and to sight.

use std::sync::LazyLock;

use super::{GameData, PerRelease};

/// A block state's number in one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateId(pub u16);

impl StateId {
    pub const AIR: Self = Self(0);
    /// Beyond every release's table.
    pub const UNKNOWN: Self = Self(u16::MAX);

    pub fn new(number: impl TryInto<u16>) -> Self {
        number.try_into().map_or(Self::UNKNOWN, Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockState {
    /// Without its namespace.
    pub name: &'static str,
    /// Relative to the block's lowest corner. Fences and walls are 1.5 high.
    pub shape: &'static [Cuboid],
    pub contact: Contact,
    pub surface: Surface,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cuboid {
    pub min: [f64; 3],
    pub max: [f64; 3],
}

/// What happens to a body inside the block's space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Nothing,
    Water,
    Lava,
    Fire,
    /// It breaks the fall of a body whose feet are in it.
    Climbable,
    /// It all but stops a body that touches it.
    Snare,
}

/// What the block is like to land and to walk on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Plain,
    Ice,
    Bed,
    /// Hay and honey.
    Padded,
    Slime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Invisible,
    /// Glass and the like.
    Clear,
    /// It hides what is behind its collision shape, if it has one.
    Shaped,
    /// It hides what is behind it, although it has no collision shape.
    Murky,
}

#[derive(Debug, Default)]
pub struct Blocks {
    /// In id order.
    states: Vec<BlockState>,
}

impl GameData {
    pub fn blocks(self) -> &'static Blocks {
        static TABLES: PerRelease<Blocks> = PerRelease::new();
        TABLES.load(self, || Blocks::load(self.protocol).unwrap_or_default())
    }
}

impl Blocks {
    pub fn get(&self, id: StateId) -> Option<&BlockState> {
        self.states.get(usize::from(id.0))
    }

    /// The states of the block of this name, in id order.
    #[cfg(test)]
    pub fn states_of(&self, name: &str) -> impl Iterator<Item = (StateId, &BlockState)> {
        (0..).map(StateId).zip(&self.states).filter(move |(_, state)| state.name == name)
    }

    fn load(protocol: i32) -> Option<Self> {
        let start = format!("{protocol}\t");
        let mut orders = include_str!("../../data/block_order.tsv").lines();
        let rows: Vec<&str> = include_str!("../../data/blocks.tsv").lines().collect();
        let mut blocks = Self::default();
        for range in orders.find_map(|order| order.strip_prefix(&start))?.split(' ') {
            let (first, last) = range.split_once('-')?;
            for row in rows.get(first.parse().ok()?..=last.parse().ok()?)? {
                blocks.push_row(row)?;
            }
        }
        blocks.states.shrink_to_fit();
        Some(blocks)
    }

    /// A run of states is a shape's number, `w` if waterlogged or `f` if alight, and `*count`.
    fn push_row(&mut self, row: &'static str) -> Option<()> {
        let (name, runs) = row.split_once('\t')?;
        let (dry, surface, look) = (contact(name), surface(name), look(name));
        for run in runs.split(' ') {
            let (state, count) = run.split_once('*').unwrap_or((run, "1"));
            let contact = match state.as_bytes().last()? {
                b'w' => Contact::Water,
                b'f' => Contact::Fire,
                _ => dry,
            };
            let shape = SHAPES.get(state.trim_end_matches(['w', 'f']).parse::<usize>().ok()?)?;
            let state = BlockState { name, shape, contact, surface, look };
            self.states.extend(std::iter::repeat_n(state, count.parse().ok()?));
        }
        Some(())
    }
}

static SHAPES: LazyLock<Vec<Vec<Cuboid>>> = LazyLock::new(|| {
    let shape = |line: &str| line.split(' ').filter_map(parse_cuboid).collect();
    include_str!("../../data/block_shapes.txt").lines().map(shape).collect()
});

fn parse_cuboid(text: &str) -> Option<Cuboid> {
    let mut numbers = text.split(',').map(|number| number.parse::<i8>().ok());
    let mut next = || Some(f64::from(numbers.next()??) / 32.0);
    Some(Cuboid { min: [next()?, next()?, next()?], max: [next()?, next()?, next()?] })
}

fn contact(name: &str) -> Contact {
    match name {
        "water" | "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass" => {
            Contact::Water
        }
        "lava" => Contact::Lava,
        "fire" | "soul_fire" => Contact::Fire,
        "ladder" | "scaffolding" | "vine" => Contact::Climbable,
        _ if name.ends_with("_vines") || name.ends_with("_vines_plant") => Contact::Climbable,
        "cobweb" | "powder_snow" | "sweet_berry_bush" => Contact::Snare,
        _ => Contact::Nothing,
    }
}

fn surface(name: &str) -> Surface {
    match name {
        "ice" | "packed_ice" | "frosted_ice" | "blue_ice" => Surface::Ice,
        "hay_block" | "honey_block" => Surface::Padded,
        "slime_block" => Surface::Slime,
        _ if name.ends_with("_bed") => Surface::Bed,
        _ => Surface::Plain,
    }
}

/// minecraft-data's `transparent` is about light: it holds for doors and shulker boxes.
fn look(name: &str) -> Look {
    match name {
        "air" | "cave_air" | "void_air" | "barrier" | "light" | "structure_void" => Look::Invisible,
        "lava" | "powder_snow" | "moving_piston" | "end_gateway" => Look::Murky,
        _ if ["glass", "glass_pane", "_bars"].iter().any(|end| name.ends_with(end)) => Look::Clear,
        _ => Look::Shaped,
    }
}

#[cfg(test)]
mod tests {
    use valence_protocol::block::{PropName, PropValue};

    use super::*;

    #[test]
    fn every_state_of_1_20_1_agrees_with_valence() {
        let blocks = GameData::of(763).blocks();
        let last = valence_protocol::BlockState::max_raw();
        for id in 0..=last {
            let theirs = valence_protocol::BlockState::from_raw(id).unwrap();
            let ours = blocks.get(StateId(id)).unwrap();
            assert_eq!(ours.name, theirs.to_kind().to_str());
            assert_eq!(ours.shape.is_empty(), theirs.collision_shapes().len() == 0, "{theirs:?}");
            if let Some(value) = theirs.get(PropName::Waterlogged) {
                assert_eq!(ours.contact == Contact::Water, value == PropValue::True, "{theirs:?}");
            }
            if ours.name.ends_with("campfire") && ours.contact != Contact::Water {
                let is_lit = theirs.get(PropName::Lit) == Some(PropValue::True);
                assert_eq!(ours.contact == Contact::Fire, is_lit, "{theirs:?}");
            }
        }
        assert_eq!(blocks.get(StateId(last + 1)), None);
    }

    #[test]
    fn every_release_has_air_first_and_high_fences() {
        for protocol in 763..=775 {
            let blocks = GameData::of(protocol).blocks();
            assert_eq!(blocks.get(StateId::AIR).unwrap().name, "air");
            assert_eq!(blocks.states_of("oak_fence").next().unwrap().1.shape[0].max[1], 1.5);
            assert_eq!(blocks.get(StateId::UNKNOWN), None);
        }
        assert_eq!(GameData::of(5).blocks().get(StateId::AIR), None);
    }
}
