//! A game being played or studied: the tree, the move on view, the players and their clocks.

use std::time::{Duration, Instant};

use super::{Cause, Clock, Countdown, Cursor, DrawRule, Ending, Node, NodeId, Notes, Outcome, Player, Tree};
use crate::rules::{LegalMoves, Move, MoveError, Position, Route, Rules, Side};

/// A game with its variations, and one position of it on view.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    /// The line on view, from the root to its end, so that a node's ply is its index.
    line: Vec<NodeId>,
    current: NodeId,
    legal: LegalMoves,
    /// White and Black.
    pub(crate) players: [Player; 2],
    pub(crate) clock: Option<Clock>,
    /// What the players call their house rules.
    pub(crate) rules_name: String,
    /// Event, date and other PDN tags, in their order.
    pub(crate) details: Vec<(String, String)>,
    /// It came from PDN, so new moves are analysis and leave the main line alone.
    pub(crate) imported: bool,
    /// It is being entered from a score sheet, so new moves are the game itself.
    pub(crate) is_score_sheet: bool,
    /// Until it is over there is no help and no taking back, and looking back does not stop the clock.
    pub(crate) is_strict: bool,
    /// A save of format 2 has the earlier games of its match inside it, as PDN. They stay there when it is saved again.
    pub(crate) earlier_games: String,
}

impl Game {
    /// A countdown shows when a draw is this near.
    const WARNING_PLIES: u16 = 32;

    /// A game from the usual start.
    pub fn new(rules: &Rules) -> Self {
        Self::from_position(rules, rules.start())
    }

    /// A game from a set-up position, which has to come from the same `rules`.
    pub fn from_position(rules: &Rules, start: Position) -> Self {
        Self::from_tree(Tree::new(*rules, start), NodeId::ROOT)
    }

    pub(crate) fn from_tree(tree: Tree, current: NodeId) -> Self {
        let mut game = Self {
            legal: tree.rules().legal_moves(&tree[current].position),
            line: Vec::new(),
            current,
            tree,
            players: Default::default(),
            clock: None,
            rules_name: String::new(),
            details: Vec::new(),
            imported: false,
            is_score_sheet: false,
            is_strict: false,
            earlier_games: String::new(),
        };
        game.find_line();
        game
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        self.tree.rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.tree[NodeId::ROOT].position
    }

    /// Whether it starts from another position than the usual one.
    pub(crate) fn is_set_up(&self) -> bool {
        *self.start() != self.rules().start()
    }

    /// The position on view.
    pub fn position(&self) -> &Position {
        &self.node().position
    }

    /// The legal moves of the position on view.
    pub fn legal_moves(&self) -> &LegalMoves {
        &self.legal
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.tree.line_from(NodeId::ROOT).filter_map(|node| self.tree[node].played)
    }

