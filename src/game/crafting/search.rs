//! A depth-first search for the cheapest way to an item.
//!
//! Each need is met from the stock, then by crafting from the stock alone, and only then by the route
//! that asks for least. Every move is made on a ledger, so a plan is sound even when the search is cut
//! short; it then asks for more than it had to.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::RecipeBook;
use super::ledger::{ByItem, Entry, Ledger};
use super::materials::{LAST_RESORT_PRICE, Material};
use crate::gamedata::ItemId;
use crate::gamedata::recipes::{Ingredient, Recipe};

/// Roughly, in ingredient members looked at.
pub const MAX_WORK: usize = 400_000;
pub const MAX_DEPTH: usize = 16;
const MAX_RUNS: usize = 200;
/// Of one recipe in one step. It keeps every count within 32 bits.
const MAX_TIMES: u32 = 1 << 17;
/// One more kind of thing to find, so that ties go to what is on the list already.
const ERRAND_COST: u64 = 25;
/// How many recipes down `breadth` looks.
const BREADTH_DEPTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Stock,
    /// Fetching too, while the ledger's cost stays under this.
    Under(u64),
}

pub struct Search<'a> {
    book: &'a RecipeBook,
    materials: ByItem<Option<Rc<Material<'a>>>>,
    breadths: ByItem<[Option<usize>; BREADTH_DEPTH]>,
    /// How many of the needs being met accept each item. Making one from another gains nothing, and
    /// refusing to is what ends cycles.
    wanted: ByItem<u8>,
    /// Wool is not dyed to make a bed that is then dyed again: those trials are most of the search.
    is_recolouring: bool,
    ledger: Ledger<'a>,
    work: usize,
}

impl<'a> Search<'a> {
    pub fn new(book: &'a RecipeBook) -> Self {
        Self {
            book,
            materials: ByItem::default(),
            breadths: ByItem::default(),
            wanted: ByItem::default(),
            is_recolouring: false,
            ledger: Ledger::default(),
            work: 0,
        }
    }

