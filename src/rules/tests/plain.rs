//! A slow generator that walks the board cell by cell, and the properties that the fast one must share with it.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;

use super::{random_position, random_rules};
use crate::rules::*;

type Direction = (i8, i8);

const DIAGONALS: [Direction; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

struct Plain<'a> {
    rules: &'a Rules,
    position: &'a Position,
}

/// A capture so far: its landings with the start first, and its victims in order.
#[derive(Clone)]
struct Path {
    squares: Vec<Square>,
    victims: Vec<Square>,
    is_king: bool,
    last_direction: Direction,
}

impl Plain<'_> {
    fn ray(&self, from: Square, (down, right): Direction) -> Vec<Square> {
        let Cell { row, column } = self.rules.board().cell(from);
        let cell = |far: i8| Cell {
            row: row.wrapping_add_signed(down * far),
            column: column.wrapping_add_signed(right * far),
        };
        (1..12).map_while(|far| self.rules.board().square_at(cell(far))).collect()
    }

    fn directions(&self, capturing: bool) -> Vec<Direction> {
        let straight = |far: i8| vec![(-far, 0), (far, 0), (0, -far), (0, far)];
        match self.rules.lines {
            Lines::Straight => straight(1),
            Lines::EightWayCaptures if capturing => [DIAGONALS.to_vec(), straight(2)].concat(),
            _ => DIAGONALS.to_vec(),
        }
    }

    fn is_backward(&self, (down, _): Direction) -> bool {
        if self.position.turn() == Side::White { down > 0 } else { down < 0 }
    }

    fn is_last_row(&self, square: Square) -> bool {
        self.rules.board().cell(square).row
            == if self.position.turn() == Side::White { 0 } else { self.rules.board().size() - 1 }
    }

    /// Every way to finish `path`; none if it cannot jump again.
    fn jumps(&self, path: &Path) -> Vec<Path> {
        let (rules, at) = (self.rules, *path.squares.last().unwrap());
        let is_lifted = |square: &Square| rules.removal == Removal::AtOnce && path.victims.contains(square);
        let is_free = |square: &Square| {
            self.position.piece_at(*square).is_none() || *square == path.squares[0] || is_lifted(square)
        };
        let flies = path.is_king && rules.king != King::OneStep;
        let mut finished = Vec::new();
        if !path.is_king && rules.crowning == Crowning::Stops && self.is_last_row(at) {
            return finished;
        }
        for direction in self.directions(true) {
            let reverses =
                rules.lines == Lines::Straight && direction == (-path.last_direction.0, -path.last_direction.1);
            let mut ray = self.ray(at, direction).into_iter().skip_while(|square| flies && is_free(square));
            let Some(victim) = ray.next().filter(|square| !is_free(square) && !path.victims.contains(square)) else {
                continue;
            };
            let piece = self.position.piece_at(victim).unwrap();
            let too_much_for_a_man = (self.is_backward(direction) && !rules.men_capture_backwards)
                || (piece.is_king() && !rules.men_capture_kings);
            if reverses || piece.side == self.position.turn() || (!path.is_king && too_much_for_a_man) {
                continue;
            }
            let landings = ray.take_while(is_free).take(if flies && rules.king == King::Flying { 99 } else { 1 });
            let landed: Vec<_> = landings
                .map(|landing| Path {
                    squares: [&path.squares[..], &[landing]].concat(),
                    victims: [&path.victims[..], &[victim]].concat(),
                    is_king: path.is_king || (rules.crowning == Crowning::GoesOnAsKing && self.is_last_row(landing)),
                    last_direction: direction,
                })
                .collect();
            let longer: Vec<_> = landed.iter().flat_map(|path| self.jumps(path)).collect();
            finished.extend(if longer.is_empty() { landed } else { longer });
        }
        finished
    }

    fn rank(&self, path: &Path) -> Vec<usize> {
        let is_king = |square: &Square| usize::from(self.position.kings().contains(*square));
        let (count, kings, captor) =
            (path.victims.len(), path.victims.iter().map(is_king).sum(), is_king(&path.squares[0]));
        match self.rules.priority {
            Priority::Free => vec![],
            Priority::MostPieces => vec![count],
            Priority::MostPiecesThenKings => vec![count, kings],
            Priority::KingCaptures => vec![captor],
            Priority::Italian => [count, captor, kings].into_iter().chain(path.victims.iter().map(is_king)).collect(),
            Priority::Value => vec![count + kings, 99 - kings, captor],
        }
    }

    /// Every legal route.
    fn paths(&self) -> Vec<Path> {
        let start = |from| Path {
            squares: vec![from],
            victims: vec![],
            is_king: self.position.kings().contains(from),
            last_direction: (0, 0),
        };
        let starts: Vec<_> = self.position.pieces(self.position.turn()).iter().map(start).collect();
        let mut paths: Vec<_> = starts.iter().flat_map(|start| self.jumps(start)).collect();
        let best = paths.iter().map(|path| self.rank(path)).max();
        paths.retain(|path| Some(self.rank(path)) == best);
        let may_step = paths.is_empty() || self.rules.capturing == Capturing::Optional;
        for start in starts.iter().filter(|_| may_step) {
            for direction in self.directions(false).into_iter().filter(|&it| start.is_king || !self.is_backward(it)) {
                let free = self
                    .ray(start.squares[0], direction)
                    .into_iter()
                    .take_while(|&it| self.position.piece_at(it).is_none());
                let reach = if start.is_king && self.rules.king != King::OneStep { 99 } else { 1 };
                paths.extend(free.take(reach).map(|to| Path { squares: vec![start.squares[0], to], ..start.clone() }));
            }
        }
        let is_over = self.rules.goal == Goal::FirstKing && !self.position.kings().is_empty();
        if is_over { Vec::new() } else { paths }
    }

    fn as_move(&self, path: &Path) -> Move {
        let (from, to) = (path.squares[0], *path.squares.last().unwrap());
        let crowns = !self.position.kings().contains(from) && (path.is_king || self.is_last_row(to));
        Move(RawMove { from, to, crowns, victims: path.victims.iter().copied().collect::<SquareSet>().0 })
    }
}

