//! Finds the legal moves that a written move can mean.

use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::limits::count_steps;
use crate::formats::pdn::record::game_text::Record;
use crate::formats::pdn::record::item::{Context, Item};
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::pdn::scan::written::{MOST_HOPS, WrittenMove, WrittenSquare, scan_route};
use crate::rules::{LegalMoves, Move, MoveError, Position, RawMove, Route, Square, excerpt};

/// What a written move means in one position.
pub(crate) struct Match {
    pub(crate) first: Move,
    /// The other moves that it fits as well.
    pub(crate) others: Vec<Move>,
    /// One capture may be written as several moves. This is the item of the last.
    pub(crate) last_item: usize,
    /// The forced capture that the text leaves out before it.
    pub(crate) after_reply: Option<Move>,
}

impl Match {
    pub(crate) fn only(first: Move, item: usize) -> Self {
        Self { first, others: Vec::new(), last_item: item, after_reply: None }
    }
}

/// One of the moves that a capture is written as, and how many landings there are up to its end.
struct Part {
    item: usize,
    landings: usize,
}

pub(crate) struct Matcher<'a> {
    pub(crate) record: &'a Record<'a>,
    pub(crate) dialect: Dialect,
    /// The legal moves of the position last asked about.
    pub(crate) legal: LegalMoves,
    scratch: Vec<RawMove<u64>>,
    /// The squares of the move last asked about.
    squares: Vec<Square>,
}

