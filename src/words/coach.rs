//! What the coach says: lessons, tasks, wrong tries, grades, the moments of a game, and hints.
//!
//! No sentence here names a square.

use super::{Sentence, side_name, tr};
use crate::coach::{Claim, Cost, Exercise, Flaw, Grade, HintReason, Lesson, Moment, Puzzle, Step, Task, Theme, Trade};
use crate::game::{Game, NodeId};
use crate::rules::{Capturing, Crowning, Goal, King, Lines, Priority, Rules};

/// Such as "two pieces".
fn pieces(count: usize) -> String {
    tr!("coach-pieces", count = count, number = number(count))
}

/// Such as "three moves".
fn moves(count: u8) -> String {
    tr!("coach-moves", count = count, number = number(count.into()))
}

fn number(count: usize) -> String {
    tr!("coach-number", count = count)
}

pub(crate) fn step_title(rules: &Rules, step: Step) -> String {
    match step {
        Step::Lesson(lesson) => lesson_title(rules, lesson),
        Step::LittleGame => tr!("coach-title-little-game"),
        Step::WholeGame => tr!("coach-title-whole-game"),
        Step::Diploma => tr!("coach-title-diploma"),
    }
}

pub(crate) fn theme_name(theme: Theme) -> String {
    tr!(match theme {
        Theme::OneForTwo => "coach-title-two-for-one",
        Theme::Fork => "coach-title-fork",
        Theme::InBetween => "coach-title-in-between",
        Theme::BreakingThrough => "coach-title-breaking-through",
        Theme::TrappingKing => "coach-theme-king",
        Theme::LongShot => "coach-theme-long-shot",
        Theme::BestJump => "coach-title-choosing",
        Theme::Trap => "coach-title-trapping",
        Theme::GivingAway => "coach-title-giving-away",
    })
}

pub(crate) fn lesson_title(rules: &Rules, lesson: Lesson) -> String {
    let (title, _) = lesson_ids(rules, lesson);
    tr!(title)
}

/// The sentence or two that a lesson teaches under `rules`.
pub(crate) fn lesson_text(rules: &Rules, lesson: Lesson) -> String {
    let (_, sentences) = lesson_ids(rules, lesson);
    let limit = number(rules.king_move_limit.unwrap_or_default().into());
    sentences.into_iter().map(|id| tr!(id, limit = &limit)).collect::<Vec<_>>().join(" ")
}

