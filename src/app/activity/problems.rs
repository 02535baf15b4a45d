//! Solving the problems of a file, one after another, with their moves hidden. Nothing in the file or the game changes.

use std::collections::BTreeMap;

use super::behaviour::Behaviour;
use super::drill::Drill;
use crate::app::action::{Action, ExerciseAction};
use crate::app::board::{Gesture, Prompt, Scene, Tone};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::app::view;
use crate::app::voice::Speech;
use crate::coach::{Exercise, PuzzleResult, Task};
use crate::computer::{Stop, TableSize, Tables};
use crate::game::Game;
use crate::library::{GameId, Library};
use crate::rules::{Move, Position};
use crate::words::{Sentence, sentence, tr};

/// The move with which a pupil has begun on the problem, before it was set as an exercise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FirstTry(pub(in crate::app) Move);

struct Problem {
    index: usize,
    heading: Sentence,
    notes: String,
    /// The file's position and the loser's move in it, if the exercise starts after that.
    lead_in: Option<(Position, Move)>,
    exercise: Exercise,
}

pub(crate) struct Problems {
    /// Empty if there is only the game on the board.
    library: Library,
    /// The problem's place among the games.
    index: usize,
    /// The problem's title, and its author and task.
    pub(crate) heading: Sentence,
    /// The file's comments, which take the task's place once it is done.
    notes: String,
    drill: Option<Drill>,
    finding: Option<Job<Option<Problem>>>,
    /// The way that is being searched: `Next` or `Previous`.
    searched_way: Option<ExerciseAction>,
    /// The ways in which the file has turned out to have no further problem.
    dead_ends: Vec<ExerciseAction>,
    /// The state of the solved endings when the problem was set.
    tables: u64,
    first_try: Option<Move>,
    /// How each problem that was set has gone, by its place. The first time that it is solved counts.
    results: BTreeMap<usize, PuzzleResult>,
    /// The last problem has been left, and the tally is on show.
    pub(crate) is_over: bool,
}

impl Problems {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let in_file = shared.workspace.file_game();
        let (library, index) = in_file.map(|(library, id)| (library.clone(), library.place_of(id))).unwrap_or_default();
        let game = shared.game().clone();
        let heading = view::problem_heading(&game);
        let tables = shared.table_maker.tables(game.rules());
        let finding = shared.jobs.work_out(move |stop| Some(problem(&game, index, &tables, stop)));
        Self {
            library,
            index,
            heading,
            notes: String::new(),
            drill: None,
            finding: Some(finding),
            searched_way: None,
            dead_ends: Vec::new(),
            tables: shared.table_maker.revision(),
            first_try: None,
            results: BTreeMap::new(),
            is_over: false,
        }
    }

    pub(crate) fn title(&self) -> String {
        tr!("problems-title", number = self.index + 1, count = self.count())
    }

    /// The heading, with the file's comments once the problem is solved.
    pub(crate) fn about(&self) -> Sentence {
        let shows_notes = !self.notes.is_empty() && self.drill.as_ref().is_some_and(Drill::is_solved);
        Sentence::new(self.heading.lead.clone(), if shows_notes { &self.notes } else { &self.heading.detail }.clone())
    }

    pub(super) fn input(&mut self, FirstTry(played): FirstTry, _: &mut Shared) {
        self.first_try = Some(played);
    }

    fn tally(&self) -> Sentence {
        let count = |result| self.results.values().filter(|&&it| it == result).count();
        let at_once = count(PuzzleResult::Solved);
        let in_all = at_once + count(PuzzleResult::SolvedWithHelp);
        sentence!("problems-tally", solved = in_all, count = self.results.len(), first = at_once)
    }

    fn count(&self) -> usize {
        self.library.count().max(1)
    }

    fn search(&mut self, way: ExerciseAction, shared: &mut Shared) {
        self.searched_way = Some(way);
        self.is_over = false;
        if way == ExerciseAction::Next {
            self.find(self.index + 1..self.count(), shared);
        } else {
            self.find((0..self.index).rev(), shared);
        }
    }

    /// Has the first of these games that is a problem put on the board.
    fn find(&mut self, indices: impl Iterator<Item = usize> + Send + 'static, shared: &mut Shared) {
        let rules =
            *self.drill.as_ref().map_or(shared.workspace.document().game().rules(), |drill| drill.exercise().rules());
        let tables = shared.table_maker.tables(&rules);
        let library = self.library.clone();
        self.finding = Some(shared.jobs.work_out(move |stop| {
            let ids: Vec<GameId> = library.ids().collect();
            let read = |index: usize| library.game(*ids.get(index)?).filter(|read| read.fault.is_none());
            Some(indices.take_while(|_| !stop()).find_map(|index| problem(&read(index)?.game, index, &tables, stop)))
        }));
    }
}

