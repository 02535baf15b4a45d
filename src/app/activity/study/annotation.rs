//! The computer going through the main line, to mark its mistakes and add better moves.

use crate::app::activity::review::review_job;
use crate::app::document::{Document, Edit, Stamp};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::app::view::Graph;
use crate::coach::GameReview;
use crate::game::{Game, NodeId};
use crate::words::tr;

pub(crate) struct Annotation {
    document: Stamp,
    /// The main line that it is about.
    line: Vec<NodeId>,
    job: Option<Job<GameReview>>,
    review: Option<GameReview>,
}

fn main_line(document: &Document) -> impl Iterator<Item = NodeId> + '_ {
    document.own_game().tree().line_from(NodeId::ROOT)
}

impl Annotation {
    pub(super) fn start(shared: &mut Shared) -> Self {
        let line = main_line(shared.document()).collect();
        let job = review_job(shared.document().own_game().tree().clone(), shared);
        Self { document: shared.document().stamps().document, line, job: Some(job), review: None }
    }

    /// Takes in the finished work, and says whether it is still about the game's main line.
    pub(super) fn follow(&mut self, shared: &mut Shared) -> bool {
        let document = shared.document();
        if document.stamps().document != self.document || !main_line(document).eq(self.line.iter().copied()) {
            return false;
        }
        if let Some(review) = Job::finish(&mut self.job) {
            if !review.moments.is_empty() {
                shared.workspace.document_mut().stop_looking();
                let mut tree = shared.game().tree().clone();
                review.annotate(&mut tree, &tr!("annotation-better"));
                shared.edit(Edit::Annotate(Box::new(tree)));
            }
            self.review = Some(review);
        }
        self.job.is_some() || self.review.is_some()
    }

    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    pub(crate) fn summary(&self) -> String {
        match &self.review {
            Some(review) => tr!("annotation-summary", count = review.moments.len()),
            None => tr!("annotation-running"),
        }
    }

    pub(crate) fn graph(&self, game: &Game) -> Option<Graph> {
        Some(Graph::of(self.review.as_ref()?, &self.line, Some(game.current())))
    }

    pub(super) fn node(&self, ply: usize) -> Option<NodeId> {
        self.line.get(ply).copied()
    }
}
