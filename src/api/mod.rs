//! The questions that callers can ask: for each, a typed request, a typed answer, and one function
//! from the one to the other. The HTTP handlers and the command line both call these.

mod check;
mod context;
mod dictionaries;
mod error;
mod hint;
mod ladder;
mod ladders;
mod puzzles;
mod search_fields;
mod values;

pub use check::*;
pub use context::Context;
pub use dictionaries::*;
pub use error::Error;
pub use hint::*;
pub use ladder::*;
pub use ladders::*;
pub use puzzles::*;
pub use values::{BigNumber, MAX_MOVES, MoveName, Object, Steps};
