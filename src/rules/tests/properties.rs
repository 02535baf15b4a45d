//! What must hold for any rules and any position, the first being that the fast generator agrees with the plain one.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;

use super::plain::Plain;
use super::{random_position, random_rules};
use crate::rules::*;

fn samples(seed: u64, count: usize) -> impl Iterator<Item = (Rules, Position)> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let rules = random_rules(&mut random);
        (rules, random_position(&rules, &mut random))
    })
}

fn sorted(moves: impl Iterator<Item = Move>) -> Vec<RawMove<u128>> {
    let mut moves: Vec<_> = moves.map(|it| it.0).collect();
    moves.sort();
    moves
}

#[test]
fn the_fast_generator_agrees_with_the_plain_one() {
    for (rules, position) in samples(2, 20_000) {
        let plain = Plain { rules: &rules, position: &position };
        let expected: HashSet<_> = plain.paths().iter().map(|path| plain.as_move(path)).collect();
        assert_eq!(
            sorted(rules.legal_moves(&position).iter()),
            sorted(expected.into_iter()),
            "{} {rules:?}",
            rules.fen(&position)
        );
    }
}

#[test]
fn the_specialised_generators_count_what_the_general_one_lists() {
    for (rules, position) in samples(3, 3000) {
        let replies = rules
            .legal_moves(&position)
            .iter()
            .map(|it| rules.legal_moves(&rules.play(&position, it)).as_slice().len())
            .sum::<usize>();
        assert_eq!(rules.perft(&position, 2), replies as u64, "{} {rules:?}", rules.fen(&position));
    }
}

#[test]
fn swapping_the_colours_mirrors_the_moves() {
    for (rules, position) in samples(4, 5000) {
        let outcomes = |position: &Position| -> Vec<_> {
            rules.legal_moves(position).iter().map(|it| rules.play(position, it)).collect()
        };
        let mirrored: BTreeSet<_> =
            outcomes(&position).iter().map(|it| rules.fen(&it.with_colours_swapped(rules.board()))).collect();
        assert_eq!(
            outcomes(&position.with_colours_swapped(rules.board()))
                .iter()
                .map(|it| rules.fen(it))
                .collect::<BTreeSet<_>>(),
            mirrored
        );
    }
}

#[test]
fn every_legal_route_and_no_other_can_be_entered_hop_by_hop() {
    for (rules, position) in samples(5, 3000) {
        let plain = Plain { rules: &rules, position: &position };
        let legal = rules.legal_moves(&position);
        let expected: HashSet<_> =
            plain.paths().iter().map(|path| (path.squares.clone(), plain.as_move(path))).collect();
        let mut entered = HashSet::new();
        let mut begun: Vec<_> = position.occupied().iter().map(Route::starting).collect();
        while let Some(route) = begun.pop() {
            entered.extend(legal.completed(&route).map(|played| (route.squares().collect(), played)));
            begun.extend(legal.next_hops(&route).into_iter().map(|hop| route.then(hop)));
        }
        assert_eq!(entered, expected, "{} {rules:?}", rules.fen(&position));
    }
}

#[test]
fn positions_and_moves_survive_being_written_and_read() {
    for (rules, position) in samples(6, 3000) {
        assert_eq!(rules.parse_fen(&rules.fen(&position)), Ok(position), "{}", rules.fen(&position));
        let legal = rules.legal_moves(&position);
        for candidate in legal.iter() {
            assert_eq!(legal.parse(&legal.short_text(candidate)), Ok(candidate), "{}", rules.fen(&position));
            assert_eq!(legal.parse(&legal.full_text(candidate)), Ok(candidate), "{}", rules.fen(&position));
        }
    }
}

#[test]
fn a_refusal_never_blames_a_rule_that_the_game_does_not_have() {
    for (rules, position) in samples(7, 400) {
        let legal = rules.legal_moves(&position);
        for (from, to) in position
            .pieces(position.turn())
            .iter()
            .flat_map(|from| rules.board().squares().iter().map(move |to| (from, to)))
        {
            let Err(MoveError::Illegal(refusal)) = legal.matching(&[from, to]) else { continue };
            let has_rule = match refusal.reason() {
                Reason::KingMustRest => rules.king_move_limit.is_some(),
                Reason::NoTurningBack => rules.lines == Lines::Straight,
                Reason::KingMovesOneSquare => rules.king == King::OneStep,
                Reason::ManCapturesForward => !rules.men_capture_backwards,
                Reason::MustCapture => !legal.forced_captors().is_empty(),
                Reason::TakeMostPieces => !matches!(rules.priority, Priority::Free | Priority::KingCaptures),
                Reason::TakeKingsFirst => rules.priority == Priority::Italian,
                _ => true,
            };
            assert!(
                has_rule,
                "{refusal:?} {} {} {} {rules:?}",
                rules.fen(&position),
                rules.board().name(from),
                rules.board().name(to)
            );
            assert!(refusal.instead.is_none_or(|route| legal.completed(&route).is_some()));
        }
    }
}

#[test]
fn after_a_missed_capture_any_piece_that_could_have_made_it_may_be_huffed() {
    let plain_moves = |rules: &Rules, position: &Position| {
        let plain = Plain { rules, position };
        plain.paths().iter().map(|path| plain.as_move(path)).collect::<HashSet<_>>()
    };
    let mut huffs = 0;
    for (rules, position) in samples(8, 12_000).filter(|(rules, _)| rules.capturing == Capturing::OrHuff) {
        let moves = plain_moves(&rules, &position);
        for &played in moves.iter().take(4) {
            let after = rules.play(&position, played);
            let mut expected = plain_moves(&rules, &after);
            for missed in moves.iter().filter(|it| it.is_capture() && !played.is_capture()) {
                let square = if missed.from() == played.from() { played.to() } else { missed.from() };
                let replies = plain_moves(&rules, &after.with_piece(square, None));
                expected.extend(replies.into_iter().map(|it| Move(RawMove { huffed: Some(square), ..it.0 })));
            }
            let legal = rules.legal_moves(&after);
            assert_eq!(sorted(legal.iter()), sorted(expected.into_iter()), "{} {played:?}", rules.fen(&position));
            for reply in legal.iter().filter(|it| it.huffed().is_some()) {
                huffs += 1;
                assert_eq!(
                    [legal.short_text(reply), legal.full_text(reply)].map(|it| legal.parse(&it)),
                    [Ok(reply), Ok(reply)]
                );
                let left = rules.play(&after, reply).pieces(position.turn());
                assert_eq!(left, after.pieces(position.turn()) - reply.taken());
            }
        }
    }
    assert!(huffs > 1000, "{huffs}");
}
