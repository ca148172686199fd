//! `switched_off`: the settings that a player has turned off, on every server.

use anyhow::Result;

use super::{Owner, ProfileTable};
use crate::profile::Profile;
use crate::store::sql::{Row, Statement};

pub(super) const TABLE: ProfileTable = ProfileTable { name: "switched_off", select, read };

fn select(owner: Owner<'_>) -> Statement {
    owner.on_any_server("SELECT * FROM switched_off WHERE player = $1 ORDER BY setting")
}

fn read(row: &Row, profile: &mut Profile) -> Result<()> {
    profile.switched_off.push(row.text("setting")?);
    Ok(())
}

pub fn set(owner: Owner<'_>, setting: &str, is_on: bool) -> Statement {
    let sql = if is_on {
        "DELETE FROM switched_off WHERE player = $1 AND setting = $2"
    } else {
        "INSERT INTO switched_off (player, setting) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    };
    owner.on_any_server(sql).text(setting)
}
