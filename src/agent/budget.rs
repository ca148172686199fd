//! Daily token budgets.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use lru::LruCache;
use tracing::warn;
use uuid::Uuid;

use super::error::ModelError;
use crate::config::model::DailyTokens;
use crate::lock::Lock;
use crate::store::{DAYS_KEPT, Day, Spent, Store};

/// How long a turn waits for the store's counts, before it goes by this proxy's own.
const STORE_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Budget {
    limits: DailyTokens,
    ledger: Arc<Lock<Ledger>>,
    store: Store,
}

/// One turn's spending. A provider may bill a request that nobody waits for any more, so
/// dropping this charges the one in flight.
pub struct Meter<'a> {
    budget: Option<&'a Budget>,
    player: Uuid,
    used: u64,
    in_flight: Option<u64>,
}

/// The counts of the last few days that were charged. A clock that jumps to another day and comes
/// back finds the first day's counts as it left them.
struct Ledger(LruCache<Day, Counts>);

#[derive(Default)]
struct Counts {
    players: HashMap<Uuid, u64>,
    total: u64,
}

impl Budget {
    pub async fn load(limits: DailyTokens, store: Store) -> Self {
        let day = Day::today();
        let usage = store.load_usage(day).await.unwrap_or_default();
        let mut ledger = Ledger::new();
        for (player, tokens) in usage {
            ledger.add(day, player, tokens);
        }
        Self { limits, ledger: Arc::new(Lock::new(ledger)), store }
    }

    /// The same counts under new limits. They are not read again, since the store may be down.
    pub fn with_limits(&self, limits: DailyTokens) -> Self {
        Self { limits, ledger: self.ledger.clone(), store: self.store.clone() }
    }

    /// The tokens spent by everyone, through every proxy that shares the store.
    pub async fn spent_today(&self) -> u64 {
        Meter::new(Some(self), Uuid::nil()).refresh().await;
        self.ledger.lock().total(Day::today())
    }

    fn charge(&self, player: Uuid, tokens: u32) {
        let day = Day::today();
        self.store.add_usage(day, player, tokens);
        let mut ledger = self.ledger.lock();
        ledger.add(day, player, tokens.into());
        let total = ledger.total(day);
        let crossed = total.saturating_sub(tokens.into()) + 1..=total;
        if self.limits.total.is_some_and(|limit| crossed.contains(&limit)) {
            warn!("model.daily_tokens.total is spent; the model is off until midnight UTC");
        }
    }
}

impl<'a> Meter<'a> {
    pub fn new(budget: Option<&'a Budget>, player: Uuid) -> Self {
        Self { budget, player, used: 0, in_flight: None }
    }

    /// Reads what has been spent through other proxies.
    pub async fn refresh(&self) {
        let (Some(budget), day) = (self.budget, Day::today()) else { return };
        let spent = tokio::time::timeout(STORE_WAIT, budget.store.spent(day, self.player));
        if let Ok(Ok(spent)) = spent.await {
            budget.ledger.lock().raise(day, self.player, spent);
        }
    }

    pub fn check(&self) -> Result<(), ModelError> {
        let Some(budget) = self.budget else { return Ok(()) };
        budget.ledger.lock().check(Day::today(), self.player, budget.limits)
    }

    /// Allows one request, which costs `estimate` unless it is settled.
    pub fn begin(&mut self, estimate: u64) -> Result<(), ModelError> {
        self.check()?;
        self.in_flight = Some(estimate);
        Ok(())
    }

    /// Charges the request in flight what it really cost.
    pub fn settle(&mut self, tokens: u64) {
        let tokens = u32::try_from(tokens).unwrap_or(u32::MAX);
        self.in_flight = None;
        self.used += u64::from(tokens);
        if let Some(budget) = self.budget
            && tokens > 0
        {
            budget.charge(self.player, tokens);
        }
    }

    /// Charges the request in flight its estimate. Returns false if there was none.
    pub fn abandon(&mut self) -> bool {
        self.in_flight.inspect(|estimate| self.settle(*estimate)).is_some()
    }

    pub fn used(&self) -> u64 {
        self.used
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.abandon();
    }
}

impl Ledger {
    fn new() -> Self {
        Self(LruCache::new(const { NonZeroUsize::new(DAYS_KEPT).unwrap() }))
    }

    fn total(&self, day: Day) -> u64 {
        self.0.peek(&day).map_or(0, |counts| counts.total)
    }

    fn add(&mut self, day: Day, player: Uuid, tokens: u64) {
        let counts = self.0.get_or_insert_mut(day, Counts::default);
        for count in [counts.players.entry(player).or_default(), &mut counts.total] {
            *count = count.saturating_add(tokens);
        }
    }

    /// Takes the store's counts where they are higher. The store lacks what it could not save.
    fn raise(&mut self, day: Day, player: Uuid, spent: Spent) {
        if spent.by_all == 0 {
            return;
        }
        let counts = self.0.get_or_insert_mut(day, Counts::default);
        let own = counts.players.entry(player).or_default();
        *own = spent.by_player.max(*own);
        counts.total = spent.by_all.max(counts.total);
    }

    fn check(&self, day: Day, player: Uuid, limits: DailyTokens) -> Result<(), ModelError> {
        let is_spent = |used, limit: Option<u64>| limit.is_some_and(|limit| used >= limit);
        let own = self.0.peek(&day).and_then(|counts| counts.players.get(&player));
        let is_own = is_spent(own.copied().unwrap_or(0), limits.per_player);
        if is_own || is_spent(self.total(day), limits.total) {
            return Err(ModelError::OverBudget { is_own });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_day_starts_from_nothing() {
        let limits = DailyTokens { per_player: Some(10), total: Some(15) };
        let (player, mut ledger) = (Uuid::from_u128(1), Ledger::new());
        ledger.add(Day(1), player, 20);
        assert!(ledger.check(Day(1), player, limits).is_err());
        assert!(
            ledger.check(Day(1), player, DailyTokens { per_player: None, total: None }).is_ok()
        );
        assert!(ledger.check(Day(2), player, limits).is_ok());
        ledger.add(Day(2), player, 9);
        assert!(ledger.check(Day(2), player, limits).is_ok());
        ledger.add(Day(2), player, 1);
        assert!(ledger.check(Day(2), player, limits).is_err());
    }

    #[test]
    fn a_spent_budget_stays_spent_when_the_clock_jumps_and_comes_back() {
        let limits = DailyTokens { per_player: Some(10), total: Some(15) };
        let (player, other) = (Uuid::from_u128(1), Uuid::from_u128(2));
        for jump in [2, 400, -2] {
            let (today, wrong_day, mut ledger) = (Day(1000), Day(1000 + jump), Ledger::new());
            ledger.add(today, player, 20);
            ledger.raise(wrong_day, player, Spent { by_player: 0, by_all: 0 });
            ledger.add(wrong_day, player, 1);
            let check = |player| ledger.check(today, player, limits);
            assert!(matches!(check(player), Err(ModelError::OverBudget { is_own: true })));
            assert!(matches!(check(other), Err(ModelError::OverBudget { is_own: false })));
        }
    }
}
