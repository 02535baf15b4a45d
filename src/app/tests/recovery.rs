//! Never losing a game: recovery copies, Recent, and a home folder that lets the program down.

use std::fs;

use super::*;
use crate::coach::Lesson;
use crate::rules::Variant::*;
use crate::storage::RecoveryFolder;

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_first_launch_is_ga242_and_later_ones_remember_the_variant() {
    let mut table = Table::launch(&Arc::new(TempDir::new().unwrap()), |_| {});
    assert!(matches!(table.app.activity(), Activity::Home(home) if home.setup.rules == Ga242.into()));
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
    assert_eq!(table.run(Command::Reopen(table.app.recent_games()[0].copy.clone().into())).moves(), "32-28 19-23");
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
    assert_eq!(table.app.recent_games().len(), RecoveryFolder::KEPT + 1);
    assert_eq!(
        table.run(Command::Reopen(table.app.recent_games()[RecoveryFolder::KEPT].copy.clone().into())).moves(),
        "32-28"
    );
}

#[test]
fn two_windows_keep_their_own_copies_and_each_others_house_rules() {
    let mut first = Table::new(Ga242, "");
    first.play("32-28").settle();
    let mut second = Table::launch(&first.folder, |_| {});
    assert_eq!((second.moves(), second.app.recent_games().len()), (String::new(), 0));
    for (table, name) in [(&mut second, "second"), (&mut first, "first")] {
        table.app.shared.settings.house_rules.push(RuleSet::new(Ga242.rules(), name));
        table.settle();
    }
    second.run(HomeInput::Play).play("31-27").settle();
    drop(first);
    let mut third = second.relaunch();
    assert_eq!(third.app.shared.settings.house_rules.len(), 2);
    let mut both = [
        third.moves(),
        third.run(Command::Reopen(third.app.recent_games()[0].copy.clone().into())).reply(Reply::Discard).moves(),
    ];
    both.sort();
    assert_eq!(both, ["31-27", "32-28"]);
}

#[test]
fn damaged_files_are_set_aside_and_the_user_is_told() {
    let mut table = Table::new(English, "");
    table.play("11-15");
    drop(table.app);
    let config = table.folder.path().join("config");
    let recovery = table.folder.path().join("data/recovery");
    for path in [files_in(config.clone()), files_in(recovery.clone())].concat() {
        let bytes = fs::read(&path).unwrap();
        fs::write(path, &bytes[..bytes.len() - 30]).unwrap();
    }
    let mut table = Table::launch(&table.folder, |_| {});
    assert_eq!(table.notices().matches(".damaged").count(), 2);
    assert!(
        [config, recovery]
            .into_iter()
            .all(|folder| files_in(folder).iter().any(|path| path.extension().unwrap() == "damaged"))
    );
    assert_eq!(table.run(HomeInput::Play).play("32-28").moves(), "32-28");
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
        table.settle().run(HomeInput::Play);
        assert_eq!(table.play("32-28 19-23").run(Action::Sound).settle().moves(), "32-28 19-23");
        assert!(table.has_notices() && table.run(Action::Quit).asks_to_save());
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
    let table = Table::launch(&folder, |launch| launch.settings = Launch::new(launch.home.clone()).settings);
    let settings = &table.app.shared.settings;
    assert_eq!((table.moves(), table.app.title()), ("11-15 22-18".into(), "• sunday.draughts – Draughts".into()));
    assert_eq!(
        (settings.language, settings.theme, settings.window_size),
        (Some(Language::Dutch), BoardTheme::Club, [900, 700])
    );
    assert_eq!(
        (settings.house_rules[0].rules().rows_of_men, settings.setup.seats[1].computer().unwrap().number()),
        (2, 3)
    );
    assert_eq!(
        settings::rewrite(None, settings, settings).unwrap().trim(),
        include_str!("../../../tests/formats/v1/settings.ron").trim()
    );
}

#[test]
fn settings_with_progress_and_engines_still_load() {
    let sample = include_str!("../../../tests/formats/v2/settings.ron");
    let settings::Stored::Usable(settings) = settings::Stored::read(sample.as_bytes()) else { panic!("unusable") };
    let progress = settings.progress(English.rules());
    assert!(progress.has_finished(Lesson::Moving) && progress.has_solved(Lesson::Jumping, 0));
    assert_eq!(progress.first_kept().unwrap().to_game().line().len(), 2);
    assert_eq!(settings.analyst().unwrap().name, "Outside");
    assert_eq!(settings::rewrite(None, &settings, &settings).unwrap().trim(), sample.trim());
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
        let saved = table.run(Action::Quit).reply(Reply::Confirm).read("club.pdn");
        let names: Vec<_> = saved.split("Player ").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(names.concat(), if newcomer.is_empty() { "ACD" } else { "EACD" });
        assert!(saved.contains("{Solid.}"));
    }
}

