//! Positions as text. The first byte picks the variant.

#![no_main]

use draughts::game::Game;
use draughts::rules::Variant;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let rules = Variant::ALL[usize::from(choice) % Variant::ALL.len()].rules();
    let Ok(position) = rules.parse_fen(&String::from_utf8_lossy(text)) else { return };
    assert_eq!(rules.parse_fen(&rules.fen(&position)), Ok(position));
    draughts_fuzz::check_game(&Game::from_position(rules, position));
});
