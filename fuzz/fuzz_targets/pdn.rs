//! PDN files and typed games. The seeds steer the fuzzer, since a file is recognised by its content.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| draughts_fuzz::check_file(bytes));
