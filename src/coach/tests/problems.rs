//! Problems from PDN files.

use super::*;
use crate::computer::{Verdict, tables_for};
use crate::formats::GameFile;
use crate::rules::Side;

fn problem(fen: &str, moves: &str) -> Option<Attempt> {
    let pdn = format!("[GameType \"20\"]\n[FEN \"{fen}\"]\n{moves}");
    let game = GameFile::read(pdn.into_bytes()).unwrap().games().next().unwrap().into_game();
    Exercise::from_problem(&game, None, &never).map(Attempt::new)
}

const SHOT: &str = "W:W25,30,46:B9,29";

#[test]
fn the_recorded_line_is_played_out_and_a_wrong_try_leaves_it_standing() {
    let mut attempt = problem(SHOT, "1. 30-24 29x20 2. 25x3 2-0").unwrap();
    assert_eq!((attempt.exercise().solver(), attempt.exercise().task()), (Side::White, Task::Problem(Claim::Win)));
    assert_eq!(wrong_try(&mut attempt, "25-20").line[0], parse(&attempt, "25-20"));
    assert!(matches!(play(&mut attempt, "30-24"), Answer::Right { .. }));
    assert_eq!(play(&mut attempt, "25x3"), Answer::Solved { reply: None });
}

#[test]
fn the_authors_marks_decide_on_a_variation() {
    let moves = "1. 30-24 (1. 46-41? 29-33 2. 41-37) (1. 25-20! 29-34 2. 30x39) 29x20 2. 25x3 2-0";
    let mut attempt = problem(SHOT, moves).unwrap();
    assert_eq!(wrong_try(&mut attempt, "46-41").line.len(), 3);
    assert!(matches!(play(&mut attempt, "25-20"), Answer::Right { .. }));
    assert_eq!(attempt.next_move(), Some(parse(&attempt, "30x39")));
}

#[test]
fn a_second_solution_that_the_file_lacks_is_accepted() {
    let mut attempt = problem("W:WK46:B28", "1. 46x23 2-0").unwrap();
    assert_eq!(play(&mut attempt, "46x5"), Answer::Solved { reply: None });
}

#[test]
fn the_user_plays_the_winner_when_the_loser_moves_first() {
    let attempt = problem("B:W25,30,46:B4,29", "1... 4-9 2. 30-24 29x20 3. 25x3 2-0").unwrap();
    assert_eq!(attempt.exercise().solver(), Side::White);
    assert_eq!(attempt.exercise().rules().fen(attempt.position()), SHOT);
}

#[test]
fn the_computer_solves_a_problem_without_moves_and_an_empty_board_or_a_whole_game_is_none() {
    let mut attempt = problem("W:WK47:B26", "2-0").unwrap();
    assert_eq!(attempt.exercise().task(), Task::Study(Claim::Win));
    finish(&mut attempt);
    assert_eq!(attempt.exercise().rules().winner(attempt.position()), Some(Side::White));
    assert!(problem("W::", "1-1").is_none());
    assert!(problem("W:W31-50:B1-20", "1. 32-28 2-0").is_none());
}

#[test]
fn with_the_tables_an_ending_meets_the_longest_defence_and_just_the_winning_moves_are_right() {
    let rules = Variant::English.rules();
    let start = rules.parse_fen("W:WK19,K23:B12,K28").unwrap();
    let tables = tables_for(rules, &start);
    let exercise = Exercise::from_problem(&Game::from_position(rules, start), Some(&tables), &never).unwrap();
    assert_eq!(exercise.solution().len(), 61);
    let mut attempt = Attempt::new(exercise);
    attempt.use_tables(tables.clone());
    let mut slower_wins = 0;
    let mut draws = 0;
    while let Some(planned) = attempt.next_move() {
        for other in rules.legal_moves(attempt.position()).iter().filter(|&other| other != planned) {
            let mut trial = attempt.clone();
            let verdict = tables.verdict_without_limits(&rules.play(attempt.position(), other));
            match (verdict, trial.play(other, &never).unwrap()) {
                (Verdict::Loss(plies), Answer::Right { .. }) => {
                    assert_eq!(trial.rest_of_solution().len() + 1, usize::from(plies));
                    slower_wins += 1;
                }
                (Verdict::Loss(_), answer) => assert_eq!(answer, Answer::Solved { reply: None }),
                (_, answer) => {
                    assert!(matches!(answer, Answer::Wrong(_)), "{answer:?}");
                    draws += 1;
                }
            }
        }
        attempt.play(planned, &never);
        if attempt.moves().len() >= 6 {
            break;
        }
    }
    assert!(slower_wins > 0 && draws > 0, "{slower_wins} {draws}");
}
