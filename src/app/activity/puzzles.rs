//! Puzzles for one set of rules: three for today, and more on request. Those that are due come before new ones.

use std::cmp::Reverse;

use super::behaviour::Behaviour;
use super::drill::{Drill, empty_board};
use crate::app::action::{Action, ExerciseAction};
use crate::app::board::{Prompt, Scene, Tone};
use crate::app::job::Job;
use crate::app::keeping::FileRequest;
use crate::app::people::Person;
use crate::app::settings::RuleSet;
use crate::app::shared::Shared;
use crate::app::voice::Speech;
use crate::coach::{Grade, Puzzle, PuzzleFinder, PuzzleResult, Skill, Theme};
use crate::game::{Game, NodeId, PersonId, Player};
use crate::rules::Rules;
use crate::storage::{GamesFolder, LockedFile};
use crate::words::{self, Sentence, sentence, tr};

pub(crate) const FOR_TODAY: u32 = 3;
/// How many of the latest games are looked through for shots.
const OWN_GAMES: usize = 5;
/// How far back in Our games those are looked for.
const LATEST_GAMES: usize = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzlesInput {
    Grade(Grade),
    Theme(Option<Theme>),
    /// Goes on after the three for today.
    More,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    New,
    OwnGame,
    PlayedBefore,
}

struct Current {
    puzzle: Puzzle,
    drill: Drill,
    source: Source,
    /// Its result has gone into the user's progress.
    is_counted: bool,
}

pub(crate) struct Puzzles {
    set: RuleSet,
    /// `None` for a guest.
    pub(crate) learner: Option<PersonId>,
    rules: Rules,
    pub(crate) theme: Option<Theme>,
    wants_more: bool,
    /// Puzzles are being added to a file, so only new ones are wanted.
    is_collecting: bool,
    current: Option<Current>,
    /// The next one is found while this one is being solved.
    next: Option<Puzzle>,
    finder: Option<PuzzleFinder>,
    finding: Option<Job<(PuzzleFinder, Puzzle)>>,
    reading_own_games: Option<Job<Vec<Puzzle>>>,
}

impl Puzzles {
    pub(super) fn new(set: RuleSet, learner: Option<PersonId>, shared: &Shared) -> Self {
        let rules = set.rules();
        Self {
            set,
            learner,
            rules,
            theme: None,
            wants_more: false,
            is_collecting: false,
            current: None,
            next: None,
            finder: Some(PuzzleFinder::awaited(&rules)),
            finding: None,
            reading_own_games: Some(read_own_games(rules, learner, shared)),
        }
    }

    pub(crate) fn title(&self) -> String {
        tr!("puzzles-title", game = words::short_rules_name(&self.rules, &self.set.name))
    }

    /// Where the puzzle comes from. Its theme would give it away, so it is named afterwards.
    pub(crate) fn about(&self, shared: &Shared) -> Sentence {
        let played = shared.progress(self.learner, &self.rules).puzzles_played(shared.today());
        let number = played + u32::from(!self.current.as_ref().is_some_and(|current| current.is_counted));
        let detail = match &self.current {
            Some(current) if current.drill.is_solved() => {
                tr!("puzzles-theme", theme = words::theme_name(current.puzzle.theme()))
            }
            Some(current) if current.source == Source::OwnGame => tr!("puzzles-own"),
            Some(current) if current.source == Source::PlayedBefore => tr!("puzzles-back"),
            _ => tr!("puzzles-about"),
        };
        let lead = if number <= FOR_TODAY {
            tr!("puzzles-today", number = number)
        } else {
            tr!("puzzles-number", number = number)
        };
        Sentence::new(lead, detail)
    }

    pub(in crate::app) fn stars_today(&self, shared: &Shared) -> u32 {
        shared.progress(self.learner, &self.rules).puzzle_stars(shared.today())
    }

    pub(in crate::app) fn is_done_for_today(&self, shared: &Shared) -> bool {
        let played = shared.progress(self.learner, &self.rules).puzzles_played(shared.today());
        played >= FOR_TODAY && !self.wants_more && !self.is_collecting && self.current.is_none()
    }

