//! The moments of a game, and hints.

use super::*;
use crate::game::{Mark, NodeId};
use crate::rules::Side;

const NODES: u64 = 20_000;

fn review(game: &Game) -> GameReview {
    GameReview::of(game.tree(), game.line(), NODES, None, &never, &mut |_| {}).unwrap()
}

fn hint(variant: Variant, fen: &str, moves: &str) -> Option<HintReason> {
    let game = game(variant, fen, moves);
    Hint::at(game.tree(), game.current(), NODES, None, &never).unwrap().reason
}

#[test]
fn the_review_stops_at_the_move_that_loses_two_pieces() {
    let game = game(Variant::International, "", "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
    let review = review(&game);
    let [moment] = &review.moments[..] else { panic!("{:?}", review.moments) };
    assert_eq!(game.tree().text(moment.node), "37-32");
    assert_eq!(moment.player, Side::White);
    assert_eq!(moment.cost, Cost::LosesPieces(Trade { given: 2, taken: 4 }));
    assert_eq!(review.expectations.len(), 9);
    assert!(review.expectations[2] > 0.4 && review.expectations[3] < 0.25);
    assert_legal(&moment.exercise, &moment.punishment);
    assert_legal(&moment.exercise, &moment.better);
    assert_eq!(moment.puzzle.as_ref().unwrap().exercise().task(), Task::Gain(2));

    let mut attempt = Attempt::new(moment.exercise.clone());
    assert_eq!(wrong_try(&mut attempt, "37-32").flaw, Flaw::SameAsGame);
    for sound in ["38-32", "33-29"] {
        assert_eq!(play(&mut attempt.clone(), sound), Answer::Solved { reply: None });
    }
}

#[test]
fn a_shot_that_was_not_played_is_a_missed_chance_to_play_out() {
    let review = review(&game(Variant::International, "", "32-28 18-23 37-32 12-18"));
    let missed = review.moments.last().unwrap();
    assert_eq!(missed.player, Side::Black);
    assert_eq!(missed.cost, Cost::MissesGain(Trade { given: 2, taken: 4 }));
    assert!(missed.cost.is_missed_chance());
    let mut attempt = Attempt::new(missed.exercise.clone());
    assert!(matches!(play(&mut attempt, "23-29"), Answer::Right { .. }));
}

#[test]
fn a_lost_game_a_missed_win_and_a_man_let_through_are_named() {
    let cost = |variant, fen, moves| review(&game(variant, fen, moves)).moments.first().map(|moment| moment.cost);
    assert_eq!(cost(Variant::English, "W:WK23:BK14", "23-18"), Some(Cost::LosesGame));
    assert_eq!(cost(Variant::International, "W:WK21:B36", "21-16"), Some(Cost::MissesWin));
    let guarded = "W:W24,27,28,30,31,32:B1,2,3,4,8,21";
    assert_eq!(cost(Variant::English, guarded, "30-26"), Some(Cost::LetsKingThrough));
}

#[test]
fn a_quiet_or_empty_game_has_no_moments_and_a_stopped_review_is_none() {
    let quiet = game(Variant::English, "", "11-15 22-18 15x22 25x18");
    assert!(review(&quiet).moments.is_empty());
    assert_eq!(review(&game(Variant::English, "W:W1:B", "")).expectations.len(), 1);
    assert!(GameReview::of(quiet.tree(), &[], NODES, None, &never, &mut |_| {}).unwrap().expectations.is_empty());
    assert!(GameReview::of(quiet.tree(), quiet.line(), NODES, None, &|| true, &mut |_| {}).is_none());
}

#[test]
fn a_hint_gives_a_reason_only_when_a_line_shows_one() {
    let two_for_four = HintReason::Gains(Trade { given: 2, taken: 4 });
    assert_eq!(hint(Variant::International, "", "32-28 18-23 37-32"), Some(two_for_four));
    assert_eq!(hint(Variant::International, "", ""), Some(HintReason::Safe));
    assert_ne!(hint(Variant::Antidraughts, "", ""), Some(HintReason::Safe));
    assert_eq!(hint(Variant::International, "", "32-28 17-22 28x17"), Some(HintReason::TakesBack));
    assert_eq!(hint(Variant::English, "B:W18,19,26,27,30,31,32:B1,2,3,4,15,14", ""), Some(HintReason::Swaps));
    assert_eq!(hint(Variant::English, "B:W18,22,23,29,30,31,32:B1,12,14,15", ""), Some(HintReason::Concedes));
    // Two men go for the king, so it would be untrue that a loss is stopped.
    assert_eq!(hint(Variant::English, "B:WK18,29,30,31,32:B1,2,3,4,14,23", ""), None);
    assert_eq!(hint(Variant::English, "", "11-15 22-18"), Some(HintReason::OnlyMove));
    assert_eq!(hint(Variant::International, "W:W25,30:B9,29", ""), Some(HintReason::Wins));
    let attacked = hint(Variant::International, "W:W28,37,41,42,47,48:B1,2,3,11,17,22", "");
    assert!(matches!(attacked, Some(HintReason::Parries(_))), "{attacked:?}");
    let over = game(Variant::English, "B:W21:B", "");
    assert_eq!(Hint::at(over.tree(), NodeId::ROOT, NODES, None, &never), None);
}

#[test]
fn a_punishment_that_is_the_only_move_makes_no_puzzle() {
    let review = review(&game(Variant::International, "", "32-28 18-23 31-27 23x21"));
    let moment = review.moments.iter().find(|moment| moment.player == Side::White).unwrap();
    assert!(matches!(moment.cost, Cost::LosesPieces(_)) && moment.puzzle.is_none());
}

#[test]
fn the_same_review_marks_the_mistake_and_adds_the_better_move() {
    let mut game = game(Variant::International, "", "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
    let review = review(&game);
    game.edit_tree(|tree| review.annotate(tree, "better"));
    let judgements: Vec<_> = game.line().iter().map(|&node| game.tree()[node].notes().judgement()).collect();
    assert!(
        matches!(judgements[..], [None, None, None, Some(Mark::BLUNDER | Mark::MISTAKE), None, ..]),
        "{judgements:?}"
    );
    let remarks: Vec<_> =
        game.tree().variations(game.line()[2]).map(|head| &game.tree()[head].notes().comment).collect();
    assert_eq!((remarks, game.moves().count()), (vec![&"better".to_owned()], 8));
    assert_eq!(review.good_moves[Side::Black.index()].unwrap().taken, 3);
}

#[test]
fn a_piece_given_away_counts_in_a_game_that_is_lost_already_and_any_safe_move_is_accepted() {
    let review = review(&game(Variant::English, "B:W19,21,22,25,26,27,28,29,30,31,32:B1,2,3,4,5,12", "12-16"));
    let [moment] = &review.moments[..] else { panic!("{:?}", review.moments) };
    assert_eq!(moment.cost, Cost::LosesPieces(Trade { given: 0, taken: 1 }));
    for safe in ["1-6", "2-6", "2-7", "3-7", "5-9"] {
        assert_eq!(play(&mut Attempt::new(moment.exercise.clone()), safe), Answer::Solved { reply: None }, "{safe}");
    }
}

#[test]
fn a_piece_still_counts_where_a_search_sees_the_end_and_a_try_that_loses_another_is_no_answer() {
    let lost = review(&game(Variant::English, "B:WK6,14,23,25,27,28,29,30,31,32:B3,4,8,16,17", "17-22"));
    let [moment] = &lost.moments[..] else { panic!("{:?}", lost.moments) };
    let try_of = |text| play(&mut Attempt::new(moment.exercise.clone()), text);
    assert_eq!(try_of("16-20"), Answer::Solved { reply: None });
    assert!(matches!(try_of("16-19"), Answer::Wrong(wrong) if matches!(wrong.flaw, Flaw::LosesPieces(_))));

    let won = game(Variant::English, "B:W22:B1,2,3,14,K30,K31,K32", "");
    assert!(Giveaway::of(won.rules(), won.position(), won.legal_moves().parse("14-18").unwrap(), &never).is_some());
}

#[test]
fn a_sacrifice_and_a_fair_swap_are_no_giveaways() {
    let is_giveaway = |variant, moves, text| {
        let game = game(variant, "", moves);
        Giveaway::of(game.rules(), game.position(), game.legal_moves().parse(text).unwrap(), &never).is_some()
    };
    assert!(!is_giveaway(Variant::International, "32-28 18-23 37-32", "23-29"));
    assert!(!is_giveaway(Variant::English, "11-15", "22-18"));
    assert!(is_giveaway(Variant::International, "32-28 18-23", "31-27"));
}

#[test]
fn a_hint_promises_no_king_to_a_man_that_is_far_from_crowning() {
    assert_ne!(hint(Variant::English, "B:W5,9:B1,16", ""), Some(HintReason::Crowns));
    assert_eq!(hint(Variant::English, "B:W20,24:B1,2,25", ""), Some(HintReason::Crowns));
}
