//! A PDN file of many games, as a table that can be sorted and searched.

use std::sync::Arc;

use crate::app::document::Excerpt;
use crate::app::job::{Job, Jobs, Worker};
use crate::formats::GameFile;
use crate::game::{Game, NodeId, Scoring};
use crate::rules::{Position, Rules, Side, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Number,
    White,
    Black,
    Event,
    Date,
    Result,
    Length,
}

/// A position to search for, with the rules that give its squares their meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sought {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
}

impl Sought {
    fn is_reached_in(&self, game: &Game) -> bool {
        let tree = game.tree();
        let is_sought = |node: NodeId| tree[node].position.as_set_up() == self.position.as_set_up();
        game.rules().board().squares() == self.rules.board().squares() && tree.line_from(NodeId::ROOT).any(is_sought)
    }
}

/// Which games the table lists, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    /// Words that must all occur among a game's players, event and date.
    pub(crate) text: String,
    pub(crate) reaching: Option<Sought>,
    pub(crate) sort: Column,
    pub(crate) descending: bool,
}

/// What the table shows of a game.
#[derive(Debug)]
pub(crate) struct Row {
    /// The players, the event and the date, with a tab between them: one allocation for each of many rows.
    fields: Box<str>,
    /// White's half points, if the game has a result.
    result: Option<u32>,
    scoring: Scoring,
    plies: u32,
    pub(crate) has_fault: bool,
}

impl Row {
    fn of(game: &Game, has_fault: bool) -> Self {
        let detail = |name| game.detail(name).unwrap_or_default();
        let fields = [game.player_name(Side::White), game.player_name(Side::Black), detail("Event"), detail("Date")];
        let fields = fields
            .map(|field| field.chars().take(200).collect::<String>().replace(char::is_control, " "))
            .join("\t")
            .into();
        let result = game.result().map(|it| it.half_points(Side::White));
        Self { fields, result, scoring: Scoring::under(game.rules()), plies: game.node().ply, has_fault }
    }

    /// What the table says in `column`; empty for the game's number, which a row does not know.
    pub(crate) fn cell(&self, column: Column) -> String {
        let results = if self.scoring == Scoring::TwoForAWin {
            ["0–2", "1–1", "2–0"]
        } else {
            ["0–1", "½–½", "1–0"]
        };
        match column {
            Column::Result => self.result.map_or("", |points| results[points.min(2) as usize]).to_owned(),
            Column::Length => format!("{}{}", self.plies.div_ceil(2), if self.has_fault { " !" } else { "" }),
            _ => self.text(column).to_owned(),
        }
    }

    /// Empty for the columns that are not text.
    fn text(&self, column: Column) -> &str {
        let place = [Column::White, Column::Black, Column::Event, Column::Date].iter().position(|&it| it == column);
        place.and_then(|place| self.fields.split('\t').nth(place)).unwrap_or_default()
    }

    fn sort_key(&self, column: Column) -> (u32, String) {
        match column {
            Column::Result => (self.result.map_or(0, |points| points + 1), String::new()),
            Column::Length => (self.plies, String::new()),
            Column::Date => (date_key(self.text(column)), String::new()),
            _ => (0, self.text(column).to_lowercase()),
        }
    }
}

/// Year, month and day as one number, from a date that gives its year first or last.
fn date_key(date: &str) -> u32 {
    let numbers = date.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<u16>().ok());
    let mut numbers: Vec<_> = numbers.take(3).map(u32::from).collect();
    if numbers.first().is_some_and(|&first| first < 100) {
        numbers.reverse();
    }
    numbers.into_iter().zip([10_000, 100, 1]).map(|(number, weight)| number * weight).sum()
}

/// What is known of the file so far. Replaying it is the slow part, so that is never done twice for one question.
#[derive(Clone, Default)]
struct Index {
    rows: Arc<Vec<Row>>,
    reaching: Option<(Sought, Arc<Vec<bool>>)>,
    listed: Arc<Vec<usize>>,
}

pub(crate) struct Collection {
    /// Any one of its games.
    source: Excerpt,
    file: Arc<GameFile>,
    /// The game that is on the board, if it is one of these.
    pub(crate) on_board: Option<usize>,
    /// The guess at the variant which the user has seen and let stand.
    pub(in crate::app) accepted_guess: Option<Variant>,
    pub(crate) query: Query,
    index: Index,
    /// The query that `index` answers, or that `job` is working on.
    asked: Option<Query>,
    job: Option<Job<Index>>,
}

