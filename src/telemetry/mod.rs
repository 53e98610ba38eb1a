//! Logs and metrics.

mod log;
mod metrics;

pub use log::Log;
pub use metrics::{Answered, Metrics};
