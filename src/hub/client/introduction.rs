//! What an engine says about itself.

use std::path::Path;

use super::EngineError;
use super::conversation::{Conversation, Patience};
use crate::computer::Stop;
use crate::hub::message::Message;
use crate::hub::notation::read_variant;
use crate::rules::{Rules, Variant, excerpt};

/// An engine's name, and the variants that it plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Introduction {
    /// With its version, as in "Scan 3.1", or else the name of its file. It is short, and on one line.
    pub(crate) name: String,
    /// Those that we know. An engine that names none plays international draughts.
    variants: Vec<OfferedVariant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OfferedVariant {
    /// The engine's word for it; `None` if there is nothing to choose.
    pub(super) value: Option<String>,
    pub(super) variant: Variant,
}

impl Introduction {
    /// Starts `program`, asks who it is, and ends it again. The engine loads nothing, so this is quick.
    pub(crate) fn of(program: &Path, stop: Stop) -> Result<Self, EngineError> {
        Self::ask(&mut Conversation::start(program, Patience::USUAL)?, program, stop)
    }

    pub(super) fn ask(conversation: &mut Conversation, program: &Path, stop: Stop) -> Result<Self, EngineError> {
        let name = excerpt(&program.file_stem().unwrap_or_default().to_string_lossy());
        let variants = vec![OfferedVariant { value: None, variant: Variant::International }];
        let mut introduction = Self { name, variants };
        conversation.send(&Message::new("hub"));
        let patience = conversation.patience.introduction;
        match conversation.wait_for("wait", patience, stop, &mut |message| introduction.hear(message)) {
            Ok(_) => Ok(introduction),
            Err(EngineError::Hangs | EngineError::Died(None)) => Err(EngineError::NotAnEngine),
            Err(error) => Err(error),
        }
    }

    fn hear(&mut self, message: &Message) {
        match (message.command(), message.get("name")) {
            ("id", Some(name)) if !name.trim().is_empty() => {
                self.name = excerpt(format!("{name} {}", message.get("version").unwrap_or_default()).trim());
            }
            ("param", Some("variant")) => {
                let values = message.get("values").or(message.get("value")).unwrap_or_default().split_whitespace();
                let offered =
                    |value: &str| Some(OfferedVariant { value: Some(value.to_owned()), variant: read_variant(value)? });
                self.variants = values.filter_map(offered).collect();
            }
            _ => {}
        }
    }

    /// The one of its variants that has the moves of `rules`. Its idea of the draw limits may differ.
    pub(super) fn variant_for(&self, rules: &Rules) -> Option<&OfferedVariant> {
        let alike = self.variants.iter().filter(|offered| offered.variant.rules().plays_like(rules));
        alike.min_by_key(|offered| offered.variant != rules.variant())
    }
}
