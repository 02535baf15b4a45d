//! Every screen and board state: its picture is held against `tests/snapshots`, and none of its text is cut off.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test snapshots` writes the pictures anew. They are kept at half size, and each run
//! that finds a difference or updates them leaves the full-size pictures in `target/snapshots`.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use super::*;
use crate::app::RuleSet;
use crate::app::activity::course::CourseInput;
use crate::app::activity::details::DetailsInput;
use crate::app::activity::home::{HomeInput, HomePage, Sitter};
use crate::app::activity::person::PersonInput;
use crate::app::activity::rules_page::RulesInput;
use crate::app::activity::set_up::SetUpInput;
use crate::app::activity::study::ListInput;
use crate::app::activity::who::WhoInput;
use crate::app::board::Gesture;
use crate::app::tests::{listed, open_game};
use crate::app::{Allowance, Animal, BoardTheme, Brightness, ClubRules, Machine, Pace, Reply};
use crate::coach::{Lesson, Step};
use crate::game::{HeadStart, Level};
use crate::rules::Variant::*;
use crate::rules::{Capturing, HouseRules};
use crate::words::Language;

const WIDE: [f32; 2] = [1180.0, 800.0];
const TALL: [f32; 2] = [640.0, 950.0];
const SMALL: [f32; 2] = [640.0, 480.0];

const THREE_TO_TAKE: &str = "32-28 18-23 37-32 23-29 34x23 17-22 28x17";
const CLUB_GAMES: &str = "[Event \"Club night\"] [Date \"2026.03.14\"] [White \"Player A\"] [Black \"Player B\"] [GameType \"20\"]\n\
    1. 32-28 18-23 2. 37-32? {The oldest trap there is. The man on 37 guarded the way to the edge, and Black now gives two to take three. [%csl R26][%cal Y2329,B1722]} (2. 33-29 23x32 3. 37x28 {is the usual way.}) 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2\n\n\
    [Event \"Club night\"] [Date \"2026.03.21\"] [White \"Player C\"] [Black \"Player A\"] [GameType \"20\"] 1. 33-29 19-23 1-1\n";

const PROBLEM: &str = "[Event \"Two for one\"] [GameType \"21\"] [FEN \"W:W22,23,27,30:B6,14,15,1\"] {Give one away first.} 1. 22-18 15x22 *";

struct State {
    name: &'static str,
    /// A screen has pictures in every size and both looks. A state of the board has one.
    is_screen: bool,
    /// `None` for a first launch.
    variant: Option<Variant>,
    reach: fn(&mut Screen) -> &mut Screen,
}

const fn screen(name: &'static str, variant: Option<Variant>, reach: fn(&mut Screen) -> &mut Screen) -> State {
    State { name, is_screen: true, variant, reach }
}

const fn board(name: &'static str, variant: Variant, reach: fn(&mut Screen) -> &mut Screen) -> State {
    State { name, is_screen: false, variant: Some(variant), reach }
}

fn robot(level: u8) -> Sitter {
    Sitter::Machine(Machine::BuiltIn(Level::new(level).unwrap()))
}

impl Screen {
    /// Three people, of whom two sit at the table on Home and have played a game.
    pub(super) fn family(&mut self) -> &mut Self {
        let seats = [
            (Side::White, Animal::Fox, ""),
            (Side::White, Animal::Bear, "Grandpa"),
            (Side::Black, Animal::Rabbit, "Junior"),
        ];
        for (side, animal, name) in seats {
            self.run(PageAction::NewGame).run(HomeInput::Seat(side, Sitter::New(animal)));
            let id = self.app().people().iter().last().unwrap().id;
            self.run(HomeInput::OpenPerson(id)).run(PersonInput::Name(name.into())).run(PageAction::Leave);
        }
        self.run(HomeInput::Play).point("11 15").run(PlayAction::Resign).run(Reply::Resigns(Side::White));
        self.run(PageAction::NewGame)
    }

    /// Junior beats the first friend. It takes its seat last, since its own moves would differ from run to run.
    fn beats_first_friend(&mut self) -> &mut Self {
        self.family().run(HomeInput::Seat(Side::White, Sitter::Guest)).run(HomeInput::Play);
        self.point("11 15 22 18 15 22").run(PlayAction::Resign).run(Reply::Resigns(Side::White));
        let friend = Some(Machine::BuiltIn(Level::FIRST_FRIEND));
        self.run(PageAction::Details).run(DetailsInput::Computer(Side::White, friend)).run(DetailsInput::Apply)
    }

