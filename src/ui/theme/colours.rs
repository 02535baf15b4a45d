//! The colours of the window, the boards and the pieces.

use egui::{Color32, Context, Rgba, Theme};

use crate::app::BoardTheme;
use crate::app::board::Tone;
use crate::rules::Side;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The ratio that WCAG 2 defines, from 1 to 21.
pub(in crate::ui) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] =
        [one, other].map(Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    one.max(other) / one.min(other)
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Tint {
    pub(in crate::ui) fill: Color32,
    pub(in crate::ui) text: Color32,
}

const fn tint(fill: u32, text: u32) -> Tint {
    Tint { fill: rgb(fill), text: rgb(text) }
}

/// The colours around the board.
pub(in crate::ui) struct Palette {
    pub(in crate::ui) page: Color32,
    pub(in crate::ui) card: Color32,
    /// The groove that segments lie in.
    pub(in crate::ui) well: Color32,
    pub(in crate::ui) line: Color32,
    pub(in crate::ui) text: Color32,
    pub(in crate::ui) quiet: Color32,
    pub(in crate::ui) accent: Color32,
    pub(in crate::ui) on_accent: Color32,
    pub(in crate::ui) selection: Color32,
    pub(in crate::ui) alarm: Color32,
    /// Moves that are off the main line.
    pub(in crate::ui) variation: Color32,
    pub(in crate::ui) backdrop: Color32,
    pub(in crate::ui) notice: Tint,
    duty: Tint,
    refused: Tint,
}

pub(in crate::ui) const LIGHT: Palette = Palette {
    page: rgb(0xf4eee2),
    card: rgb(0xfffcf6),
    well: rgb(0xe4dac8),
    line: rgb(0xddd3c0),
    text: rgb(0x2a231c),
    quiet: rgb(0x675f54),
    accent: rgb(0x24694a),
    on_accent: rgb(0xffffff),
    selection: rgb(0xdcebe0),
    alarm: rgb(0xb3301e),
    variation: rgb(0x1c5f86),
    backdrop: Color32::from_black_alpha(28),
    notice: tint(0xe2ecf3, 0x1d3a4f),
    duty: tint(0xfbe9bf, 0x5c3d00),
    refused: tint(0xfadfd6, 0x74200f),
};

pub(in crate::ui) const DARK: Palette = Palette {
    page: rgb(0x1e1b18),
    card: rgb(0x2d2924),
    well: rgb(0x141210),
    line: rgb(0x423c35),
    text: rgb(0xf0eadf),
    quiet: rgb(0xb0a899),
    accent: rgb(0x74c69d),
    on_accent: rgb(0x0d2418),
    selection: rgb(0x2b4236),
    alarm: rgb(0xff9580),
    variation: rgb(0x92c8e8),
    backdrop: Color32::from_black_alpha(60),
    notice: tint(0x22333f, 0xd3e6f3),
    duty: tint(0x45360f, 0xffe6a8),
    refused: tint(0x4a231b, 0xffd9ce),
};

impl Palette {
    pub(in crate::ui) fn of(context: &Context) -> &'static Self {
        if context.theme() == Theme::Dark { &DARK } else { &LIGHT }
    }

    pub(in crate::ui) fn tone(&self, tone: Tone) -> Tint {
        match tone {
            Tone::Calm => Tint { fill: self.card, text: self.text },
            Tone::Duty => self.duty,
            Tone::Refused => self.refused,
            Tone::Success => Tint { fill: self.selection, text: self.text },
        }
    }
}

/// The colours of one side's pieces.
#[derive(Clone, Copy)]
pub(in crate::ui) struct PieceColours {
    pub(in crate::ui) face: Color32,
    /// Where the light falls on the face.
    pub(in crate::ui) shine: Color32,
    pub(in crate::ui) rim: Color32,
    pub(in crate::ui) outline: Color32,
    pub(in crate::ui) groove: Color32,
    pub(in crate::ui) crown: Color32,
}

const IVORY: PieceColours = PieceColours {
    face: rgb(0xeee0bf),
    shine: rgb(0xfffaec),
    rim: rgb(0xc4ab7b),
    outline: rgb(0x5f4a26),
    groove: rgb(0xcdb78b),
    crown: rgb(0xa5660a),
};

const EBONY: PieceColours = PieceColours {
    face: rgb(0x262321),
    shine: rgb(0x4a4541),
    rim: rgb(0x12100f),
    outline: rgb(0x060505),
    groove: rgb(0x5b5550),
    crown: rgb(0xffd35c),
};

/// The colours of a board.
pub(in crate::ui) struct BoardColours {
    pub(in crate::ui) frame: Color32,
    pub(in crate::ui) light: Color32,
    pub(in crate::ui) dark: Color32,
    /// The squares of the last move.
    pub(in crate::ui) tinted: Color32,
    pub(in crate::ui) has_grain: bool,
    sides: [PieceColours; 2],
}

const WOOD: BoardColours = BoardColours {
    frame: rgb(0x4a2c19),
    light: rgb(0xf1dcb6),
    dark: rgb(0x9f683d),
    tinted: rgb(0xc09a48),
    has_grain: true,
    sides: [IVORY, EBONY],
};

const CLUB: BoardColours = BoardColours {
    frame: rgb(0x22352a),
    light: rgb(0xeee9d1),
    dark: rgb(0x507f5a),
    tinted: rgb(0x9aa85a),
    has_grain: false,
    ..WOOD
};

const RED_AND_BLACK: BoardColours = BoardColours {
    frame: rgb(0x19171a),
    light: rgb(0x9e3a33),
    dark: rgb(0x605f67),
    tinted: rgb(0x6b6224),
    has_grain: false,
    sides: [
        PieceColours {
            face: rgb(0xee4433),
            shine: rgb(0xff7560),
            rim: rgb(0xa82014),
            outline: rgb(0xffddd5),
            groove: rgb(0xb92a1c),
            crown: rgb(0xfff6d6),
        },
        PieceColours { face: rgb(0x0a0a0c), shine: rgb(0x323136), rim: rgb(0x000000), ..EBONY },
    ],
};

const HIGH_CONTRAST: BoardColours = BoardColours {
    frame: rgb(0x000000),
    light: rgb(0xffffff),
    dark: rgb(0x3d70bd),
    tinted: rgb(0x23a06b),
    has_grain: false,
    sides: [
        PieceColours {
            face: rgb(0xffffff),
            shine: rgb(0xffffff),
            rim: rgb(0xd0d0d0),
            outline: rgb(0x000000),
            groove: rgb(0x9a9a9a),
            crown: rgb(0x000000),
        },
        PieceColours { face: rgb(0x000000), shine: rgb(0x000000), rim: rgb(0x000000), outline: rgb(0xffffff), ..EBONY },
    ],
};

impl BoardColours {
    pub(in crate::ui) fn of(theme: BoardTheme) -> &'static Self {
        match theme {
            BoardTheme::Wood => &WOOD,
            BoardTheme::Club => &CLUB,
            BoardTheme::RedAndBlack => &RED_AND_BLACK,
            BoardTheme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub(in crate::ui) fn pieces(&self, side: Side) -> PieceColours {
        self.sides[side.index()]
    }

    /// The colour of a square's name on `ground`.
    pub(in crate::ui) fn name_on(ground: Color32) -> Color32 {
        if contrast(Color32::WHITE, ground) >= contrast(Color32::BLACK, ground) {
            Color32::WHITE
        } else {
            Color32::BLACK
        }
    }
}
