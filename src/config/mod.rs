//! The settings, and where they come from.

mod settings;
mod sources;
mod units;

pub use settings::*;
pub use sources::{CONFIG_VARIABLE, ConfigError, unknown_variables};
