//! Which items a plan asks the player to gather, and which it crafts.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::RecipeBook;
use crate::gamedata::recipes::{Ingredient, Recipe, Station};
use crate::gamedata::{ItemId, Items};

/// These have recipes, but are easier to find than their ingredients.
const GATHERED: &[&str] = &["andesite", "diorite", "granite", "leather", "white_wool"];
/// Preferred over the other members of their tag, or the other sources of their dye.
const COMMON: &[&str] = &[
    "coal",
    "cobblestone",
    "dandelion",
    "egg",
    "ink_sac",
    "iron_ingot",
    "oak_log",
    "poppy",
    "sand",
    "soul_sand",
    "white_wool",
];
const SCARCE: &[&str] = &["honey_bottle", "pitcher_plant", "torchflower", "wither_rose"];

/// The prices only rank one way of making something against another.
const COMMON_PRICE: u64 = 90;
const USUAL_PRICE: u64 = 100;
const SCARCE_PRICE: u64 = 2_000;
/// The price of an item that should be crafted, but whose recipes loop or go too deep.
pub const LAST_RESORT_PRICE: u64 = 1_000_000;

/// How the planner treats one item.
pub struct Material<'a> {
    /// Every recipe that may use up what the player holds.
    pub recipes: Vec<&'a Recipe>,
    /// Those that are worth fetching ingredients for.
    pub routes: Vec<&'a Recipe>,
    /// Those that make it from any of its own kind, like dyeing a bed.
    recolourings: Vec<&'a Recipe>,
    /// As an ingredient it is gathered, not crafted.
    pub is_fetched: bool,
    /// It is better found than made.
    pub is_gathered: bool,
    pub price: u64,
    /// The ingredient members that were looked at to find all this.
    pub work: usize,
}

impl<'a> Material<'a> {
    pub fn of(book: &'a RecipeBook, item: ItemId) -> Self {
        let (items, mut work) = (book.items(), 1);
        let all = book.making(item).iter().map(|recipe| &**recipe);
        let mut recipes: Vec<_> = all.filter(|recipe| !melts_gear(items, recipe)).collect();
        // Dyeing or waxing one at a time uses more than a batch does, so the large recipes go first.
        sort_by_key(&mut recipes, |recipe| {
            let cells: u32 = recipe.takes().iter().map(|(_, cells)| cells).sum();
            (recipe.station() == Station::Furnace, Reverse((recipe.makes().1, cells)))
        });
        let mut routes = recipes.clone();
        routes.retain(|recipe| {
            work += recipe.size();
            !smelts_ore(items, recipe) && !unpacks(book, recipe, &mut work)
        });
        let is_gathered = routes.is_empty() || GATHERED.contains(&name(items, item));
        let is_fetched = is_gathered || recipes.iter().any(|it| it.station() == Station::Furnace);
        let mut recolourings = recipes.clone();
        recolourings.retain(|recipe| recolours(book, recipe, &mut work));
        Self {
            recipes,
            routes,
            recolourings,
            is_fetched,
            is_gathered,
            price: price(items, item),
            work,
        }
    }

    pub fn is_recoloured_by(&self, recipe: &Recipe) -> bool {
        self.recolourings.iter().any(|other| std::ptr::eq(*other, recipe))
    }

    pub fn smelted_from(&self, items: &Items) -> Option<ItemId> {
        let smelting = self.routes.iter().filter(|recipe| recipe.station() == Station::Furnace);
        let sources = smelting.filter(|recipe| recipe.makes().1 == 1).flat_map(|r| members(r));
        sources.min_by_key(|item| (price(items, *item), *item))
    }
}

/// What stays in the grid when this is crafted with.
pub fn remainder(items: &Items, item: ItemId) -> Option<ItemId> {
    let left = match name(items, item) {
        "milk_bucket" | "water_bucket" | "lava_bucket" => "bucket",
        "honey_bottle" | "dragon_breath" => "glass_bottle",
        _ => return None,
    };
    Some(items.named(left)?.id)
}

fn price(items: &Items, item: ItemId) -> u64 {
    match name(items, item) {
        name if COMMON.contains(&name) => COMMON_PRICE,
        name if SCARCE.contains(&name) || name.starts_with("stripped_") => SCARCE_PRICE,
        _ => USUAL_PRICE,
    }
}

/// Whether it smelts tools or armour into nuggets, which a plan never does.
fn melts_gear(items: &Items, recipe: &Recipe) -> bool {
    let is_gear = |item| items.get(item).is_some_and(|item| item.stack_size == Some(1));
    recipe.station() == Station::Furnace && members(recipe).all(is_gear)
}

/// Whether it smelts an ore block that only Silk Touch yields. Before raw metals, iron and gold
/// ore dropped themselves.
fn smelts_ore(items: &Items, recipe: &Recipe) -> bool {
    let drops_itself =
        |name| matches!(name, "iron_ore" | "gold_ore") && items.named("raw_iron").is_none();
    let needs_silk_touch = |name: &'static str| name.ends_with("_ore") && !drops_itself(name);
    recipe.station() == Station::Furnace
        && members(recipe).all(|item| needs_silk_touch(name(items, item)))
}

/// Whether it multiplies something that is only ever made of its own result, like a hay bale.
fn unpacks(book: &RecipeBook, recipe: &Recipe, work: &mut usize) -> bool {
    let (result, count) = recipe.makes();
    let takes_result = |(ingredient, _): &(Ingredient, u32)| ingredient.accepts(result);
    recipe.takes().iter().any(|(ingredient, cells)| {
        let &[packed] = ingredient.members() else { return false };
        let sources = book.making(packed);
        *work += sources.len();
        count > *cells
            && !sources.is_empty()
            && sources.iter().all(|source| source.takes().iter().any(takes_result))
    })
}

fn recolours(book: &RecipeBook, recipe: &Recipe, work: &mut usize) -> bool {
    let [_, (kin, 1)] = recipe.takes() else { return false };
    let result = recipe.makes().0;
    let mut others = kin.members().iter().filter(|item| **item != result);
    let (Some(other), Some(_)) = (others.next(), others.next()) else { return false };
    *work += book.making(*other).len();
    let mut ingredients = book.making(*other).iter().flat_map(|back| back.takes());
    ingredients.any(|(ingredient, _)| ingredient.accepts(result))
}

fn members(recipe: &Recipe) -> impl Iterator<Item = ItemId> {
    recipe.takes().iter().flat_map(|(ingredient, _)| ingredient.members()).copied()
}

/// Empty for a mod's item.
fn name(items: &Items, item: ItemId) -> &'static str {
    items.get(item).map_or("", |item| item.name)
}
