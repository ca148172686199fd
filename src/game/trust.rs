//! Whether the server numbers things as the tables do.

use tracing::warn;

/// A kind of number that the tables give names to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ids {
    Blocks,
    Items,
    Entities,
}

/// Trust, once lost, stays lost for the connection: a mod's handshake comes only once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trust {
    is_lost: bool,
}

impl Trust {
    pub fn holds(self) -> bool {
        !self.is_lost
    }

    pub fn lose(&mut self, ids: Ids, cause: &str) {
        if std::mem::replace(&mut self.is_lost, true) {
            return;
        }
        let (ids, features) = match ids {
            Ids::Blocks => ("block", "hazard warnings and sight"),
            Ids::Items => ("item", "inventory, recipes and item goals"),
            Ids::Entities => ("entity", "nearby mobs"),
        };
        warn!(
            "this server's {ids} ids cannot be trusted ({cause}). Off for this player: {features}"
        );
    }
}
