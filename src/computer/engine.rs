//! The computer player's entry point, and what it remembers from one move to the next.

use super::endgame::BestPlay;
use super::evaluation::Evaluation;
use super::history::History;
use super::root::IterativeDeepening;
use super::search::{Memory, Search};
use super::team::Team;
use super::transposition::TranspositionTable;
use super::{Knowledge, Limits, SearchPosition, SearchResult, Stop, Tables};
use crate::rules::{Move, Rules, with_fastest_generator};

/// Finds moves under one set of rules. Keep it for a whole game: each search profits from those before it.
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    pub(super) memory: Memory,
    /// One for each further thread.
    helpers: Vec<Memory>,
    tables: Option<Tables>,
}

impl Engine {
    /// 8 MiB: enough for a few seconds' search, and small enough to stay in the processor's cache.
    pub(crate) const TABLE_BITS: u32 = 20;

    pub(crate) fn new(rules: &Rules) -> Self {
        Self::with_knowledge(rules, Knowledge::best_for(rules), Self::TABLE_BITS)
    }

    /// An engine whose transposition table has 2 to the power of `table_bits` entries.
    pub(crate) fn with_knowledge(rules: &Rules, knowledge: Knowledge, table_bits: u32) -> Self {
        let memory = Memory {
            evaluation: Evaluation::new(rules, knowledge),
            table: TranspositionTable::with_bits(table_bits),
            history: History::new(),
        };
        Self { rules: *rules, memory, helpers: Vec::new(), tables: None }
    }

    /// Has every later search use whatever `tables` hold by then. Without this call, the engine uses none.
    pub(crate) fn use_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    /// With more than one, no search repeats exactly, and a limit of nodes counts those of the first thread.
    pub(crate) fn use_threads(&mut self, threads: usize) {
        let Memory { evaluation, table, .. } = &self.memory;
        let helper = || Memory { evaluation: evaluation.clone(), table: table.clone(), history: History::new() };
        self.helpers.resize_with(threads.saturating_sub(1), helper);
    }

    pub(super) fn tables_for(&self, rules: &Rules) -> Option<Tables> {
        self.tables.clone().filter(|tables| tables.suit(rules))
    }

    /// Drops what earlier searches found, so that the next is the same as a new engine's.
    pub(crate) fn forget(&mut self) {
        self.memory.table.clear();
        self.helpers.iter_mut().chain([&mut self.memory]).for_each(|memory| memory.history = History::new());
    }

    /// The best move, or `None` if there is no move. `report` is called after each finished depth.
    pub(crate) fn search(
        &mut self,
        root: &SearchPosition,
        limits: Limits,
        stop: Stop,
        report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> Option<SearchResult> {
        let tables = self.tables_for(&root.rules);
        let drawing_moves = match tables.as_ref().and_then(|tables| tables.best_play(root, limits, stop)) {
            Some(BestPlay::Decided(result)) => {
                report.into_iter().for_each(|report| report(&result));
                return Some(result);
            }
            Some(BestPlay::Drawn(moves)) => Some(moves),
            None => None,
        };
        let (Some(tables), Some(moves)) = (&tables, drawing_moves) else {
            return self.search_among(root, None, tables.as_ref(), limits, stop, report);
        };
        // To the tables all draws are alike. A search without them keeps the pieces, and sets traps.
        let mut report = report.map(|report| |result: &SearchResult| report(&tables.as_draw(root, result)));
        let report = report.as_mut().map(|report| report as &mut dyn FnMut(&SearchResult));
        let result = self.search_among(root, Some(moves), None, limits, stop, report)?;
        Some(tables.as_draw(root, &result))
    }

    /// Searches `moves`, or else all that are legal.
    fn search_among(
        &mut self,
        root: &SearchPosition,
        moves: Option<Vec<Move>>,
        tables: Option<&Tables>,
        limits: Limits,
        stop: Stop,
        report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> Option<SearchResult> {
        let best = |memory: &mut Memory,
                    team: Option<&Team>,
                    limits,
                    stop: Stop,
                    report: Option<&mut dyn FnMut(&SearchResult)>| {
            with_fastest_generator!(&root.rules, |generator| {
                let search = Search::new(generator, memory, root, limits, stop).probing(tables).in_team(team);
                let moves = match &moves {
                    Some(moves) => moves.iter().map(|played| played.0.cast()).collect(),
                    None => search.legal_moves(&search.root()),
                };
                Some(IterativeDeepening::new(search, moves)?.run(limits, report))
            })
        };
        self.on_all_threads(|memory, team| best(memory, team, limits, stop, report), &|memory, team| {
            _ = best(memory, Some(team), Limits::NONE, &|| team.is_done(), None)
        })
    }

    /// Runs `lead` here, and `help` on each other thread for as long as that takes.
    pub(super) fn on_all_threads<T>(
        &mut self,
        lead: impl FnOnce(&mut Memory, Option<&Team>) -> T,
        help: &(dyn Fn(&mut Memory, &Team) + Sync),
    ) -> T {
        if self.helpers.is_empty() {
            return lead(&mut self.memory, None);
        }
        let team = &Team::new();
        std::thread::scope(|scope| {
            for helper in &mut self.helpers {
                // The search is whole without a thread that the system refuses.
                std::thread::Builder::new().spawn_scoped(scope, move || help(helper, team)).ok();
            }
            team.lead(|| lead(&mut self.memory, Some(team)))
        })
    }
}
