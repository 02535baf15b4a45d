//! The course for one set of rules, an exercise at a time.

use super::coached::{Coached, empty_board};
use crate::app::action::Action;
use crate::app::board::{Drill, Prompt, Scene, Tone};
use crate::app::job::Job;
use crate::app::settings::RuleSet;
use crate::app::shared::{Request, Shared};
use crate::coach::{Exercise, Lesson};
use crate::rules::Rules;
use crate::words::{self, sentence, tr};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LessonsInput {
    /// By its place in the course.
    Open(usize),
    /// After the last lesson: a game under these rules.
    Play,
}

pub(crate) struct Lessons {
    set: RuleSet,
    pub(crate) rules: Rules,
    pub(crate) course: Vec<Lesson>,
    /// The open lesson's place in the course.
    pub(crate) lesson: usize,
    preparing: Option<Job<Vec<Exercise>>>,
    exercises: Vec<Exercise>,
    /// Which of the lesson's exercises have been solved.
    pub(crate) solved: Vec<bool>,
    pub(crate) exercise: usize,
    drill: Option<Drill>,
}

impl Lessons {
    /// It opens on the first lesson that is not finished.
    pub(super) fn new(set: RuleSet, shared: &Shared) -> Self {
        let rules = set.rules();
        let course = Lesson::course(&rules);
        let lesson = shared.settings.progress(&rules).next_lesson(&course).unwrap_or(0);
        let mut lessons = Self {
            set,
            rules,
            course,
            lesson,
            preparing: None,
            exercises: Vec::new(),
            solved: Vec::new(),
            exercise: 0,
            drill: None,
        };
        lessons.open(lesson, shared);
        lessons
    }

    pub(crate) fn title(&self) -> String {
        tr!("lessons-title", game = words::short_rules_name(&self.rules, &self.set.name))
    }

    /// Whether the exercise on the board is the last of the last lesson.
    pub(crate) fn is_at_the_end(&self) -> bool {
        self.lesson + 1 == self.course.len() && self.exercise + 1 >= self.exercises.len() && self.preparing.is_none()
    }

    pub(super) fn input(&mut self, input: LessonsInput, shared: &mut Shared) {
        match input {
            LessonsInput::Open(lesson) => self.open(lesson, shared),
            LessonsInput::Play => shared.request(Request::StartRules(self.set.clone())),
        }
    }

    fn open(&mut self, place: usize, shared: &Shared) {
        let Some(&lesson) = self.course.get(place) else { return };
        let rules = self.rules;
        self.lesson = place;
        self.preparing =
            Some(shared.jobs.spawn(move |worker| worker.send(lesson.exercises(&rules, &|| worker.is_cancelled()))));
        self.set_exercises(Vec::new(), shared);
    }

    /// A lesson that was left half done goes on where it was.
    fn set_exercises(&mut self, exercises: Vec<Exercise>, shared: &Shared) {
        let progress = shared.settings.progress(&self.rules);
        self.solved = (0..exercises.len()).map(|place| progress.has_solved(self.course[self.lesson], place)).collect();
        self.exercises = exercises;
        self.start(self.solved.iter().position(|&is_solved| !is_solved).unwrap_or(0));
    }

    fn start(&mut self, exercise: usize) {
        self.exercise = exercise;
        self.drill = self.exercises.get(exercise).cloned().map(Drill::new);
    }
}

impl Coached for Lessons {
    fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        self.drill.as_mut()
    }

    fn waiting_scene(&self, shared: &Shared) -> Scene {
        empty_board(&self.rules, shared)
    }

    fn own_prompt(&self, _: &Shared) -> Option<Prompt> {
        match &self.drill {
            None if self.preparing.is_some() => Some(Prompt::new(Tone::Calm, tr!("drill-preparing"))),
            None => Some(Prompt::new(Tone::Calm, tr!("work-failed"))),
            Some(drill) if drill.is_solved() && self.is_at_the_end() => {
                Some(Prompt::new(Tone::Success, sentence!("lessons-finished")))
            }
            Some(_) => None,
        }
    }

    fn offers(&self, action: Action, _: &Shared) -> bool {
        match action {
            Action::Next => !self.is_at_the_end(),
            Action::Previous => self.lesson > 0 || self.exercise > 0,
            _ => false,
        }
    }

    fn take(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Next if self.exercise + 1 < self.exercises.len() => self.start(self.exercise + 1),
            Action::Next => self.open(self.lesson + 1, shared),
            _ if self.exercise > 0 => self.start(self.exercise - 1),
            _ => self.open(self.lesson.saturating_sub(1), shared),
        }
    }

    fn poll(&mut self, shared: &mut Shared) {
        if let Some(exercises) = Job::finish(&mut self.preparing) {
            self.set_exercises(exercises, shared);
        }
        if self.drill.as_ref().is_some_and(Drill::is_solved) {
            self.solved[self.exercise] = true;
            let progress = shared.settings.progress_mut(&self.rules);
            progress.note_solved(self.course[self.lesson], self.exercise);
            if self.solved.iter().all(|&is_solved| is_solved) {
                progress.finish(self.course[self.lesson]);
            }
        }
    }
}
