//! A file of many games as a document.

use std::fs;

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::game::Standing;
use crate::library::Sort;
use crate::rules::Variant::*;

/// Each is written in a way that no writer would bring back by itself.
const GAMES: [&str; 4] = [
    "[White \"Gamma\"] [Date \"2001.01.02\"][GameType \"20\"]\r\n1.32-28   19-23 2.28x19 14x23 2-0\r\n\r\n",
    "[White \"alpha\"] [Date \"3.1.1999\"][GameType \"20\"]\r\n1.31-27  18-22 0-2\r\n\r\n",
    "[White \"Broken\"][GameType \"20\"]\r\n1.32-28 19-99 1-1\r\n\r\n",
    "[White \"Beta\"] [Date \"2000\"][GameType \"20\"]\r\n1.32-28 18-22 2.37-32 12-18 3.41-37 1-1\r\n",
];

fn club() -> Table {
    let mut table = Table::new(International, "");
    table.open("club.pdn", &GAMES.concat());
    table
}

impl Table {
    pub(super) fn played_here(&mut self) -> Vec<String> {
        self.settle();
        let played = self.app.list(self.study()).unwrap().played.unwrap().moves.into_iter();
        let text = |played| self.app.game().legal_moves().short_text(played);
        played
            .map(|(played, it)| format!("{} {} +{}={}-{}", text(played), it.games, it.won, it.drawn, it.lost))
            .collect()
    }
}

#[test]
fn the_list_is_sorted_filtered_and_stepped_through() {
    let mut table = club();
    assert_eq!((table.app.activity().name(), table.app.title()), ("Study", "club.pdn (1/4) – Draughts".into()));
    assert_eq!(table.run(ListInput::Sort(Sort::Date)).listed(), [2, 1, 3, 0]);
    assert_eq!(table.run(ListInput::Text("ALPHA 1999".into())).listed(), [1]);
    assert_eq!(table.run(ListInput::Text(String::new())).run(ListInput::Sort(Sort::Date)).listed(), [0, 3, 1, 2]);
    assert_eq!(table.run(ListInput::Sort(Sort::FirstPlayer)).listed(), [1, 3, 2, 0]);
    assert_eq!(table.run(open_game(2)).run(ListAction::NextGame).app.title(), "club.pdn (1/4) – Draughts");
    assert!(!table.app.allows(ListAction::NextGame));
}

#[test]
fn a_move_that_was_played_here_narrows_the_list_and_a_game_opens_at_that_position() {
    let mut table = club();
    assert_eq!(table.played_here(), ["32-28 3 +1=2-0", "31-27 1 +0=0-1"]);
    let first = table.app.game().legal_moves().parse("32-28").unwrap();
    assert_eq!(table.run(ListInput::Play(first)).listed(), [0, 2, 3]);
    assert_eq!(table.run(open_game(3)).moves(), "32-28");
    assert_eq!(table.run(PlayAction::Forward).listed(), [3]);
    assert_eq!(table.run(ListInput::FollowBoard(false)).listed(), [0, 1, 2, 3]);
    table.run(PlayAction::Back).run(ListInput::FollowBoard(true)).settle().run(ListAction::SaveChosen).pick("found");
    assert_eq!(table.read("found.pdn"), [GAMES[0], GAMES[2], GAMES[3]].concat());
}

#[test]
fn an_annotated_game_is_saved_back_and_the_others_stay_byte_for_byte() {
    let mut table = club();
    table.run(open_game(1)).run(PlayAction::Forward).comment("A quiet start.").run(ListAction::NextGame);
    assert!(table.app.title().starts_with('•') && table.read("club.pdn") == GAMES.concat());
    let saved = table.run(FileAction::Save).read("club.pdn");
    let middle = saved.strip_prefix(GAMES[0]).unwrap().strip_suffix(&GAMES[2..].concat()).unwrap();
    assert!(middle.contains("1. 31-27 {A quiet start.}") && !middle.replace("\r\n", "").contains('\n'), "{middle}");
    assert_eq!(table.app.title(), "club.pdn (3/4) – Draughts");
    assert!(table.run(FileAction::Quit).has_closed());
}

