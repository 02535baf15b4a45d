//! Parts of the app that must keep in step with each other.

use super::*;
use crate::rules::Variant::*;

#[test]
fn reading_a_pasted_game_as_another_variant_keeps_its_edits_and_leaves_the_open_file_alone() {
    let mut table = Table::new(Ga242, "");
    table.open("many.pdn", "1. c3-d4 *\n1. e3-d4 *\n").run(Command::Pasted("1. c3-d4".into())).play("f6-g5");
    assert_eq!(table.run(Command::ReadAs(Czech)).app.game().rules().variant(), Czech);
    assert!(table.kept_moves().contains(&"c3-d4 f6-g5".into()));
    assert_eq!(table.run(PageAction::Games).run(open_game(1)).app.game().rules().variant(), Russian);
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
        .run(PlayAction::Resign)
        .reply(Reply::Resigns(Side::White))
        .run(PageAction::Annotate)
        .wait_for_annotation();
    let result = table.app.game().result();
    assert!(table.play("28x19").run(PlayAction::Promote).status().starts_with("The game’s result has changed."));
    assert_eq!((table.app.game().result(), table.study().annotation.is_none()), (None, true));
    assert_eq!((table.run(PlayAction::Undo).app.game().result(), table.app.game().moves().count()), (result, 2));
    assert!(result.is_some());
}
