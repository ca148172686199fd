//! The quick, seeded run of each target.

use std::fs;
use std::path::Path;

use protocol_tests::packets::{self, chat, login, player, world};
use protocol_tests::wire::{Writer, frame};
use protocol_tests::{Player, Version, tree::Tree};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::fuzz;
use crate::protocol::fuzz::SEPARATOR;

const DAMAGED_COPIES: usize = 150;

/// Valid input for each target.
fn examples(version: Version) -> Vec<(&'static str, Vec<u8>)> {
    let text = json!({ "translate": "chat.type.text", "with": [{ "text": "a", "bold": true }] });
    let down = |name| packets::clientbound(version, name);
    let join = world::join(version, Default::default());
    let session = |packet: Writer| {
        let registries = version.has_configuration().then(|| world::registries(version));
        let configuring = registries.into_iter().flatten().map(|packet| (2, packet.0));
        let records = configuring.chain([(0, join.0.clone()), (0, packet.0)]);
        records
            .map(|(side, packet)| [vec![side], packet].concat())
            .collect::<Vec<_>>()
            .join(SEPARATOR)
    };
    let slot = down("set_slot").u8(0).varint(1).u16(36);
    let slot = match version.0 {
        ..766 => slot.bool(true).varint(2).u8(3).u8(0),
        _ => slot.varint(3).varint(2).varint(1).varint(0).varint(3).varint(9),
    };
    let chunk = down("map_chunk").i32(0).i32(0);
    let (chunk, stone): (_, &[u8]) = match version.0 {
        763 => (chunk.named_nbt(&json!({})), &[16, 0, 0, 1, 0, 0, 0, 0]),
        764..770 => (chunk.nbt(&json!({})), &[16, 0, 0, 1, 0, 0, 0, 0]),
        770..775 => (chunk.varint(0), &[16, 0, 0, 1, 0, 0]),
        _ => (chunk.varint(0), &[16, 0, 0, 0, 0, 1, 0, 0]),
    };
    let stream = [&join, &player::vitals(version, 20.0, 3)].map(|it| frame::standard(it, Some(64)));
    let someone = Player::new(version);
    vec![
        ("frames", stream.concat()),
        ("handshake", login::Handshake::new(&someone, 2).write().0),
        ("handshake", login::start(&someone).0),
        ("handshake", login::success(version, uuid::Uuid::nil(), "Player1").0),
        ("nbt", Writer::default().nbt(&text).0),
        ("nbt", Writer::default().named_nbt(&text).0),
        ("nbt", Writer::default().string(&text.to_string()).0),
        ("slots", session(slot)),
        ("chunks", session(chunk.bytes(&stone.repeat(24)).raw(&[0; 7]))),
        ("commands", session(Tree::survival().write(version, down("declare_commands")))),
        ("play", session(chat::system(version, &text))),
        ("play", session(player::death(version, &text))),
    ]
}

/// Splices the tuning sets' questions, which with PANDA_FUZZ_CORPUS also become seeds.
#[test]
fn spliced_questions_lose_nothing_and_confirm_nothing() {
    let sets = [
        include_str!("../assistant/tests/questions/tuning-a-en.tsv"),
        include_str!("../assistant/tests/questions/tuning-a-zh-CN.tsv"),
    ];
    let lines = sets.iter().flat_map(|set| set.lines());
    let questions =
        Vec::from_iter(lines.filter_map(|line| Some(line.split_once('\t')?.0.as_bytes())));
    let mut random = StdRng::seed_from_u64(763);
    for (number, question) in questions.iter().enumerate() {
        let example = [&(number as u16).to_be_bytes()[..], question].concat();
        if let Some(corpus) = std::env::var_os("PANDA_FUZZ_CORPUS") {
            let folder = Path::new(&corpus).join("words");
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(number.to_string()), &example).unwrap();
        }
        let other = questions[random.random_range(0..questions.len())];
        fuzz("words", &example);
        fuzz("words", &[&example, &other[random.random_range(0..other.len())..]].concat());
    }
}

/// With PANDA_FUZZ_CORPUS, the examples also become seeds.
#[test]
fn damaged_input_breaks_no_target() {
    let mut random = StdRng::seed_from_u64(763);
    for version in [763, 765, 769, 772, 775].map(Version) {
        for (number, (target, bytes)) in examples(version).into_iter().enumerate() {
            let example = [&(version.0 as u16).to_be_bytes()[..], &bytes].concat();
            if let Some(corpus) = std::env::var_os("PANDA_FUZZ_CORPUS") {
                let folder = Path::new(&corpus).join(target);
                fs::create_dir_all(&folder).unwrap();
                fs::write(folder.join(format!("{}-{number}", version.0)), &example).unwrap();
            }
            for _ in 0..DAMAGED_COPIES {
                let mut input = example.clone();
                for _ in 0..random.random_range(1..4) {
                    // The packet at issue comes last.
                    let at = input.len() - random.random_range(1..input.len().clamp(2, 300));
                    match random.random_range(0..4) {
                        0 => input[at] = random.random(),
                        1 => input[at] = random.random_range(0..13),
                        2 => drop(input.splice(at..at, [0xff, 0xff, 0xff, 0xff, 7])),
                        _ => input.truncate(at + 1),
                    }
                }
                fuzz(target, &input);
            }
        }
    }
}
