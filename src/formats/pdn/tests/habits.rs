//! Typed games that lack numbers or have words among their moves, and positions that have words among their pieces.

use super::games;
use super::typed::{expect, expect_all};

const ONE: &str = "32-28 19-23 28x19 14x23 37-32 10-14";
const OTHER: &str = "33-28 17-21 39-33 21-26 44-39 11-17";

#[test]
fn the_rules_part_games_without_numbers() {
    for text in [
        format!("{ONE}\n\n{OTHER}"),
        format!("{ONE}\n{OTHER}"),
        format!("First board\n{ONE}\n-----\nSecond board\n{OTHER}"),
        format!("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14\n\n{OTHER}"),
    ] {
        expect(&[(&text, &format!("GAME | {OTHER}"))]);
    }
    // The second paragraph could open a game too, but it carries this one on just as well.
    assert_eq!(games("35-30 16-21 30-25 21-26\n\n32-28 18-23 38-32 12-18").len(), 1);
}

#[test]
fn columns_without_numbers_are_read_the_way_that_is_legal() {
    expect_all("GAME", &["32-28  14x23\n19-23  37-32\n28x19  10-14", "32-28  19-23\n28x19  14x23\n37-32  10-14"]);
}

#[test]
fn replies_in_brackets_need_no_numbers() {
    expect_all("GAME", &["32-28 (19-23) 28x19 (14x23) 37-32 (10-14)", "1. 32-28 (19-23) 28x19 (14x23) 37-32 (10-14)"]);
    expect(&[("W:W28,32,37:B12,19 28-23 (19x28) 32x23", "28-23 19x28 32x23"), ("32-28 (33-28) 19-23", "32-28 19-23")]);
}

#[test]
fn bullets_and_dashes_beside_moves_are_punctuation() {
    expect_all(
        "GAME",
        &[
            "- 32-28 19-23\n- 28x19 14x23\n- 37-32 10-14",
            "* 32-28 19-23\n* 28x19 14x23\n* 37-32 10-14",
            "1.- 32-28 19-23 2.- 28x19 14x23 3.- 37-32 10-14",
            "32-28 19-23-A 28x19 14x23-B, 37-32 10-14",
        ],
    );
}

#[test]
fn moves_after_the_names_of_the_sides_are_a_game_and_choose_its_variant() {
    let text = "White: 32-28\nBlack: 19-23\nWhite: 28x19\nBlack: 14x23\nWhite: 37-32\nBlack: 10-14";
    expect(&[(text, "GAME PlayedFromSentence")]);
    expect_all("GAME", &["1. 32-28 19-23 2. 28x19 14x23\nWhite 0:45, Black 0:50\n3. 37-32 10-14"]);
}

#[test]
fn a_sentence_about_some_pieces_is_no_position() {
    let remark = "White has men on 31 and 33, and Black has men on 20 and 23.";
    expect_all("GAME", &[&format!("1. 32-28 19-23 2. 28x19 14x23\n{remark}\n3. 37-32 10-14")]);
}

#[test]
fn no_footnote_is_played() {
    let text = format!("{ONE}\n\n(A) 31-27 is good.\n(B) 41-37 draws.");
    expect(&[(&text, "GAME NotPlayed")]);
}

#[test]
fn moves_that_cannot_be_read_are_not_passed_over_in_silence() {
    expect(&[
        ("1. 32-28 19-23\n% 2. 28x19 14x23", "32-28 19-23 NotPlayed"),
        ("[Event \"a\"]\n32 28 19 23", "NotPlayed"),
        ("1. 32-28 19-23 2-0\n\n1. 33/28 17/21", "32-28 19-23 White NotPlayed"),
        ("1. cd4 fg5 2. bc3 gf", "c3-d4 f6-g5 b2-c3 NotPlayed"),
    ]);
}

#[test]
fn lists_of_pieces_take_in_words_and_counts_but_no_move_number() {
    for lists in [
        "Wit: 28, 32, 37 (3)\nZwart: 12, 19 (2)\n1.",
        "Wit: 28, 32, 37\nZwart: 12, 19\n1",
        "Les Blancs : 28, 32, 37\nLes Noirs : 12, 19\n1.",
        "White (Ann): 28, 32, 37; kings: none\nBlack (Bob): 12, 19\n1.",
        "Wit: drie schijven op 28, 32 en 37.\nZwart: twee schijven op 12 en 19.\n1.",
        "Brancas: 28, 32, 37\nPretas: 12, 19\n1.",
        "editor?fen=W:W28,32,37:B12,19\n1.",
    ] {
        let game = &games(format!("{lists} 28-23 19x28"))[0].game;
        assert_eq!(game.rules().fen(game.start()), "W:W28,32,37:B12,19", "{lists}");
    }
}

#[test]
fn the_number_of_a_fen_in_a_list_is_no_piece() {
    for sign in [",", ":", ": "] {
        let text = format!("1{sign}W:W28,37:B12,19\n2{sign}B:W31,K45:B7,20");
        let starts: Vec<_> = games(&text).iter().map(|read| read.game.rules().fen(read.game.start())).collect();
        assert_eq!(starts, ["W:W28,37:B12,19", "B:W31,K45:B7,20"]);
    }
}
