//! What a trick is called, from what happens in it.

use super::line::Line;
use crate::rules::{Capturing, Goal, Move, Position, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    OneForTwo,
    Fork,
    InBetween,
    BreakingThrough,
    TrappingKing,
    LongShot,
    /// It begins with a choice between captures.
    BestJump,
    /// It begins with a quiet move that is no double attack.
    Trap,
    /// The solver wins by losing pieces.
    GivingAway,
}

impl Theme {
    pub(crate) const ALL: [Self; 9] = [
        Self::OneForTwo,
        Self::Fork,
        Self::InBetween,
        Self::BreakingThrough,
        Self::TrappingKing,
        Self::LongShot,
        Self::BestJump,
        Self::Trap,
        Self::GivingAway,
    ];

    /// Its name on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::OneForTwo => "one-for-two",
            Self::Fork => "fork",
            Self::InBetween => "in-between",
            Self::BreakingThrough => "breaking-through",
            Self::TrappingKing => "trapping-a-king",
            Self::LongShot => "long-shot",
            Self::BestJump => "best-jump",
            Self::Trap => "trap",
            Self::GivingAway => "giving-away",
        }
    }

    /// Whether such puzzles can exist under `rules`.
    pub(crate) fn suits(self, rules: &Rules) -> bool {
        match self {
            _ if rules.goal == Goal::HaveNoMove => self == Self::GivingAway,
            Self::GivingAway => false,
            Self::TrappingKing => rules.goal != Goal::FirstKing,
            Self::OneForTwo | Self::LongShot => rules.capturing != Capturing::Optional,
            _ => true,
        }
    }

    pub(super) fn begins_quietly(self) -> bool {
        matches!(self, Self::Fork | Self::InBetween | Self::Trap)
    }

    /// The most striking thing in `solution`.
    pub(super) fn of(solution: &Line) -> Self {
        let rules = solution.rules();
        let solver = solution.start().turn();
        let own: Vec<_> = solution.steps_by(solver).collect();
        let takes_king = own.iter().any(|step| !(step.played.victims() & step.before.kings()).is_empty());
        let trade = solution.trade(solver);
        match own.first() {
            _ if Self::GivingAway.suits(rules) => Self::GivingAway,
            Some(first) if let Some(attack) = double_attack(rules, first.before, first.played) => attack,
            _ if takes_king => Self::TrappingKing,
            _ if own.iter().any(|step| step.played.crowns()) => Self::BreakingThrough,
            Some(first) if first.played.is_capture() => Self::BestJump,
            _ if !solution.begins_with_offer() => Self::Trap,
            _ if trade.given == 1 && trade.taken <= 2 => Self::OneForTwo,
            _ => Self::LongShot,
        }
    }
}

/// What it is called if `played` is a safe step after which that piece could jump in two directions.
pub(super) fn double_attack(rules: &Rules, position: &Position, played: Move) -> Option<Theme> {
    let after = rules.play(position, played);
    if played.is_capture() || rules.can_capture(&after) {
        return None;
    }
    let again = rules.legal_moves(&after.with_turn(position.turn()));
    let from = rules.board().cell(played.to());
    let direction = |victim: Square| {
        let to = rules.board().cell(victim);
        [to.row.cmp(&from.row), to.column.cmp(&from.column)]
    };
    let captures = again.iter().filter(|capture| capture.from() == played.to());
    let mut ways: Vec<_> = captures.filter_map(|it| again.route(it).hops.first()?.victim).map(direction).collect();
    ways.sort();
    ways.dedup();
    let is_between = ways.iter().any(|way| ways.contains(&way.map(std::cmp::Ordering::reverse)));
    (ways.len() > 1).then_some(if is_between { Theme::InBetween } else { Theme::Fork })
}
