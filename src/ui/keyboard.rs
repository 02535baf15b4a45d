//! Shortcuts, typed moves, the clipboard and dropped files.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers};

use super::widgets::Viewer;
use crate::app::{Action, Command, Edit};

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

/// Takes the input that is meant for the game, before any widget sees it.
pub(super) fn read(context: &Context, viewer: &mut Viewer, board_has_focus: bool) {
    let dropped = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    viewer.commands.extend(dropped.map(Command::OpenFile));
    let is_writing = context.text_edit_focused();
    let is_free = viewer.app.dialog.is_none() && !is_writing && !egui::Popup::is_any_open(context);
    let has_focus = context.memory(|memory| memory.focused().is_some());
    let mut took_arrow = false;
    context.input_mut(|input| {
        let (modifiers, mut is_typing) = (input.modifiers, !viewer.app.entry.typed.is_empty());
        input.events.retain(|event| {
            let commands: Vec<Command> = match *event {
                Event::Key { key: Key::Enter, pressed: true, .. } if is_free && is_typing => vec![Command::PlayTyped],
                Event::Key { key: Key::Space, .. } if is_free && is_typing => return false,
                Event::Key { key: Key::Backspace, pressed: true, .. } if is_free => vec![Command::Backspace],
                Event::Key { key: Key::Escape, pressed: true, .. }
                    if is_free && viewer.app.editor.is_some() && !has_focus =>
                {
                    vec![Command::Edit(Edit::Cancel)]
                }
                Event::Key { key: Key::Escape, pressed: true, .. } if is_free => vec![Command::Cancel],
                Event::Key {
                    key: Key::ArrowUp | Key::ArrowDown, pressed: true, modifiers: Modifiers::NONE, ..
                } if is_free && !has_focus => {
                    took_arrow = true;
                    vec![Action::FocusBoard.into()]
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    let moves_caret = matches!(
                        key,
                        Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End | Key::PageUp | Key::PageDown
                    );
                    let is_taken = (is_writing && (moves_caret || matches!(key, Key::Z | Key::Y)))
                        || (moves_caret && !is_free)
                        || (board_has_focus && matches!(key, Key::ArrowLeft | Key::ArrowRight));
                    let action = bound_action(viewer, key, modifiers).filter(|_| !is_taken);
                    took_arrow |= action.is_some() && moves_caret;
                    action.into_iter().map(Into::into).collect()
                }
                // The clipboard's keys arrive as these, and not as key presses.
                Event::Copy if is_free => vec![if modifiers.shift { Action::CopyFen } else { Action::CopyPdn }.into()],
                Event::Paste(ref text) if is_free => vec![Command::Pasted(text.clone())],
                Event::Text(ref text) if is_free && viewer.app.editor.is_none() && (is_typing || text != " ") => {
                    is_typing = true;
                    text.chars().map(Command::Type).collect()
                }
                _ => Vec::new(),
            };
            let is_unused = commands.is_empty();
            viewer.commands.extend(commands);
            is_unused
        });
    });
    if took_arrow {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn bound_action(viewer: &Viewer, key: Key, modifiers: Modifiers) -> Option<Action> {
    let is_pressed =
        |shortcut: KeyboardShortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers);
    let bound =
        Action::ALL.iter().copied().filter(|action| action.keys().iter().copied().filter_map(parse).any(is_pressed));
    bound
        .filter(|action| !matches!(action, Action::Paste | Action::CopyPdn | Action::CopyFen))
        .find(|&action| viewer.app.allows(action))
}
