//! What happened in a game: every piece that was given away, the other moments that decided it, and a good move.

use super::analyst::{Analyst, Assessment};
use super::exercise::Judge;
use super::giveaway::{Giveaway, visible_loss};
use super::line::Line;
use super::{Exercise, Puzzle, Task, Trade};
use crate::computer::{Stop, Tables};
use crate::game::{Mark, NodeId, Tree};
use crate::rules::{Goal, Move, Side};

/// The share of the points that a move has to throw away to be looked at.
const LEAST_LOSS: f32 = 0.12;
/// From this share on it is a blunder, and a moment even if no short line shows why.
const BLUNDER: f32 = 0.25;
/// With this share, a player is winning.
const WINNING: f32 = 0.85;
/// For each player, besides the pieces that were given away.
const MOST_SUSPECTS: usize = 6;
/// How far the lines that explain a moment are played out.
const LINE_PLIES: usize = 16;
/// A line that is no longer than this is easy to follow.
const NEAR_PLIES: usize = 10;
/// The plies shown of a better line in which nothing is won.
const PLIES_SHOWN: usize = 3;

/// What a move cost its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    LosesGame,
    /// The other side can make this trade.
    LosesPieces(Trade),
    /// The other side can take a king for no more than a man.
    LosesKing,
    LetsKingThrough,
    MissesWin,
    /// The player could have made this trade.
    MissesGain(Trade),
    MissesKing,
    /// The player was winning, and no longer is.
    LosesLead,
    /// The game is much harder, for a reason that lies far off.
    Weakens,
}

impl Cost {
    /// Whether it is a chance that was missed, rather than a mistake that can be punished.
    pub(crate) fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissesWin | Self::MissesGain(_) | Self::MissesKing)
    }
}

/// A move that decided the game. Both its lines start in the position before it, which is the exercise's start.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// The node that the move leads to.
    pub(crate) node: NodeId,
    pub(crate) player: Side,
    pub(crate) played: Move,
    pub(crate) cost: Cost,
    /// `?` or `??`.
    pub(crate) mark: Mark,
    /// The move, then the play that shows its cost. For a missed chance it is the move and one reply.
    pub(crate) punishment: Vec<Move>,
    /// A better move and what follows it.
    pub(crate) better: Vec<Move>,
    /// To find a better move, or to play out the chance that was missed.
    pub(crate) exercise: Exercise,
    /// The shot that was missed or allowed, if it gains pieces or wins.
    pub(crate) puzzle: Option<Puzzle>,
}

/// The story of one line of a game.
#[derive(Clone, Debug)]
pub(crate) struct GameReview {
    /// The share of the points that White can expect, from 0 to 1, in each position of the line.
    pub(crate) expectations: Vec<f32>,
    /// In the order of the game.
    pub(crate) moments: Vec<Moment>,
    /// White's and Black's best.
    pub(crate) good_moves: [Option<GoodMove>; 2],
}

/// A move that was the computer's choice too, where others would have been worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GoodMove {
    pub(crate) node: NodeId,
    /// The pieces that it took. If none, it kept a piece out of a danger that other moves ran into.
    pub(crate) taken: usize,
}

/// A move after which the game looked much worse for its player.
struct Suspect {
    index: usize,
    loss: f32,
}

impl GameReview {
    /// A search for each position that takes a few seconds for a whole game.
    pub(crate) const NODES: u64 = 150_000;

    /// Reviews `line`, in which each node follows the one before. `progress` hears what share of the work is done.
    /// It is exact where `tables` reach.
    pub(crate) fn of(
        tree: &Tree,
        line: &[NodeId],
        nodes: u64,
        tables: Option<&Tables>,
        stop: Stop,
        progress: &mut dyn FnMut(f32),
    ) -> Option<Self> {
        const FIRST_PASS: f32 = 0.7;
        let mut analyst = Analyst::new(tree.rules(), nodes, stop).with_tables(tables);
        let mut assessments = Vec::new();
        // Backwards, so that each search finds in the table what the game went on to show.
        for &node in line.iter().rev() {
            assessments.push(analyst.assess_in_game(tree, node));
            if stop() {
                return None;
            }
            progress(FIRST_PASS * assessments.len() as f32 / line.len() as f32);
        }
        assessments.reverse();
        let mut moments: Vec<_> = line.iter().skip(1).filter_map(|&node| given_away(tree, node, stop)).collect();
        let suspects = suspects(&assessments);
        for side in Side::BOTH {
            let is_new = |suspect: &&Suspect| moments.iter().all(|moment| moment.node != line[suspect.index + 1]);
            let own = suspects.iter().filter(|suspect| tree[line[suspect.index]].position.turn() == side);
            let own: Vec<_> = own.filter(is_new).take(MOST_SUSPECTS).collect();
            for (done, &Suspect { index, loss }) in own.into_iter().enumerate() {
                moments.extend(examine(&mut analyst, tree, line[index + 1], assessments[index], loss));
                let share = (side.index() * MOST_SUSPECTS + done + 1) as f32 / (2 * MOST_SUSPECTS) as f32;
                progress(FIRST_PASS + (1.0 - FIRST_PASS) * share);
            }
        }
        moments.sort_by_key(|moment| tree[moment.node].ply);
        let good_moves = Side::BOTH.map(|side| {
            let moves = line.iter().skip(1).zip(&assessments).filter(|&(&node, _)| tree[node].position.turn() != side);
            moves.filter_map(|(&node, before)| good_move(tree, node, before)).max_by_key(|good| good.taken)
        });
        let expectations = line.iter().zip(assessments).map(|(&node, it)| for_white(tree, node, it)).collect();
        (!stop()).then_some(Self { expectations, moments, good_moves })
    }

