//! Which rules a PDN game follows, and how it names its squares.

use super::game_type::nearest_game_type;
use super::scan::written::{WrittenMove, WrittenSquare};
use crate::rules::{Corner, FenError, Numbering, Position, Rules, Side, Square, SquareSet, Variant};

/// The variants that an untagged game may be, in the order that settles a tie.
const UNTAGGED: [Variant; 13] = {
    use Variant::*;
    [English, International, Russian, Italian, Brazilian, Czech, Frisian, Pool, Spanish, Canadian, Turkish, Thai, Frysk]
};

/// How a file's board lies, compared with ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    Usual,
    /// a1 is on the side of Black, who moves first and whom the file calls White.
    Turned,
    /// White moves first, in a variant where Black usually does.
    WhiteFirst,
    /// a1 is played, in a variant where it usually is not.
    Mirrored,
}

/// One way to read a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub(crate) rules: Rules,
    pub(crate) seating: Seating,
}

impl Dialect {
    /// For a game about which nothing is known.
    pub(crate) const DEFAULT: Self = Self { rules: *Variant::International.rules(), seating: Seating::Usual };

    /// The ways in which files write `variant`, the likeliest first.
    pub(crate) fn all_for(variant: Variant, algebraic: bool) -> impl Iterator<Item = Self> {
        let rules = *variant.rules();
        let other = match (rules.first, rules.board().corner()) {
            _ if !algebraic => None,
            (Side::Black, _) => Some(Seating::Turned),
            (_, Some(Corner::Right)) => Some(Seating::Mirrored),
            _ => None,
        };
        [Seating::Usual].into_iter().chain(other).map(move |seating| Self { rules, seating })
    }

    pub(crate) fn untagged(algebraic: bool) -> impl Iterator<Item = Self> {
        let mut variants = UNTAGGED;
        variants.sort_by_key(|variant| algebraic && variant.rules().board().numbering() != Numbering::Algebraic);
        variants.into_iter().flat_map(move |variant| Self::all_for(variant, algebraic))
    }

    /// The side that `1-0` names.
    pub(crate) fn first_player(&self) -> Side {
        if self.seating == Seating::WhiteFirst { Side::White } else { nearest_game_type(&self.rules).0.rules().first }
    }

    /// The side that the file's tags and clock times call White.
    pub(crate) fn side_called_white(&self) -> Side {
        if self.seating == Seating::Turned { Side::Black } else { Side::White }
    }

    /// The squares that `written` may mean: all those of a file, or else at most one.
    pub(crate) fn squares(&self, written: WrittenSquare) -> Vec<Square> {
        let WrittenSquare::File(file) = written else { return Vec::from_iter(self.square(written)) };
        (0..self.rules.board().size()).filter_map(|rank| self.square(WrittenSquare::Cell { file, rank })).collect()
    }

    /// Whether a game from the usual start can begin with `written`.
    pub(crate) fn opens_with(&self, written: WrittenMove) -> bool {
        !written.is_long && self.opening_length(&[written]) == 1
    }

    /// How many of `moves` can be played from the usual start, in the variant that allows the most.
    pub(crate) fn longest_opening(moves: &[WrittenMove]) -> usize {
        Self::untagged(true).map(|dialect| dialect.opening_length(moves)).max().unwrap_or(0)
    }

    fn opening_length(&self, moves: &[WrittenMove]) -> usize {
        let mut position = self.rules.start();
        for (index, written) in moves.iter().enumerate() {
            let starts = self.squares(written.from);
            let to = self.square(written.to);
            let legal = self.rules.legal_moves(&position);
            let Some(found) = legal.iter().find(|it| Some(it.to()) == to && starts.contains(&it.from())) else {
                return index;
            };
            position = self.rules.play(&position, found);
        }
        moves.len()
    }

    #[inline(always)]
    pub(crate) fn square(&self, written: WrittenSquare) -> Option<Square> {
        let board = self.rules.board();
        match (written, self.seating) {
            (WrittenSquare::Number(number), _) => board.numbered(number),
            (WrittenSquare::File(_), _) => None,
            (WrittenSquare::Cell { file, rank }, Seating::Turned) => {
                board.on_file_and_rank(file, rank).map(|it| board.opposite(it))
            }
            (WrittenSquare::Cell { file, rank }, Seating::Mirrored) => {
                board.on_file_and_rank((board.size() - 1).checked_sub(file)?, rank)
            }
            (WrittenSquare::Cell { file, rank }, Seating::Usual | Seating::WhiteFirst) => {
                board.on_file_and_rank(file, rank)
            }
        }
    }

    /// The position that `fen` gives, or else the usual start.
    pub(crate) fn start(&self, fen: Option<&str>) -> Result<StartPosition, FenError> {
        let Some(fen) = fen else {
            let usual = self.rules.start();
            let position = if self.seating == Seating::WhiteFirst { usual.with_turn(Side::White) } else { usual };
            return Ok(StartPosition { position, crowned: SquareSet::EMPTY, is_turn_given: true });
        };
        let (mut position, mut crowned) = self.rules.parse_start(fen)?;
        if self.seating == Seating::Turned {
            let board = self.rules.board();
            position = position.with_colours_swapped(board);
            crowned = crowned.iter().map(|square| board.opposite(square)).collect();
        }
        Ok(StartPosition { position, crowned, is_turn_given: Rules::fen_gives_turn(fen) })
    }
}

pub(crate) struct StartPosition {
    pub(crate) position: Position,
    /// The men that stood on their crowning row.
    pub(crate) crowned: SquareSet,
    pub(crate) is_turn_given: bool,
}
