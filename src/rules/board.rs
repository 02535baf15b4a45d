//! The shape of a board and the names of its squares.

use super::{Bitboard, Side, Square, SquareSet};

/// One of the two corners nearest a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// At the player's left hand.
    Left,
    /// At the player's right hand.
    Right,
}

/// Any cell of the board, played or not, as White sees it: row 0 is the far row, column 0 the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

/// How a variant's players name the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numbering {
    /// Square 1 is on White's far left.
    FromBlack,
    /// Square 1 is on White's near right.
    FromWhite,
    /// `a1` is White's near left corner.
    Algebraic,
}

/// A board: its size, its playing squares and their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    /// The near corner that is played; `None` where every cell is.
    corner: Option<Corner>,
    numbering: Numbering,
    squares: SquareSet,
    /// Where White's and Black's men are crowned.
    crowning_rows: [SquareSet; 2],
}

impl Board {
    pub(crate) const fn new(size: u8, corner: Option<Corner>, numbering: Numbering) -> Self {
        let none = SquareSet::EMPTY;
        let mut board = Self { size, corner, numbering, squares: none, crowning_rows: [none; 2] };
        board.squares = board.rows(0, size);
        board.crowning_rows = [board.rows(0, 1), board.rows(size - 1, size)];
        board
    }

    pub(crate) const fn resized(&self, size: u8) -> Self {
        Self::new(size, self.corner, self.numbering)
    }

    /// The number of cells along one edge.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every playing square.
    pub const fn squares(&self) -> SquareSet {
        self.squares
    }

    pub(crate) const fn corner(&self) -> Option<Corner> {
        self.corner
    }

    pub(crate) const fn numbering(&self) -> Numbering {
        self.numbering
    }

    pub(crate) const fn crowning_row(&self, side: Side) -> SquareSet {
        self.crowning_rows[side.index()]
    }

    /// Whether the board needs a `u128`.
    pub(crate) const fn is_wide(&self) -> bool {
        self.size > 10 || self.corner.is_none()
    }

    /// The cells from one row to the next, padding included.
    const fn stride(&self) -> u8 {
        (if self.is_wide() { u128::STRIDE } else { u64::STRIDE }) as u8
    }

    /// The playing squares of rows `first..end`.
    pub(crate) const fn rows(&self, first: u8, end: u8) -> SquareSet {
        let mut bits = 0;
        let mut index = first * self.size;
        while index < end * self.size {
            if let Some(square) = self.square_at(Cell { row: index / self.size, column: index % self.size }) {
                bits |= 1 << square.0;
            }
            index += 1;
        }
        SquareSet(bits)
    }

    /// The square on `cell`, if that cell is on the board and played.
    pub(crate) const fn square_at(&self, cell: Cell) -> Option<Square> {
        if cell.row >= self.size || cell.column >= self.size {
            return None;
        }
        let place = cell.row * self.stride() + cell.column;
        match (self.corner, place % 2) {
            (None, _) => Some(Square(place)),
            (Some(Corner::Left), 1) | (Some(Corner::Right), 0) => Some(Square(place / 2)),
            _ => None,
        }
    }

    pub(crate) fn cell(&self, square: Square) -> Cell {
        let place = match self.corner {
            None => square.0,
            Some(Corner::Left) => square.0 * 2 + 1,
            Some(Corner::Right) => square.0 * 2,
        };
        Cell { row: place / self.stride(), column: place % self.stride() }
    }

