//! Every game that is played here is kept.

use std::fs;

use super::*;
use crate::rules::Variant::*;

fn three_games() -> Table {
    let mut table = Table::new(Ga242, "");
    for (name, moves) in [("Ours", "31-26"), ("Yours", "32-28 19-23"), ("Theirs", "33-29")] {
        table.start(|setup| setup.seats[0].name = name.into()).play(moves);
        // Their order is that of their names, which count milliseconds.
        std::thread::sleep(Duration::from_millis(2));
    }
    table
}

#[test]
fn a_hundred_games_in_a_row_are_all_there_and_none_brings_a_question() {
    let mut table = Table::new(International, "");
    for number in 0..100 {
        table.start(|setup| setup.seats[0].name = format!("Player {number}")).play("32-28");
        if number % 3 == 0 {
            table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White));
        }
        assert_eq!(table.run(Command::StartGame(International.into())).asked(), "");
    }
    let mut table = table.relaunch();
    assert_eq!(table.run(PageAction::OurGames).listed().len(), 100);
    let names: std::collections::HashSet<_> = table.kept().iter().map(|game| game.players[0].name.clone()).collect();
    assert_eq!(names.len(), 100);
}

#[test]
fn the_list_has_the_latest_first_is_searched_and_printed_and_leads_back_into_a_game() {
    let mut table = three_games();
    assert_eq!((table.run(PageAction::OurGames).listed(), table.title()), (vec![2, 1, 0], "Our games".into()));
    assert_eq!(table.run(ListAction::NextGame).moves(), "32-28 19-23");
    assert_eq!(table.run(ListInput::Text("ours".into())).listed(), [1, 0]);
    assert_eq!(
        table.run(ListAction::PrintChosen).pick("ours").status(),
        "The PDF is ready to print. ours.pdf, one page"
    );
    assert_eq!(table.run(open_game(0)).offers(), [PageAction::CarryOn]);
    assert_eq!(table.run(PageAction::CarryOn).play("19-23").app.activity().name(), "Play");
    assert_eq!(table.kept_moves(), ["31-26 19-23", "32-28 19-23", "33-29"]);
}

#[test]
fn a_deletion_is_undone_even_after_a_relaunch() {
    let mut table = three_games();
    assert_eq!(table.run(PageAction::OurGames).settle().run(ListAction::DeleteGames).listed(), [1, 0]);
    assert!(table.status().starts_with("Deleted: Theirs") && table.moves() == "32-28 19-23");
    assert_eq!(table.run(PlayAction::Undo).listed(), [2, 1, 0]);
    for index in 0..3 {
        table.run(ListInput::Tick(listed(index)));
    }
    assert!(table.run(ListAction::DeleteGames).kept().is_empty() && table.moves().is_empty());
    let mut table = table.relaunch();
    assert_eq!(
        table.run(PageAction::OurGames).run(ListAction::RestoreGames).kept_moves(),
        ["31-26", "32-28 19-23", "33-29"]
    );
    assert!(!table.app.allows(ListAction::RestoreGames));
}

#[test]
fn a_deleted_game_is_named_as_the_list_named_it() {
    let mut table = Table::new(crate::rules::Variant::CheckerItOut, "");
    table.play("11-15").run(PageAction::OurGames).settle().run(ListAction::DeleteGames);
    assert!(table.status().starts_with("Deleted: Checkers"), "{}", table.status());
}

#[test]
fn a_game_in_which_nothing_has_happened_comes_back_but_is_not_listed() {
    let mut table = Table::new(Ga242, "");
    table.start(|_| {}).start(|setup| setup.seats[1].name = "Waiting".into());
    let mut table = table.relaunch();
    assert_eq!((table.kept().len(), table.app.game().player_name(Side::Black)), (0, "Waiting"));
}

#[test]
fn a_saved_game_that_is_played_on_over_several_days_is_one_game() {
    let mut table = Table::timed();
    table.play("11-15").pass(3.0).save_as("ours");
    for text in ["24-20", "8-11"] {
        table.pass(3.0).start(|_| {});
        table = table.relaunch();
        table.reopen("ours.draughts").play(text).run(FileAction::Save);
    }
    fs::remove_file(table.path("ours.draughts")).unwrap();
    let mut table = table.relaunch();
    assert_eq!((table.kept_moves(), table.title()), (vec!["11-15 24-20 8-11".into()], "Our games".into()));
}

#[test]
fn another_way_on_from_an_old_save_is_another_game() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").save_as("ours").play("19-23");
    assert!(table.reopen("ours.draughts").asks_to_save());
    assert_eq!(table.reply(Reply::Discard).moves(), "32-28");
    let mut kept = table.play("18-22").kept_moves();
    kept.sort();
    assert_eq!(kept, ["32-28 18-22", "32-28 19-23"]);
}

#[test]
fn two_windows_never_write_one_game() {
    let mut first = Table::new(Ga242, "");
    first.play("32-28").settle();
    let mut second = Table::launch(&first.folder, |_| {});
    assert!(second.moves().is_empty() && second.app.overview().unfinished.is_empty());
    assert!(second.run(PageAction::OurGames).settle().run(open_game(0)).problem().contains("another window"));
    second.reply(Reply::Cancel).run(ListInput::Tick(listed(0)));
    assert!(second.run(ListAction::DeleteGames).problem().contains("another window"));
    drop(first);
    assert_eq!(second.reply(Reply::Cancel).run(open_game(0)).moves(), "32-28");
}

