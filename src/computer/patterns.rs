//! The features of the learned evaluation, for 8x8 and 10x10 diagonal boards.
//!
//! The board, seen from the side to move, is covered with overlapping blocks of two rows by four columns. A block
//! has four playing squares and so 81 arrangements of men. A pattern is a pair of neighbouring blocks, with a weight
//! for each of its arrangements in the opening and another in the ending.

use crate::rules::{Bitboard, RawPosition, Rules, Side};

const BLOCK_STATES: usize = 81;
const PATTERN_STATES: usize = BLOCK_STATES * BLOCK_STATES;
/// The bits that two rows of the board take.
const ROW_PAIR_BITS: usize = 13;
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
const OWN_KING_SQUARES: usize = COUNTS + (MOST_MEN + 1) * (MOST_MEN + 1) * KING_PAIRS;
const ENEMY_KING_SQUARES: usize = OWN_KING_SQUARES + 64;
const PATTERNS: usize = ENEMY_KING_SQUARES + 64;

/// A block's state, by its bits: the mover's men where [`STRIP`] has them, and the opponent's two places higher.
static BLOCKS: [u8; 1024] = {
    let mut states = [0; 1024];
    let mut bits = 0;
    while bits < states.len() {
        states[bits] = block_state(bits);
        bits += 1;
    }
    states
};

/// A number in base three, with a digit for each square: empty, own man or enemy man.
const fn block_state(bits: usize) -> u8 {
    const SQUARE_BITS: [usize; 4] = [0, 1, 6, 7];
    let mut state = 0;
    let mut square = 0;
    while square < SQUARE_BITS.len() {
        let own = bits >> SQUARE_BITS[square] & 1;
        let enemy = bits >> (SQUARE_BITS[square] + 2) & 1;
        state = state * 3 + if own == 1 { 1 } else { 2 * enemy };
        square += 1;
    }
    state as u8
}

/// How many men and kings one side has.
#[derive(Clone, Copy)]
pub(super) struct PieceCount {
    pub(super) men: usize,
    pub(super) kings: usize,
}

impl PieceCount {
    pub(super) fn total(self) -> usize {
        self.men + self.kings
    }
}

/// The pieces of the side to move, and of its opponent.
#[derive(Clone, Copy)]
pub(super) struct Material {
    pub(super) own: PieceCount,
    pub(super) enemy: PieceCount,
}

impl Material {
    #[inline(always)]
    pub(super) fn of<B: Bitboard>(position: &RawPosition<B>) -> Self {
        let mut own = PieceCount { men: (position.own & !position.kings).count() as usize, kings: 0 };
        let mut enemy = PieceCount { men: (position.enemy & !position.kings).count() as usize, kings: 0 };
        // Counting bits is slow on some processors, and most positions have no king.
        if position.kings.any() {
            own.kings = (position.own & position.kings).count() as usize;
            enemy.kings = (position.enemy & position.kings).count() as usize;
        }
        Self { own, enemy }
    }
}

/// Which weights apply to a position, on a board of one size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Patterns {
    is_ten_by_ten: bool,
}

impl Patterns {
    /// The phase of the start position. It falls to 0 as the men go.
    pub(crate) const OPENING: i32 = 120;

    pub(super) const EIGHT_BY_EIGHT: Self = Self { is_ten_by_ten: false };
    pub(super) const TEN_BY_TEN: Self = Self { is_ten_by_ten: true };

    pub(crate) fn new(rules: &Rules) -> Self {
        Self { is_ten_by_ten: rules.board().size() == 10 }
    }

    #[inline(always)]
    pub(crate) fn weight_count(self) -> usize {
        let rows = if self.is_ten_by_ten { 5 } else { 4 };
        let strips = rows - 1;
        let vertical = (rows - 1) * strips;
        let diagonal = (rows - 1) * 2 * (strips - 1);
        let horizontal = rows * (strips - 2);
        PATTERNS + PATTERN_STATES * (vertical + diagonal + horizontal)
    }

    /// Calls `visit` with the index of each weight that applies, and returns the phase.
    #[cfg(feature = "maintenance")]
    pub(crate) fn each_weight(self, position: &RawPosition<u64>, visit: impl FnMut(usize)) -> i32 {
        self.each_weight_with(position, Material::of(position), visit)
    }

    /// The same, for a caller that has already counted the material.
    #[inline(always)]
    pub(super) fn each_weight_with(
        self,
        position: &RawPosition<u64>,
        material: Material,
        mut visit: impl FnMut(usize),
    ) -> i32 {
        let own_men = material.own.men.min(MOST_MEN);
        let enemy_men = material.enemy.men.min(MOST_MEN);
        let kings = material.own.kings.min(MOST_KINGS) * (MOST_KINGS + 1) + material.enemy.kings.min(MOST_KINGS);
        let lead = (WIDEST_LEAD + own_men).saturating_sub(enemy_men).min(2 * WIDEST_LEAD);
        visit(LEADS + lead * KING_PAIRS + kings);
        visit(COUNTS + (own_men * (MOST_MEN + 1) + enemy_men) * KING_PAIRS + kings);
        // Between kings alone, noise in the weights would drown the small terms that drive the chase.
        if own_men + enemy_men > 0 {
            let as_seen = |squares: u64| self.as_seen_by(position.turn, squares);
            if position.kings != 0 {
                for king in as_seen(position.own & position.kings).squares() {
                    visit(OWN_KING_SQUARES + usize::from(king.0));
                }
                for king in as_seen(position.enemy & position.kings).squares() {
                    visit(ENEMY_KING_SQUARES + usize::from(king.0));
                }
            }
            let own = as_seen(position.own & !position.kings);
            let enemy = as_seen(position.enemy & !position.kings);
            if self.is_ten_by_ten {
                each_pattern::<5, 4>(own, enemy, visit);
            } else {
                each_pattern::<4, 3>(own, enemy, visit);
            }
        }
        let phase_per_man = if self.is_ten_by_ten { 3 } else { 5 };
        ((own_men + enemy_men) as i32 * phase_per_man).min(Self::OPENING)
    }

    /// Turns the board half round for Black, so that both sides share one set of weights.
    #[inline(always)]
    fn as_seen_by(self, side: Side, squares: u64) -> u64 {
        let spare_bits = if self.is_ten_by_ten { 1 } else { 15 };
        if side == Side::White { squares } else { squares.reverse_bits() >> spare_bits }
    }
}

/// Calls `visit` with the weight of each pair of blocks that are neighbours: vertically, diagonally, then horizontally.
#[inline(always)]
fn each_pattern<const ROWS: usize, const STRIPS: usize>(own: u64, enemy: u64, mut visit: impl FnMut(usize)) {
    let mut blocks = [[0; ROWS]; STRIPS];
    for (strip, states) in blocks.iter_mut().enumerate() {
        let bits = (own >> strip & STRIP) | (enemy >> strip & STRIP) << 2;
        for (row, state) in states.iter_mut().enumerate() {
            *state = usize::from(BLOCKS[(bits >> (ROW_PAIR_BITS * row)) as usize % BLOCKS.len()]);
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
