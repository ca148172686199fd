//! Decodes what either side says about the player's inventory.

mod offers;
mod openers;
mod presses;
#[cfg(test)]
mod tests;
mod windows;

use openers::Openers;
use presses::Presses;

use super::Release;
use super::registry_names;
use super::release::{Phase, since};
use super::slots::{Form, SlotReader, Stop};
use super::watcher::{Context, Direction, Incoming, Watcher};
use crate::game::inventory::{Click, InventoryEvent, Slot, WindowKind};
use crate::game::{Event, RegistryNames};
use crate::wire::{Reader, WireError};

const ENCHANTMENTS: &str = "minecraft:enchantment";

/// The most slots in a window. The game's largest has 90.
const MAX_SLOTS: usize = 1024;

/// A larger plugin message is a mod's, and too slow to inflate on a relay's thread.
const MAX_OFFERS_PAYLOAD: usize = 16 << 10;

// What stood for a window's id before 1.21.2 gave these their own packets.
const CURSOR_WINDOW: i32 = -1;
const PLAYER_WINDOW: i32 = -2;

/// The size of window 0 before it had an offhand.
const SLOTS_OF_1_8: usize = 45;

const DROP_STACK: i32 = 3;
const DROP_ONE: i32 = 4;
const SWAP_MODE: i32 = 2;
const OFFHAND_BUTTON: i8 = 40;

#[derive(Clone, Copy, Debug)]
pub enum Packet {
    Registry,
    Open,
    OpenMount,
    ServerClose,
    Contents,
    WindowSlot,
    PlayerSlot,
    Cursor,
    ServerSelect,
    Click,
    ClientClose,
    CreativeSlot,
    ClientSelect,
    Action,
    /// The server accepts or refuses a click, before 1.17.
    Confirmation,
    /// The client acknowledges a refusal.
    Acknowledgement,
    FillGrid,
    UseBlock,
    UseEntity,
    BlockAction,
    Offers,
    /// It carries a merchant's offers before 1.14.
    Payload,
}

pub struct InventoryWatcher {
    release: &'static Release,
    /// The event to give if the rest of the packet being read is malformed.
    fallback: Option<InventoryEvent>,
    presses: Presses,
    openers: Openers,
    /// The last window to open was a merchant's, before 1.14.
    awaits_offers: bool,
    slots: SlotReader,
}

type Decoded = Result<Option<InventoryEvent>, WireError>;

impl Watcher for InventoryWatcher {
    type Packet = Packet;

    fn packet(direction: Direction, phase: Phase, name: &str) -> Option<Packet> {
        use Direction::{Clientbound, Serverbound};
        Some(match (direction, name) {
            (Clientbound, "registry_data") => Packet::Registry,
            _ if phase != Phase::Play => return None,
            (Clientbound, "open_window") => Packet::Open,
            (Clientbound, "open_horse_window") => Packet::OpenMount,
            (Clientbound, "close_window") => Packet::ServerClose,
            (Clientbound, "window_items") => Packet::Contents,
            (Clientbound, "set_slot") => Packet::WindowSlot,
            (Clientbound, "set_player_inventory") => Packet::PlayerSlot,
            (Clientbound, "set_cursor_item") => Packet::Cursor,
            (Clientbound, "held_item_slot") => Packet::ServerSelect,
            (Clientbound, "transaction") => Packet::Confirmation,
            (Clientbound, "block_action") => Packet::BlockAction,
            (Clientbound, "trade_list") => Packet::Offers,
            (Clientbound, "custom_payload") => Packet::Payload,
            (Serverbound, "block_place") => Packet::UseBlock,
            (Serverbound, "use_entity") => Packet::UseEntity,
            (Serverbound, "transaction") => Packet::Acknowledgement,
            (Serverbound, "prepare_crafting_grid") => Packet::FillGrid,
            (Serverbound, "window_click") => Packet::Click,
            (Serverbound, "close_window") => Packet::ClientClose,
            (Serverbound, "set_creative_slot") => Packet::CreativeSlot,
            (Serverbound, "held_item_slot") => Packet::ClientSelect,
            (Serverbound, "block_dig") => Packet::Action,
            _ => return None,
        })
    }

