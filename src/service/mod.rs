//! What every request shares: the dictionaries, the calendars, the search threads and the memory budget.
//!
//! [`turns`] says which search runs when, and [`memory`] how much it may hold. [`executor`] runs a
//! search under both.

pub mod allocator;
mod calendars;
mod executor;
mod memory;
mod shared;
mod threads;
mod turns;

pub use calendars::{CalendarKey, Calendars, SharedCalendar};
pub use memory::{HeldBytes, Use};
pub use shared::{Loaded, Service, Stage};