    /// The position before the first move, from which every variation and comment can be reached.
    pub fn root(&self) -> Cursor<'_> {
        Cursor::root_of(&self.tree)
    }

    /// A player's name; empty if the game has none.
    pub fn player_name(&self, side: Side) -> &str {
        &self.players[side.index()].name
    }

    /// The value of a PDN tag such as `Event` or `Date`.
    pub fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// How the game stands in the position on view; `None` while play goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.tree.outcome(self.current)
    }

    /// How the main line ends; `None` for an unfinished game.
    pub fn result(&self) -> Option<Outcome> {
        self.tree.outcome(self.tree.main_line_end())
    }

    /// Plays a move, given as text, in the position on view.
    ///
    /// A move from an earlier position deletes nothing. It becomes the main line of a game in progress, and a
    /// variation of a finished or imported one. A move at a draw limit plays on.
    ///
    /// # Errors
    /// If the text is not one legal move.
    pub fn play(&mut self, text: &str) -> Result<Move, MoveError> {
        let played = self.legal.parse(text)?;
        self.extend(played, None, self.is_in_progress());
        Ok(played)
    }

    /// Views the position one move earlier, and says whether there was one.
    pub fn step_back(&mut self) -> bool {
        self.node().parent.inspect(|&parent| self.view(parent)).is_some()
    }

    /// Views the position one move later on the line last visited, and says whether there was one.
    pub fn step_forward(&mut self) -> bool {
        self.next_on_line().inspect(|&next| self.view(next)).is_some()
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn current(&self) -> NodeId {
        self.current
    }

    pub(crate) fn node(&self) -> &Node {
        &self.tree[self.current]
    }

    pub(crate) fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub(crate) fn next_on_line(&self) -> Option<NodeId> {
        self.line.get(self.node().ply as usize + 1).copied()
    }

    /// Sets a PDN tag, in its old place if the game has it already.
    pub(crate) fn set_detail(&mut self, name: &str, value: String) {
        match self.details.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.details.push((name.to_owned(), value)),
        }
    }

    pub(crate) fn player(&self, side: Side) -> &Player {
        &self.players[side.index()]
    }

    /// Whether it is being played here and has no result yet.
    pub(crate) fn is_in_progress(&self) -> bool {
        !self.imported && self.result().is_none()
    }

    /// Changes the tree, which has to keep the move on view.
    pub(crate) fn edit_tree(&mut self, edit: impl FnOnce(&mut Tree)) {
        let position = *self.position();
        edit(&mut self.tree);
        self.find_line();
        if *self.position() != position {
            self.glance_at(self.current);
        }
    }

    /// The game as it is on screen, without the moves that only Redo knows of.
    pub(crate) fn without_taken_back(mut self) -> Self {
        self.edit_tree(|tree| {
            let moves: Vec<_> = tree.taken_back_to.take().into_iter().flat_map(|stop| tree.children(stop)).collect();
            for taken_back in moves {
                tree.detach(taken_back);
            }
        });
        self
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.tree[node].notes_mut()
    }

    fn find_line(&mut self) {
        self.line = self.tree.ancestry(self.current).collect();
        self.line.reverse();
        self.line.extend(self.tree.line_from(self.current).skip(1));
    }

    /// Puts `node` on view, and leaves the clocks as they are.
    pub(crate) fn glance_at(&mut self, node: NodeId) {
        self.current = node;
        self.legal = self.rules().legal_moves(&self.tree[node].position);
        if self.line.get(self.tree[node].ply as usize) != Some(&node) {
            self.find_line();
        }
    }

    /// Puts `node` on view, with the clocks stopped as they stood there.
    pub(crate) fn view(&mut self, node: NodeId) {
        self.glance_at(node);
        if let Some(clock) = &mut self.clock {
            let recorded = self.tree.ancestry(node).find_map(|it| self.tree[it].clocks);
            let mut left = recorded.unwrap_or(clock.controls.map(|control| control.first.time));
            if let Some(Ending::OutOfTime(side)) = self.tree[node].ending {
                left[side.index()] = Duration::ZERO;
            }
            clock.set(left);
        }
    }

    /// Like [`view`](Self::view), but time spent on the latest move stays spent, so that looking back wins none.
    pub(crate) fn go_to(&mut self, node: NodeId, now: Instant) {
        self.pause(now);
        if let Some(clock) = self.clock.filter(|_| self.tree.stops_at(self.current) && self.can_run_clock()) {
            self.tree[self.current].clocks = Some(clock.at_last_stop());
        }
        self.view(node);
    }

    fn extend(&mut self, played: Move, route: Option<Route>, as_main_line: bool) {
        let node = self.tree.find_or_add(self.current, &self.legal, played, route);
        if self.tree.taken_back_to == Some(self.current) || as_main_line {
            self.tree.taken_back_to = None;
        }
        if as_main_line && !self.tree.is_on_main_line(node) {
            self.tree.promote(node);
        }
        if self.next_on_line().is_none() && self.tree[node].is_leaf() {
            self.line.push(node);
        }
        self.view(node);
    }

    /// Plays a legal move and presses the clock. The first move of a game starts the clocks and earns nothing.
    pub(crate) fn play_move(&mut self, played: Move, route: Option<Route>, as_main_line: bool, now: Instant) {
        let mover = self.position().turn();
        self.pause(now);
        let pressed = self.clock.map(|mut clock| {
            clock.credit_move(mover, self.node().ply);
            clock
        });
        self.extend(played, route, as_main_line);
        if as_main_line && let Some(stop) = self.tree.stop_for(self.current) {
            // Play goes on from here, so what followed this move the last time waits for Redo.
            self.edit_tree(|tree| tree.taken_back_to = Some(stop));
        }
        if as_main_line && let Some(clock) = pressed {
            self.tree[self.current].clocks = Some(clock.at_last_stop());
            self.clock = Some(clock);
            self.resume(now);
        }
    }

    pub(crate) fn pause(&mut self, now: Instant) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }

    pub(crate) fn can_run_clock(&self) -> bool {
        self.clock.is_some() && self.current != NodeId::ROOT && self.outcome().is_none()
    }

    pub(crate) fn resume(&mut self, now: Instant) {
        let turn = self.position().turn();
        if self.can_run_clock()
            && let Some(clock) = &mut self.clock
        {
            clock.start(turn, now);
        }
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running().is_some())
    }

    /// The side whose time has run out, if any.
    pub(crate) fn fallen_flag(&self, now: Instant) -> Option<Side> {
        let clock = self.clock?;
        clock.running().filter(|&side| clock.left(side, now).is_zero())
    }

    /// Ends the game in the position on view.
    pub(crate) fn end(&mut self, ending: Ending, now: Instant) {
        self.pause(now);
        let current = self.current;
        self.edit_tree(|tree| tree[current].ending = Some(ending));
        if matches!(ending, Ending::OutOfTime(_)) {
            self.view(current);
        }
    }

    pub(crate) fn is_at_draw_limit(&self) -> bool {
        self.outcome().is_some_and(|outcome| matches!(outcome.cause, Cause::Draw(_)))
    }

    /// Sets aside the automatic draw in the position on view.
    pub(crate) fn play_on(&mut self, now: Instant) {
        self.tree[self.current].played_on = self.is_at_draw_limit();
        self.resume(now);
    }

    /// The draw that is coming near in the position on view, if any.
    pub(crate) fn countdown(&self) -> Option<Countdown> {
        let node = self.node();
        let rules = self.rules();
        if rules.draws.repetitions == Some(node.occurrences + 1) {
            return Some(Countdown { rule: DrawRule::Repetition(node.occurrences), plies_left: 0 });
        }
        node.counts.countdown(rules).filter(|countdown| match countdown.rule {
            _ if countdown.plies_left == 0 => false,
            DrawRule::QuietMoves(moves) => countdown.plies_left <= moves.min(Self::WARNING_PLIES),
            DrawRule::Repetition(_) | DrawRule::Endgame(_) => countdown.plies_left <= Self::WARNING_PLIES,
        })
    }
}
