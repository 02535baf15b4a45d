//! Sheets, read back as a PDF reader would: through each font's table of meanings.

use std::collections::HashMap;

use super::content;
use crate::formats::GameFile;
use crate::formats::sheet::{Paper, Printed, SheetError, to_pdf};

fn print(pdn: &str, paper: Paper) -> Result<Printed, SheetError> {
    let file = GameFile::read(pdn.into()).unwrap();
    to_pdf(&content(file.games().map(|read| read.into_game()), "")?, paper, &mut |_| None)
}

fn streams(pdf: &[u8]) -> Vec<Vec<u8>> {
    let starts = memchr::memmem::find_iter(pdf, b"\nstream\n");
    starts.map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + 8..]).unwrap()).collect()
}

fn hex_units(hex: &str) -> Vec<u16> {
    (0..hex.len()).step_by(4).map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap()).collect()
}

/// The 16-bit units of the PDF strings in one operation, which are in hexadecimal or in brackets with escapes.
fn units_in(operation: &str) -> Vec<u16> {
    let mut bytes = Vec::new();
    let mut signs = operation.bytes();
    let mut depth = 0;
    while let Some(sign) = signs.next() {
        match sign {
            b'<' if depth == 0 => {
                let hex: String = signs.by_ref().take_while(|&it| it != b'>').map(char::from).collect();
                bytes.extend(hex_units(&hex).into_iter().flat_map(u16::to_be_bytes));
            }
            b'\\' => bytes.push(match signs.next().unwrap() {
                digit @ b'0'..=b'3' => signs.by_ref().take(2).fold(digit - b'0', |sum, next| sum * 8 + next - b'0'),
                letter => b"nrtbf".iter().position(|&it| it == letter).map_or(letter, |at| b"\n\r\t\x08\x0c"[at]),
            }),
            _ => {
                depth -= i32::from(sign == b')');
                bytes.extend((depth > 0).then_some(sign));
                depth += i32::from(sign == b'(');
            }
        }
    }
    bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect()
}

/// The text of each page, with a space after each line.
fn pages(printed: &Printed) -> Vec<String> {
    let streams: Vec<_> = streams(&printed.pdf).iter().map(|it| String::from_utf8_lossy(it).into_owned()).collect();
    let meanings = |map: &String| -> HashMap<u16, String> {
        let pairs = map.lines().filter_map(|line| line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <"));
        pairs.map(|(code, text)| (hex_units(code)[0], String::from_utf16_lossy(&hex_units(text)))).collect()
    };
    let fonts: Vec<_> = streams.iter().filter(|stream| stream.contains("begincmap")).map(meanings).collect();
    let read = |page: &String| {
        let mut text = String::new();
        let mut font = 0;
        for operation in page.lines() {
            if let Some((_, actual)) = operation.split_once("/ActualText ") {
                text += &match actual.strip_prefix('(') {
                    Some(ascii) => ascii.rsplit_once(')').unwrap().0.replace('\\', ""),
                    None => String::from_utf16_lossy(&units_in(actual)[1..]),
                };
            } else if operation.ends_with(" Tf") {
                font = operation[2..3].parse().unwrap();
            } else if operation.ends_with(" TJ") {
                text.extend(units_in(operation).iter().map(|code| fonts[font][code].as_str()));
            } else if operation == "ET" {
                text.push(' ');
            }
        }
        text
    };
    streams[streams.len() - printed.pages..].iter().map(read).collect()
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
    let comment: String = (0..2500).map(|number| format!("w{number} ")).collect();
    let printed = print(&format!("1. 32-28 {{{comment} {}}} *", "z".repeat(500)), Paper::Letter).unwrap();
    let text = pages(&printed).concat();
    assert!(printed.pages > 2 && text.matches('z').count() == 500);
    assert!(text.split(' ').filter(|word| word.starts_with('w')).eq(comment.split_whitespace()));
}

#[test]
fn nothing_and_too_much_are_refused() {
    assert_eq!(to_pdf(&content([], "").unwrap(), Paper::A4, &mut |_| None).unwrap_err(), SheetError::Empty);
    assert_eq!(print(&"[Round \"1\"] *\n".repeat(6001), Paper::A4).unwrap_err(), SheetError::TooLong);
}
