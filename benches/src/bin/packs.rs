//! `cargo run --release -p panda-benches --bin packs` starts the proxy on a generated folder of 300
//! mods and 30,000 recipes. It fails if loading takes 10 s, if the process ever holds 200 MB, if
//! a look-up takes 1 ms, with that folder or without, or if matching a message of 256 characters takes
//! 1 ms without it or 5 ms with it.
//! It needs Linux, for the process's memory.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use protocol_tests::proxy::{Launch, Proxy};
use protocol_tests::server_folder::{Files, ServerFolder};
use protocol_tests::{Game, Stage, Version};
use serde_json::{Map, Value, json};

const MODS: usize = 300;
/// Each has one recipe, and every second one is a block with a loot table.
const ITEMS_PER_MOD: usize = 100;
const TAGS_PER_MOD: usize = 10;
/// Classes, models and textures, which are listed and never read.
const OTHER_FILES_PER_MOD: usize = 1000;
const LOCALES: [&str; 5] = ["en_us", "de_de", "ja_jp", "ru_ru", "zh_cn"];
const RELOADS: usize = 8;
const VANILLA_THINGS: [&str; 9] =
    ["diamond", "iron ingot", "stick", "oak leaves", "cows", "witch", "mending", "haste", "mason"];
const MODDED_THINGS: [&str; 3] = ["mod7:item_2", "thing 98 of mod 299", "stick"];
/// Each is repeated to fill a message. All but the first two are made to be slow.
const MESSAGES: [(&str, &str); 8] = [
    (
        "chat",
        "ok so we were down in the cave and my friend said that we need a piston, how do i make one? ",
    ),
    ("Chinese", "我们刚才在矿洞里朋友说要活塞请问怎么做"),
    (
        "slips",
        "pistn recpie dimond swrod enchantmnt obsidain netherrite scafolding borazime kalotuvi ",
    ),
    ("names", "iron gold cow bed tnt mending home axe egg pig bow coal "),
    ("cues", "how make what where get use need for my in to is do "),
    (
        "names and cues",
        "how to make a bed for 2 iron what do cows drop remind me in 5 min save this as ",
    ),
    ("Chinese names and cues", "铁怎么做床牛吃啥在哪有多少"),
    ("one name", "铁"),
];
const MESSAGE_CHARS: usize = 256;
/// The most characters of Chinese that the matcher reads.
const UNSPACED_CHARS: usize = 128;
/// These items have made-up names, which give the spelling correction a mod pack's share of words.
const ODDLY_NAMED: std::ops::Range<usize> = 40..90;
const ROUNDS: usize = 4;
/// Within a player's rate limit.
const REQUEST_GAP: Duration = Duration::from_millis(260);
const MAX_IDLE_MEGABYTES: f64 = 25.0;
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_LOOKUP: Duration = Duration::from_millis(1);
const MAX_MATCH: Duration = Duration::from_millis(1);
const MAX_MODDED_MATCH: Duration = Duration::from_millis(5);
const MAX_MEGABYTES: f64 = 200.0;

#[derive(Parser)]
struct Args {
    /// The program to measure [default: a release build, made now]
    #[arg(long)]
    proxy: Option<PathBuf>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let program = Args::parse().proxy.map_or_else(build, |it| Ok(it.canonicalize()?))?;
    let launch = || Launch::new(&program).env("RUST_LOG", "info,panda_proxy::workers=trace");
    let vanilla = Stage::start(launch()).await?;
    let idle = vanilla.proxy.megabytes("VmRSS")?;
    let heap = vanilla.proxy.megabytes("RssAnon")?;
    println!("idle, with no folder: {idle:.1} MB, of which {heap:.1} MB is not the program's file");
    let mut game = vanilla.join(Version(769)).await?;
    let bundled = time_lookups(&vanilla.proxy, &mut game, &VANILLA_THINGS).await?;
    let vanilla_match = time_matches(&vanilla.proxy, &mut game).await?;
    println!("after those: {}", memory(&vanilla.proxy)?.1);
    drop((game, vanilla));

    let folder = generate()?;
    let launch = launch().set("panda/game_data/server_folder", json!(folder.path()));
    let start = Instant::now();
    let stage = Stage::start(launch).await?;
    let mut game = stage.join(Version(769)).await?;
    println!("a player had joined after {:.2} s", start.elapsed().as_secs_f64());
    wait_for_loads(&stage.proxy, 1).await?;
    let time = start.elapsed();
    let summary = &stage.proxy.logged("game data: read").await?[0];
    println!("{}", summary.split_once("game data: ").map_or("", |(_, rest)| rest));
    ensure!(summary.contains(&format!("{MODS} mods")), "not every mod was read");
    ensure!(!stage.proxy.log()?.contains("skipped"), "a file was skipped");
    println!("loaded after {:.2} s; {}", time.as_secs_f64(), memory(&stage.proxy)?.1);

