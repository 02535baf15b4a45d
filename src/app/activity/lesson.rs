//! One lesson, an exercise at a time.

use std::time::Duration;

use super::behaviour::Behaviour;
use super::drill::{Drill, empty_board};
use crate::app::action::{Action, ExerciseAction};
use crate::app::board::{Confetti, Prompt, Scene, Tone};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::app::voice::Speech;
use crate::coach::{Exercise, Lesson, PuzzleResult, Step};
use crate::game::PersonId;
use crate::rules::Rules;
use crate::words::{self, Sentence, tr};

const PRAISE: [&str; 3] = ["drill-solved", "lesson-praise-again", "lesson-praise-more"];

pub(crate) struct OpenLesson {
    rules: Rules,
    /// `None` for a guest.
    pub(crate) learner: Option<PersonId>,
    lesson: Lesson,
    preparing: Option<Job<Vec<Exercise>>>,
    exercises: Vec<Exercise>,
    /// How each exercise went, once it is solved.
    pub(crate) results: Vec<Option<PuzzleResult>>,
    pub(crate) exercise: usize,
    drill: Option<Drill>,
    /// What it has earned, once all are solved.
    pub(crate) stars: Option<u8>,
    confetti: Confetti,
    /// The pupil has gone on from its last exercise.
    pub(super) is_over: bool,
}

impl OpenLesson {
    pub(super) fn new(rules: Rules, lesson: Lesson, learner: Option<PersonId>, shared: &Shared) -> Self {
        let preparing = shared.jobs.work_out(move |stop| Some(lesson.exercises(&rules, stop)));
        Self {
            rules,
            learner,
            lesson,
            preparing: Some(preparing),
            exercises: Vec::new(),
            results: Vec::new(),
            exercise: 0,
            drill: None,
            stars: None,
            confetti: Confetti::default(),
            is_over: false,
        }
    }

    pub(crate) fn title(&self) -> String {
        words::lesson_title(&self.rules, self.lesson)
    }

    /// A lesson that was left half done goes on where it was.
    fn set_exercises(&mut self, exercises: Vec<Exercise>, shared: &Shared) {
        let progress = shared.progress(self.learner, &self.rules);
        let earlier = |place| progress.has_solved(self.lesson, place).then_some(PuzzleResult::Solved);
        self.results = (0..exercises.len()).map(earlier).collect();
        self.exercises = exercises;
        self.start(self.results.iter().position(Option::is_none).unwrap_or(0), shared);
    }

    fn start(&mut self, exercise: usize, shared: &Shared) {
        self.exercise = exercise;
        self.drill = self.exercises.get(exercise).map(|it| Drill::taught(it.clone(), exercise == 0, shared.now));
    }

    fn note_solved(&mut self, result: PuzzleResult, shared: &mut Shared) {
        self.results[self.exercise] = Some(result);
        shared.progress_mut(self.learner, &self.rules).note_solved(self.lesson, self.exercise);
        if self.stars.is_none() && self.results.iter().all(Option::is_some) {
            let stumbles = self.results.iter().filter(|&&it| it != Some(PuzzleResult::Solved)).count() as u8;
            let stars = Step::MOST_STARS.saturating_sub(stumbles).max(1);
            shared.progress_mut(self.learner, &self.rules).finish(Step::Lesson(self.lesson), stars);
            self.stars = Some(stars);
            self.confetti = Confetti::from(shared.now, shared.settings.animation);
        }
    }

    fn praise(&self) -> Sentence {
        let praise = tr!(PRAISE[self.exercise % PRAISE.len()]);
        Sentence::new(praise, self.stars.map(|stars| tr!("lesson-finished", count = stars)).unwrap_or_default())
    }
}

impl Behaviour for OpenLesson {
    fn inner(&self) -> Option<&dyn Behaviour> {
        self.drill.as_ref().map(|drill| drill as _)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.drill.as_mut().map(|drill| drill as _)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Exercise(ExerciseAction::Next) => true,
            Action::Exercise(ExerciseAction::Previous) => self.exercise > 0,
            _ => self.inner().is_some_and(|drill| drill.allows(action, shared)),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let is_at_end = self.stars.is_some() || self.exercise + 1 >= self.exercises.len();
        match action {
            Action::Exercise(ExerciseAction::Next) if is_at_end => self.is_over = true,
            Action::Exercise(ExerciseAction::Next) => self.start(self.exercise + 1, shared),
            Action::Exercise(ExerciseAction::Previous) => self.start(self.exercise - 1, shared),
            _ => self.inner_mut().into_iter().for_each(|drill| drill.perform(action, shared)),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.inner_mut().into_iter().for_each(|drill| drill.tick(shared));
        if let Some(exercises) = Job::finish(&mut self.preparing) {
            self.set_exercises(exercises, shared);
        }
        if let Some(result) = self.drill.as_ref().filter(|drill| drill.is_solved()).map(Drill::result) {
            self.note_solved(result, shared);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.confetti.done(shared.now).map(|_| Duration::ZERO).or_else(|| self.inner()?.next_frame(shared))
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let Some(drill) = &self.drill else { return Some(empty_board(&self.rules, shared)) };
        Some(Scene { celebration: self.confetti.done(shared.now), ..drill.scene(shared)? })
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        let Some(drill) = &self.drill else {
            let id = if self.preparing.is_some() { "drill-preparing" } else { "work-failed" };
            return Some(Prompt::new(Tone::Calm, tr!(id)));
        };
        let mut prompt = drill.prompt(shared)?;
        if drill.is_solved() {
            prompt.sentence = self.praise();
            prompt.spoken = format!("{} {}", prompt.spoken, prompt.sentence.detail).trim().into();
        } else if drill.is_at_task(shared) {
            prompt.sentence.detail = words::lesson_text(&self.rules, self.lesson);
            prompt.tone = Tone::Calm;
        }
        Some(prompt)
    }

    /// A lesson speaks to everybody, and tells its idea before its first task.
    fn speech(&self, shared: &Shared) -> Option<Speech> {
        let drill = self.drill.as_ref()?;
        let mut speech = drill.speech(shared)?;
        if drill.is_solved() {
            speech.text = self.praise().to_string();
        } else if self.exercise == 0 && drill.is_at_task(shared) {
            speech.text = format!("{} {}", words::lesson_text(&self.rules, self.lesson), speech.text);
        }
        Some(speech)
    }
}
