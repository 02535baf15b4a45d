//! A game that no rule will end, and that is not getting on.

use super::Game;
use crate::rules::{Goal, Side};

/// The plies without a capture after which a large lead is not being used, and after which any game is stuck.
const SLOW_FINISH: usize = 24;
const GOING_NOWHERE: usize = 50;
const LARGE_LEAD: usize = 3;
const REPETITIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    Circles,
    /// This side is far ahead.
    Lead(Side),
}

impl Game {
    /// How the position on view is stuck, under rules without automatic draws.
    pub(crate) fn stall(&self) -> Option<Stall> {
        let rules = self.rules();
        if rules.has_automatic_draws() || rules.goal != Goal::LeaveOpponentNoMove {
            return None;
        }
        let tree = self.tree();
        let now = self.position();
        let past = tree.ancestry(self.current()).map(|id| &tree[id].position).take(GOING_NOWHERE + 1);
        let since_capture: Vec<_> = past.take_while(|then| then.occupied().len() == now.occupied().len()).collect();
        let plies = since_capture.len() - 1;
        let is_circling = since_capture.iter().filter(|&&then| then == now).count() >= REPETITIONS;
        let leads = |&side: &Side| now.pieces(side).len() >= now.pieces(!side).len() + LARGE_LEAD;
        match Side::BOTH.into_iter().find(leads) {
            Some(side) => (is_circling || plies >= SLOW_FINISH).then_some(Stall::Lead(side)),
            None => (is_circling || plies >= GOING_NOWHERE).then_some(Stall::Circles),
        }
    }
}
