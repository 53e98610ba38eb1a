//! The handlers, a file for each route. A handler's doc comment is its description in the spec.

pub mod calendars;
pub mod chains;
pub mod check;
pub mod detours;
pub mod dictionaries;
pub mod fallback;
pub mod hint;
pub mod ladder;
pub mod ladders;
pub mod layers;
pub mod operations;
pub mod page;
pub mod puzzles;
pub mod rate;
pub mod schedule;
