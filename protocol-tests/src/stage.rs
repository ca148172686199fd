//! A proxy in front of a scripted backend, for any number of players.

use anyhow::{Result, ensure};
use tokio::sync::Mutex;

use crate::backend::Backend;
use crate::client::Client;
use crate::proxy::{Launch, Proxy};
use crate::session_server::{Accounts, SessionServer};
use crate::{Game, Player};

pub struct Stage {
    pub proxy: Proxy,
    pub backend: Backend,
    accounts: Option<Accounts>,
    /// One player connects at a time, so that each is paired with their own backend connection.
    door: Mutex<()>,
}

impl Stage {
    pub async fn start(launch: Launch) -> Result<Self> {
        let backend = Backend::bind().await?;
        let proxy = launch.start(backend.address).await?;
        Ok(Self { proxy, backend, accounts: None, door: Mutex::new(()) })
    }

    pub async fn online(launch: Launch, sessions: &SessionServer) -> Result<Self> {
        let stage = Self::start(launch.online(&sessions.url)).await?;
        Ok(Self { accounts: Some(sessions.accounts.clone()), ..stage })
    }

    /// A first visit: in the world, with Panda's greeting read.
    pub async fn join(&self, player: impl Into<Player>) -> Result<Game> {
        let mut game = self.enter(player).await?;
        game.client.panda().await?;
        Ok(game)
    }

    /// In the world, with no wait for a greeting.
    pub async fn enter(&self, player: impl Into<Player>) -> Result<Game> {
        let mut game = self.connect(player).await?;
        game.start().await?;
        Ok(game)
    }

    /// As far as the backend reading Login Start.
    pub async fn connect(&self, player: impl Into<Player>) -> Result<Game> {
        let _turn = self.door.lock().await;
        let mut client = self.knock(player).await?;
        if self.accounts.is_some() {
            let encrypted = |client: &mut Client| client.connection.is_encrypted().then_some(());
            client.until("an Encryption Request", encrypted).await?;
        }
        let server = self.backend.accept_login().await?;
        ensure!(server.name == client.player.name, "{} reached the backend", server.name);
        Ok(Game::new(client, server))
    }

    /// As far as the client sending Login Start.
    pub async fn knock(&self, player: impl Into<Player>) -> Result<Client> {
        let mut client = Client::connect(self.proxy.address, player.into()).await?;
        client.accounts.clone_from(&self.accounts);
        Ok(client)
    }
}