    fn read(
        &mut self,
        packet: Packet,
        incoming: &Incoming<'_>,
        _: &Context,
    ) -> Result<Option<Event>, WireError> {
        self.fallback = match packet {
            Packet::Payload if !self.awaits_offers || incoming.size() > MAX_OFFERS_PAYLOAD => {
                return Ok(None);
            }
            Packet::ServerSelect | Packet::ClientSelect => Some(InventoryEvent::Selected(None)),
            // These change no slot.
            Packet::UseBlock
            | Packet::UseEntity
            | Packet::BlockAction
            | Packet::Offers
            | Packet::Payload => None,
            _ => Some(InventoryEvent::Lost),
        };
        let event = self.decode(packet, &mut incoming.body()?)?;
        Ok(self.with_details(event))
    }

    fn unknown(&mut self, _: Packet) -> Option<Event> {
        let event = self.fallback.take();
        self.with_details(event)
    }
}

impl InventoryWatcher {
    pub fn new(release: &'static Release) -> Self {
        Self {
            release,
            fallback: None,
            presses: Presses::default(),
            openers: Openers::default(),
            awaits_offers: false,
            slots: SlotReader::new(release),
        }
    }

    /// Adds the details of the stacks that have just been read.
    fn with_details(&mut self, event: Option<InventoryEvent>) -> Option<Event> {
        let (details, event) = (self.slots.take_details(), event?);
        let event = if details.is_empty() {
            event
        } else {
            InventoryEvent::WithDetails(event.into(), details)
        };
        Some(Event::Inventory(event))
    }

