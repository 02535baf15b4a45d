//! A file of many games as a document.

use std::fs;

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::formats::GameFile;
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
    fn listed(&mut self) -> Vec<usize> {
        self.settle().app.shared.collection.as_ref().unwrap().listed().iter().map(|id| id.index()).collect()
    }

    fn comment(&mut self, text: &str) -> &mut Self {
        let node = self.app.game().current();
        self.run(GamesInput::Study(StudyInput::Comment(node, text.into())))
    }

    fn played_here(&mut self) -> Vec<String> {
        self.settle();
        let Activity::Games(games) = self.app.activity() else { panic!("the list is not out") };
        let played = games.reaching(&self.app.shared).unwrap().played.iter();
        let text = |played| self.app.game().legal_moves().short_text(played);
        played
            .map(|it| format!("{} {} +{}={}-{}", text(it.played), it.games, it.white_wins, it.draws, it.black_wins))
            .collect()
    }

    pub(super) fn games_in(&self, name: &str) -> Vec<crate::game::Game> {
        GameFile::read(fs::read(self.path(name)).unwrap()).unwrap().games().map(|read| read.game).collect()
    }

    fn asks_about_library(&self) -> bool {
        matches!(self.app.question(), Some(Question::UnsavedLibrary(_)))
    }
}

#[test]
fn the_list_is_sorted_filtered_and_stepped_through() {
    let mut table = club();
    assert_eq!((table.app.activity().name(), table.app.title()), ("Games", "club.pdn (1/4) – Draughts".into()));
    assert_eq!(table.run(GamesInput::Sort(Sort::Date)).listed(), [2, 1, 3, 0]);
    assert_eq!(table.run(GamesInput::Text("ALPHA 1999".into())).listed(), [1]);
    assert_eq!(table.run(GamesInput::Text(String::new())).run(GamesInput::Sort(Sort::Date)).listed(), [0, 3, 1, 2]);
    assert_eq!(table.run(GamesInput::Sort(Sort::FirstPlayer)).listed(), [1, 3, 2, 0]);
    assert_eq!(table.run(open_game(2)).run(Action::NextGame).app.title(), "club.pdn (1/4) – Draughts");
    assert!(!table.app.allows(Action::NextGame));
}

#[test]
fn a_move_that_was_played_here_narrows_the_list_and_a_game_opens_at_that_position() {
    let mut table = club();
    assert_eq!(table.played_here(), ["32-28 3 +1=2-0", "31-27 1 +0=0-1"]);
    let first = table.app.game().legal_moves().parse("32-28").unwrap();
    assert_eq!(table.run(GamesInput::Play(first)).listed(), [0, 2, 3]);
    assert_eq!(table.run(open_game(3)).moves(), "32-28");
    assert_eq!(table.run(Action::Forward).listed(), [3]);
    assert_eq!(table.run(GamesInput::FollowBoard(false)).listed(), [0, 1, 2, 3]);
    table.run(Action::Back).run(GamesInput::FollowBoard(true)).settle().run(Action::ExportListed).pick("found");
    assert_eq!(table.read("found.pdn"), [GAMES[0], GAMES[2], GAMES[3]].concat());
}

#[test]
fn an_annotated_game_is_saved_back_and_the_others_stay_byte_for_byte() {
    let mut table = club();
    table.run(open_game(1)).run(Action::Forward).comment("A quiet start.").run(Action::NextGame);
    assert!(table.app.title().starts_with('•') && table.read("club.pdn") == GAMES.concat());
    let saved = table.run(Action::Save).read("club.pdn");
    let middle = saved.strip_prefix(GAMES[0]).unwrap().strip_suffix(&GAMES[2..].concat()).unwrap();
    assert!(middle.contains("1. 31-27 {A quiet start.}") && !middle.replace("\r\n", "").contains('\n'), "{middle}");
    assert_eq!(table.app.title(), "club.pdn (3/4) – Draughts");
    assert!(table.run(Action::Quit).has_closed());
}

