//! One connection after login: which phase each direction is in, and what becomes of each frame.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::{BufMut, BytesMut};
use tracing::{debug, warn};
use valence_protocol::RawBytes;

use super::chat::ChatState;
use super::clientbound::{Channel, Decoder, TITLE_ACTION_BAR};
use super::completion::Asked;
use super::release::{Phase, ToClient, since};
use super::watcher::{Direction, Incoming, PacketId};
use super::watchers::{self, Interests, Watchers};
use super::{RegistrySync, Release, TreeCache};
use crate::game::entities::EntityEvent;
use crate::game::{Event, Subject};
use crate::text::{Message, Palette};
use crate::wire::{Compression, Frame, MAX_INFLATED, WireError};

/// Text is decoded into a tree many times its size, so long text is not decoded.
const MAX_TEXT_PACKET: usize = 256 << 10;

/// Watched packets of this size or more are read on a worker.
const SLOW_PACKET: usize = 16 << 10;
/// The same for a command tree, which is also deflated again.
const SLOW_TREE: usize = 2 << 10;

/// A frame that was left untouched, because reading it could hold up a relay thread.
#[derive(Debug, PartialEq)]
pub struct Deferred {
    /// The packet's size, inflated.
    pub size: usize,
}

/// The bytes waiting to go to each side.
pub struct Outboxes<'a> {
    pub client: &'a mut BytesMut,
    pub backend: &'a mut BytesMut,
}

pub struct Codec {
    /// Tells a client from 26.2 on that the server is in online mode, whatever the backend says.
    /// It then shows skins in the tab list and signs its chat.
    pub shows_online_mode: bool,
    /// Whether the next command tree gains `/pandaadmin`.
    pub offers_admin: bool,
    /// For a client that cannot click chat.
    pub typed_buttons: Option<super::typed_buttons::TypedButtons>,
    pub trigger_word: Option<String>,
    pub palette: Palette,
    /// A mod loader's registries, including those that were sent during the login.
    pub registries: RegistrySync,
    pub(super) release: &'static Release,
    pub(super) compression: Compression,
    /// The backend knows the player by another UUID than the one their chat key is signed for.
    pub(super) withholds_chat_key: bool,
    /// The phase of what the client sends. `None` until it acknowledges the login.
    pub(super) serverbound_phase: Option<Phase>,
    pub(super) clientbound_phase: Phase,
    /// Join Game has gone to the client in this play phase.
    pub(super) has_joined: bool,
    pub(super) in_bundle: bool,
    /// The backend has told the client why the connection ends.
    pub(super) is_dismissed: bool,
    pub(super) chat: ChatState,
    /// Framed packets of ours that wait for a moment when the client can take them.
    pub(super) held: VecDeque<Vec<u8>>,
    pub(super) asked: Asked,
    /// The absolute axes of a teleport that a 1.8 client has not yet made.
    pub(super) destination: Option<[Option<f64>; 3]>,
    pub(super) decoder: Decoder,
    pub(super) watchers: Option<Watchers>,
    pub(super) interests: &'static Interests,
    trees: Arc<TreeCache>,
    failures: u64,
    /// What the log has already said could not be read.
    logged: Vec<Subject>,
}

impl Codec {
    pub fn new(
        release: &'static Release,
        compression: Compression,
        trees: Arc<TreeCache>,
        withholds_chat_key: bool,
    ) -> Self {
        let configures = release.protocol >= since::V1_20_2;
        Self {
            interests: release.interests(),
            shows_online_mode: false,
            offers_admin: false,
            typed_buttons: None,
            registries: RegistrySync::new(release.protocol),
            release,
            compression,
            trigger_word: None,
            palette: Palette::default(),
            withholds_chat_key,
            serverbound_phase: (!configures).then_some(Phase::Play),
            clientbound_phase: if configures { Phase::Configuration } else { Phase::Play },
            has_joined: false,
            in_bundle: false,
            is_dismissed: false,
            chat: ChatState::default(),
            held: VecDeque::new(),
            asked: Asked::default(),
            destination: None,
            decoder: Decoder::new(release.protocol),
            watchers: Some(Watchers::new(release)),
            trees,
            failures: 0,
            logged: Vec::new(),
        }
    }

