//! Recipes, and the vanilla ones of each release.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::{sort, sort_by};

use super::items::cells_for;
use super::{GameData, ItemId};
use crate::lock::Lock;
use crate::warn_once::warn_once;

/// Recipes name only items below this, so that a planner can index by item.
pub const ITEM_LIMIT: u32 = 1 << 16;
const MAX_RECIPES_PER_ITEM: usize = 64;
const MAX_CELLS: u32 = 9;
const MAX_RESULT: u32 = 127;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Station {
    /// The two by two grid in the inventory.
    Hand,
    Table,
    Furnace,
    Smithing,
    Stonecutter,
}

impl Station {
    pub fn is_crafting(self) -> bool {
        matches!(self, Self::Hand | Self::Table)
    }
}

/// The items that one cell accepts, in id order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ingredient(Arc<[ItemId]>);

impl Ingredient {
    pub fn members(&self) -> &[ItemId] {
        &self.0
    }

    pub fn accepts(&self, item: ItemId) -> bool {
        self.0.binary_search(&item).is_ok()
    }
}

impl FromIterator<ItemId> for Ingredient {
    fn from_iter<I: IntoIterator<Item = ItemId>>(items: I) -> Self {
        let mut members: Vec<_> = items.into_iter().filter(|item| item.0 < ITEM_LIMIT).collect();
        members.sort_unstable();
        members.dedup();
        Self(members.into())
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe {
    station: Station,
    makes: (ItemId, u32),
    takes: Vec<(Ingredient, u32)>,
    /// `None` for a shapeless recipe, and where the layout is not known.
    layout: Option<Layout>,
}

/// Where a recipe's ingredients go: a crafting grid, or a smithing table's slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    width: u8,
    height: u8,
    /// Row by row, each an index into the recipe's `takes`.
    cells: [Option<u8>; MAX_CELLS as usize],
}

impl Layout {
    pub fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.cells.chunks(self.width.into()).take(self.height.into())
    }
}

impl Recipe {
    /// From its filled cells, which for smithing are in the table's order. `None` if no vanilla
    /// station could hold it.
    pub fn new(
        station: Station,
        makes: (ItemId, u32),
        cells: impl IntoIterator<Item = Ingredient>,
    ) -> Option<Self> {
        let cells = Vec::from_iter(cells.into_iter().take(MAX_CELLS as usize + 1).map(Some));
        let width = (station == Station::Smithing).then_some(cells.len());
        Self::from_cells(station, makes, width, &cells)
    }

    /// A crafting recipe from its grid, row by row, with `None` for an empty cell. Empty rows and
    /// columns around it are dropped, as the game does. Gives `None` if no vanilla grid could hold it.
    pub fn shaped(
        makes: (ItemId, u32),
        width: usize,
        cells: &[Option<Ingredient>],
    ) -> Option<Self> {
        if width == 0 || !cells.len().is_multiple_of(width) {
            return None;
        }
        let filled = || (0..cells.len()).filter(|at| cells[*at].is_some());
        let rows = filled().min()? / width..filled().max()? / width + 1;
        let columns = || filled().map(|at| at % width);
        let columns = columns().min()?..columns().max()? + 1;
        let station = match rows.len().max(columns.len()) {
            ..=2 => Station::Hand,
            3 => Station::Table,
            _ => return None,
        };
        let rows = cells.chunks(width).take(rows.end).skip(rows.start);
        let cells = Vec::from_iter(rows.flat_map(|row| row[columns.clone()].to_vec()));
        Self::from_cells(station, makes, Some(columns.len()), &cells)
    }

