//! The parts of a request that providers disagree on, and that follow their refusals.

use serde_json::Value;

use super::error::ModelError;

/// Below this, a short answer or a few calls may not fit.
const MIN_CAP: u32 = 256;

#[derive(Clone, Copy)]
pub struct Dialect {
    /// The names for the limit on output tokens that the provider has not refused. With none, no
    /// limit is sent.
    cap_fields: &'static [&'static str],
    pub cap: u32,
    turns_reasoning_off: bool,
    pads_reasoning: bool,
    drops_temperature: bool,
}

impl Dialect {
    pub fn new(cap_fields: &'static [&'static str], cap: u32) -> Self {
        Self {
            cap_fields,
            cap,
            turns_reasoning_off: false,
            pads_reasoning: false,
            drops_temperature: false,
        }
    }

    pub fn apply(&self, request: &mut Value) {
        if let Some(field) = self.cap_fields.first() {
            request[field] = self.cap.into();
        }
        if self.turns_reasoning_off {
            request["reasoning_effort"] = "none".into();
        }
        if let Some(fields) = request.as_object_mut().filter(|_| self.drops_temperature) {
            fields.remove("temperature");
        }
        let messages = request["messages"].as_array_mut().filter(|_| self.pads_reasoning);
        for message in messages.into_iter().flatten().filter(|it| it["role"] == "assistant") {
            // The history keeps no reasoning, and an empty string counts as none.
            if message["reasoning_content"].as_str().is_none_or(str::is_empty) {
                message["reasoning_content"] = " ".into();
            }
        }
    }

    /// False if there is nothing left to change for this refusal.
    pub fn adapt(&mut self, refusal: &ModelError) -> bool {
        let turn_on = |flag: &mut bool| !std::mem::replace(flag, true);
        match refusal {
            ModelError::CapUnsupported => self.cap_fields.split_off_first().is_some(),
            ModelError::CapTooHigh => self.halve_cap(),
            ModelError::ReasoningWithTools => turn_on(&mut self.turns_reasoning_off),
            ModelError::ReasoningMissing => turn_on(&mut self.pads_reasoning),
            ModelError::TemperatureRefused => turn_on(&mut self.drops_temperature),
            _ => false,
        }
    }

    pub fn halve_cap(&mut self) -> bool {
        let can_shrink = self.cap > MIN_CAP && !self.cap_fields.is_empty();
        if can_shrink {
            self.cap = (self.cap / 2).max(MIN_CAP);
        }
        can_shrink
    }
}
