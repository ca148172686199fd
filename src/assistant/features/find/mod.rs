//! `/panda find`: which of the player's containers hold something, and which villagers sell it.

mod report;
mod search;

use schemars::JsonSchema;
use serde::Deserialize;

use super::containers::Container;
use super::guidance::Guidance;
use super::recipes::Planner;
use super::trades::Villager;
use crate::assistant::arguments::Id;
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::assistant::record_cache::{Cached, RecordCache, Records};
use crate::assistant::sighting::Vantage;
use crate::text::Tone;
use search::{Findings, Sought};

#[derive(Default)]
pub struct Find;

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    item: String,
}

impl Feature for Find {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-find");
        feature.usage("find-usage");
        feature
            .read(Self::find)
            .tool("find_stored", "Chests and villagers seen to have an item or enchantment.")
            .only_for_questions()
            .offered_where(|view| is_on(view).is_ok())
            .costs(SEARCH_COST)
            .command("find {item}")
            .completed_by(items::names)
            .intent_from("find", |slots, _| Some(json!({ "item": slots.name()? })))
            .guessed_as("guess-find");
        feature
            .change(Self::guide)
            .requires(is_on)
            .command("find guide {id}")
            .parsed_by(Id::read)
            .unlisted();
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Find {
    fn find(&self, view: &View, Wanted { item }: Wanted) -> Result<Answer, Line> {
        let allowed = is_on(view).and_then(|()| items::known(view));
        let (containers, villagers) = (records::<Container>(view), records::<Villager>(view));
        let (planner, vantage) = (Planner::new(view), Vantage::of(view));
        let work = move || {
            // First, so that words which name nothing go on to be read as a question.
            let sought = Sought::parse(&item, &planner)?;
            allowed?;
            let vantage = vantage.ok_or_else(|| Line::new("position-unknown"))?;
            Ok(Findings::search(sought, &*containers?, &*villagers?, &vantage))
        };
        Ok(Answer::compute(work, |findings: Result<_, Line>, view| {
            Ok(report::write(&findings?, view))
        }))
    }

    fn guide(&mut self, cx: &mut Context, Id { id }: Id) -> Result<Line, Line> {
        let (containers, villagers) = (records::<Container>(cx)?, records::<Villager>(cx)?);
        let container = containers.get(&id).filter(|it| it.has_place());
        let container = container.map(|it| (it.name(cx), &it.seen));
        let villager = || villagers.get(&id).map(|it| (it.name(cx).0, &it.seen));
        let (label, seen) =
            container.or_else(villager).ok_or_else(|| Line::new("find-forgotten"))?;
        let (world, at) = (seen.world(cx), seen.block());
        let started = cx.with(|it: &mut Guidance, cx| it.guide_to(cx, label, world, at));
        started.unwrap_or_else(|| Err(Line::new("task-failed")))
    }
}

/// Adds a button that leads to the container or the villager with this id.
pub fn with_guide_button(reply: Reply, id: i64) -> Reply {
    reply.button(Line::new("button-guide"), Tone::Accept, &format!("find guide {}", Id::write(id)))
}

fn is_on(view: &View) -> Result<(), Line> {
    view.perception()?;
    let features = &view.config.panda.features;
    if features.chests || features.trades { Ok(()) } else { Err(Line::new("find-off")) }
}

/// A kind that is turned off has none.
fn records<R: Cached>(view: &View) -> Result<Records<R>, Line> {
    if !R::is_on(view) {
        return Ok(Records::default());
    }
    RecordCache::all(view).cloned().ok_or_else(|| Line::new("find-unread"))
}
