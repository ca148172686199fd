//! `panda-proxy init`: writes the commented default config.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

const TEMPLATE: &str = include_str!("../../config/panda.yml");

pub fn init(path: &Path) -> Result<()> {
    let name = path.display();
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and was left alone; name another file with --config")
        }
        created => created.with_context(|| format!("cannot create {name}"))?,
    };
    // A partly written file is removed, since it might still parse as a valid config.
    let written = file.write_all(TEMPLATE.as_bytes());
    written
        .inspect_err(|_| drop(std::fs::remove_file(path)))
        .with_context(|| format!("cannot write {name}"))?;
    println!(
        "Wrote {name}. Move your server to port 25566, since players will reach Panda on 25565. \
         Then choose proxy.forwarding in it, and run `panda-proxy check`."
    );
    Ok(())
}
