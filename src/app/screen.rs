//! All that the window gets to see of the app.

use std::sync::Arc;

use super::activity::Activity;
use super::activity::course::Course;
use super::activity::person::PersonPage;
use super::activity::play::Play;
use super::activity::puzzles::Puzzles;
use super::activity::review::{MomentCard, Review};
use super::activity::study::{Analysis, Annotation, ListView, Study};
use super::board::{Look, Prompt, Scene};
use super::document::Stamps;
use super::keeping::{OpenFile, Overview, QuestionView};
use super::notices::Notices;
use super::people::{People, Record};
use super::settings::{Machine, Progress, Settings};
use super::state::App;
use super::view::{self, Card, Diploma, EndingCard, GameSummary, Graph, MoveEntry};
use crate::coach::{Grade, Lesson};
use crate::game::{Game, NodeId, PersonId};
use crate::library::Row;
use crate::rules::{Rules, Side};
use crate::words::{self, Sentence, tr};

impl App {
    pub(crate) fn activity(&self) -> &Activity {
        self.activities.top()
    }

    pub(crate) fn game(&self) -> &Game {
        self.shared.game()
    }

    pub(crate) fn stamps(&self) -> Stamps {
        self.shared.document().stamps()
    }

    pub(crate) fn is_under_strict_rules(&self) -> bool {
        self.shared.document().is_under_strict_rules()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.shared.notices
    }

    pub(crate) fn title(&self) -> String {
        // The program's name stays last and untranslated, so that the window can be found by it.
        if self.activities.has_game() {
            format!("{} – Draughts", self.shared.workspace.title())
        } else {
            "Draughts".into()
        }
    }

    pub(crate) fn question(&self) -> Option<QuestionView> {
        self.shared.workspace.question()
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(crate) fn is_busy(&self) -> bool {
        self.shared.workspace.is_busy()
    }

    pub(crate) fn loading_progress(&self) -> Option<f32> {
        self.shared.workspace.loading_progress()
    }

    /// The first games of a large file that is still being opened.
    pub(crate) fn preview(&self) -> &[Row] {
        self.shared.workspace.preview()
    }

    pub(crate) fn open_file(&self) -> Option<&OpenFile> {
        self.shared.workspace.file()
    }

    pub(crate) fn is_game_in_file(&self) -> bool {
        self.shared.workspace.file_game().is_some()
    }

    pub(crate) fn overview(&self) -> &Overview {
        self.shared.workspace.overview()
    }

    pub(crate) fn people(&self) -> &People {
        &self.shared.people
    }

    /// `None` stands for the guests, here and in the next.
    pub(crate) fn progress(&self, learner: Option<PersonId>, rules: &Rules) -> Progress {
        self.shared.progress(learner, rules)
    }

    pub(crate) fn record(&self, player: Option<PersonId>) -> Record {
        self.shared.record(player)
    }

    pub(crate) fn games_of(&self, page: &PersonPage) -> Vec<Arc<GameSummary>> {
        page.games(&self.shared)
    }

    pub(crate) fn names_to_claim(&self, page: &PersonPage) -> Vec<String> {
        page.names(&self.shared)
    }

    pub(crate) fn list(&self, study: &Study) -> Option<ListView<'_>> {
        ListView::of(study.list?, &self.shared)
    }

    pub(crate) fn has_news(&self, study: &Study) -> bool {
        study.has_news(&self.shared)
    }

    pub(crate) fn hides_answer(&self) -> bool {
        view::hides_answer(self.shared.document())
    }

    /// The board of the activity on screen, if it has one.
    pub(crate) fn scene(&self) -> Option<Scene> {
        self.activity().scene(&self.shared)
    }

    /// What the column beside that board says.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        let mut prompt = self.activity().prompt(&self.shared)?;
        if let Some(percent) = self.shared.table_maker.percent_done().filter(|_| prompt.sentence.detail.is_empty()) {
            prompt.sentence.detail = tr!("prompt-solving", percent = percent);
        }
        Some(prompt)
    }

    pub(crate) fn look(&self, rules: &Rules) -> Look {
        self.shared.look(rules)
    }

    pub(crate) fn machines(&self) -> impl Iterator<Item = Machine> {
        Machine::all(&self.shared.settings.engines)
    }

    pub(crate) fn card(&self, side: Side) -> Card {
        Card::of(&self.shared, side)
    }

    /// The task of a problem, or who plays whom.
    pub(crate) fn projector_heading(&self) -> String {
        let game = self.game();
        let lines = if game.is_problem() {
            let Sentence { lead, detail } = view::problem_heading(game);
            [lead, detail]
        } else {
            [game.rules().first, !game.rules().first].map(|side| words::player_name(game, side))
        };
        lines.join("\n").trim().to_owned()
    }

    pub(crate) fn match_line(&self) -> String {
        view::match_line(self.game())
    }

    pub(crate) fn move_entry(&self, node: NodeId) -> MoveEntry {
        MoveEntry::of(self.shared.document(), node)
    }

    pub(crate) fn ending(&self, play: &Play) -> Option<EndingCard> {
        play.ending(&self.shared)
    }

    pub(crate) fn analysis_status(&self, analysis: &Analysis) -> String {
        analysis.status(&self.shared)
    }

    pub(crate) fn annotation_graph(&self, annotation: &Annotation) -> Option<Graph> {
        annotation.graph(self.game())
    }

    pub(crate) fn review_card(&self, review: &Review) -> Option<MomentCard> {
        review.card(&self.shared)
    }

    pub(crate) fn review_praise(&self, review: &Review, side: Side) -> Option<String> {
        review.praise(side, &self.shared)
    }

    pub(crate) fn lesson_picture(&self, course: &Course, lesson: Lesson) -> Option<Scene> {
        course.picture(lesson, &self.shared)
    }

    /// The diploma that is on screen.
    pub(crate) fn diploma(&self) -> Option<Diploma> {
        let Activity::Learn(course) = self.activity() else { return None };
        course.shows_diploma.then(|| course.diploma(&self.shared))
    }

    pub(crate) fn is_voice_missing(&self) -> bool {
        self.voice.is_missing
    }

    pub(crate) fn puzzles_played_today(&self, learner: Option<PersonId>, rules: &Rules) -> u32 {
        self.progress(learner, rules).puzzles_played(self.shared.today())
    }

    pub(crate) fn puzzle_stars_today(&self, puzzles: &Puzzles) -> u32 {
        puzzles.stars_today(&self.shared)
    }

    pub(crate) fn is_done_for_today(&self, puzzles: &Puzzles) -> bool {
        puzzles.is_done_for_today(&self.shared)
    }

    pub(crate) fn review_graph(&self, review: &Review) -> Option<Graph> {
        review.graph(&self.shared)
    }

    /// What is said about the puzzle, and the level that is chosen.
    pub(crate) fn puzzle_card(&self, puzzles: &Puzzles) -> (Sentence, Grade) {
        (puzzles.about(&self.shared), puzzles.grade(&self.shared))
    }
}
