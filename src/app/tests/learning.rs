//! Lessons, puzzles, problems and the review, as a pupil goes through them.

use super::*;
use crate::app::activity::course::CourseInput;
use crate::app::activity::details::DetailsInput;
use crate::app::activity::puzzles::PuzzlesInput;
use crate::app::activity::review::ReviewInput;
use crate::app::board::ArrowKind;
use crate::coach::{Grade, Lesson, Step, Theme};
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
    pub(super) fn follow_the_arrows(&mut self) -> &mut Self {
        self.until_my_turn().run(ExerciseAction::ShowMe);
        while !self.until_my_turn().app.activity().is_solved() {
            let scene = self.scene();
            for square in scene.arrows[0].route.squares() {
                self.run(Gesture::Click(scene.rules.board().cell(square)));
            }
        }
        self
    }

    fn open_lesson(&mut self, lesson: Lesson) -> &mut Self {
        self.run(PageAction::Learn).run(CourseInput::Open(Step::Lesson(lesson)))
    }

    fn progress(&self) -> Progress {
        self.app.progress(None, &self.app.setup().rules.rules())
    }

    /// Waits for the hand, and clicks where it points.
    fn follow_the_hand(&mut self) -> &mut Self {
        while !self.until_my_turn().app.activity().is_solved() {
            let scene = self.pass(8.0).scene();
            if let Some(square) = scene.hand.filter(|_| !scene.movable.is_empty()) {
                self.run(Gesture::Click(scene.rules.board().cell(square)));
            }
        }
        self
    }

    /// Plays at random, whatever the helper says.
    fn play_to_the_end(&mut self) -> &mut Self {
        let mut random = fastrand::Rng::with_seed(3);
        loop {
            wait_until(|| !self.pass(1.0).scene().movable.is_empty() || self.app.game().result().is_some());
            let Some(played) = random.choice(self.app.game().legal_moves().as_slice()).copied() else { return self };
            self.play(&self.app.game().legal_moves().full_text(played)).run(PlayAction::PlayAnyway);
        }
    }

    fn said(&mut self) -> Vec<String> {
        let effects = self.app.take_effects().into_iter();
        effects.filter_map(|effect| if let Effect::Say(text) = effect { Some(text) } else { None }).collect()
    }
}

#[test]
fn a_child_who_cannot_read_gets_through_the_whole_path_by_the_hand_and_it_is_remembered() {
    for variant in [CheckerItOut, Ga242] {
        let mut table = Table::new(variant, "");
        table.run(PageAction::Learn);
        while let step @ (Step::Lesson(_) | Step::LittleGame | Step::WholeGame) = table.progress().next_step() {
            if table.run(CourseInput::Open(step)).app.activity().shows_game() {
                table.play_to_the_end().pass(2.0).run(PlayAction::NextStep);
            }
            while table.app.activity().is_on_inner_page() {
                table.follow_the_hand().run(ExerciseAction::Next);
            }
            assert!(table.progress().stars(step) > 0, "{step:?}");
        }
        let mut table = table.relaunch();
        let diploma = table.run(PageAction::Learn).run(CourseInput::Open(Step::Diploma)).app.diploma().unwrap();
        assert!(diploma.lines[0].starts_with("has learned to play"), "{}", diploma.lines[0]);
    }
}

#[test]
fn a_lesson_earns_fewer_stars_with_help_and_never_loses_any() {
    let mut table = Table::new(Italian, "");
    let step = Step::Lesson(Lesson::Moving);
    let mut stars_after = |helped: usize| {
        table.open_lesson(Lesson::Moving);
        for exercise in 0..3 {
            if exercise < helped { table.follow_the_arrows() } else { table.follow_the_hand() }
                .run(ExerciseAction::Next);
        }
        table.progress().stars(step)
    };
    assert_eq!([3, 1, 0, 3].map(&mut stars_after), [1, 2, 3, 3]);
    assert_eq!(table.run(Command::StartGame(Russian.into())).progress().next_step(), step);
}

