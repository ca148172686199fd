//! Scripted peers for testing panda-proxy from outside.
