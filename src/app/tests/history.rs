//! One Undo and one Redo for every kind of edit.

use super::*;
use crate::app::activity::details::DetailsInput;
use crate::formats::to_save;
use crate::game::Mark;
use crate::rules::Variant::*;

fn on_screen(table: &mut Table) -> String {
    to_save(&table.app.game().clone().without_taken_back())
}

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
            table.run(PageAction::Details).run(DetailsInput::Name(Side::Black, "Right".into())).run(DetailsInput::Apply)
        },
        |table| table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White)),
        |table| table.play("37-32"),
        |table| table.run(PlayAction::Promote),
        |table| table.run(PlayAction::DeleteMoves),
    ];
    let mut table = Table::new(International, "");
    let mut states = vec![on_screen(table.run(PageAction::Study))];
    states.extend(edits.map(|edit| on_screen(edit(&mut table))));
    for state in states.iter().rev().skip(1) {
        assert_eq!(&on_screen(table.run(PlayAction::Undo)), state);
    }
    assert!(!table.app.allows(PlayAction::Undo) && !table.app.title().starts_with('•'));
    for state in &states[1..] {
        assert_eq!(&on_screen(table.run(PlayAction::Redo)), state);
    }
    assert!(!table.app.allows(PlayAction::Redo));
}

#[test]
fn the_computers_annotations_are_one_edit() {
    let mut table = Table::new(International, "");
    let plain = table.play("32-28 18-23 37-32 23-29").move_text();
    assert!(table.run(PageAction::Annotate).wait_for_annotation().move_text().contains("37-32?"));
    assert_eq!(table.run(PlayAction::Undo).move_text(), plain);
}

#[test]
fn moves_that_were_undone_stay_as_a_variation_unless_they_are_played_again() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(PlayAction::Undo).run(PlayAction::Undo).play("32-28");
    assert_eq!((table.move_text(), table.run(PlayAction::Redo).moves()), ("1. 32-28 *".into(), "32-28 19-23".into()));
    table.run(PlayAction::Undo).run(PlayAction::Undo).play("31-27");
    assert_eq!(table.move_text(), "1. 31-27 (1. 32-28 19-23) *");
}

#[test]
fn after_a_relaunch_undo_still_takes_moves_back_and_redo_still_has_the_undone_ones() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23 28x19").run(PlayAction::Undo);
    let mut table = table.relaunch();
    assert_eq!([table.moves(), table.run(PlayAction::Redo).moves()], ["32-28 19-23", "32-28 19-23 28x19"]);
    assert_eq!(table.run(PlayAction::Undo).run(PlayAction::Undo).play("18-22").moves(), "32-28 18-22");
    assert!(table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White)).app.game().result().is_some());
    assert_eq!(table.relaunch().run(PlayAction::Undo).app.game().result(), None);
}

#[test]
fn the_computer_answers_a_move_that_was_tried_before() {
    let mut table = Table::against(Side::White);
    for text in ["11-15", "9-13", "11-15"] {
        assert_eq!(table.play(text).computer_has_chosen().pass(1.0).plies(), 2);
        assert_eq!(table.run(PlayAction::Undo).plies(), 0);
    }
}

#[test]
fn undone_moves_outlast_a_step_back_and_a_relaunch() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23 37-32").run(PlayAction::Undo).run(PlayAction::Back).run(FileAction::Quit);
    assert_eq!(table.relaunch().run(PlayAction::Redo).run(PlayAction::Redo).moves(), "32-28 18-23 37-32");
}

#[test]
fn moves_that_were_undone_are_in_nothing_that_is_copied_or_saved_and_redo_has_them_after_any_note() {
    let edits: [fn(&mut Table) -> &mut Table; 5] = [
        |table| table,
        |table| table.comment("Hm."),
        |table| table.run(PageAction::Study).run(StudyInput::Judge(Some(Mark(1)))),
        |table| {
            table.run(PageAction::Details).run(DetailsInput::Name(Side::Black, "Right".into())).run(DetailsInput::Apply)
        },
        |table| table.run(PageAction::Annotate).wait_for_annotation(),
    ];
    for (edit, is_relaunched) in edits.into_iter().flat_map(|edit| [(edit, false), (edit, true)]) {
        let mut table = Table::new(International, "W:W32,33:B19");
        table.play("32-28 19-23 28x19");
        if is_relaunched {
            table = table.relaunch();
        }
        edit(table.run(PlayAction::Undo).run(PlayAction::Undo));
        let Some(Effect::Copy(copied)) = table.run(ClipboardAction::CopyPdn).app.take_effects().pop() else { panic!() };
        assert!(copied.contains("[Result \"*\"]") && !copied.contains("19-23 2. 28x19"), "{copied}");
        assert!(table.save_as("game").read("game.draughts").contains("version: 1,"));
        assert_eq!([main_line(&table.games_in("game.draughts")[0]), table.kept_moves().remove(0)], ["32-28"; 2]);
        assert_eq!(table.relaunch().run(PlayAction::Redo).run(PlayAction::Redo).moves(), "32-28 19-23 28x19");
    }
}

#[test]
fn undone_moves_become_a_variation_when_play_goes_another_way() {
    let mut table = Table::new(International, "");
    let before = table.play("32-28 18-23 37-32 23-29").run(PlayAction::Undo).run(PlayAction::Undo).move_text();
    assert_eq!(table.run(PlayAction::Back).play("17-21").move_text(), "1. 32-28 17-21 (1... 18-23 2. 37-32 23-29) *");
    assert_eq!(table.run(PlayAction::Undo).move_text(), before);
}

#[test]
fn an_old_line_that_is_played_again_goes_only_as_far_as_the_board() {
    let mut table = Table::new(International, "W:W32,33:B19");
    table.play("32-28 19-23").run(PlayAction::First).play("32-28");
    assert_eq!((table.move_text(), table.run(PlayAction::Redo).moves()), ("1. 32-28 *".into(), "32-28 19-23".into()));
}

#[test]
fn typing_on_after_an_undo_does_not_bring_the_move_back() {
    for name in ["game.draughts", "game.pdn"] {
        let mut table = Table::new(International, "");
        table.play("32-28").save_as(name).start(|_| {}).reopen(name);
        table.comment("a").play("19-23").run(PlayAction::Undo).comment("ab").run(PlayAction::Undo);
        assert_eq!((table.move_text(), table.title()), ("1. 32-28 {a} *".into(), format!("• {name}")));
        assert_eq!((table.run(PlayAction::Undo).move_text(), table.title()), ("1. 32-28 *".into(), name.into()));
    }
}

#[test]
fn a_game_that_was_undone_to_its_start_is_still_in_our_games() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23").run(PlayAction::Undo).run(PlayAction::Undo).start(|_| {});
    table.run(PageAction::OurGames).settle().run(open_game(0));
    assert_eq!(table.run(PlayAction::Redo).run(PlayAction::Redo).moves(), "32-28 18-23");
}

#[test]
fn undoing_a_deletion_shows_no_move_that_was_played_and_taken_back_since() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(PlayAction::DeleteMoves).play("18-22").run(PlayAction::Undo).run(PlayAction::Undo);
    assert_eq!(table.move_text(), "1. 32-28 19-23 *");
    assert_eq!(table.run(PlayAction::Redo).run(PlayAction::Redo).move_text(), "1. 32-28 18-22 *");
}
