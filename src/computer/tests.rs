//! Tests of the computer's play, all limited by nodes.

use std::cell::Cell;
use std::collections::HashSet;
use std::time::Instant;

use fastrand::Rng;

use super::*;
use crate::game::tests::game_after;
use crate::game::{Game, Level};
use crate::rules::Variant::{self, *};
use crate::rules::tests::{random_position, random_rules};
use crate::rules::{HouseRules, Move, Side};

fn search_position(game: &Game) -> SearchPosition {
    SearchPosition::at(game.tree(), game.current())
}

fn best(engine: &mut Engine, game: &Game, nodes: u64) -> SearchResult {
    engine.search(&search_position(game), Limits::nodes(nodes), &|| false, None).unwrap()
}

fn choice(engine: &mut Engine, game: &Game, level: Level, limits: Limits, random: &mut Rng) -> Move {
    engine.choose(&search_position(game), level, limits, random, &|| false).unwrap().best
}

#[test]
fn every_level_plays_legal_moves_under_any_rules() {
    let mut random = Rng::with_seed(1);
    let mut games: Vec<_> = Variant::ALL.iter().map(|variant| Game::new(variant.rules())).collect();
    let mut set_ups = HashSet::new();
    while set_ups.len() < 80 {
        let rules = random_rules(&mut random);
        let game = Game::from_position(&rules, random_position(&rules, &mut random));
        if game.outcome().is_none() && set_ups.insert(*game.position()) {
            games.push(game);
        }
    }
    // Starting each game at another level, so that the short ones are not all left to the lowest.
    let mut real_choices = [0; 9];
    for (index, mut game) in games.into_iter().enumerate() {
        let rules = *game.rules();
        let mut engine = Engine::with_knowledge(&rules, Knowledge::best_for(&rules), 12);
        for level in Level::all().cycle().skip(index).take(120) {
            if game.outcome().is_some() {
                break;
            }
            let played = choice(&mut engine, &game, level, Limits::nodes(400), &mut random);
            assert!(game.legal_moves().as_slice().contains(&played), "{}", rules.fen(game.position()));
            real_choices[usize::from(level.number())] += usize::from(game.legal_moves().len() > 1);
            game.play_move(played, None, true, Instant::now());
        }
    }
    assert!(real_choices.iter().all(|&count| count > 200), "{real_choices:?}");
}

#[test]
fn every_level_moves_where_a_capture_has_millions_of_routes() {
    let crowd = "B3,8,10,11,12,13,17,19,24,25,26,28,31,32,34,37,40,41,42,44";
    // With Black to move, the long captures are in the replies.
    for turn in ["W", "B"] {
        let game = game_after(Frisian, &format!("{turn}:WK50:{crowd}"), "");
        let mut engine = Engine::new(game.rules());
        for level in [Level::ONE, Level::STRONGEST] {
            let played = choice(&mut engine, &game, level, Limits::nodes(3000), &mut Rng::with_seed(1));
            assert!(game.legal_moves().as_slice().contains(&played));
        }
    }
}

#[test]
fn a_position_reached_by_playing_is_searched_like_the_same_one_of_a_game() {
    let mut random = Rng::with_seed(2);
    for _ in 0..100 {
        let rules = random_rules(&mut random);
        let mut game = Game::from_position(&rules, random_position(&rules, &mut random));
        let mut played_out = SearchPosition::starting(&rules, *game.position());
        for _ in 0..60 {
            let Some(&played) = random.choice(game.legal_moves().as_slice()) else { break };
            game.play_move(played, None, true, Instant::now());
            played_out.play(played);
            assert_eq!(played_out, search_position(&game));
        }
    }
}

#[test]
fn an_engine_that_forgets_searches_like_a_new_one() {
    let game = game_after(International, "", "32-28 18-23");
    let mut engine = Engine::new(game.rules());
    let search = |engine: &mut Engine| {
        engine.search(&search_position(&game), Limits { depth: 7, ..Limits::NONE }, &|| false, None).unwrap().nodes
    };
    let fresh = search(&mut engine);
    assert!(search(&mut engine) < fresh);
    engine.forget();
    assert_eq!(search(&mut engine), fresh);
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
        let result = best(&mut Engine::new(variant.rules()), &game, 100_000);
        assert_eq!(game.legal_moves().short_text(result.best), answer, "{variant}");
        assert!(result.score > Score::default(), "{fen} {moves}");
    }
}

/// Whether White, at the weakest level, beats a search of 200,000 nodes.
fn white_wins(variant: Variant, fen: &str, tables: Option<&Tables>) -> bool {
    let mut game = game_after(variant, fen, "");
    let mut random = Rng::with_seed(1);
    let mut attacker = Engine::new(variant.rules());
    let mut defender = Engine::new(variant.rules());
    if let Some(tables) = tables {
        attacker.use_tables(tables.clone());
        defender.use_tables(tables.clone());
    }
    while game.outcome().is_none() {
        let played = match game.position().turn() {
            Side::White => choice(&mut attacker, &game, Level::ONE, Limits::NONE, &mut random),
            Side::Black => best(&mut defender, &game, 200_000).best,
        };
        game.play_move(played, None, true, Instant::now());
    }
    game.outcome().unwrap().winner() == Some(Side::White)
}

