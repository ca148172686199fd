//! Text components, as a client of each release would show them.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::Version;
use crate::wire::{Reader, Writer};

/// Any other key is shown as itself, as the game shows a key that it lacks.
const LANGUAGE: [(&str, &str); 1] = [("death.attack.lava", "%s tried to swim in lava")];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub color: Option<String>,
    pub click: Option<Click>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Run(String),
    Suggest(String),
    Other(Value),
}

impl Text {
    pub fn read(version: Version, input: &mut Reader) -> Result<Self> {
        match version.0 {
            ..765 => Self::read_json(version, input),
            _ => Self::parse(version, &input.nbt()?),
        }
    }

    /// Login keeps JSON in every release.
    pub fn read_json(version: Version, input: &mut Reader) -> Result<Self> {
        Self::parse(version, &serde_json::from_str(&input.string()?)?)
    }

    pub fn parse(version: Version, component: &Value) -> Result<Self> {
        let mut text = Self::default();
        text.append(version, component, &Span::default())?;
        Ok(text)
    }

    pub fn contains(&self, fragment: &str) -> bool {
        self.to_string().contains(fragment)
    }

    pub fn button(&self, label: &str) -> Option<&Click> {
        self.spans
            .iter()
            .filter(|span| span.text.contains(label))
            .find_map(|span| span.click.as_ref())
    }

    pub fn clicks(&self) -> impl Iterator<Item = &Click> {
        self.spans.iter().filter_map(|span| span.click.as_ref())
    }

    /// A component inherits the colour and the click of `outer`.
    fn append(&mut self, version: Version, component: &Value, outer: &Span) -> Result<()> {
        let fields = match component {
            Value::String(text) => {
                self.spans.push(Span { text: text.clone(), ..outer.clone() });
                return Ok(());
            }
            Value::Array(parts) => {
                ensure!(!parts.is_empty(), "the game refuses an empty list of components");
                return parts.iter().try_for_each(|part| self.append(version, part, outer));
            }
            Value::Object(fields) => fields,
            other => bail!("{other} is not a component"),
        };
        let style = &Span {
            text: String::new(),
            color: component["color"].as_str().map(String::from).or(outer.color.clone()),
            click: click_event(version, component)?.or(outer.click.clone()),
        };
        // NBT lists hold one type, so the game wraps the odd ones out under an empty key.
        if let Some(content) = fields.get("text").or(fields.get("")) {
            self.append(version, content, style)?;
        } else {
            let key = component["translate"].as_str().context("a component has no content")?;
            let known = LANGUAGE.iter().find(|(known, _)| *known == key).map(|(_, text)| *text);
            let format = known.or(component["fallback"].as_str()).unwrap_or(key);
            for (index, part) in format.split("%s").enumerate() {
                if index > 0 {
                    self.append(version, &component["with"][index - 1], style)?;
                }
                self.append(version, &part.into(), style)?;
            }
        }
        fields.get("extra").map_or(Ok(()), |extra| self.append(version, extra, style))
    }
}

/// The game ignores the other era's spelling, which leaves a button that does nothing.
fn click_event(version: Version, component: &Value) -> Result<Option<Click>> {
    let (key, argument) = match version.0 {
        ..770 => ("clickEvent", "value"),
        _ => ("click_event", "command"),
    };
    let Some(event) = component.get(key) else { return Ok(None) };
    let command = || event[argument].as_str().with_context(|| format!("{event} lacks {argument}"));
    Ok(Some(match event["action"].as_str() {
        Some("run_command") => Click::Run(command()?.to_owned()),
        Some("suggest_command") => Click::Suggest(command()?.to_owned()),
        _ => Click::Other(event.clone()),
    }))
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| formatter.write_str(&span.text))
    }
}

impl Writer {
    pub fn text(self, version: Version, component: &Value) -> Self {
        match version.0 {
            ..765 => self.string(&component.to_string()),
            _ => self.nbt(component),
        }
    }
}