    fn decode(&mut self, packet: Packet, r: &mut Reader<'_>) -> Decoded {
        let protocol = self.release.protocol;
        let is_followed_up = protocol < since::V1_17;
        Ok(match packet {
            Packet::Registry if protocol < since::V1_21 => None,
            Packet::Registry => {
                let names = registry_names::from_packet(r, ENCHANTMENTS);
                // After a failure, the last server's ids must not be taken for this one's.
                if let Some(names) =
                    names.clone().unwrap_or_else(|_| Some(RegistryNames::default()))
                {
                    self.slots.enchantments = names;
                }
                names.map(|_| None)?
            }
            Packet::Open if protocol < since::V1_14 => {
                let (window, name): (u8, &str) = r.read()?;
                let title = openers::title_key(*r, protocol);
                let (_title, slots): (&str, u8) = r.read()?;
                self.awaits_offers = name.ends_with("villager");
                let kind = windows::named_kind(name, slots.into());
                self.presses = Presses::default();
                Some(InventoryEvent::Opened { window: window.into(), kind, title })
            }
            Packet::Open => {
                self.presses = Presses::default();
                let (window, kind) = (r.var_int()?, windows::kind(r.index()?, protocol));
                let title = openers::title_key(*r, protocol);
                Some(InventoryEvent::Opened { window, kind, title })
            }
            Packet::OpenMount => {
                let (window, kind) = (self.window(r)?, WindowKind::Mount);
                Some(InventoryEvent::Opened { window, kind, title: None })
            }
            Packet::UseBlock => self.openers.use_block(r, protocol).map(|()| None)?,
            Packet::UseEntity => openers::use_entity(r, protocol)?,
            Packet::BlockAction => self.openers.block_action(r, protocol)?,
            Packet::Offers => Some(offers::from_packet(r, protocol, &mut self.slots)?),
            Packet::Payload => offers::from_payload(r, protocol, &mut self.slots)?,
            Packet::ServerClose => Some(InventoryEvent::Closed { window: None, is_followed_up }),
            Packet::ClientClose => {
                Some(InventoryEvent::Closed { window: Some(self.window(r)?), is_followed_up })
            }
            Packet::Contents => self.contents(r)?,
            Packet::WindowSlot => self.window_slot(r)?,
            Packet::PlayerSlot => {
                let index = r.index()?;
                self.last_slot(r, Form::Full, |slot| own_slot(windows::own_index(index), slot))?
            }
            Packet::Cursor => {
                self.last_slot(r, Form::Full, |slot| Some(InventoryEvent::Cursor(slot)))?
            }
            Packet::ServerSelect if protocol >= since::V1_21_4 => selected(r.var_int()?),
            Packet::ServerSelect => selected(r.read::<i8>()?.into()),
            Packet::ClientSelect => selected(r.read::<i16>()?.into()),
            Packet::Click if protocol < since::V1_17 => {
                self.presses.click(r, protocol, &mut self.slots)?.map(InventoryEvent::Pressed)
            }
            Packet::Confirmation => self.presses.confirmation(r).map(|()| None)?,
            Packet::Acknowledgement => self.presses.acknowledgement(r).map(|()| None)?,
            // In 1.12 alone, the recipe book moves items by itself.
            Packet::FillGrid => Some(InventoryEvent::Lost),
            Packet::Click => self.click(r)?,
            Packet::CreativeSlot => {
                // A negative slot throws the stack away, and the server ignores slot 0.
                let index = slot_index(r)?.filter(|index| *index > 0);
                self.last_slot(r, Form::Delimited, |slot| own_slot(index, slot))?
            }
            // Before 1.17 the server sends the slot again after a drop.
            Packet::Action if protocol < since::V1_17 => None,
            // 26.3 has one more action before these.
            Packet::Action => {
                match r.var_int()?.saturating_sub((protocol >= since::V26_3).into()) {
                    DROP_STACK => Some(InventoryEvent::Dropped { whole_stack: true }),
                    DROP_ONE => Some(InventoryEvent::Dropped { whole_stack: false }),
                    _ => None,
                }
            }
        })
    }

    fn window(&self, r: &mut Reader<'_>) -> Result<i32, WireError> {
        if self.release.protocol >= since::V1_21_2 {
            r.var_int()
        } else {
            Ok(r.read::<u8>()?.into())
        }
    }

    fn skip_state(&self, r: &mut Reader<'_>) -> Result<(), WireError> {
        if self.release.protocol >= since::V1_17_1 { r.var_int().map(drop) } else { Ok(()) }
    }

    fn window_slot(&mut self, r: &mut Reader<'_>) -> Decoded {
        let is_old = self.release.protocol < since::V1_21_2;
        let window = if is_old { r.read::<i8>()?.into() } else { r.var_int()? };
        let ((), index) = (self.skip_state(r)?, slot_index(r)?);
        self.last_slot(r, Form::Full, |slot| match window {
            CURSOR_WINDOW if is_old => Some(InventoryEvent::Cursor(slot)),
            PLAYER_WINDOW if is_old => own_slot(windows::own_index(index?), slot),
            0 if !is_old => own_slot(index, slot),
            ..0 => None,
            _ => Some(InventoryEvent::WindowSlot { window, index: index?, slot }),
        })
    }

    /// Reads the stack that ends a packet about one slot.
    fn last_slot(
        &mut self,
        r: &mut Reader<'_>,
        form: Form,
        event: impl Fn(Slot) -> Option<InventoryEvent>,
    ) -> Decoded {
        self.fallback = event(Slot::Unknown);
        let mut slot = Slot::Unknown;
        let end = self.read_slot(r, form, &mut slot);
        self.conclude(r, end, event(slot))
    }

