//! The table of variants. Nothing outside this file asks which variant is being played.

use std::fmt;
use std::str::FromStr;

use super::draws::{DrawRules, EndgameLimit, Material};
use super::{Board, Capturing, Corner, Crowning, Goal, King, Lines, Numbering, Priority, Removal, Rules, Side};

macro_rules! variants {
    ($($(#[$doc:meta])* $name:ident = $id:literal, $rules:ident;)*) => {
        /// A named set of rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $name,)*
        }

        impl Variant {
            /// Every variant, the two box games first.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// The name used in files and on the command line.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// The variant's rules.
            pub const fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$name => &Rules { variant: Self::$name, ..$rules },)*
                }
            }
        }
    };
}

variants! {
    /// The 10x10 boxed set: international moves on a mirrored board, with no draw rule.
    Ga242 = "ga242", GA242;
    /// The 8x8 boxed set: English moves, where passing up a jump forfeits the game.
    CheckerItOut = "checker-it-out", CHECKER_IT_OUT;
    /// International draughts.
    International = "international", INTERNATIONAL;
    /// English draughts, or American checkers.
    English = "english", ENGLISH;
    /// Russian draughts.
    Russian = "russian", RUSSIAN;
    /// Brazilian draughts.
    Brazilian = "brazilian", BRAZILIAN;
    /// American pool checkers.
    Pool = "pool", POOL;
    /// Italian draughts.
    Italian = "italian", ITALIAN;
    /// Spanish draughts.
    Spanish = "spanish", SPANISH;
    /// Portuguese draughts.
    Portuguese = "portuguese", SPANISH;
    /// Czech draughts.
    Czech = "czech", CZECH;
    /// Thai draughts.
    Thai = "thai", THAI;
    /// Canadian draughts, on 12x12.
    Canadian = "canadian", CANADIAN;
    /// Frisian draughts.
    Frisian = "frisian", FRISIAN;
    /// Frysk!, which is Frisian draughts with five men each.
    Frysk = "frysk", FRYSK;
    /// Turkish draughts.
    Turkish = "turkish", TURKISH;
    /// International moves; the player with no move wins.
    Antidraughts = "antidraughts", ANTIDRAUGHTS;
    /// International moves; the first king wins.
    Breakthrough = "breakthrough", BREAKTHROUGH;
}

const fn limit(moves: u16, material: Material) -> EndgameLimit {
    EndgameLimit { material, moves }
}

const fn board(size: u8, corner: Corner, numbering: Numbering) -> Board {
    Board::new(size, Some(corner), numbering)
}

const INTERNATIONAL: Rules = Rules {
    variant: Variant::International,
    board: board(10, Corner::Left, Numbering::FromBlack),
    drawn_mirrored: false,
    rows_of_men: 4,
    back_row_empty: false,
    first: Side::White,
    lines: Lines::Diagonal,
    capturing: Capturing::Compulsory,
    men_capture_backwards: true,
    men_capture_kings: true,
    king: King::Flying,
    king_move_limit: None,
    priority: Priority::MostPieces,
    removal: Removal::AtEnd,
    crowning: Crowning::Passes,
    crowned_from_pile: false,
    goal: Goal::LeaveOpponentNoMove,
    // The 16-move count runs on into the 5-move ending, so the earlier limit decides.
    draws: DrawRules::after(
        25,
        &[limit(16, Material::LoneKingAgainstUpTo(3)), limit(5, Material::LoneKingAgainstUpTo(2))],
    ),
};

const ENGLISH: Rules = Rules {
    board: board(8, Corner::Left, Numbering::FromBlack),
    rows_of_men: 3,
    first: Side::Black,
    men_capture_backwards: false,
    king: King::OneStep,
    priority: Priority::Free,
    crowning: Crowning::Stops,
    draws: DrawRules::after(40, &[]),
    ..INTERNATIONAL
};

const GA242: Rules = Rules { drawn_mirrored: true, draws: DrawRules::NONE, ..INTERNATIONAL };

const CHECKER_IT_OUT: Rules = Rules {
    capturing: Capturing::OrForfeit,
    removal: Removal::AtOnce,
    crowned_from_pile: true,
    draws: DrawRules::NONE,
    ..ENGLISH
};

