//! The mouse, the keyboard, the menus and the dialogs.

use std::sync::Arc;

use egui::{Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use super::*;
use crate::app::FileType;
use crate::rules::Variant::*;
use crate::ui::panels::parse_shortcut;
use crate::ui::shell::{export, sound};
use crate::ui::theme::BoardColours;
use crate::words::Language;

#[test]
fn a_drag_plays_a_move_and_a_refused_one_is_explained() {
    let mut screen = Screen::new(International, "");
    assert!(screen.drag("32", "23").status().starts_with("A man moves one square."));
    assert_eq!(
        screen.drag("32", "28").status(),
        "White moves from 32 to 28. Black to move. Click a piece with a white ring."
    );
}

#[test]
fn a_screen_reader_hears_what_can_move_and_where_to() {
    let mut screen = Screen::new(English, "");
    assert_eq!([screen.spoken("11"), screen.spoken("1")], ["11, black man: can move", "1, black man"]);
    assert_eq!(screen.click("11").spoken("15"), "15, empty: can be moved to");
    assert_eq!(screen.click("15 22 18").spoken("15"), "15, black man: must jump");
    assert_eq!(screen.status(), "White moves from 22 to 18. Black must jump. The piece on 15 has to jump.");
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
        assert_eq!(screen.settle().spoken("22"), "22, white man: must jump");
    }
}

#[test]
fn cards_and_squares_follow_a_flip() {
    let mut screen = Screen::new(English, "B:W6,7,14,15:B2");
    let is_below = |screen: &Screen| {
        let card = |name| screen.harness.get_by_label_contains(name).rect().center().y;
        (card("Black, 0") > card("White, 0"), screen.centre("2").y > screen.centre("30").y)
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
        [screen.key(Key::ArrowRight).plies(), screen.key(Key::Home).plies(), screen.press("Back to the game").plies()],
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
    assert!(screen.send(Event::Paste(pdn)).loaded().key(Key::End).shows("60… 9-4"));
    assert!(screen.shortcut(Key::K).shows("60… 9-4"));
}

#[test]
fn the_move_list_shows_what_is_said_of_a_variation_while_studying() {
    let mut screen = Screen::new(International, "");
    let pdn = "[GameType \"20\"] 1. 32-28 (1. 33-28 {Also good}) 19-23 *";
    assert!(screen.send(Event::Paste(pdn.into())).loaded().shows("Also good"));
    assert!(!screen.shortcut(Key::K).shows("Also good"));
}

#[test]
fn the_menus_work_from_the_keyboard() {
    let mut screen = Screen::new(English, "");
    screen.key(Key::F10).key(Key::Enter).key(Key::ArrowDown).key(Key::Enter);
    assert!(matches!(screen.app().activity(), Activity::Home(_)));
    assert!(screen.key(Key::Escape).app().activity().shows_game());
    assert!(!screen.press("Game").key(Key::Escape).shows("Save as"));
}

#[test]
fn enter_starts_the_new_game_and_keys_on_home_do_not_reach_the_board() {
    let mut screen = Screen::new(English, "");
    screen.run(PageAction::ClubGame).harness.get_by_label("Black’s name").focus();
    screen.settle().send(Event::Text("11-15 Ж".into())).shortcut(Key::F).key(Key::Enter);
    assert_eq!((screen.status(), screen.plies()), ("11-15 Ж to move. Click a piece with a white ring.".into(), 0));
}

#[test]
fn closing_the_window_asks_if_the_file_is_out_of_date() {
    let mut screen = Screen::new(English, "");
    screen.outside.borrow_mut().pick = Some(screen.home.path().join("game.draughts"));
    screen
        .shortcut(Key::S)
        .loaded()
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
    assert!(screen.settle().shows("Save the changes to game.draughts?"));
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
    screen.wait_for(|app| app.open_file().is_some() && is_listed(app));
    screen.press("Player, event or year").send(Event::Text("two".into())).wait_for(is_listed).key(Key::Enter).loaded();
    assert!(screen.app().game().player_name(Side::White) == "Two" && screen.shows("calm"));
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
        ("44, black man".into(), "Copied. The position is on the clipboard.".into())
    );
    assert_eq!(screen.send(Event::Copy).status(), "Copied. The game is on the clipboard.");
}

