//! A look into a chest, in the packets of 1.21.4.

use anyhow::Result;
use serde_json::json;

use crate::packets::{clientbound, serverbound};
use crate::{Game, Version};

const V1_21_4: Version = Version(769);
const WINDOW: i32 = 1;
const SIX_ROWS: i32 = 5;
const SLOTS: usize = 54 + 36;

impl Game {
    /// Opens and closes the double chest whose western half is at `[x, y, z]`. It has a full stack of
    /// each of these item ids.
    pub async fn look_into_chest(&mut self, [x, y, z]: [i64; 3], items: &[i32]) -> Result<()> {
        let position = |x: i64| (x & 0x3ff_ffff) << 38 | (z & 0x3ff_ffff) << 12 | y & 0xfff;
        let click = serverbound(V1_21_4, "block_place").varint(0).i64(position(x)).varint(1);
        let click = click.f32(0.5).f32(0.5).f32(0.5).bool(false).bool(false).varint(0);
        self.client.connection.send(click).await?;
        self.marker_up().await?;

        let open = clientbound(V1_21_4, "open_window").varint(WINDOW).varint(SIX_ROWS);
        self.server.connection.queue(open.nbt(&json!({ "translate": "container.chestDouble" })));
        let slots = Vec::from_iter((0..SLOTS).map(|slot| items.get(slot)));
        let contents = clientbound(V1_21_4, "window_items").varint(WINDOW).varint(1);
        let contents = contents.list(&slots, |out, item| match item {
            Some(item) => out.varint(64).varint(**item).u8(0).u8(0),
            None => out.varint(0),
        });
        self.server.connection.queue(contents.varint(0));
        for half in [x, x + 1] {
            let lid = clientbound(V1_21_4, "block_action").i64(position(half));
            self.server.connection.queue(lid.u8(1).u8(1).varint(0));
        }
        self.sync().await?;

        self.client.connection.send(serverbound(V1_21_4, "close_window").varint(WINDOW)).await?;
        self.marker_up().await
    }
}