#[test]
fn two_english_kings_beat_one() {
    for fen in ["W:WK14,K15:BK1", "W:WK29,K4:BK32", "B:WK30,K31:BK5", "W:WK9,K22:BK15"] {
        assert!(white_wins(English, fen, None), "{fen}");
    }
}

#[test]
fn three_english_kings_beat_two() {
    let tables = tables_for(English.rules(), game_after(English, "W:WK29,K30,K31:BK1,K5", "").position());
    for fen in [
        "W:WK29,K30,K31:BK1,K5",
        "W:WK14,K18,K15:BK1,K32",
        "B:WK2,K3,K4:BK28,K32",
        "W:WK2,K8,K20:BK23,K28",
        "W:WK6,K11,K25:BK5,K13",
    ] {
        assert!(white_wins(English, fen, Some(&tables)), "{fen}");
    }
}

#[test]
fn four_international_kings_beat_one() {
    for fen in ["W:WK1,K2,K3,K4:BK46", "W:WK47,K48,K49,K50:BK5", "B:WK6,K16,K26,K36:BK25"] {
        assert!(white_wins(International, fen, None), "{fen}");
    }
}

#[test]
fn a_lost_side_steers_for_the_draw_that_the_rules_offer() {
    let game = game_after(International, "W:WK47,K48:BK4", "47-42");
    assert_eq!(best(&mut Engine::new(game.rules()), &game, 300_000).score, Score::default());
}

#[test]
fn a_search_stops_as_soon_as_it_is_told_and_still_has_a_move() {
    let game = game_after(International, "", "");
    let asked = Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) >= 5;
    let result = Engine::new(game.rules()).search(&search_position(&game), Limits::NONE, &stop, None).unwrap();
    assert!(result.nodes < 7000 && game.legal_moves().as_slice().contains(&result.best), "{result:?}");
}

fn lines(game: &Game, count: usize, limits: Limits) -> Vec<SearchResult> {
    let mut engine = Engine::with_knowledge(game.rules(), Knowledge::best_for(game.rules()), 10);
    let mut reported = Vec::new();
    let mut report = |lines: &[SearchResult]| reported = lines.iter().map(|line| line.best).collect();
    let lines = engine.search_lines(&search_position(game), count, limits, &|| false, &mut report);
    assert_eq!(reported, lines.iter().map(|line| line.best).collect::<Vec<_>>());
    lines
}

#[test]
fn analysis_gives_different_legal_lines_of_a_useful_length_with_the_best_first() {
    let mut random = Rng::with_seed(3);
    let mut games: Vec<_> = Variant::ALL.iter().map(|variant| Game::new(variant.rules())).collect();
    games.push(game_after(English, "W:W13,11,10,6:BK14,3,1", ""));
    for _ in 0..30 {
        let rules = random_rules(&mut random);
        games.push(Game::from_position(&rules, random_position(&rules, &mut random)));
    }
    for game in games {
        let fen = game.rules().fen(game.position());
        let lines = lines(&game, 3, Limits { depth: 4, ..Limits::NONE });
        assert_eq!(lines.iter().map(|line| line.best).collect::<HashSet<_>>().len(), game.legal_moves().len().min(3));
        assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score), "{fen}");
        for line in lines {
            let mut end = search_position(&game);
            for &played in [&line.best].into_iter().chain(&line.sequel) {
                assert!(end.rules.legal_moves(&end.position).as_slice().contains(&played), "{fen}");
                end.play(played);
            }
            let has_ended = end.rules.legal_moves(&end.position).is_empty()
                || end.counts.reached(&end.rules, &end.position).is_some()
                || end.past.contains(&end.position);
            assert!(has_ended || 1 + line.sequel.len() >= lines::USEFUL_PLIES, "{fen} {line:?}");
        }
    }
}

#[test]
fn a_deep_line_outlasts_a_table_that_is_far_too_small() {
    let game = game_after(English, "W:W13,11,10,6:BK14,3,1", "");
    let best = &lines(&game, 3, Limits::nodes(200_000))[0];
    assert!(best.depth >= 10 && best.sequel.len() >= 5, "{best:?}");
}

#[test]
fn analysis_sets_the_only_good_move_apart() {
    let game = game_after(International, "", "32-28 18-23 37-32");
    let lines = lines(&game, 2, Limits::nodes(100_000));
    assert_eq!(game.legal_moves().short_text(lines[0].best), "23-29");
    assert!(lines[0].score.men() > lines[1].score.men() + 0.5, "{lines:?}");
}

