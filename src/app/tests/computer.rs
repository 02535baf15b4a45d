//! Playing against the computer, and asking its advice.

use super::*;
use crate::game::Level;
use crate::rules::Side;
use crate::rules::Variant::*;

impl Table {
    pub(super) fn against(side: Side) -> Self {
        let mut table = Self::new(English, "");
        table.start(|setup| setup.seats[side.index()].set_machine(Some(Machine::BuiltIn(Level::ONE))));
        table
    }

    pub(super) fn computer_has_chosen(&mut self) -> &mut Self {
        self.wait_for(|app| matches!(app.activity(), Activity::Play(play) if play.computer_has_chosen()))
    }
}

#[test]
fn the_person_sits_at_the_bottom_also_after_a_rematch() {
    for side in Side::BOTH {
        let mut table = Table::against(side);
        assert_eq!(table.scene().bottom, !side);
        assert_eq!(
            table.run(PlayAction::Resign).reply(Reply::Resigns(!side)).run(PlayAction::Rematch).scene().bottom,
            side
        );
    }
}

#[test]
fn the_reply_waits_for_the_animation_and_the_person_cannot_move_for_it() {
    let mut table = Table::against(Side::White);
    assert_eq!(table.play("11-15 24-20").computer_has_chosen().pass(0.19).plies(), 1);
    assert_eq!(table.pass(1.0).plies(), 2);
    assert!(table.scene().tinted.len() == 2);
}

#[test]
fn undo_takes_back_the_pair_and_a_late_answer_is_never_played() {
    let mut table = Table::against(Side::White);
    assert_eq!(table.play("11-15").computer_has_chosen().pass(1.0).run(PlayAction::Undo).plies(), 0);
    assert_eq!(table.play("11-15").computer_has_chosen().run(PlayAction::Undo).pass(9.0).plies(), 0);
    assert_eq!(table.play("9-13").computer_has_chosen().pass(1.0).plies(), 2);
}

#[test]
fn the_computer_keeps_still_while_the_game_is_looked_through() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(PlayAction::Back);
    assert_eq!((table.pass(9.0).plies(), table.app.next_frame()), (1, None));
    let looking_back = "You are looking back. This is an earlier position. The game is waiting for you.";
    assert_eq!((table.status(), table.offers()), (looking_back.into(), vec![PlayAction::Last.into()]));
    assert_eq!(table.click("9").status(), looking_back, "the person's own piece is not the other player's");
    assert!(table.run(PlayAction::Last).app.allows(PlayAction::Undo) && table.app.allows(PlayAction::Hint));
}

#[test]
fn the_computer_declines_an_early_draw() {
    assert_eq!(
        Table::against(Side::White).run(PlayAction::OfferDraw).status(),
        "No draw yet. The computer wants to play on."
    );
}

#[test]
fn a_hint_and_the_analysis_belong_to_the_position_on_view() {
    let mut table = Table::new(English, "W:WK22,29,30:B14,23,4");
    table.run(PlayAction::Hint).run(PlayAction::Hint);
    wait_until(|| !table.pass(0.0).scene().arrows.is_empty());
    assert_eq!(table.scene().arrows[0].route.squares().collect::<Vec<_>>(), table.squares("22 18"));
    let line = |table: &Table| table.lines().first().map(|line| line.texts.join(" ")).unwrap_or_default();
    table.run(PageAction::Analysis);
    wait_until(|| line(table.pass(0.0)).starts_with("22-18"));
    assert!(!line(table.play("22-18")).starts_with("22-18"));
    assert!(table.run(PageAction::Study).scene().arrows.is_empty());
}

#[test]
fn the_computer_answers_a_try_in_a_finished_game_and_the_result_stands() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(PlayAction::Resign).reply(Reply::Resigns(Side::Black));
    assert_eq!(table.run(PlayAction::First).play("9-13").computer_has_chosen().pass(1.0).plies(), 2);
    assert_eq!(table.app.game().result().unwrap().winner(), Some(Side::White));
}

#[test]
fn after_its_move_is_deleted_the_computer_waits_to_be_asked() {
    let mut table = Table::against(Side::White);
    table.play("11-15").computer_has_chosen().pass(1.0).run(PlayAction::DeleteMoves);
    assert_eq!((table.pass(9.0).plies(), table.offers()), (1, vec![PlayAction::Resume.into()]));
    assert_eq!(table.run(PlayAction::Resume).computer_has_chosen().pass(1.0).plies(), 2);
}

#[test]
fn the_analysis_of_a_finished_game_says_who_has_won() {
    let mut table = Table::new(English, "W:WK27:B28");
    table.play("27-32").run(PageAction::Analysis);
    assert!(table.study().analysis.as_ref().unwrap().remark(table.app.game()).unwrap().starts_with("White has won."));
    assert_eq!(table.scene().evaluation, Some(1.0));
}

