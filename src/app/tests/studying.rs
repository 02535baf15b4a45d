//! Variations, comments, the editor and collections.

use super::*;
use crate::formats::{PdnLines, to_pdn, to_save};
use crate::game::Mark;
use crate::rules::Variant::*;
use crate::rules::{Piece, Side};

impl Table {
    fn move_text(&self) -> String {
        to_pdn(self.app.game(), PdnLines::All).split("\n\n").nth(1).unwrap().to_owned()
    }
}

#[test]
fn a_variation_can_be_entered_annotated_promoted_deleted_and_brought_back() {
    let mut table = Table::new(Ga242, "");
    table.open("game.pdn", "[GameType \"20\"] 1. 32-28 19-23 *").run(Action::Back).play("18-22");
    let node = table.app.game().current();
    table.run(Command::Judge(Some(Mark(1)))).run(Command::Comment(node, "better".into()));
    assert_eq!(table.move_text(), "1. 32-28 19-23 (1... 18-22! {better}) *");
    assert_eq!(table.run(Action::NextVariation).moves(), "32-28 19-23");
    assert_eq!(
        table.run(Action::NextVariation).run(Action::Promote).move_text(),
        "1. 32-28 18-22! {better} (1... 19-23) *"
    );
    assert_eq!(table.run(Action::DeleteMoves).move_text(), "1. 32-28 19-23 *");
    table.run(Command::Judge(Some(Mark(2))));
    assert_eq!(table.run(Action::Undo).move_text(), "1. 32-28? 18-22! {better} (1... 19-23) *");
}

#[test]
fn autoplay_steps_to_the_end_and_stops() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.play("32-28 19-23").run(Action::Autoplay).pass(1.0).moves(), "32-28");
    assert_eq!((table.pass(2.0).moves(), table.pass(2.0).app.patience()), ("32-28 19-23".into(), None));
}

#[test]
fn a_cancelled_editor_changes_nothing() {
    let mut table = Table::new(Ga242, "");
    let before = (to_save(table.open("game.pdn", "1. 32-28 {mine} *").app.game()), table.app.title());
    table.run(Action::SetUp).run(Command::Edit(Edit::Clear)).click("5 6").run(Command::Edit(Edit::Cancel));
    assert_eq!((to_save(table.app.game()), table.app.title()), before);
}

#[test]
fn the_editor_names_what_is_wrong_and_starts_a_game_when_nothing_is() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.run(Action::SetUp).run(Command::Edit(Edit::Clear)).click("36").status(), "Black has no pieces.");
    table.run(Command::Edit(Edit::Brush(Some(Piece::man(Side::Black))))).click("27 31").run(Command::Edit(Edit::Done));
    assert_eq!(table.status(), "White is to move and cannot.");
    assert!(table.drag("27 46").status().contains("crowning row"));
    assert_eq!(table.run(Command::Edit(Edit::Turn(Side::Black))).run(Command::Edit(Edit::Done)).fen(), "B:W36:B31,K46");
}

#[test]
fn a_collection_is_sorted_filtered_searched_by_position_and_stepped_through() {
    let game = |white, date, moves| format!("[White \"{white}\"] [Date \"{date}\"] {moves} *\n");
    let pdn = game("Gamma", "2001.01.02", "1. 32-28 19-23")
        + &game("alpha", "3.1.1999", "1. 31-27")
        + &game("Beta", "2000", "1. 32-28 18-22 2. 37-32");
    let mut table = Table::new(International, "");
    table.play("32-28").save_as("mine").open("many.pdn", &pdn);
    let reaching = Some((*International.rules(), *table.app.game().position()));
    let mut listed =
        |query: Query| table.run(Command::Search(query)).settle().app.collection.as_ref().unwrap().listed().to_vec();
    assert_eq!(listed(Query { sort: Column::Date, ..Query::default() }), [1, 2, 0]);
    assert_eq!(listed(Query { text: "ALPHA 1999".into(), ..Query::default() }), [1]);
    assert_eq!(listed(Query { reaching, sort: Column::Length, descending: true, ..Query::default() }), [2, 0]);
    assert_eq!(listed(Query { sort: Column::White, ..Query::default() }), [1, 2, 0]);
    assert_eq!(table.run(Command::OpenGame(2)).run(Action::NextGame).app.title(), "many.pdn (1/3) – Draughts");
    assert!(!table.app.allows(Action::NextGame));
}

#[test]
fn the_next_launch_is_back_in_the_collection_unless_its_file_has_changed() {
    let (mut table, pdn) = (Table::new(Ga242, ""), "1. c3-d4 *\n1. e3-d4 *\n1. g3-h4 *\n");
    table.open("many.pdn", pdn).run(Command::OpenGame(1)).run(Command::ReadAs(Brazilian));
    let mut table = table.relaunch();
    assert_eq!((table.app.title(), table.app.dialog.is_none()), ("many.pdn (2/3) – Draughts".into(), true));
    assert_eq!((table.run(Action::NextGame).moves(), table.app.game().rules().variant()), ("g3-h4".into(), Brazilian));
    std::fs::write(table.path("many.pdn"), pdn.repeat(2)).unwrap();
    let table = table.relaunch();
    assert_eq!((table.moves(), table.app.allows(Action::Games)), ("g3-h4".into(), false));
}

#[test]
fn a_dismissed_guess_at_the_variant_is_not_repeated_but_another_guess_is_told() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", "1. 32-28 *\n1. 33-28 *\n1. 31-27 *\n1. c3-d4 *\n").run(Command::OpenGame(0));
    assert!(table.run(Action::NextGame).app.banner.is_some());
    assert!(table.run(Command::DismissBanner).run(Action::NextGame).app.banner.is_none());
    assert_eq!(table.moves(), "31-27");
    assert!(table.run(Action::NextGame).app.banner.is_some());
}

#[test]
fn reading_a_file_can_be_cancelled() {
    let mut table = Table::new(Ga242, "");
    table.run(Command::Pasted("1. 32-28 *".into())).reply(Reply::Cancel).settle();
    assert_eq!((table.moves(), table.app.dialog.is_none()), (String::new(), true));
}

#[test]
fn a_review_is_of_the_game_even_while_a_variation_is_on_view() {
    let mut table = Table::new(Ga242, "");
    table.open("game.pdn", "1. 32-28 19-23 2. 28x19 *").run(Action::First).play("31-27");
    assert_eq!(table.app.status().actions, [Action::MainLine]);
    table.run(Action::Review).wait_for(|app| app.coach.review.is_some());
    assert_eq!(table.app.coach.review.unwrap().0.len(), 4);
}

#[test]
fn edited_details_reach_the_export_and_empty_fields_do_not() {
    let mut table = Table::new(International, "");
    let Some(Dialog::Details(details)) = &mut table.run(Action::Details).app.dialog else { panic!() };
    (details.tags[0].1, details.seats[0].name) = ("Club night".into(), " Left ".into());
    let pdn = to_pdn(table.reply(Reply::Confirm).app.game(), PdnLines::All);
    assert!(pdn.starts_with("[Event \"Club night\"]\n[White \"Left\"]\n"), "{pdn}");
    assert!(table.app.title().starts_with('•'));
}
