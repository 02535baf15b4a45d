//! Games as people type them or copy them from a page, one test for each kind.

use super::{check, games, move_text};
use crate::formats::pdn::limits::STEPS;
use crate::formats::*;
use crate::rules::Side;

const GAME: &str = "32-28 19-23 28x19 14x23 37-32 10-14";

/// Each game as its main line without numbers or comments, then any winner, fault and notices.
fn reading(text: impl AsRef<[u8]>) -> String {
    let describe = |read: &ReadGame| {
        let tree = read.game.tree();
        let mut parts: Vec<_> = read.game.line().iter().skip(1).map(|&node| tree.text(node)).collect();
        parts.extend(read.game.result().map(|it| it.winner().map_or("draw".to_owned(), |side| format!("{side:?}"))));
        parts.extend(read.fault.as_ref().map(|fault| match &fault.problem {
            Problem::BadMove { text, .. } => format!("bad({text})"),
            other => format!("{other:?}"),
        }));
        let notices =
            read.notices.iter().filter(|notice| !matches!(notice, Notice::VariantGuessed | Notice::EncodingGuessed(_)));
        parts.extend(notices.map(|notice| format!("{notice:?}").split([' ', '(']).next().unwrap().to_owned()));
        parts.join(" ")
    };
    games(text).iter().map(describe).collect::<Vec<_>>().join(" | ")
}