#[test]
fn a_deleted_game_can_be_brought_back_and_leaves_the_file_on_save() {
    let mut table = club();
    assert_eq!(table.run(open_game(2)).run(ListAction::DeleteGames).listed(), [0, 1, 3]);
    assert!(table.status().starts_with("Deleted: Broken") && table.offers() == [ListAction::RestoreGames]);
    assert_eq!(table.run(ListAction::RestoreGames).listed(), [0, 1, 2, 3]);
    assert_eq!(table.run(ListAction::DeleteGames).run(PlayAction::Undo).listed(), [0, 1, 2, 3]);
    assert_eq!(table.app.title(), "club.pdn (3/4) – Draughts");
    table.run(open_game(0)).run(ListAction::DeleteGames).run(FileAction::Save);
    assert_eq!((table.read("club.pdn"), table.app.title()), (GAMES[1..].concat(), "club.pdn (1/3) – Draughts".into()));
    assert!(
        table.comment("Still the same game.").run(FileAction::Save).read("club.pdn").ends_with(&GAMES[2..].concat())
    );
    assert_eq!(table.games_in("club.pdn").len(), 3);
}

#[test]
fn unsaved_edits_survive_a_crash_wherever_the_user_was() {
    for leaves_the_file in [false, true] {
        let mut table = club();
        table.comment("first").run(open_game(1)).run(ListAction::DeleteGames).run(open_game(3)).comment("last");
        if leaves_the_file {
            table.start(|_| {}).play("32-28");
        }
        let mut table = table.relaunch();
        assert!(table.notices().contains("unsaved changes to club.pdn are back"));
        assert_eq!(table.title(), if leaves_the_file { "Our games" } else { "• club.pdn (3/3)" });
        assert!(table.run(FileAction::Quit).asks_to_save());
        let saved = table.reply(Reply::Confirm).read("club.pdn");
        assert!(
            saved.contains("{first}")
                && saved.contains("{last}")
                && !saved.contains("alpha")
                && saved.contains(GAMES[2])
        );
        assert!(table.has_closed());
        assert!(!table.relaunch().has_notices());
    }
}

#[test]
fn edits_that_are_given_up_stay_given_up_and_no_other_file_drops_them_unasked() {
    let mut table = club();
    assert!(table.comment("mine").open("other.pdn", "1. 32-28 * 1. 31-27 *").asks_to_save());
    assert!(table.reply(Reply::Cancel).run(FileAction::CloseFile).asks_to_save());
    let path = table.path("club.pdn");
    table.reply(Reply::Cancel).run(Command::OpenFile(path)).settle();
    assert!(table.app.question().is_none() && table.move_text().contains("{mine}"));
    assert!(table.run(FileAction::Quit).reply(Reply::Discard).has_closed());
    let table = table.relaunch();
    assert!(!table.app.open_file().unwrap().is_unsaved() && table.read("club.pdn") == GAMES.concat());
}

#[test]
fn a_file_that_something_else_changed_gets_both_changes_once_the_user_agrees() {
    let mut table = club();
    table.run(open_game(1)).comment("mine");
    let theirs = format!("[White \"New\"][GameType \"20\"]\r\n1. 33-28 *\r\n\r\n{}", GAMES.concat());
    fs::write(table.path("club.pdn"), &theirs).unwrap();
    assert_eq!(table.run(FileAction::Save).asked(), "Something else has changed club.pdn.");
    assert_eq!(table.reply(Reply::Cancel).read("club.pdn"), theirs);
    let saved = table.run(FileAction::Save).reply(Reply::Confirm).read("club.pdn");
    assert!(saved.starts_with("[White \"New\"]") && saved.contains("{mine}") && saved.ends_with(GAMES[3]));
    assert_eq!((table.games_in("club.pdn").len(), table.app.title()), (5, "club.pdn (3/5) – Draughts".into()));
}

