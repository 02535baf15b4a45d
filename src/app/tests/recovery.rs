//! Never losing a game: recovery copies, Recent, and a home folder that lets the program down.

use std::fs;

use super::*;
use crate::rules::Variant::*;
use crate::storage::RecoveryFolder;

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_first_launch_is_ga242_and_later_ones_remember_the_variant() {
    let mut table = Table::launch(&Arc::new(TempDir::new().unwrap()), |_| {});
    assert_eq!(table.app.game().rules().variant(), Ga242);
    table.run(Command::StartGame(Italian.into()));
    assert_eq!(table.relaunch().app.game().rules().variant(), Italian);
}

#[test]
fn a_launch_carries_on_with_the_file_name_and_the_unsaved_mark() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").save_as("ours");
    let saved = fs::read(table.path("ours.draughts")).unwrap();
    let mut table = table.relaunch();
    assert_eq!(table.app.title(), "ours.draughts – Draughts");
    table.play("19-23");
    let table = table.relaunch();
    assert_eq!((table.moves(), table.app.title()), ("32-28 19-23".into(), "• ours.draughts – Draughts".into()));
    assert_eq!(fs::read(table.path("ours.draughts")).unwrap(), saved);
}

#[test]
fn quit_asks_only_when_the_games_own_file_is_out_of_date() {
    let mut table = Table::new(Ga242, "");
    assert!(table.play("32-28").run(Action::Quit).has_closed());
    let mut table = table.relaunch();
    assert!(table.save_as("ours").play("19-23").run(Action::Quit).asks_to_save());
    assert!(table.reply(Reply::Discard).has_closed());
    let mut table = table.relaunch();
    assert_eq!(table.moves(), "");
    assert_eq!(table.run(Command::Reopen(table.app.recent_games[0].clone())).moves(), "32-28 19-23");
}

#[test]
fn a_launch_with_a_variant_keeps_the_game_that_a_crash_left() {
    let mut crashed = Table::new(Ga242, "");
    crashed.play("32-28");
    drop(crashed.app);
    let mut table = Table::launch(&crashed.folder, |launch| launch.variant = Some(English));
    for _ in 0..RecoveryFolder::KEPT + 5 {
        table.play("11-15").run(Command::StartGame(English.into())).reply(Reply::Discard).settle();
    }
    assert_eq!(table.app.recent_games.len(), RecoveryFolder::KEPT + 1);
    assert_eq!(table.run(Command::Reopen(table.app.recent_games[RecoveryFolder::KEPT].clone())).moves(), "32-28");
}

#[test]
fn two_windows_keep_their_own_copies_and_each_others_house_rules() {
    let mut first = Table::new(Ga242, "");
    first.play("32-28").settle();
    let mut second = Table::launch(&first.folder, |_| {});
    assert_eq!((second.moves(), second.app.recent_games.len()), (String::new(), 0));
    for (table, name) in [(&mut second, "second"), (&mut first, "first")] {
        table.app.change_settings(|settings| settings.house_rules.push(RuleSet::new(Ga242.rules(), name)));
        table.settle();
    }
    second.play("31-27").settle();
    drop(first);
    let mut third = second.relaunch();
    assert_eq!(third.app.settings.house_rules.len(), 2);
    let mut both =
        [third.moves(), third.run(Command::Reopen(third.app.recent_games[0].clone())).reply(Reply::Discard).moves()];
    both.sort();
    assert_eq!(both, ["31-27", "32-28"]);
}

#[test]
fn damaged_files_are_set_aside_and_the_user_is_told() {
    let mut table = Table::new(English, "");
    table.play("11-15");
    drop(table.app);
    let (config, recovery) = (table.folder.path().join("config"), table.folder.path().join("data/recovery"));
    for path in [files_in(config.clone()), files_in(recovery.clone())].concat() {
        let bytes = fs::read(&path).unwrap();
        fs::write(path, &bytes[..bytes.len() - 30]).unwrap();
    }
    let mut table = Table::launch(&table.folder, |_| {});
    assert_eq!(table.app.banner.as_ref().unwrap().text.matches(".damaged").count(), 2);
    assert!(
        [config, recovery]
            .into_iter()
            .all(|folder| files_in(folder).iter().any(|path| path.extension().unwrap() == "damaged"))
    );
    assert_eq!(table.play("32-28").moves(), "32-28");
}

