//! Finding games by their words or by a position, and the moves that they played there.

use std::cmp::Reverse;
use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::games::{GameId, Library};
use super::index::Entry;
use super::main_line::{Material, Steps, Visit};
use crate::formats::Watch;
use crate::game::{Game, NodeId, Standing};
use crate::rules::{Move, Position, Rules, Side};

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

/// Which games to list, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    /// Words that must all occur among a game's players, event and date.
    pub(crate) text: String,
    pub(crate) reaching: Option<Sought>,
    pub(crate) sort: Sort,
    pub(crate) descending: bool,
}

/// A move, and how the games went that played it. Those without a result count only in `games`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedMove {
    pub(crate) played: Move,
    pub(crate) games: u32,
    pub(crate) white_wins: u32,
    pub(crate) draws: u32,
    pub(crate) black_wins: u32,
}

impl PlayedMove {
    fn new(played: Move) -> Self {
        Self { played, games: 0, white_wins: 0, draws: 0, black_wins: 0 }
    }

    fn count(&mut self, result: Standing) {
        self.games += 1;
        match result {
            Standing::WonBy(Side::White) => self.white_wins += 1,
            Standing::WonBy(Side::Black) => self.black_wins += 1,
            Standing::Drawn => self.draws += 1,
            Standing::Unfinished => {}
        }
    }
}

/// The answer to a query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) listed: Vec<GameId>,
    /// What the listed games played on their first visit to the position, the commonest move first.
    pub(crate) played: Vec<PlayedMove>,
}

impl Library {
    /// Searches the games that are indexed so far; `None` if `watch` cuts it short.
    pub(crate) fn search(&self, query: &Query, watch: Watch) -> Option<Found> {
        const REPORT_EVERY: usize = 1 << 14;
        let mut words = Words::new(&query.text);
        let target = query.reaching.as_ref().map(Target::new);
        let mut listed = Vec::new();
        let mut played = HashMap::new();
        for (number, id) in self.ids().enumerate() {
            if number % REPORT_EVERY == 0 {
                watch(number as f32 / self.ids_used as f32).continue_value()?;
            }
            let Some(entry) = self.entry(id) else { continue };
            let visit = target.as_ref().map_or(Some(Visit::Ends), |target| target.visit_by(entry));
            let Some(visit) = visit.filter(|_| words.are_in(entry)) else { continue };
            listed.push(id);
            if let Visit::Plays(next) = visit {
                played.entry(next).or_insert_with(|| PlayedMove::new(next)).count(entry.summary().result);
            }
        }
        if query.sort != Sort::Number {
            listed.sort_by_cached_key(|&id| self.entry(id).map(|entry| sort_key(entry, query.sort)));
        }
        if query.descending {
            listed.reverse();
        }
        let mut played: Vec<_> = played.into_values().collect();
        if let Some(Sought { rules, .. }) = &query.reaching {
            let number = |square| rules.board().number(square);
            played.sort_by_key(|it| (Reverse(it.games), number(it.played.from()), number(it.played.to()), it.played.0));
        }
        Some(Found { listed, played })
    }
}

/// The first node of the main line of `game` that has `position`.
pub(crate) fn first_node_at(game: &Game, position: &Position) -> Option<NodeId> {
    let tree = game.tree();
    tree.line_from(NodeId::ROOT).find(|&node| tree[node].position.as_set_up() == position.as_set_up())
}

/// A position, with what is worked out once for all games.
struct Target<'a> {
    sought: &'a Sought,
    material: Material,
    steps: Steps,
}

impl<'a> Target<'a> {
    fn new(sought: &'a Sought) -> Self {
        Self { sought, material: Material::of(&sought.position), steps: Steps::on(sought.rules.board()) }
    }

    fn visit_by(&self, entry: Entry) -> Option<Visit> {
        let summary = entry.summary();
        let may_reach = !summary.is_unreadable
            && self.material.can_become(summary.final_material)
            && entry.rules().plays_like(&self.sought.rules);
        let start = (!summary.is_set_up).then(|| entry.usual_start());
        may_reach.then(|| self.steps.find(entry.line(), start, &self.sought.position, self.material))?
    }
}

/// The words of a query, [folded].
struct Words {
    words: Vec<String>,
    /// The labels of the game at hand. It is kept to spare an allocation for each game.
    labels: String,
}

impl Words {
    fn new(text: &str) -> Self {
        Self { words: text.split_whitespace().map(|word| folded(word).collect()).collect(), labels: String::new() }
    }

    fn are_in(&mut self, entry: Entry) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let [searched @ .., _round] = entry.labels();
        self.labels.clear();
        for label in searched {
            if label.is_ascii() {
                self.labels.push_str(label);
            } else {
                self.labels.extend(folded(label));
            }
            self.labels.push(' ');
        }
        self.labels.make_ascii_lowercase();
        self.words.iter().all(|word| self.labels.contains(word))
    }
}

/// In lower case and without accents. It goes letter by letter, so that part of a word is changed in the same way as the whole.
fn folded(text: &str) -> impl Iterator<Item = char> {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).map(|letter| if letter == 'ς' { 'σ' } else { letter })
}

fn sort_key(entry: Entry, sort: Sort) -> (u32, Box<str>) {
    let [first, second, event, date, round] = entry.labels();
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
