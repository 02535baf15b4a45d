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
    assert_eq!((table.moves().as_str(), table.scene().routes.len()), ("", 2));
    assert_eq!(table.click("26").moves(), "");
    assert_eq!(table.click("23").moves(), "10x19x26");
}

#[test]
fn a_square_that_is_a_next_landing_is_taken_as_that_hop() {
    let mut table = Table::new(Russian, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(table.click("f8 b4").app.game().node().played.unwrap().victims().len(), 1);
}

#[test]
fn a_click_on_the_selected_piece_plays_its_circle_and_otherwise_keeps_it() {
    let mut table = Table::new(International, "W:WK2:B7,8,17,18");
    assert_eq!(table.drag("2 2").moves(), "");
    assert_eq!(table.click("2").fen(), "B:WK2:B");
    assert_eq!(Table::new(International, "").click("32 32 28").moves(), "32-28");
}

#[test]
fn piece_and_square_end_in_the_move_in_either_order_and_however_often() {
    // Only one piece reaches 26, and two reach 28.
    for (piece, square) in [("31", "26"), ("32", "28")] {
        for order in ["P S", "S P S", "S S P S", "P P P S", "S P P S"] {
            let mut table = Table::new(International, "");
            table.click(&order.replace('P', piece).replace('S', square));
            assert_eq!(table.moves(), format!("{piece}-{square}"), "{order}");
        }
    }
}

#[test]
fn a_blocked_piece_is_pointed_at_and_never_looks_chosen() {
    let mut table = Table::new(International, "");
    let scene = table.click("46").scene();
    assert!(scene.selected.is_empty() && (scene.ringed & scene.pointed_at).is_empty() && !scene.pointed_at.is_empty());
}

#[test]
fn no_other_piece_can_take_over_a_capture() {
    let mut table = Table::new(English, "B:W14,16,22:B9,11");
    assert!(table.click("9 18 11 20").status().starts_with("You have to jump on."), "{}", table.status());
    assert_eq!(table.click("25").moves(), "9x25");
}

#[test]
fn between_two_jumps_the_game_still_has_the_position_before_the_move() {
    for cancel in [Command::from(Gesture::Cancel), PlayAction::Undo.into()] {
        let mut table = Table::new(English, "W:W22:B10,18");
        table.click("22 15").run(PlayAction::Flip).save_as("half");
        assert_eq!(table.scene().jumped.iter().collect::<Vec<_>>(), table.squares("18"));
        assert!(std::fs::read_to_string(table.path("half.draughts")).unwrap().contains("moves: []"));
        assert_eq!(table.run(cancel).scene().position, *table.app.game().start());
    }
}

#[test]
fn checker_it_out_lifts_each_victim_at_once() {
    let scene = Table::new(CheckerItOut, "W:W22:B10,18").click("22 15").scene();
    assert_eq!((CheckerItOut.rules().fen(&scene.position), scene.jumped.len()), ("W:W15:B10".into(), 0));
}

#[test]
fn a_russian_man_shows_as_a_king_once_it_has_touched_the_last_row() {
    assert_eq!(Table::new(Russian, "W:Wb6:Bc7,f6").click("b6 d8").scene().position.kings().len(), 1);
    assert_eq!(Table::new(International, "W:W12:B8,9").click("12 3").scene().position.kings().len(), 0);
}

#[test]
fn a_forced_capture_is_marked_before_and_after_a_wrong_click() {
    let mut table = Table::new(English, "");
    let captor = table.squares("15")[0];
    let victim = table.squares("18")[0];
    let scene = table.play("11-15 22-18").scene();
    assert_eq!((scene.ringed, scene.is_compulsory), (captor.into(), true));
    let scene = table.click("9").scene();
    assert_eq!((scene.ringed, scene.victims()), (captor.into(), victim.into()));
    assert_eq!(table.status(), "If you can jump, you must. The piece on 15 has to jump.");
    assert!(table.click("15 22").status().starts_with("White must jump."));
}

#[test]
fn refusals_explain_the_rules_that_get_taken_for_bugs() {
    let said = |variant, fen, names| Table::new(variant, fen).drag(names).status();
    assert_eq!(
        said(International, "W:W28,50:B33,5", "50 45"),
        "If you can jump, you must. Men also jump backwards in this game: 28×39."
    );
    assert_eq!(
        said(International, "W:W32,35:B17,27,30", "35 24"),
        "White must take the most pieces. 35×24 takes 1; 32×21×12 takes 2."
    );
    assert_eq!(said(Czech, "W:WKa1,h4:Bb2,g5", "h4 f6").split('.').next(), Some("A king must make the jump"));
    assert!(said(English, "W:WK29:B8", "29 22").starts_with("A king moves one square in this game."));
    assert!(said(International, "", "37 32").starts_with("That square is taken."));
    assert!(said(International, "", "19 23").starts_with("It is White’s turn."));
}

#[test]
fn switching_off_move_hints_hides_the_marks_but_not_the_refusals() {
    let mut table = Table::new(English, "");
    let scene = table.run(WindowAction::MoveHints).play("11-15 22-18").click("15").scene();
    assert!(scene.ringed.is_empty() && scene.targets.is_empty() && scene.routes.is_empty());
    assert_eq!(table.status(), "Black to move.");
    assert!(table.click("9 13").status().starts_with("If you can jump, you must."));
}

#[test]
fn input_during_an_animation_is_not_lost_and_a_still_board_sleeps() {
    let mut table = Table::new(International, "");
    assert!(table.click("32 28").scene().motion.is_some());
    assert_eq!(table.click("19 23").moves(), "32-28 19-23");
    assert_eq!(table.pass(1.0).app.next_frame(), None);
}

#[test]
fn a_child_who_clicks_the_victim_is_told_where_to_land_and_can_start_again() {
    let mut table = Table::new(International, "");
    assert_eq!(table.play("32-28 19-23").click("28 23").status(), "Jump over that piece. Land behind it, on 19.");
    assert_eq!(table.click("28 19").moves(), "32-28 19-23 28x19");
}

#[test]
fn a_click_on_a_square_that_one_piece_can_reach_picks_that_piece_up() {
    let mut table = Table::new(International, "");
    assert_eq!(table.click("26").scene().selected.iter().collect::<Vec<_>>(), table.squares("31"));
    assert_eq!((table.moves(), table.click("26").moves()), (String::new(), "31-26".into()));
    assert_eq!(table.click("23").scene().pointed_at.iter().collect::<Vec<_>>(), table.squares("18 19"));
    assert!(table.status().starts_with("Which piece?"));
}

#[test]
fn one_capture_shows_whole_and_of_several_only_where_they_end() {
    let mut table = Table::new(International, "");
    let scene = table.play("32-28 18-23 37-32 23-29 34x23 17-22 28x17").click("19").scene();
    assert_eq!((scene.victims().len(), scene.destination.unwrap().0), (3, table.squares("26")[0]));
    assert!(table.status().starts_with("Take all three."));

    let mut table = Table::new(International, "W:WK46:B37,1");
    let scene = table.click("46").scene();
    assert_eq!((scene.targets.len(), scene.routes.len(), scene.destination), (7, 0, None));
    let landing = table.squares("19")[0];
    assert_eq!(table.run(Gesture::Hover(Some(landing))).scene().destination.unwrap().0, landing);
}

#[test]
fn no_sentence_names_a_square_while_the_names_are_hidden() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut said = std::collections::BTreeSet::new();
    for &variant in Variant::ALL {
        let mut table = Table::new(variant, "");
        table.app.shared.settings.coordinates = Some(false);
        let board = *variant.rules().board();
        for _ in 0..600 {
            let scene = table.scene();
            let apt = if scene.reachable.is_empty() { scene.movable } else { scene.reachable };
            let squares: Vec<_> = if random.bool() && !apt.is_empty() { apt } else { board.squares() }.iter().collect();
            let status = table.run(Gesture::Click(board.cell(*random.choice(&squares).unwrap()))).status();
            let counts = ["takes ", "Draw in ", "Take all ", "It has made ", " moves each", "The same position "];
            assert!(
                !status.contains(|it: char| it.is_ascii_digit()) || counts.iter().any(|it| status.contains(it)),
                "{status}"
            );
            assert!(!status.contains('×'), "{status}");
            said.insert(status);
        }
    }
    assert!(said.len() > 30, "{said:?}");
}

