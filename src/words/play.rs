//! What is said during a game: moves, refusals, countdowns and results.

use std::cell::Cell;

use super::rulebook::draw_rule;
use super::{Sentence, tr};
use crate::game::{Cause, Countdown, DrawRule, Ending, Game, Outcome};
use crate::rules::{
    Goal, Lines, MoveError, Piece, Position, Rank, Reason, Refusal, Route, Rules, Side, SquareSet, Surprise,
};

thread_local! {
    static WHITE_IS_RED: Cell<bool> = const { Cell::new(false) };
}

/// On a red and black board, nobody should be told that White is to move.
pub(crate) fn call_white_red(is_red: bool) {
    WHITE_IS_RED.set(is_red);
}

pub(crate) fn side_name(side: Side) -> String {
    tr!(match side {
        Side::White if WHITE_IS_RED.get() => "red",
        Side::White => "white",
        Side::Black => "black",
    })
}

/// A comment without the commands that programs put in it, such as `[%clock 0:04:58]`.
pub(crate) fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().into_iter();
    first
        .chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)))
        .collect::<String>()
        .trim()
        .to_owned()
}

/// The player's name, or what to call a player without one.
pub(crate) fn player_name(game: &Game, side: Side) -> String {
    let (player, is_machine_match) = (game.player(side), game.players.iter().all(|player| player.computer.is_some()));
    match player.name.trim() {
        "" if player.computer.is_some() && !is_machine_match => tr!("computer"),
        "" => side_name(side),
        name => name.replace(char::is_control, " "),
    }
}

pub(crate) fn piece_name(piece: Piece) -> String {
    match (piece.side, piece.rank) {
        (Side::White, Rank::Man) if WHITE_IS_RED.get() => tr!("red-man"),
        (Side::White, Rank::King) if WHITE_IS_RED.get() => tr!("red-king"),
        (Side::White, Rank::Man) => tr!("white-man"),
        (Side::White, Rank::King) => tr!("white-king"),
        (Side::Black, Rank::Man) => tr!("black-man"),
        (Side::Black, Rank::King) => tr!("black-king"),
    }
}

/// Move text with a multiplication sign for the `x`, as print has it.
pub(crate) fn typeset(move_text: &str) -> String {
    move_text.replace('x', "×")
}

pub(crate) fn square_list(rules: &Rules, squares: SquareSet) -> String {
    let names: Vec<_> = rules.board().in_order(squares).into_iter().map(|square| rules.board().name(square)).collect();
    names.join(", ")
}

/// The move that led to the position on view, for a screen reader.
pub(crate) fn describe_move(game: &Game) -> Option<String> {
    let (played, board) = (game.node().played?, game.rules().board());
    let player = player_name(game, !game.position().turn());
    let (from, to, victims) =
        (board.name(played.from()), board.name(played.to()), square_list(game.rules(), played.victims()));
    let said =
        tr!("spoken-move", player = player, from = from, to = to, count = played.victims().len(), victims = victims);
    Some(if played.crowns() { format!("{said} {}", tr!("spoken-crowning")) } else { said })
}

pub(crate) fn move_error(rules: &Rules, position: &Position, error: &MoveError) -> String {
    match error {
        MoveError::Unreadable(text) => tr!("move-unreadable", text = text),
        MoveError::NoSuchSquare(square) => tr!("move-no-such-square", square = square),
        MoveError::Ambiguous(routes) => tr!("move-ambiguous", routes = routes[..routes.len().min(6)].join(", ")),
        MoveError::Illegal(illegal) => refusal(rules, position, &side_name(position.turn()), illegal).to_string(),
    }
}