#[test]
fn work_that_panics_gives_a_notice_and_a_line_in_the_log_and_nothing_waits_for_it() {
    let mut table = Table::new(English, "");
    let mut job = Some(table.app.shared.jobs.spawn::<()>(|_| panic!("on purpose")));
    wait_until(|| job::Job::finish(&mut job).is_none() && job.is_none());
    assert!(table.pass(0.0).notices().starts_with("Something went wrong in the background."));
    let Activity::Help(page) = table.settle().run(PageAction::Log).app.activity() else { panic!() };
    let activity::help::Help::Log { lines, .. } = &**page else { panic!() };
    assert!(lines[0].contains("Something went wrong"), "{lines:?}");
}

#[test]
fn the_log_keeps_its_latest_lines_and_stays_small() {
    let folder = TempDir::new().unwrap();
    let home = home_in(folder.path());
    for number in 0..60 {
        home.write_to_log(&format!("error {number}\n{}", "é".repeat(5000)));
    }
    let log = home.read_log();
    assert!(home.log.metadata().unwrap().len() <= 32 << 10 && log.lines().all(|line| line.contains(" UTC  error ")));
    assert!(log.lines().last().unwrap().contains("error 59"));
}

impl Table {
    pub(super) fn lines(&self) -> &[activity::study::Line] {
        self.study().analysis.as_ref().unwrap().lines()
    }
}

#[test]
fn analysis_has_three_lines_and_a_click_steps_into_one() {
    let mut table = Table::new(English, "");
    table.run(PageAction::Analysis);
    wait_until(|| table.pass(0.0).lines().iter().filter(|line| line.moves.len() >= 4).count() == 3);
    let third = &table.lines()[2];
    let expected = third.texts[..2].join(" ").replace('×', "x");
    let moves = third.moves.clone();
    assert_eq!(table.scene().arrows[0].route.end(), table.lines()[0].moves[0].to());
    assert_eq!(table.run(StudyInput::StepInto(moves.clone(), 2)).moves(), expected);
    assert_eq!(table.run(PlayAction::Last).plies() as usize, moves.len());
}

#[test]
fn an_ending_is_solved_only_once_the_computer_needs_it_and_then_every_move_has_a_verdict() {
    let mut table = Table::new(English, "W:WK19,K23:BK28");
    assert!(table.app.shared.table_maker.percent_done().is_none() && table.app.shared.table_maker.revision() == 0);
    table.run(PageAction::Analysis);
    wait_until(|| {
        table.pass(0.0);
        table.study().analysis.as_ref().unwrap().status(&table.app.shared) == "solved"
    });
    let scores: Vec<_> = table.lines().iter().map(|line| line.score.as_str()).collect();
    assert_eq!(scores.len(), table.app.game().legal_moves().as_slice().len());
    assert!(scores[0].starts_with("White wins in ") && scores.last() == Some(&"Black wins in 1"), "{scores:?}");
    table.run(Command::Pasted("W:WK1:BK32".into())).run(PageAction::Analysis);
    wait_until(|| table.pass(0.0).lines().first().is_some_and(|line| line.score == "Draw"));
}

#[test]
fn a_hint_or_a_save_takes_the_place_of_a_refusal() {
    let mut table = Table::new(English, "");
    assert!(table.click("22").status().contains("other player"));
    assert!(table.save_as("game").status().starts_with("Saved"), "{}", table.status());
    table.click("22").run(PlayAction::Hint).run(PlayAction::Hint);
    wait_until(|| !table.pass(0.0).scene().arrows.is_empty());
    assert!(table.status().starts_with("Try"), "{}", table.status());
}

#[test]
fn a_low_level_and_a_hint_make_only_small_tables_and_keep_none() {
    let game = |start| {
        format!(
            r#"(version: 1, variant: "checker-it-out", start: "{start}", white: (name: "", computer_level: 1), black: (name: ""), result: Unfinished, moves: [], viewing: 0)"#
        )
    };
    let mut table = Table::new(English, "");
    table.open("eight.draughts", &game("B:W21,26,30,31:B1,2,6,7")).run(PlayAction::Hint).pass(1.0);
    assert_eq!((table.app.shared.table_maker.percent_done(), table.app.shared.table_maker.revision()), (None, 0));
    table.open("five.draughts", &game("B:WK30,K31:BK1,K2,K3")).wait_for(|app| app.shared.table_maker.revision() == 1);
    let tables = table.app.shared.table_maker.tables(English.rules());
    let is_solved =
        |fen| tables.verdict_without_limits(&English.rules().parse_fen(fen).unwrap()).to_string() != "unknown";
    assert!(
        is_solved("B:WK30,K31:BK1,K2") && !is_solved("B:WK30,K31:BK1,K2,K3") && !table.path("data/endings").exists()
    );
}
