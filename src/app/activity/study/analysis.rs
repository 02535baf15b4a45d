//! What the computer thinks of the position on view.

use std::time::Duration;

use crate::app::document::{Document, Stamp};
use crate::app::job::{Job, Jobs};
use crate::computer::{Engine, Limits, Score, SearchPosition, SearchResult};
use crate::rules::Side;
use crate::words::{self, Sentence, tr};

/// It ends by itself, so that a window left open goes quiet.
const LIMITS: Limits = Limits { time: Some(Duration::from_secs(30)), ..Limits::NONE };
const LONGEST_LINE: usize = 10;

struct Verdict {
    for_white: Score,
    depth: u8,
    line: Vec<String>,
}

pub(crate) struct Analysis {
    position: Stamp,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
}

impl Analysis {
    pub(super) fn start(document: &Document, jobs: &Jobs) -> Self {
        let position = SearchPosition::at(document.game().tree(), document.game().current());
        let job = jobs.spawn(move |worker| {
            let mut report = |result: &SearchResult| worker.send(describe(&position, result));
            Engine::new(&position.rules).search(&position, LIMITS, &|| worker.is_cancelled(), Some(&mut report));
        });
        Self { position: document.stamps().position, job: Some(job), verdict: None }
    }

    pub(super) fn follow(&mut self, document: &Document, jobs: &Jobs) {
        if self.position != document.stamps().position {
            *self = Self::start(document, jobs);
        } else if let Some(verdict) = Job::latest(&mut self.job) {
            self.verdict = Some(verdict);
        }
    }

    /// The share of the points that White can expect.
    pub(super) fn expectation(&self, document: &Document) -> Option<f32> {
        let winner = document.game().legal_moves().winner();
        self.verdict.as_ref().map(|it| it.for_white.expectation()).or(winner.map(|side| f32::from(side == Side::White)))
    }

    /// The score and the best line.
    pub(crate) fn summary(&self, document: &Document) -> Sentence {
        let game = document.game();
        if let Some(winner) = game.legal_moves().winner() {
            return Sentence::new(tr!("analysis-won", player = words::side_name(winner)), tr!("analysis-won.detail"));
        }
        let Some(Verdict { for_white, depth, line }) = &self.verdict else { return tr!("analysis-waiting").into() };
        let score = match for_white.plies_to_end() {
            Some(plies) => {
                let winner = if *for_white > Score::default() { Side::White } else { Side::Black };
                tr!("analysis-wins", player = words::side_name(winner), moves = plies.div_ceil(2))
            }
            None => format!("{:+.2}", for_white.men()).replace('-', "−"),
        };
        Sentence::new(tr!("analysis-score", score = score, depth = *depth), line.join("  "))
    }
}

fn describe(start: &SearchPosition, result: &SearchResult) -> Verdict {
    let moves: Vec<_> = [result.best].into_iter().chain(result.sequel.iter().copied()).take(LONGEST_LINE).collect();
    let line = words::line_text(&start.rules, &start.position, &moves);
    let for_white = if start.position.turn() == Side::White { result.score } else { -result.score };
    Verdict { for_white, depth: result.depth, line }
}
