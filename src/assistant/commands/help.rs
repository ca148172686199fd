//! `/panda help`: a line for each summary, with the subcommands of the features that share it.

use super::Subcommand;
use crate::assistant::registry::REGISTRY;
use crate::i18n::Line;

pub fn help() -> Line {
    let mut groups = Vec::<(&'static str, Vec<Line>)>::new();
    for feature in &REGISTRY.features {
        let Some(summary) = feature.summary else { continue };
        let abilities = &REGISTRY.abilities[feature.abilities.clone()];
        let subcommands = abilities.iter().flat_map(|ability| &ability.subcommands);
        let forms = subcommands.filter(|subcommand| subcommand.is_listed).map(form);
        match groups.iter_mut().find(|(key, _)| *key == summary) {
            Some((_, earlier)) => earlier.extend(forms),
            None => groups.push((summary, forms.collect())),
        }
    }
    let lines = groups.into_iter().map(|(summary, forms)| {
        let line = Line::new("help-line").with("commands", Line::join(forms, "comma"));
        line.with("summary", Line::new(summary))
    });
    Line::new("help").with("commands", Line::join(lines, "newline"))
}

/// Such as `goal ITEM [COUNT]`. The message `slot-NAME` gives each slot's word.
fn form(subcommand: &Subcommand) -> Line {
    let slots = subcommand.slots.iter().map(|slot| {
        let name = Line::new(format!("slot-{}", slot.name));
        if slot.is_optional { Line::new("help-optional").with("slot", name) } else { name }
    });
    Line::join([Line::text(&*subcommand.words.join(" "))].into_iter().chain(slots), "word-gap")
}
