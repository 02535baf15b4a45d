//! The learned evaluation: a small neural network, in whole numbers so that every processor gives the same score.
//!
//! Each piece, as the side to move sees it, adds a row of weights to [`WIDTH`] sums. The sums are held between 0 and 1
//! and multiplied in pairs, so that a product can stand for "this and that". The stage of the game picks a head, which
//! takes the products through [`HIDDEN`] rectified units to what the position is worth beyond its material.

use std::array::from_fn;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8, u16x16};

use super::Score;
use super::weights::{HIDDEN, Head, KINDS, PRODUCTS, UNIT, WIDTH, Weights};
use crate::rules::{Bitboard, Board, Corner, Position, RawPosition, Side, Square};

/// The 16-bit values in one vector.
const LANES: usize = 16;
/// A product of two sums loses this many bits, to fit 16 with its sign.
const PRODUCT_SHIFT: u32 = 4;
const PRODUCT_UNIT: i32 = (UNIT * UNIT) >> PRODUCT_SHIFT;
/// A hidden unit loses this many bits, so that the output fits 32.
const HIDDEN_SHIFT: u32 = 10;
const OUTPUT_UNIT: i32 = ((PRODUCT_UNIT * UNIT) >> HIDDEN_SHIFT) * UNIT;

/// What a network is told about a position: a row for each piece, and the stage.
#[derive(Clone)]
pub(crate) struct Inputs {
    /// Each square's place as White sees it, and as Black does.
    places: [[u8; 128]; 2],
    /// With more pieces than this, the game is in its first half.
    middle: u32,
}

impl Inputs {
    /// The row that every position has.
    pub(crate) const BIAS: usize = 0;
    const FEW_PIECES: u32 = 7;

    pub(crate) fn new(board: &Board) -> Self {
        let mut places = [[0; 128]; 2];
        let count = board.squares().len() as u8;
        let size = board.size();
        for square in board.squares().iter() {
            let cell = board.cell(square);
            // A mirrored board is turned back, so that one variant's weights can start another's training.
            let column = if board.corner() == Some(Corner::Right) { size - 1 - cell.column } else { cell.column };
            let place = (cell.row * size + column) / (size * size / count);
            places[Side::White.index()][usize::from(square.0)] = place;
            places[Side::Black.index()][usize::from(square.0)] = count - 1 - place;
        }
        Self { places, middle: if count == 32 { 14 } else { 22 } }
    }

    /// The row of the piece on `square`.
    #[inline(always)]
    pub(crate) fn row<B: Bitboard>(&self, position: &RawPosition<B>, square: Square) -> usize {
        let place = self.places[position.turn.index()][usize::from(square.0) % 128];
        let kind = usize::from(position.enemy.has(square)) + 2 * usize::from(position.kings.has(square));
        1 + KINDS * usize::from(place) + kind
    }

    #[inline(always)]
    pub(crate) fn stage<B: Bitboard>(&self, position: &RawPosition<B>) -> usize {
        let pieces = (position.own | position.enemy).count();
        if position.kings.any() {
            2 + usize::from(pieces <= Self::FEW_PIECES)
        } else {
            usize::from(pieces <= self.middle)
        }
    }
}

/// Aligned, so that no vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; LANES]; WIDTH / LANES]);

/// A [`Head`] laid out for an instruction that multiplies two pairs and adds the results.
#[repr(align(64))]
struct PackedHead {
    /// For each pair of products, its two weights for each hidden unit.
    hidden: [[[i16; LANES]; 2]; PRODUCTS / 2],
    hidden_bias: [[i32; HIDDEN / 2]; 2],
    output: [[i32; HIDDEN / 2]; 2],
}