#[test]
fn square_names_are_off_in_a_box_game_until_someone_types_a_move_or_asks() {
    let shows_names = |table: &Table| table.scene().look.names == crate::words::SquareNames::Shown;
    assert!(shows_names(&Table::new(International, "")) && !shows_names(Table::new(Ga242, "").click("32 28")));
    assert!(
        shows_names(Table::new(Ga242, "").play("32-28"))
            && shows_names(Table::new(Ga242, "").run(WindowAction::Coordinates))
    );
}

pub(super) fn under_house_rules(change: fn(&mut crate::rules::HouseRules)) -> Table {
    let mut house = crate::rules::HouseRules::new(English);
    change(&mut house);
    let mut table = Table::new(English, "");
    table.start(|setup| setup.rules = RuleSet::new(&house.rules().unwrap(), ""));
    table
}

#[test]
fn a_huff_is_one_click_and_is_undone_kept_saved_and_exported_with_its_move() {
    let mut table = under_house_rules(|house| house.capturing = crate::rules::Capturing::OrHuff);
    table.click("11 15 22 18 9 13").pass(1.0);
    assert_eq!(
        (table.scene().pointed_at, table.status().starts_with("You may huff")),
        (table.squares("15")[0].into(), true)
    );
    assert_eq!(table.click("15").scene().position.occupied().len(), 23);
    assert!(table.scene().is_move_begun);
    assert_eq!(table.run(PlayAction::Undo).scene().position.occupied().len(), 24);
    assert_eq!(table.click("15 18 14").moves(), "11-15 22-18 9-13 15x18-14");
    assert!(table.pass(1.0).status().starts_with("Your piece was huffed"));
    assert_eq!(table.run(PlayAction::Undo).play("15x18-14").play("10x17").plies(), 5);
    let mut table = table.relaunch();
    for name in ["game.draughts", "game.pdn"] {
        let read = table.save_as(name).settle().games_in(name).remove(0);
        assert_eq!(
            (main_line(&read), read.rules()),
            ("11-15 22-18 9-13 15x18-14 10x17".into(), table.app.game().rules())
        );
    }
    assert!(table.read("game.draughts").contains("version: 3"));
}

#[test]
fn a_capture_that_may_stop_goes_on_or_stops_at_a_click_on_the_piece() {
    let mut table = under_house_rules(|house| {
        house.capturing = crate::rules::Capturing::Optional;
        house.may_stop_capturing = true;
    });
    table.run(Command::Pasted("B:W14,22,32:B9,1".into()));
    assert!(table.click("9 18").status().starts_with("Jump on, or stop"));
    assert_eq!(table.click("18").moves(), "9x18");
    assert_eq!(table.run(PlayAction::Undo).click("9 18 25").moves(), "9x25");
}
