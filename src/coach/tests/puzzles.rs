//! Finding puzzles, and judging tries at them.

use super::*;
use crate::coach::line::Line;
use crate::formats::{GameFile, PdnLines, to_pdn};
use crate::rules::{Capturing, HouseRules, Rules, Side};

fn find(rules: &Rules, seed: u64, grade: Option<Grade>, count: usize) -> Vec<Puzzle> {
    let mut finder = PuzzleFinder::new(rules, seed);
    (0..count).map(|_| finder.find(grade, None, &never).unwrap()).collect()
}

fn pdn(puzzle: &Puzzle) -> String {
    to_pdn(&puzzle.to_game(), PdnLines::All)
}

fn assert_pays_off(puzzle: &Puzzle) {
    let exercise = puzzle.exercise();
    let rules = exercise.rules();
    let line = Line::new(rules, exercise.start(), exercise.solution());
    let gains = line.trade(exercise.solver()).gain() > 0 && !rules.can_capture(line.end());
    assert_legal(exercise, exercise.solution());
    assert!(rules.legal_moves(exercise.start()).len() > 1);
    assert!(gains || line.winner() == Some(exercise.solver()), "{}", pdn(puzzle));
}

fn attempt(variant: Variant, fen: &str, moves: &str) -> Attempt {
    Attempt::new(Puzzle::from_game(&game(variant, fen, moves)).unwrap().exercise().clone())
}

#[test]
fn a_search_ten_times_as_large_confirms_the_puzzles() {
    for variant in [Variant::International, Variant::English, Variant::Russian, Variant::Italian] {
        for puzzle in find(variant.rules(), 1, None, 1) {
            assert_pays_off(&puzzle);
            assert!(puzzle.is_confirmed(10), "{}", pdn(&puzzle));
        }
    }
}

#[test]
fn the_oddest_rules_have_puzzles_too() {
    let optional = HouseRules { capturing: Capturing::Optional, ..HouseRules::new(Variant::English) }.rules().unwrap();
    let odd = [Variant::Antidraughts, Variant::Breakthrough, Variant::Frysk, Variant::Turkish].map(|it| *it.rules());
    for rules in odd.iter().chain([&optional]) {
        assert_pays_off(&find(rules, 1, None, 1)[0]);
    }
}

#[test]
fn a_seed_repeats_its_puzzles_and_a_stopped_search_has_none() {
    let rules = Variant::Russian.rules();
    let sheet = |seed| find(rules, seed, None, 2).iter().map(pdn).collect::<String>();
    assert_eq!(sheet(5), sheet(5));
    assert_ne!(sheet(5), sheet(6));
    assert!(PuzzleFinder::new(rules, 5).find(None, None, &|| true).is_none());
}

#[test]
fn the_easiest_grade_is_two_moves_at_most_and_a_harder_one_is_longer() {
    let rules = Variant::Russian.rules();
    for puzzle in find(rules, 2, Some(Grade::EASIEST), 3) {
        assert_eq!(puzzle.grade(), Grade::EASIEST);
        assert!(puzzle.exercise().solution().len() <= 3);
    }
    let harder = &find(rules, 2, Grade::new(4), 1)[0];
    assert_eq!(harder.grade().number(), 4);
    assert!(harder.exercise().solution().len() >= 5);
}

#[test]
fn success_raises_the_grade_and_failure_lowers_it_within_bounds() {
    let after = |skill, result, times| (0..times).fold(skill, |skill: Skill, _| skill.after(result));
    let second_grade = after(Skill::default(), PuzzleResult::Solved, 3);
    assert_eq!(second_grade.grade().number(), 2);
    assert_eq!(after(second_grade, PuzzleResult::SolvedWithHelp, 1).grade(), Grade::EASIEST);
    assert_eq!(after(second_grade, PuzzleResult::GivenUp, 9), Skill::default());
    assert_eq!(after(second_grade, PuzzleResult::Solved, 200).grade(), Grade::HARDEST);
    assert_eq!(Skill::from_points(u8::MAX).grade(), Grade::HARDEST);
    assert!(Grade::all().all(|grade| Skill::from_points(Skill::at(grade).points()).grade() == grade));
}

