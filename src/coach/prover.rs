//! An exact search for whether one side can force an aim in a few moves. It prunes nothing and evaluates nothing,
//! so its answers do not change with the computer player.

use std::collections::HashMap;

use super::line::Line;
use super::material::Lead;
use crate::rules::{Bitboard, Capturing, Generator, Move, Position, RawMove, RawPosition, Rules, Side, with_generator};

/// What one side tries to force. Winning the game meets every aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Leave the other side no more than this many pieces.
    Leave(usize),
    /// Have a king that is not taken at once.
    Crown,
    /// Be this far ahead, with nothing taken back at once.
    Lead(Lead),
    Win,
}

/// How many moves the attacker has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Allowance {
    pub(super) moves: u8,
    /// How many of them may neither capture nor force a capture. With few of these, long combinations are cheap.
    pub(super) quiet_moves: u8,
}

impl Allowance {
    pub(super) fn moves(moves: u8) -> Self {
        Self { moves, quiet_moves: moves }
    }

    /// What is left after a move from which `defender_must_capture` follows; `None` if the move is not allowed.
    fn after(self, captures: bool, defender_must_capture: impl FnOnce() -> bool) -> Option<Self> {
        let moves = self.moves.checked_sub(1)?;
        let is_free = self.quiet_moves > moves || captures || defender_must_capture();
        let quiet_moves = if is_free { self.quiet_moves.min(moves) } else { self.quiet_moves.checked_sub(1)? };
        Some(Self { moves, quiet_moves })
    }
}

/// Answers questions about one aim of one side, within a budget of positions for all of them together.
pub(super) struct Prover {
    rules: Rules,
    attacker: Side,
    aim: Aim,
    nodes_left: u64,
    /// Kept for wins only: in an ending the same positions come back by many roads.
    answers: HashMap<(Position, Allowance), bool>,
}

impl Prover {
    pub(super) fn new(rules: &Rules, attacker: Side, aim: Aim, nodes: u64) -> Self {
        Self { rules: *rules, attacker, aim, nodes_left: nodes, answers: HashMap::new() }
    }

    /// Whether the budget ran out, so that a "no" may only mean "not found".
    pub(super) fn gave_up(&self) -> bool {
        self.nodes_left == 0
    }

    /// Whether the attacker can force the aim from `position`, whichever side is to move.
    pub(super) fn proves(&mut self, position: &Position, allowance: Allowance) -> bool {
        let rules = self.rules;
        with_generator!(&rules, |generator| self.search(generator, &mut Vec::new(), &position.0.cast(), allowance))
    }

    /// Whether the attacker can force the aim by starting with `played`.
    pub(super) fn proves_move(&mut self, position: &Position, played: Move, allowance: Allowance) -> bool {
        let after = self.rules.play(position, played);
        self.left_after(allowance, played, &after).is_some_and(|left| self.proves(&after, left))
    }

    /// The fewest moves in which the attacker can force the aim.
    pub(super) fn fewest_moves(&mut self, position: &Position, allowance: Allowance) -> Option<u8> {
        if !self.proves(position, allowance) {
            return None;
        }
        let shorter = (0..allowance.moves).find(|&moves| self.proves(position, Allowance { moves, ..allowance }));
        Some(shorter.unwrap_or(allowance.moves))
    }

    /// The quickest way to the aim against the longest defence.
    pub(super) fn solution(&mut self, position: &Position, mut allowance: Allowance) -> Option<Line> {
        let mut line = Line::new(&self.rules, position, &[]);
        loop {
            let here = *line.end();
            allowance.moves = self.fewest_moves(&here, allowance)?;
            let legal = self.rules.legal_moves(&here);
            if legal.is_empty() || self.is_met(&here.0, |it| self.rules.can_capture(&Position(*it))) {
                return Some(line);
            }
            if here.turn() == self.attacker {
                let right: Vec<_> = legal.iter().filter(|&it| self.proves_move(&here, it, allowance)).collect();
                // Among equal moves, one that leaves nothing to be taken is the better example.
                let is_safe = |it: &Move| !self.rules.can_capture(&self.rules.play(&here, *it));
                let played = right.iter().copied().find(is_safe).or(right.first().copied())?;
                line.push(played);
                allowance = self.left_after(allowance, played, line.end())?;
            } else {
                let rules = self.rules;
                let resistance = |it: &Move| self.fewest_moves(&rules.play(&here, *it), allowance);
                line.push(legal.iter().max_by_key(resistance)?);
            }
        }
    }

    fn left_after(&self, allowance: Allowance, played: Move, after: &Position) -> Option<Allowance> {
        allowance.after(played.is_capture(), || self.is_compulsory() && self.rules.can_capture(after))
    }

    fn is_compulsory(&self) -> bool {
        self.rules.capturing != Capturing::Optional
    }

    fn is_met<W: Bitboard>(&self, position: &RawPosition<W>, can_capture: impl Fn(&RawPosition<W>) -> bool) -> bool {
        let own = position.pieces(self.attacker);
        let attacker_moves = position.turn == self.attacker;
        match self.aim {
            Aim::Leave(pieces) => position.pieces(!self.attacker).count() as usize <= pieces,
            Aim::Crown => (own & position.kings).any() && (attacker_moves || !can_capture(position)),
            Aim::Lead(wanted) => {
                Lead::of(&self.rules, position, self.attacker).reaches(wanted)
                    && !can_capture(position)
                    && !(attacker_moves && can_capture(&position.passed()))
            }
            Aim::Win => false,
        }
    }

    /// `stack` holds the move lists of every ply on the way here.
    fn search<W: Bitboard>(
        &mut self,
        generator: Generator<&Rules, W>,
        stack: &mut Vec<RawMove<W>>,
        position: &RawPosition<W>,
        allowance: Allowance,
    ) -> bool {
        if self.gave_up() {
            return false;
        }
        self.nodes_left -= 1;
        if self.is_met(position, |it| generator.can_capture(it)) {
            return true;
        }
        let attacker_moves = position.turn == self.attacker;
        let is_worth_keeping = self.aim == Aim::Win && attacker_moves && allowance.moves >= 2;
        let question = is_worth_keeping.then(|| (Position(position.cast()), allowance));
        if let Some(&answer) = question.as_ref().and_then(|question| self.answers.get(question)) {
            return answer;
        }
        let first = stack.len();
        generator.moves(position, stack);
        let mut moves = first..stack.len();
        let answer = if moves.is_empty() {
            self.rules.winner_when_stuck(&Position(position.cast())) == self.attacker
        } else if attacker_moves {
            allowance.moves > 0
                && moves.any(|index| {
                    let played = stack[index];
                    let after = generator.play(position, played);
                    let forces = || self.is_compulsory() && generator.can_capture(&after);
                    let left = allowance.after(played.victims.any(), forces);
                    left.is_some_and(|left| self.search(generator, stack, &after, left))
                })
        } else {
            moves.all(|index| {
                let after = generator.play(position, stack[index]);
                self.search(generator, stack, &after, allowance)
            })
        };
        stack.truncate(first);
        self.answers.extend(question.map(|question| (question, answer)));
        answer
    }
}
