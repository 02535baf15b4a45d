//! The icons, each a line drawing on a grid of 24.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Icon {
    Undo,
    Bulb,
    Book,
    Plus,
    Minus,
    Left,
    Right,
    Up,
    Down,
    Diagram,
    Close,
    Tick,
    Folder,
    Swap,
    Clock,
    Scales,
    Eraser,
    Star,
    Bolt,
    Pencil,
    Search,
    Sort,
    Filter,
    Home,
    Again,
    Play,
    Voice,
    Eye,
    Print,
}

impl Icon {
    pub(in crate::ui) const GRID: f32 = 24.0;

    /// The drawing in white, to be tinted.
    pub(in crate::ui) fn svg(self) -> String {
        let path = match self {
            Self::Undo => "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H10",
            Self::Bulb => "M9.5 16c0-2.5-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 7zM10 19h4M11 21.5h2",
            Self::Book => "M12 6.5Q8 4 3.5 5v13Q8 17 12 19.5Q16 17 20.5 18V5Q16 4 12 6.5v13",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Left => "M14.5 6l-6 6 6 6",
            Self::Right => "M9.5 6l6 6-6 6",
            Self::Up => "M7.5 14l4.5-4.5 4.5 4.5",
            Self::Diagram => "M4 4h16v16H4zM12 4v16M4 12h16M8 8h.01M16 16h.01",
            Self::Down => "M7.5 10l4.5 4.5 4.5-4.5",
            Self::Close => "M7 7l10 10M17 7 7 17",
            Self::Tick => "M7 12.5l3.5 3.5 6.5-7.5",
            Self::Folder => "M3.5 5.5h6l2 2.5h9v11h-17z",
            Self::Swap => "M4.5 8.5h15l-4-4M19.5 15.5h-15l4 4",
            Self::Clock => "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
            Self::Scales => "M12 4v16M8 20h8M5 7h14M6 7l-3 7a3 2 0 0 0 6 0zM18 7l-3 7a3 2 0 0 0 6 0z",
            Self::Star => "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
            Self::Bolt => "M13.5 3.5 6 13.5h5.5l-1 7L18 10.5h-5.5z",
            Self::Pencil => "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
            Self::Search => "M10.5 5a5.5 5.5 0 1 0 .01 0M14.5 14.5l5 5",
            Self::Sort => "M8 19V5L4.5 8.5M16 5v14l3.5-3.5",
            Self::Filter => "M4.5 5.5h15l-6 7.5v6l-3-2v-4z",
            Self::Home => "M4 11l8-7 8 7M6 9.5V20h4v-6h4v6h4V9.5",
            Self::Again => "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M17.5 2.5V7H13",
            Self::Voice => "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15 9a4 4 0 0 1 0 6M17.5 6.5a7.5 7.5 0 0 1 0 11",
            Self::Eye => "M3 12q9-12 18 0q-9 12-18 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
            Self::Print => "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
            Self::Play => "M6.5 4v16L20 12z",
            Self::Eraser => "M9 19l-5-5 10-10 7 7-8 8zh11M8.5 9.5l7 7",
        };
        let fill = if self == Self::Play { "#fff" } else { "none" };
        let pen = r##"stroke="#fff" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round""##;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><path d="{path}" fill="{fill}" {pen}/></svg>"#
        )
    }
}
