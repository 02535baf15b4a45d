//! Analysis: the few best moves of a position, each with its score and the play that is expected after it.

use std::cmp::Reverse;
use std::time::Instant;

use super::root::IterativeDeepening;
use super::search::{Memory, Search};
use super::team::Team;
use super::{Engine, Limits, SearchPosition, SearchResult, Stop};
use crate::rules::{Bitboard, MoveRules, with_fastest_generator};

/// A line has at least this many plies, unless the game ends or repeats itself sooner.
pub(super) const USEFUL_PLIES: usize = 10;

impl Engine {
    /// Up to `count` lines that begin with different moves, the best first, as of the last finished depth. `report` is
    /// given them after each depth. There are none if there is no move, or if not even one depth was finished.
    pub(crate) fn search_lines(
        &mut self,
        root: &SearchPosition,
        count: usize,
        limits: Limits,
        stop: Stop,
        report: &mut dyn FnMut(&[SearchResult]),
    ) -> Vec<SearchResult> {
        if let Some(lines) = self.solved_lines(root, count, stop) {
            report(&lines);
            return lines;
        }
        let tables = self.tables_for(&root.rules);
        let lines =
            |memory: &mut Memory, team: Option<&Team>, limits, stop: Stop, report: &mut dyn FnMut(&[SearchResult])| {
                with_fastest_generator!(&root.rules, |generator| {
                    let search =
                        Search::new(generator, memory, root, limits, stop).probing(tables.as_ref()).in_team(team);
                    let moves = search.legal_moves(&search.root());
                    IterativeDeepening::new(search, moves)
                        .map_or_else(Vec::new, |it| deepen_lines(it, count, limits, report))
                })
            };
        self.on_all_threads(|memory, team| lines(memory, team, limits, stop, report), &|memory, team| {
            _ = lines(memory, Some(team), Limits::NONE, &|| team.is_done(), &mut |_| {})
        })
    }
}

fn deepen_lines<R: MoveRules, B: Bitboard>(
    mut deepening: IterativeDeepening<R, B>,
    count: usize,
    limits: Limits,
    report: &mut dyn FnMut(&[SearchResult]),
) -> Vec<SearchResult> {
    let began = Instant::now();
    let mut lines: Vec<SearchResult> = Vec::new();
    for depth in 1..=limits.depth.min(Limits::NONE.depth) {
        let deeper = (0..count.min(deepening.move_count())).map(|rank| {
            let expected = lines.get(rank).map(|line| line.score);
            deepening.line_of_rank(rank, depth, expected, USEFUL_PLIES)
        });
        let Some(deeper) = deeper.collect() else { break };
        lines = deeper;
        // A later search can see further than an earlier one, through what that left in the table.
        lines.sort_by_key(|line| Reverse(line.score));
        report(&lines);
        if lines.iter().all(SearchResult::is_decided) || limits.is_late(began, 1) {
            break;
        }
    }
    lines
}