    pub(crate) fn is_dark(&self, cell: Cell) -> bool {
        (cell.row + cell.column).is_multiple_of(2) == (self.corner == Some(Corner::Right))
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }))
    }

    /// Whether two squares that share a line share a diagonal.
    pub(super) fn is_diagonal(&self, from: Square, to: Square) -> bool {
        self.cell(from).row != self.cell(to).row && self.cell(from).column != self.cell(to).column
    }

    /// Whether `to` is nearer the home row of `side` than `from` is.
    pub(super) fn is_backward(&self, side: Side, from: Square, to: Square) -> bool {
        let from_row = self.cell(from).row;
        let to_row = self.cell(to).row;
        if side == Side::White { to_row > from_row } else { to_row < from_row }
    }

    /// The square that `square` becomes when the board is turned half round.
    pub(crate) fn opposite(&self, square: Square) -> Square {
        let Cell { row, column } = self.cell(square);
        let last = self.size - 1;
        self.square_at(Cell { row: last - row, column: last - column }).unwrap_or(square)
    }

    /// The diagonal from corner to corner.
    pub(crate) fn long_diagonal(&self) -> SquareSet {
        let column = |row| if self.corner == Some(Corner::Right) { row } else { self.size - 1 - row };
        (0..self.size).filter_map(|row| self.square_at(Cell { row, column: column(row) })).collect()
    }

    /// The squares strictly between two squares of one row, column or diagonal; `None` if they share no line.
    pub(crate) fn between(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        let start = self.cell(from);
        let end = self.cell(to);
        let down = end.row as i8 - start.row as i8;
        let across = end.column as i8 - start.column as i8;
        let cell_at = |distance: i8| Cell {
            row: start.row.wrapping_add_signed(down.signum() * distance),
            column: start.column.wrapping_add_signed(across.signum() * distance),
        };
        let in_line = from != to && (down == 0 || across == 0 || down.abs() == across.abs());
        in_line.then(|| (1..down.abs().max(across.abs())).filter_map(|step| self.square_at(cell_at(step))).collect())
    }

    fn squares_in_a_row(&self) -> u8 {
        if self.corner.is_some() { self.size / 2 } else { self.size }
    }

    /// Turns a count from White's far left into the variant's number, and back.
    fn renumber(&self, number: u8) -> u8 {
        match self.numbering {
            Numbering::FromWhite => (self.size * self.squares_in_a_row() + 1).saturating_sub(number),
            Numbering::FromBlack | Numbering::Algebraic => number,
        }
    }

    /// The square's number, from 1. Algebraic boards count from White's far left.
    pub(crate) fn number(&self, square: Square) -> u8 {
        let Cell { row, column } = self.cell(square);
        let width = self.squares_in_a_row();
        self.renumber(row * width + column / (self.size / width) + 1)
    }

    #[inline]
    pub(crate) fn numbered(&self, number: u8) -> Option<Square> {
        let width = self.squares_in_a_row();
        if !(1..=self.size * width).contains(&number) {
            return None;
        }
        let index = self.renumber(number) - 1;
        let row = index / width;
        let row_start = match self.corner {
            None => row * self.stride(),
            Some(corner) => (row * self.stride() + u8::from(corner == Corner::Right)) / 2,
        };
        Some(Square(row_start + index % width))
    }

    /// The square on a file and a rank, both counted from 0 at White's near left.
    pub(crate) fn on_file_and_rank(&self, file: u8, rank: u8) -> Option<Square> {
        self.square_at(Cell { row: (self.size - 1).checked_sub(rank)?, column: file })
    }

    /// The squares of `set` in the order of their numbers.
    pub(crate) fn in_order(&self, set: SquareSet) -> Vec<Square> {
        let mut squares: Vec<_> = set.iter().collect();
        squares.sort_by_key(|&square| self.number(square));
        squares
    }

    /// The name that the variant's players use, such as `32` or `c3`.
    pub fn name(&self, square: Square) -> String {
        let Cell { row, column } = self.cell(square);
        match self.numbering {
            Numbering::Algebraic => format!("{}{}", char::from(b'a' + column), self.size.saturating_sub(row)),
            Numbering::FromBlack | Numbering::FromWhite => self.number(square).to_string(),
        }
    }

    /// The square with this name. Numbers and algebraic names are both understood, in either letter case.
    pub fn square(&self, name: &str) -> Option<Square> {
        let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse::<u8>().ok())?;
        match name.bytes().next()?.to_ascii_lowercase() {
            file @ b'a'..=b'z' => self.on_file_and_rank(file - b'a', digits(&name[1..])?.checked_sub(1)?),
            _ => self.numbered(digits(name)?),
        }
    }
}
