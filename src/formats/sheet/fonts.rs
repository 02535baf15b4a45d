//! The fonts of a sheet: Inter, and for the letters that it lacks, whichever font the system offers.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use krilla::text::{Font, Tag};
use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{FontContext, LayoutContext, Run};

pub(crate) static REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub(crate) static SEMIBOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
/// Not "Inter", which may be installed too.
pub(super) const OWN_FAMILY: &str = "Draughts";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FontChoice {
    #[cfg(test)]
    OwnOnly,
    AlsoInstalled,
}

pub(super) struct Fonts {
    pub(super) known: FontContext,
    pub(super) layouts: LayoutContext<()>,
    /// By file, place in it, and weight.
    embedded: HashMap<(u64, u32, u32), Option<Font>>,
    /// The letters that no font has.
    pub(super) missing: BTreeSet<char>,
}

impl Fonts {
    pub(super) fn new(choice: FontChoice) -> Self {
        let system_fonts = choice == FontChoice::AlsoInstalled;
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts });
        for bytes in [REGULAR_FONT, SEMIBOLD_FONT] {
            let renamed = FontInfoOverride { family_name: Some(OWN_FAMILY), ..FontInfoOverride::default() };
            collection.register_fonts(Blob::new(Arc::new(bytes)), Some(renamed));
        }
        let known = FontContext { collection, source_cache: SourceCache::default() };
        Self { known, layouts: LayoutContext::new(), embedded: HashMap::new(), missing: BTreeSet::new() }
    }

    /// The font of `run`, for the PDF; `None` if it is damaged.
    pub(super) fn embedded(&mut self, run: &Run<()>) -> Option<Font> {
        let (bytes, file) = run.font().data.clone().into_raw_parts();
        let index = run.font().index;
        let load = || {
            let synthesis = run.synthesis();
            let axes = synthesis.variation_settings().iter().map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value));
            Font::new_variable(bytes.into(), index, &axes.collect::<Vec<_>>())
        };
        self.embedded.entry((file, index, run.font_attrs().weight.value().to_bits())).or_insert_with(load).clone()
    }
}
