//! The tables of one set of rules: filling them, and looking a position up.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::layout::Layout;
use super::material::Material;
use super::solver::{Solver, Unsolved};
use super::store::table_name;
use super::table::{Coding, Table};
use super::{TableSize, TableStore, Verdict};
use crate::computer::Stop;
use crate::rules::{Bitboard, Capturing, Goal, Position, RawPosition, Rules, Side, with_generator};

/// A search sees into the tables from about this many pieces more than they have.
const NEAR: usize = 3;

/// The solved endings of one set of rules. It starts empty, and costs next to nothing until it is prepared.
///
/// Clones share the same tables. One thread may [`prepare`](Self::prepare) while others look up, and none of them waits.
#[derive(Clone)]
pub(crate) struct Tables(Arc<Shared>);

struct Shared {
    rules: Rules,
    most_pieces: u8,
    /// By [`Material::slot`]. One that is set to `None` cannot be solved.
    slots: Box<[OnceLock<Option<Box<Table>>>]>,
}

impl Tables {
    pub(crate) fn new(rules: &Rules) -> Self {
        let most_pieces = match rules.board().squares().len() {
            // A table knows nothing of the move before.
            _ if rules.capturing == Capturing::OrHuff => 0,
            // Counts of king moves make five pieces too many for the memory.
            ..=32 if rules.king_move_limit.is_none() => Material::MOST_PIECES,
            ..=64 => 4,
            _ => 3,
        };
        Self::up_to(rules, most_pieces)
    }

