//! The blocks table.
