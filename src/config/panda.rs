//! `panda`: the assistant's settings.

use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;

use super::message_files::MessageFiles;
use super::values::{flag, list, one_or_list, optional, parsed, seconds, section};
use super::{CommandEntry, GameDataSettings, Pattern, PublishedPlace, sources};
use crate::i18n::vocabulary;
use crate::text::Palette;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Panda {
    /// `None` leaves all chat alone.
    #[serde(deserialize_with = "optional")]
    pub trigger_word: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub server_id: String,
    #[serde(deserialize_with = "flag")]
    pub worlds_by_seed: bool,
    /// Any one of them opens the gate. With none there is no gate.
    #[serde(deserialize_with = "one_or_list")]
    pub login_gate: Vec<Pattern>,
    #[serde(deserialize_with = "section")]
    pub places: Vec<PublishedPlace>,
    #[serde(deserialize_with = "section")]
    pub agent: Agent,
    #[serde(deserialize_with = "section")]
    pub perception: Perception,
    #[serde(deserialize_with = "section")]
    pub features: Features,
    #[serde(deserialize_with = "section")]
    pub command_awareness: CommandAwareness,
    #[serde(deserialize_with = "section")]
    pub sources: sources::SourceSettings,
    #[serde(deserialize_with = "section")]
    pub economy: Economy,
    #[serde(deserialize_with = "section")]
    pub game_data: GameDataSettings,
    #[serde(deserialize_with = "super::colors::palette")]
    pub colors: Palette,
    #[serde(deserialize_with = "section")]
    pub message_files: MessageFiles,
}

