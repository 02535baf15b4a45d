//! Sizes and spacings, in points.

/// The sizes that give way in a small window.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Spacing {
    pub(in crate::ui) is_tight: bool,
    pub(in crate::ui) margin: f32,
    /// Between the board and its column.
    pub(in crate::ui) gutter: f32,
    pub(in crate::ui) gap: f32,
    pub(in crate::ui) padding: f32,
    pub(in crate::ui) button: f32,
    pub(in crate::ui) main_button: f32,
    pub(in crate::ui) tool_button: f32,
    pub(in crate::ui) player_card: f32,
    pub(in crate::ui) token: f32,
    pub(in crate::ui) pile_disc: f32,
    pub(in crate::ui) prompt: f32,
    pub(in crate::ui) exercise_prompt: f32,
    pub(in crate::ui) column: f32,
    pub(in crate::ui) link_card: f32,
    pub(in crate::ui) graph: f32,
}

const ROOMY: Spacing = Spacing {
    is_tight: false,
    margin: 24.0,
    gutter: 30.0,
    gap: 13.0,
    padding: 16.0,
    button: 46.0,
    main_button: 54.0,
    tool_button: 68.0,
    player_card: 96.0,
    token: 48.0,
    pile_disc: 25.0,
    prompt: 116.0,
    exercise_prompt: 88.0,
    column: 310.0,
    link_card: 72.0,
    graph: 120.0,
};

const TIGHT: Spacing = Spacing {
    is_tight: true,
    margin: 10.0,
    gutter: 10.0,
    gap: 7.0,
    padding: 10.0,
    button: TARGET,
    main_button: 44.0,
    tool_button: 56.0,
    player_card: 62.0,
    token: 34.0,
    pile_disc: 16.0,
    prompt: 100.0,
    exercise_prompt: 84.0,
    column: 244.0,
    link_card: 56.0,
    graph: 60.0,
};

/// A tall window has height to spare for its buttons, but none for wide margins.
const TALL: Spacing = Spacing {
    margin: 14.0,
    gutter: 10.0,
    gap: 9.0,
    player_card: 56.0,
    token: 42.0,
    pile_disc: 22.0,
    prompt: 84.0,
    tool_button: 60.0,
    ..ROOMY
};

impl Spacing {
    pub(in crate::ui) fn of(context: &egui::Context) -> Self {
        let window = context.content_rect().size();
        match (is_tall(window), window.y) {
            (true, 860.0..) => TALL,
            (false, 660.0..) if window.x >= 900.0 => ROOMY,
            (true, _) => Self { prompt: 76.0, ..TIGHT },
            (false, _) => TIGHT,
        }
    }
}

/// Whether the column goes under the board, and not beside it.
pub(in crate::ui) fn is_tall(window: egui::Vec2) -> bool {
    window.y > 1.12 * window.x
}

/// The largest zoom at which a window of this size, in unzoomed points, still has room for every screen.
pub(in crate::ui) fn largest_zoom(window: egui::Vec2) -> f32 {
    let needed = if is_tall(window) { egui::vec2(480.0, 700.0) } else { egui::vec2(640.0, 480.0) };
    // In steps, so that a resize does not draw every glyph anew.
    (((window / needed).min_elem() * 20.0 + 0.01).floor() / 20.0).max(0.5)
}

/// The least that anything to press is across.
pub(in crate::ui) const TARGET: f32 = 40.0;
pub(in crate::ui) const RADIUS: f32 = 13.0;
pub(in crate::ui) const SMALL_RADIUS: f32 = 8.0;
pub(in crate::ui) const HAIRLINE: f32 = 1.0;
pub(in crate::ui) const CHOSEN_BORDER: f32 = 2.2;
pub(in crate::ui) const FOCUS_RING: f32 = 2.5;
/// Between things that belong closely together.
pub(in crate::ui) const NUDGE: f32 = 4.0;
pub(in crate::ui) const SMALL_GAP: f32 = 8.0;
pub(in crate::ui) const ICON: f32 = 24.0;
pub(in crate::ui) const TICK: f32 = 24.0;
pub(in crate::ui) const PROGRESS_BAR: f32 = 8.0;
pub(in crate::ui) const SCROLL_BAR: f32 = 6.0;
/// How far one key press scrolls a page.
pub(in crate::ui) const SCROLL_STEP: f32 = 80.0;
pub(in crate::ui) const DISABLED_OPACITY: f32 = 0.35;
/// How much a surface darkens or lightens under the pointer.
pub(in crate::ui) const HOVER_SHARE: f32 = 0.06;

