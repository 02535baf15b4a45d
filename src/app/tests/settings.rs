//! The settings: two windows, damage, and other releases.

use std::fs;

use super::*;
use crate::coach::{Lesson, Puzzle, Step};
use crate::rules::Variant::*;

#[test]
fn the_first_launch_is_checkers_and_later_ones_remember_the_variant() {
    let mut table = Table::launch(&Arc::new(TempDir::new().unwrap()), |_| {});
    assert!(matches!(table.app.activity(), Activity::Home(home) if home.setup.rules == CheckerItOut.into()));
    table.run(Command::StartGame(Italian.into()));
    assert_eq!(table.relaunch().app.game().rules().variant(), Italian);
}

#[test]
fn settings_with_progress_and_engines_still_load() {
    let sample = include_str!("../../../tests/formats/v2/settings.ron");
    let crate::app::settings::Stored::Usable(settings) = crate::app::settings::Stored::read(sample.as_bytes()) else {
        panic!("unusable")
    };
    let progress = settings.progress.under(English.rules());
    assert!(progress.stars(Step::Lesson(Lesson::Moving)) == 1 && progress.has_solved(Lesson::Jumping, 0));
    assert_eq!(progress.first_due(0).unwrap().0.to_game().line().len(), 2);
    assert_eq!(settings.analyst().unwrap().name, "Outside");
    // The run of wins is counted from Our games, and endings need no switch, so those two are not written again.
    let sample = sample.replace("    solve_endings: false,\n", "");
    let (before_streak, _) = sample.split_once("    streak:").unwrap();
    assert_eq!(crate::app::settings::rewrite(None, &settings, &settings).unwrap(), format!("{before_streak})"));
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
    table.run(WindowAction::Sound).run(Command::StartGame(Italian.into())).settle();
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
        Table::launch(&folder, |launch| launch.variant = Some(Ga242)).app.is_on(WindowAction::Coordinates),
        Some(true)
    );
}

#[test]
fn two_windows_change_only_the_settings_that_they_mean_to() {
    let mut first = Table::new(Ga242, "");
    first.app.shared.settings.house_rules.push(RuleSet::new(Ga242.rules(), "old"));
    let mut second = Table::launch(&first.settle().folder, |_| {});
    first.app.shared.settings.house_rules = vec![RuleSet::new(Ga242.rules(), "first")];
    first.app.shared.settings.progress.under_mut(Ga242.rules()).puzzles_solved += 2;
    first.run(WindowAction::Sound).run(Command::StartGame(Thai.into())).settle();
    second.app.shared.settings.house_rules.push(RuleSet::new(Ga242.rules(), "second"));
    second.app.shared.settings.progress.under_mut(Ga242.rules()).puzzles_solved += 1;
    second.run(WindowAction::MoveHints).settle().run(WindowAction::TurnBoard).settle();
    first.run(WindowAction::Coordinates).settle();
    let settings = Launch::new(Some(home_in(first.folder.path()))).settings;
    assert_eq!((settings.sound, settings.move_hints, settings.turn_board), (false, false, true));
    assert_eq!(settings.house_rules.iter().map(|set| &set.name).collect::<Vec<_>>(), ["second", "first"]);
    assert_eq!((settings.progress.under(Ga242.rules()).puzzles_solved, settings.setup.rules), (3, Thai.into()));
}

#[test]
fn a_setting_that_met_a_full_disk_is_written_with_the_next() {
    let mut table = Table::new(Ga242, "");
    table
        .fill_disk(true)
        .run(WindowAction::Sound)
        .settle()
        .run(WindowAction::MoveHints)
        .settle()
        .fill_disk(false)
        .settle();
    let settings = table.relaunch().app.shared.settings.clone();
    assert_eq!((settings.sound, settings.move_hints), (false, false));
}

#[test]
fn no_kept_puzzle_pushes_out_another() {
    let mut settings = Settings::default();
    let rules = International.rules();
    let mut puzzles = Vec::new();
    for enemies in (1..=5).flat_map(|first| (6..=15).map(move |second| format!("{first},{second}"))) {
        for own in [49, 50] {
            let start = rules.parse_fen(&format!("W:W{own},37:B32,{enemies}")).unwrap();
            let mut game = Game::from_position(rules, start);
            game.play("37x28").unwrap();
            puzzles.push(Puzzle::from_game(&game).unwrap());
            settings.progress.under_mut(rules).keep(puzzles.last().unwrap());
        }
    }
    let progress = settings.progress.under(rules);
    assert!(puzzles.len() == 100 && puzzles.iter().all(|puzzle| progress.is_waiting(puzzle)));
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_the_programs_folders_even_those_of_an_earlier_release() {
    use std::os::unix::fs::PermissionsExt;
    for was_there in [false, true] {
        let folder = Arc::new(TempDir::new().unwrap());
        if was_there {
            fs::create_dir(folder.path().join("data")).unwrap();
        }
        let mut table = Table::launch(&folder, |launch| launch.variant = Some(Thai));
        table.run(PlayAction::Resign).reply(Reply::Resigns(Side::White)).settle();
        for name in ["data", "data/games", "config"] {
            assert_eq!(fs::metadata(table.path(name)).unwrap().permissions().mode() & 0o777, 0o700, "{name}");
        }
    }
}
