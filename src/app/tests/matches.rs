//! A match: clocks, endings, undo and the rematch.

use super::*;
use crate::app::activity::house_rules::HouseRulesInput;
use crate::rules::Variant::*;

impl Table {
    pub(super) fn timed() -> Self {
        let mut table = Self::new(English, "");
        table.start(|setup| {
            setup.clock = Some([Allowance::new(5, 3), Allowance::new(1, 3)]);
            setup.seats[0].name = "Wéi".into();
            setup.seats[1].name = "Ж".into();
        });
        table
    }

    pub(super) fn seconds_left(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.app.game().clock.unwrap().left(side, self.app.shared.now).as_secs())
    }
}

#[test]
fn the_clock_switches_once_after_the_last_hop() {
    let mut table = Table::timed();
    table.pass(50.0).play("10-14 24-19 6-10 19-15 11x18");
    assert_eq!(table.seconds_left(), [306, 66]);
    assert_eq!(table.click("22 15").pass(10.0).run(PlayAction::Flip).seconds_left(), [296, 66]);
    assert_eq!(table.click("6").pass(6.0).seconds_left(), [299, 60]);
}

#[test]
fn a_takeback_restores_the_clocks_and_keeps_them_running() {
    let mut table = Table::timed();
    table.play("11-15").pass(20.0).play("24-20").pass(30.0).run(PlayAction::Undo);
    assert_eq!(table.pass(1.0).seconds_left(), [299, 60]);
}

#[test]
fn a_running_clock_asks_for_a_frame_only_when_its_digits_change() {
    let mut table = Table::timed();
    table.play("11-15 24-20").pass(1.25);
    assert!((745..=755).contains(&table.app.next_frame().unwrap().as_millis()));
    assert!(table.pass(52.0).app.next_frame().unwrap() <= Duration::from_millis(102));
    assert!(table.app.take_effects().contains(&Effect::Play(Sound::LowTime)));
    assert_eq!(table.run(PlayAction::Pause).app.next_frame(), None);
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
    table.play("11-15").pass(20.0).save_as("timed").pass(10.0).run(FileAction::Quit);
    let mut table = table.relaunch();
    assert_eq!((table.pass(99.0).seconds_left(), table.offers()), ([270, 60], vec![PlayAction::Resume.into()]));
    table.run(Command::OpenFile(table.path("timed.draughts"))).settle();
    assert_eq!(table.pass(99.0).run(PlayAction::Resume).pass(5.0).seconds_left(), [275, 60]);
}

#[test]
fn a_rematch_swaps_colours_and_keeps_names_clocks_and_the_score() {
    let mut table = Table::timed();
    table.play("11-15").run(PlayAction::Resign).reply(Reply::Resigns(Side::Black)).run(PlayAction::Rematch);
    table
        .play("11-15")
        .run(PlayAction::OfferDraw)
        .reply(Reply::Confirm)
        .run(PlayAction::Rematch)
        .run(PlayAction::Resign)
        .reply(Reply::Cancel);
    let players = table.app.game().players.each_ref().map(|player| (player.name.as_str(), player.half_points));
    assert_eq!((players, table.seconds_left(), table.moves()), ([("Wéi", 3), ("Ж", 1)], [300, 60], String::new()));
    assert_eq!(table.kept().len(), 2);
}

#[test]
fn undo_clears_a_result_and_redo_brings_it_back() {
    let mut table = Table::new(English, "W:WK27:B28");
    let won = "White wins. Black cannot move.";
    assert_eq!(table.play("27-32").status(), won);
    assert_eq!(table.run(PlayAction::Undo).status(), "White to move. Click a piece with a white ring.");
    assert_eq!(table.run(PlayAction::Redo).status(), won);
    table.run(PlayAction::Undo).play("27-23").run(PlayAction::Resign).reply(Reply::Resigns(Side::White));
    assert_eq!(
        (table.run(PlayAction::Undo).status(), table.moves()),
        ("Black to move. Click a piece with a white ring.".into(), "27-23".into())
    );
    assert_eq!(table.run(PlayAction::Redo).status(), "Black wins. White gave up.");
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
        table.run(PlayAction::PlayOn).play("49-44").status(),
        "Black to move. Draw in 11 moves unless the game is won."
    );
}

#[test]
fn the_board_can_face_the_player_to_move() {
    let mut table = Table::new(International, "");
    assert_eq!(table.run(WindowAction::TurnBoard).play("32-28").scene().bottom, Side::White);
    assert_eq!(table.pass(1.0).scene().bottom, Side::Black);
}

#[test]
fn named_house_rules_stay_in_the_menu_and_travel_in_the_file() {
    let mut table = Table::new(English, "");
    let mut house = crate::rules::HouseRules::new(English);
    house.capturing = crate::rules::Capturing::Optional;
    house.rows_of_men = 2;
    let rules = house.rules().unwrap();
    table.run(PageAction::HouseRules).run(HouseRulesInput::Change(house)).run(HouseRulesInput::Name("Ours".into()));
    table.run(HouseRulesInput::Play).play("6-10").save_as("ours");
    let mut elsewhere = Table::new(Ga242, "");
    elsewhere.run(Command::OpenFile(table.path("ours.draughts"))).settle();
    assert_eq!((elsewhere.app.game().rules(), elsewhere.app.game().rules_name.as_str()), (&rules, "Ours"));
    assert_eq!(table.relaunch().app.shared.settings.house_rules, [RuleSet::new(&rules, "Ours")]);
}

