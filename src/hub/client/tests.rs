//! Engines that behave and misbehave, each a shell script in a temporary folder.

use std::cell::Cell;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::conversation::Patience;
use super::*;
use crate::computer::{Limits, Score, SearchResult, Stop};
use crate::game::Game;
use crate::game::tests::game_after;
use crate::hub::answer_script;
use crate::rules::Variant::{self, *};
use crate::words;

const NEVER: Stop = &|| false;
/// Long enough for the busiest machine, wherever an answer is expected.
const AMPLE: Duration = Duration::from_secs(60);
const PATIENT: Patience = Patience { introduction: AMPLE, loading: AMPLE, answer: AMPLE };
const BRIEF: Duration = Duration::from_millis(50);

/// A script that is still open for writing when another test starts a program cannot be run.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A wrapper script with a child of its own. It notes both their numbers, and every command.
pub(crate) struct Mock {
    folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Mock {
    /// `cases` are branches of a shell `case` over each command, and come before those of a sound engine.
    pub(crate) fn new(cases: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mock = Self { folder: tempfile::tempdir().unwrap(), _turn: turn };
        let script = format!(
            r#"#!/bin/sh
            [ "$1" = hub ] || exit 1
            sleep 600 >/dev/null 2>&1 &
            echo $$ $! >> processes
            while read -r line; do
                echo "$line" >> commands
                case "$line" in
                    {cases}
                    hub) echo 'id name=Mock version=1.0'
                         echo 'param name=variant value=normal type=enum values="normal killer frisian"'
                         echo wait;;
                    init) echo 'loading, please wait'; echo ready;;
                    go*) echo 'done move=32-28';;
                esac
            done"#
        );
        fs::write(mock.program(), script).unwrap();
        fs::set_permissions(mock.program(), fs::Permissions::from_mode(0o755)).unwrap();
        mock
    }

    pub(crate) fn program(&self) -> PathBuf {
        self.folder.path().join("an engine")
    }

    fn start(&self, variant: Variant, patience: Patience) -> Result<OutsideEngine, EngineError> {
        OutsideEngine::start_with(&self.program(), variant.rules(), patience, NEVER)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    /// A child that is killed takes a moment to go, and may stay a zombie where nothing collects those.
    fn assert_no_process_is_left(&self) {
        let is_gone = |id: &str| {
            let state = match fs::read_to_string(format!("/proc/{id}/stat")) {
                Ok(stat) => stat.rsplit(") ").next().unwrap().to_owned(),
                Err(_) if Path::new("/proc/self").exists() => String::new(),
                Err(_) => {
                    String::from_utf8(Command::new("ps").args(["-o", "state=", "-p", id]).output().unwrap().stdout)
                        .unwrap()
                }
            };
            let is_gone = state.is_empty() || state.starts_with('Z');
            if !is_gone {
                std::thread::sleep(Duration::from_millis(10));
            }
            is_gone
        };
        let processes = self.read("processes");
        assert!(!processes.is_empty());
        for id in processes.split_whitespace() {
            assert!((0..3000).any(|_| is_gone(id)), "process {id} is still there");
        }
    }
}

fn position(game: &Game) -> HubPosition {
    HubPosition::at(game.tree(), game.current())
}

fn opening() -> HubPosition {
    position(&game_after(International, "", ""))
}

/// What goes wrong when an engine that does `on_go` is asked for a move. It has to be gone while it is still held.
fn failure(on_go: &str, answer: Duration, limits: Limits) -> EngineError {
    let mock = Mock::new(&format!("go*) {on_go};;"));
    let mut engine = mock.start(International, Patience { answer, ..PATIENT }).unwrap();
    let error = engine.choose(&opening(), limits, NEVER).unwrap_err();
    mock.assert_no_process_is_left();
    assert!(!engine.is_ready_for(International.rules()));
    assert!(matches!(engine.choose(&opening(), limits, NEVER), Err(EngineError::Died(None))));
    error
}

#[test]
fn a_sound_engine_is_started_in_its_folder_asked_as_the_protocol_says_and_ended_with_its_children() {
    let mock = Mock::new("");
    let mut engine = mock.start(Ga242, PATIENT).unwrap();
    assert_eq!(engine.name(), "Mock 1.0");
    let game = game_after(Ga242, "", "");
    let limits = Limits { depth: 9, nodes: 500, time: Some(AMPLE), clock: None };
    let result = engine.choose(&position(&game), limits, NEVER).unwrap().unwrap();
    assert_eq!(game.legal_moves().short_text(result.best), "32-28");
    assert!(engine.choose(&position(&game_after(Ga242, "W:W:B1", "")), limits, NEVER).unwrap().is_none());
    drop(engine);
    mock.assert_no_process_is_left();
    let start = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    let expected = format!(
        "hub\nset-param name=variant value=normal\ninit\npos pos={start}\n\
         level depth=9\nlevel nodes=500\nlevel move-time=60.000\ngo think\n"
    );
    assert_eq!(mock.read("commands").trim_end_matches("quit\n"), expected);
}

