//! The tags that carry what PDN has no standard tag for.

pub(super) const VARIANT: &str = "DraughtsVariant";
pub(super) const HOUSE_RULES: &str = "DraughtsHouseRules";
pub(super) const RULES_NAME: &str = "DraughtsRulesName";
pub(super) const ENDING: &str = "DraughtsEnding";
/// A date as it was written, if the `Date` tag cannot say all of it.
pub(super) const DATE_TEXT: &str = "DateText";