#[test]
fn playing_on_in_an_old_line_makes_it_the_game_again() {
    let mut table = Table::new(International, "");
    table.play("32-28").run(PlayAction::Undo).play("31-27").run(PlayAction::NextVariation).play("19-23");
    assert_eq!(table.app.game().tree().main_line_end(), table.app.game().current());
}

#[test]
fn analysis_after_the_end_leaves_the_result_alone() {
    let mut table = Table::timed();
    table
        .play("11-15")
        .run(PlayAction::Resign)
        .reply(Reply::Resigns(Side::White))
        .run(PageAction::Study)
        .play("24-20 8-11");
    let game = table.app.game();
    assert_eq!(
        (game.result().unwrap().winner(), game.moves().count(), game.is_clock_running()),
        (Some(Side::Black), 1, false)
    );

    let repeated = ["47-42 4-9 42-47 9-4"; 2].join(" ");
    let mut table = Table::new(International, "");
    table
        .open("drawn.pdn", &format!("[GameType \"20\"] [FEN \"W:WK47:BK4\"] {repeated} 1-1"))
        .run(PlayAction::Last)
        .play("47-41");
    assert_eq!((table.app.game().result().unwrap().winner(), table.app.game().moves().count()), (None, 8));
}

#[test]
fn redo_finds_an_ending_again_from_any_depth() {
    let mut table = Table::timed();
    table
        .play("11-15 24-20")
        .pass(5000.0)
        .run(PlayAction::Undo)
        .run(PlayAction::Undo)
        .run(PlayAction::Redo)
        .run(PlayAction::Redo);
    assert_eq!((table.status(), table.seconds_left()[1]), ("Wéi wins. Ж ran out of time.".into(), 0));
}

#[test]
fn an_earlier_position_cannot_be_resigned_or_drawn() {
    let mut table = Table::new(International, "");
    table.play("32-28 19-23").run(PlayAction::Back);
    assert!(!table.app.allows(PlayAction::Resign) && !table.app.allows(PlayAction::OfferDraw));
    assert!(table.run(PlayAction::Last).app.allows(PlayAction::Resign));
}

#[test]
fn play_again_keeps_the_event_counts_the_round_on_and_dates_each_game() {
    use crate::app::activity::details::DetailsInput;

    let mut table = Table::timed();
    table.run(PageAction::Details).run(DetailsInput::Tag(0, "Winter cup".into())).run(DetailsInput::Apply);
    for _ in 0..2 {
        table.play("11-15").run(PlayAction::Resign).reply(Reply::Resigns(Side::Black)).run(PlayAction::Rematch);
    }
    let game = table.app.game();
    assert_eq!([game.detail("Event"), game.detail("Round")], [Some("Winter cup"), Some("3")]);
    assert_eq!(game.detail("Date").unwrap().split('.').map(str::len).collect::<Vec<_>>(), [4, 2, 2]);
    assert_eq!(table.app.match_line(), "game 3 · All square at 1–1");
}

#[test]
fn the_ending_counts_games_won_in_a_box_game_and_points_in_international() {
    for (variant, score) in [(Ga242, "Black leads 1–0"), (International, "Black leads 3–1")] {
        let mut table = Table::new(variant, "");
        table
            .run(PlayAction::OfferDraw)
            .reply(Reply::Confirm)
            .run(PlayAction::Rematch)
            .run(PlayAction::Resign)
            .reply(Reply::Resigns(Side::White));
        let table = table.relaunch();
        let Activity::Play(play) = table.app.activity() else { panic!() };
        assert_eq!(play.ending(&table.app.shared).unwrap().score, score);
    }
}

#[test]
fn a_clock_that_ran_while_the_computer_slept_is_paused_where_it_stood() {
    let mut table = Table::timed();
    let now = table.play("11-15").pass(20.0).app.shared.now;
    table.app.wake(now + Duration::from_secs(1));
    table.app.wake(now + Duration::from_secs(3600));
    assert_eq!((table.seconds_left(), table.offers()), ([279, 60], vec![PlayAction::Resume.into()]));
}

#[test]
fn a_signal_to_end_keeps_the_time_that_was_used_and_asks_nothing() {
    let mut table = Table::timed();
    assert!(table.save_as("timed").play("11-15").pass(20.0).run(Command::Terminate).has_closed());
    let table = table.relaunch();
    assert_eq!((table.moves(), table.seconds_left()), ("11-15".into(), [280, 60]));
}

#[test]
fn the_clock_stands_under_every_page_and_then_runs_on() {
    use PageAction::*;
    for page in [HowToPlay, OurGames, MatchGames, Study, Analysis, Details, Learn] {
        let mut table = Table::timed();
        table.play("11-15").pass(20.0).run(page).pass(500.0).run(Leave);
        assert_eq!(table.pass(5.0).seconds_left(), [275, 60], "{page:?}");
    }
}

#[test]
fn a_move_among_the_study_tools_starts_no_clock_until_the_game_is_carried_on() {
    let mut table = Table::timed();
    table.play("11-15").run(PageAction::Study).play("22-18").pass(0.0).pass(500.0);
    assert_eq!(table.app.game().result(), None);
    table.run(PlayAction::Resume).pass(0.0);
    assert!(matches!(table.app.activity(), Activity::Play(_)) && table.app.game().is_clock_running());
}
