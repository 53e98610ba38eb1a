//! The settings, and where they come from.

mod settings;
mod sources;
mod units;

pub use settings::*;
pub use sources::ConfigError;
