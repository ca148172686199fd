//! Who is playing, and how to reach their connections.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use tokio::sync::mpsc;
use uuid::Uuid;

use crate::i18n::Line;
use crate::lock::Lock;
use crate::profile::Identity;

/// The length of each connection's queue. It is read even while the sockets are blocked.
const MAX_NOTICES: usize = 8;

/// A message from the rest of the proxy to one connection.
#[derive(Clone)]
pub enum Notice {
    Reloaded,
    /// The operator levels that some backend sent were made up.
    FalseOperatorLevel,
    /// The server's files have been read.
    ServerData,
    /// An admin has erased this player.
    Erased,
    Say(Line),
    Stop,
}

#[derive(Default)]
pub struct Roster {
    members: Lock<BTreeMap<u64, Member>>,
    next: AtomicU64,
}

#[derive(Clone)]
pub struct Member {
    pub name: String,
    pub id: Uuid,
    pub protocol: i32,
    pub since: Instant,
    pub entry: EntryName,
    notices: mpsc::Sender<Notice>,
}

/// The `server_id`, or the entry by `worlds`, whose settings a player has now.
pub type EntryName = Arc<Lock<String>>;

/// Keeps a player on the roster until it is dropped.
pub struct Membership<'a>(&'a Roster, u64);

impl Roster {
    /// Lists the player, and returns the channel of their notices. Dropping its receiver marks the
    /// assistant as off.
    pub fn join(
        &self,
        who: &Identity,
        protocol: i32,
        entry: EntryName,
    ) -> (Membership<'_>, (mpsc::Sender<Notice>, mpsc::Receiver<Notice>)) {
        let (channel, number) =
            (mpsc::channel(MAX_NOTICES), self.next.fetch_add(1, Ordering::Relaxed));
        let member = Member {
            name: who.name.clone(),
            id: who.id,
            protocol,
            since: Instant::now(),
            entry,
            notices: channel.0.clone(),
        };
        self.members.lock().insert(number, member);
        (Membership(self, number), channel)
    }

    /// In the order that they joined.
    pub fn members(&self) -> Vec<Member> {
        self.members.lock().values().cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.members.lock().len()
    }

    pub fn tell_all(&self, notice: &Notice) {
        for member in self.members() {
            member.notices.try_send(notice.clone()).ok();
        }
    }
}

impl Member {
    /// Waits for room in their queue.
    pub async fn tell(&self, notice: Notice) {
        self.notices.send(notice).await.ok();
    }

    pub fn has_assistant(&self) -> bool {
        !self.notices.is_closed()
    }
}

impl Drop for Membership<'_> {
    fn drop(&mut self) {
        self.0.members.lock().remove(&self.1);
    }
}
