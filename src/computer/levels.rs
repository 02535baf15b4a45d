//! Levels 1 to 8. The low ones err as beginners do: they look less far, misjudge, and overlook a reply.

use fastrand::Rng;

use super::friend;
use super::score_window::{INFINITY, Window};
use super::search::Search;
use super::{Engine, Limits, Score, SearchPosition, SearchResult, Stop};
use crate::game::Level;
use crate::rules::{Bitboard, Goal, MoveRules, Side, SquareSet, with_generator};

/// How one level thinks.
#[derive(Clone, Copy)]
enum Style {
    Fallible(Handicap),
    Exact { nodes: u64 },
}

/// The ways in which a low level errs.
#[derive(Clone, Copy)]
struct Handicap {
    /// The plies that it looks ahead.
    depth: u8,
    /// It misjudges each move by up to this many hundredths of a man.
    noise: i32,
    /// In this share of its turns, it judges one of the moves without looking at the reply.
    careless_percent: u32,
}

/// People know a level by its strength, so better weights need more noise here.
const STYLES: [Style; 8] = [
    Style::Fallible(Handicap { depth: 1, noise: 175, careless_percent: 90 }),
    Style::Fallible(Handicap { depth: 1, noise: 104, careless_percent: 40 }),
    Style::Fallible(Handicap { depth: 1, noise: 54, careless_percent: 10 }),
    Style::Fallible(Handicap { depth: 2, noise: 68, careless_percent: 14 }),
    Style::Fallible(Handicap { depth: 3, noise: 56, careless_percent: 7 }),
    Style::Fallible(Handicap { depth: 4, noise: 38, careless_percent: 2 }),
    Style::Exact { nodes: 1_150 },
    Style::Exact { nodes: 12_000_000 },
];

/// The exact levels open with a little noise, so that their games differ.
const OPENING_STYLE: Style = Style::Fallible(Handicap { depth: 8, noise: 16, careless_percent: 0 });
const OPENING_PLIES: u32 = 4;
/// Every level finishes a won ending properly, since watching it dither is no fun at any level.
const FINISHING_NODES: u64 = 600_000;

impl Engine {
    /// The move that `level` plays within `limits`; `None` if there is no move.
    pub(crate) fn choose(
        &mut self,
        root: &SearchPosition,
        level: Level,
        limits: Limits,
        random: &mut Rng,
        stop: Stop,
    ) -> Option<SearchResult> {
        let unsearched = |best| SearchResult { best, sequel: Vec::new(), score: Score::default(), depth: 0, nodes: 0 };
        if let [only] = *root.rules.legal_moves(&root.position).as_slice() {
            return Some(unsearched(only));
        }
        if level == Level::FIRST_FRIEND {
            return friend::choose(&root.rules, &root.position, root.ply, random).map(unsearched);
        }
        if level < Level::STRONGEST
            && let Some(result) = self.finish_won_ending(root, limits, stop)
        {
            return Some(result);
        }
        let style = match STYLES[usize::from(level.number() - 1)] {
            Style::Exact { .. } if is_in_opening(root) => OPENING_STYLE,
            // With a clock, the strongest level has no other limit.
            Style::Exact { .. } if level == Level::STRONGEST && limits.clock.is_some() => {
                Style::Exact { nodes: u64::MAX }
            }
            style => style,
        };
        match style {
            Style::Exact { nodes } => self.search(root, limits.within(Limits::nodes(nodes)), stop, None),
            Style::Fallible(handicap) => with_generator!(&root.rules, |generator| {
                let handicap = Handicap { depth: handicap.depth.min(limits.depth.max(1)), ..handicap };
                handicap.choose(Search::new(generator, &mut self.memory, root, limits, stop), random)
            }),
        }
    }

    /// The best move, if the side to move has a king, only a few enemies left, and more pieces or a certain win.
    fn finish_won_ending(&mut self, root: &SearchPosition, limits: Limits, stop: Stop) -> Option<SearchResult> {
        let position = &root.position;
        let own = position.pieces(position.turn());
        let enemy = position.pieces(!position.turn());
        let has_king = !(own & position.kings()).is_empty();
        if root.rules.goal != Goal::LeaveOpponentNoMove || !has_king || enemy.len() > 2 {
            return None;
        }
        let result = self.search(root, limits.within(Limits::nodes(FINISHING_NODES)), stop, None)?;
        (own.len() > enemy.len() || result.score > Score(Score::CERTAIN)).then_some(result)
    }
}

/// The position has to show it too, since a Hub interface or a set-up game counts its plies from any position.
fn is_in_opening(root: &SearchPosition) -> bool {
    let start = root.rules.start();
    let rows = |men: SquareSet| men.iter().map(|square| u32::from(root.rules.board().cell(square).row)).sum::<u32>();
    let steps = Side::BOTH.map(|side| rows(root.position.pieces(side)).abs_diff(rows(start.pieces(side))));
    let has_all_pieces = root.position.occupied().len() == start.occupied().len();
    has_all_pieces && root.ply.max(steps[0] + steps[1]) < OPENING_PLIES
}

impl Handicap {
    fn choose<R: MoveRules, B: Bitboard>(self, mut search: Search<R, B>, random: &mut Rng) -> Option<SearchResult> {
        let is_careless = random.u32(..100) < self.careless_percent;
        let root = search.root();
        let mut moves = search.legal_moves(&root);
        random.shuffle(&mut moves);
        let mut best = *moves.first()?;
        let mut best_score = -2 * INFINITY;
        for (index, &candidate) in moves.iter().enumerate() {
            let child = search.child(&root, candidate);
            let mut score = if is_careless && index == 0 {
                -search.evaluate(&child)
            } else {
                -search.alpha_beta(&child, i32::from(self.depth) - 1, Window::FULL)
            };
            if search.is_aborted {
                break;
            }
            if score.abs() <= Score::CERTAIN {
                score += random.i32(-self.noise..=self.noise);
            }
            if (score, candidate) > (best_score, best) {
                best = candidate;
                best_score = score;
            }
        }
        let score = Score(best_score.clamp(-Score::WIN, Score::WIN));
        Some(SearchResult { best: best.into(), sequel: Vec::new(), score, depth: self.depth, nodes: search.nodes })
    }
}
