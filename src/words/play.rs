//! What is said during a game: moves, refusals and countdowns.

use super::language::tr;
use super::names::{player_name, side_name};
use super::sentence::Sentence;
use crate::game::{Countdown, DrawRule, Game};
use crate::rules::{Lines, Move, MoveError, Position, Reason, Refusal, Route, Rules, SquareSet, Surprise};

/// Whether a sentence may name squares. If not, it speaks of what the board points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SquareNames {
    Shown,
    Hidden,
}

/// A comment without the commands that programs put in it, such as `[%clock 0:04:58]`.
pub(crate) fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default();
    let others: String = parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)).collect();
    format!("{first}{others}").trim().to_owned()
}

/// The paragraphs of a comment, each on one line. Only an empty line ends one, since files wrap their comments.
pub(crate) fn paragraphs(comment: &str) -> Vec<String> {
    let said = without_commands(comment);
    let lines: Vec<_> = said.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|it| !it.is_empty()).map(|it| it.join(" ")).collect()
}

/// Move text with a multiplication sign for the `x`, as print has it.
pub(crate) fn typeset(move_text: &str) -> String {
    move_text.replace('x', "×")
}

/// Each of `moves`, which follow one another from `start`, as players write it.
pub(crate) fn line_text(rules: &Rules, start: &Position, moves: &[Move]) -> Vec<String> {
    rules.line_text(start, moves).iter().map(|text| typeset(text)).collect()
}

pub(crate) fn square_list(rules: &Rules, squares: SquareSet) -> String {
    let names: Vec<_> = rules.board().in_order(squares).into_iter().map(|square| rules.board().name(square)).collect();
    names.join(", ")
}

/// The move that led to the position on view, for a screen reader.
pub(crate) fn describe_move(game: &Game) -> Option<String> {
    let played = game.node().played?;
    let board = game.rules().board();
    let player = player_name(game, !game.position().turn());
    let from = board.name(played.from());
    let to = board.name(played.to());
    let victims = square_list(game.rules(), played.victims());
    let said =
        tr!("spoken-move", player = player, from = from, to = to, count = played.victims().len(), victims = victims);
    let huff = played.huffed().map(|square| tr!("spoken-huff", square = board.name(square)));
    let parts = [huff, Some(said), played.crowns().then(|| tr!("spoken-crowning"))];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

pub(crate) fn move_error(rules: &Rules, position: &Position, error: &MoveError) -> String {
    match error {
        MoveError::Unreadable(text) => tr!("move-unreadable", text = text),
        MoveError::NoSuchSquare(square) => tr!("move-no-such-square", square = square),
        MoveError::Ambiguous(routes) => tr!("move-ambiguous", routes = routes[..routes.len().min(6)].join(", ")),
        MoveError::Illegal(illegal) => {
            refusal(rules, position, &side_name(position.turn()), illegal, SquareNames::Shown).to_string()
        }
    }
}

/// Why `player`, who is to move in `position`, may not make a move.
pub(crate) fn refusal(
    rules: &Rules,
    position: &Position,
    player: &str,
    refusal: &Refusal,
    names: SquareNames,
) -> Sentence {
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
    let detail = if names == SquareNames::Shown { "detail" } else { "pointed" };
    Sentence::new(say(id), say(&format!("{id}.{detail}")))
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
