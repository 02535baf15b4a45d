//! What each release has stored opens whole.

use std::fs;

use super::*;
use crate::coach::Lesson;
use crate::formats::{PdnLines, to_pdn, to_save};
use crate::rules::Variant::*;
use crate::storage::Fingerprint;

const CLUB_MATCH: &str = include_str!("../../../tests/formats/v2/club.draughts");

fn home_with(files: &[(&str, &str)]) -> Arc<TempDir> {
    let folder = Arc::new(TempDir::new().unwrap());
    for (path, content) in files {
        let here = ron::to_string(folder.path()).unwrap();
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), content.replace("\"games/", &format!("{}/", here.trim_end_matches('"'))))
            .unwrap();
    }
    folder
}

fn copy(header: &str, save: &str) -> String {
    format!("// Recovery copy: ({header})\n{save}")
}

fn played(moves: &str) -> Game {
    let mut game = Game::new(English.rules());
    moves.split_whitespace().for_each(|text| _ = game.play(text).unwrap());
    game
}

#[test]
fn the_settings_and_recovery_copy_of_format_one_still_load() {
    let sample = include_str!("../../../tests/formats/v1/settings.ron");
    let folder =
        home_with(&[("data/recovery/copy.draughts", include_str!("../../../tests/formats/v1/recovery.draughts"))]);
    fs::create_dir(folder.path().join("config")).unwrap();
    fs::write(folder.path().join("config/settings.ron"), sample).unwrap();
    let mut table = Table::launch(&folder, |launch| launch.settings = Launch::new(launch.home.clone()).settings);
    assert_eq!((table.moves(), table.kept_moves()), ("11-15 22-18".into(), vec!["11-15 22-18".into()]));
    let settings = &table.app.shared.settings;
    assert_eq!(
        (settings.language, settings.theme, settings.window_size),
        (Some(Language::Dutch), BoardTheme::Club, [900, 700])
    );
    assert_eq!(
        (settings.house_rules[0].rules().rows_of_men, settings.setup.seats[1].computer().unwrap().number()),
        (2, 3)
    );
    assert_eq!(crate::app::settings::rewrite(None, settings, settings).unwrap().trim(), sample.trim());
}

#[test]
fn a_copy_with_unsaved_moves_is_still_an_edit_of_its_save_file() {
    let saved = to_save(&played("11-15"));
    let fingerprint = ron::to_string(&Fingerprint::of(saved.as_bytes())).unwrap();
    let header = format!("reopen:true,unsaved:true,file:(\"games/sunday.draughts\",{fingerprint})");
    let copy = copy(&header, &to_save(&played("11-15 22-18")));
    let mut table =
        Table::launch(&home_with(&[("sunday.draughts", &saved), ("data/recovery/a.draughts", &copy)]), |_| {});
    assert_eq!((table.moves(), table.title()), ("11-15 22-18".into(), "• sunday.draughts".into()));
    assert_eq!(main_line(&table.run(FileAction::Save).games_in("sunday.draughts")[0]), "11-15 22-18");
}

#[test]
fn a_recovery_copy_of_format_one_still_knows_its_place_in_a_file_of_games() {
    let copy = include_str!("../../../tests/formats/v1/recovery-in-collection.draughts");
    let games = "1. 9-13 *\n1. 11-15 22-18 *\n1. 10-14 *\n";
    let table = Table::launch(&home_with(&[("club.pdn", games), ("data/recovery/a.draughts", copy)]), |_| {});
    assert_eq!(table.moves(), "11-15 22-18");
    assert!(table.title().ends_with("club.pdn (2/3)"), "{}", table.title());
}

#[test]
fn every_copy_comes_into_our_games_once_with_its_undone_moves() {
    let save = to_save(&played("11-15"));
    let copies = [
        copy("unsaved:true", &save),
        copy("tried:true", &to_save(&played("9-13"))),
        copy("reopen:true,undone:[\"22-18\",\"15x22\"]", &save),
    ];
    let names = ["data/recovery/a.draughts", "data/recovery/b.draughts", "data/recovery/c.draughts"];
    let files: Vec<_> = names.into_iter().zip(copies.iter().map(String::as_str)).collect();
    let mut table = Table::launch(&home_with(&files), |_| {}).relaunch();
    assert_eq!(table.run(PlayAction::Redo).run(PlayAction::Redo).moves(), "11-15 22-18 15x22");
    let mut kept = table.kept_moves();
    kept.sort();
    assert_eq!(kept, ["11-15", "11-15 22-18 15x22", "9-13"]);
    assert_eq!(fs::read_dir(table.path("data/recovery")).unwrap().count(), 0);
}