    /// Marks the moments and adds the better lines as variations, each with `remark` on its first move, so that
    /// nobody takes it for a person's. A mark that a person made stays.
    pub(crate) fn annotate(&self, tree: &mut Tree, remark: &str) {
        for Moment { node, mark, better, .. } in &self.moments {
            let Some(mut parent) = tree[*node].parent else { continue };
            if tree[*node].notes().judgement().is_none() {
                tree[*node].notes_mut().judge(Some(*mark));
            }
            for (index, &played) in better.iter().enumerate() {
                // A line that is already in the game is not made longer.
                if tree.children(parent).any(|child| tree[child].played == Some(played)) {
                    break;
                }
                parent = tree.add_move(parent, played);
                if index == 0 {
                    remark.clone_into(&mut tree[parent].notes_mut().comment);
                }
            }
        }
    }
}

fn given_away(tree: &Tree, node: NodeId, stop: Stop) -> Option<Moment> {
    let played = tree[node].played?;
    let position = &tree[tree[node].parent?].position;
    let Giveaway { line, trade, better } = Giveaway::of(tree.rules(), position, played, stop)?;
    let solution = Line::new(tree.rules(), position, &[better]);
    let shot = Line::new(tree.rules(), &tree[node].position, &line[1..]);
    Some(Moment {
        node,
        player: position.turn(),
        played,
        cost: if shot.winner().is_some() { Cost::LosesGame } else { Cost::LosesPieces(trade) },
        mark: if trade.gain() > 1 { Mark::BLUNDER } else { Mark::MISTAKE },
        punishment: line,
        better: vec![better],
        exercise: Exercise { task: Task::Improve(played), solution, judge: Judge::Engine },
        puzzle: puzzle_of_shot(shot),
    })
}

/// A capture that the opponent has to make is no puzzle.
fn puzzle_of_shot(shot: Line) -> Option<Puzzle> {
    let is_a_choice = shot.rules().legal_moves(shot.start()).len() > 1;
    Puzzle::from_line(shot).filter(|_| is_a_choice)
}

fn good_move(tree: &Tree, node: NodeId, before: &Assessment) -> Option<GoodMove> {
    let rules = tree.rules();
    let played = tree[node].played.filter(|&played| before.best == Some(played))?;
    let position = &tree[tree[node].parent?].position;
    let taken = played.taken().len();
    let is_safe = !rules.can_take(&tree[node].position);
    let had_dangers = || rules.legal_moves(position).iter().any(|other| visible_loss(rules, position, other).is_some());
    (rules.goal != Goal::HaveNoMove && is_safe && (taken > 0 || had_dangers())).then_some(GoodMove { node, taken })
}

fn for_white(tree: &Tree, node: NodeId, assessment: Assessment) -> f32 {
    match tree[node].position.turn() {
        Side::White => assessment.value.expectation,
        Side::Black => assessment.value.for_other_side().expectation,
    }
}

/// The worst first.
fn suspects(assessments: &[Assessment]) -> Vec<Suspect> {
    let losses = assessments.windows(2).map(|it| it[0].value.expectation - it[1].value.for_other_side().expectation);
    let mut suspects: Vec<_> = losses.enumerate().map(|(index, loss)| Suspect { index, loss }).collect();
    suspects.retain(|suspect| suspect.loss >= LEAST_LOSS);
    suspects.sort_by(|first, second| second.loss.total_cmp(&first.loss));
    suspects
}

