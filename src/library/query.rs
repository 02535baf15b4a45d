//! Which games to list.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::index::Entry;
use crate::game::Standing;
use crate::rules::{Position, Rules, Side};

/// What a list is ordered by. Games that are equal in it keep the order of the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sort {
    #[default]
    Number,
    FirstPlayer,
    SecondPlayer,
    Event,
    Round,
    Date,
    Result,
    Length,
}

/// A position to search for, among the games whose moves follow the same rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sought {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
}

/// How a game went for the player who is searched for, or else for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fortune {
    Won,
    Drawn,
    Lost,
}

/// Which games to list, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    /// Words that must all occur among a game's players, event and date, or be the mark of its match.
    pub(crate) text: String,
    /// For White and for Black. If either is set, `text` is the name of a player who had such a colour.
    pub(crate) colours: [bool; 2],
    /// What White and Black have to be called. Here and for a player, each word has to be a whole word of the name.
    pub(crate) names: [String; 2],
    pub(crate) fortune: Option<Fortune>,
    /// As people type them: `1994`, `1990-2000`, `1990-` or `-2000`.
    pub(crate) years: String,
    pub(crate) reaching: Option<Sought>,
    pub(crate) sort: Sort,
    pub(crate) descending: bool,
}

impl Query {
    /// The player whose games it asks for.
    pub(crate) fn player(&self) -> Option<&str> {
        Some(self.text.trim()).filter(|name| self.colours.contains(&true) && !name.is_empty())
    }

    /// `None` if it names no year.
    pub(crate) fn years(&self) -> Option<RangeInclusive<u32>> {
        let typed = self.years.trim();
        let is_open = |end: Option<char>| end.is_some_and(|end| !end.is_ascii_digit());
        let mut years = numbers_in(typed).filter(|&year| year >= 1000);
        let first = years.next()?;
        // As in 1990-95.
        let short =
            || numbers_in(typed).nth(1).filter(|&year| year < 100).map(|year| first + (year + 100 - first % 100) % 100);
        Some(match years.next().or_else(short) {
            Some(second) => first.min(second)..=first.max(second),
            None if is_open(typed.chars().next()) => 1..=first,
            None if is_open(typed.chars().next_back()) => first..=u32::MAX,
            None => first..=first,
        })
    }

    /// Whether it lists every game, in their own order.
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self { colours: self.colours, ..Self::default() }
    }
}

/// The terms of a query, ready to be held against one game after another.
pub(super) struct Filter<'a> {
    query: &'a Query,
    words: Vec<String>,
    player: Vec<String>,
    names: [Vec<String>; 2],
    years: Option<RangeInclusive<u32>>,
    /// Labels of the game at hand, [folded]. It is kept to spare an allocation for each game.
    labels: String,
}

impl<'a> Filter<'a> {
    pub(super) fn new(query: &'a Query) -> Self {
        let name = |name: &str| words_of(&folded(name).collect::<String>()).map(str::to_owned).collect();
        let words = query.text.split_whitespace().filter(|_| query.player().is_none());
        Self {
            query,
            words: words.map(|word| folded(word).collect()).collect(),
            player: name(query.player().unwrap_or_default()),
            names: query.names.each_ref().map(|it| name(it)),
            years: query.years(),
            labels: String::new(),
        }
    }

    /// `None` if the game does not fit, and otherwise how it went, if it has a result.
    pub(super) fn judge(&mut self, entry: Entry) -> Option<Option<Fortune>> {
        let side = if self.asks_of_labels() { self.side_by_labels(entry)? } else { Side::White };
        let fortune = match entry.summary().result {
            Standing::WonBy(winner) => Some(if winner == side { Fortune::Won } else { Fortune::Lost }),
            Standing::Drawn => Some(Fortune::Drawn),
            Standing::Unfinished => None,
        };
        (self.query.fortune.is_none() || self.query.fortune == fortune).then_some(fortune)
    }

    fn asks_of_labels(&self) -> bool {
        self.years.is_some() || [&self.words, &self.player].into_iter().chain(&self.names).any(|it| !it.is_empty())
    }

    /// The side of the player who is searched for, or else White; `None` if the game does not fit.
    fn side_by_labels(&mut self, entry: Entry) -> Option<Side> {
        let [first, second, event, date, _round, mark] = entry.labels();
        if self.years.as_ref().is_some_and(|years| !years.contains(&(date_key(date) / 10_000))) {
            return None;
        }
        if !self.words.is_empty() {
            let labels = fold_into(&mut self.labels, &[first, second, event, date]);
            self.words.iter().all(|word| labels.contains(word) || mark.eq_ignore_ascii_case(word)).then_some(())?;
        }
        let mut is_called = |side: Side, wanted: &[String]| {
            let name = if side == entry.rules().first { first } else { second };
            wanted.is_empty() || {
                let name = fold_into(&mut self.labels, &[name]);
                wanted.iter().all(|word| words_of(name).any(|own| own == word))
            }
        };
        Side::BOTH.into_iter().all(|side| is_called(side, &self.names[side.index()])).then_some(())?;
        let is_player =
            |&side: &Side| self.player.is_empty() || self.query.colours[side.index()] && is_called(side, &self.player);
        Side::BOTH.into_iter().find(is_player)
    }
}

pub(super) fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn fold_into<'a>(buffer: &'a mut String, labels: &[&str]) -> &'a str {
    buffer.clear();
    for label in labels {
        if label.is_ascii() {
            buffer.push_str(label);
        } else {
            buffer.extend(folded(label));
        }
        buffer.push(' ');
    }
    buffer.make_ascii_lowercase();
    buffer
}

/// In lower case and without accents. It goes letter by letter, so that part of a word is changed in the same way as the whole.
pub(super) fn folded(text: &str) -> impl Iterator<Item = char> {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).map(|letter| if letter == 'ς' { 'σ' } else { letter })
}

pub(super) fn sort_key(entry: Entry, sort: Sort) -> (u32, Box<str>) {
    let [first, second, event, date, round, _match] = entry.labels();
    let by_text = |text| (0, folded(text).collect());
    let by_number = |number| (number, Box::default());
    match sort {
        Sort::Number => by_number(0),
        Sort::FirstPlayer => by_text(first),
        Sort::SecondPlayer => by_text(second),
        Sort::Event => by_text(event),
        Sort::Round => by_number(numbers_in(round).zip([1 << 16, 1]).map(|(number, weight)| number * weight).sum()),
        Sort::Date => by_number(date_key(date)),
        Sort::Length => by_number(entry.summary().plies),
        Sort::Result => by_number(match entry.summary().result {
            Standing::Unfinished => 0,
            Standing::WonBy(winner) if winner == entry.rules().first => 3,
            Standing::WonBy(_) => 1,
            Standing::Drawn => 2,
        }),
    }
}

fn numbers_in(text: &str) -> impl Iterator<Item = u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<u16>().ok()).map(u32::from)
}

/// Year, month and day as one number, from a date that gives its year first or last.
fn date_key(date: &str) -> u32 {
    let mut numbers: Vec<_> = numbers_in(date).take(3).collect();
    if numbers.first().is_some_and(|&first| first < 100) {
        numbers.reverse();
    }
    numbers.into_iter().zip([10_000, 100, 1]).map(|(number, weight)| number * weight).sum()
}
