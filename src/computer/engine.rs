//! The computer player's entry point, and what it remembers from one move to the next.

use super::endgame::BestPlay;
use super::evaluation::Evaluation;
use super::history::History;
use super::root::IterativeDeepening;
use super::search::{Memory, Search};
use super::transposition::TranspositionTable;
use super::{Knowledge, Limits, SearchPosition, SearchResult, Stop, Tables};
use crate::rules::{Move, Rules, with_fastest_generator};

/// Finds moves under one set of rules. Keep it for a whole game: each search profits from those before it.
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    pub(super) memory: Memory,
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
        Self { rules: *rules, memory, tables: None }
    }

    /// Has every later search use whatever `tables` hold by then. Without this call, the engine uses none.
    pub(crate) fn use_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    pub(super) fn tables_for(&self, rules: &Rules) -> Option<Tables> {
        self.tables.clone().filter(|tables| tables.suit(rules))
    }

    /// Drops what earlier searches found, so that the next is the same as a new engine's.
    pub(crate) fn forget(&mut self) {
        self.memory.table.clear();
        self.memory.history = History::new();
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
        with_fastest_generator!(&root.rules, |generator| {
            let search = Search::new(generator, &mut self.memory, root, limits, stop).probing(tables);
            let moves = match moves {
                Some(moves) => moves.into_iter().map(|played| played.0.cast()).collect(),
                None => search.legal_moves(&search.root()),
            };
            Some(IterativeDeepening::new(search, moves)?.run(limits, report))
        })
    }
}
