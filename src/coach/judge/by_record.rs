//! Ruling on a move in a problem whose file has lines of its own.

use super::{Ruling, by_engine};
use crate::coach::{Attempt, Flaw, WrongTry};
use crate::computer::Stop;
use crate::game::{Mark, NodeId, Tree};
use crate::rules::Move;

pub(super) fn rule_on(attempt: &Attempt, played: Move, tree: &Tree, stop: Stop) -> Ruling {
    let Some(node) = recorded_move(attempt, played, tree) else { return by_engine::rule_on(attempt, played, stop) };
    let line: Vec<_> = tree.line_from(node).filter_map(|it| tree[it].played).collect();
    let symbol = tree[node].notes().judgement().and_then(Mark::symbol).unwrap_or_default();
    if symbol.starts_with('?') {
        return Ruling::Wrong(WrongTry { line, flaw: Flaw::Weaker });
    }
    if symbol.starts_with('!') || tree.is_on_main_line(node) {
        return Ruling::Right(line);
    }
    // An unmarked variation may be a second solution or a try that fails.
    match by_engine::rule_on(attempt, played, stop) {
        Ruling::Right(_) if line.len() > 1 => Ruling::Right(line),
        Ruling::Wrong(WrongTry { flaw: Flaw::NotRecorded | Flaw::Weaker, .. }) => {
            Ruling::Wrong(WrongTry { line, flaw: Flaw::Weaker })
        }
        ruling => ruling,
    }
}

/// The node of `played` in this position, by whatever order of moves the record came here.
fn recorded_move(attempt: &Attempt, played: Move, tree: &Tree) -> Option<NodeId> {
    let starts_here = |node: NodeId| tree[node].parent.is_some_and(|it| tree[it].position == *attempt.position());
    tree.all().into_iter().find(|&node| tree[node].played == Some(played) && starts_here(node))
}
