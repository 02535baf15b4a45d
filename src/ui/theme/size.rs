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
    /// The least width, and the height, of a card with a face on it.
    pub(in crate::ui) face_card: [f32; 2],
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
    player_card: 108.0,
    token: 60.0,
    pile_disc: 25.0,
    prompt: 116.0,
    exercise_prompt: 88.0,
    column: 310.0,
    link_card: 72.0,
    face_card: [170.0, 200.0],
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
    face_card: [108.0, 112.0],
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
    face_card: [112.0, 140.0],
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

/// The zoom for a window of this size, in unzoomed points. In a large window everything grows, and no `text_scale`
/// takes the room that a screen needs.
pub(in crate::ui) fn zoom(window: egui::Vec2, text_scale: f32) -> f32 {
    let [least, usual] =
        if is_tall(window) { [[480.0, 700.0], [800.0, 1180.0]] } else { [[640.0, 480.0], [1180.0, 800.0]] };
    // In steps, so that a resize does not draw every glyph anew.
    let fitting = |size: [f32; 2]| ((window / egui::Vec2::from(size)).min_elem() * 20.0 + 0.01).floor() / 20.0;
    (text_scale * fitting(usual).max(1.0)).min(fitting(least)).max(0.5)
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
pub(in crate::ui) const LARGE_ICON: f32 = 64.0;
/// A main button that is higher than this has larger words.
pub(in crate::ui) const TALL_BUTTON: f32 = 56.0;
pub(in crate::ui) const PROGRESS_BAR: f32 = 8.0;
pub(in crate::ui) const SCROLL_BAR: f32 = 6.0;
/// How far one key press scrolls a page.
pub(in crate::ui) const SCROLL_STEP: f32 = 80.0;
pub(in crate::ui) const DISABLED_OPACITY: f32 = 0.35;
/// How much a surface darkens or lightens under the pointer.
pub(in crate::ui) const HOVER_SHARE: f32 = 0.06;

pub(in crate::ui) const MENU_BAR: f32 = 36.0;
pub(in crate::ui) const MENU_BAR_MARGIN: [f32; 2] = [8.0, 5.0];
pub(in crate::ui) const MENU_PADDING: [f32; 2] = [10.0, 4.0];
pub(in crate::ui) const MENU_TICK: f32 = 16.0;
pub(in crate::ui) const MENU_WIDTH: f32 = 520.0;
/// What a menu leaves free of the window's height.
pub(in crate::ui) const MENU_CLEARANCE: f32 = 60.0;
pub(in crate::ui) const POPUP_WIDTH: f32 = 280.0;
pub(in crate::ui) const WIDE_POPUP_WIDTH: f32 = 440.0;
pub(in crate::ui) const POPUP_MARGIN: i8 = 8;
pub(in crate::ui) const DIALOG_WIDTH: f32 = 400.0;
pub(in crate::ui) const IMPORT_DIALOG: [f32; 2] = [920.0, 720.0];
pub(in crate::ui) const IMPORT_PICTURE: f32 = 150.0;
/// A second click within this distance, and this many seconds, belongs to the first.
pub(in crate::ui) const DOUBLE_CLICK_REACH: f32 = 8.0;
pub(in crate::ui) const DOUBLE_CLICK_SECONDS: f64 = 0.45;

pub(in crate::ui) const WIDEST_COLUMN: f32 = 380.0;
pub(in crate::ui) const WIDEST_PAGE: f32 = 1120.0;
pub(in crate::ui) const WIDEST_TEXT: f32 = 680.0;
/// The height that a column under the board gets, beyond that of a game's own parts.
pub(in crate::ui) const TALL_COLUMN: f32 = 330.0;

pub(in crate::ui) const MOVE_ROW: f32 = 28.0;
pub(in crate::ui) const MOVE_NUMBER: f32 = 34.0;
pub(in crate::ui) const MOVE_DOT: f32 = 2.0;
pub(in crate::ui) const COMMENT_FIELD: f32 = 64.0;
pub(in crate::ui) const LOWEST_GRAPH: f32 = 60.0;
pub(in crate::ui) const GRAPH_DOT: f32 = 4.5;
/// The pile's share of a player's card that is one row.
pub(in crate::ui) const PILE_SHARE: f32 = 0.45;
/// How much of one disc in a pile shows beside the next.
pub(in crate::ui) const PILE_OVERLAP: f32 = 0.62;
/// Without a list of moves the players' cards grow to this, as long as that much of the column stays free.
pub(in crate::ui) const LARGE_PLAYER_CARD: f32 = 140.0;
pub(in crate::ui) const FREE_COLUMN: f32 = 200.0;
pub(in crate::ui) const WINNER: f32 = 190.0;
/// The winner's face and its crown, as shares of the room for both.
pub(in crate::ui) const WINNER_FACE_SHARE: f32 = 0.84;
pub(in crate::ui) const WINNER_CROWN_SHARE: f32 = 0.5;

pub(in crate::ui) const MOMENT_CARD: f32 = 140.0;
/// The least width of a step on the path, and the least and most height of a row of them.
pub(in crate::ui) const PATH_STEP: f32 = 98.0;
pub(in crate::ui) const PATH_ROW: [f32; 2] = [124.0, 180.0];
pub(in crate::ui) const PATH_TILE: f32 = 96.0;
pub(in crate::ui) const TEACHER: f32 = 150.0;
pub(in crate::ui) const BUBBLE: f32 = 260.0;
/// The share of its size that the star of an exercise has after a slip or help.
pub(in crate::ui) const HELPED_STAR: f32 = 0.6;
pub(in crate::ui) const DIPLOMA_WIDTH: f32 = 520.0;
/// In the face's own size.
pub(in crate::ui) const DIPLOMA_FACE_SCALE: f32 = 8.0;

/// The shares of Home that its parts take: Learn and what is under it of the width, or of a tall window's height.
pub(in crate::ui) const HOME_SIDE_SHARE: f32 = 0.285;
pub(in crate::ui) const HOME_BELOW_SHARE: f32 = 0.21;
pub(in crate::ui) const HOME_MORE_SHARE: f32 = 0.2;
pub(in crate::ui) const HOME_OPTIONS_SHARE: f32 = 0.36;
pub(in crate::ui) const HOME_ROW_SHARE: f32 = 0.17;
pub(in crate::ui) const HOME_LEARN_SHARE: f32 = 0.31;
pub(in crate::ui) const HOME_PUZZLES_SHARE: f32 = 0.24;
pub(in crate::ui) const HOME_TALLEST: f32 = 780.0;
/// Each of two small boards that overlap, as a share of the room for both.
pub(in crate::ui) const SMALL_BOARD_SHARE: f32 = 0.78;
/// The places and sizes of the stars on the Learn card, in shares of its picture. The pupil stands on the third.
pub(in crate::ui) const LEARN_PATH: [([f32; 2], f32); 4] =
    [([0.11, 0.74], 0.42), ([0.33, 0.34], 0.42), ([0.61, 0.62], 0.62), ([0.89, 0.24], 0.42)];
pub(in crate::ui) const PATH_DOT: f32 = 3.0;
pub(in crate::ui) const PATH_DOT_STEP: f32 = 13.0;
pub(in crate::ui) const RECENT_CARD: f32 = 104.0;
pub(in crate::ui) const LOWEST_RECENT_CARD: f32 = 64.0;
pub(in crate::ui) const KEPT_CARD_WIDTH: f32 = 240.0;
/// The piece at the corner of a face.
pub(in crate::ui) const FACE_TOKEN_SHARE: f32 = 0.46;
/// A ladder that is narrower than this stands in rows, and not as a stair.
pub(in crate::ui) const LADDER_STAIR: f32 = 820.0;
pub(in crate::ui) const LADDER_HEIGHT: [f32; 2] = [184.0, 420.0];
pub(in crate::ui) const NAME_CHIP: f32 = 150.0;
pub(in crate::ui) const GALLERY_CARD: [f32; 2] = [290.0, 140.0];
pub(in crate::ui) const GALLERY_PICTURE_SHARE: f32 = 0.36;
/// The width that the small print of any game needs on one line.
pub(in crate::ui) const SMALL_PRINT: f32 = 180.0;
pub(in crate::ui) const HOUSE_COLUMN_SHARE: f32 = 0.55;
/// The label's share of a row of a form.
pub(in crate::ui) const LABEL_SHARE: f32 = 0.3;

/// From this width on, a file's list, the board and the moves stand side by side.
pub(in crate::ui) const LIBRARY_THREE_COLUMNS: f32 = 940.0;
pub(in crate::ui) const LIBRARY_LIST: f32 = 276.0;
pub(in crate::ui) const LIBRARY_COLUMN: f32 = 310.0;
pub(in crate::ui) const LIBRARY_GUTTER: f32 = 14.0;
pub(in crate::ui) const LIBRARY_TALL_COLUMN: f32 = 400.0;
pub(in crate::ui) const GAME_ROW: f32 = 56.0;
pub(in crate::ui) const NAME_LINE: f32 = 36.0;
pub(in crate::ui) const WIDEST_NOTES: f32 = 460.0;
pub(in crate::ui) const WRITTEN_MOVE: f32 = 24.0;
pub(in crate::ui) const INDENT: f32 = 12.0;
/// The share of the column that Played here or Best lines takes.
pub(in crate::ui) const LINES_SHARE: f32 = 0.35;
/// The shares of a row of Played here that the games, the results and the score take.
pub(in crate::ui) const PLAYED_SHARES: [f32; 3] = [0.16, 0.4, 0.17];
pub(in crate::ui) const PROJECTOR_SIDE: f32 = 210.0;
/// How many rows of one of the computer's lines are written out.
pub(in crate::ui) const LINE_ROWS: f32 = 3.0;
