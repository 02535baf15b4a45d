//! The parts of the app that every activity works with.

use std::time::Instant;

use super::action::{Action, PageAction};
use super::board::Look;
use super::document::{Document, Edit};
use super::effect::{Effect, Sound};
use super::job::Jobs;
use super::keeping::{FileRequest, Workspace};
use super::notices::{Notices, Subject};
use super::people::{Animal, People, Record};
use super::settings::{Aids, Day, Progress, RuleSet, Settings};
use crate::computer::TableMaker;
use crate::game::{Ending, Game, PersonId};
use crate::rules::{Move, Rules, Side};
use crate::words::{SquareNames, tr};

/// What an activity cannot do by itself, because it concerns files, questions or other activities.
pub(super) enum Request {
    Do(Action),
    /// Starts a game with these rules and the other choices on screen, and remembers them for the next one.
    StartRules(RuleSet),
    /// Opens the lessons, the puzzles or the page of one person, or of the guests.
    OpenFor(PageAction, Option<PersonId>),
    /// Has the problem on the board solved, beginning with this move.
    Solve(Move),
    File(FileRequest),
}

pub(crate) struct Shared {
    pub(super) workspace: Workspace,
    pub(super) settings: Settings,
    pub(super) people: People,
    pub(super) notices: Notices,
    pub(super) now: Instant,
    /// The side whose player sits at the bottom of the window.
    pub(super) bottom: Side,
    /// The same for the game that is about to arrive, if its players are to stay where they sit.
    pub(super) next_bottom: Option<Side>,
    /// Somebody has typed a move since the last new game, and so wants to see the names of the squares.
    pub(super) has_typed: bool,
    pub(super) table_maker: TableMaker,
    pub(super) jobs: Jobs,
    pub(super) effects: Vec<Effect>,
    pub(super) requests: Vec<Request>,
}

impl Shared {
    pub(super) fn document(&self) -> &Document {
        self.workspace.document()
    }

    pub(super) fn game(&self) -> &Game {
        self.document().game()
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.workspace.document_mut().apply(edit, self.now);
    }

    /// Takes in the people that are on the disk and not known yet.
    pub(super) fn meet_people(&mut self) {
        for path in self.people.read_new(self.workspace.home()) {
            self.notices.add(Subject::Program, tr!("person-damaged", file = path.display().to_string()));
        }
    }

    /// Who has `side` of the game on the board; `None` for a guest or the computer.
    pub(super) fn person_on(&self, side: Side) -> Option<PersonId> {
        self.people.of(self.game().player(side)).map(|person| person.id)
    }

    pub(super) fn aids(&self, player: Option<PersonId>) -> Aids {
        player.and_then(|id| self.people.get(id)).map_or(self.settings.aids, |person| person.aids)
    }

    pub(super) fn aids_mut(&mut self, player: Option<PersonId>) -> &mut Aids {
        player.and_then(|id| self.people.get_mut(id)).map_or(&mut self.settings.aids, |person| &mut person.aids)
    }

    /// The people and guests who play the game on the board.
    pub(super) fn at_table(&self) -> Vec<Option<PersonId>> {
        let sides = Side::BOTH.into_iter().filter(|&side| self.game().player(side).computer.is_none());
        sides.map(|side| self.person_on(side)).collect()
    }

    pub(super) fn today(&self) -> Day {
        const SECONDS_A_DAY: i64 = 24 * 3600;
        let now = jiff::ZonedDateTime::now();
        (now.timestamp().as_second() + i64::from(now.offset().seconds())).div_euclid(SECONDS_A_DAY) as Day
    }

    pub(super) fn add_person(&mut self, animal: Animal) -> PersonId {
        self.people.add(animal, &self.settings.progress)
    }

    /// What `learner` has learned under `rules`; `None` stands for the guests.
    pub(super) fn progress(&self, learner: Option<PersonId>, rules: &Rules) -> Progress {
        learner.and_then(|id| self.people.get(id)).map_or(&self.settings.progress, |it| &it.progress).under(rules)
    }

    pub(super) fn progress_mut(&mut self, learner: Option<PersonId>, rules: &Rules) -> &mut Progress {
        let person = learner.and_then(|id| self.people.get_mut(id));
        person.map_or(&mut self.settings.progress, |it| &mut it.progress).under_mut(rules)
    }

    /// How a person has done; `None` stands for the guests.
    pub(super) fn record(&self, player: Option<PersonId>) -> Record {
        let mut record = Record::default();
        for game in self.workspace.summaries().filter(|game| game.counts) {
            let ids = game.players.each_ref().map(|it| self.people.of(it).map(|person| person.id));
            for side in Side::BOTH {
                let [own, other] = [side, !side].map(|side| &game.players[side.index()]);
                if own.computer.is_none() && ids[side.index()].or(own.person) == player {
                    let level = other.computer.filter(|_| other.engine.is_none());
                    record.add(game.standing, side, ids[(!side).index()], level);
                }
            }
        }
        record
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    pub(super) fn end_game(&mut self, ending: Ending) {
        self.edit(Edit::End(ending));
        self.sound(Sound::End);
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn request_action(&mut self, action: impl Into<Action>) {
        self.request(Request::Do(action.into()));
    }

    pub(super) fn request_file(&mut self, request: FileRequest) {
        self.request(Request::File(request));
    }

    /// Closes the activity, and goes back to the one beneath it.
    pub(super) fn leave(&mut self) {
        self.request_action(PageAction::Leave);
    }

    /// How a board is shown under `rules`.
    pub(super) fn look(&self, rules: &Rules) -> Look {
        let is_box_game = rules.variant().standard() != rules.variant();
        let shows_names = self.settings.coordinates.unwrap_or(self.has_typed || !is_box_game || self.game().imported);
        Look {
            theme: self.settings.theme,
            names: if shows_names { SquareNames::Shown } else { SquareNames::Hidden },
            shows_moves: self.settings.move_hints,
            pace: self.settings.animation,
        }
    }
}
