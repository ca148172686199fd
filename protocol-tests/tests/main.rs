//! Black-box tests: the real binary, driven over sockets.
