//! Bytes to tokens. Nothing here knows where a game begins, or what is legal.

mod braces;
pub(super) mod lexer;
pub(super) mod numbering;
mod plain;
pub(super) mod score;
pub(super) mod setup;
pub(super) mod tag;
pub(super) mod text;
pub(super) mod word;
pub(super) mod written;
