//! Every way in which a game can be changed.

use std::time::Instant;

use super::change::{Change, Details};
use super::history::Kind;
use crate::game::{Correction, Ending, Game, Mark, NodeId, Standing, Tree};
use crate::rules::{Move, Route, Side};

/// An edit of the position on view, unless it names another.
#[derive(Debug)]
pub(crate) enum Edit {
    /// In a game being played it becomes the main line, and otherwise a variation.
    Move(Move, Route),
    /// The next move of a score sheet. The result moves along with the end of the game, and no draw limit stops it.
    Enter(Move, Route),
    /// Puts a move in the place of this one, which follows the position on view.
    Replace(NodeId, Move, Route),
    /// Says how the main line ends.
    Result(Standing),
    End(Ending),
    /// Sets aside a draw by rule.
    PlayOn,
    Comment(NodeId, String),
    Judge(Option<Mark>),
    /// Makes the line on view the main line.
    Promote,
    /// Deletes the move on view and all that follows it.
    Delete,
    Details(Details),
    Name(Side, String),
    /// The game's own tree, with marks and variations added.
    Annotate(Box<Tree>),
}

impl Edit {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Move(..) => Kind::Move,
            Self::Comment(node, _) => Kind::Comment(*node),
            Self::Name(side, _) => Kind::Name(*side),
            _ => Kind::Other,
        }
    }

    /// Whether the position on view, who plays it and how it stands all stay as they are.
    pub(super) fn only_annotates(&self) -> bool {
        matches!(self, Self::Comment(..) | Self::Judge(_) | Self::Annotate(_))
    }

    pub(super) fn changes_nothing(&self, game: &Game) -> bool {
        match self {
            Self::Comment(node, _) => !game.tree().contains(*node),
            Self::Judge(_) | Self::Delete => game.current() == NodeId::ROOT,
            Self::Promote => Change::promoting(game.tree(), game.current()).is_empty(),
            Self::Details(details) => *details == Details::of(game),
            Self::Name(side, name) => game.player_name(*side) == name,
            Self::Replace(wrong, right, _) => {
                let wrong = &game.tree()[*wrong];
                wrong.parent != Some(game.current()) || wrong.played == Some(*right)
            }
            Self::Result(standing) => Standing::from(game.result()) == *standing,
            Self::Move(..) | Self::Enter(..) | Self::End(_) | Self::PlayOn | Self::Annotate(_) => false,
        }
    }

    /// Makes the edit, and returns the changes that reverse it.
    pub(super) fn make(self, game: &mut Game, is_playing: bool, now: Instant) -> Vec<Change> {
        let node = game.current();
        let changes = match self {
            Self::Move(played, route) => return play(game, played, route, is_playing, now),
            Self::Enter(played, route) => return enter(game, played, route, now),
            Self::Replace(wrong, right, route) => return replace(game, wrong, right, route),
            Self::Result(standing) => with_result(game.tree(), standing),
            Self::End(ending) => {
                let promotion = if is_playing { Change::promoting(game.tree(), node) } else { Vec::new() };
                let mut reversals = vec![Change::Ending(node, game.node().ending)];
                reversals.extend(Change::make_all(promotion, game));
                game.end(ending, now);
                return reversals;
            }
            Self::PlayOn => {
                let reversal = Change::PlayedOn(node, game.node().played_on);
                game.play_on(now);
                return vec![reversal];
            }

            Self::Comment(node, comment) => {
                let mut notes = game.tree()[node].notes().clone();
                notes.comment = comment;
                vec![Change::Notes(node, notes)]
            }

            Self::Judge(mark) => {
                let mut notes = game.node().notes().clone();
                notes.judge(mark);
                vec![Change::Notes(node, notes)]
            }
            Self::Promote => Change::promoting(game.tree(), node),
            Self::Delete => {
                game.go_to(game.node().parent.unwrap_or(node), now);
                vec![Change::Detach(node)]
            }

            Self::Details(details) => vec![Change::Details(Box::new(details))],
            Self::Name(side, name) => {
                let mut details = Details::of(game);
                details.players[side.index()].name = name;
                vec![Change::Details(Box::new(details))]
            }
            Self::Annotate(tree) => vec![Change::Tree(tree)],
        };
        Change::make_all(changes, game)
    }
}

fn play(game: &mut Game, played: Move, route: Route, as_main_line: bool, now: Instant) -> Vec<Change> {
    let parent = game.current();
    let mut reversals = Vec::new();
    if game.is_at_draw_limit() {
        // A move after it would otherwise mean that the players went on.
        reversals.push(Change::Ending(parent, None));
        game.end(Ending::Recorded(None), now);
    }
    let known = game.tree().children(parent).find(|&child| game.tree()[child].played == Some(played));
    let node = known.unwrap_or_else(|| {
        let legal = game.legal_moves().clone();
        let mut added = parent;
        game.edit_tree(|tree| added = tree.add(parent, &legal, played, played.is_capture().then_some(route)));
        reversals.insert(0, Change::Detach(added));
        added
    });
    if as_main_line {
        let promotion = Change::promoting(game.tree(), node);
        reversals.splice(..0, Change::make_all(promotion, game));
        reversals.extend(game.clock.map(|_| Change::Clocks(node, game.tree()[node].clocks)));
    }
    game.play_move(played, None, as_main_line, now);
    reversals
}

fn enter(game: &mut Game, played: Move, route: Route, now: Instant) -> Vec<Change> {
    let parent = game.current();
    let ending = game.node().ending;
    let mut reversals = Change::make_all(vec![Change::Ending(parent, None), Change::PlayedOn(parent, true)], game);
    reversals.splice(..0, play(game, played, route, true, now));
    let moved = vec![Change::PlayedOn(parent, false), Change::Ending(game.current(), ending)];
    reversals.splice(..0, Change::make_all(moved, game));
    reversals
}

fn replace(game: &mut Game, wrong: NodeId, right: Move, route: Route) -> Vec<Change> {
    let mut correction = None;
    game.edit_tree(|tree| correction = tree.correct(wrong, right, right.is_capture().then_some(route)));
    let Some(Correction { head, elder, twin }) = correction else { return Vec::new() };
    let mut changes = vec![Change::Attach { node: head, elder: Some(elder) }, Change::Detach(wrong)];
    changes.extend(twin.map(Change::Detach));
    let reversals = Change::make_all(changes, game);
    game.view(head);
    reversals
}

fn with_result(tree: &Tree, standing: Standing) -> Vec<Change> {
    let end = tree.main_line_end();
    let mut changed = tree.clone();
    changed[end].ending = None;
    changed[end].played_on = false;
    changed.record_result(end, standing);
    vec![Change::Ending(end, changed[end].ending), Change::PlayedOn(end, changed[end].played_on)]
}