/// The moment of the move to `node`, if a second look confirms its `loss`.
fn examine(analyst: &mut Analyst, tree: &Tree, node: NodeId, before: Assessment, loss: f32) -> Option<Moment> {
    let played = tree[node].played?;
    let position = &tree[tree[node].parent?].position;
    let best = before.best.filter(|&best| best != played)?;
    let best_value = analyst.value_of(position, best);
    let better = analyst.line(position, best, LINE_PLIES);
    let played_value = analyst.value_of(position, played);
    let worse = analyst.line(position, played, LINE_PLIES);
    // A second look knows nothing of the draw that the game's own past has led to.
    let is_drawn = tree.outcome(node).is_some_and(|outcome| outcome.winner().is_none());
    let loss = if is_drawn { loss } else { best_value.expectation - played_value.expectation };
    let far_off = if before.value.expectation >= WINNING { Cost::LosesLead } else { Cost::Weakens };
    let far_off = (loss >= BLUNDER).then(|| Evidence { cost: far_off, line: worse.cut(2) });
    let Evidence { cost, line } = evidence(&worse, &better).filter(|_| loss >= LEAST_LOSS).or(far_off)?;
    let rules = tree.rules();
    let improve = Exercise { task: Task::Improve(played), solution: better.cut(1), judge: Judge::Engine };
    let moment = |punishment: &Line, better: &Line, exercise, puzzle| Moment {
        node,
        player: position.turn(),
        played,
        cost,
        mark: if loss >= BLUNDER { Mark::BLUNDER } else { Mark::MISTAKE },
        punishment: punishment.moves().to_vec(),
        better: better.moves().to_vec(),
        exercise,
        puzzle,
    };
    Some(if cost.is_missed_chance() {
        let puzzle = Puzzle::from_line(line.clone());
        let exercise = puzzle.as_ref().map_or(improve, |puzzle| puzzle.exercise().clone());
        moment(&worse.cut(2), &line, exercise, puzzle)
    } else {
        let shot = Line::new(rules, &tree[node].position, &line.moves()[1..]);
        moment(&line, &better.cut(PLIES_SHOWN), improve, puzzle_of_shot(shot))
    })
}

/// A cost, and the line that shows it.
struct Evidence {
    cost: Cost,
    line: Line,
}

/// The plainest thing that one line has and the other lacks.
fn evidence(worse: &Line, better: &Line) -> Option<Evidence> {
    let player = worse.start().turn();
    let only_in = |line: &Line, other: &Line, find: fn(&Line, Side) -> Option<Line>, side, cost| {
        let line = find(line, side).filter(|_| find(other, side).is_none())?;
        Some(Evidence { cost, line })
    };
    let loses_game = only_in(worse, better, Line::until_win, !player, Cost::LosesGame);
    let misses_win = only_in(better, worse, Line::until_win, player, Cost::MissesWin);
    let ending = loses_game.or(misses_win);
    // A long way to the end teaches less than what is lost on it.
    if ending.as_ref().is_some_and(is_near) {
        return ending;
    }
    let material = material_evidence(worse, better);
    let loses_king = only_in(worse, better, Line::until_king_taken, !player, Cost::LosesKing);
    let lets_through = only_in(worse, better, Line::until_king, !player, Cost::LetsKingThrough);
    let misses_king = only_in(better, worse, Line::until_king, player, Cost::MissesKing);
    // Pieces that a new king takes later are the result of the crowning, so that is the thing to name.
    let comes_first = |king: &Evidence| {
        let is_level = Side::BOTH.into_iter().all(|side| king.line.until_gain(side).is_none());
        material.as_ref().is_none_or(|material| is_level && king.line.plies() < material.line.plies())
    };
    let crowning = lets_through.filter(is_near).or(misses_king.filter(is_near)).filter(comes_first);
    match crowning.or(material).or(loses_king) {
        Some(evidence) if is_near(&evidence) => Some(evidence),
        far => ending.or(far),
    }
}

fn is_near(evidence: &Evidence) -> bool {
    evidence.line.plies() <= NEAR_PLIES
}

/// The pieces lost or the pieces missed, whichever are more.
fn material_evidence(worse: &Line, better: &Line) -> Option<Evidence> {
    let player = worse.start().turn();
    let gain = |line: &Line, side| line.until_gain(side).map_or(0, |it| it.trade(side).gain());
    let lost = gain(worse, !player).saturating_sub(gain(better, !player));
    let missed = gain(better, player).saturating_sub(gain(worse, player));
    if missed > lost {
        let line = better.until_gain(player)?;
        Some(Evidence { cost: Cost::MissesGain(line.trade(player)), line })
    } else {
        let line = worse.until_gain(!player).filter(|_| lost > 0)?;
        Some(Evidence { cost: Cost::LosesPieces(line.trade(!player)), line })
    }
}
