//! The names of the variants. `variant_rules` says how each is played.

use std::fmt;
use std::str::FromStr;

use super::excerpt;

/// Declares the enum, its list and its ids together, so that none can miss a variant.
macro_rules! variants {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// A named set of rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $name,)*
        }

        impl Variant {
            /// Every variant, the two box games first.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// The name used in files and on the command line.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

variants! {
    /// The 10x10 boxed set: international moves on a mirrored board, with no draw rule.
    Ga242 = "ga242",
    /// The 8x8 boxed set: English moves, where passing up a jump forfeits the game.
    CheckerItOut = "checker-it-out",
    /// International draughts.
    International = "international",
    /// English draughts, or American checkers.
    English = "english",
    /// Russian draughts.
    Russian = "russian",
    /// Brazilian draughts.
    Brazilian = "brazilian",
    /// American pool checkers.
    Pool = "pool",
    /// Italian draughts.
    Italian = "italian",
    /// Spanish draughts.
    Spanish = "spanish",
    /// Portuguese draughts.
    Portuguese = "portuguese",
    /// Czech draughts.
    Czech = "czech",
    /// Thai draughts.
    Thai = "thai",
    /// Canadian draughts, on 12x12.
    Canadian = "canadian",
    /// Frisian draughts.
    Frisian = "frisian",
    /// Frysk!, which is Frisian draughts with five men each.
    Frysk = "frysk",
    /// Turkish draughts.
    Turkish = "turkish",
    /// International moves; the player with no move wins.
    Antidraughts = "antidraughts",
    /// International moves; the first king wins.
    Breakthrough = "breakthrough",
}

impl Variant {
    /// The tournament game with the same legal moves: a box game's counterpart, or else the variant itself.
    pub(crate) fn standard(self) -> Self {
        match self {
            Self::Ga242 => Self::International,
            Self::CheckerItOut => Self::English,
            other => other,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

/// Text that is no variant's [id](Variant::id).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no variant is called {0:?}")]
pub struct UnknownVariant(pub(crate) String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(id: &str) -> Result<Self, UnknownVariant> {
        let found = Self::ALL.iter().find(|variant| variant.id().eq_ignore_ascii_case(id.trim()));
        found.copied().ok_or_else(|| UnknownVariant(excerpt(id)))
    }
}