#[test]
fn a_name_that_the_encoding_lacks_brings_a_question() {
    let mut table = Table::new(International, "");
    let old =
        b"[White \"Ren\xe9e Fran\xe7oise\"]\n1. 32-28 {tr\xe8s d\xe9j\xe0 jou\xe9} *\n\n[White \"B\"]\n1. 31-27 *\n";
    fs::write(table.path("old.pdn"), old).unwrap();
    table.run(Command::OpenFile(table.path("old.pdn"))).settle().run(open_game(1)).run(PageAction::Details);
    table
        .run(DetailsInput::Name(Side::White, "Игрок".into()))
        .run(DetailsInput::Result(Standing::Drawn))
        .run(DetailsInput::Apply);
    assert!(table.run(FileAction::Save).app.question().unwrap().words.detail.contains("Игрок"));
    assert_eq!(fs::read(table.path("old.pdn")).unwrap(), old);
    let saved = table.reply(Reply::Confirm).read("old.pdn");
    assert!(saved.contains("Renée Françoise") && saved.contains("Игрок") && saved.contains("[Result \"1-1\"]"));
}

#[test]
fn a_file_that_cannot_be_written_keeps_its_edits_and_is_saved_under_another_name() {
    let mut table = club();
    let mut permissions = fs::metadata(table.path("club.pdn")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(table.path("club.pdn"), permissions).unwrap();
    assert!(table.comment("mine").run(FileAction::Save).problem().contains("protected"));
    table.reply(Reply::Cancel).run(FileAction::SaveAs).pick("copy");
    assert!(table.read("copy.pdn").contains("{mine}") && table.read("copy.pdn").ends_with(&GAMES[1..].concat()));
    assert_eq!((table.app.title(), table.read("club.pdn")), ("copy.pdn (1/4) – Draughts".into(), GAMES.concat()));
}

#[test]
fn seven_problems_are_printed_on_two_pages_with_their_answers_on_a_third() {
    let problem = |square| {
        format!("[Event \"From {square}\"][GameType \"20\"][FEN \"W:W{square}:B1\"] 1. {square}-{} *\n", square - 5)
    };
    let mut table = Table::new(International, "");
    table.open("problems.pdn", &(31..38).map(problem).collect::<String>());
    let pages = |table: &mut Table, action: Action| {
        let name = format!("{}.pdf", if action == FileAction::ExportPdf { "one" } else { "all" });
        let pdf = fs::read(table.run(action).pick(&name).path(&name)).unwrap();
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    };
    assert_eq!(pages(&mut table, ListAction::PrintChosen.into()), 3);
    assert_eq!(table.status(), "The PDF is ready to print. all.pdf, 3 pages");
    assert_eq!(pages(&mut table, FileAction::ExportPdf.into()), 2);
}

#[test]
fn after_a_merge_the_game_on_the_board_is_still_one_of_the_file() {
    let mut table = club();
    table.comment("mine").run(ListAction::NextGame);
    fs::write(table.path("club.pdn"), [GAMES[3], "\r\n", GAMES[0], GAMES[1]].concat()).unwrap();
    assert_eq!(table.run(FileAction::Save).reply(Reply::Confirm).app.title(), "club.pdn (3/3) – Draughts");
    assert!(table.comment("later").run(FileAction::Save).read("club.pdn").contains("{later}"));
}

#[test]
fn edits_to_a_file_on_a_missing_drive_wait_for_it() {
    let mut table = Table::new(International, "");
    fs::create_dir(table.path("stick")).unwrap();
    table.open("stick/club.pdn", &GAMES.concat()).comment("mine").run(open_game(1)).run(ListAction::DeleteGames);
    fs::rename(table.path("stick"), table.path("away")).unwrap();
    let table = table.relaunch();
    assert!(table.app.open_file().is_none());
    fs::rename(table.path("away"), table.path("stick")).unwrap();
    let mut table = table.relaunch();
    assert!(table.run(PageAction::Games).run(FileAction::Save).read("stick/club.pdn").contains("{mine}"));
    assert_eq!(table.games_in("stick/club.pdn").len(), 3);
}

#[test]
fn a_move_in_a_files_game_is_an_edit_wherever_the_user_goes_next() {
    let mut table = club();
    assert_eq!(table.run(open_game(1)).play("33-29").run(open_game(3)).title(), "• club.pdn (4/4)");
    assert_eq!(table.run(open_game(1)).run(PlayAction::Undo).title(), "club.pdn (2/4)");
    assert_eq!(table.play("34-30").run(open_game(3)).run(FileAction::Save).status(), "Saved. club.pdn");
    assert!(table.read("club.pdn").contains("(1. 34-30)") && !table.read("club.pdn").contains("33-29"));
}

#[test]
fn an_edit_is_back_after_a_kill_when_its_file_is_opened_even_if_the_disk_was_full_at_first() {
    for is_full in [false, true] {
        let mut table = club();
        table.run(open_game(1)).settle().fill_disk(is_full).play("33-29").comment("mine").settle().fill_disk(false);
        table.wait_for(|app| app.notices().text().is_none());
        let folder = table.kill();
        let table = Table::launch(&folder, |launch| launch.file = Some(folder.path().join("club.pdn")));
        assert!(table.title() == "• club.pdn (2/4)" && table.move_text().contains("33-29 {mine}"));
    }
}

#[test]
fn the_edits_of_two_killed_windows_both_come_back() {
    let mut first = club();
    let mut second = Table::launch(&first.folder, |launch| launch.file = Some(first.path("club.pdn")));
    first.comment("first");
    second.comment("also").run(open_game(1)).comment("second");
    first.kill();
    let mut table = second.relaunch().relaunch();
    let saved = table.run(FileAction::Save).read("club.pdn");
    assert!(["{first}", "{also}", "{second}"].iter().all(|it| saved.matches(it).count() == 1), "{saved}");
    assert!(!table.relaunch().app.open_file().unwrap().is_unsaved());
}

#[test]
fn a_file_that_something_else_changed_can_be_replaced_instead() {
    let mut table = club();
    fs::write(table.comment("mine").path("club.pdn"), GAMES[1]).unwrap();
    assert!(table.run(FileAction::Save).reply(Reply::Replace).read("club.pdn").ends_with(&GAMES[1..].concat()));
    assert_eq!(table.read("club.old.pdn"), GAMES[1]);
}

#[test]
fn a_game_that_is_added_to_a_file_is_in_it_at_once_and_save_writes_what_follows() {
    for is_open in [false, true] {
        let mut table = club();
        if !is_open {
            table.run(FileAction::CloseFile);
        }
        table.start(|_| {}).play("32-28 19-23").run(FileAction::AddToFile).pick("club.pdn");
        assert_eq!((table.games_in("club.pdn").len(), table.title()), (5, "club.pdn (5/5)".into()));
        let mut table = table.relaunch();
        assert_eq!(table.title(), "club.pdn (5/5)");
        assert_eq!(table.comment("Sharp.").run(FileAction::Save).status(), "Saved. club.pdn");
        assert!(
            table.read("club.pdn").starts_with(&GAMES.concat()) && table.read("club.pdn").contains("19-23 {Sharp.}")
        );
        assert!(table.app.game().is_in_progress() && table.kept().len() == 1);
    }
}

#[test]
fn ticked_games_are_saved_or_added_while_their_file_stays_open() {
    let mut table = club();
    table.run(ListInput::Tick(listed(3))).run(ListAction::SaveChosen).pick("one.draughts");
    assert_eq!(table.games_in("one.draughts")[0].player_name(Side::White), "Beta");
    table.run(ListInput::Tick(listed(0))).run(ListAction::SaveChosen).pick("two");
    assert_eq!(table.run(ListAction::AddChosen).pick("two.pdn").status(), "2 games are added and saved. two.pdn");
    assert_eq!((table.games_in("two.pdn").len(), table.title()), (4, "club.pdn (1/4)".into()));
    assert!(table.run(ListAction::AddChosen).pick("one.draughts").problem().contains("only be added to a PDN file"));
}

const TWO_ROUNDS: &str = "[Round \"1\"]\n1. 32-28 *\n\n[Round \"2\"]\n1. 31-27 *\n";

#[test]
fn a_list_closes_with_its_file_even_while_a_question_stands() {
    let mut table = Table::new(International, "");
    table.play("32-28").save_as("g.draughts").play("19-23").run(PageAction::Games);
    table.open("g.draughts", "(version: 1, torn").reply(Reply::Discard);
    assert!(table.problem().contains("cut off"));
    assert_eq!(table.reply(Reply::Cancel).app.activity().name(), "Play");
}

#[test]
fn a_game_that_is_saved_on_the_way_to_another_is_not_overwritten_by_it() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", TWO_ROUNDS).run(Command::StartGame(International.into())).settle();
    full_disk::set(&table.path("data"), true);
    table.play("34-30").run(PageAction::Games).settle().run(open_game(1)).reply(Reply::Confirm).pick("g.draughts");
    full_disk::set(&table.path("data"), false);
    assert_eq!(table.comment("Second round").run(FileAction::Save).title(), "club.pdn (2/2)");
    assert_eq!(main_line(&table.games_in("g.draughts")[0]), "34-30");
}

