//! Counting moves towards a variant's draw limits.

use crate::rules::{EndgameLimit, MOST_ENDGAME_LIMITS, Material, Move, Position, Rules, Side};

/// A rule that draws a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawRule {
    /// The position has stood this many times.
    Repetition(u8),
    /// This many moves each, without a capture or a man's move forward.
    QuietMoves(u16),
    Endgame(EndgameLimit),
}

/// How far off a draw is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Countdown {
    pub(crate) rule: DrawRule,
    pub(crate) plies_left: u16,
}

/// The plies counted so far towards each limit. A count that has passed its limit was played past, and draws no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DrawCounts {
    pub(crate) quiet_plies: u16,
    /// The plies left under each of the variant's endgame limits, while its material stands.
    endgames: [Option<i8>; MOST_ENDGAME_LIMITS],
}

impl DrawCounts {
    /// The counts at a start or set-up position.
    pub(crate) fn starting(rules: &Rules, position: &Position) -> Self {
        Self::default().count_endgames(rules, position, false)
    }

    pub(crate) fn after(self, rules: &Rules, before: &Position, played: Move, after: &Position) -> Self {
        let changes_material = played.is_capture() || played.crowns();
        // A Turkish man's step sideways can be taken back, so it is no progress.
        let is_sideways = || played.from().0.abs_diff(played.to().0) == 1;
        let is_quiet = !changes_material && (before.kings().contains(played.from()) || is_sideways());
        let quiet_plies = if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 };
        Self { quiet_plies, ..self }.count_endgames(rules, after, changes_material)
    }

    fn count_endgames(mut self, rules: &Rules, position: &Position, changed_material: bool) -> Self {
        let lacks_king = |side| (position.pieces(side) & position.kings()).is_empty();
        if Side::BOTH.into_iter().any(lacks_king) && position.occupied().iter().nth(2).is_some() {
            return Self { endgames: [None; MOST_ENDGAME_LIMITS], ..self };
        }
        for (left, limit) in self.endgames.iter_mut().zip(rules.draws.endgames) {
            let restarts = changed_material && limit.material.restarts_on_capture_or_crowning();
            *left = limit.material.stands(rules.board(), position).then(|| match *left {
                Some(left) if !restarts => left.saturating_sub(1),
                _ => {
                    let size = |side: Side| position.pieces(side).len();
                    let stronger_moves_first = size(position.turn()) > size(!position.turn());
                    2 * limit.moves as i8
                        - i8::from(stronger_moves_first && limit.material.counts_only_the_stronger_side())
                }
            });
        }
        self
    }

    /// The limit that will be reached first if nothing changes.
    pub(crate) fn countdown(&self, rules: &Rules) -> Option<Countdown> {
        let quiet = rules.draws.quiet_moves.and_then(|moves| {
            Some(Countdown {
                rule: DrawRule::QuietMoves(moves),
                plies_left: (2 * moves).checked_sub(self.quiet_plies)?,
            })
        });
        let endgames = self.endgames.iter().zip(rules.draws.endgames).filter_map(|(left, &limit)| {
            Some(Countdown { rule: DrawRule::Endgame(limit), plies_left: (*left)?.try_into().ok()? })
        });
        endgames.chain(quiet).min_by_key(|countdown| countdown.plies_left)
    }

    /// The limit that `position` has just reached, if any.
    pub(crate) fn reached(&self, rules: &Rules, position: &Position) -> Option<DrawRule> {
        let rule = self.countdown(rules).filter(|countdown| countdown.plies_left == 0)?.rule;
        let waits_for_capture = matches!(rule, DrawRule::Endgame(limit) if limit.material == Material::OnePieceEach);
        (!(waits_for_capture && rules.can_capture(position))).then_some(rule)
    }
}
