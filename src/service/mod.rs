//! What every request shares: the dictionaries, the search threads and the memory budget.

mod catalog;
mod executor;
mod in_flight;
mod shared;

pub use catalog::Catalog;
pub use executor::{Lane, Unfinished};
pub use in_flight::{BytesInFlight, HeldBytes};
pub use shared::Service;
