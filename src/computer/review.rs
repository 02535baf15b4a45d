//! Going through a game to find where it was lost.

use super::{Engine, Limits, SearchPosition, Stop};
use crate::game::{Mark, NodeId, Tree};
use crate::rules::{Move, Side};

/// The share of the points that a move must throw away to be a mistake, and to be a blunder.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;
/// The plies of a better line that are added to the game.
const LINE_SHOWN: usize = 5;

/// The computer's view of one position of a game.
#[derive(Clone, Debug)]
pub(crate) struct Assessment {
    pub(crate) node: NodeId,
    /// The share of the points that White can expect.
    pub(crate) expectation: f32,
    /// How bad the move that led here was, and the line that was better.
    pub(crate) mistake: Option<(Mark, Vec<Move>)>,
}

/// An assessment of each position of one line, from its start.
#[derive(Clone, Debug)]
pub(crate) struct Review(pub(crate) Vec<Assessment>);

impl Review {
    /// Searches `nodes` nodes in each position of `line`; `None` if it was stopped.
    pub(crate) fn of(
        mut engine: Engine,
        tree: &Tree,
        line: &[NodeId],
        nodes: u64,
        stop: Stop,
        progress: &mut dyn FnMut(f32),
    ) -> Option<Self> {
        let mut assessments: Vec<Assessment> = Vec::new();
        // Backwards, so that each search finds in the table what the game went on to show.
        for &node in line.iter().rev() {
            let turn = tree[node].position.turn();
            let for_white = |share: f32| if turn == Side::White { share } else { 1.0 - share };
            let result = engine.search(&SearchPosition::at(tree, node), Limits::nodes(nodes), stop, None);
            if stop() {
                return None;
            }
            let won_by_mover = || f32::from(tree.rules().winner(&tree[node].position) == Some(turn));
            let share = result.as_ref().map_or_else(won_by_mover, |result| result.score.expectation());
            if let Some(result) = result
                && let Some(later) = assessments.last_mut()
            {
                let thrown_away = share - for_white(later.expectation);
                if thrown_away >= MISTAKE && tree[later.node].played != Some(result.best) {
                    let mark = if thrown_away >= BLUNDER { Mark::BLUNDER } else { Mark::MISTAKE };
                    let better = [result.best].into_iter().chain(result.sequel).take(LINE_SHOWN).collect();
                    later.mistake = Some((mark, better));
                }
            }
            assessments.push(Assessment { node, expectation: for_white(share), mistake: None });
            progress(assessments.len() as f32 / line.len() as f32);
        }
        assessments.reverse();
        Some(Self(assessments))
    }

    /// Marks the mistakes and adds the better lines as variations, each with `remark` on its first move, so that
    /// nobody takes it for a person's. A mark that a person made stays.
    pub(crate) fn annotate(&self, tree: &mut Tree, remark: &str) {
        for Assessment { node, mistake, .. } in &self.0 {
            let Some((mark, better)) = mistake else { continue };
            let Some(mut parent) = tree[*node].parent else { continue };
            if tree[*node].notes().judgement().is_none() {
                tree[*node].notes_mut().judge(Some(*mark));
            }
            for (index, &played) in better.iter().enumerate() {
                // A line that is already in the game is not made longer.
                let known = tree.children(parent).any(|child| tree[child].played == Some(played));
                if known {
                    break;
                }
                parent = tree.add(parent, &tree.rules().legal_moves(&tree[parent].position), played, None);
                if index == 0 {
                    remark.clone_into(&mut tree[parent].notes_mut().comment);
                }
            }
        }
    }
}
