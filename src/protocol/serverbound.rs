//! Watches what the client sends, and keeps what is meant for Panda from the backend.

use bytes::BufMut;
use valence_protocol::{RawBytes, VarInt};

use super::arrival::block_pos;
use super::chat::{ChatPacket, ChatState, SeenList, Trailer};
use super::release::{Phase, ToServer, since};
use super::watcher::{Direction, Incoming};
use super::{Codec, Outboxes, dialog, login};
use crate::game::{Event, HomeName, MAX_QUESTION, Position};
use crate::text::is_unspaced;
use crate::wire::{Frame, Reader, WireError};

/// The largest packet from a client that is inflated. It is above the longest legal command, and
/// small enough to read on a relay thread.
const MAX_WATCHED: usize = 128 << 10;
const MAX_ROOT: usize = 64;
/// The face that 1.8 gives when an item is used on no block.
const NO_FACE: u8 = 255;
const CHAT_HIDDEN: i32 = 2;

#[derive(Default)]
struct Verdict {
    is_swallowed: bool,
    events: [Option<Event>; 2],
}

impl Verdict {
    fn forward(event: Event) -> Self {
        Self { is_swallowed: false, events: [Some(event), None] }
    }

    fn arrive(at: Option<Position>) -> Self {
        Self { is_swallowed: false, events: [Event::TeleportAccepted, Event::Moved(at)].map(Some) }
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
        let incoming = Incoming::new(frame, self.compression, MAX_WATCHED);
        let id = incoming.id().inspect_err(|e| self.count_failure(&"id", e)).unwrap_or(-1);
        let Some(phase) = self.serverbound_phase else {
            self.serverbound_phase = (id == login::ACKNOWLEDGED).then_some(Phase::Configuration);
            return out.backend.put_slice(frame.raw());
        };
        let kind = self.release.serverbound(phase, id);
        let verdict = kind.map(|kind| self.inspect(kind, &incoming, out)).unwrap_or_default();
        if !verdict.is_swallowed {
            out.backend.put_slice(frame.raw());
        }
        events.extend(verdict.events.into_iter().flatten());
        self.watch((Direction::Serverbound, phase, id), &incoming, events);
    }

    fn inspect(
        &mut self,
        kind: ToServer,
        incoming: &Incoming<'_>,
        out: &mut Outboxes<'_>,
    ) -> Verdict {
        match kind {
            ToServer::FinishConfiguration => self.enter(Phase::Play),
            ToServer::AcknowledgeConfiguration => self.enter(Phase::Configuration),
            ToServer::Interaction => Verdict::forward(Event::Interacted),
            ToServer::AcceptTeleport if self.release.protocol < since::V26_3 => {
                Verdict::forward(Event::TeleportAccepted)
            }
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
        let protocol = self.release.protocol;
        Ok(match kind {
            ToServer::Move => self.step(body.read()?),
            // From 26.3 it carries the position, and no move follows it.
            ToServer::AcceptTeleport => {
                let (_id, [x, y, z]): (VarInt, _) = body.read()?;
                Verdict::arrive(Position::new(x, y, z))
            }
            ToServer::UseBlock => {
                let _hand = (protocol >= since::V1_14).then(|| body.var_int()).transpose()?;
                let at = block_pos(&mut body, protocol)?;
                let is_in_air = protocol < since::V1_9 && body.read::<u8>()? == NO_FACE;
                Verdict::forward(if is_in_air { Event::Interacted } else { Event::UsedBlock(at) })
            }
            ToServer::Settings => {
                let (locale, _view_distance, VarInt(chat)): (&str, u8, _) = body.read()?;
                let locale = locale.chars().take(16).collect();
                Verdict::forward(Event::Settings { locale, sees_chat: chat != CHAT_HIDDEN })
            }
            ToServer::DialogAnswer if body.read::<&str>()? == dialog::ACTION => {
                let is_in_play = self.serverbound_phase == Some(Phase::Play);
                Verdict::swallow(
                    dialog::read_answer(body).filter(|_| is_in_play).map(Event::DialogAnswered),
                )
            }
            ToServer::Complete => match self.read_request(&mut body)? {
                Some(request) => Verdict::swallow(Some(request)),
                None => Verdict::default(),
            },
            ToServer::ChatAck if protocol == since::V1_19_1 => {
                self.chat.note_list(SeenList::decode(body)?);
                Verdict::default()
            }
            ToServer::ChatAck if protocol < since::V1_20_5 => {
                match self.chat.acknowledged(body.var_int()?) {
                    Some(offset) => {
                        self.acknowledge(offset, out);
                        Verdict::swallow(None)
                    }
                    None => Verdict::default(),
                }
            }
            ToServer::Chat | ToServer::Command | ToServer::SignedCommand => {
                self.chat_line(&ChatPacket::decode(kind, body, protocol)?, out)
            }
            _ => Verdict::default(),
        })
    }

    /// 1.8 has no packet to accept a teleport. The client reports the destination instead.
    fn step(&mut self, to @ [x, y, z]: [f64; 3]) -> Verdict {
        let is_there = |axes: &mut [Option<f64>; 3]| {
            axes.iter().zip(to).all(|(axis, to)| axis.is_none_or(|axis| (axis - to).abs() < 0.5))
        };
        match self.destination.take_if(is_there) {
            Some(_) => Verdict::arrive(Position::new(x, y, z)),
            None => Verdict::forward(Event::Moved(Position::new(x, y, z))),
        }
    }

    fn chat_line(&mut self, line: &ChatPacket<'_>, out: &mut Outboxes<'_>) -> Verdict {
        let addressed = if line.is_command {
            after_word(line.text, "panda")
        } else {
            self.trigger_word.as_deref().and_then(|word| after_trigger(line.text, word))
        };
        let addressed = addressed.map(|text| match &self.typed_buttons {
            Some(buttons) => Event::Addressed(buttons.expand(text)),
            None => Event::Addressed(text),
        });
        let for_admin = || if line.is_command { after_word(line.text, "pandaadmin") } else { None };
        let addressed = addressed.or_else(|| for_admin().map(Event::AdminAddressed));
        let is_swallowed = addressed.is_some() && !line.is_chained;
        match line.trailer {
            Trailer::None => {}
            Trailer::Time(timestamp) => self.chat.note_time(timestamp, is_swallowed),
            Trailer::List(timestamp, seen) => {
                self.chat.note_time(timestamp, is_swallowed);
                if self.chat.note_list(seen) && is_swallowed {
                    self.send_acknowledgement(RawBytes(seen.whole), out);
                }
            }
            Trailer::Window(context) => {
                let offset = if is_swallowed {
                    self.chat.swallowed(context)
                } else {
                    self.chat.forwarded(context, addressed.is_some())
                };
                self.acknowledge(offset, out);
            }
        }
        let meaning = match addressed {
            None if line.is_command => typed_command(line.text),
            addressed => addressed,
        };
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
            ToServer::AcceptTeleport => Verdict::forward(Event::TeleportAccepted),
            ToServer::Chat | ToServer::Command | ToServer::SignedCommand | ToServer::ChatAck => {
                let held = self.chat.release();
                self.acknowledge(held, out);
                Verdict::forward(Event::ChatSent)
            }
            _ => Verdict::default(),
        }
    }
}

