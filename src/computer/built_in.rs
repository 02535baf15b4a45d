//! The networks that ship with the program.

use std::sync::{Arc, OnceLock};

use super::network::Network;
use super::weights::Weights;
use crate::rules::{Rules, Variant};

/// A file of weights inside the program.
struct BuiltIn {
    variant: Variant,
    bytes: &'static [u8],
    unpacked: OnceLock<Option<Arc<Network>>>,
}

impl BuiltIn {
    const fn new(variant: Variant, bytes: &'static [u8]) -> Self {
        Self { variant, bytes, unpacked: OnceLock::new() }
    }
}

/// Rules with the same moves share a file: the box games, Portuguese and Frysk have none of their own.
static BUILT_IN: [BuiltIn; 11] = [
    BuiltIn::new(Variant::International, include_bytes!("../../assets/weights/international.bin")),
    BuiltIn::new(Variant::English, include_bytes!("../../assets/weights/english.bin")),
    BuiltIn::new(Variant::Russian, include_bytes!("../../assets/weights/russian.bin")),
    BuiltIn::new(Variant::Brazilian, include_bytes!("../../assets/weights/brazilian.bin")),
    BuiltIn::new(Variant::Pool, include_bytes!("../../assets/weights/pool.bin")),
    BuiltIn::new(Variant::Italian, include_bytes!("../../assets/weights/italian.bin")),
    BuiltIn::new(Variant::Spanish, include_bytes!("../../assets/weights/spanish.bin")),
    BuiltIn::new(Variant::Czech, include_bytes!("../../assets/weights/czech.bin")),
    BuiltIn::new(Variant::Thai, include_bytes!("../../assets/weights/thai.bin")),
    BuiltIn::new(Variant::Turkish, include_bytes!("../../assets/weights/turkish.bin")),
    BuiltIn::new(Variant::Frisian, include_bytes!("../../assets/weights/frisian.bin")),
];

/// The network that ships with the program for `rules`, unpacked when first needed.
pub(super) fn built_in(rules: &Rules) -> Option<Arc<Network>> {
    let file = BUILT_IN.iter().find(|file| file.variant.rules().plays_like(&rules.without_huffing()))?;
    let unpack = || Some(Arc::new(Network::new(&Weights::from_bytes(rules, file.bytes)?)));
    file.unpacked.get_or_init(unpack).clone()
}