    /// Forwards a frame from the backend. System chat is decoded only if `wants_replies`.
    pub fn clientbound(
        &mut self,
        frame: Frame<'_>,
        wants_replies: bool,
        out: &mut Outboxes<'_>,
        events: &mut Vec<Event>,
    ) {
        let mut incoming = Incoming::new(frame, self.compression, MAX_INFLATED);
        let packet = self.identify(&incoming);
        self.forward(packet, &mut incoming, wants_replies, out, events);
    }

    /// The same, unless the frame is slow to read. The caller then gives it to `clientbound` on a
    /// worker, before any later frame from the backend.
    #[inline]
    pub fn try_clientbound(
        &mut self,
        frame: Frame<'_>,
        wants_replies: bool,
        out: &mut Outboxes<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Deferred> {
        let mut incoming = Incoming::new(frame, self.compression, MAX_INFLATED);
        let packet = self.identify(&incoming);
        if self.is_slow(packet, &incoming) {
            return Err(Deferred { size: incoming.size() });
        }
        self.forward(packet, &mut incoming, wants_replies, out, events);
        Ok(())
    }

    /// A clientbound packet's id, which is -1 if it cannot be read, and its kind.
    #[inline(always)]
    fn identify(&mut self, incoming: &Incoming<'_>) -> (i32, Option<ToClient>) {
        let id = incoming.id().inspect_err(|e| self.count_failure(&"id", e)).unwrap_or(-1);
        (id, self.release.clientbound(self.clientbound_phase, id))
    }

    #[inline(always)]
    fn is_slow(&self, (id, kind): (i32, Option<ToClient>), incoming: &Incoming<'_>) -> bool {
        match kind {
            Some(ToClient::Commands) => {
                incoming.size() >= SLOW_TREE
                    && !self.trees.contains(incoming, self.release, self.offers_admin)
            }
            // These free all that was known of the last server.
            Some(ToClient::JoinGame | ToClient::StartConfiguration) => true,
            // Even an empty one can complete a large registry that came in slices.
            Some(ToClient::Payload) => self.watchers.is_some() && RegistrySync::reads(incoming),
            Some(_) => incoming.size() >= SLOW_PACKET,
            None => incoming.size() >= SLOW_PACKET && self.is_parsed_on_arrival(id),
        }
    }

    fn is_parsed_on_arrival(&self, id: i32) -> bool {
        let (direction, phase) = (Direction::Clientbound, self.clientbound_phase);
        let packet = (direction, phase, id);
        // Chunks are kept as they came, and inflated only when someone looks at them.
        let name = self.release.packet_names(direction, phase).get(id as usize);
        let is_chunk = matches!(name, Some(&("map_chunk" | "map_chunk_bulk")));
        !is_chunk && self.watchers.is_some() && self.interests.watchers(packet) != 0
    }

    #[inline(always)]
    fn forward(
        &mut self,
        (id, kind): (i32, Option<ToClient>),
        incoming: &mut Incoming<'_>,
        wants_replies: bool,
        out: &mut Outboxes<'_>,
        events: &mut Vec<Event>,
    ) {
        let (frame, phase) = (incoming.frame, self.clientbound_phase);
        if matches!(kind, Some(ToClient::SystemChat | ToClient::Killed | ToClient::Completions)) {
            incoming.limit = MAX_TEXT_PACKET;
        }
        let rewritten = match kind {
            Some(ToClient::Commands) => return self.graft(incoming, out, events),
            Some(ToClient::Completions) => self.with_root(incoming),
            Some(ToClient::JoinGame) => self.with_online_mode(incoming),
            _ => None,
        };
        out.client.extend_from_slice(rewritten.as_deref().unwrap_or(frame.raw()));

        // On 1.15, BungeeCord sets the respawn screen's rule on the way.
        self.decoder.expects_switch &=
            matches!(kind, Some(ToClient::GameEvent | ToClient::Respawn));
        if let Some(kind) = kind {
            self.follow(kind, incoming, wants_replies, events);
        }
        self.watch((Direction::Clientbound, phase, id), incoming, events);
        if !self.held.is_empty() {
            self.send_held(out);
        }
    }

    /// Turns off the decoding of inventories, terrain, entities, recipes and the scoreboard.
    pub fn disable_perception(&mut self) {
        self.watchers = None;
    }

    #[inline]
    pub(super) fn watch(
        &mut self,
        packet: PacketId,
        incoming: &Incoming<'_>,
        events: &mut Vec<Event>,
    ) {
        let Some(watchers) = &mut self.watchers else { return };
        let failed = watchers.show(self.interests, packet, incoming, &self.decoder.context, events);
        if failed == 0 {
            return;
        }
        self.failures += 1;
        if packet.0 == Direction::Clientbound {
            watchers::subjects(failed).for_each(|subject| self.report_unreadable(subject, events));
        }
    }

    fn follow(
        &mut self,
        kind: ToClient,
        incoming: &Incoming<'_>,
        wants_replies: bool,
        events: &mut Vec<Event>,
    ) {
        let protocol = self.release.protocol;
        let body = || incoming.body().map(|body| body.rest());
        match kind {
            ToClient::Bundle => self.in_bundle = !self.in_bundle,
            ToClient::FinishConfiguration => self.clientbound_phase = Phase::Play,
            ToClient::StartConfiguration => {
                (self.clientbound_phase, self.has_joined) = (Phase::Configuration, false);
                events.push(Event::Left);
            }
            ToClient::Disconnect | ToClient::Transfer => self.is_dismissed = true,
            ToClient::Payload if self.watchers.is_none() => {}
            ToClient::Payload if super::mods::time::is_time(incoming, protocol) => {
                self.decode(kind, incoming, events);
            }
            ToClient::Payload => {
                self.registries.payload(incoming);
                events.extend(self.registries.take_news(self.release.data));
            }
            ToClient::JoinGame => {
                events.extend(self.registries.take_news(self.release.data));
                // The client starts a new last-seen window here.
                (self.has_joined, self.chat) = (true, ChatState::default());
                self.decode(kind, incoming, events);
            }
            ToClient::ActionBar => events.push(Event::ActionBarUsed),
            ToClient::Title if protocol >= since::V1_11 => {
                let is_action_bar = body().is_ok_and(|body| body.starts_with(&[TITLE_ACTION_BAR]));
                events.extend(is_action_bar.then_some(Event::ActionBarUsed));
            }
            ToClient::SystemChat => match body().map(|body| Channel::of(body, protocol)) {
                Ok(Channel::ActionBar) => events.push(Event::ActionBarUsed),
                Ok(Channel::System) | Err(_) if wants_replies => {
                    self.decode(kind, incoming, events)
                }
                _ => {}
            },
            // Later releases say the same in another packet.
            ToClient::Attach if protocol >= since::V1_9 => {}
            ToClient::Completions
            | ToClient::Dialog
            | ToClient::NamedSound
            | ToClient::Sound
            | ToClient::BossBar
            | ToClient::Title
            | ToClient::Waypoint => {}
            _ => self.decode(kind, incoming, events),
        }
    }

    pub fn protocol(&self) -> i32 {
        self.release.protocol
    }

    pub fn data(&self) -> crate::gamedata::GameData {
        self.release.data
    }

    /// What the sender says that a compressed frame inflates to. Zero for any other.
    pub fn inflated_size(&self, frame: Frame<'_>) -> usize {
        self.compression.stated_size(frame)
    }

    /// How many watched packets could not be decoded.
    pub fn failures(&self) -> u64 {
        self.failures
    }

    /// Ends all watching, for a stream whose frames can no longer be told apart.
    pub fn abandon(mut self, out: &mut Outboxes<'_>) {
        let held = self.chat.release();
        self.acknowledge(held, out);
    }

    /// Whether the backend has told the client why the connection ends.
    pub fn is_dismissed(&self) -> bool {
        self.is_dismissed
    }

    /// Tells the client why the connection ends, unless the backend has.
    pub fn dismiss(&mut self, reason: &Message, out: &mut Outboxes<'_>) {
        if !self.is_dismissed {
            self.send_disconnect(reason, out);
        }
    }

    pub(super) fn count_failure(&mut self, packet: &dyn std::fmt::Debug, error: &WireError) {
        self.failures += 1;
        debug!(?packet, %error, "forwarded a packet that could not be decoded");
    }

    fn report_unreadable(&mut self, subject: Subject, events: &mut Vec<Event>) {
        if !self.logged.contains(&subject) {
            self.logged.push(subject);
            warn!(
                ?subject,
                "the backend sent a packet that is not laid out as this release's. It was \
                 forwarded, and what depends on it is off for this player while it is unknown"
            );
        }
        events.push(Event::Unreadable(subject));
    }

    fn decode(&mut self, kind: ToClient, incoming: &Incoming<'_>, events: &mut Vec<Event>) {
        let was_reduced = self.decoder.is_debug_reduced();
        let result = incoming.body().and_then(|body| self.decoder.decode(kind, body));
        if self.decoder.is_debug_reduced() != was_reduced {
            events.push(Event::ReducedDebugInfo(!was_reduced));
        }
        events.extend(self.decoder.take_world_mark().map(Event::WorldMarked));
        let event = result.as_ref().map_or_else(|_| self.decoder.unknown(kind), Clone::clone);
        match event {
            Some(Event::Respawned(arrival)) if std::mem::take(&mut self.decoder.expects_switch) => {
                let player = self.decoder.context.entity_id;
                events.push(Event::Joined(arrival));
                let perceives = self.watchers.is_some();
                events.extend(perceives.then_some(Event::Entity(EntityEvent::Joined { player })));
            }
            Some(Event::Teleported { to, relative }) if self.release.protocol < since::V1_9 => {
                self.destination = Some([0, 1, 2].map(|i| (!relative[i]).then_some(to[i])));
                events.push(Event::Teleported { to, relative });
            }
            other => events.extend(other),
        }
        if let Err(error) = result {
            self.count_failure(&kind, &error);
            if let Some(subject) = Decoder::subject(kind) {
                self.report_unreadable(subject, events);
            }
        }
    }

    /// Join Game with its last flag but one set, if that needs doing.
    fn with_online_mode(&self, incoming: &Incoming<'_>) -> Option<Vec<u8>> {
        if !self.shows_online_mode || self.release.protocol < since::V26_2 {
            return None;
        }
        let [fields @ .., 0, enforces_secure_chat] = incoming.body().ok()?.rest() else {
            return None;
        };
        let body = (RawBytes(fields), true, *enforces_secure_chat);
        self.client_frame(Phase::Play, ToClient::JoinGame, body).ok()
    }

    fn graft(&mut self, incoming: &Incoming<'_>, out: &mut Outboxes<'_>, events: &mut Vec<Event>) {
        match self.trees.graft(incoming, self.release, self.offers_admin) {
            Ok(grafted) => {
                out.client.put_slice(&grafted.frame);
                events.push(Event::CommandTree(Some(grafted.tree.clone())));
            }
            Err(error) => {
                out.client.put_slice(incoming.frame.raw());
                self.count_failure(&ToClient::Commands, &error);
                events.push(Event::CommandTree(None));
                self.report_unreadable(Subject::Commands, events);
            }
        }
    }
}
