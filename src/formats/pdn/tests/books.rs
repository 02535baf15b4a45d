//! Problems, notes and pages as books and sites print them.

use super::games;
use super::typed::{expect, expect_all};
use crate::formats::{GameFile, PdnLines, TakenAs, to_pdn};

const PROBLEM: &str = "W:W27,31,36,45:B3,18\n";
const OPENING: &str = "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14";

fn starts(text: &str) -> Vec<String> {
    games(text).iter().map(|read| read.game.rules().fen(read.game.start())).collect()
}

#[test]
fn the_number_of_the_next_problem_is_no_piece() {
    for gap in ["\n", "\n\n"] {
        for heading in ["7. S to move", "7) S to play", "7\nS to move", "Problem 7, S to move"] {
            let problem = |side, lists| format!("{}\n{lists}{gap}", heading.replace('S', side));
            let text =
                problem("Black", "White: 41, 42\nBlack: 9, 10") + &problem("White", "White: 33, 38\nBlack: 4, 6");
            assert_eq!(starts(&text), ["B:W41,42:B9,10", "W:W33,38:B4,6"], "{text}");
        }
    }
}

#[test]
fn a_side_that_is_named_again_begins_another_position_unless_its_kings_follow() {
    for gap in [". ", "\n", "\n\n"] {
        assert_eq!(
            starts(&format!("White: 41, 42{gap}Black: 9{gap}White: 33, 38{gap}Black: 4")),
            ["W:W41,42:B9", "W:W33,38:B4"]
        );
    }
    assert_eq!(starts("White men: 41, 42\nBlack men: 9\nWhite kings: 33\nBlack kings: 4"), ["W:WK33,41,42:BK4,9"]);
}

#[test]
fn a_king_may_be_marked_on_either_side_of_its_square() {
    for white in ["26 33 d5 d47", "26, 33, D5, D47", "5d, 47d, 26, 33", "5 K, 47 K, 26, 33", "5 D; 26; 47 D; 33"] {
        assert_eq!(starts(&format!("Wit: {white}\nZwart: 8, 14")), ["W:WK5,26,33,K47:B8,14"], "{white}");
    }
}

#[test]
fn a_king_that_a_sentence_names_is_the_only_one_crowned() {
    let lists = [
        "8, 9 and a king on 20",
        "8, 9 en een dam op 20",
        "8, 9 et une dame à 20",
        "8, 9 und eine Dame auf 20",
        "8, 9 with a king on 20",
        "8, 9 (king on 20)",
        "8, 9¹, 20 (king)",
        "king 20, 8, 9",
    ];
    for black in lists {
        assert_eq!(starts(&format!("White: 31, 32. Black: {black}. White to move.")), ["W:W31,32:B8,9,K20"], "{black}");
    }
    assert_eq!(starts("W:W31:B8,9 K\n\nW:W31:B8 K 9"), ["W:W31:B8,K9"; 2]);
    assert_eq!(starts("Weiß: Da1, c3. Schwarz: b6, Dh8. Weiß am Zug"), ["W:Wc3,Ka1:BKh8,b6"]);
}

#[test]
fn lists_are_read_whole_whatever_stands_round_them() {
    assert_eq!(starts("Black to move. White: 31, 32. Black: 18, 19."), ["B:W31,32:B18,19"]);
    for to in ["to", "t/m", "à"] {
        assert_eq!(starts(&format!("White: 31, 32. Black: 8, 16 {to} 18. White to move.")), ["W:W31,32:B8,16,17,18"]);
    }
    let two = "White: 31, 32. Black: 18, 19. White to move.\nWhite: 23. Black: 13. White to move.";
    assert_eq!(starts(two), ["W:W31,32:B18,19", "W:W23:B13"]);
    for gap in ["\n", " "] {
        let two = format!("White: 31 32\nBlack: 18 19\n7{gap}White: 41 42\nBlack: 11 12");
        assert_eq!(starts(&two), ["W:W31,32:B18,19", "W:W41,42:B11,12"]);
    }
}

#[test]
fn a_fen_that_a_spreadsheet_has_cut_up_is_read_whole() {
    assert_eq!(starts("\"W:WK39\",\"K43:B12\"\n"), ["W:WK39,K43:B12"]);
}

