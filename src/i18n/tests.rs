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
fn every_language_has_englishs_keys_and_variables() {
    let [english, others @ ..] = folder::all() else { panic!("there is no language") };
    for other in others {
        assert_eq!(variables_by_key(other), variables_by_key(english), "{}", other.tag);
    }
}

#[test]
fn a_shared_language_has_every_list_and_another_has_those_that_consent_and_the_checks_need() {
    let english = vocabulary_names(&folder::all()[0]);
    let needed = ["agree", "decline", "agreement-words", "be-quiet", "talk-again", "claims"];
    for folder in folder::all() {
        let names = vocabulary_names(folder);
        assert!(names.is_subset(&english), "{}", folder.tag);
        assert!(names == english || !folder.manifest.shared, "{}", folder.tag);
        assert!(needed.iter().all(|name| names.contains(*name)), "{}", folder.tag);
    }
}

#[test]
fn listed_words_are_written_as_they_are_looked_up() {
    for folder in folder::all().iter().filter(|folder| !folder.manifest.shared) {
        for word in Lists::of([folder]).words.values().flatten() {
            let is_folded = *word == word.to_lowercase() && !word.contains(['\'', '’', '{']);
            assert!(is_folded && !word.is_empty(), "{}: {word}", folder.tag);
        }
    }
}

#[test]
fn a_languages_own_words_win_and_a_refusal_never_agrees() {
    let own = "{words: {false-friends: [ten, y], decline: [ok], agree: [tak, nope]},
        values: {time-units: {m: 2}}}";
    let all = Vocabulary::overlay(serde_yaml::from_str(own).unwrap());
    let agrees = |word: &str| all.words["agree"].contains(&word.into());
    assert!(["yes", "tak"].into_iter().all(agrees) && !["y", "ok", "nope"].into_iter().any(agrees));
    assert_eq!((all.values["time-units"]["m"], all.values["number-words"].get("ten")), (2.0, None));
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
        (&["zh_cn", "ZH_CN", "zh", "zh_sg"][..], "Simplified Chinese"),
        (&["zh_tw", "zh-TW", "zh_hk", "zh_HK", "lzh"], "Traditional Chinese"),
        (&["de_de", "de_at", "de_CH", "bar", "ksh", "sxu", "fra_de", "nds_de"], "German"),
        (&["es_es", "es_ar", "es_cl", "es_ec", "es_mx", "es_uy", "es_ve", "esan"], "Spanish"),
        (&["fr_fr", "fr_ca", "fr_ch"], "French"),
        (&["pt_br", "pt_pt"], "Brazilian Portuguese"),
        (&["ru_ru", "rpr"], "Russian"),
        (&["it_it"], "Italian"),
        (&["ja_jp"], "Japanese"),
        (&["ko_kr"], "Korean"),
        (&["pl_pl"], "Polish"),
        (&["en_us", "en_GB", "en_pt", "enws", "zlm_arab", "und", "", "?!"], "English"),
        (&["uk_ua", "be_by", "ca_es", "gl_es", "br_fr", "fur_it", "nl_nl", "szl"], "English"),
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
fn an_override_reaches_a_language_that_has_no_file_of_its_own() {
    let mut catalog = Catalog::default();
    let home = |catalog: &Catalog, locale| Line::new("home").plain(&catalog.choose(locale));
    let built_in = home(&catalog, "zh_tw");
    catalog.override_messages("en", "home = Port".into()).unwrap();
    assert_eq!([home(&catalog, "de_at"), home(&catalog, "nl_nl")], ["Port", "Port"]);
    assert_eq!(home(&catalog, "zh_tw"), built_in);
    catalog.override_messages("zh-CN", "home = 港口".into()).unwrap();
    assert_eq!([home(&catalog, "zh_tw"), home(&catalog, "lzh")], ["港口", "港口"]);

    catalog.override_messages("zh-TW", "home = 碼頭".into()).unwrap();
    catalog.override_messages("de", "cancelled = Nichts da.".into()).unwrap();
    assert_eq!([home(&catalog, "zh_tw"), home(&catalog, "fr_fr")], ["碼頭", "Port"]);
    let german = catalog.choose("de_de").cut_down_to("home = Zuhause");
    assert_eq!(Line::new("cancelled").plain(&catalog.choose("de_de")), "Nichts da.");
    assert_eq!(Line::new("home").plain(&german), "Zuhause");
}

#[test]
fn an_inherited_override_keeps_its_own_plurals() {
    let mut catalog = Catalog::default();
    let text = "in-minutes = { $count ->\n [one] one\n *[other] several\n}";
    catalog.override_messages("en", text.into()).unwrap();
    let line = |count: i64| Line::new("in-minutes").with("count", count);
    assert_eq!(line(21).plain(&catalog.choose("ru_ru")), "several");
    assert_eq!(line(1).plain(&catalog.choose("ja_jp")), "one");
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