/// Why `player`, who is to move in `position`, may not make a move.
pub(crate) fn refusal(rules: &Rules, position: &Position, player: &str, refusal: &Refusal) -> Sentence {
    let id = match refusal.reason() {
        Reason::GameOver => "refuse-game-over",
        Reason::NoPiece => "refuse-no-piece",
        Reason::NotYourTurn => "refuse-not-your-turn",
        Reason::Blocked => "refuse-blocked",
        Reason::Occupied => "refuse-occupied",
        Reason::WrongLine if rules.lines == Lines::Straight => "refuse-not-straight",
        Reason::WrongLine => "refuse-not-diagonal",
        Reason::ManMovesForward => "refuse-man-backwards",
        Reason::ManMovesOneSquare => "refuse-man-too-far",
        Reason::KingMovesOneSquare => "refuse-king-too-far",
        Reason::OwnPieceInTheWay => "refuse-own-piece",
        Reason::TwoPiecesInTheWay => "refuse-two-pieces",
        Reason::ManCapturesForward => "refuse-capture-backwards",
        Reason::ManCannotTakeKing => "refuse-man-takes-king",
        Reason::LandDirectlyBehind => "refuse-land-behind",
        Reason::AlreadyJumped => "refuse-already-jumped",
        Reason::NoTurningBack => "refuse-turning-back",
        Reason::CrowningEndsMove => "refuse-crowning-ends",
        Reason::KingMustRest => "refuse-king-rests",
        Reason::MustCapture => match refusal.surprise {
            None => "refuse-must-capture",
            Some(Surprise::Backwards) => "refuse-must-capture-backwards",
            Some(Surprise::Straight) => "refuse-must-capture-straight",
        },
        Reason::CaptureGoesOn => "refuse-capture-goes-on",
        Reason::LandToGoOn => "refuse-land-to-go-on",
        Reason::TakeMostPieces => "refuse-most-pieces",
        Reason::TakeMostKings => "refuse-most-kings",
        Reason::TakeKingsFirst => "refuse-kings-first",
        Reason::TakeGreatestValue => "refuse-greatest-value",
        Reason::KingMustCapture => "refuse-king-captures",
    };
    let text = |route: &Option<Route>| {
        route.as_ref().map(|route| typeset(&rules.board().route_text(route))).unwrap_or_default()
    };
    let victims = |route: &Option<Route>| route.as_ref().map_or(SquareSet::EMPTY, Route::victims);
    let say = |id: &str| {
        tr!(
            id,
            player = player,
            squares = square_list(rules, refusal.squares()),
            count = refusal.squares().len(),
            tried = text(&refusal.tried),
            tried_pieces = victims(&refusal.tried).len(),
            tried_kings = (victims(&refusal.tried) & position.kings()).len(),
            best = text(&refusal.instead),
            best_pieces = victims(&refusal.instead).len(),
            best_kings = (victims(&refusal.instead) & position.kings()).len(),
            limit = rules.king_move_limit.unwrap_or_default(),
        )
    };
    Sentence::new(say(id), say(&format!("{id}.detail")))
}

pub(crate) fn countdown(countdown: Countdown) -> String {
    let moves = countdown.plies_left.div_ceil(2);
    match countdown.rule {
        DrawRule::Repetition(_) => tr!("countdown-repetition"),
        DrawRule::QuietMoves(_) => tr!("countdown-quiet", moves = moves),
        DrawRule::Endgame(limit) if limit.material.restarts_on_capture_or_crowning() => {
            tr!("countdown-balance", moves = moves)
        }
        DrawRule::Endgame(_) => tr!("countdown-endgame", moves = moves),
    }
}

/// Who won, and why.
pub(crate) fn outcome(game: &Game, outcome: Outcome) -> Sentence {
    let name = |side| player_name(game, side);
    let lead = outcome.winner().map_or_else(|| tr!("result-draw"), |winner| tr!("result-win", player = name(winner)));
    let reversed = game.rules().goal == Goal::HaveNoMove;
    let detail = match outcome.cause {
        Cause::NoPieces(_) | Cause::Blocked(_) if reversed => tr!("cause-stuck-wins"),
        Cause::NoPieces(side) => tr!("cause-no-pieces", player = name(side)),
        Cause::Blocked(side) => tr!("cause-blocked", player = name(side)),
        Cause::FirstKing => tr!("cause-first-king"),
        Cause::Draw(rule) => draw_rule(game.rules(), rule),
        Cause::Declared(Ending::Resigned(side)) => tr!("cause-resigned", player = name(side)),
        Cause::Declared(Ending::Forfeited(side)) => tr!("cause-forfeited", player = name(side)),
        Cause::Declared(Ending::OutOfTime(side)) => tr!("cause-out-of-time", player = name(side)),
        Cause::Declared(Ending::DrawAgreed) => tr!("cause-agreed"),
        Cause::Declared(Ending::Recorded(_)) => tr!("cause-recorded"),
    };
    Sentence::new(lead, detail)
}