#[test]
fn a_match_comes_into_our_games_game_by_game_however_often_it_is_met() {
    let last = GameFile::read(CLUB_MATCH.into()).unwrap().game(0, None).game;
    let mut first = GameFile::read(last.earlier_games.clone().into()).unwrap().game(0, None).game;
    first.imported = false;
    first.is_strict = true;
    first.details.retain(|(name, _)| name != "Round");
    let copies = [copy("unsaved:true", &to_save(&first)), copy("reopen:true", CLUB_MATCH)];
    let stored = [("data/recovery/a.draughts", copies[0].as_str()), ("data/recovery/b.draughts", &copies[1])];
    for files in [&stored[..], &[]] {
        let mut table = Table::launch(&home_with(files), |_| {});
        for _ in 0..2 {
            table.open("club.draughts", CLUB_MATCH);
            assert_eq!(to_save(table.app.game()), CLUB_MATCH);
            table.start(|_| {});
        }
        assert_eq!((table.kept().len(), table.kept()[0].is_strict), (3, !files.is_empty()));
        let points_before = |game: &crate::game::Game| game.players.each_ref().map(|player| player.half_points);
        assert_eq!(table.kept().iter().map(points_before).collect::<Vec<_>>(), [[0, 0], [2, 0], [2, 2]]);
        table
            .reopen("club.draughts")
            .run(PlayAction::Rematch)
            .run(PlayAction::Resign)
            .reply(Reply::Resigns(Side::White));
        table.run(PageAction::MatchGames).settle().run(ListAction::SaveChosen).pick("match");
        let rounds: Vec<_> =
            table.games_in("match.pdn").iter().map(|game| crate::game::round_number(game).unwrap_or(1)).collect();
        assert_eq!(rounds, [1, 2, 3, 4]);
    }
}

#[test]
fn a_correction_that_only_a_copy_had_is_still_an_edit_of_its_file() {
    let games = include_str!("../../../tests/formats/v2/club.pdn");
    let mut game = GameFile::read(games.into()).unwrap().game(1, None).game;
    let as_read = ron::to_string(&Fingerprint::of(to_pdn(&game, PdnLines::All).as_bytes())).unwrap();
    game.notes_mut(game.current()).comment = "Mine.".into();
    let header = format!("reopen:true,unsaved:true,bookmark:(path:\"games/club.pdn\",index:1,count:3,game:{as_read})");
    let copy = copy(&header, &to_save(&game));
    let mut table = Table::launch(&home_with(&[("club.pdn", games), ("data/recovery/a.draughts", &copy)]), |_| {});
    assert_eq!(table.title(), "• club.pdn (2/3)");
    assert!(table.run(FileAction::Save).read("club.pdn").contains("31-27 {Mine.}"));
}

#[test]
fn damaged_files_are_set_aside_and_the_user_is_told() {
    let cut_off = &CLUB_MATCH[..400];
    let folder = home_with(&[("data/recovery/a.draughts", cut_off), ("config/settings.ron", "(version: 1, sound")]);
    let mut table = Table::launch(&folder, |_| {});
    assert_eq!(table.notices().matches(".damaged").count(), 2);
    assert_eq!(table.read("data/recovery/a.draughts.damaged"), cut_off);
    assert_eq!(table.run(HomeInput::Play).play("11-15").moves(), "11-15");
}

#[test]
fn a_copy_that_meets_a_full_disk_waits_for_the_next_launch() {
    let folder = home_with(&[("data/recovery/a.draughts", &copy("reopen:true", CLUB_MATCH))]);
    full_disk::set(folder.path(), true);
    assert_eq!(Table::launch(&folder, |_| {}).relaunch().kept().len(), 3);
}

#[test]
fn the_stored_edits_to_a_file_of_games_still_load_even_if_it_has_changed() {
    let games = include_str!("../../../tests/formats/v2/club.pdn");
    for newcomer in ["", "[White \"Player E\"]\n1. 35-30 *\n\n"] {
        let folder = Arc::new(TempDir::new().unwrap());
        let file = folder.path().join("club.pdn");
        let journal = include_str!("../../../tests/formats/v2/club.edits");
        let journal = journal.replace("\"games/club.pdn\"", &ron::to_string(&file).unwrap());
        fs::create_dir_all(folder.path().join("data/recovery")).unwrap();
        fs::write(folder.path().join("data/recovery/club.edits"), journal).unwrap();
        fs::write(file, [newcomer, games].concat()).unwrap();
        let mut table = Table::launch(&folder, |_| {});
        let saved = table.run(FileAction::Quit).reply(Reply::Confirm).read("club.pdn");
        let names: Vec<_> = saved.split("Player ").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(names.concat(), if newcomer.is_empty() { "ACD" } else { "EACD" });
        assert!(saved.contains("{Solid.}"));
    }
}

#[test]
fn all_that_format_three_stores_opens_whole() {
    let folder = home_with(&[
        ("club.pdn", include_str!("../../../tests/formats/v2/club.pdn")),
        ("config/settings.ron", include_str!("../../../tests/formats/v3/settings.ron")),
        ("data/bookmark.ron", include_str!("../../../tests/formats/v3/bookmark.ron")),
        ("data/games/2026-12-31_124424783_1998.draughts", include_str!("../../../tests/formats/v3/kept.draughts")),
        ("data/people/1798721017157496.ron", include_str!("../../../tests/formats/v3/person.ron")),
        ("data/recovery/club.edits", include_str!("../../../tests/formats/v3/club.edits")),
    ]);
    let mut table = Table::launch(&folder, |launch| launch.settings = Launch::new(launch.home.clone()).settings);
    assert_eq!(table.title(), "• club.pdn (2/3)");
    assert!(table.run(FileAction::Save).read("club.pdn").contains("{Solid.} 1. 32-28"));

    let rules = *table.kept()[0].rules();
    assert_eq!(table.app.settings().house_rules[0].rules(), rules);
    let person = table.app.people().iter().next().unwrap().clone();
    assert!(person.progress.under(&rules).has_solved(Lesson::Moving, 0));
    assert_eq!(table.kept()[0].player(Side::Black).person, Some(person.id));
    table.run(PageAction::OurGames).settle().run(open_game(0)).run(PageAction::CarryOn).run(PlayAction::Redo);
    assert_eq!(table.moves(), "11-15 22-18 9-13 15x18-14 10x17");
}
