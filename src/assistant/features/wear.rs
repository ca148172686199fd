use crate::assistant::prelude::*;

#[derive(Default)]
pub struct Wear;

impl Feature for Wear {
    fn declare(_: &mut Declaration<'_, Self>) {}

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}
