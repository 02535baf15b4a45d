//! What has been learned, for each set of rules.

use serde::{Deserialize, Serialize};

use super::merge::{changed, merged_list};
use super::setup::RuleSet;
use crate::coach::{Lesson, Puzzle, PuzzleResult, Skill, Step};
use crate::game::Game;
use crate::rules::Rules;

/// A day, counted from 1970.
pub(crate) type Day = i32;

/// The days until a puzzle comes back: after a miss, and after each clean solution in a row. Then it is done.
const DAYS_TO_COME_BACK: [Day; 4] = [1, 3, 7, 21];

/// One learner's progress under all the rules that they have tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Learning(Vec<Progress>);

impl Learning {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn under(&self, rules: &Rules) -> Progress {
        let set = RuleSet::new(rules, "");
        self.0.iter().find(|progress| progress.rules == set).cloned().unwrap_or_else(|| Progress::new(rules))
    }

    pub(in crate::app) fn under_mut(&mut self, rules: &Rules) -> &mut Progress {
        let set = RuleSet::new(rules, "");
        let place = self.0.iter().position(|progress| progress.rules == set).unwrap_or_else(|| {
            self.0.push(Progress::new(rules));
            self.0.len() - 1
        });
        &mut self.0[place]
    }

    /// With what another window has learned since both knew `old`.
    pub(in crate::app) fn merged(self, old: &Self, Self(mut merged): Self) -> Self {
        // What has gone to the first person stays only if the other window has added to it.
        merged.retain(|theirs| !old.0.contains(theirs) || self.0.iter().any(|ours| ours.rules == theirs.rules));
        for ours in self.0.into_iter().filter(|ours| !old.0.contains(ours)) {
            match merged.iter_mut().find(|theirs| theirs.rules == ours.rules) {
                Some(theirs) => *theirs = ours.merged(&old.under(&theirs.rules.rules()), theirs.clone()),
                None => merged.push(ours),
            }
        }
        Self(merged)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    rules: RuleSet,
    /// The ids of the finished steps of the course. Each has a star for that.
    #[serde(default)]
    lessons: Vec<String>,
    /// Those that have earned more, and how many.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stars: Vec<(String, u8)>,
    /// The solved exercises of unfinished lessons: each lesson's id, and the exercise's place in it.
    #[serde(default)]
    exercises: Vec<(String, usize)>,
    #[serde(default)]
    skill: u8,
    #[serde(default)]
    pub(crate) puzzles_solved: u32,
    /// The last day on which puzzles were played, and how many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_day: Option<(Day, u32)>,
    /// The same for those that were not given up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_day_solved: Option<(Day, u32)>,
    /// Puzzles from the user's own games, and ones that were missed. The oldest is first.
    #[serde(default)]
    kept: Vec<KeptPuzzle>,
    /// The positions of those that are learned, which are not offered again.
    #[serde(default)]
    done: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptPuzzle {
    fen: String,
    solution: Vec<String>,
    /// `None` for one from a game that has not been tried yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    comes_back: Option<Return>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Return {
    day: Day,
    solved_in_a_row: usize,
}

impl KeptPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let game = puzzle.to_game();
        let solution = game.line()[1..].iter().map(|&node| game.tree().text(node)).collect();
        Self { fen: game.rules().fen(game.start()), solution, comes_back: None }
    }

    fn is_due(&self, today: Day) -> bool {
        self.comes_back.is_none_or(|it| it.day <= today)
    }

    fn puzzle(&self, rules: &Rules) -> Option<Puzzle> {
        let mut game = Game::from_position(rules, rules.parse_fen(&self.fen).ok()?);
        for text in &self.solution {
            game.play(text).ok()?;
        }
        Puzzle::from_game(&game)
    }
}