    /// A ledger that ends with `count` of `goal` taken.
    pub fn solve(&mut self, goal: ItemId, count: u32, held: &BTreeMap<ItemId, u32>) -> Ledger<'a> {
        (self.ledger, self.work) = (Ledger::new(held), 0);
        self.duplicate(goal, count);
        let short = self.take(&[goal], count, 0);
        self.make(&[goal], short, 0, Means::Under(u64::MAX));
        std::mem::take(&mut self.ledger)
    }

    #[cfg(test)]
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn material(&mut self, item: ItemId) -> Rc<Material<'a>> {
        Rc::clone(self.materials.at(item).get_or_insert_with(|| {
            let material = Material::of(self.book, item);
            self.work += material.work;
            Rc::new(material)
        }))
    }

    /// A smithing template is made only from itself, so each batch pays for a larger one.
    fn duplicate(&mut self, goal: ItemId, count: u32) {
        let &[recipe] = &self.material(goal).recipes[..] else { return };
        let own = recipe.takes().iter().find(|(ingredient, _)| ingredient.members() == [goal]);
        let Some(&(_, seeds)) = own.filter(|(_, seeds)| *seeds < recipe.makes().1.min(count))
        else {
            return;
        };
        self.fetch(goal, seeds.saturating_sub(self.ledger.stock(goal)), 0, false);
        while let stock = self.ledger.stock(goal)
            && stock < count
        {
            let times = (count - stock).div_ceil(recipe.makes().1 - seeds).min(stock / seeds);
            let is_run = self.run(recipe, times, 1, Means::Under(u64::MAX)).is_ok();
            if !is_run || self.ledger.stock(goal) <= stock {
                return;
            }
        }
    }

    /// Takes up to `need` from the stock, and returns how many are short.
    fn take(&mut self, members: &[ItemId], mut need: u32, depth: usize) -> u32 {
        while need > 0 {
            self.work += members.len();
            // The small piles go first: a recipe for one kind of plank needs a large one.
            let piles = members.iter().map(|item| (self.ledger.stock(*item), *item));
            let Some((stock, item)) = piles.filter(|(stock, _)| *stock > 0).min() else { break };
            self.ledger.record(Entry::Take { item, count: stock.min(need), depth });
            need -= stock.min(need);
            if self.work > 2 * MAX_WORK {
                break;
            }
        }
        need
    }

    /// Makes or fetches, and takes, `need` that the stock lacks. Returns how many are still short.
    fn make(&mut self, members: &[ItemId], mut need: u32, depth: usize, means: Means) -> u32 {
        if need == 0 {
            return 0;
        }
        self.work += members.len();
        let mut open = members.to_vec();
        open.retain(|item| *self.wanted.at(*item) == 0);
        open.iter().for_each(|item| *self.wanted.at(*item) += 1);
        for item in &open {
            if need > 0 && self.work < MAX_WORK {
                need = self.make_from_stock(*item, need, depth);
            }
        }
        if let Means::Under(limit) = means
            && need > 0
            && let Some(item) = self.choose_route(&open, need, depth, limit, members.len() > 1)
        {
            need = self.take(&[item], need, depth);
        }
        open.iter().for_each(|item| *self.wanted.at(*item) -= 1);
        need
    }

    fn make_from_stock(&mut self, item: ItemId, mut need: u32, depth: usize) -> u32 {
        for recipe in &self.material(item).recipes {
            if need > 0 && self.run_most(recipe, need.div_ceil(recipe.makes().1), depth + 1) {
                need = self.take(&[item], need, depth);
            }
        }
        need
    }

    /// Runs a recipe as often as the stock allows, up to `most`. Returns whether it ran at all.
    fn run_most(&mut self, recipe: &'a Recipe, mut most: u32, depth: usize) -> bool {
        let start = self.ledger.entries().len();
        let (mut works, mut best, mut times) = (0, Vec::new(), most);
        let mut is_first = true;
        while works < most {
            let mut is_hinted = false;
            match self.run(recipe, times, depth, Means::Stock) {
                Ok(()) if times == most => return true,
                Ok(()) => (works, best) = (times, self.lift(start)),
                Err(at_most) => (is_hinted, most) = (at_most + 1 < times, at_most),
            }
            // Most recipes cannot be run even once, which halving would take long to find.
            times = match (is_hinted, is_first) {
                (true, _) => most,
                (_, true) => 1,
                _ => (works + most).div_ceil(2),
            };
            is_first = false;
        }
        best.into_iter().for_each(|entry| self.ledger.record(entry));
        works > 0
    }

    /// Puts `need` of one of `members` in the stock in the cheapest way, and says which.
    fn choose_route(
        &mut self,
        members: &[ItemId],
        need: u32,
        depth: usize,
        mut limit: u64,
        has_alternatives: bool,
    ) -> Option<ItemId> {
        let start = self.ledger.entries().len();
        let mut best = None;
        // Plain fetching goes first, as its cost cuts the other trials short.
        let mut made = Vec::new();
        for &item in members {
            let price = match self.work < MAX_WORK || depth == 0 {
                true => {
                    let material = self.material(item);
                    // Whoever names leather as the goal wants its recipe.
                    let is_made =
                        !material.is_fetched || (depth == 0 && !material.routes.is_empty());
                    let price = if is_made { LAST_RESORT_PRICE } else { material.price };
                    made.extend(is_made.then_some((item, material)));
                    price
                }
                false => LAST_RESORT_PRICE,
            };
            // The goal itself is asked for only when all else fails.
            let price = if depth == 0 { u64::from(u32::MAX) << 16 } else { price };
            self.fetch(item, need, price, has_alternatives);
            self.keep_if_cheaper(start, item, &mut limit, &mut best);
        }
        for (item, material) in made {
            for recipe in &material.routes {
                let times = need.div_ceil(recipe.makes().1);
                if self.run(recipe, times, depth + 1, Means::Under(limit)).is_ok() {
                    self.keep_if_cheaper(start, item, &mut limit, &mut best);
                }
            }
        }
        let (item, entries) = best?;
        entries.into_iter().for_each(|entry| self.ledger.record(entry));
        Some(item)
    }

    fn keep_if_cheaper(
        &mut self,
        start: usize,
        item: ItemId,
        limit: &mut u64,
        best: &mut Option<(ItemId, Vec<Entry<'a>>)>,
    ) {
        if self.ledger.cost() < *limit {
            *limit = self.ledger.cost();
            *best = Some((item, self.lift(start)));
        }
        self.ledger.undo(start);
    }

    /// Runs a recipe exactly `times`, or changes nothing and says how often it could run at most.
    fn run(
        &mut self,
        recipe: &'a Recipe,
        times: u32,
        depth: usize,
        means: Means,
    ) -> Result<(), u32> {
        self.work += 1;
        let is_spent = self.work >= MAX_WORK || self.ledger.runs() >= MAX_RUNS;
        if is_spent || depth > MAX_DEPTH || times > MAX_TIMES {
            return Err(0);
        }
        let recolours = self.material(recipe.makes().0).is_recoloured_by(recipe);
        if recolours && self.is_recolouring {
            return Err(0);
        }
        self.is_recolouring ^= recolours;
        let outcome = self.fill(recipe, times, depth, means);
        self.is_recolouring ^= recolours;
        outcome.map(|()| self.ledger.record(Entry::Run { recipe, times, depth }))
    }

    fn fill(&mut self, recipe: &Recipe, times: u32, depth: usize, means: Means) -> Result<(), u32> {
        let start = self.ledger.entries().len();
        // What fits as it is goes in before anything is crafted out of it.
        let mut needs = Vec::new();
        for (ingredient, cells) in recipe.takes() {
            let short = self.take(ingredient.members(), cells * times, depth);
            needs.push((ingredient, *cells, short));
        }
        needs.retain(|(.., short)| *short > 0);
        if needs.len() > 1 {
            needs.sort_by_cached_key(|(ingredient, ..)| self.breadth(ingredient, BREADTH_DEPTH));
        }
        for (index, (ingredient, cells, short)) in needs.into_iter().enumerate() {
            // The ingredients before this one may have left something over.
            let short =
                if index > 0 { self.take(ingredient.members(), short, depth) } else { short };
            let short = self.make(ingredient.members(), short, depth, means);
            if short > 0 {
                self.ledger.undo(start);
                // Ingredients may compete for the stock, and then the shortfall says little.
                let is_alone = recipe.takes().len() == 1;
                return Err(if is_alone { times - short.div_ceil(cells) } else { times - 1 });
            }
        }
        Ok(())
    }

    /// How many things would do for an ingredient. The choosiest is served first, so that the only
    /// birch log becomes the birch planks of a fence and not its sticks.
    fn breadth(&mut self, ingredient: &Ingredient, levels: usize) -> usize {
        let members = ingredient.members();
        let (Some(level), Some(&first)) = (levels.checked_sub(1), members.first()) else {
            return members.len();
        };
        if self.breadths.at(first)[level].is_none() && self.work < MAX_WORK {
            let material = self.material(first);
            let below = material.routes.iter().flat_map(|recipe| recipe.takes());
            let widest = below.map(|(ingredient, _)| self.breadth(ingredient, level)).max();
            self.breadths.at(first)[level] = Some(widest.unwrap_or(0));
        }
        self.work += 1;
        members.len() + self.breadths.at(first)[level].unwrap_or(0)
    }

    fn fetch(&mut self, item: ItemId, count: u32, price: u64, has_alternatives: bool) {
        if count > 0 {
            let errand = if self.ledger.has_fetched(item) { 0 } else { ERRAND_COST };
            let cost = price * u64::from(count) + errand;
            self.ledger.record(Entry::Fetch { item, count, cost, has_alternatives });
        }
    }

    /// Undoes a trial, and returns it so that it can be repeated.
    fn lift(&mut self, start: usize) -> Vec<Entry<'a>> {
        let entries = self.ledger.entries()[start..].to_vec();
        self.work += entries.len();
        self.ledger.undo(start);
        entries
    }
}
