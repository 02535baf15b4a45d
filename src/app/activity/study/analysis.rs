//! What the computer thinks of the position on view.

use std::time::Duration;

use crate::app::board::{Arrow, ArrowKind};
use crate::app::document::{Document, Stamp};
use crate::app::engines::RunningEngine;
use crate::app::job::{Job, Worker};
use crate::app::settings::EngineChoice;
use crate::app::shared::Shared;
use crate::computer::{
    Engine, Limits, MoveVerdict, Score, SearchPosition, SearchResult, Tables, Verdict, usual_threads,
};
use crate::game::Game;
use crate::hub::{EngineError, HubPosition};
use crate::rules::{Move, Side};
use crate::words::{self, tr};

/// It ends by itself, so that a window left open goes quiet.
const LIMITS: Limits = Limits { time: Some(Duration::from_secs(30)), ..Limits::NONE };
const LINES: usize = 3;
/// With more pieces than this, nobody expects a position to be solved.
const ENDING_PIECES: usize = 12;

/// One move and the play that is expected after it.
pub(crate) struct Line {
    pub(crate) score: String,
    pub(crate) moves: Vec<Move>,
    pub(crate) texts: Vec<String>,
}

/// What the worker has found so far.
struct Report {
    results: Vec<SearchResult>,
    verdicts: Vec<MoveVerdict>,
}

/// All that the lines depend on.
#[derive(PartialEq)]
struct Subject {
    position: Stamp,
    tables: u64,
    analyst: Option<EngineChoice>,
}

impl Subject {
    fn of(shared: &Shared) -> Self {
        Self {
            position: shared.document().stamps().position,
            tables: shared.table_maker.revision(),
            analyst: shared.settings.analyst().cloned(),
        }
    }
}

pub(crate) struct Analysis {
    subject: Subject,
    job: Option<Job<Result<Report, EngineError>>>,
    /// It is kept from one position to the next.
    outside: Option<RunningEngine>,
    lines: Vec<Line>,
    for_white: Option<Score>,
    /// `None` for a position that is solved.
    depth: Option<u8>,
    /// The most pieces of a solved ending, if the position is an ending with more.
    beyond: Option<usize>,
}

impl Analysis {
    pub(super) fn start(mut earlier: Option<RunningEngine>, shared: &mut Shared) -> Self {
        let game = shared.workspace.document().game();
        let outside = shared.settings.analyst().map(|choice| RunningEngine::kept_in(&mut earlier, choice));
        let tables = shared.table_maker.tables(game.rules());
        let pieces = game.position().occupied().len();
        let most = tables.most_pieces();
        let is_beyond = outside.is_none() && most > 0 && (most + 1..=ENDING_PIECES).contains(&pieces);
        let job = if let Some(engine) = outside.clone() {
            let position = HubPosition::at(game.tree(), game.current());
            shared.jobs.spawn(move |worker| ask_outside(&engine, &position, worker))
        } else {
            let position = SearchPosition::at(game.tree(), game.current());
            shared.jobs.spawn(move |worker| analyse(&position, tables, worker))
        };
        Self {
            beyond: is_beyond.then_some(most),
            subject: Subject::of(shared),
            job: Some(job),
            outside,
            lines: Vec::new(),
            for_white: None,
            depth: None,
        }
    }

    /// Says whether it can go on.
    pub(super) fn follow(&mut self, shared: &mut Shared) -> bool {
        if self.subject != Subject::of(shared) {
            *self = Self::start(self.outside.take(), shared);
        }
        match (Job::latest(&mut self.job), &self.outside) {
            (Some(Ok(report)), _) => self.take_in(report, shared.game()),
            (Some(Err(error)), Some(engine)) => {
                engine.report(&error, shared);
                return false;
            }
            _ => {}
        }
        true
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.outside.is_none()
    }

    pub(crate) fn title(&self) -> String {
        self.outside.as_ref().map_or_else(|| tr!("analysis-title"), |engine| engine.choice.name.clone())
    }

