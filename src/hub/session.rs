//! Carrying out a client's commands, one at a time.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::connection::Connection;
use super::level::LevelSettings;
use super::message::{BadValue, Message};
use super::notation::{
    MoveNumbering, VARIANT_ALIASES, read_move, read_position, read_variant, write_move, write_score,
};
use crate::computer::{
    Engine, Knowledge, Limits, SearchPosition, SearchResult, TableMaker, TableSize, TableStore, most_threads,
};
use crate::game::Level;
use crate::rules::{Board, Rules, Variant, excerpt};

/// Why a command was not carried out. Clients log these, so they are not translated.
#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error(transparent)]
    BadValue(#[from] BadValue),
    #[error("unknown variant: {0}")]
    UnknownVariant(String),
    #[error("strength is 0 to 8, not {0}")]
    UnknownStrength(String),
    #[error("illegal move: {0}")]
    IllegalMove(String),
    #[error("there is no position")]
    NoPosition,
    #[error("there is no legal move")]
    GameOver,
}

/// What a session may spend, whatever its client asks for.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    table_bits: u32,
    ceiling: Limits,
    seed: Option<u64>,
    may_solve_endings: bool,
}

impl Effort {
    pub(super) const FULL: Self =
        Self { table_bits: Engine::TABLE_BITS, ceiling: Limits::NONE, seed: None, may_solve_endings: true };

    #[cfg(any(test, feature = "maintenance"))]
    pub(super) const SLIGHT: Self =
        Self { table_bits: 8, ceiling: Limits::nodes(500), seed: Some(1), may_solve_endings: false };

    fn engine(&self, rules: &Rules) -> Engine {
        Engine::with_knowledge(rules, Knowledge::best_for(rules), self.table_bits)
    }
}

/// What the engine remembers between the commands of one client.
pub(super) struct Session {
    effort: Effort,
    engine: Engine,
    tables: TableMaker,
    has_tables: bool,
    threads: usize,
    /// `None` after a position that could not be read, so that no move is given for an older one.
    position: Option<SearchPosition>,
    strength: Level,
    numbering: MoveNumbering,
    settings: LevelSettings,
    /// The `level` commands of one search add up. The first after a `pos` or a `go` starts afresh.
    next_level_adds: bool,
    random: Rng,
    /// The number of the latest search.
    searches: u64,
}

impl Session {
    pub(super) fn new(effort: Effort, store: Option<Arc<dyn TableStore>>) -> Self {
        let rules = Variant::International.rules();
        Self {
            effort,
            engine: effort.engine(rules),
            tables: TableMaker::new(store, Arc::new(|| {})),
            has_tables: false,
            threads: 1,
            position: Some(SearchPosition::starting(rules, rules.start())),
            strength: Level::STRONGEST,
            numbering: MoveNumbering::Standard,
            settings: LevelSettings::one_second_a_move(),
            next_level_adds: false,
            random: effort.seed.map_or_else(Rng::new, Rng::with_seed),
            searches: 0,
        }
    }

    pub(super) fn answer(&mut self, command: &Message, connection: &Connection<impl Write>) -> io::Result<()> {
        let answers = self.carry_out(command, connection);
        let answers = answers.unwrap_or_else(|error| vec![Message::new("error").with("message", error)]);
        answers.iter().try_for_each(|answer| connection.send(answer))
    }

    fn carry_out(
        &mut self,
        command: &Message,
        connection: &Connection<impl Write>,
    ) -> Result<Vec<Message>, CommandError> {
        match command.command() {
            "hub" => return Ok(introduction()),
            "init" => return Ok(vec![Message::new("ready")]),
            "ping" => return Ok(vec![Message::new("pong")]),
            "go" => return Ok(vec![self.go(command, connection)?]),
            "new-game" => self.engine.forget(),
            "set-param" => self.set_parameter(command)?,
            "pos" => self.set_position(command)?,
            "level" => self.set_level(command)?,
            _ => {}
        }
        Ok(Vec::new())
    }

