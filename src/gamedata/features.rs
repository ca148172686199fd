//! What a release's client and server can do, where the assistant must act differently.

use super::GameData;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// The UTF-16 units that a chat line may have.
    pub line_length: usize,
    /// A command is a chat line, so its slash counts towards the length.
    pub counts_slash: bool,
    pub has_boss_bar: bool,
    pub tells_operator_level: bool,
    pub has_signed_chat: bool,
    /// A chat key is sent while logging in, where the assistant cannot see it.
    pub may_sign_unannounced: bool,
}

impl GameData {
    pub fn features(self) -> Features {
        let (v1_9, v1_11, v1_19, v1_19_3) = (107, 315, 759, 761);
        Features {
            // Vanilla takes longer commands since 1.20.5, but Paper and Velocity do not.
            line_length: if self.protocol < v1_11 { 100 } else { 256 },
            counts_slash: self.protocol < v1_19,
            has_boss_bar: self.protocol >= v1_9,
            tells_operator_level: self.protocol >= v1_9,
            has_signed_chat: self.protocol >= v1_19,
            may_sign_unannounced: (v1_19..v1_19_3).contains(&self.protocol),
        }
    }
}
