//! A match: clocks, endings, undo and the rematch.

use super::*;
use crate::rules::Side;
use crate::rules::Variant::*;

impl Table {
    fn timed() -> Self {
        let mut table = Self::new(English, "");
        table.start(|setup| {
            setup.clock =
                Some([Allowance { minutes: 5, increment_seconds: 3 }, Allowance { minutes: 1, increment_seconds: 3 }]);
            (setup.seats[0].name, setup.seats[1].name) = ("Wéi".into(), "Ж".into());
        });
        table
    }

    fn seconds_left(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.app.game().clock.unwrap().left(side, self.app.now).as_secs())
    }
}

#[test]
fn the_clock_switches_once_after_the_last_hop() {
    let mut table = Table::timed();
    table.pass(50.0).play("10-14 24-19 6-10 19-15 11x18");
    assert_eq!(table.seconds_left(), [306, 66]);
    assert_eq!(table.click("22 15").pass(10.0).run(Action::Flip).seconds_left(), [296, 66]);
    assert_eq!(table.click("6").pass(6.0).seconds_left(), [299, 60]);
}

#[test]
fn a_takeback_restores_the_clocks_and_keeps_them_running() {
    let mut table = Table::timed();
    table.play("11-15").pass(20.0).play("24-20").pass(30.0).run(Action::Undo);
    assert_eq!(table.pass(1.0).seconds_left(), [299, 60]);
}

#[test]
fn a_running_clock_asks_for_a_frame_only_when_its_digits_change() {
    let mut table = Table::timed();
    table.play("11-15 24-20").pass(1.25);
    assert!((745..=755).contains(&table.app.patience().unwrap().as_millis()));
    assert!(table.pass(52.0).app.patience().unwrap() <= Duration::from_millis(102));
    assert!(table.app.take_effects().contains(&Effect::Play(Sound::LowTime)));
    assert_eq!(table.run(Action::Pause).app.patience(), None);
}

#[test]
fn a_fallen_flag_ends_the_game_however_late_the_frame() {
    let mut table = Table::timed();
    assert_eq!(table.play("11-15 24-20").pass(5000.0).status(), "Wéi wins. Ж ran out of time.");
    assert_eq!(table.play("8-11").moves(), "11-15 24-20");
}

#[test]
fn clocks_come_back_paused_from_a_file_and_from_a_quit() {
    let mut table = Table::timed();
    table.play("11-15").pass(20.0).save_as("timed").pass(10.0).run(Action::Quit);
    let mut table = table.relaunch();
    assert_eq!((table.pass(99.0).seconds_left(), table.app.is_paused()), ([270, 60], true));
    table.run(Command::OpenFile(table.path("timed.draughts"))).settle();
    assert_eq!(table.pass(99.0).run(Action::Resume).pass(5.0).seconds_left(), [275, 60]);
}

#[test]
fn a_rematch_swaps_colours_and_keeps_names_clocks_and_the_score() {
    let mut table = Table::timed();
    table.play("11-15").run(Action::Resign).reply(Reply::Resigns(Side::Black)).run(Action::Rematch);
    table
        .play("11-15")
        .run(Action::OfferDraw)
        .reply(Reply::Confirm)
        .run(Action::Rematch)
        .run(Action::Resign)
        .reply(Reply::Cancel);
    let players = table.app.game().players.each_ref().map(|player| (player.name.as_str(), player.half_points));
    assert_eq!((players, table.seconds_left(), table.moves()), ([("Wéi", 3), ("Ж", 1)], [300, 60], String::new()));
    assert_eq!(table.settle().app.recent_games.len(), 2);
}

#[test]
fn undo_clears_a_result_and_redo_brings_it_back() {
    let mut table = Table::new(English, "W:WK27:B28");
    let won = "White wins. Black cannot move.";
    assert_eq!(table.play("27-32").status(), won);
    assert_eq!(table.run(Action::Undo).status(), "White to move.");
    assert_eq!(table.run(Action::Redo).status(), won);
    table.run(Action::Undo).play("27-23").run(Action::Resign).reply(Reply::Resigns(Side::White));
    assert_eq!((table.run(Action::Undo).status(), table.moves()), ("Black to move.".into(), "27-23".into()));
    assert_eq!(table.run(Action::Redo).status(), "Black wins. White resigned.");
    assert_eq!(table.app.game().tree().all().len(), 3);
}