    fn set_parameter(&mut self, command: &Message) -> Result<(), CommandError> {
        let value = command.get("value").unwrap_or_default();
        match command.get("name") {
            Some("variant") => {
                let rules = read_variant(value).ok_or_else(|| CommandError::UnknownVariant(excerpt(value)))?.rules();
                self.start_engine(rules, self.has_tables);
                self.position = Some(SearchPosition::starting(rules, rules.start()));
            }
            Some("tables") => {
                let wants_tables: bool = value.parse().map_err(|_| BadValue::new("tables", value))?;
                if wants_tables != self.has_tables {
                    self.start_engine(&self.engine.rules.clone(), wants_tables && self.effort.may_solve_endings);
                }
            }
            Some("threads") => {
                let threads = value.parse().ok().filter(|threads| (1..=most_threads()).contains(threads));
                self.threads = threads.ok_or_else(|| BadValue::new("threads", value))?;
            }
            Some("numbering") => {
                self.numbering = MoveNumbering::named(value).ok_or_else(|| BadValue::new("numbering", value))?;
            }
            Some("strength") => {
                let strength = value.parse().ok().and_then(Level::new);
                self.strength = strength.ok_or_else(|| CommandError::UnknownStrength(excerpt(value)))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn start_engine(&mut self, rules: &Rules, has_tables: bool) {
        self.engine = self.effort.engine(rules);
        self.has_tables = has_tables;
        self.tables.stop();
        if has_tables {
            self.engine.use_tables(self.tables.tables(rules));
        }
    }

    fn set_position(&mut self, command: &Message) -> Result<(), CommandError> {
        self.position = None;
        self.next_level_adds = false;
        let rules = &self.engine.rules;
        let start = match command.get("pos") {
            Some(text) => read_position(rules, text).ok_or_else(|| BadValue::new("position", text))?,
            None => rules.start(),
        };
        let mut current = SearchPosition::starting(rules, start);
        for text in command.get("moves").unwrap_or_default().split_whitespace() {
            let played = read_move(&rules.legal_moves(&current.position), self.numbering, text);
            current.play(played.ok_or_else(|| CommandError::IllegalMove(excerpt(text)))?);
        }
        if let Some(size) = TableSize::for_level(self.strength).filter(|_| self.has_tables) {
            self.tables.work_for(rules, current.position, size);
        }
        self.position = Some(current);
        Ok(())
    }

    fn set_level(&mut self, command: &Message) -> Result<(), BadValue> {
        let earlier = if self.next_level_adds { self.settings } else { LevelSettings::default() };
        self.settings = earlier.with(command)?;
        self.next_level_adds = true;
        Ok(())
    }

    fn go(&mut self, command: &Message, connection: &Connection<impl Write>) -> Result<Message, CommandError> {
        self.searches += 1;
        self.next_level_adds = false;
        let result = self.search(command, connection);
        connection.finished.raise_up_to(self.searches);
        let result = result?;
        let board = self.engine.rules.board();
        let done = Message::new("done").with("move", write_move(board, self.numbering, result.best));
        Ok(match result.sequel.first() {
            Some(&reply) => done.with("ponder", write_move(board, self.numbering, reply)),
            None => done,
        })
    }

    fn search(&mut self, command: &Message, connection: &Connection<impl Write>) -> Result<SearchResult, CommandError> {
        let began = Instant::now();
        let root = self.position.as_ref().ok_or(CommandError::NoPosition)?;
        let mut limits = self.settings.limits();
        // While the engine ponders, its time starts only when the opponent has made the expected move.
        let time_after_hit = limits.time.take_if(|_| command.has("ponder"));
        let hit_at = OnceCell::new();
        let number = self.searches;
        let stop = || {
            let is_up = |time| hit_at.get_or_init(Instant::now).elapsed() >= time;
            connection.stopped.is_raised_for(number)
                || (connection.ponder_hit.is_raised_for(number) && time_after_hit.is_some_and(is_up))
        };
        limits = limits.within(self.effort.ceiling);
        let is_analysis = command.has("analyze");
        let is_weakened = self.strength < Level::STRONGEST && !is_analysis;
        self.engine.use_threads(if is_weakened { 1 } else { self.threads });
        if is_weakened {
            let result = self.engine.choose(root, self.strength, limits, &mut self.random, &stop);
            return result.ok_or(CommandError::GameOver);
        }
        if !is_analysis && root.rules.legal_moves(&root.position).len() == 1 {
            limits.depth = 1;
        }
        let mut report = |result: &SearchResult| {
            // A closed pipe shows again when the move is sent.
            connection.send(&info(root.rules.board(), self.numbering, result, began.elapsed())).ok();
        };
        self.engine.search(root, limits, &stop, Some(&mut report)).ok_or(CommandError::GameOver)
    }
}

fn introduction() -> Vec<Message> {
    let aliases = VARIANT_ALIASES.iter().map(|&(alias, _)| alias);
    let variants: Vec<_> = aliases.chain(Variant::ALL.iter().map(|variant| variant.id())).collect();
    let parameter =
        |name, value: &str, kind| Message::new("param").with("name", name).with("value", value).with("type", kind);
    let strongest = Level::STRONGEST.number().to_string();
    vec![
        Message::new("id").with("name", "Draughts").with("version", env!("CARGO_PKG_VERSION")),
        parameter("variant", "normal", "enum").with("values", variants.join(" ")),
        parameter("strength", &strongest, "int").with("min", Level::FIRST_FRIEND.number()).with("max", &strongest),
        parameter("numbering", "standard", "enum").with("values", "standard from-a1"),
        parameter("tables", "false", "bool"),
        parameter("threads", "1", "int").with("min", 1).with("max", most_threads()),
        Message::new("wait"),
    ]
}

fn info(board: &Board, numbering: MoveNumbering, result: &SearchResult, elapsed: Duration) -> Message {
    let line: Vec<_> =
        [&result.best].into_iter().chain(&result.sequel).map(|&played| write_move(board, numbering, played)).collect();
    Message::new("info")
        .with("depth", result.depth)
        .with("score", write_score(result.score))
        .with("nodes", result.nodes)
        .with("time", format!("{:.3}", elapsed.as_secs_f64()))
        .with("pv", line.join(" "))
}
