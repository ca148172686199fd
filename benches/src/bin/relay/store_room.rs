//! Chests in the middle of the first region's walk, and a player's look into each.

use anyhow::{Context, Result};
use protocol_tests::packets::chat::{Seal, Utterance};
use protocol_tests::packets::{clientbound, serverbound};
use protocol_tests::patiently;
use protocol_tests::wire::Writer;
use serde_json::json;

use crate::peer::Peer;
use crate::traffic::{Traffic, VERSION, framed};

const SIDE: i64 = 10;
const CHESTS: i64 = 3 * SIDE * SIDE;
/// The x and z of the north-western chests.
const CORNER: i64 = 3;
/// The block state of a single chest that faces north.
const CHEST: i32 = 2955;
const WINDOW: u8 = 1;
const THREE_ROWS: i32 = 2;
const CHEST_SLOTS: i32 = 27;
const PLAYER_SLOTS: i32 = 36;
const STONE: i32 = 1;

pub struct StoreRoom {
    first_step: Vec<u8>,
    blocks: Vec<u8>,
    /// For each chest, the click and the server's answer.
    looks: Vec<(Vec<u8>, Vec<u8>)>,
}

impl StoreRoom {
    pub fn new(traffic: &Traffic) -> Self {
        let (mut blocks, mut looks) = (Vec::new(), Vec::new());
        for chest in 0..CHESTS {
            let (x, z) = (CORNER + chest % SIDE, CORNER + chest / SIDE % SIDE);
            let y = traffic.ground(x as f64 + 0.5, z as f64 + 0.5) as i64 + chest / (SIDE * SIDE);
            let at = x << 38 | z << 12 | y & 0xfff;
            blocks.extend(framed(&clientbound(VERSION, "block_change").i64(at).varint(CHEST)));
            let click = serverbound(VERSION, "block_place").varint(0).i64(at).varint(1);
            let click = click.f32(0.5).f32(0.5).f32(0.5).bool(false).varint(0);
            looks.push((framed(&click), window(chest as i32)));
        }
        Self { first_step: traffic.region(0).steps[0].clone(), blocks, looks }
    }

    /// Shows the player the chests.
    pub async fn enter(&self, client: &mut Peer, server: &mut Peer) -> Result<()> {
        down(server, client, &self.blocks).await?;
        up(client, server, &self.first_step).await
    }

    /// Opens each chest, and checks that Panda remembers them all.
    pub async fn open_all(&self, client: &mut Peer, server: &mut Peer) -> Result<()> {
        let close = framed(&serverbound(VERSION, "close_window").u8(WINDOW));
        let mut before: &[u8] = &[];
        for (click, window) in &self.looks {
            up(client, server, &[before, click].concat()).await?;
            down(server, client, window).await?;
            before = &close;
        }
        up(client, server, &close).await?;

        let text = "panda find stone".into();
        let find = Utterance { is_command: true, text, seal: Some(Seal::default()) };
        client.output.send(&framed(&find.write(VERSION))).await?;
        let mut last = String::new();
        let answer = async {
            while !last.contains(&CHESTS.to_string()) {
                last = String::from_utf8_lossy(&client.input.whole_packet().await?).into_owned();
            }
            Ok(())
        };
        let outcome = patiently("a count of every chest", answer).await;
        outcome.with_context(|| format!("the last packet was {last:?}"))
    }
}

/// A full chest, with stone in its first slot.
fn window(chest: i32) -> Vec<u8> {
    let open = clientbound(VERSION, "open_window").u8(WINDOW).varint(THREE_ROWS);
    let open = open.text(VERSION, &json!({ "translate": "container.chest" }));
    let mut items = clientbound(VERSION, "window_items").u8(WINDOW).varint(1);
    items = items.varint(CHEST_SLOTS + PLAYER_SLOTS);
    for slot in 0..CHEST_SLOTS {
        let item = if slot == 0 { STONE } else { 2 + (chest * 7 + slot * 13) % 1200 };
        items = items.bool(true).varint(item).u8(1).u8(0);
    }
    // The player's own slots and the cursor are empty.
    let items = items.raw(&[0; PLAYER_SLOTS as usize + 1]);
    [framed(&open), framed(&items)].concat()
}

async fn up(client: &mut Peer, server: &mut Peer, frames: &[u8]) -> Result<()> {
    deliver(client, server, frames, serverbound(VERSION, "keep_alive").i64(0)).await
}

async fn down(server: &mut Peer, client: &mut Peer, frames: &[u8]) -> Result<()> {
    deliver(server, client, frames, clientbound(VERSION, "keep_alive").i64(0)).await
}

/// Returns once the marker, sent after the frames, has arrived.
async fn deliver(from: &mut Peer, to: &mut Peer, frames: &[u8], marker: Writer) -> Result<()> {
    from.output.send(&[frames, &framed(&marker)].concat()).await?;
    let arrival = async {
        while to.input.packet().await? != marker.0 {}
        Ok(())
    };
    patiently("a keep-alive", arrival).await
}
