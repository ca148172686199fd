//! One release's packet ids, from the generated table.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::slots::Layouts;
use super::watcher::Direction;
use super::watchers::Interests;
use crate::gamedata::{GameData, NEWEST, Tables};

/// The first protocol of each release that changed a layout the proxy reads or writes.
#[allow(dead_code)]
pub mod since {
    pub const V1_8: i32 = 47;
    pub const V1_9: i32 = 107;
    pub const V1_9_1: i32 = 108;
    pub const V1_9_3: i32 = 110;
    pub const V1_10: i32 = 210;
    pub const V1_11: i32 = 315;
    pub const V1_11_1: i32 = 316;
    pub const V1_12: i32 = 335;
    pub const V1_12_1: i32 = 338;
    pub const V1_12_2: i32 = 340;
    pub const V1_13: i32 = 393;
    pub const V1_13_1: i32 = 401;
    pub const V1_13_2: i32 = 404;
    pub const V1_14: i32 = 477;
    pub const V1_14_1: i32 = 480;
    pub const V1_14_3: i32 = 490;
    pub const V1_14_4: i32 = 498;
    pub const V1_15: i32 = 573;
    pub const V1_16: i32 = 735;
    pub const V1_16_2: i32 = 751;
    pub const V1_17: i32 = 755;
    pub const V1_17_1: i32 = 756;
    pub const V1_18: i32 = 757;
    pub const V1_18_2: i32 = 758;
    pub const V1_19: i32 = 759;
    pub const V1_19_1: i32 = 760;
    pub const V1_19_3: i32 = 761;
    pub const V1_19_4: i32 = 762;
    pub const V1_20: i32 = 763;
    pub const V1_20_2: i32 = 764;
    pub const V1_20_3: i32 = 765;
    pub const V1_20_5: i32 = 766;
    pub const V1_21: i32 = 767;
    pub const V1_21_2: i32 = 768;
    pub const V1_21_4: i32 = 769;
    pub const V1_21_5: i32 = 770;
    pub const V1_21_6: i32 = 771;
    pub const V1_21_7: i32 = 772;
    pub const V1_21_9: i32 = 773;
    pub const V1_21_11: i32 = 774;
    pub const V26_1: i32 = 775;
    pub const V26_2: i32 = 776;
    pub const V26_3: i32 = 777;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Configuration,
    Play,
}

