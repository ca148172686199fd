//! Builds a release archive and its checksum for each target, in `target/dist`.

mod archive;
pub mod notices;
mod target;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use archive::Entry;
use target::Target;

const PACKAGE: &str = "panda-proxy";
const PROFILE: &str = "release-lto";
/// What goes beside the program, if git tracks it.
const EXTRAS: [&str; 7] =
    ["README.md", "CHANGELOG.md", "LICENSE", "data/README.md", "config", "docs", "examples"];

/// Builds the named targets, or with none named, each whose toolchain is present.
pub fn run(root: &Path, names: &[&str]) -> Result<()> {
    let targets = choose(names)?;
    let (version, build_folder) = metadata(root)?;
    let out = build_folder.join("dist");
    fs::create_dir_all(&out).with_context(|| format!("creating {}", out.display()))?;
    let extras =
        output(Command::new("git").current_dir(root).args(["ls-files", "-z"]).args(EXTRAS))?;
    for target in targets {
        let status = target.build_command()?.current_dir(root).status()?;
        ensure!(status.success(), "the build for {} failed", target.triple);

        let name = format!("{PACKAGE}-{version}-{}", target.triple);
        let entry = |path: &Path, file: &str, is_program: bool| {
            let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
            anyhow::Ok(Entry { name: format!("{name}/{file}"), bytes, is_program })
        };
        let program = format!("{PACKAGE}{}", if target.is_windows() { ".exe" } else { "" });
        let built = build_folder.join(target.triple).join(PROFILE).join(&program);
        let mut entries = vec![entry(&built, &program, true)?];
        for file in extras.split_terminator('\0') {
            entries.push(entry(&root.join(file), file, false)?);
        }
        entries.push(Entry {
            name: format!("{name}/{}", notices::FILE),
            bytes: notices::for_target(root, target.triple)?.into_bytes(),
            is_program: false,
        });
        let (file, bytes) = if target.is_windows() {
            (format!("{name}.zip"), archive::zip(&entries)?)
        } else {
            (format!("{name}.tar.gz"), archive::tar_gz(&entries)?)
        };
        fs::write(out.join(&file), &bytes)?;
        fs::write(out.join(format!("{file}.sha256")), archive::checksum_line(&file, &bytes))?;
        println!("wrote {}", out.join(file).display());
    }
    Ok(())
}

/// A named target must be possible. Any other is passed over, with the reason.
fn choose(names: &[&str]) -> Result<Vec<Target>> {
    let mut chosen = Vec::new();
    for name in names {
        let Some(target) = target::ALL.into_iter().find(|target| target.triple == *name) else {
            bail!("{name} is none of {}", target::ALL.map(|target| target.triple).join(", "));
        };
        target.build_command().with_context(|| format!("cannot build {name}"))?;
        chosen.push(target);
    }
    if names.is_empty() {
        for target in target::ALL {
            match target.build_command() {
                Ok(_) => chosen.push(target),
                Err(error) => println!("skipping {}: {error:#}", target.triple),
            }
        }
    }
    ensure!(!chosen.is_empty(), "no target's toolchain is present");
    Ok(chosen)
}

/// The package's version, and the folder that cargo builds in.
fn metadata(root: &Path) -> Result<(String, PathBuf)> {
    let args = ["metadata", "--no-deps", "--format-version=1"];
    let json: Value =
        serde_json::from_str(&output(Command::new("cargo").current_dir(root).args(args))?)?;
    let package =
        json["packages"].as_array().into_iter().flatten().find(|it| it["name"] == PACKAGE);
    let version = package.and_then(|it| it["version"].as_str()).context("cargo gave no version")?;
    let folder = json["target_directory"].as_str().context("cargo gave no target folder")?;
    Ok((version.into(), folder.into()))
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
