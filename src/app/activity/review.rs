//! What happened: the few moments that decided the game on the board. The game itself is left as it is.

use std::time::Duration;

use super::behaviour::Behaviour;
use super::drill::Drill;
use crate::app::action::{Action, ExerciseAction};
use crate::app::board::{Arrow, ArrowKind, Prompt, Scene, Tone};
use crate::app::job::{Job, PROGRESS_INTERVAL};
use crate::app::keeping::FileRequest;
use crate::app::shared::Shared;
use crate::app::view::Graph;
use crate::app::voice::Speech;
use crate::coach::{Cost, GameReview, Moment};
use crate::game::{Game, NodeId, Tree};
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
    sides: Vec<Side>,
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
        let reviewing = review_job(shared.game().tree().clone(), shared);
        let is_own = |&side: &Side| shared.at_table().is_empty() || shared.game().player(side).computer.is_none();
        let sides = Side::BOTH.into_iter().filter(is_own).collect();
        Self { reviewing: Some(reviewing), review: None, sides, place: 0, drill: None, shows_better: false }
    }

    /// The sides that people played, or both if the computer played itself.
    pub(crate) fn sides(&self) -> &[Side] {
        &self.sides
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
        let count = self.moments().len();
        Some(MomentCard {
            place: tr!("review-place", moment = self.place + 1, count = count, number = number, player = player),
            cost: words::moment(moment, &words::side_name(!moment.player)),
            is_missed_chance: moment.cost.is_missed_chance(),
        })
    }

    /// One player's mistakes, the pieces that those cost, and missed chances; `None` until they are known.
    pub(crate) fn tally(&self, side: Side) -> Option<String> {
        let own = self.review.as_ref()?.moments.iter().filter(|moment| moment.player == side);
        let missed = own.clone().filter(|moment| moment.cost.is_missed_chance()).count();
        let mistakes = own.clone().count() - missed;
        let given: usize =
            own.map(|moment| if let Cost::LosesPieces(trade) = moment.cost { trade.gain() } else { 0 }).sum();
        let parts = [
            (mistakes > 0 || missed == 0).then(|| tr!("review-mistakes", count = mistakes)),
            (given > 0).then(|| tr!("review-given", count = given)),
            (missed > 0).then(|| tr!("review-missed", count = missed)),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// A word for that player's best move, if one stands out.
    pub(in crate::app) fn praise(&self, side: Side, shared: &Shared) -> Option<String> {
        let good = self.review.as_ref()?.good_moves[side.index()]?;
        Some(tr!("review-good", number = shared.game().tree().move_number(good.node).0, count = good.taken))
    }

    pub(crate) fn graph(&self, shared: &Shared) -> Option<Graph> {
        let line: Vec<_> = shared.game().tree().line_from(NodeId::ROOT).collect();
        Some(Graph::of(self.review.as_ref()?, &line, self.moment().map(|moment| moment.node)))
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

    /// The move of the game is a red arrow, for as long as the board shows the position in which it was played.
    fn show_mistake(&self, scene: &mut Scene, tree: &Tree) {
        let Some(moment) = self.moment().filter(|moment| scene.position == *moment.exercise.start()) else { return };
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

    fn open(&mut self, place: usize) {
        self.place = place;
        self.drill = self.moment().map(|moment| Drill::new(moment.exercise.clone()));
    }
}

/// Reviews the main line of `tree` in the background.
pub(super) fn review_job(tree: Tree, shared: &mut Shared) -> Job<GameReview> {
    let tables = shared.table_maker.tables(tree.rules());
    shared.jobs.spawn(move |worker| {
        let line: Vec<_> = tree.line_from(NodeId::ROOT).collect();
        let stop = || worker.is_cancelled();
        let mut progress = |share| worker.set_progress(share);
        if let Some(review) = GameReview::of(&tree, &line, GameReview::NODES, Some(&tables), &stop, &mut progress) {
            worker.send(review);
        }
    })
}

/// The shot of `moment` if it has one, and otherwise its better line, under the names and tags of `source`.
fn as_problem(moment: &Moment, source: &Game) -> Game {
    let mut game = moment.puzzle.as_ref().map(words::as_problem).unwrap_or_else(|| {
        let mut tree = Tree::new(*source.rules(), moment.exercise.start().as_set_up());
        moment.better.iter().fold(NodeId::ROOT, |node, &played| tree.add_move(node, played));
        Game::from_tree(tree, NodeId::ROOT)
    });
    for side in Side::BOTH {
        game.players[side.index()].name = source.player_name(side).to_owned();
    }
    game.details.extend(["Event", "Date"].into_iter().filter_map(|tag| Some((tag.into(), source.detail(tag)?.into()))));
    game
}

impl Behaviour for Review {
    fn inner(&self) -> Option<&dyn Behaviour> {
        self.drill.as_ref().map(|drill| drill as _)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.drill.as_mut().map(|drill| drill as _)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        let Some(moment) = self.moment() else { return false };
        match action {
            Action::Exercise(ExerciseAction::Next) => self.place + 1 < self.moments().len(),
            Action::Exercise(ExerciseAction::Previous) => self.place > 0,
            Action::Exercise(ExerciseAction::AddAsProblem) => {
                let can_be_set_up =
                    moment.puzzle.is_some() || moment.better.first().is_some_and(|it| it.huffed().is_none());
                can_be_set_up && shared.workspace.is_free()
            }
            Action::Exercise(ExerciseAction::KeepPuzzle) => {
                let progress = shared.progress(shared.person_on(moment.player), shared.game().rules());
                moment.puzzle.as_ref().is_some_and(|puzzle| !progress.is_waiting(puzzle))
            }
            _ => self.inner().is_some_and(|drill| drill.allows(action, shared)),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Some(moment) = self.moment() else { return };
        match action {
            Action::Exercise(ExerciseAction::Next) => self.open(self.place + 1),
            Action::Exercise(ExerciseAction::Previous) => self.open(self.place - 1),
            Action::Exercise(ExerciseAction::AddAsProblem) => {
                shared.request_file(FileRequest::AddPuzzle(as_problem(moment, shared.game()).into()))
            }
            Action::Exercise(ExerciseAction::KeepPuzzle) if let Some(puzzle) = &moment.puzzle => {
                let rules = *shared.game().rules();
                shared.progress_mut(shared.person_on(moment.player), &rules).keep(puzzle);
                shared.notices.confirm(sentence!("review-kept"));
            }
            _ => self.inner_mut().into_iter().for_each(|drill| drill.perform(action, shared)),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.inner_mut().into_iter().for_each(|drill| drill.tick(shared));
        if let Some(mut review) = Job::finish(&mut self.reviewing) {
            review.moments.retain(|moment| self.sides.contains(&moment.player));
            self.review = Some(review);
            self.open(0);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.progress().map(|_| PROGRESS_INTERVAL).or_else(|| self.inner()?.next_frame(shared))
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let game = shared.game();
        let Some(drill) = &self.drill else {
            return Some(Scene::plain(game.rules(), *game.position(), shared.bottom, shared.look(game.rules())));
        };
        let mut scene = Scene { bottom: shared.bottom, ..drill.scene(shared)? };
        self.show_mistake(&mut scene, game.tree());
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        if shared.notices.flash.is_some() {
            return shared.notices.flash.clone();
        }
        let (Some(drill), Some(card), Some(moment)) = (&self.drill, self.card(shared), self.moment()) else {
            let words =
                if self.reviewing.is_some() { tr!("annotation-running").into() } else { sentence!("review-nothing") };
            return Some(Prompt::new(Tone::Calm, words));
        };
        let mut prompt = drill.prompt(shared)?;
        if drill.is_untried() && !drill.is_showing() && drill.interruption(shared).is_none() {
            let played = words::typeset(&shared.game().tree().text(moment.node));
            prompt.spoken = format!("{}: {played}. {} {}", card.place, card.cost, prompt.spoken);
        }
        Some(prompt)
    }

    fn speech(&self, shared: &Shared) -> Option<Speech> {
        self.drill.as_ref()?.speech_for(shared.person_on(self.moment()?.player), shared)
    }
}
