//! Positions as text: `W:W21,22,K30:B1,K2`.

use super::{Piece, Position, Rank, Rules, Side, Square, SquareSet, excerpt};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with `W:`, `B:` or `?:`.
    #[error("the FEN does not begin with the side to move")]
    NoSideToMove,
    /// It has no list of pieces.
    #[error("the FEN has no list of pieces")]
    NoPieceList,
    /// It names a square that the board does not have.
    #[error("the board has no square {0}")]
    NoSuchSquare(String),
    /// It puts two pieces on one square.
    #[error("square {0} is listed twice")]
    SquareTwice(String),
}

fn side_of(letter: char) -> Option<Side> {
    match letter {
        'W' => Some(Side::White),
        'B' => Some(Side::Black),
        _ => None,
    }
}

impl Rules {
    /// The position as FEN, with its squares listed one by one in the variant's own names.
    pub fn fen(&self, position: &Position) -> String {
        let [white, black] = Side::BOTH.map(|side| {
            let crown = |square| if position.kings().contains(square) { "K" } else { "" };
            let squares = self.board.in_order(position.pieces(side));
            squares
                .iter()
                .map(|&square| crown(square).to_owned() + &self.board.name(square))
                .collect::<Vec<_>>()
                .join(",")
        });
        format!("{}:W{white}:B{black}", if position.turn() == Side::White { 'W' } else { 'B' })
    }

    /// Reads FEN as people and programs write it: in any order and letter case, with ranges, spaces, a final dot
    /// or the surrounding PDN tag. A man on its crowning row is crowned.
    ///
    /// # Errors
    /// If the side to move or the pieces are missing, or a square is not on the board or is listed twice.
    pub fn parse_fen(&self, fen: &str) -> Result<Position, FenError> {
        Ok(self.parse_fen_and_crown(fen)?.0)
    }

    /// Also returns the squares of the men that were crowned, so that the user can be told.
    pub(crate) fn parse_fen_and_crown(&self, fen: &str) -> Result<(Position, SquareSet), FenError> {
        let fen = fen.split(['"', '“', '”']).nth(1).unwrap_or(fen).to_ascii_uppercase();
        let fen = fen.trim_matches(|letter: char| letter.is_whitespace() || "\u{feff}.'".contains(letter));
        let mut fields = fen.split(':').map(str::trim);
        let turn = match fields.next() {
            Some("W") => Side::White,
            Some("B") => Side::Black,
            Some("?") => self.first,
            _ => return Err(FenError::NoSideToMove),
        };
        let (mut position, mut has_list) = (Position::empty(turn), fen.ends_with("::"));
        // Other fields, such as the counters in `:H0:F1`, say nothing about the pieces.
        for (side, list) in fields.filter_map(|field| Some((side_of(field.chars().next()?)?, &field[1..]))) {
            has_list = true;
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let (rank, squares) = self.read_item(item)?;
                for square in squares {
                    if position.piece_at(square).is_some() {
                        return Err(FenError::SquareTwice(self.board.name(square)));
                    }
                    position = position.with_piece(square, Some(Piece { side, rank }));
                }
            }
        }
        has_list.then(|| self.crown_stranded_men(&position)).ok_or(FenError::NoPieceList)
    }

    /// One entry of a piece list: `32`, `Kc3` or `31-50`.
    fn read_item(&self, item: &str) -> Result<(Rank, Vec<Square>), FenError> {
        let board = &self.board;
        let unknown = |name: &str| FenError::NoSuchSquare(excerpt(name.trim()).to_lowercase());
        let square = |name: &str| board.square(name.trim()).ok_or_else(|| unknown(name));
        // A 12x12 board with letters has a k-file, where `K2` is a man and `Kk2` a king.
        let on_k_file = board.numbering() == super::Numbering::Algebraic && board.square(item).is_some();
        let (rank, names) = match item.strip_prefix('K') {
            Some(names) if !on_k_file => (Rank::King, names),
            _ => (Rank::Man, item),
        };
        let Some((first, last)) = names.split_once(['-', '–']) else { return Ok((rank, vec![square(names)?])) };
        let (first, last) =
            (board.number(square(first)?), board.number(square(last.trim_start().trim_start_matches('K'))?));
        Ok((rank, (first.min(last)..=first.max(last)).filter_map(|number| board.numbered(number)).collect()))
    }

    /// Crowns the men that stand on their crowning row, and returns their squares too.
    pub(crate) fn crown_stranded_men(&self, position: &Position) -> (Position, SquareSet) {
        let [white, black] = Side::BOTH.map(|side| position.pieces(side));
        let on_last_row =
            (white & self.board.crowning_row(Side::White)) | (black & self.board.crowning_row(Side::Black));
        (Position::new(position.turn(), white, black, position.kings() | on_last_row), on_last_row - position.kings())
    }
}