    /// Tables of at most `most_pieces` pieces, which is no more than [`new`](Self::new) allows.
    pub(crate) fn up_to(rules: &Rules, most_pieces: u8) -> Self {
        let slots = (0..Material::SLOTS).map(|_| OnceLock::new()).collect();
        Self(Arc::new(Shared { rules: *rules, most_pieces: most_pieces.min(Material::MOST_PIECES), slots }))
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Five on a board of 32 squares unless the rules are Frisian, three on 12x12, none under huffing, and otherwise four.
    pub(crate) fn most_pieces(&self) -> usize {
        self.0.most_pieces.into()
    }

    /// Whether they hold for `rules`. Under any others they know nothing.
    pub(crate) fn suit(&self, rules: &Rules) -> bool {
        self.rules().plays_like(rules)
    }

    fn most_pieces_of(&self, size: TableSize) -> u8 {
        self.0.most_pieces.saturating_sub(u8::from(size == TableSize::Small))
    }

    /// Whether `position` has few enough pieces for a search to reach tables of `size`, and some are missing.
    pub(super) fn are_wanted_for(&self, position: &Position, size: TableSize) -> bool {
        let near = if size == TableSize::Large { NEAR } else { 1 };
        position.occupied().len() <= usize::from(self.most_pieces_of(size)) + near
            && !self.missing_for(position, size).is_empty()
    }

    /// Whether two positions need the same tables, so that work begun for one may go on for the other.
    pub(super) fn need_the_same(first: &Position, second: &Position) -> bool {
        Material::of(&first.0).with_either_turn().contains(&Material::of(&second.0))
    }

    /// Loads from `store`, or else works out and saves there, every table that `position` can lead to. The smallest
    /// come first, and each is in use as soon as it is there. `progress` hears what share of the work is done.
    ///
    /// This can take minutes. It returns false if it was stopped; the tables finished by then stay.
    pub(crate) fn prepare(
        &self,
        position: &Position,
        store: Option<&dyn TableStore>,
        stop: Stop,
        progress: &mut dyn FnMut(f32),
    ) -> bool {
        self.prepare_size(position, TableSize::Large, store, stop, progress)
    }

    pub(crate) fn prepare_size(
        &self,
        position: &Position,
        size: TableSize,
        store: Option<&dyn TableStore>,
        stop: Stop,
        progress: &mut dyn FnMut(f32),
    ) -> bool {
        let missing = self.missing_for(position, size);
        let size = |&material: &Material| Layout::new(self.rules(), material).len() * material.with_either_turn().len();
        let total: usize = missing.iter().map(size).sum();
        let mut done = 0;
        for material in missing {
            if stop() || self.add(material, store, stop) == Err(Unsolved::Stopped) {
                return false;
            }
            done += size(&material);
            progress(done as f32 / total as f32);
        }
        true
    }

    fn missing_for(&self, position: &Position, size: TableSize) -> Vec<Material> {
        let mut materials = Material::of(&position.0).within_reach(self.rules(), self.most_pieces_of(size));
        materials.retain(|&material| !self.is_settled(material));
        materials
    }

    fn is_settled(&self, material: Material) -> bool {
        [material, material.swapped()].iter().all(|it| self.0.slots[it.slot()].get().is_some())
    }

    fn add(&self, material: Material, store: Option<&dyn TableStore>, stop: Stop) -> Result<(), Unsolved> {
        // Another thread may have got there first.
        if self.is_settled(material) {
            return Ok(());
        }
        let materials = material.with_either_turn();
        let mut all_entries = match self.load_or_solve(&materials, store, stop) {
            Err(Unsolved::Stopped) => return Err(Unsolved::Stopped),
            Err(Unsolved::TooLong) => Vec::new().into_iter(),
            Ok(all_entries) => all_entries.into_iter(),
        };
        let changed = material.within_reach(self.rules(), self.0.most_pieces).into_iter().filter(|&it| it != material);
        let longest = changed.flat_map(Material::with_either_turn).filter_map(|it| Some(self.table(it)?.longest)).max();
        for material in materials {
            let table = |entries| Table::new(Layout::new(self.rules(), material), entries, longest.unwrap_or(0));
            self.0.slots[material.slot()].set(all_entries.next().map(table).map(Box::new)).ok();
        }
        Ok(())
    }

    fn load_or_solve(
        &self,
        materials: &[Material],
        store: Option<&dyn TableStore>,
        stop: Stop,
    ) -> Result<Vec<Vec<u8>>, Unsolved> {
        let rules = self.rules();
        let load = |&material: &Material| store?.load(&table_name(rules, material), Layout::new(rules, material).len());
        if let Some(loaded) = materials.iter().map(load).collect() {
            return Ok(loaded);
        }
        let solved = with_generator!(rules, |generator| Solver::solve(
            generator,
            rules,
            &|position| self.look_up(position),
            materials,
            stop
        ))?;
        if let Some(store) = store {
            for (&material, entries) in materials.iter().zip(&solved) {
                store.save(&table_name(rules, material), entries);
            }
        }
        Ok(solved)
    }

    #[inline(always)]
    pub(super) fn table(&self, material: Material) -> Option<&Table> {
        let has_table = material.pieces() <= self.0.most_pieces;
        self.0.slots.get(material.slot()).filter(|_| has_table)?.get()?.as_deref()
    }

    /// The verdict if moves were not counted towards a draw. A finished game gets one whatever its pieces.
    pub(crate) fn verdict_without_limits(&self, position: &Position) -> Verdict {
        match self.look_up(&position.0) {
            Verdict::Unknown if self.rules().winner(position).is_some() => self.verdict_when_stuck(position),
            verdict => verdict,
        }
    }

    pub(in crate::computer) fn look_up<B: Bitboard>(&self, position: &RawPosition<B>) -> Verdict {
        let rules = self.rules();
        if !position.own.any() || (rules.goal == Goal::FirstKing && position.kings.any()) {
            return self.verdict_when_stuck(&Position(position.cast()));
        }
        if !position.enemy.any() {
            return self.verdict_without_an_opponent(&Position(position.cast()));
        }
        let is_stranded = |side: Side| {
            (position.pieces(side) & !position.kings & B::narrow(rules.board().crowning_row(side).0)).any()
        };
        let table = self.table(Material::of(position)).filter(|_| !Side::BOTH.into_iter().any(is_stranded));
        table.and_then(|table| table.entry(position)).map_or(Verdict::Unknown, |entry| Coding::of(rules).verdict(entry))
    }

    fn verdict_when_stuck(&self, position: &Position) -> Verdict {
        if self.rules().winner_when_stuck(position) == position.turn() { Verdict::Win(0) } else { Verdict::Loss(0) }
    }

    /// Only a set-up position is like this. Any move ends the game.
    #[cold]
    fn verdict_without_an_opponent(&self, position: &Position) -> Verdict {
        match self.rules().legal_moves(position).iter().next() {
            Some(played) => self.verdict_when_stuck(&self.rules().play(position, played)).one_ply_earlier(),
            None => self.verdict_when_stuck(position),
        }
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Tables").field(&self.rules().variant()).finish()
    }
}
