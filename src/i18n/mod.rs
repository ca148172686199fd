//! Languages. Each is a folder in `locales/`: Fluent files hold what Panda says, and YAML files hold
//! the words that it understands.

mod catalog;
mod folder;
mod line;
mod morphology;
mod overrides;
#[cfg(test)]
mod tests;
pub mod vocabulary;

pub use catalog::{Catalog, Language};
pub use folder::{Folder, all as folders, shared as shared_folders, tags};
pub use line::Line;
pub use morphology::Morphology;
pub use vocabulary::Vocabulary;
