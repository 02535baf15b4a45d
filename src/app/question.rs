//! The questions that must be answered before anything else can be done.

use std::path::PathBuf;

use super::files::{Content, Departure, Purpose, Remedy};
use crate::rules::Side;
use crate::words::Sentence;

#[derive(Debug)]
pub(crate) enum Question {
    /// Whether to save the game before it is left.
    Unsaved(Departure),
    /// Whether to save the open library before it is left.
    UnsavedLibrary(Departure),
    /// Whether to save a library in another way, and where to go then.
    Remedy(Box<Remedy>, Option<Departure>),
    /// Whether to write over a file.
    Replace {
        text: String,
        content: Content,
        path: PathBuf,
    },
    /// Stands in for the system's file dialog.
    Path {
        purpose: Purpose,
        title: String,
        suggestion: String,
    },
    Resign,
    DrawOffer,
    Problem(Sentence),
}

/// How a question was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Confirm,
    /// Do not save.
    Discard,
    Cancel,
    Resigns(Side),
    Path(String),
}
