//! Moves as people abbreviate them on a score sheet: `3228`, `cd4`, `c:e`.

use super::{LegalMoves, Move, Square};

impl LegalMoves {
    /// The legal moves that `text` could be short for.
    pub(crate) fn abbreviated_by(&self, text: &str) -> Vec<Move> {
        let text = text.to_ascii_lowercase().replace(|letter: char| "-x:× ".contains(letter), "");
        let fits = |candidate: &Move| {
            let ends = self.spellings(candidate.to());
            let is_end = |rest: &str| ends.iter().any(|end| end == rest);
            self.spellings(candidate.from()).iter().any(|start| text.strip_prefix(start).is_some_and(is_end))
        };
        self.on_the_board().filter(fits).collect()
    }

    /// A square's name, and that name with a leading zero or as its file alone.
    fn spellings(&self, square: Square) -> [String; 2] {
        let name = self.rules.board.name(square);
        let is_number = name.starts_with(|letter: char| letter.is_ascii_digit());
        [if is_number { format!("{name:0>2}") } else { name[..1].to_owned() }, name]
    }

    /// The two squares of four digits such as `3228`, whether or not they make a move.
    pub(crate) fn run_together_squares(&self, text: &str) -> Option<Vec<Square>> {
        let (from, to) = text.split_at_checked(2).filter(|_| text.len() == 4)?;
        [from, to].into_iter().map(|name| self.rules.board.square(name)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Variant::{self, *};

    fn meanings(variant: Variant, fen: &str, text: &str) -> String {
        let rules = variant.rules();
        let position = if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() };
        let legal = rules.legal_moves(&position);
        let mut moves: Vec<_> = legal.abbreviated_by(text).into_iter().map(|it| legal.short_text(it)).collect();
        moves.sort();
        moves.join(" ")
    }

    #[test]
    fn an_abbreviation_means_every_move_that_it_fits_and_no_other() {
        for (variant, fen, text, expected) in [
            (International, "", "3228", "32-28"),
            (International, "", "3229", ""),
            (English, "", "914", "9-14"),
            (English, "", "0914", "9-14"),
            (International, "W:WK1,K11:B5", "112", "1-12 11-2"),
            (International, "W:W28:B23", "2819", "28x19"),
            (Russian, "", "cd4", "c3-d4"),
            (Russian, "", "CD", "c3-d4"),
            (Russian, "", "c3b", "c3-b4"),
            (Russian, "W:Wc3,c5:Bh8", "cd", "c3-d4 c5-d6"),
            (Russian, "W:Wc3:Bd4", "c:e5", "c3xe5"),
            (Russian, "", "cd5", ""),
            (Russian, "", "c", ""),
        ] {
            assert_eq!(meanings(variant, fen, text), expected, "{text}");
        }
    }
}