    for loads in 1..=RELOADS + 1 {
        wait_for_loads(&stage.proxy, loads).await?;
        game.sync().await?;
        let asked = Instant::now();
        game.client.say("/panda recipe mod7:item_1").await?;
        game.client.panda_says("Thing 0 of mod 7").await?;
        let (millis, memory) = (asked.elapsed().as_millis(), memory(&stage.proxy)?.1);
        println!("load {loads}: the first recipe took {millis} ms; {memory}");
        if loads <= RELOADS {
            stage.proxy.signal("HUP")?;
        }
    }
    tokio::time::sleep(REQUEST_GAP).await;
    let modded = time_lookups(&stage.proxy, &mut game, &MODDED_THINGS).await?;
    let modded_match = time_matches(&stage.proxy, &mut game).await?;
    ensure!(vanilla_match < MAX_MATCH, "matching took over {MAX_MATCH:?}");
    ensure!(modded_match < MAX_MODDED_MATCH, "matching took over {MAX_MODDED_MATCH:?} with mods");
    ensure!(bundled.max(modded) < MAX_LOOKUP, "a look-up took over {MAX_LOOKUP:?}");
    ensure!(idle < MAX_IDLE_MEGABYTES, "the idle process takes over {MAX_IDLE_MEGABYTES} MB");
    ensure!(time < MAX_TIME, "loading took over {MAX_TIME:?}");
    ensure!(memory(&stage.proxy)?.0 < MAX_MEGABYTES, "it took over {MAX_MEGABYTES} MB");
    Ok(())
}

/// Times `/panda about`, by the best of a few rounds for each thing, and returns the slowest look-up.
/// A look-up is the worker's job of finding the thing and gathering its facts, which the proxy logs.
/// The time from request to answer adds the sockets, the changes of thread and the rendering.
async fn time_lookups(proxy: &Proxy, game: &mut Game, things: &[&str]) -> Result<Duration> {
    let (mut lookups, mut trips) = (Vec::new(), Vec::new());
    for thing in things {
        let (mut lookup, mut trip) = (Duration::MAX, Duration::MAX);
        for _ in 0..ROUNDS {
            let earlier = job_times(proxy)?.len();
            let asked = Instant::now();
            game.client.say(&format!("/panda about {thing}")).await?;
            game.client.panda_says("About ").await?;
            trip = trip.min(asked.elapsed());
            tokio::time::sleep(REQUEST_GAP).await;
            let jobs = job_times(proxy)?.split_off(earlier);
            ensure!(!jobs.is_empty(), "the proxy logged no job for {thing}");
            lookup = lookup.min(jobs.iter().sum());
        }
        lookups.push((lookup, *thing));
        trips.push((trip, *thing));
    }
    summarise("about, from request to answer", trips);
    Ok(summarise("the look-up alone", lookups))
}

/// Times the matcher, which is the first job after a message, and returns the slowest.
async fn time_matches(proxy: &Proxy, game: &mut Game) -> Result<Duration> {
    let mut times = Vec::new();
    for (name, words) in MESSAGES {
        let length = if words.is_ascii() { MESSAGE_CHARS } else { UNSPACED_CHARS };
        let message: String = words.chars().cycle().take(length).collect();
        let mut best = Duration::MAX;
        for _ in 0..ROUNDS {
            let earlier = job_times(proxy)?.len();
            game.client.say(&format!("/panda {message}")).await?;
            game.client.panda_says("").await?;
            tokio::time::sleep(REQUEST_GAP).await;
            best = best.min(*job_times(proxy)?.get(earlier).context("the proxy logged no match")?);
        }
        println!("  {name}: {best:.2?}");
        times.push((best, name));
    }
    Ok(summarise("matching a full message", times))
}

/// A different word of four syllables for each number below 65,536.
fn made_up_word(number: usize) -> String {
    const SYLLABLES: [&str; 16] = [
        "ba", "ce", "di", "so", "pu", "ma", "ne", "ri", "to", "lu", "sa", "ke", "gi", "ho", "wu",
        "fa",
    ];
    (0..4).map(|digit| SYLLABLES[number >> (4 * digit) & 15]).collect()
}

