//! Every reason for refusing a move, and the squares that it points at.

use super::legal;
use crate::rules::Reason::*;
use crate::rules::Variant::*;
use crate::rules::{LegalMoves, MoveError, Reason, Refusal, Surprise, Variant};

/// The variant, the position, the move, its refusal and the squares that this points at.
const REFUSALS: &[(Variant, &str, &str, Reason, &str)] = &[
    (International, "W:W36:B27,31", "36-31", GameOver, "36"),
    (International, "W:W32:B5", "33-28", NoPiece, "33"),
    (International, "W:W32:B5", "5-10", NotYourTurn, "5"),
    (International, "W:W32,37:B5", "37-32", Occupied, "32"),
    (International, "W:W32:B5", "32-33", WrongLine, "33"),
    (Turkish, "W:Wd4:Bh7,h6", "d4-e5", WrongLine, "e5"),
    (Frisian, "W:W32:B5", "32-22", WrongLine, "22"),
    (International, "W:W32:B5", "32-37", ManMovesForward, "32"),
    (International, "W:W32:B5", "32-23", ManMovesOneSquare, "32"),
    (English, "W:WK29:B8", "29-22", KingMovesOneSquare, "29"),
    (International, "W:W28,32:B5", "32x23", OwnPieceInTheWay, "28"),
    (International, "W:WK46:B28,32", "46x23", TwoPiecesInTheWay, "28 32"),
    (English, "B:W10:B14", "14x7", ManCapturesForward, "14"),
    (Italian, "W:W22:BK18", "22x13", ManCannotTakeKing, "18"),
    (International, "W:W32:B28", "32x19", LandDirectlyBehind, "28"),
    (Thai, "B:W1,18:BK29", "29x11", LandDirectlyBehind, "18"),
    (International, "W:WK47:B18,19,33,39", "47x24x13x22x44", AlreadyJumped, "33"),
    (Turkish, "W:WKd4:Bb4,f4", "d4xg4xa4", NoTurningBack, "b4"),
    (English, "B:W26,27:B22", "22x31x24", CrowningEndsMove, "31"),
    (English, "B:W18,32:B4,14", "4-8", MustCapture, "14"),
    (International, "W:W28,50:B33,5", "50-45", MustCapture, "28"),
    (Frisian, "W:W28,50:B18", "50-45", MustCapture, "28"),
    (English, "B:W14,16,22:B9,11", "9x18", CaptureGoesOn, "18"),
    (English, "B:W14,16,22:B9,11", "9x18x11", CaptureGoesOn, "18"),
    (English, "B:W14,16,22:B9,11", "9x18x20", CaptureGoesOn, "18"),
    (Russian, "W:WKa1:Bc3,f4", "a1xd4", LandToGoOn, "a1"),
    (International, "W:W32,35:B17,27,30", "35x24", TakeMostPieces, "32"),
    (Italian, "W:W21,K24:B10,18,K20", "24x15", TakeMostPieces, "21"),
    (Italian, "W:W21,K24:B18,20", "21x14", KingMustCapture, "24"),
    (Italian, "W:WK21,K24:B18,K20", "21x14", TakeMostKings, "24"),
    (Italian, "W:WK21,K24:BK10,12,18,K20", "21x14x5", TakeKingsFirst, "24"),
    (Spanish, "W:W9,12:BK13,15", "12x19", TakeMostKings, "9"),
    (Czech, "W:WKa1,h4:Bb2,g5", "h4xf6", KingMustCapture, "a1"),
    (Frisian, "W:W36,40:BK31,34", "40x29", TakeGreatestValue, "36"),
    (Frisian, "W:WK5,36:B31,41", "36x27", KingMustCapture, "5"),
];

fn refusal(legal: &LegalMoves, text: &str) -> Refusal {
    let Err(MoveError::Illegal(refusal)) = legal.parse(text) else { panic!("{text}: {:?}", legal.parse(text)) };
    *refusal
}

#[test]
fn a_refusal_names_the_rule_and_points_at_the_pieces() {
    for &(variant, fen, text, reason, squares) in REFUSALS {
        let refused = refusal(&legal(variant, fen), text);
        let expected = variant.rules().board().squares_in(squares).unwrap().into_iter().collect();
        assert_eq!((refused.reason(), refused.squares()), (reason, expected), "{variant} {fen} {text}");
    }
}

#[test]
fn an_outranked_capture_is_shown_beside_the_better_one() {
    let refused = refusal(&legal(International, "W:W32,35:B17,27,30"), "35x24");
    let text = |route: Option<_>| International.rules().board().route_text(&route.unwrap());
    assert_eq!(text(refused.tried), "35x24");
    assert_eq!(text(refused.instead), "32x21x12");
}

#[test]
fn a_piece_that_cannot_move_says_why_when_it_is_picked_up() {
    let reason = |variant: Variant, fen, name| {
        legal(variant, fen).refuse_piece(variant.rules().board().square(name).unwrap()).map(|it| it.reason())
    };
    assert_eq!(reason(International, "W:W31-50:B1-20", "46"), Some(Blocked));
    assert_eq!(reason(International, "W:W31-50:B1-20", "32"), None);
    assert_eq!(reason(International, "W:W32,35:B17,27,30", "35"), Some(TakeMostPieces));
    assert_eq!(reason(English, "B:W18,32:B4,14", "4"), Some(MustCapture));
}

#[test]
fn a_frisian_king_is_told_to_rest_after_three_moves() {
    let rules = Frisian.rules();
    let play = |legal: LegalMoves, text| rules.legal_moves(&rules.play(legal.position(), legal.parse(text).unwrap()));
    let legal = "46-41 1-6 41-47 6-11 47-42 11-16".split(' ').fold(legal(Frisian, "W:W35,K46:B1"), play);
    assert_eq!(refusal(&legal, "42-37").reason(), KingMustRest);
    assert_eq!(legal.refuse_piece(rules.board().square("42").unwrap()).unwrap().reason(), KingMustRest);
}

#[test]
fn a_capture_that_other_rules_lack_is_named_only_if_there_is_no_ordinary_one() {
    let surprise = |variant, fen| refusal(&legal(variant, fen), "50-45").surprise;
    assert_eq!(surprise(International, "W:W28,50:B33,5"), Some(Surprise::Backwards));
    assert_eq!(surprise(Frisian, "W:W28,50:B18"), Some(Surprise::Straight));
    assert_eq!(surprise(International, "W:W28,50:B22,33"), None);
}
