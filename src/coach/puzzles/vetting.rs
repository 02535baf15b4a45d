//! Deciding whether a position is a puzzle: a cheap sketch first, then the computer and the prover must both agree.

use super::{Grade, Puzzle};
use crate::coach::analyst::{Analyst, Value};
use crate::coach::giveaway::visible_loss;
use crate::coach::line::Line;
use crate::coach::material::Lead;
use crate::coach::prover::{Aim, Allowance, Prover};
use crate::rules::{Goal, Move, Position, Rules};

/// The search that each first move gets.
pub(super) const NODES: u64 = 30_000;
const SKETCH_NODES: u64 = 4_000;
const PROOF_NODES: u64 = 400_000;

/// The computer's line goes at least this many plies beyond a solution, to show that the gain lasts.
const LASTING_PLIES: usize = 4;
/// By how many men the solution has to beat every other move.
const MARGIN: f32 = 0.8;
/// How much of a gain the computer's value has to show, in men.
const CLEAR_GAIN: f32 = 0.7;
/// What another first move, or the loser after the solution, is given to do as well or to win it all back.
const SECOND_THOUGHTS: Allowance = Allowance { moves: 5, quiet_moves: 2 };
const SLOW_WAY: Allowance = Allowance { moves: 6, quiet_moves: 4 };

/// How much has to hang on the move, in men.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    least_with_solution: f32,
    most_without: f32,
}

impl Stakes {
    /// The shot turns an open game into a better one.
    pub(super) const DECISIVE: Self = Self { least_with_solution: 0.6, most_without: 0.7 };
    /// People's own games are seldom level, and a shot in them is worth seeing all the same.
    pub(super) const ANY_GAME: Self = Self { least_with_solution: -3.0, most_without: 3.0 };
}

/// A forced gain or win within `allowance`, if the side to move has one and has a choice.
pub(super) fn sketch(rules: &Rules, position: &Position, allowance: Allowance) -> Option<Line> {
    if rules.legal_moves(position).len() < 2 {
        return None;
    }
    let solver = position.turn();
    let aim = match rules.goal {
        Goal::HaveNoMove => Aim::Win,
        _ => Aim::Lead(Lead::a_man_more(rules, position)),
    };

    let nodes = SKETCH_NODES * (1 + 4 * u64::from(allowance.quiet_moves));
    if !Prover::new(rules, solver, aim, nodes).proves(position, allowance) {
        return None;
    }
    Prover::new(rules, solver, aim, PROOF_NODES / 4).solution(position, allowance)
}

/// The puzzle in `position`, if it passes every test.
pub(super) fn vet(analyst: &mut Analyst, position: &Position, stakes: Stakes) -> Option<Puzzle> {
    if !looks_promising(analyst, position, stakes) {
        return None;
    }
    let assessment = analyst.assess(position);
    let first = assessment.best.filter(|_| assessment.value.men >= stakes.least_with_solution)?;
    let value = analyst.value_of(position, first);
    let solution = solution(analyst, position, first)?;
    let wins = solution.winner().is_some();
    let is_sound = value.men >= stakes.least_with_solution
        && !solution.runs_into_a_draw()
        && !has_unexplained_gift(&solution)
        && (wins || (shows_in_value(&solution, value, CLEAR_GAIN) && is_gain_safe(&solution)))
        && stands_alone_in_material(&solution)
        && rivals(&solution).into_iter().all(|rival| {
            let other = analyst.value_of(position, rival);
            other.men <= stakes.most_without && value.men - other.men >= MARGIN
        })
        && (wins || !has_slow_rival(&solution));
    Puzzle::from_line(solution).filter(|_| is_sound)
}

/// Whether one move stands out at a glance. Most candidates fail here, at a small part of the cost of the full test.
fn looks_promising(analyst: &mut Analyst, position: &Position, stakes: Stakes) -> bool {
    let mut values: Vec<_> =
        analyst.rules().legal_moves(position).iter().map(|it| analyst.glance_at(position, it).men).collect();
    values.sort_by(f32::total_cmp);
    let [.., second, best] = values[..] else { return false };
    best >= stakes.least_with_solution - MARGIN / 4.0
        && second <= stakes.most_without + MARGIN / 4.0
        && best - second >= MARGIN * 0.75
}

/// Whether `value` is at least `men` above the material at the start, so that the gain has no hidden price.
fn shows_in_value(solution: &Line, value: Value, men: f32) -> bool {
    let start = solution.start();
    value.men >= Lead::of(solution.rules(), &start.0, start.turn()).worth as f32 + men
}

