//! A club's everyday tasks, by the window's own buttons.

use super::*;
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
    screen.run(Action::EnterScoreSheet).send(Event::Text(as_on_a_sheet(&typed)));
    screen
        .key(Key::Home)
        .press(&format!("12. {}", words::typeset(&slip)))
        .press("Replace this move")
        .type_moves(&moves[22]);
    screen.press("Result: 1–1 > Add to a file > Add this game to a file…").loaded().press("Save").loaded();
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
        matches!(screen.app().activity(), Activity::Games(games) if games.study.analysis.as_ref().unwrap().lines().len() == 3)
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
    screen.run(Command::OpenFile(path)).run(Action::EnterScoreSheet).send(Event::Text("3127 ".into()));
    let entry = words::tr!("games-open", number = 61, white = "", black = "");
    assert!(screen.run(Action::AddToLibrary).shows(&entry));
    assert!(screen.shortcut(Key::S).loaded().shows(&entry));
}