#[test]
fn a_review_plots_the_game_and_a_click_on_the_plot_goes_there() {
    let mut screen = Screen::new(International, "");
    screen
        .type_moves("32-28 18-23 37-32 23-29 34x23 17-22")
        .harness
        .state_mut()
        .as_mut()
        .unwrap()
        .app
        .run(PageAction::Annotate);
    screen.wait_for(is_annotated).harness.get_by_label("Evaluation through the game").click();
    assert_eq!(screen.settle().plies(), 3);
}

#[test]
fn every_variant_is_in_the_menu_with_a_line_on_how_it_plays() {
    let mut screen = Screen::new(Ga242, "");
    let mut listed = String::new();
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
        if it.standard() == it {
            crate::words::variant_name(it)
        } else {
            crate::words::short_rules_name(it.rules(), "")
        },
        crate::words::variant_line(it.rules())
    ))));
    assert_eq!(screen.press("Breakthrough").app().game().rules().variant(), Breakthrough);
}

#[test]
fn a_language_applies_at_once() {
    assert!(Screen::new(Ga242, "").press("View > Language > Nederlands").status().starts_with("Wit is aan zet."));
}

#[test]
fn a_question_fits_the_window_leaves_the_board_clear_and_has_no_button_under_the_pointer() {
    for (language, size) in Language::ALL.into_iter().zip([[640.0, 480.0], [1180.0, 800.0], [640.0, 480.0]]) {
        let mut screen = Screen::launch(size, |launch| {
            launch.settings.language = Some(language);
            launch.variant = Some(English);
        });
        for (action, height) in [PlayAction::Resign, PlayAction::OfferDraw]
            .into_iter()
            .flat_map(|it| [0.2, 0.5, 0.7, 0.9].map(|share| (it, share)))
        {
            let pointer = egui::pos2(size[0] - 100.0, size[1] * height);
            screen.harness.hover_at(pointer);
            let dialog = screen.settle().run(action).harness.get_by_role(Role::Dialog);
            let buttons: Vec<_> = dialog.get_all_by_role(Role::Button).map(|button| button.rect()).collect();
            assert!(
                buttons.len() > 1
                    && buttons
                        .iter()
                        .all(|it| !it.contains(pointer) && screen.harness.ctx.content_rect().contains_rect(*it))
            );
            assert!(buttons.iter().all(|it| it.left() > screen.centre("29").x), "{language:?} {action:?} {height}");
            screen.key(Key::Escape);
        }
    }
}

#[test]
fn a_question_ignores_a_click_in_its_first_moment() {
    let mut screen = Screen::new(English, "");
    let button = screen.run(PlayAction::OfferDraw).harness.get_by_label("Accept").rect().center();
    screen.key(Key::Escape).harness.state_mut().as_mut().unwrap().app.run(PlayAction::OfferDraw);
    screen.harness.step();
    assert!(screen.double_click(button).app().game().outcome().is_none() && screen.app().question().is_some());
}

#[test]
fn a_double_click_is_one_click() {
    let mut screen = Screen::new(English, "");
    assert_eq!(screen.double_click(screen.centre("11")).spoken("11"), "11, black man: selected");
    let new_game = screen.harness.get_by_label("Home").rect().center();
    assert!(
        matches!(screen.double_click(new_game).app().activity(), Activity::Home(home) if home.setup.rules == English.into())
    );
    // Play lies where the board's nearest row will be.
    let play = screen.harness.get_by_label("Play").rect().center() - egui::vec2(0.0, 20.0);
    assert!(screen.double_click(play).status().starts_with("Black to move.") && screen.scene().selected.is_empty());
}

