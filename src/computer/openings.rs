//! Openings to draw by lot: every way to begin, less those that are barred or that the engine finds one-sided.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Engine, Knowledge, Limits, SearchPosition};
use crate::rules::{Move, Position, Rules, Variant};

/// As in the three-move ballot of English checkers.
const PLIES: usize = 3;
/// How far a balanced opening may shift the share of the points that a side can expect.
const WIDEST_SHIFT: f32 = 0.12;
/// Small enough for a draw to be over before the next frame is missed.
const NODES: u64 = 40_000;
const TABLE_BITS: u32 = 16;
/// From a start where nearly nothing is balanced, the draw gives up after this many.
const MOST_TRIED: usize = 40;

/// The openings that the American Checker Federation leaves out of its deck as lost. A short search sees few of them.
const BARRED_IN_ENGLISH: [&str; 18] = [
    "9-13 21-17 10-14",
    "9-13 23-18 10-14",
    "9-13 24-19 10-15",
    "9-13 24-20 12-16",
    "9-14 22-18 12-16",
    "9-14 22-18 14-17",
    "9-14 23-19 10-15",
    "9-14 24-19 10-15",
    "10-14 24-19 11-15",
    "10-15 21-17 9-14",
    "10-15 22-17 9-14",
    "10-15 24-20 11-16",
    "11-15 21-17 10-14",
    "11-16 21-17 10-14",
    "11-16 22-18 10-15",
    "11-16 24-19 10-15",
    "12-16 23-18 9-14",
    "12-16 23-19 16x23",
];

/// One of the balanced openings from `start`, each as likely as any other; `None` if none turns up.
pub(crate) fn draw_opening(rules: &Rules, start: Position, random: &mut Rng) -> Option<Vec<Move>> {
    let rules = &rules.without_huffing();
    let mut openings = all_openings(rules, start);
    random.shuffle(&mut openings);
    openings.truncate(MOST_TRIED);
    balanced(rules, start, openings).next()
}

struct Opening {
    moves: Vec<Move>,
    end: Position,
}

/// One order of moves for each position that can be reached.
fn all_openings(rules: &Rules, start: Position) -> Vec<Opening> {
    let mut openings = vec![Opening { moves: Vec::new(), end: start }];
    for _ in 0..PLIES {
        let mut reached = HashSet::new();
        for Opening { moves, end } in std::mem::take(&mut openings) {
            for next in rules.legal_moves(&end).iter() {
                let end = rules.play(&end, next);
                if reached.insert(end) {
                    openings.push(Opening { moves: [&moves[..], &[next]].concat(), end });
                }
            }
        }
    }
    openings
}

fn balanced(rules: &Rules, start: Position, openings: Vec<Opening>) -> impl Iterator<Item = Vec<Move>> {
    let mut engine = Engine::with_knowledge(rules, Knowledge::best_for(rules), TABLE_BITS);
    let mut expectation = move |position: Position| {
        engine.forget();
        let root = SearchPosition::starting(rules, position);
        let score = engine.search(&root, Limits::nodes(NODES), &|| false, None)?.score;
        Some(if position.turn() == start.turn() { score } else { -score }.expectation())
    };
    let even = expectation(start).unwrap_or_default();
    let is_balanced =
        move |opening: &Opening| expectation(opening.end).is_some_and(|it| (it - even).abs() <= WIDEST_SHIFT);
    let barred = barred_positions(rules);
    openings.into_iter().filter(move |it| !barred.contains(&it.end)).filter(is_balanced).map(|opening| opening.moves)
}

fn barred_positions(rules: &Rules) -> Vec<Position> {
    let english = Variant::English.rules();
    let play = |position, text| Some(english.play(&position, english.legal_moves(&position).parse(text).ok()?));
    let lines = BARRED_IN_ENGLISH.iter().filter(|_| rules.plays_like(english));
    lines.filter_map(|line| line.split(' ').try_fold(english.start(), play)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::rules::Variant;

    #[test]
    fn english_has_216_openings_and_those_that_give_a_man_away_are_not_drawn() {
        let rules = Variant::English.rules();
        let all = all_openings(rules, rules.start());
        assert_eq!(all.len(), 216);
        let end =
            |moves: Vec<Move>| moves.into_iter().fold(rules.start(), |position, next| rules.play(&position, next));
        let deck: Vec<_> = balanced(rules, rules.start(), all).map(end).collect();
        assert!((100..200).contains(&deck.len()), "{}", deck.len());
        let is_drawn = |line: &str| {
            let mut game = Game::new(rules);
            line.split(' ').for_each(|text| _ = game.play(text).unwrap());
            deck.contains(game.position())
        };
        assert!(["11-15 23-19 8-11", "11-15 22-18 15x22", "9-14 22-17 11-15"].into_iter().all(is_drawn));
        assert!(!BARRED_IN_ENGLISH.into_iter().any(is_drawn));
        assert!(!["9-14 21-17 14x21", "10-14 21-17 14x21"].into_iter().any(is_drawn));
    }

    #[test]
    fn every_variant_has_openings_to_draw() {
        for variant in Variant::ALL {
            let rules = variant.rules();
            let drawn = draw_opening(rules, rules.start(), &mut Rng::with_seed(1));
            assert_eq!(drawn.map(|moves| moves.len()), Some(PLIES), "{variant}");
        }
    }
}