fn samples(seed: u64, count: usize) -> impl Iterator<Item = (Rules, Position)> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let rules = random_rules(&mut random);
        (rules, random_position(&rules, &mut random))
    })
}

fn sorted(moves: impl Iterator<Item = Move>) -> Vec<RawMove<u128>> {
    let mut moves: Vec<_> = moves.map(|it| it.0).collect();
    moves.sort();
    moves
}

#[test]
fn the_fast_generator_agrees_with_the_plain_one() {
    for (rules, position) in samples(2, 20_000) {
        let plain = Plain { rules: &rules, position: &position };
        let expected: HashSet<_> = plain.paths().iter().map(|path| plain.as_move(path)).collect();
        assert_eq!(
            sorted(rules.legal_moves(&position).iter()),
            sorted(expected.into_iter()),
            "{} {rules:?}",
            rules.fen(&position)
        );
    }
}

#[test]
fn the_specialised_generators_count_what_the_general_one_lists() {
    for (rules, position) in samples(3, 3000) {
        let replies = rules
            .legal_moves(&position)
            .iter()
            .map(|it| rules.legal_moves(&rules.play(&position, it)).as_slice().len())
            .sum::<usize>();
        assert_eq!(rules.perft(&position, 2), replies as u64, "{} {rules:?}", rules.fen(&position));
    }
}

#[test]
fn swapping_the_colours_mirrors_the_moves() {
    for (rules, position) in samples(4, 5000) {
        let outcomes = |position: &Position| -> Vec<_> {
            rules.legal_moves(position).iter().map(|it| rules.play(position, it)).collect()
        };
        let mirrored: BTreeSet<_> =
            outcomes(&position).iter().map(|it| rules.fen(&it.with_colours_swapped(rules.board()))).collect();
        assert_eq!(
            outcomes(&position.with_colours_swapped(rules.board()))
                .iter()
                .map(|it| rules.fen(it))
                .collect::<BTreeSet<_>>(),
            mirrored
        );
    }
}

#[test]
fn every_legal_route_and_no_other_can_be_entered_hop_by_hop() {
    for (rules, position) in samples(5, 3000) {
        let (plain, legal) = (Plain { rules: &rules, position: &position }, rules.legal_moves(&position));
        let expected: HashSet<_> =
            plain.paths().iter().map(|path| (path.squares.clone(), plain.as_move(path))).collect();
        let (mut entered, mut begun) =
            (HashSet::new(), position.occupied().iter().map(Route::starting).collect::<Vec<_>>());
        while let Some(route) = begun.pop() {
            entered.extend(legal.completed(&route).map(|played| (route.squares().collect(), played)));
            begun.extend(legal.next_hops(&route).into_iter().map(|hop| route.then(hop)));
        }
        assert_eq!(entered, expected, "{} {rules:?}", rules.fen(&position));
    }
}

#[test]
fn positions_and_moves_survive_being_written_and_read() {
    for (rules, position) in samples(6, 3000) {
        assert_eq!(rules.parse_fen(&rules.fen(&position)), Ok(position), "{}", rules.fen(&position));
        let legal = rules.legal_moves(&position);
        for candidate in legal.iter() {
            assert_eq!(legal.parse(&legal.short_text(candidate)), Ok(candidate), "{}", rules.fen(&position));
            assert_eq!(legal.parse(&legal.full_text(candidate)), Ok(candidate), "{}", rules.fen(&position));
        }
    }
}

#[test]
fn a_refusal_never_blames_a_rule_that_the_game_does_not_have() {
    for (rules, position) in samples(7, 400) {
        let legal = rules.legal_moves(&position);
        for (from, to) in position
            .pieces(position.turn())
            .iter()
            .flat_map(|from| rules.board().squares().iter().map(move |to| (from, to)))
        {
            let Err(MoveError::Illegal(refusal)) = legal.matching(&[from, to]) else { continue };
            let has_rule = match refusal.reason() {
                Reason::KingMustRest => rules.king_move_limit.is_some(),
                Reason::NoTurningBack => rules.lines == Lines::Straight,
                Reason::KingMovesOneSquare => rules.king == King::OneStep,
                Reason::ManCapturesForward => !rules.men_capture_backwards,
                Reason::MustCapture => !legal.forced_captors().is_empty(),
                Reason::TakeMostPieces => !matches!(rules.priority, Priority::Free | Priority::KingCaptures),
                Reason::TakeKingsFirst => rules.priority == Priority::Italian,
                _ => true,
            };
            assert!(
                has_rule,
                "{refusal:?} {} {} {} {rules:?}",
                rules.fen(&position),
                rules.board().name(from),
                rules.board().name(to)
            );
            assert!(refusal.instead.is_none_or(|route| legal.completed(&route).is_some()));
        }
    }
}
