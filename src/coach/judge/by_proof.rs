//! Ruling on a move in a lesson, where the position is small enough to search to the end of the task.

use super::Ruling;
use crate::coach::line::Line;
use crate::coach::prover::{Aim, Allowance, Prover};
use crate::coach::{Attempt, Flaw, Task, WrongTry};
use crate::rules::{Goal, Move};

/// Far more than any lesson needs.
const NODES: u64 = 20_000_000;

pub(super) fn rule_on(attempt: &Attempt, played: Move, aim: Aim, moves: u8) -> Ruling {
    let exercise = attempt.exercise();
    let used = attempt.moves().len() / 2 + 1;
    let left = Allowance::moves(usize::from(moves).saturating_sub(used) as u8);
    let mut prover = Prover::new(exercise.rules(), exercise.solver(), aim, NODES);
    let mut line = Line::new(exercise.rules(), attempt.position(), &[played]);
    if let Some(rest) = prover.solution(line.end(), left) {
        return Ruling::Right([&[played], rest.moves()].concat());
    }
    let is_about_one_move = matches!(aim, Aim::Leave(_)) || (aim == Aim::Crown && moves == 1);
    if !is_about_one_move {
        add_refutation(&mut line, &mut prover, left);
    }
    Ruling::Wrong(WrongTry { flaw: flaw(attempt, &line, aim), line: line.moves().to_vec() })
}

/// Adds a reply that spoils the task, then the captures that follow, for as long as the pupil has no say in them.
fn add_refutation(line: &mut Line, prover: &mut Prover, left: Allowance) {
    let rules = *line.rules();
    let after_try = *line.end();
    let replies = rules.legal_moves(&after_try);
    let spoilers = replies.iter().filter(|&reply| !prover.proves(&rules.play(&after_try, reply), left));
    let Some(reply) = spoilers.max_by_key(|reply| reply.victims().len()) else { return };
    line.push(reply);
    loop {
        let legal = rules.legal_moves(line.end());
        let has_a_say = line.end().turn() == line.start().turn() && legal.len() > 1;
        match legal.iter().max_by_key(|it| it.victims().len()) {
            Some(capture) if capture.is_capture() && !has_a_say => line.push(capture),
            _ => return,
        }
    }
}

fn flaw(attempt: &Attempt, line: &Line, aim: Aim) -> Flaw {
    let rules = line.rules();
    let pupil = line.start().turn();
    let theirs = Line::new(rules, attempt.exercise().start(), &[attempt.moves(), line.moves()].concat()).trade(!pupil);
    let loses_pieces = theirs.gain() > 0 && line.trade(pupil).given > 0 && !rules.can_capture(line.end());
    match aim {
        Aim::Leave(_) => Flaw::TakesTooFew(line.trade(pupil).taken),
        _ if line.winner() == Some(!pupil) => Flaw::LosesGame,
        _ if loses_pieces && rules.goal != Goal::HaveNoMove => Flaw::LosesPieces(theirs),
        Aim::Crown => Flaw::NoKing,
        Aim::Lead(_) => Flaw::GainsNothing,
        Aim::Win if attempt.exercise().task() == Task::Block => Flaw::DoesNotBlock,
        Aim::Win => Flaw::TooSlow,
    }
}