#[test]
fn a_hand_plays_a_new_idea_first_and_the_voice_says_each_sentence_once() {
    let mut table = Table::new(CheckerItOut, "");
    let shown = table.open_lesson(Lesson::Jumping).wait_for(|app| app.scene().unwrap().hand.is_some()).scene();
    assert!(shown.movable.is_empty() && shown.stars.len() == 1 && shown.position.occupied().len() == 2);
    let [trail] = &shown.routes[..] else { panic!("no trail") };
    assert_eq!((Some(trail.from), trail.landings()), (shown.hand, shown.stars));
    assert_eq!(table.until_my_turn().scene().hand, None);
    let [said] = &table.said()[..] else { panic!("not once") };
    assert!(said.starts_with("To take a piece") && said.ends_with("Take a piece."), "{said}");
    assert_eq!(table.run(WindowAction::SayAgain).said(), std::slice::from_ref(said));
    assert_eq!(table.follow_the_hand().pass(1.0).said(), ["Well done!"]);
    assert!(table.run(WindowAction::Sound).run(ExerciseAction::Next).until_my_turn().said().is_empty());
}

#[test]
fn each_star_goes_as_the_piece_lands_on_it_and_all_are_back_for_the_pupil() {
    let mut table = Table::new(CheckerItOut, "");
    table.open_lesson(Lesson::JumpingOn).wait_for(|app| app.scene().unwrap().hand.is_some());
    assert!(table.app.activity().is_on(ExerciseAction::ShowMe.into()));
    let mut counts = Vec::new();
    while table.scene().movable.is_empty() {
        counts.push(table.scene().stars.len());
        table.pass(0.05);
    }
    counts.dedup();
    assert_eq!(counts, [2, 1, 0]);
    assert!(!table.app.activity().is_on(ExerciseAction::ShowMe.into()));
    let scene = table.scene();
    let legal = scene.rules.legal_moves(&scene.position);
    assert_eq!(scene.stars.len(), 2);
    for square in legal.route(legal.as_slice()[0]).squares().take(2) {
        table.run(Gesture::Click(scene.rules.board().cell(square)));
    }
    assert_eq!(table.pass(1.0).scene().stars.len(), 1);
}

#[test]
fn the_piece_that_has_to_jump_is_not_ringed_for_the_pupil() {
    let mut table = Table::new(CheckerItOut, "");
    let scene = table.open_lesson(Lesson::MustJump).until_my_turn().scene();
    assert!(scene.ringed.is_empty() && scene.stars.is_empty());
}

#[test]
fn the_helper_shows_the_jump_before_a_piece_is_given_away_and_the_player_decides() {
    let careless = |level: u8| {
        let mut table = Table::new(English, "");
        table.play("11-15 23-19").run(PageAction::Details);
        let robot = crate::game::Level::new(level).map(Machine::BuiltIn);
        table
            .run(DetailsInput::Computer(Side::White, robot))
            .run(DetailsInput::Apply)
            .run(WindowAction::ReadAloud)
            .said();
        table.play("12-16");
        table
    };
    let mut table = careless(1);
    assert_eq!((table.plies(), table.offers()), (2, vec![PlayAction::Undo.into(), PlayAction::PlayAnyway.into()]));
    assert_eq!(table.scene().arrows[0].route.squares().collect::<Vec<_>>(), table.squares("19 12"));
    assert!(table.said()[0].starts_with("Are you sure?"));
    assert_eq!(table.run(PlayAction::Undo).play("8-11").moves(), "11-15 23-19 8-11");
    assert_eq!(careless(1).run(PlayAction::PlayAnyway).moves(), "11-15 23-19 12-16");
    assert_eq!(careless(5).plies(), 3, "whoever plays a strong robot is no beginner");
}

#[test]
fn the_puzzles_of_a_day_have_an_end_and_a_theme_can_be_chosen() {
    let mut table = Table::new(English, "");
    table.run(PageAction::Puzzles).run(PuzzlesInput::Theme(Some(Theme::OneForTwo)));
    for _ in 0..3 {
        table.follow_the_arrows();
        let Activity::Puzzles(puzzles) = table.app.activity() else { panic!() };
        assert_eq!(table.app.puzzle_card(puzzles).0.detail, "Theme: Give one, take two");
        table.run(ExerciseAction::Next);
    }
    assert!(table.status().starts_with("That was three for today!"));
    let mut table = table.relaunch();
    assert!(table.run(PageAction::Puzzles).status().starts_with("That was three for today!"));
    assert!(table.run(PuzzlesInput::More).until_my_turn().status().contains("to move"));
}

#[test]
fn a_wrong_try_is_played_explained_and_taken_back() {
    let mut table = Table::new(CheckerItOut, "");
    let start = table.open_lesson(Lesson::Moving).until_my_turn().scene();
    let legal = start.rules.legal_moves(&start.position);
    let wrong = legal.iter().find(|it| !start.stars.contains(it.to())).unwrap();
    assert!(table.play(&legal.full_text(wrong)).scene().position.occupied().contains(wrong.to()));
    assert_eq!(table.until_my_turn().status(), "That is not the way to the star. Try again. Move to the star.");
    assert_eq!(table.scene().position, start.position);
}

