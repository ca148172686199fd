//! The `permissions` section.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use uuid::Uuid;

use super::values::Parsed;

/// Panda offers these itself, so they say nothing of what the backend allows.
pub(super) const OWN_COMMANDS: [&str; 2] = ["panda", "pandaadmin"];
const COMMAND_PREFIX: &str = "command:";
const MAX_COMMAND_BYTES: usize = 64;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Permissions {
    #[serde(rename = "pandagpt.use")]
    pub usage: Grant,
    #[serde(rename = "pandagpt.actions")]
    pub actions: Grant,
    #[serde(rename = "pandagpt.vision")]
    pub vision: Grant,
    #[serde(rename = "pandagpt.admin")]
    pub admin: Grant,
}

impl Default for Permissions {
    fn default() -> Self {
        Self {
            usage: Grant::Everyone,
            actions: Grant::Only(vec![Member::Operators]),
            vision: Grant::Only(vec![Member::Operators]),
            admin: Grant::Only(Vec::new()),
        }
    }
}

/// Who holds one permission.
#[derive(Clone, Debug, PartialEq)]
pub enum Grant {
    Everyone,
    Only(Vec<Member>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    Operators,
    Id(Uuid),
    Name(String),
    /// Whoever the backend offers this command, which is in lower case and has no slash.
    Command(String),
}

impl Grant {
    /// `name` is `None` for a player whom no name stands for. `is_offered` says whether the backend offers
    /// the player a command.
    pub fn includes(
        &self,
        name: Option<&str>,
        id: Uuid,
        is_operator: bool,
        is_offered: impl Fn(&str) -> bool,
    ) -> bool {
        let Self::Only(members) = self else { return true };
        members.iter().any(|member| match member {
            Member::Operators => is_operator,
            Member::Id(listed) => *listed == id,
            Member::Name(listed) => name.is_some_and(|name| listed.eq_ignore_ascii_case(name)),
            Member::Command(root) => !OWN_COMMANDS.contains(&root.as_str()) && is_offered(root),
        })
    }

    /// The roots of its `command:NAME` members.
    pub(super) fn commands(&self) -> impl Iterator<Item = &str> {
        let members = match self {
            Self::Everyone => &[][..],
            Self::Only(members) => members,
        };
        members.iter().filter_map(|member| match member {
            Member::Command(root) => Some(root.as_str()),
            _ => None,
        })
    }
}

impl std::str::FromStr for Member {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(id) = text.parse() {
            return Ok(Self::Id(id));
        }
        let lower = text.to_lowercase();
        if let Some(root) = lower.strip_prefix(COMMAND_PREFIX) {
            let root = root.trim_start();
            let root = root.strip_prefix('/').unwrap_or(root);
            if !(1..=MAX_COMMAND_BYTES).contains(&root.len()) || root.contains([' ', ',', '*']) {
                return Err("expected one command with no arguments, as in command:fly");
            }
            return Ok(Self::Command(root.to_owned()));
        }
        match lower.as_str() {
            "ops" => Ok(Self::Operators),
            // Both are valid account names, and neither is what the owner meant.
            "everyone" | "nobody" => Err("everyone and nobody stand alone, not in a list"),
            _ if text.chars().count() > 16 || text.contains([' ', ',']) => {
                Err("expected a player's name, a UUID, ops or command:NAME")
            }
            _ => Ok(Self::Name(text.to_owned())),
        }
    }
}

impl<'de> Deserialize<'de> for Grant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(GrantVisitor)
    }
}

struct GrantVisitor;

impl<'de> Visitor<'de> for GrantVisitor {
    type Value = Grant;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("everyone, ops, nobody, or a list such as [ops, Player1, command:fly]")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Grant, E> {
        match text.trim().to_lowercase().as_str() {
            "everyone" => Ok(Grant::Everyone),
            "ops" => Ok(Grant::Only(vec![Member::Operators])),
            "nobody" => Ok(Grant::Only(Vec::new())),
            one if one.starts_with(COMMAND_PREFIX) => {
                Ok(Grant::Only(vec![one.parse().map_err(E::custom)?]))
            }
            _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Grant, A::Error> {
        let mut members = Vec::new();
        while let Some(Parsed(member)) = list.next_element()? {
            members.push(member);
        }
        Ok(Grant::Only(members))
    }
}
