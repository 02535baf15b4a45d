//! The plain types of a save file, apart from those in memory so that either can change without the other.
//!
//! Files of every released version must open for ever: a change here needs a new `VERSION` and a migration.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::game::{Ending, PersonId, Standing};
use crate::rules::{Capturing, Corner, Crowning, HouseRules, HouseRulesError, Rules, Side, Variant};

/// The latest version. A game is written as the earliest that holds it, so that as many releases as possible open it.
pub(super) const VERSION: u32 = 3;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Read first, so that a newer file is named as such whatever else has changed in it.
#[derive(Deserialize)]
pub(super) struct Versioned {
    pub(super) version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    pub(super) version: u32,
    pub(super) variant: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) house_rules: Option<SavedHouseRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) rules_name: String,
    pub(super) start: String,
    #[serde(default)]
    pub(super) white: SavedPlayer,
    #[serde(default)]
    pub(super) black: SavedPlayer,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) details: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) imported: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) strict: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) score_sheet: bool,
    pub(super) result: SavedResult,
    /// The comment and any ending of the start position.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) opening: SavedMove,
    pub(super) moves: Vec<SavedMove>,
    /// The place in `moves`, from 1, of the move on view; 0 for the start.
    pub(super) viewing: usize,
    /// The place in `moves` of the last move of the game, if those after it have been taken back. Since version 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) taken_back_to: Option<usize>,
    /// The earlier games of the match, as PDN. Since version 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) earlier_games: String,
}

