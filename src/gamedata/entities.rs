//! The entities table.
