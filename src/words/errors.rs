//! What went wrong with a file, a position, a set of house rules or an outside engine.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::names::{LONGEST_NAME, printable, shortened, side_name, variant_name};
use super::play::{move_error, square_list};
use super::{Sentence, tr};
use crate::formats::{Fault, Notice, Problem, ReadError};
use crate::hub::EngineError;
use crate::library::WriteError;
use crate::rules::{FenError, HouseRulesError, Rules, SquareSet, UnknownVariant, Variant};
use crate::storage::{OpenError, SaveError};

/// A path with nothing in it that a terminal would obey.
fn file_name(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub(crate) fn open_error(path: &Path, error: &OpenError) -> Sentence {
    let cause = match error {
        OpenError::Disk(error) => io_error(error),
        OpenError::Content(error) => read_error(error),
        OpenError::Cancelled => tr!("read-cancelled"),
    };
    Sentence::new(tr!("cannot-open", file = file_name(path)), cause)
}

pub(crate) fn save_error(path: &Path, error: &SaveError) -> Sentence {
    let cause = match error {
        SaveError::Disk(error) if error.kind() == ErrorKind::NotFound => tr!("io-no-folder"),
        SaveError::Disk(error) => io_error(error),
        SaveError::PastLimit(Problem::TooDeep) => tr!("fault-too-deep"),
        SaveError::PastLimit(_) => tr!("fault-too-long"),
        SaveError::NotPdn => tr!("io-not-pdn"),
        SaveError::Unreadable(error) => read_error(error),
        SaveError::HoldsManyGames => tr!("io-many-games"),
        SaveError::TooLarge(limit) => tr!("io-too-large", limit = size(*limit)),
        SaveError::ChangedElsewhere => tr!("io-changed-elsewhere"),
        SaveError::Library(error) => write_error(error),
    };
    Sentence::new(tr!("cannot-save", file = file_name(path)), cause)
}

fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::NoGames => tr!("write-no-games"),
        WriteError::DoesNotFit { text, encoding } => {
            tr!("write-does-not-fit", text = printable(text), encoding = *encoding)
        }
        WriteError::EncodingUnclear => tr!("write-encoding-unclear"),
        WriteError::NeedsVariantTags => tr!("write-needs-variant-tags"),
        WriteError::WouldChange { number } => tr!("write-would-change", number = *number),
        WriteError::Unreadable { number } => tr!("write-unreadable", number = *number),
        WriteError::TooLarge(limit) => tr!("write-too-large", limit = size(*limit)),
    }
}

fn size(bytes: u64) -> String {
    if bytes < 1 << 30 { format!("{} MiB", bytes >> 20) } else { format!("{} GiB", bytes >> 30) }
}

pub(crate) fn io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => tr!("io-not-found"),
        ErrorKind::IsADirectory => tr!("io-folder"),
        ErrorKind::Unsupported => tr!("io-not-a-file"),
        ErrorKind::PermissionDenied => tr!("io-permission"),
        ErrorKind::ReadOnlyFilesystem => tr!("io-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("io-full"),
        ErrorKind::InvalidFilename => tr!("io-bad-name"),
        _ => error.to_string(),
    }
}

fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Empty => tr!("read-empty"),
        ReadError::Binary => tr!("read-binary"),
        ReadError::Archive => tr!("read-archive"),
        ReadError::RichText => tr!("read-rich-text"),
        ReadError::TooLarge(limit) => tr!("read-too-large", limit = size(*limit)),
        ReadError::NoGame => tr!("read-no-game"),
        ReadError::Chess => tr!("read-chess"),
        ReadError::CutOff(line) => tr!("read-cut-off", line = *line),
        ReadError::Malformed { line, detail } => {
            tr!("read-malformed", line = *line, detail = printable(detail))
        }
        ReadError::Newer(version) => tr!("read-newer", version = *version),
        ReadError::Variant(error) => unknown_variant(error),
        ReadError::HouseRules(error) => house_rules_error(*error),
        ReadError::Start(error) => fen_error(error),
        ReadError::Inconsistent(field) => tr!("read-inconsistent", field = *field),
    }
}

fn unknown_variant(error: &UnknownVariant) -> String {
    let ids: Vec<_> = Variant::ALL.iter().map(|variant| variant.id()).collect();
    tr!("unknown-variant", id = &error.0, known = ids.join(", "))
}

/// Reads a variant id for a command line, with an error that lists the ids.
pub(crate) fn parse_variant(id: &str) -> Result<Variant, String> {
    id.parse().map_err(|error| unknown_variant(&error))
}

pub(crate) fn fen_error(error: &FenError) -> String {
    match error {
        FenError::NoSideToMove => tr!("fen-no-side"),
        FenError::TooCrowded => tr!("fen-too-crowded"),
        FenError::NoPieceList => tr!("fen-no-pieces"),
        FenError::NoSuchSquare(square) => tr!("fen-no-such-square", square = square),
        FenError::SquareTwice(square) => tr!("fen-square-twice", square = square),
    }
}

