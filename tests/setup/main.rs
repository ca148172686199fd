//! `init --from`, and `check`'s comparison with a server's files.

mod comparison;
mod files;
mod modes;
mod owner;
mod plugins;
mod samples;
