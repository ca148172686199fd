//! Panda's sounds, which only its player hears.

use valence_protocol::VarInt;

use super::Codec;
use super::release::{ToClient, since};
use crate::game::{Position, Sound};
use crate::wire::WireError;

const VOLUME: f32 = 0.4;
/// The client's slider for the sounds of players.
const CATEGORY: VarInt = VarInt(7);
/// In place of a registry's id, it says that a name follows.
const BY_NAME: VarInt = VarInt(0);

impl Codec {
    /// It goes by name, which is safe even where mods have numbered the sounds.
    pub(super) fn play(&mut self, sound: Sound, at: Position) -> Result<(), WireError> {
        let protocol = self.release.protocol;
        let (note, pitch) = match sound {
            Sound::Reminder => ("harp", 1.5_f32),
            Sound::Urgent => ("pling", 0.8),
        };
        let name = match protocol {
            ..since::V1_9 => format!("note.{note}"),
            since::V1_9..since::V1_13 => format!("block.note.{note}"),
            since::V1_13.. => format!("minecraft:block.note_block.{note}"),
        };
        let [x, y, z] = [at.x, at.y, at.z].map(|axis| (axis * 8.0) as i32);
        let (name, place, old_pitch, seed) =
            (&*name, (x, y, z, VOLUME), (pitch * 63.0) as u8, 0_i64);
        match protocol {
            ..since::V1_9 => self.hold(ToClient::NamedSound, (name, place, old_pitch)),
            since::V1_9..since::V1_10 => {
                self.hold(ToClient::NamedSound, (name, CATEGORY, place, old_pitch))
            }
            since::V1_10..since::V1_19 => {
                self.hold(ToClient::NamedSound, (name, CATEGORY, place, pitch))
            }
            since::V1_19..since::V1_19_3 => {
                self.hold(ToClient::NamedSound, (name, CATEGORY, place, pitch, seed))
            }
            since::V1_19_3.. => {
                let has_range = false;
                self.hold(ToClient::Sound, (BY_NAME, name, has_range, CATEGORY, place, pitch, seed))
            }
        }
    }
}
