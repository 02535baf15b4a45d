//! Home, and the head start.

use super::*;
use crate::formats::to_save;
use crate::game::{HeadStart, Level};
use crate::rules::Variant::*;

#[test]
fn home_is_the_first_launch_until_a_game_is_started() {
    let table = Table::launch(&Arc::new(TempDir::new().unwrap()), |_| {});
    assert!(!table.app.allows(PageAction::Leave) && table.app.title() == "Draughts");
    let mut table = table.relaunch();
    assert!(matches!(table.app.activity(), Activity::Home(_)));
    table.run(HomeInput::Rules(CheckerItOut.into())).run(HomeInput::Play);
    let table = table.relaunch();
    assert!(table.app.activity().shows_game() && table.app.game().rules().variant() == CheckerItOut);
}

#[test]
fn home_starts_from_the_variant_and_names_last_on_screen() {
    let mut table = Table::timed();
    table.play("11-15").run(PlayAction::Resign).reply(Reply::Resigns(Side::Black)).run(PlayAction::Rematch);
    let setup = table.run(PageAction::NewGame).app.setup();
    assert_eq!((setup.seats.map(|seat| seat.name), setup.clock.unwrap()[0].minutes), (["Ж".into(), "Wéi".into()], 1));
    table.open("game.pdn", "[GameType \"22\"] [White \"Somebody\"] *");
    let setup = table.run(PageAction::NewGame).app.setup();
    assert_eq!((setup.rules, setup.seats[0].name.as_str()), (Italian.into(), "Wéi"));
}

#[test]
fn the_person_moves_first_against_the_computer_in_whichever_game_is_chosen() {
    let mut table = Table::new(Ga242, "");
    table
        .run(PageAction::NewGame)
        .run(HomeInput::Seat(Side::Black, Sitter::Machine(Machine::BuiltIn(Level::ONE))))
        .run(HomeInput::Rules(CheckerItOut.into()))
        .run(HomeInput::Play);
    assert_eq!(table.app.game().players.each_ref().map(|player| player.computer), [Some(Level::ONE), None]);
}

#[test]
fn a_game_that_home_replaces_waits_under_carry_on() {
    let mut table = Table::new(Ga242, "");
    let position = *table.play("32-28").app.game().position();
    assert!(!table.start(|_| {}).asks_to_save());
    assert_eq!(table.run(PageAction::NewGame).settle().app.overview().unfinished[0].position, position);
}

#[test]
fn only_the_weaker_player_gets_hints_also_after_a_relaunch_and_with_colours_swapped() {
    let mut table = Table::new(Ga242, "");
    table.start(|setup| setup.head_start = Some(HeadStart::NoHints { stronger: Side::White }));
    let mut table = table.relaunch();
    assert!(!table.app.allows(PlayAction::Hint) && table.play("32-28").app.allows(PlayAction::Hint));
    table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White)).run(PlayAction::Rematch);
    assert!(table.app.allows(PlayAction::Hint) && !table.play("32-28").app.allows(PlayAction::Hint));
}

#[test]
fn after_a_lopsided_game_play_again_offers_to_even_it_out() {
    let mut table = Table::new(CheckerItOut, "");
    assert!(!table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White)).app.allows(PlayAction::RematchAdjusted));
    let mut random = fastrand::Rng::with_seed(1);
    while !table.app.allows(PlayAction::RematchAdjusted) {
        table.run(PlayAction::Rematch);
        while let Some(played) = random.choice(table.app.game().legal_moves().as_slice()).copied() {
            table.play(&table.app.game().legal_moves().full_text(played));
        }
    }
    let winner = table.app.game().result().unwrap().winner().unwrap();
    let start = *table.run(PlayAction::RematchAdjusted).app.game().start();
    assert_eq!([!winner, winner].map(|side| start.pieces(side).len()), [11, 12]);
}

#[test]
fn a_save_is_of_a_later_version_only_if_it_has_to_be() {
    let sample = include_str!("../../../tests/formats/v2/match.draughts");
    let game = GameFile::read(sample.into()).unwrap().game(0, None).game;
    assert_eq!(
        (game.players[0].games_won, game.players[1].is_denied_hints, to_save(&game)),
        (0, true, sample.to_owned())
    );
    let mut table = Table::new(Ga242, "");
    table
        .start(|setup| setup.clock = Some([Allowance::PRESETS[0]; 2]))
        .run(PlayAction::Resign)
        .reply(Reply::Resigns(Side::White));
    assert!(to_save(table.app.game()).contains("version: 1,"));
    assert!(to_save(table.run(PlayAction::Rematch).app.game()).contains("version: 1,"));
    assert!(to_save(table.play("32-28").run(PlayAction::Undo).app.game()).contains("version: 3,"));
}
