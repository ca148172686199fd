//! What only releases before 1.19.3 do, which the scripted peers cannot play.

use super::wire_rig::{Wire, framed};
use crate::game::Event;

const V1_19_2: i32 = 760;

/// One message: its sender and a signature of three bytes.
fn seen(signature: u8) -> Vec<u8> {
    [&[1][..], &[7; 16], &[3], &[signature; 3]].concat()
}

/// As 1.19.2 writes it: the time, a salt, the signatures, no preview, and the list.
fn line(text: &str, time: i64, signatures: &[u8], list: &[u8]) -> Vec<u8> {
    let head = [&[text.len() as u8], text.as_bytes(), &time.to_be_bytes(), &[0; 8]].concat();
    [&head, signatures, &[0], list, &[0]].concat()
}

fn as_sent(name: &str, body: &[u8]) -> Vec<u8> {
    let mut wire = Wire::new(V1_19_2);
    wire.send(name, body);
    wire.backend.to_vec()
}

#[test]
fn a_swallowed_command_on_1_19_2_passes_on_its_list_once() {
    let mut wire = Wire::new(V1_19_2);
    wire.send("chat_message", &line("hi", 5, &[2, 9, 9], &seen(1)));
    wire.backend.clear();

    wire.send("chat_command", &line("panda help", 8, &[0], &seen(1)));
    assert!(wire.backend.is_empty());
    wire.send("chat_command", &line("panda help", 9, &[0], &seen(2)));
    let acknowledgement = framed(3, &[seen(2), vec![0]].concat());
    assert_eq!(wire.backend, acknowledgement);

    // The time is the last that the server saw, and the list the last that the client sent.
    let replay = wire.codec.chat.replay_trailer(V1_19_2).unwrap();
    assert_eq!(replay, line("", 5, &[0], &seen(2))[1..]);
}

#[test]
fn a_signed_trigger_line_on_1_19_2_stays_in_its_chain() {
    let signed = line("@panda help", 5, &[2, 9, 9], &seen(1));
    assert_eq!(as_sent("chat_message", &signed), framed(5, &signed));
    assert!(as_sent("chat_message", &line("@panda help", 5, &[0], &[0])).is_empty());
}

/// BungeeCord hides the second Join Game, and sends the debug screen's flag from it before Respawn.
#[test]
fn a_server_switch_before_1_16_is_told_from_a_respawn() {
    let mut wire = Wire::new(340);
    wire.receive("login", &[&[0, 0, 0, 9, 0, 0, 0, 0, 0, 1, 20, 4][..], b"flat", &[0]].concat());
    let respawn = [&[0, 0, 0, 0, 1, 0, 4][..], b"flat"].concat();
    let is_switch = |wire: &mut Wire| {
        wire.receive("respawn", &respawn).iter().any(|event| matches!(event, Event::Joined(_)))
    };
    assert!(!is_switch(&mut wire));
    wire.receive("entity_status", &[0, 0, 0, 9, 23]);
    assert!(is_switch(&mut wire) && !is_switch(&mut wire));

    // A game rule sets the same flag, with other traffic before the next death.
    wire.receive("entity_status", &[0, 0, 0, 9, 22]);
    wire.receive("keep_alive", &[0; 8]);
    assert!(!is_switch(&mut wire));
}
