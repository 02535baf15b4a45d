//! Positions as text: `W:W21,22,K30:B1,K2`.

mod lists;

#[cfg(test)]
mod tests;

use std::borrow::Cow;

use self::lists::lists_as_fen;
use super::{Numbering, Piece, Position, Rank, Rules, Side, Square, SquareSet, excerpt};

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
    /// A piece could capture in so many ways that listing them would hold the program up.
    #[error("the position has too many ways to capture")]
    TooCrowded,
}

fn letter_of(side: Side) -> char {
    if side == Side::White { 'W' } else { 'B' }
}

impl Rules {
    /// The position as FEN, with its squares listed one by one in the variant's own names.
    pub fn fen(&self, position: &Position) -> String {
        self.fen_with_names(position, |square| self.board.name(square))
    }

    pub(crate) fn fen_with_names(&self, position: &Position, name: impl Fn(Square) -> String) -> String {
        let mut fen = String::from(letter_of(position.turn()));
        for side in Side::BOTH {
            fen.extend([':', letter_of(side)]);
            for (index, square) in self.board.in_order(position.pieces(side)).into_iter().enumerate() {
                fen.extend((index > 0).then_some(','));
                fen.extend(position.kings().contains(square).then_some('K'));
                fen.push_str(&name(square));
            }
        }
        fen
    }

    /// Reads FEN as people and programs write it: in any order and letter case, with ranges, spaces, line breaks,
    /// counters, a final dot or the surrounding PDN tag. Lists such as "White: 31, 32. Black: 19, 20. Black to move"
    /// are read too. A man on its crowning row is crowned.
    ///
    /// # Errors
    /// If the side to move or the pieces are missing, or a square is not on the board or is listed twice.
    pub fn parse_fen(&self, fen: &str) -> Result<Position, FenError> {
        Ok(self.parse_fen_and_crown(fen)?.0)
    }

    /// The same for the start of a game that is opened, which must not be [too crowded](Self::is_too_crowded).
    pub(crate) fn parse_start(&self, text: &str) -> Result<(Position, SquareSet), FenError> {
        Some(self.parse_fen_and_crown(text)?)
            .filter(|(start, _)| !self.is_too_crowded(start))
            .ok_or(FenError::TooCrowded)
    }

    /// Also returns the squares of the men that were crowned, so that the user can be told.
    pub(crate) fn parse_fen_and_crown(&self, text: &str) -> Result<(Position, SquareSet), FenError> {
        let fen = plain_fen(&lists_as_fen(text).unwrap_or_else(|| text.to_owned()));
        let fields = Fields::of(&fen)?;
        let mut position = Position::empty(fields.turn.unwrap_or(self.first));
        // A 12x12 board with letters has a k-file, where `k2` is a man and `Kk2` a king. Among numbers `K2` is a king.
        let has_letters =
            || text.contains('k') || fen.bytes().any(|byte| b"ACDEGIJL".contains(&byte)) || fen.contains("KK");
        let has_k_file = self.board.size() > 10 && self.board.numbering() == Numbering::Algebraic && has_letters();
        let mut listed: Vec<Side> = Vec::new();
        for field in &fields.rest {
            let (side, list) = match side_and_list(field) {
                Some(found) => found,
                None if self.is_counter(field, &fields.rest, listed.len()) => continue,
                // A list without a letter is the other side's, if there is only one other.
                None => match listed[..] {
                    [only] => (!only, *field),
                    [] => return Err(FenError::NoPieceList),
                    _ => return Err(FenError::NoSuchSquare(excerpt(&format!(":{field}")).to_lowercase())),
                },
            };
            listed.push(side);
            position = self.with_list(position, side, list, has_k_file)?;
        }
        if listed.is_empty() && !fen.ends_with("::") {
            return Err(FenError::NoPieceList);
        }
        Ok(self.crown_stranded_men(&position))
    }

    /// Whether `fen` names one side to move, and not none or two.
    pub(crate) fn fen_gives_turn(fen: &str) -> bool {
        matches!(fen.as_bytes(), [b'W' | b'B', b':', b'W' | b'B', b'0'..=b'9' | b'a'..=b'l' | b'K', ..])
            || Fields::of(&plain_fen(fen)).is_ok_and(|fields| fields.turn.is_some() && !fields.has_two_turns)
    }

