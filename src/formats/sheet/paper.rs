//! The sizes of paper.

use serde::{Deserialize, Serialize};

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(crate) const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The paper that is usual where a locale such as `en_US.UTF-8` or `fr-CA` is spoken.
    pub(crate) fn of_locale(locale: &str) -> Self {
        const LETTER_REGIONS: [&str; 15] =
            ["US", "CA", "MX", "PH", "PR", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "SV", "VE"];
        let mut subtags = locale.split(['_', '-', '.', '@']).skip(1);
        if subtags.any(|subtag| LETTER_REGIONS.contains(&subtag)) { Self::Letter } else { Self::A4 }
    }

    pub(super) fn width(self) -> f32 {
        match self {
            Self::A4 => 595.28,
            Self::Letter => 612.0,
        }
    }

    pub(super) fn height(self) -> f32 {
        match self {
            Self::A4 => 841.89,
            Self::Letter => 792.0,
        }
    }
}
