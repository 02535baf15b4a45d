//! The mouse, the keyboard, the menus and the dialogs.

use std::sync::Arc;

use egui::{Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use super::*;
use crate::app::{Action, Dialog, Picture};
use crate::rules::Variant::*;
use crate::ui::{cards, keyboard, picture, sound};
use crate::words::Language;

#[test]
fn a_drag_plays_a_move_and_a_refused_one_is_explained() {
    let mut screen = Screen::new(International, "");
    assert!(screen.drag("32", "23").status().starts_with("A man moves one square."));
    assert_eq!(screen.drag("32", "28").status(), "White moves from 32 to 28. Black to move.");
}

#[test]
fn a_screen_reader_hears_what_can_move_and_where_to() {
    let mut screen = Screen::new(English, "");
    assert_eq!([screen.spoken("11"), screen.spoken("1")], ["11, black man: can move", "1, black man"]);
    assert_eq!(screen.click("11").spoken("15"), "15, empty: can be moved to");
    assert_eq!(screen.click("15 22 18").spoken("15"), "15, black man: must capture");
    assert_eq!(screen.status(), "White moves from 22 to 18. Black must capture. The piece on 15 has to jump.");
}

#[test]
fn different_captures_with_the_same_ends_are_offered_and_a_circle_is_not() {
    let mut screen = Screen::new(International, "W:WK4:B13,20,32,37");
    assert_eq!(screen.type_moves("4x15").plies(), 0);
    screen.harness.get_by_label_contains("4×31×42×15").click();
    assert_eq!([screen.settle().spoken("32"), screen.spoken("37")], ["32, black man: can move", "37, empty"]);
    assert_eq!(Screen::new(International, "W:WK2:B7,8,17,18").click("2 2").plies(), 1);
}

#[test]
fn a_half_made_capture_survives_a_flip_and_a_resize_and_is_taken_back_in_three_ways() {
    let ways: [fn(&mut Screen); 3] = [
        |screen| _ = screen.key(Key::Escape),
        |screen| _ = screen.shortcut(Key::Z),
        |screen| screen.square("1").click_secondary(),
    ];
    for take_back in ways {
        let mut screen = Screen::new(English, "W:W22:B10,18");
        screen.click("22 15").shortcut(Key::F).harness.set_size([640.0, 480.0].into());
        assert_eq!(screen.settle().spoken("15"), "15, white man: selected");
        take_back(&mut screen);
        assert_eq!(screen.settle().spoken("22"), "22, white man: must capture");
    }
}

#[test]
fn cards_and_squares_follow_a_flip() {
    let mut screen = Screen::new(English, "B:W6,7,14,15:B2");
    let is_below = |screen: &Screen| {
        let card = |name| screen.harness.get_by_label_contains(name).rect().center().y;
        (card("Black, To move") > card("White, 0"), screen.centre("2").y > screen.centre("30").y)
    };
    assert_eq!(is_below(&screen), (true, true));
    assert_eq!(is_below(screen.press("View > Flip the board")), (false, false));
    assert_eq!(screen.click("2 9 18").spoken("14"), "14, empty");
}

#[test]
fn the_move_list_and_the_arrow_keys_go_through_the_game() {
    let mut screen = Screen::new(International, "");
    assert_eq!(screen.type_moves("32-28 19-23 28x19").press("1. 32-28").plies(), 1);
    assert_eq!(
        [screen.key(Key::ArrowRight).plies(), screen.key(Key::Home).plies(), screen.press("Go to the end").plies()],
        [2, 0, 3]
    );
}

#[test]
fn a_whole_game_is_played_with_the_cursor_keys_alone() {
    let mut screen = Screen::new(English, "");
    screen.key(Key::ArrowUp);
    super::box_games::play_out(&mut screen, |screen, squares| {
        for (index, name) in squares.split(['-', 'x']).enumerate() {
            for _ in 0..16 {
                let way = screen.centre(name) - screen.harness.get_by(|node| node.is_focused()).rect().center();
                match (way.y.abs() > 1.0, way.y > 0.0, way.x > 0.0) {
                    _ if way.length() < 1.0 => break,
                    (true, down, _) => screen.key(if down { Key::ArrowDown } else { Key::ArrowUp }),
                    (false, _, right) => screen.key(if right { Key::ArrowRight } else { Key::ArrowLeft }),
                };
            }
            screen.key(if index == 0 { Key::Enter } else { Key::Space });
        }
    });
}

#[test]
fn the_move_list_keeps_the_move_on_view_in_sight() {
    let mut screen = Screen::new(Ga242, "");
    let pdn = format!("[DraughtsVariant \"ga242\"] [FEN \"W:WK47:BK4\"] {}", "47-42 4-9 42-47 9-4 ".repeat(30));
    assert!(screen.send(Event::Paste(pdn)).wait_for(|app| app.dialog.is_none()).shows("60… 9-4"));
    assert!(screen.shortcut(Key::K).shows("60… 9-4"));
}

#[test]
fn the_move_list_shows_what_is_said_of_a_variation_while_studying() {
    let mut screen = Screen::new(International, "");
    let pdn = "[GameType \"20\"] 1. 32-28 (1. 33-28 {Also good}) 19-23 *";
    assert!(screen.send(Event::Paste(pdn.into())).wait_for(|app| app.dialog.is_none()).shows("Also good"));
    assert!(!screen.shortcut(Key::K).shows("Also good"));
}

#[test]
fn a_drop_down_list_stays_above_its_dialog() {
    let mut screen = Screen::new(Ga242, "");
    screen.shortcut(Key::N);
    for _ in 0..2 {
        screen.harness.get_all_by_role(Role::ComboBox).next().unwrap().click();
        let option = screen.settle().harness.get_by_label("Russian draughts").rect().center();
        let dialog = screen.harness.ctx.memory(|memory| memory.top_modal_layer());
        assert_ne!(screen.harness.ctx.layer_id_at(option), dialog);
        screen.harness.get_all_by_label("New game").next_back().unwrap().click();
        screen.settle();
    }
}

#[test]
fn the_menus_work_from_the_keyboard() {
    let mut screen = Screen::new(English, "");
    screen.key(Key::F10).key(Key::Enter).key(Key::ArrowDown).key(Key::Enter);
    assert!(matches!(screen.app().dialog, Some(Dialog::NewGame(_))), "{:?}", screen.app().dialog);
    assert!(screen.key(Key::Escape).app().dialog.is_none());
    assert!(!screen.press("Game").key(Key::Escape).shows("Save as"));
}

#[test]
fn enter_starts_the_new_game_and_keys_under_a_dialog_do_not_reach_the_board() {
    let mut screen = Screen::new(English, "");
    screen.shortcut(Key::N).harness.get_by_label("Name for Black").focus();
    screen.settle().send(Event::Text("11-15 Ж".into())).shortcut(Key::F).key(Key::Enter);
    assert_eq!(
        (screen.status(), screen.plies()),
        ("11-15 Ж to move. Click a piece and then a square, or drag it there.".into(), 0)
    );
}

#[test]
fn closing_the_window_asks_if_the_file_is_out_of_date() {
    let mut screen = Screen::new(English, "");
    screen.outside.borrow_mut().pick = Some(screen.home.path().join("game.draughts"));
    screen
        .shortcut(Key::S)
        .click("11-15")
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    screen.harness.step();
    assert!(
        screen.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose)
    );
    assert!(screen.settle().shows("Save this game first?"));
}