    fn from_cells(
        station: Station,
        makes: (ItemId, u32),
        width: Option<usize>,
        cells: &[Option<Ingredient>],
    ) -> Option<Self> {
        if makes.0.0 >= ITEM_LIMIT || makes.1 > MAX_RESULT || cells.len() > MAX_CELLS as usize {
            warn_once!(
                "recipes are left out that have over {MAX_CELLS} cells, make over {MAX_RESULT} \
                 items, or make an item whose id is {ITEM_LIMIT} or more"
            );
            return None;
        }
        let is_sound = makes.1 > 0
            && cells.iter().flatten().all(|cell| !cell.0.is_empty())
            && cells.iter().any(Option::is_some);
        if !is_sound {
            return None;
        }
        let mut takes: Vec<(Ingredient, u32)> = Vec::new();
        for cell in cells.iter().flatten() {
            match takes.iter_mut().find(|(ingredient, _)| ingredient == cell) {
                Some((_, count)) => *count += 1,
                None => takes.push((cell.clone(), 1)),
            }
        }
        sort_by(&mut takes, |(a, _), (b, _)| (a.0.len(), a).cmp(&(b.0.len(), b)));
        let index = |at: usize| {
            let cell = cells.get(at)?.as_ref()?;
            takes.iter().position(|(ingredient, _)| ingredient == cell).map(|index| index as u8)
        };
        let layout = width.map(|width| Layout {
            width: width as u8,
            height: (cells.len() / width) as u8,
            cells: std::array::from_fn(index),
        });
        Some(Self { station, makes, takes, layout })
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn station(&self) -> Station {
        self.station
    }

    pub fn makes(&self) -> (ItemId, u32) {
        self.makes
    }

    /// Each ingredient with its number of cells, those with the fewest members first.
    pub fn takes(&self) -> &[(Ingredient, u32)] {
        &self.takes
    }

    /// The members of all its ingredients: a measure of its memory, and of the work to match it.
    pub fn size(&self) -> usize {
        self.takes.iter().map(|(ingredient, _)| ingredient.0.len()).sum()
    }
}

/// Recipes by what they make.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipes {
    /// Each list is in the order of `Station`.
    by_result: BTreeMap<ItemId, Vec<Arc<Recipe>>>,
    /// The type of a recipe for the item that could not be read, such as a mod's machine.
    unreadable: BTreeMap<ItemId, Arc<str>>,
}

impl Recipes {
    pub fn making(&self, item: ItemId) -> &[Arc<Recipe>] {
        self.by_result.get(&item).map_or(&[], Vec::as_slice)
    }

    pub fn results(&self) -> impl Iterator<Item = ItemId> {
        self.by_result.keys().copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Recipe>> {
        self.by_result.values().flatten()
    }

    pub fn is_empty(&self) -> bool {
        self.by_result.is_empty()
    }

    /// Notes that a recipe of this type, which could not be read, makes the item.
    pub fn with_unreadable(mut self, item: ItemId, kind: &str) -> Self {
        self.unreadable.entry(item).or_insert_with(|| kind.into());
        self
    }

    pub fn unreadable(&self, item: ItemId) -> Option<&str> {
        self.unreadable.get(&item).map(|kind| &**kind)
    }

    fn load(protocol: i32, id_of: &dyn Fn(&str) -> Option<ItemId>) -> Self {
        let rows = include_str!("../../data/recipes.tsv").lines().skip(1);
        rows.filter_map(|row| parse_row(row, protocol, id_of)).map(Arc::new).collect()
    }
}

impl FromIterator<Arc<Recipe>> for Recipes {
    fn from_iter<I: IntoIterator<Item = Arc<Recipe>>>(recipes: I) -> Self {
        let mut by_result: BTreeMap<ItemId, Vec<Arc<Recipe>>> = BTreeMap::new();
        for recipe in recipes {
            by_result.entry(recipe.makes.0).or_default().push(recipe);
        }
        for list in by_result.values_mut() {
            // A server sends its recipes in no fixed order, and plans must not depend on that.
            sort(list);
            if list.len() > MAX_RECIPES_PER_ITEM {
                warn_once!("an item has over {MAX_RECIPES_PER_ITEM} recipes: plans use that many");
                list.truncate(MAX_RECIPES_PER_ITEM);
            }
        }
        Self { by_result, unreadable: BTreeMap::new() }
    }
}

impl GameData {
    pub fn recipes(self) -> &'static Recipes {
        self.table(|| {
            let items = self.items();
            let imported = self.imported().map(|it| it.recipes(items)).unwrap_or_default();
            let mut recipes = Recipes::load(self.bundled(), &|name| items.id_of(name));
            // A mod's generator writes only the mod's own recipes.
            recipes.by_result.extend(Recipes::from_iter(imported).by_result);
            recipes
        })
    }

