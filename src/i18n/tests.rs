use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;

use super::overrides::{parse, references};
use super::vocabulary::Lists;
use super::*;

/// The source that is compiled into the program: no test file, test module or comment.
fn product_source(path: &Path) -> String {
    let name = path.file_name().unwrap().to_string_lossy();
    if name.contains("tests") || name == "fuzz" || name == "wire_rig.rs" {
        return String::new();
    }
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap();
        return entries.map(|entry| product_source(&entry.unwrap().path())).collect();
    }
    if !name.ends_with(".rs") {
        return String::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn product() -> String {
    product_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn variables_by_key(folder: &folder::Folder) -> BTreeMap<String, BTreeSet<String>> {
    let resource = parse(folder.messages()).unwrap();
    let owned = |names: BTreeSet<&str>| names.into_iter().map(String::from).collect();
    references(&resource).into_iter().map(|(key, it)| (key.into(), owned(it.variables))).collect()
}

fn vocabulary_names(folder: &folder::Folder) -> BTreeSet<String> {
    let files = folder.vocabularies::<Lists>();
    files.flat_map(|file| file.words.into_keys().chain(file.values.into_keys())).collect()
}

#[test]
fn every_folder_is_a_language() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let on_disk: BTreeSet<_> = folders.map(|it| it.unwrap().file_name()).collect();
    assert_eq!(on_disk, tags().iter().map(Into::into).collect());
    assert_eq!(tags()[0], folder::FALLBACK);
}

#[test]
fn every_language_has_englishs_keys_variables_and_lists() {
    let [english, others @ ..] = folder::all() else { panic!("there is no language") };
    for other in others {
        assert_eq!(variables_by_key(other), variables_by_key(english), "{}", other.tag);
        assert_eq!(vocabulary_names(other), vocabulary_names(english), "{}", other.tag);
    }
}

#[test]
fn the_product_uses_every_key_and_list() {
    let (source, english) = (product(), &folder::all()[0]);
    let mut potion_lists = vocabulary_names(english);
    potion_lists.retain(|name| name.starts_with("potion-"));
    for name in variables_by_key(english).into_keys().chain(vocabulary_names(english)) {
        // The message `slot-NAME` is used by a subcommand that has the slot `{NAME}` or `{NAME?}`.
        let uses = match name.strip_prefix("slot-") {
            Some(slot) => format!(r#"\.command\("[^"]*\{{{slot}\??\}}"#),
            // A test of `about` holds these to the game's own lists.
            None if ["enchantment-", "effect-", "any-"].iter().any(|it| name.starts_with(it)) => {
                continue;
            }
            // The message `example-NAME` belongs to the group `help-NAME`.
            None if name.starts_with("example-") => name.replacen("example-", "\"help-", 1),
            // The list `potion-NAME` is used by the potion called NAME.
            None if name != "potion-words" && potion_lists.contains(&name) => {
                format!("\"{}\"", &name["potion-".len()..])
            }
            None => format!("\"{name}\""),
        };
        assert!(Regex::new(&uses).unwrap().is_match(&source), "{name} is never used");
    }
}

#[test]
fn every_key_that_the_product_names_exists() {
    let keys = variables_by_key(&folder::all()[0]);
    for used in Regex::new(r#"Line::new\("([a-z-]+)"\)"#).unwrap().captures_iter(&product()) {
        assert!(keys.contains_key(&used[1]), "{} is missing", &used[1]);
    }
}

#[test]
fn a_client_gets_the_nearest_language() {
    let catalog = Catalog::default();
    for (locales, name) in [
        (&["zh_cn", "ZH_CN", "zh_tw", "zh_hk", "zh", "lzh"][..], "Simplified Chinese"),
        (&["en_us", "en_GB", "de_de", "enws", "zlm_arab", "und", "", "?!"], "English"),
    ] {
        for locale in locales {
            assert_eq!(catalog.choose(locale).name(), name, "{locale}");
        }
    }
}

#[test]
fn a_missing_message_is_in_english() {
    let mut catalog = Catalog::default();
    catalog.override_messages("en", "cancelled = Belay that.".into()).unwrap();
    let partial = catalog.choose("zh_cn").cut_down_to("home = 家");
    assert_eq!(Line::new("home").plain(&partial), "家");
    assert_eq!(Line::new("cancelled").plain(&partial), "Belay that.");
}

#[test]
fn two_catalogues_keep_their_own_overrides() {
    let (mut pirate, plain) = (Catalog::default(), Catalog::default());
    pirate.override_messages("en", "home = Port".into()).unwrap();
    let homes = [pirate, plain].map(|catalog| Line::new("home").plain(&catalog.english()));
    assert_eq!(homes, ["Port", "Home"]);
}

#[test]
fn a_players_text_is_not_formatted() {
    let name = "{ $name } \u{e000} \u{fdd0}";
    let line = Line::new("place-unknown").with("name", name);
    assert!(line.plain(&Catalog::default().english()).contains(name));
}

#[test]
fn an_icon_in_an_owners_message_is_kept() {
    let mut catalog = Catalog::default();
    catalog.override_messages("en", "sent = \u{e000} { $command } \u{e001}".into()).unwrap();
    let line = Line::new("sent").with("command", "/spawn");
    assert_eq!(line.plain(&catalog.english()), "\u{e000} /spawn \u{e001}");
}
