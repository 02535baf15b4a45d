//! Shortcuts, typed moves, the clipboard and dropped files.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut};

use crate::app::board::Gesture;
use crate::app::{Action, App, ClipboardAction, Command, ExerciseAction, PageAction, WindowAction};
use crate::ui::panels::{Viewer, parse_shortcut};

/// Who, apart from the activity, has a claim on the keyboard.
struct Focus {
    on_board: bool,
    in_text_field: bool,
    on_nothing: bool,
    /// A question or a menu is taking the keys.
    is_taken: bool,
}

/// Takes the input that is meant for the activity, before any widget sees it.
pub(super) fn read(context: &Context, viewer: &mut Viewer) {
    let dropped = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    viewer.send_some(dropped.map(Command::OpenFile));

    let app = viewer.app;
    let focus = Focus {
        on_board: viewer.board.has_focus(context),
        in_text_field: context.text_edit_focused(),
        on_nothing: context.memory(|memory| memory.focused().is_none()),
        is_taken: app.question().is_some() || app.loading_progress().is_some() || egui::Popup::is_any_open(context),
    };
    let mut is_typing = app.activity().is_typing();
    let mut took_arrow = false;
    context.input_mut(|input| {
        for event in std::mem::take(&mut input.events) {
            let for_activity = (!focus.is_taken && !focus.in_text_field).then(|| activity_commands(app, &event, &focus, is_typing));
            let Some(commands) = for_activity.flatten().or_else(|| Some(vec![shortcut(app, &event, &focus)?.into()])) else {
                input.events.push(event);
                continue;
            };
            is_typing |= matches!(event, Event::Text(_));
            took_arrow |= matches!(event, Event::Key { key, .. } if moves_caret(key) || matches!(key, Key::ArrowUp | Key::ArrowDown));
            viewer.commands.extend(commands);
        }
    });
    // egui has already planned to move the focus with that key.
    if took_arrow {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// What `event` means for the move being entered, the page and the clipboard; `None` if nothing.
fn activity_commands(app: &App, event: &Event, focus: &Focus, is_typing: bool) -> Option<Vec<Command>> {
    let takes_moves =
        || app.scene().is_some_and(|scene| !scene.liftable.is_empty()) || app.allows(ExerciseAction::StartAgain);
    let command = match *event {
        Event::Key { key: Key::Space, .. } if is_typing => return Some(Vec::new()),
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::Enter if is_typing => Gesture::PlayTyped.into(),
            Key::Enter if focus.on_board && app.activity().is_solved() => ExerciseAction::Next.into(),
            Key::Backspace => Gesture::Backspace.into(),
            Key::Escape => escape(app, is_typing),
            Key::ArrowUp | Key::ArrowDown if focus.on_nothing && modifiers.is_none() && takes_moves() => {
                WindowAction::FocusBoard.into()
            }
            _ => return None,
        },
        // The clipboard's keys arrive as these, and not as key presses.
        Event::Copy => ClipboardAction::CopyPdn.into(),
        Event::Paste(ref text) => Command::Pasted(text.clone()),
        Event::Text(ref text) if (is_typing || text != " ") && takes_moves() => {
            return Some(text.chars().map(|letter| Gesture::Type(letter).into()).collect());
        }
        _ => return None,
    };
    Some(vec![command])
}

/// Escape takes back an unfinished move, and otherwise leaves any page but the game.
fn escape(app: &App, is_typing: bool) -> Command {
    let activity = app.activity();
    let is_entering = is_typing || app.scene().is_some_and(|scene| scene.is_move_begun || !scene.reachable.is_empty());
    if activity.shows_game() || is_entering { Gesture::Cancel.into() } else { PageAction::Leave.into() }
}

fn moves_caret(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End | Key::PageUp | Key::PageDown)
}

/// The action whose shortcut `event` is, unless a widget has a better claim on that key.
fn shortcut(app: &App, event: &Event, focus: &Focus) -> Option<Action> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    let is_taken = (focus.in_text_field && matches!(key, Key::Z | Key::Y))
        || ((focus.is_taken || focus.in_text_field) && moves_caret(key))
        || (focus.on_board && matches!(key, Key::ArrowLeft | Key::ArrowRight));
    let is_pressed = |keys: KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
    let is_bound = |action: Action| action.keys().iter().copied().filter_map(parse_shortcut).any(is_pressed);
    let has_own_event = |action| matches!(action, Action::Clipboard(ClipboardAction::Paste | ClipboardAction::CopyPdn));
    Action::ALL.iter().copied().find(|&it| !is_taken && is_bound(it) && !has_own_event(it) && app.allows(it))
}
