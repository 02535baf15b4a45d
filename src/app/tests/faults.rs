//! Parts of the app that must keep in step with each other.

use super::*;
use crate::rules::Variant::*;

const THREE_GAMES: &str = "1. c3-d4 *\n1. e3-d4 *\n1. g3-h4 *\n";

#[test]
fn next_and_previous_game_work_after_a_collections_game_is_reopened_from_recent() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", THREE_GAMES).run(open_game(1)).run(Action::Last).play("f6-g5");
    table.run(Command::StartGame(Ga242.into())).settle();
    assert!(!table.app.allows(Action::NextGame));
    let copy = table.app.recent_games()[0].copy.clone();
    assert_eq!(table.run(Command::Reopen(copy.into())).settle().moves(), "e3-d4 f6-g5");
    assert_eq!(table.run(Action::NextGame).run(Action::Last).moves(), "g3-h4");
    assert_eq!(table.run(Action::PreviousGame).run(Action::Last).moves(), "e3-d4");
}

#[test]
fn next_game_works_after_a_collections_game_is_saved_on_its_own() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", THREE_GAMES).run(open_game(1)).save_as("one");
    assert_eq!(table.run(Action::NextGame).run(Action::Last).moves(), "g3-h4");
}

#[test]
fn a_cancelled_read_as_changes_nothing() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", THREE_GAMES).run(Command::Pasted("1. c3-d4".into())).play("f6-g5");
    assert!(table.run(Command::ReadAs(Czech)).asks_to_save());
    assert_eq!(table.reply(Reply::Cancel).app.game().rules().variant(), Russian);
    assert_eq!(table.run(Action::Games).run(open_game(1)).app.game().rules().variant(), Russian);
}

#[test]
fn the_notice_of_damaged_settings_outlasts_whatever_the_launch_opens() {
    let ways: [fn(&mut Launch, PathBuf); 3] = [
        |launch, path| launch.file = Some(path),
        |launch, _| launch.variant = Some(Thai),
        |launch, _| launch.fen = Some("W:W31:B1".into()),
    ];
    for way in ways {
        let folder = Arc::new(TempDir::new().unwrap());
        let game = folder.path().join("game.pdn");
        std::fs::write(&game, "[GameType \"20\"] 1. 32-28 *").unwrap();
        std::fs::create_dir(folder.path().join("config")).unwrap();
        std::fs::write(folder.path().join("config/settings.ron"), "(version: 1, sound").unwrap();
        assert!(Table::launch(&folder, |launch| way(launch, game)).notices().contains("settings were damaged"));
    }
}

#[test]
fn promoting_a_line_past_a_resignation_is_announced_closes_the_graph_and_can_be_undone() {
    let mut table = Table::new(International, "");
    table
        .play("32-28 19-23")
        .run(Action::Resign)
        .reply(Reply::Resigns(Side::White))
        .run(Action::Annotate)
        .wait_for_annotation();
    let result = table.app.game().result();
    assert!(table.play("28x19").run(Action::Promote).status().starts_with("The game’s result has changed."));
    assert_eq!((table.app.game().result(), table.study().annotation.is_none()), (None, true));
    assert_eq!((table.run(Action::Undo).app.game().result(), table.app.game().moves().count()), (result, 2));
    assert!(result.is_some());
}
