//! Saving, opening and the questions around them.

use std::fs;

use super::*;
use crate::rules::Variant::*;

#[test]
fn a_game_opens_where_it_was_left_and_the_title_says_whether_it_is_saved() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.play("32-28 19-23").app.title(), "Our games – Draughts");
    assert_eq!(table.run(PlayAction::Back).save_as("ours").app.title(), "ours.draughts – Draughts");
    let path = table.path("ours.draughts");
    let mut table = Table::launch(&Arc::new(TempDir::new().unwrap()), |launch| launch.file = Some(path));
    assert_eq!((table.moves(), table.app.title()), ("32-28".into(), "ours.draughts – Draughts".into()));
    assert_eq!(table.play("18-22").app.title(), "• ours.draughts – Draughts");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_game() {
    let mut table = Table::new(Ga242, "");
    assert!(table.play("32-28").save_as("nowhere/game.draughts").problem().ends_with("The folder does not exist."));
    assert_eq!((table.title(), table.kept_moves()), ("Our games".into(), vec!["32-28".into()]));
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
fn without_a_system_dialog_a_path_can_be_typed() {
    let mut table = Table::new(Ga242, "");
    let path = table.path("typed.draughts");
    table.play("32-28").run(FileAction::Save).run(Command::NoPicker);
    let suggestion = table.app.question().unwrap().path.unwrap();
    assert_eq!(Path::new(&suggestion), path.with_file_name("game.draughts"));
    table.reply(Reply::Path(format!(" \"{}\" ", path.display())));
    assert!(path.exists());
}

#[test]
fn the_position_on_view_is_copied_and_pastes_back() {
    let mut table = Table::new(International, "");
    let effects = table.play("32-28 19-23").run(PlayAction::Back).run(ClipboardAction::CopyFen).app.take_effects();
    let Some(Effect::Copy(fen)) = effects.last() else { panic!() };
    let expected = table.fen();
    assert!(fen.starts_with("B:W28,"));
    assert_eq!(table.run(Command::Pasted(fen.clone())).fen(), expected);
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
    assert_eq!(table.app.activity().name(), "Study");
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
    assert_eq!(table.kept().iter().map(|game| game.rules().variant()).collect::<Vec<_>>(), [Czech]);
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
    assert!(table.run(FileAction::ExportPdf).pick("round 1.draughts").path("round 1.draughts.pdf").is_file());
}

#[test]
fn a_save_that_could_not_be_opened_is_not_written() {
    let mut table = Table {
        app: App::new(launch_in(&std::env::temp_dir(), None), Arc::new(|| {}), Instant::now()),
        folder: Arc::new(TempDir::new().unwrap()),
    };
    table.run(Command::StartGame(Ga242.into())).save_as("ours").run(PageAction::Study);
    let before = fs::read(table.path("ours.draughts")).unwrap();
    table.run(StudyInput::Comment(crate::game::NodeId::ROOT, "a".repeat(65 << 20))).run(FileAction::Save);
    assert!(table.problem().contains("64 MiB"), "{}", table.problem());
    assert_eq!((fs::read(table.path("ours.draughts")).unwrap(), table.app.title().starts_with('•')), (before, true));
}

#[test]
fn a_file_that_is_read_in_the_background_is_refused_in_the_chosen_language() {
    let mut table = Table::new(International, "");
    let settings = Settings { language: Some(Language::French), ..table.app.shared.settings.clone() };
    table.run(Command::ChangeSettings(Box::new(settings))).open("empty.pdn", "");
    assert!(table.problem().starts_with("Impossible d’ouvrir"), "{}", table.problem());
}

#[test]
fn leaving_a_game_asks_nothing_and_closing_a_file_with_unsaved_edits_does() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.play("32-28").run(Command::StartGame(English.into())).asked(), "");
    assert_eq!(table.play("11-15").open("other.pdn", "1. 32-28 *").asked(), "");
    assert_eq!(table.start(|_| {}).play("31-27").save_as("ours").play("19-23").start(|_| {}).asked(), "");
    assert_eq!(table.reopen("other.pdn").asked(), "Save the changes to ours.draughts?");
    assert_eq!(main_line(&table.reply(Reply::Confirm).games_in("ours.draughts")[0]), "31-27 19-23");
    assert_eq!(table.title(), "other.pdn");
}

