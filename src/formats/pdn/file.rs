//! The games of a PDN file, and the variant of those that do not name one.

use encoding_rs::Encoding;

use super::limits::LONGEST_GAME;
use super::play::dialect::Dialect;
use super::play::header::without_moves;
use super::play::replay::replay;
use super::record::game_text::{Record, Span};
use super::scan::text::Text;
use super::split::split;
use crate::formats::encoding::{Wrapping, guess_legacy};
use crate::formats::error::ReadError;
use crate::formats::report::{Fault, Notice, Problem, ReadGame};
use crate::formats::watch::Watch;
use crate::rules::Variant;

/// How many games, spread over the file, vote on its variant.
const VOTERS: usize = 200;
/// A game leaves the file's variant only for one in which it is legal throughout and this much longer.
const CONVINCING_PLIES: u32 = 10;
/// This many plies can be legal on the wrong board too.
const PLIES_BY_CHANCE: u32 = 2;

/// A PDN file and where its games lie in it.
#[derive(Debug)]
pub(crate) struct PdnFile {
    pub(super) bytes: Vec<u8>,
    pub(super) wrapping: Wrapping,
    pub(super) legacy: &'static Encoding,
    pub(super) spans: Vec<Span>,
    /// The likeliest reading of an untagged game with numbered squares, and of one with letters.
    elected: [Option<Dialect>; 2],
}

impl PdnFile {
    pub(in crate::formats) fn index(bytes: Vec<u8>, wrapping: Wrapping, watch: Watch) -> Result<Self, ReadError> {
        let legacy = guess_legacy(&bytes);
        let spans = split(Text { bytes: &bytes, legacy }, watch);
        let mut collection = Self { bytes, wrapping, legacy, spans, elected: [None; 2] };
        let sample = collection.spans.iter().step_by(collection.spans.len() / VOTERS + 1);
        let voters: Vec<_> =
            sample.filter(|span| span.bytes.len() <= LONGEST_GAME).map(|span| collection.record(span)).collect();
        if collection.spans.is_empty() {
            return Err(ReadError::NoGame);
        }
        if voters.iter().any(Record::is_chess) && voters.iter().all(|it| it.is_chess() || it.first_move(0).is_none()) {
            return Err(ReadError::Chess);
        }
        let elected = [false, true].map(|algebraic| {
            let is_voter = |record: &&Record| {
                record.names_squares()
                    && record.is_algebraic() == algebraic
                    && Dialect::tagged(record).is_ok_and(|it| it.is_empty())
            };
            elect(&voters.iter().filter(is_voter).collect::<Vec<_>>(), algebraic)
        });
        drop(voters);
        collection.elected = elected;
        Ok(collection)
    }

    pub(crate) fn count(&self) -> usize {
        self.spans.len()
    }

    /// Whether a tag names the game's variant, so that the rest of the file has no say in it.
    pub(crate) fn is_tagged(&self, index: usize) -> bool {
        !Dialect::tagged(&self.record(&self.spans[index])).is_ok_and(|dialects| dialects.is_empty())
    }

    /// Whether a game is sure to be read like game `theirs` of `other`, without replaying either.
    pub(crate) fn reads_like(&self, index: usize, other: &Self, theirs: usize) -> bool {
        let body = |span: &Span| [span.body.start, span.body.end].map(|at| at.saturating_sub(span.bytes.start));
        let bytes = &self.bytes[self.span(index)];
        *bytes == other.bytes[other.span(theirs)]
            && body(&self.spans[index]) == body(&other.spans[theirs])
            && (self.legacy == other.legacy || std::str::from_utf8(bytes).is_ok())
            && (self.elected == other.elected || self.is_tagged(index))
    }

    pub(in crate::formats) fn has_ignored_lines(&self) -> bool {
        let mut lines = self.bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
        self.bytes.starts_with(b"#!") || lines.any(|line| line.trim_ascii_start().starts_with(b"%"))
    }

