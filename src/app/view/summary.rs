//! A game at a glance: to carry on with, to look at again, and to count.

use crate::game::{Game, Player, Standing};
use crate::rules::{Position, Rules, Side};
use crate::storage::KeptFile;
use crate::words::{self, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameSummary {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    /// `None` for the game on the board.
    pub(crate) file: Option<KeptFile>,
    rules_name: String,
    /// White's and Black's.
    pub(crate) players: [Player; 2],
    move_number: u32,
    pub(crate) standing: Standing,
    /// It has begun here, and is not over.
    pub(crate) is_unfinished: bool,
    /// It is a whole game that was played here, and so counts towards stars and scores.
    pub(crate) counts: bool,
}

impl GameSummary {
    pub(crate) fn of(game: &Game, file: Option<KeptFile>) -> Self {
        let end = &game.tree()[game.tree().main_line_end()];
        let short = |text: &str| words::shortened(text.trim(), words::LONGEST_NAME);
        Self {
            rules: *game.rules(),
            position: end.position,
            file,
            rules_name: short(&game.rules_name),
            players: game.players.clone(),
            move_number: end.ply / 2 + 1,
            standing: game.result().into(),
            is_unfinished: game.is_in_progress() && end.ply > 0,
            counts: !game.imported && !game.is_problem(),
        }
    }

    pub(crate) fn title(&self) -> String {
        words::short_rules_name(&self.rules, &self.rules_name)
    }

    fn name(&self, side: Side) -> String {
        let player = &self.players[side.index()];
        match player.name.trim() {
            "" => player.computer.map_or_else(|| words::side_name(side), words::level_name),
            name => words::shortened(name, words::LONGEST_NAME),
        }
    }

    /// Who is playing, the first to move first.
    pub(crate) fn names(&self) -> String {
        format!("{} – {}", self.name(self.rules.first), self.name(!self.rules.first))
    }

    /// Who won, for a screen reader; empty while nobody has.
    pub(crate) fn result(&self) -> String {
        match self.standing {
            Standing::Unfinished => String::new(),
            Standing::Drawn => tr!("result-draw"),
            Standing::WonBy(side) => tr!("result-win", player = self.name(side), who = "named"),
        }
    }

    pub(crate) fn progress(&self) -> String {
        let age = match self.file.as_ref().map(|file| file.written.elapsed().unwrap_or_default().as_secs() / 60) {
            None => tr!("recent-on-board"),
            Some(minutes @ 0..60) => tr!("age-minutes", count = minutes),
            Some(minutes @ 60..1440) => tr!("age-hours", count = minutes / 60),
            Some(minutes) => tr!("age-days", count = minutes / 1440),
        };
        tr!("recent-progress", number = self.move_number, age = age)
    }
}
