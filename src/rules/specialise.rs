//! Choosing which compiled copy of the generator serves a set of rules.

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

/// The rules of the variant at this place in [`Variant::ALL`]. The compiler knows them, and drops every other branch.
#[derive(Clone, Copy)]
pub(crate) struct Known<const VARIANT: usize>;

impl<const VARIANT: usize> MoveRules for Known<VARIANT> {
    #[inline(always)]
    fn get(&self) -> &Rules {
        const { Variant::ALL[VARIANT].rules() }
    }
}

/// The moves of the two box games, which are also the two most played.
pub(crate) const TEN_BY_TEN: Known<{ Variant::International as usize }> = Known;
pub(crate) const EIGHT_BY_EIGHT: Known<{ Variant::English as usize }> = Known;

/// Runs `$body` with `$generator` bound to the generator whose word fits the board of `$rules`.
macro_rules! with_generator {
    ($rules:expr, |$generator:ident| $body:expr) => {
        if $rules.board().is_wide() {
            let $generator = $crate::rules::Generator::<&$crate::rules::Rules, u128>::new($rules);
            $body
        } else {
            let $generator = $crate::rules::Generator::<&$crate::rules::Rules, u64>::new($rules);
            $body
        }
    };
}
pub(crate) use with_generator;

/// Like [`with_generator`], for long work: it also looks for a copy that was compiled for these very moves.
macro_rules! with_fastest_generator {
    ($rules:expr, |$generator:ident| $body:expr) => {{
        use $crate::rules::specialise::{EIGHT_BY_EIGHT, MoveRules, TEN_BY_TEN};
        if $rules.plays_like(TEN_BY_TEN.get()) {
            let $generator = $crate::rules::Generator::<_, u64>::new(TEN_BY_TEN);
            $body
        } else if $rules.plays_like(EIGHT_BY_EIGHT.get()) {
            let $generator = $crate::rules::Generator::<_, u64>::new(EIGHT_BY_EIGHT);
            $body
        } else {
            $crate::rules::with_generator!($rules, |$generator| $body)
        }
    }};
}
pub(crate) use with_fastest_generator;
