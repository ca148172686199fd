//! Checks the one sentence that a model writes for a tip.

use super::grounds::Grounds;
use crate::assistant::intents::Lexicon;
use crate::assistant::registry::REGISTRY;
use crate::assistant::statement::{Noun, Precision, Statement, digit_runs, numbers_in};
use crate::assistant::turns::{Confirmed, Prose, claims_a_command};
use crate::game::{Player, Time};

/// 120 Latin characters, or 40 of a script that needs far fewer, at three each.
const MAX_WEIGHT: usize = 120;

/// A sentence of the right form, with what it says.
pub struct Sentence {
    text: String,
    statement: Statement,
}

impl Sentence {
    /// `None` if built-in text is better, whatever the facts. It is not for a relay's thread.
    pub fn read(text: &str, names: &[String], lexicon: &Lexicon) -> Option<Self> {
        let text = Prose::new(text).as_str().replace('\n', " ");
        let weight: usize = text.chars().map(|c| if c >= '\u{2e80}' { 3 } else { 1 }).sum();
        let ending = text.trim_end_matches(['。', '！', '!', '.']);
        let is_question = text.contains(['?', '？', '¿'])
            || lexicon.vocabulary.words("question-endings").any(|word| ending.ends_with(word));
        let is_fit = (1..=MAX_WEIGHT).contains(&weight)
            && !is_question
            && !names_a_tool(&text)
            && !claims_a_command(&text, &Confirmed::default(), Time::default(), lexicon.vocabulary);
        is_fit.then(|| Self { statement: Statement::read_in(&text, names, lexicon), text })
    }

    /// Puts in the player's food as it is now, where the sentence has it as it was given.
    pub fn update_food(&mut self, given: f64, food: i32) {
        // The last goes first, so that the earlier runs keep their places.
        for quantity in self.statement.quantities.iter_mut().rev() {
            let is_given = (quantity.noun, quantity.precision) == (Noun::Food, Precision::Exact)
                && quantity.value == given
                && given != f64::from(food);
            let digits = quantity.digit_run.and_then(|run| digit_runs(&self.text).nth(run));
            let digits = digits.filter(|at| numbers_in(&self.text[at.clone()]).eq([given]));
            if let (true, Some(digits)) = (is_given, digits) {
                self.text.replace_range(digits, &food.to_string());
                quantity.value = food.into();
            }
        }
    }

    /// The sentence as it may be shown, if all that it says is true now.
    pub fn if_true(&self, grounds: &Grounds, player: &Player) -> Option<Prose> {
        grounds.bear_out(&self.statement, player).then(|| Prose::new(&self.text))
    }
}

/// A model that writes of its tools is not writing to the player.
fn names_a_tool(text: &str) -> bool {
    let tools = REGISTRY.abilities.iter().filter_map(|ability| ability.tool.as_ref());
    let mut names = tools.map(|tool| tool.name).chain(["stay_silent"]);
    names.any(|name| name.contains('_') && text.contains(name))
}
