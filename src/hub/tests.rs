//! Conversations with the engine. Those that interrupt a search need the real program, and are in `tests/cli.rs`.

use std::time::Duration;

use fastrand::Rng;

use super::answer_script;
use super::level::LevelSettings;
use super::message::Message;
use super::notation::{MoveNumbering, read_move, write_move, write_position};
use crate::rules::Variant;
use crate::rules::tests::random_position;

fn answers(script: &str) -> Vec<Message> {
    String::from_utf8(answer_script(script.as_bytes()).unwrap()).unwrap().lines().map(Message::parse).collect()
}

fn last_answer(script: &str) -> String {
    answers(script).last().unwrap().to_string()
}

/// The value of `name` in the last `info` line.
fn last_info(script: &str, name: &str) -> String {
    answers(script).iter().rfind(|answer| answer.command() == "info").unwrap().get(name).unwrap().to_owned()
}

/// The commands that set up `fen`. They leave the `pos` line open for its moves.
fn set_up(variant: Variant, fen: &str) -> String {
    let rules = variant.rules();
    let position = rules.parse_fen(fen).unwrap();
    format!("set-param name=variant value={variant}\npos pos={}", write_position(rules.board(), &position))
}

#[test]
fn a_message_is_read_with_its_flags_quotes_and_spare_spaces() {
    let message = Message::parse("  go   think a = 1 b=\"x = y\"c=\"\" d=\"never closed\r");
    assert_eq!(message.command(), "go");
    let values = ["think", "a", "b", "c", "d", "e"].map(|name| message.get(name));
    assert_eq!(values, [Some(""), Some("1"), Some("x = y"), Some(""), Some("never closed"), None]);
    assert_eq!(Message::parse(&message.to_string()), message);
}

#[test]
fn squares_are_written_as_numbers_and_read_as_letters_too() {
    let start = set_up(Variant::Russian, "W:W21-32:B1-12");
    for moves in ["22-18 11-15", "c3-d4 f6-e5"] {
        let script = format!("{start} moves=\"{moves}\"\ngo think");
        assert_eq!(last_answer(&script), "done move=18x11x15");
        assert_eq!(last_info(&script, "pv"), "18x11x15");
    }
}

#[test]
fn moves_can_be_numbered_from_a1_where_squares_have_letters() {
    let answer = |start: &str, moves| {
        last_answer(&format!("set-param name=numbering value=from-a1\n{start} moves=\"{moves}\"\ngo think"))
    };
    let russian = set_up(Variant::Russian, "W:W21-32:B1-12");
    assert_eq!(answer(&russian, "10-14 23-19"), "done move=14x23x19");
    assert_eq!(answer(&russian, "c3-d4 f6-e5"), "done move=14x23x19");
    assert_eq!(answer(&set_up(Variant::International, "W:W32:B28"), ""), "done move=32x23x28");
}

#[test]
fn every_move_of_every_variant_is_read_as_it_was_written() {
    let mut random = Rng::with_seed(1);
    for variant in Variant::ALL.iter().cycle().take(1000) {
        let rules = variant.rules();
        let legal = rules.legal_moves(&random_position(rules, &mut random));
        let numbering = if random.bool() { MoveNumbering::Standard } else { MoveNumbering::FromA1 };
        for played in legal.iter() {
            let text = write_move(rules.board(), numbering, played);
            assert!(text.split(['-', 'x']).all(|square| square.parse::<u8>().is_ok()), "{text}");
            assert_eq!(read_move(&legal, numbering, &text), Some(played), "{variant} {text}");
        }
    }
}

#[test]
fn a_win_scores_a_hundred_men_less_a_hundredth_for_each_ply() {
    let score = |fen| last_info(&format!("{}\ngo analyze", set_up(Variant::International, fen)), "score");
    assert_eq!(score("W:W32:B28"), "99.99");
    assert_eq!(score("B:W47,48:B36"), "-99.98");
}

