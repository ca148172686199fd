//! An owner with a server's folder, who runs Panda from another and does as it says.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use protocol_tests::server_folder::Files;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::samples::File;

pub struct Owner {
    pub server: PathBuf,
    pub home: TempDir,
    _parent: TempDir,
}

impl Owner {
    /// The folder's name has what YAML would otherwise read as a comment, a key and a quote.
    pub fn of(files: &[File]) -> Self {
        let parent = TempDir::new().unwrap();
        let name = if cfg!(windows) { "Sam's #1 服务器" } else { "Sam's #1: \"服务器\" \\n" };
        let server = parent.path().join(name);
        fs::create_dir(&server).unwrap();
        let owner = Self { server, home: TempDir::new().unwrap(), _parent: parent };
        files.iter().for_each(|(name, text)| owner.write(name, text));
        owner
    }

    pub fn with_release(self, release: &str) -> Self {
        let jar = Files::game().json("version.json", json!({ "id": release }));
        self.write("server.jar", jar.recipe("minecraft:a", "stone", "stone").zip());
        self
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.server.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// What `init --from` printed, as an error if it failed. It must leave the server's folder as
    /// it was, and leave nothing behind if it fails.
    pub fn init(&self) -> Result<String, String> {
        let before = [contents(&self.server), contents(self.home.path())];
        let said = self.run(&["init", "--from", self.server.to_str().unwrap()]);
        assert_eq!(contents(&self.server), before[0]);
        assert!(said.is_ok() || contents(self.home.path()) == before[1], "{said:?}");
        said
    }

    pub fn check(&self) -> Result<String, String> {
        self.run(&["check", "--no-probe"])
    }

    pub fn run(&self, args: &[&str]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_panda-proxy"));
        let output = command.current_dir(&self.home).args(args).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    pub fn config(&self) -> Value {
        serde_yaml::from_slice(&fs::read(self.home.path().join("panda.yml")).unwrap()).unwrap()
    }

    pub fn secret(&self) -> String {
        let text = fs::read_to_string(self.home.path().join("forwarding.secret"));
        text.unwrap_or_default().trim().to_owned()
    }

    /// Makes each edit that `init` printed, by the printed words alone.
    pub fn follow(&self, instructions: &str) {
        let mut place = "";
        for line in instructions.lines() {
            match line.split_once("   to undo: ") {
                Some((new, undo)) => {
                    self.edit(place, &new.trim().replace("THE_SECRET", &self.secret()), undo);
                }
                None => place = line.trim(),
            }
        }
    }

    fn edit(&self, place: &str, new: &str, undo: &str) {
        let (file, section) = place.split_once(" (").unwrap_or((place, ""));
        match undo {
            "remove it" => return self.write("plugins/PandaIdentity.jar", ""),
            "remove the file" => return self.write(file, new),
            _ => {}
        }
        let text = fs::read_to_string(self.server.join(file)).unwrap_or_default();
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        let section = section.trim_end_matches([')', ']']).rsplit([' ', '[']).next().unwrap();
        let start = lines.iter().position(|it| it.trim().trim_matches([':', '[', ']']) == section);
        let start = start.filter(|_| !section.is_empty()).unwrap_or(0);
        let bare = |line: &str| line.trim().replace(['"', '\''], "");
        if undo == "remove the line" {
            lines.push(new.into());
        } else {
            let old = lines[start..].iter_mut().find(|line| bare(line) == bare(undo));
            let old = old.unwrap_or_else(|| panic!("{place} has no line `{undo}`"));
            *old = old.replace(old.trim(), new);
        }
        self.write(file, lines.join("\n"));
    }
}

fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => BTreeMap::from([(path.to_owned(), fs::read(path).unwrap())]),
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
