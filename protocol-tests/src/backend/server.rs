//! The backend's end of one player's connection, and how it judges what arrives.

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use uuid::Uuid;

use super::rules::{ChatRules, Violation};
use crate::packets::chat::{self, Utterance};
use crate::packets::login::Handshake;
use crate::packets::world::World;
use crate::packets::{self, clientbound, clientbound_in};
use crate::player::offline_id;
use crate::tree::Tree;
use crate::version::Phase;
use crate::wire::{Connection, Reader, Received};
use crate::{Version, patiently};

pub struct Server {
    pub handshake: Handshake,
    pub name: String,
    /// The offline one, unless the test takes a proxy's word for another.
    pub id: Uuid,
    pub connection: Connection,
    /// The phase of what the client sends, which changes when the client acknowledges.
    pub phase: Phase,
    pub world: World,
    pub tree: Tree,
    pub operator_level: u8,
    /// The commands that passed every rule, without their slash.
    pub commands: Vec<String>,
    /// The chat lines that passed every rule.
    pub chat: Vec<String>,
    /// Every packet since Login Start, with its name.
    pub history: Vec<(&'static str, Received)>,
    pub(crate) last_payload: Vec<u8>,
    pub(super) rules: ChatRules,
    pub(super) broadcasts: i32,
    commands_read: usize,
}

impl Server {
    pub(super) fn new(handshake: Handshake, name: String, connection: Connection) -> Self {
        Self {
            rules: ChatRules::new(handshake.version),
            id: offline_id(&name),
            handshake,
            name,
            connection,
            phase: Phase::Login,
            world: World::default(),
            tree: Tree::survival(),
            operator_level: 0,
            commands: Vec::new(),
            chat: Vec::new(),
            history: Vec::new(),
            last_payload: Vec::new(),
            broadcasts: 0,
            commands_read: 0,
        }
    }

    pub fn version(&self) -> Version {
        self.handshake.version
    }

    /// Handles packets until `find` has a result. A broken rule is a [`Violation`] error.
    pub async fn until<T>(
        &mut self,
        what: &str,
        mut find: impl FnMut(&mut Self) -> Option<T>,
    ) -> Result<T> {
        patiently(what, async {
            loop {
                if let Some(found) = find(self) {
                    return Ok(found);
                }
                self.step().await?;
            }
        })
        .await
    }

    /// The next unread command.
    pub async fn command(&mut self) -> Result<String> {
        let next = |server: &mut Self| server.commands.get(server.commands_read).cloned();
        let command = self.until("a command at the backend", next).await?;
        self.commands_read += 1;
        Ok(command)
    }

    /// Handles packets up to the next one of this name, and returns its fields.
    pub async fn packet(&mut self, name: &str) -> Result<Vec<u8>> {
        let start = self.history.len();
        let find =
            |server: &mut Self| server.history[start..].iter().find(|it| it.0 == name).cloned();
        Ok(self.until(name, find).await?.1.open()?.1.rest().to_vec())
    }

    /// How many signed messages the client has not acknowledged.
    pub fn unacknowledged(&self) -> usize {
        self.rules.pending()
    }

    /// Handles one packet.
    pub async fn step(&mut self) -> Result<()> {
        let received = self.connection.receive().await?;
        match self.judge(&received) {
            Ok(name) => self.history.push((name, received)),
            Err(error) => {
                let error = if error.is::<Violation>() {
                    error
                } else {
                    error.context(Violation::Undecodable)
                };
                self.punish(*error.downcast_ref().context("a violation")?).await?;
                return Err(error);
            }
        }
        Ok(())
    }

    pub async fn kick(&mut self, reason: &str) -> Result<()> {
        let (version, reason) = (self.version(), json!({ "text": reason }));
        let disconnect = || clientbound_in(self.phase, version, "disconnect");
        let packet = match self.phase {
            Phase::Login => disconnect().string(&reason.to_string()),
            Phase::Configuration => disconnect().text(version, &reason),
            Phase::Play => clientbound(version, "kick_disconnect").text(version, &reason),
        };
        self.connection.send(packet).await
    }

    pub(super) async fn punish(&mut self, violation: Violation) -> Result<()> {
        let reason = violation.to_string();
        if violation.kicks(self.version()) {
            return self.kick(&reason).await;
        }
        self.connection.send(chat::system(self.version(), &json!({ "text": reason }))).await
    }

    fn judge(&mut self, received: &Received) -> Result<&'static str> {
        let small = self.connection.threshold.is_some_and(|least| received.packet.len() < least);
        ensure!(!(small && received.deflated), Violation::BelowThreshold);
        let version = self.version();
        let (id, mut fields) = received.open()?;
        let name = packets::serverbound_name(self.phase, version, id)
            .with_context(|| format!("{:?} has no serverbound packet {id:#x}", self.phase))?;
        match (self.phase, name) {
            (Phase::Login, "login_acknowledged") | (Phase::Play, "configuration_acknowledged") => {
                self.phase = Phase::Configuration;
            }
            (Phase::Configuration, "finish_configuration") => self.phase = Phase::Play,
            (_, "custom_payload") => self.last_payload = fields.rest().to_vec(),
            (_, "cookie_response") => drop((fields.string()?, fields.option(Reader::bytes)?)),
            (_, "settings") => {
                drop((fields.string()?, fields.take(7 + usize::from(version.0 >= 768))?))
            }
            (Phase::Configuration, "select_known_packs") => {
                fields.list(|pack| Ok([pack.string()?, pack.string()?, pack.string()?]))?;
            }
            (Phase::Login, "plugin_response") => _ = fields.rest(),
            (Phase::Play, _) => self.judge_play(name, &mut fields)?,
            // A play packet in the wrong phase reads as one of these, and nothing asked for them.
            _ => bail!("{name} is unexpected in {:?}", self.phase),
        }
        fields.end().map(|()| name)
    }

    fn judge_play(&mut self, name: &str, fields: &mut Reader) -> Result<()> {
        match name {
            "chat_message" | "chat_command" | "chat_command_signed" => {
                let said = Utterance::read(self.version(), name, fields)?;
                self.rules.admit(&said, &self.tree, self.operator_level > 0)?;
                let log = if said.is_command { &mut self.commands } else { &mut self.chat };
                log.push(said.text);
            }
            "message_acknowledgement" => self.rules.slide(fields.varint()?)?,
            "chat_session_update" => {
                let (session, _expiry, _key) = (fields.uuid()?, fields.i64()?, fields.bytes()?);
                self.rules.open_session(self.id, session, fields.bytes()?)?;
            }
            _ => _ = fields.rest(),
        }
        Ok(())
    }
}