    /// Clicks the squares by command, which works in every language and shows no square's name.
    fn point(&mut self, squares: &str) -> &mut Self {
        let board = *self.scene().rules.board();
        for square in board.squares_in(squares).unwrap() {
            self.harness.state_mut().as_mut().unwrap().app.run(Gesture::Click(board.cell(square)));
        }
        self.settle()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.run(Command::Pasted(text.into()))
    }

    fn named(&mut self) -> &mut Self {
        self.run(PageAction::NewGame)
            .run(HomeInput::Name(Side::White, "Grandma".into()))
            .run(HomeInput::Name(Side::Black, "Tiger".into()))
    }

    fn themed(&mut self, theme: BoardTheme) -> &mut Self {
        let settings = crate::app::Settings { theme, ..self.app().settings().clone() };
        self.paste("W:W18,22,25,K10:B1,5,7,K20,12")
            .point("22 17 20 24 18")
            .run(Command::ChangeSettings(Box::new(settings)))
    }

    fn reviewed(&mut self) -> &mut Self {
        self.point(THREE_TO_TAKE).point("19 26").run(PageAction::Review).until_my_turn()
    }

    /// Lets time pass until the pupil is to move, or has solved the exercise and the board is at rest.
    pub(super) fn until_my_turn(&mut self) -> &mut Self {
        let step = std::mem::replace(&mut self.outside.borrow_mut().step, Duration::from_millis(500));
        self.wait_for(|app| {
            let is_to_move = !app.scene().unwrap().movable.is_empty();
            is_to_move || app.activity().is_solved() && app.next_frame().is_none()
        });
        self.outside.borrow_mut().step = step;
        self
    }

    fn solve(&mut self) -> &mut Self {
        while !self.until_my_turn().app().activity().is_solved() {
            let scene = self.run(PlayAction::Hint).run(PlayAction::Hint).scene();
            for square in scene.arrows[0].route.squares() {
                self.harness.state_mut().as_mut().unwrap().app.run(Gesture::Click(scene.rules.board().cell(square)));
            }
        }
        self
    }

    fn lesson(&mut self, lesson: Lesson) -> &mut Self {
        // Not through `run`, which would wait for the pictures of the path.
        self.harness.state_mut().as_mut().unwrap().app.run(PageAction::Learn);
        self.run(CourseInput::Open(Step::Lesson(lesson)))
    }

    fn finish_lesson(&mut self) -> &mut Self {
        self.lesson(Lesson::Moving).solve().run(ExerciseAction::Next).solve().run(ExerciseAction::Next).solve()
    }

    fn collection(&mut self) -> &mut Self {
        self.paste(CLUB_GAMES).wait_for(|app| app.open_file().is_some() && is_listed(app))
    }

    /// Presses the button whose label is the message `id`, whatever the language.
    fn press_label(&mut self, id: &str) -> &mut Self {
        self.press(&crate::words::tr!(id))
    }
}

