//! The player's balance, from what the server shows them. No command is ever run to find it out.

use serde_json::{Value, json};

use super::{Assistant, Line};
use crate::game::{Time, marked};

/// A balance as the server wrote it.
pub(super) struct Balance {
    shown: String,
    source: &'static str,
    at: Time,
}

impl Assistant {
    /// Returns whether the line, which follows the player's own balance command, was its answer.
    pub(super) fn read_balance(&mut self, line: &str) -> bool {
        let Some(shown) = self.config.panda.economy.balance_pattern.first_group(line) else {
            return false;
        };
        self.balance =
            Some(Balance { shown: shown.into(), source: "balance command", at: self.now });
        true
    }

    pub(super) fn balance_facts(&self) -> Result<Value, Line> {
        let hud = &self.player.hud;
        let find = |source, lines: Vec<String>| {
            // A sidebar often has the label on one line and the figure on the next.
            let pairs = lines.windows(2).filter(|pair| !pair[0].contains(char::is_numeric));
            let pairs: Vec<String> = pairs.map(|pair| pair.join(" ")).collect();
            let pattern = &self.config.panda.economy.balance_pattern;
            let shown = lines.iter().chain(&pairs).find_map(|line| pattern.first_group(line))?;
            Some(Balance { shown: shown.into(), source, at: hud.changed })
        };
        let on_screen = find("sidebar", hud.sidebar_lines(&self.who.name))
            .or_else(|| find("tab list", hud.tab_list_lines()));
        let latest = on_screen.iter().chain(&self.balance).max_by_key(|balance| balance.at);
        let balance = latest.ok_or_else(|| Line::new("balance-unknown"))?;
        Ok(json!({
            "amount": amount(&balance.shown),
            "as_shown": marked(&balance.shown, 32),
            "source": balance.source,
            "seconds_ago": self.now.since(balance.at).as_secs(),
        }))
    }
}

/// Either mark may group thousands. A lone one before three digits does, as money has two decimals.
fn amount(shown: &str) -> Option<f64> {
    let text = shown.trim().to_lowercase().replace([' ', '\'', '$', '€', '£', '¥'], "");
    let scales =
        [("k", 1e3), ("m", 1e6), ("b", 1e9), ("t", 1e12), ("万", 1e4), ("亿", 1e8), ("", 1.0)];
    let (digits, scale) =
        scales.iter().find_map(|(unit, scale)| Some((text.strip_suffix(unit)?, *scale)))?;
    let (whole, fraction) = match digits.rfind(['.', ',']).map(|at| digits.split_at(at)) {
        Some((whole, rest)) => {
            let (mark, fraction) = rest.split_at(1);
            let is_lone = !whole.contains(['.', ',']);
            let has_whole = !matches!(whole, "" | "0" | "-0");
            let groups = whole.contains(mark)
                || (is_lone && has_whole && fraction.len() == 3 && scale == 1.0);
            if groups { (digits, "") } else { (whole, fraction) }
        }
        None => (digits, ""),
    };
    let number: f64 = format!("{}.{fraction}", whole.replace(['.', ','], "")).parse().ok()?;
    Some((number * scale * 1e3).round() / 1e3).filter(|amount| amount.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    fn read(line: &str) -> Option<f64> {
        Config::default().panda.economy.balance_pattern.first_group(line).and_then(amount)
    }

    #[test]
    fn the_default_pattern_reads_common_lines() {
        for (line, expected) in [
            ("Balance: $1,234.56", 1234.56),
            ("Balance: 1.234,56€", 1234.56),
            ("Balance: $1,234", 1234.0),
            ("Money: 1.234.567", 1_234_567.0),
            ("» Coins: 12 500", 12_500.0),
            ("| Purse: 1.5k", 1500.0),
            ("Balance: -$20.5", -20.5),
            ("Your balance: 0.125 coins", 0.125),
            ("余额：3.2万", 32_000.0),
            ("Money 12 bucks", 12.0),
        ] {
            assert_eq!(read(line), Some(expected), "{line}");
        }
    }

    #[test]
    fn chat_and_other_players_balances_do_not_match() {
        for line in [
            "<Player2> Balance: $9",
            "<Balance> 9",
            "[Money] 9",
            "Player2: Balance: $9",
            "Balance of Player2: $9",
            "Balance:",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