#[test]
fn passing_up_a_jump_in_a_lesson_is_refused_and_forfeits_nothing() {
    let mut table = Table::new(CheckerItOut, "");
    let scene = table.open_lesson(Lesson::MustJump).until_my_turn().scene();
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
    let scene = table.run(PageAction::Review).until_my_turn().scene();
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
    assert_eq!(to_save(table.run(PageAction::Leave).app.game()), before);
}

#[test]
fn a_shot_from_the_users_own_game_becomes_a_puzzle_with_hints_in_steps_and_is_offered_once() {
    let mut table = Table::new(International, "");
    table.play(TRAP).run(PageAction::Review).until_my_turn().run(ExerciseAction::KeepPuzzle);
    assert!(!table.app.allows(ExerciseAction::KeepPuzzle));
    let mut table = table.relaunch();
    assert_eq!(table.run(PageAction::Puzzles).until_my_turn().status(), "Black to move. Win two pieces.");
    assert_eq!(table.run(PlayAction::Hint).scene().pointed_at.iter().collect::<Vec<_>>(), table.squares("23"));
    assert_eq!(table.run(PlayAction::Hint).scene().arrows[0].route.end(), table.squares("29")[0]);
    assert_eq!(table.run(PlayAction::Hint).status(), "Watch.");
    let start = table.until_my_turn().scene().position;
    assert_ne!(table.follow_the_arrows().run(ExerciseAction::Next).until_my_turn().scene().position, start);
    let mut table = table.relaunch();
    assert_ne!(table.run(PageAction::Puzzles).until_my_turn().scene().position, start);
}

#[test]
fn the_shots_of_recent_games_are_found_without_being_asked_for() {
    let mut table = Table::new(International, "");
    table.play(TRAP).start(|_| {}).settle().run(PageAction::Puzzles);
    table.wait_for(|app| app.shared.settings.progress.under(International.rules()).first_due(0).is_some());
    let (kept, _) = table.progress().first_due(0).unwrap();
    assert_eq!(kept.exercise().solution()[0].to(), table.squares("29")[0]);
}

#[test]
fn puzzles_get_easier_when_they_are_given_up() {
    let mut table = Table::new(English, "");
    let grade = |table: &Table| table.app.shared.settings.progress.under(English.rules()).skill().grade().number();
    assert_eq!(grade(table.run(PageAction::Puzzles).run(PuzzlesInput::Grade(Grade::new(2).unwrap()))), 2);
    assert_eq!(grade(table.until_my_turn().run(ExerciseAction::Next).until_my_turn().run(ExerciseAction::Next)), 1);
}

#[test]
fn a_problem_opens_at_its_start_with_its_answer_hidden_and_solving_changes_nothing() {
    let mut table = Table::new(English, "");
    table.open("problems.pdn", PROBLEMS);
    assert!(table.study().prose.passages.is_empty() && table.app.list(table.study()).unwrap().played.is_none());
    let Activity::Play(play) = table.run(PageAction::Study).app.activity() else { panic!() };
    assert!(play.moves.rows.is_empty() && table.plies() == 0);
    assert_eq!(
        (table.status(), table.offers()),
        ("First A composer · Find the shot.".into(), vec![PageAction::Solve.into(), PlayAction::ShowAnswer.into()])
    );

    table.run(PageAction::Solve).follow_the_arrows().run(ExerciseAction::Next);
    table.wait_for(|app| matches!(app.activity(), Activity::Problems(problems) if problems.heading.lead == "Second"));
    assert!(table.play("30-25").until_my_turn().app.question().is_none());
    assert_eq!(table.run(PageAction::Leave).app.title(), "problems.pdn (1/3) – Draughts");
    assert_eq!(std::fs::read_to_string(table.path("problems.pdn")).unwrap(), PROBLEMS);
}

#[test]
fn a_first_launch_that_only_learns_comes_back_to_the_same_game_and_exercise() {
    let mut table = Table::launch(&Arc::new(tempfile::tempdir().unwrap()), |_| {});
    table.run(HomeInput::Rules(CheckerItOut.into())).open_lesson(Lesson::Moving).follow_the_arrows();
    let mut table = table.relaunch();
    let Activity::Learn(course) = table.open_lesson(Lesson::Moving).until_my_turn().app.activity() else { panic!() };
    let lesson = course.lesson.as_ref().unwrap();
    assert_eq!((course.rules.variant(), lesson.exercise, lesson.results[0].is_some()), (CheckerItOut, 1, true));
}

