//! Finding games by their words or by a position, and the moves that they played there.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::games::{GameId, Library};
use super::index::Entry;
use super::main_line::{Material, Steps, Visit};
use super::query::{Filter, Fortune, Query, Sort, Sought, sort_key};
use crate::formats::Watch;
use crate::game::{Game, NodeId};
use crate::rules::{Move, Position, Rules};

/// How some games went. Those without a result count only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: u32,
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

impl Tally {
    fn of(fortune: Option<Fortune>) -> Self {
        let count = |kind| u32::from(fortune == Some(kind));
        Self { games: 1, won: count(Fortune::Won), drawn: count(Fortune::Drawn), lost: count(Fortune::Lost) }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.won += other.won;
        self.drawn += other.drawn;
        self.lost += other.lost;
    }

    /// The share of the points, if any game has a result.
    pub(crate) fn percent(self) -> Option<u32> {
        let finished = self.won + self.drawn + self.lost;
        (finished > 0).then(|| (50.0 * f64::from(2 * self.won + self.drawn) / f64::from(finished)).round() as u32)
    }
}

/// How the games that were found went, and what they played on their first visit to the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayedHere {
    pub(crate) total: Tally,
    /// The commonest first.
    pub(crate) moves: Vec<(Move, Tally)>,
}

impl PlayedHere {
    /// Those of several files as one.
    pub(crate) fn sum<'a>(parts: impl IntoIterator<Item = &'a Self>, rules: &Rules) -> Self {
        let mut total = Tally::default();
        let mut moves = HashMap::<Move, Tally>::new();
        for part in parts {
            total.add(part.total);
            part.moves.iter().for_each(|&(played, tally)| moves.entry(played).or_default().add(tally));
        }
        Self { total, moves: commonest_first(moves, rules) }
    }
}

fn commonest_first(moves: HashMap<Move, Tally>, rules: &Rules) -> Vec<(Move, Tally)> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    let number = |square| rules.board().number(square);
    moves.sort_by_key(|(played, tally)| (Reverse(tally.games), number(played.from()), number(played.to()), played.0));
    moves
}

/// The answer to a query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) listed: Vec<GameId>,
    pub(crate) played: PlayedHere,
}

impl Library {
    /// Searches the games that are indexed so far; `None` if `watch` cuts it short.
    pub(crate) fn search(&self, query: &Query, watch: Watch) -> Option<Found> {
        const REPORT_EVERY: usize = 1 << 14;
        let mut filter = Filter::new(query);
        let target = query.reaching.as_ref().map(Target::new);
        let mut listed = Vec::new();
        let mut total = Tally::default();
        let mut moves = HashMap::<Move, Tally>::new();
        for (number, id) in self.ids().enumerate() {
            if number % REPORT_EVERY == 0 {
                watch(number as f32 / self.ids_used as f32).continue_value()?;
            }
            let Some(entry) = self.entry(id) else { continue };
            let Some(visit) = target.as_ref().map_or(Some(Visit::Ends), |target| target.visit_by(entry)) else {
                continue;
            };
            let Some(tally) = filter.judge(entry).map(Tally::of) else { continue };
            total.add(tally);
            listed.push(id);
            if let Visit::Plays(next) = visit {
                moves.entry(next).or_default().add(tally);
            }
        }
        if query.sort != Sort::Number {
            listed.sort_by_cached_key(|&id| self.entry(id).map(|entry| sort_key(entry, query.sort)));
        }
        if query.descending {
            listed.reverse();
        }
        let moves = query.reaching.map(|sought| commonest_first(moves, &sought.rules)).unwrap_or_default();
        Some(Found { listed, played: PlayedHere { total, moves } })
    }
}

/// The first node of the main line of `game` that has `position`.
pub(crate) fn first_node_at(game: &Game, position: &Position) -> Option<NodeId> {
    let tree = game.tree();
    tree.line_from(NodeId::ROOT).find(|&node| tree[node].position.as_set_up() == position.as_set_up())
}

/// A position, with what is worked out once for all games.
struct Target<'a> {
    sought: &'a Sought,
    material: Material,
    steps: Steps,
}

impl<'a> Target<'a> {
    fn new(sought: &'a Sought) -> Self {
        Self { sought, material: Material::of(&sought.position), steps: Steps::on(sought.rules.board()) }
    }

    fn visit_by(&self, entry: Entry) -> Option<Visit> {
        let summary = entry.summary();
        let may_reach = !summary.is_unreadable
            && self.material.can_become(summary.final_material)
            && entry.rules().plays_like(&self.sought.rules);
        let start = (!summary.is_set_up).then(|| entry.usual_start());
        may_reach.then(|| self.steps.find(entry.line(), start, &self.sought.position, self.material))?
    }
}
