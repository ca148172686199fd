//! Carries out a plan as a player would. It shares no logic with the planner.

use super::Bag;
use crate::game::crafting::{Plan, RecipeBook, Step};
use crate::gamedata::ItemId;
use crate::gamedata::recipes::Recipe;

/// Starts from `held` and what is missing, and checks each step against a recipe of `real`.
pub fn follow(
    real: &RecipeBook,
    plan: &Plan,
    (goal, count): (ItemId, u32),
    held: &Bag,
) -> Result<(), String> {
    let mut bag = with_missing(held, plan);
    for step in &plan.steps {
        if !real.making(step.makes.0).iter().any(|recipe| is_run_of(step, recipe)) {
            return Err(format!("no recipe does {step:?}"));
        }
        for (item, count) in &step.takes {
            let pile = bag.entry(*item).or_default();
            *pile = pile.checked_sub(*count).ok_or(format!("too few {item:?} for {step:?}"))?;
        }
        let pile = bag.entry(step.makes.0).or_default();
        *pile = pile.saturating_add(step.makes.1);
    }
    match bag.get(&goal).copied().unwrap_or(0) {
        made if made < count => Err(format!("{made} of {count} at the end of {plan:?}")),
        _ => Ok(()),
    }
}

pub fn with_missing(held: &Bag, plan: &Plan) -> Bag {
    let mut bag = held.clone();
    for missing in &plan.missing {
        *bag.entry(missing.item).or_default() += missing.count;
    }
    bag
}

/// By Hall's theorem, the items fill the cells if no group of ingredients has too few that fit it.
fn is_run_of(step: &Step, recipe: &Recipe) -> bool {
    let (times, rest) = (step.makes.1 / recipe.makes().1, step.makes.1 % recipe.makes().1);
    let supply_and_demand = |mask: u32| {
        let group = || recipe.takes().iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        let fits = |item| group().any(|(_, (ingredient, _))| ingredient.members().contains(item));
        let supply: u32 = step.takes.iter().filter(|(item, _)| fits(item)).map(|(_, n)| n).sum();
        (supply, group().map(|(_, (_, cells))| cells * times).sum::<u32>())
    };
    let all = (1 << recipe.takes().len()) - 1;
    (step.station, rest) == (recipe.station(), 0)
        && step.takes.iter().map(|(_, count)| count).sum::<u32>() == supply_and_demand(all).1
        && (1..=all).map(supply_and_demand).all(|(supply, demand)| supply >= demand)
}
