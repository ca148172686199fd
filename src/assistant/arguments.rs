//! The arguments of abilities. Each type is read from a model's JSON or from a subcommand's words,
//! and gives the tool's schema.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::core::View;

pub trait Arguments: DeserializeOwned + JsonSchema + 'static {}

impl<T: DeserializeOwned + JsonSchema + 'static> Arguments for T {}

#[derive(Deserialize, JsonSchema)]
pub struct NoArguments {}

#[derive(Deserialize, JsonSchema)]
pub struct Name {
    pub name: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct ItemCount {
    pub item: String,
    #[serde(default = "Count::one")]
    pub count: Count,
}

/// A position in a numbered list, from 1.
#[derive(Deserialize, JsonSchema)]
pub struct Number {
    #[serde(default)]
    pub number: Count,
}

/// What a button names by an id that never changes, as sixteen hexadecimal digits.
#[derive(Deserialize, JsonSchema)]
pub struct Id {
    pub id: i64,
}

impl Id {
    const DIGITS: usize = 16;

    pub fn write(id: i64) -> String {
        format!("{id:0width$x}", width = Self::DIGITS)
    }

    /// A subcommand's parser.
    pub fn read(text: &str, _: &View) -> Option<Value> {
        let id = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == Self::DIGITS)?;
        Some(json!({ "id": id as i64 }))
    }
}

/// A whole number, which may come as text. Anything else is 0, so that the ability refuses it in its
/// own words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count(pub u32);

impl Count {
    fn one() -> Self {
        Self(1)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::String(text) => text.trim().parse().unwrap_or(0),
            number => number.as_f64().filter(|n| n.fract() == 0.0).map_or(0, |n| n as u32),
        }))
    }
}

impl JsonSchema for Count {
    fn schema_name() -> Cow<'static, str> {
        "Count".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer" })
    }
}

/// Only the names, types and choices, since every request to a model carries each schema.
pub fn schema<A: Arguments>() -> Value {
    abridged_schema(A::json_schema)
}

/// The body of `schema`. It is not generic, so that it is compiled once.
fn abridged_schema(describe: fn(&mut SchemaGenerator) -> Schema) -> Value {
    let settings = SchemaSettings::default().with(|it| it.inline_subschemas = true);
    let full = describe(&mut settings.into_generator());
    let mut schema = json!({ "type": "object", "properties": {} });
    let properties = full.get("properties").and_then(Value::as_object);
    for (name, property) in properties.into_iter().flatten() {
        for key in ["type", "enum"] {
            if let Some(value) = property.get(key) {
                schema["properties"][name][key] = value.clone();
            }
        }
    }
    if let Some(required) = full.get("required") {
        schema["required"] = required.clone();
    }
    schema
}

/// A null counts as an argument that was left out. The error is for a model to read.
pub fn parse<A: Arguments>(arguments: &Value) -> Result<A, String> {
    serde_path_to_error::deserialize(without_nulls(arguments)).map_err(|error| error.to_string())
}

fn without_nulls(arguments: &Value) -> Value {
    let given = arguments.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    given.map(|(name, value)| (name.clone(), value.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schema_has_only_names_and_types() {
        let expected = json!({
            "type": "object",
            "properties": { "item": { "type": "string" }, "count": { "type": "integer" } },
            "required": ["item"],
        });
        assert_eq!(schema::<ItemCount>(), expected);
        assert_eq!(schema::<NoArguments>(), json!({ "type": "object", "properties": {} }));
    }

    #[test]
    fn a_count_is_read_however_a_model_writes_it() {
        for (count, expected) in
            [(json!(3), 3), (json!(" 3"), 3), (json!(3.0), 3), (Value::Null, 1), (json!(2.5), 0)]
        {
            let parsed: ItemCount = parse(&json!({ "item": "a", "count": count })).unwrap();
            assert_eq!(parsed.count.0, expected, "{count}");
        }
    }

    #[test]
    fn a_bad_argument_is_named() {
        let error = |arguments| parse::<Name>(&arguments).err().unwrap();
        assert_eq!(
            error(json!({ "name": 7 })),
            "name: invalid type: integer `7`, expected a string"
        );
        assert_eq!(error(json!({})), "missing field `name`");
    }
}