#[test]
fn the_box_games_share_the_learned_weights_and_house_rules_do_not() {
    let is_learned = |rules| matches!(Knowledge::best_for(rules), Knowledge::Learned(_));
    let unlearned: Vec<_> = Variant::ALL.iter().copied().filter(|variant| !is_learned(variant.rules())).collect();
    assert_eq!(unlearned, [Canadian, Antidraughts, Breakthrough]);
    let short_kings = HouseRules { flying_kings: false, ..HouseRules::new(Ga242) }.rules().unwrap();
    assert!(!is_learned(&short_kings));
}

#[test]
fn a_score_depends_neither_on_the_positions_scored_before_nor_on_the_colours() {
    let mut random = Rng::with_seed(4);
    for variant in Variant::ALL {
        let rules = variant.rules();
        let new = || evaluation::Evaluation::new(rules, Knowledge::best_for(rules));
        let mut running = new();
        for _ in 0..40 {
            let position = random_position(rules, &mut random);
            let swapped = position.with_colours_swapped(rules.board());
            assert_eq!(running.score(&position.0), new().score(&swapped.0), "{variant} {}", rules.fen(&position));
        }
    }
}

#[test]
fn every_network_prefers_to_be_two_men_up() {
    for variant in Variant::ALL.iter().copied().filter(|&variant| variant != Antidraughts) {
        let rules = variant.rules();
        let mut evaluation = evaluation::Evaluation::new(rules, Knowledge::best_for(rules));
        let start = rules.start();
        let enemies: Vec<_> = start.pieces(!start.turn()).iter().collect();
        for pair in enemies.windows(2) {
            let ahead = start.with_piece(pair[0], None).with_piece(pair[1], None);
            assert!(evaluation.score(&ahead.0) > evaluation.score(&start.0) + 50, "{variant} {}", rules.fen(&ahead));
        }
    }
}

#[test]
fn every_level_varies_its_games() {
    let mut engine = Engine::new(English.rules());
    let mut random = Rng::with_seed(1);
    for level in Level::all() {
        let opening = |_| {
            let mut game = game_after(English, "", "");
            for _ in 0..4 {
                let played = choice(&mut engine, &game, level, Limits::NONE, &mut random);
                game.play_move(played, None, true, Instant::now());
            }
            *game.position()
        };
        assert!((0..6).map(opening).collect::<HashSet<_>>().len() > 2, "{level:?}");
    }
}

#[test]
fn several_threads_find_the_same_shot_and_stop_with_the_first() {
    let game = game_after(International, "", "32-28 18-23 37-32");
    let mut engine = Engine::new(game.rules());
    engine.use_threads(3);
    let limits = Limits { depth: 12, ..Limits::NONE };
    let result = engine.search(&search_position(&game), limits, &|| false, None).unwrap();
    assert_eq!((game.legal_moves().short_text(result.best), result.depth), ("23-29".into(), 12));
    let lines = engine.search_lines(&search_position(&game), 2, limits, &|| false, &mut |_| {});
    assert!(lines[0].best == result.best && lines[0].score.men() > lines[1].score.men() + 1.0);
}

#[test]
fn the_computer_huffs_when_it_pays_and_does_not_get_huffed_for_nothing() {
    let house = crate::rules::HouseRules {
        capturing: crate::rules::Capturing::OrHuff,
        ..crate::rules::HouseRules::new(English)
    };
    let best = |fen: &str, moves: &str| {
        let rules = house.rules().unwrap();
        let mut game = crate::game::Game::from_position(
            &rules,
            if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() },
        );
        moves.split(' ').for_each(|text| _ = game.play(text).unwrap());
        Engine::new(&rules).search(&search_position(&game), Limits::nodes(20_000), &|| false, None).unwrap().best
    };
    assert!(best("", "11-15 22-18").is_capture());
    assert!(best("B:W18,29,30:B14,1,2", "1-5").taken().len() == 1);
    assert!(best("B:W18,22,25,29:BK23,1,2", "1-5").huffed().is_some());
    // With the piece left where it is, it is the first of three to be jumped.
    assert_eq!(best("B:W27,31,32:B23,14,6,1,24", "1-5").taken().len().min(3), 3);
}

#[test]
fn the_exact_levels_search_in_full_when_a_later_position_comes_without_its_moves() {
    let game = game_after(International, "", "32-28 18-23 37-32 12-18 41-37 7-12");
    let root = SearchPosition::starting(game.rules(), *game.position());
    let limits = Limits::nodes(20_000);
    let searched = Engine::new(game.rules()).search(&root, limits, &|| false, None).unwrap();
    let chosen = Engine::new(game.rules()).choose(&root, Level::STRONGEST, limits, &mut Rng::with_seed(1), &|| false);
    assert_eq!(chosen.map(|it| (it.best, it.nodes)), Some((searched.best, searched.nodes)));
}
