//! What the coach says.

use std::collections::HashSet;

use crate::coach::*;
use crate::game::Game;
use crate::rules::{Side, Variant};
use crate::words::{self, Language};

fn never() -> bool {
    false
}

fn last_moment(moves: &str) -> Moment {
    let mut game = Game::new(Variant::International.rules());
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    let mut review = GameReview::of(game.tree(), game.line(), 20_000, None, &never, &mut |_| {}).unwrap();
    review.moments.pop().unwrap()
}

#[test]
fn a_moment_and_a_hint_count_the_pieces_in_words() {
    let moment = last_moment("32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
    let said = |language: Language| {
        language.select();
        words::moment(&moment, &words::side_name(Side::Black))
    };
    assert_eq!(said(Language::Dutch).lead, "Dit kost twee stukken.");
    assert_eq!(said(Language::French).lead, "Ce coup perd deux pièces.");
    let english = "This loses two pieces. Black can give away two pieces and take four pieces.";
    assert_eq!(said(Language::English).to_string(), english);
    let missed = last_moment("32-28 18-23 37-32 12-18");
    assert_eq!(words::moment(&missed, "White").lead, "You could have taken four pieces.");
    assert_eq!(words::task(moment.puzzle.as_ref().unwrap().exercise()), "Black to move. Win two pieces.");
    assert_eq!(words::task(&moment.exercise.clone().with_task(Task::Problem(Claim::Win))), "White to move and win.");
    let two_for_four = HintReason::Gains(Trade { given: 2, taken: 4 });
    assert_eq!(words::hint_reason(two_for_four), "You give two pieces and take four pieces.");
}

#[test]
fn every_lesson_has_its_own_id_title_and_text_in_every_language() {
    for language in Language::ALL {
        language.select();
        for rules in Variant::ALL.iter().map(|variant| variant.rules()) {
            let course = Lesson::course(rules);
            let count = |say: &dyn Fn(Lesson) -> String| course.iter().map(|&it| say(it)).collect::<HashSet<_>>().len();
            assert_eq!(count(&|lesson| lesson.id().to_owned()), course.len());
            assert_eq!(count(&|lesson| words::lesson_title(rules, lesson)), course.len());
            assert_eq!(count(&|lesson| words::lesson_text(rules, lesson)), course.len());
        }
        let rules = Variant::Italian.rules();
        for exercise in Lesson::course(rules).into_iter().flat_map(|lesson| lesson.exercises(rules, &never)) {
            assert!(!words::task(&exercise).contains(|letter: char| letter.is_ascii_digit()));
        }
    }
}

#[test]
fn every_cost_flaw_reason_and_grade_has_its_own_words_in_every_language() {
    let trade = Trade { given: 1, taken: 3 };
    let gift = Trade { given: 0, taken: 1 };
    let moment = last_moment("32-28 18-23 37-32");
    let costs = [
        Cost::LosesGame,
        Cost::LosesPieces(trade),
        Cost::LosesPieces(gift),
        Cost::LosesKing,
        Cost::LetsKingThrough,
        Cost::MissesWin,
        Cost::MissesGain(trade),
        Cost::MissesGain(gift),
        Cost::MissesKing,
        Cost::LosesLead,
        Cost::Weakens,
    ];
    let flaws = [
        Flaw::MissesSquare,
        Flaw::TakesTooFew(0),
        Flaw::TakesTooFew(1),
        Flaw::NoKing,
        Flaw::GetsJumped,
        Flaw::NoSwap,
        Flaw::AttacksTooFew,
        Flaw::DoesNotBlock,
        Flaw::TooSlow,
        Flaw::GainsNothing,
        Flaw::GainsLess(2),
        Flaw::MissesWin,
        Flaw::SameAsGame,
        Flaw::Weaker,
        Flaw::NotRecorded,
    ];
    let reasons = [
        HintReason::OnlyMove,
        HintReason::Wins,
        HintReason::Gains(trade),
        HintReason::Gains(gift),
        HintReason::TakesBack,
        HintReason::Crowns,
        HintReason::Parries(trade),
        HintReason::Threatens(trade),
        HintReason::Swaps,
        HintReason::Concedes,
        HintReason::Safe,
    ];
    let tasks =
        [Task::Gain(2), Task::Trap, Task::Problem(Claim::Draw), Task::Study(Claim::Unstated), moment.exercise.task()];
    for language in Language::ALL {
        language.select();
        let mut said = Vec::new();
        said.extend(costs.map(|cost| words::moment(&Moment { cost, ..moment.clone() }, "Black").to_string()));
        said.extend(flaws.map(|flaw| words::flaw(&moment.exercise, flaw).to_string()));
        said.extend(reasons.map(words::hint_reason));
        said.extend(tasks.map(|task| words::task(&moment.exercise.clone().with_task(task))));
        said.extend(Grade::all().map(words::grade_name));
        assert!(flaws.iter().all(|&flaw| words::flaw(&moment.exercise, flaw).lead.ends_with('.')));
        assert_eq!(said.iter().collect::<HashSet<_>>().len(), said.len());
        assert_eq!(
            said.iter().find(|text| text.contains(|letter: char| letter.is_ascii_digit() || letter == '{')),
            None
        );
    }
}
