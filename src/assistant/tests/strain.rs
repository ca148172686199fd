use super::*;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, Section, TerrainEvent, Unpack};
use crate::gamedata::blocks::StateId;

/// One block, from 48 up to 64.
#[derive(Debug)]
struct Layer(StateId);

impl Unpack for Layer {
    fn unpack(&self) -> Option<Column> {
        Some(Column { min_y: 48, sections: vec![Section::uniform(self.0)] })
    }

    fn size(&self) -> usize {
        0
    }
}

/// Walks east over stone, up to the edge of the void.
fn walk_to_the_edge(game: &mut Game) {
    for (x, state) in [(0, StateId::new(1)), (1, StateId::AIR)] {
        let chunk = PackedChunk(Arc::new(Layer(state)));
        game.event(Event::Terrain(TerrainEvent::Loaded(ChunkPos { x, z: 0 }, chunk)));
    }
    for step in 0..25 {
        let to = Position::new(10.0 + 0.2158 * f64::from(step), 64.0, 8.0);
        game.event(Event::Moved(to));
        let angles = Some([-90.0, 0.0]);
        game.event(Event::Terrain(TerrainEvent::Moved { to, angles, on_ground: true }));
        game.wait(0.05);
    }
}

#[test]
fn strain_pauses_looking_then_the_model_but_never_a_warning_and_both_resume() {
    let mut game = Game::new(&format!("{MODEL}{NO_LIMITS}"));
    for (strain, looks, asks_the_model) in [
        (Strain::None, true, true),
        (Strain::Brief, false, true),
        (Strain::Lasting, false, false),
        (Strain::None, true, true),
    ] {
        game.vitals(20.0, 20);
        game.wait(120.0);
        game.assistant.set_strain(strain);
        game.flashed.clear();
        walk_to_the_edge(&mut game);
        assert_eq!(game.flashed.len(), 1, "{strain:?}");
        let age = game.assistant.recalled_facts().unwrap()["seconds_ago"].as_u64().unwrap();
        assert_eq!(age < 5, looks, "{strain:?}");

        let turns = game.turns.len();
        game.vitals(20.0, 4);
        let heard = game.wait(10.0) + &game.end_turn(said("Eat."));
        assert_eq!(game.turns.len() > turns, asks_the_model, "{strain:?}");
        assert_has!(heard, if asks_the_model { "Eat." } else { "You're starving" });
    }
}

#[test]
fn a_question_goes_to_the_model_under_any_strain() {
    let mut game = Game::new(MODEL);
    game.assistant.set_strain(Strain::Lasting);
    game.say("why is the sky blue?");
    assert_has!(game.end_turn(said("It scatters light.")), "It scatters light.");
}
