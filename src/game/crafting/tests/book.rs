use std::sync::Arc;

use super::{Bag, Bench};
use crate::game::crafting::{RecipeEvent, Station};
use crate::gamedata::recipes::{Ingredient, Recipe};

impl Bench {
    fn recipe(&self, station: Station, makes: &str, takes: &str) -> Arc<Recipe> {
        let cells = self.bag(takes).into_iter().flat_map(|(item, cells)| {
            std::iter::repeat_n(Ingredient::from_iter([item]), cells as usize)
        });
        Arc::new(Recipe::new(station, self.bag(makes).pop_first().unwrap(), cells).unwrap())
    }

    fn unlock(&mut self, id: i32, recipe: Arc<Recipe>, replace: bool) {
        self.book.apply(&RecipeEvent::Unlocked { recipes: Arc::new(vec![(id, recipe)]), replace });
    }

    fn declare(&mut self, recipes: Vec<Arc<Recipe>>, is_complete: bool) {
        let recipes = Arc::new(recipes.into_iter().collect());
        self.book.apply(&RecipeEvent::Declared { recipes, is_complete });
    }
}

#[test]
fn declared_recipes_replace_the_bundled_ones_until_the_player_leaves() {
    let mut bench = Bench::new(763);
    bench.declare(vec![bench.recipe(Station::Hand, "1 elytra", "2 feather")], true);
    assert_eq!(bench.missing("1 elytra", ""), "2 feather");
    assert_eq!(bench.book.plan(bench.id("bread"), 1, &Bag::new()), None);

    bench.book.leave();
    assert_eq!(bench.book.plan(bench.id("elytra"), 1, &Bag::new()), None);
    assert_eq!(bench.missing("1 bread", ""), "3 wheat");
}

#[test]
fn a_partial_or_empty_declaration_keeps_the_bundled_recipes() {
    let mut bench = Bench::new(763);
    bench.declare(vec![bench.recipe(Station::Hand, "1 bread", "4 wheat")], false);
    assert_eq!(bench.missing("1 bread", ""), "4 wheat");
    assert_eq!(bench.missing("1 bucket", ""), "3 iron_ingot");

    bench.declare(Vec::new(), true);
    assert_eq!(bench.missing("1 bread", ""), "3 wheat");
}

#[test]
fn unlocking_one_vanilla_recipe_keeps_the_others_for_its_item() {
    let mut bench = Bench::new(775);
    bench.unlock(7, bench.recipe(Station::Hand, "1 stick", "2 bamboo"), false);
    assert_eq!(bench.book.making(bench.id("stick")).len(), 2);
    assert_eq!(bench.missing("4 stick", "2 oak_planks"), "");
}

#[test]
fn a_changed_recipe_wins_while_it_is_in_the_book() {
    let mut bench = Bench::new(775);
    let dearer = bench.recipe(Station::Table, "1 bread", "6 wheat");
    bench.unlock(7, Arc::clone(&dearer), false);
    assert_eq!(bench.missing("1 bread", "3 wheat"), "3 wheat");
    bench.book.apply(&RecipeEvent::Locked(vec![7]));
    assert_eq!(bench.missing("1 bread", "3 wheat"), "");

    bench.unlock(7, dearer, false);
    bench.unlock(8, bench.recipe(Station::Hand, "1 elytra", "2 feather"), true);
    assert_eq!(bench.missing("1 bread", "3 wheat"), "");
    let craftable = bench.book.craftable(&bench.bag("2 feather"));
    assert_eq!(craftable, [(bench.id("elytra"), Station::Hand)]);
}

#[test]
fn a_new_way_to_craft_leaves_smelting_alone() {
    let mut bench = Bench::new(775);
    bench.unlock(1, bench.recipe(Station::Hand, "1 iron_ingot", "4 flint"), false);
    assert_eq!(bench.missing("1 bucket", "2 raw_iron, 4 flint"), "");
}
