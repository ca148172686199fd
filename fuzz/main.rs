//! `fuzz/run` builds this with `--cfg fuzzing`, and names the target in PANDA_FUZZ_TARGET.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    use std::sync::LazyLock;
    static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("PANDA_FUZZ_TARGET").unwrap());
    panda_proxy::fuzz(&TARGET, input);
});

#[cfg(not(fuzzing))]
fn main() -> Result<(), &'static str> {
    Err("use fuzz/run, which builds this with coverage")
}
