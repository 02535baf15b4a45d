//! How to play: one topic at a time, with its example played on the board.

use std::time::{Duration, Instant};

use super::behaviour::Behaviour;
use crate::app::board::{Playback, Scene};
use crate::app::settings::RuleSet;
use crate::app::shared::Shared;
use crate::rules::{Move, Rules};
use crate::words::{self, Article, SquareNames, tr};

#[derive(Clone, Copy, Debug)]
pub(crate) enum RulesInput {
    /// Turns to a topic, or plays the example of the open one again.
    Topic(usize),
}

pub(crate) struct RulesPage {
    set: RuleSet,
    rules: Rules,
    pub(crate) topic: usize,
    playback: Playback,
}

impl RulesPage {
    pub(super) fn new(set: RuleSet, now: Instant) -> Self {
        let rules = set.rules();
        Self { set, rules, topic: 0, playback: Playback::new(&rules, rules.start(), [], now) }
    }

    pub(crate) fn title(&self) -> String {
        tr!("rules-title", game = words::short_rules_name(&self.rules, &self.set.name))
    }

    /// They are worded afresh, since the language may change while the page is open.
    pub(crate) fn articles(&self) -> Vec<Article> {
        words::rulebook(&self.rules)
    }

    pub(super) fn input(&mut self, RulesInput::Topic(topic): RulesInput, shared: &mut Shared) {
        if let Some(article) = self.articles().into_iter().nth(topic) {
            self.topic = topic;
            self.playback = Playback::new(&self.rules, article.example.start, article.example.moves, shared.now);
        }
    }
}

impl Behaviour for RulesPage {
    fn tick(&mut self, shared: &mut Shared) {
        if let Some(sound) = self.playback.tick(shared.settings.animation, shared.now) {
            shared.sound(sound);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.playback.next_frame(shared.now)
    }

    /// Until the example starts, its first move is marked as it would be in a game.
    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let mut scene = self.playback.scene(self.rules.first, shared.look(&self.rules), shared.now);
        scene.look.names = SquareNames::Hidden;
        if let Some(first) = self.playback.first_move() {
            let legal = self.rules.legal_moves(&scene.position);
            scene.selected = first.from().into();
            scene.is_compulsory = !legal.forced_captors().is_empty();
            scene.targets = legal.iter().filter(|it| it.from() == first.from()).map(Move::to).collect();
            scene.routes.extend(first.is_capture().then(|| legal.route(first)));
        }
        Some(scene)
    }
}