    fn record(&self, span: &Span) -> Record<'_> {
        let text = Text { bytes: &self.bytes, legacy: self.legacy };
        if span.bytes.len() > LONGEST_GAME {
            return Record::new(text, &Span { bytes: 0..0, body: 0..0, line: span.line });
        }
        Record::new(text, span)
    }

    pub(crate) fn game(&self, index: usize, overruling: Option<Variant>) -> ReadGame {
        let span = &self.spans[index];
        let record = self.record(span);
        let unreadable = |line, problem| without_moves(&record, Dialect::DEFAULT, Fault { line, problem });
        if span.bytes.len() > LONGEST_GAME {
            return unreadable(span.line, Problem::TooLong);
        }
        if record.is_chess() {
            return unreadable(span.line, Problem::Chess);
        }
        let tagged = match Dialect::tagged(&record) {
            Ok(tagged) => tagged,
            Err(problem) => {
                let offset = record.tag_pair("GameType").map_or(0, |tag| tag.offset);
                return unreadable(record.line_at(offset), problem);
            }
        };
        // A game that names no square at all goes with the rest of the file.
        let algebraic = record.is_algebraic()
            || (!record.names_squares() && self.elected[0].is_none() && self.elected[1].is_some());
        let read = match overruling {
            _ if !tagged.is_empty() => best_reading(&record, tagged, 0),
            Some(variant) => best_reading(&record, Dialect::all_for(variant, algebraic), 0),
            None => {
                let default = (!record.names_squares()).then_some(Dialect::DEFAULT);
                let dialects = self.elected[usize::from(algebraic)]
                    .or(default)
                    .into_iter()
                    .chain(std::iter::once(algebraic).flat_map(Dialect::untagged));
                best_reading(&record, dialects, CONVINCING_PLIES).map(|mut read| {
                    read.notices.insert(0, Notice::VariantGuessed);
                    read
                })
            }
        };
        read.unwrap_or_else(|| unreadable(span.line, Problem::UnknownType(String::new())))
    }
}

/// The plies of the main line; `None` if even the start position is wrong.
fn progress(read: &ReadGame) -> Option<u32> {
    let bad_start = read.fault.as_ref().is_some_and(|fault| matches!(fault.problem, Problem::BadFen(_)));
    (!bad_start).then(|| read.game.node().ply)
}

/// The first of `dialects`, unless it fails and another does clearly better.
fn best_reading(record: &Record, dialects: impl IntoIterator<Item = Dialect>, margin: u32) -> Option<ReadGame> {
    let mut readings = dialects.into_iter().map(|dialect| replay(record, dialect));
    let mut best = readings.next()?;
    // A game that fails at once is on another board, where anything that gets further is better.
    let on_wrong_board = progress(&best).is_none_or(|plies| plies < PLIES_BY_CHANCE);
    while best.fault.is_some()
        && let Some(other) = readings.next()
    {
        let gains = |plies: u32| progress(&other) >= progress(&best).map(|known| known + plies);
        let is_better = match (other.fault.is_none(), on_wrong_board) {
            (true, true) => true,
            (true, false) => gains(margin),
            (false, true) => progress(&other).is_some() && gains(PLIES_BY_CHANCE + 1),
            (false, false) => false,
        };
        if is_better {
            best = other;
        }
    }
    Some(best)
}

/// How well a dialect fits a file. More legal games count first, then more legal moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    games: usize,
    plies: u64,
}

/// The dialect with the most votes; the earliest of several.
fn elect(voters: &[&Record], algebraic: bool) -> Option<Dialect> {
    let mut best = None;
    for dialect in Dialect::untagged(algebraic).filter(|_| !voters.is_empty()) {
        let mut votes = Votes::default();
        // Among words, the wrong rules find no fault: they only leave out more moves.
        let mut has_left_out = false;
        for read in voters.iter().map(|record| replay(record, dialect)) {
            has_left_out |= read.notices.iter().any(|notice| matches!(notice, Notice::NotPlayed { .. }));
            votes.games += usize::from(read.fault.is_none());
            votes.plies += progress(&read).map_or(0, |plies| u64::from(plies) + 1);
        }
        if best.is_none_or(|(_, most)| votes > most) {
            best = Some((dialect, votes));
        }
        if votes.games == voters.len() && !has_left_out {
            break;
        }
    }
    best.map(|(dialect, _)| dialect)
}
