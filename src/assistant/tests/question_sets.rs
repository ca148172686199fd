//! Scores Panda, with no model, on the sets in `questions/`. Its README describes the player and the
//! labels. With `--nocapture` each score is printed, with the tuning sets' misses.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::*;
use crate::game::inventory::{InventoryEvent, Slot, Stack};
use crate::gamedata::facts;
use crate::profile::Due;
use crate::sources::Sources;

const V1_21_4: i32 = 769;
const PLACES: [&str; 8] =
    ["home", "iron farm", "village", "mine", "nether portal", "stronghold", "刷怪塔", "村庄"];
const COMMANDS: [&str; 13] = [
    "spawn", "home", "sethome", "tpa", "tpaccept", "warp", "balance", "pay", "trust", "kit", "msg",
    "rtp", "vote",
];
const HELD: &str = "stone_pickaxe";
const FIRST_HOTBAR_SLOT: usize = 36;

#[derive(Default)]
struct Score {
    all: usize,
    answerable: usize,
    right: usize,
    wrong: usize,
    /// Of the answerable ones that got no answer, those that were offered the right guess.
    guessed: usize,
    misses: Vec<String>,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/assistant/tests/questions")
}

/// The README's player. `settings` are further top-level keys.
pub fn player(settings: &str) -> Game {
    let guide = Value::from(folder().join("guide.md").to_str().unwrap());
    let panda = format!(
        "{{sources: {{knowledge: [{guide}]}}, command_awareness: {{allow_execution: true}}}}"
    );
    let mut game = Game::in_release(V1_21_4, &format!("{settings}\npanda: {panda}"));
    let sources = Sources::new(&game.assistant.view().config.panda.sources).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    game.consult = Some(Box::new(move |query| runtime.block_on(sources.consult(query))));
    game.die_and_respawn();
    // The dropped items' timer writes to the profile until it has run out.
    game.wait(330.0);
    let saved = ["goal mine", "remind 2d feed the dog", "remind 3d pay rent", "note a", "note b"];
    for request in
        PLACES.map(|name| format!("place save {name}")).into_iter().chain(saved.map(String::from))
    {
        game.wait(1.0);
        game.say(&request);
    }
    settle(&mut game);
    game
}

/// Puts the player 100 blocks from their places, with a pickaxe, looking at diamond ore.
fn settle(game: &mut Game) {
    let data = GameData::of(V1_21_4);
    game.event(tree(&COMMANDS));
    game.vitals(20.0, 20);
    let mut slots = vec![Slot::Empty; 46];
    slots[FIRST_HOTBAR_SLOT] = Slot::Holds(Stack::new(data.items().named(HELD).unwrap().id, 1));
    game.event(Event::Inventory(InventoryEvent::Contents {
        window: 0,
        slots,
        cursor: Slot::Empty,
    }));
    game.event(Event::Inventory(InventoryEvent::Selected(Some(0))));
    game.move_to(100.5);
    game.event(floor(6, data.blocks().states_of("diamond_ore").next().unwrap().0));
    let (to, angles) = (Position::new(100.5, 64.0, 8.5), Some([0.0, 80.0]));
    game.event(Event::Moved(to));
    game.event(Event::Terrain(TerrainEvent::Moved { to, angles, on_ground: true }));
    game.wait(10.0);
    game.assistant.take_runs();
    game.assistant.take_activity();
}

/// What Panda did with a message, as a label. `None` if it gave no answer.
pub fn answer(game: &mut Game, message: &str) -> Option<String> {
    let said = game.say(message);
    if let Some((_, rest)) = said.split_once("From this server's guide, under \"") {
        let heading = rest.split('"').next()?;
        return Some(format!("knowledge {}", heading.rsplit(" > ").next()?));
    }
    let (index, arguments) = game.assistant.take_runs().pop()?;
    let ability = &REGISTRY.abilities[index];
    let text = |name: &str| arguments[name].as_str().unwrap_or_default().to_lowercase();
    Some(match ability.intents.first()?.name {
        "hello" | "thanks" => return None,
        kind @ ("recipe" | "uses" | "count" | "goal" | "find") => {
            format!("{kind} {}", text("item"))
        }
        "about" => format!("about {}", text("thing").trim_end_matches(" effect")),
        "guide" if text("name") == "stop" => "guide-stop".into(),
        kind @ ("locate" | "guide" | "save-place" | "forget-place") => {
            format!("{kind} {}", text("name"))
        }
        "teleport-home" => format!("teleport {}", text("to")),
        "commands" if !text("command").is_empty() => format!("command {}", text("command")),
        "quiet" => text("mode"),
        "remind" => match game.store.profile.reminders.get(2)?.due {
            Due::At(at) => format!("remind {}", at.since(game.now).as_secs() / 60),
            Due::Sunset => "remind sunset".into(),
            Due::Sunrise => "remind sunrise".into(),
        },
        kind => kind.into(),
    })
}