#[test]
fn an_introduction_says_which_rules_are_played_and_others_are_refused() {
    let mock = Mock::new("");
    let introduction = Introduction::of(&mock.program(), NEVER).unwrap();
    let played: Vec<_> =
        Variant::ALL.iter().copied().filter(|it| introduction.variant_for(it.rules()).is_some()).collect();
    assert_eq!(played, [Ga242, International, Frisian, Frysk]);
    assert!(matches!(mock.start(English, PATIENT), Err(EngineError::UnsupportedRules)));
    mock.assert_no_process_is_left();
    drop(mock);
    let terse = Introduction::of(&Mock::new("hub) echo wait;;").program(), NEVER).unwrap();
    assert!(
        terse.name == "an engine"
            && terse.variant_for(International.rules()).is_some()
            && terse.variant_for(Frisian.rules()).is_none()
    );
}

#[test]
fn a_missing_file_a_folder_or_a_file_that_is_no_program_cannot_be_started() {
    let mock = Mock::new("");
    fs::set_permissions(mock.program(), fs::Permissions::from_mode(0o644)).unwrap();
    // `sh` is on the PATH, which is not searched.
    for path in [mock.program(), mock.folder.path().to_owned(), mock.folder.path().join("gone"), "sh".into(), "".into()]
    {
        assert!(matches!(Introduction::of(&path, NEVER), Err(EngineError::CannotStart(_))), "{path:?}");
    }
}

