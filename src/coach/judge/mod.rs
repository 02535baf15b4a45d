//! Ruling on a move that is not the expected one.

mod by_engine;
mod by_proof;
mod by_record;

use super::exercise::Judge;
use super::{Answer, Attempt, Flaw, WrongTry};
use crate::computer::Stop;
use crate::rules::Move;

enum Ruling {
    /// The move, and the rest of a solution after it.
    Right(Vec<Move>),
    Wrong(WrongTry),
}

impl Attempt {
    /// Judges the user's move. That is instant for [`next_move`](Self::next_move) and in a lesson. Any other move
    /// is searched, for about a million nodes.
    ///
    /// `None`, with nothing changed, if it was stopped, the move is not legal or the exercise is solved.
    pub(crate) fn play(&mut self, played: Move, stop: Stop) -> Option<Answer> {
        if played == self.next_move()? {
            return Some(self.go_on(None));
        }
        self.exercise().rules().legal_moves(self.position()).iter().find(|&legal| legal == played)?;
        let ruling = match &self.exercise().judge {
            &Judge::Proof { aim, moves } => by_proof::rule_on(self, played, aim, moves),
            Judge::Plans { plans, flaw } => by_plans(self, played, plans, *flaw),
            Judge::Engine => by_engine::rule_on(self, played, stop),
            Judge::Record(tree) => by_record::rule_on(self, played, tree, stop),
        };
        match ruling {
            _ if stop() => None,
            Ruling::Wrong(wrong) => Some(Answer::Wrong(wrong)),
            Ruling::Right(plan) => Some(self.go_on(Some(plan))),
        }
    }
}

/// A wrong move is shown with the largest capture that answers it.
fn by_plans(attempt: &Attempt, played: Move, plans: &[Vec<Move>], flaw: Flaw) -> Ruling {
    let mut rests = plans.iter().filter_map(|plan| plan.strip_prefix(attempt.moves()));
    if let Some(rest) = rests.find(|rest| rest.first() == Some(&played)) {
        return Ruling::Right(rest.to_vec());
    }
    let rules = attempt.exercise().rules();
    let replies = rules.legal_moves(&rules.play(attempt.position(), played));
    let capture = replies.iter().filter(|reply| reply.is_capture()).max_by_key(|reply| reply.victims().len());
    let flaw = match attempt.moves() {
        [] if flaw != Flaw::NotGuarded || capture.is_none() => flaw,
        _ if capture.is_some() => Flaw::GetsJumped,
        _ => Flaw::TakesTooFew(0),
    };
    Ruling::Wrong(WrongTry { line: [played].into_iter().chain(capture).collect(), flaw })
}