    /// The recipes of a server of another release, with this client's item ids.
    pub fn recipes_of(self, server: i32) -> &'static Recipes {
        #[derive(Default)]
        struct ByServer(Lock<BTreeMap<i32, &'static Recipes>>);

        if server == self.protocol || Self::of(server).registries().release.is_none() {
            return self.recipes();
        }
        let items = self.items();
        let load =
            || &*Box::leak(Box::new(Recipes::load(server, &|it| items.id_across_releases(it))));
        self.table(ByServer::default).0.lock().entry(server).or_insert_with(load)
    }
}

/// The first and last protocol, the layout, the station, then the result and each ingredient as
/// `3 oak|birch`. An ingredient lists the members of the last protocol, of which earlier ones have
/// fewer. A layout is `-`, or rows such as `aaa/.b./.b.`, where `a` is the first ingredient.
fn parse_row(row: &str, protocol: i32, id_of: &dyn Fn(&str) -> Option<ItemId>) -> Option<Recipe> {
    let mut columns = cells_for(row, protocol)?;
    let (layout, station) = (columns.next()?, columns.next()?.parse::<Station>().ok()?);
    let (count, result) = columns.next()?.split_once(' ')?;
    let makes = (id_of(result)?, count.parse().ok()?);
    let mut takes: Vec<(Ingredient, usize)> = Vec::new();
    for column in columns {
        let (count, names) = column.split_once(' ')?;
        let members = names.split('|').filter_map(id_of);
        takes.push((members.collect(), count.parse().ok()?));
    }
    if layout == "-" {
        let cells = takes.into_iter().flat_map(|(it, count)| std::iter::repeat_n(it, count));
        return Recipe::new(station, makes, cells);
    }
    let cell = |letter: u8| Some(takes.get(usize::from(letter.checked_sub(b'a')?))?.0.clone());
    let cells = Vec::from_iter(layout.bytes().filter(|letter| *letter != b'/').map(cell));
    Recipe::from_cells(station, makes, Some(layout.find('/').unwrap_or(layout.len())), &cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_loads_in_every_release_that_it_names() {
        for protocol in crate::gamedata::protocols() {
            let names_it = |row: &&str| {
                let mut bounds = row.split('\t').map(|cell| cell.parse::<i32>().unwrap());
                (bounds.next().unwrap()..=bounds.next().unwrap()).contains(&protocol)
            };
            let rows = include_str!("../../data/recipes.tsv").lines().skip(1).filter(names_it);
            let loaded: usize =
                GameData::of(protocol).recipes().by_result.values().map(Vec::len).sum();
            assert_eq!(loaded, rows.count(), "{protocol}");
            assert!(loaded > 300, "{protocol}");
        }
    }

    #[test]
    fn tags_are_whole_where_the_source_lists_one_member() {
        for (protocol, result, members) in [
            (766, "crafting_table", 11),
            (775, "crafting_table", 12),
            (775, "pale_oak_planks", 4),
            (47, "crafting_table", 6),
            (777, "crafting_table", 13),
        ] {
            let data = GameData::of(protocol);
            let recipes = data.recipes().making(data.items().named(result).unwrap().id);
            let sizes: Vec<_> = recipes.iter().map(|recipe| recipe.size()).collect();
            assert_eq!(sizes, [members], "{protocol} {result}");
        }
    }
}
