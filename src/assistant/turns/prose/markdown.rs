//! Turns Markdown into the plain lines that it stands for.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// The parser pads every row of a table to the header's width, so a wide one costs far more than its text.
const MAX_COLUMNS: usize = 16;

/// The result may have empty lines.
pub fn strip(source: &str) -> String {
    let source = source.replace('\0', "");
    let mut text = String::new();
    // The next number of each open list, and the address of each open link.
    let (mut lists, mut links) = (Vec::new(), Vec::new());
    let mut starts_item = false;
    let mut options = Options::ENABLE_STRIKETHROUGH;
    let is_narrow = source.lines().all(|line| line.matches('|').count() <= MAX_COLUMNS);
    options.set(Options::ENABLE_TABLES, is_narrow);
    for (event, at) in Parser::new_ext(&source, options).into_offset_iter() {
        let follows_marker = std::mem::take(&mut starts_item);
        match event {
            Event::Html(tag) | Event::InlineHtml(tag) if tag.starts_with("<br") => text.push('\n'),
            // What looks like HTML is more often a command's `<argument>`.
            Event::Text(part) | Event::Code(part) | Event::Html(part) | Event::InlineHtml(part) => {
                text.push_str(&part);
            }
            // Without its marks, 2*3*4 would be another number.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if source[..at.start].ends_with(|c: char| c.is_ascii_alphanumeric()) =>
            {
                text.push('*');
            }
            // One tilde is a relative coordinate, or means "about".
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
                if !source[at.start..].starts_with("~~") =>
            {
                text.push('~');
            }
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                let is_bare = matches!(link_type, LinkType::Autolink | LinkType::Email);
                links.push((!is_bare).then_some(dest_url));
            }
            Event::End(TagEnd::Link) => {
                if let Some(address) = links.pop().flatten().filter(|it| !text.ends_with(&**it)) {
                    text.push_str(&format!(" ({address})"));
                }
            }
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::End(TagEnd::List(_)) => _ = lists.pop(),
            Event::Start(Tag::Item) => {
                starts_item = true;
                match lists.last_mut() {
                    Some(Some(number)) => {
                        text.push_str(&format!("\n{number}. "));
                        *number += 1;
                    }
                    _ => text.push_str("\n- "),
                }
            }
            Event::Start(Tag::TableCell) if !text.ends_with('\n') => text.push_str(" | "),
            Event::Start(Tag::Paragraph) if follows_marker => {}
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough) => {}
            Event::Start(Tag::Image { .. } | Tag::TableCell) => {}
            Event::Start(_) | Event::SoftBreak | Event::HardBreak | Event::Rule => text.push('\n'),
            _ => {}
        }
    }
    // Markdown leaves these where bold text starts or ends with a CJK mark.
    text.replace("**", "")
}