#[test]
fn a_year_under_a_game_is_no_move() {
    let game = "1. 32-28 17-22 2. 28x17 11x22 3. 37-32";
    expect_all("32-28 17-22 28x17 11x22 37-32 NotPlayed", &[&format!("{game}\n\n2024"), &format!("{game} 1923")]);
    expect(&[("1. 32-28 1923 2. 28x19", "32-28 19-23 28x19"), ("1. 3228 1923", "32-28 19-23")]);
}

#[test]
fn a_lettered_note_is_not_played() {
    for (mark, label) in [
        (" A", ". A)"),
        (" (a)", "\n(a)"),
        ("-B", "\n\nB -"),
        (" a", "\na."),
        (" (б)", "\nб)"),
        (" [1]", "\n[1]"),
        ("¹", "\n¹"),
    ] {
        let line = "2... 3-9 3. 22-17 9-14 4. 36-31 14-19 5. 31-27 19-23 6. 45-40";
        let text = format!("{PROBLEM}1. 27-22 18x27 2. 31x22 3-8{mark} 3. 45-40{label} {line}");
        expect(&[(&text, "27-22 18x27 31x22 3-8 45-40 NotPlayed")]);
    }
    expect(&[("1. 32-28 19-23 2. 28x19 14x23 A\nA) 2... 13x24 is weaker\n\n3. 37-32 10-14", "GAME NotPlayed")]);
}

#[test]
fn the_answer_to_a_problem_may_leave_out_a_forced_reply() {
    let answers = ["1. 27-22, 2. 31x22 3-8", "White to play\n27-22! 31x22 3-8"].map(|it| format!("{PROBLEM}{it}"));
    expect_all("27-22 18x27 31x22 3-8 ReplyAdded", &[&answers[0], &answers[1]]);
    expect(&[(&format!("{PROBLEM}1. 45-40 2. 40-34"), "45-40 bad(40-34)")]);
}

#[test]
fn a_comment_with_a_brace_and_a_tag_in_it_stays_a_comment_when_it_is_written() {
    let game = games("[GameType \"20\"]\n{Start} 1. 32-2x {oops 2. 28x19 *\n[GameType \"20\"]\n").remove(0).game;
    let again = games(to_pdn(&game, PdnLines::All));
    assert_eq!((again.len(), again[0].fault.is_none(), again[0].game.moves().count()), (1, true, 0));
}

#[test]
fn a_move_that_is_named_before_a_position_is_its_title() {
    expect(&[(&format!("Beware of 36-31 here.\n{PROBLEM}27-22 18x27"), "27-22 18x27 NotPlayed")]);
}

#[test]
fn a_page_is_read_as_a_browser_shows_it() {
    let rows = "<tr><td>1.<td>32-28<td>19-23<tr><td>2.<td>28x19<td>14x23<tr><td>3.<td>37&ndash;32<td>10-14";
    let page = format!(
        "<!DOCTYPE html><style>p{{top:1-2px}}</style><script>x=[31-27]</script><h1>Final</h1><table>{rows}</table>"
    );
    expect(&[(&page, "GAME")]);
    assert_eq!(games(page)[0].game.root().comment(), "Final");
}

#[test]
fn only_games_with_tags_or_between_results_make_a_document() {
    let is_document = |text: &str| GameFile::read(text.replace('G', OPENING).into()).unwrap().is_document();
    for text in ["[Round \"1\"] G [Round \"2\"] G", "G 2-0 G *", "% Ours\nA title\n[Round \"1\"] G *\nG *"] {
        assert!(is_document(text), "{text}");
    }
    for text in ["G", "A title\nG 2-0", "[Round \"1\"] G\n\nG *", "W:W31:B1 *", "<pre>[Round \"1\"] G *</pre>"] {
        assert!(!is_document(text), "{text}");
    }
}

#[test]
fn an_import_says_what_it_made_of_each_part() {
    let text = "Not 36-31.\nW:W27,31,36:B3,18\n1. 27-22 18x27 2-0";
    let read = games(text).remove(0);
    let taken: Vec<_> = read.taken.into_iter().map(|(place, taken)| (&text[place], taken)).collect();
    let moves = ["27-22", "18x27", "2-0"].map(|text| (text, TakenAs::Move));
    assert_eq!(taken, [&[("36-31", TakenAs::LeftOut), ("W:W27,31,36:B3,18", TakenAs::Position)][..], &moves].concat());
}
