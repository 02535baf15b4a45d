//! The fonts of a sheet: Inter, and for the letters that it lacks, whichever font has them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use harfrust::font::Blob;
use harfrust::{Buffer, BufferFlags, Direction, Font, GlyphId, ShapeOptions, ShaperFont, Tag};
use read_fonts::{FontRef, TableProvider};
use subsetter::GlyphRemapper;
use unicode_script::{Script, UnicodeScript};

pub(crate) static REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub(crate) static SEMIBOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");

/// One font of a file.
#[derive(Clone)]
pub(crate) struct FontFile {
    pub(crate) name: String,
    pub(crate) bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub(crate) index: u32,
}

impl FontFile {
    pub(super) fn data(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// Whether it has outlines of a kind that can be embedded, and its licence allows that.
    pub(crate) fn can_be_embedded(&self) -> bool {
        const RESTRICTED_LICENCE: u16 = 2;
        let Ok(font) = FontRef::from_index(self.data(), self.index) else { return false };
        [b"glyf", b"CFF "].iter().any(|tag| font.table_data(Tag::new(tag)).is_some())
            && !font.os2().is_ok_and(|os2| os2.fs_type() & 0xf == RESTRICTED_LICENCE)
            && subsetter::subset(self.data(), self.index, &GlyphRemapper::new()).is_ok()
    }
}

/// Finds a font that has a letter.
pub(super) type Fallback<'a> = &'a mut dyn FnMut(char) -> Option<FontFile>;

/// A font, and what the sheet has used of it.
pub(super) struct Face {
    pub(super) file: FontFile,
    pub(super) font: Font,
    pub(super) used: GlyphRemapper,
    /// The text that a glyph stands for, by its code in the PDF.
    pub(super) meanings: BTreeMap<u16, String>,
}

impl Face {
    fn new(file: FontFile) -> Option<Self> {
        let font = Font::new(Blob::Shared(file.bytes.clone()), file.index)?;
        Some(Self { file, font, used: GlyphRemapper::new(), meanings: BTreeMap::new() })
    }

    fn has(&self, letter: char) -> bool {
        self.glyph_of(letter).is_some()
    }

    fn glyph_of(&self, letter: char) -> Option<u16> {
        let glyph = ShaperFont::new(&self.font).nominal_glyph(letter.into()).filter(|&glyph| glyph != GlyphId::NOTDEF);
        glyph?.to_u32().try_into().ok()
    }

    pub(super) fn in_ems(&self, units: i32) -> f32 {
        units as f32 / f32::from(self.font.units_per_em().max(1))
    }

    /// How far a reader moves on after `glyph`, in ems.
    pub(super) fn width_of(&self, glyph: u16) -> f32 {
        self.in_ems(ShaperFont::new(&self.font).glyph_h_advance(glyph.into()))
    }
}

/// A glyph, placed in ems from the start of its cluster. Up is positive.
pub(super) struct Glyph {
    pub(super) id: u16,
    pub(super) x: f32,
    pub(super) y: f32,
}

/// The least text that has glyphs of its own: a letter with its accents, a ligature or a syllable.
pub(super) struct Cluster {
    pub(super) text: Range<usize>,
    pub(super) glyphs: Vec<Glyph>,
    /// In ems.
    pub(super) width: f32,
}

pub(super) struct Fonts<'a> {
    /// Regular, bold, and then those that were found.
    pub(super) faces: Vec<Face>,
    fallback: Fallback<'a>,
    chosen: HashMap<(char, bool), usize>,
    /// The letters that no font has.
    pub(super) missing: BTreeSet<char>,
}

impl<'a> Fonts<'a> {
    pub(super) fn new(fallback: Fallback<'a>) -> Option<Self> {
        let own = |name: &str, bytes| Face::new(FontFile { name: name.to_owned(), bytes: Arc::new(bytes), index: 0 });
        let faces = vec![own("Inter-Regular", REGULAR_FONT)?, own("Inter-SemiBold", SEMIBOLD_FONT)?];
        Some(Self { faces, fallback, chosen: HashMap::new(), missing: BTreeSet::new() })
    }

    /// The face for `letter`, which follows one in the face `previous`.
    pub(super) fn face_for(&mut self, letter: char, is_bold: bool, previous: Option<usize>) -> usize {
        // Accents and joiners have to be shaped together with their letter.
        let clings = |&face: &usize| {
            is_invisible(letter)
                || (!letter.is_ascii() && letter.script() == Script::Inherited && self.faces[face].has(letter))
        };
        if let Some(face) = previous.filter(clings).or_else(|| self.chosen.get(&(letter, is_bold)).copied()) {
            return face;
        }
        let own = usize::from(is_bold);
        let known = [own].into_iter().chain(2..self.faces.len()).find(|&face| self.faces[face].has(letter));
        let face = known.or(is_invisible(letter).then_some(own)).or_else(|| self.add_face_with(letter));
        self.missing.extend(face.is_none().then_some(letter));
        *self.chosen.entry((letter, is_bold)).or_insert(face.unwrap_or(own))
    }

    fn add_face_with(&mut self, letter: char) -> Option<usize> {
        self.faces.push(Face::new((self.fallback)(letter)?).filter(|face| face.has(letter))?);
        Some(self.faces.len() - 1)
    }

    /// The clusters of `text` in the order of reading.
    pub(super) fn shape(&self, face: usize, text: &str, is_right_to_left: bool) -> Vec<Cluster> {
        let face = &self.faces[face];
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&face.font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let mut clusters: Vec<Cluster> = Vec::new();
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let begun = clusters.pop_if(|last| last.text.start == start);
            let mut cluster = begun.unwrap_or(Cluster { text: start..text.len(), glyphs: Vec::new(), width: 0.0 });
            let x = cluster.width + face.in_ems(place.x_offset);
            cluster.glyphs.push(Glyph { id: info.glyph_id as u16, x, y: face.in_ems(place.y_offset) });
            cluster.width += face.in_ems(place.x_advance);
            clusters.push(cluster);
        }
        clusters.sort_by_key(|cluster| cluster.text.start);
        for next in 1..clusters.len() {
            clusters[next - 1].text.end = clusters[next].text.start;
        }
        if is_right_to_left {
            clusters.into_iter().flat_map(|it| it.letter_by_letter(text, face)).collect()
        } else {
            clusters
        }
    }
}

impl Cluster {
    /// Readers disagree on the order of the letters inside a right-to-left ligature, but all go by their places. So
    /// the leftmost letter gets the glyphs, and each of the others a blank of its own.
    fn letter_by_letter(mut self, run: &str, face: &Face) -> Vec<Self> {
        let letters = run[self.text.clone()].char_indices().filter(|&(_, letter)| !is_direction_mark(letter));
        let mut parts: Vec<_> =
            letters.map(|(at, letter)| self.text.start + at..self.text.start + at + letter.len_utf8()).collect();
        let Some(blank) = face.glyph_of(' ').filter(|_| parts.len() > 1) else { return vec![self] };
        self.width /= parts.len() as f32;
        self.text = parts.pop().unwrap_or(self.text);
        let width = self.width;
        let blanks =
            parts.into_iter().map(|text| Self { text, glyphs: vec![Glyph { id: blank, x: 0.0, y: 0.0 }], width });
        blanks.chain([self]).collect()
    }
}

/// Joiners, marks of direction and the like, which only steer the letters round them.
fn is_invisible(letter: char) -> bool {
    is_direction_mark(letter)
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(super) fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
