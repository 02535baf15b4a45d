//! Trying an outside engine: a game against ours, with a stopped analysis before each of its moves.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::games::LONGEST_GAME;
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::{NodeId, Tree};
use crate::hub::{EngineError, HubPosition, OutsideEngine};
use crate::rules::{Rules, Side};
use crate::words;

const THOUGHT: Limits = Limits { time: Some(Duration::from_millis(20)), ..Limits::NONE };

pub(super) fn try_engine(program: &Path, rules: &Rules) -> io::Result<()> {
    let explain = |error| words::engine_error(&program.to_string_lossy(), &error).to_string();
    play(program, rules).map_err(explain).map_err(io::Error::other)
}

fn play(program: &Path, rules: &Rules) -> Result<(), EngineError> {
    let mut outside = OutsideEngine::start(program, rules, &|| false)?;
    let mut ours = Engine::new(rules);
    let mut tree = Tree::new(*rules, rules.start());
    let mut node = NodeId::ROOT;
    let lines = Cell::new(0);
    while tree.outcome(node).is_none() && tree[node].ply < LONGEST_GAME {
        let result = if tree[node].position.turn() == Side::White {
            let position = HubPosition::at(&tree, node);
            let enough = lines.get() + 3;
            let stop = || lines.get() >= enough;
            match outside.analyse(&position, Limits::NONE, &stop, &mut |_| lines.update(|it| it + 1)) {
                Ok(_) | Err(EngineError::Stopped) => outside.choose(&position, THOUGHT, &|| false)?,
                Err(error) => return Err(error),
            }
        } else {
            ours.search(&SearchPosition::at(&tree, node), THOUGHT, &|| false, None)
        };
        let Some(result) = result else { break };
        node = tree.add_move(node, result.best);
    }
    let winner = tree.outcome(node).and_then(|outcome| outcome.winner());
    let plies = tree[node].ply;
    println!("{} as White: {plies} plies, {} lines of analysis, winner {winner:?}", outside.name(), lines.get());
    Ok(())
}
