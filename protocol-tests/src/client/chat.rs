//! What the player types and clicks.

use anyhow::{Context, Result, bail, ensure};
use uuid::Uuid;

use super::Client;
use super::last_seen::LastSeen;
use crate::packets::chat::{self, Seal, Utterance};
use crate::packets::serverbound;
use crate::signing::{self, Chain};
use crate::text::{Click, Text};
use crate::wire::Reader;
use crate::{ChatKey, Version};

/// Far ahead of any real clock, so a command stamped with the proxy's time is out of order.
const CLOCK_START: i64 = 4_000_000_000_000;
const MOST_UNACKNOWLEDGED: i32 = 64;

#[derive(Default)]
pub(super) struct ChatState {
    last_seen: LastSeen,
    chain: Option<Chain>,
    /// The client's clock moves on by a second with each line, and never with real time.
    sent: i64,
}

#[derive(Debug, PartialEq)]
pub struct Completions {
    pub transaction: i32,
    pub start: usize,
    pub length: usize,
    pub matches: Vec<String>,
}

impl Client {
    /// Types a line, which is a command if it starts with a slash.
    pub async fn say(&mut self, line: &str) -> Result<()> {
        let utterance = self.compose(line);
        self.connection.send(utterance.write(self.version())).await
    }

    /// Builds a line's packet, and counts it as sent.
    pub fn compose(&mut self, line: &str) -> Utterance {
        let command = line.strip_prefix('/');
        let (is_command, text) = (command.is_some(), command.unwrap_or(line).to_owned());
        let signable = match command {
            Some(command) => self.tree.parse(command).signable,
            None => Some((String::new(), text.clone())),
        };
        if signable.is_none() && self.version().0 >= 766 {
            return Utterance { is_command, text, seal: None };
        }
        let ChatState { last_seen, chain, sent } = &mut self.chat;
        *sent += 1;
        let (millis, salt) = (CLOCK_START + *sent * 1000, *sent * 7919);
        let seen = &*last_seen.recent.make_contiguous();
        let signature = signable
            .zip(chain.as_mut())
            .map(|((name, value), chain)| (name, chain.sign(&value, millis, salt, seen)));
        let checksum = signing::checksum(seen);
        let (offset, acknowledged) = (last_seen.take_offset(), last_seen.bits());
        let seal = Seal { millis, salt, signature, offset, acknowledged, checksum };
        Utterance { is_command, text, seal: Some(seal) }
    }

    /// Fails where the game would ignore the click or put a warning screen in its way.
    pub async fn click(&mut self, click: &Click) -> Result<()> {
        let Click::Run(line) = click else { bail!("{click:?} runs nothing") };
        let protocol = self.version().0;
        let command = match line.strip_prefix('/') {
            Some(command) => command,
            None if protocol >= 770 => line,
            None => bail!("this release ignores {line:?}, which has no slash"),
        };
        let parsed = self.tree.parse(command);
        ensure!(parsed.signable.is_none(), "a click cannot sign {line:?}");
        let trusted = parsed.complete && !parsed.restricted;
        ensure!(trusted || protocol < 771, "{line:?} opens a confirmation screen");
        self.say(&format!("/{command}")).await
    }

    /// Presses Tab. As in the game, only an argument that says so is completed by the server.
    pub async fn complete(&mut self, line: &str) -> Result<Completions> {
        let command = line.strip_prefix('/').context("only commands are completed")?;
        ensure!(self.tree.parse(command).asks_server, "the tree does not ask about {line:?}");
        let transaction = self.history.len() as i32;
        let request = serverbound(self.version(), "tab_complete").varint(transaction).string(line);
        self.connection.send(request).await?;
        let answer =
            |client: &mut Self| client.completions.take_if(|it| it.transaction == transaction);
        self.until("completions", answer).await
    }

    pub(super) fn restart_chat(&mut self) {
        self.chat = ChatState { sent: self.chat.sent, ..ChatState::default() };
        let account = self.player.account_id();
        let recognised = self.connection.is_encrypted() && self.id == Some(account);
        let owner = match self.player.chat_key {
            ChatKey::Vanilla if !recognised => return,
            ChatKey::Vanilla | ChatKey::Account => account,
            ChatKey::Accepted => self.player.offline_id(),
        };
        let session = Uuid::from_u128(self.history.len() as u128);
        self.chat.chain = Some(Chain::new(session));
        self.connection.queue(chat::session(self.version(), session, owner));
    }

    pub(super) fn see_player_chat(&mut self, fields: &mut Reader) -> Result<()> {
        if let Some(signature) = chat::read_from_player(self.version(), fields)? {
            self.chat.last_seen.add(signature);
        }
        if self.chat.last_seen.offset > MOST_UNACKNOWLEDGED {
            self.queue_acknowledgement();
        }
        Ok(())
    }

    pub(super) fn queue_acknowledgement(&mut self) {
        if let offset @ 1.. = self.chat.last_seen.take_offset() {
            self.connection.queue(chat::acknowledgement(self.version(), offset));
        }
    }
}

impl Completions {
    pub(super) fn read(version: Version, input: &mut Reader) -> Result<Self> {
        let (transaction, start, length) = (input.varint()?, input.count()?, input.count()?);
        let matches = input.list(|input| {
            let text = input.string()?;
            input.option(|input| Text::read(version, input)).map(|_tooltip| text)
        })?;
        input.end().map(|()| Self { transaction, start, length, matches })
    }

    /// The line after accepting each match. The game counts in UTF-16 units.
    pub fn applied_to(&self, line: &str) -> Result<Vec<String>> {
        let units: Vec<u16> = line.encode_utf16().collect();
        ensure!(self.start + self.length == units.len(), "{self:?} does not end with {line:?}");
        let kept = String::from_utf16(&units[..self.start])?;
        Ok(self.matches.iter().map(|text| format!("{kept}{text}")).collect())
    }
}
