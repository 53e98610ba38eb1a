//! What every request shares: the dictionaries, the search threads and the memory budget.

pub mod allocator;
mod executor;
mod job;
mod memory;
mod shared;

pub use executor::Lane;
pub use job::Unfinished;
pub use memory::{HeldBytes, Lease, Memory, Use};
pub use shared::Service;