#[test]
fn a_launch_carries_on_with_the_file_name_and_the_unsaved_mark() {
    let mut table = Table::new(Ga242, "");
    let saved = table.play("32-28").save_as("ours").read("ours.draughts");
    let mut table = table.relaunch();
    assert_eq!(table.title(), "ours.draughts");
    table.play("19-23");
    let mut table = table.relaunch();
    assert_eq!((table.moves(), table.title()), ("32-28 19-23".into(), "• ours.draughts".into()));
    assert!(table.run(FileAction::Quit).asks_to_save() && table.reply(Reply::Discard).has_closed());
    let table = table.relaunch();
    assert_eq!(
        (table.moves(), table.title(), table.read("ours.draughts")),
        ("32-28 19-23".into(), "Our games".into(), saved)
    );
}

#[test]
fn nothing_is_given_up_until_every_question_on_the_way_is_answered() {
    let mut table = Table::new(Ga242, "");
    table
        .open("club.pdn", "1. 32-28 * 1. 31-27 *")
        .comment("mine")
        .start(|_| {})
        .settle()
        .fill_disk(true)
        .play("33-29");
    assert!(table.run(FileAction::Quit).asks_to_save());
    assert_eq!(table.reply(Reply::Discard).asked(), "Save this game somewhere else?");
    assert!(table.reply(Reply::Cancel).app.open_file().unwrap().is_unsaved() && table.moves() == "33-29");
    table.fill_disk(false).settle();
    assert!(table.relaunch().run(FileAction::Quit).reply(Reply::Confirm).read("club.pdn").contains("{mine}"));
}

#[test]
fn saving_over_a_save_that_something_else_changed_asks_first_and_keeps_that_too() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").save_as("game").play("19-23");
    fs::write(table.path("game.draughts"), "theirs").unwrap();
    let mut table = table.relaunch();
    assert_eq!(table.run(FileAction::Save).asked(), "Something else has changed game.draughts.");
    assert_eq!(table.reply(Reply::Cancel).read("game.draughts"), "theirs");
    assert!(table.run(FileAction::Save).reply(Reply::Replace).read("game.draughts").contains("19-23"));
    assert_eq!(table.read("game.old.draughts"), "theirs");
}

#[test]
fn a_name_that_gains_its_extension_replaces_nothing_unasked() {
    let mut table = Table::new(Ga242, "");
    fs::write(table.path("game.draughts"), "old").unwrap();
    assert_eq!(table.save_as("game").asked(), "Replace the file?");
    assert_eq!(table.reply(Reply::Cancel).read("game.draughts"), "old");
}

#[test]
fn a_file_of_many_games_is_replaced_once_that_is_confirmed_and_stays_beside_the_new_one() {
    let mut table = Table::new(Ga242, "");
    let pdn = "1. 32-28 {mine} 19-23 * 1. 31-27 *";
    fs::write(table.path("many.pdn"), pdn).unwrap();
    assert!(table.play("33-29").save_as("many.pdn").notices().contains("many.old.pdn"));
    assert_eq!(
        (table.read("many.old.pdn"), table.games_in("many.pdn").len(), table.title()),
        (pdn.into(), 1, "many.pdn".into())
    );
}

#[test]
fn an_import_is_never_written() {
    let page = "<html><body><p>1. 32-28 19-23 2. 28x19 14x23 2-0</p></body></html>";
    let rich_text = "{\\rtf1\\ansi\n[White \"Left\"]\\par\n1. 32-28 19-23\\par\n}";
    assert!(Table::new(Ga242, "").open("notes.rtf", rich_text).problem().contains("Save it as plain text"));
    let letter = "Dear club,\nI played 1. 32-28 19-23 2. 28x19 14x23 and then lost my way.";
    for (name, text) in [("page.html", page), ("page.pdn", page), ("letter.txt", letter)] {
        let mut table = Table::new(Ga242, "");
        table.open(name, text).run(PlayAction::First).play("31-27");
        let mut table = table.relaunch();
        assert_eq!(table.title(), format!("• {name}"));
        assert!(table.run(FileAction::Save).pick("ours").read("ours.pdn").contains("31-27"));
        assert_eq!((table.read(name), table.title()), (text.into(), "ours.pdn".into()));
        assert!(table.run(FileAction::AddToFile).pick(name).problem().contains("only be added to a PDN file"));
    }
}

