//! The entities table.

use tiny_sort::stable::sort_by_key;

use super::GameData;

/// Before 1.14, what is not alive has ids of its own. They count from here.
pub const FIRST_OBJECT: u32 = 1 << 31;

#[derive(Clone, Debug, PartialEq)]
pub struct EntityType {
    /// Without its namespace.
    pub name: &'static str,
    pub role: Role,
    /// Of an adult that stands, or of the smallest slime.
    pub height: f64,
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Hostile is what the game counts as an enemy, which includes endermen and piglins.
    Mob { is_hostile: bool },
    /// A boat or a minecart.
    Vehicle,
    /// Players, mannequins, armour stands, items, projectiles and the like.
    Other,
}

#[derive(Debug, Default)]
pub struct EntityTypes {
    /// In id order.
    types: Vec<(u32, EntityType)>,
}

impl GameData {
    pub fn entity_types(self) -> &'static EntityTypes {
        self.unnumbered().table(|| {
            let bundled = EntityTypes::load(self.bundled());
            let Some(imported) = self.imported() else { return bundled };
            let moved = |(id, name): &(u32, String)| {
                let (_, kind) = bundled.types.iter().find(|(_, kind)| kind.name == name)?;
                Some((*id, kind.clone()))
            };
            EntityTypes { types: imported.entities.iter().filter_map(moved).collect() }
        })
    }
}

impl EntityTypes {
    /// A mod's type has a number and no `EntityType`.
    pub fn get(&self, id: u32) -> Option<&EntityType> {
        self.types.binary_search_by_key(&id, |(id, _)| *id).ok().map(|index| &self.types[index].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &EntityType> {
        self.types.iter().map(|(_, kind)| kind)
    }

    #[cfg(test)]
    pub fn id_of(&self, name: &str) -> Option<u32> {
        self.types.iter().find(|(_, kind)| kind.name == name).map(|(id, _)| *id)
    }

    fn load(protocol: i32) -> Self {
        let mut rows = include_str!("../../data/entities.tsv").lines();
        let header = rows.next().unwrap_or_default();
        let is_ours = |cell: &str| cell.split(' ').any(|it| it.parse() == Ok(protocol));
        let Some(column) = header.split('\t').position(is_ours) else {
            return Self::default();
        };
        let mut types: Vec<_> = rows.filter_map(|row| parse_row(row, column)).collect();
        sort_by_key(&mut types, |(id, _)| *id);
        Self { types }
    }
}

fn parse_row(row: &'static str, column: usize) -> Option<(u32, EntityType)> {
    let mut cells = row.split('\t');
    let name = cells.next()?;
    let role = match cells.next()? {
        "hostile" => Role::Mob { is_hostile: true },
        "mob" => Role::Mob { is_hostile: false },
        "vehicle" => Role::Vehicle,
        _ => Role::Other,
    };
    let (height, width) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
    let cell = cells.nth(column - 4)?;
    let (first, id) = cell.strip_prefix('o').map_or((0, cell), |id| (FIRST_OBJECT, id));
    Some((first + id.parse::<u32>().ok()?, EntityType { name, role, height, width }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_have_no_gaps() {
        for protocol in [477, 573, 735, 751, 755].into_iter().chain(759..=777) {
            let types = &GameData::of(protocol).entity_types().types;
            assert!(types.len() >= 100, "{protocol}");
            assert!(types.iter().map(|(id, _)| *id).eq(0..types.len() as u32), "{protocol}");
        }
        assert_eq!(GameData::of(5).entity_types().get(0), None);
    }

    #[test]
    fn old_mobs_have_todays_names_and_ids_apart_from_objects() {
        for (protocol, id, name) in [
            (47, 50, "creeper"),
            (47, 62, "magma_cube"),
            (340, 1, ""),
            (340, FIRST_OBJECT + 1, "boat"),
            (340, 35, "vex"),
            (404, 87, "zombie"),
        ] {
            let kind = GameData::of(protocol).entity_types().get(id);
            assert_eq!(kind.map_or("", |kind| kind.name), name);
        }
    }

    #[test]
    fn roles_are_right_where_the_sources_categories_are_not() {
        let (hostile, harmless) = (Role::Mob { is_hostile: true }, Role::Mob { is_hostile: false });
        for protocol in 755..=777 {
            let types = GameData::of(protocol).entity_types();
            for (names, role) in [
                ("creeper hoglin slime ghast ender_dragon", hostile),
                ("villager bat glow_squid strider skeleton_horse zombie_horse", harmless),
                ("minecart", Role::Vehicle),
                ("player armor_stand end_crystal evoker_fangs", Role::Other),
            ] {
                for name in names.split(' ') {
                    let kind = types.get(types.id_of(name).unwrap()).unwrap();
                    assert_eq!(kind.role, role, "{protocol} {name}");
                }
            }
        }
    }
}