impl PackedHead {
    fn new(head: &Head<i16>) -> Self {
        let unit = |half: usize, at: usize| half * HIDDEN / 2 + at;
        let pair = |pair: usize| from_fn(|half| from_fn(|at| head.hidden[unit(half, at / 2)][2 * pair + at % 2]));
        Self {
            hidden: from_fn(pair),
            hidden_bias: from_fn(|half| from_fn(|at| i32::from(head.hidden_bias[unit(half, at)]) * PRODUCT_UNIT)),
            output: from_fn(|half| from_fn(|at| head.output[unit(half, at)].into())),
        }
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, sums: &[i16x16<S>; WIDTH / LANES]) -> i32 {
        let mut pairs = [[0; LANES / 2]; PRODUCTS / LANES];
        for (index, pairs) in pairs.iter_mut().enumerate() {
            let product = held(simd, sums[index]) * held(simd, sums[index + PRODUCTS / LANES]);
            (product >> PRODUCT_SHIFT).bitcast::<i32x8<S>>().store_array(pairs);
        }
        // Broadcasting a pair from memory is free, whereas the compiler would shuffle it out of a register.
        let pairs = std::hint::black_box(&pairs).as_flattened();
        let mut low = i32x8::load_array_ref(simd, &self.hidden_bias[0]);
        let mut high = i32x8::load_array_ref(simd, &self.hidden_bias[1]);
        for (&pair, [low_weights, high_weights]) in pairs.iter().zip(&self.hidden) {
            let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(i16x16::load_array_ref(simd, low_weights));
            high += pair.pairwise_dot_product(i16x16::load_array_ref(simd, high_weights));
        }
        let zero = i32x8::splat(simd, 0);
        let low = (low.max(zero) >> HIDDEN_SHIFT) * i32x8::load_array_ref(simd, &self.output[0]);
        let high = (high.max(zero) >> HIDDEN_SHIFT) * i32x8::load_array_ref(simd, &self.output[1]);
        (low + high).reduce_sum() / (OUTPUT_UNIT / Score::SCALE as i32)
    }
}

/// The sums, held between 0 and just under 1.
#[inline(always)]
fn held<S: Simd>(simd: S, sums: i16x16<S>) -> u16x16<S> {
    sums.max(i16x16::splat(simd, 0)).min(i16x16::splat(simd, UNIT as i16 - 1)).bitcast()
}

/// Weights that are ready for use.
pub(crate) struct Network {
    rows: Vec<Row>,
    heads: Vec<PackedHead>,
}

impl Network {
    pub(crate) fn new(weights: &Weights<i16>) -> Self {
        let rows = weights.rows.iter().map(|row| Row(from_fn(|vector| from_fn(|lane| row[vector * LANES + lane]))));
        Self { rows: rows.collect(), heads: weights.heads.iter().map(PackedHead::new).collect() }
    }
}

/// A position, and the sums of its rows.
#[derive(Clone, Copy)]
struct Summed {
    position: RawPosition<u128>,
    sums: Row,
}

/// A network at work. A search asks about one similar position after another, so only the changed rows are added.
#[derive(Clone)]
pub(super) struct RunningNetwork {
    network: Arc<Network>,
    inputs: Inputs,
    instructions: Level,
    /// The latest position with White to move, and with Black.
    latest: [Summed; 2],
}

impl RunningNetwork {
    pub(super) fn new(network: Arc<Network>, board: &Board) -> Self {
        let sums = network.rows[Inputs::BIAS];
        let latest = Side::BOTH.map(|turn| Summed { position: Position::empty(turn).0, sums });
        Self { network, inputs: Inputs::new(board), instructions: Level::new(), latest }
    }

    /// What `position` is worth to the side to move beyond its material, in hundredths of a man.
    #[inline(always)]
    pub(super) fn score<B: Bitboard>(&mut self, position: &RawPosition<B>) -> i32 {
        dispatch!(self.instructions, simd => self.score_with(simd, position))
    }

    #[inline(always)]
    fn score_with<S: Simd, B: Bitboard>(&mut self, simd: S, position: &RawPosition<B>) -> i32 {
        let latest = &mut self.latest[position.turn.index()];
        let before: RawPosition<B> = latest.position.cast();
        let changed = (before.own ^ position.own) | (before.enemy ^ position.enemy) | (before.kings ^ position.kings);
        let rows = &self.network.rows;
        let mut sums = [i16x16::splat(simd, 0); WIDTH / LANES];
        for (sum, stored) in sums.iter_mut().zip(&latest.sums.0) {
            *sum = i16x16::load_array_ref(simd, stored);
        }
        for square in (changed & (before.own | before.enemy)).squares() {
            for (sum, weights) in sums.iter_mut().zip(&rows[self.inputs.row(&before, square)].0) {
                *sum -= i16x16::load_array_ref(simd, weights);
            }
        }
        for square in (changed & (position.own | position.enemy)).squares() {
            for (sum, weights) in sums.iter_mut().zip(&rows[self.inputs.row(position, square)].0) {
                *sum += i16x16::load_array_ref(simd, weights);
            }
        }
        for (sum, stored) in sums.iter().zip(&mut latest.sums.0) {
            sum.store_array(stored);
        }
        latest.position = position.cast();
        self.network.heads[self.inputs.stage(position)].score(simd, &sums)
    }
}
