//! From a first launch to a game.

use super::*;
use crate::game::HeadStart;
use crate::rules::Side;
use crate::rules::Variant::*;

fn first_launch() -> Screen {
    Screen::launch([1180.0, 800.0], |_| {})
}

impl Screen {
    /// Presses Tab until the focus is on the control whose name starts with `name`.
    pub(super) fn tab_to(&mut self, name: &str) -> &mut Self {
        for _ in 0..80 {
            let focused = self
                .key(Key::Tab)
                .harness
                .query_by(|node| node.is_focused())
                .and_then(|node| node.accesskit_node().label());
            if focused.is_some_and(|label| label.starts_with(name)) {
                return self;
            }
        }
        panic!("Tab never reaches {name}");
    }
}

#[test]
fn two_people_play_checkers_in_two_clicks_and_one_plays_the_computer_in_three() {
    let mut screen = first_launch();
    assert_eq!(screen.press("Checkers > Play").click("11 15").plies(), 1);
    assert_eq!(screen.app().game().rules().variant(), CheckerItOut);

    let mut screen = first_launch();
    screen.press("Checkers > Against the computer > Play").square("11").click();
    screen.settle().square("15").click();
    assert_eq!(screen.wait_for(|app| app.game().node().ply == 2).app().game().rules().variant(), CheckerItOut);
}

#[test]
fn all_of_home_works_by_keyboard() {
    let mut screen = first_launch();
    screen.tab_to("All games").key(Key::Enter).tab_to("Czech").key(Key::Space);
    screen.tab_to("White’s name").send(Event::Text("Left".into()));
    screen.tab_to("No clock").key(Key::Enter).tab_to("10 min").key(Key::Enter);
    screen.tab_to("No head start").key(Key::Enter).tab_to("Left (White): Two men fewer").key(Key::Enter);
    let game = screen.tab_to("Play").key(Key::Enter).app().game();
    assert_eq!((game.rules().variant(), game.player_name(Side::White)), (Czech, "Left"));
    assert_eq!(game.clock.unwrap().controls[0].first.time, Duration::from_secs(600));
    assert_eq!(HeadStart::of(game), Some(HeadStart::FewerMen { stronger: Side::White, men: 2 }));
}

#[test]
fn the_clocks_are_listed_in_the_order_of_the_players() {
    let mut screen = first_launch();
    screen.press("Checkers > No clock > 10 min > Clock: 10 min");
    let place = |name| screen.harness.get_by_label_contains(name).rect().center();
    assert!(place("Black’s name").x < place("White’s name").x);
    assert!(place("Time for Black, 10 min: More").y < place("Time for White, 10 min: More").y);
    let clock = screen.press("Time for Black, 10 min: More").app().setup().clock.unwrap();
    assert_eq!(clock.map(|allowance| allowance.minutes), [10, 11]);
}

#[test]
fn carry_on_brings_a_game_back() {
    let mut screen = Screen::new(English, "");
    screen.click("11 15").press("New game > Draughts > Play > New game").wait_for(|app| !app.recent_games().is_empty());
    assert_eq!(screen.press("Carry on").loaded().spoken("15"), "15, black man");
}

#[test]
fn every_target_of_home_and_play_is_forty_points_across() {
    for size in [[1180.0, 800.0], [640.0, 950.0], [640.0, 480.0]] {
        let mut screen = Screen::launch(size, |_| {});
        for _ in 0..2 {
            for node in screen.harness.get_all_by(|node| matches!(node.role(), Role::Button | Role::RadioButton)) {
                let label = node.accesskit_node().label().unwrap_or_default();
                let is_menu_or_square = node.rect().top() < 20.0 || label.starts_with(|it: char| it.is_ascii_digit());
                assert!(
                    is_menu_or_square || node.rect().size().min_elem() >= 39.5,
                    "{size:?} {label}: {:?}",
                    node.rect().size()
                );
            }
            screen.key(Key::Enter);
        }
    }
}

#[test]
fn a_lesson_is_reached_and_solved_by_keyboard_and_a_screen_reader_hears_it_all() {
    let mut screen = first_launch();
    let task = screen.tab_to("Learn to play").key(Key::Enter).until_my_turn().status();
    let marked = task.strip_prefix("Move to the marked square. (").unwrap().trim_end_matches(')').to_owned();
    let advice = screen.shortcut(Key::T).shortcut(Key::T).status();
    let text = advice.strip_prefix("Try ").unwrap().trim_end_matches('.');
    assert!(text.ends_with(&marked), "{advice}");
    screen.send(Event::Text(text.into())).harness.key_press(Key::Enter);
    assert_eq!(screen.until_my_turn().status(), format!("Well done! {text}"));
    assert!(matches!(screen.key(Key::Enter).app().activity(), Activity::Lessons(lessons) if lessons.exercise == 1));
    assert!(matches!(screen.key(Key::Escape).app().activity(), Activity::Home(_)));
}

#[test]
fn the_review_and_its_puzzle_work_by_keyboard_and_a_screen_reader_hears_the_lines() {
    let mut screen = Screen::new(International, "");
    screen.type_moves("32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
    let moment = screen.shortcut(Key::R).until_my_turn().status();
    assert!(moment.contains("37-32. This loses two pieces."), "{moment}");
    let trap = screen.tab_to("Show the trap").key(Key::Enter).status();
    assert!(trap.starts_with("Watch. 37-32, 23-29"), "{trap}");
    screen.until_my_turn().tab_to("Keep as puzzle").key(Key::Enter);
    assert!(screen.key(Key::F6).type_moves("33-29").until_my_turn().status().starts_with("Well done!"));

    screen.key(Key::Escape).shortcut(Key::N).tab_to("Puzzles").key(Key::Enter);
    assert_eq!(screen.until_my_turn().status(), "Black to move. Win two pieces.");
    assert_eq!(screen.shortcut(Key::T).status(), "Use the piece on 23.");
    assert_eq!(screen.type_moves("23-29").until_my_turn().status(), "That’s it. Keep going. 23-29, 34×23");
}