fn typed_command(line: &str) -> Option<Event> {
    let (root, arguments) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let arguments = arguments.trim();
    let has_arguments = !arguments.is_empty();
    // Two words, or a colon, set another player's home.
    let is_name = || {
        arguments.len() <= MAX_QUESTION
            && !arguments.contains(|c: char| c == ':' || c.is_whitespace())
    };
    if has_arguments && root.eq_ignore_ascii_case(HomeName::COMMAND) && is_name() {
        return Some(Event::HomeNamed(HomeName(arguments.into())));
    }
    (root.len() <= MAX_ROOT).then(|| Event::CommandTyped { root: root.into(), has_arguments })
}

/// The rest of a line of chat that begins with the trigger word. Besides a space, punctuation may
/// follow the word, or text in a script that has no spaces.
fn after_trigger(line: &str, word: &str) -> Option<String> {
    let is_mark = |c: char| ",:;!?，：；！？、".contains(c);
    let (end, next) = line.char_indices().nth(word.chars().count()).unwrap_or((line.len(), ' '));
    let is_apart = is_mark(next) || is_unspaced(next) && !word.ends_with(is_unspaced);
    if is_apart && after_word(&line[..end], word).is_some() {
        let rest = line[end..].trim_start_matches(is_mark).trim_start();
        return Some(rest.chars().take(MAX_QUESTION + 1).collect());
    }
    after_word(line, word)
}

/// The rest of a line whose first word is `word`, in any case. It is cut one character past the
/// limit on a question, so that a longer one is still seen to be too long.
pub(super) fn after_word(line: &str, word: &str) -> Option<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_it =
        first.chars().flat_map(char::to_lowercase).eq(word.chars().flat_map(char::to_lowercase));
    is_it.then(|| rest.chars().take(MAX_QUESTION + 1).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_argument_is_kept_but_the_name_of_the_players_own_home() {
        let named = typed_command("SetHome  farm ");
        assert_eq!(named, Some(Event::HomeNamed(HomeName("farm".into()))));
        assert!(!format!("{named:?}").contains("farm"));
        for (line, has_arguments) in [
            ("sethome", false),
            ("sethome Player2 farm", true),
            ("sethome Player2:farm", true),
            ("login farm", true),
        ] {
            let root = line.split(' ').next().unwrap().into();
            assert_eq!(typed_command(line), Some(Event::CommandTyped { root, has_arguments }));
        }
    }
}
