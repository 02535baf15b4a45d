//! The computer going through the main line, to mark its mistakes and add better moves.

use crate::app::document::{Document, Edit, Stamp};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::app::view::{Graph, GraphPoint};
use crate::computer::{Engine, Review};
use crate::game::NodeId;
use crate::words::tr;

const NODES: u64 = 300_000;

pub(crate) struct Annotation {
    document: Stamp,
    /// The main line that it is about.
    line: Vec<NodeId>,
    job: Option<Job<Review>>,
    review: Option<Review>,
}

fn main_line(document: &Document) -> impl Iterator<Item = NodeId> + '_ {
    document.game().tree().line_from(NodeId::ROOT)
}

impl Annotation {
    pub(super) fn start(shared: &mut Shared) -> Self {
        let tree = shared.game().tree().clone();
        let line: Vec<_> = main_line(&shared.document).collect();
        let reviewed = line.clone();
        let tables = shared.tablebases.tables(tree.rules());
        let job = shared.jobs.spawn(move |worker| {
            let mut engine = Engine::new(tree.rules());
            engine.use_tables(tables);
            if let Some(review) = Review::of(engine, &tree, &reviewed, NODES, &|| worker.is_cancelled(), &mut |share| {
                worker.set_progress(share)
            }) {
                worker.send(review);
            }
        });
        Self { document: shared.document.stamps().document, line, job: Some(job), review: None }
    }

    /// Takes in the finished work, and says whether it is still about the game's main line.
    pub(super) fn follow(&mut self, shared: &mut Shared) -> bool {
        let document = &shared.document;
        if document.stamps().document != self.document || !main_line(document).eq(self.line.iter().copied()) {
            return false;
        }
        if let Some(review) = Job::finish(&mut self.job) {
            if review.0.iter().any(|assessment| assessment.mistake.is_some()) {
                let mut tree = shared.game().tree().clone();
                review.annotate(&mut tree, &tr!("annotation-better"));
                shared.document.apply(Edit::Annotate(Box::new(tree)), shared.now);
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
            Some(review) => {
                tr!("annotation-summary", count = review.0.iter().filter(|it| it.mistake.is_some()).count())
            }
            None => tr!("annotation-running"),
        }
    }

    pub(crate) fn graph(&self, document: &Document) -> Option<Graph> {
        let assessments = &self.review.as_ref()?.0;
        let points =
            assessments.iter().map(|it| GraphPoint { for_white: it.expectation, is_marked: it.mistake.is_some() });
        Some(Graph {
            points: points.collect(),
            current: self.line.iter().position(|&node| node == document.game().current()),
        })
    }

    pub(super) fn node(&self, ply: usize) -> Option<NodeId> {
        self.line.get(ply).copied()
    }
}
