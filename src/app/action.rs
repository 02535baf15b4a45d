//! The one table behind every menu item, shortcut, button and line of the shortcut help.

use crate::words::tr;

macro_rules! actions {
    ($($(#[$doc:meta])* $scope:ident($kind:ident) { $($name:ident $label:literal [$($keys:literal),*],)* })*) => {
        /// Something that the user can ask for by name. Its scope says which part of the app does it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action {
            $($scope($kind),)*
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum $kind {
                $($name,)*
            }

            impl From<$kind> for Action {
                fn from(action: $kind) -> Self {
                    Self::$scope(action)
                }
            }

            impl PartialEq<$kind> for Action {
                fn eq(&self, other: &$kind) -> bool {
                    *self == Self::$scope(*other)
                }
            }
        )*

        impl Action {
            pub(crate) const ALL: &[Self] = &[$($(Self::$scope($kind::$name),)*)*];

            pub(crate) fn label(self) -> String {
                tr!(match self {
                    $($(Self::$scope($kind::$name) => $label,)*)*
                })
            }

            /// The shortcuts, of which menus show the first. `Cmd` is Ctrl except on macOS. None is a bare letter
            /// or digit, since those type moves.
            pub(crate) fn keys(self) -> &'static [&'static str] {
                match self {
                    $($(Self::$scope($kind::$name) => &[$($keys),*],)*)*
                }
            }
        }
    };
}

actions! {
    /// For the game on the board and the open file.
    File(FileAction) {
        Open "action-open" ["Cmd+O"],
        Save "action-save" ["Cmd+S"],
        SaveAs "action-save-as" ["Cmd+Shift+S"],
        AddToFile "action-add-to-file" [],
        AddToOpenFile "action-add-to-open-file" [],
        ExportPicture "action-export-picture" ["Cmd+E"],
        ExportPdf "action-export-pdf" ["Cmd+Shift+P"],
        CloseFile "action-close-file" [],
        Quit "action-quit" ["Cmd+Q"],
    }

    /// For the list on screen, or else the open files.
    List(ListAction) {
        OpenAnother "action-open-another" [],
        MoveUp "action-move-up" ["Cmd+Up"],
        MoveDown "action-move-down" ["Cmd+Down"],
        PreviousGame "action-previous-game" ["PageUp"],
        NextGame "action-next-game" ["PageDown"],
        DeleteGames "action-delete-games" [],
        RestoreGames "action-restore-games" [],
        SaveChosen "action-save-chosen" [],
        AddChosen "action-add-chosen" [],
        PrintChosen "action-print-chosen" [],
    }

    /// Copying and pasting.
    Clipboard(ClipboardAction) {
        CopyPdn "action-copy-pdn" ["Cmd+C"],
        CopyMainLine "action-copy-main-line" [],
        CopyFen "action-copy-fen" ["Cmd+Shift+C"],
        Paste "action-paste" ["Cmd+V"],
    }

    /// For the window and its settings.
    Window(WindowAction) {
        TurnBoard "action-turn-board" [],
        Coordinates "action-coordinates" [],
        MoveHints "action-move-hints" [],
        Sound "action-sound" [],
        SayAgain "action-say-again" ["F4"],
        ReadAloud "action-read-aloud" [],
        Helper "action-helper" [],
        ClubTools "action-club-tools" [],
        AddEngine "action-add-engine" [],
        RemoveEngine "action-remove-engine" [],
        FullScreen "action-full-screen" ["F11"],
        FocusBoard "action-focus-board" ["F6"],
        FocusMenus "action-focus-menus" ["F10"],
    }

    /// Each opens or closes an activity.
    Page(PageAction) {
        NewGame "action-new" ["Cmd+N"],
        ClubGame "action-club-game" [],
        EnterScoreSheet "action-score-sheet" [],
        EditAsSheet "action-edit-as-sheet" [],
        Details "action-details" ["Cmd+I"],
        HouseRules "action-house-rules" [],
        SetUp "action-set-up" [],
        AddProblem "action-add-problem" [],
        CorrectDiagram "action-correct-diagram" [],
        OurGames "our-games" ["Cmd+Shift+G"],
        People "action-people" [],
        MatchGames "action-match-games" [],
        Games "action-games" ["Cmd+G"],
        Study "action-study" ["Cmd+K"],
        Analysis "action-analysis" ["Cmd+L"],
        Annotate "action-annotate" [],
        Review "action-review" ["Cmd+R"],
        Learn "action-learn" ["F3"],
        Puzzles "action-puzzles" [],
        Solve "action-solve" [],
        HowToPlay "action-how-to-play" ["F1"],
        Shortcuts "action-shortcuts" [],
        Log "action-log" [],
        About "action-about" [],
        Leave "action-leave" [],
        CarryOn "action-resume" [],
    }

    /// For the board that is on screen.
    Play(PlayAction) {
        Rematch "action-rematch" [],
        RematchAdjusted "action-rematch-adjusted" [],
        RematchAtLevel "action-rematch-at-level" [],
        NextStep "action-next" [],
        PlayAnyway "action-play-anyway" [],
        Pause "action-pause" ["Cmd+P"],
        Resume "action-resume" ["Cmd+P"],
        OfferDraw "action-offer-draw" [],
        Resign "action-resign" [],
        PlayOn "action-play-on" [],
        Undo "action-undo" ["Cmd+Z"],
        Redo "action-redo" ["Cmd+Shift+Z", "Cmd+Y"],
        First "action-first" ["Home"],
        Back "action-back" ["Left"],
        Forward "action-forward" ["Right"],
        Last "action-last" ["End"],
        Autoplay "action-autoplay" ["F5"],
        Hint "action-hint" ["Cmd+T"],
        NextVariation "action-next-variation" ["Alt+Down"],
        MainLine "action-main-line" [],
        Promote "action-promote" [],
        DeleteMoves "action-delete" [],
        ReplaceMove "action-replace-move" ["F2"],
        KeepLine "action-keep-line" [],
        StopLooking "button-back-to-game" [],
        FillCaptures "action-fill-captures" [],
        ShowAnswer "action-show-answer" [],
        Projector "action-projector" ["F9"],
        Flip "action-flip" ["Cmd+F"],
    }

    /// For lessons, puzzles, problems and the review.
    Exercise(ExerciseAction) {
        ShowMe "action-show-me" [],
        StartAgain "action-start-again" [],
        Previous "action-previous" ["PageUp"],
        Next "action-next" ["PageDown"],
        KeepPuzzle "action-keep-puzzle" [],
        AddAsProblem "action-add-as-problem" [],
    }
}
