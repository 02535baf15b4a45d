//! The learned part of the evaluation, for 8x8 and 10x10 diagonal boards.
//!
//! The board, seen from the side to move, is covered with overlapping blocks of two rows by four columns. A block
//! has four playing squares and so 81 arrangements of men. A pattern is a pair of neighbouring blocks, with a weight
//! for each of its arrangements in the opening and another in the ending.

use std::sync::{Arc, OnceLock};

use crate::rules::{Bitboards, Rules, Side, Variant, Word};

const BLOCK_STATES: usize = 81;
const PATTERN_STATES: usize = BLOCK_STATES * BLOCK_STATES;
/// The leftmost four columns: bits 0, 1, 6 and 7 of each pair of rows.
const STRIP: u64 = 0b1100_0011 * (1 | 1 << 13 | 1 << 26 | 1 << 39 | 1 << 52);
/// Counts beyond these share the last weight.
const MOST_MEN: usize = 20;
const MOST_KINGS: usize = 4;
const KING_PAIRS: usize = (MOST_KINGS + 1) * (MOST_KINGS + 1);
/// The lead in men is told apart from minus to plus this.
const WIDEST_LEAD: usize = 6;

// Where each kind of weight begins.
const LEADS: usize = 0;
const COUNTS: usize = LEADS + (2 * WIDEST_LEAD + 1) * KING_PAIRS;
const KING_SQUARES: usize = COUNTS + (MOST_MEN + 1) * (MOST_MEN + 1) * KING_PAIRS;
const PATTERNS: usize = KING_SQUARES + 2 * 64;

/// A block's state, by its bits: the mover's men where [`STRIP`] has them, and the opponent's two places higher.
static BLOCKS: [u8; 1024] = {
    let (mut states, mut bits) = ([0; 1024], 0);
    while bits < 1024 {
        let (mut state, mut square) = (0, 0);
        while square < 4 {
            let place = [0, 1, 6, 7][square];
            state = state * 3 + if bits >> place & 1 == 1 { 1 } else { 2 * (bits >> (place + 2) & 1) };
            square += 1;
        }
        states[bits] = state as u8;
        bits += 1;
    }
    states
};

/// The number of men and kings of the side to move, and of its opponent.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub(super) men: [usize; 2],
    pub(super) kings: [usize; 2],
}

impl Census {
    #[inline(always)]
    pub(super) fn of<W: Word>(position: &Bitboards<W>) -> Self {
        let count = |among: W| [position.own, position.enemy].map(|pieces| (pieces & among).count() as usize);
        Self { men: count(!position.kings), kings: if position.kings.any() { count(position.kings) } else { [0; 2] } }
    }
}

/// Which weights apply to a position, on a board of one size.
#[derive(Clone, Copy)]
pub(crate) struct Patterns {
    is_large: bool,
}

impl Patterns {
    /// The phase of the start position. It falls to 0 as the men go.
    pub(crate) const OPENING: i32 = 120;

    pub(crate) fn new(rules: &Rules) -> Self {
        Self { is_large: rules.board().size() == 10 }
    }

    pub(crate) fn weight_count(self) -> usize {
        let (rows, strips) = if self.is_large { (5, 4) } else { (4, 3) };
        PATTERNS + PATTERN_STATES * ((rows - 1) * (strips + 2 * (strips - 1)) + rows * (strips - 2))
    }

    /// Calls `visit` with the index of each weight that applies, and returns the phase.
    #[cfg(feature = "maintenance")]
    pub(crate) fn each_weight(self, position: &Bitboards<u64>, visit: impl FnMut(usize)) -> i32 {
        self.each_weight_counted(position, Census::of(position), visit)
    }

