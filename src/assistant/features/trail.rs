use crate::assistant::prelude::*;

#[derive(Default)]
pub struct Trail;

impl Feature for Trail {
    fn declare(_: &mut Declaration<'_, Self>) {}

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}