#[test]
fn tried_moves_bring_no_question_and_reach_the_file_only_by_save() {
    let mut table = club();
    assert!(table.play("33-29").run(Action::NextGame).app.question().is_none());
    let mut table = table.run_and_relaunch("34-30");
    assert!(table.open("other.pdn", "1. 32-28").app.question().is_none());
    table.run(Command::OpenFile(table.path("club.pdn"))).settle().play("33-29");
    assert!(table.run(Action::Quit).has_closed());
    assert_eq!(table.read("club.pdn"), GAMES.concat());
    assert!(table.run(Action::Save).read("club.pdn").contains("(1. 33-29)"));
}

impl Table {
    fn run_and_relaunch(mut self, moves: &str) -> Self {
        self.play(moves);
        self.relaunch()
    }
}

#[test]
fn a_deleted_game_can_be_brought_back_and_leaves_the_file_on_save() {
    let mut table = club();
    assert_eq!(table.run(open_game(2)).run(Action::DeleteGame).listed(), [0, 1, 3]);
    assert!(table.status().starts_with("Deleted: Broken") && table.offers() == [Action::RestoreGame]);
    assert_eq!(table.run(Action::RestoreGame).listed(), [0, 1, 2, 3]);
    assert_eq!(table.run(Action::DeleteGame).run(Action::Undo).listed(), [0, 1, 2, 3]);
    assert_eq!(table.app.title(), "club.pdn (3/4) – Draughts");
    table.run(open_game(0)).run(Action::DeleteGame).run(Action::Save);
    assert_eq!((table.read("club.pdn"), table.app.title()), (GAMES[1..].concat(), "club.pdn (1/3) – Draughts".into()));
    assert!(table.comment("Still the same game.").run(Action::Save).read("club.pdn").ends_with(&GAMES[2..].concat()));
    assert_eq!(table.games_in("club.pdn").len(), 3);
}

