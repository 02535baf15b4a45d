//! Counting a table's results, to compare with what others have published.

use super::layout::Positions;
use super::material::Material;
use super::table::{Coding, Table};
use super::{Tables, Verdict};
use crate::rules::Position;

/// The results of all positions of one material, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Census {
    /// The mover's men and kings, then the other side's.
    pub(crate) pieces: [u8; 4],
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
    pub(crate) longest_win: u16,
}

impl Tables {
    /// A census of each table that is there and that `position` can lead to.
    pub(crate) fn census(&self, position: &Position) -> Vec<Census> {
        let materials = Material::of(&position.0).within_reach(self.rules(), self.most_pieces() as u8);
        let tables = materials.into_iter().flat_map(Material::with_either_turn).filter_map(|it| self.table(it));
        tables.map(|table| self.count(table)).collect()
    }

    fn count(&self, table: &Table) -> Census {
        let mut census =
            Census { pieces: table.layout.material.counts(), wins: 0, draws: 0, losses: 0, longest_win: 0 };
        let positions = Positions::<u128>::new(self.rules(), &table.layout);
        for (index, &entry) in table.entries.iter().enumerate() {
            match Coding::of(self.rules()).verdict(entry) {
                Verdict::Win(plies) => {
                    census.wins += 1;
                    census.longest_win = census.longest_win.max(plies);
                }
                Verdict::Loss(_) => census.losses += 1,
                _ => census.draws += usize::from(positions.at(&table.layout, index).is_some()),
            }
        }
        census
    }
}
