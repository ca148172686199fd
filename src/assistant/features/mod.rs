//! One module for each thing that Panda does for a player.

pub mod about;
pub mod admin;
pub mod bag;
pub mod deaths;
pub mod economy;
pub mod erasure;
pub mod gear;
pub mod goals;
pub mod greeting;
pub mod guidance;
pub mod here;
pub mod homes;
pub mod knowledge;
pub mod mining;
pub mod nightfall;
pub mod notes;
pub mod places;
pub mod quiet;
pub mod recipes;
pub mod reminders;
pub mod server_commands;
pub mod status;
pub mod surroundings;
pub mod travel;
pub mod vitals;
pub mod warnings;
