//! What every request shares: the dictionaries, the search threads and the memory budget.

pub mod allocator;
mod executor;
mod memory;
mod permits;
mod scheduler;
mod shared;

pub use memory::{HeldBytes, Use};
pub use shared::{Service, Stage};
