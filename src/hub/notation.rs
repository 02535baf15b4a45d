//! Positions, moves, scores and variants as the protocol writes them.

use crate::computer::Score;
use crate::rules::{Board, LegalMoves, Move, Numbering, Piece, Position, Rules, Side, Square, SquareSet, Variant};

/// Scan's names for the variants that we call otherwise.
pub(super) const VARIANT_ALIASES: [(&str, Variant); 3] =
    [("normal", Variant::International), ("bt", Variant::Breakthrough), ("losing", Variant::Antidraughts)];

/// Scan's score for a game that is won now, in hundredths of a man. Each ply to the end takes one off.
const WIN: f32 = 10_000.0;
/// Clients take anything beyond this many men for a known win. Scan gives just under 90 for one from its databases.
const GREATEST_ESTIMATE: f32 = 80.0;

/// How the squares of a move are numbered on a board whose players use letters.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MoveNumbering {
    /// From White's far left, as in a position.
    Standard,
    /// From White's near left. pydraughts numbers moves this way, although its positions are standard.
    FromA1,
}

impl MoveNumbering {
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "standard" => Some(Self::Standard),
            "from-a1" => Some(Self::FromA1),
            _ => None,
        }
    }

    /// The square whose standard number is the number of `square` here. Applied twice, it gives `square` back.
    fn convert(self, board: &Board, square: Square) -> Square {
        if self == Self::Standard || board.numbering() != Numbering::Algebraic {
            return square;
        }
        let rows = board.size();
        let width = board.squares().len() as u8 / rows;
        let index = board.number(square) - 1;
        board.numbered((rows - 1 - index / width) * width + index % width + 1).unwrap_or(square)
    }
}

pub(super) fn read_variant(name: &str) -> Option<Variant> {
    let alias = VARIANT_ALIASES.iter().find(|(alias, _)| *alias == name);
    alias.map(|&(_, variant)| variant).or_else(|| name.parse().ok())
}

/// The side to move, then a letter for each square in the order of their numbers.
pub(super) fn read_position(rules: &Rules, text: &str) -> Option<Position> {
    let board = rules.board();
    let mut letters = text.chars();
    let mut position = Position::empty(read_piece(letters.next()?)?.side);
    for square in board.in_order(board.squares()) {
        let letter = letters.next()?;
        if letter != 'e' {
            position = position.with_piece(square, Some(read_piece(letter)?));
        }
    }
    letters.next().is_none().then(|| rules.crown_stranded_men(&position).0)
}

pub(super) fn write_position(board: &Board, position: &Position) -> String {
    let squares = board.in_order(board.squares()).into_iter();
    let letters = squares.map(|square| position.piece_at(square).map_or('e', Piece::letter));
    [Piece::king(position.turn()).letter()].into_iter().chain(letters).collect()
}

fn read_piece(letter: char) -> Option<Piece> {
    match letter {
        'w' => Some(Piece::man(Side::White)),
        'W' => Some(Piece::king(Side::White)),
        'b' => Some(Piece::man(Side::Black)),
        'B' => Some(Piece::king(Side::Black)),
        _ => None,
    }
}

/// A move's two ends, then its victims in any order. Squares may also be named by letters, as in `c3-d4`.
pub(super) fn read_move(legal: &LegalMoves, numbering: MoveNumbering, text: &str) -> Option<Move> {
    let board = legal.rules().board();
    let mut squares = board.squares_in(text).ok()?;
    if text.starts_with(|letter: char| letter.is_ascii_digit()) {
        squares.iter_mut().for_each(|square| *square = numbering.convert(board, *square));
    }
    let &[from, to, ref victims @ ..] = &squares[..] else { return None };
    let victims: SquareSet = victims.iter().copied().collect();
    legal.iter().find(|candidate| candidate.from() == from && candidate.to() == to && candidate.victims() == victims)
}

/// Squares are numbers, even where the variant's players use letters.
pub(super) fn write_move(board: &Board, numbering: MoveNumbering, played: Move) -> String {
    let squares = [played.from(), played.to()].into_iter().chain(board.in_order(played.victims()));
    let numbers: Vec<_> = squares.map(|square| board.number(numbering.convert(board, square)).to_string()).collect();
    numbers.join(if played.is_capture() { "x" } else { "-" })
}

pub(super) fn read_score(text: &str) -> Option<Score> {
    let men = text.parse().ok().filter(|men: &f32| men.is_finite())?;
    let plies = (WIN - 100.0 * men.abs()).round();
    let win = Score::win_in(plies as u16).filter(|_| plies >= 0.0);
    let uncounted = if men.abs() > GREATEST_ESTIMATE { Score::UNCOUNTED_WIN } else { Score::from_men(men.abs()) };
    let score = win.unwrap_or(uncounted);
    Some(if men < 0.0 { -score } else { score })
}

/// A score in men. A win in three plies is 99.97.
pub(super) fn write_score(score: Score) -> String {
    let men = match score.plies_to_end() {
        Some(plies) => ((WIN - plies as f32) / 100.0).copysign(score.men()),
        None => score.men().clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE),
    };
    format!("{men:.2}")
}
