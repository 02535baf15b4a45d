//! Tests of games, and the random games that other floors' tests share.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::*;
use crate::rules::Variant::*;
use crate::rules::tests::{random_position, random_rules, rows};
use crate::rules::{Side, Variant};

pub(crate) fn game_after(variant: Variant, fen: &str, moves: &str) -> Game {
    let rules = variant.rules();
    let mut game =
        Game::from_position(rules, if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() });
    for text in moves.split_whitespace().filter(|&text| text != "-") {
        game.play(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

/// A game of any rules, with variations and marks, and with `texts` for its names and comments.
pub(crate) fn random_game(random: &mut Rng, texts: &[&str]) -> Game {
    let rules = random_rules(random);
    let start = if random.bool() { rules.start() } else { random_position(&rules, random) };
    let mut tree = Tree::new(rules, start);
    let mut nodes = vec![NodeId::ROOT];
    let text = |random: &mut Rng| (*random.choice(texts).unwrap()).to_owned();
    for _ in 0..random.usize(..150) {
        let parent = if random.u8(..8) == 0 { *random.choice(&nodes).unwrap() } else { *nodes.last().unwrap() };
        let legal = rules.legal_moves(&tree[parent].position);
        let Some(&played) = random.choice(legal.as_slice()) else { continue };
        let node = tree.find_or_add(parent, &legal, played, None);
        if random.u8(..6) == 0 {
            let intro = if tree.next(parent) == Some(node) { String::new() } else { text(random) };
            *tree[node].notes_mut() = Notes {
                intro,
                comment: text(random),
                marks: (0..random.u8(..3)).map(|_| Mark(random.u8(..12))).collect(),
            };
        }
        nodes.push(node);
    }
    tree[NodeId::ROOT].notes_mut().comment = text(random);
    let end = tree.main_line_end();
    if tree.outcome(end).is_none() {
        tree[end].ending = *random
            .choice(&[
                None,
                Some(Ending::Resigned(Side::White)),
                Some(Ending::DrawAgreed),
                Some(Ending::OutOfTime(Side::Black)),
            ])
            .unwrap();
    }
    let mut game = Game::from_tree(tree, *random.choice(&nodes).unwrap());
    game.players = [(); 2].map(|()| Player { name: text(random), ..Player::default() });
    game.details = vec![("Event".to_owned(), text(random))];
    game
}

fn main_line(game: &Game) -> String {
    game.tree().line_from(NodeId::ROOT).skip(1).map(|node| game.tree().text(node)).collect::<Vec<_>>().join(" ")
}

#[test]
fn games_end_when_the_table_says() {
    for row in rows(include_str!("../../tests/data/endings.tsv")) {
        let [id, fen, moves, expected] = row[..] else { panic!("{row:?}") };
        let state = match game_after(id.parse().unwrap(), fen, moves).outcome().map(|outcome| outcome.winner()) {
            None => "playing",
            Some(None) => "draw",
            Some(Some(Side::White)) => "white wins",
            Some(Some(Side::Black)) => "black wins",
        };
        assert_eq!(state, expected, "{row:?}");
    }
}

/// Shuffles kings without a capture, a threat or a repetition, and returns the plies until the game is drawn.
fn plies_until_drawn(variant: Variant, fen: &str, stays_on: &str) -> u32 {
    let rules = variant.rules();
    let mut random = Rng::with_seed(1);
    let track = rules.board().squares_in(stays_on).unwrap();
    let mut game = game_after(variant, fen, "");
    while !game.is_at_draw_limit() {
        let position = *game.position();
        let tree = game.tree();
        let is_calm = |played: &crate::rules::Move| {
            let next = rules.play(&position, *played);
            let is_new = tree.ancestry(game.current()).filter(|&node| tree[node].position == next).count() < 2;
            position.kings().contains(played.from())
                && !played.is_capture()
                && is_new
                && !rules.can_capture(&next)
                && track.contains(&played.from()) == track.contains(&played.to())
        };
        let calm: Vec<_> = game.legal_moves().iter().filter(is_calm).collect();
        match random.choice(calm) {
            Some(played) => game.play_move(played, None, true, Instant::now()),
            None => game = game_after(variant, fen, ""),
        }
    }
    game.node().ply
}

#[test]
fn each_endgame_limit_falls_on_its_move() {
    let russian_diagonal = "a1 b2 c3 d4 e5 f6 g7 h8";
    let portuguese_diagonal = "1 5 10 14 19 23 28 32";
    assert_eq!(plies_until_drawn(Russian, "W:WKc1,Ke1,Kg1:BKh8", russian_diagonal), 10);
    assert_eq!(plies_until_drawn(Russian, "W:WKc1,Ke1,Kg1:BKd8", russian_diagonal), 29);
    assert_eq!(plies_until_drawn(Pool, "W:WK30,K31,K32:BK2", ""), 25);
    assert_eq!(plies_until_drawn(Pool, "B:WK30,K31,K32:BK2", ""), 26);
    assert_eq!(plies_until_drawn(Portuguese, "W:WK1,K2,K3:BK30", portuguese_diagonal), 24);
    assert_eq!(plies_until_drawn(Frisian, "W:WK47:BK4", ""), 4);
    assert_eq!(plies_until_drawn(Thai, "B:WK1,K2:BK31,K32", ""), 100);
}

#[test]
fn a_russian_count_goes_on_through_men_moves_and_restarts_at_a_crowning() {
    let left = |moves| game_after(Russian, "W:WKc1,a5,h2:BKf8,h6", moves).node().counts;
    let plies = |counts: DrawCounts| {
        let mut counts = counts;
        counts.quiet_plies = u16::MAX;
        counts.countdown(Russian.rules()).unwrap().plies_left
    };
    assert_eq!(plies(left("a5-b6 f8-e7 b6-a7 e7-f8")), 56);
    assert_eq!(plies(left("a5-b6 f8-e7 b6-a7 e7-f8 a7-b8")), 60);
}

#[test]
fn a_countdown_shows_before_the_limit_and_undo_restores_it() {
    let mut game = game_after(International, "W:WK47,K48:BK4", "47-42 4-13 48-43");
    assert_eq!(game.countdown().unwrap().plies_left, 7);
    game.step_back();
    assert_eq!(game.countdown().unwrap().plies_left, 8);
    assert_eq!(game_after(English, "W:WK14,K15:BK1", "14-18").countdown(), None);
}

#[test]
fn players_may_play_on_past_a_draw() {
    let mut game = game_after(International, "W:WK47,36,45:BK4,6,15", "47-42 4-9 42-47 9-4 47-42 4-9 42-47 9-4");
    assert_eq!(game.outcome().unwrap().cause, Cause::Draw(DrawRule::Repetition(3)));
    game.play_on(Instant::now());
    assert_eq!(game.outcome(), None);
    game.play("47-42").unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_win_on_the_last_permitted_move_stands() {
    let game = game_after(Frisian, "W:WK47:BK4", "47-42 4-9 42-48 9-4");
    assert!(game.is_at_draw_limit());
    assert_eq!(
        game_after(Frisian, "W:WK47:BK4", "47-42 4-9 42-31 9x36").outcome().unwrap().winner(),
        Some(Side::Black)
    );
}

#[test]
fn a_new_move_leads_a_game_in_progress_and_is_a_variation_of_a_finished_one() {
    let mut game = game_after(International, "", "32-28 19-23");
    game.step_back();
    game.play("18-22").unwrap();
    assert_eq!((main_line(&game), game.tree().all().len()), ("32-28 18-22".into(), 4));
    game.end(Ending::DrawAgreed, Instant::now());
    game.step_back();
    game.play("17-21").unwrap();
    assert_eq!((main_line(&game), game.tree().all().len()), ("32-28 18-22".into(), 5));
    assert!(game.step_back() && game.step_forward());
    assert_eq!(game.tree().text(game.current()), "17-21");
}

fn timed(start: Instant, moves: &[(&str, u64)]) -> Game {
    let mut game = game_after(English, "B:W14,22,32,31:B9,1", "");
    let control = |base, increment| TimeControl::new(Duration::from_secs(base), Duration::from_secs(increment));
    game.clock = Some(Clock::new([control(60, 0), control(300, 3)]));
    for &(text, second) in moves {
        game.play_move(game.legal_moves().parse(text).unwrap(), None, true, start + Duration::from_secs(second));
    }
    game
}

fn seconds_left(game: &Game, now: Instant) -> [u64; 2] {
    Side::BOTH.map(|side| game.clock.unwrap().left(side, now).as_secs())
}

#[test]
fn clocks_start_with_the_first_move_and_each_player_has_their_own_increment() {
    let start = Instant::now();
    let at = |second| start + Duration::from_secs(second);
    assert_eq!(seconds_left(&timed(start, &[]), at(500)), [60, 300]);
    assert_eq!(seconds_left(&timed(start, &[("9x25", 100)]), at(110)), [50, 300]);
    assert_eq!(seconds_left(&timed(start, &[("9x25", 100), ("32-28", 110), ("1-5", 130)]), at(131)), [49, 283]);
}

#[test]
fn a_paused_clock_loses_no_time_and_a_fallen_flag_ends_the_game() {
    let start = Instant::now();
    let at = |second| start + Duration::from_secs(second);
    let mut game = timed(start, &[("9x25", 0)]);
    game.pause(at(20));
    assert_eq!(game.fallen_flag(at(1000)), None);
    game.resume(at(1000));
    assert_eq!([game.fallen_flag(at(1039)), game.fallen_flag(at(1040))], [None, Some(Side::White)]);
    game.end(Ending::OutOfTime(Side::White), at(1040));
    assert_eq!(game.outcome(), Some(Ending::OutOfTime(Side::White).into()));
    let end = game.current();
    game.edit_tree(|tree| tree[end].ending = None);
    game.view(end);
    assert_eq!(seconds_left(&game, at(2000)), [60, 300]);
}

#[test]
fn going_back_restores_the_clocks_but_looking_back_wins_no_time() {
    let start = Instant::now();
    let at = |second| start + Duration::from_secs(second);
    let mut game = timed(start, &[("9x25", 0), ("32-28", 10)]);
    let latest = game.current();
    let earlier = game.node().parent.unwrap();
    game.go_to(earlier, at(40));
    assert_eq!(seconds_left(&game, at(50)), [60, 300]);
    game.go_to(latest, at(60));
    assert_eq!(seconds_left(&game, at(70)), [50, 270]);
}

#[test]
fn a_head_start_takes_men_from_the_front_and_is_recognised_again_under_any_rules() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let rules = random_rules(&mut random);
        let stronger = *random.choice(&Side::BOTH).unwrap();
        let men = random.u8(1..=HeadStart::most_men(&rules));
        let head_start = HeadStart::FewerMen { stronger, men };
        let game = HeadStart::game(Some(head_start), &rules);
        assert_eq!(game.start().pieces(stronger).len() + usize::from(men), game.start().pieces(!stronger).len());
        assert_eq!(HeadStart::of(&game), Some(head_start));
        assert_eq!(HeadStart::of(&next_game(&game, Some(head_start))), Some(head_start.swapped()));
    }
    let start = HeadStart::FewerMen { stronger: Side::Black, men: 1 }.start(English.rules());
    assert_eq!(English.rules().fen(&start), "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11");
}

#[test]
fn a_match_is_counted_in_games_won_or_in_the_variants_points() {
    let halves_after_a_win_and_two_draws = |variant: Variant| {
        let mut game = Game::new(variant.rules());
        for ending in [Ending::Resigned(Side::Black), Ending::DrawAgreed, Ending::DrawAgreed] {
            game.end(ending, Instant::now());
            game = next_game(&game, None);
        }
        assert_eq!(round_number(&game), Some(4));
        Side::BOTH.map(|side| MatchScore::of(&game, None).halves(side))
    };
    assert_eq!([Ga242, International, English].map(halves_after_a_win_and_two_draws), [[0, 2], [4, 8], [2, 4]]);
}
