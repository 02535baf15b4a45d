//! Settles a doubt by what follows it. Every way to read the text is followed until only one is left.
//!
//! A move may be played or only mentioned, and may fit several captures. Each reading pays for what speaks against
//! it, and the cheapest wins. The rules end most wrong readings within a move or two, and the numbers end the rest.

use std::cmp::{Ordering, Reverse};

use super::matcher::Matcher;
use crate::formats::pdn::record::item::{Context, Item};
use crate::formats::pdn::scan::lexer::{Gap, Token};
use crate::formats::pdn::scan::numbering::Count;
use crate::formats::pdn::scan::written::Shape;
use crate::rules::{Move, Position};

/// For playing a move that stands in a sentence.
const COST_OF_PLAYING_MENTION: u32 = 1;
/// For leaving out a move that does not.
const COST_OF_SKIPPING: u32 = 2;
/// For giving up at a move that is not legal.
const COST_OF_STOPPING: u32 = 3;
/// For playing a move under the wrong number.
const COST_OF_WRONG_NUMBER: u32 = 12;

/// How many readings are followed at once, until a game has used up its [`Lookahead::effort_left`].
const MOST_READINGS: usize = 48;
const FEWEST_READINGS: usize = 2;
const MOST_GUESSES: usize = 8;

/// What to do with one item. Items without a step are not played.
#[derive(Clone, Copy)]
pub(crate) struct Decision {
    pub(crate) item: usize,
    /// `None` ends the line here.
    pub(crate) played: Option<Move>,
    /// Another move fits the text just as well.
    pub(crate) is_guess: bool,
    previous: Option<usize>,
}

/// The best reading of the items from a doubt up to and including `last_item`.
pub(crate) struct Plan {
    pub(crate) steps: Vec<Decision>,
    pub(crate) last_item: usize,
}

/// All that decides how a reading can go on.
#[derive(Clone, Copy, PartialEq)]
struct State {
    position: Position,
    count: Count,
    /// The items before this one are part of a capture that has been played.
    next_item: usize,
    /// The moves since the last words have all been left out.
    is_quoting: bool,
    /// Something that should have been a move has been left out since the last one played.
    has_gap: bool,
    /// That was a move among moves, so only a number or more words can say where the game goes on.
    needs_cue: bool,
    is_stopped: bool,
}

#[derive(Clone)]
struct Reading {
    state: State,
    cost: u32,
    last_step: Option<usize>,
    /// The steps at which it parted from a reading that was just as good.
    guesses: Vec<usize>,
}

pub(crate) struct Lookahead {
    /// The steps of all readings, each pointing to the one before it.
    steps: Vec<Decision>,
    /// Keeps the work linear in a text that is all doubts.
    effort_left: usize,
}

impl Lookahead {
    pub(crate) fn new() -> Self {
        Self { steps: Vec::new(), effort_left: 200_000 }
    }

    /// Reads on from item `first`, which is the next move in `position`, until the doubt is settled.
    pub(crate) fn settle(&mut self, matcher: &mut Matcher, first: usize, position: Position, count: Count) -> Plan {
        let state = State {
            position,
            count,
            next_item: 0,
            is_quoting: false,
            has_gap: false,
            needs_cue: false,
            is_stopped: false,
        };
        let mut readings = vec![Reading { state, cost: 0, last_step: None, guesses: Vec::new() }];
        let mut last_item = first;
        // Numbers are often wrong, so they count only where moves may have been left out.
        let mut numbers_count = false;
        self.steps.clear();
        for (index, item) in matcher.record.line_from(first).filter(|(_, item)| item.is_candidate()) {
            let may_be_left_out = item.follows_words || item.may_be_stray;
            numbers_count |= may_be_left_out || readings.iter().any(|reading| reading.state.is_quoting);
            let mut successors = Vec::new();
            for reading in &readings {
                self.advance(matcher, reading, index, numbers_count, &mut successors);
            }
            numbers_count &= item.number.is_none() || may_be_left_out;
            readings = self.best_of(successors);
            last_item = index;
            if let [Reading { state, .. }] = readings[..]
                && (state.is_stopped || !(state.is_quoting || state.has_gap || state.next_item > index))
            {
                break;
            }
        }
        self.plan(readings, last_item)
    }

