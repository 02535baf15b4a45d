//! What has been learned, for each set of rules.

use serde::{Deserialize, Serialize};

use super::setup::RuleSet;
use crate::coach::{Lesson, Puzzle, Skill};
use crate::game::Game;
use crate::rules::Rules;

/// How many puzzles can wait, and how many from the user's own games are remembered as done.
const MOST_KEPT: usize = 50;
const MOST_DONE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(super) rules: RuleSet,
    /// The ids of the finished lessons.
    #[serde(default)]
    lessons: Vec<String>,
    /// The solved exercises of unfinished lessons: each lesson's id, and the exercise's place in it.
    #[serde(default)]
    exercises: Vec<(String, usize)>,
    #[serde(default)]
    skill: u8,
    #[serde(default)]
    pub(crate) puzzles_solved: u32,
    /// Puzzles from the user's own games that wait to be solved, the oldest first.
    #[serde(default)]
    kept: Vec<KeptPuzzle>,
    /// The positions of those that have been played, which are not offered again.
    #[serde(default)]
    done: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptPuzzle {
    fen: String,
    solution: Vec<String>,
}

impl KeptPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let game = puzzle.to_game();
        let solution = game.line()[1..].iter().map(|&node| game.tree().text(node)).collect();
        Self { fen: game.rules().fen(game.start()), solution }
    }

    fn puzzle(&self, rules: &Rules) -> Option<Puzzle> {
        let mut game = Game::from_position(rules, rules.parse_fen(&self.fen).ok()?);
        for text in &self.solution {
            game.play(text).ok()?;
        }
        Puzzle::from_game(&game)
    }
}

fn add_missing<T: PartialEq>(ours: &mut Vec<T>, mut theirs: Vec<T>) {
    theirs.retain(|item| !ours.contains(item));
    ours.append(&mut theirs);
}

impl Progress {
    pub(super) fn new(rules: &Rules) -> Self {
        let rules = RuleSet::new(rules, "");
        Self {
            rules,
            lessons: Vec::new(),
            exercises: Vec::new(),
            skill: 0,
            puzzles_solved: 0,
            kept: Vec::new(),
            done: Vec::new(),
        }
    }

    /// Adds what another window has learned meanwhile.
    pub(super) fn absorb(&mut self, theirs: Self) {
        add_missing(&mut self.lessons, theirs.lessons);
        add_missing(&mut self.exercises, theirs.exercises);
        add_missing(&mut self.kept, theirs.kept);
        add_missing(&mut self.done, theirs.done);
        self.kept.retain(|kept| !self.done.contains(&kept.fen));
        self.puzzles_solved = self.puzzles_solved.max(theirs.puzzles_solved);
    }

    pub(crate) fn has_finished(&self, lesson: Lesson) -> bool {
        self.lessons.iter().any(|id| id == lesson.id())
    }

    pub(crate) fn finish(&mut self, lesson: Lesson) {
        if !self.has_finished(lesson) {
            self.lessons.push(lesson.id().to_owned());
        }
        self.exercises.retain(|(id, _)| id != lesson.id());
    }

    pub(crate) fn has_solved(&self, lesson: Lesson, exercise: usize) -> bool {
        self.exercises.contains(&(lesson.id().to_owned(), exercise))
    }

    pub(crate) fn note_solved(&mut self, lesson: Lesson, exercise: usize) {
        if !self.has_finished(lesson) {
            add_missing(&mut self.exercises, vec![(lesson.id().to_owned(), exercise)]);
        }
    }

    /// The place in `course` of the first lesson that is not finished.
    pub(crate) fn next_lesson(&self, course: &[Lesson]) -> Option<usize> {
        course.iter().position(|&lesson| !self.has_finished(lesson))
    }

    pub(crate) fn skill(&self) -> Skill {
        Skill::from_points(self.skill)
    }

    pub(crate) fn set_skill(&mut self, skill: Skill) {
        self.skill = skill.points();
    }

    pub(crate) fn kept_count(&self) -> usize {
        self.kept.len()
    }

    pub(crate) fn is_waiting(&self, puzzle: &Puzzle) -> bool {
        self.kept.contains(&KeptPuzzle::of(puzzle))
    }

    pub(crate) fn has_done(&self, puzzle: &Puzzle) -> bool {
        self.done.contains(&KeptPuzzle::of(puzzle).fen)
    }

    pub(crate) fn keep(&mut self, puzzle: &Puzzle) {
        if !self.is_waiting(puzzle) {
            let kept = KeptPuzzle::of(puzzle);
            self.done.retain(|fen| *fen != kept.fen);
            self.kept.push(kept);
            self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
        }
    }

    pub(crate) fn first_kept(&self) -> Option<Puzzle> {
        self.kept.iter().find_map(|kept| kept.puzzle(&self.rules.rules()))
    }

    pub(crate) fn put_away(&mut self, puzzle: &Puzzle) {
        let fen = KeptPuzzle::of(puzzle).fen;
        self.kept.retain(|kept| kept.fen != fen);
        self.done.push(fen);
        self.done.drain(..self.done.len().saturating_sub(MOST_DONE));
    }
}

#[cfg(test)]
mod tests {
    use crate::app::settings::Settings;
    use crate::coach::Lesson;
    use crate::rules::Variant;

    #[test]
    fn what_two_windows_learn_under_the_same_rules_adds_up() {
        let rules = Variant::English.rules();
        let course = Lesson::course(rules);
        let [ours, theirs] = [0, 1].map(|place| {
            let mut settings = Settings::default();
            settings.progress_mut(rules).finish(course[place]);
            settings
        });
        assert_eq!(ours.merged(&Settings::default(), theirs).progress(rules).next_lesson(&course), Some(2));
    }
}
