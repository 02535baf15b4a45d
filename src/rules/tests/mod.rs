//! Tests of the rules, and the random rules and positions that other floors' tests share.

mod crowds;
mod plain;
mod properties;
mod refusals;
mod tables;
mod text;

use fastrand::Rng;

use super::*;

pub(crate) fn legal(variant: Variant, fen: &str) -> LegalMoves {
    variant.rules().legal_moves(&variant.rules().parse_fen(fen).unwrap())
}

/// The fields of each line of a table in `tests/data`.
pub(crate) fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// A variant, half the time with random house rules.
pub(crate) fn random_rules(random: &mut Rng) -> Rules {
    let base = *random.choice(Variant::ALL).unwrap();
    let board_size = *random.choice(&HouseRules::BOARD_SIZES).unwrap();
    let house = HouseRules {
        base,
        board_size,
        rows_of_men: random.u8(1..board_size / 2),
        first: *random.choice(&Side::BOTH).unwrap(),
        dark_corner: if random.bool() { Corner::Left } else { Corner::Right },
        capturing: *random
            .choice(&[Capturing::Compulsory, Capturing::Optional, Capturing::OrForfeit, Capturing::OrHuff])
            .unwrap(),
        men_capture_backwards: random.bool(),
        flying_kings: random.bool(),
        most_pieces: *random.choice(&[None, Some(true), Some(false)]).unwrap(),
        crowning: *random.choice(&[Crowning::Stops, Crowning::Passes, Crowning::GoesOnAsKing]).unwrap(),
        automatic_draws: random.bool(),
        may_stop_capturing: random.bool(),
        kings_land_behind: random.bool(),
        moves_before_draw: random.bool().then(|| random.u16(5..=100)),
    };
    house.rules().ok().filter(|_| random.bool()).unwrap_or(*base.rules())
}

pub(crate) fn random_position(rules: &Rules, random: &mut Rng) -> Position {
    let turn = *random.choice(&Side::BOTH).unwrap();
    let squares: Vec<_> = rules.board().squares().iter().collect();
    let kings_in_ten = if rules.goal == Goal::FirstKing { 0 } else { random.u8(..6) };
    let mut position = Position::empty(turn);
    for (side, most) in [(turn, 7), (!turn, 16)] {
        for _ in 0..random.usize(1..=most) {
            let piece = if random.u8(..10) < kings_in_ten { Piece::king(side) } else { Piece::man(side) };
            position = position.with_piece(*random.choice(&squares).unwrap(), Some(piece));
        }
    }
    rules.crown_stranded_men(&position).0
}

#[test]
fn house_rules_that_change_nothing_are_the_variant() {
    for &variant in Variant::ALL.iter().filter(|&&variant| variant != Variant::Turkish) {
        assert_eq!(HouseRules::new(variant).rules().as_ref(), Ok(variant.rules()));
        assert_eq!(variant.rules().house_rules(), None);
    }
}

#[test]
fn any_rules_can_be_made_again_from_their_house_rules() {
    let mut random = Rng::with_seed(1);
    for rules in (0..500).map(|_| random_rules(&mut random)) {
        assert_eq!(rules.house_rules().map_or(*rules.variant().rules(), |house| house.rules().unwrap()), rules);
    }
}

#[test]
fn house_rules_that_cannot_be_played_say_why() {
    let english = HouseRules::new(Variant::English);
    let breakthrough = HouseRules { crowning: Crowning::GoesOnAsKing, ..HouseRules::new(Variant::Breakthrough) };
    assert_eq!(HouseRules::new(Variant::Turkish).rules(), Err(HouseRulesError::NotDiagonal));
    assert_eq!(HouseRules { board_size: 9, ..english }.rules(), Err(HouseRulesError::BoardSize(9)));
    assert_eq!(HouseRules { rows_of_men: 4, ..english }.rules(), Err(HouseRulesError::RowsOfMen { most: 3 }));
    assert_eq!(HouseRules { rows_of_men: 0, ..english }.rules(), Err(HouseRulesError::RowsOfMen { most: 3 }));
    assert_eq!(breakthrough.rules(), Err(HouseRulesError::KingEndsTheGame));
}

#[test]
fn the_dark_corner_changes_only_the_drawing() {
    let mirrored = Variant::Ga242.rules();
    let usual = Variant::International.rules();
    let drawn_at =
        |rules: &Rules, column| rules.board().square_at(rules.as_seen_by(Side::White, Cell { row: 9, column }));
    assert_eq!(drawn_at(mirrored, 9), usual.board().square("46"));
    assert_eq!(drawn_at(usual, 0), usual.board().square("46"));
    assert_eq!(drawn_at(mirrored, 0), None);
    assert!(mirrored.plays_like(usual));
}
