//! The owner's knowledge files and regions, in chat. A model reads both through tools of their own.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::commands::SEARCH_COST;
use crate::assistant::prelude::*;
use crate::assistant::spots::whereabouts;
use crate::sources::{Excerpt, Query, RegionSummary};
use crate::text::plain_line;

/// With a heading, this keeps an excerpt within the limit on a reply.
const MAX_EXCERPT_CHARS: usize = 480;
const MAX_EXCERPT_LINES: usize = 8;
const MAX_HEADING_CHARS: usize = 80;

#[derive(Default)]
pub struct Knowledge;

#[derive(Deserialize, JsonSchema)]
struct Search {
    text: String,
}

impl Feature for Knowledge {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-server");
        feature.usage("faq-usage");
        feature
            .read(Self::search)
            .requires(|view| if has_files(view) { Ok(()) } else { Err(Line::new("faq-off")) })
            .costs(SEARCH_COST)
            .command("faq {text}");
        feature
            .read(Self::regions)
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("region")
            .intent_from("region", |_, view| has_regions(view).then(|| json!({})));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Knowledge {
    fn search(&self, _: &View, Search { text }: Search) -> Result<Answer, Line> {
        Ok(Answer::consult(Query::Knowledge(text), |excerpt: Option<Excerpt>, _| {
            excerpt.map(|it| quote(&it)).ok_or_else(|| Line::new("faq-nothing"))
        }))
    }

    fn regions(&self, view: &View, _: NoArguments) -> Result<Answer, Line> {
        let at = whereabouts(view).ok_or_else(|| Line::new("position-unknown"))?;
        Ok(Answer::consult(Query::Regions(view.who.clone(), at), |found: Option<Vec<_>>, _| {
            let found = found.ok_or_else(|| Line::new("regions-unknown"))?;
            let none = found.is_empty().then(|| Line::new("regions-none"));
            Ok(Reply::default().rows(found.iter().map(region).chain(none), 1))
        }))
    }
}

pub fn has_files(view: &View) -> bool {
    !view.config.panda.sources.knowledge.is_empty()
}

fn has_regions(view: &View) -> bool {
    !view.config.panda.sources.regions.0.is_empty()
}

/// The excerpt under its heading. Lines past the limit join the last, so that nothing is left out.
pub fn quote(excerpt: &Excerpt) -> Reply {
    let lines = excerpt.text.splitn(MAX_EXCERPT_LINES, '\n');
    let lines = lines.map(|line| Line::text(&*plain_line(line, MAX_EXCERPT_CHARS)));
    let line = Line::new("faq-excerpt").with("heading", &*heading(excerpt));
    line.with("text", Line::join(lines, "newline")).into()
}

pub fn heading(excerpt: &Excerpt) -> String {
    plain_line(&excerpt.heading, MAX_HEADING_CHARS)
}

fn region(region: &RegionSummary) -> Line {
    let opening = match &region.name {
        Some(name) => Line::new("region-entry").with("name", &**name),
        None => Line::new("region-global"),
    };
    let role = match region.role {
        "owner" => Some(Line::new("region-owner")),
        "member" => Some(Line::new("region-member")),
        _ => None,
    };
    let flags = Line::join(region.flags.iter().map(|flag| Line::text(&**flag)), "comma");
    let flags = (!region.flags.is_empty()).then(|| Line::new("region-flags").with("flags", flags));
    Line::join([Some(opening), role, flags].into_iter().flatten(), "space")
}
