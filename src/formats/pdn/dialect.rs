//! Which rules a PDN game follows, and how it names its squares.

use super::our_tag;
use super::record::Record;
use super::written::WrittenSquare;
use crate::formats::{Problem, SavedHouseRules, ron_options};
use crate::rules::{Corner, FenError, Position, Rules, Side, Square, SquareSet, Variant, excerpt};

/// Each variant's number in the `GameType` tag. Those from 96 are Lidraughts' own.
const GAME_TYPES: &[(Variant, u8)] = &[
    (Variant::International, 20),
    (Variant::English, 21),
    (Variant::Italian, 22),
    (Variant::Pool, 23),
    (Variant::Spanish, 24),
    (Variant::Russian, 25),
    (Variant::Brazilian, 26),
    (Variant::Canadian, 27),
    (Variant::Portuguese, 28),
    (Variant::Czech, 29),
    (Variant::Turkish, 30),
    (Variant::Thai, 31),
    (Variant::Frisian, 40),
    (Variant::Breakthrough, 96),
    (Variant::Frysk, 97),
    (Variant::Antidraughts, 98),
    (Variant::International, 99),
];

/// Numbers that some programs use for another variant.
const MISUSED_TYPES: &[(Variant, u8)] = &[(Variant::English, 23), (Variant::Pool, 27), (Variant::Portuguese, 31)];

/// The variants that an untagged game may be, in the order that settles a tie.
const UNTAGGED: [Variant; 13] = {
    use Variant::*;
    [English, International, Russian, Italian, Brazilian, Czech, Frisian, Pool, Spanish, Canadian, Turkish, Thai, Frysk]
};

/// The standard variant that comes nearest to `rules`, and its number.
pub(super) fn nearest_game_type(rules: &Rules) -> (Variant, u8) {
    let nearest = match (rules.variant().standard(), rules.board().size()) {
        (standard, size) if standard.rules().board().size() == size => standard,
        (_, 8) => Variant::Pool,
        (_, 10) => Variant::International,
        _ => Variant::Canadian,
    };
    GAME_TYPES.iter().copied().find(|&(variant, _)| variant == nearest).unwrap_or(GAME_TYPES[0])
}

/// How a file's board lies, compared with ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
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
pub(super) struct Dialect {
    pub(super) rules: Rules,
    pub(super) seating: Seating,
}

impl Dialect {
    /// For a game about which nothing is known.
    pub(super) const DEFAULT: Self = Self { rules: *Variant::International.rules(), seating: Seating::Usual };

    /// The ways in which files write `variant`, the likeliest first.
    pub(super) fn all_for(variant: Variant, algebraic: bool) -> impl Iterator<Item = Self> {
        let rules = *variant.rules();
        let other = match (rules.first, rules.board().corner()) {
            _ if !algebraic => None,
            (Side::Black, _) => Some(Seating::Turned),
            (_, Some(Corner::Right)) => Some(Seating::Mirrored),
            _ => None,
        };
        [Seating::Usual].into_iter().chain(other).map(move |seating| Self { rules, seating })
    }

    pub(super) fn untagged(algebraic: bool) -> impl Iterator<Item = Self> {
        let mut variants = UNTAGGED;
        variants.sort_by_key(|variant| {
            algebraic && variant.rules().board().numbering() != crate::rules::Numbering::Algebraic
        });
        variants.into_iter().flat_map(move |variant| Self::all_for(variant, algebraic))
    }

    /// The readings that the game's tags allow, the likeliest first; none if no tag names a variant.
    pub(super) fn tagged(record: &Record) -> Result<Vec<Self>, Problem> {
        if let Some(id) = record.tag(our_tag::VARIANT) {
            let rules =
                our_rules(id, record.tag(our_tag::HOUSE_RULES)).ok_or_else(|| Problem::UnknownType(excerpt(id)))?;
            return Ok(vec![Self { rules, seating: Seating::Usual }]);
        }
        let mut fields = record.tag("GameType").unwrap_or_default().split(',').map(str::trim);
        let (game_type, first) = (fields.next().unwrap_or_default(), fields.next());
        let number = game_type.parse::<u8>().ok();
        let numbered = GAME_TYPES.iter().chain(MISUSED_TYPES).filter(|&&(_, known)| Some(known) == number);
        let named = record.tag("Variant").and_then(variant_named).or_else(|| variant_named(game_type));
        let variants: Vec<_> = named.into_iter().chain(numbered.map(|&(variant, _)| variant)).collect();
        if variants.is_empty() && number.is_some() {
            return Err(Problem::UnknownType(game_type.to_owned()));
        }
        let white_first = variants.first().filter(|variant| variant.rules().first == Side::Black && first == Some("W"));
        let white_first = white_first.map(|variant| Self { rules: *variant.rules(), seating: Seating::WhiteFirst });
        let mut dialects: Vec<_> = variants.iter().flat_map(|&it| Self::all_for(it, record.is_algebraic())).collect();
        // PlayStrategy's long tag says that White starts, but its players are P1 and P2, and P1 is Black.
        dialects.splice(..0, white_first.filter(|_| record.tag("P1").is_none() && record.is_algebraic()));
        dialects.extend(white_first);
        Ok(dialects)
    }

    /// The side that `1-0` names.
    pub(super) fn first_player(&self) -> Side {
        if self.seating == Seating::WhiteFirst { Side::White } else { nearest_game_type(&self.rules).0.rules().first }
    }

    #[inline]
    pub(super) fn square(&self, written: WrittenSquare) -> Option<Square> {
        let board = self.rules.board();
        match (written, self.seating) {
            (WrittenSquare::Number(number), _) => board.numbered(number),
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

    /// The position that the game starts from, and the men in it that had to be crowned.
    pub(super) fn start(&self, fen: Option<&str>) -> Result<(Position, SquareSet), FenError> {
        let Some(fen) = fen else {
            let start = self.rules.start();
            return Ok((
                if self.seating == Seating::WhiteFirst { start.with_turn(Side::White) } else { start },
                SquareSet::EMPTY,
            ));
        };
        let (position, crowned) = self.rules.parse_fen_and_crown(fen)?;
        if self.seating != Seating::Turned {
            return Ok((position, crowned));
        }
        let board = self.rules.board();
        Ok((position.with_colours_swapped(board), crowned.iter().map(|square| board.opposite(square)).collect()))
    }
}

fn our_rules(id: &str, house_rules: Option<&str>) -> Option<Rules> {
    let house = house_rules.map(|text| ron_options().from_str(text)).transpose().ok()?;
    SavedHouseRules::rules(house, id.parse().ok()?).ok()
}

fn variant_named(name: &str) -> Option<Variant> {
    let words = name.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let known = |word: &str| word.parse().ok().or(word.eq_ignore_ascii_case("american").then_some(Variant::English));
    // The last word decides, as in "American Pool".
    words.filter_map(known).next_back()
}
