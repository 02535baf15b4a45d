//! Plays a record under the rules, and accounts for all the text that is not played.

mod annotate;
pub(super) mod clock;
pub(super) mod header;
mod line;
mod lookahead;
mod matcher;
mod notices;
pub(super) mod replay;
pub(super) mod variant_tags;
mod verdict;
