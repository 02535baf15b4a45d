//! A PDN file of many games, as a table that can be sorted and searched.

use std::path::PathBuf;
use std::sync::Arc;

use super::job::{Job, Worker};
use super::saving::file_name;
use super::{App, Dialog, Waker};
use crate::formats::GameFile;
use crate::game::{Game, NodeId};
use crate::rules::{Position, Rules, Side, Variant};
use crate::storage::Bookmark;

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
type Sought = (Rules, Position);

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
    pub(crate) result: Option<u32>,
    pub(crate) plies: u32,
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
        Self { fields, result: game.result().map(|it| it.half_points(Side::White)), plies: game.node().ply, has_fault }
    }

    /// Empty for the columns that are not text.
    pub(crate) fn text(&self, column: Column) -> &str {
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
struct Findings {
    rows: Arc<Vec<Row>>,
    reaching: Option<(Sought, Arc<Vec<bool>>)>,
    listed: Arc<Vec<usize>>,
}

pub(crate) struct Collection {
    pub(super) file: Arc<GameFile>,
    /// `None` for pasted text.
    pub(super) path: Option<PathBuf>,
    /// The user's word on the variant of games that name none.
    pub(super) variant: Option<Variant>,
    /// The guess at that variant which the user has seen and let stand.
    pub(super) accepted_guess: Option<Variant>,
    pub(crate) query: Query,
    findings: Findings,
    /// The query that `findings` answers, and the one being worked on.
    answered: Option<Query>,
    job: Option<(Job<Findings>, Query)>,
    is_wanted: bool,
}

impl Collection {
    pub(super) fn new(file: Arc<GameFile>, path: Option<PathBuf>, variant: Option<Variant>) -> Self {
        Self {
            file,
            path,
            variant,
            accepted_guess: None,
            query: Query::default(),
            findings: Findings::default(),
            answered: None,
            job: None,
            is_wanted: false,
        }
    }

    pub(crate) fn name(&self) -> Option<String> {
        self.path.as_deref().map(file_name)
    }

    pub(super) fn bookmark(&self, index: usize) -> Option<Bookmark> {
        let read_as = self.variant.map(|variant| variant.to_string()).unwrap_or_default();
        Some(Bookmark { path: self.path.clone()?, index, count: self.count(), read_as })
    }

    pub(crate) fn count(&self) -> usize {
        self.file.count()
    }

    /// The indices of the games that the table lists.
    pub(crate) fn listed(&self) -> &[usize] {
        &self.findings.listed
    }

    pub(crate) fn row(&self, index: usize) -> Option<&Row> {
        self.findings.rows.get(index)
    }

    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|(job, _)| job.progress())
    }

    pub(super) fn cancel(&mut self) {
        (self.job, self.is_wanted) = (None, false);
    }

    /// Takes in a finished search, and starts the next if the query has changed meanwhile.
    pub(super) fn hear_job(&mut self, waker: &Waker) {
        if let Some(findings) = self.job.as_ref().and_then(|(job, _)| job.result()) {
            (self.findings, self.answered) = (findings, self.job.take().map(|(_, query)| query));
        }
        self.job.take_if(|(_, query)| query.reaching != self.query.reaching);
        if self.is_wanted && self.job.is_none() && self.answered.as_ref() != Some(&self.query) {
            let (file, variant, query, known) =
                (self.file.clone(), self.variant, self.query.clone(), self.findings.clone());
            let search = move |worker: &Worker<Findings>| {
                replay(&file, variant, &query, known, worker).into_iter().for_each(|it| worker.send(list(&query, it)))
            };
            self.job = Some((Job::spawn(waker, search), self.query.clone()));
        }
    }
}

/// Adds to `known` whatever the query needs from the games themselves; `None` if it is cancelled.
fn replay(
    file: &GameFile,
    variant: Option<Variant>,
    query: &Query,
    mut known: Findings,
    worker: &Worker<Findings>,
) -> Option<Findings> {
    let sought = query.reaching.filter(|&sought| known.reaching.as_ref().is_none_or(|(done, _)| *done != sought));
    let (needs_rows, mut rows, mut reaches) = (known.rows.is_empty(), Vec::new(), Vec::new());
    for index in (0..file.count()).take_while(|_| needs_rows || sought.is_some()) {
        worker.watch(index as f32 / file.count() as f32).continue_value()?;
        let read = file.game(index, variant);
        let (game, tree) = (&read.game, read.game.tree());
        rows.extend(needs_rows.then(|| Row::of(game, read.fault.is_some())));
        reaches.extend(sought.map(|(rules, position)| {
            let is_sought = |node: NodeId| tree[node].position.as_set_up() == position.as_set_up();
            game.rules().board().squares() == rules.board().squares() && tree.line_from(NodeId::ROOT).any(is_sought)
        }));
    }
    if needs_rows {
        known.rows = Arc::new(rows);
    }
    known.reaching = sought.map(|sought| (sought, Arc::new(reaches))).or(known.reaching);
    Some(known)
}

fn list(query: &Query, findings: Findings) -> Findings {
    let (rows, text) = (&findings.rows, query.text.to_lowercase());
    let reaches = findings.reaching.as_ref().filter(|_| query.reaching.is_some()).map(|(_, reaches)| reaches);
    let mentions = |row: &Row| {
        let fields = if text.is_empty() { String::new() } else { row.fields.to_lowercase() };
        text.split_whitespace().all(|word| fields.contains(word))
    };
    let mut listed: Vec<_> = (0..rows.len())
        .filter(|&index| reaches.is_none_or(|reaches| reaches[index]) && mentions(&rows[index]))
        .collect();
    listed.sort_by_cached_key(|&index| rows[index].sort_key(query.sort));
    if query.descending {
        listed.reverse();
    }
    Findings { listed: Arc::new(listed), ..findings }
}

impl App {
    pub(super) fn show_games(&mut self) {
        let Some(mut query) = self.collection.as_ref().map(|collection| collection.query.clone()) else { return };
        // A search for a position that has left the board would only puzzle.
        query.reaching.take_if(|(_, position)| position != self.game().position());
        self.dialog = Some(Dialog::Games);
        self.search_collection(query);
    }

    pub(super) fn search_collection(&mut self, query: Query) {
        if let Some(collection) = &mut self.collection {
            (collection.query, collection.is_wanted) = (query, true);
            collection.hear_job(&self.waker);
        }
    }

    pub(super) fn dismiss_banner(&mut self) {
        let was_guess = self.banner.take().is_some_and(|banner| banner.offers_variants);
        let guess = self.game_in_collection().filter(|_| was_guess).map(|_| self.game().rules().variant());
        if let Some(collection) = &mut self.collection {
            collection.accepted_guess = guess.or(collection.accepted_guess);
        }
    }

    /// The index in the collection of the game on the board.
    pub(crate) fn game_in_collection(&self) -> Option<usize> {
        let (excerpt, collection) = (self.document.excerpt.as_ref()?, self.collection.as_ref()?);
        Arc::ptr_eq(&excerpt.file, &collection.file).then_some(excerpt.index)
    }

    /// The game this many places on in the table, or in the file if the table does not list the one on the board.
    pub(super) fn neighbouring_game(&self, offset: isize) -> Option<usize> {
        let (index, collection) = (self.game_in_collection()?, self.collection.as_ref()?);
        match collection.listed().iter().position(|&listed| listed == index) {
            Some(place) => collection.listed().get(place.checked_add_signed(offset)?).copied(),
            None => index.checked_add_signed(offset).filter(|&next| next < collection.count()),
        }
    }
}
