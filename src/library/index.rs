//! What lists and searches need of each game, in a fraction of the room of its text.

use std::sync::OnceLock;

use super::main_line::{Material, Steps};
use super::row::{Labels, Row, labels, result_text, robots};
use crate::formats::{Fault, ReadGame, Watch};
use crate::game::{Level, Standing};
use crate::rules::{Position, Rules};

/// Few enough games to replay in the time of a frame or two.
const BATCH: usize = 1024;
const SEPARATOR: char = '\t';

/// The batches of a file, each filled once by whichever thread comes to it.
#[derive(Debug, Default)]
pub(super) struct Index {
    games: usize,
    batches: Vec<OnceLock<Batch>>,
}

impl Index {
    pub(super) fn for_games(games: usize) -> Self {
        Self { games, batches: (0..games.div_ceil(BATCH)).map(|_| OnceLock::new()).collect() }
    }

    pub(super) fn build(&self, read: impl Fn(usize) -> ReadGame, watch: Watch) -> Option<()> {
        for (number, batch) in self.batches.iter().enumerate() {
            batch.get_or_init(|| Batch::of((number * BATCH..self.games).take(BATCH).map(&read)));
            watch((number + 1) as f32 / self.batches.len() as f32).continue_value()?;
        }
        Some(())
    }

    /// Takes over the entries of the same games from another index, as far as that has them.
    pub(super) fn copy<'a>(&self, mut entries: impl Iterator<Item = Option<Entry<'a>>>) {
        for slot in &self.batches {
            let Some(known) = entries.by_ref().take(BATCH).collect::<Option<Vec<_>>>() else { return };
            let mut batch = Batch::default();
            known.into_iter().for_each(|entry| batch.push_copy(entry));
            slot.get_or_init(|| batch.shrunk());
        }
    }

    pub(super) fn share(&self) -> f32 {
        let done = self.batches.iter().filter(|batch| batch.get().is_some()).count();
        if done == self.batches.len() { 1.0 } else { done as f32 / self.batches.len() as f32 }
    }

    pub(super) fn entry(&self, index: usize) -> Option<Entry<'_>> {
        self.batches.get(index / BATCH)?.get()?.entry(index % BATCH)
    }
}

/// What has the same size for every game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// Where its part of the batch's labels and lines ends. It begins where that of the game before ends.
    labels_end: u32,
    line_end: u32,
    /// Its place among the batch's rules.
    rules: u16,
    pub(super) plies: u32,
    pub(super) result: Standing,
    pub(super) final_material: Material,
    pub(super) is_set_up: bool,
    is_problem: bool,
    has_fault: bool,
    robots: [Option<Level>; 2],
    /// Not even its first position is known.
    pub(super) is_unreadable: bool,
}

/// Some games that follow one another, in four allocations.
#[derive(Debug, Default)]
pub(super) struct Batch {
    summaries: Vec<Summary>,
    labels: String,
    lines: Vec<u8>,
    /// Each with its usual start.
    rules: Vec<(Rules, Position)>,
}

impl Batch {
    pub(super) fn of(games: impl IntoIterator<Item = ReadGame>) -> Self {
        let mut batch = Self::default();
        let mut steps = Vec::new();
        for read in games {
            let game = &read.game;
            let rules = batch.place_of(game.rules());
            if usize::from(rules) == steps.len() {
                steps.push(Steps::on(game.rules().board()));
            }
            for label in labels(game) {
                batch.labels.extend(label.chars().map(|letter| if letter == SEPARATOR { ' ' } else { letter }));
                batch.labels.push(SEPARATOR);
            }
            let is_set_up = game.is_set_up();
            steps[usize::from(rules)].pack(is_set_up.then(|| game.start()), game.moves(), &mut batch.lines);
            let end = game.tree().main_line_end();
            batch.summaries.push(Summary {
                labels_end: batch.labels.len() as u32,
                line_end: batch.lines.len() as u32,
                rules,
                plies: game.tree()[end].ply,
                result: game.tree().outcome(end).into(),
                final_material: Material::of(&game.tree()[end].position),
                is_set_up,
                is_problem: is_set_up && game.is_problem(),
                has_fault: read.fault.is_some(),
                robots: robots(game),
                is_unreadable: !read.fault().is_none_or(Fault::leaves_a_game),
            });
        }
        batch.shrunk()
    }

    fn push_copy(&mut self, entry: Entry) {
        self.labels.push_str(entry.joined_labels());
        self.lines.extend_from_slice(entry.line());
        let rules = self.place_of(entry.rules());
        let labels_end = self.labels.len() as u32;
        self.summaries.push(Summary { labels_end, line_end: self.lines.len() as u32, rules, ..*entry.summary() });
    }

    fn place_of(&mut self, rules: &Rules) -> u16 {
        let place = self.rules.iter().position(|(known, _)| known == rules).unwrap_or_else(|| {
            self.rules.push((*rules, rules.start()));
            self.rules.len() - 1
        });
        place as u16
    }

    fn shrunk(mut self) -> Self {
        self.summaries.shrink_to_fit();
        self.labels.shrink_to_fit();
        self.lines.shrink_to_fit();
        self.rules.shrink_to_fit();
        self
    }

    pub(super) fn entry(&self, place: usize) -> Option<Entry<'_>> {
        (place < self.summaries.len()).then_some(Entry { batch: self, place })
    }
}

/// One game of a batch.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    batch: &'a Batch,
    place: usize,
}

impl<'a> Entry<'a> {
    pub(super) fn summary(self) -> &'a Summary {
        &self.batch.summaries[self.place]
    }

    fn part(self, end: impl Fn(&Summary) -> u32) -> std::ops::Range<usize> {
        self.batch.summaries[..self.place].last().map_or(0, &end) as usize..end(self.summary()) as usize
    }

    pub(super) fn rules(self) -> &'a Rules {
        &self.batch.rules[usize::from(self.summary().rules)].0
    }

    pub(super) fn usual_start(self) -> &'a Position {
        &self.batch.rules[usize::from(self.summary().rules)].1
    }

    /// The main line, as [`Steps::pack`] wrote it.
    pub(super) fn line(self) -> &'a [u8] {
        &self.batch.lines[self.part(|summary| summary.line_end)]
    }

    fn joined_labels(self) -> &'a str {
        &self.batch.labels[self.part(|summary| summary.labels_end)]
    }

    pub(super) fn labels(self) -> Labels<'a> {
        let mut labels = self.joined_labels().split(SEPARATOR);
        std::array::from_fn(|_| labels.next().unwrap_or_default())
    }

    pub(super) fn row(self) -> Row {
        let summary = self.summary();
        Row {
            robots: summary.robots,
            rules: Some(*self.rules()),
            result: result_text(self.rules(), summary.result),
            moves: summary.plies.div_ceil(2),
            has_fault: summary.has_fault,
            is_problem: summary.is_problem,
            ..Row::with_labels(self.labels())
        }
    }
}
