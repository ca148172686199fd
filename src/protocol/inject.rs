//! Packets of the proxy's own, and when each side can take them.

use bytes::BufMut;
use tracing::{debug, warn};
use valence_protocol::{Encode, RawBytes, VarInt};

use super::clientbound::{Channel, TITLE_ACTION_BAR};
use super::release::{Phase, ToClient, ToServer, since};
use super::{Codec, Outboxes, text};
use crate::consent::ConfirmedCommand;
use crate::game::Action;
use crate::text::Message;
use crate::wire::{self, MAX_FRAME, WireError};

/// How many packets of ours wait for the client. Beyond it the oldest is dropped.
const MAX_HELD: usize = 32;
const BAR_ID: u128 = u128::from_be_bytes(*b"panda-proxy:goal");
/// Packets of ours are held while this much is queued for the client. Relayed frames alone never
/// reach it, so such a client is sending requests and not reading the replies.
const MAX_CLIENT_QUEUE: usize = MAX_FRAME + (512 << 10);

impl Codec {
    pub fn perform(&mut self, action: Action, out: &mut Outboxes<'_>) {
        let result = match action {
            Action::Say(mut message) => {
                if let Some(buttons) = &mut self.typed_buttons {
                    message = buttons.spell_out(message);
                }
                self.say(&message)
            }
            Action::Flash(message) => self.flash(&message),
            Action::BossBar(bar) => self.boss_bar(bar),
            Action::Waypoint(at) => self.waypoint(at),
            Action::Play(sound, at) => self.play(sound, at),
            Action::Open(dialog) => self.show_dialog(&dialog),
            Action::Complete { id, start, length, options } => {
                self.complete(id, [start, length], &options)
            }
        };
        if let Err(error) = result {
            warn!(%error, "could not send a packet of Panda's");
        }
        self.send_held(out);
    }

    /// Sends a command as the player's own, and says whether it could. It is never held back:
    /// by the time it could go, the player may be on another server.
    pub fn run(&self, command: &ConfirmedCommand, out: &mut Outboxes<'_>) -> bool {
        if !self.has_joined || self.serverbound_phase != Some(Phase::Play) {
            return false;
        }
        let text = command.as_str();
        match self.release.protocol {
            ..since::V1_19 => self.send_to_backend(ToServer::Chat, format!("/{text}"), out).is_ok(),
            since::V1_20_5.. => self.send_to_backend(ToServer::Command, text, out).is_ok(),
            protocol => self.chat.replay_trailer(protocol).is_some_and(|trailer| {
                self.send_to_backend(ToServer::Command, (text, RawBytes(&trailer)), out).is_ok()
            }),
        }
    }

    pub(super) fn send_held(&mut self, out: &mut Outboxes<'_>) {
        if !self.has_joined || self.in_bundle {
            return;
        }
        while out.client.len() < MAX_CLIENT_QUEUE
            && let Some(frame) = self.held.pop_front()
        {
            out.client.put_slice(&frame);
        }
    }

    pub(super) fn acknowledge(&self, offset: i32, out: &mut Outboxes<'_>) {
        if offset > 0 {
            self.send_acknowledgement(VarInt(offset), out);
        }
    }

    pub(super) fn send_acknowledgement(&self, body: impl Encode, out: &mut Outboxes<'_>) {
        if let Err(error) = self.send_to_backend(ToServer::ChatAck, body, out) {
            warn!(%error, "could not pass on a chat acknowledgement");
        }
    }

    pub(super) fn send_disconnect(&mut self, reason: &Message, out: &mut Outboxes<'_>) {
        let phase = self.clientbound_phase;
        if std::mem::take(&mut self.in_bundle) {
            out.client.extend(self.client_frame(phase, ToClient::Bundle, ()).unwrap_or_default());
        }
        let frame = text::encode(reason, &self.palette, self.release.protocol)
            .and_then(|reason| self.client_frame(phase, ToClient::Disconnect, RawBytes(&reason)));
        out.client.extend(frame.unwrap_or_default());
    }

    fn say(&mut self, message: &Message) -> Result<(), WireError> {
        let component = text::encode(message, &self.palette, self.release.protocol)?;
        let (text, system, nobody) = (RawBytes(&component), Channel::System as u8, 0_u128);
        match self.release.protocol {
            ..since::V1_16 | since::V1_19 => self.hold(ToClient::SystemChat, (text, system)),
            since::V1_16..since::V1_19 => self.hold(ToClient::SystemChat, (text, system, nobody)),
            since::V1_19_1.. => self.hold(ToClient::SystemChat, (text, false)),
        }
    }

    fn flash(&mut self, message: &Message) -> Result<(), WireError> {
        let protocol = self.release.protocol;
        let encode = if protocol < since::V1_11 { text::encode_with_codes } else { text::encode };
        let component = encode(message, &self.palette, protocol)?;
        let text = RawBytes(&component);
        match protocol {
            ..since::V1_11 => self.hold(ToClient::SystemChat, (text, Channel::ActionBar as u8)),
            since::V1_11..since::V1_17 => self.hold(ToClient::Title, (TITLE_ACTION_BAR, text)),
            since::V1_17.. => self.hold(ToClient::ActionBar, text),
        }
    }

    /// A change is sent as a new bar with the same id. An update would crash a client that has
    /// lost the bar in a server switch.
    fn boss_bar(&mut self, bar: Option<(Message, f32)>) -> Result<(), WireError> {
        let (add, remove, green, no_notches, no_flags) =
            (VarInt(0), VarInt(1), VarInt(3), VarInt(0), 0_u8);
        let Some((title, progress)) = bar else {
            return self.hold(ToClient::BossBar, (BAR_ID, remove));
        };
        let title = text::encode(&title, &self.palette, self.release.protocol)?;
        self.hold(
            ToClient::BossBar,
            (BAR_ID, add, RawBytes(&title), progress, green, no_notches, no_flags),
        )
    }

    pub(super) fn hold(&mut self, kind: ToClient, body: impl Encode) -> Result<(), WireError> {
        self.client_frame(Phase::Play, kind, body).map(|frame| self.hold_frame(frame))
    }

    fn hold_frame(&mut self, frame: Vec<u8>) {
        if self.held.len() == MAX_HELD {
            debug!("dropped a packet of Panda's that the client could not yet take");
            self.held.pop_front();
        }
        self.held.push_back(frame);
    }

    pub(super) fn client_frame(
        &self,
        phase: Phase,
        kind: ToClient,
        body: impl Encode,
    ) -> Result<Vec<u8>, WireError> {
        let id = self.release.clientbound_id(phase, kind).ok_or(NO_SUCH_PACKET)?;
        let mut frame = Vec::new();
        self.compression.write(&wire::packet(id, body)?, &mut frame)?;
        Ok(frame)
    }

    fn send_to_backend(
        &self,
        kind: ToServer,
        body: impl Encode,
        out: &mut Outboxes<'_>,
    ) -> Result<(), WireError> {
        let id = self.release.serverbound_id(kind).ok_or(NO_SUCH_PACKET)?;
        self.compression.write(&wire::packet(id, body)?, out.backend)
    }
}

const NO_SUCH_PACKET: WireError = WireError::Malformed("the packet table");