    #[inline(always)]
    fn each_weight_counted(self, position: &Bitboards<u64>, census: Census, mut visit: impl FnMut(usize)) -> i32 {
        let [own_men, enemy_men] = census.men.map(|men| men.min(MOST_MEN));
        let kings = census.kings[0].min(MOST_KINGS) * (MOST_KINGS + 1) + census.kings[1].min(MOST_KINGS);
        visit(LEADS + (WIDEST_LEAD + own_men).saturating_sub(enemy_men).min(2 * WIDEST_LEAD) * KING_PAIRS + kings);
        visit(COUNTS + (own_men * (MOST_MEN + 1) + enemy_men) * KING_PAIRS + kings);
        // Between kings alone, noise in the weights would drown the small terms that drive the chase.
        if own_men + enemy_men > 0 {
            let spare_bits = if self.is_large { 1 } else { 15 };
            let seen = |bits: u64| if position.turn == Side::White { bits } else { bits.reverse_bits() >> spare_bits };
            if position.kings != 0 {
                seen(position.own & position.kings).squares().for_each(|it| visit(KING_SQUARES + usize::from(it.0)));
                seen(position.enemy & position.kings)
                    .squares()
                    .for_each(|it| visit(KING_SQUARES + 64 + usize::from(it.0)));
            }
            let men = [position.own, position.enemy].map(|pieces| seen(pieces & !position.kings));
            if self.is_large { each_pattern::<5, 4>(men, visit) } else { each_pattern::<4, 3>(men, visit) }
        }
        ((own_men + enemy_men) as i32 * if self.is_large { 3 } else { 5 }).min(Self::OPENING)
    }
}

#[inline(always)]
fn each_pattern<const ROWS: usize, const STRIPS: usize>([own, enemy]: [u64; 2], mut visit: impl FnMut(usize)) {
    let mut blocks = [[0; ROWS]; STRIPS];
    for (strip, states) in blocks.iter_mut().enumerate() {
        let bits = (own >> strip & STRIP) | (enemy >> strip & STRIP) << 2;
        for (row, state) in states.iter_mut().enumerate() {
            *state = usize::from(BLOCKS[(bits >> (13 * row) & 1023) as usize]);
        }
    }
    let mut table = PATTERNS;
    let mut pair = |first: usize, second: usize| {
        visit(table + first * BLOCK_STATES + second);
        table += PATTERN_STATES;
    };
    for strip in &blocks {
        for row in 1..ROWS {
            pair(strip[row - 1], strip[row]);
        }
    }
    for strip in 1..STRIPS {
        for row in 1..ROWS {
            pair(blocks[strip - 1][row - 1], blocks[strip][row]);
            pair(blocks[strip][row - 1], blocks[strip - 1][row]);
        }
    }
    for strip in 2..STRIPS {
        for (&left, &right) in blocks[strip - 2].iter().zip(&blocks[strip]) {
            pair(left, right);
        }
    }
}

/// An opening and an ending value for every index that [`Patterns`] gives.
pub(crate) struct Weights(pub(crate) Vec<[i16; 2]>);

impl Weights {
    /// How many stored units make one hundredth of a man.
    pub(crate) const FINENESS: i32 = 4;

    /// Reads pairs of little-endian 16-bit values; `None` if there are not as many as `rules` needs.
    pub(crate) fn from_bytes(rules: &Rules, bytes: &[u8]) -> Option<Self> {
        let pairs =
            bytes.as_chunks().0.iter().map(|&[a, b, c, d]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])]);
        (bytes.len() == 4 * Patterns::new(rules).weight_count()).then(|| Self(pairs.collect()))
    }

    /// The weights that ship with the program for `rules`, unpacked when first needed.
    pub(super) fn built_in(rules: &Rules) -> Option<Arc<Self>> {
        type Slot = (Variant, &'static [u8], OnceLock<Option<Arc<Weights>>>);
        static LEARNED: [Slot; 4] = [
            (Variant::International, include_bytes!("../../assets/weights/international.bin"), OnceLock::new()),
            (Variant::English, include_bytes!("../../assets/weights/english.bin"), OnceLock::new()),
            (Variant::Russian, include_bytes!("../../assets/weights/russian.bin"), OnceLock::new()),
            (Variant::Brazilian, include_bytes!("../../assets/weights/brazilian.bin"), OnceLock::new()),
        ];
        let (_, bytes, unpacked) = LEARNED.iter().find(|(variant, ..)| variant.rules().plays_like(rules))?;
        unpacked.get_or_init(|| Self::from_bytes(rules, bytes).map(Arc::new)).clone()
    }

    /// What the weights add to the material, for the side to move.
    #[inline(always)]
    pub(super) fn score(&self, patterns: Patterns, position: &Bitboards<u64>, census: Census) -> i32 {
        let (weights, mut opening, mut ending) = (&self.0[..], 0, 0);
        let phase = patterns.each_weight_counted(
            position,
            census,
            #[inline(always)]
            |index| {
                opening += i32::from(weights[index][0]);
                ending += i32::from(weights[index][1]);
            },
        );
        (opening * phase + ending * (Patterns::OPENING - phase)) / (Patterns::OPENING * Self::FINENESS)
    }
}