#[test]
fn several_pasted_games_outlive_a_crash_and_are_not_closed_unasked() {
    let mut table = Table::new(Ga242, "");
    table.run(Command::Pasted("1. 32-28 * 1. 31-27 *".into())).run(open_game(1)).comment("mine");
    let mut table = table.relaunch();
    assert_eq!(table.title(), "• Pasted games (2/2)");
    assert!(table.run(FileAction::Quit).reply(Reply::Confirm).pick("pasted").has_closed());
    assert!(table.games_in("pasted.pdn").len() == 2 && table.read("pasted.pdn").contains("{mine}"));
}

#[test]
fn what_a_killed_save_has_left_goes_with_the_next_use_of_that_folder() {
    let mut table = Table::new(Ga242, "");
    let [abandoned, in_use] = [".draughts-1.tmp", ".draughts-2.tmp"].map(|name| table.path(name));
    fs::write(&in_use, "half").unwrap();
    let lock = fs::File::open(&in_use).unwrap();
    lock.lock().unwrap();
    let uses: [fn(&mut Table) -> &mut Table; 2] =
        [|table| table.save_as("ours"), |table| table.reopen("ours.draughts")];
    for use_folder in uses {
        fs::write(&abandoned, "half").unwrap();
        use_folder(&mut table);
        assert!(!abandoned.exists() && in_use.exists());
    }
}

#[test]
fn each_file_dialog_has_a_title_and_its_types() {
    use FileType::*;
    for (action, title, types) in [
        (FileAction::Open, "Open a game", &[AnyGames][..]),
        (FileAction::SaveAs, "Save as", &[Save, Pdn]),
        (FileAction::AddToFile, "Add to", &[Pdn]),
        (FileAction::ExportPicture, "Export as", &[Png, Svg]),
        (FileAction::ExportPdf, "Export as", &[Pdf]),
    ] {
        let effects = Table::new(Ga242, "").run(action).app.take_effects();
        assert!(matches!(&effects[..], [Effect::AskPath(it)] if it.title == title && it.types == types), "{effects:?}");
    }
}

#[test]
fn an_import_shows_what_it_took_before_anything_is_kept() {
    let mut table = Table::new(International, "");
    let text = "Final\n1. 31-27 19-23\nOr 33-28 now.";
    let import = table.play("32-28").run_and_stay(Command::Pasted(text.into())).app.question().unwrap().import.unwrap();
    let parts = &import.games[0].text;
    assert_eq!(parts.iter().map(|(part, _)| part.as_str()).collect::<String>(), text);
    let taken: Vec<_> = parts.iter().filter_map(|(part, taken)| Some(format!("{part} {:?}", (*taken)?))).collect();
    assert_eq!(taken, ["31-27 Move", "19-23 Move", "33-28 LeftOut"]);
    assert_eq!(table.reply(Reply::Cancel).kept_moves(), ["32-28"]);
    assert_eq!(table.run(Command::Pasted(text.into())).kept_moves().len(), 2);
    assert_eq!(table.run_and_stay(Command::Pasted("[Round \"1\"] 1. 33-29".into())).moves(), "33-29");
}

#[test]
fn a_guessed_encoding_can_be_changed_also_for_the_edits_that_outlive_a_crash() {
    let mut table = Table::new(International, "");
    std::fs::write(table.path("old.pdn"), b"[White \"B\xe7rzi\xf2\xf0\"] [GameType \"20\"] 1. 32-28 *").unwrap();
    assert!(table.reopen("old.pdn").app.notices().offers_encodings());
    let choices = table.app.open_file().unwrap().encodings();
    let (baltic, _) = choices.into_iter().find(|(_, sample)| sample.starts_with("Bērziņš")).unwrap();
    assert!(!table.run(Command::ReadIn(baltic)).settle().has_notices());
    table.play("19-23");
    let mut table = table.relaunch();
    assert_eq!(table.run(FileAction::Save).app.game().player_name(Side::White), "Bērziņš");
    assert_eq!(
        std::fs::read(table.path("old.pdn")).unwrap(),
        b"[White \"B\xe7rzi\xf2\xf0\"]\n[GameType \"20\"]\n\n1. 32-28 19-23 *"
    );
}

#[test]
fn a_game_that_cannot_be_read_is_not_printed_as_an_empty_one() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", "[Round \"1\"] 1. 32-28 *\n[GameType \"77\"] 1. 99-98 *");
    assert!(table.run(ListAction::PrintChosen).pick("club.pdf").notices().contains("Game 2 cannot be read"));
}
