//! Quoting a user's text in an error.

/// The start of `text`, on one line and short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
