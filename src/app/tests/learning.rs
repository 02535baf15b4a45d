//! Lessons, puzzles, problems and the review, as a pupil goes through them.

use super::*;
use crate::app::activity::lessons::LessonsInput;
use crate::app::activity::puzzles::PuzzlesInput;
use crate::app::activity::review::ReviewInput;
use crate::app::board::ArrowKind;
use crate::coach::{Grade, Lesson};
use crate::formats::to_save;
use crate::rules::Variant::*;

const TRAP: &str = "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26";
const PROBLEMS: &str = "[Event \"First\"] [White \"A composer\"] [GameType \"21\"] [FEN \"W:W22,23,27:B6,14,15,1\"] \
    {Find the shot.} 1. 22-18 15x22 2. 27-24 *\n\n[GameType \"21\"] 1. 11-15 *\n\n\
    [Event \"Second\"] [GameType \"21\"] [FEN \"W:WK27,K30:B28\"] 1. 27-32 0-1\n";

impl Table {
    /// Lets time and background work go on until the pupil is to move, or has solved the exercise.
    pub(super) fn until_my_turn(&mut self) -> &mut Self {
        wait_until(|| !self.pass(0.5).scene().movable.is_empty() || self.app.activity().is_solved());
        self
    }

    /// Presses Show me and follows the arrows with clicks, as a child who cannot read would.
    fn follow_the_arrows(&mut self) -> &mut Self {
        self.until_my_turn().run(Action::ShowMe);
        while !self.until_my_turn().app.activity().is_solved() {
            let scene = self.scene();
            for square in scene.arrows[0].route.squares() {
                self.run(Gesture::Click(scene.rules.board().cell(square)));
            }
        }
        self
    }
}

#[test]
fn a_child_who_cannot_read_gets_through_a_whole_course_and_it_is_remembered() {
    for variant in [CheckerItOut, Ga242] {
        let mut table = Table::new(variant, "");
        let before = to_save(table.run(Action::Learn).app.game());
        while table.follow_the_arrows().app.allows(Action::Next) {
            table.run(Action::Next);
        }
        assert!(table.status().starts_with("That was the last lesson."), "{}", table.status());
        assert_eq!(to_save(table.app.game()), before);
        assert!(table.run(LessonsInput::Play).app.activity().shows_game());
        let progress = table.relaunch().app.shared.settings.progress(variant.rules());
        assert_eq!(progress.next_lesson(&Lesson::course(variant.rules())), None);
    }
}

#[test]
fn the_course_opens_at_the_first_lesson_that_was_not_finished() {
    let mut table = Table::new(Italian, "");
    table.run(Action::Learn);
    for _ in 0..3 {
        table.follow_the_arrows().run(Action::Next);
    }
    table.follow_the_arrows().run(LessonsInput::Open(5));
    let mut table = table.relaunch();
    assert!(matches!(table.run(Action::Learn).app.activity(), Activity::Lessons(lessons) if lessons.lesson == 1));
    table.run(Command::StartGame(Russian.into()));
    assert!(matches!(table.run(Action::Learn).app.activity(), Activity::Lessons(lessons) if lessons.lesson == 0));
}

#[test]
fn a_wrong_try_is_played_explained_and_taken_back() {
    let mut table = Table::new(CheckerItOut, "");
    let start = table.run(Action::Learn).until_my_turn().scene();
    let task = table.status();
    let legal = start.rules.legal_moves(&start.position);
    let wrong = legal.iter().find(|it| !start.pointed_at.contains(it.to())).unwrap();
    assert!(table.play(&legal.full_text(wrong)).scene().position.occupied().contains(wrong.to()));
    assert_eq!(table.until_my_turn().status(), format!("That is not the way to the marked square. Try again. {task}"));
    assert_eq!(table.scene().position, start.position);
}

#[test]
fn passing_up_a_jump_in_a_lesson_is_refused_and_forfeits_nothing() {
    let mut table = Table::new(CheckerItOut, "");
    let place = Lesson::course(CheckerItOut.rules()).iter().position(|&it| it == Lesson::MustJump).unwrap();
    let scene = table.run(Action::Learn).run(LessonsInput::Open(place)).until_my_turn().scene();
    let board = scene.rules.board();
    let mut steps = (scene.position.pieces(Side::Black) - scene.movable)
        .iter()
        .flat_map(|from| board.squares().iter().map(move |to| [from, to]));
    let step = steps.find(|&[from, to]| scene.rules.legal_moves(&scene.position).is_plain_move(from, to)).unwrap();
    table.play(&step.map(|square| board.name(square)).join("-"));
    assert!(table.status().starts_with("If you can jump, you must."), "{}", table.status());
}

#[test]
fn the_review_stops_at_the_mistake_shows_the_trap_and_leaves_the_game_alone() {
    let mut table = Table::new(International, "");
    let before = to_save(table.play(TRAP).app.game());
    let scene = table.run(Action::Review).until_my_turn().scene();
    let Activity::Review(review) = table.app.activity() else { panic!() };
    assert_eq!(review.card(&table.app.shared).unwrap().cost.lead, "This loses two pieces.");
    assert_eq!(
        (scene.arrows[0].kind, scene.arrows[0].route.squares().collect()),
        (ArrowKind::Mistake, table.squares("37 32"))
    );

    table.run(ReviewInput::ShowPlayed);
    let fewest = (0..40).map(|_| table.pass(0.4).scene().position.pieces(Side::White).len()).min();
    assert_eq!((fewest, table.until_my_turn().scene().position), (Some(16), scene.position));
    assert!(table.play("37-32").until_my_turn().status().contains("Try again."));
    assert!(table.play("33-29").until_my_turn().app.activity().is_solved());
    assert_eq!(to_save(table.run(Action::Leave).app.game()), before);
}

