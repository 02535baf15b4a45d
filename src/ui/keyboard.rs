//! Shortcuts, typed moves, the clipboard and dropped files.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers};

use super::widgets::Viewer;
use crate::app::{Action, App, Command, Edit};

/// Reads a shortcut of the action table, such as `Cmd+Shift+S`.
pub(super) fn parse(keys: &str) -> Option<KeyboardShortcut> {
    let held = |name: &str, modifier: Modifiers| if keys.contains(name) { modifier } else { Modifiers::NONE };
    let modifiers = held("Cmd+", Modifiers::COMMAND) | held("Shift+", Modifiers::SHIFT) | held("Alt+", Modifiers::ALT);
    Some(KeyboardShortcut::new(modifiers, Key::from_name(keys.rsplit('+').next()?)?))
}

/// The action's first shortcut as this system writes it; empty if it has none.
pub(super) fn shortcut_text(context: &Context, action: Action) -> String {
    let text = action
        .keys()
        .first()
        .copied()
        .and_then(parse)
        .map(|shortcut| context.format_shortcut(&shortcut))
        .unwrap_or_default();
    [("Left", "←"), ("Right", "→"), ("Down", "↓")]
        .into_iter()
        .fold(text, |text, (name, arrow)| if text.contains("Page") { text } else { text.replace(name, arrow) })
}

/// Who, apart from the game, has a claim on the keyboard.
struct Focus {
    on_board: bool,
    in_text_field: bool,
    on_nothing: bool,
    /// No dialog, menu or text field is taking keys.
    is_free: bool,
}

/// Takes the input that is meant for the game, before any widget sees it.
pub(super) fn read(context: &Context, viewer: &mut Viewer, board_has_focus: bool) {
    let dropped = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    viewer.commands.extend(dropped.map(Command::OpenFile));

    let (app, in_text_field) = (viewer.app, context.text_edit_focused());
    let focus = Focus {
        on_board: board_has_focus,
        in_text_field,
        on_nothing: context.memory(|memory| memory.focused().is_none()),
        is_free: app.dialog.is_none() && !in_text_field && !egui::Popup::is_any_open(context),
    };
    let (mut is_typing, mut took_arrow) = (!app.entry.typed.is_empty(), false);
    context.input_mut(|input| {
        for event in std::mem::take(&mut input.events) {
            let for_board = focus.is_free.then(|| board_commands(app, &event, &focus, is_typing));
            let Some(commands) = for_board.flatten().or_else(|| Some(vec![shortcut(app, &event, &focus)?.into()])) else {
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

/// What `event` means for the move being entered and for the clipboard; `None` if nothing.
fn board_commands(app: &App, event: &Event, focus: &Focus, is_typing: bool) -> Option<Vec<Command>> {
    let command = match *event {
        Event::Key { key: Key::Space, .. } if is_typing => return Some(Vec::new()),
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::Enter if is_typing => Command::PlayTyped,
            Key::Backspace => Command::Backspace,
            Key::Escape if app.editor.is_some() && focus.on_nothing => Command::Edit(Edit::Cancel),
            Key::Escape => Command::Cancel,
            Key::ArrowUp | Key::ArrowDown if focus.on_nothing && modifiers.is_none() => Action::FocusBoard.into(),
            _ => return None,
        },
        // The clipboard's keys arrive as these, and not as key presses.
        Event::Copy => Action::CopyPdn.into(),
        Event::Paste(ref text) => Command::Pasted(text.clone()),
        Event::Text(ref text) if app.editor.is_none() && (is_typing || text != " ") => {
            return Some(text.chars().map(Command::Type).collect());
        }
        _ => return None,
    };
    Some(vec![command])
}

fn moves_caret(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End | Key::PageUp | Key::PageDown)
}

/// The action whose shortcut `event` is, unless a widget has a better claim on that key.
fn shortcut(app: &App, event: &Event, focus: &Focus) -> Option<Action> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    let is_taken = (focus.in_text_field && matches!(key, Key::Z | Key::Y))
        || (!focus.is_free && moves_caret(key))
        || (focus.on_board && matches!(key, Key::ArrowLeft | Key::ArrowRight));
    bound_action(app, key, modifiers).filter(|_| !is_taken)
}

fn bound_action(app: &App, key: Key, modifiers: Modifiers) -> Option<Action> {
    let is_pressed =
        |shortcut: KeyboardShortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers);
    let bound =
        Action::ALL.iter().copied().filter(|action| action.keys().iter().copied().filter_map(parse).any(is_pressed));
    bound.filter(|action| !matches!(action, Action::Paste | Action::CopyPdn)).find(|&action| app.allows(action))
}