const STATES: &[State] = &[
    screen("home", None, |it| it),
    screen("home-later", Some(CheckerItOut), |it| {
        it.family().run(HomeInput::Play).point("11 15 23 19").run(PageAction::NewGame);
        it.run(HomeInput::Rules(Ga242.into())).run(HomeInput::Play).point("32 28");
        it.run(PageAction::NewGame).run(HomeInput::Seat(Side::Black, robot(3)));
        it.run(HomeInput::Clock(Some([Allowance::PRESETS[3]; 2])));
        it.run(HomeInput::HeadStart(Some(HeadStart::FewerMen { stronger: Side::Black, men: 3 })))
    }),
    screen("gallery", None, |it| it.run(HomeInput::Show(HomePage::Gallery))),
    screen("seats", None, |it| {
        it.beats_first_friend().run(PageAction::NewGame).run(HomeInput::Show(HomePage::Seat(Side::White)))
    }),
    screen("animals", None, |it| it.run(HomeInput::Show(HomePage::Animals(Side::White)))),
    screen("who", None, |it| it.family().run(PageAction::Learn)),
    screen("person", None, |it| {
        let id = it.beats_first_friend().app().people().iter().last().unwrap().id;
        it.run(PageAction::People).run(WhoInput::Person(id))
    }),
    screen("robot", None, |it| {
        it.family().run(HomeInput::Seat(Side::White, robot(0)));
        it.run(HomeInput::HeadStart(Some(HeadStart::FewerMen { stronger: Side::White, men: 2 }))).run(HomeInput::Play)
    }),
    screen("win", None, Screen::beats_first_friend),
    screen("house-rules", Some(Italian), |it| it.run(PageAction::HouseRules)),
    screen("huff", Some(CheckerItOut), |it| {
        let huffing = HouseRules { capturing: Capturing::OrHuff, ..HouseRules::new(CheckerItOut) };
        it.run(Command::StartGame(RuleSet::new(&huffing.rules().unwrap(), ""))).point("11 15 22 18 9 13")
    }),
    screen("play", Some(CheckerItOut), |it| it.point("9 13 22 18 10 15 25 22 6 10 29 25 10")),
    screen("capture", Some(Ga242), |it| {
        it.named().run(HomeInput::Clock(Some([Allowance::PRESETS[2]; 2]))).run(HomeInput::Play);
        it.point(THREE_TO_TAKE).point("19")
    }),
    screen("ending", Some(CheckerItOut), |it| it.paste("B:W14,22:B9,K2,12,K28,20").point("9 25")),
    screen("rules", Some(Ga242), |it| it.run(PageAction::HowToPlay).run(RulesInput::Topic(3))),
    screen("set-up", Some(Russian), |it| it.run(PageAction::SetUp)),
    screen("details", Some(English), |it| it.run(PageAction::Details).run(DetailsInput::Tag(3, "2026.03.14".into()))),
    screen("games", Some(Ga242), |it| it.collection().run(PlayAction::Forward)),
    screen("one-player", Some(Ga242), |it| {
        it.collection().run(ListInput::Text("Player A".into())).run(ListInput::Colour(Side::White, true));
        it.run(PlayAction::Forward).run(PlayAction::Forward).run(PlayAction::Forward)
    }),
    screen("projector", Some(Ga242), |it| {
        it.collection()
            .run(PlayAction::Projector)
            .run(PlayAction::Forward)
            .run(PlayAction::Forward)
            .run(PlayAction::Forward)
    }),
    screen("new-problem", Some(English), |it| it.run(PageAction::AddProblem).paste("W:W22,23,27,30:B6,14,15,1")),
    screen("solution", Some(English), |it| {
        it.run(PageAction::AddProblem).paste("W:W22,23,27,30:B6,14,15,1").run(SetUpInput::Done).point("22 18")
    }),
    screen("our-games", Some(CheckerItOut), |it| {
        for (date, moves) in [("2026.03.14", "11 15 23 19"), ("2026.03.15", "32 28 19 23 28 19")] {
            it.run(PageAction::Details).run(DetailsInput::Tag(3, date.into())).run(DetailsInput::Apply).point(moves);
            it.named().run(HomeInput::Rules(Ga242.into())).run(HomeInput::Play);
        }
        it.run(PageAction::OurGames).run(ListInput::Tick(listed(0))).run(open_game(1))
    }),
    screen("import", Some(International), |it| {
        let final_round =
            "The final, 2024\n1. 32-28 19-23 2. 28x19 14x23\nBlack might take 13x24.\n3. 37-32 White wins.";
        it.run(Command::Pasted(format!("{final_round}\n\nA problem\nWhite: 27, 31, 36\nBlack: 3, 18\n27-22, 31x22")))
    }),
    board("only-looking", Ga242, |it| {
        let played = it.collection().app().game().legal_moves().parse("33-29").unwrap();
        it.run(ListInput::Play(played))
    }),
    screen("score-sheet", Some(International), |it| {
        it.run(PageAction::EnterScoreSheet).point("32 28 19 23 37 32 10 14")
    }),
    screen("club-game", Some(English), |it| {
        it.run(PageAction::ClubGame).run(HomeInput::Clock(Some([Allowance::CLUB_PRESETS[0]; 2])));
        it.run(HomeInput::Club(ClubRules { draws_opening: true, is_strict: false }))
    }),
    board("club-clocks", English, |it| {
        it.run(PageAction::ClubGame)
            .press_label("clock-none")
            .run(HomeInput::Clock(Some([Allowance::CLUB_PRESETS[0]; 2])))
    }),
    screen("study", Some(Ga242), |it| {
        it.collection()
            .run(PageAction::Games)
            .run(PlayAction::Forward)
            .run(PlayAction::Forward)
            .run(PlayAction::Forward)
    }),
    screen("question", Some(Ga242), |it| it.named().run(HomeInput::Play).point("32 28").run(PlayAction::Resign)),
    screen("notice", Some(Ga242), |it| it.paste("1. c3-d4 f6-g5 2. b2-c3 *")),
    screen("lesson", Some(CheckerItOut), |it| {
        it.lesson(Lesson::JumpingOn).wait_for(|app| app.scene().unwrap().hand.is_some())
    }),
    screen("path", Some(CheckerItOut), |it| it.finish_lesson().run(ExerciseAction::Next)),
    screen("diploma", None, |it| {
        it.family().run(PageAction::Learn).run(WhoInput::Guest).run(CourseInput::Open(Step::Diploma))
    }),
    board("lesson-finished", Ga242, Screen::finish_lesson),
    board("lesson-no-voice", Ga242, |it| it.lesson(Lesson::Guarding).until_my_turn().run(Command::Spoke(false))),
    screen("helper", Some(CheckerItOut), |it| {
        let friend = Some(Machine::BuiltIn(Level::FIRST_FRIEND));
        it.point("11 15 23 19").run(PageAction::Details).run(DetailsInput::Computer(Side::White, friend));
        it.run(DetailsInput::Apply).point("12 16")
    }),
    screen("review", Some(Ga242), Screen::reviewed),
    screen("puzzle", Some(Ga242), |it| {
        it.reviewed().run(ExerciseAction::KeepPuzzle).run(PageAction::Puzzles).until_my_turn().run(PlayAction::Hint)
    }),
    screen("problem", Some(Ga242), |it| it.paste(PROBLEM).run(PageAction::Solve).until_my_turn()),
    board("problem-opened", Ga242, |it| it.paste(PROBLEM)),
    board("lesson-solved", Ga242, |it| it.lesson(Lesson::Moving).solve()),
    screen("keyboard", Some(Ga242), |it| it.run(PageAction::Shortcuts)),
    board("about", Ga242, |it| it.run(PageAction::About)),
    board("log", Ga242, |it| it.run(PageAction::Log)),
    board("menu", Ga242, |it| it.press_label("menu-variant")),
    board("clocks", Ga242, |it| {
        it.run(PageAction::NewGame).press_label("clock-none").run(HomeInput::Clock(Some([Allowance::PRESETS[1]; 2])))
    }),
    board("head-start", Ga242, |it| it.named().press_label("head-start-none")),
    board("must-jump", CheckerItOut, |it| it.point("11 15 22 18")),
    board("forfeit", CheckerItOut, |it| it.point("11 15 22 18 9 13")),
    board("between-jumps", Ga242, |it| it.point(THREE_TO_TAKE).point("19 28")),
    board("several-landings", International, |it| it.paste("W:WK46:BK37,1,3").point("46")),
    board("which-way", Ga242, |it| it.paste("W:WK4:B13,20,32,37").point("4 15")),
    board("crossing-route", Ga242, |it| it.paste("W:W43:B38,28,18,17,27,1").point("43")),
    board("refused", Ga242, |it| it.paste("W:W32,35:B17,27,30").point("35 24")),
    board("pointed-at", Ga242, |it| it.point("37 28")),
    board("looking-back", Ga242, |it| it.point(THREE_TO_TAKE).run(PlayAction::Back)),
    board("hint", CheckerItOut, |it| {
        it.paste("W:WK22,29,30:B14,23,4")
            .run(PlayAction::Hint)
            .run(PlayAction::Hint)
            .wait_for(|app| !app.scene().unwrap().arrows.is_empty())
    }),
    board("draw", International, |it| it.paste("W:WK47:BK4").point("47 42 4 9 42 47 9 4 47 42 4 9 42 47 9 4")),
    board("resigned", Ga242, |it| {
        it.named()
            .run(HomeInput::Play)
            .point(THREE_TO_TAKE)
            .point("19 26")
            .run(PlayAction::Resign)
            .run(Reply::Resigns(Side::White))
    }),
    board("turkish", Turkish, |it| it.point("d3 d4 e6 e5 d4")),
    board("club", English, |it| it.themed(BoardTheme::Club)),
    board("red-and-black", English, |it| it.themed(BoardTheme::RedAndBlack)),
    board("high-contrast", English, |it| it.themed(BoardTheme::HighContrast)),
];

