//! How the standard wants a game's squares, moves and results written, given its `GameType`.

use crate::formats::pdn::game_type::nearest_game_type;
use crate::game::{NodeId, Tree};
use crate::rules::{Corner, Numbering, Position, Rules, Side, Square, Variant};

pub(crate) struct Notation {
    rules: Rules,
    /// The variant that other programs will take the game for, and its number.
    pub(crate) standard: Variant,
    number: u8,
}

impl Notation {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (standard, number) = nearest_game_type(rules);
        Self { rules: *rules, standard, number }
    }

    /// The bare number, unless house rules number the board in another way than the standard variant does.
    pub(crate) fn game_type(&self) -> String {
        let board = self.rules.board();
        let standard = self.standard.rules();
        let counts_from_white = board.numbering() == Numbering::FromWhite;
        let is_usual = board.corner() == standard.board().corner()
            && counts_from_white == (standard.board().numbering() == Numbering::FromWhite);
        if is_usual {
            return self.number.to_string();
        }
        let white_starts = standard.first == Side::White;
        let first = if white_starts { 'W' } else { 'B' };
        // For the player who starts, square 1 is at the bottom right or at the top left.
        let corner = if counts_from_white == white_starts { 1 } else { 2 };
        let inverted = u8::from(board.corner() == Some(Corner::Right));
        format!("{},{first},{size},{size},N{corner},{inverted}", self.number, size = board.size())
    }

    /// A win for the first player, a win for the second, and a draw.
    pub(crate) fn results(&self) -> [&'static str; 3] {
        if matches!(self.number, 20 | 27 | 96..) { ["2-0", "0-2", "1-1"] } else { ["1-0", "0-1", "1/2-1/2"] }
    }

    /// Whether a program that knows only the standard's types would set the pieces up wrongly.
    pub(crate) fn has_own_start(&self) -> bool {
        self.standard == Variant::Frysk
    }

    fn name(&self, square: Square) -> String {
        let board = self.rules.board();
        let has_letters = self.standard.rules().board().numbering() == Numbering::Algebraic;
        if has_letters { board.name(square) } else { board.number(square).to_string() }
    }

    pub(crate) fn fen(&self, position: &Position) -> String {
        self.rules.fen_with_names(position, |square| self.name(square))
    }

    /// The move of `node`: its two ends, or its usual route if another capture has the same ends.
    pub(crate) fn move_text(&self, tree: &Tree, node: NodeId) -> String {
        let Some((played, parent)) = tree[node].played.zip(tree[node].parent) else { return String::new() };
        let separator = match self.standard {
            _ if !played.is_capture() => "-",
            Variant::Russian => ":",
            Variant::Thai => "-",
            _ => "x",
        };
        let huff = played.huffed().map(|square| self.name(square) + "x").unwrap_or_default();
        let ends = huff.clone() + &[self.name(played.from()), self.name(played.to())].join(separator);
        if !played.is_capture() {
            return ends;
        }
        let legal = self.rules.legal_moves(&tree[parent].position);
        // A Thai king's round trip from square 1 would read as a draw.
        if !legal.shares_ends(played) && ends != "1-1" {
            return ends;
        }
        huff + &legal.route(played).squares().map(|square| self.name(square)).collect::<Vec<_>>().join(separator)
    }
}
