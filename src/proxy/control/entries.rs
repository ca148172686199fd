//! The settings of each entry of `servers`, made from the top level's.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::settings::Settings;
use crate::config::{Config, Entry};
use crate::i18n::Catalog;
use crate::sources::Sources;

/// The settings of every backend.
pub struct AllSettings {
    pub top_level: Settings,
    /// One for each entry that players can log in to, in the file's order.
    pub entries: Vec<Settings>,
}

impl AllSettings {
    /// Reads every file that the entries name. `adjust` may change each backend's config first.
    ///
    /// The entries share the model of `top_level`, so give that its budget before.
    pub fn load(mut top_level: Settings, mut adjust: impl FnMut(&mut Config)) -> Result<Self> {
        let whole = top_level.config.clone();
        // Flags and a reload may have changed the top level since the file was checked.
        whole.check_servers()?;
        let read = vec![(whole.clone(), top_level.catalog.clone(), top_level.sources.clone())];
        let mut loader = Loader { top_level: &top_level, read };
        let mut entries = Vec::new();
        for entry in whole.servers.backends() {
            let load = |mut config| {
                adjust(&mut config);
                loader.load(config)
            };
            let mut settings =
                whole.under(&[entry]).and_then(load).map_err(|it| entry.blame(&it))?;
            settings.worlds = loader.load_worlds(Some(entry), &settings.config)?;
            entries.push(settings);
        }
        top_level.worlds = loader.load_worlds(None, &whole)?;
        Ok(Self { top_level, entries })
    }
}

struct Loader<'a> {
    top_level: &'a Settings,
    /// What has been read so far. Entries that name the same files share one copy.
    read: Vec<(Arc<Config>, Arc<Catalog>, Arc<Sources>)>,
}

impl Loader<'_> {
    /// An entry by `worlds` covers every backend, so that no choice of host gets around it.
    fn load_worlds(
        &mut self,
        host: Option<&Entry>,
        backend: &Config,
    ) -> Result<BTreeMap<String, Arc<Settings>>> {
        let (whole, mut worlds) = (self.top_level.config.clone(), BTreeMap::new());
        for entry in whole.servers.by_world() {
            let load = |mut config: Config| {
                config.keep_restart_only(backend);
                self.load(config)
            };
            let settings =
                whole.under(&Vec::from_iter(host.into_iter().chain([entry]))).and_then(load);
            worlds.insert(entry.name.clone(), Arc::new(settings.map_err(|it| entry.blame(&it))?));
        }
        Ok(worlds)
    }

    fn load(&mut self, config: Config) -> Result<Settings> {
        let (config, read) = (Arc::new(config), &self.read);
        let panda = &config.panda;
        let catalog = match read.iter().find(|it| it.0.panda.message_files == panda.message_files) {
            Some((_, catalog, _)) => catalog.clone(),
            None => Arc::new(panda.message_files.read()?),
        };
        let sources = match read.iter().find(|it| it.0.panda.sources == panda.sources) {
            Some((_, _, sources)) => sources.clone(),
            None => Arc::new(Sources::new(&panda.sources)?),
        };
        panda.game_data.check_folder()?;
        self.read.push((config.clone(), catalog.clone(), sources.clone()));

        let mut settings = self.top_level.clone();
        if let Some(agent) = &mut settings.agent {
            *agent = agent.for_entry(&config, sources.clone())?;
        }
        settings.secret = config.proxy.read_secret()?;
        (settings.config, settings.catalog, settings.sources) = (config, catalog, sources);
        Ok(settings)
    }
}
