//! Moves that give a piece away for nothing, for the helper in a game and for the review.

use std::cmp::Reverse;

use super::Trade;
use super::analyst::Analyst;
use super::line::Line;
use super::material::Lead;
use crate::computer::{Knowledge, Stop};
use crate::rules::{Capturing, Goal, Move, Position, Rules};

/// Little enough to be searched while a player's hand is still on the piece.
const NODES: u64 = 25_000;
/// Before a loss in plain sight is let pass as a sacrifice.
const SECOND_LOOK_NODES: u64 = 100_000;
/// By how many men the best move has to be better, so that no sacrifice is taken for a slip.
const WORSE_BY: f32 = 0.5;
/// In men.
const LOPSIDED: i32 = 3;
const LONGEST_EXCHANGE: usize = 8;
const MOST_CAPTURES: usize = 12;

/// A move after which the other side jumps, and comes out ahead, where another move would have lost less.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Giveaway {
    /// The move, and the captures that follow.
    pub(crate) line: Vec<Move>,
    /// As the other side makes it.
    pub(crate) trade: Trade,
    pub(super) better: Move,
}

impl Giveaway {
    /// It is quick, and instant for a move that leaves nothing to be taken.
    pub(crate) fn of(rules: &Rules, position: &Position, played: Move, stop: Stop) -> Option<Self> {
        let line = visible_loss(rules, position, played)?;
        // A network knows only who will win, so in a lopsided game one more piece is nothing to it.
        let first = if is_lopsided(rules, position) { Knowledge::General } else { Knowledge::best_for(rules) };
        let looks = [(first, NODES), (Knowledge::best_for(rules), SECOND_LOOK_NODES)];
        let better = looks.into_iter().find_map(|(knowledge, nodes)| {
            clearly_better(Analyst::knowing(knowledge, rules, nodes, stop), rules, position, played)
        })?;
        Some(Self { trade: line.trade(!position.turn()), line: line.moves().to_vec(), better })
    }
}

fn is_lopsided(rules: &Rules, position: &Position) -> bool {
    Lead::of(rules, &position.0, position.turn()).worth.abs() >= LOPSIDED
}

/// An end that a search can see is far from sure between beginners, so a piece still counts then.
fn clearly_better(mut analyst: Analyst, rules: &Rules, position: &Position, played: Move) -> Option<Move> {
    let value = analyst.value_of(position, played);
    let better = analyst.assess(position).best?;
    let best = if better == played { value } else { analyst.value_of(position, better) };
    if best.is_hopeless() {
        // Here a search cannot tell the moves apart, and gives pieces away itself to put off the end.
        return rules.legal_moves(position).iter().min_by_key(|&it| (pieces_lost(rules, position, it), it != better));
    }
    let gain = best.exact_men - value.exact_men;
    let is_clear = if value.is_win() { gain > 0.0 && is_lopsided(rules, position) } else { gain >= WORSE_BY };
    is_clear.then_some(better)
}

/// `played` and the captures after it, if they cost pieces and those after some other move cost fewer.
pub(super) fn visible_loss(rules: &Rules, position: &Position, played: Move) -> Option<Line> {
    let line = exchange(Line::new(rules, position, &[played]));
    let lost = line.trade(!position.turn()).gain();
    let has_other_way = || rules.legal_moves(position).iter().any(|other| pieces_lost(rules, position, other) < lost);
    (rules.goal != Goal::HaveNoMove && lost > 0 && has_other_way()).then_some(line)
}

fn pieces_lost(rules: &Rules, position: &Position, played: Move) -> usize {
    exchange(Line::new(rules, position, &[played])).trade(!position.turn()).gain()
}

/// `line` with the captures that follow, if each side takes the best that it can see.
fn exchange(line: Line) -> Line {
    let side = line.end().turn();
    let legal = line.rules().legal_moves(line.end());
    let mut captures: Vec<_> =
        legal.iter().filter(|it| !it.taken().is_empty() && line.plies() < LONGEST_EXCHANGE).collect();
    // One step stands for all that may follow a huff.
    captures.dedup_by(|next, kept| !next.is_capture() && next.taken() == kept.taken());
    captures.sort_by_key(|it| Reverse(it.taken().len()));
    captures.truncate(MOST_CAPTURES);
    let longer = captures.into_iter().map(|capture| {
        let mut longer = line.clone();
        longer.push(capture);
        exchange(longer)
    });
    let passed_up = (line.rules().capturing == Capturing::Optional).then(|| line.clone());
    let balance = |line: &Line| line.trade(side).taken as isize - line.trade(side).given as isize;
    longer.chain(passed_up).max_by_key(balance).unwrap_or(line)
}
