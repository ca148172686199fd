//! The tools as a model sees them. They are terse, to fit a small model's context.

use serde_json::{Map, Value, json};

use crate::assistant::{Abilities, Change, Decision, Query, ToolCall};
use Parameter::{Choice, Count, OptionalText, Text};

#[derive(Debug, PartialEq)]
pub enum Call {
    Assistant(ToolCall),
    StaySilent,
}

struct Tool {
    name: &'static str,
    description: &'static str,
    parameters: &'static [Parameter],
    is_offered: fn(Abilities) -> bool,
    build: fn(Args) -> Call,
}

#[derive(Clone, Copy)]
enum Parameter {
    Text(&'static str),
    OptionalText(&'static str),
    Choice(&'static str, [&'static str; 2]),
    Count(&'static str),
}

/// The first two texts, and the count.
#[derive(Default)]
struct Args {
    text: String,
    second: String,
    count: Option<u32>,
}

/// Those that come and go for one player are last, which keeps the request's prefix the same.
const TOOLS: &[Tool] = &[
    Tool {
        name: "get_player_status",
        description: "Health, food (20 is full), position, game mode, inventory.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::PlayerStatus),
    },
    Tool {
        name: "world_conditions",
        description: "Dimension, time of day, weather.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::WorldConditions),
    },
    Tool {
        name: "nearby_entities",
        description: "Mobs that the player can see.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Mobs),
    },
    Tool {
        name: "list_places",
        description: "Saved places, nearest first.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Places),
    },
    Tool {
        name: "locate_place",
        description: "Distance and bearing of a saved place, or of home.",
        parameters: &[Text("name")],
        is_offered: |can| can.perceive,
        build: |args| query(Query::Locate(args.text)),
    },
    Tool {
        name: "last_death",
        description: "Where, when and how the player last died.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::LastDeath),
    },
    Tool {
        name: "goal_status",
        description: "The player's goal, and what it still needs.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Goal),
    },
    Tool {
        name: "find_recipes",
        description: "Steps to craft an item, such as iron_pickaxe, and what is missing.",
        parameters: &[Text("item"), Count("count")],
        is_offered: |can| can.perceive,
        build: |args| query(Query::Recipe(args.text, args.count.unwrap_or(1))),
    },
    Tool {
        name: "craftable_now",
        description: "What the inventory makes in one step.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Craftable),
    },
    Tool {
        name: "economy_balance",
        description: "The player's money, as the server last showed it.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Balance),
    },
    Tool {
        name: "list_reminders",
        description: "Reminders that are waiting.",
        parameters: &[],
        is_offered: |can| can.perceive,
        build: |_| query(Query::Reminders),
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
        parameters: &[Choice("mode", ["quiet", "resume"])],
        is_offered: |can| can.change,
        build: |args| change(Change::Quiet(args.text == "quiet")),
    },
    Tool {
        name: "remember_place",
        description: "Save where the player stands. The name home sets home.",
        parameters: &[Text("name")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::RememberPlace(args.text)),
    },
    Tool {
        name: "forget_place",
        description: "Delete a saved place.",
        parameters: &[Text("name")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::ForgetPlace(args.text)),
    },
    Tool {
        name: "set_goal",
        description: "Track an item to get, or the item mine for a mining trip.",
        parameters: &[Text("item"), Count("count")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::SetGoal(args.text, args.count.unwrap_or(1))),
    },
    Tool {
        name: "clear_goal",
        description: "Drop the goal.",
        parameters: &[],
        is_offered: |can| can.change && can.perceive,
        build: |_| change(Change::ClearGoal),
    },
    Tool {
        name: "guide_to",
        description: "Show an arrow to a saved place, home or death. The name stop ends it.",
        parameters: &[Text("name")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::Guide(args.text)),
    },
    Tool {
        name: "set_reminder",
        description: "Remind the player. when is like 10m or 2h, or sunset or sunrise.",
        parameters: &[Text("when"), Text("text")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::Remind(format!("{} to {}", args.text, args.second))),
    },
    Tool {
        name: "cancel_reminder",
        description: "Cancel by its number in list_reminders.",
        parameters: &[Count("number")],
        is_offered: |can| can.change && can.perceive,
        build: |args| change(Change::CancelReminder(args.count.unwrap_or(0))),
    },
    Tool {
        name: "recall_surroundings",
        description: "Blocks that the player last had in view.",
        parameters: &[],
        is_offered: |can| can.recall,
        build: |_| query(Query::Surroundings),
    },
    Tool {
        name: "list_server_commands",
        description: "Commands that the player can type, or the usage of one.",
        parameters: &[OptionalText("command")],
        is_offered: |can| can.commands,
        build: |args| query(Query::Commands(args.text)),
    },
    Tool {
        name: "propose_command",
        description: "Offer one server command. It runs only if the player confirms.",
        parameters: &[Text("command"), OptionalText("reason")],
        is_offered: |can| can.propose,
        build: |args| change(Change::Propose(args.text)),
    },
    Tool {
        name: "respond_to_pending_action",
        description: "Pass on the player's answer to the waiting proposal.",
        parameters: &[Choice("decision", ["confirm", "cancel"])],
        is_offered: |can| can.respond,
        build: |args| {
            change(Change::Respond(if args.text == "confirm" {
                Decision::Confirm
            } else {
                Decision::Cancel
            }))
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
    let mut args = Args::default();
    for (index, parameter) in tool.parameters.iter().enumerate() {
        let arguments = arguments.ok_or("the arguments are not a JSON object")?;
        let text = match *parameter {
            Count(name) => {
                args.count = count(&arguments[name]);
                continue;
            }
            OptionalText(name) => arguments[name].as_str().unwrap_or_default(),
            Text(name) => {
                arguments[name].as_str().ok_or_else(|| format!("{name} must be a string"))?
            }
            Choice(name, choices @ [one, other]) => {
                let chosen = arguments[name].as_str().filter(|text| choices.contains(text));
                chosen.ok_or_else(|| format!("{name} must be {one} or {other}"))?
            }
        };
        *if index == 0 { &mut args.text } else { &mut args.second } = text.to_owned();
    }
    Ok((tool.build)(args))
}

/// What is not a whole number becomes 0, which the tool refuses in its own words.
fn count(value: &Value) -> Option<u32> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.trim().parse().unwrap_or(0)),
        number => Some(number.as_f64().filter(|n| n.fract() == 0.0).map_or(0, |n| n as u32)),
    }
}

fn offered(abilities: Abilities) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(move |tool| (tool.is_offered)(abilities))
}

