//! Both ends of one player's connection.

use anyhow::{Result, ensure};
use tokio::try_join;

use crate::Version;
use crate::backend::Server;
use crate::client::Client;
use crate::packets::player::Position;
use crate::packets::{clientbound, clientbound_in, serverbound, serverbound_in};
use crate::text::Text;
use crate::version::Phase;
use crate::wire::{Connection, Writer};

pub struct Game {
    pub client: Client,
    pub server: Server,
    markers: i32,
}

impl Game {
    /// The game's default.
    pub const THRESHOLD: usize = 256;

    pub fn new(client: Client, server: Server) -> Self {
        Self { client, server, markers: 0 }
    }

    pub fn version(&self) -> Version {
        self.client.version()
    }

    /// From Login Start to standing in the world.
    pub async fn start(&mut self) -> Result<()> {
        self.server.compress(Self::THRESHOLD).await?;
        self.finish_login().await?;
        self.enter_world().await
    }

    pub async fn finish_login(&mut self) -> Result<()> {
        let success = self.client.until("Login Success", |client| client.id);
        try_join!(self.server.finish_login(), success).map(drop)
    }

    /// Finishes configuration, if that is the phase, and sends Join Game.
    pub async fn enter_world(&mut self) -> Result<()> {
        if self.server.phase == Phase::Configuration {
            try_join!(self.server.finish_configuration(), self.client.reach(Phase::Play))?;
        }
        self.server.enter_world().await?;
        self.catch_up().await
    }

    pub async fn reenter_configuration(&mut self) -> Result<()> {
        self.server.send(clientbound(self.version(), "start_configuration")).await?;
        self.client.reach(Phase::Configuration).await?;
        self.server.packet("configuration_acknowledged").await.map(drop)
    }

    /// What a proxy behind this one does to move the player to another server.
    pub async fn switch_server(&mut self) -> Result<()> {
        if self.version().has_configuration() {
            self.reenter_configuration().await?;
        }
        self.enter_world().await
    }

    /// Returns when each end has handled everything that was sent before, and the replies to it.
    pub async fn sync(&mut self) -> Result<()> {
        self.marker_up().await?;
        self.catch_up().await
    }

    /// Sends `/panda` with this text, and returns the next thing that Panda says.
    pub async fn ask(&mut self, text: &str) -> Result<Text> {
        self.client.say(&format!("/panda {text}")).await?;
        self.client.panda().await
    }

    pub async fn teleport(&mut self, to: Position) -> Result<()> {
        self.server.teleport(to).await?;
        self.sync().await
    }

    pub async fn set_vitals(&mut self, health: f32, food: i32) -> Result<()> {
        self.server.set_vitals(health, food).await?;
        self.sync().await
    }

    pub async fn set_operator_level(&mut self, level: u8) -> Result<()> {
        self.server.set_operator_level(level).await?;
        self.sync().await
    }

    /// Other players say this many signed lines, and the client reads them.
    pub async fn overhear(&mut self, lines: usize) -> Result<()> {
        self.server.broadcast("hello", lines).await?;
        self.sync().await
    }

    pub async fn die_and_respawn(&mut self) -> Result<()> {
        self.server.kill().await?;
        self.sync().await?;
        let respawn = serverbound(self.version(), "client_command").varint(0);
        self.client.connection.send(respawn).await?;
        self.server.packet("client_command").await?;
        self.server.respawn().await?;
        self.sync().await
    }

    /// Closes the client, and waits until the backend has seen it go.
    pub async fn leave(self) -> Result<()> {
        let Self { client, mut server, .. } = self;
        drop(client);
        server.connection.closed().await.map(drop)
    }

    /// Checks that this frame is the next to reach the client, unchanged. Nothing decodes it.
    pub async fn pass_down(&mut self, frame: &[u8]) -> Result<()> {
        pass(&mut self.server.connection, &mut self.client.connection, frame).await
    }

    /// Checks that this frame is the next to reach the backend, unchanged. Nothing decodes it.
    pub async fn pass_up(&mut self, frame: &[u8]) -> Result<()> {
        pass(&mut self.client.connection, &mut self.server.connection, frame).await
    }

    /// Returns when the backend has handled everything that the client sent before.
    pub async fn marker_up(&mut self) -> Result<()> {
        let marker = self.next_marker();
        let packet = serverbound_in(self.client.phase, self.version(), "custom_payload");
        self.client.connection.send(packet.raw(&marker)).await?;
        self.server.until("a marker", |server| (server.last_payload == marker).then_some(())).await
    }

    /// Returns when the client has handled everything that the backend sent before.
    async fn marker_down(&mut self) -> Result<()> {
        let marker = self.next_marker();
        let packet = clientbound_in(self.server.phase, self.version(), "custom_payload");
        self.server.send(packet.raw(&marker)).await?;
        self.client.until("a marker", |client| (client.last_payload == marker).then_some(())).await
    }

    async fn catch_up(&mut self) -> Result<()> {
        self.marker_down().await?;
        self.marker_up().await
    }

    fn next_marker(&mut self) -> Vec<u8> {
        self.markers += 1;
        Writer::default().string("test:marker").i32(self.markers).0
    }
}

async fn pass(from: &mut Connection, to: &mut Connection, frame: &[u8]) -> Result<()> {
    let ((), received) = try_join!(from.send_bytes(frame), to.receive())?;
    let summary =
        |frame: &[u8]| format!("{} bytes, {:02x?}", frame.len(), &frame[..frame.len().min(24)]);
    ensure!(
        received.frame == frame,
        "sent {} and got {}",
        summary(frame),
        summary(&received.frame)
    );
    Ok(())
}
