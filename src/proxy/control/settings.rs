//! The config, together with all that is read from the files that it names.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use tokio::runtime::Handle;

use crate::agent::Agent;
use crate::config::Config;
use crate::i18n::Catalog;
use crate::proxy::login::bedrock::Floodgate;
use crate::sources::Sources;
use crate::store::Store;

#[derive(Clone)]
pub struct Settings {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
    /// The forwarding secret. It is empty in the modes that have none.
    pub secret: String,
    pub admin_token: Option<String>,
    pub agent: Option<Agent>,
    pub(in crate::proxy) floodgate: Option<Arc<Floodgate>>,
    pub sources: Arc<Sources>,
    /// What replaces these settings in the worlds of each entry by `worlds`, by the entry's name.
    pub worlds: BTreeMap<String, Arc<Settings>>,
}

impl Settings {
    /// Reads every file that the top level names, and changes nothing.
    pub fn load(config: Config) -> Result<Self> {
        let catalog = Arc::new(config.panda.message_files.read()?);
        let (secret, admin_token) = (config.proxy.read_secret()?, config.admin.read_token()?);
        config.panda.game_data.check_folder()?;
        let sources = Arc::new(Sources::new(&config.panda.sources)?);
        let agent = Agent::with_sources(&config, sources.clone())?;
        let floodgate = Floodgate::load(&config.proxy)?.map(Arc::new);
        let (config, worlds) = (Arc::new(config), BTreeMap::new());
        Ok(Self { config, catalog, secret, admin_token, agent, floodgate, sources, worlds })
    }

    /// Gives the model its daily budget, with what was spent under the `old` settings.
    pub(in crate::proxy) async fn keep_budget(&mut self, store: &Store, old: Option<&Self>) {
        if let Some(agent) = &mut self.agent {
            let old = old.and_then(|old| old.agent.as_ref());
            agent.keep_budget(self.config.model.daily_tokens, store.clone(), old).await;
        }
    }
}

impl Drop for Settings {
    /// Frees the owner's knowledge and regions on another thread. They can be large, and after a
    /// reload it is usually a player's connection that lets go of the old settings last.
    fn drop(&mut self) {
        self.worlds.clear();
        let agent = self.agent.take();
        let is_last = Arc::strong_count(&self.sources) <= 1 + usize::from(agent.is_some());
        if is_last && let Ok(runtime) = Handle::try_current() {
            let large = (agent, std::mem::take(&mut self.sources));
            runtime.spawn_blocking(move || {
                drop(large);
                crate::heap::trim();
            });
        }
    }
}
