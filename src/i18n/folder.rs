//! The folders of `locales/`, which are compiled in.

use std::sync::{LazyLock, OnceLock};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tiny_sort::stable::sort_by_key;
use unic_langid::LanguageIdentifier;

use super::morphology::Morphology;
use super::vocabulary::Vocabulary;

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
    /// Its place in `all`.
    pub index: usize,
    pub(super) vocabulary: OnceLock<Vocabulary>,
    locale: LanguageIdentifier,
    dir: &'static Dir<'static>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// In English, as a model is told it.
    pub name: String,
    /// Its words are understood from every player. Another language's count only for its own players.
    #[serde(default)]
    pub shared: bool,
    /// The language that stands in for its missing messages, and whose overrides reach its players.
    /// Without one, that is the fallback.
    pub parent: Option<String>,
    /// The game's locale codes that get this language, although its tag is not their nearest.
    #[serde(default)]
    pub also_serves: Vec<String>,
    /// The Snowball stemmer for its words, such as `English`.
    pub stemmer: Option<rust_stemmers::Algorithm>,
    #[serde(default)]
    pub morphology: Morphology,
}

/// Every language, with the fallback first.
pub fn all() -> &'static [Folder] {
    static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
        let mut folders: Vec<Folder> = LOCALES.dirs().filter_map(Folder::open).collect();
        sort_by_key(&mut folders, |folder| (folder.tag != FALLBACK, folder.tag));
        folders.iter_mut().enumerate().for_each(|(index, folder)| folder.index = index);
        folders
    });
    &FOLDERS
}

/// The languages that are understood from every player, with the fallback first.
pub fn shared() -> impl Iterator<Item = &'static Folder> {
    all().iter().filter(|folder| folder.manifest.shared)
}

/// The nearest language to a client's locale, such as `pt_pt`.
pub fn nearest(locale: &str) -> &'static Folder {
    let code = locale.replace('-', "_");
    let serves =
        |it: &&Folder| it.manifest.also_serves.iter().any(|it| it.eq_ignore_ascii_case(&code));
    let negotiated = || {
        let wanted = [locale.parse::<LanguageIdentifier>().ok()?];
        negotiate_languages(&wanted, all(), None, NegotiationStrategy::Matching).first().copied()
    };
    all().iter().find(serves).or_else(negotiated).unwrap_or(&all()[0])
}

pub fn tags() -> &'static [&'static str] {
    static TAGS: LazyLock<Vec<&str>> = LazyLock::new(|| all().iter().map(|it| it.tag).collect());
    &TAGS
}

impl Folder {
    fn open(dir: &'static Dir<'static>) -> Option<Self> {
        let manifest = parse(dir.get_file(dir.path().join(MANIFEST))?.contents_utf8()?);
        let tag = dir.path().to_str()?;
        let locale = tag.parse().ok()?;
        Some(Self { tag, manifest, index: 0, vocabulary: OnceLock::new(), locale, dir })
    }

    /// A shared language has none.
    pub(super) fn parent(&self) -> Option<&'static Self> {
        let tag = self.manifest.parent.as_deref().unwrap_or(FALLBACK);
        shared().find(|folder| folder.tag == tag && !self.manifest.shared)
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

impl AsRef<LanguageIdentifier> for Folder {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.locale
    }
}

impl PartialEq for Folder {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

/// The tests read every file, so a release has no broken one.
fn parse<T: DeserializeOwned + Default>(yaml: &str) -> T {
    let parsed = serde_yaml::from_str(yaml);
    debug_assert!(parsed.is_ok(), "a file in locales/ is broken: {:?}", parsed.err());
    parsed.unwrap_or_default()
}
