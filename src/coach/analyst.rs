//! The computer player, asked for values and lines. Every search is limited by nodes, so that answers repeat.

use super::line::Line;
use crate::computer::{Engine, Knowledge, Limits, Score, SearchPosition, Stop, Tables, Verdict};
use crate::game::{NodeId, Tree};
use crate::rules::{Move, Position, Rules};

/// Ample for the coach's short searches, and quick to set up.
const TABLE_BITS: u32 = 18;
/// Each move of a line gets this share of the nodes, since the table already holds most of the work.
const LINE_SHARE: u64 = 4;
const GLANCE_SHARE: u64 = 20;
/// The longest way to the end of a game that is played out, unless the tables know it.
const LONGEST_LINE: usize = 40;

/// How good a position is for one side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    /// The advantage in men, up to [`Self::OVERWHELMING`].
    pub(super) men: f32,
    /// The same without that limit, so that a piece still counts in a lopsided game.
    pub(super) exact_men: f32,
    /// The share of the points to expect.
    pub(super) expectation: f32,
    /// The search has seen the end of the game.
    is_certain: bool,
}

impl Value {
    /// Beyond this, one way to win is as good as another.
    const OVERWHELMING: f32 = 8.0;
    const WON: Self = Self { men: Self::OVERWHELMING, exact_men: f32::MAX, expectation: 1.0, is_certain: true };

    pub(super) fn is_win(self) -> bool {
        self.is_certain && self.men > 0.0
    }

    pub(super) fn is_hopeless(self) -> bool {
        self.men <= -Self::OVERWHELMING
    }

    pub(super) fn for_other_side(self) -> Self {
        Self { men: -self.men, exact_men: -self.exact_men, expectation: 1.0 - self.expectation, ..self }
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self {
            men: score.men().clamp(-Self::OVERWHELMING, Self::OVERWHELMING),
            exact_men: score.men(),
            expectation: score.expectation(),
            is_certain: score.plies_to_end().is_some(),
        }
    }
}

/// What a search makes of a position, for the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assessment {
    /// `None` if the game is over.
    pub(super) best: Option<Move>,
    pub(super) value: Value,
}

/// An engine and how hard it thinks. Once it is stopped, its answers are legal but meaningless.
pub(super) struct Analyst<'a> {
    rules: Rules,
    engine: Engine,
    tables: Option<Tables>,
    nodes: u64,
    stop: Stop<'a>,
}

impl<'a> Analyst<'a> {
    pub(super) fn new(rules: &Rules, nodes: u64, stop: Stop<'a>) -> Self {
        Self::knowing(Knowledge::best_for(rules), rules, nodes, stop)
    }

    pub(super) fn knowing(knowledge: Knowledge, rules: &Rules, nodes: u64, stop: Stop<'a>) -> Self {
        let engine = Engine::with_knowledge(rules, knowledge, TABLE_BITS);
        Self { rules: *rules, engine, tables: None, nodes, stop }
    }

    /// The same, with perfect play wherever `tables` reach.
    pub(super) fn with_tables(mut self, tables: Option<&Tables>) -> Self {
        self.tables = tables.filter(|tables| tables.suit(&self.rules)).cloned();
        if let Some(tables) = &self.tables {
            self.engine.use_tables(tables.clone());
        }
        self
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn assess(&mut self, position: &Position) -> Assessment {
        self.search(&SearchPosition::starting(&self.rules, *position), self.nodes)
    }

    /// Like [`assess`](Self::assess), but mindful of the draws that the game is heading for.
    pub(super) fn assess_in_game(&mut self, tree: &Tree, node: NodeId) -> Assessment {
        self.search(&SearchPosition::at(tree, node), self.nodes)
    }

    /// The value of `played` for the side that plays it.
    pub(super) fn value_of(&mut self, position: &Position, played: Move) -> Value {
        self.assess(&self.rules.play(position, played)).value.for_other_side()
    }

    /// Like [`value_of`](Self::value_of), but rough and quick.
    pub(super) fn glance_at(&mut self, position: &Position, played: Move) -> Value {
        let after = SearchPosition::starting(&self.rules, self.rules.play(position, played));
        self.search(&after, self.nodes / GLANCE_SHARE).value.for_other_side()
    }

    /// `first`, then best play up to `plies` in all. It goes on through any captures, and to an end that is in sight.
    pub(super) fn line(&mut self, position: &Position, first: Move, plies: usize) -> Line {
        let mut line = Line::new(&self.rules, position, &[first]);
        let mut sees_the_end = false;
        while line.plies() < LONGEST_LINE && !(self.stop)() {
            let end = *line.end();
            if let Some(rest) = self.solved_win(&end) {
                rest.into_iter().for_each(|played| line.push(played));
                break;
            }
            // An ending of kings alone is a new story.
            let is_long_enough = line.plies() >= plies || (has_men(position) && !has_men(&end));
            if is_long_enough && !sees_the_end && !self.rules.can_take(&end) {
                break;
            }
            if let [only] = *self.rules.legal_moves(&end).as_slice() {
                line.push(only);
                continue;
            }
            let assessment = self.search(&SearchPosition::starting(&self.rules, end), self.nodes / LINE_SHARE);
            let Some(best) = assessment.best else { break };
            sees_the_end = assessment.value.is_certain;
            line.push(best);
        }
        line
    }

    /// The quickest win against the longest defence, if the tables have one for either side.
    fn solved_win(&mut self, position: &Position) -> Option<Vec<Move>> {
        let root = SearchPosition::starting(&self.rules, *position);
        if matches!(self.tables.as_ref()?.verdict(&root, self.stop), Verdict::Draw | Verdict::Unknown) {
            return None;
        }
        let result = self.engine.search(&root, Limits::NONE, self.stop, None)?;
        Some([result.best].into_iter().chain(result.sequel).collect())
    }

    fn search(&mut self, root: &SearchPosition, nodes: u64) -> Assessment {
        if let Some(result) = self.engine.search(root, Limits::nodes(nodes), self.stop, None) {
            return Assessment { best: Some(result.best), value: result.score.into() };
        }
        let has_won = self.rules.winner(&root.position) == Some(root.position.turn());
        Assessment { best: None, value: if has_won { Value::WON } else { Value::WON.for_other_side() } }
    }
}

fn has_men(position: &Position) -> bool {
    position.kings() != position.occupied()
}
