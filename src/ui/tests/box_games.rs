//! The two box games as the window plays them. Their legal moves are in `tests/data/moves.tsv`.

use fastrand::Rng;

use super::*;
use crate::rules::Variant::{CheckerItOut, Ga242};

/// Plays random moves, giving `enter` the names of each one's squares, until the game is over.
pub(super) fn play_out(screen: &mut Screen, enter: impl Fn(&mut Screen, &str)) {
    let mut random = Rng::with_seed(3);
    while screen.app().game().outcome().is_none() {
        let legal = screen.app().game().legal_moves().clone();
        let before = screen.plies();
        let chosen = *random.choice(legal.as_slice()).unwrap();
        enter(screen, &legal.full_text(chosen));
        assert_eq!((screen.plies(), screen.app().game().node().played), (before + 1, Some(chosen)));
    }
}

#[test]
fn a_whole_game_of_each_is_played_by_clicks_saved_and_opened() {
    for variant in [Ga242, CheckerItOut] {
        let mut screen = Screen::new(variant, "");
        play_out(&mut screen, |screen, squares| _ = screen.click(squares));
        let result = screen.status();
        let path = screen.home.path().join("game.draughts");
        assert!(
            result.contains(" wins. ") && screen.shows("Play again") && screen.shows("See what happened"),
            "{result}"
        );
        assert_eq!(screen.outside.borrow().sounds.last(), Some(&Sound::End));
        screen.outside.borrow_mut().pick = Some(path.clone());
        screen.press("Game > Save").press("Game > Play again");
        assert_eq!(screen.plies(), 0);
        screen.outside.borrow_mut().pick = Some(path);
        assert_eq!(screen.shortcut(Key::O).loaded().status(), result);
    }
}

#[test]
fn ga242_has_twenty_men_each_light_to_start_and_a_dark_square_at_the_lower_right() {
    let mut screen = Screen::launch([1180.0, 800.0], |_| {});
    screen.press("Draughts > Play");
    assert_eq!(
        ["white man", "black man"].map(|piece| screen.harness.query_all_by_label_contains(piece).count()),
        [20, 20]
    );
    assert!(screen.status().starts_with("White to move."));
    let corner = screen.centre("46");
    let far = screen.centre("5");
    assert!(
        corner.x > screen.centre("41").x && corner.y > far.y && (corner.x - far.x - (corner.y - far.y)).abs() < 1.0
    );
}

#[test]
fn ga242_leaves_victims_on_the_board_until_the_turn_is_over() {
    let mut screen = Screen::new(Ga242, "W:W32:B5,28,29");
    assert_eq!(screen.click("32 23").spoken("28"), "28, black man: already jumped");
    assert_eq!(screen.click("34").spoken("28"), "28, empty");
}

#[test]
fn ga242_is_drawn_only_by_agreement() {
    let mut screen = Screen::new(Ga242, "W:WK47:BK4");
    assert!(screen.click(["47-42 4-9 42-47 9-4"; 3].join(" ").as_str()).status().contains("White to move."));
    assert!(screen.press("Game > Offer a draw… > Accept").status().ends_with("It is a draw. You both agreed to it."));
}

#[test]
fn checker_it_out_has_twelve_men_each_black_to_start_and_a_dark_square_at_each_players_left() {
    let screen = Screen::new(CheckerItOut, "");
    assert_eq!(
        ["white man", "black man"].map(|piece| screen.harness.query_all_by_label_contains(piece).count()),
        [12, 12]
    );
    assert!(screen.status().starts_with("Black to move."));
    assert!(screen.centre("4").x < screen.centre("8").x && screen.centre("4").y > screen.centre("8").y);
}

#[test]
fn checker_it_out_shows_a_jump_that_is_passed_up_and_asks() {
    let mut screen = Screen::new(CheckerItOut, "");
    assert!(
        screen.click("11-15 22-18 9-13").status().starts_with("Jump, or lose the game?")
            && screen.scene().routes.len() == 1
    );
    assert_eq!(screen.press("Make the jump").spoken("22"), "22, black man");
    assert!(screen.drag("24", "20").press("Lose the game").shows("Really lose the game?"));
    assert!(screen.app().game().result().is_none(), "no single click ends a game");
    assert!(screen.press("Lose the game").status().ends_with("Black wins. White would not jump."));
    assert!(crate::formats::to_save(screen.app().game()).contains("ending: WhiteForfeited"));
}

#[test]
fn the_count_of_captures_stays_when_the_other_side_is_crowned() {
    let mut screen = Screen::new(CheckerItOut, "W:W18,5:B14,27,1");
    assert!(screen.click("18x9").shows("White, 1 piece captured"));
    assert_eq!(screen.click("27 31").spoken("31"), "31, black king");
    assert!(screen.shows("White, 1 piece captured"));
}

#[test]
fn no_second_click_on_the_board_can_forfeit_the_game() {
    let mut screen = Screen::new(CheckerItOut, "");
    let target = screen.click("9-14 23-19 6-9 22-18 11").centre("16");
    screen.double_click(target).click("16 16");
    assert!(screen.app().game().outcome().is_none() && screen.plies() == 4);
}
