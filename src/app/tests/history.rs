//! One Undo and one Redo for every kind of edit.

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::formats::to_save;
use crate::game::Mark;
use crate::rules::Variant::*;

#[test]
fn every_kind_of_edit_is_undone_and_redone_in_order() {
    let edits: [fn(&mut Table) -> &mut Table; 9] = [
        |table| table.play("32-28"),
        |table| table.play("18-23"),
        |table| table.run(StudyInput::Judge(Some(Mark(1)))),
        |table| {
            let node = table.app.game().current();
            table.run(StudyInput::Comment(node, "g".into())).run(StudyInput::Comment(node, "good".into()))
        },
        |table| {
            table.run(Action::Details).run(DetailsInput::Name(Side::Black, "Right".into())).run(DetailsInput::Apply)
        },
        |table| table.run(Action::Resign).reply(Reply::Resigns(Side::White)),
        |table| table.play("37-32"),
        |table| table.run(Action::Promote),
        |table| table.run(Action::DeleteMoves),
    ];
    let mut table = Table::new(International, "");
    let mut states = vec![to_save(table.run(Action::Study).app.game())];
    states.extend(edits.map(|edit| to_save(edit(&mut table).app.game())));
    for state in states.iter().rev().skip(1) {
        assert_eq!(&to_save(table.run(Action::Undo).app.game()), state);
    }
    assert!(!table.app.allows(Action::Undo) && !table.app.title().starts_with('•'));
    for state in &states[1..] {
        assert_eq!(&to_save(table.run(Action::Redo).app.game()), state);
    }
    assert!(!table.app.allows(Action::Redo));
}

#[test]
fn the_computers_annotations_are_one_edit() {
    let mut table = Table::new(International, "");
    let plain = table.play("32-28 18-23 37-32 23-29").move_text();
    assert!(table.run(Action::Annotate).wait_for_annotation().move_text().contains("37-32?"));
    assert_eq!(table.run(Action::Undo).move_text(), plain);
}

#[test]
fn moves_that_were_undone_stay_as_a_variation_unless_they_are_played_again() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(Action::Undo).run(Action::Undo).play("32-28");
    assert_eq!((table.move_text(), table.run(Action::Redo).moves()), ("1. 32-28 *".into(), "32-28 19-23".into()));
    table.run(Action::Undo).run(Action::Undo).play("31-27");
    assert_eq!(table.move_text(), "1. 31-27 (1. 32-28 19-23) *");
}

#[test]
fn after_a_relaunch_undo_still_takes_moves_back_and_redo_still_has_the_undone_ones() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23 28x19").run(Action::Undo);
    let mut table = table.relaunch();
    assert_eq!([table.moves(), table.run(Action::Redo).moves()], ["32-28 19-23", "32-28 19-23 28x19"]);
    assert_eq!(table.run(Action::Undo).run(Action::Undo).play("18-22").moves(), "32-28 18-22");
    assert!(table.run(Action::Resign).reply(Reply::Resigns(Side::White)).app.game().result().is_some());
    assert_eq!(table.relaunch().run(Action::Undo).app.game().result(), None);
}

#[test]
fn the_computer_answers_a_move_that_was_tried_before() {
    let mut table = Table::against(Side::White);
    for text in ["11-15", "9-13", "11-15"] {
        assert_eq!(table.play(text).computer_has_chosen().pass(1.0).plies(), 2);
        assert_eq!(table.run(Action::Undo).plies(), 0);
    }
}

#[test]
fn no_edit_after_an_undo_loses_the_undone_moves() {
    let edits: [fn(&mut Table) -> &mut Table; 5] = [
        |table| table.run(Action::Back).play("12-18"),
        |table| table.run(Action::Study).run(StudyInput::Judge(Some(Mark(1)))),
        |table| {
            table.run(Action::Details).run(DetailsInput::Name(Side::Black, "Right".into())).run(DetailsInput::Apply)
        },
        |table| table.run(Action::Resign).reply(Reply::Resigns(Side::White)),
        |table| table.run(Action::Annotate).wait_for_annotation(),
    ];
    for edit in edits {
        let mut table = Table::new(International, "");
        table.play("32-28 18-23 37-32 23-29 34x23 17-22").run(Action::Undo).run(Action::Undo);
        let before = table.move_text();
        let after = edit(&mut table).move_text();
        assert!(after.contains("34x23 17-22"), "{after}");
        assert_eq!(table.run(Action::Undo).move_text(), before);
    }
}

#[test]
fn undone_moves_outlast_a_step_back_and_a_relaunch() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23 37-32").run(Action::Undo).run(Action::Back).run(Action::Quit);
    assert_eq!(table.relaunch().run(Action::Redo).run(Action::Redo).moves(), "32-28 18-23 37-32");
}

#[test]
fn a_game_that_was_undone_to_its_start_stays_among_the_recent_ones() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23").run(Action::Undo).run(Action::Undo).start(|_| {});
    let copy = table.wait_for(|app| !app.recent_games().is_empty()).app.recent_games()[0].copy.clone();
    table.run(Command::Reopen(copy.into())).settle();
    assert_eq!(table.run(Action::Redo).run(Action::Redo).moves(), "32-28 18-23");
}

#[test]
fn a_game_that_was_saved_after_an_undo_is_not_called_unsaved() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23").run(Action::Undo).save_as("game").start(|_| {});
    let recent = table.wait_for(|app| !app.recent_games().is_empty()).app.recent_games()[0].clone();
    assert!(!recent.is_only_copy);
    assert_eq!(table.run(Command::Reopen(recent.copy.into())).settle().app.title(), "game.draughts – Draughts");
    assert_eq!(table.run(Action::Redo).moves(), "32-28 18-23");
}
