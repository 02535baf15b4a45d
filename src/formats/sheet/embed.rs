//! Puts the glyphs that a sheet uses into its PDF, with the text that each stands for.

use std::hash::{DefaultHasher, Hash, Hasher};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use read_fonts::types::Tag;
use read_fonts::{FontRef, TableProvider};

use super::document::SheetError;
use super::fonts::Face;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// Writes the font's objects under the ids from `next` on, and returns the one that pages refer to.
pub(super) fn embed(face: &Face, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, SheetError> {
    let damaged = || SheetError::Font(face.file.name.clone());
    let subset = subsetter::subset(face.file.data(), face.file.index, &face.used).map_err(|_| damaged())?;
    let cff = FontRef::new(&subset).map_err(|_| damaged())?.table_data(Tag::new(b"CFF ")).map(|table| table.as_bytes());
    let name = subset_name(face);
    let name = Name(name.as_bytes());
    let [font, glyphs, descriptor, program, meanings] = [(); 5].map(|()| next.bump());

    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(meanings);

    let mut writer = pdf.cid_font(glyphs);
    writer.subtype(if cff.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
    writer.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    writer.widths().consecutive(0, face.used.remapped_gids().map(|glyph| face.width_of(glyph) * 1000.0));
    if cff.is_none() {
        writer.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    writer.finish();

    let whole = FontRef::from_index(face.file.data(), face.file.index).map_err(|_| damaged())?;
    let head = whole.head().map_err(|_| damaged())?;
    let lines = whole.hhea().map_err(|_| damaged())?;
    let scaled = |units: i16| face.in_ems(units.into()) * 1000.0;
    let ascent = scaled(lines.ascender().to_i16());
    let mut writer = pdf.font_descriptor(descriptor);
    writer.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0);
    writer.bbox(Rect::new(scaled(head.x_min()), scaled(head.y_min()), scaled(head.x_max()), scaled(head.y_max())));
    // The last two are required, but serve only to imitate a font that is not embedded.
    writer.ascent(ascent).descent(scaled(lines.descender().to_i16())).cap_height(ascent).stem_v(80.0);
    writer.pair(Name(if cff.is_some() { b"FontFile3" } else { b"FontFile2" }), program);
    writer.finish();

    let packed = compressed(cff.unwrap_or(&subset));
    let mut writer = pdf.stream(program, &packed);
    writer.filter(Filter::FlateDecode);
    match cff {
        Some(_) => writer.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
        None => writer.pair(Name(b"Length1"), subset.len() as i32),
    };
    writer.finish();

    let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (&code, text) in &face.meanings {
        map.pair_with_multiple(code, text.chars());
    }
    pdf.stream(meanings, &compressed(&map.finish())).filter(Filter::FlateDecode);
    Ok(font)
}

/// Six capitals before the name tell one subset of a font from another.
fn subset_name(face: &Face) -> String {
    let mut hasher = DefaultHasher::new();
    face.used.remapped_gids().for_each(|glyph| glyph.hash(&mut hasher));
    let tag = Hasher::finish(&hasher).to_le_bytes().into_iter().take(6).map(|byte| char::from(b'A' + byte % 26));
    let name = face.file.name.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-').take(60);
    tag.chain(['+']).chain(name).collect()
}
