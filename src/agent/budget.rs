//! Daily token budgets.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tracing::warn;
use uuid::Uuid;

use super::error::ModelError;
use crate::config::model::DailyTokens;
use crate::lock::Lock;
use crate::store::{Day, Spent, Store};

/// A store that is slower than this leaves a turn to the counts that this proxy has.
const STORE_WAIT: Duration = Duration::from_secs(2);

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

struct Ledger {
    day: Day,
    players: HashMap<Uuid, u64>,
    total: u64,
}

impl Budget {
    pub async fn load(limits: DailyTokens, store: Store) -> Self {
        let day = Day::today();
        let usage = store.load_usage(day).await.unwrap_or_default();
        let mut ledger = Ledger::new(day);
        usage.into_iter().for_each(|(player, tokens)| ledger.add(day, player, tokens));
        Self { limits, ledger: Arc::new(Lock::new(ledger)), store }
    }

    /// The store may be down, so the counts in memory must outlive a change of settings.
    pub fn with_limits(&self, limits: DailyTokens) -> Self {
        Self { limits, ledger: self.ledger.clone(), store: self.store.clone() }
    }

    /// By everyone, through every proxy that shares the store.
    pub async fn spent_today(&self) -> u64 {
        Meter::new(Some(self), Uuid::nil()).refresh().await;
        let ledger = self.ledger.lock();
        if ledger.day == Day::today() { ledger.total } else { 0 }
    }

    fn charge(&self, player: Uuid, tokens: u32) {
        let day = Day::today();
        self.store.add_usage(day, player, tokens);
        let mut ledger = self.ledger.lock();
        ledger.add(day, player, tokens.into());
        let crossed = ledger.total.saturating_sub(tokens.into()) + 1..=ledger.total;
        if self.limits.total.is_some_and(|limit| crossed.contains(&limit)) {
            warn!("model.daily_tokens.total is spent; the model is off until midnight UTC");
        }
    }
}

impl<'a> Meter<'a> {
    pub fn new(budget: Option<&'a Budget>, player: Uuid) -> Self {
        Self { budget, player, used: 0, in_flight: None }
    }

    /// Takes in what has been spent through other proxies.
    pub async fn refresh(&self) {
        let (Some(budget), day) = (self.budget, Day::today()) else { return };
        let spent = tokio::time::timeout(STORE_WAIT, budget.store.spent(day, self.player));
        if let Ok(Ok(spent)) = spent.await
            && day == Day::today()
        {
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

    pub fn settle(&mut self, tokens: u64) {
        let tokens = u32::try_from(tokens).unwrap_or(u32::MAX);
        self.in_flight = None;
        self.used += u64::from(tokens);
        if let Some(budget) = self.budget.filter(|_| tokens > 0) {
            budget.charge(self.player, tokens);
        }
    }

    /// Charges the request in flight. False if there was none.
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
    fn new(day: Day) -> Self {
        Self { day, players: HashMap::new(), total: 0 }
    }

    fn add(&mut self, day: Day, player: Uuid, tokens: u64) {
        if day != self.day {
            *self = Self::new(day);
        }
        for count in [self.players.entry(player).or_default(), &mut self.total] {
            *count = count.saturating_add(tokens);
        }
    }

    /// Never lowers a count, since the store may lack what it could not save.
    fn raise(&mut self, day: Day, player: Uuid, spent: Spent) {
        self.add(day, player, 0);
        self.players.entry(player).and_modify(|own| *own = spent.by_player.max(*own));
        self.total = spent.by_all.max(self.total);
    }

    fn check(&self, day: Day, player: Uuid, limits: DailyTokens) -> Result<(), ModelError> {
        let is_spent = |used, limit: Option<u64>| limit.is_some_and(|limit| used >= limit);
        let is_own = is_spent(self.players.get(&player).copied().unwrap_or(0), limits.per_player);
        if day == self.day && (is_own || is_spent(self.total, limits.total)) {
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
        let (player, mut ledger) = (Uuid::from_u128(1), Ledger::new(Day(1)));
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
}