/// The computer's line from `first`, up to a win or to the capture that completes a lasting gain.
fn solution(analyst: &mut Analyst, position: &Position, first: Move) -> Option<Line> {
    let solver = position.turn();
    let longest = 2 * usize::from(Grade::HARDEST.most_moves());
    let line = analyst.line(position, first, longest + LASTING_PLIES);
    let ends_with_capture =
        |line: &Line| line.end().turn() != solver && line.moves().last().is_some_and(|last| last.is_capture());
    // Picking up one loose piece is no puzzle.
    let is_a_find = |line: &Line| line.plies() > 1 || line.trade(solver).taken > 1;
    let gain = line.until_gain(solver).filter(ends_with_capture).filter(is_a_find);
    let solution = gain.or_else(|| line.until_win(solver))?;
    let most_quiet_moves = if solution.winner().is_some() { 3 } else { 1 };
    (solution.plies() <= longest && solution.quiet_moves(solver) <= most_quiet_moves).then_some(solution)
}

/// Whether the loser gives a piece away where a move that loses nothing at once was open. The computer may have seen
/// worse coming, but the line would not show it.
fn has_unexplained_gift(solution: &Line) -> bool {
    let mut replies = solution.steps_by(!solution.start().turn());
    replies.any(|reply| visible_loss(solution.rules(), reply.before, reply.played).is_some())
}

fn rivals(solution: &Line) -> Vec<Move> {
    let legal = solution.rules().legal_moves(solution.start());
    legal.iter().filter(|it| Some(it) != solution.moves().first()).collect()
}

/// Whether the loser cannot soon be level again, whatever a king is worth.
fn is_gain_safe(solution: &Line) -> bool {
    let rules = solution.rules();
    let loser = !solution.start().turn();
    let as_before = Lead::of(rules, &solution.start().0, loser);
    as_before.by_either_count().into_iter().all(|lead| {
        let mut prover = Prover::new(rules, loser, Aim::Lead(lead), PROOF_NODES);
        !prover.proves(solution.end(), SECOND_THOUGHTS) && !prover.gave_up()
    })
}

/// Whether there are other first moves, and none forces a gain. Among captures, none may gain as much.
fn stands_alone_in_material(solution: &Line) -> bool {
    let rules = solution.rules();
    let position = solution.start();
    let solver = position.turn();
    let lead = if rules.can_capture(position) && solution.winner().is_none() {
        Lead::of(rules, &solution.end().0, solver)
    } else {
        Lead::a_man_more(rules, position)
    };
    let aims = match rules.goal {
        Goal::HaveNoMove => vec![Aim::Win],
        _ => lead.by_either_count().map(Aim::Lead).to_vec(),
    };
    let rivals = rivals(solution);
    !rivals.is_empty()
        && aims.into_iter().all(|aim| {
            let mut prover = Prover::new(rules, solver, aim, PROOF_NODES);
            !rivals.iter().any(|&rival| prover.proves_move(position, rival, SECOND_THOUGHTS)) && !prover.gave_up()
        })
}

/// Whether another first move is found to gain as much with more quiet moves. The computer may think little of such
/// a move, but a player who counts pieces would not.
fn has_slow_rival(solution: &Line) -> bool {
    let solver = solution.start().turn();
    let lead = Lead::of(solution.rules(), &solution.end().0, solver);
    let rivals = rivals(solution);
    lead.by_either_count().into_iter().any(|lead| {
        let mut prover = Prover::new(solution.rules(), solver, Aim::Lead(lead), PROOF_NODES);
        rivals.iter().any(|&rival| prover.proves_move(solution.start(), rival, SLOW_WAY))
    })
}

#[cfg(any(test, feature = "maintenance"))]
impl Puzzle {
    /// Whether a fresh search, `times` as large as the one that found the puzzle, agrees with it: the first move
    /// is a choice, it gains or wins against the best defence, and every other move is worse.
    pub(crate) fn is_confirmed(&self, times: u64) -> bool {
        let solution = &self.exercise.solution;
        let position = solution.start();
        let solver = position.turn();
        let Some(&first) = solution.moves().first() else { return false };
        let mut analyst = Analyst::new(solution.rules(), NODES * times, &|| false);
        let value = analyst.value_of(position, first);
        let line = analyst.line(position, first, solution.plies() + LASTING_PLIES);
        // Later in the line the winner may start another combination, so the gain is also looked for where it is due.
        let gains = line.until_gain(solver).or_else(|| line.cut(solution.plies()).until_gain(solver)).is_some();
        let rivals = rivals(solution);
        (value.is_win() || (gains && shows_in_value(solution, value, CLEAR_GAIN / 2.0)))
            && !rivals.is_empty()
            && rivals.into_iter().all(|rival| value.men - analyst.value_of(position, rival).men >= MARGIN / 2.0)
    }
}
