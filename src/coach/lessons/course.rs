//! The exercises that each lesson has under given rules.

use super::Lesson;
use super::idea::Idea;
use super::jump::Jump;
use super::point::{Point, Walk};
use super::recipe::{Force, Recipe, Zone};
use crate::coach::{Theme, Trade};
use crate::rules::{Capturing, Crowning, Goal, King, Lines, Priority, Reason, Rules};

const fn men(men: usize) -> Force {
    Force { men, kings: 0 }
}

const fn kings(kings: usize) -> Force {
    Force { men: 0, kings }
}

const MAN_AND_KING: Force = Force { men: 1, kings: 1 };

impl Recipe {
    fn new(idea: Idea, pupil: Force, opponent: Force) -> Self {
        Self { idea, pupil, opponent, zone: Zone::Middle, span: 5 }
    }

    fn within(self, zone: Zone, span: u8) -> Self {
        Self { zone, span, ..self }
    }
}

fn point(point: Point, pupil: Force, opponent: Force) -> Recipe {
    Recipe::new(Idea::Point(point), pupil, opponent)
}

fn walk(way: Walk, pupil: Force) -> Recipe {
    point(Point::Walk(way), pupil, men(0)).within(Zone::Middle, 4)
}

/// The same point on a board with more and more men: the pupil's and the opponent's.
fn ever_fuller(wanted: Point, forces: [[usize; 2]; 3]) -> Vec<Recipe> {
    forces.map(|[pupil, opponent]| point(wanted, men(pupil), men(opponent))).into()
}

fn attack(theme: Theme, rules: &Rules) -> Vec<Recipe> {
    let king = lone_king(rules);
    [men(2), men(3)].map(|opponent| point(Point::Attack(theme), king, opponent).within(Zone::Anywhere, 6)).into()
}

fn take(pieces: usize, way: Jump, pupil: Force, opponent: Force) -> Recipe {
    Recipe::new(Idea::Take { pieces, way }, pupil, opponent)
}

fn win(moves: u8, spare: u8, pupil: Force, opponent: Force) -> Recipe {
    Recipe::new(Idea::Win { moves, spare }, pupil, opponent).within(Zone::Anywhere, 5)
}

fn gain(given: usize, taken: usize, pupil: Force, opponent: Force) -> Recipe {
    Recipe::new(Idea::Gain { moves: 2, trade: Trade { given, taken } }, pupil, opponent).within(Zone::Anywhere, 6)
}

pub(super) fn recipes(lesson: Lesson, rules: &Rules) -> Vec<Recipe> {
    match lesson {
        Lesson::Moving => moving(rules),
        Lesson::Jumping => jumping(rules),
        Lesson::StraightJumps => vec![
            take(1, Jump::AlongColumn, men(1), men(1)),
            take(1, Jump::AlongRow, men(1), men(1)),
            take(2, Jump::AlongRow, men(1), men(2)),
        ],
        Lesson::MustJump => vec![
            take(1, Jump::Compulsory, men(2), men(1)),
            take(1, Jump::Compulsory, men(3), men(2)).within(Zone::Middle, 6),
        ],
        Lesson::MayJump => {
            vec![Recipe { opponent: men(1), ..walk(Walk::PastJump, men(1)) }, take(1, Jump::Forward, men(2), men(1))]
        }
        Lesson::Huffing => vec![point(Point::Huff, men(2), men(2)), point(Point::Huff, men(2), men(3))],
        Lesson::JumpingOn => vec![
            take(2, Jump::Forward, lone_man(rules), men(2)),
            take(2, Jump::Turning, lone_man(rules), men(2)),
            take(3, Jump::Turning, lone_man(rules), men(3)).within(Zone::Middle, 6),
        ],
        Lesson::Choosing => choosing(rules),
        Lesson::Crowning => crowning(rules),
        Lesson::King => king(rules),
        Lesson::KingsAreSafe => {
            vec![take(1, Jump::BesideKing, men(1), MAN_AND_KING), take(1, Jump::OfKing, MAN_AND_KING, kings(1))]
        }
        Lesson::Winning => [men(2), men(3)].map(|pupil| Recipe::new(Idea::TakeLastPiece, pupil, men(1))).into(),
        Lesson::IsItSafe => ever_fuller(Point::StaySafe, [[lone_man(rules).men, 1], [2, 2], [2, 3]]),
        Lesson::RunningAway => ever_fuller(Point::RunAway, [[2, 2], [2, 3], [3, 3]]),
        Lesson::Guarding => ever_fuller(Point::Guard, [[2, 2], [2, 3], [3, 3]]),
        Lesson::Swapping => ever_fuller(Point::Swap, [[3, 2], [3, 2], [3, 3]]),
        Lesson::Blocking => blocking(rules),
        Lesson::Fork => attack(Theme::Fork, rules),
        Lesson::InBetween => attack(Theme::InBetween, rules),
        Lesson::GivingAway => giving_away(rules),
        Lesson::TwoForOne => {
            vec![gain(1, 2, men(2), men(2)), gain(1, 2, men(3), men(3)), gain(1, 3, men(3), men(3))]
        }
        Lesson::Trapping => vec![gain(0, 1, men(2), men(2)), gain(0, 1, men(3), men(3))],
        Lesson::BreakingThrough => breaking_through(rules),
        Lesson::Ending => ending(rules),
    }
}

fn moving(rules: &Rules) -> Vec<Recipe> {
    let second = if rules.lines == Lines::Straight { Walk::Sideways } else { Walk::Forward };
    vec![walk(Walk::Forward, lone_man(rules)), walk(second, men(2)), walk(Walk::Forward, men(3))]
}

