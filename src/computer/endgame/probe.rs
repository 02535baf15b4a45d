//! The tables as the search sees them: a score at once, with no time to search a win against the draw limits.

use super::draw_limits::safe_plies;
use super::{Tables, Verdict};
use crate::computer::Score;
use crate::game::{DrawCounts, DrawRule};
use crate::rules::{Bitboard, Position, RawPosition, Rules};

impl Tables {
    /// The score of a position `ply` plies below the root, if it is in the tables. Without `counts`, the position has
    /// just come about by a capture.
    #[inline(always)]
    pub(in crate::computer) fn probe<B: Bitboard>(
        &self,
        rules: &Rules,
        position: &RawPosition<B>,
        counts: Option<DrawCounts>,
        ply: i32,
    ) -> Option<i32> {
        if (position.own | position.enemy).count() as usize > self.most_pieces() {
            return None;
        }
        let score = self.score(rules, &Position(position.cast()), self.look_up(position), counts)?.0;
        Some(score - score.signum() * ply)
    }

    fn score(&self, rules: &Rules, position: &Position, verdict: Verdict, counts: Option<DrawCounts>) -> Option<Score> {
        let Some(plies) = verdict.plies() else { return (verdict == Verdict::Draw).then(Score::default) };
        let counts = counts.unwrap_or_else(|| DrawCounts::starting(rules, position));
        if plies <= safe_plies(rules, counts) {
            return Some(Score::certain(verdict));
        }
        // Only a rare sacrifice gets away from a count that runs on through captures and crownings.
        let runs_out = counts.countdown(rules).is_some_and(|countdown| {
            let runs_on =
                matches!(countdown.rule, DrawRule::Endgame(it) if !it.material.restarts_on_capture_or_crowning());
            runs_on && plies > countdown.plies_left
        });
        let is_drawn = runs_out || self.is_out_of_time(rules, position, counts, plies);
        Some(if is_drawn { Score::default() } else { Score::likely(verdict) })
    }
}
