//! Every colour, size and spacing of the window.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke, TextStyle, Theme,
    Visuals, vec2,
};

use crate::app::{BoardTheme, Tone};
use crate::rules::Side;

pub(super) const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
const SEMIBOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

pub(super) const SMALL: f32 = 12.5;
pub(super) const BODY: f32 = 14.5;
pub(super) const TITLE: f32 = 16.0;
pub(super) const HEADING: f32 = 19.0;
pub(super) const CLOCK: f32 = 28.0;

pub(super) const GAP: f32 = 12.0;
pub(super) const RADIUS: u8 = 10;
pub(super) const CONTROL_RADIUS: u8 = 6;
pub(super) const CONTROL_HEIGHT: f32 = 30.0;
pub(super) const ROW_HEIGHT: f32 = 28.0;

pub(super) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours around the board.
pub(super) struct Palette {
    pub(super) page: Color32,
    pub(super) panel: Color32,
    pub(super) control: Color32,
    pub(super) hovered: Color32,
    pub(super) line: Color32,
    pub(super) text: Color32,
    pub(super) quiet: Color32,
    pub(super) accent: Color32,
    pub(super) on_accent: Color32,
    pub(super) selection: Color32,
    pub(super) alarm: Color32,
    /// Moves that are off the main line.
    pub(super) variation: Color32,
    /// The background and the text of the status line, for a duty, a refusal and a result.
    tones: [(Color32, Color32); 3],
}

pub(super) const DARK: Palette = Palette {
    page: rgb(0x1e1d1b),
    panel: rgb(0x272624),
    control: rgb(0x353330),
    hovered: rgb(0x44413d),
    line: rgb(0x3e3c38),
    text: rgb(0xece9e4),
    quiet: rgb(0xaaa59d),
    accent: rgb(0xffc53d),
    on_accent: rgb(0x261c02),
    selection: rgb(0x4d4226),
    alarm: rgb(0xff8f82),
    variation: rgb(0x8fd6e0),
    tones: [(rgb(0x3b2f10), rgb(0xffe7b0)), (rgb(0x45211d), rgb(0xffd9d3)), (rgb(0x1f3626), rgb(0xd2f2da))],
};

pub(super) const LIGHT: Palette = Palette {
    page: rgb(0xebe6dd),
    panel: rgb(0xfbf9f5),
    control: rgb(0xe9e3d9),
    hovered: rgb(0xdcd4c7),
    line: rgb(0xd9d2c6),
    text: rgb(0x26221d),
    quiet: rgb(0x665f55),
    accent: rgb(0x9a5f00),
    on_accent: rgb(0xffffff),
    selection: rgb(0xf5e0a6),
    alarm: rgb(0xb3261e),
    variation: rgb(0x0b6472),
    tones: [(rgb(0xfdedc0), rgb(0x4f3600)), (rgb(0xfbdfda), rgb(0x6d160f)), (rgb(0xd9efdc), rgb(0x143d1e))],
};

impl Palette {
    pub(super) fn of(context: &Context) -> &'static Self {
        if context.theme() == Theme::Dark { &DARK } else { &LIGHT }
    }

    pub(super) fn tone(&self, tone: Tone) -> (Color32, Color32) {
        match tone {
            Tone::Calm => (self.panel, self.text),
            Tone::Duty => self.tones[0],
            Tone::Refused => self.tones[1],
            Tone::Result => self.tones[2],
        }
    }
}

/// The colours of one side's pieces.
#[derive(Clone, Copy)]
pub(super) struct PieceColours {
    pub(super) face: Color32,
    pub(super) rim: Color32,
    pub(super) outline: Color32,
    pub(super) groove: Color32,
    pub(super) crown: Color32,
}

const fn pieces([face, rim, outline, groove, crown]: [u32; 5]) -> PieceColours {
    PieceColours { face: rgb(face), rim: rgb(rim), outline: rgb(outline), groove: rgb(groove), crown: rgb(crown) }
}

const IVORY: PieceColours = pieces([0xf6eedc, 0xcbbb98, 0x3a2b18, 0xd8c9a7, 0x8f5c08]);
const EBONY: PieceColours = pieces([0x302d2b, 0x161413, 0x0b0a09, 0x57524d, 0xffc53d]);

/// The colours of a board.
pub(super) struct BoardColours {
    pub(super) frame: Color32,
    pub(super) light: Color32,
    pub(super) dark: Color32,
    /// The squares of the last move, and the square of the piece in hand.
    pub(super) trodden: Color32,
    pub(super) selected: Color32,
    /// The names of the squares.
    pub(super) label: Color32,
    /// The outline of every mark.
    pub(super) ink: Color32,
    sides: [PieceColours; 2],
}

const WOOD: BoardColours = BoardColours {
    frame: rgb(0x3f2a1d),
    light: rgb(0xeed9b3),
    dark: rgb(0xac7a4d),
    trodden: rgb(0xc4a24c),
    selected: rgb(0x86b0a0),
    label: rgb(0x24160a),
    ink: rgb(0x1c1712),
    sides: [IVORY, EBONY],
};

