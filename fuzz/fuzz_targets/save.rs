//! Save files.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    // Anything else would be read as PDN, which has its own target.
    if !bytes.starts_with(b"(") && !bytes.starts_with(b"//") {
        return Corpus::Reject;
    }
    draughts_fuzz::check_file(bytes);
    Corpus::Keep
});
