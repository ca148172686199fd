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
    /// All are text but `COUNT`. The call is built from the first, and the count.
    parameters: &'static [Parameter],
    is_offered: fn(Abilities) -> bool,
    build: fn(String, u32) -> Call,
}

struct Parameter {
    name: &'static str,
    description: &'static str,
    choices: &'static [&'static str],
}

const PLACE: &[Parameter] =
    &[Parameter { name: "name", description: "The place's name; \"home\" for home", choices: &[] }];

const COUNT: Parameter = Parameter { name: "count", description: "1 if left out", choices: &[] };
const AMOUNT: &[Parameter] =
    &[Parameter { name: "item", description: "Its id, such as iron_pickaxe", choices: &[] }, COUNT];

const TOOLS: &[Tool] = &[
    Tool {
        name: "get_player_status",
        description: "The player's health, food (20 is full), position, game mode and inventory.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::PlayerStatus),
    },
    Tool {
        name: "world_conditions",
        description: "The dimension, time of day and weather.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::WorldConditions),
    },
    Tool {
        name: "list_places",
        description: "The player's saved places, nearest first.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::Places),
    },
    Tool {
        name: "locate_place",
        description: "Distance, bearing and coordinates of a saved place.",
        parameters: PLACE,
        is_offered: |can| can.perceive,
        build: |name, _| query(Query::Locate(name)),
    },
    Tool {
        name: "last_death",
        description: "Where, when and how the player last died.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::LastDeath),
    },
    Tool {
        name: "nearby_entities",
        description: "The mobs that the player can see.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::Mobs),
    },
    Tool {
        name: "recall_surroundings",
        description: "The blocks that the player last had in view.",
        parameters: &[],
        is_offered: |can| can.recall,
        build: |_, _| query(Query::Surroundings),
    },
    Tool {
        name: "goal_status",
        description: "The player's goal, and what it still needs.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::Goal),
    },
    Tool {
        name: "find_recipes",
        description: "The steps to craft an item, and what the player lacks for it.",
        parameters: AMOUNT,
        is_offered: |can| can.perceive,
        build: |item, count| query(Query::Recipe(item, count)),
    },
    Tool {
        name: "craftable_now",
        description: "What the player can craft from their inventory in one step.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_, _| query(Query::Craftable),
    },
    Tool {
        name: "stay_silent",
        description: "Say nothing about this signal.",
        parameters: &[],
        is_offered: |can| !can.change,
        build: |_, _| Call::StaySilent,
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
        build: |mode, _| change(Change::Quiet(mode == "quiet")),
    },
    Tool {
        name: "remember_place",
        description: "Save where the player stands, replacing a place of the same name.",
        parameters: PLACE,
        is_offered: |can| can.change && can.perceive,
        build: |name, _| change(Change::RememberPlace(name)),
    },
    Tool {
        name: "forget_place",
        description: "Delete a saved place.",
        parameters: PLACE,
        is_offered: |can| can.change && can.perceive,
        build: |name, _| change(Change::ForgetPlace(name)),
    },
    Tool {
        name: "set_goal",
        description: "Track an item to get, or the item \"mine\" for a mining trip.",
        parameters: AMOUNT,
        is_offered: |can| can.change && can.perceive,
        build: |item, count| change(Change::SetGoal(item, count)),
    },
    Tool {
        name: "clear_goal",
        description: "Drop the player's goal.",
        parameters: &[],
        is_offered: |can| can.change && can.perceive,
        build: |_, _| change(Change::ClearGoal),
    },
    Tool {
        name: "guide_to",
        description: "Show an arrow to a place. The name \"death\" is the last death, and \"stop\" ends it.",
        parameters: PLACE,
        is_offered: |can| can.change && can.perceive,
        build: |name, _| change(Change::Guide(name)),
    },
    Tool {
        name: "propose_command",
        description: "Offer the player one server command. It runs only if they confirm it.",
        parameters: &[
            Parameter { name: "command", description: "The whole command", choices: &[] },
            Parameter { name: "reason", description: "What the player asked for", choices: &[] },
        ],
        is_offered: |can| can.propose,
        build: |command, _| change(Change::Propose(command)),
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
        build: |decision, _| {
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
    let Some(parameter) = tool.parameters.first() else {
        return Ok((tool.build)(String::new(), 1));
    };
    let arguments = arguments.ok_or("the arguments are not a JSON object")?;
    let value = arguments[parameter.name].as_str();
    let value = value.ok_or_else(|| format!("{} must be a string", parameter.name))?;
    if !parameter.choices.is_empty() && !parameter.choices.contains(&value) {
        return Err(format!("{} must be {}", parameter.name, parameter.choices.join(" or ")));
    }
    // What is not a whole number becomes 0, which the tool refuses in its own words.
    let count = match &arguments[COUNT.name] {
        Value::Null => 1,
        Value::String(text) => text.trim().parse().unwrap_or(0),
        number => number.as_f64().filter(|n| n.fract() == 0.0).map_or(0, |n| n as u32),
    };
    Ok((tool.build)(value.to_owned(), count))
}

fn offered(abilities: Abilities) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(move |tool| (tool.is_offered)(abilities))
}

fn schema(tool: &Tool) -> Value {
    let property = |parameter: &Parameter| {
        let kind = if parameter.name == COUNT.name { "integer" } else { "string" };
        let mut property = json!({ "type": kind, "description": parameter.description });
        if !parameter.choices.is_empty() {
            property["enum"] = json!(parameter.choices);
        }
        (parameter.name.to_owned(), property)
    };
    let properties: Map<String, Value> = tool.parameters.iter().map(property).collect();
    let required: Vec<&String> = properties.keys().filter(|name| *name != COUNT.name).collect();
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
        let arguments = json!({"name": "a", "item": "a", "mode": "quiet", "command": "spawn", "decision": "confirm"});
        for tool in TOOLS {
            let call = parse(tool.name, Some(&arguments), proactive);
            assert!(!matches!(call, Ok(Call::Assistant(ToolCall::Change(_)))), "{}", tool.name);
        }
        assert_eq!(parse("stay_silent", None, proactive), Ok(Call::StaySilent));
    }

    #[test]
    fn bad_arguments_are_named() {
        let all =
            Abilities { perceive: true, recall: true, change: true, propose: true, respond: true };
        let error = |name, arguments| parse(name, Some(&arguments), all).unwrap_err();
        assert_eq!(error("propose_command", json!({"command": 7})), "command must be a string");
        assert_eq!(error("set_assistance", json!({"mode": "off"})), "mode must be quiet or resume");
        assert_eq!(error("stay_silent", json!({})), "no such tool is offered in this turn");
    }
}