/// Reports every case that fails. `GAME` in an expected reading stands for those moves.
pub(super) fn expect(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| reading(text) != expected.replace("GAME", GAME));
    let wrong: Vec<_> = wrong.map(|(text, expected)| format!("{text:?}\n  {}\n  {expected}", reading(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub(super) fn expect_all(expected: &str, texts: &[&str]) {
    expect(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

fn around(before: &str, after: &str) -> String {
    format!("{before}1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14{after}")
}

#[test]
fn a_title_is_kept_and_never_played() {
    for title in [
        "North - South",
        "Match of 12-10-2024, 19.30",
        "2024-10-12",
        "12.10.2024",
        "Standing 2-0 after two rounds",
        "North - South 0-2",
        "(Board 3: replayed)",
        "[Friendly game]",
        "Club night\n==========",
        "Club night\n-----",
        "# Club night",
        "// Club night",
        "1. Runde",
        "Game 1.",
        "No;White;Black",
    ] {
        for gap in ["\n", "\n\n"] {
            let text = around(&format!("{title}{gap}"), "");
            expect(&[(&text, "GAME")]);
            let kept = games(&text)[0].game.tree()[crate::game::NodeId::ROOT].notes().comment.clone();
            assert_eq!(kept, title);
        }
    }
    for title in ["Season 23-24", "12-10-24", "19:30", "The 31-27 opening", "31-27", "Not 1. 31-27 today"] {
        expect(&[(&around(&format!("{title}\n"), ""), "GAME NotPlayed")]);
    }
    expect_all("GAME", &[&around("Moves: ", ""), &around("Game 1: ", ""), &around("*** ", " ***")]);
}

#[test]
fn any_space_dash_or_cross_will_do() {
    let plain = around("", "");
    for space in ["\u{2009}", "\u{202f}", "\u{3000}", "\t", " \u{200b}", "&nbsp;", "&#160;", "<br>", "</td><td>"] {
        expect(&[(&plain.replace(' ', space), "GAME")]);
    }
    for dash in ["\u{2010}", "\u{2012}", "—", "\u{ad}", "&ndash;", "&#x2013;", " - ", " – ", "--", "->", "→", ""]
    {
        expect(&[(&plain.replace('-', dash), "GAME")]);
    }
    for cross in ["X", "×", "х", "&times;", "*", ":", " x ", " : ", " * ", "-"] {
        expect(&[(&plain.replace('x', cross), "GAME")]);
    }
    expect(&[("１．３２－２８　１９－２３", "32-28 19-23")]);
}

#[test]
fn numbers_and_punctuation_may_take_any_form() {
    let rows = [("32-28", "19-23"), ("28x19", "14x23"), ("37-32", "10-14")];
    for form in [
        "N: A B\n",
        "N:A B ",
        "N) A B ",
        "(N) A B\n",
        "N - A B\n",
        "N A B ",
        "N\tA\tB\r\n",
        "N\nA\nB\n",
        "N;A;B\r\n",
        "N,A,B\n",
        "\"N\",\"A\",\"B\"\n",
        "| N | A | B |\n",
        "N. A, B; ",
        "N. A B ; ",
        "N. A - B - ",
        "N. A / B. ",
        "N.A N...B ",
        "N. A\nN. … B\n",
        "N. A N. B ",
        "> N. A B\n",
        "- N. A B\n",
        "**N.** A B\n",
        "A B; ",
        "A (a) B (b); ",
        "N. A (B) ",
        "N. A [B]\n",
        "N. A (0:35) B 0:05 ",
    ] {
        let row = |(index, (first, second)): (usize, &(&str, &str))| {
            form.replace('N', &(index + 1).to_string()).replace('A', first).replace('B', second)
        };
        expect(&[(&rows.iter().enumerate().map(row).collect::<String>(), "GAME")]);
    }
    expect(&[("1. 32-28 2. 19-23 3. 28x19 4. 14x23 5. 37-32 6. 10-14", "GAME")]);
}

#[test]
fn the_numbers_put_columns_in_order() {
    expect(&[
        ("1. 32-28 19-23    3. 37-32 10-14\n2. 28x19 14x23\n", "GAME"),
        ("Sheet\n1. 32-28 19-23    3. 37-32 10-14 2-0\n2. 28x19 14x23\nWell played", "GAME White"),
        ("1 32-28 19-23 | 3 37-32 10-14 | 5 46-41\n2 28x19 14x23 | 4 41-37 5-10", "GAME 41-37 5-10 46-41"),
        (
            "1. 32-28 19-23  3. 37-32 10-14\n2. 28x19 14x23\n\n1. 31-27 17-22  3. 41-37\n2. 37-31 11-17",
            "GAME | 31-27 17-22 37-31 11-17 41-37",
        ),
    ]);
}

#[test]
fn a_result_may_take_any_form() {
    for (result, expected) in [
        (" 2–0", "White"),
        (" 2 - 0", "White"),
        (" 0:2", "Black"),
        (" 1 : 1", "draw"),
        (" ½–½", "draw"),
        (" 1/2 - 1/2", "draw"),
        (" 0,5-0,5", "draw"),
        (" (2-0)", "White"),
        (" and Black resigned. 2-0", "White"),
        ("\nResult: 0-2", "Black"),
        ("\n\nWhite wins 2-0.", "White"),
        (" 2-0 and the match was over", "White"),
        (" White wins.", "White"),
        (" Black resigns", "White"),
        (", and Black gave up.", "White"),
        ("\nBlack won on time.", "Black"),
        (" and White resigned because of 4. 41-37 5-10.", "Black NotPlayed"),
        ("\n\nDraw agreed", "draw"),
        (" en wit geeft op", "Black"),
        (" Les Blancs gagnent.", "White"),
        (" и чёрные сдались", "White"),
    ] {
        expect(&[(&around("", result), &format!("GAME {expected}"))]);
    }
    for remark in
        [" White wins a piece.", " {White wins}", " White offered a draw.", " If White wins, the match is over"]
    {
        expect(&[(&around("", remark), "GAME")]);
    }
    expect(&[(&around("Result: 0-2\n", ""), "GAME Black"), (&around("", "\nThe team led 2-0 by now."), "GAME")]);
}

#[test]
fn a_result_that_is_contradicted_gives_a_notice() {
    expect(&[
        ("[FEN \"W:W39:B44\"] 1. 39x50 0-2", "39x50 Black ResultContradictsBoard"),
        ("[FEN \"W:W39:B44\"] [Result \"1-1\"] 1. 39x50 *", "39x50 draw ResultContradictsBoard"),
        ("[FEN \"W:W39:B44\"] 1. 39x50 2-0", "39x50 White"),
        (&around("[Result \"2-0\"] ", " 0-2"), "GAME White ResultsDiffer"),
    ]);
}

#[test]
fn a_new_game_begins_where_the_numbers_do() {
    for between in [" ", "\n", "\n\n", "\n\nGame 2, 8-3-2024\n", "\nGame 2: ", "\n-----\n"] {
        expect(&[(&(around("", between) + &around("", "")), "GAME | GAME")]);
    }
    let text = around("First\n", " 2-0 A short one.\n\nSecond\n") + &around("", " 0-2");
    check(&[(
        &text,
        "international {First} 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 {A short one.} White | \
         international {Second} 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 Black",
    )]);
    expect(&[("1. 32-28 19-23 1. 28x19 14x23 3. 37-32 10-14", "GAME NumbersJump")]);
}

#[test]
fn the_spans_of_the_games_cover_the_file() {
    let parts = ["Title\n1. 32-28 19-23 2-0 the end\n\n", "[Event \"b\"]\n1. 31-27 *\n14x23 0-2\n\n", "W:W31:B1\n"];
    let file = GameFile::read(parts.concat().into()).unwrap();
    let spans: Vec<_> =
        (0..file.count()).map(|index| parts.concat()[file.pdn().unwrap().span(index)].to_owned()).collect();
    assert_eq!(spans, parts);
}

#[test]
fn a_move_in_a_sentence_is_played_only_if_the_game_needs_it() {
    let with = |remark: &str| format!("1. 32-28 19-23 2. 28x19 14x23{remark}3. 37-32 10-14");
    expect_all(
        "GAME NotPlayed",
        &[
            &with("\n\nBlack could have taken with 13x24 too.\n\n"),
            &with("\nWhite might try 33-28 now.\n"),
            &with("\nWhite might try 3. 31-27 10-14 4. 37-31 now.\n"),
            &with("\nWhite might try\n3. 31-27 10-14\nbut chose\n"),
            &with("\n\n31-27 is usual now.\n"),
            &with(" better than 13x24 "),
            &with("\nAfter 1. 32-28 this is usual.\n"),
            &around("", "\nWhite should now play 41-37."),
            &around("", " *\n41-37 was to follow."),
            &around("", "(a)\n\n(a) 3. 31-27 10-14"),
            &around("", "\n3. 31-27 10-14 is sound too."),
            &around("", " wins 60 % of games 4. 41-37 5-10"),
            "1. 32-28 19-23 2. 28x19\nNot 13x24 but:\n14x23 3. 37-32 10-14",
        ],
    );
    expect_all(
        "GAME",
        &[
            &with("\nThe team led 2-0 by now.\n"),
            &with(" (the team led 2-0 by now) "),
            &with(" 2-0 for the home team so far\n"),
            &with(" {plans: 1) the centre 2) a wing} "),
            &with(" [the \"usual\" move] "),
            &with(" [White thinks] "),
            &with(" % or 13x24\n"),
            &with(" Diagram "),
            "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 A 10-14 B",
            "1. 32-28 a good move 19-23 2. 28x19 14x23\n3. 37-32 10-14",
            "1. 32-28 19-23\nThen came 2. 28x19 14x23 and so on.\n3. 37-32 10-14",
        ],
    );
    expect(&[
        (&around("", "\nThe game went on 4. 41-37 5-10"), "GAME 41-37 5-10 PlayedFromSentence"),
        ("White opened with 32-28, and Black replied 19-23.", "32-28 19-23 PlayedFromSentence"),
    ]);
    let kept = move_text(&games(with("\nWhite might try 3. 31-27, \"the quiet way\".\n"))[0].game);
    assert!(kept.contains("14x23 {White might try 3. 31-27, \"the quiet way\".} 3. 37-32"), "{kept}");
}

#[test]
fn a_bracket_that_is_never_closed_swallows_no_move() {
    expect_all(
        "GAME Unclosed",
        &[
            "1. 32-28 19-23 ( 2. 28x19 14x23 3. 37-32 10-14",
            "1. 32-28 19-23 [sharp 2. 28x19 14x23 3. 37-32 10-14",
            "1. 32-28 19-23 {a sharp reply\n2. 28x19 14x23 3. 37-32 10-14",
            "1. 32-28 19-23 {sharp 2. 28x19 14x23 3. 37-32 10-14 {the end}",
        ],
    );
    expect(&[("[Round \"1\"] 1. 32-28 19-23 {sharp 2. 28x19 14x23 {even} 3. 37-32 10-14", "GAME Unclosed")]);
    expect(&[("[Round \"1\"] 1. 32-28 19-23 {sharp 2. 28x19 14x23 {the end} *", "32-28 19-23 NotPlayed")]);
    expect(&[("1. 32-28 (1. 31-27 19-23 2. 28x19 14x23 3. 37-32 10-14", "GAME PlayedFromSentence Unclosed NotPlayed")]);
}

#[test]
fn a_misprint_is_blamed_on_itself() {
    for misprint in ["37-w2", "3w-32", "37-3w", "37-", "37-322", "l7-32", "37-30", "37.32", "3732x", "37-0", "73-32"] {
        let expected = format!("32-28 19-23 28x19 14x23 bad({misprint})");
        for after in ["", " 10-14 4. 41-37 5-10"] {
            expect(&[(&format!("1. 32-28 19-23 2. 28x19 14x23 3. {misprint}{after}"), &expected)]);
        }
    }
    expect(&[
        ("1. 32-28 19-23 2. 28x19 14xz3 3. 37-32 10-14", "32-28 19-23 28x19 bad(14xz3)"),
        ("32-28 19-23 28x19 14x23 37-w2 10-14", "32-28 19-23 28x19 14x23 bad(37-w2)"),
        ("1. 32-28 19-23 2. 2Bx19 14xz3 3. 37-32 10-14", "32-28 19-23 bad(2Bx19)"),
        ("1. 32-28 17-21 2. 3l-27 2l-26 3. 34-30", "32-28 17-21 bad(3l-27)"),
        ("1. 32-28 19-23\nA remark.\n2. 28x91 14x23 3. 37-32", "32-28 19-23 bad(28x91)"),
        ("1. 32-28 17-21 3. 34-30 11-17", "32-28 17-21 34-30 11-17 NumbersJump"),
    ]);
}

#[test]
fn lettered_moves_may_be_short_or_cyrillic() {
    let expected = "c3-d4 d6-c5 b2-c3 f6-e5 d4xf6 g7xe5";
    expect_all(expected, &["1.cd4 dc5 2.bc3 fe5 3.d:f6 g:e5", "1. с3-d4 d6-с5 2. b2-с3 f6-е5 3. d4хf6 g7:е5"]);
    for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::IBM866] {
        assert_eq!(reading(encoding.encode("1. с3-d4 d6-с5 2. b2-с3 f6-е5 3. d4:f6 g7:е5").0), expected);
    }
    expect(&[("1. cd4 dc5 2. ce5", "c3-d4 d6-c5 bad(ce5)")]);
}

#[test]
fn a_tag_may_have_any_quotes_or_none() {
    for tag in [
        "[Event „Spring cup“]",
        "[Event «Spring cup»]",
        "[Event 'Spring cup']",
        "[Event ‘Spring cup’]",
        "[Event Spring cup]",
        "[Event: Spring cup]",
        "[Event: \"Spring cup\"]",
        "[Event &quot;Spring cup&quot;]",
        "[Event \"Spring\ncup\"]",
        "[Event \"Spring cup]",
        "[Event \"Spring cup\"",
    ] {
        let text = around(&format!("{tag}\n"), "\n\n").repeat(2);
        expect(&[(&text, "GAME | GAME")]);
        assert!(games(text).iter().all(|read| read.game.detail("Event") == Some("Spring cup")), "{tag}");
    }
}

#[test]
fn a_position_needs_no_tag() {
    let starts = |text: &str| -> Vec<_> { games(text).iter().map(|it| it.game.rules().fen(it.game.start())).collect() };
    for position in [
        "B:W32,33,K45:B18,19",
        "FEN: B:W32,33,45K:B18,19.",
        "\"B:W32, 33, K45 : B18, 19\"",
        "B:W32,33,\nK45\n:B18,19",
        "B:W32,33,K45:B18,19:H0:F1",
        "[FEN \"B:W32,3\n3,K45:B18,19\"]",
        "[FEN \"W:B:W32,33,K45:B18,19\"]",
        "[FEN B:W32,33,K45:B18,19]",
        "/FEN \"B:W32,33,K45:B18,19\"/",
        "White: 32, 33, K45\nBlack: 18, 19\nBlack to move.",
        "Black to play and win.\nBlack men 18 19; White men 32 33, king 45.",
        "Wit: 32, 33, dam 45. Zwart: 18, 19.",
    ] {
        let text = format!("{position}\n1... 18-22 2. 45-40");
        assert_eq!(starts(&text), ["B:W32,33,K45:B18,19"], "{text}");
        expect(&[(&text, "18-22 45-40")]);
    }
    for form in ["{}\n", "{} a caption\n", "Problem: {}\n", "1. {}\n", "[FEN \"{}\"]\n", "{}; "] {
        let fens = ["W:W41:B6", "B:W42,43:B7", "W:WK44:B8,9"];
        assert_eq!(starts(&fens.map(|fen| form.replace("{}", fen)).concat()), fens, "{form}");
    }
    expect(&[
        ("White: 32, 45\nBlack: 18, 19", "TurnGuessed"),
        ("Белые: а1, с3. Чёрные: h8. Ход чёрных.\n1... hg7", "h8-g7"),
        ("1. White 32-28 Black 19-23\n2. 28x19", "32-28 19-23 28x19"),
    ]);
}

#[test]
fn a_diagram_between_moves_is_passed_only_if_it_shows_the_game() {
    expect(&[
        ("1. 32-28 19-23\nW:W28,31,33-50:B1-18,20,23\n2. 28x19 14x23 3. 37-32 10-14", "GAME"),
        ("1. 32-28 19-23\nW:W28,33-50:B1-18,20,23\n2. 28x19 14x23", "32-28 19-23 SetUpInGame"),
    ]);
}

#[test]
fn the_signs_of_an_old_encoding_are_read_too() {
    use encoding_rs::WINDOWS_1252;
    assert_eq!(
        reading(WINDOWS_1252.encode("1.\u{a0}32–28 19–23 2.\u{a0}28×19 14×23 3. 37–32 10–14 ½–½").0),
        format!("{GAME} draw")
    );
}

#[test]
fn text_that_is_all_doubts_is_read_in_linear_time() {
    for piece in [
        "[a \"",
        "{ 1-2 ",
        "( ",
        "[Event ",
        "1. ",
        "1x",
        "or 47-42 or 4-9 or 42-47 or 9-4 ",
        "White 1 ",
        "&a",
        "<a ",
        "W:W1,",
    ] {
        let steps = |length: usize| {
            let text = format!(
                "[FEN \"W:WK47:BK4\"] [GameType \"20\"] 47-42 4-9 42-47 9-4 {} }}",
                piece.repeat(length / piece.len())
            );
            STEPS.set(0);
            let first = GameFile::read(text.into()).unwrap().game(0, None);
            assert!(first.game.moves().count() >= 4 && first.game.start().turn() == Side::White);
            STEPS.get()
        };
        // Work that grew with the square of the length would be sixteen times as much.
        assert!(steps(100_000) < 5 * steps(25_000), "{piece}");
    }
}
