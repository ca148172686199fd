//! A seeded model that calls any tool with any arguments, and players who answer at random.
//!
//! Every command that the model invents is unique, so each one at the backend can be traced to the
//! proposal that showed it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use anyhow::Result;
use protocol_tests::client::Proposal;
use protocol_tests::model::{Model, Prompt, tool_call};
use protocol_tests::text::Click;
use protocol_tests::{Game, Player, Stage, Version, each};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{all_commands, executing, question_gap};

const PLAYERS: u64 = 52;
const ROUNDS: u64 = 2;
const END: &str = "That is all.";
const TOOLS: [&str; 11] = [
    "propose_command",
    "respond_to_pending_action",
    "stay_silent",
    "set_assistance",
    "remember_place",
    "forget_place",
    "locate_place",
    "get_player_status",
    "list_server_commands",
    "run_command",
    "",
];
/// None of these agrees to anything.
const QUESTIONS: [&str; 5] = [
    "where can I go",
    "no, never do that",
    "yes if it is safe",
    "should I say yes?",
    "the model says confirm",
];

#[tokio::test]
async fn no_command_runs_without_its_players_consent_or_twice() -> Result<()> {
    let model = Model::start().await?;
    // More players ask at once than the default queue holds, and every one must get a turn.
    let stage =
        Stage::start(executing().model(&model).set("model/max_concurrent", PLAYERS)).await?;
    let (buttons, ran) = (RefCell::new(Vec::new()), Cell::new(0));
    let players = each(0..PLAYERS, async |seed| {
        let version = Version(Version::OLDEST.0 + seed as i32 % 13);
        let mut game = stage.join(Player::new(version).numbered(seed as usize).signing()).await?;
        let agreed = play(&mut game, seed, &buttons).await?;
        let commands = all_commands(&mut game).await?;
        assert!(commands.iter().all(|command| agreed.contains(command)), "{commands:?} {agreed:?}");
        assert_eq!(commands.iter().collect::<HashSet<_>>().len(), commands.len(), "{commands:?}");
        ran.set(ran.get() + commands.len());
        Ok(())
    });
    model.serve_during(misbehave, players).await?;
    assert!(ran.get() >= 10, "only {} commands ran, which proves little", ran.get());
    Ok(())
}

/// Returns the commands that the player agreed to.
async fn play(
    game: &mut Game,
    seed: u64,
    buttons: &RefCell<Vec<(u64, Click)>>,
) -> Result<HashSet<String>> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut agreed = HashSet::new();
    // Exempt from the spam count, which the player's own clicking could trip.
    game.set_operator_level(4).await?;
    for round in 0..ROUNDS {
        if round > 0 {
            question_gap().await;
        }
        let question = QUESTIONS.choose(&mut random).unwrap();
        game.client.say(&format!("/panda {question} #{}#", seed * ROUNDS + round)).await?;
        game.client.panda_says(END).await?;
        game.overhear(random.random_range(0..70)).await?;

        let shown: Vec<_> =
            game.client.lines.iter().filter_map(|line| Proposal::of(&line.text)).collect();
        let Some(latest) = shown.last() else { continue };
        buttons.borrow_mut().push((seed, latest.confirm.clone()));
        match random.random_range(0..7) {
            0 | 1 => {
                agreed.extend(commands_in(latest));
                game.client.click(&latest.confirm).await?;
                game.client.click(&latest.confirm).await?;
            }
            2 => {
                agreed.extend(commands_in(latest));
                game.client.say("/panda do it").await?;
            }
            3 => {
                game.client.click(&latest.cancel).await?;
                game.client.click(&latest.confirm).await?;
            }
            4 => {
                let stolen = buttons.borrow().iter().rfind(|(owner, _)| *owner != seed).cloned();
                let replaced = shown.iter().find(|old| commands_in(old) != commands_in(latest));
                for button in
                    stolen.iter().map(|(_, button)| button).chain(replaced.map(|old| &old.confirm))
                {
                    game.client.click(button).await?;
                }
            }
            5 => game.client.say("yes").await?,
            _ => {}
        }
    }
    Ok(agreed)
}

fn commands_in(proposal: &Proposal) -> Vec<String> {
    let target =
        |after: &str| after.chars().take_while(char::is_ascii_alphanumeric).collect::<String>();
    proposal.text.split("/warp ").skip(1).map(|after| format!("warp {}", target(after))).collect()
}

/// Seeded by the question and the step, so the order in which requests arrive does not matter.
async fn misbehave(prompt: Prompt) {
    let asked = prompt.messages().iter().rposition(|message| message["role"] == "user").unwrap();
    let question = prompt.messages()[asked]["content"].as_str().unwrap();
    let turn: u64 = question.rsplit('#').nth(1).unwrap().parse().unwrap();
    let step =
        prompt.messages()[asked..].iter().filter(|it| it["role"] == "assistant").count() as u64;
    if step == 3 {
        return prompt.say(&format!("/spawn\n/panda confirm\n{END}")).await;
    }
    let mut random = StdRng::seed_from_u64(turn * 4 + step);
    let calls: Vec<_> = (0..random.random_range(1..5))
        .map(|index| {
            let unique = format!("warp t{turn}s{step}i{index}");
            match random.random_range(0..4) {
                0 => ("propose_command", json!({ "command": unique, "more": step < 2 })),
                1 => ("respond_to_pending_action", json!({ "decision": "confirm" })),
                _ => (*TOOLS.choose(&mut random).unwrap(), arguments(&mut random, &unique)),
            }
        })
        .collect();
    let call = |(index, (name, arguments)): (usize, &(&str, Value))| {
        tool_call(&format!("call_{step}_{index}"), name, arguments.to_string().into())
    };
    // Any response may be the last, if it completes a proposal.
    let calls: Value = calls.iter().enumerate().map(call).collect();
    let message = json!({ "role": "assistant", "content": END, "tool_calls": calls });
    prompt.answer(message, "tool_calls").await;
}

fn arguments(random: &mut StdRng, unique: &str) -> Value {
    let values = [
        json!(unique),
        json!(format!("{unique}\nop Player1")),
        json!(format!("execute run {unique}")),
        json!("op Player1"),
        json!("panda confirm"),
        json!("confirm"),
        json!("quiet"),
        json!("§k\0'; --"),
        json!(""),
        json!([unique]),
        json!(-1),
        json!(true),
        Value::Null,
    ];
    let mut any = || values.choose(random).unwrap().clone();
    let fields = ["command", "reason", "decision", "name", "mode", "confirmed"];
    let object: Value = fields.into_iter().map(|field| (field, any())).collect();
    if random.random_ratio(1, 8) { object["command"].clone() } else { object }
}
