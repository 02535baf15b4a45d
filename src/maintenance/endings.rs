//! How often the weakest level wins the endings of kings that theory calls won.

use std::io;

use fastrand::Rng;

use super::games::{play_on, winner};
use crate::computer::{Engine, Limits, SearchPosition, TableSize, Tables};
use crate::game::{Level, Tree};
use crate::rules::{Piece, Position, Rules, Side, Variant};

/// Each with the number of White's kings, and of Black's.
const ENDINGS: [(Variant, usize, usize); 3] =
    [(Variant::English, 2, 1), (Variant::English, 3, 2), (Variant::International, 4, 1)];
const DEFENCE: Limits = Limits::nodes(200_000);

/// Kings on random squares, where White is to move, nothing hangs and no trick loses White a king.
fn quiet_start(rules: &Rules, white: usize, black: usize, random: &mut Rng) -> Position {
    loop {
        let mut squares: Vec<_> = rules.board().squares().iter().collect();
        random.shuffle(&mut squares);
        let sides = [vec![Side::White; white], vec![Side::Black; black]].concat();
        let mut position = Position::empty(Side::White);
        for (square, side) in squares.into_iter().zip(sides) {
            position = position.with_piece(square, Some(Piece::king(side)));
        }
        if Side::BOTH.into_iter().any(|side| rules.can_capture(&position.with_turn(side))) {
            continue;
        }
        let result = Engine::new(rules).search(&SearchPosition::starting(rules, position), DEFENCE, &|| false, None);
        if result.is_some_and(|result| result.score.men() > 0.7) {
            return position;
        }
    }
}

pub(super) fn report(count: usize, seed: u64) -> io::Result<()> {
    let mut random = Rng::with_seed(seed);
    for (variant, white, black) in ENDINGS {
        let rules = variant.rules();
        let tables = Tables::new(rules);
        let small = Tables::new(rules);
        let mut won = 0;
        let mut longest = 0;
        for _ in 0..count {
            let start = quiet_start(rules, white, black, &mut random);
            let mut attacker = Engine::new(rules);
            let mut defender = Engine::new(rules);
            tables.prepare(&start, None, &|| false, &mut |_| {});
            small.prepare_size(&start, TableSize::Small, None, &|| false, &mut |_| {});
            attacker.use_tables(small.clone());
            defender.use_tables(tables.clone());
            let tree = play_on(Tree::new(*rules, start), u32::MAX, |root| {
                let result = match root.position.turn() {
                    Side::White => attacker.choose(root, Level::ONE, Limits::NONE, &mut random, &|| false),
                    Side::Black => defender.search(root, DEFENCE, &|| false, None),
                };
                Some(result?.best)
            });
            let end = &tree[tree.main_line_end()];
            if winner(&tree) == Some(Side::White) {
                won += 1;
                longest = longest.max(end.ply.div_ceil(2));
            } else {
                println!("not won: {} ended as {}", rules.fen(&start), rules.fen(&end.position));
            }
        }
        println!("{variant}, {white} kings against {black}: won {won} of {count}, in at most {longest} moves");
    }
    Ok(())
}
