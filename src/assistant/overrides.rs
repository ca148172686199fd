//! Checks an owner's message file against the built-in catalogue.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail};
use fluent_bundle::FluentResource;
use regex::Regex;

/// A key or a variable that the code does not know would be ignored or shown raw, so it is refused.
pub fn check(own: String, built_in: &str) -> Result<FluentResource> {
    let known = entries(built_in);
    for (key, variables) in entries(&own) {
        let given = known.get(key).with_context(|| format!("there is no message called {key}"))?;
        if let Some(unknown) = variables.difference(given).next() {
            bail!("{key} has no ${unknown}");
        }
    }
    FluentResource::try_new(own).map_err(|(resource, errors)| {
        let start = errors.first().map_or(0, |error| error.pos.start);
        let line = resource.source().bytes().take(start).filter(|byte| *byte == b'\n').count() + 1;
        anyhow!("line {line} is not valid Fluent; a message is written `key = text`")
    })
}

/// Each key with the variables that its text uses.
pub fn entries(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let token =
        Regex::new(r"(?m)^#.*|^([\w-]+) *=|\{\s*\$([\w-]+)").expect("the literal is a pattern");
    let (mut entries, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), None);
    for found in token.captures_iter(source) {
        key = found.get(1).map(|key| key.as_str()).or(key);
        if let Some(key) = key {
            entries.entry(key).or_default().extend(found.get(2).map(|name| name.as_str()));
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_is_named() {
        let check = |own: &str| check(own.into(), "sent = Sent { $command }").map(drop);
        assert!(check("# { $note }\nsent=Off goes {$command} for $5").is_ok());
        for (own, expected) in [
            ("snet = a", "no message called snet"),
            ("sent = { $cmd }", "sent has no $cmd"),
            ("\nsent: a", "line 2 is not valid Fluent"),
        ] {
            assert!(check(own).unwrap_err().to_string().contains(expected), "{own}");
        }
    }
}
