//! The assistant's copy of the profile, and the writes that the store has yet to answer.

use std::collections::VecDeque;
use std::time::Duration;

use crate::assistant::TurnId;
use crate::game::Time;
use crate::i18n::Line;
use crate::profile::{Death, Profile, Write};

/// The pause before a profile that could not be read is asked for again.
const RETRY: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Memory {
    profile: Option<Profile>,
    /// Overrides the profile, so that it holds on this connection even if the store fails.
    quiet: Option<bool>,
    /// The deaths written on this connection, which hold in the same way.
    deaths: Vec<Death>,
    /// Oldest first.
    in_flight: VecDeque<InFlight>,
    is_loading: bool,
    retry_at: Option<Time>,
}

pub(super) struct InFlight {
    pub write: Write,
    /// `None` if the player did not ask for the write.
    pub request: Option<Request>,
}

/// Who asked for a write, and what they are told of it.
pub(super) struct Request {
    pub saved: Line,
    pub failed: Line,
    pub turn: Option<TurnId>,
}

impl Memory {
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    pub fn is_quiet(&self) -> Option<bool> {
        self.quiet.or_else(|| Some(self.profile()?.quiet))
    }

    /// Newest first.
    pub fn deaths(&self) -> &[Death] {
        self.profile().map_or(&self.deaths, |profile| &profile.deaths)
    }

    /// The writes that the player asked for and the store has yet to answer. Limits count them.
    pub fn requested_writes(&self) -> impl Iterator<Item = &Write> {
        self.in_flight.iter().filter(|it| it.request.is_some()).map(|it| &it.write)
    }

    pub fn writes_in_flight(&self) -> usize {
        self.in_flight.len()
    }

    /// Whether this copy is about to change by something that the player is waiting for.
    pub(super) fn is_stale(&self) -> bool {
        self.is_loading || self.requested_writes().next().is_some()
    }

    pub(super) fn begin_load(&mut self) {
        (self.is_loading, self.retry_at) = (true, None);
    }

    pub(super) fn end_load(&mut self, profile: Option<Profile>, now: Time) {
        self.retry_at = profile.is_none().then_some(now + RETRY);
        (self.profile, self.is_loading) = (profile, false);
        if let Some(profile) = &mut self.profile {
            self.deaths.iter().for_each(|death| death.add_to(&mut profile.deaths));
        }
        // Writes that nobody asked for take effect at once, and the profile was read before them.
        let unasked = self.in_flight.iter().filter(|it| it.request.is_none());
        for write in unasked.map(|it| it.write.clone()).collect::<Vec<_>>() {
            self.apply(&write);
        }
    }

    pub(super) fn retry_at(&self) -> Option<Time> {
        self.retry_at
    }

    pub(super) fn begin_write(&mut self, write: Write, request: Option<Request>) {
        // If the erasure's outcome is unknown, the profile that is read next decides.
        if write == Write::Erase {
            self.deaths.clear();
        }
        self.in_flight.push_back(InFlight { write, request });
    }

    pub(super) fn end_write(&mut self) -> Option<InFlight> {
        self.in_flight.pop_front()
    }

    /// Applies a write to this copy.
    pub(super) fn apply(&mut self, write: &Write) {
        match write {
            Write::Quiet(quiet) => self.quiet = Some(*quiet),
            Write::Death(death) => {
                death.add_to(&mut self.deaths);
                self.profile.iter_mut().for_each(|profile| profile.apply(write));
            }
            Write::Erase => {
                self.quiet = self.is_quiet();
                // Greeting them again now would store a row straight away.
                self.profile = Some(Profile { greeted: true, ..Profile::default() });
            }
            _ => self.profile.iter_mut().for_each(|profile| profile.apply(write)),
        }
    }
}