impl Collection {
    /// The collection that `source` is a game of; `None` if its file is not at hand or holds only that game.
    pub(in crate::app) fn of(source: &Excerpt) -> Option<Self> {
        Some(Self {
            file: source.file.clone().filter(|file| file.count() > 1)?,
            source: source.clone(),
            on_board: None,
            accepted_guess: None,
            query: Query::default(),
            index: Index::default(),
            asked: None,
            job: None,
        })
    }

    /// Whether `excerpt` is one of these games, read in the same way.
    pub(in crate::app) fn holds(&self, excerpt: &Excerpt) -> bool {
        excerpt.file.as_ref().is_some_and(|file| Arc::ptr_eq(file, &self.file))
            && excerpt.read_as == self.source.read_as
    }

    pub(in crate::app) fn excerpt(&self, index: usize) -> Option<Excerpt> {
        (index < self.count()).then(|| Excerpt { index, ..self.source.clone() })
    }

    /// Empty for pasted text.
    pub(crate) fn name(&self) -> &str {
        &self.source.name
    }

    pub(crate) fn count(&self) -> usize {
        self.file.count()
    }

    /// The indices of the games that the table lists.
    pub(crate) fn listed(&self) -> &[usize] {
        &self.index.listed
    }

    pub(crate) fn row(&self, index: usize) -> Option<&Row> {
        self.index.rows.get(index)
    }

    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    /// The game this many places on in the table, or in the file if the table does not list the one on the board.
    pub(in crate::app) fn neighbour(&self, offset: isize) -> Option<usize> {
        let index = self.on_board?;
        match self.listed().iter().position(|&listed| listed == index) {
            Some(place) => self.listed().get(place.checked_add_signed(offset)?).copied(),
            None => index.checked_add_signed(offset).filter(|&next| next < self.count()),
        }
    }

    pub(in crate::app) fn stop_searching(&mut self) {
        if self.job.take().is_some() {
            self.asked = None;
        }
    }

    /// Takes in a finished search, and starts the next if the query has changed meanwhile.
    pub(in crate::app) fn search(&mut self, jobs: &Jobs) {
        if let Some(index) = Job::finish(&mut self.job) {
            self.index = index;
        }
        if self.asked.as_ref().is_some_and(|asked| asked.reaching != self.query.reaching) {
            self.stop_searching();
        }
        if self.job.is_some() || self.asked.as_ref() == Some(&self.query) {
            return;
        }
        let file = self.file.clone();
        let variant = self.source.read_as;
        let query = self.query.clone();
        let known = self.index.clone();
        self.asked = Some(query.clone());
        self.job = Some(jobs.spawn(move |worker| {
            if let Some(index) = replay(&file, variant, &query, known, worker) {
                worker.send(list(&query, index));
            }
        }));
    }
}

/// Adds to `known` whatever the query needs from the games themselves; `None` if it is cancelled.
fn replay(
    file: &GameFile,
    variant: Option<Variant>,
    query: &Query,
    mut known: Index,
    worker: &Worker<Index>,
) -> Option<Index> {
    let sought = query.reaching.filter(|&sought| known.reaching.as_ref().is_none_or(|(done, _)| *done != sought));
    let needs_rows = known.rows.is_empty();
    if !needs_rows && sought.is_none() {
        return Some(known);
    }
    let mut rows = Vec::new();
    let mut reaches = Vec::new();
    for index in 0..file.count() {
        worker.watch(index as f32 / file.count() as f32).continue_value()?;
        let read = file.game(index, variant);
        rows.extend(needs_rows.then(|| Row::of(&read.game, read.fault.is_some())));
        reaches.extend(sought.map(|sought| sought.is_reached_in(&read.game)));
    }
    if needs_rows {
        known.rows = Arc::new(rows);
    }
    known.reaching = sought.map(|sought| (sought, Arc::new(reaches))).or(known.reaching);
    Some(known)
}

fn list(query: &Query, index: Index) -> Index {
    let rows = &index.rows;
    let text = query.text.to_lowercase();
    let reaches = index.reaching.as_ref().filter(|_| query.reaching.is_some()).map(|(_, reaches)| reaches);
    let mentions = |row: &Row| {
        let fields = if text.is_empty() { String::new() } else { row.fields.to_lowercase() };
        text.split_whitespace().all(|word| fields.contains(word))
    };
    let is_listed = |&game: &usize| reaches.is_none_or(|reaches| reaches[game]) && mentions(&rows[game]);
    let mut listed: Vec<_> = (0..rows.len()).filter(is_listed).collect();
    listed.sort_by_cached_key(|&game| rows[game].sort_key(query.sort));
    if query.descending {
        listed.reverse();
    }
    Index { listed: Arc::new(listed), ..index }
}