#[test]
fn megabytes_of_comment_or_name_are_never_laid_out() {
    let huge = "word ".repeat(200_000);
    let mut screen = Screen::new(English, "");
    screen
        .send(Event::Paste(format!("[White \"{huge}\"] [Event \"{huge}\"] [GameType \"20\"] 1. 32-28 {{{huge}}} *")))
        .loaded();
    assert!(screen.shows("too long to edit"));
    for action in [Action::Play(PlayAction::Flip), PageAction::Details.into(), PageAction::NewGame.into()] {
        let longest = screen.run(action).texts().iter().map(|shown| shown.galley.text().len()).max().unwrap();
        assert!(longest < 2100, "{action:?}: {longest}");
    }
    assert_eq!(screen.app().game().node().notes().comment.trim(), huge.trim());
}

#[test]
fn every_shortcut_can_be_read_and_none_is_a_bare_letter_or_digit() {
    for keys in Action::ALL.iter().flat_map(|action| action.keys()) {
        let shortcut = parse_shortcut(keys).unwrap();
        assert!(shortcut.modifiers.any() || shortcut.logical_key.name().len() > 1, "{keys}");
    }
}

#[test]
fn the_keyboard_help_writes_up_and_down_as_arrows() {
    let mut screen = Screen::new(Variant::International, "");
    screen.run(PageAction::Shortcuts);
    assert!(screen.shows("Ctrl+↑") && screen.shows("Ctrl+↓") && screen.shows("PageUp"));
}

#[test]
fn an_exported_picture_has_the_arrows_and_rings() {
    use crate::game::{Drawing, Pen};
    let mut scene = Screen::new(English, "W:WK22:B10").scene();
    let [from, to] = ["22", "15"].map(|name| scene.rules.board().square(name).unwrap());
    scene.drawings = vec![Drawing { pen: Pen::Blue, from, to }, Drawing { pen: Pen::Red, from: to, to }];
    let png = resvg::tiny_skia::Pixmap::decode_png(&export::picture(&scene, FileType::Png).unwrap()).unwrap();
    let colour = |name, right: u32| {
        let board = scene.rules.board();
        let seen = scene.rules.as_seen_by(scene.bottom, board.cell(board.square(name).unwrap()));
        let pixel = png.pixel(89 + 120 * u32::from(seen.column) + right, 89 + 120 * u32::from(seen.row)).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    };
    assert_eq!([colour("18", 0), colour("15", 53)], [Pen::Blue.rgb(), Pen::Red.rgb()]);
}

#[test]
fn the_board_exports_as_png_and_svg() {
    let scene = Screen::new(English, "W:WK22:B10").scene();
    assert_eq!(String::from_utf8(export::picture(&scene, FileType::Svg).unwrap()).unwrap().matches("<g ").count(), 2);
    let png = resvg::tiny_skia::Pixmap::decode_png(&export::picture(&scene, FileType::Png).unwrap()).unwrap();
    assert_eq!([png.width(), png.height()], [1018; 2]);
    // White is at the bottom of this board, and each cell is 120 pixels inside a frame of 29.
    let colour = |cell: crate::rules::Cell, right: u32| {
        let seen = scene.rules.as_seen_by(scene.bottom, cell);
        let pixel = png.pixel(89 + 120 * u32::from(seen.column) + right, 82 + 120 * u32::from(seen.row)).unwrap();
        egui::Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue())
    };
    let board = scene.rules.board();
    let colours = BoardColours::of(scene.look.theme);
    let [king, man] = ["22", "10"].map(|name| board.cell(board.square(name).unwrap()));
    for cell in board.cells().filter(|&cell| cell != king && cell != man) {
        assert_eq!(colour(cell, 0), if board.is_dark(cell) { colours.dark } else { colours.light }, "{cell:?}");
    }
    assert_eq!(colour(king, 0), colours.pieces(crate::rules::Side::White).crown);
    assert!(colour(king, 30).intensity() > 0.8 && colour(man, 0).intensity() < 0.3);
    assert!(export::icon().is_some());
}