#[test]
fn a_dropped_file_of_many_games_opens_a_table() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("read by path".into())
        }
    }
    let mut screen = Screen::new(English, "");
    let path = screen.home.path().join("many.pdn");
    std::fs::write(&path, "[White \"One\"] 1. 32-28 * [White \"Two\"] 1. 31-27 {calm} (1. 33-29) 19-23 *").unwrap();
    screen.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    screen.wait_for(|app| app.collection.as_ref().is_some_and(|it| it.listed().len() == 2));
    screen
        .send(Event::Text("two".into()))
        .wait_for(|app| app.collection.as_ref().unwrap().listed() == [1])
        .key(Key::Enter);
    assert!(screen.plies() == 2 && screen.shows("calm"));
    assert_eq!(screen.press("1. 33-29").spoken("29"), "29, white man");
}

#[test]
fn the_clipboard_keys_copy_and_paste() {
    let mut screen = Screen::new(International, "");
    screen
        .send(Event::Paste("W:W39:B44".into()))
        .harness
        .key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    assert_eq!(
        (screen.settle().spoken("44"), screen.status()),
        ("44, black man".into(), "The position is on the clipboard.".into())
    );
    assert_eq!(screen.send(Event::Copy).status(), "The game is on the clipboard.");
}

#[test]
fn a_review_plots_the_game_and_a_click_on_the_plot_goes_there() {
    let mut screen = Screen::new(International, "");
    screen.type_moves("32-28 18-23 37-32 23-29 34x23 17-22").harness.key_press_modifiers(Modifiers::COMMAND, Key::R);
    screen.wait_for(|app| app.coach.review.is_some()).harness.get_by_label("Evaluation through the game").click();
    assert_eq!(screen.settle().plies(), 3);
}