#[test]
fn a_stale_copy_in_our_games_is_no_edit_of_the_saved_file() {
    let mut table = Table::new(International, "");
    table.play("32-28").save_as("g.draughts").settle();
    full_disk::set(&table.path("data/games"), true);
    table.play("19-23").run(FileAction::Save).run(FileAction::Quit);
    let folder = table.kill();
    full_disk::set(&folder.path().join("data/games"), false);
    assert_eq!(Table::launch(&folder, |_| {}).reopen("g.draughts").moves(), "32-28 19-23");
}

#[test]
fn adding_again_after_a_failure_adds_once() {
    let mut table = Table::new(International, "");
    table.play("34-30").open("club.pdn", TWO_ROUNDS).run(PageAction::OurGames).settle();
    table.fill_disk(true).run(ListAction::AddChosen).pick("club.pdn").reply(Reply::Cancel);
    table.fill_disk(false).run(ListAction::AddChosen).pick("club.pdn");
    assert_eq!(table.games_in("club.pdn").len(), 3);
}

#[test]
fn reading_as_another_variant_brings_no_earlier_edit_back() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", "[Round \"1\"]\n1. c3-d4 *\n");
    for comment in ["One", "Two"] {
        table.comment(comment).run(Command::ReadAs(Brazilian)).settle();
        assert_eq!(table.run(PlayAction::Last).app.game().node().notes().comment, comment);
    }
}