/// One spelling for labels that get the same answer. An ore's page and its yield's both say where to dig.
fn normalise(label: &str) -> String {
    let (kind, subject) = label.trim().split_once(' ').unwrap_or((label.trim(), ""));
    let subject = subject.to_lowercase();
    let ores = facts::ores(V1_21_4).iter();
    let ore = ores
        .filter(|_| matches!(kind, "about" | "count" | "find"))
        .find(|it| it.names.contains(&&*subject));
    let potion = subject.strip_suffix(" potion").and_then(|words| words.rsplit(' ').next());
    match (&*subject, ore, potion) {
        ("@hand" | "hand", ..) if kind != "guide" => format!("{kind} {HELD}"),
        ("@target" | "that", ..) => format!("{kind} diamond_ore"),
        (_, Some(ore), _) => format!("{kind} {}", ore.names[0]),
        (.., Some(potion)) => format!("{kind} potion:{potion}"),
        _ => format!("{kind} {}", subject.replace('_', " ").replace(' ', "_")),
    }
}

/// A label for a kind of item may be its last word, or its plainest member if the player named none.
fn is_same(label: &str, given: &str, message: &str) -> bool {
    let (label, given) = (normalise(label), normalise(given));
    let is_plainest = |(prefix, words): (&str, [&str; 2])| {
        label.replacen(prefix, " ", 1) == given && !words.iter().any(|it| message.contains(it))
    };
    label == given
        || label.replace(" gate", " fence_gate") == given
        || [(" oak_", ["oak", "橡"]), (" white_", ["white", "白"])].into_iter().any(is_plainest)
}

/// The lines of the files whose names pass.
fn lines(names: impl Fn(&str) -> bool) -> Vec<String> {
    let mut files = Vec::from_iter(folder().read_dir().unwrap().map(|entry| entry.unwrap().path()));
    files.retain(|path| names(path.file_name().unwrap().to_str().unwrap()));
    files.sort();
    let text = String::from_iter(files.iter().map(|path| std::fs::read_to_string(path).unwrap()));
    text.lines().map(String::from).collect()
}

/// A language's held-out lines. Writers hit on the same messages, so those that were tuned on are left out.
fn held_out(language: &str) -> Vec<String> {
    let letters = |line: &String| {
        let message = line.split('\t').next().unwrap().to_lowercase();
        String::from_iter(message.chars().filter(|c| c.is_alphanumeric()))
    };
    let tuning = lines(|name| name.starts_with("tuning-"));
    let mut seen = HashSet::<String>::from_iter(tuning.iter().map(letters));
    let end = format!("-{language}.tsv");
    let mut lines = lines(|name| name.starts_with("held-out-") && name.ends_with(&end));
    lines.retain(|line| seen.insert(letters(line)));
    lines
}

fn score(lines: Vec<String>) -> Score {
    let (mut score, mut game) = (Score::default(), player(""));
    let (profile, tables) = (game.store.profile.clone(), game.store.tables.clone());
    for line in lines {
        let (message, labels) = line.split_once('\t').unwrap();
        (game.store.profile, game.store.tables) = (profile.clone(), tables.clone());
        game.relog();
        settle(&mut game);
        let is_right = |given: &str| labels.split('|').any(|it| is_same(it, given, message));
        let given = answer(&mut game, message);
        let is_answerable = !is_right("none");
        score.all += 1;
        score.answerable += usize::from(is_answerable);
        match &given {
            Some(given) if is_right(given) => score.right += usize::from(is_answerable),
            Some(given) => {
                score.wrong += 1;
                score.misses.push(format!("WRONG {message}  => {given}  <> {labels}"));
            }
            None if is_answerable => {
                let guesses = buttons(&game.said.last().unwrap().1);
                let mut tried = guesses.iter().filter_map(|it| answer(&mut game, it));
                score.guessed += usize::from(tried.any(|it| is_right(&it)));
                score.misses.push(format!("missed {message}  {guesses:?}  <> {labels}"));
            }
            None => {}
        }
        (game.said, game.actions) = Default::default();
    }
    score
}

impl Score {
    fn check(&self, name: &str) {
        let share = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        let (right, wrong) = (share(self.right, self.answerable), share(self.wrong, self.all));
        println!(
            "{name}: {} of {} answerable right ({right:.1}%), {} more guessed; {} of {} wrong ({wrong:.1}%)",
            self.right, self.answerable, self.guessed, self.wrong, self.all
        );
        assert!(right >= 85.0 && wrong <= 2.0, "{name}");
    }
}

#[test]
fn the_tuning_sets_are_answered() {
    let only = std::env::var("PANDA_QUESTIONS").unwrap_or_default();
    let score = score(lines(|name| name.starts_with("tuning-") && name.contains(&only)));
    println!("{}", score.misses.join("\n"));
    score.check("tuning");
}

#[test]
fn the_held_out_english_set_is_answered() {
    score(held_out("en")).check("held out, English");
}

#[test]
fn the_held_out_chinese_set_is_answered() {
    score(held_out("zh-CN")).check("held out, Chinese");
}
