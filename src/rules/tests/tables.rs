//! The tables of legal moves and move counts in `tests/data`. A box game is held to its counterpart's rows.

use super::rows;
use crate::rules::{Position, Rules, Variant};

fn variants_for(id: &str) -> impl Iterator<Item = &'static Rules> {
    let named: Variant = id.parse().unwrap();
    Variant::ALL.iter().filter(move |variant| variant.standard() == named).map(|variant| variant.rules())
}

fn position(rules: &Rules, fen: &str) -> Position {
    if fen == "start" { rules.start() } else { rules.parse_fen(fen).unwrap() }
}

#[test]
fn each_rule_allows_exactly_its_moves() {
    for row in rows(include_str!("../../../tests/data/moves.tsv")) {
        let [id, rule, fen, first, moves, results] = row[..] else { panic!("{row:?}") };
        for rules in variants_for(id) {
            let play =
                |position: Position, text| rules.play(&position, rules.legal_moves(&position).parse(text).unwrap());
            let position = first.split(' ').filter(|&text| text != "-").fold(position(rules, fen), play);
            let expected: Vec<_> =
                moves.split(' ').zip(results.split(' ')).filter(|&(routes, _)| routes != "none").collect();
            assert_eq!(rules.legal_moves(&position).as_slice().len(), expected.len(), "{id}: {rule}");
            for (route, result) in
                expected.into_iter().flat_map(|(routes, result)| routes.split('|').map(move |route| (route, result)))
            {
                assert_eq!(
                    rules.fen(&play(position, route)),
                    rules.fen(&rules.parse_fen(result).unwrap()),
                    "{id}: {rule}"
                );
            }
        }
    }
}

#[test]
fn move_counts_match_the_known_ones_in_every_variant() {
    let mut counted = Vec::new();
    for row in rows(include_str!("../../../tests/data/perft.tsv")) {
        let [id, fen, depth, leaves] = row[..] else { panic!("{row:?}") };
        for rules in variants_for(id) {
            assert_eq!(rules.perft(&position(rules, fen), depth.parse().unwrap()).to_string(), leaves, "{row:?}");
            counted.push(rules.variant());
        }
    }
    assert!(Variant::ALL.iter().all(|variant| counted.contains(variant)));
}
