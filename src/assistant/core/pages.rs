//! The pages of long replies that the player has yet to turn to.

use std::collections::VecDeque;

use super::Context;
use crate::assistant::Effect;
use crate::assistant::arguments::Id;
use crate::assistant::reply::{Reply, with_buttons};
use crate::game::Action;
use crate::i18n::Line;
use crate::text::{Message, Tone, paginate};

/// How many replies keep their later pages.
const MAX_REPLIES: usize = 3;

#[derive(Default)]
pub(super) struct Pages {
    /// Newest last. Each has the id of its first page, from which the others count on.
    replies: VecDeque<(i64, Vec<Vec<Message>>)>,
}

impl Context {
    /// Shows a reply in chat, or its first page if it is long.
    pub fn say(&mut self, reply: impl Into<Reply>) {
        let mut pages = paginate(reply.into().for_chat(&self.language()));
        if pages.len() == 1 {
            return self.show(pages.remove(0));
        }
        // Buttons outlast the connection, so ids do not start from zero.
        let (first_id, count) = (i64::from(rand::random::<u32>()), pages.len());
        for (number, page) in (1..).zip(&mut pages) {
            let position = Line::new("page").with("number", number).with("count", count);
            let next = format!("page {}", Id::write(first_id + number as i64));
            let next =
                (number < count).then(|| Line::new("button-next").button(Tone::Command, &next));
            let footer = Reply::from(with_buttons(position.toned(Tone::Muted), next));
            page.extend(footer.for_chat(&self.language()));
        }
        self.show(pages[0].clone());
        if self.pages.replies.len() == MAX_REPLIES {
            self.pages.replies.pop_front();
        }
        self.pages.replies.push_back((first_id, pages));
    }

    /// For a reply whose end must be seen with its start, however long it is.
    pub fn say_whole(&mut self, reply: Reply) {
        self.show(reply.for_chat(&self.language()));
    }

    pub fn turn_page(&mut self, id: i64) -> Result<(), Line> {
        let page = self.pages.replies.iter().find_map(|(first_id, pages)| {
            pages.get(usize::try_from(id.checked_sub(*first_id)?).ok()?)
        });
        let page = page.cloned().ok_or_else(|| Line::new("page-gone"))?;
        self.show(page);
        Ok(())
    }

    /// Only a page's first message has Panda's name.
    fn show(&mut self, mut page: Vec<Message>) {
        page.iter_mut().skip(1).for_each(|it| it.spans.retain(|span| span.tone != Tone::Brand));
        self.effects.extend(page.into_iter().map(|it| Effect::Client(Action::Say(it))));
    }
}