fn schema(tool: &Tool) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for parameter in tool.parameters {
        let (name, property) = match *parameter {
            Text(name) | OptionalText(name) => (name, json!({ "type": "string" })),
            Choice(name, choices) => (name, json!({ "type": "string", "enum": choices })),
            Count(name) => (name, json!({ "type": "integer" })),
        };
        properties.insert(name.into(), property);
        required.extend(matches!(parameter, Text(_) | Choice(..)).then_some(name));
    }
    let mut parameters = json!({ "type": "object", "properties": properties });
    if !required.is_empty() {
        parameters["required"] = json!(required);
    }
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
        let arguments = json!({"name": "a", "item": "a", "when": "1m", "text": "a", "mode": "quiet", "command": "spawn", "decision": "confirm"});
        for tool in TOOLS {
            let call = parse(tool.name, Some(&arguments), proactive);
            assert!(!matches!(call, Ok(Call::Assistant(ToolCall::Change(_)))), "{}", tool.name);
        }
        assert_eq!(parse("stay_silent", None, proactive), Ok(Call::StaySilent));
    }

    #[test]
    fn bad_arguments_are_named() {
        let all = Abilities {
            perceive: true,
            recall: true,
            commands: true,
            change: true,
            propose: true,
            respond: true,
        };
        let error = |name, arguments| parse(name, Some(&arguments), all).unwrap_err();
        assert_eq!(error("propose_command", json!({"command": 7})), "command must be a string");
        assert_eq!(error("set_assistance", json!({"mode": "off"})), "mode must be quiet or resume");
        assert_eq!(error("stay_silent", json!({})), "no such tool is offered in this turn");
    }
}
