//! The shortcuts of the action table, as keys and as text.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::app::Action;

/// Reads a shortcut of the action table, such as `Cmd+Shift+S`.
pub(in crate::ui) fn parse_shortcut(keys: &str) -> Option<KeyboardShortcut> {
    let held = |name: &str, modifier: Modifiers| if keys.contains(name) { modifier } else { Modifiers::NONE };
    let modifiers = held("Cmd+", Modifiers::COMMAND) | held("Shift+", Modifiers::SHIFT) | held("Alt+", Modifiers::ALT);
    Some(KeyboardShortcut::new(modifiers, Key::from_name(keys.rsplit('+').next()?)?))
}

/// The action's first shortcut as this system writes it; empty if it has none.
pub(in crate::ui) fn shortcut_text(context: &Context, action: Action) -> String {
    let Some(shortcut) = action.keys().first().copied().and_then(parse_shortcut) else { return String::new() };
    let text = context.format_shortcut(&shortcut);
    if text.contains("Page") {
        return text;
    }
    text.replace("Left", "←").replace("Right", "→").replace("Up", "↑").replace("Down", "↓")
}
