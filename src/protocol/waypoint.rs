//! Panda's one waypoint on the locator bar, from 1.21.6. A client disconnects on a malformed one.

use valence_protocol::VarInt;

use super::Codec;
use super::release::{ToClient, since};
use crate::game::BlockPos;
use crate::wire::WireError;

const TRACK: VarInt = VarInt(0);
const UNTRACK: VarInt = VarInt(1);
/// No UUID, and then a name. It can be no entity's.
const ID: (bool, &str) = (false, "panda-proxy:guide");
/// Players are shown in the default style, so this one stands out.
const STYLE: &str = "minecraft:bowtie";
const DEFAULT_STYLE: &str = "minecraft:default";
const GREEN: [u8; 3] = [0x55, 0xff, 0x55];
const NOWHERE: VarInt = VarInt(0);
const AT_BLOCK: VarInt = VarInt(1);

impl Codec {
    /// A move is sent as a new waypoint with the same id. An update would disconnect a client that
    /// has lost it in a server switch.
    pub(super) fn waypoint(&mut self, at: Option<BlockPos>) -> Result<(), WireError> {
        match at {
            _ if self.release.protocol < since::V1_21_6 => Ok(()),
            Some(BlockPos { x, y, z }) => {
                let at = (VarInt(x), VarInt(y), VarInt(z));
                self.hold(ToClient::Waypoint, (TRACK, ID, STYLE, true, GREEN, AT_BLOCK, at))
            }
            None => self.hold(ToClient::Waypoint, (UNTRACK, ID, DEFAULT_STYLE, false, NOWHERE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::protocol::Outboxes;
    use crate::protocol::wire_rig::{Wire, framed, protocols};

    fn sent(protocol: i32, at: Option<BlockPos>) -> Vec<u8> {
        let mut wire = Wire::new(protocol);
        wire.codec.has_joined = true;
        let mut out = Outboxes { client: &mut wire.client, backend: &mut wire.backend };
        wire.codec.perform(Action::Waypoint(at), &mut out);
        assert!(wire.backend.is_empty());
        wire.client.to_vec()
    }

    #[test]
    fn a_waypoint_has_every_field_and_older_clients_get_none() {
        let track = b"\0\0\x11panda-proxy:guide\x10minecraft:bowtie\x01\x55\xff\x55\
            \x01\xac\x02\x40\xff\xff\xff\xff\x0f";
        let untrack = b"\x01\0\x11panda-proxy:guide\x11minecraft:default\0\0";
        for protocol in protocols() {
            let id = match protocol {
                ..771 => None,
                771..=772 => Some(0x83),
                773..=774 => Some(0x88),
                775..=776 => Some(0x8a),
                _ => Some(0x8d),
            };
            let frame = |body: &[u8]| id.map(|id| framed(id, body)).unwrap_or_default();
            let at = BlockPos { x: 300, y: 64, z: -1 };
            assert_eq!(sent(protocol, Some(at)), frame(track), "{protocol}");
            assert_eq!(sent(protocol, None), frame(untrack), "{protocol}");
        }
    }
}
