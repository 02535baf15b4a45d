//! A line of play, and what it shows: a gain, a new king or a win.

use std::cmp::Reverse;

use super::material::{Lead, Trade};
use crate::game::{NodeId, Tree};
use crate::rules::{Capturing, Goal, Move, Position, Rules, Side};

/// A gain that grows within this many plies is still the same combination.
const FOLLOW_UP_PLIES: usize = 4;
/// A piece that is won back within this many plies was never gained.
const KEPT_PLIES: usize = 8;

/// Legal moves from a position.
#[derive(Clone, Debug)]
pub(super) struct Line {
    rules: Rules,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// One move of a line, between its two positions.
#[derive(Clone, Copy)]
pub(super) struct LineMove<'a> {
    pub(super) before: &'a Position,
    pub(super) played: Move,
    pub(super) after: &'a Position,
}

impl Line {
    pub(super) fn new(rules: &Rules, start: &Position, moves: &[Move]) -> Self {
        let mut line = Self { rules: *rules, positions: vec![*start], moves: Vec::new() };
        for &played in moves {
            line.push(played);
        }
        line
    }

    pub(super) fn push(&mut self, played: Move) {
        self.positions.push(self.rules.play(self.end(), played));
        self.moves.push(played);
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(super) fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The line's first `plies` plies.
    pub(super) fn cut(&self, plies: usize) -> Self {
        Self::new(&self.rules, self.start(), &self.moves[..plies.min(self.plies())])
    }

    pub(super) fn steps_by(&self, side: Side) -> impl Iterator<Item = LineMove<'_>> {
        let pairs = self.positions.windows(2).zip(&self.moves);
        let steps = pairs.map(|(pair, &played)| LineMove { before: &pair[0], played, after: &pair[1] });
        steps.filter(move |step| step.before.turn() == side)
    }

    /// How many moves of `side` neither capture nor force a capture.
    pub(super) fn quiet_moves(&self, side: Side) -> usize {
        let forces = |after| self.rules.capturing != Capturing::Optional && self.rules.can_capture(after);
        self.steps_by(side).filter(|step| !step.played.is_capture() && !forces(step.after)).count()
    }

    /// Whether its first move takes nothing, and leaves the other side no choice but to capture.
    pub(super) fn begins_with_offer(&self) -> bool {
        self.moves.first().is_some_and(|first| !first.is_capture()) && self.cut(1).quiet_moves(self.start().turn()) == 0
    }

    pub(super) fn trade(&self, side: Side) -> Trade {
        let lost = |side| self.start().pieces(side).len() - self.end().pieces(side).len();
        Trade { given: lost(side), taken: lost(!side) }
    }

    pub(super) fn winner(&self) -> Option<Side> {
        self.rules.winner(self.end())
    }

    /// The line as a game that is set up at its start.
    pub(super) fn to_tree(&self) -> Tree {
        let mut tree = Tree::new(self.rules, *self.start());
        self.moves.iter().fold(NodeId::ROOT, |node, &played| tree.add_move(node, played));
        tree
    }

    /// Whether a draw rule would end a game on the way.
    pub(super) fn runs_into_a_draw(&self) -> bool {
        let tree = self.to_tree();
        tree.line_from(NodeId::ROOT).any(|node| {
            let position = &tree[node].position;
            tree[node].counts.reached(&self.rules, position).is_some() && self.rules.winner(position).is_none()
        })
    }

    /// The line, if `side` has won at its end.
    pub(super) fn until_win(&self, side: Side) -> Option<Self> {
        (self.winner() == Some(side)).then(|| self.clone())
    }

    /// The plies after which the side to move has nothing to capture.
    fn pauses(&self) -> impl Iterator<Item = usize> {
        (1..=self.plies()).filter(|&ply| !self.rules.can_take(&self.positions[ply]))
    }

    /// The line up to its first pause in the captures.
    pub(super) fn until_pause(&self) -> Option<Self> {
        self.pauses().next().map(|ply| self.cut(ply))
    }

    /// How much further ahead `side` is in `position` than at the start.
    fn gain_by(&self, position: &Position, side: Side) -> Lead {
        let [before, now] = [self.start(), position].map(|it| Lead::of(&self.rules, &it.0, side));
        Lead { pieces: now.pieces - before.pieces, worth: now.worth - before.worth }
    }

    /// The line up to where `side` has gained pieces that it keeps to the end.
    pub(super) fn until_gain(&self, side: Side) -> Option<Self> {
        self.until_lasting(|position| {
            let gain = self.gain_by(position, side);
            if gain.worth > 0 { gain.pieces } else { 0 }
        })
    }

    /// The line up to where `side` has one more king, which it keeps to the end.
    pub(super) fn until_king(&self, side: Side) -> Option<Self> {
        self.until_lasting(|position| (kings(position, side) - kings(self.start(), side)).min(1))
    }

    /// The line up to where `side` has taken a king and given no more than a man for it.
    pub(super) fn until_king_taken(&self, side: Side) -> Option<Self> {
        self.until_lasting(|position| {
            let gain = self.gain_by(position, side);
            i32::from(kings(position, !side) < kings(self.start(), !side) && gain.pieces >= 0 && gain.worth > 0)
        })
    }

    /// The line up to the first pause in the captures where `measure` is above 0 for good, and is not about to fall.
    fn until_lasting(&self, measure: impl Fn(&Position) -> i32) -> Option<Self> {
        // Where the stuck side wins, pieces and kings are no gain.
        if self.rules.goal == Goal::HaveNoMove {
            return None;
        }
        let amount = |ply: usize| measure(&self.positions[ply]);
        let pauses: Vec<_> = self.pauses().collect();
        let lasts = |&ply: &usize| {
            let least = |later| if later <= ply + KEPT_PLIES { amount(ply) } else { 1 };
            amount(ply) > 0 && pauses.iter().all(|&later| later < ply || amount(later) >= least(later))
        };
        let lasting = pauses.iter().copied().filter(lasts);
        let first = lasting.clone().next()?;
        let same_combination = lasting.take_while(|&ply| ply <= first + FOLLOW_UP_PLIES);
        Some(self.cut(same_combination.min_by_key(|&ply| Reverse(amount(ply)))?))
    }
}

fn kings(position: &Position, side: Side) -> i32 {
    (position.pieces(side) & position.kings()).len() as i32
}
