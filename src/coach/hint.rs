//! A good move in a game, and why it is good.

use super::Trade;
use super::analyst::Analyst;
use super::line::Line;
use crate::computer::{Stop, Tables};
use crate::game::{NodeId, Tree};
use crate::rules::{Goal, Move, Position};

const LINE_PLIES: usize = 12;
/// A gain or a king that is further off than this is no reason that a player could see.
const NEAR_PLIES: usize = 9;

/// Why a move is good. Each comes from a line that the computer has played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintReason {
    OnlyMove,
    Wins,
    Gains(Trade),
    /// It takes no more than the other side has just taken.
    TakesBack,
    Crowns,
    /// It stops the other side from making this trade.
    Parries(Trade),
    /// The player makes this trade next, unless the other side stops it.
    Threatens(Trade),
    /// Both sides lose as many pieces, starting with this move or the reply.
    Swaps,
    /// Even the best move loses pieces.
    Concedes,
    /// The other side has nothing to take after it.
    Safe,
}

/// The computer's choice in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    /// `None` if there is nothing simple to say.
    pub(crate) reason: Option<HintReason>,
    /// The play that shows the reason, from its own start: for a threat, one side moves twice.
    pub(crate) start: Position,
    pub(crate) line: Vec<Move>,
}

impl Hint {
    /// A search that gives a hint, reason and all, in well under a second.
    pub(crate) const NODES: u64 = 200_000;

    /// The hint at `node`; `None` if there is no move. It is exact where `tables` reach.
    pub(crate) fn at(tree: &Tree, node: NodeId, nodes: u64, tables: Option<&Tables>, stop: Stop) -> Option<Self> {
        let position = &tree[node].position;
        if let [only] = *tree.rules().legal_moves(position).as_slice() {
            return Some(Self { best: only, reason: Some(HintReason::OnlyMove), start: *position, line: vec![only] });
        }
        let mut analyst = Analyst::new(tree.rules(), nodes, stop).with_tables(tables);
        let assessment = analyst.assess_in_game(tree, node);
        let best = assessment.best?;
        let line = analyst.line(position, best, LINE_PLIES);
        let wins = assessment.value.is_win() && line.winner() == Some(position.turn());
        let just_lost = tree[node].played.map_or(0, |last| last.taken().len());
        let found = if wins { Some((HintReason::Wins, line.clone())) } else { reason(&mut analyst, &line, just_lost) };
        let (reason, shown) = found.map_or((None, line.cut(2)), |(reason, shown)| (Some(reason), shown));
        (!stop()).then(|| Self { best, reason, start: *shown.start(), line: shown.moves().to_vec() })
    }
}

/// The reason for the first move of `line`, with the play that shows it. The move before took `just_lost` pieces.
fn reason(analyst: &mut Analyst, line: &Line, just_lost: usize) -> Option<(HintReason, Line)> {
    let position = line.start();
    let player = position.turn();
    if let Some(gain) = line.until_gain(player).filter(is_near) {
        let trade = gain.trade(player);
        let takes_back = !line.moves()[0].taken().is_empty() && trade.gain() <= just_lost;
        return Some((if takes_back { HintReason::TakesBack } else { HintReason::Gains(trade) }, gain));
    }
    if let Some(crowning) = line.until_king(player).filter(is_sure_crowning) {
        return Some((HintReason::Crowns, crowning));
    }
    let after = *line.cut(1).end();
    let rules = line.rules();
    if let Some(loss) = line.until_gain(!player) {
        return is_near(&loss).then_some((HintReason::Concedes, loss));
    }
    // Men that are given for a king are no loss, but they are not saved either.
    let whole = line.trade(player);
    if whole.given > whole.taken {
        return None;
    }
    if !rules.can_capture(position)
        && let Some(danger) = threat(analyst, position)
    {
        return Some((HintReason::Parries(danger.trade(!player)), danger));
    }
    if rules.can_capture(position) || rules.can_capture(&after) {
        let swap = line.until_pause()?;
        let trade = swap.trade(player);
        return (trade.taken > 0 && trade.taken == trade.given).then_some((HintReason::Swaps, swap));
    }
    // Where the aim is to lose them, safe pieces are no comfort.
    let is_safe = rules.goal != Goal::HaveNoMove && line.winner().is_none();
    let threatens = threat(analyst, &after).map(|gain| (HintReason::Threatens(gain.trade(player)), gain));
    threatens.or(is_safe.then(|| (HintReason::Safe, line.cut(1))))
}

/// Whether the king comes with this move or the next, or else by captures that leave the other side no say.
fn is_sure_crowning(line: &Line) -> bool {
    let player = line.start().turn();
    let is_at_hand = match *line.moves() {
        [first, ..] if first.crowns() => true,
        [first, _, next, ..] => next.crowns() && first.to() == next.from(),
        _ => false,
    };
    is_near(line) && (is_at_hand || line.quiet_moves(player) == 0)
}

/// The play in which the side that has just moved would gain, if it could move again.
fn threat(analyst: &mut Analyst, position: &Position) -> Option<Line> {
    let side = !position.turn();
    let passed = position.with_turn(side);
    let best = analyst.assess(&passed).best?;
    let gain = analyst.line(&passed, best, LINE_PLIES).until_gain(side).filter(is_near)?;
    (gain.quiet_moves(side) == 0).then_some(gain)
}

fn is_near(line: &Line) -> bool {
    line.plies() <= NEAR_PLIES
}
