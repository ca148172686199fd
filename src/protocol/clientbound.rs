//! Decodes what the server tells the client about the player.

use valence_protocol::{Decode, VarInt, VarLong};

use super::arrival::{Arrivals, OVERWORLD, game_mode};
use super::release::{ToClient, since};
use super::watcher::Context;
use super::{mods, text};
use crate::game::{Clock, Event, ServerLine, Subject, Vitals};
use crate::text::{Phrase, plain_line};
use crate::wire::{Reader, WireError, nbt};

const CHANGE_GAME_MODE: u8 = 3;
const FULL_DEBUG_SCREEN: i8 = 23;
const REDUCED_DEBUG_SCREEN: i8 = 22;
const OPERATOR_LEVEL_0: i8 = 24;
const OPERATOR_LEVEL_4: i8 = 28;
const LEAVE_BED: u8 = 2;
const LEAVE_BED_FROM_26_3: u8 = 0;
const COMBAT_DEATH: i32 = 2;
pub const TITLE_ACTION_BAR: u8 = 2;

/// Where a line is shown. The numbers are the protocol's until 1.19.1.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Players = 0,
    System = 1,
    ActionBar = 2,
}

impl Channel {
    /// Read from the packet's end, so that its text need not be.
    pub fn of(body: &[u8], protocol: i32) -> Self {
        let sender = if (since::V1_16..since::V1_19).contains(&protocol) { 16 } else { 0 };
        match (body.iter().nth_back(sender), protocol >= since::V1_19_1) {
            (Some(1), true) | (Some(2), false) => Self::ActionBar,
            (Some(1), false) | (_, true) => Self::System,
            (_, false) => Self::Players,
        }
    }
}

/// Remembers the ids that later packets refer to.
pub struct Decoder {
    protocol: i32,
    pub context: Context,
    arrivals: Arrivals,
    /// Before 1.16, BungeeCord moves a player without a Join Game. It sets the debug screen's
    /// detail and at once sends a Respawn, and a server sends those two the other way round.
    pub expects_switch: bool,
    overworld_clock: Option<i32>,
    /// The overworld clock's last full state, and the world's age at that moment.
    clock: Option<(ClockState, i64)>,
}

#[derive(Clone, Copy, Decode)]
struct ClockState {
    ticks: VarLong,
    fraction: f32,
    rate: f32,
}

impl Decoder {
    pub fn new(protocol: i32) -> Self {
        Self {
            protocol,
            context: Context::default(),
            arrivals: Arrivals::new(protocol),
            expects_switch: false,
            overworld_clock: Some(0),
            clock: None,
        }
    }

    pub fn decode(
        &mut self,
        kind: ToClient,
        mut r: Reader<'_>,
    ) -> Result<Option<Event>, WireError> {
        let r = &mut r;
        Ok(match kind {
            ToClient::Registry => self.registry(r).map(|()| None)?,
            ToClient::JoinGame => {
                self.clock = None;
                Some(Event::Joined(Some(self.arrivals.join_game(r, &mut self.context)?)))
            }
            ToClient::Respawn => {
                Some(Event::Respawned(Some(self.arrivals.respawn(r, &mut self.context)?)))
            }
            ToClient::SpawnPoint => self.arrivals.spawn_point(r)?,
            ToClient::Health => {
                let (health, VarInt(food), _saturation): (f32, _, u32) = r.read()?;
                r.finish()?;
                Some(Event::Vitals(Some(Vitals { health, food })))
            }
            ToClient::Teleport => Some(self.teleport(r)?),
            ToClient::Time => Some(Event::Clock(self.time(r)?)),
            ToClient::Payload => Some(Event::Clock(Some(mods::time::read(r)?))),
            ToClient::GameEvent => match r.read::<u8>()? {
                CHANGE_GAME_MODE => Some(Event::GameMode(game_mode(r.read::<f32>()? as u8))),
                _ => None,
            },
            ToClient::EntityEvent => match r.read()? {
                (id, event @ OPERATOR_LEVEL_0..=OPERATOR_LEVEL_4) if self.is_player(id) => {
                    Some(Event::OperatorLevel((event - OPERATOR_LEVEL_0) as u8))
                }
                (id, event @ (FULL_DEBUG_SCREEN | REDUCED_DEBUG_SCREEN)) if self.is_player(id) => {
                    self.arrivals.is_debug_reduced = event == REDUCED_DEBUG_SCREEN;
                    self.expects_switch = self.protocol < since::V1_16;
                    None
                }
                _ => None,
            },
            ToClient::Damage => {
                let [victim, _kind, cause, direct]: [VarInt; 4] = r.read()?;
                let by_entity = cause.0 != 0 || direct.0 != 0;
                (self.is_player(victim.0) && by_entity).then_some(Event::Attacked)
            }
            ToClient::Killed => self.death(r)?,
            ToClient::Animation => {
                let (VarInt(id), animation): (_, u8) = r.read()?;
                let leave_bed =
                    if self.protocol < since::V26_3 { LEAVE_BED } else { LEAVE_BED_FROM_26_3 };
                (self.is_player(id) && animation == leave_bed).then_some(Event::Slept)
            }
            ToClient::Attach => {
                let (rider, vehicle, is_leash): (i32, i32, bool) = r.read()?;
                (self.is_player(rider) && vehicle != -1 && !is_leash).then_some(Event::Moved(None))
            }
            ToClient::Passengers => {
                r.var_int()?;
                let mut is_rider = false;
                for _ in 0..r.count()? {
                    is_rider |= self.is_player(r.var_int()?);
                }
                // A rider reports no position unless they steer.
                is_rider.then_some(Event::Moved(None))
            }
            ToClient::SystemChat => {
                Some(Event::ServerLine(ServerLine(text::decode(r, self.protocol)?)))
            }
            _ => None,
        })
    }

