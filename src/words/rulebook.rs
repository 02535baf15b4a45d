//! A set of rules in words, put together from the `Rules` value so that it cannot disagree with the engine.

use super::language::tr;
use super::names::side_name;
use crate::game::DrawRule;
use crate::rules::{
    Capturing, Cell, Corner, Crowning, Goal, King, Lines, Material, Move, Piece, Position, Priority, Removal, Rules,
};

pub(super) fn draw_rule(rules: &Rules, rule: DrawRule) -> String {
    let limit = match rule {
        DrawRule::Repetition(times) => return tr!("draw-repetition", times = times),
        DrawRule::QuietMoves(moves) if rules.draws.quiet_limit_is_ours => return tr!("draw-our-limit", moves = moves),
        DrawRule::QuietMoves(moves) => return tr!("draw-quiet", moves = moves),
        DrawRule::Endgame(limit) => limit,
    };
    let moves = limit.moves;
    match limit.material {
        Material::LoneKingAgainstUpTo(pieces) => tr!("draw-lone-king", moves = moves, pieces = pieces),
        Material::LoneKingAgainstKings(kings) => tr!("draw-against-kings", moves = moves, kings = kings),
        Material::LoneKingAgainstManyKings => tr!("draw-many-kings", moves = moves),
        Material::LoneKingAgainstThreeKings => tr!("draw-three-kings", moves = moves),
        Material::LoneKingOnLongDiagonal => tr!("draw-king-on-diagonal", moves = moves),
        Material::LoneKingHoldsLongDiagonal => tr!("draw-king-holds-diagonal", moves = moves),
        Material::ThreeKingsOnLongDiagonal => tr!("draw-kings-on-diagonal", moves = moves),
        Material::TwoPiecesEach => tr!("draw-two-each", moves = moves),
        Material::KingsAmong { fewest, most } => tr!("draw-balance", moves = moves, fewest = fewest, most = most),
        Material::OnePieceEach => tr!("draw-one-each"),
    }
}

/// One topic of the rules page.
pub(crate) struct Article {
    pub(crate) title: String,
    pub(crate) sentences: Vec<String>,
    pub(crate) example: Example,
}

/// Moves that show a rule.
pub(crate) struct Example {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
}

/// How to play by `rules`.
pub(crate) fn rulebook(rules: &Rules) -> Vec<Article> {
    let said = |ids: &[Option<&str>]| ids.iter().flatten().map(|id| tr!(id)).collect::<Vec<_>>();
    let article = |title: &str, sentences, example| Article { title: tr!(title), sentences, example };
    let is_straight = rules.lines == Lines::Straight;
    let middle = rules.board().size() / 2;
    let one_victim = if is_straight { [[1, 0]] } else { [[1, 1]] };
    let three_victims = if is_straight { [[1, 0], [2, 1], [0, -1]] } else { [[1, 1], [3, 1], [1, -1]] };
    let stepping = [Some(if is_straight { "rule-man-straight" } else { "rule-man-diagonal" })];
    let choosing = [
        Some(if rules.may_stop_capturing { "rule-may-stop" } else { "rule-go-on" }),
        Some(removal(rules)),
        Some(priority(rules)),
    ];
    let mut articles = vec![
        article("rule-title-start", setting_up(rules), Example { start: rules.start(), moves: Vec::new() }),
        article("rule-title-moving", said(&stepping), Example::played(rules, rules.start(), 2)),
        article(
            "rule-title-capturing",
            said(&capturing(rules)),
            Example::played(rules, man_among(rules, middle, &one_victim), 1),
        ),
        article(
            "rule-title-choosing",
            said(&choosing),
            Example::played(rules, man_among(rules, middle + 1, &three_victims), 1),
        ),
    ];
    // A man that is about to be crowned, and an enemy far from its way.
    let crowning = Example::played(rules, man_among(rules, 1, &[[-3, -3]]), 3);
    let last_move = match rules.goal {
        Goal::FirstKing => crowning,
        Goal::LeaveOpponentNoMove | Goal::HaveNoMove => {
            let mut sentences = said(&kings(rules));
            sentences.extend(rules.king_move_limit.map(|limit| tr!("rule-king-limit", limit = limit)));
            articles.push(article("rule-title-kings", sentences, crowning));
            let loser = if rules.goal == Goal::HaveNoMove { rules.first } else { !rules.first };
            Example::played(rules, man_among(rules, middle, &one_victim).with_turn(!loser), 1)
        }
    };
    articles.push(article("rule-title-end", ending(rules), last_move));
    articles
}

impl Example {
    /// Up to `plies` moves, each the most striking: the largest capture, or else the longest way towards the middle.
    fn played(rules: &Rules, start: Position, plies: usize) -> Self {
        let board = rules.board();
        let interest = |played: &Move| {
            let from = board.cell(played.from());
            let to = board.cell(played.to());
            (played.victims().len(), from.row.abs_diff(to.row), board.size() - (2 * to.column).abs_diff(board.size()))
        };
        let mut position = start;
        let mut moves = Vec::new();
        while moves.len() < plies
            && let Some(played) = rules.legal_moves(&position).iter().max_by_key(interest)
        {
            position = rules.play(&position, played);
            moves.push(played);
        }
        Self { start, moves }
    }
}

