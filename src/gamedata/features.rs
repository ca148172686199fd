//! What a release's client and server can do, where the assistant must act differently.

use super::GameData;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// The UTF-16 units that a chat line may have.
    pub line_length: usize,
    /// A command is a chat line, so its slash counts towards the length.
    pub counts_slash: bool,
    pub has_boss_bar: bool,
    /// And the locator bar.
    pub has_dialogs: bool,
    pub tells_operator_level: bool,
    /// A hash of the seed comes with each world, and is the same in all of its dimensions.
    pub sends_seed: bool,
    pub has_signed_chat: bool,
    /// A chat key is sent while logging in, where the assistant cannot see it.
    pub may_sign_unannounced: bool,
    pub beds_soften_falls: bool,
    /// The safe distance and the multiplier of fall damage are attributes.
    pub has_fall_attributes: bool,
    /// Fall damage is rounded down and not up. The same release began to count the tick of the
    /// landing, and made stalagmites hurt more.
    pub rounds_falls_down: bool,
}

impl GameData {
    pub fn features(self) -> Features {
        let (v1_9, v1_11, v1_15, v1_19, v1_19_3) = (107, 315, 573, 759, 761);
        let (v1_12, v1_20_5, v1_21_5, v1_21_6) = (335, 766, 770, 771);
        Features {
            // Vanilla takes longer commands since 1.20.5, but Paper and Velocity do not.
            line_length: if self.protocol < v1_11 { 100 } else { 256 },
            counts_slash: self.protocol < v1_19,
            has_boss_bar: self.protocol >= v1_9,
            has_dialogs: self.protocol >= v1_21_6,
            tells_operator_level: self.protocol >= v1_9,
            sends_seed: self.protocol >= v1_15,
            has_signed_chat: self.protocol >= v1_19,
            may_sign_unannounced: (v1_19..v1_19_3).contains(&self.protocol),
            beds_soften_falls: self.protocol >= v1_12,
            has_fall_attributes: self.protocol >= v1_20_5,
            rounds_falls_down: self.protocol >= v1_21_5,
        }
    }
}
