/// The game's own thresholds for "it is raining" and "it is thundering".
const RAINING: f32 = 0.2;
const THUNDERING: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weather {
    Clear,
    Rain,
    Thunder,
}

/// Levels from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sky {
    pub rain: Option<f32>,
    pub thunder: Option<f32>,
}

impl Sky {
    pub const CLEAR: Self = Self { rain: Some(0.0), thunder: Some(0.0) };

    pub fn weather(self) -> Option<Weather> {
        let rain = self.rain?;
        // The thunder level rises and falls in dry weather too.
        if rain <= RAINING {
            return Some(Weather::Clear);
        }
        Some(if self.thunder? * rain > THUNDERING { Weather::Thunder } else { Weather::Rain })
    }
}