    fn contents(&mut self, r: &mut Reader<'_>) -> Decoded {
        let (window, ()) = (self.window(r)?, self.skip_state(r)?);
        let has_cursor = self.release.protocol >= since::V1_17_1;
        let len = capped(if has_cursor { r.index()? } else { r.read::<u16>()?.into() })?;
        let (mut slots, mut cursor) = (vec![Slot::Unknown; len], Slot::Unknown);
        self.fallback = Some(InventoryEvent::Contents { window, slots: slots.clone(), cursor });
        let read = |slot| self.read_slot(r, Form::Full, slot);
        let end = slots.iter_mut().chain(has_cursor.then_some(&mut cursor)).try_for_each(read);
        if !has_cursor {
            // It follows in a packet of its own.
            cursor = Slot::Empty;
        }
        if (window, len) == (0, SLOTS_OF_1_8) && self.release.protocol < since::V1_9 {
            slots.push(Slot::Empty);
        }
        self.conclude(r, end, Some(InventoryEvent::Contents { window, slots, cursor }))
    }

    fn click(&mut self, r: &mut Reader<'_>) -> Decoded {
        let (window, (), index) = (self.window(r)?, self.skip_state(r)?, slot_index(r)?);
        let is_swap = (r.read()?, r.var_int()?) == (OFFHAND_BUTTON, SWAP_MODE);
        let (changes, offhand_swap) = (Vec::new(), index.filter(|_| is_swap));
        let (is_hashed, cursor) = (self.release.protocol >= since::V1_21_5, Slot::Unknown);
        let mut click =
            Click { window, index, changes, is_partial: true, is_hashed, cursor, offhand_swap };
        self.fallback = Some(InventoryEvent::Clicked(click.clone()));
        let end = self.changes(r, &mut click);
        self.conclude(r, end, Some(InventoryEvent::Clicked(click)))
    }

    fn changes(&mut self, r: &mut Reader<'_>, click: &mut Click) -> Result<(), Stop> {
        let count = capped(r.index()?)?;
        click.is_partial = count > 0;
        for left in (0..count).rev() {
            let (index, mut slot) = (slot_index(r)?, Slot::Unknown);
            let end = self.read_slot(r, Form::Hashed, &mut slot);
            click.changes.extend(index.map(|index| (index, slot)));
            click.is_partial = left > 0;
            end?;
        }
        self.read_slot(r, Form::Hashed, &mut click.cursor)
    }

    fn read_slot(&mut self, r: &mut Reader<'_>, form: Form, slot: &mut Slot) -> Result<(), Stop> {
        let (stack, end) = self.slots.read_leniently(r, form)?;
        *slot = stack.into();
        end
    }

    /// Gives the event if the packet was read to its end. After an unknown component, the slots
    /// before it are kept. After any other failure none is, since the error may lie anywhere.
    fn conclude(
        &mut self,
        r: &Reader<'_>,
        end: Result<(), Stop>,
        event: Option<InventoryEvent>,
    ) -> Decoded {
        match end {
            Ok(()) => r.finish().map(|()| event),
            Err(stop) => {
                if stop == Stop::Opaque {
                    self.fallback = event;
                }
                Err(stop.into())
            }
        }
    }
}

/// `None` is outside the window.
fn slot_index(r: &mut Reader<'_>) -> Result<Option<usize>, WireError> {
    Ok(r.read::<i16>()?.try_into().ok())
}

fn capped(count: usize) -> Result<usize, WireError> {
    match count {
        ..=MAX_SLOTS => Ok(count),
        _ => Err(WireError::OutOfRange { what: "a number of slots", value: count as i64 }),
    }
}

fn own_slot(index: Option<usize>, slot: Slot) -> Option<InventoryEvent> {
    Some(InventoryEvent::OwnSlot { index: index?, slot })
}

/// Both sides ignore a place outside the hotbar.
fn selected(place: i32) -> Option<InventoryEvent> {
    (0..9).contains(&place).then_some(InventoryEvent::Selected(Some(place as usize)))
}