impl SavedGame {
    /// The earliest version that holds all of this game.
    pub(super) fn earliest_version(&self) -> u32 {
        let needs_two = |player: &SavedPlayer| {
            let has_periods = player.clock.as_ref().is_some_and(|clock| clock.moves.is_some());
            player.games_won.is_some() || player.no_hints || has_periods
        };
        let needs_three =
            |player: &SavedPlayer| player.outside_engine || player.person.is_some() || player.computer_level == Some(0);
        let is_for_a_club = self.strict || self.score_sheet || !self.earlier_games.is_empty();
        let has_new_rules = self.house_rules.is_some_and(SavedHouseRules::need_format_three);
        if has_new_rules || self.taken_back_to.is_some() || needs_three(&self.white) || needs_three(&self.black) {
            3
        } else if is_for_a_club || needs_two(&self.white) || needs_two(&self.black) {
            2
        } else {
            1
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedPlayer {
    pub(super) name: String,
    /// Since version 3.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) person: Option<PersonId>,
    /// Level 0 since version 3.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) computer_level: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) half_points: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) clock: Option<SavedClock>,
    /// Since version 2. Without it, every two half points count as a game won.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) games_won: Option<u32>,
    /// Since version 2.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) no_hints: bool,
    /// `name` is that of an outside engine. Since version 3.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) outside_engine: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedClock {
    pub(super) base_ms: u32,
    pub(super) increment_ms: u32,
    pub(super) left_ms: u32,
    /// The moves that `base_ms` is for, if not the whole game. Since version 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) moves: Option<NonZeroU16>,
    /// The periods after that. Since version 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) then: Vec<SavedPeriod>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedPeriod {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) moves: Option<NonZeroU16>,
    pub(super) time_ms: u32,
    pub(super) increment_ms: u32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedMove {
    /// The place in `moves` of the move before, if that is not the entry above.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) after: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) route: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) marks: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) intro: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) comment: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) clocks_ms: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) played_on: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ending: Option<SavedEnding>,
}

/// Declares an enum of the file, and the value in memory that each of its names stands for.
macro_rules! saved_enum {
    ($saved:ident for $live:ty { $($name:ident = $($value:ident)::+ $(($($inner:tt)*))?,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub(in crate::formats) enum $saved {
            $($name,)*
        }

        impl From<$live> for $saved {
            fn from(live: $live) -> Self {
                match live {
                    $($($value)::+ $(($($inner)*))? => Self::$name,)*
                }
            }
        }

        impl From<$saved> for $live {
            fn from(saved: $saved) -> Self {
                match saved {
                    $($saved::$name => $($value)::+ $(($($inner)*))?,)*
                }
            }
        }
    };
}

saved_enum!(SavedResult for Standing {
    Unfinished = Standing::Unfinished,
    Draw = Standing::Drawn,
    WhiteWins = Standing::WonBy(Side::White),
    BlackWins = Standing::WonBy(Side::Black),
});

saved_enum!(SavedEnding for Ending {
    WhiteResigned = Ending::Resigned(Side::White),
    BlackResigned = Ending::Resigned(Side::Black),
    WhiteForfeited = Ending::Forfeited(Side::White),
    BlackForfeited = Ending::Forfeited(Side::Black),
    WhiteOutOfTime = Ending::OutOfTime(Side::White),
    BlackOutOfTime = Ending::OutOfTime(Side::Black),
    DrawAgreed = Ending::DrawAgreed,
    WhiteWon = Ending::Recorded(Some(Side::White)),
    BlackWon = Ending::Recorded(Some(Side::Black)),
    Drawn = Ending::Recorded(None),
});

saved_enum!(SavedSide for Side {
    White = Side::White,
    Black = Side::Black,
});

saved_enum!(SavedCorner for Corner {
    Left = Corner::Left,
    Right = Corner::Right,
});

saved_enum!(SavedCapturing for Capturing {
    Compulsory = Capturing::Compulsory,
    Optional = Capturing::Optional,
    OrForfeit = Capturing::OrForfeit,
    OrHuff = Capturing::OrHuff,
});

saved_enum!(SavedCrowning for Crowning {
    Stops = Crowning::Stops,
    Passes = Crowning::Passes,
    GoesOnAsKing = Crowning::GoesOnAsKing,
});

/// House rules as save files, PDN tags and the settings hold them. The base variant is stored beside them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedHouseRules {
    board_size: u8,
    rows_of_men: u8,
    first: SavedSide,
    dark_corner: SavedCorner,
    capturing: SavedCapturing,
    men_capture_backwards: bool,
    flying_kings: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    most_pieces: Option<bool>,
    crowning: SavedCrowning,
    automatic_draws: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    may_stop_capturing: bool,
    /// `None` as in the base variant.
    #[serde(default, skip_serializing_if = "is_default")]
    kings_land_behind: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    moves_before_draw: Option<u16>,
}

impl From<HouseRules> for SavedHouseRules {
    fn from(house: HouseRules) -> Self {
        Self {
            board_size: house.board_size,
            rows_of_men: house.rows_of_men,
            first: house.first.into(),
            dark_corner: house.dark_corner.into(),
            capturing: house.capturing.into(),
            men_capture_backwards: house.men_capture_backwards,
            flying_kings: house.flying_kings,
            most_pieces: house.most_pieces,
            crowning: house.crowning.into(),
            automatic_draws: house.automatic_draws,
            may_stop_capturing: house.may_stop_capturing,
            kings_land_behind: Some(house.kings_land_behind)
                .filter(|&it| it != HouseRules::new(house.base).kings_land_behind),
            moves_before_draw: house.moves_before_draw,
        }
    }
}

impl SavedHouseRules {
    fn need_format_three(self) -> bool {
        let is_huffing = Capturing::from(self.capturing) == Capturing::OrHuff;
        is_huffing || self.may_stop_capturing || self.kings_land_behind.is_some() || self.moves_before_draw.is_some()
    }

    /// The rules of a stored variant, with its house rules if it has any.
    pub(crate) fn rules(house: Option<Self>, base: Variant) -> Result<Rules, HouseRulesError> {
        house.map_or(Ok(*base.rules()), |house| house.on(base).rules())
    }

    fn on(self, base: Variant) -> HouseRules {
        HouseRules {
            base,
            board_size: self.board_size,
            rows_of_men: self.rows_of_men,
            first: self.first.into(),
            dark_corner: self.dark_corner.into(),
            capturing: self.capturing.into(),
            men_capture_backwards: self.men_capture_backwards,
            flying_kings: self.flying_kings,
            most_pieces: self.most_pieces,
            crowning: self.crowning.into(),
            automatic_draws: self.automatic_draws,
            may_stop_capturing: self.may_stop_capturing,
            kings_land_behind: self.kings_land_behind.unwrap_or(HouseRules::new(base).kings_land_behind),
            moves_before_draw: self.moves_before_draw,
        }
    }
}
