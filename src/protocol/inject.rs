//! Packets of the proxy's own, and when each side can take them.

use bytes::BufMut;
use tracing::warn;
use valence_protocol::{Encode, RawBytes, VarInt};

use super::release::{Phase, ToClient, ToServer};
use super::{Codec, Outboxes, text};
use crate::assistant::{Action, ConfirmedCommand, Message};
use crate::wire::{self, MAX_FRAME, WireError};

const MAX_HELD: usize = 32;
const BAR_ID: u128 = u128::from_be_bytes(*b"panda-proxy:goal");
/// Relayed frames alone never queue this much, so the client is asking without reading.
const MAX_CLIENT_QUEUE: usize = MAX_FRAME + (512 << 10);

impl Codec {
    pub fn perform(&mut self, action: Action, out: &mut Outboxes<'_>) {
        let result = match action {
            Action::Say(message) => self.say(&message),
            Action::Flash(message) => self.flash(&message),
            Action::BossBar(bar) => self.boss_bar(bar),
            Action::Complete { id, start, length, options } => {
                let options: Vec<_> = options.iter().map(|option| (option, false)).collect();
                let range = [start, length].map(|units| VarInt(units as i32));
                self.hold(ToClient::Completions, (VarInt(id), range, options))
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
        if !self.commands_carry_window() {
            return self.send_to_backend(ToServer::Command, command.as_str(), out).is_ok();
        }
        self.chat.replay_context().is_some_and(|context| {
            let (salt, signatures) = (0_i64, VarInt(0));
            let body = (command.as_str(), context.timestamp, salt, signatures, context.last_seen);
            self.send_to_backend(ToServer::Command, body, out).is_ok()
        })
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
        if offset > 0
            && let Err(error) = self.send_to_backend(ToServer::ChatAck, VarInt(offset), out)
        {
            warn!(%error, "could not pass on a chat acknowledgement");
        }
    }

    pub(super) fn send_disconnect(&mut self, reason: &Message, out: &mut Outboxes<'_>) {
        let phase = self.clientbound_phase;
        if std::mem::take(&mut self.in_bundle) {
            out.client.extend(self.client_frame(phase, ToClient::Bundle, ()).unwrap_or_default());
        }
        let frame = text::encode(reason, self.release.protocol)
            .and_then(|reason| self.client_frame(phase, ToClient::Disconnect, RawBytes(&reason)));
        out.client.extend(frame.unwrap_or_default());
    }

    fn say(&mut self, message: &Message) -> Result<(), WireError> {
        let component = text::encode(message, self.release.protocol)?;
        let in_action_bar = false;
        self.hold(ToClient::SystemChat, (RawBytes(&component), in_action_bar))
    }

    fn flash(&mut self, message: &Message) -> Result<(), WireError> {
        let component = text::encode(message, self.release.protocol)?;
        self.hold(ToClient::ActionBar, RawBytes(&component))
    }

    /// A change is sent as a new bar with the same id. An update would crash a client that has
    /// lost the bar in a server switch.
    fn boss_bar(&mut self, bar: Option<(Message, f32)>) -> Result<(), WireError> {
        let (add, remove, green, no_notches, no_flags) =
            (VarInt(0), VarInt(1), VarInt(3), VarInt(0), 0_u8);
        let Some((title, progress)) = bar else {
            return self.hold(ToClient::BossBar, (BAR_ID, remove));
        };
        let title = text::encode(&title, self.release.protocol)?;
        self.hold(
            ToClient::BossBar,
            (BAR_ID, add, RawBytes(&title), progress, green, no_notches, no_flags),
        )
    }

    fn hold(&mut self, kind: ToClient, body: impl Encode) -> Result<(), WireError> {
        let frame = self.client_frame(Phase::Play, kind, body)?;
        if self.held.len() == MAX_HELD {
            self.held.pop_front();
        }
        self.held.push_back(frame);
        Ok(())
    }

    fn client_frame(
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
