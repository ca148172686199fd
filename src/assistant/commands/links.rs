//! Makes each `/panda` command that a message mentions a thing to click.

use std::ops::Range;

use super::Subcommand;
use crate::assistant::ability::Ability;
use crate::assistant::registry::REGISTRY;
use crate::text::Click;

const ROOT: &str = "/panda ";

/// The first mention of a subcommand: its fixed words, without any arguments.
pub fn find_link(text: &str) -> Option<(Range<usize>, Click)> {
    text.match_indices(ROOT).find_map(|(start, _)| {
        let rest = &text[start + ROOT.len()..];
        let mentioned = listed().filter_map(|(ability, subcommand)| {
            let after = rest.strip_prefix(&subcommand.words.join(" "))?;
            // A slot's name follows in capitals, or in brackets.
            let has_slot = after
                .strip_prefix(' ')
                .is_some_and(|it| it.starts_with(|c: char| c.is_uppercase() || c == '['));
            let fit = (rest.len() - after.len(), has_slot != subcommand.slots.is_empty());
            (!after.starts_with(|c: char| c.is_ascii_alphanumeric()))
                .then_some((fit, ability, subcommand))
        });
        let ((len, _), ability, subcommand) = mentioned.max_by_key(|(fit, ..)| *fit)?;
        Some((start..start + ROOT.len() + len, click(ability, subcommand)))
    })
}

/// The subcommands that help and completion show.
pub fn listed() -> impl Iterator<Item = (&'static Ability, &'static Subcommand)> + Clone {
    REGISTRY.abilities.iter().flat_map(|ability| {
        ability.subcommands.iter().filter(|it| it.is_listed).map(move |it| (ability, it))
    })
}

/// A click runs only what is whole and changes nothing. Anything else goes to the chat box.
pub fn click(ability: &Ability, subcommand: &Subcommand) -> Click {
    let command = format!("{ROOT}{}", subcommand.words.join(" "));
    match (subcommand.slots.is_empty(), ability.is_read_only || ability.only_shows) {
        (true, true) => Click::Run(command),
        (true, false) => Click::Suggest(command),
        (false, _) => Click::Suggest(command + " "),
    }
}
