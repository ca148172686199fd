//! What a question and a tip tell the model of the player.

use super::*;
use crate::game::Ids;
use crate::game::inventory::{InventoryEvent, Slot, Stack};

fn snapshot(game: &mut Game) -> Option<Value> {
    game.say("a question");
    let TurnTrigger::Question { snapshot, .. } = &game.turns.last()?.trigger else { panic!() };
    snapshot.clone()
}

#[test]
fn a_question_and_a_tip_carry_the_same_snapshot() {
    let mut game = Game::new(MODEL);
    game.event(stopped_clock(18_000));
    game.carry(&[("bread", 3), ("torch", 64), ("torch", 2)]);
    game.vitals(12.5, 4);
    game.wait(5.0);
    let TurnTrigger::Signal(tip) = &game.turns[0].trigger else { panic!() };
    let of_tip = tip["snapshot"].clone();
    let data = snapshot(&mut game).unwrap();
    assert_eq!(data, of_tip);
    let expected = json!({
        "release": "1.20–1.20.1", "health": 13, "food": 4, "dimension": "overworld",
        "position": { "x": 0, "y": 64, "z": 0 }, "period": "night", "clock": "00:00",
        "gear": {}, "bag": { "torch": 66, "bread": 3 }, "bag_partly_unknown": null,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&data[field], value, "{field}");
    }
}

#[test]
fn what_is_unknown_hidden_or_untrusted_is_not_in_it() {
    let data = snapshot(&mut Game::new(MODEL)).unwrap();
    for field in ["health", "period", "bag"] {
        assert_eq!(data.get(field), Some(&Value::Null), "{field}");
    }

    let mut game = Game::new(MODEL);
    game.carry(&[("bread", 3)]);
    game.event(Event::ReducedDebugInfo(true));
    game.event(Event::Untrusted(Ids::Items));
    let data = snapshot(&mut game).unwrap();
    assert_eq!(data["position"], "hidden by the server");
    assert_eq!((&data["bag"], &data["gear"]), (&Value::Null, &Value::Null));

    let mut blind = Game::new(&format!("{MODEL}panda: {{perception: {{enabled: false}}}}"));
    assert_eq!((snapshot(&mut blind), blind.turns.len()), (None, 1));
}

#[test]
fn a_bag_that_does_not_fit_says_how_much_is_left_out() {
    let mut items = Vec::from_iter(GameData::of(PROTOCOL).items().iter());
    items.sort_by_key(|item| std::cmp::Reverse(item.name.len()));
    let slots = items[..46].iter().map(|item| Slot::Holds(Stack::new(item.id, 64))).collect();
    let mut game = Game::new(MODEL);
    game.event(Event::Inventory(InventoryEvent::Contents {
        window: 0,
        slots,
        cursor: Slot::Empty,
    }));
    let kinds = game.assistant.view().player.bag.counts.len() as u64;
    let data = snapshot(&mut game).unwrap();
    let listed = data["bag"].as_object().unwrap().len() as u64;
    assert!(listed > 10 && data["bag"].to_string().len() < 500, "{data}");
    assert_eq!(data["bag_kinds_not_listed"], kinds - listed);
    assert_eq!(data["gear"]["head"], items[5].name);
}