#[test]
fn a_shot_from_the_users_own_game_becomes_a_puzzle_with_hints_in_steps_and_is_offered_once() {
    let mut table = Table::new(International, "");
    table.play(TRAP).run(Action::Review).until_my_turn().run(Action::KeepPuzzle);
    assert!(!table.app.allows(Action::KeepPuzzle));
    let mut table = table.relaunch();
    assert_eq!(table.run(Action::Puzzles).until_my_turn().status(), "Black to move. Win two pieces.");
    assert_eq!(table.run(Action::Hint).scene().pointed_at.iter().collect::<Vec<_>>(), table.squares("23"));
    assert_eq!(table.run(Action::Hint).scene().arrows[0].route.end(), table.squares("29")[0]);
    assert_eq!(table.run(Action::Hint).status(), "Watch.");
    let start = table.until_my_turn().scene().position;
    assert_ne!(table.follow_the_arrows().run(Action::Next).until_my_turn().scene().position, start);
    let mut table = table.relaunch();
    assert_ne!(table.run(Action::Puzzles).until_my_turn().scene().position, start);
}

#[test]
fn the_shots_of_recent_games_are_found_without_being_asked_for() {
    let mut table = Table::new(International, "");
    table.play(TRAP).start(|_| {}).settle().run(Action::Puzzles);
    table.wait_for(|app| app.shared.settings.progress(International.rules()).kept_count() == 1);
    let kept = table.app.shared.settings.progress(International.rules()).first_kept().unwrap();
    assert_eq!(kept.exercise().solution()[0].to(), table.squares("29")[0]);
}

#[test]
fn puzzles_get_easier_when_they_are_given_up() {
    let mut table = Table::new(English, "");
    let grade = |table: &Table| table.app.shared.settings.progress(English.rules()).skill().grade().number();
    assert_eq!(grade(table.run(Action::Puzzles).run(PuzzlesInput::Grade(Grade::new(2).unwrap()))), 2);
    assert_eq!(grade(table.until_my_turn().run(Action::Next).until_my_turn().run(Action::Next)), 1);
}

#[test]
fn a_problem_opens_at_its_start_with_its_answer_hidden_and_solving_changes_nothing() {
    let mut table = Table::new(English, "");
    table.open("problems.pdn", PROBLEMS);
    let Activity::Games(games) = table.app.activity() else { panic!() };
    assert!(games.hides_answer(&table.app.shared) && games.reaching(&table.app.shared).is_none());
    let Activity::Play(play) = table.run(Action::Games).app.activity() else { panic!() };
    assert!(play.moves.rows.is_empty() && table.plies() == 0);
    assert_eq!((table.status(), table.offers()), ("First A composer · Find the shot.".into(), vec![Action::Solve]));

    table.run(Action::Solve).follow_the_arrows().run(Action::Next);
    table.wait_for(|app| matches!(app.activity(), Activity::Problems(problems) if problems.heading.lead == "Second"));
    assert!(table.play("30-25").until_my_turn().app.question().is_none());
    assert_eq!(table.run(Action::Leave).app.title(), "problems.pdn (1/3) – Draughts");
    assert_eq!(std::fs::read_to_string(table.path("problems.pdn")).unwrap(), PROBLEMS);
}

#[test]
fn a_first_launch_that_only_learns_comes_back_to_the_same_game_and_exercise() {
    let mut table = Table::launch(&Arc::new(tempfile::tempdir().unwrap()), |_| {});
    table.run(HomeInput::Rules(CheckerItOut.into())).run(Action::Learn).follow_the_arrows();
    let mut table = table.relaunch();
    let Activity::Lessons(lessons) = table.run(Action::Learn).until_my_turn().app.activity() else { panic!() };
    assert_eq!((lessons.rules.variant(), lessons.exercise, lessons.solved[0]), (CheckerItOut, 1, true));
}

#[test]
fn a_problem_without_moves_is_offered_and_starts_as_the_file_has_it_whatever_was_tried() {
    let mut table = Table::new(English, "");
    table.open("study.pdn", "[Event \"Study\"] [GameType \"21\"] [FEN \"B:WK27,K30:B24\"] 0-1");
    assert_eq!((table.status(), table.offers()), ("Study Black to move.".into(), vec![Action::Solve]));
    let start = table.scene().position;
    table.play("24x31").run(Action::Solve);
    wait_until(|| table.pass(0.0).status() == "Watch.");
    assert_eq!(table.scene().position, start);
    assert_eq!(table.until_my_turn().scene().position.turn(), Side::White);
}

#[test]
fn the_end_of_a_file_of_problems_is_said_once_and_comments_follow_the_solution() {
    let mut table = Table::new(English, "");
    let problem = "[GameType \"21\"] [FEN \"W:WK27,K30:B28\"] 1. 27-32 {Shut in.} 0-1";
    table.open("problems.pdn", &format!("{problem}\n\n[GameType \"21\"] 1. 11-15 *")).run(open_game(0));
    let about = |app: &App| if let Activity::Problems(it) = app.activity() { it.about().detail } else { panic!() };
    assert_eq!(about(&table.run(Action::Solve).until_my_turn().app), "");
    table.run(Action::Next).wait_for(|app| !app.allows(Action::Next));
    assert!(table.status().starts_with("No other problem"));
    assert_eq!(table.play("27-32").until_my_turn().status(), "Well done!");
    assert_eq!(about(&table.app), "Shut in.");
}

#[test]
fn a_hint_says_why() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23 37-32").run(Action::Hint);
    wait_until(|| !table.pass(0.0).scene().arrows.is_empty());
    assert_eq!(table.status(), "Try 23-29. You give two pieces and take four pieces.");
}