pub(crate) fn house_rules_error(error: HouseRulesError) -> String {
    match error {
        HouseRulesError::NotDiagonal => tr!("house-not-diagonal"),
        HouseRulesError::BoardSize(size) => tr!("house-bad-size", size = size),
        HouseRulesError::RowsOfMen { most } => tr!("house-bad-rows", most = most),
        HouseRulesError::MovesBeforeDraw(moves) => tr!("house-bad-draw", moves = moves),
        HouseRulesError::KingEndsTheGame => tr!("house-king-ends-game"),
    }
}

pub(crate) fn crowned(rules: &Rules, squares: SquareSet) -> String {
    tr!("notice-crowned", count = squares.len(), squares = square_list(rules, squares))
}

pub(crate) fn fault(rules: &Rules, fault: &Fault) -> String {
    let problem = match &fault.problem {
        Problem::BadMove { number, text, position, error } => {
            let cause = move_error(rules, position, error);
            return tr!("fault-move", line = fault.line, number = *number, text = text, cause = cause);
        }
        Problem::BadFen(error) => fen_error(error),
        Problem::UnknownType(name) => tr!("fault-unknown-type", name = name),
        Problem::Chess => tr!("fault-chess"),
        Problem::SetUpInGame => tr!("fault-set-up"),
        Problem::TooLong => tr!("fault-too-long"),
        Problem::TooDeep => tr!("fault-too-deep"),
    };
    tr!("fault-line", line = fault.line, cause = problem)
}

pub(crate) fn notice(rules: &Rules, notice: &Notice) -> String {
    match notice {
        Notice::VariantGuessed => tr!("notice-variant-guessed", variant = variant_name(rules.variant())),
        Notice::EncodingGuessed(encoding) => tr!("notice-encoding-guessed", encoding = *encoding),
        Notice::EncodingDamaged(encoding) => tr!("notice-encoding-damaged", encoding = *encoding),
        Notice::ReplyAdded { line, text, reply } => tr!("notice-reply-added", line = *line, text = text, reply = reply),
        Notice::SetUpAnew { line } => tr!("notice-set-up-anew", line = *line),
        Notice::Crowned(squares) => crowned(rules, *squares),
        Notice::CaptureGuessed { line, text, chosen } => {
            tr!("notice-capture-guessed", line = *line, text = text, chosen = chosen)
        }
        Notice::BadVariation(bad) => tr!("notice-bad-variation", cause = fault(rules, bad)),
        Notice::MovesUnknown { line } => tr!("notice-moves-unknown", line = *line),
        Notice::NotPlayed { line, text } => tr!("notice-not-played", line = *line, text = text),
        Notice::PlayedFromSentence { line, text } => tr!("notice-played-from-sentence", line = *line, text = text),
        Notice::NumbersJump { line, text } => tr!("notice-numbers-jump", line = *line, text = text),
        Notice::Unclosed { line } => tr!("notice-unclosed", line = *line),
        Notice::TurnGuessed(side) => tr!("notice-turn-guessed", side = side_name(*side)),
        Notice::ResultsDiffer { tag, closing } => tr!("notice-results-differ", tag = tag, closing = closing),
        Notice::ResultContradictsBoard { result, winner } => {
            tr!("notice-result-contradicts-board", result = result, winner = side_name(*winner))
        }
    }
}

/// `name` is the engine's own, or else that of its file.
pub(crate) fn engine_error(name: &str, error: &EngineError) -> Sentence {
    let name = shortened(name, LONGEST_NAME);
    let cause = match error {
        EngineError::Stopped => tr!("engine-stopped"),
        EngineError::CannotStart(error) if error.kind() == ErrorKind::PermissionDenied => tr!("engine-not-a-program"),
        EngineError::CannotStart(error) => io_error(error),
        EngineError::NotAnEngine => tr!("engine-not-hub"),
        EngineError::UnsupportedRules => tr!("engine-other-rules"),
        EngineError::Hangs => tr!("engine-hangs"),
        EngineError::Died(None) => tr!("engine-died"),
        EngineError::Died(Some(text)) => tr!("engine-died-saying", text = text.as_str()),
        EngineError::Floods => tr!("engine-floods"),
        EngineError::Refuses(text) => tr!("engine-refuses", text = text.as_str()),
        EngineError::IllegalMove(text) => tr!("engine-illegal-move", text = text.as_str()),
        EngineError::UnreadableMove(text) => tr!("engine-unreadable-move", text = text.as_str()),
    };
    let lead = match error {
        EngineError::CannotStart(_) | EngineError::NotAnEngine | EngineError::UnsupportedRules => {
            tr!("engine-cannot-use", name = name)
        }
        _ => tr!("engine-failed", name = name),
    };
    Sentence::new(lead, cause)
}