#[test]
fn unsaved_edits_survive_a_crash_wherever_the_user_was() {
    for leaves_the_file in [false, true] {
        let mut table = club();
        table.comment("first").run(open_game(1)).run(Action::DeleteGame).run(open_game(3)).comment("last");
        if leaves_the_file {
            table.start(|_| {}).play("32-28");
        }
        let mut table = table.relaunch();
        assert!(table.notices().contains("unsaved changes to club.pdn are back") && table.app.title().starts_with('•'));
        assert!(table.run(Action::Quit).asks_about_library());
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
    assert!(table.comment("mine").open("other.pdn", "1. 32-28 * 1. 31-27 *").asks_about_library());
    assert!(table.reply(Reply::Cancel).run(Action::CloseLibrary).asks_about_library());
    let path = table.path("club.pdn");
    table.reply(Reply::Cancel).run(Command::OpenFile(path)).settle();
    assert!(table.app.question().is_none() && table.move_text().contains("{mine}"));
    assert!(table.run(Action::Quit).reply(Reply::Discard).has_closed());
    let table = table.relaunch();
    assert!(!table.app.shared.has_unsaved_library() && table.read("club.pdn") == GAMES.concat());
}

#[test]
fn a_file_that_something_else_changed_gets_both_changes_once_the_user_agrees() {
    let mut table = club();
    table.run(open_game(1)).comment("mine");
    let theirs = format!("[White \"New\"][GameType \"20\"]\r\n1. 33-28 *\r\n\r\n{}", GAMES.concat());
    fs::write(table.path("club.pdn"), &theirs).unwrap();
    assert!(matches!(table.run(Action::Save).app.question(), Some(Question::Remedy(..))));
    assert_eq!(table.reply(Reply::Cancel).read("club.pdn"), theirs);
    let saved = table.run(Action::Save).reply(Reply::Confirm).read("club.pdn");
    assert!(saved.starts_with("[White \"New\"]") && saved.contains("{mine}") && saved.ends_with(GAMES[3]));
    assert_eq!((table.games_in("club.pdn").len(), table.app.title()), (5, "club.pdn (3/5) – Draughts".into()));
}

#[test]
fn a_name_that_the_encoding_lacks_brings_a_question() {
    let mut table = Table::new(International, "");
    let old =
        b"[White \"Ren\xe9e Fran\xe7oise\"]\n1. 32-28 {tr\xe8s d\xe9j\xe0 jou\xe9} *\n\n[White \"B\"]\n1. 31-27 *\n";
    fs::write(table.path("old.pdn"), old).unwrap();
    table.run(Command::OpenFile(table.path("old.pdn"))).settle().run(open_game(1)).run(Action::Details);
    table
        .run(DetailsInput::Name(Side::White, "Игрок".into()))
        .run(DetailsInput::Result(Standing::Drawn))
        .run(DetailsInput::Apply);
    let Some(Question::Remedy(remedy, _)) = table.run(Action::Save).app.question() else { panic!() };
    assert!(remedy.question.detail.contains("Игрок"));
    assert_eq!(fs::read(table.path("old.pdn")).unwrap(), old);
    let saved = table.reply(Reply::Confirm).read("old.pdn");
    assert!(saved.contains("Renée Françoise") && saved.contains("Игрок") && saved.contains("[Result \"1-1\"]"));
}

#[test]
fn a_played_game_starts_a_new_file_stays_on_the_board_and_is_never_added_to_a_save() {
    let mut table = Table::new(International, "");
    table.play("32-28").run(Action::AddToNewFile).pick("ours");
    assert_eq!(table.games_in("ours.pdn").len(), 1);
    table.play("19-23").run(Action::AddToFile).pick("ours.pdn");
    assert!(table.app.game().is_in_progress() && table.games_in("ours.pdn").len() == 1);
    assert_eq!(table.run(Action::Save).games_in("ours.pdn")[1].moves().count(), 2);
    assert!(
        table
            .save_as("one")
            .run(Action::AddToFile)
            .pick("one.draughts")
            .problem()
            .contains("only be added to a PDN file")
    );
}

#[test]
fn a_file_that_cannot_be_written_keeps_its_edits_and_is_saved_under_another_name() {
    let mut table = club();
    let mut permissions = fs::metadata(table.path("club.pdn")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(table.path("club.pdn"), permissions).unwrap();
    assert!(table.comment("mine").run(Action::Save).problem().contains("protected"));
    table.reply(Reply::Cancel).run(Action::SaveLibraryAs).pick("copy");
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
    let pages = |table: &mut Table, action| {
        let name = format!("{action:?}.pdf");
        let pdf = fs::read(table.run(action).pick(&name).path(&name)).unwrap();
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    };
    assert_eq!(pages(&mut table, Action::PrintListed), 3);
    assert_eq!(table.status(), "The PDF is ready to print. PrintListed.pdf, 3 pages");
    assert_eq!(pages(&mut table, Action::Print), 2);
}

#[test]
fn after_a_merge_the_game_on_the_board_is_still_one_of_the_file() {
    let mut table = club();
    table.comment("mine").run(Action::NextGame);
    fs::write(table.path("club.pdn"), [GAMES[3], "\r\n", GAMES[0], GAMES[1]].concat()).unwrap();
    assert_eq!(table.run(Action::Save).reply(Reply::Confirm).app.title(), "club.pdn (3/3) – Draughts");
    assert!(table.comment("later").run(Action::Save).read("club.pdn").contains("{later}"));
}

#[test]
fn edits_to_a_file_on_a_missing_drive_wait_for_it() {
    let mut table = Table::new(International, "");
    fs::create_dir(table.path("stick")).unwrap();
    table.open("stick/club.pdn", &GAMES.concat()).comment("mine").run(open_game(1)).run(Action::DeleteGame);
    fs::rename(table.path("stick"), table.path("away")).unwrap();
    let table = table.relaunch();
    assert!(table.app.shared.collection.is_none());
    fs::rename(table.path("away"), table.path("stick")).unwrap();
    let mut table = table.relaunch();
    assert!(table.run(Action::SaveLibrary).read("stick/club.pdn").contains("{mine}"));
    assert_eq!(table.games_in("stick/club.pdn").len(), 3);
}