impl<'a> Matcher<'a> {
    pub(crate) fn new(record: &'a Record<'a>, dialect: Dialect, start: &Position) -> Self {
        let legal = dialect.rules.legal_moves(start);
        Self { record, dialect, legal, scratch: Vec::with_capacity(32), squares: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn move_to(&mut self, position: &Position) {
        self.legal.move_to(position, &mut self.scratch);
    }

    /// What item `index` means in `position`, if it is a legal move there.
    pub(crate) fn find(&mut self, index: usize, position: &Position) -> Option<Match> {
        match self.find_plain(index, position) {
            Some(&only) => Some(Match::only(only, index)),
            None => self.find_by_route(index, self.record.items[index].written_move()?),
        }
    }

    /// The same for what most moves are: two squares, with one legal move between them.
    #[inline(always)]
    pub(crate) fn find_plain(&mut self, index: usize, position: &Position) -> Option<&Move> {
        let written = self.record.items[index].written_move()?;
        count_steps(1);
        self.move_to(position);
        self.squares.clear();
        let only =
            self.legal.only_move_between(self.dialect.square(written.from)?, self.dialect.square(written.to)?)?;
        let may_go_on = only.is_capture() && only.victims().len() > 1 && self.continuation(index, written).is_some();
        (!written.is_long && !may_go_on).then_some(only)
    }

    /// The same, within a line. The answers to problems leave out replies that are forced.
    pub(crate) fn find_in_line(&mut self, index: usize, position: &Position) -> Option<Match> {
        self.find(index, position).or_else(|| self.find_after_reply(index, position))
    }

    #[cold]
    fn find_after_reply(&mut self, index: usize, position: &Position) -> Option<Match> {
        const MOST_REPLIES: usize = 8;
        let rules = self.dialect.rules;
        let item = &self.record.items[index];
        let is_answer = self.record.start.is_some() && item.context != Context::Sentence && item.looks_like_move();
        self.move_to(position);
        if !is_answer || self.legal.forced_captors().is_empty() || self.legal.len() > MOST_REPLIES {
            return None;
        }
        let mut replies: Vec<_> = self.legal.iter().collect();
        replies.retain(|&reply| self.find(index, &rules.play(position, reply)).is_some());
        let [reply] = replies[..] else { return None };
        Some(Match { after_reply: Some(reply), ..self.find(index, &rules.play(position, reply))? })
    }

    fn find_by_route(&mut self, index: usize, written: WrittenMove) -> Option<Match> {
        let mut landings = self.landings(&self.record.items[index], written)?;
        let mut parts = vec![Part { item: index, landings: landings.len() }];
        let mut next = self.continuation(index, written);
        while let Some((item, written)) = next.filter(|_| landings.len() < MOST_HOPS) {
            let Some(more) = self.landings(&self.record.items[item], written) else { break };
            landings.extend(more);
            parts.push(Part { item, landings: landings.len() });
            next = self.continuation(item, written);
        }
        let starts = self.dialect.squares(written.from);
        parts.into_iter().rev().find_map(|part| {
            let mut fitting = Vec::new();
            for &from in &starts {
                let squares = [&[from], &landings[..part.landings]].concat();
                let found = self.legal.fitting(&squares);
                if !found.is_empty() {
                    self.squares = squares;
                }
                fitting.extend(found);
            }
            let (&first, others) = fitting.split_first()?;
            Some(Match { first, others: others.to_vec(), last_item: part.item, after_reply: None })
        })
    }

    /// The squares of a move after its first, if they are all on the board.
    fn landings(&self, item: &Item, written: WrittenMove) -> Option<Vec<Square>> {
        if !written.is_long {
            return Some(vec![self.dialect.square(written.to)?]);
        }
        let mut landings = Vec::new();
        scan_route(self.record.text, item.start, |landing| landings.push(self.dialect.square(landing)));
        landings.into_iter().collect()
    }

    /// The move after item `index`, if it starts where that one lands and no word comes between them.
    fn continuation(&self, index: usize, written: WrittenMove) -> Option<(usize, WrittenMove)> {
        const NEAR: usize = 8;
        let (next_index, next) = self.record.line_from(index + 1).take(NEAR).find(|(_, item)| item.is_candidate())?;
        let next_written = next.written_move().filter(|_| !next.follows_words)?;
        (next_written.from == written.to).then_some((next_index, next_written))
    }

    /// The route that the move last found spells out for `played`, if it gives every landing.
    #[inline(always)]
    pub(crate) fn spelled_route(&self, played: Move) -> Option<Route> {
        if self.squares.len() > 2 { self.legal.spelled_route(&self.squares, played) } else { None }
    }

    /// Whether `item` is a diagram of `position`, and so changes nothing.
    pub(crate) fn shows(&self, item: &Item, position: &Position) -> bool {
        let Token::SetUp(kind) = item.token else { return false };
        let shown = self.dialect.start(Some(&kind.fen(self.record.text, item.start..item.end)));
        shown.is_ok_and(|shown| {
            let turn = if shown.is_turn_given { shown.position.turn() } else { position.turn() };
            shown.position.with_turn(turn) == position.as_set_up()
        })
    }

    /// Whether `item` moves a piece of the side that is not to move.
    pub(crate) fn is_out_of_turn(&self, item: &Item, position: &Position) -> bool {
        let waiting = position.pieces(!position.turn());
        let starts = item.written_move().map(|written| self.dialect.squares(written.from)).unwrap_or_default();
        starts.into_iter().any(|from| waiting.contains(from))
    }

    /// Why `item`, which is `text` in the file, is no legal move in `position`.
    pub(crate) fn explain(&mut self, item: &Item, text: &str, position: &Position) -> MoveError {
        self.move_to(position);
        let error = match item.written_move().and_then(|written| self.likeliest_squares(item, written, position)) {
            Some(squares) if text == self.record.written(item) => self.legal.matching(&squares).err(),
            _ => self.legal.parse(text).err(),
        };
        error.unwrap_or_else(|| MoveError::Unreadable(excerpt(text)))
    }

    /// A short move such as `cd4` is taken to start from the mover's nearest piece on that file.
    fn likeliest_squares(&self, item: &Item, written: WrittenMove, position: &Position) -> Option<Vec<Square>> {
        let board = self.dialect.rules.board();
        let mut squares = self.landings(item, written)?;
        let target = board.cell(*squares.first()?);
        let mut starts = self.dialect.squares(written.from);
        if matches!(written.from, WrittenSquare::File(_)) {
            starts.retain(|&from| position.pieces(position.turn()).contains(from));
        }
        squares.insert(0, starts.into_iter().min_by_key(|&from| board.cell(from).row.abs_diff(target.row))?);
        Some(squares)
    }
}
