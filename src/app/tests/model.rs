//! Random use of every activity, held against a model of what each action must lead to. A failure is shrunk.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest_state_machine::{ReferenceStateMachine, StateMachineTest};

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::app::activity::house_rules::HouseRulesInput;
use crate::app::activity::lessons::LessonsInput;
use crate::app::activity::play::PlayInput;
use crate::app::activity::review::ReviewInput;
use crate::app::activity::rules_page::RulesInput;
use crate::app::activity::score_sheet::ScoreSheetInput;
use crate::formats::{GameFile, to_save};
use crate::game::Standing;
use crate::game::{Game, HeadStart, Level, Mark};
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
enum Deed {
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
    type Transition = Deed;

    fn init_state() -> BoxedStrategy<Self> {
        let choices = (select(Variant::ALL), any::<bool>(), prop::bool::weighted(0.25));
        choices.prop_map(|(variant, is_timed, faces_computer)| Self { variant, is_timed, faces_computer }).boxed()
    }

    fn transitions(_: &Self) -> BoxedStrategy<Deed> {
        let index = any::<Index>;
        let edits = [
            Action::Undo,
            Action::Redo,
            Action::Back,
            Action::Promote,
            Action::DeleteMoves,
            Action::ReplaceMove,
            Action::Study,
            Action::Leave,
        ];
        prop_oneof![
            14 => index().prop_map(Deed::AptClick),
            14 => index().prop_map(Deed::WholeMove),
            6 => (index(), index()).prop_map(|(kind, place)| Deed::Gesture(kind, place)),
            16 => select(Action::ALL).prop_map(Deed::Do),
            14 => select(edits.to_vec()).prop_map(Deed::Do),
            16 => (index(), index()).prop_map(|(kind, which)| Deed::Use(kind, which)),
            12 => index().prop_map(Deed::Answer),
            1 => Just(Deed::OpenCollection),
            1 => index().prop_map(Deed::Reopen),
            3 => any::<u8>().prop_map(Deed::Wait),
            1 => prop_oneof![Just(Deed::Settle), Just(Deed::Relaunch), Just(Deed::UndoAll)],
        ]
        .boxed()
    }

    fn apply(model: Self, _: &Deed) -> Self {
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
    let mut game = game.clone();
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
                HomeInput::Play.into(),
                HomeInput::Play.into(),
            ],
            Activity::HouseRules(form) => {
                let options: Vec<_> = form.switches().into_iter().flat_map(|switch| switch.options).collect();
                vec![
                    HouseRulesInput::Change(which.get(&options).0).into(),
                    HouseRulesInput::Name("\"".into()).into(),
                    HouseRulesInput::Play.into(),
                ]
            }
            Activity::Play(_) => vec![PlayInput::GoTo(node).into(), Action::Last.into(), Action::Solve.into()],
            Activity::Study(_) => {
                vec![
                    StudyInput::GoTo(node).into(),
                    StudyInput::Comment(node, "}\"\n".into()).into(),
                    StudyInput::Judge(Some(Mark(3))).into(),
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
            Activity::Games(_) => vec![
                open_game(which.index(4)).into(),
                GamesInput::FollowBoard(true).into(),
                GamesInput::Study(StudyInput::Comment(node, "noted".into())).into(),
            ],
            Activity::ScoreSheet(_) => vec![
                ScoreSheetInput::GoTo(node).into(),
                ScoreSheetInput::Name(side, "A".into()).into(),
                ScoreSheetInput::Result(Standing::WonBy(side)).into(),
            ],
            Activity::Rules(_) => vec![RulesInput::Topic(which.index(7)).into(), Action::Leave.into()],
            Activity::Lessons(_) => vec![
                LessonsInput::Open(which.index(13)).into(),
                Action::ShowMe.into(),
                Action::Next.into(),
                Action::Leave.into(),
            ],
            Activity::Puzzles(_) | Activity::Problems(_) => {
                vec![Action::Hint.into(), Action::Next.into(), Action::Leave.into()]
            }
            Activity::Review(_) => {
                vec![ReviewInput::ShowPlayed.into(), ReviewInput::NearPly(which.index(9)).into(), Action::Leave.into()]
            }
            Activity::Help(_) => vec![Action::Leave.into()],
        }
    }

    fn answer(&mut self, index: Index) {
        let path = self.table.path(["a", "b.draughts", "c.pdn", "many.pdn"][index.index(4)]);
        let replies = [Reply::Confirm, Reply::Cancel, Reply::Discard, Reply::Resigns(Side::White)];
        self.table.run(Command::Picked(Some(path).filter(|_| index.index(5) > 0))).reply(index.get(&replies).clone());
    }

