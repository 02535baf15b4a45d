//! Looking changes nothing, and whatever is entered is an edit.

use super::*;
use crate::rules::Variant::*;

const GAMES: &str = "[GameType \"20\"] 1. 31-27 *\n[GameType \"20\"] 1. 32-28 19-23 2. 28x19 14x23 *\n";

impl Table {
    fn click_played(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.run(ListInput::Play(self.app.game().legal_moves().parse(text).unwrap()));
        }
        self
    }
}

#[test]
fn moves_of_played_here_are_in_no_game() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", GAMES).click_played("32-28 19-23 28x19");
    assert_eq!(
        (table.moves(), table.title(), table.listed()),
        ("32-28 19-23 28x19".into(), "club.pdn (1/2)".into(), vec![1])
    );
    assert_eq!(table.run(PlayAction::Back).click_played("28x19 14x23").plies(), 4);
    assert_eq!((table.run(FileAction::Save).read("club.pdn"), table.move_text()), (GAMES.into(), "1. 31-27 *".into()));
    assert_eq!(table.click_played("32-28").run(PlayAction::Back).move_text(), "1. 31-27 *");
    assert!(table.kept().is_empty());
}

#[test]
fn an_edit_of_a_position_that_is_looked_at_brings_the_way_there_and_one_undo_takes_all_back() {
    type Edit = fn(&mut Table) -> &mut Table;
    let edits: [(Edit, &str); 3] = [
        (|table| table.play("28x19"), "1. 31-27 (1. 32-28 19-23 2. 28x19) *"),
        (|table| table.comment("Sharp."), "1. 31-27 (1. 32-28 19-23 {Sharp.}) *"),
        (|table| table.run(PlayAction::KeepLine), "1. 31-27 (1. 32-28 19-23) *"),
    ];
    for (edit, text) in edits {
        let mut table = Table::new(International, "");
        edit(table.open("club.pdn", GAMES).click_played("32-28 19-23 28x19").run(PlayAction::Back));
        assert_eq!((table.move_text(), table.title()), (text.into(), "• club.pdn (1/2)".into()));
        assert_eq!(
            (table.run(PlayAction::Undo).move_text(), table.title()),
            ("1. 31-27 *".into(), "club.pdn (1/2)".into())
        );
    }
}

#[test]
fn a_line_of_analysis_is_not_played_in_a_game_in_progress() {
    let mut table = Table::new(International, "W:W32,33:B19");
    let mut line = table.app.game().clone();
    let line = ["32-28", "19-23", "28x19"].map(|text| line.play(text).unwrap()).to_vec();
    table.run(PageAction::Study).run(StudyInput::StepInto(line, 3));
    assert!(table.plies() == 3 && ![PlayAction::Rematch, PlayAction::Resign].iter().any(|&it| table.app.allows(it)));
    assert_eq!(table.kept_moves(), [""]);
    assert!(table.run(Gesture::Cancel).app.allows(PlayAction::Resign) && table.plies() == 0);
}

#[test]
fn stepping_through_a_finished_game_does_not_write_it() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(PlayAction::Resign).reply(Reply::Resigns(Side::White)).start(|_| {}).settle();
    let files = |table: &mut Table| table.settle().app.shared.workspace.home().games.files();
    let before = files(&mut table);
    table
        .run(PageAction::OurGames)
        .settle()
        .run(open_game(0))
        .run(PlayAction::First)
        .run(PlayAction::Undo)
        .click_played("31-27");
    assert_eq!(files(table.run(FileAction::Quit)), before);
}

#[test]
fn a_move_on_the_projector_is_only_looked_at() {
    let mut table = Table::new(International, "");
    table.open("club.pdn", GAMES).run(PlayAction::Projector).play("32-28 19-23");
    assert_eq!((table.moves(), table.title()), ("32-28 19-23".into(), "club.pdn (1/2)".into()));
    assert_eq!(table.run(FileAction::Save).read("club.pdn"), GAMES);
    assert_eq!(table.app.projector_heading(), "White\nBlack");
}
