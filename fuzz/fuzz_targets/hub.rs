//! The Hub protocol.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| draughts::maintenance::fuzz_hub(bytes));
