//! Random use of every activity, held against a model of what each action must lead to. A failure is shrunk.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest_state_machine::{ReferenceStateMachine, StateMachineTest};

use super::*;
use crate::app::activity::course::CourseInput;
use crate::app::activity::details::DetailsInput;
use crate::app::activity::home::HomePage;
use crate::app::activity::house_rules::HouseRulesInput;
use crate::app::activity::person::PersonInput;
use crate::app::activity::play::PlayInput;
use crate::app::activity::review::ReviewInput;
use crate::app::activity::rules_page::RulesInput;
use crate::app::activity::score_sheet::ScoreSheetInput;
use crate::app::activity::who::WhoInput;
use crate::formats::{PdnLines, to_pdn, to_save};
use crate::game::Standing;
use crate::game::{HeadStart, Level, Mark};
use crate::rules::Piece;

const COLLECTION: &str = "[GameType \"20\"] 1. 32-28 18-23 2. 37-32 {slip} (2. 33-29) 23-29 2-0\n\n1. c3-d4 f6-g5 *\n\n\
    [GameType \"21\"] [FEN \"W:W22,30:B10,18\"] 1. 22x6 *\n";

thread_local! {
    /// What the runs on this thread have come across.
    static SEEN: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

fn note(what: &'static str) {
    SEEN.with_borrow_mut(|seen| seen.insert(what));
}

/// One thing that a user does. Its indices choose among whatever is on screen at that moment.
#[derive(Clone, Debug)]
enum UserStep {
    /// A click on a square that does something, so that games get far and captures are left half made.
    AptClick(Index),
    WholeMove(Index),
    Gesture(Index, Index),
    Do(Action),
    /// Presses something that only the activity on screen has.
    Use(Index, Index),
    Answer(Index),
    OpenCollection,
    Reopen(Index),
    Wait(u8),
    /// Lets background work finish.
    Settle,
    Relaunch,
    UndoAll,
}

/// What the user has asked for, as far as it does not depend on the moves.
#[derive(Clone, Debug)]
struct Model {
    variant: Variant,
    is_timed: bool,
    faces_computer: bool,
}

impl ReferenceStateMachine for Model {
    type State = Self;
    type Transition = UserStep;

    fn init_state() -> BoxedStrategy<Self> {
        let choices = (select(Variant::ALL), any::<bool>(), prop::bool::weighted(0.25));
        choices.prop_map(|(variant, is_timed, faces_computer)| Self { variant, is_timed, faces_computer }).boxed()
    }

    fn transitions(_: &Self) -> BoxedStrategy<UserStep> {
        let index = any::<Index>;
        let edits = [
            Action::Play(PlayAction::Undo),
            Action::Play(PlayAction::Redo),
            Action::Play(PlayAction::Back),
            Action::Play(PlayAction::Promote),
            Action::Play(PlayAction::DeleteMoves),
            Action::Play(PlayAction::ReplaceMove),
            Action::Page(PageAction::Study),
            Action::Page(PageAction::Leave),
        ];
        prop_oneof![
            14 => index().prop_map(UserStep::AptClick),
            14 => index().prop_map(UserStep::WholeMove),
            6 => (index(), index()).prop_map(|(kind, place)| UserStep::Gesture(kind, place)),
            16 => select(Action::ALL).prop_map(UserStep::Do),
            14 => select(edits.to_vec()).prop_map(UserStep::Do),
            16 => (index(), index()).prop_map(|(kind, which)| UserStep::Use(kind, which)),
            12 => index().prop_map(UserStep::Answer),
            1 => Just(UserStep::OpenCollection),
            1 => index().prop_map(UserStep::Reopen),
            3 => any::<u8>().prop_map(UserStep::Wait),
            1 => prop_oneof![Just(UserStep::Settle), Just(UserStep::Relaunch), Just(UserStep::UndoAll)],
        ]
        .boxed()
    }

    fn apply(model: Self, _: &UserStep) -> Self {
        model
    }
}

struct Run {
    table: Table,
    /// The document on the board, and its game as it arrived there.
    first: (Stamp, String),
}

/// A game's text, less what only looking at it changes: the move on view and the time on the clocks.
fn content(game: &Game) -> String {
    let mut game = game.clone().without_taken_back();
    game.clock = None;
    game.edit_tree(|tree| tree.all().into_iter().for_each(|node| tree[node].clocks = None));
    game.view(crate::game::NodeId::ROOT);
    to_save(&game)
}

impl Run {
    fn gesture(&mut self, kind: Index, place: Index) {
        let Some(scene) = self.table.app.activity().scene(&self.table.app.shared) else { return };
        let board = scene.rules.board();
        let cell = *place.get(&board.cells().collect::<Vec<_>>());
        let square = *place.get(&board.squares().iter().collect::<Vec<_>>());
        let letter = *place.get(&"0123456789abcdx-é ".chars().collect::<Vec<_>>());
        use Gesture::*;
        let gestures = [
            Click(cell),
            Lift(square),
            Drop(Some(cell)),
            Drop(None),
            Hover(Some(square)),
            Draw(crate::game::Drawing { pen: crate::game::Pen::Red, from: square, to: square }),
            Type(letter),
            Backspace,
            PlayTyped,
        ];
        self.table.run(
            *kind.get(&[&gestures[..], &[Cancel, Choose(1), PreviewChoice(Some(1)), MakeTheJump, Forfeit]].concat()),
        );
    }

    fn inputs(&self, which: Index) -> Vec<Command> {
        let app = &self.table.app;
        let side = *which.get(&Side::BOTH);
        let node = *which.get(&app.game().tree().all());
        match app.activity() {
            Activity::Home(_) => vec![
                HomeInput::Rules((*which.get(Variant::ALL)).into()).into(),
                HomeInput::HeadStart(Some(HeadStart::FewerMen { stronger: side, men: 4 })).into(),
                HomeInput::SwapColours.into(),
                HomeInput::Show(HomePage::Seat(side)).into(),
                HomeInput::Seat(side, Sitter::New(*which.get(&Animal::ALL))).into(),
                HomeInput::Play.into(),
                HomeInput::Play.into(),
            ],
            Activity::Who(_) => {
                let known = app.people().iter().map(|person| WhoInput::Person(person.id).into());
                known.chain([WhoInput::SomeoneNew.into(), WhoInput::Add(Animal::Owl).into()]).collect()
            }
            Activity::Person(_) => {
                let inputs = [PersonInput::Name("\"\n".into()), PersonInput::AskRemove, PersonInput::Remove];
                inputs.map(Into::into).into()
            }
            Activity::HouseRules(form) => {
                let options: Vec<_> = form.switches().into_iter().flat_map(|switch| switch.options).collect();
                vec![
                    HouseRulesInput::Change(which.get(&options).0).into(),
                    HouseRulesInput::Name("\"".into()).into(),
                    HouseRulesInput::Play.into(),
                ]
            }
            Activity::Play(_) => vec![PlayInput::GoTo(node).into(), PlayAction::Last.into(), PageAction::Solve.into()],
            Activity::Study(_) => {
                vec![
                    StudyInput::GoTo(node).into(),
                    StudyInput::Comment(node, "}\"\n".into()).into(),
                    StudyInput::Judge(Some(Mark(3))).into(),
                    StudyInput::SwitchDiagram.into(),
                    open_game(which.index(4)).into(),
                    ListInput::FollowBoard(true).into(),
                    app.game().legal_moves().iter().next().map_or(ListInput::ClearTicks, ListInput::Play).into(),
                    ListInput::Tick(listed(which.index(4))).into(),
                ]
            }
            Activity::Details(_) => {
                vec![
                    DetailsInput::Name(side, "\\ ".into()).into(),
                    DetailsInput::Computer(side, None).into(),
                    DetailsInput::Apply.into(),
                ]
            }
            Activity::SetUp(_) => vec![
                SetUpInput::Turn(side).into(),
                SetUpInput::Brush(Some(Piece::king(side))).into(),
                SetUpInput::Done.into(),
            ],
            Activity::ScoreSheet(_) => vec![
                ScoreSheetInput::GoTo(node).into(),
                ScoreSheetInput::Name(side, "A".into()).into(),
                ScoreSheetInput::Result(Standing::WonBy(side)).into(),
            ],
            Activity::Rules(_) => vec![RulesInput::Topic(which.index(7)).into(), PageAction::Leave.into()],
            Activity::Learn(course) => vec![
                CourseInput::Open(*which.get(&crate::coach::Step::chapters(&course.rules).concat())).into(),
                ExerciseAction::ShowMe.into(),
                ExerciseAction::Next.into(),
                PageAction::Leave.into(),
            ],
            Activity::Puzzles(_) | Activity::Problems(_) => {
                vec![PlayAction::Hint.into(), ExerciseAction::Next.into(), PageAction::Leave.into()]
            }
            Activity::Review(_) => {
                vec![
                    ReviewInput::ShowPlayed.into(),
                    ReviewInput::NearPly(which.index(9)).into(),
                    PageAction::Leave.into(),
                ]
            }
            Activity::Help(_) => vec![PageAction::Leave.into()],
        }
    }

    fn answer(&mut self, index: Index) {
        let path = self.table.path(["a", "b.draughts", "c.pdn", "many.pdn"][index.index(4)]);
        let replies = [Reply::Confirm, Reply::Cancel, Reply::Discard, Reply::Replace, Reply::Resigns(Side::White)];
        self.table.run(Command::Picked(Some(path).filter(|_| index.index(5) > 0))).reply(index.get(&replies).clone());
    }

    /// Undoing every edit gives back the game that came onto the board, and redoing them all the one that is there.
    fn undo_all(&mut self) {
        let now = self.table.app.shared.now;
        let is_known = self.table.app.stamps().document == self.first.0;
        let document = self.table.app.shared.workspace.document_mut();
        document.stop_looking();
        // An ending that the game came with can be undone too, and then there is no way back to it but Redo.
        if is_known && !self.first.1.contains("ending: ") {
            let present = content(document.own_game());
            let mut steps = 0;
            while document.is_edited() {
                document.undo(now);
                steps += 1;
            }
            assert_eq!(content(document.own_game()), self.first.1);
            (0..steps).for_each(|_| document.redo(now));
            assert_eq!(content(document.own_game()), present);
            if steps > 3 {
                note("a long history");
            }
        }
        self.table.pass(0.0);
    }

    fn relaunch(mut self) -> Self {
        self.undo_all();
        // A game of a PDN file comes back as PDN has it.
        let is_pdn = self.table.app.is_game_in_file() && self.table.app.game().imported;
        let seen = |table: &Table| {
            let game = table.app.shared.document().own_game();
            (if is_pdn { to_pdn(game, PdnLines::All) } else { content(game) }, *game.position())
        };
        let before = seen(&self.table);
        let title = self.table.title();
        let table = self.table.relaunch();
        assert_eq!(seen(&table), before, "the same game is back");
        assert!(table.app.title().starts_with('•') || !title.starts_with('•'));
        Self { table, ..self }
    }
}

impl StateMachineTest for Run {
    type SystemUnderTest = Self;
    type Reference = Model;

    fn init_test(model: &Model) -> Self {
        let mut table = Table::new(model.variant, "");
        table.start(|setup| {
            setup.clock = model.is_timed.then_some([Allowance::PRESETS[0]; 2]);
            setup.seats[0].set_machine(model.faces_computer.then_some(Level::ONE).map(Machine::BuiltIn));
        });
        Self { first: (table.app.shared.document().stamps().document, content(table.app.game())), table }
    }

    fn apply(mut run: Self, _: &Model, user_step: UserStep) -> Self {
        let may_write = matches!(
            user_step,
            UserStep::OpenCollection
                | UserStep::Answer(_)
                | UserStep::Do(Action::File(FileAction::Save | FileAction::AddToOpenFile))
        );
        let is_undo = matches!(user_step, UserStep::Do(Action::Play(PlayAction::Undo)));
        let file_before = std::fs::read(run.table.path("many.pdn")).ok();
        let scene = run.table.app.activity().scene(&run.table.app.shared);
        match (user_step, scene) {
            (UserStep::AptClick(index), Some(scene)) if !scene.movable.is_empty() => {
                let apt: Vec<_> =
                    if scene.reachable.is_empty() { scene.movable } else { scene.reachable }.iter().collect();
                run.table.run(Gesture::Click(scene.rules.board().cell(*index.get(&apt))));
            }
            (UserStep::WholeMove(index), Some(scene)) if !scene.movable.is_empty() => {
                let legal = scene.rules.legal_moves(&scene.position);
                if !legal.is_empty() {
                    run.table.play(&legal.full_text(*index.get(legal.as_slice())));
                }
            }
            (UserStep::AptClick(_) | UserStep::WholeMove(_), _) => {}
            (UserStep::Gesture(kind, place), _) => run.gesture(kind, place),
            (UserStep::Do(action), _) => _ = run.table.run(action),
            (UserStep::Use(kind, which), _) => _ = run.table.run(kind.get(&run.inputs(which)).clone()),
            (UserStep::Answer(index), _) => run.answer(index),
            (UserStep::OpenCollection, _) => _ = run.table.open("many.pdn", COLLECTION),
            (UserStep::Reopen(index), _) => {
                run.table.run(PageAction::OurGames).settle().run(open_game(index.index(3)));
            }
            (UserStep::Wait(tenths), _) => _ = run.table.pass(f32::from(tenths).powi(2) / 300.0),
            (UserStep::Settle, _) => _ = run.table.settle(),
            (UserStep::UndoAll, _) => run.undo_all(),
            (UserStep::Relaunch, _) => run = run.relaunch(),
        }
        let document = run.table.app.shared.document();
        // A game of a file comes back with the history that it had.
        let is_new = document.stamps().document != run.first.0;
        // Undo goes on into the moves that a game came with.
        let is_cut_back =
            is_undo && content(document.own_game()).matches("route").count() < run.first.1.matches("route").count();
        if (is_new || is_cut_back) && !document.is_edited() {
            run.first = (document.stamps().document, content(document.own_game()));
        }
        let file_after = std::fs::read(run.table.path("many.pdn")).ok();
        assert!(may_write || file_after == file_before, "a file of games is written only on Save");
        run
    }

    fn check_invariants(run: &Self, _: &Model) {
        let app = &run.table.app;
        let text = to_save(app.game());
        let read = GameFile::read(text.clone().into()).unwrap_or_else(|error| panic!("{error}\n{text}")).game(0, None);
        assert_eq!((&read.fault, to_save(&read.game), read.game.position()), (&None, text, app.game().position()));
        assert!(!run.table.notices().contains("went wrong"));
        assert!(app.activity().shows_game() || !app.game().is_clock_running() || app.is_under_strict_rules());
        if let Some(suggestion) = app.question().and_then(|question| question.path) {
            assert!(
                Path::new(&suggestion).starts_with(run.table.folder.path()),
                "a test must never write to {suggestion}"
            );
        }
        assert!(app.activity().prompt(&app.shared).is_none_or(|prompt| !prompt.spoken.is_empty()));
        note(app.activity().name());
        let facts = [
            (app.question().is_some(), "a question"),
            (app.activity().scene(&app.shared).is_some_and(|scene| !scene.jumped.is_empty()), "half a capture"),
            (app.is_game_in_file(), "a game of a collection"),
            (matches!(app.activity(), Activity::Study(study) if study.annotation.is_some()), "an annotation"),
        ];
        facts.into_iter().filter(|(holds, _)| *holds).for_each(|(_, what)| note(what));
    }

    fn teardown(run: Self, _: Model) {
        run.relaunch();
    }
}

#[test]
fn after_any_use_the_game_is_legal_comes_back_after_a_kill_and_undo_leads_back_to_its_start() {
    let config = Config {
        cases: 90,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 600,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config.clone()).run(&Model::sequential_strategy(100..300), |(model, user_steps, counter)| {
            Run::test_sequential(config.clone(), model, user_steps, counter);
            Ok(())
        });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let others = ["a question", "half a capture", "a game of a collection", "an annotation", "a long history"];
    let missed: Vec<_> =
        Activity::NAMES.iter().chain(&others).filter(|it| SEEN.with_borrow(|seen| !seen.contains(*it))).collect();
    assert!(missed.is_empty(), "no run came across {missed:?}");
}
