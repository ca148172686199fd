use crate::assistant::prelude::*;

#[derive(Default)]
pub struct Portals;

impl Feature for Portals {
    fn declare(_: &mut Declaration<'_, Self>) {}

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}
