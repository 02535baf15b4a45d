//! Commands, positions and moves as the Hub protocol writes them.

use std::time::{Duration, Instant};

use crate::cli::position::letter;
use crate::computer::{Limits, SearchResult};
use crate::game::Game;
use crate::rules::{Board, Move, Piece, Position, Rules, Side, SquareSet};

/// One line of input: a command and its arguments.
pub(super) struct Request {
    pub(super) command: String,
    arguments: Vec<(String, String)>,
}

impl Request {
    pub(super) fn parse(line: &str) -> Self {
        let (command, mut rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let mut arguments = Vec::new();
        while !rest.trim_start().is_empty() {
            rest = rest.trim_start();
            let (name, after) =
                rest.split_at(rest.find(|letter: char| letter == '=' || letter.is_whitespace()).unwrap_or(rest.len()));
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(quoted) if quoted.starts_with('"') => quoted[1..].split_once('"').unwrap_or((&quoted[1..], "")),
                Some(bare) => bare.split_once(char::is_whitespace).unwrap_or((bare, "")),
            };
            arguments.push((name.to_owned(), value.to_owned()));
        }
        Self { command: command.to_owned(), arguments }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.get(name).map(|value| value.parse().map_err(|_| format!("bad {name}: {value}"))).transpose()
    }

    fn seconds(&self, name: &str) -> Result<Option<Duration>, String> {
        let duration =
            |seconds: f64| Duration::try_from_secs_f64(seconds.max(0.0)).map_err(|_| format!("bad {name}: {seconds}"));
        self.number(name)?.map(duration).transpose()
    }
}

pub(super) fn info(board: &Board, finding: &SearchResult, time: Duration) -> String {
    let SearchResult { best, sequel, score, depth, nodes } = finding;
    let moves: Vec<_> = [best].into_iter().chain(sequel).map(|&it| move_text(board, it)).collect();
    format!(
        "info depth={depth} score={:.2} nodes={nodes} time={:.3} pv=\"{}\"",
        score.men(),
        time.as_secs_f64(),
        moves.join(" ")
    )
}

/// A capture is its two ends and then its victims.
pub(super) fn move_text(board: &Board, played: Move) -> String {
    board
        .in_order(played.victims())
        .into_iter()
        .fold(board.ends_text(played), |text, victim| text + "x" + &board.name(victim))
}

pub(super) fn read_limits(request: &Request) -> Result<Limits, String> {
    let (increment, moves_to_go) =
        (request.seconds("inc")?.unwrap_or_default(), request.number("moves")?.filter(|&moves| moves > 0));
    // The protocol adds the increment before the move.
    let share = request
        .seconds("time")?
        .map(|left| Limits::share_of_clock(left.saturating_add(increment), increment, moves_to_go));
    Ok(Limits {
        depth: request
            .number::<u32>("depth")?
            .map_or(Limits::NONE.depth, |depth| depth.clamp(1, Limits::NONE.depth.into()) as u8),
        nodes: request.number("nodes")?.unwrap_or(Limits::NONE.nodes),
        time: request.seconds("move-time")?.or(share),
    })
}

pub(super) fn read_game(rules: &Rules, request: &Request) -> Result<Game, String> {
    let start = request
        .get("pos")
        .map_or(Ok(rules.start()), |letters| read_position(rules, letters).ok_or(format!("bad position: {letters}")))?;
    let mut game = Game::from_position(rules, start);
    for text in request.get("moves").unwrap_or_default().split_whitespace() {
        let squares = rules.board().squares_in(text).unwrap_or_default();
        let is_meant = |it: &Move| {
            squares.starts_with(&[it.from(), it.to()])
                && it.victims() == squares[2..].iter().copied().collect::<SquareSet>()
        };
        let played = game.legal_moves().iter().find(is_meant).ok_or(format!("illegal move: {text}"))?;
        game.play_move(played, None, true, Instant::now());
    }
    Ok(game)
}

fn read_position(rules: &Rules, letters: &str) -> Option<Position> {
    let pieces = || Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
    let mut letters = letters.chars();
    let turn = letters.next().and_then(|first| pieces().find(|&piece| letter(piece) == first))?.side;
    let mut position = Position::empty(turn);
    for square in rules.board().in_order(rules.board().squares()) {
        let written = letters.next()?;
        if written != 'e' {
            position = position.with_piece(square, Some(pieces().find(|&piece| letter(piece) == written)?));
        }
    }
    letters.next().is_none().then(|| rules.crown_stranded_men(&position).0)
}
