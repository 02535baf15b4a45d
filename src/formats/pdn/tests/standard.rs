//! What the PDN standard asks of a writer, and clock times in both directions.

use std::time::{Duration, Instant};

use super::{games, move_text};
use crate::formats::{PdnLines, passed_limit, to_pdn};
use crate::game::tests::game_after;
use crate::game::{Clock, Game, TimeControl};
use crate::rules::{HouseRules, Side, Variant};

fn written(game: &Game) -> String {
    to_pdn(game, PdnLines::All)
}

#[test]
fn squares_are_named_as_the_game_type_says() {
    let large = |variant| HouseRules { board_size: 10, rows_of_men: 4, ..HouseRules::new(variant) }.rules().unwrap();
    let mut game =
        Game::from_position(&large(Variant::Russian), large(Variant::Russian).parse_fen("W:Wd4:Bj10").unwrap());
    game.play("d4-e5").unwrap();
    let pdn = written(&game);
    assert!(
        pdn.contains("[GameType \"20\"]") && pdn.contains("[FEN \"W:W32:B5\"]") && pdn.contains("1. 32-28"),
        "{pdn}"
    );
    assert_eq!(games(pdn)[0].game.position(), game.position());
    assert!(written(&Game::new(&large(Variant::Italian))).contains("[GameType \"20,W,10,10,N2,1\"]"));
    assert!(written(&Game::new(&large(Variant::Spanish))).contains("[GameType \"20,W,10,10,N1,1\"]"));
}

#[test]
fn captures_have_the_separator_of_the_game_type() {
    assert_eq!(move_text(&game_after(Variant::Russian, "W:Wc3:Bd4,h8", "c3xe5")), "1. c3:e5");
    assert_eq!(move_text(&game_after(Variant::Brazilian, "W:Wc3:Bd4,h8", "c3xe5")), "1. c3xe5");
    assert_eq!(move_text(&game_after(Variant::Thai, "B:W18,1:B22", "22x15")), "1. 22-15");
}

#[test]
fn an_ambiguous_capture_lands_just_behind_a_piece_unless_it_turns() {
    let read = games("[GameType \"20\"] [FEN \"W:WK47:B14,19,29,31,42\"] 1. 47x33x24x13x36 *").remove(0);
    assert_eq!(move_text(&read.game), "1. 47x38x24x13x36");
}

#[test]
fn frysk_is_written_with_its_start() {
    assert!(written(&Game::new(Variant::Frysk.rules())).contains("[FEN \"W:W46,47,48,49,50:B1,2,3,4,5\"]"));
}

#[test]
fn a_date_is_written_year_first_and_never_guessed() {
    for (date, expected, is_kept_too) in [
        ("2024.10.12", "2024.10.12", false),
        ("1970.4.2", "1970.04.02", false),
        ("1841-??-??", "1841.??.??", false),
        ("????.??.??", "????.??.??", false),
        ("", "????.??.??", false),
        ("1999.", "1999.??.??", false),
        ("5.11.2000", "2000.11.05", false),
        ("25-11-2000", "2000.11.25", false),
        ("11/25/2000", "2000.11.25", false),
        ("17 april 2009", "2009.04.17", false),
        ("Août 1985", "1985.08.??", false),
        ("01/02/2024", "2024.??.??", true),
        ("spring 1950", "1950.??.??", true),
        ("2024.13.40", "2024.??.??", true),
    ] {
        let game = games(written(&games(format!("[Date \"{date}\"] 1. 32-28"))[0].game)).remove(0).game;
        assert_eq!(game.detail("Date"), Some(expected), "{date}");
        assert_eq!(game.detail("DateText"), is_kept_too.then_some(date));
    }
}

#[test]
fn clock_commands_become_clock_times_and_are_written_back() {
    let moves = "1. 32-28 {[%clock w1:29:46 B1:29:40]} 1... 17-22 {[%clock W1:29:46 b1:29:01] Slowly.}";
    let game = games(moves).remove(0).game;
    assert_eq!(game.node().clocks, Some([5386, 5341].map(Duration::from_secs)));
    assert_eq!(game.clock.map(|clock| clock.at_last_stop()), game.node().clocks);
    assert_eq!(game.node().notes().comment, "Slowly.");
    assert_eq!(move_text(&game), moves);
    assert!(!written(&game).contains("TimeControl"));

    let game = games("[TimeControl \"300+5\"] 1. 32-28 {[%clk 0:04:58]} 19-23 {[%clk 0:04:50]}").remove(0).game;
    assert_eq!(move_text(&game), "1. 32-28 {[%clock w0:04:58 B0:05:00]} 1... 19-23 {[%clock W0:04:58 b0:04:50]}");
}

