//! The pages of long replies that the player has yet to turn to.

use std::collections::VecDeque;

use super::Context;
use crate::assistant::Effect;
use crate::assistant::arguments::Id;
use crate::assistant::reply::Reply;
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
        for (number, page) in (1..count).zip(&mut pages) {
            let position = Line::new("page").with("number", number).with("count", count);
            let next = format!("page {}", Id::write(first_id + number as i64));
            let footer = Reply::from(position.toned(Tone::Muted));
            page.extend(
                footer
                    .button(Line::new("button-next"), Tone::Command, &next)
                    .for_chat(&self.language()),
            );
        }
        self.show(pages[0].clone());
        if self.pages.replies.len() == MAX_REPLIES {
            self.pages.replies.pop_front();
        }
        self.pages.replies.push_back((first_id, pages));
    }

    pub fn turn_page(&mut self, id: i64) -> Result<(), Line> {
        let page = self.pages.replies.iter().find_map(|(first_id, pages)| {
            pages.get(usize::try_from(id.checked_sub(*first_id)?).ok()?)
        });
        let page = page.cloned().ok_or_else(|| Line::new("page-gone"))?;
        self.show(page);
        Ok(())
    }

    fn show(&mut self, page: Vec<Message>) {
        self.effects.extend(page.into_iter().map(|it| Effect::Client(Action::Say(it))));
    }
}
