//! The folders of `locales/`, which are compiled in.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The language of any client and any message that has no other.
pub const FALLBACK: &str = "en";
const MANIFEST: &str = "language.yml";
/// Any other YAML file is a vocabulary.
const OWN_FORMATS: [&str; 3] = [MANIFEST, "names.yml", "sentences.yml"];

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub struct Folder {
    /// The folder's name, such as `zh-CN`.
    pub tag: &'static str,
    pub manifest: Manifest,
    dir: &'static Dir<'static>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// In English, as a model is told it.
    pub name: String,
    /// Other language codes whose readers get this language.
    #[serde(default)]
    pub also_serves: Vec<String>,
    /// The Snowball stemmer for its words, such as `English`.
    pub stemmer: Option<rust_stemmers::Algorithm>,
}

/// Every language, with the fallback first.
pub fn all() -> &'static [Folder] {
    static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
        let mut folders: Vec<Folder> = LOCALES.dirs().filter_map(Folder::open).collect();
        folders.sort_by_key(|folder| (folder.tag != FALLBACK, folder.tag));
        folders
    });
    &FOLDERS
}

pub fn tags() -> &'static [&'static str] {
    static TAGS: LazyLock<Vec<&str>> = LazyLock::new(|| all().iter().map(|it| it.tag).collect());
    &TAGS
}

impl Folder {
    fn open(dir: &'static Dir<'static>) -> Option<Self> {
        let manifest = parse(dir.get_file(dir.path().join(MANIFEST))?.contents_utf8()?);
        Some(Self { tag: dir.path().to_str()?, manifest, dir })
    }

    /// The text of all its Fluent files.
    pub fn messages(&self) -> String {
        self.texts("ftl").collect::<Vec<_>>().join("\n")
    }

    /// One of its YAML files. A language may do without it.
    pub fn file<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let file = self.dir.get_file(self.dir.path().join(name));
        file.and_then(|file| file.contents_utf8()).map(parse).unwrap_or_default()
    }

    /// Each of its vocabulary files.
    pub fn vocabularies<T: DeserializeOwned + Default>(&self) -> impl Iterator<Item = T> {
        self.texts("yml").map(parse)
    }

    fn texts(&self, extension: &'static str) -> impl Iterator<Item = &'static str> {
        self.dir
            .files()
            .filter(|file| !OWN_FORMATS.iter().any(|name| file.path().ends_with(name)))
            .filter(move |file| file.path().extension().is_some_and(|it| it == extension))
            .filter_map(|file| file.contents_utf8())
    }
}

/// The tests read every file, so a release has no broken one.
fn parse<T: DeserializeOwned + Default>(yaml: &str) -> T {
    let parsed = serde_yaml::from_str(yaml);
    debug_assert!(parsed.is_ok(), "a file in locales/ is broken: {:?}", parsed.err());
    parsed.unwrap_or_default()
}
