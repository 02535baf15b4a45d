//! A few moves that show what a change of the rules has changed.

use fastrand::Rng;

use crate::rules::{Capturing, Cell, Move, Piece, Position, Rules};

const TRIES: usize = 1500;
const MOST_VICTIMS: usize = 4;

/// A position and moves under `new`, the first of which `old` would not allow or would not insist on.
///
/// `None` if the two have the same moves, or other boards.
pub(crate) fn contrast(old: &Rules, new: &Rules) -> Option<(Position, Vec<Move>)> {
    let opposite = if new.capturing.is_forced() { Capturing::Optional } else { Capturing::Compulsory };
    let old = &if old.capturing == new.capturing { *old } else { Rules { capturing: opposite, ..*new } };
    if old.board() != new.board() || old.plays_like(new) {
        return None;
    }
    let mut random = Rng::with_seed(1);
    (0..(MOST_VICTIMS + 1) * TRIES).find_map(|tried| {
        let position = among_victims(new, tried / TRIES, &mut random)?;
        let [before, now] = [old, new].map(|rules| rules.legal_moves(&position));
        let is_new = |played: &Move| !before.as_slice().contains(played);
        let reach = |played: &Move| played.from().0.abs_diff(played.to().0);
        let first = now.iter().max_by_key(|it| (is_new(it), it.victims().len(), reach(it)))?;
        let huff = new.legal_moves(&new.play(&position, first)).iter().find(|reply| reply.huffed().is_some());
        (is_new(&first) || before.len() > now.len()).then(|| (position, [first].into_iter().chain(huff).collect()))
    })
}

/// One piece of the side that starts, and men of the other along a zigzag from it, or else one that is far away.
fn among_victims(rules: &Rules, victims: usize, random: &mut Rng) -> Option<Position> {
    let board = rules.board();
    let size = board.size();
    let start = Cell { row: random.u8(1..size - 1), column: random.u8(1..size - 1) };
    let piece = if random.u8(..4) == 0 { Piece::king(rules.first) } else { Piece::man(rules.first) };
    let far_away = board.crowning_row(rules.first).iter().next()?;
    let mut position = Position::empty(rules.first).with_piece(far_away, Some(Piece::man(!rules.first)));
    let mut at = start;
    for _ in 0..victims {
        let [down, right] = [0; 2].map(|_| if random.bool() { 1 } else { -1 });
        let step = |cell: Cell| Cell {
            row: cell.row.wrapping_add_signed(down),
            column: cell.column.wrapping_add_signed(right),
        };
        let victim = step(if random.u8(..4) == 0 { start } else { at });
        position = position.with_piece(board.square_at(victim)?, Some(Piece::man(!rules.first)));
        at = step(victim);
    }
    Some(position.with_piece(board.square_at(start)?, Some(piece)))
        .filter(|it| rules.crown_stranded_men(it).1.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Crowning, HouseRules, Variant};

    #[test]
    fn every_rule_that_changes_a_move_is_shown_when_it_is_switched_on_and_off() {
        let changes: [fn(&mut HouseRules); 8] = [
            |it| it.capturing = Capturing::OrHuff,
            |it| it.capturing = Capturing::OrForfeit,
            |it| it.may_stop_capturing = true,
            |it| it.men_capture_backwards = false,
            |it| it.flying_kings = false,
            |it| it.kings_land_behind = true,
            |it| it.most_pieces = Some(false),
            |it| it.crowning = Crowning::Stops,
        ];
        let base = HouseRules { capturing: Capturing::Optional, ..HouseRules::new(Variant::International) };
        for (number, change) in changes.into_iter().enumerate() {
            let mut changed = base;
            change(&mut changed);
            let [old, new] = [base, changed].map(|house| house.rules().unwrap());
            let (_, moves) = contrast(&old, &new).unwrap();
            assert!(contrast(&new, &old).is_some(), "{number}");
            assert_eq!(moves.last().unwrap().huffed().is_some(), number == 0);
        }
    }
}
