//! The numbers of the `GameType` tag.

use crate::rules::{Rules, Variant};

/// Each variant's number in the `GameType` tag. Those from 96 are Lidraughts' own.
const GAME_TYPES: &[(Variant, u8)] = &[
    (Variant::International, 20),
    (Variant::English, 21),
    (Variant::Italian, 22),
    (Variant::Pool, 23),
    (Variant::Spanish, 24),
    (Variant::Russian, 25),
    (Variant::Brazilian, 26),
    (Variant::Canadian, 27),
    (Variant::Portuguese, 28),
    (Variant::Czech, 29),
    (Variant::Turkish, 30),
    (Variant::Thai, 31),
    (Variant::Frisian, 40),
    (Variant::Breakthrough, 96),
    (Variant::Frysk, 97),
    (Variant::Antidraughts, 98),
    (Variant::International, 99),
];

/// Numbers that some programs use for another variant.
const MISUSED_TYPES: &[(Variant, u8)] = &[(Variant::English, 23), (Variant::Pool, 27), (Variant::Portuguese, 31)];

/// The variants that a number may mean, the likeliest first.
pub(super) fn variants_of_type(number: u8) -> impl Iterator<Item = Variant> {
    GAME_TYPES.iter().chain(MISUSED_TYPES).filter(move |(_, known)| *known == number).map(|&(variant, _)| variant)
}

/// The standard variant that comes nearest to `rules`, and its number.
pub(super) fn nearest_game_type(rules: &Rules) -> (Variant, u8) {
    let nearest = match (rules.variant().standard(), rules.board().size()) {
        (standard, size) if standard.rules().board().size() == size => standard,
        (_, 8) => Variant::Pool,
        (_, 10) => Variant::International,
        _ => Variant::Canadian,
    };
    GAME_TYPES.iter().copied().find(|&(variant, _)| variant == nearest).unwrap_or(GAME_TYPES[0])
}