    /// Adds every way in which `reading` can take item `index`.
    fn advance(
        &mut self,
        matcher: &mut Matcher,
        reading: &Reading,
        index: usize,
        numbers_count: bool,
        successors: &mut Vec<Reading>,
    ) {
        let item = &matcher.record.items[index];
        let state = reading.state;
        let skipping_cost = if item.context == Context::Sentence { 0 } else { COST_OF_SKIPPING };
        let mut add = |state: State, cost: u32, last_step: Option<usize>| {
            successors.push(Reading { state, cost: reading.cost + cost, last_step, guesses: reading.guesses.clone() });
        };
        if state.is_stopped {
            return add(state, skipping_cost, reading.last_step);
        }
        if index < state.next_item || matcher.shows(item, &state.position) {
            let next_item = if index + 1 < state.next_item { state.next_item } else { 0 };
            return add(State { next_item, ..state }, 0, reading.last_step);
        }

        let skipped = skip(state, item);
        let number_order = state.count.compare(item.number);
        // Playing on would hide that moves are missing.
        let has_cue = item.number.is_some() || item.follows_words || item.gap == Gap::Paragraph;
        let jumps_gap = (state.has_gap && number_order == Ordering::Greater) || (state.needs_cue && !has_cue);
        let found = matcher.find_in_line(index, &state.position).filter(|_| !jumps_gap);
        if let Some(found) = &found {
            let mut cost = 0;
            if item.context == Context::Sentence && skipped.is_some() {
                cost += COST_OF_PLAYING_MENTION;
            }
            if numbers_count && number_order != Ordering::Equal {
                cost += COST_OF_WRONG_NUMBER;
            }
            let rules = &matcher.dialect.rules;
            let before = found.after_reply.map_or(state.position, |reply| rules.play(&state.position, reply));
            for &played in std::iter::once(&found.first).chain(&found.others).take(MOST_READINGS) {
                let after = State {
                    position: rules.play(&before, played),
                    count: state.count.after(item.number),
                    next_item: if found.last_item > index { found.last_item + 1 } else { 0 },
                    is_quoting: false,
                    has_gap: false,
                    needs_cue: false,
                    is_stopped: false,
                };
                add(after, cost, self.step(reading, index, Some(played)));
            }
        }
        if let Some(skipped) = skipped {
            add(skipped, skipping_cost, reading.last_step);
        } else if found.is_none() {
            add(State { is_stopped: true, ..state }, COST_OF_STOPPING + skipping_cost, self.step(reading, index, None));
        }
    }

    fn step(&mut self, reading: &Reading, item: usize, played: Option<Move>) -> Option<usize> {
        self.steps.push(Decision { item, played, is_guess: false, previous: reading.last_step });
        Some(self.steps.len() - 1)
    }

    /// The readings worth following, the cheapest first.
    fn best_of(&mut self, mut readings: Vec<Reading>) -> Vec<Reading> {
        self.effort_left = self.effort_left.saturating_sub(readings.len());
        let most = if self.effort_left > 0 { MOST_READINGS } else { FEWEST_READINGS };
        // Analysis is more often given before the move that was played than after it.
        readings.sort_by_key(|reading| (reading.cost, Reverse(reading.last_step.map(|step| self.steps[step].item))));
        let mut kept: Vec<Reading> = Vec::new();
        for reading in readings {
            let has_same_future =
                |other: &Reading| other.state == reading.state || (other.state.is_stopped && reading.state.is_stopped);
            // A reading that goes on can still stop later, and would then be no worse.
            let is_hopeless = reading.state.is_stopped
                && kept
                    .first()
                    .is_some_and(|best| !best.state.is_stopped && best.cost + COST_OF_STOPPING < reading.cost);
            if let Some(better) = kept.iter().position(has_same_future) {
                self.note_tie(&mut kept[better], &reading);
            } else if !is_hopeless && kept.len() < most {
                kept.push(reading);
            }
        }
        kept
    }

    /// If the two are equally good and parted at one written move, `winner` has guessed what it means.
    fn note_tie(&mut self, winner: &mut Reading, loser: &Reading) {
        if winner.cost != loser.cost || winner.guesses.len() >= MOST_GUESSES {
            return;
        }
        let mut own = winner.last_step;
        let mut other = loser.last_step;
        let mut first_own = None;
        let mut first_other = None;
        // A step comes after the one that it points to, so the later of the two is never the shared one.
        while own != other {
            let (later, first) = if own > other { (&mut own, &mut first_own) } else { (&mut other, &mut first_other) };
            *first = *later;
            *later = later.and_then(|step| self.steps[step].previous);
            self.effort_left = self.effort_left.saturating_sub(1);
            if self.effort_left == 0 && !winner.guesses.is_empty() {
                return;
            }
        }
        if let (Some(own), Some(other)) = (first_own, first_other)
            && self.steps[own].item == self.steps[other].item
            && !winner.guesses.contains(&own)
        {
            winner.guesses.push(own);
        }
    }

    fn plan(&mut self, readings: Vec<Reading>, last_item: usize) -> Plan {
        let mut readings = readings.into_iter();
        let Some(mut best) = readings.next() else { return Plan { steps: Vec::new(), last_item } };
        for other in readings {
            self.note_tie(&mut best, &other);
        }
        let chain = std::iter::successors(best.last_step, |&step| self.steps[step].previous);
        let mut steps: Vec<_> =
            chain.map(|step| Decision { is_guess: best.guesses.contains(&step), ..self.steps[step] }).collect();
        steps.reverse();
        Plan { steps, last_item }
    }
}

/// The state after leaving `item` out, if that is allowed.
fn skip(state: State, item: &Item) -> Option<State> {
    let is_quoting = item.follows_words || (state.is_quoting && item.gap != Gap::Paragraph);
    let is_allowed = match item.token {
        Token::Move(_) => is_quoting || item.may_be_stray,
        Token::SetUp(_) => false,
        _ => true,
    };
    let has_gap = state.has_gap || item.context != Context::Sentence;
    let is_clear_move = item.written_move().is_some_and(|written| written.shape == Shape::Clear);
    let needs_cue = is_quoting && is_clear_move && item.context == Context::Moves;
    let count = if has_gap { state.count.or_starting_at(item.number) } else { state.count };
    is_allowed.then_some(State { count, is_quoting, has_gap, needs_cue, ..state })
}