#[test]
fn a_puzzle_comes_back_from_its_pdn_and_a_game_without_gain_is_none() {
    let puzzle = &find(Variant::CheckerItOut.rules(), 3, None, 1)[0];
    let read = GameFile::read(pdn(puzzle).into_bytes()).unwrap().games().next().unwrap().into_game();
    let again = Puzzle::from_game(&read).unwrap();
    assert_eq!(again.exercise().task(), puzzle.exercise().task());
    assert_eq!(again.grade(), puzzle.grade());
    assert_eq!(pdn(&again), pdn(puzzle));
    assert!(Puzzle::from_game(&game(Variant::English, "", "")).is_none());
    assert!(Puzzle::from_game(&game(Variant::English, "", "11-15 22-18 15x22 25x18")).is_none());
}

#[test]
fn a_game_gives_its_shot_once_whether_it_was_played_or_missed() {
    for moves in ["32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26", "32-28 18-23 37-32 12-18 41-37"] {
        let game = game(Variant::International, "", moves);
        let puzzles = Puzzle::all_in(game.tree(), game.line(), &never);
        let [puzzle] = &puzzles[..] else { panic!("{puzzles:?}") };
        assert_eq!(game.rules().board().ends_text(puzzle.exercise().solution()[0]), "23-29");
        assert_eq!((puzzle.exercise().solver(), puzzle.exercise().task()), (Side::Black, Task::Gain(2)));
    }
}

#[test]
fn a_wrong_try_is_answered_with_the_line_that_shows_it() {
    let mut attempt = attempt(Variant::International, "W:W25,30,38,46,47:B1,2,6,9,29", "30-24 29x20 25x3");
    assert_eq!(attempt.exercise().task(), Task::Gain(1));
    let idle = wrong_try(&mut attempt, "46-41");
    assert_eq!(idle.flaw, Flaw::GainsNothing);
    let careless = wrong_try(&mut attempt, "38-33");
    assert_eq!(careless.flaw, Flaw::LosesPieces(Trade { given: 0, taken: 1 }));
    assert_eq!(attempt.exercise().rules().board().ends_text(careless.line[1]), "29x38");
    assert_eq!(attempt.play(parse(&attempt, "46-41"), &|| true), None);
    assert!(attempt.moves().is_empty());
}

#[test]
fn a_move_that_is_as_good_is_never_wrong() {
    let mut attempt = attempt(Variant::International, "W:WK46,49,50:B1,2,28", "46x23");
    assert_eq!(play(&mut attempt, "46x19"), Answer::Solved { reply: None });
}

#[test]
fn a_try_that_is_said_to_win_nothing_is_shown_until_its_gain_is_gone() {
    let two_for_one_at_first = game(Variant::CheckerItOut, "W:W18,20,21,22,23,24,29:B2,7,9,11,12,15,17", "");
    let mut puzzles = Puzzle::all_in(two_for_one_at_first.tree(), two_for_one_at_first.line(), &never);
    assert_eq!(puzzles.len(), 1);
    puzzles.extend(find(Variant::CheckerItOut.rules(), 3, Grade::new(1), 2));
    let mut tries = 0;
    for puzzle in puzzles {
        let exercise = puzzle.exercise();
        for candidate in exercise.rules().legal_moves(exercise.start()).iter() {
            let answer = Attempt::new(exercise.clone()).play(candidate, &never);
            if let Some(Answer::Wrong(WrongTry { line, flaw: Flaw::GainsNothing })) = answer {
                assert_eq!(Line::new(exercise.rules(), exercise.start(), &line).trade(exercise.solver()).gain(), 0);
                tries += 1;
            }
        }
    }
    assert!(tries > 0);
}

#[test]
fn the_easiest_puzzles_begin_with_an_offer_and_force_every_reply() {
    for rules in [Variant::English.rules(), Variant::International.rules()] {
        let mut finder = PuzzleFinder::new(rules, 2);
        for _ in 0..4 {
            let puzzle = finder.find(Some(Grade::EASIEST), None, &never).unwrap();
            let [offer, reply, _] = *puzzle.exercise().solution() else { panic!("{puzzle:?}") };
            let replies = rules.legal_moves(&rules.play(puzzle.exercise().start(), offer));
            assert!(!offer.is_capture() && reply.is_capture() && replies.len() == 1, "{puzzle:?}");
        }
    }
}

#[test]
fn a_theme_is_named_from_what_happens() {
    let theme = |fen, moves| Puzzle::from_game(&game(Variant::English, fen, moves)).unwrap().theme();
    assert_eq!(theme("B:WK29,14,15:BK23", "23-18 14-9 18x11"), Theme::Fork);
    assert_eq!(theme("B:WK29,14,23:BK22", "22-18 14-9 18x27"), Theme::InBetween);
    assert_eq!(theme("B:W29,K15:B11,1", "11x18"), Theme::TrappingKing);
}
