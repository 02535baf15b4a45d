//! The tokens of one game's move text, and the lines of play that brackets make of them.

use crate::formats::pdn::scan::lexer::{Gap, Lexeme, Token};
use crate::formats::pdn::scan::numbering::MoveNumber;
use crate::formats::pdn::scan::word::Word;
use crate::formats::pdn::scan::written::{Shape, WrittenMove};

/// What the words round a move say about whether it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    /// It stands among other moves.
    Moves,
    /// It follows words, but looks like the game going on.
    Unclear,
    /// It stands in a sentence.
    Sentence,
    /// It stands in the title or after the result, and cannot be played.
    Outside,
}

/// A token of the move text. A move takes its number in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub(crate) token: Token,
    pub(crate) gap: Gap,
    pub(crate) number: Option<MoveNumber>,
    pub(crate) context: Context,
    /// It is the first move after some words, so a quotation may begin here.
    pub(crate) follows_words: bool,
    /// It may be left out by itself: it is the first word of a remark, or has the shape of something else.
    pub(crate) may_be_stray: bool,
    /// For an opening bracket: there is a move inside.
    pub(crate) holds_moves: bool,
    /// Where its number starts, or else itself.
    pub(crate) lead: usize,
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// How far on the next item of the same line is: for an opening bracket, the one after its partner.
    pub(crate) stride: u32,
}

impl Item {
    #[inline(always)]
    pub(crate) fn new(Lexeme { token, gap, start, end }: Lexeme) -> Self {
        Self {
            token,
            gap,
            number: None,
            context: Context::Moves,
            follows_words: false,
            may_be_stray: matches!(token, Token::Move(written) if written.shape != Shape::Clear),
            holds_moves: false,
            lead: start,
            start,
            end,
            stride: 1,
        }
    }

    /// The move, if it is one that can be played.
    #[inline(always)]
    pub(crate) fn written_move(&self) -> Option<WrittenMove> {
        match self.token {
            Token::Move(written) if self.context != Context::Outside => Some(written),
            _ => None,
        }
    }

    /// Whether a reader would take it for a move, right or wrong.
    #[inline(always)]
    pub(crate) fn looks_like_move(&self) -> bool {
        match self.token {
            Token::Move(written) => written.shape != Shape::Year || self.number.is_some(),
            Token::Word(Word::Misprint) => true,
            _ => false,
        }
    }

    /// Whether the game has to account for it: it is a move or a position, or stands in the place of a move.
    #[inline(always)]
    pub(crate) fn is_candidate(&self) -> bool {
        let is_candidate = match self.token {
            Token::Move(_) | Token::SetUp(_) | Token::Word(Word::Misprint) => true,
            _ => self.number.is_some(),
        };
        is_candidate && self.context != Context::Outside
    }
}

/// The items of the line that begins at `first`, with their indices and without the insides of its variations.
#[inline(always)]
pub(crate) fn line_from(items: &[Item], first: usize) -> impl Iterator<Item = (usize, &Item)> {
    let mut next = first;
    std::iter::from_fn(move || {
        let index = next;
        let item = items.get(index).filter(|item| !matches!(item.token, Token::Close))?;
        next += item.stride as usize;
        Some((index, item))
    })
}
