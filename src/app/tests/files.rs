//! Saving, opening and the questions around them.

use std::fs;

use super::*;
use crate::rules::Variant::*;

#[test]
fn a_game_opens_where_it_was_left_and_the_title_says_whether_it_is_saved() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.play("32-28 19-23").app.title(), "• Untitled – Draughts");
    assert_eq!(table.run(Action::Back).save_as("ours").app.title(), "ours.draughts – Draughts");
    let path = table.path("ours.draughts");
    let mut table = Table::launch(&Arc::new(TempDir::new().unwrap()), |launch| launch.file = Some(path));
    assert_eq!((table.moves(), table.app.title()), ("32-28".into(), "ours.draughts – Draughts".into()));
    assert_eq!(table.play("18-22").app.title(), "• ours.draughts – Draughts");
}

#[test]
fn replacing_a_game_asks_only_if_it_has_unsaved_moves() {
    let mut table = Table::new(Ga242, "");
    assert!(!table.run(Command::StartGame(English.into())).asks_to_save());
    assert!(table.play("11-15").run(Command::StartGame(Ga242.into())).asks_to_save());
    assert_eq!(table.reply(Reply::Cancel).moves(), "11-15");
    assert!(table.open("other.pdn", "1. 32-28").asks_to_save());
    let path = table.path("kept");
    assert_eq!(table.reply(Reply::Confirm).run(Command::Picked(Some(path))).moves(), "32-28");
    assert!(table.path("kept.draughts").exists() && !table.start(|_| {}).asks_to_save());
}

#[test]
fn a_failed_save_says_why_and_keeps_the_game_unsaved() {
    let mut table = Table::new(Ga242, "");
    assert!(table.play("32-28").save_as("nowhere/game.draughts").problem().ends_with("The folder does not exist."));
    assert!(table.app.title().starts_with('•'));
}

#[test]
fn a_bad_file_is_named_and_leaves_the_game_alone() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").save_as("good");
    let good = fs::read_to_string(table.path("good.draughts")).unwrap();
    for (content, cause) in [
        ("", "The file is empty."),
        (&good[..good.len() / 2], "cut off at line"),
        ("\0\u{1}\u{2}\0\0\0\u{3}", "not text"),
        (&good.replace("version: 1", "version: 7"), "newer Draughts (format version 7)"),
        (&good.replace("32-28", "32-23"), "move 1 (32-23): A man moves one square."),
        ("[Event \"x\"] 1. e4 e5", "chess"),
    ] {
        let problem = table.open("bad.draughts", content).problem();
        assert!(problem.contains("bad.draughts") && problem.contains(cause), "{problem}");
        assert_eq!(
            (table.reply(Reply::Cancel).moves(), table.app.title()),
            ("32-28".into(), "good.draughts – Draughts".into())
        );
    }
    assert!(table.run(Command::OpenFile(table.path("config"))).settle().problem().contains("a folder"));
}

#[test]
fn saving_over_a_file_that_something_else_changed_asks_first() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").save_as("game").play("19-23");
    fs::write(table.path("game.draughts"), "theirs").unwrap();
    let mut table = table.relaunch();
    assert!(matches!(table.run(Action::Save).app.question(), Some(Question::Replace { .. })));
    assert_eq!(fs::read_to_string(table.reply(Reply::Cancel).path("game.draughts")).unwrap(), "theirs");
    table.run(Action::Save).reply(Reply::Confirm);
    assert!(fs::read_to_string(table.path("game.draughts")).unwrap().contains("19-23"));
}

#[test]
fn a_name_that_gains_its_extension_replaces_nothing_unasked() {
    let mut table = Table::new(Ga242, "");
    fs::write(table.path("game.draughts"), "old").unwrap();
    assert!(matches!(table.save_as("game").app.question(), Some(Question::Replace { .. })));
}

#[test]
fn without_a_system_dialog_a_path_can_be_typed() {
    let mut table = Table::new(Ga242, "");
    let path = table.path("typed.draughts");
    table.play("32-28").run(Action::Save).run(Command::NoPicker);
    let Some(Question::Path { suggestion, .. }) = table.app.question() else { panic!() };
    assert_eq!(Path::new(suggestion), path.with_file_name("game.draughts"));
    table.reply(Reply::Path(format!(" \"{}\" ", path.display())));
    assert!(path.exists());
}

#[test]
fn one_game_never_replaces_a_file_of_many_and_play_never_touches_it() {
    let mut table = Table::new(Ga242, "");
    let pdn = "1. 32-28 {mine} 19-23 * 1. 31-27 *";
    table.open("many.pdn", pdn).run(Action::Forward).play("18-22");
    assert_eq!(table.app.game().moves().count(), 2);
    for action in [Action::SaveAs, Action::ExportPdn] {
        let path = table.path("many.pdn");
        assert!(table.run(action).run(Command::Picked(Some(path))).problem().contains("several games"));
        table.reply(Reply::Cancel);
    }
    assert!(table.run(Action::Quit).has_closed());
    let table = table.relaunch();
    assert_eq!(
        (fs::read_to_string(table.path("many.pdn")).unwrap(), table.moves()),
        (pdn.into(), "32-28 18-22".into())
    );
}

