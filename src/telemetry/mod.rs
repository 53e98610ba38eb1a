//! Logs and metrics.

mod log;
mod metrics;
mod process;

pub use log::Log;
pub use metrics::{Answered, Metrics};
