//! What happened: the few moments that decided the game on the board. The game itself is left as it is.

use std::time::Duration;

use super::coached::Coached;
use crate::app::action::Action;
use crate::app::board::{Arrow, ArrowKind, Drill, Prompt, Scene, Tone};
use crate::app::job::{Job, PROGRESS_INTERVAL};
use crate::app::shared::Shared;
use crate::app::view::{Graph, GraphPoint};
use crate::coach::{GameReview, Moment};
use crate::game::NodeId;
use crate::rules::{Side, SquareSet};
use crate::words::{self, Sentence, sentence, tr};

#[derive(Clone, Copy, Debug)]
pub(crate) enum ReviewInput {
    /// A click on the graph, which goes to the nearest moment.
    NearPly(usize),
    /// Plays the move of the game, and what it led to.
    ShowPlayed,
    ShowBetter,
}

pub(crate) struct Review {
    reviewing: Option<Job<GameReview>>,
    review: Option<GameReview>,
    /// The open moment's place among them.
    place: usize,
    drill: Option<Drill>,
    /// The line that is playing, or played last, is the better one.
    shows_better: bool,
}

/// The open moment in words.
pub(crate) struct MomentCard {
    pub(crate) place: String,
    pub(crate) cost: Sentence,
    pub(crate) is_missed_chance: bool,
}

impl Review {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let tree = shared.game().tree().clone();
        let tables = shared.tablebases.tables(tree.rules());
        let reviewing = shared.jobs.spawn(move |worker| {
            let line: Vec<_> = tree.line_from(NodeId::ROOT).collect();
            let stop = || worker.is_cancelled();
            if let Some(review) = GameReview::of(&tree, &line, GameReview::NODES, Some(&tables), &stop, &mut |share| {
                worker.set_progress(share)
            }) {
                worker.send(review);
            }
        });
        Self { reviewing: Some(reviewing), review: None, place: 0, drill: None, shows_better: false }
    }

    pub(crate) fn progress(&self) -> Option<f32> {
        self.reviewing.as_ref().map(Job::progress)
    }

    fn moments(&self) -> &[Moment] {
        self.review.as_ref().map_or(&[], |review| &review.moments)
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().get(self.place)
    }

    pub(crate) fn card(&self, shared: &Shared) -> Option<MomentCard> {
        let moment = self.moment()?;
        let game = shared.game();
        let player = words::player_name(game, moment.player);
        let (number, _) = game.tree().move_number(moment.node);
        Some(MomentCard {
            place: tr!(
                "review-place",
                moment = self.place + 1,
                count = self.moments().len(),
                number = number,
                player = player
            ),
            cost: words::moment(moment, &words::side_name(!moment.player)),
            is_missed_chance: moment.cost.is_missed_chance(),
        })
    }

    /// One player's mistakes and missed chances; `None` until they are known.
    pub(crate) fn tally(&self, side: Side) -> Option<String> {
        let own = self.review.as_ref()?.moments.iter().filter(|moment| moment.player == side);
        let missed = own.clone().filter(|moment| moment.cost.is_missed_chance()).count();
        Some(match (own.count() - missed, missed) {
            (mistakes, 0) => tr!("review-mistakes", count = mistakes),
            (0, missed) => tr!("review-missed", count = missed),
            (mistakes, missed) => {
                format!("{}, {}", tr!("review-mistakes", count = mistakes), tr!("review-missed", count = missed))
            }
        })
    }

    pub(crate) fn graph(&self, shared: &Shared) -> Option<Graph> {
        let ply = |moment: &Moment| shared.game().tree()[moment.node].ply as usize;
        let point = |(at, &for_white)| GraphPoint {
            for_white,
            is_marked: self.moments().iter().any(|moment| ply(moment) == at),
        };
        Some(Graph {
            points: self.review.as_ref()?.expectations.iter().enumerate().map(point).collect(),
            current: self.moment().map(ply),
        })
    }

    pub(super) fn input(&mut self, input: ReviewInput, shared: &mut Shared) {
        match input {
            ReviewInput::NearPly(ply) => {
                let distance =
                    |&place: &usize| (shared.game().tree()[self.moments()[place].node].ply as usize).abs_diff(ply);
                self.open((0..self.moments().len()).min_by_key(distance).unwrap_or(0));
            }
            ReviewInput::ShowPlayed | ReviewInput::ShowBetter => {
                self.shows_better = matches!(input, ReviewInput::ShowBetter);
                let line =
                    self.moment().map(|it| if self.shows_better { it.better.clone() } else { it.punishment.clone() });
                if let (Some(drill), Some(line)) = (&mut self.drill, line) {
                    drill.show_line(&line, shared.now);
                }
            }
        }
    }

    fn open(&mut self, place: usize) {
        self.place = place;
        self.drill = self.moment().map(|moment| Drill::new(moment.exercise.clone()));
    }
}

