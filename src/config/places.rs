//! `panda.places`: the places that the owner publishes to every player.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::{Parsed, parsed};
use super::{BadCoordinates, TypedCoordinates};
use crate::i18n::vocabulary;
use crate::text::plain_line;

/// The same for a player's own places.
pub const MAX_PLACE_NAME_CHARS: usize = 48;
/// Every name is matched against each of a player's messages.
const MAX_PUBLISHED: usize = 100;
const VANILLA: [&str; 3] = ["overworld", "the_nether", "the_end"];

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields, expecting = "a name and an at, such as {name: Shop, at: 120 64 -40}")]
pub struct PublishedPlace {
    #[serde(deserialize_with = "name")]
    pub name: String,
    /// X, Y and Z.
    #[serde(deserialize_with = "block")]
    pub at: [i32; 3],
    #[serde(default, deserialize_with = "parsed")]
    pub dimension: Dimension,
}

/// A dimension's id, with `@` and a hashed seed where several worlds have that id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dimension {
    /// As the server sends it.
    pub id: String,
    pub hashed_seed: Option<i64>,
}

impl Default for Dimension {
    fn default() -> Self {
        Self { id: "minecraft:overworld".into(), hashed_seed: None }
    }
}

impl FromStr for Dimension {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        let (name, seed) = text.split_once('@').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let hashed_seed = seed.map(str::parse).transpose();
        let hashed_seed = hashed_seed.map_err(|_| "expected a whole number after the @")?;
        let is_legal = |c: char| c.is_ascii_alphanumeric() || "_-.:/".contains(c);
        if name.is_empty() || !name.chars().all(is_legal) {
            return Err("expected a dimension's id, such as the_nether");
        }
        // The server's folders have other names than the ids that it sends for them.
        let id = match name {
            "world" => "minecraft:overworld".into(),
            "nether" | "world_nether" => "minecraft:the_nether".into(),
            "end" | "world_the_end" => "minecraft:the_end".into(),
            _ if name.contains(':') => name.into(),
            _ if VANILLA.iter().any(|it| strsim::damerau_levenshtein(name, it) == 1) => {
                return Err(
                    "this looks like a slip for overworld, the_nether or the_end; if it is \
                    another world, put minecraft: in front",
                );
            }
            _ => match name.strip_prefix("dim").and_then(|number| number.parse::<i32>().ok()) {
                Some(number) => format!("DIM{number}"),
                None => format!("minecraft:{name}"),
            },
        };
        Ok(Self { id, hashed_seed })
    }
}

struct Name(String);

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = plain_line(text, MAX_PLACE_NAME_CHARS + 1).trim().to_owned();
        if !(1..=MAX_PLACE_NAME_CHARS).contains(&name.chars().count()) {
            return Err(format!("expected 1 to {MAX_PLACE_NAME_CHARS} characters"));
        }
        if name.eq_ignore_ascii_case("home") || vocabulary::contains("home-names", &name) {
            return Err("home is each player's own; choose another name".into());
        }
        Ok(Self(name))
    }
}

fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    parsed(deserializer).map(|Name(name)| name)
}

fn block<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[i32; 3], D::Error> {
    deserializer.deserialize_any(Block)
}

/// Reads coordinates from text, or from a list of three numbers.
struct Block;

impl<'de> Visitor<'de> for Block {
    type Value = [i32; 3];

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("X, Y and Z, such as 120 64 -40")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        match text.parse() {
            Ok(TypedCoordinates { dimension: Some(_), .. }) => {
                Err(E::custom("expected only X, Y and Z; the dimension has a key of its own"))
            }
            Ok(TypedCoordinates { x, y: Some(y), z, .. }) => Ok([x, y, z]),
            Err(BadCoordinates::Outside(_)) => {
                Err(E::custom("this is outside any world; the order is X, Y (the height) and Z"))
            }
            _ => Err(E::custom("expected X, Y and Z, such as 120 64 -40")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Self::Value, A::Error> {
        let mut numbers = Vec::new();
        while let Some(Parsed::<String>(number)) = values.next_element()? {
            numbers.push(number);
        }
        self.visit_str(&numbers.join(" "))
    }
}

/// What no single entry shows.
pub(super) fn check(places: &[PublishedPlace]) -> anyhow::Result<()> {
    anyhow::ensure!(
        places.len() <= MAX_PUBLISHED,
        "panda.places: expected at most {MAX_PUBLISHED}"
    );
    let mut seen = BTreeSet::new();
    for PublishedPlace { name, dimension, .. } in places {
        let is_new = seen.insert((name.to_lowercase(), dimension));
        anyhow::ensure!(is_new, "panda.places: {name} is listed twice for one dimension");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::config::Config;

    fn parse(entries: &str) -> anyhow::Result<Vec<super::PublishedPlace>> {
        Ok(Config::parse(format!("panda:\n  places:\n{entries}").as_bytes())?.panda.places)
    }

    #[test]
    fn a_place_is_read_as_owners_write_it() {
        let clean = parse("  - {name: Shop, at: 120 64 -41, dimension: 'minecraft:the_nether'}");
        let clean = clean.unwrap();
        assert_eq!(
            (clean[0].at, &*clean[0].dimension.id),
            ([120, 64, -41], "minecraft:the_nether")
        );
        for (at, dimension) in [
            ("120, 64, -41", "the_nether"),
            ("[120, 64, -40.5]", "Nether"),
            ("120.5 / 64 / -40.3", "world_nether"),
        ] {
            let entry = format!("  - name: §aShop\n    at: {at}\n    dimension: {dimension}");
            assert_eq!(parse(&entry).unwrap(), clean, "{entry}");
        }
        assert_eq!(parse("").unwrap(), []);
    }

    #[test]
    fn each_mistake_is_named() {
        let many = String::from_iter((0..101).map(|n| format!("  - {{name: a{n}, at: 1 2 3}}\n")));
        for (entries, expected) in [
            ("  - {name: a}", "panda.places[0]: missing field `at`"),
            ("  - {name: a, at: 1 2}", "panda.places[0].at: expected X, Y and Z"),
            ("  - {name: a, at: 1}", "expected X, Y and Z"),
            ("  - {name: a, at: 1 3000 64}", "the order is X, Y (the height) and Z at line 3"),
            ("  - {name: Home, at: 1 2 3}", "panda.places[0].name: home is each player's own"),
            ("  - {name: a, at: 1 2 3, dimension: the nether}", "such as the_nether"),
            ("  - {name: a, at: 1 2 3, dimension: overwrold}", "a slip for overworld"),
            ("  - {name: a, at: 1 2 3, dimension: end@x}", "a whole number after the @"),
            ("  - {name: a, at: 1 2 3, dimention: end}", "did you mean `dimension`?"),
            ("  - {name: a, at: 1 2 3}\n  - {name: A, at: 4 5 6}", "A is listed twice"),
            ("  - Shop", "expected a name and an at"),
            (&many, "panda.places: expected at most 100"),
        ] {
            let error = format!("{:#}", parse(entries).unwrap_err());
            assert!(error.contains(expected), "{error}");
        }
    }
}
