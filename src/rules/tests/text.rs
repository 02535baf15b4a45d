//! FEN and move text.

use super::legal;
use crate::rules::Variant::*;
use crate::rules::{FenError, MoveError, Variant};

#[test]
fn fen_is_read_as_people_write_it() {
    let rules = International.rules();
    for written in [
        "W:W31,32,K33:B1,2",
        "w:b2,1:wk33,32,31.",
        " W : W 31 , 32 , K 33 : B 01 , 02 , \r\n",
        "?:W31-32,K33:B1-2:H0:F1",
        "\u{feff}[FEN \"W:W31,32,K33:B1,2.\"]",
    ] {
        assert_eq!(rules.fen(&rules.parse_fen(written).unwrap()), "W:W31,32,K33:B1,2", "{written}");
    }
    assert_eq!(rules.fen(&rules.parse_fen("W::.").unwrap()), "W:W:B");
    assert_eq!(Russian.rules().parse_fen("W:W29,K32:B1"), Russian.rules().parse_fen("W:WA1,Kg1:Bb8"));
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    let error = |fen| English.rules().parse_fen(fen).unwrap_err();
    assert_eq!(error("W21,22:B1"), FenError::NoSideToMove);
    assert_eq!(error(""), FenError::NoSideToMove);
    assert_eq!(error("W"), FenError::NoPieceList);
    assert_eq!(error("W:W33:B1"), FenError::NoSuchSquare("33".into()));
    assert_eq!(error("W:W0:B1"), FenError::NoSuchSquare("0".into()));
    assert_eq!(error("W:Wé:B1"), FenError::NoSuchSquare("é".into()));
    assert_eq!(error("W:W21:BK21"), FenError::SquareTwice("21".into()));
}

#[test]
fn a_man_on_its_crowning_row_is_crowned_and_named() {
    let rules = International.rules();
    let (position, crowned) = rules.parse_fen_and_crown("W:W4:B49").unwrap();
    assert_eq!((rules.fen(&position), crowned), ("W:WK4:BK49".into(), position.occupied()));
}

#[test]
fn square_one_lies_where_each_variant_has_it() {
    for (variant, algebraic) in [(English, "b8"), (Italian, "a8"), (Spanish, "h1"), (Thai, "g1"), (Canadian, "b12")] {
        let board = Variant::rules(variant).board();
        assert_eq!(board.name(board.square(algebraic).unwrap()), "1", "{variant}");
    }
}

#[test]
fn a_short_form_that_fits_two_captures_is_never_guessed() {
    let legal = legal(International, "W:WK4:B13,20,32,37");
    let routes = vec!["4x27x38x15".to_owned(), "4x31x42x15".to_owned()];
    let Err(MoveError::Ambiguous(mut fitting)) = legal.parse("4x15") else { panic!() };
    fitting.sort();
    assert_eq!(fitting, routes);
    assert!(legal.iter().all(|capture| routes.contains(&legal.short_text(capture))));
    assert_eq!(legal.parse("4x42x15"), legal.parse("4x31x42x15"));
    assert_eq!(legal.parse("4x32x15"), legal.parse("4x27x38x15"));
}

#[test]
fn a_text_that_is_a_whole_route_means_that_route() {
    let legal = legal(Russian, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(legal.as_slice().len(), 3);
    assert_eq!(legal.parse("f8xb4").unwrap().victims().len(), 1);
    assert_eq!(legal.parse("F8:H6:F4:D6:B4").unwrap().victims().len(), 4);
}

#[test]
fn a_circle_is_one_move_in_either_direction() {
    let legal = legal(International, "W:WK2:B7,8,17,18");
    assert_eq!(legal.as_slice().len(), 1);
    for text in ["2x2", "2x11x22x13x2", "2x13x22x11x2"] {
        assert_eq!(legal.parse(text).as_ref(), Ok(&legal.as_slice()[0]));
    }
}

#[test]
fn text_that_is_no_move_says_so() {
    let legal = legal(International, "W:W32:B5");
    assert_eq!(legal.parse("32"), Err(MoveError::Unreadable("32".into())));
    assert_eq!(legal.parse("ж-ü"), Err(MoveError::Unreadable("ж-ü".into())));
    assert_eq!(legal.parse("32-51"), Err(MoveError::NoSuchSquare("51".into())));
}
