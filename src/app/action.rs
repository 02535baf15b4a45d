//! The one table behind every menu item, shortcut, button and line of the shortcut help.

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
    RematchAdjusted "action-rematch-adjusted" [],
    RematchAtLevel "action-rematch-at-level" [],
    ClubGame "action-club-game" [],
    EnterScoreSheet "action-score-sheet" [],
    EditAsSheet "action-edit-as-sheet" [],
    FillCaptures "action-fill-captures" [],
    Open "action-open" ["Cmd+O"],
    Save "action-save" ["Cmd+S"],
    SaveAs "action-save-as" ["Cmd+Shift+S"],
    ExportPdn "action-export-pdn" ["Cmd+E"],
    ExportMainLine "action-export-main-line" [],
    ExportMatch "action-export-match" [],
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
    Leave "action-leave" [],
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
    SolveEndings "action-solve-endings" [],
    AddEngine "action-add-engine" [],
    RemoveEngine "action-remove-engine" [],
    Review "action-review" ["Cmd+R"],
    Annotate "action-annotate" [],
    Study "action-study" ["Cmd+K"],
    NextVariation "action-next-variation" ["Alt+Down"],
    MainLine "action-main-line" [],
    Promote "action-promote" [],
    DeleteMoves "action-delete" [],
    ReplaceMove "action-replace-move" ["F2"],
    Games "action-games" ["Cmd+G"],
    PreviousGame "action-previous-game" ["PageUp"],
    NextGame "action-next-game" ["PageDown"],
    AddToLibrary "action-add-to-library" [],
    AddToFile "action-add-to-file" [],
    AddToNewFile "action-add-to-new-file" [],
    DeleteGame "action-delete-game" [],
    RestoreGame "action-restore-game" [],
    SaveLibrary "action-save-library" [],
    SaveLibraryAs "action-save-library-as" [],
    ExportListed "action-export-listed" [],
    Print "action-print" ["Cmd+Shift+P"],
    PrintListed "action-print-listed" [],
    CloseLibrary "action-close-library" [],
    Learn "action-learn" [],
    Puzzles "action-puzzles" [],
    Solve "action-solve" [],
    ShowMe "action-show-me" [],
    StartAgain "action-start-again" [],
    Previous "action-previous" ["PageUp"],
    Next "action-next" ["PageDown"],
    KeepPuzzle "action-keep-puzzle" [],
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
    Log "action-log" [],
    About "action-about" [],
}
