//! What the assistant gives up when the proxy is short of CPU. Warnings and answers never pause.

use super::Assistant;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Strain {
    #[default]
    None,
    /// Looking around pauses.
    Brief,
    /// Tips also use built-in text instead of a model turn.
    Lasting,
}

impl Assistant {
    pub fn set_strain(&mut self, strain: Strain) {
        self.strain = strain;
    }
}