#[test]
fn every_variant_is_in_the_menu_with_a_line_on_how_it_plays() {
    let (mut screen, mut listed) = (Screen::new(Ga242, ""), String::new());
    screen.press("Variant");
    for group in ["More on 8×8", "More on 10×10 and 12×12", "Other ways to win"] {
        listed.extend(
            screen
                .press(group)
                .harness
                .query_all_by_label_contains(" · ")
                .filter_map(|node| node.accesskit_node().label()),
        );
    }
    assert!(Variant::ALL.iter().all(|&it| listed.contains(&format!(
        "{}: {}",
        crate::words::variant_name(it),
        crate::words::variant_line(it.rules())
    ))));
    assert_eq!(screen.press("Breakthrough").app().game().rules().variant(), Breakthrough);
}

#[test]
fn a_language_applies_at_once() {
    assert!(Screen::new(Ga242, "").press("View > Language > Nederlands").status().starts_with("Wit is aan zet."));
}

#[test]
fn every_dialog_fits_the_smallest_window_in_every_language() {
    for language in Language::ALL {
        let mut screen = Screen::launch([640.0, 480.0], |launch| launch.settings.language = Some(language));
        for action in [
            Action::NewGame,
            Action::HouseRules,
            Action::Details,
            Action::Resign,
            Action::OfferDraw,
            Action::HowToPlay,
            Action::Shortcuts,
            Action::About,
        ] {
            screen.harness.state_mut().as_mut().unwrap().app.run(action.into());
            let window = screen.settle().harness.ctx.content_rect();
            let dialog =
                screen.harness.ctx.memory(|memory| memory.area_rect(memory.top_modal_layer().unwrap().id)).unwrap();
            assert!(window.shrink(2.0).contains_rect(dialog), "{language:?} {action:?} {dialog:?}");
            screen.key(Key::Escape);
        }
    }
}

#[test]
fn every_shortcut_can_be_read_and_none_is_a_bare_letter_or_digit() {
    for keys in Action::ALL.iter().flat_map(|action| action.keys()) {
        let shortcut = keyboard::parse(keys).unwrap();
        assert!(shortcut.modifiers.any() || shortcut.logical_key.name().len() > 1, "{keys}");
    }
}

#[test]
fn the_board_exports_as_png_and_svg() {
    let screen = Screen::new(English, "W:WK22:B10");
    assert!(picture::export(screen.app(), Picture::Png).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(
        String::from_utf8(picture::export(screen.app(), Picture::Svg).unwrap()).unwrap().matches("<g ").count(),
        2
    );
    assert!(picture::icon().is_some());
}

#[test]
fn a_clock_shows_zero_only_when_the_time_is_up() {
    let texts =
        [0, 1, 9_950, 59_001, 3_600_000].map(|milliseconds| cards::clock_text(Duration::from_millis(milliseconds)));
    assert_eq!(texts, ["0:00.0", "0:00.1", "0:10", "1:00", "1:00:00"]);
}

#[test]
fn sounds_are_short_and_neither_clip_nor_end_in_a_click() {
    for sound in [Sound::Move, Sound::Capture, Sound::Crowning, Sound::LowTime, Sound::End] {
        let samples = sound::samples(sound);
        let loudest = samples.iter().fold(0.0f32, |loudest, sample| loudest.max(sample.abs()));
        assert!(
            samples.len() < 55_000 && (0.1..0.9).contains(&loudest) && samples.last().unwrap().abs() < 0.002,
            "{sound:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_start_says_what_to_install() {
    use crate::ui::start::explain;

    assert!(explain("Library libxkbcommon-x11.so could not be loaded.").ends_with("libxkbcommon-x11-0"));
    assert!(explain("Failed to load one of xlib's shared libraries").contains("libxcursor1"));
    assert!(
        explain("os error at gl/x.rs:7: neither WAYLAND_DISPLAY nor DISPLAY is set.").contains("No display was found")
    );
}
