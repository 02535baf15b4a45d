//! The fonts that are installed, for printing letters that the program's own font lacks.

use fontique::{
    Collection, CollectionOptions, FallbackKey, GenericFamily, Language, QueryFamily, QueryStatus, Script, SourceCache,
};
use unicode_script::UnicodeScript;

use crate::formats::sheet::FontFile;

/// The system is not asked for its fonts until one is needed.
#[derive(Default)]
pub(crate) struct SystemFonts {
    collection: Option<Collection>,
    files: SourceCache,
}

impl SystemFonts {
    /// The font that the system prefers for the script of `letter`, or else any that has it and can be printed.
    pub(crate) fn with_letter(&mut self, letter: char) -> Option<FontFile> {
        let collection = self.collection.get_or_insert_with(|| Collection::new(CollectionOptions::default()));
        let mut families: Vec<_> = collection.generic_families(GenericFamily::SansSerif).take(1).collect();
        if let Ok(script) = Script::parse(letter.script().short_name()) {
            // Chinese and Japanese draw the same characters differently.
            let language = sys_locale::get_locale().and_then(|locale| Language::parse(&locale).ok());
            families.extend(collection.fallback_families(FallbackKey::new(script, language.as_ref())));
        }
        families.extend(collection.generic_families(GenericFamily::SansSerif));
        let mut names: Vec<_> = collection.family_names().map(str::to_owned).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| collection.family_id(name)));

        let mut found = None;
        let mut query = collection.query(&mut self.files);
        query.set_families(families.into_iter().map(QueryFamily::Id));
        query.matches_with(|font| {
            if font.charmap().and_then(|letters| letters.map(letter)).is_some_and(|glyph| glyph != 0) {
                let file =
                    FontFile { name: String::new(), bytes: font.blob.clone().into_raw_parts().0, index: font.index };
                found = file.can_be_embedded().then_some((font.family.0, file));
            }
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        drop(query);
        let (family, file) = found?;
        Some(FontFile { name: collection.family_name(family)?.to_owned(), ..file })
    }
}
