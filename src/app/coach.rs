//! The computer as a teacher: hints, analysis and game review.

use std::time::Duration;

use super::App;
use super::job::Job;
use crate::computer::{Engine, Limits, Review, Score, SearchPosition, SearchResult};
use crate::game::NodeId;
use crate::rules::{Move, Route, Side};
use crate::words::tr;

const HINT: Limits = Limits { time: Some(Duration::from_millis(600)), ..Limits::nodes(1_500_000) };
/// Analysis ends by itself, so that a window left open goes quiet.
const ANALYSIS: Limits = Limits { time: Some(Duration::from_secs(30)), ..Limits::NONE };
const REVIEW_NODES: u64 = 300_000;

/// What the computer thinks of the position on view.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(crate) for_white: Score,
    pub(crate) depth: u8,
    pub(crate) line: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Coach {
    pub(crate) is_analysing: bool,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) review: Option<Review>,
    pub(super) hint: Option<Route>,
    hinting: Option<Job<Move>>,
    analysing: Option<Job<Analysis>>,
    reviewing: Option<Job<Review>>,
}

impl Coach {
    pub(crate) fn review_progress(&self) -> Option<f32> {
        self.reviewing.as_ref().map(Job::progress)
    }

    pub(super) fn close_review(&mut self) {
        (self.review, self.reviewing) = (None, None);
    }

    pub(super) fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }
}

fn describe(situation: &SearchPosition, finding: &SearchResult) -> Analysis {
    let (rules, mut position) = (&situation.rules, situation.position);
    let text = |&played: &Move| {
        let legal = rules.legal_moves(&position);
        position = rules.play(&position, played);
        legal.short_text(played)
    };
    let for_white = if situation.position.turn() == Side::White { finding.score } else { -finding.score };
    Analysis {
        for_white,
        depth: finding.depth,
        line: [&finding.best].into_iter().chain(&finding.sequel).take(10).map(text).collect(),
    }
}

impl App {
    fn situation(&self) -> SearchPosition {
        SearchPosition::at(self.game().tree(), self.game().current())
    }

    pub(super) fn ask_hint(&mut self) {
        let situation = self.situation();
        self.coach.hinting = Some(Job::spawn(&self.waker, move |worker| {
            if let Some(finding) =
                Engine::new(&situation.rules).search(&situation, HINT, &|| worker.is_cancelled(), None)
            {
                worker.send(finding.best);
            }
        }));
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.coach.is_analysing ^= true;
        self.coach_follows_view();
    }

    /// Forgets what was said of the last position, and analyses the new one if that is switched on.
    pub(super) fn coach_follows_view(&mut self) {
        (self.coach.hint, self.coach.hinting, self.coach.analysis) = (None, None, None);
        self.coach.analysing = self.coach.is_analysing.then(|| self.situation()).map(|situation| {
            Job::spawn(&self.waker, move |worker| {
                let mut report = |finding: &SearchResult| worker.send(describe(&situation, finding));
                Engine::new(&situation.rules).search(
                    &situation,
                    ANALYSIS,
                    &|| worker.is_cancelled(),
                    Some(&mut report),
                );
            })
        });
    }

    pub(super) fn start_review(&mut self) {
        let (tree, line) = (self.game().tree().clone(), self.game().tree().line_from(NodeId::ROOT).collect::<Vec<_>>());
        self.shows_result = false;
        self.coach.review = None;
        self.coach.reviewing = Some(Job::spawn(&self.waker, move |worker| {
            if let Some(review) = Review::of(&tree, &line, REVIEW_NODES, &|| worker.is_cancelled(), &mut |share| {
                worker.set_progress(share)
            }) {
                worker.send(review);
            }
        }));
    }

    pub(super) fn hear_coach(&mut self) {
        if let Some(best) = self.coach.hinting.as_ref().and_then(Job::result) {
            (self.coach.hint, self.coach.hinting) = (Some(self.game().legal_moves().route(best)), None);
        }
        if let Some(analysis) = self.coach.analysing.as_ref().and_then(Job::result) {
            self.coach.analysis = Some(analysis);
        }
        if let Some(review) = self.coach.reviewing.as_ref().and_then(Job::result) {
            if review.0.iter().any(|assessment| assessment.mistake.is_some()) {
                self.document.game.edit_tree(|tree| review.annotate(tree, &tr!("review-better")));
                self.notes_changed();
            }
            (self.coach.review, self.coach.reviewing, self.is_studying) = (Some(review), None, true);
        }
    }
}
