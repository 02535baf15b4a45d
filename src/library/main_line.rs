//! A main line in a byte or two a move, which is replayed without generating any moves.
//!
//! A step to a neighbouring square is one byte: the number of that pair of squares. Any other move is its start with
//! the high bit set, then its end, then its victims. The high bit of those says that another square follows. A move
//! that crowns lists its own start among the victims. Before a move with a huff stand [`HUFF`] and the huffed square.
//!
//! A set-up position comes before the moves: the side to move, then three lists of squares, each after its length.

use crate::rules::{Board, Cell, Move, Position, RawMove, RawPosition, Side, Square, SquareSet};

const HIGH_BIT: u8 = 0x80;
/// The number of no pair of squares.
const HUFF: u8 = HIGH_BIT - 1;

/// How many pieces and how many men White and Black have. No move makes any of the four larger.
#[derive(Clone, Copy, Debug)]
pub(super) struct Material([u8; 4]);

impl Material {
    pub(super) fn of(position: &Position) -> Self {
        let [white, black] = Side::BOTH.map(|side| position.pieces(side));
        Self([white, black, white - position.kings(), black - position.kings()].map(|set| set.len() as u8))
    }

    pub(super) fn can_become(self, later: Self) -> bool {
        self.0.into_iter().zip(later.0).all(|(now, later)| now >= later)
    }
}

/// What a line does in a position that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visit {
    Ends,
    Plays(Move),
}

/// The pairs of neighbouring squares of a board, in order. The largest board has 121.
pub(super) struct Steps(Vec<u128>);

impl Steps {
    pub(super) fn on(board: &Board) -> Self {
        let offsets = if board.corner().is_some() { [(1, -1), (1, 1)] } else { [(1, 0), (0, 1)] };
        let pair = |cell: Cell, (down, right): (u8, i8)| {
            let neighbour = Cell { row: cell.row + down, column: cell.column.checked_add_signed(right)? };
            Some(bit(board.square_at(cell)?.0) | bit(board.square_at(neighbour)?.0))
        };
        let mut pairs: Vec<_> = board.cells().flat_map(|cell| offsets.map(|it| pair(cell, it))).flatten().collect();
        pairs.sort_unstable();
        pairs.truncate(usize::from(HUFF));
        Self(pairs)
    }

    pub(super) fn pack(&self, set_up: Option<&Position>, moves: impl Iterator<Item = Move>, line: &mut Vec<u8>) {
        if let Some(start) = set_up {
            line.push(start.turn().index() as u8);
            for set in [start.pieces(Side::White), start.pieces(Side::Black), start.kings()] {
                line.push(set.len() as u8);
                line.extend(set.iter().map(|square| square.0));
            }
        }
        for Move(played) in moves {
            line.extend(played.huffed.into_iter().flat_map(|square| [HUFF, square.0]));
            let listed = played.victims | if played.crowns { bit(played.from.0) } else { 0 };
            if listed == 0
                && let Ok(step) = self.0.binary_search(&(bit(played.from.0) | bit(played.to.0)))
            {
                line.push(step as u8);
                continue;
            }
            line.push(played.from.0 | HIGH_BIT);
            let mut last = played.to;
            for square in SquareSet(listed).iter() {
                line.push(last.0 | HIGH_BIT);
                last = square;
            }
            line.push(last.0);
        }
    }

    /// The first visit of `line` to `sought`, which has `material`. `start` is `None` if the line has a set-up.
    pub(super) fn find(
        &self,
        line: &[u8],
        start: Option<&Position>,
        sought: &Position,
        material: Material,
    ) -> Option<Visit> {
        let mut bytes = line.iter().copied();
        let mut position = start.copied().or_else(|| unpack_set_up(&mut bytes))?.0;
        let sought = &sought.0;
        loop {
            let RawPosition { own, enemy, kings, turn, .. } = position;
            let is_there = own == sought.own && enemy == sought.enemy && kings == sought.kings && turn == sought.turn;
            let Some(first) = bytes.next() else { return is_there.then_some(Visit::Ends) };
            if first < HUFF && !is_there {
                let pair = self.0[usize::from(first)];
                position.kings ^= if kings & pair == 0 { 0 } else { pair };
                position.own ^= pair;
                position = position.passed();
                continue;
            }
            let (huffed, first) =
                if first == HUFF { (Some(Square(bytes.next()?)), bytes.next()?) } else { (None, first) };
            let played = RawMove { huffed, ..self.unpack_move(first, &mut bytes, own)? };
            if is_there {
                return Some(Visit::Plays(Move(played)));
            }
            let from = bit(played.from.0);
            let to = bit(played.to.0);
            let crown = if played.crowns || kings & from != 0 { to } else { 0 };
            position.own = own & !from | to;
            position.enemy = enemy & !played.taken();
            position.kings = kings & !(from | played.taken()) | crown;
            position = position.passed();
            // The other three counts are dearer to check than the few moves that they would save.
            if position.own.count_ones() < u32::from(material.0[position.turn.index()]) {
                return None;
            }
        }
    }

    #[inline(always)]
    fn unpack_move(&self, first: u8, bytes: &mut impl Iterator<Item = u8>, own: u128) -> Option<RawMove<u128>> {
        if first < HIGH_BIT {
            let pair = self.0[usize::from(first)];
            let [from, to] = [pair & own, pair & !own].map(|square| Square(square.trailing_zeros() as u8));
            return Some(RawMove { from, to, crowns: false, victims: 0, huffed: None });
        }
        let mut last = bytes.next()?;
        let to = Square(last & !HIGH_BIT);
        let mut listed = 0;
        while last >= HIGH_BIT {
            last = bytes.next()?;
            listed |= bit(last);
        }
        let from = Square(first & !HIGH_BIT);
        Some(RawMove { from, to, crowns: listed & bit(first) != 0, victims: listed & !bit(first), huffed: None })
    }
}

fn unpack_set_up(bytes: &mut impl Iterator<Item = u8>) -> Option<Position> {
    let turn = *Side::BOTH.get(usize::from(bytes.next()?))?;
    let mut set = || {
        let length = bytes.next()?;
        Some(bytes.by_ref().take(usize::from(length)).map(Square).collect())
    };
    Some(Position::new(turn, set()?, set()?, set()?))
}

#[inline(always)]
fn bit(square: u8) -> u128 {
    1 << (square & !HIGH_BIT)
}
