//! Playing against the computer, and asking its advice.

use super::*;
use crate::game::Level;
use crate::rules::Side;
use crate::rules::Variant::*;

impl Table {
    fn against(side: Side) -> Self {
        let mut table = Self::new(English, "");
        table.start(|setup| setup.seats[side.index()].set_computer(Some(Level::WEAKEST)));
        table
    }

    fn plies(&self) -> u32 {
        self.app.game().node().ply
    }

    fn computer_has_chosen(&mut self) -> &mut Self {
        self.wait_for(|app| app.opponent.due().is_some())
    }
}

#[test]
fn the_person_sits_at_the_bottom_also_after_a_rematch() {
    for side in Side::BOTH {
        let mut table = Table::against(side);
        assert_eq!(table.app.bottom(), !side);
        assert_eq!(table.run(Action::Resign).reply(Reply::Resigns(!side)).run(Action::Rematch).app.bottom(), side);
    }
}

#[test]
fn the_reply_waits_for_the_animation_and_the_person_cannot_move_for_it() {
    let mut table = Table::against(Side::White);
    assert_eq!(table.play("11-15 24-20").computer_has_chosen().pass(0.19).plies(), 1);
    assert_eq!(table.pass(1.0).plies(), 2);
    assert!(table.app.scene().last_route.is_some());
}

#[test]
fn undo_takes_back_the_pair_and_a_late_answer_is_never_played() {
    let mut table = Table::against(Side::White);
    assert_eq!(table.play("11-15").computer_has_chosen().pass(1.0).run(Action::Undo).plies(), 0);
    assert_eq!(table.play("11-15").computer_has_chosen().run(Action::Undo).pass(9.0).plies(), 0);
    assert_eq!(table.play("9-13").computer_has_chosen().pass(1.0).plies(), 2);
}

#[test]
fn the_computer_keeps_still_while_the_game_is_looked_through() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(Action::Back);
    assert!(!table.pass(9.0).app.is_computers_turn() && table.plies() == 1);
    assert_eq!(
        (table.status(), table.app.status().actions),
        ("This is an earlier position. Computer to move.".into(), vec![Action::Last])
    );
    assert_eq!(table.run(Action::Last).app.status().actions, [Action::Undo, Action::Hint]);
}

#[test]
fn the_computer_declines_an_early_draw() {
    assert_eq!(Table::against(Side::White).run(Action::OfferDraw).status(), "Computer declines the draw.");
}

#[test]
fn a_hint_and_the_analysis_belong_to_the_position_on_view() {
    let mut table = Table::new(English, "W:WK22,29,30:B14,23,4");
    assert_eq!(
        table.run(Action::Hint).wait_for(|app| app.coach.hint.is_some()).app.scene().trails[0].kind,
        TrailKind::Hint
    );
    table.run(Action::Analysis).wait_for(|app| app.coach.analysis.as_ref().is_some_and(|it| it.line[0] == "22-18"));
    assert!(table.play("22-18").app.coach.analysis.is_none() && table.app.scene().trails.is_empty());
}

#[test]
fn the_computer_answers_a_try_in_a_finished_game_and_the_result_stands() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(Action::Resign).reply(Reply::Resigns(Side::Black));
    assert_eq!(table.run(Action::First).play("9-13").computer_has_chosen().pass(1.0).plies(), 2);
    assert_eq!(table.app.game().result().unwrap().winner(), Some(Side::White));
}

#[test]
fn after_its_move_is_deleted_the_computer_waits_to_be_asked() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(Action::DeleteMoves);
    assert_eq!((table.pass(9.0).plies(), table.app.status().actions), (1, vec![Action::Resume]));
    assert_eq!(table.run(Action::Resume).computer_has_chosen().pass(1.0).plies(), 2);
}
