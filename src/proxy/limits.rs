//! What one address, and one client, may take.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

use crate::config::{Forwarding, Proxy};
use crate::game::Time;
use crate::lock::Lock;

const MINUTE: Duration = Duration::from_secs(60);
/// Logins from further addresses go uncounted for the rest of the minute.
const MAX_ADDRESSES: usize = 1 << 16;
/// How many seconds' worth of inflated data may come at once.
const BURST_MS: i64 = 8_000;

#[derive(Default)]
pub struct Door {
    open: Lock<HashMap<IpAddr, u32>>,
    /// Counted since that moment.
    logins: Lock<Option<(Instant, HashMap<IpAddr, u32>)>>,
}

/// One open connection.
pub struct Pass<'a> {
    door: &'a Door,
    /// `None` if it is exempt.
    address: Option<IpAddr>,
    /// Its address has too many, so it is kept only long enough to say that.
    pub is_excess: bool,
}

impl Door {
    /// `None` at twice the limit, where even a refusal is too much.
    pub fn enter(&self, address: IpAddr, config: &Proxy) -> Option<Pass<'_>> {
        // Behind another proxy, every player has its address.
        if address.is_loopback() || config.forwarding == Forwarding::Passthrough {
            return Some(Pass { door: self, address: None, is_excess: false });
        }
        let (address, limit) = (subscriber(address), config.limits.connections_per_address);
        let mut open = self.open.lock();
        let count = open.entry(address).or_default();
        if limit.is_some_and(|limit| *count / 2 >= limit) {
            return None;
        }
        *count += 1;
        Some(Pass {
            door: self,
            address: Some(address),
            is_excess: limit.is_some_and(|it| *count > it),
        })
    }
}

impl Pass<'_> {
    /// Counts a login, and says whether it may go ahead.
    pub fn log_in(&self, config: &Proxy, now: Instant) -> bool {
        let (Some(address), Some(limit)) = (self.address, config.limits.logins_per_minute) else {
            return true;
        };
        let mut logins = self.door.logins.lock();
        logins.take_if(|(since, _)| now >= *since + MINUTE);
        let (_, counts) = logins.get_or_insert_with(|| (now, HashMap::new()));
        if counts.len() >= MAX_ADDRESSES && !counts.contains_key(&address) {
            return true;
        }
        let count = counts.entry(address).or_default();
        *count = count.saturating_add(1);
        *count <= limit
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let Some(address) = self.address else { return };
        let mut open = self.door.open.lock();
        if let Some(count @ 2..) = open.remove(&address) {
            open.insert(address, count - 1);
        }
    }
}

/// One IPv6 customer has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

/// What a client's compressed packets inflate to. A few bytes can cost the backend megabytes.
#[derive(Default)]
pub struct Inflow {
    owed: i64,
    counted_at: Time,
}

impl Inflow {
    pub fn admit(&mut self, bytes: usize, mib_per_second: Option<u32>, now: Time) -> bool {
        let Some(per_ms) = mib_per_second.map(|mib| (i64::from(mib) << 20) / 1000) else {
            return true;
        };
        let elapsed = now.0 - std::mem::replace(&mut self.counted_at, now).0;
        self.owed = (self.owed - elapsed.clamp(0, BURST_MS) * per_ms).max(0) + bytes as i64;
        self.owed <= BURST_MS * per_ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config() -> Proxy {
        let mut config = Proxy::default();
        (config.limits.connections_per_address, config.limits.logins_per_minute) =
            (Some(2), Some(2));
        config
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_leaves_nothing_behind() {
        let door = Door::default();
        let enter = |address: &str| door.enter(address.parse().unwrap(), &config());
        let passes = [
            "2001:db8::1",
            "2001:db8::2",
            "2001:db8::3",
            "2001:db8::4",
            "2001:db8::5",
            "2001:db8:0:1::1",
        ]
        .map(enter);
        let excess = passes.each_ref().map(|pass| pass.as_ref().map(|pass| pass.is_excess));
        assert_eq!(excess, [Some(false), Some(false), Some(true), Some(true), None, Some(false)]);
        drop(passes);
        assert!(door.open.lock().is_empty());
    }

    #[test]
    fn logins_are_counted_afresh_each_minute() {
        let (door, start) = (Door::default(), Instant::now());
        let pass = door.enter([192, 0, 2, 1].into(), &config()).unwrap();
        let at = |seconds| pass.log_in(&config(), start + Duration::from_secs(seconds));
        assert_eq!([0, 1, 59, 60].map(at), [true, true, false, true]);
    }

    #[test]
    fn a_burst_passes_and_a_lasting_excess_does_not() {
        let seconds_lasted = |mib: usize| {
            let mut inflow = Inflow::default();
            (0..100)
                .take_while(|second| inflow.admit(mib << 20, Some(8), Time(second * 1000)))
                .count()
        };
        assert_eq!([7, 12, 60, 65].map(seconds_lasted), [100, 13, 1, 0]);
    }
}