const BRAZILIAN: Rules = Rules {
    board: board(8, Corner::Left, Numbering::Algebraic),
    rows_of_men: 3,
    draws: DrawRules::after(20, &[limit(5, Material::TwoPiecesEach)]),
    ..INTERNATIONAL
};

const RUSSIAN: Rules = Rules {
    priority: Priority::Free,
    crowning: Crowning::GoesOnAsKing,
    draws: DrawRules::after(
        15,
        &[
            limit(15, Material::LoneKingAgainstManyKings),
            limit(30, Material::KingsAmong { fewest: 4, most: 5 }),
            limit(60, Material::KingsAmong { fewest: 6, most: 7 }),
            limit(5, Material::LoneKingOnLongDiagonal),
            limit(5, Material::LoneKingAgainstUpTo(2)),
        ],
    ),
    ..BRAZILIAN
};

const POOL: Rules = Rules {
    men_capture_backwards: true,
    king: King::Flying,
    crowning: Crowning::Passes,
    draws: DrawRules::after(30, &[limit(13, Material::LoneKingAgainstThreeKings)]),
    ..ENGLISH
};

const ITALIAN: Rules = Rules {
    board: board(8, Corner::Right, Numbering::FromBlack),
    first: Side::White,
    men_capture_kings: false,
    priority: Priority::Italian,
    draws: DrawRules { repetitions: Some(4), ..ENGLISH.draws },
    ..ENGLISH
};

const SPANISH: Rules = Rules {
    board: board(8, Corner::Right, Numbering::FromWhite),
    first: Side::White,
    king: King::Flying,
    priority: Priority::MostPiecesThenKings,
    draws: DrawRules::after(20, &[limit(12, Material::ThreeKingsOnLongDiagonal)]),
    ..ENGLISH
};

const CZECH: Rules = Rules {
    men_capture_backwards: false,
    priority: Priority::KingCaptures,
    crowning: Crowning::Stops,
    draws: DrawRules::after(15, &[]),
    ..BRAZILIAN
};

const THAI: Rules = Rules {
    board: board(8, Corner::Left, Numbering::FromWhite),
    rows_of_men: 2,
    king: King::FlyingLandsNext,
    removal: Removal::AtOnce,
    draws: DrawRules::with_our_limit(&[]),
    ..ENGLISH
};

const CANADIAN: Rules = Rules { board: board(12, Corner::Left, Numbering::FromBlack), rows_of_men: 5, ..INTERNATIONAL };

const FRISIAN: Rules = Rules {
    lines: Lines::EightWayCaptures,
    king_move_limit: Some(3),
    priority: Priority::Value,
    draws: DrawRules::with_our_limit(&[
        limit(7, Material::LoneKingAgainstKings(2)),
        limit(2, Material::LoneKingAgainstKings(1)),
    ]),
    ..INTERNATIONAL
};

const FRYSK: Rules = Rules { rows_of_men: 1, ..FRISIAN };

const TURKISH: Rules = Rules {
    board: Board::new(8, None, Numbering::Algebraic),
    rows_of_men: 2,
    back_row_empty: true,
    lines: Lines::Straight,
    men_capture_backwards: false,
    removal: Removal::AtOnce,
    draws: DrawRules::with_our_limit(&[limit(0, Material::OnePieceEach)]),
    ..INTERNATIONAL
};

const ANTIDRAUGHTS: Rules = Rules { goal: Goal::HaveNoMove, draws: DrawRules::with_our_limit(&[]), ..INTERNATIONAL };

const BREAKTHROUGH: Rules = Rules { goal: Goal::FirstKing, draws: DrawRules::NONE, ..INTERNATIONAL };

impl Variant {
    /// The tournament game with the same legal moves: a box game's counterpart, or else the variant itself.
    pub(crate) fn standard(self) -> Self {
        match self {
            Self::Ga242 => Self::International,
            Self::CheckerItOut => Self::English,
            other => other,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

/// Text that is no variant's [id](Variant::id).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no variant is called {0:?}")]
pub struct UnknownVariant(pub(crate) String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(id: &str) -> Result<Self, UnknownVariant> {
        let found = Self::ALL.iter().find(|variant| variant.id().eq_ignore_ascii_case(id.trim()));
        found.copied().ok_or_else(|| UnknownVariant(super::excerpt(id)))
    }
}