#[test]
fn a_damaged_game_costs_only_itself_and_a_file_that_is_copied_in_is_listed() {
    let mut table = three_games();
    let files = table.settle().app.shared.workspace.home().games.files();
    let folder = table.kill();
    fs::copy(&files[0].path, files[0].path.with_file_name("from a friend.draughts")).unwrap();
    fs::write(&files[2].path, "(version: 1, var").unwrap();
    let mut table = Table::launch(&folder, |_| {});
    assert!(table.notices().contains("cut off"), "{}", table.notices());
    assert_eq!(table.run(PageAction::OurGames).listed().len(), 3);
    assert!(table.notices().contains("is not listed") && files[2].path.exists());
}

#[test]
fn a_game_that_meets_a_full_disk_is_not_left_unasked_and_is_written_when_there_is_room() {
    let mut table = Table::new(Ga242, "");
    assert!(table.play("32-28").settle().fill_disk(true).play("19-23").settle().notices().contains("disk is full"));
    for way in [Command::StartGame(Thai.into()), FileAction::Quit.into(), Command::Pasted("W:W31:B1".into())] {
        assert_eq!(table.run(way).asked(), "Save this game somewhere else?");
        assert_eq!(table.reply(Reply::Cancel).moves(), "32-28 19-23");
    }
    table.fill_disk(false).wait_for(|app| app.notices().text().is_none());
    assert_eq!(table.relaunch().moves(), "32-28 19-23");
}

#[test]
fn without_a_usable_home_play_goes_on_and_quit_asks() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("blocked"), "").unwrap();
    for home in [None, Some(home_in(&folder.path().join("blocked")))] {
        let app = App::new(launch_in(folder.path(), home), Arc::new(|| {}), Instant::now());
        let mut table = Table { app, folder: folder.clone() };
        table.settle().run(HomeInput::Play).play("11-15 23-19").run(WindowAction::Sound).settle();
        assert!(table.has_notices() && !table.run(FileAction::Quit).has_closed());
        assert!(table.reply(Reply::Confirm).pick("ours.draughts").has_closed());
        assert_eq!(main_line(&table.games_in("ours.draughts")[0]), "11-15 23-19");
    }
}

#[test]
fn a_move_that_has_come_to_rest_is_on_the_disk() {
    let mut table = Table::new(International, "");
    let on_disk = |table: &Table| fs::read_to_string(&table.app.shared.workspace.home().games.files()[0].path).unwrap();
    assert!(on_disk(table.drag("32 28")).contains("32-28"));
    assert!(on_disk(table.click("19 23").pass(1.0)).contains("19-23"));
}

#[test]
fn a_position_of_ones_own_is_kept_and_has_none_of_the_last_games_players_or_clocks() {
    let fen = "W:WK19,K23:B12,K28";
    let ways: [fn(Table, &str) -> Table; 3] = [
        |mut table, fen| (table.run(Command::Pasted(fen.into())).plies(), table).1,
        |mut table, fen| {
            (table.run(PageAction::SetUp).run(Command::Pasted(fen.into())).run(SetUpInput::Done).plies(), table).1
        },
        |table, fen| Table::launch(&table.kill(), |launch| launch.fen = Some(fen.into())),
    ];
    for way in ways {
        let mut table = Table::timed();
        table.start(|setup| setup.seats[0].set_machine(Some(Machine::BuiltIn(crate::game::Level::ONE))));
        let mut table = way(table, fen);
        let game = table.app.game();
        assert_eq!((table.fen().as_str(), &game.players, game.clock), (fen, &Default::default(), None));
        assert_eq!((table.kept().len(), table.app.setup().seats[1].name.as_str()), (1, "Ж"));
    }
}

#[test]
fn a_score_sheet_has_no_date_that_nobody_gave_it() {
    let mut table = Table::new(International, "");
    assert_eq!(table.run(PageAction::EnterScoreSheet).play("32-28").kept()[0].detail("Date"), None);
}

#[test]
fn a_ticked_game_that_the_search_hides_is_not_deleted() {
    let mut table = three_games();
    table.run(PageAction::OurGames).settle();
    for index in [0, 2] {
        table.run(ListInput::Tick(listed(index)));
    }
    table.run(ListInput::Text("theirs".into())).settle().run(ListAction::DeleteGames);
    assert_eq!(table.kept_moves(), ["31-26", "32-28 19-23"]);
}

#[test]
fn a_row_names_the_robot() {
    let mut table = Table::new(English, "");
    let robot = crate::game::Level::new(5).map(Machine::BuiltIn);
    table.start(|setup| setup.seats[Side::White.index()].set_machine(robot)).play("11-15");
    table.run(PageAction::OurGames).settle();
    let row = table.app.shared.workspace.list().unwrap().library().row(listed(0).id).unwrap();
    assert_eq!(crate::app::view::kept_entry(&row).lead, "Club player");
}
