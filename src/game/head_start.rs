//! Ways to even out a game between unequal players.

use super::Game;
use crate::rules::{Goal, Position, Rules, Side};

/// What the stronger player gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeadStart {
    FewerMen { stronger: Side, men: u8 },
    NoHints { stronger: Side },
}

impl Game {
    /// Whether it starts from a set-up position, and is no game with a head start or from a drawn opening. Those
    /// begin on a nearly full board, and either lack a few men and no more, or run long.
    pub(crate) fn is_problem(&self) -> bool {
        const LONGEST_SOLUTION: usize = 40;
        let start = self.start();
        let usual = self.rules().start();
        let is_nearly_full = 4 * start.occupied().len() > 3 * usual.occupied().len();
        let only_lacks_men = start.occupied().iter().all(|square| start.piece_at(square) == usual.piece_at(square));
        let is_game = is_nearly_full && (only_lacks_men || self.moves().nth(LONGEST_SOLUTION).is_some());
        !is_game && !matches!(HeadStart::of(self), Some(HeadStart::FewerMen { .. }))
    }

    /// Who has to solve it as a problem: the winner, or else the side to move.
    pub(crate) fn solver(&self) -> Side {
        self.result().and_then(|outcome| outcome.winner()).unwrap_or(self.start().turn())
    }
}

impl HeadStart {
    /// The most men that can be given up under `rules`. At least one has to stay.
    pub(crate) fn most_men(rules: &Rules) -> u8 {
        (rules.start().pieces(Side::White).len() - 1).min(4) as u8
    }

    pub(crate) fn stronger(self) -> Side {
        match self {
            Self::FewerMen { stronger, .. } | Self::NoHints { stronger } => stronger,
        }
    }

    /// The same head start for the same player, once the colours are swapped.
    pub(crate) fn swapped(self) -> Self {
        match self {
            Self::FewerMen { stronger, men } => Self::FewerMen { stronger: !stronger, men },
            Self::NoHints { stronger } => Self::NoHints { stronger: !stronger },
        }
    }

    /// The position to start from. Men go from the front row, edges first, so that the back row stays guarded.
    pub(crate) fn start(self, rules: &Rules) -> Position {
        let Self::FewerMen { stronger, men } = self else { return rules.start() };
        let board = rules.board();
        let last = board.size() - 1;
        let mut squares: Vec<_> = rules.start().pieces(stronger).iter().collect();
        squares.sort_by_key(|&square| {
            let cell = rules.as_seen_by(stronger, board.cell(square));
            (cell.row, cell.column.min(last - cell.column))
        });
        let removed = squares.into_iter().take(men.min(Self::most_men(rules)).into());
        removed.fold(rules.start(), |position, square| position.with_piece(square, None))
    }

    /// The head start with which `game` began, if any.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let rules = game.rules();
        Side::BOTH.into_iter().find_map(|stronger| {
            let mut fewer_men = (1..=Self::most_men(rules)).map(|men| Self::FewerMen { stronger, men });
            let no_hints = game.player(stronger).is_denied_hints.then_some(Self::NoHints { stronger });
            fewer_men.find(|it| it.start(rules) == *game.start()).or(no_hints)
        })
    }

    /// After a lopsided game, the head start that is one man kinder to its loser; `Some(None)` for none at all.
    /// The sides are those of `game`.
    pub(crate) fn after_lopsided(game: &Game) -> Option<Option<Self>> {
        let rules = game.rules();
        let winner = game.result()?.winner()?;
        let end = &game.tree()[game.tree().main_line_end()].position;
        let margin = end.pieces(winner).len().saturating_sub(end.pieces(!winner).len());
        let is_lopsided = margin >= (rules.start().pieces(winner).len() / 2).max(3);
        let present = Self::of(game);
        let is_set_up = *game.start() != present.map_or(rules.start(), |it| it.start(rules));
        if !is_lopsided || is_set_up || rules.goal == Goal::HaveNoMove {
            return None;
        }
        match present {
            Some(Self::FewerMen { stronger, men }) if stronger == winner => {
                (men < Self::most_men(rules)).then_some(Some(Self::FewerMen { stronger, men: men + 1 }))
            }
            Some(Self::FewerMen { stronger, men }) => {
                Some((men > 1).then(|| Self::FewerMen { stronger, men: men - 1 }))
            }
            Some(Self::NoHints { stronger }) if stronger != winner => Some(None),
            Some(Self::NoHints { .. }) | None => Some(Some(Self::FewerMen { stronger: winner, men: 1 })),
        }
    }

    /// A game under `rules` with `head_start`, if there is one.
    pub(crate) fn game(head_start: Option<Self>, rules: &Rules) -> Game {
        let mut game = Game::from_position(rules, head_start.map_or(rules.start(), |it| it.start(rules)));
        if let Some(Self::NoHints { stronger }) = head_start {
            game.players[stronger.index()].is_denied_hints = true;
        }
        game
    }
}
