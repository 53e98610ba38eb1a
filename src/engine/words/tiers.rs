//! How freely each word is offered, and which of those tiers a caller accepts.

use serde::{Deserialize, Serialize};

/// How freely a word is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// An ordinary player knows it, and a family newspaper would print it.
    Common,
    Standard,
    /// Accepted when a caller types it, and otherwise never shown.
    Hidden,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Common, Self::Standard, Self::Hidden];

    pub fn name(self) -> &'static str {
        ["common", "standard", "hidden"][self as usize]
    }
}

/// The tiers that may stand between the ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(variant_identifier, rename_all = "lowercase")]
pub enum Vocabulary {
    Common,
    #[default]
    Standard,
    All,
}

impl Vocabulary {
    pub const ALL: [Self; 3] = [Self::Common, Self::Standard, Self::All];

    pub fn name(self) -> &'static str {
        ["common", "standard", "all"][self as usize]
    }

    /// Each vocabulary has the tier at its own position, and those before it.
    #[inline]
    pub fn includes(self, tier: Tier) -> bool {
        tier as u8 <= self as u8
    }
}
