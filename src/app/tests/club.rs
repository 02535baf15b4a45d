//! Clock periods, drawn openings, strict games and whole matches.

use super::*;
use crate::formats::to_save;
use crate::game::{Ballot, Level};
use crate::rules::Variant::*;

const SHORT_PERIODS: Allowance =
    Allowance { periods: Some(Periods { moves: 2, then_minutes: 3, then_moves: 1 }), ..Allowance::new(10, 0) };

fn club_game(variant: Variant, clock: Option<Allowance>, club: ClubRules) -> Table {
    let mut table = Table::new(variant, "");
    table.run(PageAction::ClubGame).run(HomeInput::Name(variant.rules().first, "Player A".into()));
    table.run(HomeInput::Clock(clock.map(|it| [it; 2]))).run(HomeInput::Club(club)).run(HomeInput::Play);
    table
}

impl Table {
    fn minutes_left(&self, side: Side) -> u64 {
        self.app.game().clock.unwrap().left(side, self.app.shared.now).as_secs() / 60
    }

    fn play_any(&mut self) -> &mut Self {
        let legal = self.app.game().legal_moves();
        self.play(&legal.full_text(legal.as_slice()[0]))
    }

    fn resign(&mut self, side: Side) -> &mut Self {
        self.run(PlayAction::Resign).reply(Reply::Resigns(side)).pass(1.0)
    }
}

#[test]
fn each_period_brings_its_time_with_the_last_move_of_the_one_before() {
    let mut table = club_game(International, Some(SHORT_PERIODS), ClubRules::default());
    assert_eq!(table.play("31-26 16-21").pass(60.0).minutes_left(Side::White), 9);
    assert_eq!(table.play("36-31").minutes_left(Side::White), 12);
    let mut table = table.relaunch();
    assert_eq!(table.play("11-16 41-36").minutes_left(Side::White), 15);
    assert_eq!(table.run(PlayAction::Undo).minutes_left(Side::White), 12);
}

#[test]
fn a_timed_match_of_three_games_ends_up_in_one_file_and_each_opening_is_played_twice() {
    let club = ClubRules { draws_opening: true, is_strict: true };
    let mut table = club_game(English, Some(Allowance::CLUB_PRESETS[0]), club);
    table.play_any().run(PageAction::ClubGame).run(HomeInput::Play);
    for round in 1..=3 {
        assert!(table.plies() == 3 && table.status().starts_with("The opening is drawn"));
        table.play_any().pass(5.0).play_any().resign(Side::White);
        table = table.relaunch();
        if round < 3 {
            table.run(PlayAction::Rematch);
        }
    }
    table.run(PageAction::MatchGames).settle();
    for _ in 0..2 {
        assert_eq!(table.run(ListAction::SaveChosen).pick("match.pdn").status(), "Saved. match.pdn");
    }
    let games = table.games_in("match.pdn");
    let rounds: Vec<_> =
        games.iter().map(|game| (game.detail("Round").unwrap_or("1"), game.player_name(Side::Black))).collect();
    assert_eq!(rounds, [("1", "Player A"), ("2", ""), ("3", "Player A")]);
    assert!(games[0].moves().take(3).eq(games[1].moves().take(3)) && Ballot::of(&games[2]).is_some());
    for game in games {
        assert_eq!(game.detail("TimeControl"), Some("45/5400:30/1800"));
        assert_eq!(game.clock.unwrap().controls, table.app.game().clock.unwrap().controls);
        assert_eq!((game.moves().count(), game.result().unwrap().winner()), (5, Some(Side::Black)));
    }
}

#[test]
fn a_strict_game_has_no_help_and_its_clock_runs_while_the_players_look_back() {
    use PageAction::*;
    use PlayAction::*;
    let mut table =
        club_game(International, Some(Allowance::new(10, 0)), ClubRules { is_strict: true, draws_opening: false });
    table.play("32-28 19-23");
    assert!(![Hint, Undo, DeleteMoves, ReplaceMove].into_iter().any(|action| table.app.allows(action)));
    assert!(![Analysis, Study, Annotate, Review, OurGames].into_iter().any(|action| table.app.allows(action)));
    assert_eq!(table.run(First).play("31-27").pass(120.0).moves(), "");
    assert_eq!(table.run(Last).minutes_left(Side::White), 8);
    assert_eq!(table.run(Back).pass(600.0).moves(), "32-28 19-23");
    assert_eq!(table.app.game().result().unwrap().winner(), Some(Side::Black));
    assert!(table.app.allows(Analysis) && ![Undo, DeleteMoves, ReplaceMove].into_iter().any(|it| table.app.allows(it)));
    assert!(table.run(Rematch).app.game().is_strict);
    assert!(!table.start(|_| {}).app.game().is_strict);
}

#[test]
fn a_club_game_of_version_two_opens_whole() {
    let sample = include_str!("../../../tests/formats/v2/club.draughts");
    let mut table = Table::new(Ga242, "");
    let game = table.open("club.draughts", sample).app.game();
    assert!(game.is_strict && game.earlier_games.contains("[Round \"1\"]"));
    assert_eq!((game.clock.unwrap().controls[0].periods().count(), to_save(game)), (2, sample.into()));
}

#[test]
fn three_losses_in_a_row_bring_the_offer_of_an_easier_level() {
    let mut table = Table::new(Ga242, "");
    for game in 1..=3 {
        table
            .start(|setup| setup.seats[Side::Black.index()].set_machine(Level::new(3).map(Machine::BuiltIn)))
            .resign(Side::White);
        assert_eq!(table.app.allows(PlayAction::RematchAtLevel), game == 3);
    }
    assert_eq!(table.run(PlayAction::RematchAtLevel).app.game().player(Side::White).computer, Level::new(2));
    assert!(!table.resign(Side::Black).app.allows(PlayAction::RematchAtLevel));
}

#[test]
fn a_club_games_choices_come_back_for_the_next_club_game_and_for_no_other() {
    let club = ClubRules { draws_opening: true, is_strict: true };
    let mut table = club_game(English, Some(SHORT_PERIODS), club).relaunch();
    let chosen = table.run(PageAction::ClubGame).app.setup();
    assert_eq!((chosen.club, chosen.clock), (Some(club), Some([SHORT_PERIODS; 2])));
    let chosen = table.run(PageAction::NewGame).app.setup();
    assert_eq!((chosen.club, chosen.clock), (None, None));
}

#[test]
fn no_page_stops_the_clock_of_a_strict_game() {
    use PageAction::*;
    for page in [HowToPlay, NewGame, Details, SetUp, Shortcuts, Learn, HouseRules] {
        let club = ClubRules { is_strict: true, draws_opening: false };
        let mut table = club_game(International, Some(Allowance::new(10, 0)), club);
        assert_eq!(table.play("32-28 19-23").run(page).pass(120.0).minutes_left(Side::White), 8, "{page:?}");
        assert!(table.app.next_frame().is_some());
        assert_eq!(table.pass(600.0).app.game().result().unwrap().winner(), Some(Side::Black), "{page:?}");
    }
}
