//! The recipes table.
