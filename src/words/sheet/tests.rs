//! Sheets, read back as a PDF reader would: through each font's table of meanings.

use super::content;
use crate::formats::GameFile;
use crate::formats::sheet::{FontChoice, Paper, Printed, SheetError, to_pdf};

fn print(pdn: &str, paper: Paper) -> Result<Printed, SheetError> {
    let file = GameFile::read(pdn.into()).unwrap();
    to_pdf(&content(file.games().map(|read| read.into_game()), "")?, paper, FontChoice::OwnOnly)
}

fn pages(printed: &Printed) -> Vec<String> {
    printed_pages(&printed.pdf)
}

/// The text of each page in the order in which it is drawn, with a space before each new line.
pub(crate) fn printed_pages(pdf: &[u8]) -> Vec<String> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let read = |page| {
        let fonts = pdf.get_page_fonts(page).unwrap();
        let mut text = String::new();
        let mut font = None;
        let mut baseline = 0.0;
        let mut has_actual_text = false;
        for operation in pdf.get_and_decode_page_content(page).unwrap().operations {
            let operands = operation.operands;
            match operation.operator.as_str() {
                "Tf" => font = fonts[operands[0].as_name().unwrap()].get_font_encoding(&pdf).ok(),
                "Tm" => {
                    let y = operands[5].as_float().unwrap();
                    text.extend((y != baseline && !text.is_empty()).then_some(' '));
                    baseline = y;
                }
                "BDC" => {
                    let actual = operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
                    text += &lopdf::decode_text_string(actual).unwrap();
                    has_actual_text = true;
                }
                "EMC" => has_actual_text = false,
                "TJ" | "Tj" if !has_actual_text => {
                    let parts = operands[0].as_array().map_or(&operands[..], Vec::as_slice);
                    for codes in parts.iter().filter_map(|part| part.as_str().ok()) {
                        text += &lopdf::Document::decode_text(font.as_ref().unwrap(), codes).unwrap();
                    }
                }
                _ => {}
            }
        }
        text
    };
    pdf.page_iter().map(read).collect()
}

#[test]
fn problems_stand_six_to_a_page_and_only_the_last_page_has_their_answers() {
    let problem = |number| {
        format!(
            "[Event \"Shot {number}\"][GameType \"20\"][FEN \"W:W32:B17,27\"] {{Take two.}} 1. 32x12! {{Done.}} 2-0\n"
        )
    };
    for paper in Paper::ALL {
        let pages = pages(&print(&(1..=7).map(problem).collect::<String>(), paper).unwrap());
        let tasks: Vec<_> = pages.iter().map(|page| page.matches("White to move and win. Take two.").count()).collect();
        assert_eq!(tasks, [6, 1, 0]);
        assert!(pages[1].contains("7. Shot 7") && !pages[..2].concat().contains("32×12"));
        assert!(pages[2].starts_with("Answers") && pages[2].contains("7. Shot 7 1. 32×12! Done."), "{}", pages[2]);
    }
}

#[test]
fn a_game_has_its_players_comments_variations_and_last_move() {
    let pdn = "[White \"Игрок А\"][Black \"Élève Β\"][Round \"3\"][GameType \"21\"] 1. 11-15 {The usual [%eval 1] start.} \
               22-18 (1... 23-19 2. 8-11 (2. 9-14) 22-17) 2. 15x22 0-1";
    let [page] = &pages(&print(pdn, Paper::A4).unwrap())[..] else { unreachable!() };
    let expected = "Game Élève Β – Игрок А Round 3 1. 11-15 The usual start. 1… 22-18 \
                    1… 23-19 2. 8-11 (2. 9-14) 2… 22-17 2. 15×22   0–1 ";
    assert!(page.starts_with(expected) && page.contains("After 2. 15×22"), "{page}");
}

#[test]
fn letters_that_no_font_has_are_reported_and_stay_text() {
    let printed = print("[White \"棋手\"] 1. 32-28 *", Paper::A4).unwrap();
    assert_eq!(printed.missing, ['手', '棋']);
    assert!(pages(&printed)[0].contains("棋手 – Black"));
}

#[test]
fn a_long_comment_runs_on_over_pages_without_losing_a_word() {
    let comment: String = (0..7000).map(|number| format!("w{number} ")).collect();
    let printed = print(&format!("1. 32-28 {{{comment} {}}} *", "z".repeat(500)), Paper::Letter).unwrap();
    let text = pages(&printed).concat();
    assert!(printed.pages > 2 && text.matches('z').count() == 500);
    assert!(text.split(' ').filter(|word| word.starts_with('w')).eq(comment.split_whitespace()));
}

#[test]
fn nothing_and_too_much_are_refused() {
    assert_eq!(to_pdf(&content([], "").unwrap(), Paper::A4, FontChoice::OwnOnly).unwrap_err(), SheetError::Empty);
    assert_eq!(print(&"[Round \"1\"] *\n".repeat(6001), Paper::A4).unwrap_err(), SheetError::TooLong);
}

#[test]
fn names_that_run_from_right_to_left_are_turned_round_and_keep_their_order() {
    let printed = print("[White \"אבג\"][Black \"דה\"] 1. 32-28 *", Paper::A4).unwrap();
    assert!(pages(&printed)[0].contains("גבא – הד"), "{}", pages(&printed)[0]);
}

#[test]
fn a_game_with_a_head_start_is_no_problem() {
    let page =
        |fen| pages(&print(&format!("[GameType \"20\"][FEN \"{fen}\"] 1. 32-28 *"), Paper::A4).unwrap()).concat();
    assert!(!page("W:W32-50:B1-20").contains("Answers") && !page("W:W31-50:B2-20").contains("Answers"));
    assert!(page("W:W32,50:B1,2").contains("Answers"));
}

#[test]
fn a_task_of_three_lines_stands_under_its_diagram() {
    let task = "Look at the long diagonal first. Give one man away, wait for the forced reply, and then take two and reach the far row.";
    let pdn = format!("[FEN \"W:W28,33,39:B17,19,23\"] {{{task}}} 1. 28-22 *");
    let first_page = &pages(&print(&pdn, Paper::A4).unwrap())[0];
    assert!(task.split(' ').all(|word| first_page.contains(word)), "{first_page}");
}

#[test]
fn an_empty_line_ends_a_paragraph_and_a_wrapped_line_does_not() {
    let paragraphs = crate::words::paragraphs("One\r\nidea. [%csl G28]\n \n\nAnother.");
    assert_eq!(paragraphs, ["One idea.", "Another."]);
}