impl Default for Panda {
    fn default() -> Self {
        Self {
            trigger_word: Some("@panda".into()),
            server_id: "default".into(),
            worlds_by_seed: true,
            login_gate: Vec::new(),
            places: Vec::new(),
            agent: Agent::default(),
            perception: Perception::default(),
            features: Features::default(),
            command_awareness: CommandAwareness::default(),
            sources: sources::SourceSettings::default(),
            economy: Economy::default(),
            game_data: GameDataSettings::default(),
            colors: Palette::default(),
            message_files: MessageFiles::default(),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Agent {
    #[serde(deserialize_with = "flag")]
    pub proactive: bool,
    #[serde(deserialize_with = "parsed")]
    pub max_steps: usize,
    #[serde(deserialize_with = "parsed")]
    pub max_tool_calls: usize,
    #[serde(deserialize_with = "optional")]
    pub personality: Option<String>,
    #[serde(deserialize_with = "optional")]
    pub question_prompt_file: Option<String>,
    #[serde(deserialize_with = "optional")]
    pub tip_prompt_file: Option<String>,
}

impl Default for Agent {
    fn default() -> Self {
        Self {
            proactive: true,
            max_steps: 8,
            max_tool_calls: 16,
            personality: None,
            question_prompt_file: None,
            tip_prompt_file: None,
        }
    }
}

/// Kinds of help that some servers' rules forbid.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Features {
    #[serde(deserialize_with = "flag")]
    pub warnings: bool,
    #[serde(deserialize_with = "flag")]
    pub chests: bool,
    #[serde(deserialize_with = "flag")]
    pub trades: bool,
    #[serde(deserialize_with = "flag")]
    pub trail: bool,
    #[serde(deserialize_with = "flag")]
    pub locator_bar: bool,
    #[serde(deserialize_with = "flag")]
    pub dialogs: bool,
}

impl Default for Features {
    fn default() -> Self {
        Self {
            warnings: true,
            chests: true,
            trades: true,
            trail: true,
            locator_bar: true,
            dialogs: true,
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Perception {
    #[serde(deserialize_with = "flag")]
    pub enabled: bool,
    #[serde(deserialize_with = "flag")]
    pub proactive: bool,
    #[serde(rename = "suggestion_seconds", deserialize_with = "seconds")]
    pub tip_gap: Duration,
    #[serde(deserialize_with = "parsed")]
    pub routine_per_half_hour: usize,
    #[serde(rename = "observe_seconds", deserialize_with = "seconds")]
    pub observe_gap: Duration,
    #[serde(deserialize_with = "flag")]
    pub death_tip_always: bool,
    #[serde(deserialize_with = "optional")]
    pub despawn_seconds: Option<u32>,
    #[serde(deserialize_with = "parsed")]
    pub terrain_mib: usize,
}

impl Perception {
    /// The most memory for all players' terrain.
    pub fn terrain_bytes(&self) -> usize {
        self.terrain_mib.saturating_mul(1 << 20)
    }
}

impl Default for Perception {
    fn default() -> Self {
        Self {
            enabled: true,
            proactive: true,
            tip_gap: Duration::from_secs(900),
            routine_per_half_hour: 2,
            observe_gap: Duration::from_secs(30),
            death_tip_always: false,
            despawn_seconds: Some(300),
            terrain_mib: 1024,
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct CommandAwareness {
    #[serde(deserialize_with = "flag")]
    pub enabled: bool,
    #[serde(deserialize_with = "flag")]
    pub allow_execution: bool,
    #[serde(deserialize_with = "parsed")]
    pub(super) executor: String,
    #[serde(deserialize_with = "parsed")]
    pub max_executions: usize,
    #[serde(rename = "confirmation_ttl_seconds", deserialize_with = "seconds")]
    pub confirmation_ttl: Duration,
    #[serde(deserialize_with = "list")]
    pub allowed_commands: Vec<CommandEntry>,
    #[serde(deserialize_with = "list")]
    pub blocked_commands: Vec<CommandEntry>,
    #[serde(deserialize_with = "list")]
    pub error_patterns: Vec<Pattern>,
    #[serde(deserialize_with = "list")]
    pub reply_patterns: Vec<Pattern>,
}

impl Default for CommandAwareness {
    fn default() -> Self {
        let entries = |roots: &str| roots.split(' ').flat_map(str::parse).collect();
        let errors = [
            r"Unknown command\..*",
            "Error: .*",
            r"You do not have access to that command\.",
            "I'm sorry, but you do not have permission.*",
        ];
        Self {
            enabled: true,
            allow_execution: false,
            executor: "player".into(),
            max_executions: 3,
            confirmation_ttl: Duration::from_secs(60),
            allowed_commands: entries("help spawn home warp tpa balance"),
            blocked_commands: entries("op deop stop restart reload execute sudo panda pandaadmin"),
            reply_patterns: Vec::new(),
            error_patterns: errors.into_iter().flat_map(str::parse).collect(),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Economy {
    #[serde(deserialize_with = "list")]
    pub balance_commands: Vec<CommandEntry>,
    #[serde(deserialize_with = "optional")]
    balance_pattern: Option<Pattern>,
}

impl Default for Economy {
    fn default() -> Self {
        let balance_commands =
            ["balance", "bal", "money"].into_iter().flat_map(str::parse).collect();
        Self { balance_commands, balance_pattern: None }
    }
}

impl Economy {
    /// The owner's pattern, or else one that takes any language's label and then an amount.
    pub fn balance_pattern(&self) -> &Pattern {
        /// Decoration, but no bracket, which would start a player's name.
        const LEAD_IN: &str = r"[^\w<\[(]*";
        /// Not `>`, which some chat formats put after a player's name.
        const SEPARATOR: &str = r"[ :：»›➜➤→|]*";
        const AMOUNT: &str = r"-?[$€£¥]? ?-?\d(?:[\d., ]*\d)? ?\p{L}{0,9}";
        const CURRENCY: &str = r" ?[$€£¥]?(?: \p{L}{1,8})?";
        static BUILT_IN: LazyLock<Pattern> = LazyLock::new(|| {
            let labels = Vec::from_iter(vocabulary::words("balance-labels").map(regex::escape));
            let labels = labels.join("|");
            let pattern = format!("(?i){LEAD_IN}(?:{labels}){SEPARATOR}({AMOUNT}){CURRENCY}");
            pattern.parse().expect("the labels are escaped, and the rest is a literal")
        });
        self.balance_pattern.as_ref().unwrap_or_else(|| &BUILT_IN)
    }
}