/// The messages of a lesson's title and of its sentences.
fn lesson_ids(rules: &Rules, lesson: Lesson) -> (&'static str, Vec<&'static str>) {
    match lesson {
        Lesson::Moving if rules.lines == Lines::Straight => ("coach-title-moving", vec!["coach-teach-step-straight"]),
        Lesson::Moving => ("coach-title-moving", vec!["coach-teach-step"]),
        Lesson::Jumping => ("coach-title-jumping", vec!["coach-teach-jump", jump_directions(rules)]),
        Lesson::StraightJumps => ("coach-title-straight-jumps", vec!["coach-teach-straight-jumps"]),
        Lesson::MustJump if rules.capturing == Capturing::OrForfeit => {
            ("coach-title-must-jump", vec!["coach-teach-jump-or-forfeit"])
        }
        Lesson::MustJump => ("coach-title-must-jump", vec!["coach-teach-must-jump"]),
        Lesson::MayJump => ("coach-title-may-jump", vec!["coach-teach-may-jump"]),
        Lesson::Huffing => ("coach-title-huffing", vec!["rule-huff"]),
        Lesson::JumpingOn if rules.may_stop_capturing => ("coach-title-jumping-on", vec!["rule-may-stop"]),
        Lesson::JumpingOn => ("coach-title-jumping-on", vec!["coach-teach-jumping-on"]),
        Lesson::Choosing => ("coach-title-choosing", vec![choice_of_captures(rules)]),
        Lesson::Crowning => ("coach-title-crowning", crowning(rules)),
        Lesson::King => ("coach-title-king", king(rules)),
        Lesson::KingsAreSafe => ("coach-title-kings-are-safe", vec!["coach-teach-kings-are-safe"]),
        Lesson::Winning if rules.goal == Goal::FirstKing => {
            ("coach-title-winning", vec!["coach-teach-winning-without-king"])
        }
        Lesson::Winning => ("coach-title-winning", vec!["coach-teach-winning"]),
        Lesson::GivingAway if rules.capturing == Capturing::Optional => {
            ("coach-title-giving-away", vec!["coach-teach-giving-away", "coach-teach-leave-only-a-jump"])
        }
        Lesson::GivingAway => {
            ("coach-title-giving-away", vec!["coach-teach-giving-away", "coach-teach-make-them-jump"])
        }
        Lesson::IsItSafe => ("coach-title-is-it-safe", vec!["coach-teach-is-it-safe"]),
        Lesson::RunningAway => ("coach-title-running-away", vec!["coach-teach-running-away"]),
        Lesson::Guarding => ("coach-title-guarding", vec!["coach-teach-guarding"]),
        Lesson::Swapping => ("coach-title-swapping", vec!["coach-teach-swapping"]),
        Lesson::Blocking => ("coach-title-blocking", vec!["coach-teach-blocking"]),
        Lesson::Fork => ("coach-title-fork", vec!["coach-teach-fork"]),
        Lesson::InBetween => ("coach-title-in-between", vec!["coach-teach-in-between"]),
        Lesson::TwoForOne => ("coach-title-two-for-one", vec!["coach-teach-two-for-one"]),
        Lesson::Trapping => ("coach-title-trapping", vec!["coach-teach-trapping"]),
        Lesson::BreakingThrough if rules.capturing == Capturing::Optional => {
            ("coach-title-breaking-through", vec!["coach-teach-slip-past"])
        }
        Lesson::BreakingThrough => {
            ("coach-title-breaking-through", vec!["coach-teach-slip-past", "coach-teach-open-the-way"])
        }
        Lesson::Ending => match (rules.goal, rules.king) {
            (Goal::HaveNoMove, _) => ("coach-title-last-pieces", vec!["coach-teach-last-pieces"]),
            (Goal::FirstKing, _) => ("coach-title-race", vec!["coach-teach-race"]),
            (Goal::LeaveOpponentNoMove, King::OneStep) => ("coach-title-two-kings", vec!["coach-teach-two-kings"]),
            (Goal::LeaveOpponentNoMove, _) => ("coach-title-king-hunts", vec!["coach-teach-king-hunts"]),
        },
    }
}

fn jump_directions(rules: &Rules) -> &'static str {
    match rules.lines {
        Lines::Straight => "coach-teach-jump-sideways",
        _ if rules.men_capture_backwards => "coach-teach-jump-backwards",
        _ => "coach-teach-jump-forwards",
    }
}

fn choice_of_captures(rules: &Rules) -> &'static str {
    match rules.priority {
        Priority::Free => "coach-teach-choose-freely",
        Priority::MostPieces => "coach-teach-choose-most",
        Priority::MostPiecesThenKings => "coach-teach-choose-most-then-kings",
        Priority::KingCaptures => "coach-teach-choose-king",
        Priority::Italian => "coach-teach-choose-italian",
        Priority::Value => "coach-teach-choose-value",
    }
}

fn crowning(rules: &Rules) -> Vec<&'static str> {
    let first = if rules.goal == Goal::FirstKing { "coach-teach-first-king" } else { "coach-teach-crowning" };
    match rules.crowning {
        Crowning::GoesOnAsKing => vec!["coach-teach-crowned-at-once"],
        Crowning::Passes if rules.men_capture_backwards => vec![first, "coach-teach-passing-through"],
        _ if rules.goal == Goal::FirstKing => vec![first],
        _ => vec![first, "coach-teach-king-waits"],
    }
}