    /// Undoing every edit gives back the game that came onto the board, and redoing them all the one that is there.
    fn undo_all(&mut self) {
        let now = self.table.app.shared.now;
        let document = &mut self.table.app.shared.document;
        // An ending that the game came with can be undone too, and then there is no way back to it but Redo.
        if !self.first.1.contains("ending: ") {
            let present = content(document.game());
            let mut steps = 0;
            while document.is_edited() {
                document.undo(now);
                steps += 1;
            }
            assert_eq!(content(document.game()), self.first.1);
            (0..steps).for_each(|_| document.redo(now));
            assert_eq!(content(document.game()), present);
            if steps > 3 {
                note("a long history");
            }
        }
        self.table.pass(0.0);
    }

    fn relaunch(mut self) -> Self {
        self.undo_all();
        let before = (content(self.table.app.game()), *self.table.app.game().position(), self.table.app.title());
        let table = self.table.relaunch();
        assert_eq!(
            (content(table.app.game()), *table.app.game().position()),
            (before.0, before.1),
            "the recovery copy is the game"
        );
        assert!(table.app.title().starts_with('•') || !before.2.starts_with('•'));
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
            setup.seats[0].set_machine(model.faces_computer.then_some(Level::WEAKEST).map(Machine::BuiltIn));
        });
        Self { first: (table.app.shared.document.stamps().document, content(table.app.game())), table }
    }

    fn apply(mut run: Self, _: &Model, deed: Deed) -> Self {
        let may_write =
            matches!(deed, Deed::OpenCollection | Deed::Answer(_) | Deed::Do(Action::Save | Action::SaveLibrary));
        let file_before = std::fs::read(run.table.path("many.pdn")).ok();
        let scene = run.table.app.activity().scene(&run.table.app.shared);
        match (deed, scene) {
            (Deed::AptClick(index), Some(scene)) if !scene.movable.is_empty() => {
                let apt: Vec<_> =
                    if scene.reachable.is_empty() { scene.movable } else { scene.reachable }.iter().collect();
                run.table.run(Gesture::Click(scene.rules.board().cell(*index.get(&apt))));
            }
            (Deed::WholeMove(index), Some(scene)) if !scene.movable.is_empty() => {
                let legal = scene.rules.legal_moves(&scene.position);
                if !legal.is_empty() {
                    run.table.play(&legal.full_text(*index.get(legal.as_slice())));
                }
            }
            (Deed::AptClick(_) | Deed::WholeMove(_), _) => {}
            (Deed::Gesture(kind, place), _) => run.gesture(kind, place),
            (Deed::Do(action), _) => _ = run.table.run(action),
            (Deed::Use(kind, which), _) => _ = run.table.run(kind.get(&run.inputs(which)).clone()),
            (Deed::Answer(index), _) => run.answer(index),
            (Deed::OpenCollection, _) => _ = run.table.open("many.pdn", COLLECTION),
            (Deed::Reopen(index), _) => {
                let recent = run.table.settle().app.recent_games().to_vec();
                if !recent.is_empty() {
                    run.table.run(Command::Reopen(index.get(&recent).copy.clone().into()));
                }
            }
            (Deed::Wait(tenths), _) => _ = run.table.pass(f32::from(tenths).powi(2) / 300.0),
            (Deed::Settle, _) => _ = run.table.settle(),
            (Deed::UndoAll, _) => run.undo_all(),
            (Deed::Relaunch, _) => run = run.relaunch(),
        }
        let document = &run.table.app.shared.document;
        if document.stamps().document != run.first.0 {
            run.first = (document.stamps().document, content(document.game()));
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
        assert!(app.activity().shows_game() || !app.game().is_clock_running());
        if let Some(Question::Path { suggestion, .. }) = app.question() {
            assert!(
                Path::new(suggestion).starts_with(run.table.folder.path()),
                "a test must never write to {suggestion}"
            );
        }
        assert!(app.activity().prompt(&app.shared).is_none_or(|prompt| !prompt.spoken.is_empty()));
        note(app.activity().name());
        let facts = [
            (app.question().is_some(), "a question"),
            (app.activity().scene(&app.shared).is_some_and(|scene| !scene.jumped.is_empty()), "half a capture"),
            (app.shared.collection.as_ref().is_some_and(|it| it.on_board.is_some()), "a game of a collection"),
            (matches!(app.activity(), Activity::Study(study) if study.annotation.is_some()), "an annotation"),
        ];
        facts.into_iter().filter(|(holds, _)| *holds).for_each(|(_, what)| note(what));
    }

    fn teardown(run: Self, _: Model) {
        run.relaunch();
    }
}

#[test]
fn after_any_use_the_game_is_legal_its_copy_is_the_game_and_undo_leads_back_to_its_start() {
    let config = Config {
        cases: 90,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 600,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config.clone()).run(&Model::sequential_strategy(100..300), |(model, deeds, counter)| {
            Run::test_sequential(config.clone(), model, deeds, counter);
            Ok(())
        });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let others = ["a question", "half a capture", "a game of a collection", "an annotation", "a long history"];
    let missed: Vec<_> =
        Activity::NAMES.iter().chain(&others).filter(|it| SEEN.with_borrow(|seen| !seen.contains(*it))).collect();
    assert!(missed.is_empty(), "no run came across {missed:?}");
}