macro_rules! packets {
    ($(#[$doc:meta])* $kind:ident { $($name:pat => $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $kind { $($variant,)* }

        impl $kind {
            fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

packets! {
    /// The clientbound packets that the proxy reads or writes, by their names in the table.
    ToClient {
        "action_bar" => ActionBar,
        "animation" => Animation,
        "attach_entity" => Attach,
        "boss_bar" => BossBar,
        "bundle_delimiter" => Bundle,
        "custom_payload" => Payload,
        "damage_event" => Damage,
        "combat_event" | "death_combat_event" => Killed,
        "declare_commands" => Commands,
        "disconnect" | "kick_disconnect" => Disconnect,
        "entity_status" => EntityEvent,
        "finish_configuration" => FinishConfiguration,
        "game_state_change" => GameEvent,
        "login" => JoinGame,
        "named_sound_effect" => NamedSound,
        "position" => Teleport,
        "registry_data" => Registry,
        "respawn" => Respawn,
        "set_passengers" => Passengers,
        "show_dialog" => Dialog,
        "sound_effect" => Sound,
        "spawn_position" => SpawnPoint,
        "start_configuration" => StartConfiguration,
        "chat" | "system_chat" => SystemChat,
        "tab_complete" => Completions,
        "title" => Title,
        "tracked_waypoint" => Waypoint,
        "transfer" => Transfer,
        "update_health" => Health,
        "update_time" => Time,
    }
}

packets! {
    /// The serverbound packets that the proxy reads or writes, by their names in the table.
    ToServer {
        "arm_animation" | "attack" | "block_dig" | "punch" | "use_entity" | "use_item"
            | "window_click" => Interaction,
        "block_place" => UseBlock,
        "chat_command" => Command,
        "chat_command_signed" => SignedCommand,
        "chat" | "chat_message" => Chat,
        "chat_session_update" => ChatKey,
        "configuration_acknowledged" => AcknowledgeConfiguration,
        "custom_click_action" => DialogAnswer,
        "finish_configuration" => FinishConfiguration,
        "message_acknowledgement" => ChatAck,
        "position" | "position_look" | "vehicle_move" => Move,
        "settings" => Settings,
        "tab_complete" => Complete,
        "teleport_confirm" => AcceptTeleport,
    }
}

/// A release that the assistant supports.
pub struct Release {
    pub protocol: i32,
    /// Tells two backends' imports for one protocol apart.
    pub data: GameData,
    /// One of the releases that share the protocol. Empty for an imported one.
    pub name: &'static str,
    to_client: [Vec<Option<ToClient>>; 2],
    to_server: [Vec<Option<ToServer>>; 2],
    names: [[Vec<&'static str>; 2]; 2],
    parsers: Vec<&'static str>,
    layouts: OnceLock<Option<Layouts>>,
    interests: OnceLock<Interests>,
}

#[derive(Deserialize)]
struct Row {
    release: &'static str,
    configuration_clientbound: Vec<&'static str>,
    configuration_serverbound: Vec<&'static str>,
    play_clientbound: Vec<&'static str>,
    play_serverbound: Vec<&'static str>,
    parsers: Vec<&'static str>,
}

pub(super) const ROWS: &str = include_str!("../../data/protocols.jsonl");

impl Tables {
    /// `None` for a protocol that is neither bundled nor imported.
    pub fn release(&self, protocol: i32) -> Option<&'static Release> {
        Release::of(self.data(protocol))
    }
}

impl Release {
    /// A bundled release. `Tables::release` also finds imported ones.
    pub fn find(protocol: i32) -> Option<&'static Self> {
        Self::of(GameData::of(protocol))
    }

    /// A client chooses the protocol, so nothing is cached for one that is unknown.
    fn of(data: GameData) -> Option<&'static Self> {
        if data.protocol() > NEWEST {
            let lists = &data.imported()?.lists;
            return data.table(|| Some(Self::from_lists(data, lists))).as_ref();
        }
        let start = format!("{{\"protocol\":{},", data.protocol());
        let row = ROWS.lines().find(|row| row.starts_with(&start))?;
        data.table(|| serde_json::from_str(row).ok().map(|row| Self::from_row(data, row))).as_ref()
    }

    /// The packets that Panda reads or writes in the newest release, and that these lists lack.
    pub fn missing_from(lists: &BTreeMap<String, Vec<String>>) -> Vec<&'static str> {
        let is_needed = |list: &str, name: &str| match list {
            "parsers" => name == "brigadier:string",
            _ if list.ends_with("clientbound") => ToClient::named(name).is_some(),
            _ => ToServer::named(name).is_some_and(|kind| kind != ToServer::Interaction),
        };
        let lacks = |list: &str, name: &str| {
            !lists.get(list).is_some_and(|names| names.iter().any(|other| other == name))
        };
        let missing = report_names()
            .filter(|[list, theirs, ours]| is_needed(list, ours) && lacks(list, theirs));
        missing.map(|[_, theirs, _]| theirs).collect()
    }

    pub fn clientbound(&self, phase: Phase, id: i32) -> Option<ToClient> {
        *self.to_client[phase as usize].get(usize::try_from(id).ok()?)?
    }

    pub fn serverbound(&self, phase: Phase, id: i32) -> Option<ToServer> {
        *self.to_server[phase as usize].get(usize::try_from(id).ok()?)?
    }

    pub fn clientbound_id(&self, phase: Phase, kind: ToClient) -> Option<i32> {
        id_of(&self.to_client[phase as usize], kind)
    }

    pub fn serverbound_id(&self, kind: ToServer) -> Option<i32> {
        id_of(&self.to_server[Phase::Play as usize], kind)
    }

    /// In id order.
    pub fn packet_names(&self, direction: Direction, phase: Phase) -> &[&'static str] {
        &self.names[direction as usize][phase as usize]
    }

    /// The name of a command argument's parser, unless it is a mod's.
    pub fn parser(&self, id: i32) -> Option<&'static str> {
        self.parsers.get(usize::try_from(id).ok()?).copied().filter(|name| !name.is_empty())
    }

    pub fn parser_id(&self, name: &str) -> Option<usize> {
        self.parsers.iter().position(|parser| *parser == name)
    }

    /// The layouts of item components. `None` for a release that has none.
    pub(super) fn layouts(&self) -> Option<&Layouts> {
        self.layouts.get_or_init(|| Layouts::load(self.data)).as_ref()
    }

    pub(super) fn interests(&self) -> &Interests {
        self.interests.get_or_init(|| Interests::new(self))
    }

    /// From Mojang's names. A packet that the newest release lacks has an empty one.
    fn from_lists(data: GameData, lists: &BTreeMap<String, Vec<String>>) -> Self {
        let list = |column: &str| {
            let rename = |name: &String| {
                let mut rows = report_names();
                rows.find(|[list, theirs, _]| *list == column && theirs == name)
                    .map_or("", |row| row[2])
            };
            lists.get(column).into_iter().flatten().map(rename).collect()
        };
        Self::from_row(
            data,
            Row {
                release: "",
                configuration_clientbound: list("configuration_clientbound"),
                configuration_serverbound: list("configuration_serverbound"),
                play_clientbound: list("play_clientbound"),
                play_serverbound: list("play_serverbound"),
                parsers: list("parsers"),
            },
        )
    }

    fn from_row(data: GameData, row: Row) -> Self {
        let clientbound = [row.configuration_clientbound, row.play_clientbound];
        let serverbound = [row.configuration_serverbound, row.play_serverbound];
        Self {
            protocol: data.protocol(),
            data,
            name: row.release,
            to_client: clientbound
                .each_ref()
                .map(|names| names.iter().copied().map(ToClient::named).collect()),
            to_server: serverbound
                .each_ref()
                .map(|names| names.iter().copied().map(ToServer::named).collect()),
            names: [clientbound, serverbound],
            parsers: row.parsers,
            layouts: OnceLock::new(),
            interests: OnceLock::new(),
        }
    }
}

/// A list, a name in Mojang's reports, and that name in the table.
fn report_names() -> impl Iterator<Item = [&'static str; 3]> {
    let rows = include_str!("../../data/report_names.tsv").lines().skip(1);
    rows.filter_map(|row| row.split('\t').collect::<Vec<_>>().try_into().ok())
}

fn id_of<K: PartialEq>(kinds: &[Option<K>], kind: K) -> Option<i32> {
    kinds.iter().position(|other| other.as_ref() == Some(&kind))?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use valence_protocol::Packet;
    use valence_protocol::packets::play;

    use super::*;

    #[test]
    fn every_supported_release_can_be_spoken_to() {
        let releases: Vec<_> = (0..1000).filter_map(Release::find).collect();
        assert_eq!(releases.len(), ROWS.lines().count());
        for release @ &Release { protocol, .. } in releases {
            for (kind, first) in [
                (ToClient::SystemChat, since::V1_8),
                (ToClient::Completions, since::V1_8),
                (ToClient::Disconnect, since::V1_8),
                (ToClient::Killed, since::V1_8),
                (ToClient::BossBar, since::V1_9),
                (ToClient::Commands, since::V1_13),
                (ToClient::ActionBar, since::V1_17),
                (ToClient::Waypoint, since::V1_21_6),
            ] {
                let has_it = release.clientbound_id(Phase::Play, kind).is_some();
                assert_eq!(has_it, protocol >= first, "{protocol} {kind:?}");
            }
            for (kind, first) in [
                (ToServer::Chat, since::V1_8),
                (ToServer::Command, since::V1_19),
                (ToServer::ChatAck, since::V1_19_1),
            ] {
                let has_it = release.serverbound_id(kind).is_some();
                assert_eq!(has_it, protocol >= first, "{protocol} {kind:?}");
            }
            let string = (protocol >= since::V1_19).then_some(5);
            assert_eq!(release.parser_id("brigadier:string"), string);
        }
        assert!(ROWS.lines().last().unwrap().contains(&format!(":{NEWEST},")));
        assert!([-1, 5, 76, 778, 9999].into_iter().all(|other| Release::find(other).is_none()));
    }

    #[test]
    fn ids_agree_with_valence() {
        let release = Release::find(763).unwrap();
        let health = release.clientbound(Phase::Play, play::HealthUpdateS2c::ID);
        assert_eq!(health, Some(ToClient::Health));
        assert_eq!(release.serverbound_id(ToServer::Command), Some(play::CommandExecutionC2s::ID));
    }
}
