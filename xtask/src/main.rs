//! `cargo xtask tables [--check]` writes the tables in `data/`, or checks that they are current.

mod blocks;
mod components;
mod entities;
mod items;
mod packets;
mod recipes;
mod source;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use source::Source;

/// One release for each protocol. minecraft-data files 1.21.2 and 1.21.7 under the wrong
/// protocol, so their successors stand for them.
const RELEASES: &[&str] = &[
    "1.20.1", "1.20.2", "1.20.4", "1.20.6", "1.21.1", "1.21.3", "1.21.4", "1.21.5", "1.21.6",
    "1.21.8", "1.21.9", "1.21.11", "26.1",
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let check = match args.join(" ").as_str() {
        "tables" => false,
        "tables --check" => true,
        _ => bail!("usage: cargo xtask tables [--check]"),
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = Source::open(&root.join("protocol-tests/interop/node_modules"))?;

    let mut tables = vec![
        ("protocols.jsonl", packets::table(&source, RELEASES)?.into_bytes()),
        ("items.tsv", items::table(&source, RELEASES)?.into_bytes()),
    ];
    for generate in [blocks::tables, components::tables, entities::tables, recipes::tables] {
        tables.extend(generate(&source, RELEASES)?);
    }
    for (name, content) in tables {
        let path = root.join("data").join(name);
        if check {
            let current = fs::read(&path).with_context(|| format!("reading {name}"))?;
            ensure!(current == content, "{name} is stale: run `cargo xtask tables`");
        } else {
            fs::write(&path, content).with_context(|| format!("writing {name}"))?;
        }
        println!("{name} is current");
    }
    Ok(())
}
