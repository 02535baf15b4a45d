//! Moves as text: `32-28`, `28x19x8`, `c3-d4`.

use super::{Board, LegalMoves, Move, Position, Refusal, Route, Rules, Square, excerpt};

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text does not name two or more squares.
    #[error("{0:?} is not a move")]
    Unreadable(String),
    /// The text names a square that the board does not have.
    #[error("the board has no square {0}")]
    NoSuchSquare(String),
    /// The text fits each of these routes.
    #[error("the text fits {}", .0.join(" and "))]
    Ambiguous(Vec<String>),
    /// The move breaks a rule.
    #[error("the move is illegal: {:?}", .0.reason())]
    Illegal(Box<Refusal>),
}

impl Board {
    /// The squares that `text` names, in order. Any separator goes, and between algebraic names none is needed.
    pub(crate) fn squares_in(&self, text: &str) -> Result<Vec<Square>, MoveError> {
        let is_separator = |letter: char| letter.is_whitespace() || "-xX:×–".contains(letter);
        let mut squares = Vec::new();
        let mut rest = text.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let file = usize::from(rest.starts_with(|letter: char| letter.is_ascii_alphabetic()));
            let digits = rest[file..].bytes().take_while(u8::is_ascii_digit).count();
            if digits == 0 {
                return Err(MoveError::Unreadable(excerpt(text)));
            }
            let (name, after) = rest.split_at(file + digits);
            squares.push(self.square(name).ok_or_else(|| MoveError::NoSuchSquare(excerpt(name)))?);
            rest = after.trim_start_matches(is_separator);
        }
        Ok(squares)
    }

    pub(crate) fn ends_text(&self, played: Move) -> String {
        let separator = if played.is_capture() { 'x' } else { '-' };
        format!("{}{}{separator}{}", self.huff_text(played.huffed()), self.name(played.from()), self.name(played.to()))
    }

    fn huff_text(&self, huffed: Option<Square>) -> String {
        huffed.map(|square| self.name(square) + "x").unwrap_or_default()
    }

    /// The route with every landing square.
    pub(crate) fn route_text(&self, route: &Route) -> String {
        let names: Vec<_> = route.squares().map(|square| self.name(square)).collect();
        self.huff_text(route.huffed) + &names.join(if route.victims().is_empty() { "-" } else { "x" })
    }
}

impl Rules {
    /// The short text of each of `moves`, which are a line from `start`.
    pub(crate) fn line_text(&self, start: &Position, moves: &[Move]) -> Vec<String> {
        let mut position = *start;
        let text = |&played: &Move| {
            let legal = self.legal_moves(&position);
            position = self.play(&position, played);
            legal.short_text(played)
        };
        moves.iter().map(text).collect()
    }
}

impl LegalMoves {
    /// The move that `text` means.
    ///
    /// A text that is exactly one move's route means that move. Any other must fit just one move, by its two ends
    /// and by passing over the squares in between.
    ///
    /// # Errors
    /// If the text is no move, an illegal one, or fits several.
    pub fn parse(&self, text: &str) -> Result<Move, MoveError> {
        match self.rules.board.squares_in(text)?[..] {
            [] | [_] => Err(MoveError::Unreadable(excerpt(text))),
            ref squares => self.matching(squares),
        }
    }

    /// Like [`parse`](Self::parse), for two or more squares that are already read.
    pub(crate) fn matching(&self, squares: &[Square]) -> Result<Move, MoveError> {
        match self.fitting(squares)[..] {
            [] => Err(MoveError::Illegal(Box::new(self.refuse_squares(squares)))),
            [only] => Ok(only),
            ref several => Err(MoveError::Ambiguous(several.iter().map(|&capture| self.full_text(capture)).collect())),
        }
    }

    /// The move between two squares, if there is just one. It is a reference since a copy slows the reading of PDN.
    #[inline(always)]
    pub(crate) fn only_move_between(&self, from: Square, to: Square) -> Option<&Move> {
        let mut fitting = self.between(from, to);
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// The route that `squares` spell out, if it is a whole route of the capture `played`.
    pub(crate) fn spelled_route(&self, squares: &[Square], played: Move) -> Option<Route> {
        if squares.len() <= 2 {
            return None;
        }
        if let Some((legal, rest)) = self.split_huff(squares) {
            return legal.spelled_route(rest, played);
        }
        let route = self.route_through(squares)?;
        (self.completed(&route) == Some(played)).then_some(route)
    }

    /// Every legal move that `squares` could mean.
    pub(crate) fn fitting(&self, squares: &[Square]) -> Vec<Move> {
        if let Some((legal, rest)) = self.split_huff(squares) {
            return legal.fitting(rest);
        }
        let &[from, ref via @ .., to] = squares else { return Vec::new() };
        let mut fitting: Vec<_> = self.between(from, to).copied().collect();
        if fitting.is_empty() || (fitting.len() == 1 && via.is_empty()) {
            return fitting;
        }
        if let Some(exact) = self.route_through(squares).and_then(|route| self.completed(&route)) {
            return vec![exact];
        }
        fitting
            .retain(|&candidate| via.is_empty() || self.find_route(&Route::starting(from), candidate, via).is_some());
        fitting
    }

    /// A legal move as players write it: its two ends, or its whole route if another move has the same ends.
    pub fn short_text(&self, legal_move: Move) -> String {
        if self.shares_ends(legal_move) { self.full_text(legal_move) } else { self.rules.board.ends_text(legal_move) }
    }

    pub(crate) fn shares_ends(&self, legal_move: Move) -> bool {
        let ends = |played: Move| (played.huffed(), played.from(), played.to());
        self.iter().any(|other| other != legal_move && ends(other) == ends(legal_move))
    }

    /// A legal move with every landing square, such as `28x19x8`.
    pub fn full_text(&self, legal_move: Move) -> String {
        self.rules.board.route_text(&self.route(legal_move))
    }
}