impl Coached for Review {
    fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        self.drill.as_mut()
    }

    fn waiting_scene(&self, shared: &Shared) -> Scene {
        let game = shared.game();
        Scene::plain(game.rules(), *game.position(), shared.bottom, shared.look(game.rules()))
    }

    fn own_prompt(&self, shared: &Shared) -> Option<Prompt> {
        if let Some(flash) = shared.notices.flash.clone() {
            return Some(Prompt::new(Tone::Success, flash));
        }
        let (Some(drill), Some(card), Some(moment)) = (&self.drill, self.card(shared), self.moment()) else {
            let words =
                if self.reviewing.is_some() { tr!("annotation-running").into() } else { sentence!("review-nothing") };
            return Some(Prompt::new(Tone::Calm, words));
        };
        let look = shared.look(shared.game().rules());
        let mut prompt = drill.prompt(look);
        if drill.is_untried() && !drill.is_showing() && drill.interruption(look).is_none() {
            let played = words::typeset(&shared.game().tree().text(moment.node));
            prompt.spoken = format!("{}: {played}. {} {}", card.place, card.cost, prompt.spoken);
        }
        Some(prompt)
    }

    fn offers(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Next => self.place + 1 < self.moments().len(),
            Action::Previous => self.place > 0,
            Action::KeepPuzzle => {
                let puzzle = self.moment().and_then(|moment| moment.puzzle.as_ref());
                puzzle.is_some_and(|puzzle| !shared.settings.progress(shared.game().rules()).is_waiting(puzzle))
            }
            _ => false,
        }
    }

    fn take(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Next => self.open(self.place + 1),
            Action::Previous => self.open(self.place.saturating_sub(1)),
            _ => {
                let Some(puzzle) = self.moment().and_then(|moment| moment.puzzle.as_ref()) else { return };
                shared.settings.progress_mut(shared.document.game().rules()).keep(puzzle);
                shared.notices.flash = Some(sentence!("review-kept"));
            }
        }
    }

    fn poll(&mut self, _: &mut Shared) {
        if let Some(review) = Job::finish(&mut self.reviewing) {
            self.review = Some(review);
            self.open(0);
        }
    }

    fn bottom(&self, _: &Drill, shared: &Shared) -> Side {
        shared.bottom
    }

    /// The move of the game is a red arrow, for as long as the board shows the position in which it was played.
    fn decorate(&self, scene: &mut Scene, shared: &Shared) {
        let Some(moment) = self.moment().filter(|moment| scene.position == *moment.exercise.start()) else { return };
        let tree = shared.game().tree();
        let last_move = tree[moment.node].parent.and_then(|before| tree[before].played);
        scene.tinted = last_move.into_iter().flat_map(|played| [played.from(), played.to()]).collect();
        let is_before_better = self.shows_better && self.drill.as_ref().is_some_and(Drill::is_showing);
        if scene.selected.is_empty() && scene.arrows.is_empty() && !is_before_better {
            if !scene.is_compulsory && scene.pointed_at.is_empty() {
                // Rings on every piece that can move would drown the arrow.
                scene.ringed = SquareSet::EMPTY;
            }
            let route = scene.rules.legal_moves(&scene.position).route(moment.played);
            scene.arrows.push(Arrow { route, kind: ArrowKind::Mistake });
        }
    }

    fn progress_interval(&self) -> Option<Duration> {
        self.progress().map(|_| PROGRESS_INTERVAL)
    }
}