#[test]
fn an_engine_that_fails_to_get_ready_is_ended() {
    for (cases, patience, expected) in [
        ("hub) ;;", Patience { introduction: Duration::from_secs(1), ..PATIENT }, "NotAnEngine"),
        ("hub) echo Hello; exit;;", PATIENT, "NotAnEngine"),
        ("hub) yes;;", PATIENT, "Floods"),
        ("init) sleep 600;;", Patience { loading: BRIEF, ..PATIENT }, "Hangs"),
        ("init) echo 'no weights' >&2; exit 1;;", PATIENT, r#"Died(Some("no weights"))"#),
        ("set-param*) echo 'error message=\"not today\"';;", PATIENT, r#"Refuses("not today")"#),
    ] {
        let mock = Mock::new(cases);
        assert_eq!(format!("{:?}", mock.start(International, patience).err().unwrap()), expected);
        mock.assert_no_process_is_left();
    }
}

#[test]
fn a_start_can_be_stopped() {
    let mock = Mock::new("init) sleep 600;;");
    let stop = || mock.read("commands").contains("init");
    assert!(matches!(OutsideEngine::start(&mock.program(), International.rules(), &stop), Err(EngineError::Stopped)));
    mock.assert_no_process_is_left();
}

#[test]
fn an_engine_that_hangs_is_ended_with_or_without_a_time_limit() {
    let timed = Limits { time: Some(BRIEF), ..Limits::NONE };
    for (on_go, limits) in [
        ("trap '' TERM; sleep 600", timed),
        ("sleep 600", Limits::NONE),
        ("while :; do echo info depth=1; sleep 0.01; done", timed),
    ] {
        assert!(matches!(failure(on_go, BRIEF, limits), EngineError::Hangs), "{on_go}");
    }
}

#[test]
fn an_engine_that_dies_is_reported_with_its_last_words() {
    assert!(matches!(failure("kill -9 $$", AMPLE, Limits::NONE), EngineError::Died(None)));
    let error = failure(r"printf 'first\nout of \033memory\n' >&2; exit 3", AMPLE, Limits::NONE);
    assert!(matches!(&error, EngineError::Died(Some(words)) if words == "out of  memory"), "{error:?}");
    assert!(words::engine_error("Mock", &error).detail.contains("out of  memory"));
}

#[test]
fn an_engine_that_floods_is_ended() {
    for on_go in ["yes info depth=1", "yes ''", "yes >&2", "cat /dev/zero"] {
        assert!(matches!(failure(on_go, AMPLE, Limits::NONE), EngineError::Floods), "{on_go}");
    }
}

#[test]
fn an_illegal_or_unreadable_move_is_not_passed_on() {
    for (answer, expected) in [
        ("done move=32-23", r#"IllegalMove("32-23")"#),
        ("done move=19-23", r#"IllegalMove("19-23")"#),
        ("done move=32x28x27", r#"IllegalMove("32x28x27")"#),
        ("done move=99-100", r#"UnreadableMove("done move=99-100")"#),
        (r"done move=\377", "UnreadableMove(\"done move=\u{fffd}\")"),
        ("done", r#"UnreadableMove("done")"#),
    ] {
        assert_eq!(format!("{:?}", failure(&format!(r"printf '{answer}\n'"), AMPLE, Limits::NONE)), expected);
    }
}

#[test]
fn analysis_reports_the_legal_part_of_each_line_and_can_be_stopped_and_begun_again() {
    let mock = Mock::new(
        r#"'go analyze') echo 'info depth=1 score=nan pv="32-28"'
                         echo 'info depth=2 score=0.5 pv="1-7"'
                         echo 'info depth=3 score=-0.25 nodes=77 pv="31-27 19-23 50-1 20-25"'
                         echo 'info depth=4 score=99.95 pv="33-28"';;
           stop) echo 'done move=33-28';;"#,
    );
    let mut engine = mock.start(International, PATIENT).unwrap();
    for _ in 0..2 {
        let mut lines = Vec::new();
        let heard = Cell::new(0);
        let mut report = |line: &SearchResult| {
            lines.push((line.depth, line.score, line.nodes, line.sequel.len()));
            heard.set(lines.len());
        };
        let ended = engine.analyse(&opening(), Limits::NONE, &|| heard.get() == 2, &mut report);
        assert!(matches!(ended, Err(EngineError::Stopped)));
        assert_eq!(lines, [(3, Score::from_men(-0.25), 77, 1), (4, Score::win_in(5).unwrap(), 0, 0)]);
    }
    assert!(mock.read("commands").contains("level infinite\ngo analyze\nstop\n"));
    assert!(engine.choose(&opening(), Limits::NONE, NEVER).unwrap().is_some());
}

#[test]
fn an_engine_that_overruns_its_time_is_told_to_move() {
    let mock = Mock::new("go*) ;; stop) echo 'done move=31-26';;");
    let mut engine = mock.start(International, PATIENT).unwrap();
    assert!(engine.choose(&opening(), Limits { time: Some(BRIEF), ..Limits::NONE }, NEVER).unwrap().is_some());
}

#[test]
fn all_engines_can_be_ended_from_elsewhere() {
    let mock = Mock::new("");
    let mut engines = [International, Frisian].map(|variant| mock.start(variant, PATIENT).unwrap());
    end_all_engines();
    mock.assert_no_process_is_left();
    assert!(matches!(engines[0].choose(&opening(), Limits::NONE, NEVER), Err(EngineError::Died(None))));
}

#[test]
fn our_own_engine_understands_every_position_as_it_is_told() {
    let mut random = fastrand::Rng::with_seed(1);
    for &variant in Variant::ALL {
        let rules = variant.rules();
        let mut game = Game::new(rules);
        let mut script = format!("set-param name=variant value={variant}\nlevel depth=1\n");
        let mut asked = Vec::new();
        while let Some(&played) = random.choice(game.legal_moves().as_slice()).filter(|_| asked.len() < 150) {
            script += &format!("{}\ngo think\n", position(&game).command(rules.board()));
            asked.push(game.legal_moves().clone());
            game.play_move(played, None, true, std::time::Instant::now());
        }
        let answers = String::from_utf8(answer_script(script.as_bytes()).unwrap()).unwrap();
        let moves: Vec<_> = answers.lines().filter_map(|line| line.strip_prefix("done move=")).collect();
        assert_eq!(moves.len(), asked.len(), "{variant}");
        for (text, legal) in moves.into_iter().zip(asked) {
            let numbering = crate::hub::notation::MoveNumbering::Standard;
            assert!(crate::hub::notation::read_move(&legal, numbering, text).is_some(), "{variant} {text}");
        }
    }
}

#[test]
fn an_engine_is_told_the_moves_that_make_a_frisian_king_rest() {
    let moves = "47-42 5-10 42-48 10-15 48-43 1-6";
    let game = game_after(Frisian, "W:WK47,46:B1,5", moves);
    assert_eq!(position(&game).command(game.rules().board()).get("moves"), Some(moves));
}

#[test]
fn an_engine_is_told_the_clock_and_a_win_from_its_databases_is_a_win() {
    let mock = Mock::new("go*) echo 'info depth=1 score=89.97 pv=32-28'; echo 'done move=32-28';;");
    let mut engine = mock.start(Ga242, PATIENT).unwrap();
    let [left, increment] = [304, 2].map(Duration::from_secs);
    let limits = Limits::on_clock(crate::computer::TimeLeft { left, increment, moves_to_go: Some(12) });
    let score = engine.choose(&opening(), limits, NEVER).unwrap().unwrap().score;
    assert!(score.is_likely_win() && score.men() > 0.0);
    assert!(mock.read("commands").contains("\nlevel moves=12 time=298.000 inc=2.000\ngo think"));
}
