//! The weights of a network as they are stored, and the sets that ship with the program.

use std::sync::{Arc, OnceLock};

use super::network::{HIDDEN, Inputs, Network, PRODUCTS, STAGES, WIDTH};
use crate::rules::{Rules, Variant};

/// A stored weight of this size stands for 1.
pub(crate) const UNIT: i32 = 256;

/// The last two layers, for one stage of the game.
#[derive(Clone)]
pub(crate) struct Head<T> {
    pub(crate) hidden: [[T; PRODUCTS]; HIDDEN],
    pub(crate) hidden_bias: [T; HIDDEN],
    pub(crate) output: [T; HIDDEN],
}

/// Every weight of a network: whole numbers in a file, and fractions in training.
#[derive(Clone)]
pub(crate) struct Weights<T> {
    /// A row for each of the [`Inputs`].
    pub(crate) rows: Vec<[T; WIDTH]>,
    pub(crate) heads: Vec<Head<T>>,
}

impl<T: Copy + Default> Weights<T> {
    pub(crate) fn zero(rules: &Rules) -> Self {
        let zero = T::default();
        let head = Head { hidden: [[zero; PRODUCTS]; HIDDEN], hidden_bias: [zero; HIDDEN], output: [zero; HIDDEN] };
        Self { rows: vec![[zero; WIDTH]; Inputs::count(rules.board())], heads: vec![head; STAGES] }
    }

    /// All the weights, in the order of a file.
    pub(crate) fn parts(&mut self) -> impl Iterator<Item = &mut [T]> {
        let heads = self.heads.iter_mut();
        let heads = heads.flat_map(|head| [head.hidden.as_flattened_mut(), &mut head.hidden_bias, &mut head.output]);
        [self.rows.as_flattened_mut()].into_iter().chain(heads)
    }
}

impl Weights<i16> {
    /// Reads little-endian 16-bit values; `None` if there are not as many as `rules` needs.
    pub(crate) fn from_bytes(rules: &Rules, mut bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::zero(rules);
        for weight in weights.parts().flatten() {
            let (pair, rest) = bytes.split_first_chunk()?;
            *weight = i16::from_le_bytes(*pair);
            bytes = rest;
        }
        bytes.is_empty().then_some(weights)
    }
}

/// A file of weights inside the program.
struct BuiltIn {
    variant: Variant,
    bytes: &'static [u8],
    unpacked: OnceLock<Option<Arc<Network>>>,
}

impl BuiltIn {
    const fn new(variant: Variant, bytes: &'static [u8]) -> Self {
        Self { variant, bytes, unpacked: OnceLock::new() }
    }
}

/// Rules with the same moves share a file: the box games, Portuguese and Frysk have none of their own.
static BUILT_IN: [BuiltIn; 11] = [
    BuiltIn::new(Variant::International, include_bytes!("../../assets/weights/international.bin")),
    BuiltIn::new(Variant::English, include_bytes!("../../assets/weights/english.bin")),
    BuiltIn::new(Variant::Russian, include_bytes!("../../assets/weights/russian.bin")),
    BuiltIn::new(Variant::Brazilian, include_bytes!("../../assets/weights/brazilian.bin")),
    BuiltIn::new(Variant::Pool, include_bytes!("../../assets/weights/pool.bin")),
    BuiltIn::new(Variant::Italian, include_bytes!("../../assets/weights/italian.bin")),
    BuiltIn::new(Variant::Spanish, include_bytes!("../../assets/weights/spanish.bin")),
    BuiltIn::new(Variant::Czech, include_bytes!("../../assets/weights/czech.bin")),
    BuiltIn::new(Variant::Thai, include_bytes!("../../assets/weights/thai.bin")),
    BuiltIn::new(Variant::Turkish, include_bytes!("../../assets/weights/turkish.bin")),
    BuiltIn::new(Variant::Frisian, include_bytes!("../../assets/weights/frisian.bin")),
];

/// The network that ships with the program for `rules`, unpacked when first needed.
pub(super) fn built_in(rules: &Rules) -> Option<Arc<Network>> {
    let file = BUILT_IN.iter().find(|file| file.variant.rules().plays_like(rules))?;
    let unpack = || Some(Arc::new(Network::new(&Weights::from_bytes(rules, file.bytes)?)));
    file.unpacked.get_or_init(unpack).clone()
}
