//! The pages of the Help menu.

use std::sync::LazyLock;

use egui::{Align2, Rect, Ui};

use crate::app::activity::help::Help;
use crate::app::{Action, PageAction};
use crate::ui::panels::{self, Viewer, shortcut_text};
use crate::ui::theme::{size, text};
use crate::ui::widgets::{Cut, Text, next_row, region, scroll_area};
use crate::words::{self, tr};

/// Every action that has a key, under a title. What a family needs comes first.
const SHORTCUTS: [(&str, &[Action]); 6] = {
    use Action::{Clipboard, Exercise, File, List, Page, Play, Window};

    use crate::app::ClipboardAction::*;
    use crate::app::ExerciseAction::*;
    use crate::app::FileAction::*;
    use crate::app::ListAction::*;
    use crate::app::PageAction::*;
    use crate::app::PlayAction::*;
    use crate::app::WindowAction::*;
    [
        (
            "keys-playing",
            &[
                Page(NewGame),
                Play(Undo),
                Play(Redo),
                Play(Hint),
                Play(Flip),
                Play(Pause),
                Play(Resume),
                Page(HowToPlay),
                Page(Learn),
            ],
        ),
        ("keys-window", &[Window(FocusBoard), Window(FocusMenus), Window(FullScreen), File(Quit)]),
        ("keys-looking-back", &[Play(Back), Play(Forward), Play(First), Play(Last), Play(Autoplay)]),
        (
            "keys-files",
            &[
                Page(OurGames),
                File(Open),
                File(Save),
                File(SaveAs),
                Page(Details),
                File(ExportPicture),
                File(ExportPdf),
                Clipboard(CopyPdn),
                Clipboard(CopyFen),
                Clipboard(Paste),
            ],
        ),
        ("menu-learn", &[Exercise(Previous), Exercise(Next), Page(Review), Window(SayAgain)]),
        (
            "keys-club",
            &[
                Page(Study),
                Page(Analysis),
                Play(NextVariation),
                Play(ReplaceMove),
                Page(Games),
                List(PreviousGame),
                List(NextGame),
                List(MoveUp),
                List(MoveDown),
                Play(Projector),
            ],
        ),
    ]
};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, page: &Help) {
    let title = match page {
        Help::Keyboard => Action::from(PageAction::Shortcuts).label(),
        Help::Log { .. } => Action::from(PageAction::Log).label(),
        Help::About => format!("Draughts {}", env!("CARGO_PKG_VERSION")),
    };
    let rest = panels::page(ui, viewer, &title, size::WIDEST_TEXT);
    match page {
        Help::Keyboard => panels::scrolling(ui, rest, "keyboard", keyboard),
        Help::Log { lines, path } => panels::scrolling(ui, rest, "log", |ui| log(ui, lines, path)),
        Help::About => about(ui, rest),
    }
}

fn keyboard(ui: &mut Ui) {
    for id in ["keys-typing", "keys-cursor", "keys-escape", "keys-drawing"] {
        Text::new(&tr!(id), text::BODY).paragraph(ui, size::SMALL_GAP);
    }
    for (title, actions) in SHORTCUTS {
        ui.add_space(size::SMALL_GAP);
        let heading = next_row(ui, size::MOVE_ROW, 0.0);
        Text::new(&tr!(title), text::BODY_BOLD).show(ui, heading);
        for &action in actions {
            let mut row = next_row(ui, size::MOVE_ROW, 0.0);
            let keys = row.cut_right(row.width() * size::LABEL_SHARE, 0.0);
            Text::new(action.label().trim_end_matches('…'), text::BODY).show(ui, row);
            Text::new(&shortcut_text(ui, action), text::BODY).quiet().show(ui, keys);
        }
    }
}

fn log(ui: &mut Ui, lines: &[String], path: &str) {
    let intro = if lines.is_empty() { tr!("log-empty") } else { tr!("log-place", file = path) };
    Text::new(&intro, text::BODY).paragraph(ui, size::SMALL_GAP);
    for line in lines {
        Text::new(line, text::SMALL).quiet().paragraph(ui, size::SMALL_GAP);
    }
}

/// The licences run to thousands of lines, of which only those in sight are laid out.
fn about(ui: &mut Ui, mut rest: Rect) {
    static LINES: LazyLock<Vec<String>> = LazyLock::new(|| words::LICENCES.lines().flat_map(wrapped).collect());
    for id in ["about-purpose", "about-licences"] {
        let words = tr!(id);
        let paragraph = Text::new(&words, text::BODY);
        paragraph.show(ui, rest.cut_top(paragraph.height(ui, rest.width()), size::SMALL_GAP));
    }
    let height = text::SMALL.line_height();
    let ui = &mut region(ui, rest, "licences");
    scroll_area().show_rows(ui, height, LINES.len(), |ui, visible| {
        panels::scroll_by_keys(ui, rest.height());
        for line in LINES.get(visible).unwrap_or_default() {
            let row = next_row(ui, height, 0.0);
            Text::new(line, text::SMALL).quiet().align(Align2::LEFT_TOP).show(ui, row);
        }
    });
}

fn wrapped(paragraph: &str) -> Vec<String> {
    const LONGEST_LINE: usize = 80;
    let mut lines = vec![String::new()];
    for word in paragraph.split_whitespace() {
        // A line of equals signs or dashes is only a rule.
        let word = if word.starts_with("====") || word.starts_with("----") { "———" } else { word };
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.len() + word.len() < LONGEST_LINE => *line = format!("{line} {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::{Action, SHORTCUTS};

    #[test]
    fn the_help_lists_each_shortcut_once() {
        for action in Action::ALL {
            let listed = SHORTCUTS.iter().flat_map(|(_, actions)| *actions).filter(|&it| it == action).count();
            assert_eq!(listed, usize::from(!action.keys().is_empty()), "{action:?}");
        }
    }
}
