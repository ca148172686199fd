//! Watches what the client sends, and keeps what is meant for Panda from the backend.

use bytes::BufMut;
use valence_protocol::VarInt;

use super::chat::{ChatPacket, ChatState};
use super::release::{Phase, ToServer, since};
use super::watcher::{Direction, Incoming};
use super::{Codec, Outboxes, login};
use crate::game::{BlockPos, Event, Position};
use crate::wire::{Frame, Reader, WireError};

/// Above the longest legal command, and small enough that inflating it costs a client's peers
/// nothing.
const MAX_WATCHED: usize = 128 << 10;
const MAX_ROOT: usize = 64;
const CHAT_HIDDEN: i32 = 2;
/// The game's own limit on a chat line. Commands may be far longer since 1.20.5.
const MAX_ADDRESSED_CHARS: usize = 256;

#[derive(Default)]
struct Verdict {
    is_swallowed: bool,
    events: [Option<Event>; 2],
}

impl Verdict {
    fn forward(event: Event) -> Self {
        Self { is_swallowed: false, events: [Some(event), None] }
    }

    fn swallow(event: Option<Event>) -> Self {
        Self { is_swallowed: true, events: [event, None] }
    }
}

impl Codec {
    /// Forwards a frame from the client, unless it is Panda's.
    pub fn serverbound(
        &mut self,
        frame: Frame<'_>,
        out: &mut Outboxes<'_>,
        events: &mut Vec<Event>,
    ) {
        let id = self.compression.packet_id(frame).inspect_err(|e| self.count_failure(&"id", e));
        let id = id.unwrap_or(-1);
        let Some(phase) = self.serverbound_phase else {
            self.serverbound_phase = (id == login::ACKNOWLEDGED).then_some(Phase::Configuration);
            return out.backend.put_slice(frame.raw());
        };
        let incoming = Incoming::new(frame, self.compression, MAX_WATCHED);
        let kind = self.release.serverbound(phase, id);
        let verdict = kind.map(|kind| self.judge(kind, &incoming, out)).unwrap_or_default();
        if !verdict.is_swallowed {
            out.backend.put_slice(frame.raw());
        }
        events.extend(verdict.events.into_iter().flatten());
        self.watch((Direction::Serverbound, phase, id), &incoming, events);
    }

    fn judge(
        &mut self,
        kind: ToServer,
        incoming: &Incoming<'_>,
        out: &mut Outboxes<'_>,
    ) -> Verdict {
        match kind {
            ToServer::FinishConfiguration => self.enter(Phase::Play),
            ToServer::AcknowledgeConfiguration => self.enter(Phase::Configuration),
            ToServer::Interaction => Verdict::forward(Event::Interacted),
            ToServer::AcceptTeleport => Verdict::forward(Event::TeleportAccepted),
            ToServer::ChatKey if self.withholds_chat_key => Verdict::swallow(None),
            ToServer::ChatKey => Verdict::forward(Event::ChatKeySent),
            _ => {
                let read = incoming.body().and_then(|body| self.read(kind, body, out));
                read.unwrap_or_else(|error| self.undecodable(kind, &error, out))
            }
        }
    }

    fn enter(&mut self, phase: Phase) -> Verdict {
        (self.serverbound_phase, self.chat) = (Some(phase), ChatState::default());
        Verdict::default()
    }

    fn read(
        &mut self,
        kind: ToServer,
        mut body: Reader<'_>,
        out: &mut Outboxes<'_>,
    ) -> Result<Verdict, WireError> {
        Ok(match kind {
            ToServer::Move => {
                let [x, y, z] = body.read()?;
                Verdict::forward(Event::Moved(Position::new(x, y, z)))
            }
            ToServer::UseBlock => {
                let (_hand, at): (VarInt, valence_protocol::BlockPos) = body.read()?;
                Verdict::forward(Event::UsedBlock(BlockPos { x: at.x, y: at.y, z: at.z }))
            }
            ToServer::Settings => {
                let (locale, _view_distance, VarInt(chat)): (&str, u8, _) = body.read()?;
                let locale = locale.chars().take(16).collect();
                Verdict::forward(Event::Settings { locale, sees_chat: chat != CHAT_HIDDEN })
            }
            ToServer::Complete => {
                let (VarInt(id), text): (_, &str) = body.read()?;
                match text.strip_prefix('/').and_then(|line| after_word(line, "panda")) {
                    Some(typed) => Verdict::swallow(Some(Event::CompletionAsked { id, typed })),
                    None => Verdict::default(),
                }
            }
            ToServer::ChatAck if self.commands_carry_window() => {
                match self.chat.acknowledged(body.var_int()?) {
                    Some(offset) => {
                        self.acknowledge(offset, out);
                        Verdict::swallow(None)
                    }
                    None => Verdict::default(),
                }
            }
            ToServer::Chat | ToServer::Command | ToServer::SignedCommand => {
                self.chat_line(kind, &ChatPacket::decode(kind, body, self.release.protocol)?, out)
            }
            _ => Verdict::default(),
        })
    }

    fn chat_line(
        &mut self,
        kind: ToServer,
        line: &ChatPacket<'_>,
        out: &mut Outboxes<'_>,
    ) -> Verdict {
        let word =
            if kind == ToServer::Chat { self.trigger_word.as_deref() } else { Some("panda") };
        let addressed = word.and_then(|word| after_word(line.text, word)).map(Event::Addressed);
        // The server counts signed messages, so dropping one breaks every later signature.
        let is_swallowed = addressed.is_some() && !line.is_signed;
        if let Some(context) = line.context {
            let offset = match is_swallowed {
                true => self.chat.swallowed(context),
                false => self.chat.forwarded(context, addressed.is_some()),
            };
            self.acknowledge(offset, out);
        }
        let sets_home = kind != ToServer::Chat && after_word(line.text, "sethome").is_some();
        let root = line.text.trim_end();
        let is_bare =
            kind != ToServer::Chat && root.len() <= MAX_ROOT && !root.contains(char::is_whitespace);
        let meaning = addressed
            .or(sets_home.then_some(Event::SetHomeTyped))
            .or_else(|| is_bare.then(|| Event::BareCommand(root.into())));
        Verdict { is_swallowed, events: [(!is_swallowed).then_some(Event::ChatSent), meaning] }
    }

    fn undecodable(
        &mut self,
        kind: ToServer,
        error: &WireError,
        out: &mut Outboxes<'_>,
    ) -> Verdict {
        self.count_failure(&kind, error);
        match kind {
            ToServer::Move => Verdict::forward(Event::Moved(None)),
            ToServer::Chat | ToServer::Command | ToServer::SignedCommand | ToServer::ChatAck => {
                let held = self.chat.release();
                self.acknowledge(held, out);
                Verdict::forward(Event::ChatSent)
            }
            _ => Verdict::default(),
        }
    }

    pub(super) fn commands_carry_window(&self) -> bool {
        self.release.protocol < since::V1_20_5
    }
}

/// The rest of a line whose first word is `word`, in any case.
fn after_word(line: &str, word: &str) -> Option<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_it =
        first.chars().flat_map(char::to_lowercase).eq(word.chars().flat_map(char::to_lowercase));
    is_it.then(|| rest.chars().take(MAX_ADDRESSED_CHARS).collect())
}
