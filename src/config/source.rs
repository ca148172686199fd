//! Where the settings come from, at start-up and again at each reload.

use std::env::{self, VarError};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};

use super::{Address, Config};

pub const DEFAULT_FILE: &str = "panda.yml";

/// The command line's flags.
#[derive(Clone, Default)]
pub struct Source {
    pub file: Option<PathBuf>,
    pub listen: Option<Address>,
    pub backend: Option<Address>,
    pub offline: bool,
    /// Whether standard input takes commands.
    pub console: bool,
}

impl Source {
    /// Names the default file if it exists, so that a reload fails if it has since been removed.
    pub fn with_default_file(self) -> Self {
        // A file that is there but unreadable is an error, not a reason to run on defaults.
        let found = Path::new(DEFAULT_FILE).symlink_metadata().is_ok().then(|| DEFAULT_FILE.into());
        Self { file: self.file.or(found), ..self }
    }

    /// A flag overrides an environment variable, which overrides the file.
    pub fn load(&self) -> Result<Config> {
        let Self { file, listen, backend, offline, .. } = self.clone().with_default_file();
        let provider = variable("PANDA_MODEL_PROVIDER")?;
        let base_url = variable("PANDA_MODEL_BASE_URL")?;
        let name = variable("PANDA_MODEL_NAME")?;
        let complete = |Config { model, .. }: &mut Config| {
            model.provider = provider.unwrap_or(model.provider);
            model.base_url = base_url.or(model.base_url.take());
            model.name = name.or(model.name.take());
        };
        let mut config = match file {
            Some(file) => Config::load(&file, complete)?,
            // Validating all the defaults would compile patterns that an idle process never needs.
            None => {
                let mut config = Config::default();
                complete(&mut config);
                config.model.check()?;
                config
            }
        };
        let proxy = &mut config.proxy;
        proxy.listen = listen.map_or_else(|| address("PANDA_LISTEN", &proxy.listen), Ok)?;
        proxy.backend = backend.map_or_else(|| address("PANDA_BACKEND", &proxy.backend), Ok)?;
        proxy.online_mode &= !offline;
        proxy.check()?;
        Ok(config)
    }
}

/// The address in a variable, or else `usual`. A bare port, which is what a hosting panel hands
/// out, keeps the usual host.
fn address(name: &str, usual: &Address) -> Result<Address> {
    if let Ok(Some(port)) = variable(name) {
        return Ok(Address::new(usual.as_pair().0, port));
    }
    Ok(variable(name)?.unwrap_or_else(|| usual.clone()))
}

/// An environment variable's value. A blank one counts as unset, since panels and compose files
/// pass on every variable that they declare. Errors leave out the value, which may be a secret.
fn variable<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>> {
    let text = match env::var(name) {
        Ok(text) => text,
        Err(VarError::NotPresent) => return Ok(None),
        Err(VarError::NotUnicode(_)) => bail!("the variable {name} is not UTF-8"),
    };
    // Windows' `set` and Docker's `--env-file` keep the quotes that a shell would remove.
    let text = text.trim().trim_matches(['"', '\'']);
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|error| anyhow!("the variable {name}: {error}"))
}

impl Config {
    /// Restores each setting that only a restart can change, and returns the keys that differed.
    pub fn keep_restart_only(&mut self, running: &Self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        macro_rules! keep {
            ($($first:ident $(.$rest:ident)+),*) => {$(
                if self.$first$(.$rest)+ != running.$first$(.$rest)+ {
                    self.$first$(.$rest)+.clone_from(&running.$first$(.$rest)+);
                    keys.push(concat!(stringify!($first) $(, ".", stringify!($rest))+));
                }
            )*};
        }
        keep!(
            proxy.listen,
            proxy.online_mode,
            proxy.session_server,
            proxy.forwarding,
            proxy.session_bridge,
            storage.url,
            storage.password_file,
            storage.tables,
            admin.listen,
            log.format,
            panda.server_id,
            panda.login_gate,
            panda.perception.enabled
        );
        keys
    }
}
