//! Entering a move by click, drag and keyboard.

use super::*;
use crate::rules::Variant::*;

#[test]
fn a_multiple_capture_can_be_entered_in_every_way() {
    let ways: [fn(&mut Table) -> &mut Table; 7] = [
        |table| table.click("22 15 6"),
        |table| table.click("22 6"),
        |table| table.drag("22 6"),
        |table| table.drag("22 15").drag("15 6"),
        |table| table.play("22x15x6"),
        |table| table.play("22-6"),
        |table| table.click("22 15").play("15x6"),
    ];
    for enter in ways {
        let mut table = Table::new(English, "");
        assert_eq!(enter(table.play("10-14 24-19 6-10 19-15 11x18")).moves(), "10-14 24-19 6-10 19-15 11x18 22x6");
    }
}

#[test]
fn a_lone_move_is_not_played_for_the_user() {
    let mut table = Table::new(English, "W:W22:B10,18");
    assert_eq!(table.click("22").moves(), "");
    assert_eq!(table.click("15").moves(), "");
}

#[test]
fn a_choice_of_captures_is_settled_by_a_click_on_a_route() {
    let mut table = Table::new(English, "B:W14,15,22,23:B10,11");
    table.click("10 26");
    assert_eq!((table.moves().as_str(), table.app.scene().trails.len()), ("", 2));
    assert_eq!(table.click("26").moves(), "");
    assert_eq!(table.click("23").moves(), "10x19x26");
}

#[test]
fn a_square_that_is_a_next_landing_is_taken_as_that_hop() {
    let mut table = Table::new(Russian, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(table.click("f8 b4").app.game().node().played.unwrap().victims().len(), 1);
}

#[test]
fn a_click_on_the_selected_piece_plays_its_circle_and_otherwise_lets_go() {
    let mut table = Table::new(International, "W:WK2:B7,8,17,18");
    assert_eq!(table.drag("2 2").moves(), "");
    assert_eq!(table.click("2").fen(), "B:WK2:B");
    assert!(Table::new(International, "").click("32 32").app.entry.selected.is_none());
}

#[test]
fn no_other_piece_can_take_over_a_capture() {
    let mut table = Table::new(English, "B:W14,16,22:B9,11");
    assert!(table.click("9 18 11 20").status().starts_with("The capture must go on."), "{}", table.status());
    assert_eq!(table.click("25").moves(), "9x25");
}

#[test]
fn between_two_jumps_the_game_still_has_the_position_before_the_move() {
    for cancel in [Command::Cancel, Action::Undo.into()] {
        let mut table = Table::new(English, "W:W22:B10,18");
        table.click("22 15").run(Action::Flip).save_as("half");
        assert_eq!(table.app.scene().ghosts.iter().collect::<Vec<_>>(), table.squares("18"));
        assert!(std::fs::read_to_string(table.path("half.draughts")).unwrap().contains("moves: []"));
        assert_eq!(table.run(cancel).app.scene().position, *table.app.game().start());
    }
}

#[test]
fn checker_it_out_lifts_each_victim_at_once() {
    let scene = Table::new(CheckerItOut, "W:W22:B10,18").click("22 15").app.scene();
    assert_eq!((CheckerItOut.rules().fen(&scene.position), scene.ghosts.len()), ("W:W15:B10".into(), 0));
}

#[test]
fn a_russian_man_shows_as_a_king_once_it_has_touched_the_last_row() {
    assert_eq!(Table::new(Russian, "W:Wb6:Bc7,f6").click("b6 d8").app.scene().position.kings().len(), 1);
    assert_eq!(Table::new(International, "W:W12:B8,9").click("12 3").app.scene().position.kings().len(), 0);
}

#[test]
fn a_forced_capture_is_marked_before_and_after_a_wrong_click() {
    let mut table = Table::new(English, "");
    let (captor, victim) = (table.squares("15")[0], table.squares("18")[0]);
    let scene = table.play("11-15 22-18").app.scene();
    assert_eq!((scene.ringed, scene.threatened), (captor.into(), victim.into()));
    let scene = table.click("9").app.scene();
    assert_eq!((scene.ringed, scene.trails[0].route.victims()), (captor.into(), victim.into()));
    assert_eq!(table.status(), "Capturing is compulsory. The piece on 15 has to jump.");
    assert!(table.click("15 22").status().starts_with("White must capture."));
}

#[test]
fn refusals_explain_the_rules_that_get_taken_for_bugs() {
    let said = |variant, fen, names| Table::new(variant, fen).drag(names).status();
    assert_eq!(
        said(International, "W:W28,50:B33,5", "50 45"),
        "Capturing is compulsory. Men also capture backwards in this game: 28×39."
    );
    assert_eq!(
        said(International, "W:W32,35:B17,27,30", "35 24"),
        "White must take the most pieces. 35×24 takes 1; 32×21×12 takes 2."
    );
    assert_eq!(said(Czech, "W:WKa1,h4:Bb2,g5", "h4 f6").split('.').next(), Some("A king must make the capture"));
    assert!(said(English, "W:WK29:B8", "29 22").starts_with("A king moves one square in this game."));
    assert!(said(International, "", "37 32").starts_with("That square is taken."));
    assert!(said(International, "", "19 23").starts_with("It is White’s turn."));
}

#[test]
fn switching_off_move_hints_hides_the_marks_but_not_the_refusals() {
    let mut table = Table::new(English, "");
    let scene = table.run(Action::MoveHints).play("11-15 22-18").click("15").app.scene();
    assert!(scene.ringed.is_empty() && scene.targets.is_empty() && scene.trails.is_empty());
    assert_eq!(table.status(), "Black to move.");
    assert!(table.click("9 13").status().starts_with("Capturing is compulsory."));
}

#[test]
fn input_during_an_animation_is_not_lost_and_a_still_board_sleeps() {
    let mut table = Table::new(International, "");
    assert!(table.click("32 28").app.motion.is_some());
    assert_eq!(table.click("19 23").moves(), "32-28 19-23");
    assert_eq!(table.pass(1.0).app.patience(), None);
}

#[test]
fn a_child_who_clicks_the_victim_is_told_where_to_land_and_can_start_again() {
    let mut table = Table::new(International, "");
    assert_eq!(table.play("32-28 19-23").click("28 23").status(), "Jump over that piece. Land behind it, on 19.");
    assert_eq!(table.click("28 19").moves(), "32-28 19-23 28x19");
}
