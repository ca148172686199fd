//! Each language's messages, and the choice of a language for a client.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::folder::{self, Folder};
use super::{Vocabulary, overrides};

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The messages of every language, with the owner's laid over the built-in ones.
pub struct Catalog {
    /// The fallback is first.
    languages: Vec<Arc<Messages>>,
}

/// A handle to one language of a catalogue.
#[derive(Clone)]
pub struct Language {
    own: Arc<Messages>,
    fallback: Arc<Messages>,
}

struct Messages {
    folder: &'static Folder,
    overrides: Option<Arc<Overrides>>,
    /// The messages of the folder's parent.
    parent: Option<Arc<Messages>>,
    /// Built when a player first needs it.
    bundle: OnceLock<Bundle>,
}

/// An owner's message file.
struct Overrides {
    resource: Arc<FluentResource>,
    keys: BTreeSet<String>,
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new(&vec![None; folder::all().len()])
    }
}

impl Catalog {
    /// `overrides` has an entry for each folder.
    fn new(overrides: &[Option<Arc<Overrides>>]) -> Self {
        let messages = |folder: &'static Folder, parent| {
            let overrides = overrides[folder.index].clone();
            Arc::new(Messages { folder, overrides, parent, bundle: OnceLock::new() })
        };
        let mut languages = Vec::from_iter(folder::all().iter().map(|it| messages(it, None)));
        for folder in folder::all() {
            if let Some(parent) = folder.parent() {
                languages[folder.index] = messages(folder, Some(languages[parent.index].clone()));
            }
        }
        Self { languages }
    }

    /// Replaces the messages that the Fluent text has. The error names its first mistake.
    pub fn override_messages(&mut self, tag: &str, text: String) -> Result<()> {
        let resource = overrides::check(text, &self.languages[0].folder.messages())?;
        let folder = folder::all().iter().find(|it| it.tag == tag);
        let folder = folder.context("there is no such language")?;
        let keys = overrides::references(&resource).into_keys().map(String::from).collect();
        let mut all = Vec::from_iter(self.languages.iter().map(|it| it.overrides.clone()));
        all[folder.index] = Some(Arc::new(Overrides { resource: Arc::new(resource), keys }));
        *self = Self::new(&all);
        Ok(())
    }

    /// The language of what a model reads, and of a client that has not named its own.
    pub fn english(&self) -> Language {
        self.language(&self.languages[0])
    }

    /// The nearest language to a client's locale, such as `zh_tw`.
    pub fn choose(&self, locale: &str) -> Language {
        self.language(&self.languages[folder::nearest(locale).index])
    }

    fn language(&self, messages: &Arc<Messages>) -> Language {
        Language { own: messages.clone(), fallback: self.languages[0].clone() }
    }
}

impl Language {
    /// In English, such as "Simplified Chinese".
    pub fn name(&self) -> &'static str {
        &self.own.folder.manifest.name
    }

    /// The words that are understood from a player of this language.
    pub fn vocabulary(&self) -> &'static Vocabulary {
        Vocabulary::of(self.own.folder)
    }

    /// Whether a worker should `load` it before a relay's thread needs it. Never for a shared
    /// language, which any player's first message may need.
    pub fn awaits_loading(&self) -> bool {
        !self.own.folder.manifest.shared
            && (self.own.bundle.get().is_none() || self.own.folder.vocabulary.get().is_none())
    }

    /// Reads its messages and its vocabulary, if that has not been done.
    pub fn load(&self) {
        self.own.bundle();
        self.vocabulary();
    }

    pub(super) fn format(&self, key: &str, args: &FluentArgs<'_>) -> String {
        let text = self.own.format(key, args).or_else(|| self.fallback.format(key, args));
        debug_assert!(text.is_some(), "there is no message called {key}");
        text.unwrap_or_else(|| key.into())
    }

    /// This language with only these messages, as a translation that is behind English would be.
    #[cfg(test)]
    pub(super) fn cut_down_to(&self, source: &str) -> Self {
        let bundle = new_bundle(self.own.folder.tag, source.into()).into();
        let Messages { folder, overrides, parent, .. } = &*self.own;
        let (overrides, parent) = (overrides.clone(), parent.clone());
        let own = Arc::new(Messages { folder, overrides, parent, bundle });
        Self { own, fallback: self.fallback.clone() }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.own.folder.tag)
    }
}

impl Messages {
    /// The parent's overrides, which count unless the owner has a file for this language too.
    fn inherited(&self) -> Option<&Overrides> {
        match (&self.overrides, &self.parent) {
            (None, Some(parent)) => parent.overrides.as_deref(),
            _ => None,
        }
    }

    fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = new_bundle(self.folder.tag, self.folder.messages());
            // An inherited message is added for the sake of the messages that refer to it.
            if let Some(overrides) = self.overrides.as_deref().or(self.inherited()) {
                bundle.add_resource_overriding(overrides.resource.clone());
            }
            bundle
        })
    }

    fn format(&self, key: &str, args: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle();
        // An inherited message is in the parent's language, so it needs the parent's plural rules.
        let is_inherited = self.inherited().is_some_and(|it| it.keys.contains(key));
        let Some(pattern) = bundle.get_message(key).and_then(|it| it.value()) else {
            return self.parent.as_ref()?.format(key, args);
        };
        if is_inherited {
            return self.parent.as_ref()?.format(key, args);
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }
}

fn new_bundle(tag: &str, source: String) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The game's font draws the isolation marks as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source).unwrap_or_else(|(valid, _)| valid);
    bundle.add_resource_overriding(Arc::new(resource));
    bundle
}
