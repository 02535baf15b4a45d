//! Choosing which compiled copy of the generator serves a set of rules.
//!
//! These are macros because a closure cannot be generic over the generator's type.

/// Runs `$body` with `$generator` bound to the generator whose bitboards fit the board of `$rules`.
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
        use $crate::rules::{EnglishMoves, InternationalMoves, MoveRules};
        if $rules.plays_like(InternationalMoves.get()) {
            let $generator = $crate::rules::Generator::<_, u64>::new(InternationalMoves);
            $body
        } else if $rules.plays_like(EnglishMoves.get()) {
            let $generator = $crate::rules::Generator::<_, u64>::new(EnglishMoves);
            $body
        } else {
            $crate::rules::with_generator!($rules, |$generator| $body)
        }
    }};
}
pub(crate) use with_fastest_generator;
