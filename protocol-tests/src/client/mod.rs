//! A client that answers the server as the game does, and fails on what the game would refuse.

mod chat;
mod last_seen;
mod login;
mod screen;

use std::collections::HashMap;
use std::fmt;
use std::net::SocketAddr;

use anyhow::{Context, Result, bail, ensure};
use uuid::Uuid;

use self::chat::ChatState;
pub use self::chat::Completions;
pub use self::login::{rsa_encrypt, server_hash};
pub use self::screen::{Line, Proposal};
use crate::packets::login::Handshake;
use crate::packets::player::Position;
use crate::packets::{self, serverbound, serverbound_in};
use crate::session_server::Accounts;
use crate::text::Text;
use crate::tree::Tree;
use crate::version::Phase;
use crate::wire::{Connection, Reader, Received};
use crate::{Player, Version, patiently};

pub struct Client {
    pub player: Player,
    pub connection: Connection,
    pub phase: Phase,
    /// From Login Success.
    pub id: Option<Uuid>,
    /// Where to announce an online login. With none, the client is one that has no account.
    pub accounts: Option<Accounts>,
    pub tree: Tree,
    /// Every system message so far.
    pub lines: Vec<Line>,
    /// Every packet so far, with its name.
    pub history: Vec<(&'static str, Received)>,
    pub cookies: HashMap<String, Vec<u8>>,
    pub(crate) in_world: bool,
    pub(crate) last_payload: Vec<u8>,
    lines_read: usize,
    in_bundle: bool,
    chat: ChatState,
    completions: Option<Completions>,
}

/// The error for a disconnect packet, with the reason that the player reads.
#[derive(Debug)]
pub struct Disconnected(pub String);

impl Client {
    /// Sends the handshake and Login Start.
    pub async fn connect(address: SocketAddr, player: Player) -> Result<Self> {
        Self::over(Connection::open(address).await?, player).await
    }

    /// The same on a connection that is already open.
    pub async fn over(mut connection: Connection, player: Player) -> Result<Self> {
        connection.queue(Handshake::new(&player, Handshake::LOGIN).write());
        connection.send(packets::login::start(&player)).await?;
        Ok(Self {
            player,
            connection,
            phase: Phase::Login,
            id: None,
            accounts: None,
            tree: Tree::empty(),
            lines: Vec::new(),
            history: Vec::new(),
            cookies: HashMap::new(),
            in_world: false,
            last_payload: Vec::new(),
            lines_read: 0,
            in_bundle: false,
            chat: ChatState::default(),
            completions: None,
        })
    }

    pub fn version(&self) -> Version {
        self.player.version
    }

    /// Handles packets until `find` has a result.
    pub async fn until<T>(
        &mut self,
        what: &str,
        mut find: impl FnMut(&mut Self) -> Option<T>,
    ) -> Result<T> {
        let outcome = patiently(what, async {
            loop {
                if let Some(found) = find(self) {
                    return Ok(found);
                }
                self.step().await?;
            }
        });
        outcome.await.with_context(|| format!("{} saw {:?}", self.player.name, self.transcript()))
    }

    pub async fn reach(&mut self, phase: Phase) -> Result<()> {
        self.until("the next phase", |client| (client.phase == phase).then_some(())).await
    }

    /// Waits to be disconnected, and returns the reason.
    pub async fn disconnected(&mut self) -> Result<String> {
        let Err(error) = self.until("a disconnect", |_| None::<std::convert::Infallible>).await;
        error.downcast().map(|Disconnected(reason)| reason)
    }

    pub async fn walk_to(&mut self, position: Position) -> Result<()> {
        self.connection.send(packets::player::step(self.version(), position)).await
    }

    pub async fn set_locale(&mut self, locale: &str) -> Result<()> {
        locale.clone_into(&mut self.player.locale);
        self.queue_settings();
        self.connection.flush().await
    }

    /// Handles one packet.
    pub async fn step(&mut self) -> Result<()> {
        self.connection.flush().await?;
        let received = self.connection.receive().await?;
        let (id, mut fields) = received.open()?;
        let name = packets::clientbound_name(self.phase, self.version(), id)
            .with_context(|| format!("{:?} has no clientbound packet {id:#x}", self.phase))?;
        match (self.phase, name) {
            (_, "cookie_request") => self.answer_cookie(&mut fields)?,
            (Phase::Login, _) => self.handle_login(name, &mut fields)?,
            (_, "disconnect" | "kick_disconnect") => {
                bail!(Disconnected(Text::read(self.version(), &mut fields)?.to_string()))
            }
            (_, "store_cookie") => {
                self.cookies.insert(fields.string()?, fields.bytes()?.to_vec());
            }
            (_, "custom_payload") => self.last_payload = fields.rest().to_vec(),
            (Phase::Configuration, _) => self.handle_configuration(name, &mut fields)?,
            (Phase::Play, _) => self.handle_play(name, &mut fields).context(name)?,
        }
        self.history.push((name, received));
        self.connection.flush().await
    }

    fn handle_configuration(&mut self, name: &str, fields: &mut Reader) -> Result<()> {
        let reply = || serverbound_in(Phase::Configuration, self.player.version, name);
        match name {
            "select_known_packs" => self.connection.queue(reply().raw(fields.rest())),
            "finish_configuration" => {
                self.connection.queue(reply());
                self.phase = Phase::Play;
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_play(&mut self, name: &str, fields: &mut Reader) -> Result<()> {
        let version = self.version();
        ensure!(self.in_world || name == "login", "it came before Join Game");
        match name {
            "login" => {
                self.in_world = true;
                if !version.has_configuration() {
                    self.queue_settings();
                }
                self.restart_chat();
            }
            "start_configuration" => {
                ensure!(!self.in_bundle, "it came inside a bundle");
                if version.0 >= 766 {
                    self.queue_acknowledgement();
                }
                self.connection.queue(serverbound(version, "configuration_acknowledged"));
                (self.phase, self.in_world) = (Phase::Configuration, false);
            }
            "bundle_delimiter" => self.in_bundle = !self.in_bundle,
            "position" => {
                let (id, to) = packets::player::read_teleport(version, fields)?;
                for packet in packets::player::accept_teleport(version, id, to) {
                    self.connection.queue(packet);
                }
            }
            "declare_commands" => self.tree = Tree::read(version, fields)?,
            "tab_complete" => self.completions = Some(Completions::read(version, fields)?),
            "player_chat" => self.see_player_chat(fields)?,
            "system_chat" => self.show(fields)?,
            _ => {}
        }
        Ok(())
    }

    fn answer_cookie(&mut self, fields: &mut Reader) -> Result<()> {
        let key = fields.string()?;
        let out = serverbound_in(self.phase, self.version(), "cookie_response").string(&key);
        self.connection.queue(out.option(self.cookies.get(&key), |out, value| out.bytes(value)));
        Ok(())
    }

    fn queue_settings(&mut self) {
        let settings = packets::player::settings(self.phase, self.version(), &self.player.locale);
        self.connection.queue(settings);
    }
}

impl fmt::Display for Disconnected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "disconnected: {}", self.0)
    }
}

impl std::error::Error for Disconnected {}
