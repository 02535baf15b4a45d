//! How a game went, from its start to its end.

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
