//! `panda.colors`.

use serde::{Deserialize, Deserializer};

use super::values::{optional, section};
use crate::text::{Color, Palette};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
struct Colors {
    #[serde(deserialize_with = "optional")]
    text: Option<Color>,
    #[serde(deserialize_with = "required")]
    brand: Option<Color>,
    #[serde(deserialize_with = "required")]
    button: Option<Color>,
    #[serde(deserialize_with = "required")]
    accept: Option<Color>,
    #[serde(deserialize_with = "required")]
    decline: Option<Color>,
    #[serde(deserialize_with = "required")]
    item: Option<Color>,
    #[serde(deserialize_with = "required")]
    place: Option<Color>,
    #[serde(deserialize_with = "required")]
    muted: Option<Color>,
}

pub(super) fn palette<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Palette, D::Error> {
    let (own, default): (Colors, _) = (section(deserializer)?, Palette::default());
    Ok(Palette {
        text: own.text,
        brand: own.brand.unwrap_or(default.brand),
        button: own.button.unwrap_or(default.button),
        accept: own.accept.unwrap_or(default.accept),
        decline: own.decline.unwrap_or(default.decline),
        item: own.item.unwrap_or(default.item),
        place: own.place.unwrap_or(default.place),
        muted: own.muted.unwrap_or(default.muted),
    })
}

/// An empty value is refused: YAML reads `#ff8800` without quotes as a comment.
fn required<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Color>, D::Error> {
    super::values::parsed(deserializer).map(Some)
}
