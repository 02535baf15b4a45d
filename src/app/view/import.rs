//! What was made of a text that is not PDN, to be seen before it is kept.

use super::game_entry::game_entry;
use crate::formats::{Fault, Notice, PdnFile, ReadGame, TakenAs};
use crate::library::{GameId, Library, Row};
use crate::rules::{Position, Rules};
use crate::words::{self, Sentence};

const MOST_GAMES: usize = 50;
/// In bytes. Of a longer game, the start and the end are shown.
const LONGEST_TEXT: usize = 6000;

#[derive(Debug)]
pub(crate) struct Import {
    pub(crate) games: Vec<ImportedGame>,
    /// Those that are not shown too.
    pub(crate) count: usize,
}

#[derive(Debug)]
pub(crate) struct ImportedGame {
    pub(crate) text: Vec<(String, Option<TakenAs>)>,
    pub(crate) entry: Sentence,
    pub(crate) remarks: Vec<String>,
    /// A problem's start or a game's end; `None` if not even the start could be read.
    pub(crate) diagram: Option<(Rules, Position)>,
}

impl Import {
    /// `None` for a save file or PDN, of which nothing is guessed.
    pub(in crate::app) fn of(library: &Library) -> Option<Self> {
        let file = library.file()?.pdn().filter(|file| !file.is_document())?;
        let game = |index| ImportedGame::new(file, index, &file.game(index, library.read_as()));
        Some(Self { games: (0..file.count()).take(MOST_GAMES).map(game).collect(), count: file.count() })
    }
}

impl ImportedGame {
    fn new(file: &PdnFile, index: usize, read: &ReadGame) -> Self {
        let game = &read.game;
        let row = Row::of_read(read);
        let mut entry = game_entry(GameId::from_index(index), &row);
        let parts = [&words::variant_name(game.rules().variant()), &entry.detail, row.result];
        entry.detail = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        let notices = read.notices.iter().filter(|notice| **notice != Notice::VariantGuessed);
        let fault = read.fault().map(|fault| words::fault(game.rules(), fault));
        let shown = if game.is_problem() { game.start() } else { game.position() };
        Self {
            text: marked_text(file, index, read),
            entry,
            remarks: fault.into_iter().chain(notices.map(|notice| words::notice(game.rules(), notice))).collect(),
            diagram: read.fault().is_none_or(Fault::leaves_a_game).then_some((*game.rules(), *shown)),
        }
    }
}

fn marked_text(file: &PdnFile, index: usize, read: &ReadGame) -> Vec<(String, Option<TakenAs>)> {
    let span = file.span(index);
    let mut parts = Vec::new();
    let mut at = span.start;
    for (place, taken) in &read.taken {
        let start = (span.start + place.start).max(at);
        parts.push((at..start, None));
        at = (span.start + place.end).max(start);
        parts.push((start..at, Some(*taken)));
    }
    parts.push((at..span.end, None));
    let middle = span.start + LONGEST_TEXT / 2..span.end.saturating_sub(LONGEST_TEXT / 2);
    let mut text: Vec<(String, _)> = Vec::new();
    for (place, taken) in parts {
        if !middle.contains(&place.start) || !middle.contains(&place.end) {
            let whole = file.decoded(place).replace("\r\n", "\n").replace('\r', "\n");
            let cut = whole.floor_char_boundary(LONGEST_TEXT / 2);
            text.push((if cut < whole.len() { format!("{} … ", &whole[..cut]) } else { whole }, taken));
        } else if text.last().is_none_or(|(last, _)| last != " … ") {
            text.push((" … ".to_owned(), None));
        }
    }
    if let Some((last, _)) = text.last_mut() {
        last.truncate(last.trim_end().len());
    }
    text
}