#[test]
fn without_a_usable_home_play_goes_on_and_quit_asks() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("blocked"), "").unwrap();
    for home in [None, Some(home_in(&folder.path().join("blocked")))] {
        let mut table = Table {
            app: App::new(launch_in(folder.path(), home), Arc::new(|| {}), Instant::now()),
            folder: folder.clone(),
        };
        assert_eq!(table.play("32-28 19-23").run(Action::Sound).settle().moves(), "32-28 19-23");
        assert!(table.app.banner.is_some() && table.run(Action::Quit).asks_to_save());
    }
}

#[test]
fn the_settings_and_recovery_copy_of_format_one_still_load() {
    let folder = Arc::new(TempDir::new().unwrap());
    for (path, content) in [
        ("config/settings.ron", include_str!("../../../tests/formats/v1/settings.ron")),
        ("data/recovery/copy.draughts", include_str!("../../../tests/formats/v1/recovery.draughts")),
    ] {
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), content).unwrap();
    }
    let table = Table::launch(&folder, |_| {});
    let settings = &table.app.settings;
    assert_eq!((table.moves(), table.app.title()), ("11-15 22-18".into(), "• sunday.draughts – Draughts".into()));
    assert_eq!(
        (settings.language, settings.theme, settings.window_size),
        (Some(Language::Dutch), BoardTheme::Club, [900, 700])
    );
    assert_eq!(
        (settings.house_rules[0].rules().rows_of_men, settings.setup.seats[1].computer().unwrap().number()),
        (2, 3)
    );
    assert_eq!(settings.to_text().unwrap().trim(), include_str!("../../../tests/formats/v1/settings.ron").trim());
}

#[test]
fn a_recovery_copy_of_format_one_still_knows_its_place_in_a_collection() {
    let folder = Arc::new(TempDir::new().unwrap());
    let copy = include_str!("../../../tests/formats/v1/recovery-in-collection.draughts");
    fs::create_dir_all(folder.path().join("data/recovery")).unwrap();
    fs::write(folder.path().join("data/recovery/copy.draughts"), copy).unwrap();
    let table = Table::launch(&folder, |_| {});
    assert_eq!((table.moves(), table.app.title()), ("11-15 22-18".into(), "club.pdn (2/3) – Draughts".into()));
    let bookmark = table.app.document.bookmark.as_ref().unwrap();
    assert_eq!((bookmark.path.to_str(), bookmark.read_as.as_str()), (Some("games/club.pdn"), "english"));
}

#[test]
fn a_copy_that_cannot_be_written_is_reported_for_each_new_game() {
    let mut table = Table::new(Ga242, "");
    let recovery = table.path("data/recovery");
    for _ in 0..2 {
        // A folder in the copy's place fails its writes, as a full disk does, while a lock can still be made.
        for path in files_in(recovery.clone()).into_iter().filter(|path| path.extension().unwrap() == "lock") {
            fs::remove_file(path.with_extension("draughts")).ok();
            fs::create_dir(path.with_extension("draughts")).unwrap();
        }
        assert!(table.play("32-28").run(Action::Quit).asks_to_save() && !table.app.keeps_copies());
        table.reply(Reply::Cancel).run(Command::StartGame(Ga242.into())).reply(Reply::Discard);
        assert!(!table.app.keeps_copies());
        table.settle();
    }
    assert!(table.play("32-28").settle().app.keeps_copies());
}

#[test]
fn a_game_stays_under_recent_if_reopening_it_is_cancelled() {
    let mut table = Table::new(Ga242, "");
    table.play("32-28").run(Command::StartGame(Ga242.into())).reply(Reply::Discard).play("31-27").settle();
    let copy = table.app.recent_games[0].clone();
    assert_eq!(
        table.run(Command::Reopen(copy.clone())).settle().reply(Reply::Cancel).settle().app.recent_games,
        [copy]
    );
}

#[test]
fn a_game_whose_file_has_gone_comes_back_unsaved() {
    let mut table = Table::new(Ga242, "");
    fs::remove_file(table.play("32-28").save_as("ours").path("ours.draughts")).unwrap();
    assert_eq!(table.relaunch().app.title(), "• ours.draughts – Draughts");
}