pub(in crate::ui) const MENU_BAR_MARGIN: [i8; 2] = [8, 5];
pub(in crate::ui) const MENU_PADDING: [f32; 2] = [10.0, 4.0];
pub(in crate::ui) const MENU_TICK: f32 = 16.0;
pub(in crate::ui) const MENU_WIDTH: f32 = 520.0;
/// What a menu leaves free of the window's height.
pub(in crate::ui) const MENU_CLEARANCE: f32 = 60.0;
pub(in crate::ui) const POPUP_WIDTH: f32 = 280.0;
pub(in crate::ui) const WIDE_POPUP_WIDTH: f32 = 440.0;
pub(in crate::ui) const POPUP_MARGIN: i8 = 8;
pub(in crate::ui) const DIALOG_WIDTH: f32 = 400.0;
/// A second click within this distance, and this many seconds, belongs to the first.
pub(in crate::ui) const DOUBLE_CLICK_REACH: f32 = 8.0;
pub(in crate::ui) const DOUBLE_CLICK_SECONDS: f64 = 0.45;

pub(in crate::ui) const WIDEST_COLUMN: f32 = 380.0;
pub(in crate::ui) const WIDEST_PAGE: f32 = 1120.0;
pub(in crate::ui) const WIDEST_TEXT: f32 = 680.0;
/// The height that a column under the board gets, beyond that of a game's own parts.
pub(in crate::ui) const TALL_COLUMN: f32 = 330.0;
pub(in crate::ui) const STUDY_EXTRA: f32 = 170.0;

pub(in crate::ui) const MOVE_ROW: f32 = 28.0;
pub(in crate::ui) const MOVE_NUMBER: f32 = 34.0;
pub(in crate::ui) const MOVE_DOT: f32 = 2.0;
pub(in crate::ui) const COMMENT_FIELD: f32 = 64.0;
/// A heading and three lines.
pub(in crate::ui) const BEST_LINES: f32 = 4.0 * MOVE_ROW + 2.0 * SMALL_GAP;
pub(in crate::ui) const LOWEST_GRAPH: f32 = 60.0;
pub(in crate::ui) const GRAPH_DOT: f32 = 4.5;
pub(in crate::ui) const LIST_ROW: f32 = 32.0;
/// The pile's share of a player's card that is one row.
pub(in crate::ui) const PILE_SHARE: f32 = 0.45;
/// How much of one disc in a pile shows beside the next.
pub(in crate::ui) const PILE_OVERLAP: f32 = 0.62;
pub(in crate::ui) const TROPHY: f32 = 116.0;
pub(in crate::ui) const TROPHY_RAYS: usize = 12;

pub(in crate::ui) const MOMENT_CARD: f32 = 140.0;
pub(in crate::ui) const STEP_DOT: f32 = 5.0;
pub(in crate::ui) const STEP_SPACING: f32 = 18.0;

pub(in crate::ui) const HOME_SIDE: f32 = 264.0;
/// From this width on, Home has its second column beside the first.
pub(in crate::ui) const HOME_TWO_COLUMNS: f32 = 960.0;
pub(in crate::ui) const HOME_TALLEST: f32 = 720.0;
pub(in crate::ui) const HOME_TALLEST_STACKED: f32 = 620.0;
/// The small cards' share of the width of all the games' cards.
pub(in crate::ui) const HOME_SHORTLIST_SHARE: f32 = 0.22;
pub(in crate::ui) const HOME_OPPONENTS: f32 = 440.0;
pub(in crate::ui) const HOME_CHIP: f32 = 230.0;
pub(in crate::ui) const RECENT_CARD: f32 = 104.0;
pub(in crate::ui) const GALLERY_CARD: [f32; 2] = [340.0, 140.0];
pub(in crate::ui) const GALLERY_PICTURE_SHARE: f32 = 0.36;
/// The width that the small print of any game needs on one line.
pub(in crate::ui) const SMALL_PRINT: f32 = 180.0;
pub(in crate::ui) const HOUSE_COLUMN_SHARE: f32 = 0.55;
/// The label's share of a row of a form.
pub(in crate::ui) const LABEL_SHARE: f32 = 0.3;

/// From this width on, a file's list, the board and the moves stand side by side.
pub(in crate::ui) const LIBRARY_THREE_COLUMNS: f32 = 940.0;
pub(in crate::ui) const LIBRARY_LIST: f32 = 284.0;
pub(in crate::ui) const LIBRARY_COLUMN: f32 = 276.0;
pub(in crate::ui) const LIBRARY_GUTTER: f32 = 18.0;
pub(in crate::ui) const LIBRARY_TALL_COLUMN: f32 = 400.0;
pub(in crate::ui) const GAME_ROW: f32 = 56.0;
pub(in crate::ui) const NAME_LINE: f32 = 36.0;
/// The marks and the comment under a board.
pub(in crate::ui) const NOTES: f32 = 2.0 * TARGET + NUDGE;
/// A heading and five moves.
pub(in crate::ui) const PLAYED_HERE: f32 = 6.0 * MOVE_ROW + 2.0 * SMALL_GAP;
pub(in crate::ui) const RESULT_BAR: f32 = 14.0;
pub(in crate::ui) const RESULT_BAR_SHARE: f32 = 0.5;
