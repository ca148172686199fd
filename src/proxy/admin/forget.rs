//! `/pandaadmin forget`: erases a player for the owner.

use tracing::info;
use uuid::Uuid;

use crate::i18n::Line;
use crate::profile::{Identity, Write, WriteOutcome};
use crate::proxy::Shared;
use crate::proxy::control::roster::Notice;

impl Shared {
    /// `player` is a UUID or a name. Returns the answer for the admin.
    pub(in crate::proxy) async fn forget(&self, player: &str) -> Line {
        let Some(id) = self.id_of(player) else {
            return Line::new("admin-forget-needs-uuid").with("player", player);
        };
        let store = &self.backend.store;
        let is_stranger = store.load(id).await.is_ok_and(|profile| profile == Default::default());
        if store.write(id, Write::Erase).await != Ok(WriteOutcome::Saved) {
            return Line::new("admin-forget-failed").with("player", player);
        }
        // Their connection still holds what it read, and would store it again.
        for member in self.roster.members().into_iter().filter(|member| member.id == id) {
            member.tell(Notice::Erased).await;
        }
        self.monitor.forget(id);
        info!("an admin erased the player {id}");
        let line = if is_stranger {
            Line::new("admin-forgot-stranger")
        } else {
            Line::new("admin-forgot")
        };
        line.with("player", player)
    }

    /// The store holds no names, so in online mode a name is known only while its player is here.
    fn id_of(&self, player: &str) -> Option<Uuid> {
        let members = self.roster.members();
        let exact = members.iter().find(|member| member.name == player);
        let is_online_mode = self.backend.settings().config.proxy.online_mode;
        let by_name = if is_online_mode {
            exact.or(members.iter().find(|it| it.name.eq_ignore_ascii_case(player))).map(|it| it.id)
        } else {
            // Without accounts, names that differ in case are different players.
            Some(exact.map_or_else(|| Identity::offline(player).id, |member| member.id))
        };
        Uuid::try_parse(player).ok().or(by_name)
    }
}
