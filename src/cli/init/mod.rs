//! `panda-proxy init`: writes the commented config, at its defaults or fitted to a server.

mod draft;
mod extras;
mod floodgate;
mod geyser;
mod instructions;
mod login_gate;
mod plan;

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::setup::{self, Server};
use crate::config::{Config, Proxy};
use draft::{Draft, TEMPLATE};
use instructions::Instructions;

/// The default of `proxy.forwarding_secret_file`.
const SECRET_FILE: &str = "forwarding.secret";

pub fn init(path: &Path, from: Option<&Path>, out: &mut impl Write) -> Result<()> {
    let name = path.display();
    ensure!(
        path.symlink_metadata().is_err(),
        "{name} already exists, and was left alone; name another file with --config"
    );
    if let Some(folder) = from {
        return fit(path, folder, out);
    }
    create(path, TEMPLATE, Readers::Anyone)?;
    Ok(writeln!(
        out,
        "Wrote {name}. Move your server to port 25566, since players will reach Panda on 25565. \
         Then choose proxy.forwarding in it, and run `panda-proxy check`. For a server that \
         exists, `panda-proxy init --from FOLDER` makes these choices."
    )?)
}

/// Writes a config for the server in `folder`, and says what to change there.
fn fit(path: &Path, folder: &Path, out: &mut impl Write) -> Result<()> {
    let server = Server::read(&absolute(folder)?)?;
    let mut draft = Draft::default();
    let reason = plan::connect(&server, &mut draft)?;
    extras::add(&server, &mut draft)?;
    let text = format!("# panda-proxy's settings for {server}. {}", draft.render());
    let config = Config::parse(text.as_bytes()).context("the server's values make no config")?;
    let proxy = &config.proxy;
    if let Some(obstacle) = setup::obstacle(&server, proxy) {
        bail!("found no set-up for {server}: {obstacle}");
    }
    create(path, &text, Readers::Anyone)?;
    let (secret, secret_source) =
        secret(proxy).inspect_err(|_| drop(std::fs::remove_file(path)))?;
    let instructions = Instructions {
        config_file: path,
        server: &server,
        proxy,
        reason,
        edits: setup::edits(&server, proxy, &secret),
        secret_source,
        steps: draft.steps,
        notes: [setup::doubts(&server, proxy), draft.notes].concat(),
    };
    Ok(write!(out, "{instructions}")?)
}

/// The folder's whole path, so that the config still works when Panda runs from elsewhere.
fn absolute(folder: &Path) -> Result<PathBuf> {
    // On Windows, a canonical path has a prefix that people do not know.
    let whole = if cfg!(windows) { std::path::absolute(folder) } else { folder.canonicalize() };
    whole.with_context(|| format!("cannot open the folder {}", folder.display()))
}

/// The forwarding secret, and where the owner finds it. It is made if the mode needs one and there
/// is none.
fn secret(proxy: &Proxy) -> Result<(String, String)> {
    const VARIABLE: &str = "PANDA_FORWARDING_SECRET";
    let file = Path::new(SECRET_FILE);
    if proxy.read_secret().is_err() && file.symlink_metadata().is_err() {
        // The letters keep a YAML reader from taking it for a number.
        let digits = rand::random::<u128>();
        create(file, &format!("panda{digits:032x}\n"), Readers::Owner)?;
    }
    let is_in_variable = std::env::var(VARIABLE).is_ok_and(|value| !value.trim().is_empty());
    let source =
        if is_in_variable { format!("the variable {VARIABLE}") } else { SECRET_FILE.into() };
    Ok((proxy.read_secret()?, source))
}

#[derive(PartialEq)]
enum Readers {
    Anyone,
    /// On Windows, a file's rights are its folder's.
    Owner,
}

/// Never overwrites.
fn create(path: &Path, text: &str, readers: Readers) -> Result<()> {
    let (name, mut options) = (path.display(), File::options());
    if readers == Readers::Owner {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and was left alone")
        }
        created => created.with_context(|| format!("cannot create {name}"))?,
    };
    // A partly written file is removed, since it might still parse as a valid config.
    let written = file.write_all(text.as_bytes());
    written
        .inspect_err(|_| drop(std::fs::remove_file(path)))
        .with_context(|| format!("cannot write {name}"))
}
