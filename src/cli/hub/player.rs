//! The thread that carries out Hub commands, one at a time.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::Line;
use super::wire::{Request, info, move_text, read_game, read_limits};
use crate::computer::{Engine, Limits, SearchPosition, SearchResult};
use crate::game::{Game, Level};
use crate::rules::{Rules, Variant};

pub(super) struct HubPlayer {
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
    pub(super) fn new() -> Self {
        let (rules, limits) =
            (Variant::International.rules(), Limits { time: Some(Duration::from_secs(1)), ..Limits::NONE });
        let (engine, game) = (Engine::new(rules), Some(Game::new(rules)));
        Self { engine, game, rules, level: Level::STRONGEST, limits, random: fastrand::Rng::new(), searches: 0 }
    }

    pub(super) fn answer(&mut self, request: &Request, line: &Line<impl Write>) -> io::Result<()> {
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
            (SearchPosition::at(game.tree(), game.current()), self.rules.board(), Instant::now());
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
            let mut report = |finding: &SearchResult| drop(line.say(&info(board, finding, began.elapsed())));
            self.engine.search(&situation, limits, &stop, Some(&mut report))
        } else {
            self.engine.choose(&situation, self.level, limits, &mut self.random, &stop)
        };
        let finding = finding.ok_or("there is no legal move")?;
        let ponder = finding.sequel.first().map(|&reply| format!(" ponder={}", move_text(board, reply)));
        Ok(format!("done move={}{}", move_text(board, finding.best), ponder.unwrap_or_default()))
    }
}