#[test]
fn a_recovery_copy_of_format_one_still_knows_its_place_in_a_collection() {
    let folder = Arc::new(TempDir::new().unwrap());
    let copy = include_str!("../../../tests/formats/v1/recovery-in-collection.draughts");
    fs::create_dir_all(folder.path().join("data/recovery")).unwrap();
    fs::write(folder.path().join("data/recovery/copy.draughts"), copy).unwrap();
    let table = Table::launch(&folder, |_| {});
    assert_eq!((table.moves(), table.app.title()), ("11-15 22-18".into(), "club.pdn (2/3) – Draughts".into()));
    let bookmark = table.app.shared.document.origin().to_header().bookmark.unwrap();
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
    let recent = table.app.recent_games().to_vec();
    table.run(Command::Reopen(recent[0].copy.clone().into())).settle().reply(Reply::Cancel).settle();
    assert_eq!((table.app.recent_games(), recent.len()), (&recent[..], 1));
}

#[test]
fn a_game_whose_file_has_gone_comes_back_unsaved() {
    let mut table = Table::new(Ga242, "");
    fs::remove_file(table.play("32-28").save_as("ours").path("ours.draughts")).unwrap();
    assert_eq!(table.relaunch().app.title(), "• ours.draughts – Draughts");
}

#[test]
fn a_saved_game_whose_file_is_deleted_can_still_be_reopened_after_a_new_game() {
    for is_deleted_first in [true, false] {
        let mut table = Table::new(Ga242, "");
        let path = table.play("32-28").save_as("ours").path("ours.draughts");
        if !is_deleted_first {
            table.start(|_| {}).settle();
        }
        fs::remove_file(path).unwrap();
        let recent = table.start(|_| {}).settle().app.recent_games()[0].clone();
        assert!(recent.is_only_copy);
        assert_eq!(table.run(Command::Reopen(recent.copy.into())).app.title(), "• ours.draughts – Draughts");
        assert_eq!(table.moves(), "32-28");
    }
}

#[test]
fn a_move_that_has_come_to_rest_is_on_the_disk() {
    let mut table = Table::new(International, "");
    let on_disk = |table: &Table| {
        let copies = files_in(table.path("data/recovery"))
            .into_iter()
            .filter(|path| path.extension().is_some_and(|it| it == "draughts"));
        copies.filter_map(|path| fs::read_to_string(path).ok()).collect::<String>()
    };
    assert!(on_disk(table.drag("32 28")).contains("32-28"));
    assert!(on_disk(table.click("19 23").pass(1.0)).contains("19-23"));
}

#[test]
fn settings_of_a_newer_release_are_used_as_far_as_they_are_known_and_lose_nothing() {
    let old = include_str!("../../../tests/formats/v1/settings.ron");
    let additions = ["pets: [(name: \"cat\", legs: 4)]", "theme: Marble", "mood: Sunny", "huffing: true", "version: 2"];
    let newer = old
        .replace("version: 1,", "version: 2, pets: [(name: \"cat\", legs: 4)],")
        .replace("theme: Club", "theme: Marble")
        .replace("        seats:", "        mood: Sunny, seats:")
        .replace("name: \"Sundays\",", "name: \"Sundays\", huffing: true,");
    let folder = Arc::new(TempDir::new().unwrap());
    let path = folder.path().join("config/settings.ron");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, newer).unwrap();

    let mut table = Table::launch(&folder, |_| {});
    assert!(table.notices().contains("nieuwere Draughts") && table.app.shared.settings.text_percent == 115);
    table.app.shared.settings.theme = BoardTheme::HighContrast;
    table.app.shared.settings.house_rules.push(RuleSet::new(Ga242.rules(), "Ours"));
    table.run(Action::Sound).run(Command::StartGame(Italian.into())).settle();
    let written = fs::read_to_string(&path).unwrap();
    assert!(additions.iter().all(|addition| written.contains(addition)), "{written}");
    let settings = table.relaunch().app.shared.settings.clone();
    assert_eq!((settings.sound, settings.house_rules.len(), settings.setup.rules), (true, 2, Italian.into()));
}

#[test]
fn square_names_that_an_earlier_release_had_on_stay_on_in_a_box_game() {
    let folder = Arc::new(TempDir::new().unwrap());
    fs::create_dir(folder.path().join("config")).unwrap();
    fs::write(folder.path().join("config/settings.ron"), include_str!("../../../tests/formats/v1/settings.ron"))
        .unwrap();
    assert_eq!(
        Table::launch(&folder, |launch| launch.variant = Some(Ga242)).app.is_on(Action::Coordinates),
        Some(true)
    );
}
