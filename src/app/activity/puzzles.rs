//! Puzzles for one set of rules: first those from the user's own games, and then new ones without end.

use std::ops::ControlFlow;

use super::coached::{Coached, empty_board};
use crate::app::action::Action;
use crate::app::board::{Drill, Prompt, Scene, Tone};
use crate::app::job::{Job, Jobs};
use crate::app::settings::RuleSet;
use crate::app::shared::Shared;
use crate::coach::{Grade, Puzzle, PuzzleFinder, PuzzleResult, Skill};
use crate::game::{Game, NodeId};
use crate::rules::Rules;
use crate::storage::{UserFolders, open_games};
use crate::words::{self, Sentence, sentence, tr};

/// How many of the latest games are looked through for shots.
const OWN_GAMES: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzlesInput {
    Grade(Grade),
}

struct Current {
    puzzle: Puzzle,
    drill: Drill,
    is_own: bool,
    /// Its result has gone into the user's progress.
    is_counted: bool,
}

pub(crate) struct Puzzles {
    set: RuleSet,
    rules: Rules,
    current: Option<Current>,
    /// The next one is found while this one is being solved.
    next: Option<Puzzle>,
    finder: Option<PuzzleFinder>,
    finding: Option<Job<(PuzzleFinder, Puzzle)>>,
    reading_own_games: Option<Job<Vec<Puzzle>>>,
}

impl Puzzles {
    pub(super) fn new(set: RuleSet, home: Option<&UserFolders>, shared: &Shared) -> Self {
        let rules = set.rules();
        Self {
            set,
            rules,
            current: None,
            next: None,
            finder: Some(PuzzleFinder::new(&rules, fastrand::u64(..))),
            finding: None,
            reading_own_games: Some(read_own_games(rules, shared.game().clone(), home.cloned(), &shared.jobs)),
        }
    }

    pub(crate) fn title(&self) -> String {
        tr!("puzzles-title", game = words::short_rules_name(&self.rules, &self.set.name))
    }

    /// Where the puzzle comes from, and how many have been solved.
    pub(crate) fn about(&self, shared: &Shared) -> Sentence {
        let source = match &self.current {
            Some(current) if current.is_own => tr!("puzzles-own"),
            _ => tr!(
                "puzzles-number",
                number = shared.settings.progress(&self.rules).puzzles_solved + u32::from(!self.is_counted())
            ),
        };
        Sentence::new(source, tr!("puzzles-about"))
    }

    fn is_counted(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.is_counted)
    }

    /// The grade that is being asked for.
    pub(crate) fn grade(&self, shared: &Shared) -> Grade {
        shared.settings.progress(&self.rules).skill().grade()
    }

    pub(super) fn input(&mut self, PuzzlesInput::Grade(grade): PuzzlesInput, shared: &mut Shared) {
        shared.settings.progress_mut(&self.rules).set_skill(Skill::at(grade));
        self.current = None;
        self.next = None;
        self.finding = None;
        self.finder = Some(PuzzleFinder::new(&self.rules, fastrand::u64(..)));
    }

    fn count_result(&mut self, shared: &mut Shared) {
        let Some(current) = self.current.as_mut().filter(|current| !current.is_counted) else { return };
        current.is_counted = true;
        let progress = shared.settings.progress_mut(&self.rules);
        let result = current.drill.result();
        progress.puzzles_solved = progress.puzzles_solved.saturating_add(u32::from(current.drill.is_solved()));
        if current.is_own {
            progress.put_away(&current.puzzle);
        }
        // A puzzle of the user's own may be of any grade, so failing it says nothing.
        if !current.is_own || result == PuzzleResult::Solved {
            progress.set_skill(progress.skill().after(result));
        }
    }

    fn find_next(&mut self, shared: &Shared) {
        if let Some((finder, puzzle)) = Job::finish(&mut self.finding) {
            self.finder = Some(finder);
            self.next = Some(puzzle);
        }
        if self.current.is_none() {
            let own = shared.settings.progress(&self.rules).first_kept();
            let is_own = own.is_some();
            let start = |puzzle: Puzzle| Current {
                drill: Drill::new(puzzle.exercise().clone()),
                puzzle,
                is_own,
                is_counted: false,
            };
            self.current = own.or_else(|| self.next.take()).map(start);
        }
        if let Some(mut finder) = self.finder.take_if(|_| self.next.is_none()) {
            let grade = self.grade(shared);
            self.finding = Some(shared.jobs.spawn(move |worker| {
                if let Some(puzzle) = finder.find(Some(grade), &|| worker.is_cancelled()) {
                    worker.send((finder, puzzle));
                }
            }));
        }
    }
}

/// Looks for the shots in the game on the board and the latest ones before it, if they were played here by `rules`.
fn read_own_games(rules: Rules, on_board: Game, home: Option<UserFolders>, jobs: &Jobs) -> Job<Vec<Puzzle>> {
    jobs.spawn(move |worker| {
        let copies = home.map(|home| home.recovery.unclaimed()).unwrap_or_default();
        let earlier = copies.iter().filter_map(|copy| open_games(&copy.path, &mut |_| ControlFlow::Continue(())).ok());
        let games = [on_board].into_iter().chain(earlier.map(|(file, _)| file.game(0, None).game));
        let mut puzzles = Vec::new();
        for game in games.filter(|game| *game.rules() == rules && !game.imported).take(OWN_GAMES) {
            // The last position is left out, since a game in progress must not have its next move given away.
            let mut line: Vec<_> = game.tree().line_from(NodeId::ROOT).collect();
            line.pop();
            puzzles.extend(Puzzle::all_in(game.tree(), &line, &|| worker.is_cancelled()));
        }
        worker.send(puzzles);
    })
}

impl Coached for Puzzles {
    fn drill(&self) -> Option<&Drill> {
        self.current.as_ref().map(|current| &current.drill)
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        self.current.as_mut().map(|current| &mut current.drill)
    }

    fn waiting_scene(&self, shared: &Shared) -> Scene {
        empty_board(&self.rules, shared)
    }

    fn own_prompt(&self, _: &Shared) -> Option<Prompt> {
        match (&self.current, &self.finding) {
            (Some(_), _) => None,
            (None, Some(_)) => Some(Prompt::new(Tone::Calm, tr!("puzzles-finding"))),
            (None, None) => Some(Prompt::new(Tone::Calm, sentence!("puzzles-none"))),
        }
    }

    fn offers(&self, action: Action, _: &Shared) -> bool {
        action == Action::Next && self.current.is_some()
    }

    fn take(&mut self, _: Action, shared: &mut Shared) {
        self.count_result(shared);
        self.current = None;
    }

    fn poll(&mut self, shared: &mut Shared) {
        let mut own = Job::finish(&mut self.reading_own_games).unwrap_or_default();
        own.retain(|puzzle| !shared.settings.progress(&self.rules).has_done(puzzle));
        own.sort_by_key(Puzzle::grade);
        for puzzle in own {
            shared.settings.progress_mut(&self.rules).keep(&puzzle);
        }
        if self.drill().is_some_and(Drill::is_solved) {
            self.count_result(shared);
        }
        self.find_next(shared);
    }
}