#[test]
fn a_draw_is_announced_named_and_can_be_played_past() {
    let mut table = Table::new(International, "W:WK47,K48:BK4");
    assert_eq!(table.play("47-42 4-13").status(), "White to move. Draw in 4 moves unless the game is won.");
    assert!(
        table.play("48-43 13-22 43-16 22-39 42-24 39-25 16-49 25-9").status().contains("5 moves each with a lone king")
    );
    assert_eq!(
        table.run(Action::PlayOn).play("49-44").status(),
        "Black to move. Draw in 11 moves unless the game is won."
    );
}

#[test]
fn the_board_can_face_the_player_to_move() {
    let mut table = Table::new(International, "");
    assert_eq!(table.run(Action::TurnBoard).play("32-28").app.bottom(), Side::White);
    assert_eq!(table.pass(1.0).app.bottom(), Side::Black);
}

#[test]
fn named_house_rules_stay_in_the_menu_and_travel_in_the_file() {
    let mut table = Table::new(English, "");
    let Some(Dialog::HouseRules(draft)) = &mut table.run(Action::HouseRules).app.dialog else { panic!() };
    (draft.name, draft.house.capturing, draft.house.rows_of_men) =
        ("Ours".into(), crate::rules::Capturing::Optional, 2);
    let rules = draft.house.rules().unwrap();
    table.reply(Reply::Confirm).play("6-10").save_as("ours");
    let mut elsewhere = Table::new(Ga242, "");
    elsewhere.run(Command::OpenFile(table.path("ours.draughts"))).settle();
    assert_eq!((elsewhere.app.game().rules(), elsewhere.app.game().rules_name.as_str()), (&rules, "Ours"));
    assert_eq!(table.relaunch().app.settings.house_rules, [RuleSet::new(&rules, "Ours")]);
}

#[test]
fn playing_on_in_an_old_line_makes_it_the_game_again() {
    let mut table = Table::new(International, "");
    table.play("32-28").run(Action::Undo).play("31-27").run(Action::NextVariation).play("19-23");
    assert_eq!(table.app.game().tree().main_line_end(), table.app.game().current());
}

#[test]
fn analysis_after_the_end_leaves_the_result_alone() {
    let mut table = Table::timed();
    table.play("11-15").run(Action::Resign).reply(Reply::Resigns(Side::White)).run(Action::Study).play("24-20 8-11");
    let game = table.app.game();
    assert_eq!(
        (game.result().unwrap().winner(), game.moves().count(), game.is_clock_running()),
        (Some(Side::Black), 1, false)
    );

    let repeated = ["47-42 4-9 42-47 9-4"; 2].join(" ");
    let mut table = Table::new(International, "");
    table.open("drawn.pdn", &format!("[GameType \"20\"] [FEN \"W:WK47:BK4\"] {repeated} 1-1")).play("47-41");
    assert_eq!((table.app.game().result().unwrap().winner(), table.app.game().moves().count()), (None, 8));
}

#[test]
fn redo_finds_an_ending_again_from_any_depth() {
    let mut table = Table::timed();
    table.play("11-15 24-20").pass(5000.0).run(Action::Undo).run(Action::Undo).run(Action::Redo).run(Action::Redo);
    assert_eq!((table.status(), table.seconds_left()[1]), ("Wéi wins. Ж ran out of time.".into(), 0));
}

#[test]
fn an_earlier_position_cannot_be_resigned_or_drawn() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(Action::Back);
    assert!(!table.app.allows(Action::Resign) && !table.app.allows(Action::OfferDraw));
    assert!(table.run(Action::Last).app.allows(Action::Resign));
}