impl Progress {
    fn new(rules: &Rules) -> Self {
        Self {
            rules: RuleSet::new(rules, ""),
            lessons: Vec::new(),
            stars: Vec::new(),
            last_day: None,
            last_day_solved: None,
            exercises: Vec::new(),
            skill: 0,
            puzzles_solved: 0,
            kept: Vec::new(),
            done: Vec::new(),
        }
    }

    fn merged(self, old: &Self, theirs: Self) -> Self {
        Self {
            rules: self.rules,
            lessons: merged_list(self.lessons, &old.lessons, theirs.lessons),
            stars: merged_list(self.stars, &old.stars, theirs.stars),
            last_day: self.last_day.max(theirs.last_day),
            last_day_solved: self.last_day_solved.max(theirs.last_day_solved),
            exercises: merged_list(self.exercises, &old.exercises, theirs.exercises),
            skill: changed(self.skill, &old.skill, theirs.skill),
            puzzles_solved: theirs
                .puzzles_solved
                .saturating_add(self.puzzles_solved.saturating_sub(old.puzzles_solved)),
            kept: merged_list(self.kept, &old.kept, theirs.kept),
            done: merged_list(self.done, &old.done, theirs.done),
        }
    }

    /// The most that `step` has earned; 0 until it is finished.
    pub(crate) fn stars(&self, step: Step) -> u8 {
        let earned = self.stars.iter().filter(|(id, _)| id == step.id()).map(|&(_, stars)| stars.min(Step::MOST_STARS));
        earned.max().unwrap_or(self.lessons.iter().any(|id| id == step.id()).into())
    }

    pub(crate) fn finish(&mut self, step: Step, stars: u8) {
        if self.stars(step) == 0 {
            self.lessons.push(step.id().to_owned());
        }
        if stars > self.stars(step) {
            self.stars.retain(|(id, _)| id != step.id());
            self.stars.push((step.id().to_owned(), stars));
        }
        self.exercises.retain(|(id, _)| id != step.id());
    }

    pub(crate) fn all_stars(&self) -> u32 {
        Step::chapters(&self.rules.rules()).concat().into_iter().map(|step| u32::from(self.stars(step))).sum()
    }

    pub(crate) fn has_solved(&self, lesson: Lesson, exercise: usize) -> bool {
        self.exercises.contains(&(lesson.id().to_owned(), exercise))
    }

    pub(crate) fn note_solved(&mut self, lesson: Lesson, exercise: usize) {
        if self.stars(Step::Lesson(lesson)) == 0 && !self.has_solved(lesson, exercise) {
            self.exercises.push((lesson.id().to_owned(), exercise));
        }
    }

    /// The first step that is not finished, which after all the others is the diploma.
    pub(crate) fn next_step(&self) -> Step {
        let steps = Step::chapters(&self.rules.rules()).concat();
        steps.into_iter().find(|&step| self.stars(step) == 0).unwrap_or(Step::Diploma)
    }

    pub(crate) fn skill(&self) -> Skill {
        Skill::from_points(self.skill)
    }

    pub(crate) fn set_skill(&mut self, skill: Skill) {
        self.skill = skill.points();
    }

    pub(crate) fn puzzles_played(&self, today: Day) -> u32 {
        count_on(today, self.last_day)
    }

    pub(crate) fn puzzle_stars(&self, today: Day) -> u32 {
        count_on(today, self.last_day_solved)
    }

    fn place_of(&self, puzzle: &Puzzle) -> Option<usize> {
        let fen = KeptPuzzle::of(puzzle).fen;
        self.kept.iter().position(|kept| kept.fen == fen)
    }

    pub(crate) fn is_waiting(&self, puzzle: &Puzzle) -> bool {
        self.place_of(puzzle).is_some()
    }

    pub(crate) fn has_done(&self, puzzle: &Puzzle) -> bool {
        self.done.contains(&KeptPuzzle::of(puzzle).fen)
    }

