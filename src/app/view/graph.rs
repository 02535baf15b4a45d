//! How a game went, from its start to its end.

use crate::coach::GameReview;
use crate::game::NodeId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GraphPoint {
    /// The share of the points that White can expect.
    pub(crate) for_white: f32,
    /// The move that led here was a mistake.
    pub(crate) is_marked: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// One for each position.
    pub(crate) points: Vec<GraphPoint>,
    pub(crate) current: Option<usize>,
}

impl Graph {
    /// `line` is the one that was reviewed.
    pub(in crate::app) fn of(review: &GameReview, line: &[NodeId], current: Option<NodeId>) -> Self {
        let is_marked = |node| review.moments.iter().any(|moment| moment.node == node);
        let points = line.iter().zip(&review.expectations);
        let points = points.map(|(&node, &for_white)| GraphPoint { for_white, is_marked: is_marked(node) });
        Self { points: points.collect(), current: line.iter().position(|&node| Some(node) == current) }
    }
}
