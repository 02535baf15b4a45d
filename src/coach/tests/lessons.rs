//! Every lesson, under every variant and under house rules.

use fastrand::Rng;

use super::*;
use crate::coach::line::Line;
use crate::rules::tests::random_rules;
use crate::rules::{Reason, Rules};

/// Whether the moves so far do the task, by the rules alone.
fn is_done(attempt: &Attempt) -> bool {
    let exercise = attempt.exercise();
    let pupil = exercise.solver();
    let line = Line::new(exercise.rules(), exercise.start(), attempt.moves());
    let moves_made = line.steps_by(pupil).count();
    let first = attempt.moves()[0];
    let has_won = line.winner() == Some(pupil);
    let legal = exercise.rules().legal_moves(exercise.start());
    match exercise.task() {
        Task::Reach(square) => first.to() == square,
        Task::StaySafe | Task::RunAway | Task::Guard => !exercise.rules().can_capture(line.cut(1).end()),
        Task::Swap => line.trade(pupil).given == 1 && line.trade(pupil).taken >= 1,
        Task::Take(pieces) => first.victims().len() == pieces,
        Task::FindJump => first.is_capture() && legal.forced_captors().len() == 1,
        Task::Huff => first.huffed().is_some(),
        Task::TakeMost => first.is_capture() && legal.iter().all(|it| it.victims().len() <= first.victims().len()),
        Task::TakeKing => !(first.victims() & exercise.start().kings()).is_empty(),
        Task::TakeWithKing => first.is_capture() && exercise.start().kings().contains(first.from()),
        Task::Crown { moves } => {
            (has_won || line.steps_by(pupil).any(|step| step.played.crowns())) && moves_made <= moves.into()
        }
        Task::Block => has_won && !line.end().pieces(!pupil).is_empty(),
        Task::WinIn { moves } => has_won && moves_made <= moves.into(),
        Task::GiveAndTake(_) | Task::Trap | Task::AttackTwo => has_won || line.trade(pupil).gain() > 0,
        task => panic!("{task:?} is no lesson's task"),
    }
}

/// Tries every legal move at each step of the solution, and returns how many were wrong.
fn count_wrong_tries(exercise: &Exercise) -> usize {
    let mut attempt = Attempt::new(exercise.clone());
    let mut wrong_tries = 0;
    while let Some(next) = attempt.next_move() {
        for candidate in exercise.rules().legal_moves(attempt.position()).iter() {
            let mut other = attempt.clone();
            if let Answer::Wrong(wrong) = other.play(candidate, &never).unwrap() {
                assert_eq!(other.position(), attempt.position());
                assert_eq!(wrong.line[0], candidate);
                assert_legal(exercise, &[attempt.moves(), &wrong.line].concat());
                wrong_tries += 1;
            } else {
                finish(&mut other);
                assert!(is_done(&other), "{}", describe(exercise));
            }
        }
        attempt.play(next, &never);
    }
    wrong_tries
}

/// The rules that the board would cite against moves that the pupil might try.
fn refusals(exercise: &Exercise) -> Vec<Reason> {
    let legal = exercise.rules().legal_moves(exercise.start());
    let targets = exercise.rules().board().squares() - exercise.start().occupied();
    let own = exercise.start().pieces(exercise.solver());
    let tries = own.iter().flat_map(|from| targets.iter().map(move |to| [from, to]));
    tries.filter(|squares| legal.fitting(squares).is_empty()).map(|it| legal.refuse_squares(&it).reason()).collect()
}

fn describe(exercise: &Exercise) -> String {
    let rules = exercise.rules();
    format!("{:?} {} {:?} {:?}", exercise.task(), rules.fen(exercise.start()), rules.variant(), rules.house_rules())
}

