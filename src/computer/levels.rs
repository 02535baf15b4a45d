//! The eight levels. The low ones err as beginners do: they look less far, misjudge, and overlook a reply.

use std::time::Duration;

use fastrand::Rng;

use super::endgame::perfect_play;
use super::search::{INFINITY, Place, Search};
use super::{Engine, Limits, Score, SearchPosition, SearchResult, Stop};
use crate::game::Level;
use crate::rules::{Goal, MoveRules, Word, with_generator};

/// How one level thinks.
#[derive(Clone, Copy)]
enum Style {
    /// Weighs every move `depth` plies deep, and is off by up to `blur` hundredths of a man on each. In
    /// `careless_percent` of its turns it weighs one of the moves without looking at the reply.
    Fallible {
        depth: u8,
        blur: i32,
        careless_percent: u32,
    },
    Exact {
        nodes: u64,
    },
}

const fn fallible(depth: u8, blur: i32, careless_percent: u32) -> Style {
    Style::Fallible { depth, blur, careless_percent }
}

const STYLES: [Style; 8] = [
    fallible(1, 150, 90),
    fallible(1, 95, 40),
    fallible(1, 50, 12),
    fallible(2, 58, 14),
    fallible(3, 44, 7),
    fallible(4, 28, 2),
    Style::Exact { nodes: 10_000 },
    Style::Exact { nodes: 12_000_000 },
];

/// The exact levels open like this for their first plies, so that their games differ.
const OPENING: (u32, Style) = (4, fallible(8, 8, 0));
/// Every level finishes a won ending properly, since watching it dither is no fun at any level.
const FINISHING_NODES: u64 = 600_000;

impl Engine {
    /// The move that `level` plays within `limits`; `None` if there is no move.
    pub(crate) fn choose(
        &mut self,
        situation: &SearchPosition,
        level: Level,
        limits: Limits,
        random: &mut Rng,
        stop: Stop,
    ) -> Option<SearchResult> {
        if let [only] = *situation.rules.legal_moves(&situation.position).as_slice() {
            return Some(SearchResult { best: only, sequel: Vec::new(), score: Score::default(), depth: 0, nodes: 0 });
        }
        let is_opening = situation.ply < OPENING.0
            && situation.position.occupied().len() == situation.rules.start().occupied().len();
        if level < Level::STRONGEST
            && let Some(finding) = self.finish(situation, limits, stop)
        {
            return Some(finding);
        }
        let style = match STYLES[usize::from(level.number() - 1)] {
            Style::Exact { .. } if is_opening => OPENING.1,
            style => style,
        };
        match style {
            Style::Exact { nodes } => {
                self.search(situation, Limits { nodes: nodes.min(limits.nodes), ..limits }, stop, None)
            }
            Style::Fallible { depth, blur, careless_percent } => with_generator!(&situation.rules, |generator| {
                let (mut search, root) = self.begin(generator, situation, limits, stop);
                let is_careless = random.u32(..100) < careless_percent;
                weigh_moves(&mut search, &root, depth.min(limits.depth.max(1)), blur, is_careless, random)
            }),
        }
    }

    /// The best move, if the side to move has a king, only a few enemies left, and more pieces or a certain win.
    fn finish(&mut self, situation: &SearchPosition, limits: Limits, stop: Stop) -> Option<SearchResult> {
        let position = &situation.position;
        let (own, enemy) = (position.pieces(position.turn()), position.pieces(!position.turn()));
        let has_king = !(own & position.kings()).is_empty();
        if situation.rules.goal != Goal::LeaveOpponentNoMove || !has_king || enemy.len() > 2 {
            return None;
        }
        let is_known_win = || {
            perfect_play(&situation.rules, position, Some(Duration::ZERO), stop)
                .is_some_and(|(winner, _)| winner == position.turn())
        };
        let finding =
            self.search(situation, Limits { nodes: FINISHING_NODES.min(limits.nodes), ..limits }, stop, None)?;
        (own.len() > enemy.len() || finding.score > Score(Score::CERTAIN) || is_known_win()).then_some(finding)
    }
}

fn weigh_moves<R: MoveRules, W: Word>(
    search: &mut Search<R, W>,
    root: &Place<W>,
    depth: u8,
    blur: i32,
    is_careless: bool,
    random: &mut Rng,
) -> Option<SearchResult> {
    let mut moves = search.legal_moves(root);
    random.shuffle(&mut moves);
    let mut best = (-2 * INFINITY, *moves.first()?);
    for (index, &candidate) in moves.iter().enumerate() {
        let next = search.after(root, candidate);
        let score = if is_careless && index == 0 {
            -search.at_a_glance(&next)
        } else {
            -search.score(&next, i32::from(depth) - 1, -INFINITY, INFINITY)
        };
        if search.gave_up {
            break;
        }
        let misjudged = if score.abs() > Score::CERTAIN { score } else { score + random.i32(-blur..=blur) };
        best = best.max((misjudged, candidate));
    }
    let score = Score(best.0.clamp(-Score::WIN, Score::WIN));
    Some(SearchResult { best: best.1.into(), sequel: Vec::new(), score, depth, nodes: search.nodes })
}
