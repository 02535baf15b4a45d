//! Finding puzzles in the computer's own games.

use std::collections::HashSet;

use fastrand::Rng;

use super::vetting::{self, Stakes};
use super::{Grade, Puzzle};
use crate::coach::Theme;
use crate::coach::analyst::Analyst;
use crate::coach::material::Lead;
use crate::coach::prover::Allowance;
use crate::computer::{Engine, Knowledge, Limits, SearchPosition, Stop};
use crate::game::{Level, NodeId, Tree};
use crate::rules::{Capturing, Goal, Position, Rules, Side};

/// Good enough to keep most games level, and fallible enough to make them differ.
const PLAYER_LEVEL: u8 = 5;
const PLAYER_LIMITS: Limits = Limits::nodes(3_000);
const PLAYER_TABLE_BITS: u32 = 14;
const LONGEST_GAME: u32 = 160;
/// Positions this early come back in many games.
const OPENING_PLIES: u32 = 6;
/// After this many games without the wanted grade, one that is a step further off will do.
const GAMES_A_GRADE: usize = 40;
const FIRST_GAMES_A_GRADE: usize = 8;
const THEME_GAMES_A_GRADE: usize = 3;
/// Of one game. It keeps a game's cost alike under all rules.
const MOST_CANDIDATES: usize = 400;
/// Some house rules have next to no tactics.
const MOST_GAMES: usize = 2_000;

/// An endless supply of different puzzles. The same seed and the same requests give the same puzzles.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleFinder {
    rules: Rules,
    random: Rng,
    found: HashSet<Position>,
    is_awaited: bool,
}

impl PuzzleFinder {
    pub(crate) fn new(rules: &Rules, seed: u64) -> Self {
        Self { rules: rules.without_huffing(), random: Rng::with_seed(seed), found: HashSet::new(), is_awaited: false }
    }

    /// For a pupil who waits for the first puzzle, and solves while the later ones are found. The first comes sooner,
    /// and is less often of the wanted grade.
    pub(crate) fn awaited(rules: &Rules) -> Self {
        Self { is_awaited: true, ..Self::new(rules, fastrand::u64(..)) }
    }

    /// The next puzzle, of that `theme`, and of the `wanted` grade or else as near to it as turns up soon. The easiest
    /// grade is for beginners, so without a theme no other stands in for it.
    ///
    /// `None` if it was stopped, or if very many games under these rules held no new puzzle.
    pub(crate) fn find(&mut self, wanted: Option<Grade>, theme: Option<Theme>, stop: Stop) -> Option<Puzzle> {
        let rules = self.rules;
        let mut analyst = Analyst::new(&self.rules, vetting::NODES, stop);
        let mut player = Engine::with_knowledge(&self.rules, Knowledge::best_for(&self.rules), PLAYER_TABLE_BITS);
        let games_a_grade = if self.is_awaited && self.found.is_empty() { FIRST_GAMES_A_GRADE } else { GAMES_A_GRADE };
        let games_a_grade = match (wanted, theme) {
            (Some(Grade::EASIEST), None) if self.rules.capturing != Capturing::Optional => MOST_GAMES / 2,
            (_, Some(_)) => THEME_GAMES_A_GRADE,
            _ => games_a_grade,
        };
        let is_themed = |found: Theme| theme.is_none_or(|theme| theme == found);
        for game in (0..MOST_GAMES).filter(|_| theme.is_none_or(|theme| theme.suits(&rules))) {
            let fits = |grade: Grade| wanted.is_none_or(|wanted| wanted.distance(grade) <= game / games_a_grade);
            let hardest = Grade::all().filter(|&grade| fits(grade)).last().unwrap_or(Grade::HARDEST);
            // A quiet move makes the sketch much dearer. Where nothing forces a capture, there is no other way.
            let quiet_moves = u8::from(
                self.rules.capturing == Capturing::Optional
                    || theme.map_or(self.random.u8(..8) == 0 && hardest > Grade::EASIEST, Theme::begins_quietly),
            );
            let allowance = Allowance { moves: hardest.most_moves(), quiet_moves };
            let start = self.thinned_start(hardest);
            for position in self.candidates(start, &mut player, stop) {
                if stop() {
                    return None;
                }
                let sketch = vetting::sketch(&self.rules, &position, allowance);
                if sketch.is_some_and(|line| fits(Grade::of(&line)) && is_themed(Theme::of(&line)))
                    && !self.found.contains(&position)
                    && let Some(puzzle) = vetting::vet(&mut analyst, &position, Stakes::DECISIVE)
                    && fits(puzzle.grade())
                    && is_themed(puzzle.theme())
                    && !stop()
                {
                    self.found.insert(position);
                    return Some(puzzle);
                }
            }
            if stop() {
                return None;
            }
        }
        None
    }

    /// The start with some men left out on both sides, since few games are still level once the board has cleared.
    fn thinned_start(&mut self, hardest: Grade) -> Position {
        let mut start = self.rules.start();
        let all = start.pieces(Side::White).len();
        let fewest = all.min(self.rules.board().squares().len() / 5 + 1);
        let kept = if hardest == Grade::EASIEST { fewest } else { self.random.usize(fewest..=all) };
        for side in Side::BOTH {
            let mut men: Vec<_> = start.pieces(side).iter().collect();
            self.random.shuffle(&mut men);
            start = men.into_iter().skip(kept).fold(start, |position, man| position.with_piece(man, None));
        }
        start
    }

    /// Plays a game, and gives what each move that a player might have made leads to, in random order.
    fn candidates(&mut self, start: Position, player: &mut Engine, stop: Stop) -> Vec<Position> {
        let rules = self.rules;
        let level = Level::new(PLAYER_LEVEL).unwrap_or(Level::ONE);
        let mut tree = Tree::new(rules, start);
        let mut node = NodeId::ROOT;
        let mut candidates = Vec::new();
        while tree[node].ply < LONGEST_GAME && tree.outcome(node).is_none() && !self.is_played_out(&tree[node].position)
        {
            let position = tree[node].position;
            let legal = rules.legal_moves(&position);
            if tree[node].ply >= OPENING_PLIES {
                let sequels = legal.iter().map(|it| rules.play(&position, it).as_set_up());
                candidates.extend(sequels.filter(|it| self.is_level(it)));
            }
            let choice = player.choose(&SearchPosition::at(&tree, node), level, PLAYER_LIMITS, &mut self.random, stop);
            let Some(choice) = choice else { break };
            node = tree.add(node, &legal, choice.best, None);
        }
        self.random.shuffle(&mut candidates);
        candidates.truncate(MOST_CANDIDATES);
        candidates
    }

    /// Where the stuck side wins, the count of pieces says nothing about who is ahead.
    fn is_level(&self, position: &Position) -> bool {
        let lead = Lead::of(&self.rules, &position.0, position.turn());
        self.rules.goal == Goal::HaveNoMove || (-1..=0).contains(&lead.pieces)
    }

    /// Whether too few pieces are left for a combination, or hardly any but kings.
    fn is_played_out(&self, position: &Position) -> bool {
        let is_thin = |side| position.pieces(side).len() < 3;
        let men = (position.occupied() - position.kings()).len();
        self.rules.goal != Goal::HaveNoMove && (Side::BOTH.into_iter().any(is_thin) || men < 4)
    }
}
