//! Analysis of a position that is in the tables.

use super::lines::USEFUL_PLIES;
use super::{Engine, Limits, MoveVerdict, Score, SearchPosition, SearchResult, Stop, Verdict};

/// For choosing among moves that all draw, so that a line does not give pieces away for nothing.
const GLANCE: Limits = Limits::nodes(5000);
/// For holding a won line against the draw limits.
const WON_LINE: Limits = Limits::nodes(1_000_000);

impl Engine {
    /// The `count` best moves, each with its line; `None` if `root` is not in the tables.
    pub(super) fn solved_lines(
        &mut self,
        root: &SearchPosition,
        count: usize,
        stop: Stop,
    ) -> Option<Vec<SearchResult>> {
        let tables = self.tables_for(&root.rules).filter(|it| it.look_up(&root.position.0) != Verdict::Unknown)?;
        let mut moves = tables.move_verdicts(root, stop);
        if moves.first().is_some_and(|best| best.verdict == Verdict::Draw) {
            let preferred = self.search(root, GLANCE, stop, None)?.best;
            moves.sort_by_key(|it| it.played != preferred);
        }
        Some(moves.into_iter().take(count).map(|first| self.solved_line(root, first, stop)).collect())
    }

    fn solved_line(&mut self, root: &SearchPosition, first: MoveVerdict, stop: Stop) -> SearchResult {
        let mut end = root.clone();
        end.play(first.played);
        let mut score = Score::certain(first.verdict);
        let mut sequel = Vec::new();
        if first.verdict == Verdict::Draw {
            while sequel.len() + 1 < USEFUL_PLIES && end.counts.reached(&end.rules, &end.position).is_none() {
                let Some(next) = self.search(&end, GLANCE, stop, None) else { break };
                sequel.push(next.best);
                end.play(next.best);
            }
        } else if let Some(reply) = self.search(&end, WON_LINE, stop, None) {
            if first.verdict == Verdict::Unknown {
                score = -reply.score;
            }
            sequel.push(reply.best);
            sequel.extend(reply.sequel);
        }
        let depth = u8::try_from(sequel.len() + 1).unwrap_or(u8::MAX);
        SearchResult { best: first.played, sequel, score, depth, nodes: 0 }
    }
}
