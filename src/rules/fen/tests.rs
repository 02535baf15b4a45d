//! Positions as people type them.

use crate::rules::{FenError, Variant};

fn read(variant: Variant, text: &str) -> Result<String, FenError> {
    variant.rules().parse_fen(text).map(|position| variant.rules().fen(&position))
}

#[test]
fn a_fen_may_be_wrapped_labelled_or_padded() {
    for text in [
        "B:W31,32,33K:B1,2",
        "B:W31 32 K 33:B1 2",
        "B:W31,3\n2,K33\n:B1,\r\n2",
        "FEN: B:W31‐32,K33:B1,2",
        "[FEN „B:W31,32,K33:B1,2“]",
        "W:B:W31,32,K33:B1,2",
        "B:W31,32,K33:B1,2:0:1",
        "B:W31,32,K33:B1,2 0 1",
        "B:W31,32,K33;B1,2",
        "B:W31,32,K33,B1,2",
    ] {
        assert_eq!(read(Variant::International, text).as_deref(), Ok("B:W31,32,K33:B1,2"), "{text}");
    }
}

#[test]
fn a_side_or_a_piece_is_never_dropped_in_silence() {
    assert_eq!(read(Variant::International, "W:W31,32:19,20").unwrap(), "W:W31,32:B19,20");
    assert_eq!(read(Variant::International, "W:W31:K19").unwrap(), "W:W31:BK19");
    assert_eq!(read(Variant::International, "W:B:W31").unwrap(), "W:W31:B");
    assert_eq!(read(Variant::Russian, "W:Wa1,c3:b8,d8").unwrap(), "W:Wc3,a1:Bb8,d8");
    assert_eq!(read(Variant::Russian, "W:Wa1:h8").unwrap(), "W:Wa1:Bh8");
    for text in
        ["W:31,32:B19", "W:W31:Z19,20", "W:W31:Z19", "W:W31:B19:20", "W:W31:B19:K20,21", "W:W31,32:B19,20\n1. 32-28"]
    {
        assert!(read(Variant::International, text).is_err(), "{text}");
    }
}

#[test]
fn a_position_may_be_told_in_words() {
    for text in [
        "White: 31, 32, K33\nBlack: 1, 2\nBlack to move",
        "Black to play and win. Black: 1 2. White: 31 32, king on 33.",
        "White (3): men 31-32; kings 33. Black (2): 1, 2. Black moves first.",
        "White: 31, 32, 33 (K). Black: 2 men on 1 and 2. Black to play.",
        "Wit: 31, 32, dam 33. Zwart: 1, 2. Zwart aan zet.",
        "Blancs : 31, 32, D 33 ; Noirs : 1, 2. Trait aux Noirs.",
    ] {
        assert_eq!(read(Variant::International, text).as_deref(), Ok("B:W31,32,K33:B1,2"), "{text}");
    }
    assert_eq!(read(Variant::Russian, "Белые: а1, дамка с3. Чёрные: h8. Ход чёрных.").unwrap(), "B:WKc3,a1:Bh8");
}

#[test]
fn moves_and_scores_are_no_position() {
    for text in ["White 32-28, Black 19-23", "White 2, Black 0", "White: 31, 32\nBlack: 1, 2\n1. 32-28"] {
        assert_eq!(read(Variant::International, text), Err(FenError::NoSideToMove), "{text}");
    }
}

#[test]
fn quoted_fields_are_read_whole_or_refused() {
    for text in
        [r#""W:WK19","K23:B12""#, r#""W:WK19",K23:B12"#, r#""W:WK19,K23":"B12""#, r#""W:WK19,K23:B12","White wins""#]
    {
        assert_eq!(read(Variant::English, text).as_deref(), Ok("W:WK19,K23:B12"), "{text}");
    }
    assert!(read(Variant::English, r#""W:WK19:B12","K23""#).is_err());
}
