//! One lesson, an exercise at a time.

use std::time::Duration;

use super::coached::{Coached, empty_board};
use crate::app::action::ExerciseAction;
use crate::app::board::{Confetti, Drill, Prompt, Scene, Tone};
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

impl Coached for OpenLesson {
    fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        self.drill.as_mut()
    }

    fn waiting_scene(&self, shared: &Shared) -> Scene {
        empty_board(&self.rules, shared)
    }

    fn own_prompt(&self, shared: &Shared) -> Option<Prompt> {
        let look = shared.look(&self.rules);
        let Some(drill) = &self.drill else {
            let id = if self.preparing.is_some() { "drill-preparing" } else { "work-failed" };
            return Some(Prompt::new(Tone::Calm, tr!(id)));
        };
        let prompt = drill.prompt(look);
        if drill.is_solved() {
            let sentence = self.praise();
            return Some(Prompt {
                spoken: format!("{} {}", prompt.spoken, sentence.detail).trim().into(),
                sentence,
                ..prompt
            });
        }
        let sentence = Sentence::new(prompt.sentence.lead.clone(), words::lesson_text(&self.rules, self.lesson));
        drill.is_at_task(look).then_some(Prompt { sentence, tone: Tone::Calm, ..prompt })
    }

    /// A lesson speaks to everybody, and tells its idea before its first task.
    fn own_speech(&self, speech: Speech, shared: &Shared) -> Speech {
        let text = match &self.drill {
            Some(drill) if drill.is_solved() => self.praise().to_string(),
            Some(drill) if self.exercise == 0 && drill.is_at_task(shared.look(&self.rules)) => {
                format!("{} {}", words::lesson_text(&self.rules, self.lesson), speech.text)
            }
            _ => speech.text,
        };
        Speech { text, ..speech }
    }

    fn offers(&self, action: ExerciseAction, _: &Shared) -> bool {
        action == ExerciseAction::Next || action == ExerciseAction::Previous && self.exercise > 0
    }

    fn take(&mut self, action: ExerciseAction, shared: &mut Shared) {
        match action {
            ExerciseAction::Next if self.stars.is_some() || self.exercise + 1 >= self.exercises.len() => {
                self.is_over = true
            }
            ExerciseAction::Next => self.start(self.exercise + 1, shared),
            _ => self.start(self.exercise.saturating_sub(1), shared),
        }
    }

    fn poll(&mut self, shared: &mut Shared) {
        if let Some(exercises) = Job::finish(&mut self.preparing) {
            self.set_exercises(exercises, shared);
        }
        if let Some(result) = self.drill.as_ref().filter(|drill| drill.is_solved()).map(Drill::result) {
            self.note_solved(result, shared);
        }
    }

    fn decorate(&self, scene: &mut Scene, shared: &Shared) {
        scene.celebration = self.confetti.done(shared.now);
    }

    fn progress_interval(&self, shared: &Shared) -> Option<Duration> {
        self.confetti.done(shared.now).map(|_| Duration::ZERO)
    }
}
