//! nightfall
