//! The names of the game's things, in each language that a server's files have.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::io::{Read, Write};
use std::sync::OnceLock;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// Text by translation key, such as `item.minecraft.bread`.
pub type Translations = BTreeMap<String, String>;

/// The game has over a hundred languages and a server's players use a few, so each is kept
/// compressed until it is asked for.
#[derive(Default)]
pub struct Languages(BTreeMap<String, Language>);

#[derive(Default)]
struct Language {
    /// Deflated JSON, lowest precedence first.
    files: Vec<Box<[u8]>>,
    unpacked: OnceLock<Translations>,
    /// The keys of each name, by that name in lower case.
    keys: OnceLock<HashMap<String, Vec<String>>>,
    derived: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl Languages {
    /// Adds a file above the earlier ones.
    pub fn add(&mut self, locale: &str, translations: &Translations) -> std::io::Result<()> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(2));
        encoder.write_all(&serde_json::to_vec(translations)?)?;
        self.0.entry(locale.into()).or_default().files.push(encoder.finish()?.into());
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, locale: &str) -> bool {
        self.0.contains_key(locale)
    }

    /// The keys whose text is `name` in that language, in any case.
    pub fn keys_of(&self, locale: &str, name: &str) -> &[String] {
        let (Some(language), Some(names)) = (self.language(locale), self.get(locale)) else {
            return &[];
        };
        let index = language.keys.get_or_init(|| {
            let mut index = HashMap::<_, Vec<_>>::new();
            for (key, name) in names {
                index
                    .entry(name.to_lowercase())
                    .or_insert_with(|| Vec::with_capacity(1))
                    .push(key.clone());
            }
            index
        });
        index.get(&name.to_lowercase()).map_or(&[], |keys| keys)
    }

    /// The one value that is derived from a language's names. Only the first call builds it.
    pub fn derived<T: Any + Send + Sync>(
        &self,
        locale: &str,
        build: impl FnOnce(&Translations) -> T,
    ) -> Option<&T> {
        let (language, names) = (self.language(locale)?, self.get(locale)?);
        language.derived.get_or_init(|| Box::new(build(names))).downcast_ref()
    }

    fn language(&self, locale: &str) -> Option<&Language> {
        self.0.get(&locale.to_lowercase().replace('-', "_"))
    }

    /// By a client's locale, such as `zh_cn`. The first call for each takes milliseconds.
    pub fn get(&self, locale: &str) -> Option<&Translations> {
        let language = self.language(locale)?;
        let unpack = |file: &[u8]| -> Translations {
            let mut json = Vec::new();
            DeflateDecoder::new(file).read_to_end(&mut json).ok();
            serde_json::from_slice(&json).unwrap_or_default()
        };
        Some(
            language
                .unpacked
                .get_or_init(|| language.files.iter().flat_map(|it| unpack(it)).collect()),
        )
    }
}
