use md5::{Digest, Md5};
use uuid::Uuid;

#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    /// The account's UUID in online mode, and otherwise the one derived from the name.
    pub id: Uuid,
    /// Floodgate vouched for them. Their name may then be the same as a Java player's.
    pub is_bedrock: bool,
}

impl Identity {
    /// The player as an offline-mode server knows them.
    pub fn offline(name: &str) -> Self {
        let digest = Md5::digest(format!("OfflinePlayer:{name}"));
        Self {
            name: name.to_owned(),
            id: uuid::Builder::from_md5_bytes(digest.into()).into_uuid(),
            is_bedrock: false,
        }
    }

    pub fn is_offline(&self) -> bool {
        self.id == Self::offline(&self.name).id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name and UUID are from a vanilla server's capture in `minecraft-packets`.
    #[test]
    fn the_offline_id_is_the_games() {
        assert_eq!(
            Identity::offline("nmptestbot").id.to_string(),
            "3591fdca-95ad-32a5-beb1-2a99402471c2"
        );
    }
}
