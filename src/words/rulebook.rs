//! A set of rules in words, put together from the `Rules` value so that it cannot disagree with the engine.

use super::{side_name, tr};
use crate::game::DrawRule;
use crate::rules::{
    Capturing, Cell, Corner, Crowning, Goal, King, Lines, Material, Piece, Position, Priority, Removal, Rules, Side,
    Variant,
};

pub(crate) fn variant_name(variant: Variant) -> String {
    tr!(&format!("variant-{variant}"))
}

/// The variant's name, or the name that the players gave to their house rules.
pub(crate) fn rules_name(rules: &Rules, given: &str) -> String {
    match given.trim() {
        "" if rules.house_rules().is_some() => tr!("house-rules-of", variant = variant_name(rules.variant())),
        "" => variant_name(rules.variant()),
        name => name.replace(char::is_control, " "),
    }
}

/// The few rules by which players tell games apart, in one line.
pub(crate) fn rules_summary(rules: &Rules) -> String {
    let goal = match rules.goal {
        Goal::LeaveOpponentNoMove => None,
        Goal::HaveNoMove => Some("brief-lose-all"),
        Goal::FirstKing => Some("brief-first-king"),
    };
    let men = match (rules.lines, rules.men_capture_backwards) {
        (Lines::Straight, _) => "brief-straight",
        (Lines::EightWayCaptures, true) => "brief-eight-ways",
        _ if !rules.men_capture_kings => "brief-kings-immune",
        (_, true) => "brief-backwards",
        (_, false) => "brief-forwards",
    };
    let king = match rules.king {
        King::OneStep => "brief-short-kings",
        King::Flying if rules.crowning == Crowning::GoesOnAsKing => "brief-instant-kings",
        King::Flying => "brief-flying-kings",
        King::FlyingLandsNext => "brief-kings-land-next",
    };
    let choice = match (rules.capturing, rules.priority) {
        (Capturing::Optional, _) => "brief-optional",
        (Capturing::OrForfeit, _) => "brief-forfeit",
        (_, Priority::Free) => "brief-free",
        (_, Priority::KingCaptures) => "brief-king-first",
        (_, Priority::Value) => "brief-value",
        (_, Priority::MostPieces | Priority::MostPiecesThenKings | Priority::Italian) => "brief-most",
    };
    let parts = [goal, Some(men), (rules.goal != Goal::FirstKing).then_some(king), Some(choice)];
    let line = parts.into_iter().flatten().map(|id| tr!(id)).collect::<Vec<_>>().join(" · ");
    line.chars().take(1).flat_map(char::to_uppercase).chain(line.chars().skip(1)).collect()
}

/// The board and the summary, for choosing among variants.
pub(crate) fn variant_line(rules: &Rules) -> String {
    format!("{0}×{0} · {1}", rules.board().size(), rules_summary(rules))
}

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
        Material::ThreeKingsOnLongDiagonal => tr!("draw-kings-on-diagonal", moves = moves),
        Material::TwoPiecesEach => tr!("draw-two-each", moves = moves),
        Material::KingsAmong { fewest, most } => tr!("draw-balance", moves = moves, fewest = fewest, most = most),
        Material::OnePieceEach => tr!("draw-one-each"),
    }
}

/// One heading of the rules page.
pub(crate) struct Article {
    pub(crate) title: String,
    pub(crate) sentences: Vec<String>,
    /// A position whose legal moves, drawn on a small board, show the rule.
    pub(crate) example: Option<Position>,
}

fn article(title: String, ids: impl IntoIterator<Item = Option<&'static str>>, example: Position) -> Article {
    Article { title, sentences: ids.into_iter().flatten().map(|id| tr!(id)).collect(), example: Some(example) }
}

/// How to play by `rules`.
pub(crate) fn rulebook(rules: &Rules) -> Vec<Article> {
    let straight = rules.lines == Lines::Straight;
    let man = |ahead: &[(i8, i8)]| example(rules, Piece::man(Side::White), ahead);
    let (one_jump, choice): (&[_], &[_]) = if straight {
        (&[(1, 0), (0, 1)], &[(1, 0), (2, 1), (0, -1)])
    } else {
        (&[(1, 1), (-1, -1)], &[(1, 1), (3, 1), (1, -1)])
    };
    let stepping = [Some(if straight { "rule-man-straight" } else { "rule-man-diagonal" })];
    let mut articles = vec![
        Article { title: tr!("rule-title-start"), sentences: setting_up(rules), example: Some(rules.start()) },
        article(tr!("rule-title-moving"), stepping, man(&[])),
        article(tr!("rule-title-capturing"), capturing(rules), man(one_jump)),
        article(
            tr!("rule-title-choosing"),
            [Some("rule-go-on"), Some(removal(rules)), Some(priority(rules))],
            man(choice),
        ),
    ];
    if rules.goal != Goal::FirstKing {
        let mut kings = article(tr!("rule-title-kings"), kings(rules), example(rules, Piece::king(Side::White), &[]));
        kings.sentences.extend(rules.king_move_limit.map(|limit| tr!("rule-king-limit", limit = limit)));
        articles.push(kings);
    }
    articles.push(Article { title: tr!("rule-title-end"), sentences: ending(rules), example: None });
    articles
}

/// White's `piece` near the middle, with black men at the given rows ahead and columns to the right of it.
fn example(rules: &Rules, piece: Piece, enemies: &[(i8, i8)]) -> Position {
    let board = rules.board();
    let middle = board.size() / 2;
    let row = if enemies.len() > 2 { middle + 1 } else { middle };
    let home = [middle - 1, middle]
        .map(|column| Cell { row, column })
        .into_iter()
        .find(|&cell| board.square_at(cell).is_some());
    let square = |(ahead, right): (i8, i8)| {
        board.square_at(Cell { row: row.wrapping_add_signed(-ahead), column: home?.column.wrapping_add_signed(right) })
    };
    let pieces = enemies.iter().map(|&offset| (offset, Piece::man(Side::Black))).chain([((0, 0), piece)]);
    let placed = pieces.filter_map(|(offset, piece)| Some((square(offset)?, piece)));
    placed.fold(Position::empty(Side::White), |position, (square, piece)| position.with_piece(square, Some(piece)))
}

fn setting_up(rules: &Rules) -> Vec<String> {
    let (size, men) = (rules.board().size(), rules.start().pieces(Side::White).len());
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
