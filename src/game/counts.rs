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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// The counts once `played` has led from `before` to `after`.
    #[inline]
    pub(crate) fn after(self, rules: &Rules, before: &Position, played: Move, after: &Position) -> Self {
        let changes_material = played.is_capture() || played.crowns() || played.huffed().is_some();
        // A Turkish man's step sideways can be taken back, so it is no progress.
        let is_sideways = || played.from().0.abs_diff(played.to().0) == 1;
        let is_quiet = !changes_material && (before.kings().contains(played.from()) || is_sideways());
        let quiet_plies = if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 };
        Self { quiet_plies, ..self }.count_endgames(rules, after, changes_material)
    }

    #[inline]
    fn count_endgames(self, rules: &Rules, position: &Position, changed_material: bool) -> Self {
        // Every limit needs a king on each side or only two pieces, and the search asks at every node.
        let lacks_king = |side| (position.pieces(side) & position.kings()).is_empty();
        let lacks_kings = || position.kings().is_empty() || Side::BOTH.into_iter().any(lacks_king);
        if rules.draws.endgames.is_empty() || lacks_kings() && position.occupied().iter().nth(2).is_some() {
            return Self { endgames: [None; MOST_ENDGAME_LIMITS], ..self };
        }
        self.count_each_limit(rules, position, changed_material)
    }

    #[inline(never)]
    fn count_each_limit(mut self, rules: &Rules, position: &Position, changed_material: bool) -> Self {
        for (left, limit) in self.endgames.iter_mut().zip(rules.draws.endgames) {
            let restarts = changed_material && limit.material.restarts_on_capture_or_crowning();
            *left = match *left {
                _ if !limit.material.stands(rules.board(), position) => None,
                Some(left) if !restarts => Some(left.saturating_sub(1)),
                _ => Some(plies_allowed(limit, position)),
            };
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

    /// Whether no limit is nearer than with `other`, which are counts for the same position.
    pub(crate) fn leave_as_much_time_as(&self, other: &Self, rules: &Rules) -> bool {
        let quiet_limit = rules.draws.quiet_moves.map_or(0, |moves| 2 * moves);
        let quiet = |counts: &Self| quiet_limit.checked_sub(counts.quiet_plies).unwrap_or(u16::MAX);
        let endgame = |left: Option<i8>| left.filter(|&left| left >= 0).unwrap_or(i8::MAX);
        quiet(self) >= quiet(other)
            && self.endgames.into_iter().zip(other.endgames).all(|(a, b)| endgame(a) >= endgame(b))
    }

    /// The limit that `position` has just reached, if any.
    pub(crate) fn reached(&self, rules: &Rules, position: &Position) -> Option<DrawRule> {
        let rule = self.countdown(rules).filter(|countdown| countdown.plies_left == 0)?.rule;
        let waits_for_capture = matches!(rule, DrawRule::Endgame(limit) if limit.material == Material::OnePieceEach);
        (!(waits_for_capture && rules.can_capture(position))).then_some(rule)
    }
}

/// The plies that `limit` allows from `position`, in which its material has just come about.
fn plies_allowed(limit: &EndgameLimit, position: &Position) -> i8 {
    let stronger_moves_first = position.pieces(position.turn()).len() > position.pieces(!position.turn()).len();
    // The stronger side's last move then ends the count, with no reply.
    let lacks_last_reply = stronger_moves_first && limit.material.counts_only_the_stronger_side();
    2 * limit.moves as i8 - i8::from(lacks_last_reply)
}
