//! What a list shows of a game.

use crate::formats::ReadGame;
use crate::game::{Game, Level, MATCH_TAG, Scoring, Standing};
use crate::rules::Rules;

/// A game in a list. What the game does not say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    /// The player who starts a normal game of the variant, then the other.
    pub(crate) players: [String; 2],
    /// In the order of `players`.
    pub(crate) robots: [Option<Level>; 2],
    pub(crate) rules: Option<Rules>,
    pub(crate) event: String,
    pub(crate) round: String,
    /// Without the parts that are unknown.
    pub(crate) date: String,
    /// In the order of `players`.
    pub(crate) result: &'static str,
    pub(crate) moves: u32,
    pub(crate) has_fault: bool,
    pub(crate) is_problem: bool,
}

impl Row {
    pub(crate) fn of(game: &Game) -> Self {
        let tree = game.tree();
        Self {
            robots: robots(game),
            rules: Some(*game.rules()),
            result: result_text(game.rules(), game.result().into()),
            moves: tree[tree.main_line_end()].ply.div_ceil(2),
            is_problem: game.is_problem(),
            ..Self::with_labels(labels(game))
        }
    }

    pub(crate) fn of_read(read: &ReadGame) -> Self {
        Self { has_fault: read.fault.is_some(), ..Self::of(&read.game) }
    }

    pub(super) fn with_labels(labels: Labels) -> Self {
        let [first, second, event, date, round, _match] = labels.map(|label| label.replace(char::is_control, " "));
        Self { players: [first, second], event, round, date, ..Self::default() }
    }
}

/// The two players, the event, the date, the round and the mark of the match.
pub(super) type Labels<'a> = [&'a str; 6];

pub(super) fn labels(game: &Game) -> Labels<'_> {
    const LONGEST: usize = 400;
    let first = game.rules().first;
    let detail = |name| game.detail(name).filter(|value| !matches!(*value, "?" | "-")).unwrap_or_default();
    let date = detail("Date").trim_end_matches(['?', '.']);
    [game.player_name(first), game.player_name(!first), detail("Event"), date, detail("Round"), detail(MATCH_TAG)]
        .map(|label| &label[..label.floor_char_boundary(LONGEST)])
}

pub(super) fn robots(game: &Game) -> [Option<Level>; 2] {
    [game.rules().first, !game.rules().first].map(|side| game.player(side).computer)
}

/// The score as the variant's players write it, with that of the side which starts first; empty while unfinished.
pub(crate) fn result_text(rules: &Rules, standing: Standing) -> &'static str {
    let [won, drawn, lost] = match Scoring::under(rules) {
        Scoring::TwoForAWin => ["2–0", "1–1", "0–2"],
        Scoring::OneForAWin | Scoring::GamesWon => ["1–0", "½–½", "0–1"],
    };
    match standing {
        Standing::Unfinished => "",
        Standing::Drawn => drawn,
        Standing::WonBy(winner) if winner == rules.first => won,
        Standing::WonBy(_) => lost,
    }
}
