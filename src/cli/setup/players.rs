//! Whose inventories a world holds.

use std::path::Path;

use uuid::Uuid;

use super::add_ons::names_in;

/// The second is used from 26.1.
const FOLDERS: [&str; 2] = ["playerdata", "players/data"];

/// How many players are saved under each kind of UUID. Settings say how a server runs today, and
/// these files say what a wrong mode would lose.
#[derive(Clone, Copy, Default)]
pub struct SavedPlayers {
    pub accounts: usize,
    pub offline: usize,
}

impl SavedPlayers {
    pub fn count(world: &Path) -> Self {
        let mut saved = Self::default();
        for name in FOLDERS.iter().flat_map(|folder| names_in(&world.join(folder))) {
            let id = name.strip_suffix(".dat").and_then(|id| Uuid::parse_str(id).ok());
            // Floodgate's players and plugins' characters have other versions.
            match id.map(|id| id.get_version_num()) {
                Some(4) => saved.accounts += 1,
                Some(3) => saved.offline += 1,
                _ => {}
            }
        }
        saved
    }

    pub fn are_all_accounts(self) -> bool {
        self.accounts > 0 && self.offline == 0
    }
}