fn problem(game: &Game, index: usize, tables: &Tables, stop: Stop) -> Option<Problem> {
    let exercise = Exercise::from_problem(game, Some(tables), stop)?;
    let rules = game.rules();
    let leads_there = |&played: &Move| rules.play(game.start(), played) == *exercise.start();
    let lead_in = rules.legal_moves(game.start()).iter().find(leads_there).map(|played| (*game.start(), played));
    Some(Problem { index, heading: view::problem_heading(game), notes: view::solution_notes(game), lead_in, exercise })
}

impl Behaviour for Problems {
    fn inner(&self) -> Option<&dyn Behaviour> {
        self.drill.as_ref().filter(|_| !self.is_over).map(|drill| drill as _)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.drill.as_mut().filter(|_| !self.is_over).map(|drill| drill as _)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Exercise(way) if self.dead_ends.contains(&way) => false,
            Action::Exercise(ExerciseAction::Next) => self.count() > 1 && !self.is_over,
            Action::Exercise(ExerciseAction::Previous) => self.index > 0,
            _ => self.inner().is_some_and(|drill| drill.allows(action, shared)),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Exercise(way @ (ExerciseAction::Next | ExerciseAction::Previous)) => self.search(way, shared),
            _ => self.inner_mut().into_iter().for_each(|drill| drill.perform(action, shared)),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.inner_mut().into_iter().for_each(|drill| drill.tick(shared));
        if let Some(drill) = &self.drill {
            let result = self.results.entry(self.index).or_insert(PuzzleResult::GivenUp);
            if *result == PuzzleResult::GivenUp {
                *result = drill.result();
            }
        }
        let has_more_tables = std::mem::replace(&mut self.tables, shared.table_maker.revision()) != self.tables;
        let is_worked_out = |drill: &Drill| drill.is_untried() && matches!(drill.exercise().task(), Task::Study(_));
        let is_idle_in_file = self.finding.is_none() && self.library.count() > 0;
        if has_more_tables && is_idle_in_file && self.drill.as_ref().is_some_and(is_worked_out) {
            // Its solution was only searched for, and can now be exact.
            self.find(self.index..=self.index, shared);
        }
        let Some(found) = Job::finish(&mut self.finding) else { return };
        let Some(Problem { index, heading, notes, lead_in, exercise }) = found else {
            self.is_over = self.searched_way == Some(ExerciseAction::Next) && self.results.len() > 1;
            if !self.is_over {
                self.dead_ends.extend(self.searched_way);
                shared.notices.confirm(sentence!("problems-none"));
            }
            return;
        };
        self.index = index;
        self.heading = heading;
        self.notes = notes;
        let drill = self.drill.insert(Drill::new(exercise));
        let first_try = self.first_try.take();
        if let Some((before, played)) = lead_in {
            drill.lead_in(before, played, shared.now);
        } else if let Some(played) = first_try {
            let text = shared.game().legal_moves().full_text(played);
            for gesture in text.chars().map(Gesture::Type).chain([Gesture::PlayTyped]) {
                drill.enter(gesture, shared);
            }
        }
        self.dead_ends.clear();
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let game = shared.game();
        let Some(drill) = &self.drill else {
            return Some(Scene::plain(game.rules(), *game.start(), shared.bottom, shared.look(game.rules())));
        };
        let scene = drill.scene(shared)?;
        Some(if self.is_over { Scene::plain(&scene.rules, scene.position, scene.bottom, scene.look) } else { scene })
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        match (&self.drill, &self.finding) {
            _ if self.is_over => Some(Prompt::new(Tone::Success, self.tally())),
            _ if shared.notices.flash.is_some() => shared.notices.flash.clone(),
            (Some(drill), _) => drill.prompt(shared),
            (None, Some(_)) => Some(Prompt::new(Tone::Calm, tr!("drill-preparing"))),
            (None, None) => Some(Prompt::new(Tone::Calm, sentence!("problems-none"))),
        }
    }

    fn speech(&self, shared: &Shared) -> Option<Speech> {
        self.drill.as_ref().filter(|_| !self.is_over)?.speech_for(None, shared)
    }

    /// A shot with its solution needs none.
    fn wanted_tables(&self, _: &Shared) -> Option<TableSize> {
        const AN_ENDING: usize = 5;
        let exercise = self.drill.as_ref()?.exercise();
        let is_ending = matches!(exercise.task(), Task::Study(_)) || exercise.start().occupied().len() <= AN_ENDING;
        is_ending.then_some(TableSize::Large)
    }
}
