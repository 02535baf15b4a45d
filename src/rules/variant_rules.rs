//! The rules of each variant. Nothing outside this file asks which variant is being played.
//!
//! Beside each draw limit stands its article in the rule book, or else what it rests on.

use super::draws::{DrawRules, EndgameLimit, Material};
use super::{
    Board, Capturing, Corner, Crowning, Goal, King, Lines, Numbering, Priority, Removal, Rules, Side, Variant,
};

impl Variant {
    /// The variant's rules.
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Ga242 => &Rules { variant: Self::Ga242, ..GA242 },
            Self::CheckerItOut => &Rules { variant: Self::CheckerItOut, ..CHECKER_IT_OUT },
            Self::International => &Rules { variant: Self::International, ..INTERNATIONAL },
            Self::English => &Rules { variant: Self::English, ..ENGLISH },
            Self::Russian => &Rules { variant: Self::Russian, ..RUSSIAN },
            Self::Brazilian => &Rules { variant: Self::Brazilian, ..BRAZILIAN },
            Self::Pool => &Rules { variant: Self::Pool, ..POOL },
            Self::Italian => &Rules { variant: Self::Italian, ..ITALIAN },
            Self::Spanish => &Rules { variant: Self::Spanish, ..SPANISH },
            Self::Portuguese => &Rules { variant: Self::Portuguese, ..SPANISH },
            Self::Czech => &Rules { variant: Self::Czech, ..CZECH },
            Self::Thai => &Rules { variant: Self::Thai, ..THAI },
            Self::Canadian => &Rules { variant: Self::Canadian, ..CANADIAN },
            Self::Frisian => &Rules { variant: Self::Frisian, ..FRISIAN },
            Self::Frysk => &Rules { variant: Self::Frysk, ..FRYSK },
            Self::Turkish => &Rules { variant: Self::Turkish, ..TURKISH },
            Self::Antidraughts => &Rules { variant: Self::Antidraughts, ..ANTIDRAUGHTS },
            Self::Breakthrough => &Rules { variant: Self::Breakthrough, ..BREAKTHROUGH },
        }
    }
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
    may_stop_capturing: false,
    men_capture_backwards: true,
    men_capture_kings: true,
    king: King::Flying,
    king_move_limit: None,
    priority: Priority::MostPieces,
    removal: Removal::AtEnd,
    crowning: Crowning::Passes,
    crowned_from_pile: false,
    goal: Goal::LeaveOpponentNoMove,
    // FMJD Annex 1: repetition is article 6.1, and the 25 moves 6.2.
    draws: DrawRules::after(
        25,
        &[
            // 6.3. This count runs on into the 5-move ending, so the earlier limit decides.
            limit(16, Material::LoneKingAgainstUpTo(3)),
            // 6.3 of the current edition, known only as it is quoted.
            limit(5, Material::LoneKingHoldsLongDiagonal),
            // 6.4
            limit(5, Material::LoneKingAgainstUpTo(2)),
        ],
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
    // WCDF: repetition is article 1.32.1, and the 40 moves 1.32.2, as the DCTL library cites them.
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
    // From summaries of the rules used in Brazil, where the long diagonal is article 100.
    draws: DrawRules::after(20, &[limit(5, Material::TwoPiecesEach), limit(5, Material::LoneKingOnLongDiagonal)]),
    ..INTERNATIONAL
};

const RUSSIAN: Rules = Rules {
    priority: Priority::Free,
    crowning: Crowning::GoesOnAsKing,
    // FMJD Section 64, as Lidraughts quotes it: repetition is article 7.2.3, and the 15 moves 7.2.5.
    draws: DrawRules::after(
        15,
        &[
            // 7.2.4
            limit(15, Material::LoneKingAgainstManyKings),
            // 7.2.6, both
            limit(30, Material::KingsAmong { fewest: 4, most: 5 }),
            limit(60, Material::KingsAmong { fewest: 6, most: 7 }),
            // 7.2.7
            limit(5, Material::LoneKingOnLongDiagonal),
            // 7.2.8
            limit(5, Material::LoneKingAgainstUpTo(2)),
        ],
    ),
    ..BRAZILIAN
};

const POOL: Rules = Rules {
    men_capture_backwards: true,
    king: King::Flying,
    crowning: Crowning::Passes,
    // APCA: repetition and the 30 moves are rule 26, as DCTL cites it. The 13 moves are from a summary.
    draws: DrawRules::after(30, &[limit(13, Material::LoneKingAgainstThreeKings)]),
    ..ENGLISH
};

const ITALIAN: Rules = Rules {
    board: board(8, Corner::Right, Numbering::FromBlack),
    first: Side::White,
    men_capture_kings: false,
    priority: Priority::Italian,
    // FID: the fourth repetition is article 9.3, and the 40 moves 10.4, as DCTL cites them.
    draws: DrawRules { repetitions: Some(4), ..ENGLISH.draws },
    ..ENGLISH
};

const SPANISH: Rules = Rules {
    board: board(8, Corner::Right, Numbering::FromWhite),
    first: Side::White,
    king: King::Flying,
    priority: Priority::MostPiecesThenKings,
    // From summaries and a history of the Portuguese rules. The Spanish limits are assumed to be the same.
    draws: DrawRules::after(20, &[limit(12, Material::ThreeKingsOnLongDiagonal)]),
    ..ENGLISH
};

const CZECH: Rules = Rules {
    men_capture_backwards: false,
    priority: Priority::KingCaptures,
    crowning: Crowning::Stops,
    // The FMJD's brief rules of Czech draughts, which have no article numbers.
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

/// The draw limits are assumed to be the international ones.
const CANADIAN: Rules = Rules { board: board(12, Corner::Left, Numbering::FromBlack), rows_of_men: 5, ..INTERNATIONAL };

const FRISIAN: Rules = Rules {
    lines: Lines::EightWayCaptures,
    king_move_limit: Some(3),
    priority: Priority::Value,
    // The official rules as Lidraughts reports them. They draw king against king at once unless a capture is
    // forced. Two moves each leave time for every such capture.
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
    // From summaries of the Turkish federation's rules.
    draws: DrawRules::with_our_limit(&[limit(0, Material::OnePieceEach)]),
    ..INTERNATIONAL
};

const ANTIDRAUGHTS: Rules = Rules { goal: Goal::HaveNoMove, draws: DrawRules::with_our_limit(&[]), ..INTERNATIONAL };

const BREAKTHROUGH: Rules = Rules { goal: Goal::FirstKing, draws: DrawRules::NONE, ..INTERNATIONAL };
