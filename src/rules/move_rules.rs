//! Rules as a type, so that the compiler can make a faster generator for the most played ones.

use super::{Rules, Variant};

/// Where the generator gets the rules that decide moves.
pub(crate) trait MoveRules: Copy {
    fn get(&self) -> &Rules;
}

/// Any rules at all, consulted as the generator runs.
impl MoveRules for &Rules {
    #[inline(always)]
    fn get(&self) -> &Rules {
        self
    }
}

/// The moves of international draughts and GA242. The compiler knows them, and drops every other branch.
#[derive(Clone, Copy)]
pub(crate) struct InternationalMoves;

impl MoveRules for InternationalMoves {
    #[inline(always)]
    fn get(&self) -> &Rules {
        const { Variant::International.rules() }
    }
}

/// Likewise, the moves of English draughts and Checker It Out.
#[derive(Clone, Copy)]
pub(crate) struct EnglishMoves;

impl MoveRules for EnglishMoves {
    #[inline(always)]
    fn get(&self) -> &Rules {
        const { Variant::English.rules() }
    }
}
