//! The computer player as an engine for other programs, over version 2 of the Hub protocol.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use super::position::letter;
use crate::computer::{Engine, Finding, Limits, Situation};
use crate::game::{Game, Level};
use crate::rules::{Board, Move, Piece, Position, Rules, Side, SquareSet, Variant};

/// One line of input: a command and its arguments.
struct Request {
    command: String,
    arguments: Vec<(String, String)>,
}

impl Request {
    fn parse(line: &str) -> Self {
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

    fn get(&self, name: &str) -> Option<&str> {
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

/// What the reading thread and the thinking thread share. Searches are numbered from 1 as they are asked for.
struct Line<W> {
    out: Mutex<W>,
    /// The last search to which `stop`, and `ponder-hit`, has been said.
    stopped: AtomicU64,
    hit: AtomicU64,
    /// The last search that has ended.
    finished: AtomicU64,
}

impl<W: Write> Line<W> {
    fn say(&self, text: &str) -> io::Result<()> {
        let mut out = self.out.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(out, "{text}").and_then(|()| out.flush())
    }
}

/// Answers commands from `input` until it ends or says `quit`.
pub(super) fn serve(input: impl BufRead, out: impl Write + Send) -> io::Result<()> {
    let line = &Line { out: Mutex::new(out), stopped: 0.into(), hit: 0.into(), finished: 0.into() };
    std::thread::scope(|scope| {
        let (requests, queue) = mpsc::channel::<Request>();
        let thinker = scope.spawn(move || {
            let mut player = HubPlayer::new();
            queue.into_iter().try_for_each(|request| player.answer(&request, line))
        });
        let mut searches = 0;
        for text in input.split(b'\n').map_while(Result::ok) {
            let request = Request::parse(&String::from_utf8_lossy(&text));
            match request.command.as_str() {
                "quit" => break,
                "stop" => line.stopped.store(searches, Ordering::Relaxed),
                "ponder-hit" => line.hit.store(searches, Ordering::Relaxed),
                // Outside a search a ping waits its turn, so that the pong says that all before it is done.
                "ping" if searches > line.finished.load(Ordering::SeqCst) && line.say("pong").is_ok() => {}
                command => {
                    searches += u64::from(command == "go");
                    if requests.send(request).is_err() {
                        break;
                    }
                }
            }
        }
        line.stopped.store(u64::MAX, Ordering::Relaxed);
        drop(requests);
        thinker.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    })
}

struct HubPlayer {
    engine: Engine,
    /// `None` after a position that could not be read, so that no move is given for an older one.
    game: Option<Game>,
    rules: &'static Rules,
    level: Level,
    limits: Limits,
    random: fastrand::Rng,
    searches: u64,
}

impl HubPlayer {
    fn new() -> Self {
        let (rules, limits) =
            (Variant::International.rules(), Limits { time: Some(Duration::from_secs(1)), ..Limits::NONE });
        let (engine, game) = (Engine::new(rules), Some(Game::new(rules)));
        Self { engine, game, rules, level: Level::STRONGEST, limits, random: fastrand::Rng::new(), searches: 0 }
    }

    fn answer(&mut self, request: &Request, line: &Line<impl Write>) -> io::Result<()> {
        let answer = match request.command.as_str() {
            "hub" => Ok(Some(self.introduction())),
            "init" => Ok(Some("ready".to_owned())),
            "ping" => Ok(Some("pong".to_owned())),
            "new-game" => {
                self.engine.forget();
                Ok(None)
            }
            "set-param" => self
                .set(request.get("name").unwrap_or_default(), request.get("value").unwrap_or_default())
                .map(|()| None),
            "pos" => {
                self.game = None;
                read_game(self.rules, request).map(|game| self.game = Some(game)).map(|()| None)
            }
            "level" => read_limits(request).map(|limits| self.limits = limits).map(|()| None),
            "go" => {
                let done = self.think(request, line);
                line.finished.store(self.searches, Ordering::SeqCst);
                done.map(Some)
            }
            _ => Ok(None),
        };
        let error = |message: String| Some(format!("error message=\"{}\"", message.replace('"', "'")));
        answer.unwrap_or_else(error).map_or(Ok(()), |text| line.say(&text))
    }

    fn introduction(&self) -> String {
        let ids: Vec<_> = Variant::ALL.iter().map(|variant| variant.id()).collect();
        let (weakest, strongest) = (Level::WEAKEST.number(), Level::STRONGEST.number());
        [
            format!("id name=Draughts version={}", env!("CARGO_PKG_VERSION")),
            format!("param name=variant value=normal type=enum values=\"normal bt losing {}\"", ids.join(" ")),
            format!("param name=strength value={strongest} type=int min={weakest} max={strongest}"),
            "wait".to_owned(),
        ]
        .join("\n")
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "variant" => {
                self.rules = match value {
                    "normal" => Variant::International,
                    "bt" => Variant::Breakthrough,
                    "losing" => Variant::Antidraughts,
                    id => id.parse().map_err(|_| format!("unknown variant: {id}"))?,
                }
                .rules();
                (self.engine, self.game) = (Engine::new(self.rules), Some(Game::new(self.rules)));
            }
            "strength" => {
                self.level =
                    value.parse().ok().and_then(Level::new).ok_or(format!("strength is 1 to 8, not {value}"))?
            }
            _ => {}
        }
        Ok(())
    }

    fn think(&mut self, request: &Request, line: &Line<impl Write>) -> Result<String, String> {
        self.searches += 1;
        let game = self.game.as_ref().ok_or("there is no position")?;
        let (situation, board, began) =
            (Situation::at(game.tree(), game.current()), self.rules.board(), Instant::now());
        let (number, time, is_pondering) = (self.searches, self.limits.time, request.get("ponder").is_some());
        let hit_at = std::cell::OnceCell::new();
        let stop = || {
            let was_hit = is_pondering && line.hit.load(Ordering::Relaxed) >= number;
            let out_of_time = || time.is_some_and(|time| hit_at.get_or_init(Instant::now).elapsed() >= time);
            line.stopped.load(Ordering::Relaxed) >= number || (was_hit && out_of_time())
        };
        let mut limits = Limits { time: time.filter(|_| !is_pondering), ..self.limits };
        let is_analysing = request.get("analyze").is_some();
        let finding = if self.level == Level::STRONGEST || is_analysing {
            if game.legal_moves().as_slice().len() == 1 && !is_analysing {
                limits.depth = 1;
            }
            // A closed pipe shows again when the move is sent.
            let mut report = |finding: &Finding| drop(line.say(&info(board, finding, began.elapsed())));
            self.engine.search(&situation, limits, &stop, Some(&mut report))
        } else {
            self.engine.choose(&situation, self.level, limits, &mut self.random, &stop)
        };
        let finding = finding.ok_or("there is no legal move")?;
        let ponder = finding.sequel.first().map(|&reply| format!(" ponder={}", move_text(board, reply)));
        Ok(format!("done move={}{}", move_text(board, finding.best), ponder.unwrap_or_default()))
    }
}

fn info(board: &Board, finding: &Finding, time: Duration) -> String {
    let Finding { best, sequel, score, depth, nodes } = finding;
    let moves: Vec<_> = [best].into_iter().chain(sequel).map(|&it| move_text(board, it)).collect();
    format!(
        "info depth={depth} score={:.2} nodes={nodes} time={:.3} pv=\"{}\"",
        score.men(),
        time.as_secs_f64(),
        moves.join(" ")
    )
}

/// A capture is its two ends and then its victims.
fn move_text(board: &Board, played: Move) -> String {
    board
        .in_order(played.victims())
        .into_iter()
        .fold(board.ends_text(played), |text, victim| text + "x" + &board.name(victim))
}

fn read_limits(request: &Request) -> Result<Limits, String> {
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

fn read_game(rules: &Rules, request: &Request) -> Result<Game, String> {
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
