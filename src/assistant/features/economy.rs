//! The player's balance, from what the server shows them. No command is ever run to find it out.

use super::deaths::ago;
use crate::assistant::prelude::*;
use crate::assistant::turns::REPLY_WAIT;
use crate::i18n::vocabulary;
use crate::text::{marked, plain_line};

const MAX_SHOWN_CHARS: usize = 32;

#[derive(Default)]
pub struct Economy {
    /// Until when a line may be the answer to the player's own balance command.
    listens_until: Time,
    answer: Option<Balance>,
    /// What was on the screen when that answer came, which it supersedes.
    superseded: Option<String>,
}

/// A balance as the server wrote it.
struct Balance {
    shown: String,
    source: &'static str,
    at: Time,
}

impl Feature for Economy {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-server");
        feature.on(&[EventKind::CommandTyped], |this, event, cx| {
            // A command with arguments may ask for someone else's balance.
            if let Event::CommandTyped { root, has_arguments: false } = event {
                this.note_bare_command(root, cx);
            }
        });
        feature.listens_to_chat(|this, view| view.now < this.listens_until);
        feature
            .read(Self::balance)
            .tool("economy_balance", "The player's money, as last shown.")
            .requires(View::perception)
            .command("balance")
            .intent("balance")
            .guessed_as("guess-balance");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        *self = Self::default();
    }
}

impl Economy {
    pub fn note_bare_command(&mut self, root: &str, view: &View) {
        let commands = &view.config.panda.economy.balance_commands;
        if view.perceives()
            && commands.iter().any(|entry| entry.as_str().eq_ignore_ascii_case(root))
        {
            self.listens_until = view.now + REPLY_WAIT;
        }
    }

    /// Returns whether the line was the answer to the player's balance command.
    pub fn read_reply(&mut self, line: &str, view: &View) -> bool {
        if self.listens_until <= view.now {
            return false;
        }
        let Some(shown) = view.config.panda.economy.balance_pattern().first_group(line) else {
            return false;
        };
        // Only the first answer counts, which leaves an imitator no time.
        self.listens_until = view.now;
        self.superseded = on_screen(view).map(|balance| balance.shown);
        self.answer =
            Some(Balance { shown: shown.into(), source: "balance command", at: view.now });
        true
    }

    fn balance(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let on_screen = on_screen(view).filter(|it| Some(&it.shown) != self.superseded.as_ref());
        let latest = on_screen.as_ref().or(self.answer.as_ref());
        let balance = latest.ok_or_else(|| Line::new("balance-unknown"))?;
        let shown = plain_line(&balance.shown, MAX_SHOWN_CHARS);
        let line = match on_screen {
            Some(_) => Line::new("balance-on-screen"),
            None => Line::new("balance-answered").with("when", ago(balance.at, view)),
        };
        Ok(Reply::from(line.with("balance", shown.trim())).with_data(json!({
            "amount": amount(&balance.shown),
            "as_shown": marked(&balance.shown, MAX_SHOWN_CHARS),
            "source": balance.source,
            "seconds_ago": view.now.since(balance.at).as_secs(),
        })))
    }
}

fn on_screen(view: &View) -> Option<Balance> {
    let (hud, pattern) = (&view.player.hud, view.config.panda.economy.balance_pattern());
    let find = |source, lines: Vec<String>| {
        // A sidebar often has the label on one line and the figure on the next.
        let pairs = lines.windows(2).filter(|pair| !pair[0].contains(char::is_numeric));
        let pairs: Vec<String> = pairs.map(|pair| pair.join(" ")).collect();
        let shown = lines.iter().chain(&pairs).find_map(|line| pattern.first_group(line))?;
        Some(Balance { shown: shown.into(), source, at: hud.changed })
    };
    find("sidebar", hud.sidebar_lines(&view.who.name))
        .or_else(|| find("tab list", hud.tab_list_lines()))
}

/// Either mark may group thousands. A lone one before three digits does, as money has two decimals.
fn amount(shown: &str) -> Option<f64> {
    let text = shown.trim().to_lowercase().replace([' ', '\'', '$', '€', '£', '¥'], "");
    let (digits, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = scale(unit)?;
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

/// An unknown word may be a multiplier, so it leaves the amount unknown.
fn scale(unit: &str) -> Option<f64> {
    let currencies = vocabulary::words("currency-names");
    let multiplier =
        currencies.filter_map(|word| unit.strip_suffix(word)).min_by_key(|it| it.len());
    match multiplier.unwrap_or(unit) {
        "" => Some(1.0),
        word => vocabulary::value("multipliers", word),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    fn read(line: &str) -> Option<f64> {
        Config::default().panda.economy.balance_pattern().first_group(line).and_then(amount)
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
            ("Balance: $1.5 million", 1.5e6),
            ("Money: 2.5 M coins", 2.5e6),
            ("Money: 20 €", 20.0),
            ("余额：3.2 万元", 32_000.0),
            ("余额：5千", 5000.0),
            ("金錢餘額：$1,234.50", 1234.5),
            ("餘額: 3.2萬", 32_000.0),
            ("Money › 1234.5", 1234.5),
            ("▪ Coins ➜ 1,000", 1000.0),
            ("Bal | $7", 7.0),
        ] {
            assert_eq!(read(line), Some(expected), "{line}");
        }
        assert_eq!(read("Balance: 2 Mio"), None);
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
            "Money> 9",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
