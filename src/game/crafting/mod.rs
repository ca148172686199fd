//! The recipes of one player's server, and a planner over them.

mod book;
mod ledger;
mod materials;
mod plan;
mod search;
mod survey;
#[cfg(test)]
pub mod tests;

pub use book::{RecipeBook, RecipeEvent, Unlocked};
pub use materials::remainder;
pub use plan::{Missing, Plan, Step};

pub use crate::gamedata::recipes::Station;