/// A man of the player who starts, in the middle of `row` as that player sees it, among enemy men that stand so many
/// rows ahead and columns to the right of it.
fn man_among(rules: &Rules, row: u8, enemies: &[[i8; 2]]) -> Position {
    let board = rules.board();
    let square = |row: u8, column: u8| {
        let is_on_board = row < board.size() && column < board.size();
        is_on_board.then(|| board.square_at(rules.as_seen_by(rules.first, Cell { row, column })))?
    };
    let middle = board.size() / 2;
    let column = if square(row, middle).is_some() { middle } else { middle - 1 };
    let mut position = Position::empty(rules.first);
    let pieces = enemies.iter().map(|&offset| (offset, !rules.first)).chain([([0, 0], rules.first)]);
    for ([ahead, right], side) in pieces {
        if let Some(square) = square(row.wrapping_add_signed(-ahead), column.wrapping_add_signed(right)) {
            position = position.with_piece(square, Some(Piece::man(side)));
        }
    }
    position
}

fn setting_up(rules: &Rules) -> Vec<String> {
    let size = rules.board().size();
    let men = rules.start().pieces(rules.first).len();
    let squares = match (rules.lines, rules.dark_corner()) {
        (Lines::Straight, _) => tr!("rule-all-squares"),
        (_, Corner::Left) => tr!("rule-dark-left"),
        (_, Corner::Right) => tr!("rule-dark-right"),
    };
    vec![tr!("rule-board", size = size, men = men), squares, tr!("rule-first", player = side_name(rules.first))]
}

fn capturing(rules: &Rules) -> [Option<&'static str>; 5] {
    let direction = match (rules.lines, rules.men_capture_backwards) {
        (Lines::Straight, _) => "rule-capture-sideways",
        (_, true) => "rule-capture-backwards",
        (_, false) => "rule-capture-forwards",
    };
    let duty = match rules.capturing {
        Capturing::Compulsory => "rule-compulsory",
        Capturing::Optional => "rule-optional",
        Capturing::OrForfeit => "rule-forfeit",
        Capturing::OrHuff => "rule-huff",
    };
    let eight_ways = (rules.lines == Lines::EightWayCaptures).then_some("rule-eight-ways");
    [
        Some("rule-jump"),
        Some(direction),
        eight_ways,
        (!rules.men_capture_kings).then_some("rule-kings-immune"),
        Some(duty),
    ]
}

fn removal(rules: &Rules) -> &'static str {
    match rules.removal {
        Removal::AtEnd => "rule-remove-at-end",
        Removal::AtOnce if rules.lines == Lines::Straight => "rule-remove-at-once-no-turning",
        Removal::AtOnce => "rule-remove-at-once",
    }
}

fn priority(rules: &Rules) -> &'static str {
    match rules.priority {
        Priority::Free => "rule-choose-freely",
        Priority::MostPieces => "rule-choose-most",
        Priority::MostPiecesThenKings => "rule-choose-most-then-kings",
        Priority::KingCaptures => "rule-choose-king",
        Priority::Italian => "rule-choose-italian",
        Priority::Value => "rule-choose-value",
    }
}

fn kings(rules: &Rules) -> [Option<&'static str>; 3] {
    let crowning = match rules.crowning {
        Crowning::Stops => "rule-crowning-stops",
        Crowning::Passes => "rule-crowning-passes",
        Crowning::GoesOnAsKing => "rule-crowning-goes-on",
    };
    let reach = match rules.king {
        King::OneStep => "rule-king-short",
        King::Flying => "rule-king-flying",
        King::FlyingLandsNext => "rule-king-lands-next",
    };
    [Some(crowning), rules.crowned_from_pile.then_some("rule-crown-from-pile"), Some(reach)]
}

fn ending(rules: &Rules) -> Vec<String> {
    let goal = match rules.goal {
        Goal::LeaveOpponentNoMove => tr!("rule-goal-stuck-loses"),
        Goal::HaveNoMove => tr!("rule-goal-stuck-wins"),
        Goal::FirstKing => tr!("rule-goal-first-king"),
    };
    let draws = rules.draws;
    let counted = [draws.repetitions.map(DrawRule::Repetition), draws.quiet_moves.map(DrawRule::QuietMoves)];
    let limits = counted.into_iter().flatten().chain(draws.endgames.iter().copied().map(DrawRule::Endgame));
    let limits: Vec<_> = limits.map(|rule| format!("• {}", draw_rule(rules, rule))).collect();
    [goal, if limits.is_empty() { tr!("rule-no-draws") } else { tr!("rule-draws") }].into_iter().chain(limits).collect()
}
