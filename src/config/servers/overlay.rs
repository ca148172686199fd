//! The config as untyped YAML, so that one part of it can be laid over another.

use std::fmt;

use anyhow::Result;
use serde::Deserialize;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};
use serde_yaml::{Mapping, Value};

/// The one map that is replaced whole: another server's regions are no default for this one's.
const REPLACED_MAP: &str = "regions";

/// Keys and values as the owner wrote them. Every scalar but null is text, since as a number
/// `1.20` would become `1.2`.
#[derive(Clone, Default, PartialEq)]
pub struct Overlay(Value);

/// Leaves out the values, since a URL among them may hold a secret.
impl fmt::Debug for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.keys()).finish()
    }
}

impl Overlay {
    pub fn read(text: &str) -> Result<Self> {
        let shape: Value = serde_yaml::from_str(text)?;
        Ok(Self(AsText(&shape).deserialize(serde_yaml::Deserializer::from_str(text))?))
    }

    /// Empty if there is no such key.
    pub fn get(&self, key: &str) -> Self {
        Self(self.0.get(key).cloned().unwrap_or_default())
    }

    /// Each child, by its key as the typed settings read it.
    pub fn children(&self) -> impl Iterator<Item = (&str, Self)> {
        let pairs = self.0.as_mapping().into_iter().flatten();
        pairs.filter_map(|(key, value)| Some((key.as_str()?.trim(), Self(value.clone()))))
    }

    /// The dotted path of each value that has no keys of its own.
    pub fn keys(&self) -> Vec<String> {
        let paths = |(key, child): (&str, Self)| match child.keys() {
            inner if inner.is_empty() => vec![key.to_owned()],
            inner => inner.iter().map(|rest| format!("{key}.{rest}")).collect(),
        };
        self.children().flat_map(paths).collect()
    }

    /// Sections are merged key by key. Anything else, lists included, is replaced.
    pub fn cover_with(&mut self, other: &Self) {
        merge(&mut self.0, &other.0);
    }

    pub fn parse<T: DeserializeOwned + Default>(self) -> Result<T> {
        Ok(serde_yaml::from_value::<Option<T>>(self.0)?.unwrap_or_default())
    }
}

fn merge(below: &mut Value, above: &Value) {
    match (below, above) {
        (Value::Mapping(below), Value::Mapping(above)) => {
            for (key, value) in above {
                match below.get_mut(key) {
                    Some(old) if key != REPLACED_MAP => merge(old, value),
                    _ => drop(below.insert(key.clone(), value.clone())),
                }
            }
        }
        // A section with nothing in it changes nothing.
        (Value::Mapping(_), Value::Null) => {}
        (below, above) => below.clone_from(above),
    }
}

/// Reads a value again, knowing its shape, which is the only way to get a scalar's own spelling.
struct AsText<'a>(&'a Value);

impl<'de> DeserializeSeed<'de> for AsText<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        match self.0 {
            shape if shape.is_mapping() => deserializer.deserialize_map(self),
            shape if shape.is_sequence() => deserializer.deserialize_seq(self),
            Value::Null => IgnoredAny::deserialize(deserializer).map(|_| Value::Null),
            _ => String::deserialize(deserializer).map(Value::String),
        }
    }
}

impl<'de> Visitor<'de> for AsText<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("keys or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut pairs = Mapping::new();
        for shape in self.0.as_mapping().into_iter().flat_map(Mapping::values) {
            let Some(key) = map.next_key::<String>()? else { break };
            pairs.insert(key.into(), map.next_value_seed(AsText(shape))?);
        }
        Ok(pairs.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut values = Vec::new();
        for shape in self.0.as_sequence().into_iter().flatten() {
            values.extend(list.next_element_seed(AsText(shape))?);
        }
        Ok(values.into())
    }
}
