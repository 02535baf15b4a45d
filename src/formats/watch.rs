//! Progress reports from long work.

use std::ops::ControlFlow;

/// Is told what share of some long work is done, and may cut it short.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;