#[test]
fn a_problem_without_moves_is_offered_and_starts_as_the_file_has_it_whatever_was_tried() {
    let mut table = Table::new(English, "");
    table.open("study.pdn", "[Event \"Study\"] [GameType \"21\"] [FEN \"B:WK27,K30:B24\"] 0-1");
    assert_eq!(
        (table.status(), table.offers()),
        ("Study Black to move.".into(), vec![PageAction::Solve.into(), PlayAction::ShowAnswer.into()])
    );
    let start = table.scene().position;
    table.play("24x31").run(PageAction::Solve);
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
    assert_eq!(about(&table.run(PageAction::Solve).until_my_turn().app), "");
    table.run(ExerciseAction::Next).wait_for(|app| !app.allows(ExerciseAction::Next));
    assert!(table.status().starts_with("No other problem"));
    assert_eq!(table.play("27-32").until_my_turn().status(), "Well done!");
    assert_eq!(about(&table.app), "Shut in.");
}

#[test]
fn a_hint_shows_the_piece_then_the_move_and_why_and_then_the_line() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23 37-32").run(PlayAction::Hint);
    let scene = table.wait_for(|app| !app.scene().unwrap().pointed_at.is_empty()).scene();
    assert_eq!((scene.ringed.iter().collect(), scene.arrows.len()), (table.squares("23"), 0));
    assert_eq!(table.run(PlayAction::Hint).status(), "Try 23-29. You give two pieces and take four pieces.");
    table.run(PlayAction::Hint);
    let fewest = (0..40).map(|_| table.pass(0.4).scene().position.pieces(Side::White).len()).min();
    assert_eq!((fewest, table.scene().position, table.plies()), (Some(16), scene.position, 3));
}

#[test]
fn huffing_is_taught_aloud_and_by_the_hand_and_a_kill_on_the_way_loses_no_step() {
    let mut table = super::entering::under_house_rules(|house| house.capturing = crate::rules::Capturing::OrHuff);
    table.open_lesson(Lesson::Huffing).until_my_turn();
    assert!(table.said().concat().contains("huff"));
    let scene = table.scene();
    assert_eq!(scene.arrows[0].route.squares().next(), scene.pointed_at.iter().next());
    table.follow_the_hand();
    let mut table = table.relaunch();
    assert!(table.progress().has_solved(Lesson::Huffing, 0));
    table.open_lesson(Lesson::Huffing);
    while table.app.activity().is_on_inner_page() {
        table.follow_the_hand().run(ExerciseAction::Next);
    }
    assert!(table.progress().stars(Step::Lesson(Lesson::Huffing)) > 0);
}

#[test]
fn a_game_of_the_course_that_is_not_played_out_earns_nothing() {
    for ending in [crate::game::Ending::Resigned(Side::Black), crate::game::Ending::DrawAgreed] {
        let mut table = Table::new(CheckerItOut, "");
        table.run(PageAction::Learn).run(CourseInput::Open(Step::WholeGame)).play("11-15");
        table.app.shared.end_game(ending);
        assert!(table.pass(2.0).app.game().result().is_some());
        assert_eq!(table.progress().stars(Step::WholeGame), 0);
    }
}

#[test]
fn back_leads_home_from_the_path_after_a_little_game() {
    let mut table = Table::new(CheckerItOut, "");
    table.run(PageAction::Learn).run(CourseInput::Open(Step::LittleGame));
    table.play_to_the_end().pass(2.0).run(PlayAction::NextStep).run(PageAction::Leave);
    assert!(matches!(table.app.activity(), Activity::Home(_)));
}

#[test]
fn the_hand_comes_soon_after_a_slip() {
    let mut table = Table::new(CheckerItOut, "");
    let scene = table.open_lesson(Lesson::Moving).until_my_turn().pass(3.0).scene();
    assert_eq!(scene.hand, None);
    let legal = scene.rules.legal_moves(&scene.position);
    let slip = legal.iter().find(|it| !scene.stars.contains(it.to())).unwrap();
    table.play(&legal.full_text(slip)).until_my_turn();
    assert_eq!(table.pass(3.0).scene().hand, Some(slip.from()));
}
