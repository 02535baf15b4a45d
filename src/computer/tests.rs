//! Tests of the computer's play, all limited by nodes.

use std::cell::Cell;
use std::time::Instant;

use fastrand::Rng;

use super::*;
use crate::game::tests::game_after;
use crate::game::{Game, Level, Mark};
use crate::rules::Variant::{self, *};
use crate::rules::tests::{random_position, random_rules};
use crate::rules::{Move, Side};

fn situation(game: &Game) -> SearchPosition {
    SearchPosition::at(game.tree(), game.current())
}

fn best(engine: &mut Engine, game: &Game, nodes: u64) -> SearchResult {
    engine.search(&situation(game), Limits::nodes(nodes), &|| false, None).unwrap()
}

fn choice(engine: &mut Engine, game: &Game, level: Level, limits: Limits, random: &mut Rng) -> Move {
    engine.choose(&situation(game), level, limits, random, &|| false).unwrap().best
}

#[test]
fn every_level_plays_legal_moves_under_any_rules() {
    let mut random = Rng::with_seed(1);
    let presets: Vec<_> = Variant::ALL.iter().map(|variant| (*variant.rules(), variant.rules().start())).collect();
    let odd: Vec<_> = (0..60).map(|_| random_rules(&mut random)).collect();
    for (rules, start) in presets.into_iter().chain(
        odd.into_iter().map(|rules| (rules, random_position(&rules, &mut Rng::with_seed(rules.rows_of_men.into())))),
    ) {
        let (mut game, mut engine) =
            (Game::from_position(&rules, start), Engine::with_knowledge(&rules, Knowledge::best_for(&rules), 12));
        for level in Level::all().cycle().take(120) {
            if game.outcome().is_none() {
                let played = choice(&mut engine, &game, level, Limits::nodes(400), &mut random);
                assert!(game.legal_moves().as_slice().contains(&played), "{}", rules.fen(game.position()));
                game.play_move(played, None, true, Instant::now());
            }
        }
    }
}

#[test]
fn known_combinations_are_found() {
    for (variant, fen, moves, answer) in [
        // The heel shot gives two men and takes three.
        (International, "", "32-28 18-23 37-32", "23-29"),
        // The breeches: a king steps between two men and wins one.
        (English, "W:WK22,29,30:B14,23,4", "", "22-18"),
        // One man for two.
        (English, "W:W22,23,27,32:B1,4,14,15", "", "23-18"),
        (Breakthrough, "W:W12,50:B40,1", "", "12-8"),
    ] {
        let game = game_after(variant, fen, moves);
        let finding = best(&mut Engine::new(variant.rules()), &game, 100_000);
        assert_eq!(game.legal_moves().short_text(finding.best), answer, "{variant}");
        assert!(finding.score > Score::default(), "{fen} {moves}");
    }
}

/// White, at the weakest level, against a search that is as deep as its own.
fn white_wins(variant: Variant, fen: &str) -> bool {
    let (mut game, mut random) = (game_after(variant, fen, ""), Rng::with_seed(1));
    let (mut attacker, mut defender) = (Engine::new(variant.rules()), Engine::new(variant.rules()));
    while game.outcome().is_none() {
        let played = match game.position().turn() {
            Side::White => choice(&mut attacker, &game, Level::WEAKEST, Limits::NONE, &mut random),
            Side::Black => best(&mut defender, &game, 200_000).best,
        };
        game.play_move(played, None, true, Instant::now());
    }
    game.outcome().unwrap().winner() == Some(Side::White)
}

#[test]
fn two_english_kings_beat_one() {
    for fen in ["W:WK14,K15:BK1", "W:WK29,K4:BK32", "B:WK30,K31:BK5", "W:WK9,K22:BK15"] {
        assert!(white_wins(English, fen), "{fen}");
    }
}

#[test]
fn three_english_kings_beat_two() {
    for fen in [
        "W:WK29,K30,K31:BK1,K5",
        "W:WK14,K18,K15:BK1,K32",
        "B:WK2,K3,K4:BK28,K32",
        "W:WK2,K8,K20:BK23,K28",
        "W:WK6,K11,K25:BK5,K13",
    ] {
        assert!(white_wins(English, fen), "{fen}");
    }
}

#[test]
fn four_international_kings_beat_one() {
    for fen in ["W:WK1,K2,K3,K4:BK46", "W:WK47,K48,K49,K50:BK5", "B:WK6,K16,K26,K36:BK25"] {
        assert!(white_wins(International, fen), "{fen}");
    }
}

#[test]
fn a_lost_side_steers_for_the_draw_that_the_rules_offer() {
    let game = game_after(International, "W:WK47,K48:BK4", "47-42");
    assert_eq!(best(&mut Engine::new(game.rules()), &game, 300_000).score, Score::default());
}

#[test]
fn a_search_stops_as_soon_as_it_is_told_and_still_has_a_move() {
    let (game, asked) = (game_after(International, "", ""), Cell::new(0));
    let stop = || asked.replace(asked.get() + 1) >= 5;
    let finding = Engine::new(game.rules()).search(&situation(&game), Limits::NONE, &stop, None).unwrap();
    assert!(finding.nodes < 7000 && game.legal_moves().as_slice().contains(&finding.best), "{finding:?}");
}

#[test]
fn the_box_games_share_the_learned_weights_and_house_rules_do_not() {
    let is_learned = |rules| matches!(Knowledge::best_for(rules), Knowledge::Learned(_));
    assert!(
        [International, English, Russian, Brazilian, Ga242, CheckerItOut]
            .iter()
            .all(|variant| is_learned(variant.rules()))
    );
    let short_kings =
        crate::rules::HouseRules { flying_kings: false, ..crate::rules::HouseRules::new(Ga242) }.rules().unwrap();
    assert!(!is_learned(&short_kings) && !is_learned(Frisian.rules()));
}

#[test]
fn every_level_varies_its_games() {
    let (mut engine, mut random) = (Engine::new(English.rules()), Rng::with_seed(1));
    for level in Level::all() {
        let opening = |_| {
            let mut game = game_after(English, "", "");
            (0..4).for_each(|_| {
                game.play_move(choice(&mut engine, &game, level, Limits::NONE, &mut random), None, true, Instant::now())
            });
            *game.position()
        };
        assert!((0..6).map(opening).collect::<std::collections::HashSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn a_review_marks_the_mistake_and_adds_the_better_move() {
    let mut game = game_after(International, "", "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
    let review = Review::of(game.tree(), game.line(), 20_000, &|| false, &mut |_| {}).unwrap();
    game.edit_tree(|tree| review.annotate(tree, "better"));
    let judgements: Vec<_> = game.line().iter().map(|&node| game.tree()[node].notes().judgement()).collect();
    assert!(
        matches!(judgements[..], [None, None, None, Some(Mark::BLUNDER | Mark::MISTAKE), None, ..]),
        "{judgements:?}"
    );
    let remarks: Vec<_> =
        game.tree().variations(game.line()[2]).map(|head| &game.tree()[head].notes().comment).collect();
    assert_eq!(remarks, ["better"]);
    assert_eq!(game.moves().count(), 8);
    assert!(Review::of(game.tree(), game.line(), 20_000, &|| true, &mut |_| {}).is_none());
}
