//! The tools as a model sees them.

use serde_json::{Map, Value, json};

use crate::assistant::{Abilities, Change, Decision, Query, ToolCall};

#[derive(Debug, PartialEq)]
pub enum Call {
    Assistant(ToolCall),
    StaySilent,
}

struct Tool {
    name: &'static str,
    description: &'static str,
    /// All are text. The call is built from the first.
    parameters: &'static [Parameter],
    is_offered: fn(Abilities) -> bool,
    build: fn(String) -> Call,
}

struct Parameter {
    name: &'static str,
    description: &'static str,
    choices: &'static [&'static str],
}

const PLACE: &[Parameter] =
    &[Parameter { name: "name", description: "The place's name; \"home\" for home", choices: &[] }];

const TOOLS: &[Tool] = &[
    Tool {
        name: "get_player_status",
        description: "The player's health, food (20 is full), position, dimension and game mode.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::PlayerStatus),
    },
    Tool {
        name: "world_conditions",
        description: "The dimension and the time of day.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::WorldConditions),
    },
    Tool {
        name: "list_places",
        description: "The player's saved places, nearest first.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Places),
    },
    Tool {
        name: "locate_place",
        description: "Distance, bearing and coordinates of a saved place.",
        parameters: PLACE,
        is_offered: |can| can.perceive,
        build: |name| query(Query::Locate(name)),
    },
    Tool {
        name: "last_death",
        description: "Where, when and how the player last died.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::LastDeath),
    },
    Tool {
        name: "stay_silent",
        description: "Say nothing about this signal.",
        parameters: &[],
        is_offered: |can| !can.change,
        build: |_| Call::StaySilent,
    },
    Tool {
        name: "set_assistance",
        description: "Stop or restart unasked tips.",
        parameters: &[Parameter {
            name: "mode",
            description: "quiet stops them",
            choices: &["quiet", "resume"],
        }],
        is_offered: |can| can.change,
        build: |mode| change(Change::Quiet(mode == "quiet")),
    },
    Tool {
        name: "remember_place",
        description: "Save where the player stands, replacing a place of the same name.",
        parameters: PLACE,
        is_offered: |can| can.change && can.perceive,
        build: |name| change(Change::RememberPlace(name)),
    },
    Tool {
        name: "forget_place",
        description: "Delete a saved place.",
        parameters: PLACE,
        is_offered: |can| can.change && can.perceive,
        build: |name| change(Change::ForgetPlace(name)),
    },
    Tool {
        name: "propose_command",
        description: "Offer the player one server command. It runs only if they confirm it.",
        parameters: &[
            Parameter { name: "command", description: "The whole command", choices: &[] },
            Parameter { name: "reason", description: "What the player asked for", choices: &[] },
        ],
        is_offered: |can| can.propose,
        build: |command| change(Change::Propose(command)),
    },
    Tool {
        name: "respond_to_pending_action",
        description: "Pass on the player's answer to the proposal that awaits it.",
        parameters: &[Parameter {
            name: "decision",
            description: "confirm only if this message plainly agrees",
            choices: &["confirm", "cancel"],
        }],
        is_offered: |can| can.respond,
        build: |decision| {
            let decision = if decision == "confirm" { Decision::Confirm } else { Decision::Cancel };
            change(Change::Respond(decision))
        },
    },
];

pub fn schemas(abilities: Abilities) -> Vec<Value> {
    offered(abilities).map(schema).collect()
}

/// `arguments` is `None` where the model sent broken JSON. The error is for the model to read.
pub fn parse(name: &str, arguments: Option<&Value>, abilities: Abilities) -> Result<Call, String> {
    let tool = offered(abilities).find(|tool| tool.name == name);
    let tool = tool.ok_or("no such tool is offered in this turn")?;
    let Some(parameter) = tool.parameters.first() else { return Ok((tool.build)(String::new())) };
    let value = arguments.ok_or("the arguments are not a JSON object")?[parameter.name].as_str();
    let value = value.ok_or_else(|| format!("{} must be a string", parameter.name))?;
    if !parameter.choices.is_empty() && !parameter.choices.contains(&value) {
        return Err(format!("{} must be {}", parameter.name, parameter.choices.join(" or ")));
    }
    Ok((tool.build)(value.to_owned()))
}

fn offered(abilities: Abilities) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(move |tool| (tool.is_offered)(abilities))
}

fn schema(tool: &Tool) -> Value {
    let property = |parameter: &Parameter| {
        let mut property = json!({ "type": "string", "description": parameter.description });
        if !parameter.choices.is_empty() {
            property["enum"] = json!(parameter.choices);
        }
        (parameter.name.to_owned(), property)
    };
    let properties: Map<String, Value> = tool.parameters.iter().map(property).collect();
    let required: Vec<&String> = properties.keys().collect();
    let parameters = json!({ "type": "object", "properties": properties, "required": required });
    json!({ "name": tool.name, "description": tool.description, "parameters": parameters })
}

fn query(query: Query) -> Call {
    Call::Assistant(ToolCall::Query(query))
}

fn change(change: Change) -> Call {
    Call::Assistant(ToolCall::Change(change))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proactive_turn_can_only_read_or_stay_silent() {
        let proactive = Abilities { perceive: true, ..Abilities::default() };
        let arguments =
            json!({"name": "a", "mode": "quiet", "command": "spawn", "decision": "confirm"});
        for tool in TOOLS {
            let call = parse(tool.name, Some(&arguments), proactive);
            assert!(!matches!(call, Ok(Call::Assistant(ToolCall::Change(_)))), "{}", tool.name);
        }
        assert_eq!(parse("stay_silent", None, proactive), Ok(Call::StaySilent));
    }

    #[test]
    fn bad_arguments_are_named() {
        let all = Abilities { perceive: true, change: true, propose: true, respond: true };
        let error = |name, arguments| parse(name, Some(&arguments), all).unwrap_err();
        assert_eq!(error("propose_command", json!({"command": 7})), "command must be a string");
        assert_eq!(error("set_assistance", json!({"mode": "off"})), "mode must be quiet or resume");
        assert_eq!(error("stay_silent", json!({})), "no such tool is offered in this turn");
    }
}
