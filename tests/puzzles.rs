//! `draughts-cli puzzles` as other programs see it.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::fs;
use std::process::{Command, Output};

use draughts::formats::GameFile;
use draughts::game::Game;
use draughts::rules::{Side, Variant};

fn puzzles(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draughts-cli"));
    command.env("LANGUAGE", "en").arg("puzzles").args(arguments).output().unwrap()
}

fn games(output: &Output) -> Vec<Game> {
    assert!(output.status.success());
    let file = GameFile::read(output.stdout.clone()).unwrap();
    file.games().inspect(|read| assert!(read.fault().is_none())).map(|read| read.into_game()).collect()
}

#[test]
fn a_seed_gives_the_same_puzzles_and_each_ends_with_a_gain() {
    let arguments = ["--variant", "english", "--count", "3", "--seed", "7"];
    let output = puzzles(&arguments);
    assert_eq!(output.stdout, puzzles(&arguments).stdout);
    assert!(output.stderr.is_empty());
    let games = games(&output);
    assert_eq!(games.len(), 3);
    for game in games {
        let rules = game.rules();
        let solver = game.start().turn();
        let end = game.moves().fold(*game.start(), |position, played| rules.play(&position, played));
        let lost = |side: Side| game.start().pieces(side).len() - end.pieces(side).len();
        assert_eq!(rules.variant(), Variant::English);
        assert!(rules.legal_moves(game.start()).len() > 1);
        assert!(lost(!solver) > lost(solver) || rules.legal_moves(&end).winner() == Some(solver));
        assert!(rules.legal_moves(&end).iter().all(|reply| !reply.is_capture()));
    }
}

#[test]
fn a_file_gives_each_of_its_shots_once_and_says_when_it_has_too_few() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pdn");
    fs::write(&path, "[Event \"A trap\"]\n1. 32-28 18-23 2. 37-32 12-18 *\n\n".repeat(2)).unwrap();
    let output = puzzles(&["--variant", "international", "--count", "5", "--from", path.to_str().unwrap()]);
    assert_eq!(games(&output).len(), 1);
    assert!(String::from_utf8_lossy(&output.stdout).contains("23-29"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "draughts-cli: Puzzles found: 1 of 5.\n");
}

#[test]
fn a_missing_file_and_a_grade_that_does_not_exist_are_refused() {
    let status = |extra: [&str; 2]| puzzles(&[&["--variant", "english", "--count", "1"], &extra[..]].concat()).status;
    assert_eq!(status(["--from", "no-such-file.pdn"]).code(), Some(1));
    assert_eq!(status(["--grade", "7"]).code(), Some(2));
}
