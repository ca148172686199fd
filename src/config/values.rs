//! Values as people type them: `yes` for true, a quoted number, an empty section.

use std::any::type_name;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;
use std::time::Duration;

use regex::Regex;
use reqwest::Url;
use serde::de::{self, Deserialize, Deserializer, Visitor};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

/// A command root with any sub-commands, in lower case and without its slash.
#[derive(Clone, Debug, PartialEq)]
pub struct CommandEntry(String);

impl CommandEntry {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }

    pub fn root(&self) -> &str {
        self.words().next().unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for CommandEntry {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words: Vec<&str> = text.strip_prefix('/').unwrap_or(text).split_whitespace().collect();
        match words.first() {
            None => Err("expected a command"),
            Some(_) if text.contains([',', '*']) => Err("expected one command, spelt out"),
            Some(_) => Ok(Self(words.join(" ").to_lowercase())),
        }
    }
}

/// A regular expression that must match a whole line.
#[derive(Clone, Debug)]
pub struct Pattern(Regex);

impl Pattern {
    /// What the first group caught, if the line matches.
    pub fn first_group<'a>(&self, line: &'a str) -> Option<&'a str> {
        Some(self.0.captures(line)?.get(1)?.as_str())
    }

    pub(super) fn has_group(&self) -> bool {
        self.0.captures_len() > 1
    }

    pub fn matches(&self, line: &str) -> bool {
        self.0.is_match(line)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}

impl FromStr for Pattern {
    type Err = regex::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Checked alone first, since `a)|(b` is valid only inside the wrapper.
        Regex::new(text)?;
        Regex::new(&format!("^(?:{text})$")).map(Self)
    }
}

/// The base address of an HTTP service.
#[derive(Clone, PartialEq)]
pub struct HttpUrl(Url);

/// Leaves out the user, password and query, which may be secret.
impl fmt::Debug for HttpUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.origin().ascii_serialization(), self.0.path())
    }
}

impl HttpUrl {
    pub fn whole(&self) -> Url {
        self.0.clone()
    }

    /// The address of `path` under this base. People often paste the whole endpoint.
    pub fn endpoint(&self, path: &str) -> Url {
        let Self(mut url) = self.without(path);
        let path = format!("{}{path}", url.path().trim_end_matches('/'));
        url.set_path(&path);
        url
    }

    pub(super) fn ends_with(&self, path: &str) -> bool {
        self.0.path().trim_end_matches('/').ends_with(path)
    }

    /// This address without `path` at its end.
    pub(super) fn without(&self, path: &str) -> Self {
        let whole = self.0.path().trim_end_matches('/');
        let mut url = self.0.clone();
        url.set_path(whole.strip_suffix(path).unwrap_or(whole));
        Self(url)
    }
}

impl FromStr for HttpUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Url::parse(text) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Self(url)),
            _ => Err("expected a URL that starts with http:// or https://"),
        }
    }
}

pub(super) fn parsed<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    Ok(Parsed::deserialize(deserializer)?.0)
}

pub(super) fn optional<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    Ok(Option::<Parsed<T>>::deserialize(deserializer)?.map(|value| value.0))
}

pub(super) fn list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let values: Vec<Parsed<T>> = section(deserializer)?;
    Ok(values.into_iter().map(|value| value.0).collect())
}

/// A list, or one value that stands for a list of one.
pub(super) fn one_or_list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    deserializer.deserialize_any(OneOrList(PhantomData))
}

struct OneOrList<T>(PhantomData<T>);

impl<'de, T: FromStr<Err: Display>> Visitor<'de> for OneOrList<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("text in quotes, or a list")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        ScalarVisitor(PhantomData).visit_str(text).map(|Parsed(value)| vec![value])
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, values: A) -> Result<Self::Value, A::Error> {
        let values = Vec::<Parsed<T>>::deserialize(de::value::SeqAccessDeserializer::new(values))?;
        Ok(values.into_iter().map(|value| value.0).collect())
    }
}

pub(super) fn section<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

pub(super) fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    parsed(deserializer).map(|Flag(flag)| flag)
}

pub(super) fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    parsed(deserializer).map(|seconds: u32| Duration::from_secs(seconds.into()))
}

struct Flag(bool);

impl FromStr for Flag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(Self(true)),
            "false" | "no" | "off" => Ok(Self(false)),
            _ => Err("expected true or false"),
        }
    }
}

/// Any scalar, read from its text. Failing inside the visitor gives the error its key and line.
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(ScalarVisitor(PhantomData))
    }
}

struct ScalarVisitor<T>(PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for ScalarVisitor<T> {
    type Value = Parsed<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a single value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        let value = scalar_text(text).map_err(E::custom)?.parse().map(Parsed);
        value.map_err(|error| E::custom(parse_failure(&error, type_name::<T::Err>())))
    }
}

fn scalar_text(text: &str) -> Result<&str, &'static str> {
    let text = text.trim();
    if matches!(text, "" | "~" | "null" | "Null" | "NULL") {
        return Err("a value is missing");
    }
    // YAML would keep them as part of the value.
    match text.strip_prefix(CURLY_QUOTES).and_then(|text| text.strip_suffix(CURLY_QUOTES)) {
        Some(_) => Err("expected straight quotes, not curly ones"),
        None => Ok(text),
    }
}

/// Why a value did not parse. The value itself stays out of it: it may be a pasted secret.
fn parse_failure(error: &dyn Display, error_type: &str) -> String {
    if error_type.ends_with("ParseIntError") {
        return "expected a whole number that is not negative or huge".into();
    }
    error.to_string()
}
