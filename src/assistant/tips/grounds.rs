//! What a tip's sentence may say: what the model was given, and the player's state as it is now.

use serde_json::Value;

use crate::assistant::items;
use crate::assistant::statement::{Mention, Mood, Noun, Quantity, Statement, numbers_in};
use crate::game::Player;

/// Of food and health, and of hearts.
const FULL: [f64; 2] = [20.0, 10.0];
/// These are read from the player when the tip is shown, since they may have changed.
const CURRENT_FIELDS: [&str; 6] = ["food", "health", "hearts", "full", "bag", "built_in_text"];

/// Read from the signal's data, the snapshot and the tools' results, by the names of their fields.
#[derive(Default)]
pub struct Grounds {
    /// The names of the player's places.
    pub names: Vec<String>,
    /// Every number, with the name of its field.
    numbers: Vec<(String, f64)>,
    /// Each distance with its bearing.
    ways: Vec<(Option<f64>, String)>,
    /// The items that the signal is about, each with the counts that are wanted of it.
    subjects: Vec<(String, Vec<f64>)>,
    /// The signal is about a crafting table, which is in the world and not in the bag.
    has_table: bool,
}

impl Grounds {
    pub fn of_signal(data: &Value) -> Self {
        let has_table = data.get("needs_table").is_some();
        let mut grounds = Self { has_table, ..Self::default() };
        if let Some(goal) = data["goal"].as_str() {
            grounds.subjects.push((goal.into(), Vec::from_iter(data["count"].as_f64())));
        }
        if let (Some(had), Some(wanted)) =
            (data["torches"].as_f64(), data["torches_wanted"].as_f64())
        {
            grounds.subjects.push(("torch".into(), vec![had, wanted, wanted - had]));
            grounds.subjects.push(("pickaxe".into(), vec![1.0]));
        }
        grounds.learn("", data);
        grounds
    }

    pub fn learn(&mut self, field: &str, value: &Value) {
        match value {
            _ if CURRENT_FIELDS.contains(&field) => {}
            Value::String(name) if matches!(field, "name" | "near_place") => {
                self.names.push(name.clone());
            }
            Value::String(text) => {
                self.numbers.extend(numbers_in(text).map(|it| (field.into(), it)))
            }
            Value::Number(number) => {
                self.numbers.extend(number.as_f64().map(|it| (field.into(), it)))
            }
            Value::Array(values) => values.iter().for_each(|value| self.learn(field, value)),
            // The snapshot's gear has the uses that are left.
            Value::Object(slots) if field == "gear" && slots.values().all(Value::is_string) => {
                slots.values().for_each(|slot| self.learn("uses", slot));
            }
            Value::Object(fields) => {
                for (field, inner) in fields {
                    if let (Some(what), Some(bearing)) =
                        (field.strip_suffix("bearing"), inner.as_str())
                    {
                        let distance = value[format!("{what}distance_blocks")].as_f64();
                        self.ways.push((distance, bearing.into()));
                    }
                    self.learn(field, inner);
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
    }

    /// Whether every number, bearing and item of the statement is true.
    pub fn bear_out(&self, statement: &Statement, player: &Player) -> bool {
        let is_counted = |mention: &Mention| {
            statement.quantities.iter().any(|quantity| quantity.noun == Noun::Item(*mention))
        };
        let mut items = statement.mentions.iter().filter(|it| it.is_item() && !is_counted(it));
        statement.quantities.iter().all(|quantity| self.has_number(quantity, player))
            && statement.bearings.iter().all(|bearing| self.has_way(*bearing, statement))
            && items.all(|mention| self.has_item(mention, player))
    }

    fn has_number(&self, quantity: &Quantity, player: &Player) -> bool {
        let given = |is_field: &dyn Fn(&str) -> bool| {
            self.numbers.iter().any(|(field, number)| is_field(field) && quantity.fits(*number))
        };
        let is = |truth: Option<f64>| truth.is_some_and(|truth| quantity.fits(truth));
        let food = player.vitals.map(|vitals| f64::from(vitals.food));
        let health = player.vitals.map(|vitals| f64::from(vitals.health.ceil()));
        let hearts = health.map(|health| health / 2.0);
        match quantity.noun {
            Noun::Food => is(food),
            Noun::Health => is(health),
            Noun::Hearts => is(hearts),
            Noun::Distance => given(&|field| field.ends_with("blocks")),
            Noun::Minutes => given(&|field| field.contains("minutes")),
            Noun::Uses => given(&|field| field.contains("uses")),
            Noun::Axis(axis) => given(&|field| field == ["x", "y", "z"][axis]),
            Noun::Item(mention) => self.has_count(&mention, quantity, player),
            Noun::SomeItem => items::carried(player).any(|it| quantity.fits(it.count.into())),
            Noun::Scale => {
                FULL.contains(&quantity.value)
                    || given(&|field| field.contains("wanted") || field.contains("uses"))
            }
            Noun::Unknown => is(food) || is(health) || given(&|_| true),
        }
    }

    /// A distance in the bearing's own clause must be that of the same spot.
    fn has_way(&self, (clause, bearing): (usize, &str), statement: &Statement) -> bool {
        let beside = |it: &&Quantity| it.noun == Noun::Distance && it.clause == clause;
        let distances = Vec::from_iter(statement.quantities.iter().filter(beside));
        self.ways.iter().filter(|way| way.1 == bearing).any(|(distance, _)| {
            distances.is_empty()
                || distances.iter().any(|it| distance.is_some_and(|far| it.fits(far)))
        })
    }

    fn has_item(&self, mention: &Mention, player: &Player) -> bool {
        let is_carried = carried(mention, player) > 0.0;
        match mention.mood {
            Some(Mood::Wanted) => true,
            _ if self.has_table && mention.covers("crafting_table") => true,
            Some(Mood::Absent) => !is_carried && items::knows_whole_bag(player),
            Some(Mood::Carried) => is_carried,
            Some(Mood::Used) | None => is_carried || self.wanted(mention).is_some(),
        }
    }

    fn has_count(&self, mention: &Mention, quantity: &Quantity, player: &Player) -> bool {
        let count = carried(mention, player);
        let is_known = count > 0.0 || items::knows_whole_bag(player);
        let given = self.numbers.iter().filter(|(field, _)| mention.covers(field)).map(|it| &it.1);
        let mut wanted = self.wanted(mention).into_iter().flatten().chain(given);
        match mention.mood {
            _ if is_known && quantity.fits(count) => true,
            _ if self.has_table && mention.covers("crafting_table") => quantity.value == 1.0,
            Some(Mood::Used) => (1.0..=count).contains(&quantity.value),
            Some(Mood::Wanted) => wanted.any(|wanted| quantity.fits(*wanted)),
            _ => false,
        }
    }

    fn wanted(&self, mention: &Mention) -> Option<&[f64]> {
        self.subjects.iter().find(|(id, _)| mention.covers(id)).map(|(_, counts)| &counts[..])
    }
}

/// How many of the item are carried, or else of the items that it can stand for.
fn carried(mention: &Mention, player: &Player) -> f64 {
    let count = |is_meant: &dyn Fn(&str) -> bool| -> f64 {
        items::carried(player)
            .filter(|it| is_meant(it.item.name))
            .map(|it| f64::from(it.count))
            .sum()
    };
    let exact = count(&|name| name == mention.thing.id);
    if exact > 0.0 { exact } else { count(&|name| mention.covers(name)) }
}
