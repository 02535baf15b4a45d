//! What reading one game found: the game, what stopped it, and what the user should know.

use std::ops::Range;

use super::encoding::FileEncoding;
use crate::game::Game;
use crate::rules::{FenError, MoveError, Position, Side, SquareSet};

/// One game of a file, as far as it could be read.
#[derive(Clone, Debug)]
pub struct ReadGame {
    pub(crate) game: Game,
    pub(crate) fault: Option<Fault>,
    pub(crate) notices: Vec<Notice>,
    /// For an import: the parts of the game's text that were not simply kept as words, in their order.
    pub(crate) taken: Vec<(Range<usize>, TakenAs)>,
}

/// What a part of an import's text has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TakenAs {
    /// A move or the result.
    Move,
    Position,
    /// It looks like a move, and was not played.
    LeftOut,
}

impl ReadGame {
    /// The game, up to any fault.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Gives up the game.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// What kept the game from being read to its end.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

/// A place in a file beyond which a game cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Fault {
    pub(crate) line: usize,
    pub(crate) problem: Problem,
}

impl Fault {
    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether the moves before the fault still make a game worth showing.
    pub(crate) fn leaves_a_game(&self) -> bool {
        matches!(self.problem, Problem::BadMove { .. } | Problem::SetUpInGame | Problem::TooDeep)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("move {number}, {text}: {error}")]
    BadMove { number: u32, text: String, position: Box<Position>, error: MoveError },
    #[error(transparent)]
    BadFen(FenError),
    #[error("the game is of an unknown type: {0}")]
    UnknownType(String),
    #[error("this is a game of chess")]
    Chess,
    #[error("the pieces are set up anew in the middle of the game")]
    SetUpInGame,
    #[error("the game is longer than 16 MiB, or has more than a million parts")]
    TooLong,
    #[error("variations are nested more than 1,000 deep")]
    TooDeep,
}

/// Something that was decided or left out on the user's behalf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// No tag names the variant, so it was worked out from the moves.
    VariantGuessed,
    /// The file is not Unicode, and was read in the encoding of this name.
    EncodingGuessed(&'static str),
    /// Some of the file is not in its encoding, which has this name.
    EncodingDamaged(&'static str),
    /// The text leaves out this forced capture before a move.
    ReplyAdded { line: usize, text: String, reply: String },
    /// The pieces are set up anew on this line, which makes two games of one.
    SetUpAnew { line: usize },
    /// These men stood on their crowning row.
    Crowned(SquareSet),
    /// A move fits several captures, and the rest of the game does not tell which was played.
    CaptureGuessed { line: usize, text: String, chosen: String },
    /// The rest of this variation is kept as a comment.
    BadVariation(Fault),
    /// The file has dashes for the moves from this line on.
    MovesUnknown { line: usize },
    /// This looks like a move, and is kept as a comment.
    NotPlayed { line: usize, text: String },
    /// The line ends with this move, which may only have been mentioned.
    PlayedFromSentence { line: usize, text: String },
    /// This move's number is too high, so moves may be missing before it.
    NumbersJump { line: usize, text: String },
    /// A brace or bracket is never closed, and was passed over.
    Unclosed { line: usize },
    /// Nothing says whose turn it is, so it was given to this side.
    TurnGuessed(Side),
    /// The `Result` tag was taken, though another result closes the moves.
    ResultsDiffer { tag: String, closing: String },
    /// The file's result was taken, though on the board the game is won by this side.
    ResultContradictsBoard { result: String, winner: Side },
}

impl Notice {
    pub(crate) fn about_encoding(encoding: FileEncoding) -> Option<Self> {
        let name = encoding.charset.name();
        encoding
            .is_guess
            .then_some(Self::EncodingGuessed(name))
            .or(encoding.is_damaged.then_some(Self::EncodingDamaged(name)))
    }

    pub(crate) fn is_about_encoding(&self) -> bool {
        matches!(self, Self::EncodingGuessed(_) | Self::EncodingDamaged(_))
    }
}
