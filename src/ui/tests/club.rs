//! A club's everyday tasks, by the window's own buttons.

use super::*;
use crate::app::ListAction;
use crate::app::tests::score_sheet::{as_on_a_sheet, forty_moves_with_a_slip};
use crate::words;

const OLD: [&str; 2] =
    ["[White \"One\"][GameType \"20\"]\n1.32-28  2-0\n\n", "[White \"Two\"][GameType \"20\"]\n1.31-27  0-2\n"];

impl Screen {
    fn will_pick(&mut self, name: &str) -> PathBuf {
        let path = self.home.path().join(name);
        self.outside.borrow_mut().pick = Some(path.clone());
        path
    }
}

#[test]
fn a_score_sheet_is_typed_corrected_and_added_to_a_file() {
    let (moves, slip) = forty_moves_with_a_slip();
    let mut typed = moves.clone();
    typed[22].clone_from(&slip);
    let mut screen = Screen::new(Variant::International, "");
    let path = screen.will_pick("club.pdn");
    std::fs::write(&path, OLD.concat()).unwrap();
    screen.run(PageAction::EnterScoreSheet).send(Event::Text(as_on_a_sheet(&typed)));
    screen
        .key(Key::Home)
        .press(&format!("12. {}", words::typeset(&slip)))
        .press("Replace this move")
        .type_moves(&moves[22]);
    screen.press("Result: 1–1 > Save > Add to a file…").loaded();
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with(&OLD.concat())
            && saved.contains(&format!("12. {}", moves[22]))
            && saved.contains("[Result \"1-1\"]")
    );
    assert_eq!(screen.app().game().moves().count(), 80);
}

#[test]
fn a_played_move_and_a_best_line_are_played_by_a_click() {
    let mut screen = Screen::new(Variant::International, "");
    screen.run(Command::Pasted(OLD.concat())).press("31-27").loaded();
    assert!(screen.shows("1 of 2 reach this position") && screen.plies() == 1);
    screen.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::L);
    screen.harness.run_steps(2);
    wait_until(|| {
        screen.harness.step();
        matches!(screen.app().activity(), Activity::Study(study) if study.analysis.as_ref().unwrap().lines().len() == 3)
    });
    let is_line = |label: String| label.starts_with(['+', '−']) && label.contains(": ");
    screen.harness.get_all_by(|node| node.label().is_some_and(is_line)).next().unwrap().click();
    screen.harness.run_steps(2);
    assert!(screen.plies() > 1);
}

#[test]
fn down_in_the_search_field_opens_the_first_game_found() {
    let mut screen = Screen::new(Variant::International, "");
    screen
        .run(Command::Pasted(OLD.concat()))
        .harness
        .get_by_role_and_label(Role::TextInput, &words::tr!("games-filter"))
        .focus();
    screen.settle().send(Event::Text("two".into())).loaded().key(Key::ArrowDown).loaded();
    assert_eq!(screen.app().game().player_name(Side::White), "Two");
}

#[test]
fn the_game_on_the_board_stays_in_sight_in_the_list_after_a_save() {
    let mut screen = Screen::new(Variant::International, "");
    let path = screen.will_pick("club.pdn");
    std::fs::write(&path, OLD[0].repeat(60)).unwrap();
    screen.run(Command::OpenFile(path)).run(PageAction::EnterScoreSheet).send(Event::Text("3127 ".into()));
    let entry = words::tr!("games-open", number = 61, white = "", black = "");
    assert!(screen.run(FileAction::AddToOpenFile).shows(&entry));
    assert!(screen.shortcut(Key::S).loaded().shows(&entry));
}

impl Screen {
    fn type_in(&mut self, field: &str, text: &str) -> &mut Self {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        self.harness.get_by(|node| is_field(node.role()) && node.label().is_some_and(|it| it == field)).focus();
        self.settle().send(Event::Text(text.into()))
    }

    fn right_drag(&mut self, from: &str, to: &str, modifiers: egui::Modifiers) -> &mut Self {
        for (name, pressed) in [(from, true), (to, false)] {
            let pos = self.centre(name);
            self.send(Event::PointerMoved(pos));
            self.harness.event_modifiers(
                Event::PointerButton { pos, button: egui::PointerButton::Secondary, pressed, modifiers },
                modifiers,
            );
            self.settle();
        }
        self
    }
}

