//! The learned weights of the patterns, and the sets that ship with the program.

use std::sync::{Arc, OnceLock};

use super::patterns::{Material, Patterns};
use crate::rules::{RawPosition, Rules, Variant};

/// An opening and an ending value for every index that [`Patterns`] gives.
pub(crate) struct Weights(pub(crate) Vec<[i16; 2]>);

/// A file of weights inside the program.
struct BuiltIn {
    variant: Variant,
    bytes: &'static [u8],
    unpacked: OnceLock<Option<Arc<Weights>>>,
}

impl BuiltIn {
    const fn new(variant: Variant, bytes: &'static [u8]) -> Self {
        Self { variant, bytes, unpacked: OnceLock::new() }
    }
}

static BUILT_IN: [BuiltIn; 4] = [
    BuiltIn::new(Variant::International, include_bytes!("../../assets/weights/international.bin")),
    BuiltIn::new(Variant::English, include_bytes!("../../assets/weights/english.bin")),
    BuiltIn::new(Variant::Russian, include_bytes!("../../assets/weights/russian.bin")),
    BuiltIn::new(Variant::Brazilian, include_bytes!("../../assets/weights/brazilian.bin")),
];

impl Weights {
    /// How many stored units make one hundredth of a man.
    pub(crate) const UNITS_PER_POINT: i32 = 4;

    /// Reads pairs of little-endian 16-bit values; `None` if there are not as many as `rules` needs.
    pub(crate) fn from_bytes(rules: &Rules, bytes: &[u8]) -> Option<Self> {
        let (pairs, _) = bytes.as_chunks();
        let pairs = pairs.iter().map(|&[a, b, c, d]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])]);
        (bytes.len() == 4 * Patterns::new(rules).weight_count()).then(|| Self(pairs.collect()))
    }

    /// The weights that ship with the program for `rules`, unpacked when first needed.
    pub(super) fn built_in(rules: &Rules) -> Option<Arc<Self>> {
        let file = BUILT_IN.iter().find(|file| file.variant.rules().plays_like(rules))?;
        file.unpacked.get_or_init(|| Self::from_bytes(rules, file.bytes).map(Arc::new)).clone()
    }

    /// What the weights add to the material, for the side to move.
    #[inline(always)]
    pub(super) fn score(&self, patterns: Patterns, position: &RawPosition<u64>, material: Material) -> i32 {
        // With the board's size a constant, the compiler can prove most indices in range and drop their checks.
        if patterns == Patterns::TEN_BY_TEN {
            self.sum(Patterns::TEN_BY_TEN, position, material)
        } else {
            self.sum(Patterns::EIGHT_BY_EIGHT, position, material)
        }
    }

    #[inline(always)]
    fn sum(&self, patterns: Patterns, position: &RawPosition<u64>, material: Material) -> i32 {
        let weights = &self.0[..patterns.weight_count()];
        let mut opening = 0;
        let mut ending = 0;
        let phase = patterns.each_weight_with(
            position,
            material,
            #[inline(always)]
            |index| {
                opening += i32::from(weights[index][0]);
                ending += i32::from(weights[index][1]);
            },
        );
        (opening * phase + ending * (Patterns::OPENING - phase)) / (Patterns::OPENING * Self::UNITS_PER_POINT)
    }
}
