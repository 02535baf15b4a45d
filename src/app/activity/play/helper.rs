//! "Are you sure?", before a move gives a piece away for nothing.

use crate::app::action::PlayAction;
use crate::app::board::{Arrow, ArrowKind, Prompt, Scene, Tone};
use crate::app::shared::Shared;
use crate::app::view;
use crate::coach::Giveaway;
use crate::game::Game;
use crate::rules::{Move, Route, Side};
use crate::words;

/// Against the computer it is the player's choice. Between two people it is part of a head start.
pub(in crate::app) fn is_helped(side: Side, shared: &Shared) -> bool {
    let game = shared.game();
    let other = game.player(!side);
    let is_wanted = match other.computer {
        Some(level) => shared.aids(shared.person_on(side)).helps_against(level),
        None => other.is_denied_hints,
    };
    is_wanted && game.player(side).computer.is_none() && !game.is_strict && !game.imported
}

/// The games of the course speak as its lessons do.
pub(in crate::app) fn is_read_aloud(shared: &Shared) -> bool {
    view::course_step(shared.game()).is_some() || shared.at_table().into_iter().any(|player| shared.aids(player).voice)
}

/// A move that is held back until the player has seen what it costs.
pub(super) struct Warning {
    pub(super) played: Move,
    pub(super) route: Route,
    giveaway: Giveaway,
}

impl Warning {
    pub(super) fn of(played: Move, route: &Route, shared: &Shared) -> Option<Self> {
        let game = shared.game();
        (shared.document().is_playing() && is_helped(game.position().turn(), shared)).then_some(())?;
        let giveaway = Giveaway::of(game.rules(), game.position(), played, &|| false)?;
        Some(Self { played, route: route.clone(), giveaway })
    }

    /// The board as it would be, with the jump that would follow.
    pub(super) fn show(&self, scene: &mut Scene) {
        scene.position = scene.rules.play(&scene.position, self.played);
        scene.tinted = self.route.squares().collect();
        let jump = self.giveaway.line.get(1).map(|&jump| scene.rules.legal_moves(&scene.position).route(jump));
        scene.arrows.extend(jump.map(|route| Arrow { route, kind: ArrowKind::Mistake }));
    }

    pub(super) fn prompt(&self, game: &Game) -> Prompt {
        let sentence = words::giveaway(self.giveaway.trade, &words::side_name(!game.position().turn()));
        let line = words::line_text(game.rules(), game.position(), &self.giveaway.line).join(", ");
        let prompt = Prompt { spoken: format!("{sentence} {line}"), ..Prompt::new(Tone::Duty, sentence) };
        prompt.offering(PlayAction::Undo).offering(PlayAction::PlayAnyway)
    }
}
