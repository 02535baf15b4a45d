//! The rules that a game's tags name.

use crate::formats::pdn::dialect::{Dialect, Seating};
use crate::formats::pdn::game_type::variants_of_type;
use crate::formats::pdn::our_tag;
use crate::formats::pdn::record::game_text::Record;
use crate::formats::report::Problem;
use crate::formats::save::{SavedHouseRules, ron_options};
use crate::rules::{Rules, Side, Variant, excerpt};

/// The readings that the game's tags allow, the likeliest first; none if no tag names a variant.
pub(crate) fn tagged_dialects(record: &Record) -> Result<Vec<Dialect>, Problem> {
    if let Some(id) = record.tag(our_tag::VARIANT) {
        let rules = our_rules(id, record.tag(our_tag::HOUSE_RULES)).ok_or_else(|| Problem::UnknownType(excerpt(id)))?;
        return Ok(vec![Dialect { rules, seating: Seating::Usual }]);
    }
    let mut fields = record.tag("GameType").unwrap_or_default().split(',').map(str::trim);
    let game_type = fields.next().unwrap_or_default();
    let first = fields.next();
    let number = game_type.parse::<u8>().ok();
    let named = record.tag("Variant").and_then(variant_named).or_else(|| variant_named(game_type));
    let variants: Vec<_> = named.into_iter().chain(number.into_iter().flat_map(variants_of_type)).collect();
    if variants.is_empty() && number.is_some() {
        return Err(Problem::UnknownType(game_type.to_owned()));
    }
    let white_first = variants.first().filter(|variant| variant.rules().first == Side::Black && first == Some("W"));
    let white_first = white_first.map(|variant| Dialect { rules: *variant.rules(), seating: Seating::WhiteFirst });
    let mut dialects: Vec<_> = variants.iter().flat_map(|&it| Dialect::all_for(it, record.is_algebraic())).collect();
    // PlayStrategy's long tag says that White starts, but its players are P1 and P2, and P1 is Black.
    dialects.splice(..0, white_first.filter(|_| record.tag("P1").is_none() && record.is_algebraic()));
    dialects.extend(white_first);
    Ok(dialects)
}

fn our_rules(id: &str, house_rules: Option<&str>) -> Option<Rules> {
    let house = house_rules.map(|text| ron_options().from_str(text)).transpose().ok()?;
    SavedHouseRules::rules(house, id.parse().ok()?).ok()
}

fn variant_named(name: &str) -> Option<Variant> {
    let words = name.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let known = |word: &str| word.parse().ok().or(word.eq_ignore_ascii_case("american").then_some(Variant::English));
    // The last word decides, as in "American Pool".
    words.filter_map(known).next_back()
}
