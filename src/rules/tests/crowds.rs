//! Set-up positions so crowded with victims that the routes of a capture have to be pruned.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::plain::Plain;
use super::{legal, random_rules};
use crate::rules::*;

/// Rules under which a capture has room to branch, whatever its priority.
fn roomy_rules(random: &mut Rng) -> Rules {
    let mut rules = random_rules(random);
    while rules.goal == Goal::FirstKing || rules.king == King::OneStep {
        rules = random_rules(random);
    }
    let shapes = [Variant::Frisian, Variant::Frisian, Variant::Turkish, Variant::Canadian];
    let Rules { board, lines, .. } = *random.choice(shapes).unwrap().rules();
    let removal = if lines == Lines::Straight { Removal::AtOnce } else { rules.removal };
    Rules { board, lines, removal, ..rules }
}

/// The number of ways to begin a capture, legal or not. Counting ends at `most`.
fn count_routes(legal: &LegalMoves, most: usize) -> usize {
    let own = legal.position().pieces(Side::White).iter();
    let mut waiting: Vec<_> = own.map(|from| (from, legal.follow(&Route::starting(from)).unwrap())).collect();
    let mut count = 0;
    while let Some((from, state)) = waiting.pop().filter(|_| count < most) {
        count += 1;
        waiting.extend(legal.jumps(from, state.captor).into_iter().map(|jump| (from, jump.after)));
    }
    count
}

/// A position with too many routes for the plain search, but few enough for the plain generator to list.
///
/// Enemy pieces are put down and taken away at random, and a change is kept unless it makes the routes fewer.
fn crowd(random: &mut Rng) -> Option<LegalMoves> {
    const ROUTES: std::ops::Range<usize> = 8000..20_000;
    let rules = roomy_rules(random);
    let squares: Vec<_> = rules.board().squares().iter().collect();
    let mut position = Position::empty(Side::White);
    for _ in 0..random.u8(1..3) {
        let captor = if random.u8(..4) == 0 { Piece::man(Side::White) } else { Piece::king(Side::White) };
        position = position.with_piece(*random.choice(&squares).unwrap(), Some(captor));
    }
    let mut routes = 0;
    for _ in 0..300 {
        let square = *random.choice(&squares).unwrap();
        let piece = match position.piece_at(square) {
            Some(piece) if piece.side == Side::White => continue,
            Some(_) => None,
            None if random.u8(..4) == 0 => Some(Piece::king(Side::Black)),
            None => Some(Piece::man(Side::Black)),
        };
        let legal = rules.legal_moves(&rules.crown_stranded_men(&position.with_piece(square, piece)).0);
        let count = count_routes(&legal, ROUTES.end);
        if ROUTES.contains(&count) {
            return Some(legal);
        }
        if (routes..ROUTES.start).contains(&count) {
            position = *legal.position();
            routes = count;
        }
    }
    None
}

fn crowds(seed: u64, count: usize) -> impl Iterator<Item = LegalMoves> {
    let mut random = Rng::with_seed(seed);
    std::iter::repeat_with(move || crowd(&mut random)).flatten().take(count)
}

/// Every legal route by the plain generator, as its squares, with the move that it makes.
fn plain_routes(legal: &LegalMoves) -> HashMap<Vec<Square>, Move> {
    let plain = Plain { rules: legal.rules(), position: legal.position() };
    plain.paths().iter().map(|path| (path.squares.clone(), plain.as_move(path))).collect()
}

fn describe(legal: &LegalMoves) -> String {
    format!("{} {:?}", legal.rules().fen(legal.position()), legal.rules())
}

#[test]
fn pruning_loses_no_move_and_adds_none() {
    for legal in crowds(1, 150) {
        let expected: HashSet<_> = plain_routes(&legal).into_values().collect();
        assert_eq!(legal.iter().collect::<HashSet<_>>(), expected, "{}", describe(&legal));
        assert_eq!(legal.len(), expected.len(), "{}", describe(&legal));
    }
}

#[test]
fn pruning_loses_no_way_to_go_on_and_adds_none() {
    let mut random = Rng::with_seed(2);
    for legal in crowds(2, 60) {
        let mut routes = plain_routes(&legal);
        let mut begun = Route::starting(legal.as_slice()[0].from());
        loop {
            let squares: Vec<_> = begun.squares().collect();
            routes.retain(|route, _| route.starts_with(&squares));
            let mut completed = HashSet::new();
            for (played, route) in legal.completions(&begun, None) {
                assert_eq!(routes.get(&route.squares().collect::<Vec<_>>()), Some(&played), "{}", describe(&legal));
                completed.insert(played);
            }
            assert_eq!(completed, routes.values().copied().collect(), "{}", describe(&legal));
            let hops = legal.next_hops(&begun);
            let expected: HashSet<_> = routes.keys().filter_map(|route| route.get(squares.len()).copied()).collect();
            assert_eq!(hops.iter().map(|hop| hop.to).collect::<HashSet<_>>(), expected, "{}", describe(&legal));
            let Some(hop) = random.choice(hops) else { break };
            begun.hops.push(hop);
        }
    }
}

#[test]
fn the_best_capture_by_way_of_a_square_is_legal_if_any_legal_route_lands_there() {
    for legal in crowds(3, 30) {
        let from = legal.as_slice()[0].from();
        let routes = plain_routes(&legal).into_iter().filter(|(route, played)| route[0] == from && played.is_capture());
        let landings: SquareSet = routes.flat_map(|(route, _)| route.into_iter().skip(1)).collect();
        for via in legal.rules().board().squares().iter() {
            let best = legal.best_capture(&Route::starting(from), Some(via));
            let is_legal = best.is_some_and(|best| legal.completed(&best.route).is_some());
            assert_eq!(is_legal, landings.contains(via), "{via:?} {}", describe(&legal));
        }
    }
}

#[test]
fn captures_with_a_huge_number_of_routes_are_listed_entered_and_written() {
    let lattice = "W:WK1:B8,9,10,11,12,20,21,22,23,24,32,33,34,35,36,44,45,46,47,48,56,57,58,59,60";
    for (variant, fen, victims) in [
        (Variant::Canadian, lattice, 19),
        (Variant::Frisian, "W:WK50:B3,7,10,12,13,14,17,20,21,23,25,30,32,36,38,39,41,43,K47", 19),
        (Variant::Frisian, "W:WK50:B3,8,10,11,12,13,17,19,24,25,26,28,31,32,34,37,40,41,42,44", 20),
    ] {
        let legal = legal(variant, fen);
        let capture = legal.as_slice()[0];
        assert!(capture.victims().len() >= victims, "{variant}: {}", capture.victims().len());
        assert_eq!(legal.parse(&legal.full_text(capture)), Ok(capture));
        let mut route = Route::starting(capture.from());
        while let Some(&hop) = legal.next_hops(&route).last() {
            route.hops.push(hop);
        }
        assert_eq!(legal.completed(&route).unwrap().victims().len(), capture.victims().len());
    }
}
