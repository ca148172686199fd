//! What every feature may read.

use std::any::Any;
use std::sync::Arc;

use super::Feature;
use super::action_bar::ActionBar;
use super::memory::Memory;
use crate::assistant::registry::REGISTRY;
use crate::assistant::{LoadLevel, TurnId};
use crate::config::{Config, Grant};
use crate::game::{Ids, Life, Player, Time};
use crate::i18n::{Catalog, Language, Line, Vocabulary};
use crate::profile::{Identity, Profile, switches};

pub struct View {
    pub config: Arc<Config>,
    pub who: Identity,
    pub player: Player,
    pub memory: Memory,
    pub action_bar: ActionBar,
    pub now: Time,
    pub load: LoadLevel,
    /// As the client last named it.
    pub locale: Option<String>,
    /// When play last began, or the login gate opened.
    pub joined_at: Time,
    /// `player.life` before the latest event.
    pub previous_life: Life,
    /// The turn whose tool call is being answered, if any.
    pub calling_turn: Option<TurnId>,
    /// What the player last said to Panda came from a dialog.
    pub is_dialog_answer: bool,
    pub(super) catalog: Arc<Catalog>,
    /// A login plugin has yet to let the player in, so they may be anyone.
    pub(super) is_gated: bool,
    /// The UUID is an account's, and not one that anybody gets by giving the name.
    has_account: bool,
    /// In the registry's order. A feature's slot is empty while its own code runs with `&mut self`.
    pub(super) features: Vec<Option<Box<dyn Any + Send>>>,
}

impl View {
    pub(super) fn new(
        config: Arc<Config>,
        catalog: Arc<Catalog>,
        player: Player,
        who: Identity,
        now: Time,
    ) -> Self {
        Self {
            is_gated: !config.panda.login_gate.is_empty(),
            has_account: config.proxy.online_mode && !who.is_offline(),
            config,
            who,
            player,
            memory: Memory::default(),
            action_bar: ActionBar::default(),
            now,
            load: LoadLevel::Normal,
            locale: None,
            joined_at: now,
            previous_life: Life::Unknown,
            calling_turn: None,
            is_dialog_answer: false,
            catalog,
            features: REGISTRY.features.iter().map(|entry| Some((entry.new)())).collect(),
        }
    }

    /// Another feature's state. `None` while that feature is itself running.
    pub fn feature<F: Feature>(&self) -> Option<&F> {
        self.feature_at(REGISTRY.index_of::<F>()?)
    }

    pub(super) fn feature_at<F: Feature>(&self, index: usize) -> Option<&F> {
        self.features.get(index)?.as_ref()?.downcast_ref()
    }

    pub fn language(&self) -> Language {
        self.catalog.choose(self.locale.as_deref().unwrap_or_default())
    }

    /// The words that are understood from this player.
    pub fn vocabulary(&self) -> &'static Vocabulary {
        self.language().vocabulary()
    }

    /// The language of what a model reads.
    pub fn english(&self) -> Language {
        self.catalog.english()
    }

    pub fn holds(&self, grant: &Grant) -> bool {
        let is_offered =
            |root: &str| self.player.commands.as_ref().is_some_and(|it| it.offers(root));
        let name = (!self.who.is_bedrock).then_some(self.who.name.as_str());
        grant.includes(name, self.who.id, self.player.is_operator(), is_offered)
    }

    pub fn may_use(&self) -> bool {
        !self.is_gated && self.holds(&self.config.permissions.usage)
    }

    /// A name proves nothing unless an account check or a login plugin stands behind it.
    pub fn is_admin(&self) -> bool {
        let is_proven = self.has_account || !self.config.panda.login_gate.is_empty();
        is_proven && !self.is_gated && self.holds(&self.config.permissions.admin)
    }

    /// Whether the player is known not to be quiet. An unread profile may say that they are.
    pub fn wants_attention(&self) -> bool {
        self.memory.is_quiet() == Some(false) && self.may_use()
    }

    pub fn sees_chat(&self) -> bool {
        self.player.in_play && !self.player.hides_chat
    }

    pub fn may_speak_unasked(&self) -> bool {
        self.sees_chat() && self.wants_attention()
    }

    /// Whether the player is alive, and can be hurt.
    pub fn is_at_risk(&self) -> bool {
        self.player.is_surviving() && self.player.life != Life::Dead
    }

    pub fn may_warn(&self) -> bool {
        let panda = &self.config.panda;
        let is_on = panda.perception.proactive && panda.features.warnings;
        is_on && self.is_at_risk() && self.wants_attention() && self.wants(switches::WARNINGS)
    }

    /// Whether the player has left one of `/panda settings` on. A tip's is named as its signal.
    pub fn wants(&self, switch: &str) -> bool {
        self.memory
            .profile()
            .is_none_or(|profile| !profile.switched_off.iter().any(|it| it == switch))
    }

    pub fn perceives(&self) -> bool {
        self.config.panda.perception.enabled
    }

    /// The requirement of every ability that watches the game or remembers anything.
    pub fn perception(&self) -> Result<(), Line> {
        if self.perceives() { Ok(()) } else { Err(Line::new("perception-off")) }
    }

    /// The records that were read at login, or why there are none.
    pub fn profile(&self) -> Result<&Profile, Line> {
        self.perception()?;
        self.memory.profile().ok_or_else(|| Line::new("store-unread"))
    }

    /// Says what is off, if these ids cannot be trusted.
    pub fn trusting(&self, ids: Ids) -> Result<(), Line> {
        match ids {
            _ if self.player.trusts(ids) => Ok(()),
            Ids::Blocks => Err(Line::new("untrusted-blocks")),
            Ids::Items => Err(Line::new("untrusted-items")),
            Ids::Entities => Err(Line::new("untrusted-entities")),
        }
    }
}