#[test]
fn a_huge_lead_is_not_scored_as_a_known_win() {
    let script = format!("{}\nlevel depth=1\ngo analyze", set_up(Variant::Canadian, "W:WK37-72:B1,2,3"));
    assert_eq!(last_info(&script, "score"), "80.00");
}

#[test]
fn the_level_lines_of_one_search_add_up() {
    assert_eq!(last_info("pos\nlevel depth=1\nlevel move-time=100\ngo think", "depth"), "1");
    let lines = ["level nodes=7", "level time=100", "level moves=10", "level move-time=20", "level infinite"];
    let add = |settings: LevelSettings, line| settings.with(&Message::parse(line)).unwrap();
    let limits = lines.into_iter().fold(LevelSettings::default(), add).limits();
    assert_eq!(limits.nodes, 7);
    assert_eq!(limits.time, Some(Duration::from_secs(20)));
    assert_eq!(limits.clock.unwrap().usual_share(), Duration::from_millis(9600));
}

#[test]
fn a_level_lasts_until_a_later_search_is_given_another() {
    assert_eq!(last_info("level depth=1\ngo think\npos\ngo think", "depth"), "1");
    assert_ne!(last_info("level depth=1\ngo think\nlevel infinite\ngo think", "depth"), "1");
    assert_ne!(last_info("level depth=1\npos\nlevel nodes=400\ngo think", "depth"), "1");
}

#[test]
fn the_moves_of_a_position_tell_the_search_what_would_repeat() {
    let start = set_up(Variant::English, "W:WK32:BK1,K2,K3");
    let script = format!("{start} moves=\"32-28 1-5 28-32 5-1\"\nlevel depth=1\ngo think");
    assert_eq!(last_answer(&script), "done move=32-28");
    assert_eq!(last_info(&script, "score"), "0.00");
}

#[test]
fn a_position_may_have_a_hundred_thousand_moves() {
    let moves = "32-28 1-5 28-32 5-1 ".repeat(25_000);
    let script = format!("{} moves=\"{moves}\"\ngo think", set_up(Variant::English, "W:WK32:BK1"));
    assert!(last_answer(&script).starts_with("done move=32-2"));
}

#[test]
fn a_bad_command_gets_an_error_and_never_a_move_for_an_older_position() {
    for (script, error) in [
        ("pos pos=Wbb", "bad position: Wbb"),
        ("pos moves=32-23", "illegal move: 32-23"),
        ("pos moves=32-23\ngo think", "there is no position"),
        ("level depth=deep", "bad depth: deep"),
        ("level move-time=inf", "bad move-time: inf"),
        ("set-param name=variant value=chess", "unknown variant: chess"),
        ("set-param name=strength value=9", "strength is 0 to 8, not 9"),
        (&format!("{}\ngo think", set_up(Variant::English, "W:W:B1")), "there is no legal move"),
    ] {
        assert_eq!(last_answer(script), format!("error message=\"{error}\""));
    }
}

#[test]
fn any_jumble_of_commands_gets_only_answers_that_the_protocol_has() {
    let commands = ["hub", "init", "go", "pos", "level", "set-param", "new-game", "ping", "stop", "é"];
    let arguments = "name=variant name=strength value=turkish value=bt value=2 ponder analyze depth=0 nodes=0 time=-1 \
                     inc=1e19 time=1e19 moves=0 moves=32-28 move-time=NaN pos=W \" = \u{0}";
    let arguments: Vec<_> = arguments.split(' ').collect();
    let mut random = Rng::with_seed(1);
    let mut script = String::new();
    for _ in 0..3000 {
        script += random.choice(commands).unwrap();
        for _ in 0..random.u8(..4) {
            script = script + " " + random.choice(&arguments).unwrap();
        }
        script += "\n";
    }
    let known = ["id", "param", "wait", "ready", "pong", "info", "done", "error"];
    assert!(answers(&script).iter().all(|answer| known.contains(&answer.command())));
}
