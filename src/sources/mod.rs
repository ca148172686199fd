//! What the owner gives Panda to read: regions, documents and lookups.

mod excerpts;
mod files;
mod knowledge;
mod lookup;
mod lookup_url;
mod markdown;
mod passages;
mod regions;
mod terms;
#[cfg(test)]
mod tests;
mod worldguard;
mod worlds;

use std::any::Any;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::config::sources::SourceSettings;
use crate::profile::{Identity, Whereabouts};
use crate::text::{marked, plain_line};
pub use excerpts::Excerpt;
use files::Watched;
use knowledge::Library;
use lookup::Lookup;
pub use regions::RegionSummary;
use worlds::Worlds;

const REGIONS: &str = "regions_here";
const SEARCH: &str = "search_server_knowledge";
const NO_POSITION: &str = "the player's position is not known";
/// As JSON. A small local model has room for only a few results.
const MAX_RESULT_BYTES: usize = 1500;
const MAX_QUERY_CHARS: usize = 200;

#[derive(Default)]
pub struct Sources {
    regions: Worlds,
    knowledge: Option<Watched<Library>>,
    lookups: Vec<Lookup>,
}

/// What code asks, to answer a player itself.
pub enum Query {
    /// Gives the `Excerpt` that best fits these words.
    Knowledge(String),
    /// Gives a `Vec<RegionSummary>`.
    Regions(Identity, Whereabouts),
}

impl Sources {
    /// Errors name the config key.
    pub fn new(settings: &SourceSettings) -> Result<Self> {
        let regions = Worlds::open(&settings.regions)?;
        let knowledge = (!settings.knowledge.is_empty())
            .then(|| Watched::open("panda.sources.knowledge".into(), settings.knowledge.clone()))
            .transpose()?;
        let lookups = settings.lookups.iter().enumerate().map(|(index, lookup)| {
            Lookup::new(lookup).with_context(|| format!("panda.sources.lookups[{index}].url"))
        });
        Ok(Self { regions, knowledge, lookups: lookups.collect::<Result<_>>()? })
    }

    /// A `{name, description, parameters}` for each tool that is configured.
    pub fn schemas(&self) -> Vec<Value> {
        let mut schemas = Vec::new();
        if !self.regions.is_empty() {
            let description =
                "Protected regions where the player stands, with flags and their role.";
            schemas.push(schema(REGIONS, description));
        }
        if self.knowledge.is_some() {
            let mut search = schema(SEARCH, "Search this server's rules and FAQ.");
            search["parameters"]["properties"]["query"] =
                json!({ "type": "string", "description": "A few keywords" });
            search["parameters"]["required"] = json!(["query"]);
            schemas.push(search);
        }
        schemas.extend(self.lookups.iter().map(|it| schema(it.name(), it.description())));
        schemas
    }

    /// `None` if no tool of that name is configured. A failure is `{"error": ..}`.
    pub async fn call(
        &self,
        name: &str,
        arguments: Option<&Value>,
        who: &Identity,
        at: Option<&Whereabouts>,
    ) -> Option<Value> {
        let result = match name {
            REGIONS if !self.regions.is_empty() => self.regions_here(who, at).await,
            SEARCH => search(self.knowledge.as_ref()?, arguments).await,
            _ => self.lookups.iter().find(|it| it.name() == name)?.fetch(who, at).await,
        };
        Some(result.unwrap_or_else(|error| json!({ "error": error })))
    }

    /// `None` if the files have no answer, or could not be read.
    pub async fn consult(&self, query: Query) -> Option<Box<dyn Any + Send>> {
        Some(match query {
            Query::Knowledge(words) => {
                let words = plain_line(&words, MAX_QUERY_CHARS);
                let found = self.knowledge.as_ref()?.consult(move |it| excerpts::find(it, &words));
                Box::new(found.await.ok()??)
            }
            Query::Regions(who, at) => {
                let file = self.regions.file(&who.name, &at).ok()?;
                Box::new(file.consult(move |it| regions::summarise(it, &who, at.at)).await.ok()?)
            }
        })
    }

    async fn regions_here(
        &self,
        who: &Identity,
        at: Option<&Whereabouts>,
    ) -> Result<Value, String> {
        let at = at.ok_or(NO_POSITION)?;
        let file = self.regions.file(&who.name, at)?;
        let (who, at) = (who.clone(), at.at);
        file.consult(move |regions| regions::describe(regions, &who, at)).await
    }
}

async fn search(library: &Watched<Library>, arguments: Option<&Value>) -> Result<Value, String> {
    let arguments = arguments.ok_or("the arguments are not a JSON object")?;
    let query =
        plain_line(arguments["query"].as_str().ok_or("query must be a string")?, MAX_QUERY_CHARS);
    library.consult(move |library| library.search(&query)).await
}

fn schema(name: &str, description: &str) -> Value {
    let parameters = json!({ "type": "object", "properties": {} });
    json!({ "name": name, "description": description, "parameters": parameters })
}

fn size(value: &Value) -> usize {
    value.to_string().len()
}

/// The most characters of `text` that take at most `bytes` inside a JSON string, with an ellipsis.
fn chars_within(text: &str, bytes: usize) -> usize {
    let mut used = '…'.len_utf8();
    let fits = |c: &char| {
        used += c.len_utf8() + usize::from(matches!(c, '"' | '\\'));
        used <= bytes
    };
    match plain_line(text, bytes).chars().take_while(fits).count() {
        _ if used <= bytes => bytes,
        count => count + 1,
    }
}

/// Capped in bytes, since a Chinese character takes three.
fn clipped(text: &str, bytes: usize) -> String {
    plain_line(text, chars_within(text, bytes))
}

fn untrusted(text: &str, bytes: usize) -> Value {
    marked(text, chars_within(text, bytes))
}