fn job_times(proxy: &Proxy) -> Result<Vec<Duration>> {
    let log = proxy.log()?;
    let times = log.lines().filter_map(|line| line.split_once("a background job ended micros="));
    times.map(|(_, micros)| Ok(Duration::from_micros(micros.parse()?))).collect()
}

/// Prints the median and the worst, and returns the worst.
fn summarise(name: &str, mut times: Vec<(Duration, &str)>) -> Duration {
    times.sort();
    let ((median, _), (worst, thing)) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name}: median {median:.2?}, worst {worst:.2?} ({thing})");
    worst
}

async fn wait_for_loads(proxy: &Proxy, count: usize) -> Result<()> {
    let start = Instant::now();
    while proxy.log()?.matches("game data: ready").count() < count {
        ensure!(start.elapsed() < 30 * MAX_TIME, "the load did not end");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

/// The most that the process has held in MB, and a line with that and what it holds now.
fn memory(proxy: &Proxy) -> Result<(f64, String)> {
    let (now, peak) = (proxy.megabytes("VmRSS")?, proxy.megabytes("VmHWM")?);
    Ok((peak, format!("{now:.0} MB resident, {peak:.0} MB at most")))
}

fn generate() -> Result<ServerFolder> {
    let folder = ServerFolder::new()?;
    folder.put("server.jar", Files::game().loot("minecraft:blocks/stone", "cobblestone"))?;
    for number in 0..MODS {
        folder.put(&format!("mods/mod{number}.jar"), generate_mod(number))?;
    }
    Ok(folder)
}

fn generate_mod(number: usize) -> Files {
    let id = format!("mod{number}");
    let (mut files, item) = (Files::fabric_mod(&id), |index: usize| format!("{id}:item_{index}"));
    let mut add = |name: String, json: Value| files.0.push((name, format!("{json:#}").into()));
    for index in 0..ITEMS_PER_MOD {
        let (part, tag) =
            (item(index.saturating_sub(1)), format!("#c:group_{}", index % TAGS_PER_MOD));
        let result = json!({ "id": item(index), "count": 1 });
        let recipe = match index % 4 {
            0 => {
                json!({ "type": "minecraft:smelting", "ingredient": "minecraft:stone", "result": result })
            }
            1 => {
                json!({ "type": "minecraft:crafting_shapeless", "ingredients": [part, "minecraft:stick"], "result": result })
            }
            _ => json!({
                "fabric:load_conditions": [{ "condition": "fabric:all_mods_loaded", "values": [id] }],
                "type": "minecraft:crafting_shaped",
                "pattern": ["aba", "bcb", "aba"],
                "key": { "a": part, "b": tag, "c": "minecraft:iron_ingot" },
                "result": result,
            }),
        };
        add(format!("data/{id}/recipe/item_{index}.json"), recipe);
        if index % 2 == 0 {
            let entries = [json!({ "type": "minecraft:item", "name": item(index) })];
            let conditions = [json!({ "condition": "minecraft:survives_explosion" })];
            let table =
                json!({ "pools": [{ "rolls": 1, "entries": entries, "conditions": conditions }] });
            add(format!("data/{id}/loot_table/blocks/item_{index}.json"), table);
        }
    }
    // Every mod adds to the same common tags, so each ends with 300 members.
    for group in 0..TAGS_PER_MOD {
        add(format!("data/c/tags/item/group_{group}.json"), json!({ "values": [item(4 * group)] }));
    }
    for locale in LOCALES {
        let names = (0..ITEMS_PER_MOD).flat_map(|index| {
            let name = if ODDLY_NAMED.contains(&index) {
                format!("{} plate", made_up_word(number * ITEMS_PER_MOD + index))
            } else {
                format!("Thing {index} of mod {number}")
            };
            let tooltip = json!(format!("{name} does something that takes a line to explain"));
            [
                (format!("item.{id}.item_{index}"), json!(name)),
                (format!("tooltip.{id}.item_{index}"), tooltip),
            ]
        });
        add(format!("assets/{id}/lang/{locale}.json"), Map::from_iter(names).into());
    }
    for index in 0..OTHER_FILES_PER_MOD {
        add(format!("com/example/{id}/content/Thing{index}.class"), Value::Null);
    }
    files
}

fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "-p", "panda-proxy"]);
    let status = cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).status();
    ensure!(status.context("cannot run cargo")?.success(), "the proxy did not build");
    Ok(env::current_exe()?.with_file_name("../release/panda-proxy"))
}
