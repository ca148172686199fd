//! `panda.sources`.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct SourceSettings {}
