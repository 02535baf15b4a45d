//! What a list shows of a game.

use crate::formats::ReadGame;
use crate::game::{Game, Scoring, Standing};
use crate::rules::Rules;

/// A game in a list. What the game does not say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    /// The player who starts a normal game of the variant, then the other.
    pub(crate) players: [String; 2],
    pub(crate) event: String,
    pub(crate) round: String,
    /// Without the parts that are unknown.
    pub(crate) date: String,
    /// In the order of `players`.
    pub(crate) result: &'static str,
    pub(crate) moves: u32,
    pub(crate) has_fault: bool,
    pub(crate) is_set_up: bool,
}

impl Row {
    pub(crate) fn of(game: &Game) -> Self {
        let tree = game.tree();
        Self {
            result: result_text(game.rules(), game.result().into()),
            moves: tree[tree.main_line_end()].ply.div_ceil(2),
            is_set_up: is_set_up(game),
            ..Self::with_labels(labels(game))
        }
    }

    pub(crate) fn of_read(read: &ReadGame) -> Self {
        Self { has_fault: read.fault.is_some(), ..Self::of(&read.game) }
    }

    pub(super) fn with_labels(labels: Labels) -> Self {
        let [first, second, event, date, round] = labels.map(|label| label.replace(char::is_control, " "));
        Self { players: [first, second], event, round, date, ..Self::default() }
    }
}

/// The two players, the event, the date and the round.
pub(super) type Labels<'a> = [&'a str; 5];

pub(super) fn labels(game: &Game) -> Labels<'_> {
    const LONGEST: usize = 400;
    let first = game.rules().first;
    let detail = |name| game.detail(name).filter(|value| !matches!(*value, "?" | "-")).unwrap_or_default();
    let date = detail("Date").trim_end_matches(['?', '.']);
    [game.player_name(first), game.player_name(!first), detail("Event"), date, detail("Round")]
        .map(|label| &label[..label.floor_char_boundary(LONGEST)])
}

pub(super) fn is_set_up(game: &Game) -> bool {
    *game.start() != game.rules().start()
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
