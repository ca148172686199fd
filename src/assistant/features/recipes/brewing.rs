//! How to brew a potion.

use std::collections::BTreeMap;

use super::Planner;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::gamedata::brewing::{Bottle, Brewing, FUEL, LENGTHENER, Potion, STRENGTHENER, WATER};
use crate::i18n::vocabulary;
use crate::text::Phrase;

const BOTTLES_PER_BREW: u32 = 3;

/// A potion as a player asked for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    potion: Potion,
    bottle: Bottle,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Plain,
    Longer,
    Stronger,
}

impl Order {
    /// Reads words such as "splash potion of healing II", in any order. All must be about the potion.
    pub fn parse(typed: &str, brewing: Brewing) -> Option<Self> {
        let typed = vocabulary::normalise(&typed.replace(['_', '-', '(', ')'], " "));
        let (mut rest, mut named) = (typed.as_str(), None);
        let (mut bottle, mut form) = (Bottle::Drinkable, Form::Plain);
        while !rest.is_empty() {
            let after = |list| vocabulary::after(rest, list);
            let after_name =
                |it: Potion| Some((it, vocabulary::after(rest, &format!("potion-{}", it.name))?));
            let longest =
                brewing.potions().filter_map(after_name).min_by_key(|(_, rest)| rest.len());
            if let (Some((potion, next)), None) = (longest, named) {
                (named, rest) = (Some(potion), next);
            } else if let Some(next) = after("splash-words") {
                (bottle, rest) = (Bottle::Splash, next);
            } else if let Some(next) = after("lingering-words") {
                (bottle, rest) = (Bottle::Lingering, next);
            } else if let Some(next) = after("longer-words") {
                (form, rest) = (Form::Longer, next);
            } else if let Some(next) = after("stronger-words") {
                (form, rest) = (Form::Stronger, next);
            } else {
                rest = after("potion-words")?;
            }
        }
        let has_bottle = bottle == Bottle::Drinkable || brewing.bottles().any(|it| it.0 == bottle);
        has_bottle.then_some(Self { potion: named?, bottle, form })
    }

    /// The potion's registry name, and its name in words.
    pub fn potion(self, planner: &Planner) -> (&'static str, Line) {
        (self.potion.name, name(self.potion.name, Bottle::Drinkable, planner.book.brewing()))
    }

    /// The steps for `count` bottles, what is missing, and what else the potion can become.
    pub fn describe(mut self, count: u32, planner: &Planner) -> Reply {
        let brewing = planner.book.brewing();
        let refusal = match self.form {
            Form::Longer if !self.potion.has_longer_form => Some(Line::new("potion-no-longer")),
            Form::Stronger if !self.potion.has_stronger_form => {
                Some(Line::new("potion-no-stronger"))
            }
            _ => None,
        };
        if refusal.is_some() {
            self.form = Form::Plain;
        }
        let stages = self.stages(brewing);
        let mut before = name(WATER, Bottle::Drinkable, brewing);
        let mut steps = Vec::new();
        for (ingredient, stage) in &stages {
            let made = stage.name(brewing);
            let step = Line::new("step-brew").with("base", before).with("makes", made.clone());
            steps.push(step.with("ingredient", items::named(planner.items, ingredient)));
            before = made;
        }
        let ingredients = Vec::from_iter(stages.iter().map(|(ingredient, _)| *ingredient));
        let (materials, missing) = materials(&ingredients, count, planner);
        let fuel = brewing
            .needs_fuel()
            .then(|| Line::new("brewing-fuel").with("item", items::named(planner.items, FUEL)));
        let closing = [materials, Line::new("needs-brewing-stand")].into_iter().chain(fuel);
        let closing = closing.chain(refusal.clone()).chain(self.options(planner));
        let data = json!({
            "potion": self.potion.name,
            "brew_into_water_bottles_in_order": ingredients,
            "bottles_per_brew": BOTTLES_PER_BREW,
            "fuel": brewing.needs_fuel().then_some(FUEL),
            "missing": missing,
            "longer_with": self.potion.has_longer_form.then_some(LENGTHENER),
            "stronger_with": self.potion.has_stronger_form.then_some(STRENGTHENER),
        });
        Reply::from(Line::new("brew-heading").with("potion", before))
            .then(Line::join(steps, "newline"))
            .then(Line::join(closing, "space"))
            .with_data(data)
    }

