//! The list of features.

use std::sync::LazyLock;

use super::commands::Commands;
use super::core::Registry;
use super::features::*;
use super::intents::Intents;
use super::proposals::Proposals;
use super::record_cache::RecordCache;
use super::tips::Tips;
use super::turns::{Questions, ServerReplies};

/// Features get events and time in this order, and `/panda help` lists them in it. `Tips` is last,
/// so that it reads each signal after its feature has caught up. A `RecordCache` follows the feature
/// that fills it, so that it writes what that adds as the player quits.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    Registry::default()
        .with::<Commands>()
        .with::<admin::Admin>()
        .with::<greeting::Greeting>()
        .with::<menu::Menu>()
        .with::<settings::Settings>()
        .with::<status::Status>()
        .with::<gear::Gear>()
        .with::<bag::Bag>()
        .with::<here::Here>()
        .with::<quiet::Quiet>()
        .with::<places::Places>()
        .with::<homes::Homes>()
        .with::<deaths::Deaths>()
        .with::<portals::Portals>()
        .with::<trail::Trail>()
        .with::<guidance::Guidance>()
        .with::<travel::Travel>()
        .with::<warnings::Warnings>()
        .with::<wear::Wear>()
        .with::<vitals::Vitals>()
        .with::<nightfall::Nightfall>()
        .with::<mining::Mining>()
        .with::<containers::Containers>()
        .with::<RecordCache<containers::Container>>()
        .with::<trades::Trades>()
        .with::<RecordCache<trades::Villager>>()
        .with::<find::Find>()
        .with::<goals::Goals>()
        .with::<recipes::Recipes>()
        .with::<about::About>()
        .with::<reminders::Reminders>()
        .with::<notes::Notes>()
        .with::<economy::Economy>()
        .with::<surroundings::Surroundings>()
        .with::<server_commands::ServerCommands>()
        .with::<knowledge::Knowledge>()
        .with::<ServerReplies>()
        .with::<Proposals>()
        .with::<erasure::Erasure>()
        .with::<Intents>()
        .with::<Questions>()
        .with::<Tips>()
});