    fn take_in(&mut self, Report { results, verdicts }: Report, game: &Game) {
        let turn = game.position().turn();
        let verdict_on =
            |played| verdicts.iter().find(|it| it.played == played).map_or(Verdict::Unknown, |it| it.verdict);
        let describe = |result: &SearchResult| {
            let moves = [&[result.best], &result.sequel[..]].concat();
            let texts = words::line_text(game.rules(), game.position(), &moves);
            Line { score: score_text(for_white(result, turn), verdict_on(result.best)), moves, texts }
        };
        self.lines = results.iter().map(describe).collect();
        self.for_white = results.first().map(|best| for_white(best, turn));
        self.depth = results.first().filter(|best| verdict_on(best.best) == Verdict::Unknown).map(|best| best.depth);
    }

    /// The share of the points that White can expect.
    pub(super) fn expectation(&self, document: &Document) -> Option<f32> {
        let winner = document.game().legal_moves().winner();
        self.for_white.map(Score::expectation).or(winner.map(|side| f32::from(side == Side::White)))
    }

    pub(super) fn arrow(&self, game: &Game) -> Option<Arrow> {
        let best = self.lines.first()?.moves.first().filter(|best| game.legal_moves().as_slice().contains(best))?;
        Some(Arrow { route: game.legal_moves().route(*best), kind: ArrowKind::Advice })
    }

    /// Says that the scores of an ending are only estimates.
    pub(crate) fn caveat(&self) -> Option<String> {
        self.beyond.map(|pieces| tr!("analysis-beyond", pieces = pieces))
    }

    /// The three best, or in a solved ending every move.
    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// How far it has got.
    pub(crate) fn status(&self, shared: &Shared) -> String {
        match (shared.table_maker.percent_done(), self.depth) {
            _ if self.lines.is_empty() => String::new(),
            (_, None) => tr!("analysis-solved"),
            (Some(percent), _) => tr!("analysis-solving", percent = percent),
            (None, Some(depth)) => tr!("analysis-depth", depth = depth),
        }
    }

    /// What to say while there are no lines.
    pub(crate) fn remark(&self, game: &Game) -> Option<String> {
        match game.legal_moves().winner() {
            Some(winner) => Some(tr!("analysis-won", player = words::side_name(winner))),
            None => self.lines.is_empty().then(|| tr!("analysis-waiting")),
        }
    }
}

fn analyse(position: &SearchPosition, tables: Tables, worker: &Worker<Result<Report, EngineError>>) {
    let stop = || worker.is_cancelled();
    let verdicts = tables.move_verdicts(position, &stop);
    let is_solved = verdicts.iter().all(|it| it.verdict != Verdict::Unknown);
    let count = if is_solved { verdicts.len().max(1) } else { LINES };
    let mut engine = Engine::new(&position.rules);
    engine.use_tables(tables);
    engine.use_threads(usual_threads());
    let mut report =
        |results: &[SearchResult]| worker.send(Ok(Report { results: results.to_vec(), verdicts: verdicts.clone() }));
    let last = engine.search_lines(position, count, LIMITS, &stop, &mut report);
    report(&last);
}

/// The Hub protocol has one line only.
fn ask_outside(engine: &RunningEngine, position: &HubPosition, worker: &Worker<Result<Report, EngineError>>) {
    let stop = || worker.is_cancelled();
    let mut report =
        |line: &SearchResult| worker.send(Ok(Report { results: vec![line.clone()], verdicts: Vec::new() }));
    match engine.ask(&position.rules, &stop, |running| running.analyse(position, LIMITS, &stop, &mut report)) {
        Ok(last) => last.iter().for_each(report),
        Err(error) => worker.send(Err(error)),
    }
}

fn for_white(result: &SearchResult, turn: Side) -> Score {
    if turn == Side::White { result.score } else { -result.score }
}

fn score_text(for_white: Score, verdict: Verdict) -> String {
    let winner = words::side_name(if for_white > Score::default() { Side::White } else { Side::Black });
    match for_white.plies_to_end() {
        _ if verdict == Verdict::Draw => tr!("analysis-draw"),
        Some(plies) => {
            let moves = verdict.moves().map_or(plies.div_ceil(2), u32::from);
            tr!("analysis-wins", player = winner, moves = moves)
        }
        None if for_white.is_likely_win() => tr!("analysis-is-winning", player = winner),
        None => format!("{:+.2}", for_white.men()).replace('-', "−"),
    }
}