fn reach(state: &State, size: [f32; 2], language: Language) -> Screen {
    let mut screen = Screen::launch(size, |launch| {
        launch.variant = state.variant;
        launch.settings.language = Some(language);
        launch.settings.animation = Pace::Off;
    });
    // The clocks stand still, so that a picture does not depend on how many frames it took.
    screen.outside.borrow_mut().step = Duration::ZERO;
    (state.reach)(&mut screen).harness.remove_cursor();
    screen.settle();
    screen
}

/// Says what is wrong with the picture of `screen`, if anything.
fn compare(screen: &Screen, name: &str) -> Option<String> {
    /// The few levels of colour keep the files small. Rounding may differ by one of them on another processor.
    const STEP: u8 = 8;
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join(format!("tests/snapshots/{name}.png"));
    let picture = screen.picture();
    let new = picture.to_pixmap(2, STEP.into());
    let differences =
        Pixmap::load_png(&path).ok().filter(|old| old.width() == new.width() && old.height() == new.height());
    let differences = differences
        .map(|old| old.data().iter().zip(new.data()).filter(|(old, new)| old.abs_diff(**new) > STEP).count());
    let is_updating = std::env::var_os("UPDATE_SNAPSHOTS").is_some();
    if differences != Some(0) || is_updating {
        std::fs::create_dir_all(root.join("target/snapshots")).unwrap();
        picture.to_pixmap(1, 1.0).save_png(root.join(format!("target/snapshots/{name}.png"))).unwrap();
    }
    if differences != Some(0) && is_updating {
        new.save_png(&path).unwrap();
    }
    (differences != Some(0) && !is_updating).then(|| format!("{name}: {differences:?} values differ"))
}