fn assert_course_is_true(rules: &Rules) {
    let course = Lesson::course(rules);
    assert!((8..=20).contains(&course.len()));
    let little = Step::LittleGame.start(rules).unwrap();
    assert!(little.occupied().len() == 6 && !rules.can_capture(&little) && !rules.legal_moves(&little).is_empty());
    for lesson in course {
        let exercises = lesson.exercises(rules, &never);
        assert!((2..=3).contains(&exercises.len()), "{lesson:?} {:?} {:?}", rules.variant(), rules.house_rules());
        for exercise in &exercises {
            assert_eq!(exercise.solver(), rules.first);
            assert!(lesson != Lesson::Moving || exercise.start().pieces(!rules.first).is_empty(), "nobody is parked");
            assert!(exercise.start().occupied().len() <= 7);
            // Where the task is a capture, the rules may leave no wrong move to play.
            let is_forced = exercise.rules().legal_moves(exercise.start()).iter().all(Move::is_capture);
            let has_wrong_tries = count_wrong_tries(exercise) > 0 || (is_forced && !refusals(exercise).is_empty());
            assert!(has_wrong_tries, "{}", describe(exercise));
        }
    }
}

#[test]
fn every_exercise_of_every_variant_is_solved_and_refuses_its_wrong_tries() {
    for variant in Variant::ALL {
        assert_course_is_true(variant.rules());
    }
}

#[test]
fn every_exercise_under_house_rules_is_solved_and_refuses_its_wrong_tries() {
    let mut random = Rng::with_seed(14);
    let house_rules = std::iter::repeat_with(|| random_rules(&mut random)).filter(|it| it.house_rules().is_some());
    for rules in house_rules.take(50) {
        assert_course_is_true(&rules);
    }
}

#[test]
fn the_lesson_on_choosing_shows_each_variants_own_order() {
    let cites = |variant: Variant, reason| {
        let exercises = Lesson::Choosing.exercises(variant.rules(), &never);
        exercises.iter().any(|exercise| refusals(exercise).contains(&reason))
    };
    assert!(cites(Variant::International, Reason::TakeMostPieces));
    assert!(!cites(Variant::English, Reason::TakeMostPieces));
    assert!(cites(Variant::Italian, Reason::KingMustCapture));
    assert!(cites(Variant::Italian, Reason::TakeMostKings));
    assert!(cites(Variant::Spanish, Reason::TakeMostKings));
    assert!(cites(Variant::Czech, Reason::KingMustCapture));
    assert!(cites(Variant::Frisian, Reason::TakeGreatestValue));
}

#[test]
fn the_lesson_on_crowning_ends_with_what_the_far_row_does_to_a_capture() {
    let last_move = |variant: Variant| Lesson::Crowning.exercises(variant.rules(), &never)[2].solution()[0];
    let russian = last_move(Variant::Russian);
    let brazilian = last_move(Variant::Brazilian);
    let english = last_move(Variant::English);
    assert!(russian.crowns() && russian.victims().len() == 2);
    assert!(!brazilian.crowns() && brazilian.victims().len() == 2);
    assert!(english.crowns() && english.victims().len() == 1);
}

#[test]
fn a_lesson_is_the_same_each_time_and_empty_once_stopped() {
    let rules = Variant::Ga242.rules();
    let starts = || Lesson::TwoForOne.exercises(rules, &never).iter().map(|it| *it.start()).collect::<Vec<_>>();
    assert_eq!(starts(), starts());
    assert!(Lesson::TwoForOne.exercises(rules, &|| true).is_empty());
    assert!(Lesson::GivingAway.exercises(rules, &never).is_empty());
}

#[test]
fn an_attempt_starts_again_and_ignores_moves_that_are_not_its_own() {
    let exercise = Lesson::TwoForOne.exercises(Variant::English.rules(), &never).remove(0);
    let mut attempt = Attempt::new(exercise.clone());
    let [first, reply, last] = exercise.solution().try_into().unwrap();
    assert_eq!(attempt.play(reply, &never), None);
    assert_eq!(attempt.play(first, &never), Some(Answer::Right { reply }));
    assert_eq!(attempt.rest_of_solution(), [last]);
    assert_eq!(attempt.play(last, &never), Some(Answer::Solved { reply: None }));
    assert_eq!(attempt.play(last, &never), None);
}
