//! The questions that callers can ask: for each, a typed request, a typed answer, and one function
//! from the one to the other. The HTTP handlers and the command line both call these.

mod calendars;
mod chains;
mod check;
mod context;
mod detours;
mod dictionaries;
mod drawing;
mod error;
mod hint;
mod ladder;
mod ladders;
mod layers;
mod puzzle_fields;
mod puzzles;
mod rate;
mod schedule;
mod search_fields;
mod sound_chains;
mod values;

pub use calendars::*;
pub use chains::*;
pub use check::*;
pub use context::Context;
pub use detours::*;
pub use dictionaries::*;
pub use error::Error;
pub use hint::*;
pub use ladder::*;
pub use ladders::*;
pub use layers::*;
pub use puzzle_fields::advice;
pub use puzzles::*;
pub use rate::*;
pub use schedule::*;
pub use values::{BigNumber, Date, DayLevel, MoveName, Object, Span};
