//! Variations, comments, the editor and collections.

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::formats::{PdnLines, to_pdn, to_save};
use crate::game::Mark;
use crate::rules::Piece;
use crate::rules::Variant::*;

impl Table {
    pub(super) fn move_text(&self) -> String {
        to_pdn(self.app.game(), PdnLines::All).split("\n\n").nth(1).unwrap().to_owned()
    }
}

#[test]
fn a_variation_can_be_entered_annotated_promoted_deleted_and_brought_back() {
    let mut table = Table::new(Ga242, "");
    table.open("game.pdn", "[GameType \"20\"] 1. 32-28 19-23 *").run(PlayAction::Back).play("18-22");
    let node = table.app.game().current();
    table.run(PageAction::Study).run(StudyInput::Judge(Some(Mark(1)))).run(StudyInput::Comment(node, "better".into()));
    assert_eq!(table.move_text(), "1. 32-28 19-23 (1... 18-22! {better}) *");
    assert_eq!(table.run(PlayAction::NextVariation).moves(), "32-28 19-23");
    assert_eq!(
        table.run(PlayAction::NextVariation).run(PlayAction::Promote).move_text(),
        "1. 32-28 18-22! {better} (1... 19-23) *"
    );
    assert_eq!(table.run(PlayAction::DeleteMoves).move_text(), "1. 32-28 19-23 *");
    assert_eq!(table.run(StudyInput::Judge(Some(Mark(2)))).move_text(), "1. 32-28? 19-23 *");
    assert_eq!(table.run(PlayAction::Undo).move_text(), "1. 32-28 19-23 *");
    assert_eq!(table.run(PlayAction::Undo).move_text(), "1. 32-28 18-22! {better} (1... 19-23) *");
}

#[test]
fn autoplay_steps_to_the_end_and_stops() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(table.play("32-28 19-23").run(PlayAction::Autoplay).pass(1.0).moves(), "32-28");
    assert_eq!((table.pass(2.0).moves(), table.pass(2.0).app.next_frame()), ("32-28 19-23".into(), None));
}

#[test]
fn a_cancelled_editor_changes_nothing() {
    let mut table = Table::new(Ga242, "");
    let before = (to_save(table.open("game.pdn", "1. 32-28 {mine} *").app.game()), table.app.title());
    table.run(PageAction::SetUp).run(SetUpInput::Clear).click("5 6").run(PageAction::Leave);
    assert_eq!((to_save(table.app.game()), table.app.title()), before);
}

#[test]
fn the_editor_names_what_is_wrong_and_starts_a_game_when_nothing_is() {
    let mut table = Table::new(Ga242, "");
    assert_eq!(
        table.run(PageAction::SetUp).run(SetUpInput::Clear).click("36").status(),
        "Set up a position Black has no pieces."
    );
    table.run(SetUpInput::Brush(Some(Piece::man(Side::Black)))).click("27 31").run(SetUpInput::Done);
    assert_eq!(table.status(), "Set up a position White is to move and cannot.");
    assert!(table.drag("27 46").status().contains("crowning row"));
    assert_eq!(table.run(SetUpInput::Turn(Side::Black)).run(SetUpInput::Done).fen(), "B:W36:B31,K46");
}

#[test]
fn the_next_launch_is_back_in_the_file_as_that_is_then() {
    let mut table = Table::new(Ga242, "");
    let pdn = "1. c3-d4 *\n1. e3-d4 *\n1. g3-h4 *\n";
    table.open("many.pdn", pdn).run(open_game(1)).run(Command::ReadAs(Brazilian));
    let mut table = table.relaunch();
    assert_eq!(
        (table.app.title(), table.app.activity().shows_game() && !table.app.is_busy()),
        ("many.pdn (2/3) – Draughts".into(), true)
    );
    assert_eq!(
        (table.run(ListAction::NextGame).run(PlayAction::Last).moves(), table.app.game().rules().variant()),
        ("g3-h4".into(), Brazilian)
    );
    std::fs::write(table.path("many.pdn"), format!("1. a3-b4 *\n{pdn}")).unwrap();
    assert_eq!(table.relaunch().title(), "many.pdn (3/4)");
}

#[test]
fn a_dismissed_guess_at_the_variant_is_not_repeated_but_another_guess_is_told() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", "1. 32-28 *\n1. 33-28 *\n1. 31-27 *\n1. c3-d4 *\n").run(open_game(0));
    assert!(table.run(ListAction::NextGame).has_notices());
    assert!(table.run(Command::DismissNotices).run(ListAction::NextGame).notices().is_empty());
    assert_eq!(table.run(PlayAction::Last).moves(), "31-27");
    assert!(table.run(ListAction::NextGame).has_notices());
}

#[cfg(unix)]
#[test]
fn loading_can_be_cancelled() {
    let mut table = Table::new(Ga242, "");
    // It is loading for as long as an engine keeps silent.
    let mock = crate::hub::Mock::new("hub) sleep 60;;");
    table.run(WindowAction::AddEngine).app.run(Command::Picked(Some(mock.program())));
    assert!(table.pass(1.0).app.loading_progress().is_some());
    assert!(!table.reply(Reply::Cancel).settle().app.is_busy() && table.app.settings().engines.is_empty());
}

#[test]
fn a_review_is_of_the_game_even_while_a_variation_is_on_view() {
    let mut table = Table::new(Ga242, "");
    table.open("game.pdn", "1. 32-28 19-23 2. 28x19 *").run(PlayAction::First).play("31-27");
    assert_eq!(table.offers(), [PlayAction::MainLine]);
    table.run(PageAction::Annotate).wait_for_annotation();
    assert_eq!(table.study().annotation.as_ref().unwrap().graph(table.app.game()).unwrap().points.len(), 4);
}

#[test]
fn edited_details_reach_the_export_and_empty_fields_do_not() {
    let mut table = Table::new(International, "");
    table
        .run(PageAction::Details)
        .run(DetailsInput::Tag(0, "Club night".into()))
        .run(DetailsInput::Name(Side::White, " Left ".into()));
    let pdn = to_pdn(table.run(DetailsInput::Apply).app.game(), PdnLines::All);
    let today = table.app.game().detail("Date").unwrap();
    assert!(pdn.starts_with(&format!("[Event \"Club night\"]\n[Date \"{today}\"]\n[White \"Left\"]\n")), "{pdn}");
    assert_eq!(table.kept()[0].detail("Event"), Some("Club night"));
}