fn king(rules: &Rules) -> Vec<&'static str> {
    let reach = match rules.king {
        King::OneStep => "coach-teach-short-king",
        King::Flying => "coach-teach-flying-king",
        King::FlyingLandsNext => "coach-teach-king-lands-next",
    };
    [reach].into_iter().chain(rules.king_move_limit.map(|_| "coach-teach-king-rests")).collect()
}

/// What to do in an exercise. Outside a lesson, it says which colour the user plays.
pub(crate) fn task(exercise: &Exercise) -> String {
    let side = side_name(exercise.solver());
    match exercise.task() {
        Task::Reach(_) => tr!("coach-task-step"),
        Task::StaySafe => tr!("coach-task-stay-safe"),
        Task::RunAway => tr!("coach-task-run-away"),
        Task::Guard => tr!("coach-task-guard"),
        Task::Swap => tr!("coach-task-swap"),
        Task::AttackTwo => tr!("coach-task-attack-two"),
        Task::Take(count) => tr!("coach-task-take", count = count, pieces = pieces(count)),
        Task::FindJump => tr!("coach-task-find-jump"),
        Task::Huff => tr!("coach-task-huff"),
        Task::TakeMost => tr!("coach-task-take-most"),
        Task::TakeKing => tr!("coach-task-take-king"),
        Task::TakeWithKing => tr!("coach-task-take-with-king"),
        Task::Crown { moves: 1 } => tr!("coach-task-crown"),
        Task::Crown { moves: count } => tr!("coach-task-crown-in", moves = moves(count)),
        Task::Block => tr!("coach-task-block"),
        Task::WinIn { moves: count } => tr!("coach-task-win-in", count = count, moves = moves(count)),
        Task::GiveAndTake(trade) => with_trade("coach-task-give-and-take", trade, &side),
        Task::Trap => tr!("coach-task-trap"),
        Task::Gain(count) => tr!("coach-task-gain", side = side, pieces = pieces(count)),
        Task::Win => tr!("coach-task-win", side = side),
        Task::Improve(_) => tr!("coach-task-improve", side = side),
        Task::Problem(claim) => problem(claim, &side),
        Task::Study(claim) => format!("{} {}", problem(claim, &side), tr!("coach-task-no-solution")),
    }
}

fn problem(claim: Claim, side: &str) -> String {
    let id = match claim {
        Claim::Win => "coach-task-win",
        Claim::Draw => "coach-task-draw",
        Claim::Unstated => "coach-task-best",
    };
    tr!(id, side = side)
}

/// A message about `player`, who makes `trade`.
fn with_trade(id: &str, trade: Trade, player: &str) -> String {
    tr!(
        id,
        player = player,
        count = trade.given,
        given = pieces(trade.given),
        taken = pieces(trade.taken),
        gain = pieces(trade.gain()),
    )
}

/// What is wrong with a try at `exercise`.
pub(crate) fn flaw(exercise: &Exercise, flaw: Flaw) -> Sentence {
    let opponent = side_name(!exercise.solver());
    Sentence::from(match flaw {
        Flaw::LosesPieces(trade) => return loses_pieces(trade, &opponent),
        Flaw::MissesSquare => tr!("coach-flaw-misses-square"),
        Flaw::TakesTooFew(count) => tr!("coach-flaw-takes-too-few", count = count, pieces = pieces(count)),
        Flaw::GetsJumped => tr!("coach-flaw-gets-jumped"),
        Flaw::NotGuarded => tr!("coach-flaw-not-guarded"),
        Flaw::NoHuff => tr!("coach-flaw-no-huff"),
        Flaw::NoSwap => tr!("coach-flaw-no-swap"),
        Flaw::AttacksTooFew => tr!("coach-flaw-attacks-too-few"),
        Flaw::NoKing => tr!("coach-flaw-no-king"),
        Flaw::DoesNotBlock => tr!("coach-flaw-does-not-block"),
        Flaw::TooSlow => tr!("coach-flaw-too-slow"),
        Flaw::LosesGame => tr!("coach-loses-game"),
        Flaw::GainsNothing => tr!("coach-flaw-gains-nothing"),
        Flaw::GainsLess(count) => tr!("coach-flaw-gains-less", pieces = pieces(count)),
        Flaw::MissesWin => tr!("coach-flaw-misses-win"),
        Flaw::SameAsGame => tr!("coach-flaw-same-as-game"),
        Flaw::Weaker => tr!("coach-flaw-weaker"),
        Flaw::NotRecorded => tr!("coach-flaw-not-recorded"),
    })
}

