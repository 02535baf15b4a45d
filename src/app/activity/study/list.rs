//! The list beside the board, of Our games or of the open files, and what its games played in the position on view.

use crate::app::action::PageAction;
use crate::app::keeping::{FileKey, FileRequest, GameList, Listed, Source};
use crate::app::shared::Shared;
use crate::app::view;
use crate::library::{Fortune, PlayedHere, Query, Sort};
use crate::rules::{Move, Side};
use crate::words::{self, tr};

#[derive(Clone, Debug)]
pub(crate) enum ListInput {
    Text(String),
    /// Whether to list the games in which the player had this colour.
    Colour(Side, bool),
    Fortune(Option<Fortune>),
    Years(String),
    /// The same order again turns the list round.
    Sort(Sort),
    /// Whether to list only the games that reach the position on the board.
    FollowBoard(bool),
    Open(Listed),
    Tick(Listed),
    ClearTicks,
    /// The heading to print it under.
    Title(String),
    CloseFile(FileKey),
    /// One of the moves that were played here.
    Play(Move),
}

/// Our games, or one of the open files.
pub(crate) struct Section<'a> {
    pub(crate) key: FileKey,
    pub(crate) name: String,
    pub(crate) games: &'a GameList,
    pub(crate) is_unsaved: bool,
    pub(crate) can_close: bool,
}

/// The list as it is shown.
pub(crate) struct ListView<'a> {
    pub(crate) source: Source,
    pub(crate) query: &'a Query,
    pub(crate) sections: Vec<Section<'a>>,
    pub(crate) on_board: Option<Listed>,
    pub(crate) sheet_title: String,
    /// `None` until it is known, and while it would give an answer away.
    pub(crate) played: Option<PlayedHere>,
}

impl Source {
    /// The action that shows and hides this list.
    pub(crate) fn switch(self) -> PageAction {
        match self {
            Self::OurGames => PageAction::OurGames,
            Self::File => PageAction::Games,
        }
    }
}

impl<'a> ListView<'a> {
    pub(in crate::app) fn of(source: Source, shared: &'a Shared) -> Option<Self> {
        let workspace = &shared.workspace;
        let files = if source == Source::File { workspace.files() } else { Vec::new() };
        let section = |(key, games)| {
            let file = files.iter().find(|file| file.key == key);
            let is_unsaved = file.is_some_and(|file| file.is_unsaved());
            let is_other = file.is_some() && workspace.file().is_some_and(|current| current.key != key);
            let name = file.map_or_else(|| tr!("our-games"), |file| file.name());
            Section { key, name, games, is_unsaved, can_close: is_other && !is_unsaved }
        };
        let sections: Vec<_> = workspace.lists().into_iter().map(section).collect();
        let here = workspace.on_view();
        let parts: Option<Vec<_>> = sections.iter().map(|section| section.games.played(here)).collect();
        let parts = parts.filter(|_| !view::hides_answer(shared.document()));
        Some(Self {
            source,
            query: &workspace.list()?.query,
            sections,
            on_board: workspace.listed_on_board(),
            sheet_title: workspace.sheet_title(),
            played: parts.map(|parts| PlayedHere::sum(parts, &here.rules)),
        })
    }

    fn sum(&self, count: impl Fn(&GameList) -> usize) -> usize {
        self.sections.iter().map(|section| count(section.games)).sum()
    }

    pub(crate) fn count(&self) -> usize {
        self.sum(|games| games.library().count())
    }

    pub(crate) fn shown(&self) -> usize {
        self.sum(|games| games.listed().len())
    }

    pub(crate) fn ticked(&self) -> usize {
        self.sum(|games| games.ticked.len())
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.sections.iter().all(|section| section.games.is_listed())
    }

    pub(crate) fn title(&self) -> String {
        match &self.sections[..] {
            [only] => only.name.clone(),
            several => tr!("games-files", count = several.len()),
        }
    }

    /// The line under the title.
    pub(crate) fn count_line(&self) -> String {
        let count = words::grouped(self.count());
        let shown = words::grouped(self.shown());
        if self.ticked() > 0 {
            tr!("games-ticked", shown = words::grouped(self.ticked()), count = count)
        } else if self.query.reaching.is_some() {
            tr!("games-reach", shown = shown, count = count)
        } else if self.shown() < self.count() && self.is_listed() {
            tr!("games-count", shown = shown, count = count)
        } else {
            tr!("games-all", number = self.count(), count = count)
        }
    }
}

pub(super) fn take(input: ListInput, shared: &mut Shared) {
    match input {
        ListInput::Open(listed) => return shared.request_file(FileRequest::OpenListed(listed)),
        ListInput::CloseFile(key) => return shared.request_file(FileRequest::CloseOther(key)),
        _ => {}
    }
    let here = shared.workspace.on_view();
    for (key, GameList { query, ticked, title, .. }) in shared.workspace.lists_mut() {
        match input.clone() {
            ListInput::Text(text) => query.text = text,
            ListInput::Colour(side, is_on) => query.colours[side.index()] = is_on,
            ListInput::Fortune(fortune) => query.fortune = fortune,
            ListInput::Years(years) => query.years = years,
            ListInput::Sort(sort) => {
                query.descending = query.sort == sort && !query.descending;
                query.sort = sort;
            }
            ListInput::FollowBoard(follows) => query.reaching = follows.then_some(here),
            ListInput::Play(_) => query.reaching = Some(here),
            ListInput::Tick(Listed { file, id }) if file == key => _ = ticked.remove(&id) || ticked.insert(id),
            ListInput::ClearTicks => ticked.clear(),
            ListInput::Title(text) => *title = Some(text),
            ListInput::Tick(_) | ListInput::Open(_) | ListInput::CloseFile(_) => {}
        }
    }
}
