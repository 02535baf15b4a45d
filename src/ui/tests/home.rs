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
fn two_guests_play_in_two_clicks_and_one_plays_the_computer_in_three() {
    let mut screen = first_launch();
    assert_eq!(screen.press("Checkers > Play").click("11 15").plies(), 1);
    assert_eq!(screen.app().game().rules().variant(), CheckerItOut);

    let mut screen = first_launch();
    screen.press("Who plays White").harness.get_by_label_contains("First friend").click();
    screen.settle().harness.run_steps(2);
    screen.press("Play").square("11").click();
    screen.settle().square("15").click();
    assert_eq!(screen.wait_for(|app| app.game().node().ply == 2).app().game().rules().variant(), CheckerItOut);
}

#[test]
fn all_of_home_works_by_keyboard() {
    let mut screen = first_launch();
    assert!(screen.key(Key::Tab).harness.get_by_label_contains("Checkers: ").is_focused(), "one Tab to the first game");
    screen.tab_to("More games").key(Key::Enter).tab_to("Czech").key(Key::Space);
    screen
        .tab_to("Who plays White")
        .key(Key::Enter)
        .tab_to("Someone new")
        .key(Key::Enter)
        .tab_to("Owl")
        .key(Key::Enter);
    screen.tab_to("Who plays White: Owl").key(Key::Enter).tab_to("Owl’s name").key(Key::Enter);
    screen.tab_to("Name").send(Event::Text("Left".into())).tab_to("Back").key(Key::Enter).key(Key::Escape);
    screen.tab_to("Who plays Black").key(Key::Enter).tab_to("Beginner, no stars yet").key(Key::Enter);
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
    assert!(place("Who plays Black").x < place("Who plays White").x);
    assert!(place("Time for Black, 10 min: More").y < place("Time for White, 10 min: More").y);
    let clock = screen.press("Time for Black, 10 min: More").app().setup().clock.unwrap();
    assert_eq!(clock.map(|allowance| allowance.minutes), [10, 11]);
}

#[test]
fn carry_on_brings_a_game_back() {
    let mut screen = Screen::new(English, "");
    screen.click("11 15").press("Home > Draughts > Play > Home").wait_for(|app| !app.overview().unfinished.is_empty());
    assert_eq!(screen.press("Carry on").loaded().spoken("15"), "15, black man");
    assert_eq!(screen.press("Home > Carry on").spoken("15"), "15, black man", "also the game on the board");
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
fn all_of_home_is_in_sight_in_any_window() {
    for size in [[2540.0, 1500.0], [1180.0, 800.0], [800.0, 600.0], [640.0, 480.0], [480.0, 700.0], [480.0, 480.0]] {
        let mut screen = Screen::launch(size, |launch| launch.settings.window_size = size.map(|it| it as u16));
        screen.family().harness.set_size(size.into());
        let window = screen.settle().harness.ctx.content_rect();
        for name in
            ["Checkers: ", "Draughts: ", "More games", "Who plays White", "Learn to play", "Puzzles", "Our games"]
        {
            let rect = screen.harness.get_by(|node| node.label().is_some_and(|label| label.starts_with(name))).rect();
            assert!(window.contains_rect(rect) && rect.size().min_elem() >= 39.5, "{size:?} {name}: {rect:?}");
        }
        assert!(window.width() < 1400.0, "{size:?}: in a large window everything grows");
    }
}

#[test]
fn a_lesson_is_reached_and_solved_by_keyboard_and_a_screen_reader_hears_it_all() {
    let mut screen = first_launch();
    let task = screen.key(Key::F3).key(Key::Enter).until_my_turn().status();
    let marked = task.strip_prefix("Move to the star. (").unwrap().trim_end_matches(')').to_owned();
    let advice = screen.shortcut(Key::T).shortcut(Key::T).status();
    let text = advice.strip_prefix("Try ").unwrap().trim_end_matches('.');
    assert!(text.ends_with(&marked), "{advice}");
    screen.send(Event::Text(text.into())).harness.key_press(Key::Enter);
    assert_eq!(screen.until_my_turn().status(), format!("Well done! {text}"));
    let Activity::Learn(course) = screen.key(Key::Enter).app().activity() else { panic!("no course") };
    assert_eq!(course.lesson.as_ref().unwrap().exercise, 1);
    assert!(matches!(screen.key(Key::Escape).key(Key::Escape).app().activity(), Activity::Home(_)));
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

#[test]
fn the_diploma_is_printed_with_its_owners_face_and_name() {
    let mut screen = first_launch();
    let path = screen.home.path().join("diploma.pdf");
    screen.outside.borrow_mut().pick = Some(path.clone());
    screen.family().press("Learn to play > Junior").loaded().press("Your diploma > Print…").loaded();
    let pdf = lopdf::Document::load(&path).unwrap();
    assert!(pdf.extract_text(&[1]).unwrap().contains("Junior"));
    assert_eq!(pdf.get_page_images(pdf.page_iter().next().unwrap()).unwrap().len(), 1);
}
