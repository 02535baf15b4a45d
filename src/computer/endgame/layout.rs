//! Where each position of one material lies in its table.
//!
//! The pieces form four groups: the mover's men and kings, and the other side's. Each group's squares get a rank by
//! the combinatorial number system, and the ranks are the digits of the index. Groups may overlap, which wastes about
//! one entry in seven and keeps the index a plain sum. Squares are numbered as the mover sees them, so that one table
//! serves both colours. The last two digits are the sides' Frisian counts of king moves, where those apply.

use super::material::{Force, Material};
use crate::rules::{Bitboard, RawPosition, Rules, Side, Square, Streak};

const OWN_MEN: usize = 0;
const ENEMY_MEN: usize = 2;
const MOST_SQUARES: usize = 128;

/// `CHOICES[k][n]` is the number of ways to choose k of n.
const CHOICES: [[u32; MOST_SQUARES]; Material::MOST_PIECES as usize] = {
    let mut choices = [[0; MOST_SQUARES]; Material::MOST_PIECES as usize];
    choices[0] = [1; MOST_SQUARES];
    let mut chosen = 1;
    while chosen < choices.len() {
        let mut among = 1;
        while among < MOST_SQUARES {
            choices[chosen][among] = choices[chosen][among - 1] + choices[chosen - 1][among - 1];
            among += 1;
        }
        chosen += 1;
    }
    choices
};

/// One digit of the index.
#[derive(Clone, Copy)]
struct Digit {
    values: u32,
    weight: u32,
}

impl Digit {
    #[inline(always)]
    fn of(self, index: u32) -> u32 {
        index / self.weight % self.values
    }
}

pub(super) struct Layout {
    pub(super) material: Material,
    /// For each side to move, each square's number from that side's far row.
    numbers: [[u8; MOST_SQUARES]; 2],
    squares: u8,
    row_length: u8,
    groups: [Digit; 4],
    /// The mover's and the other side's.
    streaks: [Digit; 2],
    longest_streak: u32,
    len: usize,
}

impl Layout {
    pub(super) fn new(rules: &Rules, material: Material) -> Self {
        let board = rules.board();
        let squares = board.squares().len() as u8;
        let row_length = squares / board.size();
        let mut numbers = [[0; MOST_SQUARES]; 2];
        for (number, square) in (0..).zip(board.squares().iter()) {
            numbers[Side::White.index()][usize::from(square.0)] = number;
            numbers[Side::Black.index()][usize::from(square.0)] = squares - 1 - number;
        }
        let mut len = 1;
        let mut digit = |values| {
            let weight = len;
            len *= values;
            Digit { values, weight }
        };
        let longest_streak = rules.king_move_limit.map_or(0, u32::from);
        let streak_values = |force: Force| 1 + if force.men > 0 { u32::from(force.kings) * longest_streak } else { 0 };
        let streaks = [material.own, material.enemy].map(streak_values).map(&mut digit);
        let room = [squares - row_length, squares, squares - row_length, squares];
        let counts = material.counts();
        let groups = [0, 1, 2, 3].map(|group| digit(CHOICES[usize::from(counts[group])][usize::from(room[group])]));
        Self { material, numbers, squares, row_length, groups, streaks, longest_streak, len: len as usize }
    }

    /// The number of entries.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The entry of a position that has this material, and no man on its crowning row.
    #[inline(always)]
    pub(super) fn index<B: Bitboard>(&self, position: &RawPosition<B>) -> usize {
        let turn = position.turn;
        self.own_term(position.own & !position.kings, false, turn)
            + self.own_term(position.own & position.kings, true, turn)
            + self.term(ENEMY_MEN, position.enemy & !position.kings, turn)
            + self.term(ENEMY_MEN + 1, position.enemy & position.kings, turn)
            + self.streak_term(position, turn)
            + self.streak_term(position, !turn)
    }

    /// What the mover's men, or its kings, add to the index when they stand on `squares`.
    #[inline(always)]
    pub(super) fn own_term<B: Bitboard>(&self, squares: B, are_kings: bool, turn: Side) -> usize {
        self.term(OWN_MEN + usize::from(are_kings), squares, turn)
    }