    /// Whether `field`, one of `fields`, says nothing about the pieces, like the counters in `:H0:F1` and `:0:1`.
    fn is_counter(&self, field: &str, fields: &[&str], lists_so_far: usize) -> bool {
        let is_counter_like = |text: &str| {
            let number = text.strip_prefix(['H', 'F']).unwrap_or(text);
            !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
        };
        // Counters come in pairs. One that could be a square may be a piece behind a mistyped comma.
        let is_one_of_pair = matches!(fields, [.., one, other] if is_counter_like(one) && is_counter_like(other));
        if is_counter_like(field) {
            let is_lettered = field.starts_with(['H', 'F']);
            let may_be_square =
                self.board.square(field).is_some() && (!is_lettered || self.board.numbering() == Numbering::Algebraic);
            return !may_be_square || (is_one_of_pair && (is_lettered || lists_so_far > 1));
        }
        let has_digit = field.contains(|letter: char| letter.is_ascii_digit());
        !has_digit || (lists_so_far > 1 && !field.contains(',') && self.read_entry(field, false).is_err())
    }

    /// `position` with the pieces of one side's list added.
    fn with_list(
        &self,
        mut position: Position,
        side: Side,
        list: &str,
        has_k_file: bool,
    ) -> Result<Position, FenError> {
        for entry in entries(list) {
            let (rank, squares) = self.read_entry(&entry, has_k_file)?;
            for square in squares {
                if position.piece_at(square).is_some() {
                    return Err(FenError::SquareTwice(self.board.name(square)));
                }
                position = position.with_piece(square, Some(Piece { side, rank }));
            }
        }
        Ok(position)
    }

