//! The computer player's entry point, and what it remembers from one move to the next.

use super::endgame::perfect_play;
use super::evaluation::Evaluation;
use super::history::History;
use super::root::IterativeDeepening;
use super::search::{Memory, Search};
use super::transposition::TranspositionTable;
use super::{Knowledge, Limits, SearchPosition, SearchResult, Stop};
use crate::rules::{Rules, with_fastest_generator};

/// Finds moves under one set of rules. Keep it for a whole game: each search profits from those before it.
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    pub(super) memory: Memory,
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
        Self { rules: *rules, memory }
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
        with_fastest_generator!(&root.rules, |generator| {
            let search = Search::new(generator, &mut self.memory, root, limits, stop);
            let moves = match perfect_play(&root.rules, &root.position, limits.time, stop) {
                Some(perfect) => perfect.moves.into_iter().map(|best| best.0.cast()).collect(),
                None => search.legal_moves(&search.root()),
            };
            Some(IterativeDeepening::new(search, moves)?.run(limits, report))
        })
    }
}