fn loses_pieces(trade: Trade, opponent: &str) -> Sentence {
    Sentence::new(with_trade("coach-loses-pieces", trade, opponent), with_trade("coach-can-trade", trade, opponent))
}

pub(crate) fn grade_name(grade: Grade) -> String {
    tr!("coach-grade", grade = grade.number())
}

/// A headline and its detail. `opponent` is what to call the player who did not make the move.
pub(crate) fn moment(moment: &Moment, opponent: &str) -> Sentence {
    let say = |headline, detail| Sentence::new(tr!(headline), tr!(detail, player = opponent));
    match moment.cost {
        Cost::LosesGame => say("coach-loses-game", "coach-can-win"),
        Cost::LosesPieces(trade) if moment.punishment.get(1).is_some_and(|reply| reply.huffed().is_some()) => {
            Sentence::new(loses_pieces(trade, opponent).lead, tr!("rule-huff"))
        }
        Cost::LosesPieces(trade) => loses_pieces(trade, opponent),
        Cost::LosesKing => say("coach-loses-king", "coach-can-catch-king"),
        Cost::LetsKingThrough => say("coach-lets-through", "coach-can-crown"),
        Cost::MissesWin => say("coach-missed-win", "coach-could-win"),
        Cost::MissesGain(trade) => Sentence::new(
            with_trade("coach-missed-gain", trade, opponent),
            with_trade("coach-could-trade", trade, opponent),
        ),
        Cost::LosesLead => say("coach-loses-lead", "coach-was-winning"),
        Cost::Weakens => say("coach-weakens", "coach-has-better-game"),
        Cost::MissesKing => say("coach-missed-king", "coach-could-crown"),
    }
}

/// What the helper says of a move after which `opponent` makes `trade`.
pub(crate) fn giveaway(trade: Trade, opponent: &str) -> Sentence {
    Sentence::new(tr!("coach-are-you-sure"), with_trade("coach-can-trade", trade, opponent))
}

/// Why the move of a hint is good.
pub(crate) fn hint_reason(reason: HintReason) -> String {
    match reason {
        HintReason::OnlyMove => tr!("coach-hint-only-move"),
        HintReason::Wins => tr!("coach-hint-wins"),
        HintReason::Gains(trade) => with_trade("coach-hint-gains", trade, ""),
        HintReason::TakesBack => tr!("coach-hint-takes-back"),
        HintReason::Crowns => tr!("coach-hint-crowns"),
        HintReason::Parries(trade) => with_trade("coach-hint-parries", trade, ""),
        HintReason::Threatens(trade) => with_trade("coach-hint-threatens", trade, ""),
        HintReason::Swaps => tr!("coach-hint-swaps"),
        HintReason::Concedes => tr!("coach-hint-concedes"),
        HintReason::Safe => tr!("coach-hint-safe"),
    }
}

/// `puzzle` as a file of problems has it, with its task and its theme.
pub(crate) fn as_problem(puzzle: &Puzzle) -> Game {
    let mut game = puzzle.to_game();
    game.details.push(("Theme".to_owned(), puzzle.theme().id().to_owned()));
    game.notes_mut(NodeId::ROOT).comment = task(puzzle.exercise());
    game
}