    pub(crate) fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(|theme| theme.suits(&self.rules))
    }

    /// The grade that is being asked for.
    pub(crate) fn grade(&self, shared: &Shared) -> Grade {
        shared.progress(self.learner, &self.rules).skill().grade()
    }

    pub(super) fn input(&mut self, input: PuzzlesInput, shared: &mut Shared) {
        match input {
            PuzzlesInput::More => return self.wants_more = true,
            PuzzlesInput::Grade(grade) => shared.progress_mut(self.learner, &self.rules).set_skill(Skill::at(grade)),
            PuzzlesInput::Theme(theme) => self.theme = theme,
        }
        self.current = None;
        self.next = None;
        self.finding = None;
        self.finder = Some(PuzzleFinder::awaited(&self.rules));
    }

    fn count_result(&mut self, shared: &mut Shared) {
        let Some(current) = self.current.as_mut().filter(|current| !current.is_counted) else { return };
        current.is_counted = true;
        let today = shared.today();
        let progress = shared.progress_mut(self.learner, &self.rules);
        let result = current.drill.result();
        progress.puzzles_solved = progress.puzzles_solved.saturating_add(u32::from(current.drill.is_solved()));
        progress.note_puzzle(&current.puzzle, result, today);
        // A puzzle of the user's own may be of any grade, so failing it says nothing.
        if current.source == Source::New || result == PuzzleResult::Solved {
            progress.set_skill(progress.skill().after(result));
        }
    }

    fn find_next(&mut self, shared: &Shared) {
        if let Some((finder, puzzle)) = Job::finish(&mut self.finding) {
            self.finder = Some(finder);
            self.next = Some(puzzle);
        }
        if self.current.is_none() && !self.is_done_for_today(shared) {
            let progress = shared.progress(self.learner, &self.rules);
            let due = progress.first_due(shared.today()).filter(|_| self.theme.is_none() && !self.is_collecting);
            let due =
                due.map(|(puzzle, is_back)| (puzzle, if is_back { Source::PlayedBefore } else { Source::OwnGame }));
            let start = |(puzzle, source): (Puzzle, _)| Current {
                drill: Drill::new(puzzle.exercise().clone()),
                puzzle,
                source,
                is_counted: false,
            };
            self.current = due.or_else(|| Some((self.next.take()?, Source::New))).map(start);
        }
        if let Some(mut finder) = self.finder.take_if(|_| self.next.is_none()) {
            let grade = self.grade(shared);
            let theme = self.theme;
            self.finding = Some(shared.jobs.work_out(move |stop| {
                let puzzle = finder.find(Some(grade), theme, stop)?;
                Some((finder, puzzle))
            }));
        }
    }
}

/// Looks for the shots in the game on the board and the latest ones before it, if `learner` played them by `rules`.
fn read_own_games(rules: Rules, learner: Option<PersonId>, shared: &Shared) -> Job<Vec<Puzzle>> {
    let learner = learner.and_then(|id| shared.people.get(id)).cloned();
    let on_board = shared.game().clone();
    let folder = shared.workspace.home().games.clone();
    let is_learner = move |player: &Player| {
        let was_there = |person: &Person| player.person == Some(person.id) || person.has_claimed(&player.name);
        learner.as_ref().is_none_or(was_there)
    };
    let is_own = move |game: &Game| *game.rules() == rules && !game.imported && game.players.iter().any(&is_learner);
    shared.jobs.work_out(move |stop| {
        let mut files = folder.files();
        files.sort_by_key(|file| Reverse(file.written));
        let earlier = files.iter().take(LATEST_GAMES).filter(|file| !LockedFile::is_taken(&file.path));
        let games = [on_board].into_iter().chain(earlier.filter_map(|file| GamesFolder::read(&file.path)));
        let mut puzzles = Vec::new();
        for game in games.filter(is_own).take(OWN_GAMES) {
            // The last position is left out, since a game in progress must not have its next move given away.
            let mut line: Vec<_> = game.tree().line_from(NodeId::ROOT).collect();
            line.pop();
            puzzles.extend(Puzzle::all_in(game.tree(), &line, stop));
        }
        Some(puzzles)
    })
}

impl Behaviour for Puzzles {
    fn inner(&self) -> Option<&dyn Behaviour> {
        self.current.as_ref().map(|current| &current.drill as _)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.current.as_mut().map(|current| &mut current.drill as _)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        let Some(current) = &self.current else { return false };
        match action {
            Action::Exercise(ExerciseAction::Next) => true,
            Action::Exercise(ExerciseAction::AddAsProblem) => shared.workspace.is_free(),
            _ => current.drill.allows(action, shared),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Some(current) = &mut self.current else { return };
        match action {
            Action::Exercise(ExerciseAction::Next) => self.count_result(shared),
            Action::Exercise(ExerciseAction::AddAsProblem) => {
                shared.request_file(FileRequest::AddPuzzle(words::as_problem(&current.puzzle).into()));
                self.is_collecting = true;
            }
            _ => return current.drill.perform(action, shared),
        }
        self.current = None;
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.inner_mut().into_iter().for_each(|drill| drill.tick(shared));
        let mut own = Job::finish(&mut self.reading_own_games).unwrap_or_default();
        own.retain(|puzzle| !shared.progress(self.learner, &self.rules).has_done(puzzle));
        own.sort_by_key(Puzzle::grade);
        for puzzle in own {
            shared.progress_mut(self.learner, &self.rules).keep(&puzzle);
        }
        if self.is_solved() {
            self.count_result(shared);
        }
        self.find_next(shared);
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        self.inner().map_or_else(|| Some(empty_board(&self.rules, shared)), |drill| drill.scene(shared))
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        match (&self.current, &self.finding) {
            _ if shared.notices.flash.is_some() => shared.notices.flash.clone(),
            _ if self.is_done_for_today(shared) => Some(Prompt::new(Tone::Success, sentence!("puzzles-done"))),
            (Some(current), _) => current.drill.prompt(shared),
            (None, Some(_)) => Some(Prompt::new(Tone::Calm, tr!("puzzles-finding"))),
            (None, None) => Some(Prompt::new(Tone::Calm, sentence!("puzzles-none"))),
        }
    }

    fn speech(&self, shared: &Shared) -> Option<Speech> {
        self.current.as_ref()?.drill.speech_for(self.learner, shared)
    }
}
