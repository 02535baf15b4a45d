//! Tests that the message files and the code agree.

mod coach;

use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::game::Mark;
use crate::rules::{HouseRules, Variant};

/// Each message and attribute of a language, with the variables that it uses.
fn messages(language: Language) -> Vec<(String, BTreeSet<String>)> {
    let mut messages = Vec::<(String, BTreeSet<_>)>::new();
    let mut parent = "";
    for line in language.source().1.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").map(|(name, _)| name) {
            Some(name) if name.starts_with("    .") => {
                messages.push((format!("{parent}{}", name.trim()), BTreeSet::new()))
            }
            Some(name) if !name.starts_with(' ') => {
                parent = name;
                messages.push((name.to_owned(), BTreeSet::new()));
            }
            _ => {}
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap().to_owned());
        messages.last_mut().into_iter().for_each(|(_, used)| used.extend(variables.clone()));
    }
    messages
}

/// The source files in `folder` and below, tests apart.
fn source_in(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.file_stem().unwrap() != "tests");
    paths.map(|path| if path.is_dir() { source_in(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    for language in Language::ALL {
        assert!(fluent_bundle::FluentResource::try_new(language.source().1.to_owned()).is_ok(), "{language:?}");
        assert_eq!(messages(language).len(), messages(Language::English).len(), "{language:?}");
        for (translated, english) in messages(language).into_iter().zip(messages(Language::English)) {
            assert_eq!(translated, english, "{language:?}");
        }
    }
}

#[test]
fn no_message_is_unused_or_missing() {
    let source = source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("include_str!", "");
    let defined: BTreeSet<_> = messages(Language::English).into_iter().map(|(id, _)| id).collect();
    let attributes =
        |variant| ["", ".short", ".pitch", ".also"].map(|attribute| format!("variant-{variant}{attribute}"));
    let variants = Variant::ALL.iter().flat_map(attributes);
    let computed: BTreeSet<_> = variants.chain(Mark::JUDGEMENTS.map(|(mark, _)| format!("mark-{}", mark.0))).collect();
    for id in &defined {
        let is_refusal = id.starts_with("refuse-");
        let named = if is_refusal { id.trim_end_matches(".pointed") } else { id }.trim_end_matches(".detail");
        assert!(source.contains(&format!("\"{named}\"")) || computed.contains(id), "{id} is unused");
    }
    for refusal in defined.iter().filter(|id| id.starts_with("refuse-") && !id.contains('.')) {
        assert!([".detail", ".pointed"].iter().all(|it| defined.contains(&format!("{refusal}{it}"))), "{refusal}");
    }
    for id in source.split("sentence!(\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(defined.contains(&format!("{id}.detail")), "{id} has no detail");
    }
    // Any string that looks like an id of a known family has to be one, whether or not it stands inside `tr!`.
    let families: BTreeSet<_> = defined.iter().filter_map(|id| id.split_once('-')).map(|(family, _)| family).collect();
    let looks_like_id = |text: &&str| {
        text.bytes().all(|it| it.is_ascii_lowercase() || b"-.".contains(&it))
            && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    let asked_for = source.split("tr!(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    for id in source.split('"').filter(looks_like_id).chain(asked_for).chain(computed.iter().map(String::as_str)) {
        assert!(defined.contains(id) || ["move-time", "new-game"].contains(&id), "{id} is missing");
    }
}

#[test]
fn plurals_follow_each_language() {
    let captured = |language: Language, count: u32| {
        language.select();
        tr!("card-captured", count = count)
    };
    assert_eq!(
        [0, 1, 2].map(|count| captured(Language::French, count)),
        ["0 pièce prise", "1 pièce prise", "2 pièces prises"]
    );
    assert_eq!([0, 1].map(|count| captured(Language::Dutch, count)), ["0 stukken geslagen", "1 stuk geslagen"]);
}

#[test]
fn the_first_known_system_language_is_taken() {
    let pick = |locales: &[&str]| Language::first_known(locales.iter().map(|&locale| locale.to_owned()));
    assert_eq!(
        [pick(&["fi-FI", "nl-BE"]), pick(&["fr_CA.UTF-8"]), pick(&["C", "nl"]), pick(&[])],
        [Language::Dutch, Language::French, Language::English, Language::English]
    );
}

#[test]
fn the_rules_page_follows_the_rules_in_every_language() {
    let page = |rules| rulebook(&rules).into_iter().flat_map(|article| article.sentences).collect::<Vec<_>>().join(" ");
    let flying = HouseRules { flying_kings: true, ..HouseRules::new(Variant::English) }.rules().unwrap();
    assert!(
        page(*Variant::English.rules()).contains("A king moves one square") && page(flying).contains("A king slides")
    );
    assert!(page(*Variant::Ga242.rules()).contains("Nothing draws the game by itself"));
    for language in Language::ALL {
        language.select();
        let pages: BTreeSet<_> = Variant::ALL.iter().map(|variant| page(*variant.rules())).collect();
        assert_eq!(pages.len(), Variant::ALL.len() - 1, "only Spanish and Portuguese are the same game");
    }
}

#[test]
fn every_topic_of_the_rules_page_but_the_first_has_moves_that_show_it() {
    let mut random = fastrand::Rng::with_seed(1);
    let house_rules = std::iter::repeat_with(|| crate::rules::tests::random_rules(&mut random)).take(60);
    for rules in Variant::ALL.iter().map(|variant| *variant.rules()).chain(house_rules) {
        let examples: Vec<_> = rulebook(&rules).into_iter().map(|article| article.example).collect();
        let end = |example: &rulebook::Example| {
            example.moves.iter().fold(example.start, |position, &it| rules.play(&position, it))
        };
        assert!(!examples[1].moves[0].is_capture() && examples[2].moves[0].is_capture(), "{rules:?}");
        assert!(examples[3].moves[0].victims().len() > 1 && examples[4].moves[0].crowns(), "{rules:?}");
        assert_eq!(rules.winner(&end(examples.last().unwrap())), Some(rules.first), "{rules:?}");
    }
}
