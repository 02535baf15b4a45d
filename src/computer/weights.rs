//! The weights of a network as they are stored.

use crate::rules::Rules;

pub(crate) const WIDTH: usize = 256;
pub(crate) const PRODUCTS: usize = WIDTH / 2;
pub(crate) const HIDDEN: usize = 16;
pub(super) const STAGES: usize = 4;
/// Own man, enemy man, own king and enemy king.
pub(super) const KINDS: usize = 4;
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
    /// One row for every position, and one for each kind of piece on each square.
    pub(crate) rows: Vec<[T; WIDTH]>,
    pub(crate) heads: Vec<Head<T>>,
}

impl<T: Copy + Default> Weights<T> {
    pub(crate) fn zero(rules: &Rules) -> Self {
        let zero = T::default();
        let head = Head { hidden: [[zero; PRODUCTS]; HIDDEN], hidden_bias: [zero; HIDDEN], output: [zero; HIDDEN] };
        Self { rows: vec![[zero; WIDTH]; 1 + KINDS * rules.board().squares().len()], heads: vec![head; STAGES] }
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