#[test]
fn a_game_played_on_the_clock_is_written_with_its_time_control() {
    let control = |base, increment| TimeControl::new(Duration::from_secs(base), Duration::from_secs(increment));
    let mut game = Game::new(Variant::International.rules());
    game.clock = Some(Clock::new([control(300, 5); 2]));
    game.play_move(game.legal_moves().parse("32-28").unwrap(), None, true, Instant::now());
    let pdn = written(&game);
    assert!(pdn.contains("[TimeControl \"300+5\"]") && pdn.contains("{[%clock w0:05:00 B0:05:00]}"), "{pdn}");
    assert_eq!(games(pdn)[0].game.clock.unwrap().controls[Side::Black.index()], control(300, 5));
    game.clock = Some(Clock::new([control(300, 0), control(60, 2)]));
    assert!(written(&game).contains("[TimeControlWhite \"300\"]\n[TimeControlBlack \"60+2\"]"));
}

#[test]
fn nesting_is_too_deep_to_write_exactly_when_it_is_too_deep_to_read() {
    for depth in [1000, 1001] {
        let pdn = format!("[Event \"(\"]\n\n1. 32-28 {{( {{ (}} {}{} *", "(1. 31-27 ".repeat(depth), ")".repeat(depth));
        assert_eq!(passed_limit(&pdn).is_some(), games(&pdn)[0].fault.is_some());
    }
}

#[test]
fn whatever_the_standard_can_carry_is_written_as_it_was_read() {
    let tags =
        [r#"[Event "Cup [U16]"]"#, r#"[Site "The \"Old\" Mill"]"#, r#"[Team_1 "C:\games\\"]"#, r#"[Board2 "a\"] [b"]"#];
    let moves = "1. 32-28 {or 2. 31-27 { open} 1... 19-23 {:-{} 2. 28x19";
    let game = games(format!("{}\n{moves} *", tags.join("\n"))).remove(0).game;
    assert_eq!([game.detail("Team_1"), game.detail("Board2")], [Some(r"C:\games\"), Some(r#"a"] [b"#)]);
    assert!(tags.iter().all(|tag| written(&game).contains(tag)), "{}", written(&game));
    assert_eq!(move_text(&game), moves);
}

#[test]
fn tags_in_other_languages_give_the_players_and_the_result() {
    for names in [["Blanc", "Noir", "R&#x00e9;sultat"], ["Белые", "Чёрные", "Результат"], ["Wit", "Zwart", "Uitslag"]]
    {
        let [white, black, result] = names;
        let game = games(format!("[{white} \"a\"]\n[{black} \"b\"]\n[{result} \"0-2\"]\n1. 32-28 *")).remove(0).game;
        assert_eq!(Side::BOTH.map(|side| game.player_name(side)), ["a", "b"]);
        assert_eq!(game.result().and_then(|result| result.winner()), Some(Side::Black));
    }
}

#[test]
fn a_set_up_in_the_middle_of_a_game_makes_two_unless_it_shows_the_board() {
    let read = |fen: &str| games(format!("[White \"a\"] [Result \"2-0\"] 1. 32-28 19-23\n/FEN \"{fen}\"/ 2. 28x19 *"));
    let parts: Vec<_> = read("W:W28:B1,23").into_iter().map(|read| read.game).collect();
    assert_eq!(parts.iter().map(move_text).collect::<Vec<_>>(), ["1. 32-28 19-23", "1. 28x19"]);
    assert!(parts[1].player_name(Side::White) == "a" && parts[0].result().is_none() && parts[1].result().is_some());
    assert_eq!(read("W:W28,31,33-50:B1-18,20,23").iter().map(|it| it.game.moves().count()).collect::<Vec<_>>(), [3]);
}
