//! Every way in which a game can be changed.

use std::time::Instant;

use super::change::{Change, Details};
use super::history::Kind;
use crate::game::{Correction, Drawing, Ending, Game, Mark, NodeId, Notes, Standing, Tree};
use crate::rules::{Move, Position, Route, Side};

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
    /// The words of a comment. Its drawings stay.
    Comment(NodeId, String),
    Judge(Option<Mark>),
    /// Adds the mark, or takes it away.
    Switch(Mark),
    /// `None` rubs out all that is drawn.
    Draw(Option<Drawing>),
    /// Another first position and task for a problem, whose start has to be on view.
    Pose(Position, String),
    /// Brings the line that is being looked at into the game, and nothing more.
    KeepLine,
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
        matches!(self, Self::Comment(..) | Self::Judge(_) | Self::Switch(_) | Self::Draw(_) | Self::Annotate(_))
    }

    /// Whether it may add, move or delete moves.
    pub(super) fn changes_lines(&self) -> bool {
        matches!(self, Self::Move(..) | Self::Enter(..) | Self::Replace(..) | Self::Promote | Self::Delete)
    }

    pub(super) fn changes_nothing(&self, game: &Game) -> bool {
        match self {
            Self::Comment(node, _) => !game.tree().contains(*node),
            Self::Draw(drawing) => drawing.is_none() && game.node().notes().drawings(game.rules().board()).is_empty(),
            Self::Pose(start, task) => {
                game.current() != NodeId::ROOT || (start, task) == (game.start(), &game.node().notes().words())
            }
            Self::Judge(_) | Self::Switch(_) | Self::Delete => game.current() == NodeId::ROOT,
            Self::Promote => Change::promoting(game.tree(), game.current()).is_empty(),
            Self::Details(details) => *details == Details::of(game),
            Self::Name(side, name) => game.player_name(*side) == name,
            Self::Replace(wrong, right, _) => {
                let wrong = &game.tree()[*wrong];
                wrong.parent != Some(game.current()) || wrong.played == Some(*right)
            }
            Self::Result(standing) => Standing::from(game.result()) == *standing,
            Self::Move(..) | Self::Enter(..) | Self::End(_) | Self::PlayOn | Self::KeepLine | Self::Annotate(_) => {
                false
            }
        }
    }

    /// Makes the edit, and returns the changes that reverse it.
    pub(super) fn make(self, game: &mut Game, is_playing: bool, now: Instant) -> Vec<Change> {
        let node = game.current();
        let noted = |node, change: &dyn Fn(&mut Notes)| {
            let mut notes = game.tree()[node].notes().clone();
            change(&mut notes);
            vec![Change::Notes(node, notes)]
        };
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
            Self::Comment(node, words) => noted(node, &|notes| notes.set_words(&words)),
            Self::Judge(mark) => noted(node, &|notes| notes.judge(mark)),
            Self::Switch(mark) => noted(node, &|notes| notes.switch(mark)),
            Self::Draw(Some(drawing)) => noted(node, &|notes| notes.draw(drawing, game.rules().board())),
            Self::Draw(None) => noted(node, &|notes| notes.comment = notes.words()),
            Self::Pose(start, task) => {
                let mut tree = game.tree().clone();
                tree[NodeId::ROOT].notes_mut().set_words(&task);
                vec![Change::Tree(tree.started_from(start).into())]
            }
            Self::Promote => {
                // The line that was the game becomes a variation, with the moves that were taken back from it.
                Change::promoting(game.tree(), node).into_iter().chain([Change::TakenBackTo(None)]).collect()
            }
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
            Self::KeepLine => Vec::new(),
            Self::Annotate(tree) => vec![Change::Tree(tree)],
        };
        Change::make_all(changes, game)
    }
}

fn play(game: &mut Game, played: Move, route: Route, as_main_line: bool, now: Instant) -> Vec<Change> {
    let parent = game.current();
    let goes_on_playing = game.is_in_progress() && game.tree().main_line_end() == parent && as_main_line;
    let mut reversals = vec![Change::TakenBackTo(game.tree().taken_back_to)];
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
    // A move that is taken back stays in the tree, where Redo finds it after a relaunch too.
    if goes_on_playing { vec![Change::TakenBackTo(Some(parent))] } else { reversals }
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
    // The moves that were taken back are carried over too.
    let revealed = Change::make_all(vec![Change::TakenBackTo(None)], game);
    let mut correction = None;
    game.edit_tree(|tree| correction = tree.correct(wrong, right, right.is_capture().then_some(route)));
    let Some(Correction { head, elder, twin }) = correction else { return revealed };
    let mut changes = vec![Change::Attach { node: head, elder: Some(elder) }, Change::Detach(wrong)];
    changes.extend(twin.map(Change::Detach));
    let mut reversals = Change::make_all(changes, game);
    reversals.extend(revealed);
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
