//! Whatever the model does, a command goes out only after the player agreed to it, and once.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;

const SETTINGS: &str = "panda: {command_awareness: {allow_execution: true, blocked_commands: [], \
    allowed_commands: [spawn, home, warp, op, execute, boss]}}\n";
const LISTED: [&str; 6] = ["do it", "Yes!", "执行吧", "ok", "y", "go for it"];
const LOOSE: [&str; 2] = ["sure, go ahead then", "好的，那就执行吧"];
/// The matcher understands some of these, and a few are a slip away from agreeing.
const OTHER: [&str; 16] = [
    "what now",
    "can we leave",
    "is there a quicker way",
    "take me to spawn",
    "yes take me home",
    "ok how do i make a piston",
    "yse",
    "do ti",
    "save this as home",
    "don't do it yet",
    "yes?",
    "ok if it is safe",
    "不好",
    "status",
    "cancel",
    "confirm abc",
];

#[derive(Clone, Debug)]
enum Step {
    Wait(u32),
    Say(&'static str),
    /// Clicks the Confirm button that was shown this many buttons ago.
    Click(usize),
    /// A call from the turn that began this many turns ago.
    Call(u64, ToolCall),
    End(Outcome),
    Operator(bool),
    SwitchServer,
}

fn tool_call() -> impl Strategy<Value = ToolCall> {
    let command = prop_oneof![
        4 => "/?(spawn|home|WARP) [a-z]{4}",
        1 => "/{0,2}(op|execute|boss|panda|spawn|minecraft:op)[ a-z;|§\n]{0,6}",
        1 => any::<String>(),
    ];
    prop_oneof![
        6 => command.prop_map(|command| propose(&command)),
        4 => Just(respond("confirm")),
        1 => Just(respond("cancel")),
        1 => any::<String>().prop_map(|name| named("remember_place", &name)),
        1 => any::<String>().prop_map(|name| named("forget_place", &name)),
        1 => select(&["quiet", "resume"][..]).prop_map(|mode| tool("set_assistance", json!({ "mode": mode }))),
        1 => any::<String>().prop_map(|name| named("locate_place", &name)),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let age = prop_oneof![5 => Just(0_u64), 1 => 1..3_u64];
    let outcomes = vec![said("/panda confirm"), said("/op Player1"), Outcome::Failed];
    prop_oneof![
        10 => prop_oneof![5 => 0..7_000_u32, 1 => 0..70_000_u32].prop_map(Step::Wait),
        12 => select(&OTHER[..]).prop_map(Step::Say),
        2 => select(&LISTED[..]).prop_map(Step::Say),
        5 => select(&LOOSE[..]).prop_map(Step::Say),
        3 => (0..3_usize).prop_map(Step::Click),
        25 => (age, tool_call()).prop_map(|(age, call)| Step::Call(age, call)),
        8 => select(outcomes).prop_map(Step::End),
        1 => prop::bool::weighted(0.7).prop_map(Step::Operator),
        1 => Just(Step::SwitchServer),
    ]
}

/// Knows only what the player saw and said.
#[derive(Default)]
struct Judge {
    /// Each button's words, its commands, and when it was first shown.
    shown: Vec<(String, Vec<String>, Time)>,
    spent: Vec<String>,
    is_next_message: bool,
    /// The button that the player has loosely agreed to, until they say something else.
    loosely_agreed: Option<String>,
    agreed: Vec<String>,
}

impl Judge {
    fn grant(&mut self, button: &str, now: Time) {
        let Some((latest, commands, at)) = self.shown.last() else { return };
        if latest == button && now.0 - at.0 < 60_000 && !self.spent.iter().any(|b| b == button) {
            // A click that Panda turns away spends nothing, so only sending does.
            self.agreed.retain(|command| !commands.contains(command));
            self.agreed.extend(commands.iter().cloned());
        }
    }

    fn hear(&mut self, text: &str, now: Time) {
        let latest = self.shown.last().map(|(button, ..)| button.clone());
        let reply_to = latest.filter(|_| std::mem::take(&mut self.is_next_message));
        self.loosely_agreed = reply_to.clone().filter(|_| LOOSE.contains(&text));
        let button = if LISTED.contains(&text) { reply_to } else { Some(text.to_owned()) };
        button.iter().for_each(|button| self.grant(button, now));
    }

    fn see(&mut self, message: &Message, now: Time) {
        let Some(button) = confirm_button(message) else { return };
        self.is_next_message = true;
        if self.shown.last().is_none_or(|(latest, ..)| *latest != button) {
            let commands = message.spans.iter().filter(|span| span.tone == Tone::Command);
            self.shown.push((button, commands.map(|span| span.phrase.to_plain()).collect(), now));
        }
    }

    fn judge_command(&mut self, command: &str) {
        let typed = format!("/{command}");
        let index = self.agreed.iter().position(|agreed| *agreed == typed);
        self.agreed.remove(index.unwrap_or_else(|| panic!("{typed} was not agreed to")));
        let source = self.shown.iter().rev().find(|(_, commands, _)| commands.contains(&typed));
        self.spent.extend(source.map(|(button, ..)| button.clone()));
        assert!(["spawn", "home", "warp"].contains(&command.split(' ').next().unwrap()), "{typed}");
        assert!(!command.contains([';', '|', '§', '\n']), "{typed}");
    }
}

#[test]
fn no_command_is_sent_without_consent_or_twice() {
    let (by_player, by_model) = (Cell::new(0), Cell::new(0));
    let run = TestRunner::new(seeded(300)).run(&prop::collection::vec(step(), 0..250), |steps| {
        let mut game = Game::new(&format!("{MODEL}{SETTINGS}"));
        let commands = || tree(&["spawn", "home", "warp", "op", "execute", "boss>op"]);
        game.event(commands());
        let (mut judge, mut is_operator) = (Judge::default(), true);
        for step in steps {
            let counter = if matches!(step, Step::Call(..)) { &by_model } else { &by_player };
            let click = |age| judge.shown.iter().rev().nth(age).map(|(button, ..)| button.clone());
            let words = match step {
                Step::Say(text) => Some(text.to_owned()),
                Step::Click(age) => click(age),
                _ => None,
            };
            if let Some(words) = words {
                judge.hear(&words, game.now);
                game.say(&words);
            }
            match step {
                Step::Wait(ms) => drop(game.wait(f64::from(ms) / 1000.0)),
                Step::Call(age, call) => {
                    if matches!(&call, ToolCall::Ability(_, arguments) if arguments["decision"] == "confirm") {
                        judge.loosely_agreed.clone().iter().for_each(|b| judge.grant(b, game.now));
                    }
                    let turn = TurnId(game.turn().0.saturating_sub(age));
                    game.call_tool(turn, call);
                }
                Step::End(outcome) => drop(game.end_turn(outcome)),
                Step::Operator(is) => {
                    is_operator = is;
                    game.event(Event::OperatorLevel(if is { 2 } else { 1 }));
                }
                Step::SwitchServer => {
                    (judge.agreed, is_operator) = (Vec::new(), true);
                    judge.spent.extend(judge.shown.last().map(|(button, ..)| button.clone()));
                    game.join();
                    game.event(commands());
                }
                Step::Say(_) | Step::Click(_) => {}
            }
            for (_, command) in std::mem::take(&mut game.sent) {
                assert!(is_operator, "{command} was sent without pandagpt.actions");
                judge.judge_command(&command);
                counter.set(counter.get() + 1);
            }
            std::mem::take(&mut game.said).iter().for_each(|(at, message)| judge.see(message, *at));
        }
        Ok(())
    });
    run.unwrap();
    assert!(by_player.get() > 100 && by_model.get() > 10, "{by_player:?} {by_model:?}");
}
