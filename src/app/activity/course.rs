//! The course for one set of rules: its path, the lesson that is open on it, and the diploma at its end.

use std::collections::HashMap;

use super::behaviour::Behaviour;
use super::lesson::OpenLesson;
use crate::app::board::{Arrow, ArrowKind, Scene};
use crate::app::job::Job;
use crate::app::keeping::FileRequest;
use crate::app::people::Face;
use crate::app::settings::{Machine, RuleSet, Setup};
use crate::app::shared::Shared;
use crate::app::view::{Diploma, STEP_TAG};
use crate::app::voice::Speech;
use crate::coach::{Exercise, Lesson, Step};
use crate::game::{Game, Level, PersonId};
use crate::rules::Rules;
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug)]
pub(crate) enum CourseInput {
    Open(Step),
    PrintDiploma,
}

pub(crate) struct Course {
    set: RuleSet,
    pub(crate) rules: Rules,
    /// `None` for a guest.
    pub(crate) learner: Option<PersonId>,
    pub(crate) lesson: Option<OpenLesson>,
    pub(crate) shows_diploma: bool,
    /// The first exercise of each lesson, for its picture on the path.
    examples: HashMap<Lesson, Exercise>,
    finding_examples: Option<Job<HashMap<Lesson, Exercise>>>,
}

impl Course {
    pub(super) fn new(set: RuleSet, learner: Option<PersonId>, shared: &Shared) -> Self {
        let rules = set.rules();
        let finding = shared.jobs.spawn(move |worker| {
            let mut examples = HashMap::new();
            for lesson in Lesson::course(&rules) {
                examples.extend(lesson.example(&rules, &|| worker.is_cancelled()).map(|example| (lesson, example)));
                worker.send(examples.clone());
            }
        });
        Self {
            set,
            rules,
            learner,
            lesson: None,
            shows_diploma: false,
            examples: HashMap::new(),
            finding_examples: Some(finding),
        }
    }

    pub(crate) fn title(&self) -> String {
        tr!("lessons-title", game = words::short_rules_name(&self.rules, &self.set.name))
    }

    #[cfg(test)]
    pub(crate) fn has_all_pictures(&self) -> bool {
        self.finding_examples.is_none()
    }

    /// The idea of `lesson` on a board; `None` until it has been found.
    pub(in crate::app) fn picture(&self, lesson: Lesson, shared: &Shared) -> Option<Scene> {
        let example = self.examples.get(&lesson)?;
        let mut scene = Scene::picture(&self.rules, *example.start(), shared.look(&self.rules));
        scene.stars = example.stars();
        if scene.stars.is_empty() {
            let route = self.rules.legal_moves(example.start()).route(*example.solution().first()?);
            scene.arrows.push(Arrow { route, kind: ArrowKind::Advice });
        }
        Some(scene)
    }

    pub(in crate::app) fn diploma(&self, shared: &Shared) -> Diploma {
        let person = self.learner.and_then(|id| shared.people.get(id));
        let game = words::short_rules_name(&self.rules, &self.set.name);
        let progress = shared.progress(self.learner, &self.rules);
        let id = if progress.next_step() == Step::Diploma { "diploma-learned" } else { "diploma-learning" };
        Diploma {
            face: person.map_or(Face::Guest, |person| person.face()),
            title: tr!("diploma"),
            name: person.map(|person| person.name()),
            lines: [tr!(id, game = game), tr!("diploma-stars", count = progress.all_stars())],
            date: jiff::ZonedDateTime::now().date().to_string(),
        }
    }

    pub(super) fn input(&mut self, input: CourseInput, shared: &mut Shared) {
        match input {
            CourseInput::Open(Step::Lesson(lesson)) => {
                self.lesson = Some(OpenLesson::new(self.rules, lesson, self.learner, shared))
            }
            CourseInput::Open(Step::Diploma) => self.shows_diploma = true,
            CourseInput::Open(step) => self.start_game(step, shared),
            CourseInput::PrintDiploma => shared.request_file(FileRequest::ExportDiploma),
        }
    }

    /// The pupil moves first, against the first friend.
    fn start_game(&self, step: Step, shared: &mut Shared) {
        let Some(start) = step.start(&self.rules) else { return };
        let mut setup = Setup { rules: self.set.clone(), ..Setup::default() };
        let pupil = &mut setup.seats[self.rules.first.index()];
        pupil.person = self.learner;
        shared.people.update(&mut pupil.person, &mut pupil.name);
        setup.seats[(!self.rules.first).index()].set_machine(Some(Machine::BuiltIn(Level::FIRST_FRIEND)));
        let mut game = setup.seated(Game::from_position(&self.rules, start));
        game.set_detail(STEP_TAG, step.id().to_owned());
        shared.settings.setup = setup;
        shared.request_file(FileRequest::NewGame(game.into()));
    }
}

impl Behaviour for Course {
    fn inner(&self) -> Option<&dyn Behaviour> {
        self.lesson.as_ref().map(|lesson| lesson as _)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.lesson.as_mut().map(|lesson| lesson as _)
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.lesson.take_if(|lesson| lesson.is_over);
        self.lesson.iter_mut().for_each(|lesson| lesson.tick(shared));
        if let Some(examples) = Job::latest(&mut self.finding_examples) {
            self.examples = examples;
        }
    }

    fn speech(&self, shared: &Shared) -> Option<Speech> {
        if self.shows_diploma {
            let Diploma { name, lines, .. } = self.diploma(shared);
            let name = name.unwrap_or_else(|| tr!("guest"));
            return Some(Speech { text: format!("{name} {}", lines.join(" ")), is_due: true });
        }
        self.inner()?.speech(shared)
    }

    fn is_on_inner_page(&self) -> bool {
        self.lesson.is_some() || self.shows_diploma
    }

    fn close_inner_page(&mut self) {
        self.lesson = None;
        self.shows_diploma = false;
    }
}
