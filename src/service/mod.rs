//! What every request shares: the dictionaries, the search threads and the memory budget.
//!
//! [`turns`] says which search runs when, and [`memory`] how much it may hold. [`executor`] runs a
//! search under both.

pub mod allocator;
mod executor;
mod memory;
mod shared;
mod threads;
mod turns;

pub use memory::{HeldBytes, Use};
pub use shared::{Service, Stage};
