//! What a test can make the backend do.

use anyhow::Result;
use serde_json::{Value, json};

use super::Server;
use super::rules::ChatRules;
use crate::packets::player::{self, Position};
use crate::packets::world::{self, ENTITY_ID};
use crate::packets::{chat, clientbound, clientbound_in, login};
use crate::signing;
use crate::version::Phase;
use crate::wire::Writer;

pub const SPAWN: Position = [0.5, 64.0, 0.5];

impl Server {
    pub async fn send(&mut self, packet: Writer) -> Result<()> {
        self.connection.send(packet).await
    }

    pub async fn compress(&mut self, threshold: usize) -> Result<()> {
        let packet = clientbound_in(Phase::Login, self.version(), "compress");
        self.send(packet.varint(threshold as i32)).await?;
        self.connection.threshold = Some(threshold);
        Ok(())
    }

    /// Sends Login Success, and waits for the acknowledgement where there is one.
    pub async fn finish_login(&mut self) -> Result<()> {
        self.send(login::success(self.version(), self.id, &self.name)).await?;
        if self.version().has_configuration() {
            self.packet("login_acknowledged").await?;
        } else {
            self.phase = Phase::Play;
        }
        Ok(())
    }

    pub async fn finish_configuration(&mut self) -> Result<()> {
        let version = self.version();
        let start = |name| clientbound_in(Phase::Configuration, version, name);
        if version.0 >= 766 {
            let packs = start("select_known_packs").varint(1);
            self.send(packs.string("minecraft").string("core").string("1")).await?;
            self.packet("select_known_packs").await?;
        }
        for registry in world::registries(version) {
            self.connection.queue(registry);
        }
        self.send(start("finish_configuration")).await?;
        self.packet("finish_configuration").await.map(drop)
    }

    /// Join Game and what follows it: a healthy player at spawn, in the morning.
    pub async fn enter_world(&mut self) -> Result<()> {
        let version = self.version();
        (self.rules, self.broadcasts) = (ChatRules::new(version), 0);
        self.connection.queue(world::join(version, self.world));
        self.connection.queue(world::time(version, 0, 1000));
        self.place_player().await
    }

    /// Into `self.world`, after a death or through a portal.
    pub async fn respawn(&mut self) -> Result<()> {
        self.connection.queue(world::respawn(self.version(), self.world));
        self.place_player().await
    }

    pub async fn send_tree(&mut self) -> Result<()> {
        let version = self.version();
        self.send(self.tree.write(version, clientbound(version, "declare_commands"))).await
    }

    pub async fn set_operator_level(&mut self, level: u8) -> Result<()> {
        self.operator_level = level;
        self.send(player::operator_level(self.version(), ENTITY_ID, level)).await
    }

    pub async fn set_vitals(&mut self, health: f32, food: i32) -> Result<()> {
        self.send(player::vitals(self.version(), health, food)).await
    }

    pub async fn teleport(&mut self, to: Position) -> Result<()> {
        self.send(player::teleport(self.version(), 1, to)).await
    }

    pub async fn kill(&mut self) -> Result<()> {
        let message = json!({ "translate": "death.attack.lava", "with": [{ "text": self.name }] });
        self.connection.queue(player::death(self.version(), &message));
        self.set_vitals(0.0, 20).await
    }

    pub async fn tell(&mut self, component: Value) -> Result<()> {
        self.send(chat::system(self.version(), &component)).await
    }

    /// Signed lines from another player, which the client must acknowledge.
    pub async fn broadcast(&mut self, text: &str, times: usize) -> Result<()> {
        for _ in 0..times {
            let signature = signing::sign(Writer::default().i32(self.broadcasts));
            self.connection.queue(chat::from_player(
                self.version(),
                self.broadcasts,
                text,
                &signature,
            ));
            self.broadcasts += 1;
            if let Err(violation) = self.rules.track(signature) {
                self.punish(violation).await?;
                return Err(violation.into());
            }
        }
        self.connection.flush().await
    }

    async fn place_player(&mut self) -> Result<()> {
        self.set_operator_level(self.operator_level).await?;
        self.send_tree().await?;
        self.teleport(SPAWN).await?;
        self.set_vitals(20.0, 20).await
    }
}