/// The one man that an exercise is about, with company where one piece each would be a draw.
fn lone_man(rules: &Rules) -> Force {
    men(if rules.lines == Lines::Straight { 2 } else { 1 })
}

fn lone_king(rules: &Rules) -> Force {
    Force { men: lone_man(rules).men - 1, kings: 1 }
}

fn jumping(rules: &Rules) -> Vec<Recipe> {
    let man = lone_man(rules);
    let oddity = match rules.lines {
        Lines::Straight => take(1, Jump::AlongRow, man, men(1)),
        _ if rules.men_capture_backwards => take(1, Jump::Backwards, man, men(1)),
        _ => take(1, Jump::NotBackwards, man, men(2)),
    };
    vec![take(1, Jump::Forward, man, men(1)), take(1, Jump::BesideGuardedPiece, man, men(3)), oddity]
}

fn choosing(rules: &Rules) -> Vec<Recipe> {
    let way = match rules.priority {
        Priority::Free | Priority::KingCaptures => Jump::Largest,
        _ => Jump::Outranking(Reason::TakeMostPieces),
    };
    let two_or_one = take(2, way, men(2), men(3)).within(Zone::Middle, 6);
    let three_or_fewer = take(3, way, men(2), men(4)).within(Zone::Middle, 7);
    let by_king = take(1, Jump::Outranking(Reason::KingMustCapture), MAN_AND_KING, men(2));
    let of_king = |reason, pupil| take(1, Jump::Outranking(reason), pupil, MAN_AND_KING);
    match rules.priority {
        Priority::Free | Priority::MostPieces => vec![two_or_one, three_or_fewer],
        Priority::MostPiecesThenKings => vec![two_or_one, of_king(Reason::TakeMostKings, men(2))],
        Priority::KingCaptures => vec![two_or_one, by_king],
        Priority::Italian => vec![two_or_one, by_king, of_king(Reason::TakeMostKings, kings(1))],
        Priority::Value => vec![two_or_one, of_king(Reason::TakeGreatestValue, men(2)), by_king],
    }
}

fn crowning(rules: &Rules) -> Vec<Recipe> {
    let man = lone_man(rules);
    let mut recipes = vec![point(Point::Crown, men(2), men(0)), Recipe::new(Idea::Crown, man, men(1))];
    let can_leave_far_row = rules.men_capture_backwards || rules.crowning == Crowning::GoesOnAsKing;
    if rules.crowning != Crowning::Stops && can_leave_far_row {
        recipes.push(take(2, Jump::ThroughFarRow, man, men(2)));
    } else if rules.goal != Goal::FirstKing && rules.lines != Lines::Straight {
        recipes.push(take(1, Jump::StoppedByCrown, man, men(2)));
    }
    recipes.into_iter().map(|recipe| recipe.within(Zone::FarSide, 5)).collect()
}

fn king(rules: &Rules) -> Vec<Recipe> {
    let king = lone_king(rules);
    let way = if rules.king == King::OneStep { Jump::Backwards } else { Jump::FromAfar };
    vec![walk(Walk::Backwards, king), take(1, way, king, men(1)), take(2, Jump::Turning, king, men(2))]
}

fn blocking(rules: &Rules) -> Vec<Recipe> {
    let block = |pupil, opponent, span| Recipe::new(Idea::Block, pupil, opponent).within(Zone::Anywhere, span);
    match rules.lines {
        Lines::Straight => vec![block(Force { men: 2, kings: 1 }, men(1), 3); 2],
        Lines::EightWayCaptures => vec![block(men(3), men(1), 5), block(Force { men: 2, kings: 1 }, men(1), 5)],
        Lines::Diagonal => vec![block(men(2), men(1), 4), block(men(3), men(1), 5)],
    }
}

fn giving_away(rules: &Rules) -> Vec<Recipe> {
    let last_man = win(1, 0, men(1), men(1));
    if rules.capturing == Capturing::Optional {
        return vec![last_man, last_man];
    }
    vec![last_man, win(1, 0, men(2), men(1)), win(2, 0, men(2), men(2))]
}

fn breaking_through(rules: &Rules) -> Vec<Recipe> {
    let through = |moves, given, pupil, opponent| {
        Recipe::new(Idea::BreakThrough { moves, given }, pupil, opponent).within(Zone::FarSide, 5)
    };
    let slip_past = through(2, 0, lone_man(rules), men(1));
    if rules.capturing == Capturing::Optional {
        return vec![slip_past, through(3, 0, men(2), men(2))];
    }
    // A man that captures backwards can be lured away from the far row one move sooner.
    let shortest = if rules.men_capture_backwards { 2 } else { 3 };
    vec![slip_past, through(shortest, 1, men(2), men(2)), through(3, 1, men(3), men(3))]
}

fn ending(rules: &Rules) -> Vec<Recipe> {
    match rules.goal {
        Goal::HaveNoMove => vec![win(2, 0, men(2), men(1)), win(3, 0, men(3), men(2))],
        Goal::FirstKing => vec![win(3, 0, men(2), men(2)), win(4, 0, men(2), men(2))],
        Goal::LeaveOpponentNoMove if rules.king == King::OneStep => {
            vec![win(2, 1, kings(2), kings(1)), win(3, 1, kings(2), kings(1)), win(5, 2, kings(2), kings(1))]
        }
        Goal::LeaveOpponentNoMove => {
            let king = lone_king(rules);
            let mut recipes = vec![win(2, 0, king, men(1)), win(3, 0, king, men(2))];
            if rules.capturing != Capturing::Optional {
                recipes.push(win(2, 1, kings(3), kings(1)));
            }
            recipes
        }
    }
}
