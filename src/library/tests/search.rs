//! Rows and searches.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::{game_of, id, indexed, open, play_at_random};
use crate::formats::{PdnLines, to_pdn};
use crate::game::{Game, NodeId};
use crate::library::{Fortune, Found, GameId, Library, Query, Row, Sort, Sought, first_node_at};
use crate::rules::Variant;

fn search(library: &Library, query: &Query) -> Found {
    library.search(query, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn the_packed_lines_give_the_same_answers_as_the_games_in_every_variant() {
    let mut random = Rng::with_seed(15);
    let mut file = String::new();
    for variant in Variant::ALL.iter().flat_map(|variant| [variant; 4]) {
        let mut game = Game::new(variant.rules());
        if random.u8(..3) == 0 {
            play_at_random(&mut game, 41, &mut random);
            game = Game::from_position(variant.rules(), game.position().as_set_up());
        }
        play_at_random(&mut game, random.usize(..200), &mut random);
        file += &to_pdn(&game, PdnLines::All);
    }
    let library = indexed(file);
    let games: Vec<_> = library.ids().map(|id| (id, library.game(id).unwrap().game)).collect();
    for (id, game) in &games {
        assert_eq!(library.row(*id), Some(Row::of(game)));
        let line: Vec<_> = game.tree().line_from(NodeId::ROOT).collect();
        for &node in line.iter().step_by(7).chain(line.last()) {
            let sought = Sought { rules: *game.rules(), position: game.tree()[node].position };
            let mut listed = Vec::new();
            let mut played = HashMap::new();
            for (id, other) in games.iter().filter(|(_, other)| other.rules().plays_like(game.rules())) {
                let Some(visit) = first_node_at(other, &sought.position) else { continue };
                listed.push(*id);
                if let Some(next) = other.tree().next(visit) {
                    *played.entry(other.tree()[next].played.unwrap()).or_insert(0) += 1;
                }
            }
            let found = search(&library, &Query { reaching: Some(sought), ..Query::default() });
            assert_eq!(found.listed, listed);
            assert_eq!(
                found.played.moves.iter().map(|(played, tally)| (*played, tally.games)).collect::<HashMap<_, _>>(),
                played
            );
        }
    }
}

#[test]
fn a_game_counts_once_by_its_first_move_in_a_position() {
    let library =
        indexed("[GameType \"20\"][FEN \"W:WK50:BK1\"] 1. 50-44 1-7 2. 44-50 7-1 3. 50-39 0-2 [FEN \"W:W99\"] *");
    let game = library.game(id(0)).unwrap().game;
    let reaching = |position| Query { reaching: Some(Sought { rules: *game.rules(), position }), ..Query::default() };
    let [(only, tally)] = search(&library, &reaching(*game.start())).played.moves[..] else { unreachable!() };
    assert_eq!((game.rules().board().ends_text(only), tally.games, tally.lost), ("50-44".to_owned(), 1, 1));
    assert_eq!(search(&library, &reaching(game.rules().start())).listed, [], "an unreadable game reaches nothing");
}

#[test]
fn rows_follow_the_variant() {
    let tags = "[White \"W\"][Black \"B\"][Date \"2024.??.??\"][Round \"?\"]";
    let library =
        indexed(format!("{tags}[GameType \"21\"] 1. 11-15 1-0 {tags}[GameType \"20\"] 1. 32-28 19-23 2. 1-2 1-1"));
    let players = |first: &str, second: &str| [first.to_owned(), second.to_owned()];
    let english = Row {
        rules: Some(*Variant::English.rules()),
        players: players("B", "W"),
        date: "2024".to_owned(),
        result: "1–0",
        moves: 1,
        ..Row::default()
    };
    assert_eq!(
        library.row(id(1)).unwrap(),
        Row {
            rules: Some(*Variant::International.rules()),
            players: players("W", "B"),
            result: "1–1",
            has_fault: true,
            ..english.clone()
        }
    );
    assert_eq!(library.row(id(0)).unwrap(), english);
}

#[test]
fn a_game_with_a_head_start_is_not_listed_as_a_problem() {
    let game = |fen: &str| format!("[GameType \"20\"][FEN \"{fen}\"] 1. 32-28 *\n");
    let library = indexed(game("W:W31-48:B1-20") + &game("W:W32,33:B19"));
    assert_eq!([0, 1].map(|index| library.row(id(index)).unwrap().is_problem), [false, true]);
}

#[test]
fn words_filter_and_columns_sort() {
    let library = indexed(
        "[White \"élève B\"][Round \"10\"][Date \"3.1.2021\"] 1. 32-28 2-0\n\
         [White \"Player C\"][Round \"9\"][Date \"2020.12.30\"] 1. 32-28 19-23 0-2\n\
         [White \"Élève A\"][Round \"9.2\"][Date \"2021.02.01\"] 1-1",
    );
    let listed = |text: &str, sort, descending| -> Vec<_> {
        let query = Query { text: text.to_owned(), sort, descending, ..Query::default() };
        search(&library, &query).listed.into_iter().map(GameId::index).collect()
    };
    assert_eq!(listed("2021 ÉLÈVE", Sort::FirstPlayer, false), [2, 0]);
    assert_eq!(listed("eleve", Sort::Number, false), [0, 2]);
    assert_eq!(listed("", Sort::FirstPlayer, false), [2, 0, 1]);
    assert_eq!(listed("", Sort::Round, false), [1, 2, 0]);
    assert_eq!(listed("", Sort::Date, false), [1, 0, 2]);
    assert_eq!(listed("", Sort::Result, true), [0, 2, 1]);
    assert_eq!(listed("", Sort::Length, false), [2, 0, 1]);
}

#[test]
fn the_index_grows_in_steps_that_every_clone_sees() {
    let mut library = open("[Round \"1\"] 1. 32-28 *\n".repeat(2500));
    let earlier = library.clone();
    let added = library.add(&game_of("Player A"));
    assert_eq!(search(&library, &Query::default()).listed, [added]);
    assert_eq!(earlier.build_index(&mut |_| ControlFlow::Break(())), None);
    assert!(library.row(id(0)).is_some() && library.row(id(2499)).is_none() && library.indexed_share() < 1.0);
    earlier.build_index(&mut |_| ControlFlow::Continue(())).unwrap();
    assert_eq!((library.indexed_share(), search(&library, &Query::default()).listed.len()), (1.0, 2501));
}

#[test]
fn a_player_is_found_by_whole_words_colour_result_and_years() {
    let game = |white, black, date, result| {
        format!("[GameType \"20\"][White \"{white}\"][Black \"{black}\"][Date \"{date}\"] 1. 32-28 {result}\n")
    };
    let library = indexed(
        game("Côté, A.", "Player B", "1989.12.31", "2-0")
            + &game("Player B", "A Cote", "1994", "2-0")
            + &game("Cotes, A", "Player A", "31-12-2000", "1-1")
            + &game("Player A", "a. cote", "????.??.??", "0-2"),
    );
    let found = |query: Query| search(&library, &query).listed.into_iter().map(GameId::index).collect::<Vec<_>>();
    let player = |colours| Query { text: "a COTE".into(), colours, ..Query::default() };
    assert_eq!([[true, false], [false, true], [true; 2]].map(|it| found(player(it))), [&[0][..], &[1, 3], &[0, 1, 3]]);
    assert_eq!(found(Query { fortune: Some(Fortune::Won), ..player([true; 2]) }), [0, 3]);
    assert_eq!(search(&library, &player([true; 2])).played.total.percent(), Some(67));
    assert_eq!(found(Query { fortune: Some(Fortune::Won), ..Query::default() }), [0, 1]);
    assert_eq!(found(Query { names: ["player".into(), "Côté".into()], ..Query::default() }), [1, 3]);
    let years =
        [("1994", &[1][..]), ("1990 – 2000", &[1, 2]), ("1989-94", &[0, 1]), ("1990-", &[1, 2]), ("-1994", &[0, 1])];
    for (typed, expected) in years.into_iter().chain([("19", &[0, 1, 2, 3][..])]) {
        assert_eq!(found(Query { years: typed.into(), ..Query::default() }), expected, "{typed}");
    }
}
