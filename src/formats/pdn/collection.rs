//! The games of a PDN file, and the variant of those that do not name one.

use encoding_rs::Encoding;

use super::LONGEST_GAME;
use super::dialect::Dialect;

use super::header::unreadable;
use super::record::Record;
use super::replay::replay;
use super::split::{Span, split};
use crate::formats::{Notice, Problem, ReadError, ReadGame, Watch, encoding};
use crate::rules::Variant;

/// How many games, spread over the file, vote on its variant.
const VOTERS: usize = 200;
/// A game leaves the file's variant only for one in which it is legal throughout and this much longer.
const CONVINCING_PLIES: u32 = 10;
/// This many plies can be legal on the wrong board too.
const PLIES_BY_CHANCE: u32 = 2;

/// A PDN file and where its games lie in it.
#[derive(Debug)]
pub(in crate::formats) struct Collection {
    bytes: Vec<u8>,
    legacy: &'static Encoding,
    spans: Vec<Span>,
    /// The likeliest reading of an untagged game with numbered squares, and of one with letters.
    elected: [Option<Dialect>; 2],
}

impl Collection {
    pub(in crate::formats) fn index(bytes: Vec<u8>, watch: Watch) -> Result<Self, ReadError> {
        let spans = split(&bytes, watch);
        let mut collection = Self { legacy: encoding::guess_legacy(&bytes), bytes, spans, elected: [None; 2] };
        let sample = collection.spans.iter().step_by(collection.spans.len() / VOTERS + 1);
        let voters: Vec<_> =
            sample.filter(|span| span.bytes.len() <= LONGEST_GAME).map(|span| collection.record(span)).collect();
        if collection.spans.is_empty() {
            return Err(ReadError::NoGame);
        }
        if voters.iter().any(Record::is_chess)
            && voters.iter().all(|it| it.is_chess() || it.moves_from(0).next().is_none())
        {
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

    pub(in crate::formats) fn count(&self) -> usize {
        self.spans.len()
    }

    fn record(&self, span: &Span) -> Record<'_> {
        let length = if span.bytes.len() > LONGEST_GAME { 0 } else { span.bytes.len() };
        Record::new(&self.bytes[span.bytes.start..][..length], span.line, self.legacy)
    }

    pub(in crate::formats) fn game(&self, index: usize, overruling: Option<Variant>) -> ReadGame {
        let span = &self.spans[index];
        let record = self.record(span);
        if span.bytes.len() > LONGEST_GAME {
            return unreadable(&record, span.line, Problem::TooLong);
        }
        if record.is_chess() {
            return unreadable(&record, span.line, Problem::Chess);
        }
        let tagged = match Dialect::tagged(&record) {
            Ok(tagged) => tagged,
            Err(problem) => return unreadable(&record, record.line_of_tag("GameType"), problem),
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
        read.unwrap_or_else(|| unreadable(&record, span.line, Problem::UnknownType(String::new())))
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

/// The dialect in which the most games are legal, and then the most moves.
fn elect(voters: &[&Record], algebraic: bool) -> Option<Dialect> {
    let mut best = None;
    for dialect in Dialect::untagged(algebraic).filter(|_| !voters.is_empty()) {
        let votes = voters.iter().map(|record| replay(record, dialect)).fold((0, 0), |(games, plies), read| {
            (games + usize::from(read.fault.is_none()), plies + progress(&read).map_or(0, |plies| plies + 1))
        });
        if best.is_none_or(|(_, most)| votes > most) {
            best = Some((dialect, votes));
        }
        if votes.0 == voters.len() {
            break;
        }
    }
    best.map(|(dialect, _)| dialect)
}
