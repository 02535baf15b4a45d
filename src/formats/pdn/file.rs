//! The games of a PDN file, and the variant of those that do not name one.

use super::dialect::Dialect;
use super::limits::LONGEST_GAME;
use super::play::header::without_moves;
use super::play::replay::replay;
use super::play::variant_tags::tagged_dialects;
use super::record::game_text::{Record, Span, TagPair};
use super::scan::text::Text;
use super::split::{Games, split};
use crate::formats::encoding::FileEncoding;
use crate::formats::error::ReadError;
use crate::formats::report::{Fault, Notice, Problem, ReadGame};
use crate::formats::watch::Watch;
use crate::game::Game;
use crate::rules::{Position, Variant};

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
    pub(super) encoding: FileEncoding,
    /// Its games' borders are certain, so it can be written back. Any other text is an import.
    is_document: bool,
    pub(super) spans: Vec<Span>,
    /// The likeliest reading of an untagged game with numbered squares, and of one with letters.
    elected: [Option<Dialect>; 2],
}

impl PdnFile {
    pub(in crate::formats) fn index(bytes: Vec<u8>, encoding: FileEncoding, watch: Watch) -> Result<Self, ReadError> {
        let Games { spans, has_certain_borders } = split(Text { bytes: &bytes, legacy: encoding.legacy() }, watch);
        let mut file = Self { bytes, encoding, is_document: has_certain_borders, spans, elected: [None; 2] };
        let sample = (0..file.count()).step_by(file.count() / VOTERS + 1);
        let voters: Vec<_> = sample.map(|index| file.record(index)).collect();
        if file.spans.is_empty() {
            return Err(ReadError::NoGame);
        }
        if voters.iter().any(Record::is_chess) && voters.iter().all(|it| it.is_chess() || it.first_move(0).is_none()) {
            return Err(ReadError::Chess);
        }
        let elected = [false, true].map(|algebraic| {
            let is_voter = |record: &&Record| {
                record.names_squares()
                    && record.is_algebraic() == algebraic
                    && tagged_dialects(record).is_ok_and(|it| it.is_empty())
            };
            elect(&voters.iter().filter(is_voter).collect::<Vec<_>>(), algebraic)
        });
        drop(voters);
        file.elected = elected;
        file.join_unbroken_games();
        Ok(file)
    }

    /// A `/FEN` command that only shows the position on the board begins no other game.
    fn join_unbroken_games(&mut self) {
        let is_joined = |index: usize| {
            let position = |index, at: fn(&Game) -> &Position| at(&self.game(index, None).game).as_set_up();
            self.spans[index].is_continuation && position(index - 1, Game::position) == position(index, Game::start)
        };
        let joined: Vec<_> = (0..self.count()).filter(|&index| is_joined(index)).collect();
        let mut index = 0;
        self.spans.dedup_by(|part, whole| {
            index += 1;
            let is_joined = joined.binary_search(&index).is_ok();
            if is_joined {
                whole.bytes.end = part.bytes.end;
                whole.body.end = part.body.end;
                whole.is_too_long |= part.is_too_long || whole.bytes.len() > LONGEST_GAME;
            }
            is_joined
        });
    }

    pub(in crate::formats) fn into_import(self) -> Self {
        Self { is_document: false, ..self }
    }

    pub(crate) fn is_document(&self) -> bool {
        self.is_document
    }

    pub(crate) fn count(&self) -> usize {
        self.spans.len()
    }

    /// Whether a tag names the game's variant, so that the rest of the file has no say in it.
    pub(crate) fn is_tagged(&self, index: usize) -> bool {
        !tagged_dialects(&self.record(index)).is_ok_and(|dialects| dialects.is_empty())
    }

    /// Whether a game is sure to be read like game `theirs` of `other`, without replaying either.
    pub(crate) fn reads_like(&self, index: usize, other: &Self, theirs: usize) -> bool {
        let body = |span: &Span| [span.body.start, span.body.end].map(|at| at.saturating_sub(span.bytes.start));
        let bytes = &self.bytes[self.span(index)];
        *bytes == other.bytes[other.span(theirs)]
            && body(&self.spans[index]) == body(&other.spans[theirs])
            && (self.encoding.legacy() == other.encoding.legacy() || std::str::from_utf8(bytes).is_ok())
            && (self.elected == other.elected || self.is_tagged(index))
    }

    pub(super) fn all_text(&self) -> Text<'_> {
        Text { bytes: &self.bytes, legacy: self.encoding.legacy() }
    }

    pub(super) fn record(&self, index: usize) -> Record<'_> {
        const MOST_PARTS: usize = 100;
        const LONGEST_HEADER: usize = 4096;
        let span = &self.spans[index];
        let nothing = Span { line: span.line, ..Span::default() };
        let mut record = Record::new(self.all_text(), if span.is_too_long { &nothing } else { span });
        record.is_import = !self.is_document;
        if span.is_continuation
            && let Some(first) = self.spans[..index].iter().rev().take(MOST_PARTS).find(|it| !it.is_continuation)
        {
            let header = first.bytes.start..first.bytes.end.min(first.bytes.start + LONGEST_HEADER);
            let tags = Record::new(self.all_text(), &Span { bytes: header, ..first.clone() }).tags;
            record.tags.extend(tags.into_iter().map(|tag| TagPair { place: 0..0, value_place: 0..0, ..tag }));
        }
        if self.continuation_of(index).is_some() {
            record.tags.retain(|tag| !tag.name.eq_ignore_ascii_case("Result"));
        }
        record
    }

    fn continuation_of(&self, index: usize) -> Option<&Span> {
        self.spans.get(index + 1).filter(|next| next.is_continuation)
    }

    pub(crate) fn game(&self, index: usize, overruling: Option<Variant>) -> ReadGame {
        let span = &self.spans[index];
        let mut read = self.replayed(index, overruling);
        let set_ups = span.is_continuation.then_some(span).into_iter().chain(self.continuation_of(index));
        read.notices.extend(set_ups.map(|part| Notice::SetUpAnew { line: part.line }));
        read.notices.extend(Notice::about_encoding(self.encoding).filter(|_| !self.bytes[self.span(index)].is_ascii()));
        read
    }

    fn replayed(&self, index: usize, overruling: Option<Variant>) -> ReadGame {
        let span = &self.spans[index];
        let record = self.record(index);
        let unreadable = |line, problem| without_moves(&record, Dialect::DEFAULT, Fault { line, problem });
        if span.is_too_long {
            return unreadable(span.line, Problem::TooLong);
        }
        if record.is_chess() {
            return unreadable(span.line, Problem::Chess);
        }
        let tagged = match tagged_dialects(&record) {
            Ok(tagged) => tagged,
            Err(problem) => {
                let offset = record.tag_pair("GameType").map_or(0, |tag| tag.place.start);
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