const CLUB: BoardColours = BoardColours {
    frame: rgb(0x22332a),
    light: rgb(0xebe9d2),
    dark: rgb(0x679268),
    trodden: rgb(0xa8b054),
    selected: rgb(0x6fb4bd),
    label: rgb(0x0d1a10),
    ..WOOD
};

const RED_AND_BLACK: BoardColours = BoardColours {
    frame: rgb(0x17161a),
    light: rgb(0xb5352c),
    dark: rgb(0x46454b),
    trodden: rgb(0x655a2c),
    selected: rgb(0x2d6068),
    label: rgb(0xeeeae6),
    ink: rgb(0x0c0b0d),
    sides: [
        pieces([0xe0392d, 0x9a2018, 0xffd0c6, 0xab241b, 0xfff3c4]),
        pieces([0x1b1a1d, 0x0c0b0d, 0xc2c0c7, 0x48464d, 0xffc53d]),
    ],
};

const HIGH_CONTRAST: BoardColours = BoardColours {
    frame: rgb(0x000000),
    light: rgb(0xffffff),
    dark: rgb(0x4f7fc2),
    trodden: rgb(0xd9a900),
    selected: rgb(0x20b878),
    label: rgb(0x000000),
    ink: rgb(0x000000),
    sides: [
        pieces([0xffffff, 0xd0d0d0, 0x000000, 0x9a9a9a, 0x000000]),
        pieces([0x000000, 0x000000, 0xffffff, 0x707070, 0xffe000]),
    ],
};

impl BoardColours {
    pub(super) fn of(theme: BoardTheme) -> &'static Self {
        match theme {
            BoardTheme::Wood => &WOOD,
            BoardTheme::Club => &CLUB,
            BoardTheme::RedAndBlack => &RED_AND_BLACK,
            BoardTheme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub(super) fn pieces(&self, side: Side) -> PieceColours {
        self.sides[side.index()]
    }
}

/// The marks, which are the same on every board. Each is light, inside an outline of the board's ink.
pub(super) mod mark {
    use super::{Color32, rgb};

    pub(in crate::ui) const RING: Color32 = rgb(0xffc53d);
    pub(in crate::ui) const ROUTE: Color32 = rgb(0x6ee4f2);
    pub(in crate::ui) const HINT: Color32 = rgb(0x9bf08a);
    pub(in crate::ui) const CULPRIT: Color32 = rgb(0xff9b8f);
    pub(in crate::ui) const CURSOR: Color32 = rgb(0xffffff);
    /// A victim is a cross of `CURSOR` on this.
    pub(in crate::ui) const VICTIM: Color32 = rgb(0xb3261e);
    pub(in crate::ui) const CHOICES: [Color32; 4] = [ROUTE, rgb(0xffa8e8), HINT, rgb(0xfff08a)];
}

/// Gives `context` our fonts and our light and dark styles.
pub(super) fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks: Vec<_> = [FontFamily::Proportional, FontFamily::Monospace]
        .iter()
        .filter_map(|it| fonts.families.get(it))
        .flatten()
        .cloned()
        .collect();
    for (name, bytes, family) in
        [("Inter", REGULAR_FONT, FontFamily::Proportional), ("Inter SemiBold", SEMIBOLD_FONT, semibold(BODY).family)]
    {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.iter().cloned()).collect());
    }
    context.set_fonts(fonts);
    context.options_mut(|options| (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new()));
    context.set_visuals_of(Theme::Dark, visuals(Visuals::dark(), &DARK));
    context.set_visuals_of(Theme::Light, visuals(Visuals::light(), &LIGHT));
    context.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, semibold(HEADING)),
        ];
        style.text_styles.extend(sizes);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.button_padding = vec2(12.0, 5.0);
        style.spacing.interact_size.y = 26.0;
        style.spacing.icon_width = 17.0;
        style.spacing.icon_width_inner = 9.0;
        style.spacing.icon_spacing = 7.0;
        style.spacing.menu_margin = Margin::same(6);
        style.spacing.menu_width = 520.0;
        style.spacing.combo_height = 340.0;
    });
}

fn visuals(mut visuals: Visuals, palette: &Palette) -> Visuals {
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (palette.page, palette.panel, palette.page);
    (visuals.faint_bg_color, visuals.weak_text_color) = (palette.control.gamma_multiply(0.45), Some(palette.quiet));
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(RADIUS), CornerRadius::same(RADIUS));
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (palette.selection, Stroke::new(1.5, palette.text));
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let (none, focus) = (Stroke::NONE, Stroke::new(1.5, palette.accent));
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.control, none),
        (&mut widgets.hovered, palette.hovered, none),
        (&mut widgets.active, palette.hovered, focus),
        (&mut widgets.open, palette.hovered, none),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill.lerp_to_gamma(palette.quiet, 0.22), fill, border);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, palette.text), CornerRadius::same(CONTROL_RADIUS), 0.0);
    }
    visuals
}
