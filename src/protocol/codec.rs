//! One connection after login: which phase each direction is in, and what becomes of each frame.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::{BufMut, BytesMut};
use tracing::debug;

use super::chat::ChatState;
use super::clientbound::Decoder;
use super::entities::EntityWatcher;
use super::hud::HudWatcher;
use super::inventory::InventoryWatcher;
use super::recipes::RecipeWatcher;
use super::release::{Phase, ToClient, since};
use super::terrain::TerrainWatcher;
use super::watcher::{Direction, Incoming, Watching};
use super::{Release, TreeCache};
use crate::assistant::Message;
use crate::game::Event;
use crate::wire::{Compression, Frame, MAX_INFLATED, WireError};

/// Text is decoded into a tree many times its size, so long text is not decoded.
const MAX_TEXT_PACKET: usize = 256 << 10;

/// The bytes waiting to go to each side.
pub struct Outboxes<'a> {
    pub client: &'a mut BytesMut,
    pub backend: &'a mut BytesMut,
}

type Watchers = (
    Watching<InventoryWatcher>,
    Watching<TerrainWatcher>,
    Watching<EntityWatcher>,
    Watching<RecipeWatcher>,
);

pub struct Codec {
    pub(super) release: &'static Release,
    pub(super) compression: Compression,
    pub(super) trigger_word: Option<String>,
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
    decoder: Decoder,
    watchers: Option<Watchers>,
    hud: Option<Watching<HudWatcher>>,
    trees: Arc<TreeCache>,
    failures: u64,
}

impl Codec {
    pub fn new(
        release: &'static Release,
        compression: Compression,
        trees: Arc<TreeCache>,
        trigger_word: Option<String>,
        withholds_chat_key: bool,
    ) -> Self {
        let configures = release.protocol >= since::V1_20_2;
        Self {
            release,
            compression,
            trigger_word,
            withholds_chat_key,
            serverbound_phase: (!configures).then_some(Phase::Play),
            clientbound_phase: if configures { Phase::Configuration } else { Phase::Play },
            has_joined: false,
            in_bundle: false,
            is_dismissed: false,
            chat: ChatState::default(),
            held: VecDeque::new(),
            decoder: Decoder::new(release.protocol),
            watchers: Some((
                Watching::new(InventoryWatcher::new(release), release),
                Watching::new(TerrainWatcher::new(release), release),
                Watching::new(EntityWatcher::new(release), release),
                Watching::new(RecipeWatcher::new(release), release),
            )),
            hud: None,
            trees,
            failures: 0,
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
        let id = self.compression.packet_id(frame).inspect_err(|e| self.count_failure(&"id", e));
        let (id, phase) = (id.unwrap_or(-1), self.clientbound_phase);
        let kind = self.release.clientbound(phase, id);
        if kind == Some(ToClient::Commands) {
            return events.extend(self.graft(frame, out));
        }
        out.client.put_slice(frame.raw());

        let is_text = matches!(kind, Some(ToClient::SystemChat | ToClient::Killed));
        let limit = if is_text { MAX_TEXT_PACKET } else { MAX_INFLATED };
        let incoming = Incoming::new(frame, self.compression, limit);
        events.extend(kind.and_then(|kind| self.follow(kind, &incoming, wants_replies)));
        self.watch((Direction::Clientbound, phase, id), &incoming, events);
        self.send_held(out);
    }

    /// Turns on the decoding of the sidebar and the tab list, which only a model has a use for.
    pub fn watch_hud(&mut self) {
        self.hud = Some(Watching::new(HudWatcher(self.release.protocol), self.release));
    }

    /// Turns off the decoding of inventories, terrain, entities and recipes.
    pub fn close_eyes(&mut self) {
        self.watchers = None;
    }

    pub(super) fn watch(
        &mut self,
        packet: (Direction, Phase, i32),
        incoming: &Incoming<'_>,
        events: &mut Vec<Event>,
    ) {
        let Some((inventory, terrain, entities, recipes)) = &mut self.watchers else { return };
        let context = &self.decoder.context;
        let has_failed = inventory.show(packet, incoming, context, events)
            | terrain.show(packet, incoming, context, events)
            | entities.show(packet, incoming, context, events)
            | recipes.show(packet, incoming, context, events)
            | self.hud.as_mut().is_some_and(|hud| hud.show(packet, incoming, context, events));
        self.failures += u64::from(has_failed);
    }

    fn follow(
        &mut self,
        kind: ToClient,
        incoming: &Incoming<'_>,
        wants_replies: bool,
    ) -> Option<Event> {
        match kind {
            ToClient::Bundle => {
                self.in_bundle = !self.in_bundle;
                None
            }
            ToClient::FinishConfiguration => {
                self.clientbound_phase = Phase::Play;
                None
            }
            ToClient::StartConfiguration => {
                (self.clientbound_phase, self.has_joined) = (Phase::Configuration, false);
                Some(Event::Left)
            }
            ToClient::Disconnect | ToClient::Transfer => {
                self.is_dismissed = true;
                None
            }
            ToClient::JoinGame => {
                // The client starts a new last-seen window here.
                (self.has_joined, self.chat) = (true, ChatState::default());
                self.decode(kind, incoming)
            }
            ToClient::ActionBar => Some(Event::ActionBarUsed),
            // Its last field says whether it goes to the action bar.
            ToClient::SystemChat
                if incoming.body().is_ok_and(|body| body.rest().ends_with(&[1])) =>
            {
                Some(Event::ActionBarUsed)
            }
            ToClient::SystemChat if !wants_replies => None,
            ToClient::Completions | ToClient::BossBar => None,

            _ => self.decode(kind, incoming),
        }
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

    fn decode(&mut self, kind: ToClient, incoming: &Incoming<'_>) -> Option<Event> {
        incoming.body().and_then(|body| self.decoder.decode(kind, body)).unwrap_or_else(|error| {
            self.count_failure(&kind, &error);
            self.decoder.unknown(kind)
        })
    }

    fn graft(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) -> Option<Event> {
        match self.trees.graft(frame, self.compression, self.release) {
            Ok(grafted) => {
                out.client.put_slice(&grafted.frame);
                Some(Event::CommandTree(Some(grafted.tree.clone())))
            }
            Err(error) => {
                out.client.put_slice(frame.raw());
                self.count_failure(&ToClient::Commands, &error);
                self.decoder.unknown(ToClient::Commands)
            }
        }
    }
}