    pub fn is_debug_reduced(&self) -> bool {
        self.arrivals.is_debug_reduced
    }

    /// The world's new stand-in for a hashed seed, if the last packet gave one.
    pub fn take_world_mark(&mut self) -> Option<i64> {
        self.arrivals.new_mark.take()
    }

    /// What becomes unknown when a packet of this kind cannot be decoded.
    pub fn unknown(&mut self, kind: ToClient) -> Option<Event> {
        match kind {
            ToClient::JoinGame => Some(Event::Joined(None)),
            ToClient::Respawn => Some(Event::Respawned(None)),
            ToClient::Health => Some(Event::Vitals(None)),
            ToClient::Teleport => Some(Event::Moved(None)),
            ToClient::GameEvent => Some(Event::GameMode(None)),
            ToClient::Time | ToClient::Payload => {
                self.clock = None;
                Some(Event::Clock(None))
            }
            _ => None,
        }
    }

    /// What a packet of this kind tells of.
    pub fn subject(kind: ToClient) -> Option<Subject> {
        match kind {
            ToClient::JoinGame | ToClient::Respawn | ToClient::Registry => Some(Subject::World),
            ToClient::Health | ToClient::GameEvent => Some(Subject::Vitals),
            ToClient::Teleport => Some(Subject::Position),
            ToClient::Time | ToClient::Payload => Some(Subject::Time),
            _ => None,
        }
    }

    fn is_player(&self, entity_id: i32) -> bool {
        self.context.entity_id == Some(entity_id)
    }

    fn registry(&mut self, r: &mut Reader<'_>) -> Result<(), WireError> {
        if self.protocol < since::V1_20_5 {
            return Ok(());
        }
        match r.read()? {
            "minecraft:dimension_type" => {
                self.arrivals.set_dimension_types(&[]);
                self.arrivals.set_dimension_types(&entry_names(r)?);
            }
            "minecraft:world_clock" => {
                self.overworld_clock = None;
                let index = entry_names(r)?.iter().position(|name| *name == OVERWORLD);
                self.overworld_clock = index.and_then(|index| index.try_into().ok());
            }
            _ => {}
        }
        Ok(())
    }

    fn death(&self, r: &mut Reader<'_>) -> Result<Option<Event>, WireError> {
        let is_death = self.protocol >= since::V1_17 || r.var_int()? == COMBAT_DEATH;
        if !is_death || !self.is_player(r.var_int()?) {
            return Ok(None);
        }
        let _killer = r.take(if self.protocol < since::V1_20 { 4 } else { 0 })?;
        let message = match self.protocol {
            ..since::V1_9 => r.read().map(|line| Phrase::Plain(plain_line(line, text::MAX_CHARS))),
            _ => text::decode(r, self.protocol),
        };
        // With death messages off, the component is empty.
        Ok(Some(Event::Killed(message.ok().filter(|phrase| !phrase.to_plain().is_empty()))))
    }

    fn teleport(&self, r: &mut Reader<'_>) -> Result<Event, WireError> {
        let (to, flags) = if self.protocol >= since::V1_21_2 {
            let (_id, to, _velocity, _angles, flags): (VarInt, _, [u64; 3], [u32; 2], u32) =
                r.read()?;
            (to, flags)
        } else {
            let (to, _angles, flags): (_, [u32; 2], u8) = r.read()?;
            let _id = (self.protocol >= since::V1_9).then(|| r.var_int()).transpose()?;
            let has_dismount = (since::V1_17..since::V1_19_4).contains(&self.protocol);
            r.take(has_dismount.into())?;
            (to, flags.into())
        };
        r.finish()?;
        Ok(Event::Teleported { to, relative: [1, 2, 4].map(|axis| flags & axis != 0) })
    }

    fn time(&mut self, r: &mut Reader<'_>) -> Result<Option<Clock>, WireError> {
        let age: i64 = r.read()?;
        if self.protocol < since::V26_1 {
            let ticks: i64 = r.read()?;
            // A stopped clock was sent negated, before it had a flag.
            let is_running = if self.protocol >= since::V1_21_2 { r.read()? } else { ticks >= 0 };
            return Ok(ticks.checked_abs().map(|ticks| Clock { ticks, rate: is_running.into() }));
        }
        for _ in 0..r.count()? {
            let (VarInt(id), state) = r.read()?;
            if Some(id) == self.overworld_clock {
                self.clock = Some((state, age));
            }
        }
        // The updates that come every second carry only the age.
        Ok(self.clock.map(|(state, then)| {
            let elapsed = age.saturating_sub(then) as f64 * f64::from(state.rate);
            let ticks = state.ticks.0.saturating_add((elapsed + f64::from(state.fraction)) as i64);
            Clock { ticks, rate: state.rate }
        }))
    }
}

fn entry_names<'a>(r: &mut Reader<'a>) -> Result<Vec<&'a str>, WireError> {
    let mut names = Vec::new();
    for _ in 0..r.count()? {
        names.push(r.read()?);
        if r.read()? {
            nbt::skip(r, nbt::Root::Nameless)?;
        }
    }
    Ok(names)
}