    pub(crate) fn keep(&mut self, puzzle: &Puzzle) {
        if !self.is_waiting(puzzle) {
            let kept = KeptPuzzle::of(puzzle);
            self.done.retain(|fen| *fen != kept.fen);
            self.kept.push(kept);
        }
    }

    /// The kept puzzle to play `today`, and whether it has been played before. Those come first.
    pub(crate) fn first_due(&self, today: Day) -> Option<(Puzzle, bool)> {
        let due =
            |is_back| self.kept.iter().filter(move |kept| kept.is_due(today) && kept.comes_back.is_some() == is_back);
        due(true)
            .chain(due(false))
            .find_map(|kept| Some((kept.puzzle(&self.rules.rules())?, kept.comes_back.is_some())))
    }

    /// Counts a puzzle that was played `today`. One that was missed or kept comes back, ever later.
    pub(crate) fn note_puzzle(&mut self, puzzle: &Puzzle, result: PuzzleResult, today: Day) {
        self.last_day = Some((today, self.puzzles_played(today).saturating_add(1)));
        if result != PuzzleResult::GivenUp {
            self.last_day_solved = Some((today, self.puzzle_stars(today).saturating_add(1)));
        }
        let kept = self.place_of(puzzle).map(|place| self.kept.remove(place));
        let solved_in_a_row = match (&kept, result) {
            (None, PuzzleResult::Solved) => return,
            (Some(kept), PuzzleResult::Solved) => kept.comes_back.map_or(0, |it| it.solved_in_a_row).saturating_add(1),
            _ => 0,
        };
        let kept = kept.unwrap_or_else(|| KeptPuzzle::of(puzzle));
        match DAYS_TO_COME_BACK.get(solved_in_a_row) {
            Some(days) => {
                self.kept.push(KeptPuzzle { comes_back: Some(Return { day: today + days, solved_in_a_row }), ..kept })
            }
            None => self.done.push(kept.fen),
        }
    }
}

fn count_on(today: Day, latest: Option<(Day, u32)>) -> u32 {
    latest.filter(|&(day, _)| day == today).map_or(0, |(_, count)| count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::Settings;
    use crate::coach::PuzzleFinder;
    use crate::rules::Variant;

    #[test]
    fn what_two_windows_learn_under_the_same_rules_adds_up() {
        let rules = Variant::English.rules();
        let steps = Step::chapters(rules).concat();
        let [ours, theirs] = [0, 1].map(|place| {
            let mut settings = Settings::default();
            settings.progress.under_mut(rules).finish(steps[place], 2);
            settings
        });
        let merged = ours.merged(&Settings::default(), theirs).progress.under(rules);
        assert_eq!((merged.next_step(), merged.all_stars()), (steps[2], 4));
    }

    #[test]
    fn a_puzzle_that_is_given_up_counts_for_today_but_earns_no_star() {
        let rules = Variant::English.rules();
        let puzzle = PuzzleFinder::new(rules, 1).find(None, None, &|| false).unwrap();
        let mut progress = Progress::new(rules);
        for result in [PuzzleResult::Solved, PuzzleResult::GivenUp, PuzzleResult::SolvedWithHelp] {
            progress.note_puzzle(&puzzle, result, 5);
        }
        assert_eq!([progress.puzzles_played(5), progress.puzzle_stars(5), progress.puzzle_stars(6)], [3, 2, 0]);
    }

    #[test]
    fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_learned() {
        let rules = Variant::English.rules();
        let puzzle = PuzzleFinder::new(rules, 1).find(None, None, &|| false).unwrap();
        let mut progress = Progress::new(rules);
        progress.note_puzzle(&puzzle, PuzzleResult::GivenUp, 0);
        let mut days = Vec::new();
        for today in 0..100 {
            if progress.first_due(today).is_some() {
                progress.note_puzzle(&puzzle, PuzzleResult::Solved, today);
                days.push(today);
            }
        }
        assert_eq!((days, progress.has_done(&puzzle)), (vec![1, 4, 11, 32], true));
    }
}
