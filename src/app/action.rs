//! The one table behind every menu item, shortcut, button and line of the shortcut help.

use super::App;
use crate::game::NodeId;
use crate::words::tr;

macro_rules! actions {
    ($($name:ident $label:literal [$($keys:literal),*],)*) => {
        /// Something that the user can ask for by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action {
            $($name,)*
        }

        impl Action {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) fn label(self) -> String {
                tr!(match self {
                    $(Self::$name => $label,)*
                })
            }

            /// The shortcuts, of which menus show the first. `Cmd` is Ctrl except on macOS. None is a bare letter
            /// or digit, since those type moves.
            pub(crate) fn keys(self) -> &'static [&'static str] {
                match self {
                    $(Self::$name => &[$($keys),*],)*
                }
            }
        }
    };
}

actions! {
    NewGame "action-new" ["Cmd+N"],
    Rematch "action-rematch" [],
    Open "action-open" ["Cmd+O"],
    Save "action-save" ["Cmd+S"],
    SaveAs "action-save-as" ["Cmd+Shift+S"],
    ExportPdn "action-export-pdn" ["Cmd+E"],
    ExportMainLine "action-export-main-line" [],
    ExportPng "action-export-png" [],
    ExportSvg "action-export-svg" [],
    CopyPdn "action-copy-pdn" ["Cmd+C"],
    CopyMainLine "action-copy-main-line" [],
    CopyFen "action-copy-fen" ["Cmd+Shift+C"],
    Paste "action-paste" ["Cmd+V"],
    Details "action-details" ["Cmd+I"],
    Pause "action-pause" ["Cmd+P"],
    Resume "action-resume" ["Cmd+P"],
    OfferDraw "action-offer-draw" [],
    Resign "action-resign" [],
    PlayOn "action-play-on" [],
    Quit "action-quit" ["Cmd+Q"],
    HouseRules "action-house-rules" [],
    SetUp "action-set-up" [],
    Undo "action-undo" ["Cmd+Z"],
    Redo "action-redo" ["Cmd+Shift+Z", "Cmd+Y"],
    First "action-first" ["Home"],
    Back "action-back" ["Left"],
    Forward "action-forward" ["Right"],
    Last "action-last" ["End"],
    Autoplay "action-autoplay" ["F5"],
    Hint "action-hint" ["Cmd+T"],
    Analysis "action-analysis" ["Cmd+L"],
    Review "action-review" ["Cmd+R"],
    Study "action-study" ["Cmd+K"],
    NextVariation "action-next-variation" ["Alt+Down"],
    MainLine "action-main-line" [],
    Promote "action-promote" [],
    DeleteMoves "action-delete" [],
    Games "action-games" ["Cmd+G"],
    PreviousGame "action-previous-game" ["PageUp"],
    NextGame "action-next-game" ["PageDown"],
    Flip "action-flip" ["Cmd+F"],
    TurnBoard "action-turn-board" [],
    Coordinates "action-coordinates" [],
    MoveHints "action-move-hints" [],
    Sound "action-sound" [],
    FullScreen "action-full-screen" ["F11"],
    FocusBoard "action-focus-board" ["F6"],
    FocusMenus "action-focus-menus" ["F10"],
    HowToPlay "action-how-to-play" ["F1"],
    Shortcuts "action-shortcuts" [],
    About "action-about" [],
}

impl App {
    /// Whether `action` can be done now. A dialog stops all but quitting.
    pub(crate) fn allows(&self, action: Action) -> bool {
        use Action::*;
        let (game, at_start) = (self.game(), self.game().current() == NodeId::ROOT);

        match action {
            Quit => true,
            _ if self.dialog.is_some() => false,
            Flip | TurnBoard | Coordinates | MoveHints | Sound | FullScreen | FocusBoard | FocusMenus | CopyFen
            | HowToPlay | Shortcuts | About => true,
            Paste => self.picking.is_none(),
            _ if self.editor.is_some() => false,
            NewGame | Open | Save | SaveAs | ExportPdn | ExportMainLine | ExportPng | ExportSvg | HouseRules
            | SetUp => self.picking.is_none(),
            CopyPdn | CopyMainLine | Details | Analysis | Study => true,
            Rematch => self.picking.is_none() && (self.view.outcome.is_some() || game.result().is_some()),
            Pause => game.is_clock_running(),
            Resume => self.can_resume(),
            OfferDraw | Resign => self.is_playing() && game.players.iter().any(|player| player.computer.is_none()),
            PlayOn => game.is_at_draw_limit(),
            Undo => self.can_undo(),
            Redo => self.withdrawn_here().is_some() || game.next_on_line().is_some(),
            First | Back | DeleteMoves => !at_start,
            Forward | Last => game.next_on_line().is_some(),
            Autoplay | Review => game.line().len() > 1,
            Hint => self.accepts_moves() && !game.legal_moves().is_empty(),
            NextVariation => self.next_variation().is_some(),
            MainLine | Promote => game.node().ply as usize >= self.view.plies_on_main_line,
            Games => self.picking.is_none() && self.collection.is_some(),
            PreviousGame => self.picking.is_none() && self.neighbouring_game(-1).is_some(),
            NextGame => self.picking.is_none() && self.neighbouring_game(1).is_some(),
        }
    }

    /// Whether `action` is switched on; `None` if it is no switch.
    pub(crate) fn is_on(&self, action: Action) -> Option<bool> {
        Some(match action {
            Action::Autoplay => self.autoplay.is_some(),
            Action::Analysis => self.coach.is_analysing,
            Action::Study => self.is_studying,
            Action::TurnBoard => self.settings.turn_board,
            Action::Coordinates => self.settings.coordinates,
            Action::MoveHints => self.settings.move_hints,
            Action::Sound => self.settings.sound,
            _ => return None,
        })
    }
}