fn check_snapshots(size_name: &str, size: [f32; 2]) {
    let mut faults = Vec::new();
    for state in STATES.iter().filter(|state| state.is_screen || size == WIDE) {
        let mut screen = reach(state, size, Language::English);
        let looks = [(Brightness::Light, "light"), (Brightness::Dark, "dark")];
        for (brightness, look) in looks.into_iter().take(if state.is_screen { 2 } else { 1 }) {
            let settings = crate::app::Settings { brightness, ..screen.app().settings().clone() };
            screen.run(Command::ChangeSettings(Box::new(settings)));
            let name =
                if state.is_screen { format!("{}-{size_name}-{look}", state.name) } else { state.name.to_owned() };
            faults.extend(compare(&screen, &name));
        }
    }
    assert!(faults.is_empty(), "see target/snapshots: {faults:#?}");
}

#[test]
fn snapshots_of_a_wide_window() {
    check_snapshots("wide", WIDE);
}

#[test]
fn snapshots_of_a_tall_window() {
    check_snapshots("tall", TALL);
}

#[test]
fn snapshots_of_the_smallest_window() {
    check_snapshots("small", SMALL);
}

#[test]
fn every_activity_has_a_snapshot() {
    let shown: Vec<_> =
        STATES.iter().map(|state| reach(state, SMALL, Language::English).app().activity().name()).collect();
    assert!(Activity::NAMES.iter().all(|name| shown.contains(name)), "{shown:?}");
}

#[test]
fn no_text_is_cut_off_and_no_control_vanishes_in_any_language_or_size() {
    let mut cut = std::collections::BTreeSet::new();
    for (state, language) in STATES.iter().flat_map(|state| Language::ALL.map(|language| (state, language))) {
        let mut screen = reach(state, WIDE, language);
        for size in [WIDE, TALL, SMALL, [480.0, 700.0], [800.0, 600.0], [1000.0, 700.0]] {
            screen.harness.set_size(size.into());
            let is_control = |role| matches!(role, Role::Button | Role::RadioButton | Role::TextInput);
            for control in screen.settle().harness.get_all_by(|node| is_control(node.role())) {
                if control.rect().size().min_elem() < 16.0 {
                    cut.insert(format!("{} {language:?} {size:?}: {:?}", state.name, control.accesskit_node().label()));
                }
            }
            for shown in screen.texts() {
                let text = shown.galley.text();
                // What a file or a player wrote may end in an ellipsis, and a list may be scrolled.
                let is_users = CLUB_GAMES.contains(text)
                    || text.starts_with(|it: char| it.is_ascii_digit()) && text.contains('-')
                    || text.contains("Club night");
                let is_outside =
                    shown.rect.left() < shown.clip.left() - 1.0 || shown.rect.right() > shown.clip.right() + 1.0;
                if shown.galley.elided && !is_users || is_outside {
                    cut.insert(format!("{} {language:?} {size:?}: {text}", state.name));
                }
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
