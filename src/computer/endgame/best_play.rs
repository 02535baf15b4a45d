//! What the tables say about a position of a game, and which moves they would play there.

use std::time::Instant;

use super::draw_limits::{Child, LimitSearch, State};
use super::{Tables, Verdict};
use crate::computer::{Limits, Score, SearchPosition, SearchResult, Stop};
use crate::rules::Move;

/// The states searched to hold a position against the draw limits, and again as many for all of its moves. Each takes
/// a few microseconds and up to 200 bytes.
const MOST_STATES: u64 = 400_000;
/// A state costs about as much as this many nodes of the ordinary search.
const NODES_IN_A_STATE: u64 = 10;

/// A legal move, and how the game ends for the side that plays it. The plies count the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveVerdict {
    pub(crate) played: Move,
    pub(crate) verdict: Verdict,
}

/// How to play a position that is in the tables.
pub(in crate::computer) enum BestPlay {
    /// One side wins. The line goes to the end of the game.
    Decided(SearchResult),
    /// The moves that hold the draw, among which a search should look for chances.
    Drawn(Vec<Move>),
}

/// A move's verdicts with and without the draw limits.
#[derive(Clone, Copy)]
struct Outlook {
    verdict: Verdict,
    in_theory: Verdict,
}

impl Outlook {
    /// Greater for a better move. Among draws, one that only a limit makes keeps, or gives, the most chances.
    fn merit(self) -> (i32, i32) {
        match (self.verdict, self.in_theory) {
            (Verdict::Unknown, Verdict::Win(_)) => (Verdict::Draw.merit() + 1, self.in_theory.merit()),
            (Verdict::Unknown, _) => (self.in_theory.merit(), 1),
            (Verdict::Draw, _) => (Verdict::Draw.merit(), self.in_theory.merit()),
            (Verdict::Win(_) | Verdict::Loss(_), _) => (self.verdict.merit(), 0),
        }
    }

    fn of(search: &mut LimitSearch, child: &Child) -> Self {
        Self { verdict: search.verdict_on(child), in_theory: child.in_theory.one_ply_earlier() }
    }

    fn score(self) -> Score {
        if self.verdict == Verdict::Unknown { Score::likely(self.in_theory) } else { Score::certain(self.verdict) }
    }
}

impl Tables {
    /// How the game ends from `root` with best play, within its draw limits. That is mostly instant, and can take a
    /// few seconds for a long win of flying kings.
    pub(crate) fn verdict(&self, root: &SearchPosition, stop: Stop) -> Verdict {
        if !self.suit(&root.rules) {
            return Verdict::Unknown;
        }
        LimitSearch::new(self, root, MOST_STATES, stop).verdict_at_root()
    }

    /// Likewise for each legal move, the best first. With one piece too many for the tables, a capture still gets one.
    pub(crate) fn move_verdicts(&self, root: &SearchPosition, stop: Stop) -> Vec<MoveVerdict> {
        if !self.suit(&root.rules) {
            let legal = root.rules.legal_moves(&root.position);
            return legal.iter().map(|played| MoveVerdict { played, verdict: Verdict::Unknown }).collect();
        }
        let mut search = LimitSearch::new(self, root, MOST_STATES, stop);
        search.verdict_at_root();
        let children = search.children(&search.root);
        let mut outlooks = Vec::new();
        for child in &children {
            search.most_states = search.states + MOST_STATES / children.len() as u64;
            outlooks.push((child.played, Outlook::of(&mut search, child)));
        }
        outlooks.sort_by_key(|(_, outlook)| std::cmp::Reverse(outlook.merit()));
        outlooks.into_iter().map(|(played, outlook)| MoveVerdict { played, verdict: outlook.verdict }).collect()
    }

    /// `None` if `root` is not in the tables, or has no move. It uses at most half of the time of `limits`.
    pub(in crate::computer) fn best_play(&self, root: &SearchPosition, limits: Limits, stop: Stop) -> Option<BestPlay> {
        if self.look_up(&root.position.0) == Verdict::Unknown {
            return None;
        }
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time / 2));
        let stop = || stop() || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let mut search = LimitSearch::new(self, root, MOST_STATES.min(limits.nodes / NODES_IN_A_STATE), &stop);
        let start = search.root;
        let (outlook, best) = best_children(&mut search, &start)?;
        if outlook.verdict == Verdict::Draw {
            return Some(BestPlay::Drawn(best.iter().map(|child| child.played).collect()));
        }
        let first = best.first()?;
        let mut state = first.state;
        let mut sequel = Vec::new();
        let plies = outlook.verdict.plies().or(outlook.in_theory.plies())?;
        for _ in 1..plies {
            let Some(next) = best_children(&mut search, &state).and_then(|(_, best)| best.into_iter().next()) else {
                break;
            };
            sequel.push(next.played);
            state = next.state;
        }
        let depth = u8::try_from(plies).unwrap_or(u8::MAX);
        let nodes = search.states + u64::from(plies);
        Some(BestPlay::Decided(SearchResult { best: first.played, sequel, score: outlook.score(), depth, nodes }))
    }

    /// A result of searching a drawn position without the tables, with their score, and its line up to the first slip.
    pub(in crate::computer) fn as_draw(&self, root: &SearchPosition, result: &SearchResult) -> SearchResult {
        let mut position = root.rules.play(&root.position, result.best);
        let winner = self.look_up(&position.0).winner(position.turn());
        let holds = |played: &Move| {
            position = root.rules.play(&position, *played);
            self.look_up(&position.0).winner(position.turn()) == winner
        };
        let sequel = result.sequel.iter().copied().take_while(holds).collect();
        SearchResult { sequel, score: Score::default(), ..*result }
    }
}

/// The best moves of `state` and their outlook. Of wins, only the first that is found.
fn best_children(search: &mut LimitSearch, state: &State) -> Option<(Outlook, Vec<Child>)> {
    let mut best: Option<Outlook> = None;
    let mut children = Vec::new();
    for child in search.children(state) {
        let in_theory = child.in_theory.one_ply_earlier();
        // A limit can make a win worse and a loss better, but a loss never as good as a true draw.
        let is_outdone = |best: Outlook| match best.verdict {
            Verdict::Win(_) => in_theory.merit() <= best.verdict.merit(),
            Verdict::Draw => in_theory.merit() < best.in_theory.merit().min(Verdict::Draw.merit()),
            Verdict::Loss(_) | Verdict::Unknown => false,
        };
        if best.is_some_and(is_outdone) {
            break;
        }
        let outlook = Outlook::of(search, &child);
        if best.is_none_or(|best| outlook.merit() > best.merit()) {
            best = Some(outlook);
            children.clear();
        }
        if best.is_some_and(|best| outlook.merit() == best.merit()) {
            children.push(child);
        }
    }
    Some((best?, children))
}