#[test]
fn sounds_are_short_and_neither_clip_nor_end_in_a_click() {
    for sound in [Sound::Move, Sound::Capture, Sound::Crowning, Sound::LowTime, Sound::End, Sound::Success] {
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
    use crate::ui::shell::start::explain;

    assert!(explain("Library libxkbcommon-x11.so could not be loaded.").ends_with("libxkbcommon-x11-0"));
    assert!(explain("Failed to load one of xlib's shared libraries").contains("libxcursor1"));
    assert!(
        explain("os error at gl/x.rs:7: neither WAYLAND_DISPLAY nor DISPLAY is set.").contains("No display was found")
    );
}

#[test]
fn down_opens_the_menu_that_the_keyboard_is_on() {
    let mut screen = Screen::new(International, "");
    assert!(screen.key(Key::F10).key(Key::ArrowDown).shows("Save as"));
}

#[test]
fn left_and_right_go_from_an_open_menu_to_the_next() {
    let mut screen = Screen::new(International, "");
    screen.key(Key::F10).key(Key::ArrowDown).key(Key::ArrowDown).key(Key::ArrowRight);
    assert!(screen.shows("Other ways to win") && !screen.shows("Save as"));
    screen.key(Key::ArrowLeft).key(Key::ArrowDown).key(Key::ArrowLeft).key(Key::ArrowDown).key(Key::Enter);
    assert!(matches!(screen.app().activity(), Activity::Rules(_)));
}

#[test]
fn left_and_right_on_the_menu_bar_leave_the_game_where_it_is() {
    let mut screen = Screen::new(International, "");
    screen.type_moves("32-28").key(Key::F10).key(Key::ArrowLeft).key(Key::ArrowLeft).key(Key::ArrowRight);
    assert_eq!(screen.plies(), 1);
    assert!(screen.key(Key::ArrowDown).shows("Error log"));
    assert_eq!(screen.key(Key::Escape).key(Key::Escape).key(Key::ArrowLeft).plies(), 0);
}

#[test]
fn text_that_is_pasted_into_a_field_is_taken_whole_or_refused_with_a_word() {
    for words in [2000, 100_000] {
        let long = "word ".repeat(words);
        let mut screen = Screen::new(English, "");
        screen.run(PageAction::Study).harness.get_by_label("Comment on the game").focus();
        assert_eq!(screen.settle().send(Event::Paste(long.clone())).app().game().root().comment(), long);
        screen.run(PageAction::ClubGame).harness.get_by_label("Black’s name").focus();
        assert!(screen.settle().send(Event::Paste(long)).shows("That is too long"));
        assert_eq!(screen.app().setup().seats[1].name, "");
    }
}

#[test]
fn escape_closes_one_menu_at_a_time() {
    let mut screen = Screen::new(English, "");
    screen.press("View").harness.remove_cursor();
    screen.harness.get_by_label_contains("Text size").focus();
    assert!(screen.settle().key(Key::ArrowRight).shows("130%"));
    assert!(!screen.key(Key::Escape).shows("130%") && screen.shows("Text size"));
    assert!(screen.key(Key::Enter).shows("130%"), "the keyboard is back on the submenu's line");
    assert!(!screen.key(Key::Escape).key(Key::Escape).shows("Text size"));
}

#[test]
fn the_club_tools_are_out_of_sight_until_they_are_asked_for() {
    let mut screen = Screen::new(CheckerItOut, "");
    assert!(!screen.press("Game").shows("Club") && !screen.shows("Copy and paste"));
    assert!(screen.key(Key::Escape).press("View > Club tools > Game > Club").shows("Club game"));
}