    /// Each ingredient, with what the bottle holds after it.
    fn stages(self, brewing: Brewing) -> Vec<(&'static str, Self)> {
        let plain = |potion| Self { potion, bottle: Bottle::Drinkable, form: Form::Plain };
        let mut stages = Vec::from_iter(
            brewing.chain(self.potion).into_iter().map(|it| (it.ingredient, plain(it))),
        );
        let drinkable = Self { bottle: Bottle::Drinkable, ..self };
        match self.form {
            Form::Plain => {}
            Form::Longer => stages.push((LENGTHENER, drinkable)),
            Form::Stronger => stages.push((STRENGTHENER, drinkable)),
        }
        let bottles = brewing.bottles().filter(|(bottle, _)| *bottle <= self.bottle);
        stages.extend(bottles.map(|(bottle, ingredient)| (ingredient, Self { bottle, ..self })));
        stages
    }

    fn options(self, planner: &Planner) -> impl Iterator<Item = Line> {
        let add = |key, item| Line::new(key).with("item", items::named(planner.items, item));
        let is_plain = self.form == Form::Plain;
        let longer =
            (is_plain && self.potion.has_longer_form).then(|| add("brew-longer", LENGTHENER));
        let stronger =
            (is_plain && self.potion.has_stronger_form).then(|| add("brew-stronger", STRENGTHENER));
        let next = planner.book.brewing().bottles().find(|(bottle, _)| *bottle > self.bottle);
        let next = next.map(|(bottle, item)| add(bottle_option(bottle), item));
        [longer, stronger, next].into_iter().flatten()
    }

    fn name(self, brewing: Brewing) -> Line {
        let name = name(self.potion.name, self.bottle, brewing);
        match self.form {
            Form::Plain => name,
            Form::Longer => Line::new("potion-longer").with("potion", name),
            Form::Stronger => Line::new("potion-stronger").with("potion", name),
        }
    }
}

/// What an item does in a brewing stand, in words and as data.
pub fn uses(item: &str, brewing: Brewing) -> (Vec<Line>, Value) {
    let potions = Vec::from_iter(brewing.potions().filter(|potion| potion.ingredient == item));
    let names = potions.iter().map(|potion| name(potion.name, Bottle::Drinkable, brewing));
    let brews = Line::new("uses-brewing").with("potions", Line::join(names, "comma"));
    let bottle = brewing.bottles().find(|(_, ingredient)| *ingredient == item);
    let role = match (item, bottle) {
        (LENGTHENER, _) => Some(("uses-longer", "lengthens_potions")),
        (STRENGTHENER, _) => Some(("uses-stronger", "strengthens_potions")),
        (FUEL, _) if brewing.needs_fuel() => Some(("uses-brewing-fuel", "fuels_the_stand")),
        (_, Some((Bottle::Lingering, _))) => Some(("uses-lingering", "makes_lingering_potions")),
        (_, Some(_)) => Some(("uses-splash", "makes_splash_potions")),
        _ => None,
    };
    let lines =
        (!potions.is_empty()).then_some(brews).into_iter().chain(role.map(|it| Line::new(it.0)));
    (lines.collect(), potions.iter().map(|potion| potion.name).chain(role.map(|it| it.1)).collect())
}

fn bottle_option(bottle: Bottle) -> &'static str {
    if bottle == Bottle::Lingering { "brew-lingering" } else { "brew-splash" }
}

/// Water bottles are left out, since the bag does not tell them from other potions.
fn materials(ingredients: &[&str], count: u32, planner: &Planner) -> (Line, Value) {
    let mut needs = BTreeMap::new();
    for item in ingredients.iter().filter_map(|name| planner.items.named(name)) {
        *needs.entry(item.id).or_insert(0) += count.div_ceil(BOTTLES_PER_BREW);
    }
    let held = |item| planner.held.get(&item).copied().unwrap_or(0);
    let short = needs.into_iter().map(|(item, need)| (item, need.saturating_sub(held(item))));
    let short = Vec::from_iter(short.filter(|(_, count)| *count > 0));
    let (amounts, data) = items::amounts(planner.items, short.clone());
    if short.is_empty() {
        (Line::new("ingredients-ready"), data)
    } else if planner.is_bag_known {
        (Line::new("materials-missing").with("items", amounts), data)
    } else {
        (Line::new("materials-unknown"), Value::Null)
    }
}

fn name(potion: &str, bottle: Bottle, brewing: Brewing) -> Line {
    if let Some(translate) = brewing.translation_key(potion, bottle) {
        return Line::text(Phrase::Translated { translate, with: Vec::new() });
    }
    let key = match (potion, bottle) {
        (WATER, _) => return Line::new("water-bottle"),
        (_, Bottle::Drinkable) => "potion-named",
        _ => "splash-potion-named",
    };
    Line::new(key).with("name", &*potion.replace('_', " "))
}
