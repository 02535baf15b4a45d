//! Outside engines as opponent and for analysis.

use super::*;
use crate::hub::Mock;
use crate::rules::Variant::*;

fn against(mock: &Mock) -> Table {
    let mut table = Table::new(International, "");
    table.run(WindowAction::AddEngine).run(Command::Picked(Some(mock.program())));
    let engine = table.app.machines().last();
    table.start(|setup| setup.seats[Side::White.index()].set_machine(engine));
    table
}

fn has_run(mock: &Mock) -> bool {
    std::fs::remove_file(mock.program().with_file_name("processes")).is_ok()
}

#[test]
fn an_added_engine_plays_under_its_name_also_after_a_relaunch_but_only_while_the_settings_have_it() {
    let mock = Mock::new("");
    let mut table = against(&mock);
    wait_until(|| table.pass(1.0).plies() == 1);
    assert_eq!((table.moves(), table.app.game().player_name(Side::White)), ("32-28".into(), "Mock 1.0"));
    assert!(!table.save_as("game").read("game.draughts").contains(mock.program().to_str().unwrap()));
    assert!(has_run(&mock));
    let mut table = table.relaunch();
    table.play("19-23");
    wait_until(|| table.pass(1.0).has_notices() || table.plies() == 3);
    assert!(has_run(&mock));
    table.reopen("game.draughts").reply(Reply::Discard).run(WindowAction::RemoveEngine).start(|_| {});
    has_run(&mock);
    table.reopen("game.draughts").play("18-22").pass(9.0);
    assert!(table.notices().contains("Mock 1.0 is not among your engines"), "{}", table.notices());
    assert_eq!((table.pass(9.0).plies(), has_run(&mock)), (2, false));
}

#[test]
fn an_engine_that_fails_gives_a_notice_and_leaves_the_game_as_it_was() {
    for (cases, cause) in
        [("go*) echo 'done move=32-23';;", "32-23"), ("go*) echo 'out of cheese' >&2; exit 1;;", "cheese")]
    {
        let mock = Mock::new(cases);
        let mut table = against(&mock);
        wait_until(|| table.pass(1.0).has_notices());
        assert!(table.notices().contains("Mock 1.0") && table.notices().contains(cause), "{}", table.notices());
        assert_eq!((table.pass(9.0).plies(), table.offers()), (0, vec![PlayAction::Resume.into()]));
    }
}

#[test]
fn an_engine_that_fails_does_not_lose_on_time() {
    let mock = Mock::new("go*) exit 1;;");
    let mut table = against(&mock);
    table.start(|setup| {
        setup.seats.reverse();
        setup.clock = Some([Allowance::PRESETS[0]; 2]);
    });
    table.run(Command::DismissNotices).play("32-28");
    wait_until(|| table.pass(0.0).has_notices());
    assert_eq!((table.pass(1000.0).app.game().result(), table.offers()), (None, vec![PlayAction::Resume.into()]));
}

#[test]
fn an_added_engine_does_the_analysis_until_it_is_removed() {
    let mock = Mock::new("go*) echo 'info depth=7 score=0.25 pv=\"33-29 20-24\"'; echo 'done move=33-29';;");
    let mut table = Table::new(International, "");
    table.run(WindowAction::AddEngine).run(Command::Picked(Some(mock.program()))).run(PageAction::Analysis);
    wait_until(|| !table.pass(0.0).lines().is_empty());
    assert_eq!((table.lines()[0].score.as_str(), table.lines()[0].texts.join(" ")), ("+0.25", "33-29 20-24".into()));
    table.run(WindowAction::RemoveEngine);
    wait_until(|| table.pass(0.0).lines().len() == 3);
    assert!(table.run(WindowAction::AddEngine).pick("nothing").problem().contains("nothing"));
}