    /// One entry of a piece list: `32`, `Kc3`, `26K` or `31-50`.
    fn read_entry(&self, entry: &str, has_k_file: bool) -> Result<(Rank, Vec<Square>), FenError> {
        let board = &self.board;
        let unknown = |name: &str| FenError::NoSuchSquare(excerpt(name.trim()).to_lowercase());
        let square = |name: &str| board.square(name.trim()).ok_or_else(|| unknown(name));
        let on_k_file = has_k_file && board.square(entry).is_some();
        let (rank, names) = match entry.strip_prefix('K').filter(|_| !on_k_file).or(entry.strip_suffix('K')) {
            Some(names) => (Rank::King, names),
            None => (Rank::Man, entry),
        };
        let Some((first, last)) = names.split_once('-') else { return Ok((rank, vec![square(names)?])) };
        let first = board.number(square(first)?);
        let last = board.number(square(last.trim_start().trim_start_matches('K'))?);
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

/// The FEN out of its tag or quotes, in capitals and in ASCII where it can be.
fn plain_fen(text: &str) -> String {
    let text = &*unquoted(text);
    let plain_form = |letter: char| match letter {
        '\n' | '\r' => '\n',
        '\u{feff}' | '\u{200b}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        'а' | 'А' => 'A',
        'В' => 'B',
        'с' | 'С' => 'C',
        'е' | 'Е' => 'E',
        'к' | 'К' => 'K',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_ascii_uppercase(),
    };
    let is_plain = text.bytes().all(|byte| byte.is_ascii_graphic());
    let plain = if is_plain { text.to_ascii_uppercase() } else { text.chars().map(plain_form).collect() };
    let plain = plain.trim_matches([' ', '\n', '.', '\'', '"', '[', ']']);
    let plain =
        plain.strip_prefix("FEN").map_or(plain, |rest| rest.trim_start_matches([' ', '\n', ':', '=', '\'', '"']));
    with_colon_between_sides(plain)
}

/// What stands in the first quotes. A spreadsheet may have cut it into cells, each with quotes of its own.
fn unquoted(text: &str) -> Cow<'_, str> {
    const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
    let mut parts = text.splitn(3, QUOTES).skip(1);
    let Some(first) = parts.next().filter(|inside| inside.contains(':')) else { return text.into() };
    let rest = parts.next().unwrap_or_default().split(']').next().unwrap_or_default().replace(QUOTES, "");
    let next_word = rest.split(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty());
    match next_word.filter(|word| word.len() <= 4 && word.contains(|letter: char| letter.is_ascii_digit())) {
        None => first.into(),
        Some(_) if first.matches(':').count() < 2 => format!("{first}{rest}").into(),
        // It may be one more piece or another column. The quote stays, and so is named as no square.
        Some(_) => format!("{first}\"{rest}").into(),
    }
}

/// Where a FEN has only one list, `,B19` or `;B19` in it begins the other. Among numbers it is not the square b19.
fn with_colon_between_sides(fen: &str) -> String {
    let fields: Vec<_> = fen.split(':').collect();
    let [turn, lists] = fields[..] else { return fen.to_owned() };
    let other_side = if lists.trim_start().starts_with('W') { 'B' } else { 'W' };
    let has_lettered_squares = lists.contains(['A', 'C', 'D', 'E', 'F', 'G', 'H']);
    let begins_list = |&at: &usize| {
        let is_square = has_lettered_squares && lists[at + 1..].starts_with(|letter: char| letter.is_ascii_digit());
        !is_square
            && lists[..at].ends_with([' ', '\n', ',', ';'])
            && lists[..at].contains(|it: char| it.is_ascii_digit())
    };
    match lists.match_indices(other_side).map(|(at, _)| at).take(100).find(begins_list) {
        Some(at) => format!("{turn}:{}:{}", &lists[..at], &lists[at..]),
        None => fen.to_owned(),
    }
}

/// A FEN cut at its colons.
struct Fields<'a> {
    /// `None` for a question mark.
    turn: Option<Side>,
    has_two_turns: bool,
    rest: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(fen: &'a str) -> Result<Self, FenError> {
        let mut fields = fen.split(':').map(str::trim);
        let mut turn = match fields.next() {
            Some("W") => Some(Side::White),
            Some("B") => Some(Side::Black),
            Some("?") => None,
            _ => return Err(FenError::NoSideToMove),
        };
        let mut rest: Vec<_> = fields.collect();
        // Some programs put a side before a FEN that is already whole: `W:B:W31:B20`.
        let has_list = |letter| rest.iter().skip(1).any(|field| field.starts_with(letter));
        let has_two_turns = matches!(rest.first(), Some(&("W" | "B"))) && has_list('W') && has_list('B');
        if has_two_turns {
            turn = side_and_list(rest.remove(0)).map(|(side, _)| side);
        }
        Ok(Self { turn, has_two_turns, rest })
    }
}

/// The side that a field's first letter names, and the list after it.
fn side_and_list(field: &str) -> Option<(Side, &str)> {
    if let Some(list) = field.strip_prefix('W') {
        return Some((Side::White, list));
    }
    let list = field.strip_prefix('B')?;
    let mut entries = list.split(',').map(str::trim_start);
    // In `b8,d8` the letter is a file.
    let is_file = entries.next()?.starts_with(|it: char| it.is_ascii_digit())
        && entries.next().is_some_and(|second| second.starts_with(|it| matches!(it, 'A'..='H')));
    (!is_file).then_some((Side::Black, list))
}

/// Commas part the entries of a list, or else blanks do. Where there are commas, a line may break anywhere.
fn entries(list: &str) -> Vec<Cow<'_, str>> {
    // Counters may follow after a space, as they do in chess.
    let list = [" 0 ", " H0 "]
        .into_iter()
        .filter(|_| list.contains(' '))
        .find_map(|counters| list.split_once(counters))
        .map_or(list, |(list, _)| list);
    if list.contains([',', ';']) {
        let entries = list.split([',', ';']).map(str::trim_ascii);
        let entries = entries.map(|entry| {
            if entry.bytes().any(|byte| byte == b'\n') { entry.replace('\n', "").into() } else { Cow::from(entry) }
        });
        return entries.filter(|entry| !entry.is_empty()).collect();
    }
    let mut entries: Vec<Cow<str>> = Vec::new();
    for word in list.split_whitespace() {
        match entries.last_mut() {
            Some(last) if last == "K" || last.ends_with('-') || word.starts_with('-') => last.to_mut().push_str(word),
            _ => entries.push(word.into()),
        }
    }
    entries
}
