//! Draughts in a window.

// Windows would otherwise open a console beside it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    draughts::run_window()
}