#[test]
fn the_position_on_view_is_copied_and_pastes_back() {
    let mut table = Table::new(International, "");
    let effects = table.play("32-28 19-23").run(Action::Back).run(Action::CopyFen).app.take_effects();
    let Some(Effect::Copy(fen)) = effects.last() else { panic!() };
    let expected = table.fen();
    assert!(fen.starts_with("B:W28,"));
    assert_eq!(table.run(Command::Pasted(fen.clone())).reply(Reply::Discard).fen(), expected);
    assert!(table.run(Command::Pasted("W:W4:B49".into())).notices().contains("4, 49"));
    assert!(table.run(Command::Pasted("W:W99:B1".into())).problem().contains("99"));
}

#[test]
fn pasted_text_that_begins_like_a_position_keeps_its_moves_and_its_other_positions() {
    for text in ["W:W31,32:B1,2 1. 31-27 1-7", "White: Grandma Black: Tiger 1. 31-27 19-23"] {
        let mut table = Table::new(Ga242, "");
        assert_eq!(
            table
                .run(Command::Pasted(text.into()))
                .settle()
                .app
                .game()
                .tree()
                .line_from(crate::game::NodeId::ROOT)
                .count(),
            3
        );
    }
    let mut table = Table::new(Ga242, "");
    table.run(Command::Pasted("W:W31,32:B1,2\nW:W33:B5".into())).settle();
    assert_eq!(table.app.activity().name(), "Games");
}

#[test]
fn a_guessed_variant_is_announced_and_can_be_overruled() {
    let mut table = Table::new(Ga242, "");
    assert!(table.run(Command::Pasted("1. c3-d4 f6-g5".into())).settle().notices().contains("Russian"));
    assert_eq!(
        (table.run(Command::ReadAs(Czech)).app.game().rules().variant(), table.moves()),
        (Czech, "c3-d4 f6-g5".into())
    );
    assert!(table.app.shared.notices.offers_variants());
}

#[test]
fn saving_on_the_way_to_opening_the_same_file_keeps_the_saved_moves() {
    let mut table = Table::new(Ga242, "");
    let path = table.path("game.draughts");
    table.play("32-28").save_as("game").play("19-23").run(Command::OpenFile(path)).settle().reply(Reply::Confirm);
    assert_eq!((table.moves(), table.app.title()), ("32-28 19-23".into(), "game.draughts – Draughts".into()));
}

#[test]
fn a_dot_in_a_name_is_no_extension() {
    let mut table = Table::new(Ga242, "");
    for (typed, saved) in
        [("final vs.computer", "final vs.computer.draughts"), ("1.2", "1.2.draughts"), ("A.DRAUGHTS", "A.DRAUGHTS")]
    {
        assert!(table.save_as(typed).path(saved).is_file(), "{typed}");
    }
    let path = table.path("round 1.draughts");
    assert!(table.run(Action::ExportPdn).run(Command::Picked(Some(path))).path("round 1.draughts.pdn").is_file());
}

#[test]
fn every_file_dialog_has_a_title() {
    for (action, title) in
        [(Action::Open, "Open a game"), (Action::SaveAs, "Save as"), (Action::ExportPdn, "Export as")]
    {
        let effects = Table::new(Ga242, "").run(action).app.take_effects();
        assert!(matches!(&effects[..], [Effect::AskPath(request)] if request.title == title), "{effects:?}");
    }
}

#[test]
fn a_save_that_could_not_be_opened_is_not_written() {
    let mut table = Table {
        app: App::new(launch_in(&std::env::temp_dir(), None), Arc::new(|| {}), Instant::now()),
        folder: Arc::new(TempDir::new().unwrap()),
    };
    table.run(Command::StartGame(Ga242.into())).save_as("ours").run(Action::Study);
    let before = fs::read(table.path("ours.draughts")).unwrap();
    table.run(StudyInput::Comment(crate::game::NodeId::ROOT, "a".repeat(65 << 20))).run(Action::Save);
    assert!(table.problem().contains("64 MiB"), "{}", table.problem());
    assert_eq!((fs::read(table.path("ours.draughts")).unwrap(), table.app.title().starts_with('•')), (before, true));
}

#[test]
fn a_file_that_is_read_in_the_background_is_refused_in_the_chosen_language() {
    let mut table = Table::new(International, "");
    let settings = Settings { language: Some(Language::French), ..table.app.shared.settings.clone() };
    table.run(Command::ChangeSettings(Box::new(settings))).open("empty.pdn", "");
    let Some(Question::Problem(error)) = table.app.question() else { panic!("nothing is said") };
    assert!(error.lead.starts_with("Impossible d’ouvrir"), "{error}");
}
