//! `cargo xtask tables [--check]` writes the tables in `data/`, or checks that they are current.
//! `cargo xtask dist [TARGET...]` builds the release archives.
//! `cargo xtask notices TARGET` prints the licences of the crates in that target's program.

mod attributes;
mod blocks;
mod components;
mod dist;
mod entities;
mod facts;
mod items;
mod packets;
mod recipes;
mod registries;
mod releases;
mod sections;
mod source;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use source::Source;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["tables"] => tables(&root, false),
        ["tables", "--check"] => tables(&root, true),
        ["dist", ref targets @ ..] => dist::run(&root, targets),
        ["notices", target] => {
            dist::notices::for_target(&root, target).map(|text| print!("{text}"))
        }
        _ => bail!("usage: cargo xtask tables [--check] | dist [TARGET...] | notices TARGET"),
    }
}

fn tables(root: &Path, check: bool) -> Result<()> {
    let source = Source::open(&root.join("protocol-tests/interop/node_modules"))?;

    let protocols = packets::table(&source)?;
    let mut tables = vec![
        ("report_names.tsv", packets::report_names(&source, &protocols)?.into_bytes()),
        ("protocols.jsonl", protocols.into_bytes()),
    ];
    tables.extend(blocks::tables(&source)?);
    tables.extend(entities::tables(&source)?);
    tables.push(("attributes.tsv", attributes::table(&source)?.into_bytes()));
    tables.extend(registries::tables(&source)?);

    tables.push(("items.tsv", items::table(&source, &releases::names(..))?.into_bytes()));
    tables.extend(components::tables(&source, &releases::names(766..))?);
    tables.extend(recipes::tables(&source, &releases::names(..))?);

    tables.push(("facts.tsv", facts::table(&source, root)?.into_bytes()));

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
