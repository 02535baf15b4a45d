//! A slow generator with no bit tricks and no pruning. It walks the board cell by cell, and lists every route.

use crate::rules::*;

/// Rows down and columns to the right.
type Direction = (i8, i8);

const DIAGONALS: [Direction; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub(super) struct Plain<'a> {
    pub(super) rules: &'a Rules,
    pub(super) position: &'a Position,
}

/// A capture so far: its landings with the start first, and its victims in order.
#[derive(Clone)]
pub(super) struct Path {
    pub(super) squares: Vec<Square>,
    victims: Vec<Square>,
    is_king: bool,
    last_direction: Direction,
}

impl Plain<'_> {
    fn ray(&self, from: Square, direction: Direction) -> Vec<Square> {
        let (down, right) = direction;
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

    fn is_backward(&self, direction: Direction) -> bool {
        let (down, _) = direction;
        if self.position.turn() == Side::White { down > 0 } else { down < 0 }
    }

    fn is_last_row(&self, square: Square) -> bool {
        self.rules.board().cell(square).row
            == if self.position.turn() == Side::White { 0 } else { self.rules.board().size() - 1 }
    }

    /// Every way to finish `path`; none if it cannot jump again.
    fn jumps(&self, path: &Path) -> Vec<Path> {
        let rules = self.rules;
        let at = *path.squares.last().unwrap();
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
            finished.extend(landed.into_iter().filter(|_| longer.is_empty() || rules.may_stop_capturing));
            finished.extend(longer);
        }
        finished
    }

    fn rank(&self, path: &Path) -> Vec<usize> {
        let is_king = |square: &Square| usize::from(self.position.kings().contains(*square));
        let count = path.victims.len();
        let kings = path.victims.iter().map(is_king).sum();
        let captor = is_king(&path.squares[0]);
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
    pub(super) fn paths(&self) -> Vec<Path> {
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
        let may_step = paths.is_empty() || matches!(self.rules.capturing, Capturing::Optional | Capturing::OrHuff);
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

    pub(super) fn as_move(&self, path: &Path) -> Move {
        let from = path.squares[0];
        let to = *path.squares.last().unwrap();
        let crowns = !self.position.kings().contains(from) && (path.is_king || self.is_last_row(to));
        Move(RawMove { from, to, crowns, victims: path.victims.iter().copied().collect::<SquareSet>().0, huffed: None })
    }
}
