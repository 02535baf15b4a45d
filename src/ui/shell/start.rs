//! Opening the window, or saying why it cannot be opened.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use clap::Parser;

use super::desktop::System;
use super::export;
use super::window::Window;
use crate::app::{Launch, Settings};
use crate::hub::end_all_engines;
use crate::rules::Variant;
use crate::storage::UserFolders;
use crate::words::{self, Language, tr};

/// Draughts and checkers for two people at one computer.
///
/// With no arguments, it carries on with the last game.
#[derive(Parser)]
#[command(name = "draughts", version)]
struct Arguments {
    /// A saved game or a PDN file to open
    #[arg(conflicts_with = "fen")]
    file: Option<PathBuf>,
    /// Start a game of this variant, as `draughts-cli variants` lists them
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    variant: Option<Variant>,
    /// Start from this position, such as "W:W21,22,K30:B1,K2"
    #[arg(long)]
    fen: Option<String>,
}

/// Opens the window with the arguments of this process, and returns when it is closed. Call it on the main thread.
///
/// The exit status is 0 after a normal close, 1 for a bad position or if no window can be opened, and 2 for wrong usage.
pub fn run_window() -> ExitCode {
    Language::of_system().select();
    let Arguments { file, variant, fen } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => {
            show_if_unheard(&usage.to_string());
            return crate::cli::report_usage(&usage);
        }
    };
    let mut launch = Launch::new(UserFolders::of_user());
    launch.documents = UserFolders::documents();
    launch.file = file;
    launch.variant = variant;
    launch.fen = fen;
    let position = launch.fen.as_ref().map(|fen| launch.rules().parse_fen(fen)).transpose();
    let Err(message) =
        position.map_err(|error| words::fen_error(&error)).and_then(|_| open(launch).map_err(|cause| explain(&cause)))
    else {
        return ExitCode::SUCCESS;
    };
    show_if_unheard(&message);
    // If standard error is closed too, there is nobody left to tell.
    writeln!(std::io::stderr(), "draughts: {message}").ok();
    ExitCode::FAILURE
}

/// Windows gives a windowed program no console, so what it prints is lost unless it is redirected.
fn show_if_unheard(message: &str) {
    #[cfg(windows)]
    let is_unheard = std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null();
    #[cfg(not(windows))]
    let is_unheard = false;
    if is_unheard {
        rfd::MessageDialog::new().set_title("Draughts").set_description(message).show();
    }
}

fn native_options(settings: &Settings) -> eframe::NativeOptions {
    let size = |size: [u16; 2]| size.map(f32::from);
    let viewport = egui::ViewportBuilder::default()
        .with_title("Draughts")
        .with_app_id("draughts")
        .with_icon(export::icon().unwrap_or_default())
        .with_inner_size(size(settings.window_size))
        .with_min_inner_size(size(Settings::SMALLEST_WINDOW));
    eframe::NativeOptions {
        viewport,
        renderer: eframe::Renderer::Glow,
        system_font_fallback: false,
        ..Default::default()
    }
}

/// The window libraries panic when some system libraries are missing, so until the window is up a panic is an error.
fn open(launch: Launch) -> Result<(), String> {
    static IS_STARTING: AtomicBool = AtomicBool::new(false);
    static COMPLAINT: Mutex<String> = Mutex::new(String::new());
    let complaint = || COMPLAINT.lock().unwrap_or_else(PoisonError::into_inner);
    let usual_hook = panic::take_hook();
    let home = launch.home.clone();
    panic::set_hook(Box::new(move |info| {
        if let Some(home) = &home {
            home.write_to_log(&info.to_string());
        }
        match info.payload_as_str() {
            Some(message) if IS_STARTING.load(Ordering::Relaxed) => message.clone_into(&mut complaint()),
            _ => usual_hook(info),
        }
    }));
    IS_STARTING.store(true, Ordering::Relaxed);
    let options = native_options(&launch.settings);
    let window = Arc::new(OnceLock::new());
    let system = System::new(window.clone());
    let create: eframe::AppCreator = Box::new(|creation| {
        IS_STARTING.store(false, Ordering::Relaxed);
        window.set(creation.egui_ctx.clone()).ok();
        // Players' names may be in any script.
        creation.egui_ctx.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        Ok(Box::new(Window::new(&creation.egui_ctx, launch, Box::new(system))))
    });
    let ended = panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Draughts", options, create)));
    end_all_engines();
    let never_started = IS_STARTING.swap(false, Ordering::Relaxed);
    match ended {
        Ok(ended) => ended.map_err(|error| error.to_string()),
        Err(_) if never_started => Err(complaint().clone()),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// What is missing and what to install, from the complaint of a window library.
pub(in crate::ui) fn explain(complaint: &str) -> String {
    const PACKAGES: [(&str, &str); 4] = [
        ("xkbcommon", "libxkbcommon-x11-0"),
        ("xlib", "libx11-6 libx11-xcb1 libxcursor1 libxi6"),
        ("wayland library", "libwayland-client0"),
        ("gl", "libgl1 libegl1 libgl1-mesa-dri"),
    ];
    // The complaint may begin with the place in a library's source where it arose, and end in a dump of settings.
    let cause =
        complaint.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(complaint, |(_, cause)| cause);
    let cause = cause.split(": ConfigTemplate").next().unwrap_or(cause);
    let advice = match PACKAGES.iter().find(|(sign, _)| cause.to_lowercase().contains(sign)) {
        _ if !cfg!(target_os = "linux") => String::new(),
        Some((_, packages)) => tr!("start-install", packages = *packages),
        None => tr!("start-no-display"),
    };
    format!("{}\n{advice}", tr!("start-failed", cause = cause.trim()))
}