#[test]
fn saved_is_said_only_once_the_file_has_a_move_that_came_during_a_question() {
    let mut table = Table::new(International, "");
    table.play("32-28").save_as("g.draughts").play("19-23");
    std::fs::write(table.path("g.draughts"), "changed").unwrap();
    let now = table.run(FileAction::Save).app.shared.now;
    let resigns = crate::app::document::Edit::End(crate::game::Ending::Resigned(Side::White));
    table.app.shared.workspace.document_mut().apply(resigns, now);
    assert_eq!(table.reply(Reply::Replace).title(), "g.draughts");
    assert!(table.games_in("g.draughts")[0].result().is_some());
}

#[test]
fn quitting_does_not_take_the_place_of_a_save_that_waits_for_an_answer() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", TWO_ROUNDS).comment("Mine").run(Command::StartGame(International.into())).play("34-30");
    assert!(table.save_as("g.draughts").asks_to_save());
    table.run(FileAction::Quit).reply(Reply::Confirm);
    assert!(table.read("club.pdn").contains("Mine") && table.read("g.draughts").contains("34-30"));
}

#[test]
fn a_game_that_cannot_be_read_is_not_left_out_of_an_addition_in_silence() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", &format!("{TWO_ROUNDS}\n[FEN \"W:W99:B1\"]\n1. 32-28 *\n"));
    table.wait_for(is_listed);
    let before = table.read("club.pdn");
    assert!(table.run(ListAction::AddChosen).pick("club.pdn").problem().contains("Game 3"));
    assert_eq!(table.read("club.pdn"), before);
}
