//! Whole hours of play at the default limits. docs/evaluation.md quotes the numbers of turns.

use super::*;
use crate::game::DAY_TICKS;

const HOUR: u32 = 3600;
/// How long the model takes over a tip.
const THINKING: u32 = 3;

/// What is true of the player. `Hour` reports it as a server and a client would.
#[derive(Clone, Copy)]
struct Body {
    x: f64,
    health: f32,
    food: i32,
    torches: u32,
}

struct Hour {
    game: Game,
    body: Body,
    /// The second at which each tip came, with its signal.
    tips: Vec<(u32, String)>,
}

impl Hour {
    /// Starts at home at dawn, so dusk begins at seconds 625, 1825 and 3025.
    fn play(commands: &[&str], mut script: impl FnMut(u32, &mut Body, &mut Game)) -> Self {
        let body = Body { x: 0.0, health: 20.0, food: 20, torches: 4 };
        let mut hour = Self { game: Game::new(MODEL), body, tips: Vec::new() };
        hour.report(0, None);
        for command in commands {
            hour.game.say(command);
        }
        hour.game.said.clear();

        let mut asked: Option<(TurnId, u32)> = None;
        for second in 1..=HOUR {
            hour.game.wait(1.0);
            let before = hour.body;
            script(second, &mut hour.body, &mut hour.game);
            hour.report(second, Some(before));
            let latest = hour.game.turns.last().map(|turn| turn.id);
            if latest != asked.map(|(turn, _)| turn) {
                asked = latest.map(|turn| (turn, second));
            }
            if asked.is_some_and(|(_, since)| second == since + THINKING) {
                hour.answer();
            }
            hour.note_tips(second);
        }
        hour
    }

    fn report(&mut self, second: u32, before: Option<Body>) {
        let Body { x, health, food, torches } = self.body;
        self.game.event(Event::Clock(Some(Clock { ticks: i64::from(second) * 20, rate: 1.0 })));
        self.game.event(Event::Moved(Position::new(x, 64.0, 0.0)));
        if before.is_none_or(|old| (old.health, old.food) != (health, food)) {
            self.game.vitals(health, food);
        }
        if before.is_none_or(|old| old.torches != torches) {
            self.game.carry(&[("torch", torches), ("iron_pickaxe", 1), ("bread", 8)]);
        }
    }

    /// A model that always speaks is the worst case for both cost and noise. It names the signal.
    fn answer(&mut self) {
        let Some(TurnTrigger::Signal(facts)) = self.game.turns.last().map(|turn| &turn.trigger)
        else {
            panic!("nobody asked a question");
        };
        let sentence = facts["signal"].as_str().unwrap().replace('_', " ");
        self.game.end_turn(said(&sentence));
    }

    fn note_tips(&mut self, second: u32) {
        for (_, message) in std::mem::take(&mut self.game.said) {
            let signal = message.words().to_plain().trim_end().to_owned();
            let Body { x, health, food, torches } = self.body;
            let is_true = match signal.as_str() {
                "hunger" => food <= 6,
                "low health" => health <= 6.0,
                "departure" => x <= 64.0 && torches < 16,
                "nightfall" => {
                    x > 96.0 && (12_500..=13_500).contains(&(i64::from(second) * 20 % DAY_TICKS))
                }
                "death" => {
                    let death = self.game.store.profile.deaths.first();
                    death.is_some_and(|death| self.game.now.since(death.time).as_secs() < 30)
                }
                _ => false,
            };
            assert!(is_true, "a stale or unknown tip at second {second}: {signal}");
            self.tips.push((second, signal));
        }
    }

    #[track_caller]
    fn assert_brought(&self, tips: &[(u32, &str)], turns: usize) {
        let heard: Vec<_> = self.tips.iter().map(|(at, signal)| (*at, signal.as_str())).collect();
        assert_eq!((&heard[..], self.game.turns.len()), (tips, turns));
    }
}

#[test]
fn an_idle_hour_brings_no_tip_and_no_turn() {
    let hour = Hour::play(&["home set"], |_, _, _| {});
    hour.assert_brought(&[], 0);
    assert_eq!(hour.game.assistant.next_deadline(), None);
}

#[test]
fn building_at_home_brings_one_tip_in_a_pause() {
    let hour = Hour::play(&["home set"], |second, body, game| {
        body.x = f64::from(second % 40).min(f64::from(40 - second % 40));
        if !(2000..2030).contains(&second) {
            game.event(Event::Interacted);
        }
        match second {
            // Hungry while placing blocks, and fed before any pause.
            900 => body.food = 6,
            960 => body.food = 20,
            // A fall from the roof.
            1400 => body.health = 9.0,
            1430 => body.health = 20.0,
            1995 => body.food = 5,
            2100 => body.food = 20,
            _ => {}
        }
    });
    hour.assert_brought(&[(2007, "hunger")], 1);
}

#[test]
fn a_mining_trip_brings_the_kit_the_dusk_and_hunger() {
    let hour = Hour::play(&["home set", "goal mine"], |second, body, game| {
        match second {
            // Out of the door, back for torches, out to the mine, and home before the third dusk.
            10..20 | 60..135 => body.x += 4.0,
            20..30 | 2900..2975 => body.x -= 4.0,
            40 => body.torches = 64,
            2800 => body.food = 6,
            2850 => body.food = 20,
            _ => {}
        }
        let is_digging = (140..2790).contains(&second) && second % 60 < 20;
        if is_digging {
            game.event(Event::Interacted);
            body.torches -= u32::from(second % 60 == 0);
        }
    });
    // The first dusk falls within the gap after the first tip.
    hour.assert_brought(&[(15, "departure"), (1828, "nightfall"), (2808, "hunger")], 3);
}

#[test]
fn fights_are_not_interrupted_and_a_wound_that_healed_is_not_mentioned() {
    let hour = Hour::play(&["home set"], |second, body, game| {
        let fights = [100..160, 600..620, 800..820, 1700..1720, 2700..2720];
        if fights.iter().any(|fight| fight.contains(&second)) {
            game.event(Event::Attacked);
            game.event(Event::Interacted);
        }
        match second {
            110 | 615 | 815 | 1715 => body.health = 4.0,
            // Healed in the fight, after a tip, within the gap, and while the model was writing.
            150 | 700 | 900 | 1726 => body.health = 20.0,
            2700 => body.x = 40.0,
            2720 => body.health = 0.0,
            2725 => {
                game.event(Event::Respawned(arrival("overworld", 1)));
                game.move_to(0.0);
                (body.x, body.health) = (0.0, 20.0);
            }
            _ => {}
        }
    });
    hour.assert_brought(&[(627, "low health"), (2729, "death")], 3);
    assert_eq!(hour.game.aborted.len(), 1);
}

#[test]
fn deaths_within_the_gap_bring_a_line_in_the_action_bar_and_no_more_tips() {
    let hour = Hour::play(&["home set"], |second, body, game| match second {
        100 | 200 | 300 | 2000 => body.x = 40.0,
        110 | 210 | 310 | 2010 => body.health = 0.0,
        115 | 215 | 315 | 2015 => {
            game.event(Event::Respawned(arrival("overworld", 1)));
            game.move_to(0.0);
            game.carry(&[]);
            (body.x, body.health) = (0.0, 20.0);
        }
        // The report of another count fills the bag again.
        150 | 250 | 350 => body.torches += 1,
        _ => {}
    });
    hour.assert_brought(&[(119, "death"), (2019, "death")], 2);
    assert_eq!(hour.game.flashed().len(), 2);
}