#[test]
fn a_worksheet_of_three_problems_and_three_puzzles_takes_twenty_steps_besides_the_board() {
    let mut screen = Screen::new(Variant::English, "");
    screen.run(crate::app::WindowAction::ClubTools);
    let mut steps = 0;
    let mut press = |screen: &mut Screen, names: &str| {
        steps += names.split(" > ").count();
        screen.press(names).loaded();
    };
    for way in ["Game > Club > Add a problem…", "Next problem…", "Next problem…"] {
        press(&mut screen, way);
        screen.run(Command::Pasted("B:W18,26,32:B14,1".into())).type_in("The task, in your own words", "Take two.");
        press(&mut screen, "Play the solution");
        screen.click("14 30");
    }
    press(&mut screen, "Add > Puzzles");
    for _ in 0..3 {
        screen.wait_for(|app| app.allows(ExerciseAction::AddAsProblem));
        press(&mut screen, "Add to the file as a problem");
    }
    press(&mut screen, "Back > Export as PDF, to print…");
    let path = screen.will_pick("sheet.pdf");
    screen.send(Event::Text("Shots for Tuesday".into())).key(Key::Enter).wait_for(|_| path.exists());
    let tasks_and_title = 4;
    assert!(steps + tasks_and_title <= 20, "{steps}");
    let pages = words::printed_pages(&std::fs::read(path).unwrap());
    assert!(
        pages[0].starts_with("Shots for Tuesday") && pages[0].contains("Name _") && pages[0].contains("6."),
        "{pages:?}"
    );
    assert_eq!((pages[0].matches("Take two.").count(), pages.len()), (3, 2));
}

#[test]
fn a_game_is_annotated_with_the_right_button_and_the_keyboard_then_saved_reopened_and_printed() {
    let mut screen = Screen::new(Variant::International, "");
    let path = screen.will_pick("game.pdn");
    std::fs::write(&path, "[GameType \"20\"] 1. 32-28 19-23 2. 28x19 14x23 *").unwrap();
    let paragraph = "A paragraph that runs on over several lines of the column, and is not cut short anywhere.";
    screen
        .run(Command::OpenFile(path.clone()))
        .shortcut(Key::K)
        .press("1. 32-28")
        .type_in("Comment on this move", paragraph);
    screen.right_drag("19", "23", egui::Modifiers::NONE).right_drag("28", "28", egui::Modifiers::SHIFT);
    screen.press("Pen: draw with the right button > Blue").key(Key::F6);
    for key in [Key::Enter, Key::ArrowDown, Key::Enter] {
        let modifiers = if key == Key::Enter { egui::Modifiers::SHIFT } else { egui::Modifiers::NONE };
        screen.harness.key_press_modifiers(modifiers, key);
        screen.settle();
    }
    screen.click("18 23").shortcut(Key::S).loaded().run(FileAction::CloseFile).run(Command::OpenFile(path.clone()));
    assert!(std::fs::read_to_string(&path).unwrap().contains("[%csl R28][%cal G1923,B"));
    assert!(screen.press("1. 32-28").shows(paragraph) && screen.shows("1… 18-23"));
    assert_eq!((screen.scene().drawings.len(), screen.spoken("28")), (3, "28, white man: ringed".into()));
    let pdf = screen.will_pick("game.pdf");
    screen.run(FileAction::ExportPdf).wait_for(|_| pdf.exists());
    let page = words::printed_pages(&std::fs::read(pdf).unwrap()).remove(0).replace('\u{a0}', " ");
    assert!(page.contains("After 1. 32-28") && page.contains("A paragraph") && !page.contains("[%"), "{page}");
}

#[test]
fn on_a_projector_the_board_is_alone_and_no_move_shows_before_it_is_stepped_to() {
    let mut screen = Screen::launch([1920.0, 1080.0], |launch| launch.variant = Some(Variant::International));
    screen.run(Command::Pasted(OLD.concat().replace("1.32-28 ", "1.32-28 {Then 19-23.} 19-23"))).key(Key::F9);
    let tells = |screen: &Screen, played: &str| screen.texts().iter().any(|shown| shown.galley.text().contains(played));
    assert!(!tells(&screen, "32-28") && screen.square("1").rect().height() * screen.harness.ctx.zoom_factor() > 90.0);
    assert!(tells(screen.key(Key::ArrowRight), "32-28") && !tells(&screen, "19-23"));
    assert!(tells(screen.key(Key::Escape), "19-23"));
}

#[test]
fn closing_a_file_leaves_another_of_the_same_name_open() {
    let mut screen = Screen::new(Variant::International, "");
    for (index, season) in ["spring", "summer", "autumn"].into_iter().enumerate() {
        std::fs::create_dir(screen.home.path().join(season)).unwrap();
        std::fs::write(screen.will_pick(&format!("{season}/club.pdn")), OLD.concat()).unwrap();
        screen.run(if index == 0 { Action::from(FileAction::Open) } else { ListAction::OpenAnother.into() });
    }
    screen.press("Close club.pdn");
    assert_eq!(screen.harness.query_all_by_label("Close club.pdn").count(), 1);
}

#[test]
fn each_of_two_engines_of_the_same_name_can_be_chosen() {
    let engines = r#"[(name: "Scan", program: "old"), (name: "Scan", program: "new")]"#;
    let mut screen = Screen::launch([1180.0, 800.0], |launch| {
        launch.variant = Some(Variant::International);
        launch.settings.engines = ron::from_str(engines).unwrap();
    });
    screen.run(PageAction::Details);
    for (index, program) in ["old", "new"].into_iter().enumerate() {
        screen.press("Who plays White").harness.get_all_by_label("Computer: Scan").nth(index).unwrap().click();
        let Activity::Details(form) = screen.settle().app().activity() else { unreachable!() };
        assert_eq!(form.details.players[Side::White.index()].engine, Some(program.into()));
    }
}
