//! The commands that look at one position.

use std::io::{self, Write};

use super::{Failure, tell};
use crate::game::Game;
use crate::rules::{Cell, Piece, Side, Variant};
use crate::words;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The rules, as `draughts-cli variants` lists them
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    variant: Variant,
    /// The position, such as "W:W21,22,K30:B1,K2" [default: the start]
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play first, with spaces between them
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    after: String,
}

impl Arguments {
    pub(super) fn game(&self) -> Result<Game, Failure> {
        let rules = self.variant.rules();
        let mut game = Game::new(rules);
        if let Some(fen) = &self.fen {
            let (start, crowned) = rules.parse_fen_and_crown(fen).map_err(|error| words::fen_error(&error))?;
            if !crowned.is_empty() {
                tell(&words::crowned(rules, crowned));
            }
            game = Game::from_position(rules, start);
        }
        // Move numbers may be left in, as in "1. 32-28 19-23".
        for text in
            self.after.split_whitespace().filter_map(|word| word.rsplit('.').next()).filter(|text| !text.is_empty())
        {
            game.play(text).map_err(|error| {
                words::printable(&format!("{text}: {}", words::move_error(rules, game.position(), &error)))
            })?;
        }
        Ok(game)
    }
}

pub(super) fn list_moves(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let rules = game.rules();
    let legal = game.legal_moves();
    let mut moves = legal.as_slice().to_vec();
    moves.sort_by_key(|it| (rules.board().number(it.from()), rules.board().number(it.to())));
    for legal_move in moves {
        writeln!(out, "{}\t{}", legal.full_text(legal_move), rules.fen(&rules.play(game.position(), legal_move)))?;
    }
    Ok(())
}

pub(super) fn show(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let rules = game.rules();
    let position = game.position();
    let board = rules.board();
    for row in 0..board.size() {
        let squares =
            || (0..board.size()).map(|column| board.square_at(rules.as_seen_by(Side::White, Cell { row, column })));
        let pieces =
            squares().map(|square| square.map_or(' ', |square| position.piece_at(square).map_or('.', Piece::letter)));
        let names =
            squares().map(|square| format!("{:>3}", square.map(|square| board.name(square)).unwrap_or_default()));
        let line =
            format!("{}    {}", pieces.flat_map(|piece| [' ', piece]).collect::<String>(), names.collect::<String>());
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "{}", rules.fen(position))?;
    let Some(outcome) = game.outcome() else { return writeln!(out, "state: playing") };
    let state = outcome.winner().map_or("draw", |side| if side == Side::White { "white wins" } else { "black wins" });
    writeln!(out, "state: {state} ({})", words::outcome(game, outcome).detail.trim_end_matches('.'))
}