    #[inline(always)]
    fn term<B: Bitboard>(&self, group: usize, mut squares: B, turn: Side) -> usize {
        let numbers = &self.numbers[turn.index()];
        let first = self.first_number(group);
        let mut rank = 0;
        for choices in &CHOICES[1..] {
            let Some(square) = (if turn == Side::White { squares.pop() } else { squares.pop_highest() }) else { break };
            rank += choices[usize::from(numbers[usize::from(square.0) % MOST_SQUARES] - first) % MOST_SQUARES];
        }
        (rank * self.groups[group].weight) as usize
    }

    /// The mover's men cannot stand on the far row, which has the lowest numbers.
    #[inline(always)]
    fn first_number(&self, group: usize) -> u8 {
        if group == OWN_MEN { self.row_length } else { 0 }
    }

    /// What the count of king moves of `side` adds to the index. No count adds nothing.
    #[inline(always)]
    pub(super) fn streak_term<B: Bitboard>(&self, position: &RawPosition<B>, side: Side) -> usize {
        let streak = position.streaks[side.index()];
        let digit = self.streaks[usize::from(side != position.turn)];
        if streak.moves == 0 || digit.values == 1 {
            return 0;
        }
        let number = |square: Square| self.numbers[position.turn.index()][usize::from(square.0) % MOST_SQUARES];
        let kings = (position.pieces(side) & position.kings).squares();
        let earlier_kings = kings.filter(|&king| number(king) < number(streak.king)).count() as u32;
        ((earlier_kings * self.longest_streak + u32::from(streak.moves)) * digit.weight) as usize
    }

    /// Whether the mover's king moves are counted.
    pub(super) fn counts_own_streak(&self) -> bool {
        self.streaks[0].values > 1
    }
}

/// The way back from an index to its position, which only the solver needs.
pub(super) struct Positions<B> {
    /// For each group, its sets of squares in the order of their ranks.
    sets: [Vec<B>; 4],
}

impl<B: Bitboard> Positions<B> {
    pub(super) fn new(rules: &Rules, layout: &Layout) -> Self {
        let squares: Vec<_> = rules.board().squares().iter().collect();
        let sets = [0, 1, 2, 3].map(|group| {
            let end = if group == ENEMY_MEN { layout.squares - layout.row_length } else { layout.squares };
            subsets(&squares[layout.first_number(group).into()..end.into()], layout.material.counts()[group])
        });
        Self { sets }
    }

    /// The position at `index`, with White to move; `None` if two pieces would share a square.
    #[inline(always)]
    pub(super) fn at(&self, layout: &Layout, index: usize) -> Option<RawPosition<B>> {
        let index = index as u32;
        let [own_men, own_kings, enemy_men, enemy_kings] =
            [0, 1, 2, 3].map(|group| self.sets[group][layout.groups[group].of(index) as usize]);
        let own = own_men | own_kings;
        let enemy = enemy_men | enemy_kings;
        if (own_men & own_kings | enemy_men & enemy_kings | own & enemy).any() {
            return None;
        }
        let streak = |digit: Digit, kings: B| {
            let count = if digit.values == 1 { None } else { digit.of(index).checked_sub(1) }?;
            let king = kings.squares().nth((count / layout.longest_streak) as usize)?;
            Some(Streak { king, moves: (count % layout.longest_streak) as u8 + 1 })
        };
        let streaks = [streak(layout.streaks[0], own_kings), streak(layout.streaks[1], enemy_kings)];
        let streaks = streaks.map(|streak| streak.unwrap_or(Streak::NONE));
        Some(RawPosition { own, enemy, kings: own_kings | enemy_kings, turn: Side::White, streaks, lapse: None })
    }
}

/// Every set of `size` of `squares`, in the order of their ranks.
fn subsets<B: Bitboard>(squares: &[Square], size: u8) -> Vec<B> {
    if size == 0 {
        return vec![B::EMPTY];
    }
    let ending_at =
        |last: usize| subsets::<B>(&squares[..last], size - 1).into_iter().map(move |set| set | B::bit(squares[last]));
    (0..squares.len()).flat_map(ending_at).collect()
}
